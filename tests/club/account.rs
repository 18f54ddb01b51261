//! What an account remembers.

use crate::client::Client;
use crate::server::Server;

#[tokio::test]
async fn a_changed_key_holds_at_the_next_login_and_for_that_account_alone() {
    let mut server = Server::start("");
    let mut ann = Client::visit(server.port, "ann", "").await;
    ann.wait_for("q quit").await;
    // The help is the third action from the end.
    ann.send("=\x1b[F\x1b[A\x1b[A\r").await;
    ann.wait_for("Press the new key").await;
    ann.send("!\t\r").await;
    ann.wait_for("! help").await;
    ann.send("q").await;
    assert_eq!(ann.wait_exit().await, Some(0));

    server.restart();
    let mut ann = Client::visit(server.port, "ann", "").await;
    ann.wait_for("! help").await;
    ann.send("q").await;
    assert_eq!(ann.wait_exit().await, Some(0));
    Client::visit(server.port, "bob", "").await.wait_for("? help").await;
}

#[tokio::test]
async fn a_lesson_stays_done_at_the_next_login() {
    let server = Server::start("");
    let mut ann = Client::visit(server.port, "ann", "").await;
    ann.wait_for("Lessons").await;
    // The first lesson of Connect Four, whose moves are digits.
    ann.send("7\t\r").await;
    for column in ["4", "4", "4"] {
        ann.wait_for("You are").await;
        ann.send(column).await;
        ann.wait_for("Correct!").await;
        ann.send("\r").await;
    }
    ann.wait_for("Lesson 2").await;
    let mut again = Client::visit(server.port, "ann", "").await;
    again.wait_for("Lessons").await;
    again.send("7\t").await;
    again.wait_for("1. Four in a row (done)").await;
}
