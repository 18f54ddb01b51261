//! The one thread that both doors run on, and their sockets.

use std::net::{IpAddr, SocketAddr};
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{self, AsyncRead, Join, ReadBuf};
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::runtime::{Builder, Runtime};
use tokio::time::{Instant, Sleep, sleep};

use crate::club::rate::Rate;
use crate::club::time::SECOND;
use crate::settings::ClubSettings;

pub(in crate::club) const KEEPALIVES_MISSED: u32 = 2;
/// Lag is measured when keys come, so that an idle connection costs nothing.
pub(in crate::club) const PING_INTERVAL: Duration = Duration::from_secs(5);
/// After a restart everyone comes back at once.
const BACKLOG: u32 = 1024;
/// Accepting fails when files or memory have run out, and must not spin then.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(100);
/// A packet with one key in it is about this many bytes.
const BYTES_A_KEY: u32 = 36;

pub(in crate::club) struct Doors(Runtime);

pub(in crate::club) struct Listener {
    socket: TcpListener,
    /// With its real port.
    pub(in crate::club) address: SocketAddr,
}

impl Doors {
    pub(in crate::club) fn new(settings: &ClubSettings) -> io::Result<Doors> {
        allow_many_files();
        // One for each visitor at worst, or stalled ones could hold up the others' keys.
        let threads = settings.max_connections as usize * settings.max_channels as usize;
        Builder::new_current_thread().max_blocking_threads(threads).enable_all().build().map(Doors)
    }

    pub(in crate::club) fn listen(&self, address: SocketAddr) -> io::Result<Listener> {
        let _inside = self.0.enter();
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows it would let another program take the port.
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        Ok(Listener { address: socket.local_addr()?, socket: socket.listen(BACKLOG)? })
    }

    /// Resolves at SIGTERM or Ctrl-C, which are caught from this call on.
    pub(in crate::club) fn stop_signal(&self) -> io::Result<impl Future<Output = ()> + use<>> {
        let _inside = self.0.enter();
        #[cfg(unix)]
        {
            use tokio::signal::unix::{SignalKind, signal};
            let mut terminate = signal(SignalKind::terminate())?;
            let mut interrupt = signal(SignalKind::interrupt())?;
            // A write past the limit on a file's size should fail, and not end the process.
            drop(signal(SignalKind::from_raw(signal_hook::consts::SIGXFSZ))?);
            Ok(async move {
                tokio::select! { _ = terminate.recv() => {}, _ = interrupt.recv() => {} }
            })
        }
        #[cfg(not(unix))]
        Ok(async { drop(tokio::signal::ctrl_c().await) })
    }

    /// `door` is served for as long as the one that is [run](Doors::run).
    #[cfg(feature = "web")]
    pub(in crate::club) fn add(&self, door: impl Future<Output = ()> + Send + 'static) {
        self.0.spawn(door);
    }

    pub(in crate::club) fn run(self, door: impl Future<Output = ()>) {
        self.0.block_on(door);
        self.0.shutdown_background();
    }
}

impl Listener {
    pub(in crate::club) async fn accept(&self) -> (TcpStream, IpAddr) {
        loop {
            match self.socket.accept().await {
                Ok((socket, peer)) => return (socket, peer.ip().to_canonical()),
                Err(error) => tracing::error!(%error, "accept"),
            }
            sleep(PAUSE_AFTER_FAILURE).await;
        }
    }
}

/// The usual soft limit of 1,024 files is less than one for each connection.
fn allow_many_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Resource::Nofile);
        let _ = setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit });
    }
}

/// A socket that is read no faster than a rate. One thread decrypts for every connection, so a
/// flood of any kind of packet must wait in the sender's own buffers.
pub(in crate::club) struct Throttled {
    source: OwnedReadHalf,
    rate: Rate,
    started: Instant,
    pause: Option<Pin<Box<Sleep>>>,
}

pub(in crate::club) fn throttled(
    socket: TcpStream,
    settings: &ClubSettings,
) -> io::Result<Join<Throttled, OwnedWriteHalf>> {
    socket.set_nodelay(true)?;
    let (source, writer) = socket.into_split();
    // There is room for more than the limit on input, which has a message of its own.
    let rate = Rate::new(settings.input_per_second.saturating_mul(BYTES_A_KEY), SECOND);
    Ok(io::join(Throttled { source, rate, started: Instant::now(), pause: None }, writer))
}

impl AsyncRead for Throttled {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        if let Some(pause) = &mut self.pause {
            ready!(pause.as_mut().poll(context));
            self.pause = None;
        }
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.source).poll_read(context, buffer))?;
        let now = self.started.elapsed();
        let debt = self.rate.spend(buffer.filled().len() - before, now);
        self.pause = (!debt.is_zero()).then(|| Box::pin(sleep(debt)));
        Poll::Ready(Ok(()))
    }
}
