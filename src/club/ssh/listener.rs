//! The accept loop, and each connection's life from its first byte to its last.

use std::sync::Arc;
use std::time::Duration;

use russh::keys::Algorithm;
use russh::keys::ssh_encoding::Encode;
use russh::server::Config;
use russh::{Disconnect, MethodKind, SshId, kex};
use tokio::io::{self, AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout};

use super::channel::Shared;
use super::handler::{Login, Recognise};
use super::host_key::HostKeys;
use crate::club::address::Origin;
use crate::club::door::{self, KEEPALIVES_MISSED, Listener, Place, Porter};
use crate::club::rate::Rate;
use crate::club::time::SECOND;
use crate::settings::ClubSettings;
use crate::text::Text;

/// What a client may send before the visitor has read it.
const WINDOW_BYTES: u32 = 32 << 10;
/// An agent may hold many keys, and each that is not the account's counts as an attempt.
const LOGIN_ATTEMPTS: usize = 64;
/// Any more refusals than this come without a reason or a line in the log.
const REFUSALS_A_SECOND: u32 = 50;
const TIME_TO_REFUSE: Duration = Duration::from_secs(2);
const TIME_TO_CLOSE: Duration = Duration::from_secs(2);
const SERVER_ID: &str = "SSH-2.0-flipfour";
const DISCONNECT_MESSAGE: u8 = 1;
const BLOCK: usize = 8;
/// A client's greeting and its first packet are shorter than this.
const GREETING_BYTES: u64 = 16 << 10;

pub(in crate::club) struct SshDoor {
    pub(in crate::club) listener: Listener,
    pub(in crate::club) keys: HostKeys,
    pub(in crate::club) porter: Porter,
    pub(in crate::club) recognise: Recognise,
}

impl SshDoor {
    /// Serves until `stop` has resolved and sent the visitors home, and they have had time to go.
    pub(in crate::club) async fn run(self, text: Text, stop: impl Future<Output = ()>) {
        let mut connections = JoinSet::new();
        tokio::select! {
            () = self.accept(&mut connections, text) => {}
            () = stop => {}
        }
        let _ = timeout(TIME_TO_CLOSE, connections.join_all()).await;
    }

    async fn accept(self, connections: &mut JoinSet<()>, text: Text) {
        let config = Arc::new(config(self.keys, &self.porter.settings));
        let started = Instant::now();
        let mut refusals = Rate::new(REFUSALS_A_SECOND, SECOND);
        loop {
            let (socket, peer) = tokio::select! {
                Some(_) = connections.join_next() => continue,
                accepted = self.listener.accept() => accepted,
            };
            let origin = Origin::from(peer);
            match self.porter.gate.enter(origin) {
                Ok(place) => {
                    let login =
                        Login::new(origin, self.porter.clone(), Arc::clone(&self.recognise));
                    connections.spawn(serve(socket, place, Arc::clone(&config), login));
                }
                Err(reason) if refusals.allows(started.elapsed()) => {
                    tracing::warn!(%origin, ?reason, "turned away");
                    let refusal = turn_away(socket, text.club_notice(&reason));
                    tokio::spawn(timeout(TIME_TO_REFUSE, refusal));
                }
                Err(_) => {}
            }
        }
    }
}

pub(super) fn config(keys: HostKeys, settings: &ClubSettings) -> Config {
    let keepalive = SECOND * settings.keepalive_seconds;
    let mut config = Config::default();
    config.server_id = SshId::Standard(SERVER_ID.into());
    config.keys = keys.0;
    // For clients that lack curve25519.
    config.preferred.kex.to_mut().push(kex::ECDH_SHA2_NISTP256);
    // That is RSA with SHA-1.
    config.preferred.key.to_mut().retain(|algorithm| *algorithm != Algorithm::Rsa { hash: None });
    config.methods =
        [MethodKind::PublicKey, MethodKind::KeyboardInteractive, MethodKind::Password][..].into();
    config.max_auth_attempts = LOGIN_ATTEMPTS;
    // A login has no secret to guess, so a delay would protect nothing.
    config.auth_rejection_time = Duration::ZERO;
    config.auth_rejection_time_initial = Some(Duration::ZERO);
    config.window_size = WINDOW_BYTES;
    config.event_buffer_size = 1;
    config.max_channels = settings.max_channels as usize;
    config.keepalive_interval = Some(keepalive);
    config.keepalive_max = KEEPALIVES_MISSED as usize;
    // russh sends no keep-alive while it waits to write.
    config.inactivity_timeout = Some(keepalive * (KEEPALIVES_MISSED + 2));
    config
}

async fn serve(socket: TcpStream, _place: Place, config: Arc<Config>, login: Login) {
    let origin = login.caller.origin;
    let Shared { porter, visitors, hang_up } = login.shared.clone();
    let mut visitors = visitors.subscribe();
    let patience = SECOND * porter.settings.login_seconds;
    let unused = async {
        while timeout(patience, visitors.wait_for(|&count| count > 0))
            .await
            .is_ok_and(|it| it.is_ok())
        {
            let _ = visitors.wait_for(|&count| count == 0).await;
        }
    };
    let session = async {
        let stream = door::throttled(socket, &porter.settings)?;
        russh::server::start_stream(config, stream, login).await?.1.await
    };
    tokio::select! {
        biased;
        ended = session => match ended {
            Ok(()) | Err(russh::Error::IO(_) | russh::Error::Disconnect) => {}
            // Quoted, because it may repeat what the client has sent.
            Err(error) => tracing::warn!(%origin, "connection failed: {:.100}", format!("{error:?}")),
        },
        () = unused => tracing::warn!(%origin, "dropped a connection that asked for nothing"),
        () = hang_up.notified() => {}
    }
}

/// Says why before the costly cryptography, in a packet that needs no keys (RFC 4253, 6 and 11.1).
/// Clients show it to their user.
async fn turn_away(mut socket: TcpStream, reason: String) -> io::Result<()> {
    let mut payload = vec![DISCONNECT_MESSAGE];
    payload.extend((Disconnect::TooManyConnections as u32).to_be_bytes());
    let language = "";
    for text in [&reason, language] {
        text.encode(&mut payload).map_err(io::Error::other)?;
    }
    let header = size_of::<u32>() + size_of::<u8>();
    let padding = 2 * BLOCK - (header + payload.len()) % BLOCK;

    let mut bytes = format!("{SERVER_ID}\r\n").into_bytes();
    bytes.extend(((1 + payload.len() + padding) as u32).to_be_bytes());
    bytes.push(padding as u8);
    bytes.extend(payload);
    bytes.resize(bytes.len() + padding, 0);
    socket.write_all(&bytes).await?;
    socket.shutdown().await?;
    // Closing with input unread would reset the connection, and the message could be lost.
    io::copy(&mut socket.take(GREETING_BYTES), &mut io::sink()).await.map(drop)
}
