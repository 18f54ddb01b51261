//! What an account remembers.

use crate::client::Client;
use crate::server::Server;

#[tokio::test]
async fn a_changed_key_holds_at_the_next_login_and_for_that_account_alone() {
    let mut server = Server::start("");
    let mut ann = Client::visit(server.port, "ann", "").await;
    ann.wait_for("q quit").await;
    // Quit is the last action, which End selects.
    ann.send("=\x1b[F\r").await;
    ann.wait_for("Press the new key").await;
    ann.send("!\t\r").await;
    ann.wait_for("! quit").await;
    ann.send("!").await;
    assert_eq!(ann.wait_exit().await, Some(0));

    server.restart();
    let mut ann = Client::visit(server.port, "ann", "").await;
    ann.wait_for("! quit").await;
    ann.send("!").await;
    assert_eq!(ann.wait_exit().await, Some(0));
    Client::visit(server.port, "bob", "").await.wait_for("q quit").await;
}
