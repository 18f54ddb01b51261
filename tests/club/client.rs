//! An SSH client that can also behave as OpenSSH will not. The benchmark includes this file too.

#![allow(dead_code, reason = "each includer uses a part")]

use std::sync::Arc;
use std::time::Duration;

use russh::client::{self, Config, Handle, Msg};
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::{PrivateKeyWithHashAlg, PublicKeyOrCertificate};
use russh::{Channel, ChannelMsg};
use tokio::time::timeout;

/// Only a failing wait takes this long, so it can allow for a very busy machine.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Trusting;

impl client::Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, russh::Error> {
        Ok(true)
    }
}

pub async fn connect(port: u16, mut config: Config) -> Result<Handle<Trusting>, russh::Error> {
    config.nodelay = true;
    client::connect(Arc::new(config), ("127.0.0.1", port), Trusting).await
}

/// Each user name has a key of its own.
pub fn key_of(user: &str) -> PrivateKeyWithHashAlg {
    let mut seed = [0; 32];
    seed.iter_mut().zip(user.bytes()).for_each(|(byte, letter)| *byte = letter);
    PrivateKeyWithHashAlg::new(Arc::new(Ed25519Keypair::from_seed(&seed).into()), None)
}

pub async fn log_in(port: u16, user: &str, config: Config) -> Handle<Trusting> {
    let mut connection = connect(port, config).await.unwrap();
    assert!(connection.authenticate_publickey(user, key_of(user)).await.unwrap().success());
    connection
}

pub struct Client {
    pub connection: Handle<Trusting>,
    pub channel: Channel<Msg>,
    pub terminal: vt100::Parser,
    pub status: Option<u32>,
}

impl Client {
    /// `ssh -t user@host command`, at 80×24.
    pub async fn visit(port: u16, user: &str, command: &str) -> Client {
        let mut client =
            Client::open(log_in(port, user, Config::default()).await, command, (80, 24)).await;
        client.agree_to_name().await;
        client
    }

    /// Waits for the first screen, and presses Enter if that is a first login's question.
    pub async fn agree_to_name(&mut self) {
        const QUESTION: &str = "Play under this name?";
        while self.text().trim().is_empty() && timeout(PATIENCE, self.read()).await == Ok(true) {}
        if self.text().contains(QUESTION) {
            self.send("\r").await;
        }
        while self.text().contains(QUESTION) && timeout(PATIENCE, self.read()).await == Ok(true) {}
    }

    /// Whatever size it claims, its screen has at most 300×100.
    pub async fn open(
        connection: Handle<Trusting>,
        command: &str,
        (columns, rows): (u32, u32),
    ) -> Client {
        let channel = connection.channel_open_session().await.unwrap();
        channel.request_pty(false, "xterm-256color", columns, rows, 0, 0, &[]).await.unwrap();
        channel.exec(false, command).await.unwrap();
        let terminal =
            vt100::Parser::new(rows.clamp(24, 100) as u16, columns.clamp(80, 300) as u16, 0);
        Client { connection, channel, terminal, status: None }
    }

    pub async fn send(&self, keys: &str) {
        self.channel.data_bytes(keys.to_owned()).await.unwrap();
    }

    /// Takes in one message, and returns false at the end.
    pub async fn read(&mut self) -> bool {
        match self.channel.wait().await {
            Some(ChannelMsg::Data { data }) => self.terminal.process(&data),
            Some(ChannelMsg::ExitStatus { exit_status }) => self.status = Some(exit_status),
            Some(_) => {}
            None => return false,
        }
        true
    }

    pub fn text(&self) -> String {
        self.terminal.screen().contents()
    }

    pub async fn wait_for(&mut self, words: &str) {
        while !self.text().contains(words) {
            let goes_on = timeout(PATIENCE, self.read()).await == Ok(true);
            assert!(goes_on, "waited in vain for {words:?}:\n{}", self.text());
        }
    }

    pub async fn wait_exit(&mut self) -> Option<u32> {
        while timeout(PATIENCE, self.read()).await.expect("the visit ends") {}
        self.status
    }
}
