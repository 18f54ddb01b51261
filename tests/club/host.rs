//! What the host sees and does.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::client::Client;
use crate::server::Server;

pub fn said(server: &Server, words: &str, status: i32) -> String {
    let output = server.command(words);
    assert_eq!(output.status.code(), Some(status), "{output:?}");
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

#[test]
fn the_first_start_makes_a_private_host_key_that_later_ones_keep() {
    let mut server = Server::start("public = 'club.example.org'");
    let greeting = server.greeting.clone();
    assert!(greeting[1].ends_with(&format!("ssh -t -p {} club.example.org", server.port)));
    assert!(greeting[2].contains("SHA256:"));
    assert_eq!(
        fs::metadata(server.file("data/host_key")).unwrap().permissions().mode() & 0o777,
        0o600
    );
    assert!(said(&server, "serve --listen 127.0.0.1:0", 1).contains("Another club is running"));
    server.restart();
    assert_eq!(server.greeting[2], greeting[2]);

    server.kill();
    fs::write(server.file("data/host_key"), "damaged").unwrap();
    assert!(said(&server, "serve --listen 127.0.0.1:0", 1).contains("host_key"));
    assert_eq!(fs::read(server.file("data/host_key")).unwrap(), b"damaged");
    assert!(said(&server, "serve --listen nowhere", 2).contains("127.0.0.1:2424"));
}

#[tokio::test]
async fn the_host_lists_renames_bans_and_backs_up_while_the_club_runs() {
    let server = Server::start("");
    let mut ann = Client::visit(server.port, "ann", "").await;
    let mut bob = Client::visit(server.port, "bob", "").await;
    ann.wait_for("Here: 2").await;
    bob.wait_for("Here: 2").await;
    assert!(said(&server, "club rename ann BOB", 1).contains("taken"));
    said(&server, "club rename ann anna", 0);
    said(&server, "club ban bob", 0);
    ann.send("\r").await;
    ann.wait_for("Hello, anna").await;
    bob.wait_for("You are banned").await;
    let list = said(&server, "club list", 0);
    assert!(list.starts_with("anna ") && list.ends_with("banned\n"), "{list}");

    said(&server, "club backup copy.sqlite", 0);
    said(&server, "club backup copy.sqlite", 1);
    let copy = rusqlite::Connection::open(server.file("copy.sqlite")).unwrap();
    assert_eq!(copy.query_row("SELECT count(*) FROM keys", [], |row| row.get(0)), Ok(2));

    assert_eq!(said(&server, "club ban bob", 0), "bob is banned already\n");
    assert_eq!(said(&server, "club unban bob", 0), "The ban on bob is lifted\n");
    assert_eq!(said(&server, "club unban bob", 0), "There was no ban on bob\n");
    said(&server, "club ban 127.0.0.1", 0);
    assert_eq!(said(&server, "club bans", 0), "127.0.0.1\n");
    Client::visit(server.port, "bob", "ratings").await.wait_for("You are banned").await;
    said(&server, "club unban 127.0.0.1", 0);
    Client::visit(server.port, "bob", "").await.wait_for("Hello, bob").await;
    assert!(
        server.log().contains("turned away origin=127.0.0.1 reason=Banned"),
        "{}",
        server.log()
    );
}

#[tokio::test]
async fn a_club_for_members_is_named_admits_whoever_asks_and_hears_its_host() {
    let mut server = Server::start("members_only = true\nname = 'Tuesday club'");
    let mut ann = Client::visit(server.port, "ann", "").await;
    ann.wait_for("for its members").await;
    ann.send("\r").await;
    ann.wait_for("You have asked").await;
    assert_eq!(Client::visit(server.port, "ann", "ratings").await.wait_exit().await, Some(1));
    assert!(said(&server, "club list", 0).contains("asks to be admitted"));
    said(&server, "club admit nobody", 1);
    assert_eq!(said(&server, "club organiser ann", 0), "ann is an organiser\n");
    said(&server, "club say Tea at five", 0);
    ann.wait_for("Tuesday club: Tea at five").await;
    ann.wait_for("Organise").await;
    assert_eq!(Client::visit(server.port, "ann", "ratings").await.wait_exit().await, Some(0));
    said(&server, "club admit ann --remove", 0);
    ann.wait_for("for its members").await;
    assert_eq!(said(&server, "club log", 0).lines().count(), 3);

    fs::write(server.file("notes.txt"), "These are not a database.".repeat(9)).unwrap();
    server.kill();
    assert!(said(&server, "club restore notes.txt", 1).contains("not a club's database"));
}
