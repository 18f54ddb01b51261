//! Every kind of client gets in, and as the right person.

use russh::client::Config;
use russh::keys::{Algorithm, EcdsaCurve, HashAlg};
use russh::{Preferred, kex};

use crate::client::{Client, connect, key_of, log_in};
use crate::pty::Pty;
use crate::server::Server;

const USUAL: (u32, u32) = (80, 24);

async fn club_with_ann() -> Server {
    let server = Server::start("");
    Client::visit(server.port, "ann", "").await.wait_for("Hello, ann").await;
    server
}

#[tokio::test]
async fn an_accounts_key_is_found_behind_other_keys() {
    let server = club_with_ann().await;
    let mut connection = connect(server.port, Config::default()).await.unwrap();
    for (key, is_accepted) in [("work", false), ("old", false), ("ann", true)] {
        let answer = connection.authenticate_publickey("ann", key_of(key)).await.unwrap();
        assert_eq!(answer.success(), is_accepted, "{key}");
    }
    Client::open(connection, "", USUAL).await.wait_for("Hello, ann").await;
}

#[tokio::test]
async fn without_the_accounts_key_the_first_key_is_the_visitors() {
    let server = club_with_ann().await;
    let mut connection = connect(server.port, Config::default()).await.unwrap();
    for key in ["anne", "old"] {
        connection.authenticate_publickey("ann", key_of(key)).await.unwrap();
    }
    connection.authenticate_keyboard_interactive_start("ann", None).await.unwrap();
    let mut anne = Client::open(connection, "", USUAL).await;
    anne.wait_for("That name is taken").await;
    anne.send("\x15annette\r").await;
    anne.wait_for("Hello, annette").await;
    Client::visit(server.port, "anne", "").await.wait_for("Hello, annette").await;
}

#[tokio::test]
#[ignore = "needs ssh"]
async fn openssh_finds_the_second_key_and_in_batch_mode_gets_in_with_a_strangers() {
    let server = club_with_ann().await;
    let own = server.file("key-ann");
    key_of("ann").write_openssh_file(&own, Default::default()).unwrap();
    let work = server.key("work");
    let both = format!("-o IdentityFile={} -t ann@127.0.0.1", own.display());
    Pty::spawn(server.ssh(Some(&work), &both)).wait_for("Hello, ann");

    for (key, user) in [(Some(&work[..]), "ann"), (None, "guest")] {
        let arguments = format!("-o BatchMode=yes {user}@127.0.0.1 ratings");
        let output = server.ssh(key, &arguments).output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }
}

#[tokio::test]
async fn the_user_guest_needs_nothing_and_any_password_is_a_guests_and_is_not_kept() {
    let server = club_with_ann().await;
    let mut connection = connect(server.port, Config::default()).await.unwrap();
    assert!(connection.authenticate_none("guest").await.unwrap().success());
    Client::open(connection, "", USUAL).await.wait_for("Hello, guest#").await;

    let mut connection = connect(server.port, Config::default()).await.unwrap();
    assert!(connection.authenticate_password("ann", "hunter2").await.unwrap().success());
    Client::open(connection, "", USUAL).await.wait_for("Hello, guest#").await;
    for file in ["log", "data/club.sqlite", "data/club.sqlite-wal"] {
        let bytes = std::fs::read(server.file(file)).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains("hunter2"));
    }
}

#[tokio::test]
async fn an_old_client_finds_p256_ecdsa_and_rsa_but_no_sha1() {
    let server = Server::start("");
    for (algorithm, is_offered) in [
        (Algorithm::Ecdsa { curve: EcdsaCurve::NistP256 }, true),
        (Algorithm::Rsa { hash: Some(HashAlg::Sha256) }, true),
        (Algorithm::Rsa { hash: Some(HashAlg::Sha512) }, true),
        (Algorithm::Rsa { hash: None }, false),
    ] {
        let mut config = Config::default();
        config.preferred = Preferred::DEFAULT;
        config.preferred.kex = vec![kex::ECDH_SHA2_NISTP256].into();
        config.preferred.key = vec![algorithm.clone()].into();
        assert_eq!(connect(server.port, config).await.is_ok(), is_offered, "{algorithm}");
    }
}

#[tokio::test]
async fn a_window_change_to_zero_leaves_the_size_as_it_was() {
    let server = club_with_ann().await;
    let connection = log_in(server.port, "ann", Config::default()).await;
    let mut ann = Client::open(connection, "", (100, 40)).await;
    ann.wait_for("Hello, ann").await;
    ann.channel.window_change(0, 0, 0, 0).await.unwrap();
    ann.send("?").await;
    ann.wait_for("Esc close").await;
    assert!(ann.terminal.screen().rows(0, 100).last().unwrap().contains("Esc close"));
}

#[tokio::test]
async fn a_dumb_terminal_gets_a_message_and_no_escape_codes() {
    let server = Server::start("");
    let connection = log_in(server.port, "ann", Config::default()).await;
    let mut channel = connection.channel_open_session().await.unwrap();
    channel.request_pty(false, "dumb", 80, 24, 0, 0, &[]).await.unwrap();
    channel.request_shell(false).await.unwrap();
    let mut said = String::new();
    tokio::io::AsyncReadExt::read_to_string(&mut channel.make_reader(), &mut said).await.unwrap();
    assert!(said.contains("TERM=dumb") && !said.contains('\x1b'), "{said}");
}
