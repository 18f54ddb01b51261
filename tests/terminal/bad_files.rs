//! Files that are damaged, hostile or too large.

use std::fs::{self, File};
use std::io::Write;
use std::process::{Command, Stdio};

use flipfour::formats::{json, transcript};
use flipfour::game::{Game, Record, Side, Variant};

use crate::home::*;
use crate::pty::Pty;

fn game(moves: &str) -> Record {
    transcript::read(Variant::standard(Game::ConnectFour), moves).unwrap()
}

/// What a command says as it refuses its input.
#[track_caller]
fn refusal(command: Command) -> String {
    let mut pty = Pty::spawn(command);
    assert_eq!(pty.wait_exit().code(), Some(1), "{}", pty.text());
    printed(&pty)
}

#[test]
fn a_bad_save_is_named_left_untouched_and_hides_no_other() {
    let good = json::write(&game("45"));
    for (bad, cause) in [
        (good[..good.len() / 2].to_owned(), "damaged"),
        (String::new(), "empty"),
        (good.replace("\"move\":\"5\"", "\"move\":\"9\""), "illegal"),
        (good.replace("\"version\":2", "\"version\":999"), "newer"),
        (format!("{{\"version\":1,\"start\":{}", "[".repeat(100_000)), "damaged"),
    ] {
        let (home, file) = (Home::new(), format!("{GAMES}/bad.json"));
        home.write(&format!("{GAMES}/good.json"), &good);
        home.write(&file, &bad);
        home.write(&format!("{GAMES}/last-played"), "bad.json");
        let said = refusal(home.command(&format!("open {file}")));
        assert!(said.contains("bad.json") && said.contains(cause), "{said}");

        let mut pty = home.start("", cause);
        pty.send(ENTER).send("o").wait_for("Cannot be read").wait_for("of 2");
        pty.send("good\r").wait_for("Red to move").send("6").wait_for("Yellow to move");
        quit(&mut pty);
        assert_eq!(home.read(&file), bad);
    }
}

#[test]
fn saving_under_a_name_never_replaces_a_file_that_cannot_be_read() {
    let home = Home::new();
    home.write("letter", "Dear Ada");
    let mut pty = home.start(CONNECT4, "Red to move");
    quit(pty.send("4s~/letter\r").wait_for("replaced").send("y"));
    assert_eq!(home.read("letter"), "Dear Ada");
}

#[test]
fn names_and_comments_from_files_stay_text() {
    let hostile = "Eve\x1b]0;x\x07\x1b[31;5m\u{9b}6n\u{202e}\x0e\r\n\t\x08";
    let mut record = game("45");
    record.info_mut().players[Side::First].name = hostile.to_owned();
    record.info_mut().players[Side::Second].name = "名e\u{301}😀".repeat(200);
    record.set_comment(record.current(), hostile);
    let home = Home::new();
    home.write(&format!("{GAMES}/game.json"), json::write(&record));
    home.write(&format!("{GAMES}/../named/{hostile}.json"), json::write(&record));
    let damaged = json::write(&record).replace("\"move\":\"5\"", r#""move":"\u001b]0;x\u0007""#);
    home.write("damaged.json", damaged);
    home.write(CONFIG, "\"\\u001b]0;x\\u0007\" = 1");

    let mut pty = home.start("", "Red to move");
    pty.wait_for("Eve").wait_for("名");
    // Text that ran over the edge would have wrapped or scrolled.
    assert!((0..24).all(|row| !pty.screen().row_wrapped(row)), "{}", pty.text());
    cancel(pty.send("e"), "Cancel");
    cancel(pty.send("s"), "Save game as");
    pty.send("o").wait_for("1 of 2");
    cancel(pty.send("\x1b[3~"), "for good");
    quit(pty.send("~/damaged.json\r").wait_for("not a"));

    let mut sent = printed(&pty).replace("\r\n", "");
    sent += &refusal(home.command("open damaged.json")).replace("\r\n", "");
    assert!(["\x1b]", "\x1b[31;5m", "\u{202e}"].iter().all(|code| !sent.contains(code)));
    assert_eq!(sent.chars().find(|&c| c.is_control() && c != '\x1b'), None);
    assert_eq!(home.only_game().info().players, record.info().players, "the file keeps them");
}

#[test]
fn files_past_the_limits_are_refused() {
    let home = Home::new();
    for (file, megabytes, arguments) in
        [("huge.json", 512, "open huge.json"), ("huge.toml", 1, "--config huge.toml")]
    {
        File::create(home.path().join(file)).unwrap().set_len((megabytes << 20) + 1).unwrap();
        let said = refusal(home.command(arguments));
        assert!(said.contains(file) && said.contains(&format!("{megabytes} MB")), "{said}");
    }
    home.write("deep.toml", format!("language = {}", "[".repeat(100_000)));
    assert!(refusal(home.command("--config deep.toml")).contains("deep.toml"));

    let save = home.write(&format!("{GAMES}/huge.json"), "");
    File::options().write(true).open(&save).unwrap().set_len(17 << 20).unwrap();
    let mut pty = home.start("", "limit");
    pty.send(ENTER).send("o/dev/zero\r").wait_for("not a file");
    assert_eq!(fs::metadata(save).unwrap().len(), 17 << 20);
}

#[test]
fn an_endless_stream_is_refused() {
    let home = Home::new();
    for arguments in ["open - --plain", "--config /dev/stdin --plain"] {
        let mut command = home.command(arguments);
        let mut child = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut stream, block) = (child.stdin.take().unwrap(), vec![b'4'; 1 << 16]);
        while stream.write_all(&block).is_ok() {}
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("limit"));
    }
}

#[test]
fn a_broken_config_is_explained_and_never_replaced() {
    let broken = "# Mine.\n[computer]\npace = \"warp\"\n";
    let home = Home::with_config(broken);
    let said = refusal(home.command(""));
    assert!(
        ["config.toml", "3", "pace", "instant"].iter().all(|part| said.contains(part)),
        "{said}"
    );
    assert_eq!(home.read(CONFIG), broken);
}

#[test]
fn a_config_as_windows_saves_it_is_read() {
    let text = "\u{feff}[board]\r\nfirst_disc = \" BLUE \"\r\n";
    let home = Home::new();
    home.write(CONFIG, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    home.start(CONNECT4, "Blue to move");
}

#[test]
fn a_kiosk_names_no_file_of_its_hosts() {
    for (config, flags) in [("[board", ""), ("", "--config secret"), ("", "--openings secret")] {
        let home = Home::with_config(config);
        let mut pty = Pty::spawn(home.command(&format!("reversi --kiosk {flags}")));
        assert_eq!(pty.wait_exit().code(), Some(1));
        pty.wait_for("not set up");
        assert!(!pty.shows("secret") && !pty.shows(".toml"), "{}", pty.text());
    }
}
