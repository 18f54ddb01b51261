//! A phone's browser, by touch alone, against OpenSSH's client.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::process::Command;
use std::time::Instant;

use rustix::process::{Pid, Signal, kill_process};

use crate::chromium::Phone;
use crate::client::PATIENCE;
use crate::host::said;
use crate::pty::Pty;
use crate::server::Server;
use crate::web::word_with;

const MY_MOVE: &str = "document.title.includes('Your move')";
const DISCS: &str = "document.querySelectorAll('ellipse').length";
const MARKUP: &str = "<img src=x onerror=alert(1)>";

/// For a door that must be found again after a restart.
fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

fn club(more: &str) -> (Server, String) {
    let address = format!("127.0.0.1:{}", free_port());
    let server = Server::start(&format!("web = '{address}'\nfirst_move_seconds = 600\n{more}"));
    (server, format!("http://{address}"))
}

/// ann invites, and the phone follows her link.
fn meet(server: &Server, site: &str, phone: &Phone, game: &str) -> Pty {
    let mut ann = server.visit("ann", &format!("invite {game}"));
    let code = word_with(&ann.wait_for("join.").text(), "join.");
    phone.open(&format!("{site}/i/{code}"));
    phone.wait_for("to move");
    ann.wait_for("to move");
    ann
}

/// Plays in turn, with the phone's move second if it is not to move now. A square is as in `d3`.
fn play(ann: &mut Pty, phone: &Phone, moves: &str) {
    let mut is_phones = phone.eval(MY_MOVE) == true;
    for square in moves.split(' ') {
        let discs = phone.eval(DISCS).as_u64().unwrap();
        if is_phones {
            let selector = format!("[data-square='{square}']");
            phone.wait_until(MY_MOVE);
            if discs < 6 {
                // A slip, which must only show the cursor.
                phone.tap("#text i");
            }
            phone.tap(&selector);
            phone.wait_for("Tap again");
            assert_eq!(phone.eval(DISCS), discs, "one tap is no move");
            phone.tap(&selector);
        } else {
            let typed = if square.len() == 1 { square.to_owned() } else { format!("m{square}\r") };
            ann.wait_for("Your move").send(typed).wait_gone("Your move");
        }
        phone.wait_until(&format!("{DISCS} > {discs}"));
        is_phones = !is_phones;
    }
}

#[test]
#[ignore = "needs ssh and Chromium"]
fn a_phone_and_a_terminal_play_both_games_through_a_reload_and_a_restart() {
    let (mut server, site) = club("accounts_chat = true");
    let phone = Phone::new("en");
    let mut ann = meet(&server, &site, &phone, "reversi");
    assert!(
        phone.eval("document.querySelector('.grounds').getBoundingClientRect().width").as_f64()
            > Some(355.0)
    );
    // The shortest game there is.
    play(&mut ann, &phone, "d3 c3 b3 d2");
    ann.send("C").wait_for("Good luck").send(format!("{MARKUP}\r"));
    phone.wait_for("<img src=x");
    assert_eq!(phone.eval("document.images.length"), 0);
    phone.reload();
    phone.wait_until(&format!("{DISCS} == 8"));
    play(&mut ann, &phone, "e1 d6 d7 e3 f4");
    ann.wait_for("Red wins");
    phone.wait_for("Red wins");
    drop(ann);

    let mut ann = meet(&server, &site, &phone, "connect4");
    play(&mut ann, &phone, "1 2 1 2");
    phone.assert_no_errors();
    server.kill();
    phone.wait_for("The line is down");
    server.restart();
    phone.wait_until("document.getElementById('away').hidden");
    let mut ann = server.visit("ann", "");
    play(&mut ann, &phone, "1 2 1");
    ann.wait_for("Red wins");
    phone.wait_for("Red wins");
}

#[test]
#[ignore = "needs ssh and Chromium"]
fn a_phone_joins_an_event_from_its_page_where_markup_stays_text() {
    let (server, site) = club("");
    server.visit("ann", "").wait_for("Hello, ann");
    said(&server, "club organiser ann", 0);
    let organise = |command: &str| {
        let output =
            server.ssh(Some(&server.key("ann")), &format!("ann@127.0.0.1 {command}")).output();
        String::from_utf8(output.unwrap().stdout).unwrap().trim().to_owned()
    };
    let id = organise(&format!("event new swiss connect4 10+5 --rounds 1 --name {MARKUP}"));
    let mut ann = server.visit("ann", &format!("join {id}"));
    ann.wait_for("Standings");

    let phone = Phone::new("en");
    phone.open(&format!("{site}/event/{id}/join"));
    phone.wait_for("Join this event?");
    phone.open(&format!("{site}/event/{id}"));
    phone.wait_for(MARKUP);
    phone.tap("a.main");
    ann.wait_for("guest#");
    phone.wait_for("<img src=x");
    assert_eq!(phone.eval("document.images.length"), 0);
    organise(&format!("event start {id}"));
    phone.wait_for("to move");
    play(&mut ann, &phone, "1 2 1 2 1 2 1");

    phone.open(&format!("{site}/event/{id}"));
    phone.wait_for("Red wins");
    phone.tap("a[href^='/game/']");
    phone.wait_for(MARKUP);
    assert_eq!(phone.eval("document.images.length"), 0);
    phone.assert_no_errors();
}

