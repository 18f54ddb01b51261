//! The one thread that both doors run on, and their sockets.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use tokio::io::{Join, join};
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::runtime::{Builder, Runtime};
use tokio::time::sleep;

use super::throttle::Throttled;
use crate::settings::ClubSettings;

pub(in crate::club) const KEEPALIVES_MISSED: u32 = 2;
/// Lag is measured when keys come, so that an idle connection costs nothing.
pub(in crate::club) const PING_INTERVAL: Duration = Duration::from_secs(5);
/// After a restart everyone comes back at once.
const BACKLOG: u32 = 1024;
/// Accepting fails when files or memory have run out, and must not spin then.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(100);

pub(in crate::club) fn runtime(settings: &ClubSettings) -> io::Result<Runtime> {
    Builder::new_current_thread()
        // One for each visitor at worst, or stalled ones could hold up the others' keys.
        .max_blocking_threads(settings.max_connections as usize * settings.max_channels as usize)
        .enable_all()
        .build()
}

/// Also returns the address with its real port.
pub(in crate::club) fn listen(
    runtime: &Runtime,
    address: SocketAddr,
) -> io::Result<(TcpListener, SocketAddr)> {
    let _inside = runtime.enter();
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows it would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    let bound = socket.local_addr()?;
    Ok((socket.listen(BACKLOG)?, bound))
}

pub(in crate::club) async fn accept(listener: &TcpListener) -> (TcpStream, IpAddr) {
    loop {
        match listener.accept().await {
            Ok((socket, peer)) => return (socket, peer.ip().to_canonical()),
            Err(error) => tracing::error!(%error, "accept"),
        }
        sleep(PAUSE_AFTER_FAILURE).await;
    }
}

pub(in crate::club) fn throttled(
    socket: TcpStream,
    settings: &ClubSettings,
) -> io::Result<Join<Throttled<OwnedReadHalf>, OwnedWriteHalf>> {
    socket.set_nodelay(true)?;
    let (reader, writer) = socket.into_split();
    Ok(join(Throttled::new(reader, settings.input_per_second), writer))
}

/// Resolves at SIGTERM or Ctrl-C, which are caught from this call on.
pub(in crate::club) fn stop_signal(
    runtime: &Runtime,
) -> io::Result<impl Future<Output = ()> + use<>> {
    let _inside = runtime.enter();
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
