//! One session channel: its opening, its input and its output.

use std::sync::Arc;

use russh::server::Msg;
use russh::{Channel, ChannelMsg, ChannelReadHalf, ChannelWriteHalf};
use tokio::sync::{Notify, watch};
use tokio::time::timeout;

use crate::club::door::{Caller, Heard, Input, Opening, Output, Porter, Stream, window};
use crate::club::time::SECOND;
use crate::settings::ClubSettings;

const STANDARD_ERROR: u32 = 1;
const LONGEST_VARIABLE: usize = 64;
/// As from a Rust program that has panicked.
const PANIC_STATUS: u32 = 101;

/// What the channels of one connection share.
#[derive(Clone)]
pub(super) struct Shared {
    pub(super) porter: Porter,
    /// How many of them have a visitor.
    pub(super) visitors: watch::Sender<u32>,
    pub(super) hang_up: Arc<Notify>,
}

impl Input for ChannelReadHalf {
    async fn next(&mut self) -> Option<Heard> {
        loop {
            match self.wait().await? {
                ChannelMsg::Data { data } => return Some(Heard::Bytes(data.to_vec())),
                ChannelMsg::WindowChange { col_width, row_height, .. } => {
                    return Some(Heard::Window(col_width, row_height));
                }
                ChannelMsg::Eof => return Some(Heard::LastByte),
                ChannelMsg::Close => return None,
                _ => {}
            }
        }
    }
}

pub(super) async fn serve(channel: Channel<Msg>, caller: Caller, shared: Shared) {
    let Shared { porter, visitors, hang_up } = shared;
    let settings = &porter.settings;
    let (mut reader, writer) = channel.split();
    let Some(opening) = read_opening(&mut reader, settings).await else { return };
    // A client can close channels faster than their threads end.
    if *visitors.borrow() > settings.max_channels {
        return hang_up.notify_one();
    }
    let origin = caller.origin;
    let Some(mut outputs) = porter.show_in(caller, opening, Arc::default(), reader) else {
        return hang_up.notify_one();
    };
    visitors.send_modify(|count| *count += 1);

    let patience = SECOND * settings.stall_seconds;
    loop {
        let output = outputs.recv().await.unwrap_or(Output::Exit(PANIC_STATUS));
        let is_last = matches!(output, Output::Exit(_));
        match timeout(patience, send(&writer, output)).await {
            Ok(Ok(())) if !is_last => continue,
            Ok(_) => break,
            Err(_) => tracing::warn!(%origin, "dropped a client that had stopped reading"),
        }
        break hang_up.notify_one();
    }
    visitors.send_modify(|count| *count -= 1);
}

async fn send(writer: &ChannelWriteHalf<Msg>, output: Output) -> Result<(), russh::Error> {
    match output {
        Output::Text(stream, text, sent) => {
            match stream {
                Stream::Output => writer.data_bytes(text).await?,
                Stream::Error => writer.extended_data_bytes(STANDARD_ERROR, text).await?,
            }
            let _ = sent.send(());
            Ok(())
        }
        Output::Exit(status) => {
            writer.exit_status(status).await?;
            writer.eof().await?;
            writer.close().await
        }
    }
}

async fn read_opening(reader: &mut ChannelReadHalf, settings: &ClubSettings) -> Option<Opening> {
    let mut opening = Opening::default();
    let short = |value: String| value.chars().take(LONGEST_VARIABLE).collect();
    loop {
        match reader.wait().await? {
            ChannelMsg::RequestPty { term, col_width, row_height, .. } => {
                opening.variables.insert("TERM".to_owned(), short(term));
                opening.size = Some(window(col_width, row_height, settings));
            }
            ChannelMsg::WindowChange {
                col_width: columns @ 1.., row_height: rows @ 1.., ..
            } => {
                opening.size = opening.size.and(Some(window(columns, rows, settings)));
            }
            ChannelMsg::SetEnv { variable_name, variable_value, .. }
                if Opening::VARIABLES.contains(&variable_name.as_str()) =>
            {
                opening.variables.insert(variable_name, short(variable_value));
            }
            ChannelMsg::RequestShell { .. } => return Some(opening),
            ChannelMsg::Exec { command, .. } => return Some(Opening { command, ..opening }),
            ChannelMsg::RequestSubsystem { .. } => return None,
            _ => {}
        }
    }
}
