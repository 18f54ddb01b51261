//! What one connection may ask for. russh refuses whatever is not here: forwarding in either
//! direction, and agents.

use std::sync::Arc;

use russh::keys::HashAlg;
use russh::server::{Auth, ChannelOpenHandle, Handler, Msg, Response, Session, VerifiedPublicKey};
use russh::{Channel, ChannelId, Error, Pty};
use tokio::sync::{oneshot, watch};
use tokio::task::{JoinHandle, spawn_blocking};
use tokio::time::Instant;

use super::channel::{self, Shared};
use crate::club::address::Origin;
use crate::club::door::{Caller, KeyOwner, PING_INTERVAL, Porter};

/// Longer than any name or code.
const USER_CHARACTERS: usize = 64;
/// The one user who gets in with no more ado. Every client tries that first, before its keys.
const KEYLESS_USER: &str = "guest";

type Result<T = ()> = std::result::Result<T, Error>;

/// Takes a user name and a key's fingerprint. It may block.
pub(in crate::club) type Recognise = Arc<dyn Fn(&str, &str) -> Option<KeyOwner> + Send + Sync>;

pub(super) struct Login {
    /// Before the login is accepted, its key is one that has signed under somebody's name.
    pub(super) caller: Caller,
    pub(super) shared: Shared,
    recognise: Recognise,
    pinged: Option<(Instant, JoinHandle<()>)>,
}

impl Login {
    pub(super) fn new(origin: Origin, porter: Porter, recognise: Recognise) -> Login {
        let shared = Shared { porter, visitors: watch::Sender::new(0), hang_up: Arc::default() };
        Login { caller: Caller::at(origin), shared, recognise, pinged: None }
    }

    fn accept(&mut self, user: &str) -> Result<Auth> {
        self.caller.user = user.chars().take(USER_CHARACTERS).collect();
        Ok(Auth::Accept)
    }

    fn measure_lag(&mut self, session: &mut Session) -> Result {
        let is_due = |(sent, waiter): &(Instant, JoinHandle<()>)| {
            waiter.is_finished() && sent.elapsed() >= PING_INTERVAL
        };
        if self.pinged.as_ref().is_none_or(is_due) {
            let (reply, pong) = oneshot::channel();
            session.send_ping(reply)?;
            let sent = Instant::now();
            let lag = self.caller.lag.clone();
            let waiter = tokio::spawn(async move {
                if pong.await.is_ok() {
                    lag.set(sent.elapsed());
                }
            });
            self.pinged = Some((sent, waiter));
        }
        Ok(())
    }
}

/// The channel's own task reads each request. These only answer it, which must happen in order.
impl Handler for Login {
    type Error = Error;

    async fn auth_none(&mut self, user: &str) -> Result<Auth> {
        if user.eq_ignore_ascii_case(KEYLESS_USER) { self.accept(user) } else { Ok(Auth::reject()) }
    }

    /// Only here has the client proved that it holds the key. Under an account's name an unknown
    /// key waits, since the client's next one may be the account's.
    async fn auth_publickey(&mut self, user: &str, key: VerifiedPublicKey<'_>) -> Result<Auth> {
        let key = key.public_key.fingerprint(HashAlg::Sha256).to_string();
        let (recognise, name, asked) = (Arc::clone(&self.recognise), user.to_owned(), key.clone());
        let owner = spawn_blocking(move || recognise(&name, &asked)).await;
        // The visit will meet the same failure, and tell of it.
        match (owner.ok().flatten().unwrap_or(KeyOwner::Other), &self.caller.key) {
            (KeyOwner::Stranger, None) => {
                self.caller.key = Some(key);
                // After a partial success OpenSSH offers this key once more, behind the others. In
                // BatchMode it has no other way in.
                Ok(Auth::Reject { proceed_with_methods: None, partial_success: true })
            }
            (KeyOwner::Stranger | KeyOwner::Other, Some(waiting)) if *waiting != key => {
                Ok(Auth::reject())
            }
            _ => {
                self.caller.key = Some(key);
                self.accept(user)
            }
        }
    }

    /// Any password will do, and none is kept.
    async fn auth_password(&mut self, user: &str, _: &str) -> Result<Auth> {
        self.accept(user)
    }

    /// Clients try this after their keys, so whoever gets here has no other.
    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> Result<Auth> {
        self.accept(user)
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        session: &mut Session,
    ) -> Result {
        reply.accept().await;
        tokio::spawn(channel::serve(channel, self.caller.clone(), self.shared.clone()));
        self.measure_lag(session)
    }

    async fn data(&mut self, _: ChannelId, _: &[u8], session: &mut Session) -> Result {
        self.measure_lag(session)
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: u32,
        _: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result {
        session.channel_success(channel)
    }

    async fn env_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: &str,
        session: &mut Session,
    ) -> Result {
        session.channel_success(channel)
    }

    async fn shell_request(&mut self, channel: ChannelId, session: &mut Session) -> Result {
        session.channel_success(channel)
    }

    async fn exec_request(
        &mut self,
        channel: ChannelId,
        _: &[u8],
        session: &mut Session,
    ) -> Result {
        session.channel_success(channel)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result {
        tracing::warn!(origin = %self.caller.origin, "refused a subsystem");
        session.channel_failure(channel)?;
        session.close(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result {
        session.channel_failure(channel)
    }
}
