//! Turning a client away before the costly cryptography.

use russh::Disconnect;
use russh::keys::ssh_encoding::Encode;
use tokio::io::{self, AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

pub(super) const SERVER_ID: &str = "SSH-2.0-flipfour";
const DISCONNECT_MESSAGE: u8 = 1;
const BLOCK: usize = 8;
/// A client's greeting and its first packet are shorter than this.
const GREETING_BYTES: u64 = 16 << 10;

/// Says why in a packet that needs no keys (RFC 4253, 6 and 11.1), which clients show their user.
pub(super) async fn turn_away(mut socket: TcpStream, reason: String) -> io::Result<()> {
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
