//! What visitors do, with the real `ssh`.

use crate::openssh::{in_order, line_with, play};
use crate::pty::Pty;
use crate::server::Server;

const ENTER: &str = "\r";
const DOWN: &str = "\x1b[B";
const LOBBY: &str = "Find a game";

#[test]
#[ignore = "needs ssh"]
fn one_pasted_line_seats_a_friend_who_comes_back_with_a_code() {
    let server = Server::start("");
    let mut ann = server.visit("ann", "invite connect4");
    let invitation = line_with(&mut ann, "join.");
    assert!(invitation.starts_with(&format!("ssh -t -p {} join.", server.port)));
    let mut friend = server.paste(None, &invitation);
    let way_back = line_with(&mut friend, "back.");
    ann.wait_for("guest#2");
    assert!(ann.output().contains(&b'\x07'), "no bell");

    let mut second = server.paste(None, &invitation);
    assert_eq!(second.wait_for("unknown, used or expired").wait_exit().code(), Some(1));
    drop(friend);
    ann.wait_for("guest#2 is away");
    let mut pair = in_order([ann, server.paste(None, &way_back)]);
    play(&mut pair, "1212121");
    for pty in &mut pair {
        pty.wait_for("Red wins").send("q");
        assert!(pty.wait_exit().success());
        pty.assert_modes_restored();
    }
    assert_eq!(server.answer("ratings"), "");
    assert!(!server.log().contains("join.") && !server.log().contains("back."));
}

#[test]
#[ignore = "needs ssh"]
fn a_rated_game_is_watched_resigned_reviewed_and_exported() {
    let server = Server::start("");
    let mut pair = server.pair("play connect4 5+3");
    play(&mut pair, "4455");
    let mut spectator = Pty::spawn(server.ssh(None, "-t 127.0.0.1 watch ann"));
    spectator.wait_for("Waiting for").send("i").wait_for("between people");
    spectator.send(",").wait_for("back to the game");
    let [red, yellow] = &mut pair;
    red.wait_for("1 watching").send("a").wait_for("between people");
    yellow.send("C").wait_for("Good luck").send(ENTER);
    red.wait_for(": Hello!");

    yellow.send("R").wait_for("Yes").send("y");
    red.wait_for("Red wins").wait_for("+162").send("v").wait_for("%").send("\x1b").wait_for("+162");
    let ratings = server.answer("ratings connect4");
    let figures: Vec<Vec<&str>> =
        ratings.lines().map(|line| line.split_whitespace().skip(1).collect()).collect();
    assert_eq!(figures, [["1662", "1"], ["1338", "1"]]);
    let pgn = server.answer("games ANN");
    assert!(pgn.contains("[TimeControl \"300+3\"]") && pgn.contains("\"bob\"]"), "{pgn}");
    let names = flipfour::formats::WthorNames::default();
    let record = flipfour::formats::read(pgn.as_bytes(), &names).next().unwrap().unwrap();
    assert_eq!(flipfour::formats::transcript::write(&record), "4455");
    assert!(!String::from_utf8_lossy(&server.command("club list").stdout).contains("reader"));

    red.send("n");
    yellow.wait_for("asks for a").send("n").wait_for("Your move");
}

#[test]
#[ignore = "needs ssh"]
fn both_players_and_a_spectator_see_one_review_that_is_made_once() {
    let server = Server::start("");
    let mut pair = server.pair("play connect4 4x4");
    let mut spectator = server.visit("cat", "watch ann");
    spectator.wait_for("Waiting for");
    play(&mut pair, "1212121");
    let [one, other] = pair;
    let reviews = [one, other, spectator].map(|mut pty| {
        let text = pty.wait_for("Red wins").send("v").wait_for("%").wait_for("Effort").text();
        let accuracies = text.split_whitespace().filter(|word| word.ends_with('%'));
        Vec::from_iter(accuracies.map(str::to_owned))
    });
    assert_eq!(reviews[0].len(), 2);
    assert!(reviews.iter().all(|review| *review == reviews[0]), "{reviews:?}");
    // A position that was searched again would have been given a new id.
    let sql = "SELECT count(*), max(id) FROM reviewed";
    let (kept, last): (i64, i64) =
        server.database().query_row(sql, [], |row| row.try_into()).unwrap();
    assert_eq!(kept, last);
}

