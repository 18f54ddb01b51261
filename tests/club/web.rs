//! The web door's rules, without a browser.

use std::io::{Read, Write};
use std::net::TcpStream;

use futures_util::SinkExt;
use tokio_tungstenite::tungstenite::Message;

use crate::client::{Client, PATIENCE};
use crate::host::said;
use crate::server::Server;
use crate::tab::{Tab, get};

const LOBBY: &str = "Find a game";
pub const WEB: &str = "web = '127.0.0.1:0'\n";
const BEHIND_PROXY: &str = "web_url = 'https://club.example.org'\ntrusted_proxy = '127.0.0.1'\n";

/// The word on a screen that begins with `start`.
pub fn word_with(screen: &str, start: &str) -> String {
    let from = screen.find(start).unwrap_or_else(|| panic!("no {start:?} in {screen}"));
    screen[from..].split([' ', '\n', '│', '@', '"']).next().unwrap().to_owned()
}

/// ann, in a terminal, and the path that she would send.
async fn invitation(server: &Server) -> (Client, String) {
    let mut ann = Client::visit(server.port, "ann", "invite connect4").await;
    ann.wait_for("join.").await;
    let path = format!("/i/{}", word_with(&ann.text(), "join."));
    (ann, path)
}

/// The first to move gets four in the first column.
async fn play_to_the_end(ann: &mut Client, tab: &mut Tab) {
    tab.wait_until("a board", |tab| tab.board().is_some()).await;
    let tab_begins = tab.is_my_move();
    for (number, column) in ["1", "2", "1", "2", "1", "2", "1"].into_iter().enumerate() {
        if tab_begins == (number % 2 == 0) {
            tab.wait_until("my move", Tab::is_my_move).await;
            tab.send(column).await;
            tab.wait_until("the move", |tab| !tab.is_my_move()).await;
        } else {
            ann.wait_for("Your move").await;
            ann.send(column).await;
            while ann.text().contains("Your move") && ann.read().await {}
        }
    }
    ann.wait_for("Red wins").await;
}

