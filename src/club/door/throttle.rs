//! A socket that is read no faster than a rate. One thread decrypts for every connection, so a
//! flood of any kind of packet must wait in the sender's own buffers.

use std::pin::Pin;
use std::task::{Context, Poll, ready};

use tokio::io::{self, AsyncRead, Join, ReadBuf};
use tokio::net::TcpStream;
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::time::{Instant, Sleep, sleep};

use crate::club::rate::{Rate, SECOND};
use crate::settings::ClubSettings;

/// A packet with one key in it is about this many bytes.
const BYTES_A_KEY: u32 = 36;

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
