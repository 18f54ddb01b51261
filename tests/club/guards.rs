//! A client that misbehaves harms only itself.

use std::time::Duration;

use russh::client::{AuthResult, Config, KeyboardInteractiveAuthResponse};
use russh::{ChannelMsg, MethodKind, Preferred};
use tokio::io::AsyncReadExt;
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};

use crate::client::{Client, PATIENCE, connect, log_in};
use crate::server::Server;

const LOBBY: &str = "Find a game";
const REPAINT: &str = "\x0c";

async fn wait_for_log(server: &Server, words: &str) {
    let logged = async {
        while !server.log().contains(words) {
            sleep(Duration::from_millis(10)).await;
        }
    };
    timeout(PATIENCE, logged).await.unwrap_or_else(|_| panic!("no {words:?} in {}", server.log()));
}

async fn assert_serves_others(server: &Server) {
    Client::visit(server.port, "other", "").await.wait_for(LOBBY).await;
}

#[tokio::test]
async fn the_exchange_is_post_quantum_and_keys_come_before_a_guests_login_with_no_prompt() {
    let server = Server::start("");
    let mut config = Config::default();
    config.preferred = Preferred::POST_QUANTUM;
    let mut connection = connect(server.port, config).await.unwrap();
    let AuthResult::Failure { remaining_methods, .. } =
        connection.authenticate_none("ann").await.unwrap()
    else {
        panic!("`none` was accepted")
    };
    assert_eq!(
        remaining_methods[..],
        [MethodKind::PublicKey, MethodKind::KeyboardInteractive, MethodKind::Password]
    );
    let answer = connection.authenticate_keyboard_interactive_start("ann", None).await.unwrap();
    assert!(matches!(answer, KeyboardInteractiveAuthResponse::Success));
    Client::open(connection, "", (80, 24)).await.wait_for("Hello, guest#1").await;
}

#[tokio::test]
async fn forwarding_agents_subsystems_and_more_channels_are_refused() {
    let server = Server::start("max_channels = 2");
    let connection = log_in(server.port, "ann", Config::default()).await;
    let own_port = server.port.into();
    assert!(
        connection.channel_open_direct_tcpip("127.0.0.1", own_port, "127.0.0.1", 1).await.is_err()
    );
    assert!(connection.tcpip_forward("127.0.0.1", 0).await.is_err());
    let mut channel = connection.channel_open_session().await.unwrap();
    let _second = connection.channel_open_session().await.unwrap();
    assert!(connection.channel_open_session().await.is_err());
    channel.agent_forward(true).await.unwrap();
    assert!(matches!(channel.wait().await, Some(ChannelMsg::Failure)));
    channel.request_subsystem(true, "sftp").await.unwrap();
    assert!(matches!(channel.wait().await, Some(ChannelMsg::Failure)));
}

#[tokio::test]
async fn escape_codes_in_a_user_name_or_a_command_reach_no_screen_and_no_log() {
    let server = Server::start("");
    let mut ann = Client::visit(server.port, "ann", "").await;
    ann.wait_for(LOBBY).await;
    let mut odd = Client::visit(server.port, "\x1b]0;title\x07'--", "").await;
    odd.wait_for("Choose a name").await;
    ann.wait_for("guest#2").await;
    for (command, status) in [("\x1b[31mred\nforged", 2), ("games \x1b[31m'or'1'='1", 1)] {
        let mut client = Client::visit(server.port, "ann", command).await;
        assert_eq!(client.wait_exit().await, Some(status));
        assert_eq!(client.terminal.screen().fgcolor(), vt100::Color::Default);
    }
    wait_for_log(&server, "refused a command").await;
    assert!(!server.log().contains(['\x1b', '\x07']) && !server.log().contains("\nforged"));
}

#[tokio::test]
async fn a_huge_window_is_clamped() {
    let server = Server::start("max_columns = 120\nmax_rows = 40");
    let connection = log_in(server.port, "ann", Config::default()).await;
    let mut client = Client::open(connection, "", (65_535, u32::MAX)).await;
    client.agree_to_name().await;
    client.wait_for("q quit").await;
    let rows: Vec<String> = client.terminal.screen().rows(0, u16::MAX).collect();
    assert_eq!(rows.iter().map(|row| row.chars().count()).max(), Some(120));
    assert!(rows[39].contains("q quit"));
}

#[tokio::test]
async fn a_client_that_stops_reading_is_dropped() {
    let server = Server::start("stall_seconds = 1");
    let mut config = Config::default();
    config.window_size = 1024;
    let stalled = Client::open(log_in(server.port, "ann", config).await, "", (80, 24)).await;
    stalled.send(REPAINT).await;
    assert_serves_others(&server).await;
    wait_for_log(&server, "had stopped reading").await;
    wait_for_log(&server, "left origin=127.0.0.1 player=\"guest#1\"").await;
}

#[tokio::test]
async fn a_flood_of_keys_or_a_paste_or_sequence_without_end_ends_only_its_own_visit() {
    let server = Server::start("input_per_second = 256");
    for start in ["", "\x1b[200~", "\x1b["] {
        let mut client = Client::visit(server.port, "ann", "").await;
        client.wait_for(LOBBY).await;
        client.send(&format!("{start}{}", ";".repeat(10_000))).await;
        client.wait_for("Too much input: the club takes 256 bytes a second").await;
    }
    assert_serves_others(&server).await;
}

#[tokio::test]
async fn input_that_a_command_does_not_read_holds_nothing_up() {
    let server = Server::start("");
    let mut client = Client::visit(server.port, "ann", "ratings").await;
    for _ in 0..200 {
        let _ = client.channel.window_change(80, 24, 0, 0).await;
    }
    assert_eq!(client.wait_exit().await, Some(0));
}

#[tokio::test]
async fn a_silent_connection_is_dropped_and_frees_its_place() {
    let server = Server::start("max_connections = 1\nlogin_seconds = 2");
    let mut silent = TcpStream::connect(("127.0.0.1", server.port)).await.unwrap();
    let mut surplus = TcpStream::connect(("127.0.0.1", server.port)).await.unwrap();
    let mut heard = Vec::new();
    surplus.read_to_end(&mut heard).await.unwrap();
    assert!(String::from_utf8_lossy(&heard).contains("The club is full"));
    timeout(PATIENCE, silent.read_to_end(&mut heard)).await.unwrap().unwrap();
    assert_serves_others(&server).await;
}

#[tokio::test]
async fn the_rate_of_logins_follows_the_limit_for_an_address() {
    let server = Server::start("max_per_address = 2\nlogin_factor = 1");
    for _ in 0..2 {
        let mut client = Client::visit(server.port, "ann", "ratings").await;
        assert_eq!(client.wait_exit().await, Some(0));
    }
    assert!(connect(server.port, Config::default()).await.is_err());
    wait_for_log(&server, "LoginsPerMinute, 2").await;
}

#[tokio::test]
#[ignore = "waits for a minute, which is the shortest idle time"]
async fn an_idle_visitor_is_sent_home_and_a_key_puts_that_off() {
    let server = Server::start("idle_minutes = 1");
    let mut busy = Client::visit(server.port, "ann", "").await;
    busy.wait_for(LOBBY).await;
    let mut idle = Client::visit(server.port, "bob", "").await;
    idle.wait_for(LOBBY).await;
    sleep(Duration::from_secs(30)).await;
    busy.send(REPAINT).await;
    idle.wait_for("No key was pressed for a minute").await;
    assert_eq!(idle.wait_exit().await, Some(1));
    busy.send("9").await;
    busy.wait_for("Add a key").await;
}