#[test]
fn the_door_is_shut_by_default_and_its_first_load_is_small_and_all_our_own() {
    assert!(!Server::start("").greeting.concat().contains("web on"));
    let server = Server::start(WEB);
    let page = get(server.web_port(), "/", &[("Accept-Language", "tlh, de-CH;q=0.9, en;q=0.8")]);
    assert!(page.body.contains(r#"<html lang="de">"#) && page.body.contains("noindex"));
    let policy = page.header("content-security-policy").unwrap();
    assert!(policy.starts_with("default-src 'none'") && policy.ends_with("frame-ancestors 'none'"));
    let paths = page.body.split(['"']).filter(|word| word.starts_with('/'));
    let files: Vec<_> = paths.map(|path| get(server.web_port(), path, &[])).collect();
    assert!(files.len() == 5 && files.iter().all(|file| file.status == 200));
    let bytes: usize = files.iter().chain([&page]).map(|it| it.head.len() + it.body.len()).sum();
    assert!(bytes < 50_000, "{bytes}");
}

#[tokio::test]
async fn another_host_name_or_another_sites_page_gets_nothing() {
    let server = Server::start(WEB);
    let port = server.web_port();
    assert_eq!(get(port, "/", &[("Host", &format!("evil.example:{port}"))]).status, 421);
    assert_eq!(get(port, "/", &[("Host", &format!("localhost:{port}"))]).status, 200);
    for origin in
        [&[("Origin", "http://evil.example")][..], &[("Origin", "http://127.0.0.1:1")], &[]]
    {
        assert!(Tab::open(port, "/", origin).await.is_err(), "{origin:?}");
    }
}

#[tokio::test]
async fn a_link_survives_being_fetched_and_its_guest_comes_back_by_a_cookie_kept_as_a_hash() {
    let mut server = Server::start(WEB);
    let (mut ann, path) = invitation(&server).await;
    let page = get(server.web_port(), &path, &[]);
    let cookie = page.cookie();
    assert!(page.header("set-cookie").unwrap().contains("HttpOnly; SameSite=Lax"));
    assert_eq!(get(server.web_port(), &path, &[("Cookie", &cookie)]).cookie(), cookie);
    let _tab = Tab::with_cookie(server.web_port(), &path, &cookie).await;
    ann.wait_for("Red to move").await;

    server.restart();
    Tab::with_cookie(server.web_port(), "/", &cookie).await.wait_for("Red to move").await;
    Tab::newcomer(server.web_port(), "/").await.wait_for(LOBBY).await;
    Tab::newcomer(server.web_port(), &path).await.wait_for("This code is unknown").await;
    let secret = cookie.split_once('=').unwrap().1;
    for file in ["log", "data/club.sqlite", "data/club.sqlite-wal"] {
        let bytes = std::fs::read(server.file(file)).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains(secret));
    }
}

#[tokio::test]
async fn a_game_and_a_player_have_pages_whose_ids_cannot_be_guessed() {
    let server = Server::start(WEB);
    let port = server.web_port();
    let (mut ann, path) = invitation(&server).await;
    play_to_the_end(&mut ann, &mut Tab::newcomer(port, &path).await).await;

    let player = get(port, "/player/ann", &[]).body;
    assert_eq!(get(port, &word_with(&player, "/player/guest"), &[]).status, 200);
    let game = word_with(&player, "/game/");
    let discs = |page: &str| page.matches(">Red</span>").count();
    let end = get(port, &game, &[]).body;
    assert!(end.contains("Red wins") && !end.contains("<script") && discs(&end) == 4);
    assert_eq!(discs(&get(port, &format!("{game}?move=3"), &[]).body), 2);
    assert_eq!(discs(&get(port, &format!("{game}?move=99"), &[]).body), 4);
    assert!(get(port, &format!("{game}/pgn"), &[]).body.contains(&format!("{port}{game}\"]")));
    for path in
        ["/game/1", "/game/1-0000000000000000", "/player/%3Cb%3E", "/play/chess", "/i/games"]
    {
        let answer = get(port, path, &[]);
        assert!(answer.status == 404 && !answer.body.contains("<b>"), "{path}");
    }
}

#[tokio::test]
async fn members_only_and_bans_hold_for_screens_and_pages() {
    let server = Server::start(&format!("{WEB}members_only = true"));
    let port = server.web_port();
    assert_eq!(get(port, "/player/ann", &[]).status, 403);
    assert_eq!(get(port, "/game/1-0000000000000000", &[]).status, 403);
    said(&server, "club ban 127.0.0.1", 0);
    assert!(get(port, "/player/ann", &[]).body.contains("You are banned"));
    for path in ["/", "/play/reversi"] {
        Tab::newcomer(port, path).await.wait_for("You are banned").await;
    }
}

#[tokio::test]
async fn both_doors_share_the_limit_for_an_address_and_only_a_trusted_proxy_names_another() {
    for (proxy, second_gets) in [("", "Too many connections"), (BEHIND_PROXY, LOBBY)] {
        let server = Server::start(&format!("{WEB}{proxy}max_per_address = 1"));
        let mut ann = Client::visit(server.port, "ann", "").await;
        ann.wait_for(LOBBY).await;
        let origin = format!("http://127.0.0.1:{}", server.web_port());
        for (forwarded, words) in [("192.0.2.1", second_gets), ("192.0.2.2, 127.0.0.1", "Too many")]
        {
            let headers = [("Origin", &origin[..]), ("X-Forwarded-For", forwarded)];
            Tab::open(server.web_port(), "/", &headers).await.unwrap().wait_for(words).await;
        }
    }
}

#[tokio::test]
async fn behind_tls_the_cookie_is_secure_and_the_public_name_is_served() {
    let server = Server::start(&format!("{WEB}{BEHIND_PROXY}"));
    let host = ("Host", "club.example.org");
    let page = get(server.web_port(), "/", &[host]);
    assert!(
        page.cookie().starts_with("__Host-")
            && page.header("set-cookie").unwrap().ends_with("Secure")
    );
    let from = |origin| [host, ("Origin", origin)];
    assert!(Tab::open(server.web_port(), "/", &from("http://club.example.org")).await.is_err());
    let tab = Tab::open(server.web_port(), "/", &from("https://club.example.org")).await;
    tab.unwrap().wait_for(LOBBY).await;
}

#[tokio::test]
async fn the_kiosk_may_be_framed_knows_no_cookie_and_answers_a_move() {
    let server = Server::start(WEB);
    let page = get(server.web_port(), "/play/connect4", &[]);
    assert_eq!(page.header("set-cookie"), None);
    assert!(!page.header("content-security-policy").unwrap().contains("frame-ancestors"));
    let mut tab =
        Tab::open(server.web_port(), "/play/connect4", &[("Origin", "null")]).await.unwrap();
    tab.wait_until("my move", Tab::is_my_move).await;
    tab.send("4").await;
    let discs = |tab: &Tab| tab.board().unwrap().to_string().matches("\"disc\"").count();
    tab.wait_until("the answer", |tab| discs(tab) == 2 && tab.is_my_move()).await;
    tab.send("Qq").await;
    tab.wait_for("Goodbye").await;
    assert!(!server.log().contains("came"));
}

#[tokio::test]
async fn a_long_message_a_flood_or_a_slow_request_ends_only_its_own_connection() {
    let server = Server::start(&format!("{WEB}stall_seconds = 1\ninput_per_second = 256"));
    let port = server.web_port();
    let mut slow = TcpStream::connect(("127.0.0.1", port)).unwrap();
    slow.write_all(b"GET / HTTP/1.1\r\nHost").unwrap();

    let mut tab = Tab::newcomer(port, "/").await;
    tab.wait_for(LOBBY).await;
    tab.socket.send(Message::binary(vec![b';'; 9000])).await.unwrap();
    while tab.read().await {}
    assert_eq!(tab.farewell, None);

    let mut tab = Tab::newcomer(port, "/").await;
    for _ in 0..3 {
        tab.send(&";".repeat(4000)).await;
    }
    tab.wait_for("Too much input").await;

    slow.set_read_timeout(Some(PATIENCE)).unwrap();
    assert_eq!(slow.read(&mut [0]).unwrap(), 0);
    Tab::newcomer(port, "/").await.wait_for(LOBBY).await;
}