#[test]
#[ignore = "needs ssh"]
fn a_takeback_and_a_draw_are_agreed_and_a_second_login_takes_the_seat() {
    let server = Server::start("");
    let mut pair = server.pair("play connect4");
    play(&mut pair, "44");
    let [red, yellow] = &mut pair;
    yellow.send("u");
    red.wait_for("asks for a").send("u");
    yellow.wait_for("Your move").send("D").wait_for("Offer a draw?").send("y");
    red.wait_for("offers a draw").send("\x1b").wait_gone("offers a draw");

    let mut again = server.pair("");
    red.wait_for("goes on in another connection").wait_for(LOBBY);
    again[0].send("D").wait_for("Offer a draw?").send("y");
    again[1].wait_for("offers a draw").send("D").wait_for("By agreement");
}

#[test]
#[ignore = "needs ssh"]
fn one_key_finds_a_game_and_the_computer_plays_until_someone_comes() {
    let server = Server::start("");
    let mut ann = server.visit("ann", "");
    ann.wait_for(LOBBY).send(ENTER).wait_for("You are waiting for");
    ann.send("5").wait_for("Start").send(ENTER).wait_for("Red to move").send("f\r").wait_for("1. ");
    ann.wait_for("Red to move");
    let mut bob = server.visit("bob", "");
    bob.wait_for("Open offers").wait_for("ann 1500?").send(ENTER);
    in_order([ann, bob]);
}

#[test]
#[ignore = "needs ssh"]
fn the_key_is_the_account_and_only_a_signature_counts() {
    let server = Server::start("");
    for kind in ["ann", "rsa", "ecdsa"] {
        server.visit(kind, "").wait_for(&format!("Hello, {kind}"));
    }
    let mut other = Pty::spawn(server.ssh(Some(&server.key("other")), "-t ANN@127.0.0.1"));
    other.wait_for("That name is taken").send("anna\r").wait_for("Hello, anna");

    // With the public half alone, ssh offers the key and then cannot sign.
    let public = server.file("public-only.pub");
    std::fs::copy(server.key("ann") + ".pub", &public).unwrap();
    Pty::spawn(server.ssh(public.to_str(), "-t ann@127.0.0.1")).wait_for("Hello, guest#");
}

#[test]
#[ignore = "needs ssh"]
fn a_second_key_is_linked_and_gets_the_accounts_language() {
    let server = Server::start("");
    let mut ann = server.visit("ann", "");
    ann.wait_for(LOBBY).send("9").wait_for("Add a key").send(ENTER);
    let mut laptop = server.paste(Some(&server.key("laptop")), &line_with(&mut ann, "link."));
    let shown = laptop.wait_for("SHA256:").text();
    let fingerprint = &shown[shown.find("SHA256:").unwrap()..][..20];
    ann.wait_for("this very key").wait_for(fingerprint).send(DOWN).send(ENTER);
    assert!(laptop.wait_for("now logs in as ann").wait_exit().success());

    ann.send("\x1b").wait_gone("Add a key").send("c").wait_for("Language");
    ann.send(DOWN.repeat(8))
        .send("\x1b[C".repeat(2))
        .wait_for("Sprache")
        .send(ENTER)
        .wait_gone("Sprache");
    ann.send("q").wait_exit();
    server.visit("laptop", "").wait_for("Hallo, ann");
}

#[test]
#[ignore = "needs ssh"]
fn each_visitor_has_their_own_language_colours_and_size() {
    let server = Server::start("");
    let mut german = server.ssh(None, "-t 127.0.0.1");
    german.env("LANG", "de_DE.UTF-8");
    let mut german = Pty::spawn_sized(german, 0, 0);
    german.wait_for("Partie finden").wait_for("╭");
    assert!(String::from_utf8_lossy(german.output()).contains("38;5;"));

    let mut old = server.ssh(None, "-t 127.0.0.1");
    old.env("TERM", "vt100");
    let mut old = Pty::spawn_sized(old, 40, 16);
    old.wait_for(LOBBY).resize(100, 30).wait_for("Leaders");
    assert!(old.output().is_ascii() && !String::from_utf8_lossy(old.output()).contains("38;5;"));
}

#[test]
#[ignore = "needs ssh"]
fn what_ssh_cannot_have_is_refused_with_a_reason() {
    let server = Server::start("max_per_address = 2");
    for (command, status, reason) in [
        ("play reversi", 1, "add -t"),
        ("games nobody", 1, "Nobody here is called nobody"),
        ("ls", 2, "no such command"),
    ] {
        let output = server.ask(command);
        assert_eq!(output.status.code(), Some(status));
        assert!(String::from_utf8_lossy(&output.stderr).contains(reason), "{output:?}");
    }
    let _both = server.pair("play reversi");
    let refused = server.ask("ratings");
    assert!(String::from_utf8_lossy(&refused.stderr).contains("the limit is 2"), "{refused:?}");
}