#[test]
#[ignore = "needs ssh and Chromium"]
fn a_phone_takes_an_account_by_touch_and_adds_a_terminal_to_it() {
    let (server, site) = club("");
    let phone = Phone::new("en");
    phone.open(&site);
    phone.wait_for("Hello, guest#");
    phone.tap_words("Account and keys");
    phone.tap_words("Choose a name");
    phone.wait_until("document.activeElement.id == 'field'");
    phone.type_in("<b>kim</b>");
    phone.wait_for("<b>kim</b>");
    phone.tap("[data-key=Enter]");
    phone.wait_for("A name is up to");
    phone.eval("document.dispatchEvent(new KeyboardEvent('keydown', { key: 'Home' }))");
    for _ in 0.."<b>kim</b>".len() {
        phone.eval("document.dispatchEvent(new KeyboardEvent('keydown', { key: 'Delete' }))");
    }
    phone.type_in("kim");
    phone.tap("[data-key=Enter]");
    phone.wait_for("Hello, kim");
    phone.tap_words("Invite a friend");
    phone.tap_words("OK");
    phone.tap_words("/i/join");
    phone.wait_until(&format!(
        "document.getElementById('copied').value.startsWith('{site}/i/join.')"
    ));
    phone.tap("#copy");

    phone.tap_words("Account and keys");
    phone.tap_words("Add a key");
    phone.wait_for("link.");
    let code = word_with(phone.eval("document.body.innerText").as_str().unwrap(), "link.");
    let mut terminal =
        Pty::spawn(server.ssh(Some(&server.key("desk")), &format!("-t {code}@127.0.0.1")));
    phone.tap_words("Yes");
    terminal.wait_for("now logs in as kim");
    phone.assert_no_errors();
}

/// Ends nginx, which would leave its workers behind if it were killed.
struct Proxy(std::process::Child);

impl Drop for Proxy {
    fn drop(&mut self) {
        let _ = kill_process(Pid::from_child(&self.0), Signal::TERM);
        let _ = self.0.wait();
    }
}

#[test]
#[ignore = "needs ssh, Chromium, nginx and openssl"]
fn behind_the_docs_reverse_proxy_a_german_phone_is_added_to_an_account() {
    let port = free_port();
    let site = format!("https://localhost:{port}");
    let (server, door) = club(&format!("web_url = '{site}'\ntrusted_proxy = '127.0.0.1'"));
    let home = server.home.path().display().to_string();
    let certify =
        "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout club.key -out club.pem";
    assert!(
        Command::new("openssl")
            .args(certify.split(' '))
            .current_dir(&home)
            .output()
            .unwrap()
            .status
            .success()
    );
    let block = include_str!("../../docs/web.md")
        .split("```nginx")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let block = block
        .replace("443", &format!("127.0.0.1:{port}"))
        .replace("/etc/ssl", &home)
        .replace("http://127.0.0.1:8080", &door);
    let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|it| format!("{it}_temp_path {it};"))
        .concat();
    let config = format!("daemon off; pid nginx.pid; events {{}} http {{ {folders} {block} }}");
    fs::write(server.file("nginx.conf"), config).unwrap();
    let mut nginx = Command::new("/usr/sbin/nginx");
    let _proxy =
        Proxy(nginx.args(["-p", &home, "-c", "nginx.conf", "-e", "stderr"]).spawn().unwrap());

    let phone = Phone::new("de");
    let started = Instant::now();
    while TcpStream::connect(("127.0.0.1", port)).is_err() {
        assert!(started.elapsed() < PATIENCE, "nginx does not listen");
    }
    let mut ann = server.visit("ann", "");
    ann.wait_for("Hello, ann").send("9").wait_for("Add a key").send("\r");
    let code = word_with(&ann.wait_for("link.").text(), "link.");
    phone.open(&format!("{site}/i/{code}"));
    phone.wait_for("zu einem Konto");
    phone.tap("#agree");
    ann.wait_for("browser:").send("\x1b[B\r");
    phone.tap("#ended[open] button");
    phone.wait_for("Hallo, ann");
    phone.assert_no_errors();
}
