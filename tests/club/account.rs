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

#[tokio::test]
async fn a_game_against_the_computer_goes_on_after_a_dropped_line() {
    let server = Server::start("");
    let mut ann = Client::visit(server.port, "ann", "").await;
    ann.send("5\r").await;
    ann.wait_for("to move").await;
    ann.send("f\r").await;
    ann.wait_for("1. c4").await;
    drop(ann);
    Client::visit(server.port, "ann", "").await.wait_for("1. c4").await;
}

#[tokio::test]
async fn a_house_player_answers_and_its_game_has_the_ratings_of_the_day() {
    let server = Server::start("");
    let mut ann =
        Client::visit(server.port, "ann", "challenge house.beginner connect4 first").await;
    ann.wait_for("Your move").await;
    ann.send("4").await;
    ann.wait_for("R resign").await;
    ann.send("Ry").await;
    ann.wait_for("(-603)").await;
    let mut reader = Client::visit(server.port, "bob", "games ann --since 2020-01-01").await;
    for tag in [
        "[BlackElo \"1500\"]",
        "[WhiteElo \"900\"]",
        "[Round \"-\"]",
        "[UTCTime ",
        "[GameId \"1-",
        "[Site \"127.0.0.1\"]",
    ] {
        reader.wait_for(tag).await;
    }
    let mut later = Client::visit(server.port, "bob", "games --since 2999-01-01").await;
    assert_eq!((later.wait_exit().await, later.text().trim()), (Some(0), ""));
}
