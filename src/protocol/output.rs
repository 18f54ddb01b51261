//! Reading what an engine writes, at a small cost however much that is.

use std::collections::VecDeque;
use std::io::{self, BufReader, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, Builder};
use std::time::Duration;

use itertools::Itertools;

use super::command::Protocol;
use super::lines::lines;

const MOST_WAITING_ANSWERS: usize = 256;
/// More reads than this after one command are a flood.
const FREE_READS: u32 = 64;
/// In a flood each read waits this long, and so the engine waits for room in the pipe.
const FLOOD_PAUSE: Duration = Duration::from_millis(2);
const LAST_BYTES: usize = 300;
const LAST_LINES: usize = 3;

/// Counts the reads since the last command.
pub(super) type Pace = Arc<AtomicU32>;

struct Paced<R>(R, Pace);

impl<R: Read> Read for Paced<R> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let Paced(pipe, reads) = self;
        if reads.fetch_add(1, Ordering::Relaxed) >= FREE_READS {
            thread::sleep(FLOOD_PAUSE);
        }
        pipe.read(bytes)
    }
}

/// The lines that can be an answer. An error is a line past the limit.
pub(super) fn answers(
    pipe: impl Read + Send + 'static,
    pace: Pace,
    protocol: Protocol,
) -> io::Result<Receiver<io::Result<String>>> {
    let (sender, answers) = mpsc::sync_channel(MOST_WAITING_ANSWERS);
    let is_answer = move |line: &String| match protocol {
        Protocol::Bot => !line.is_empty(),
        _ => line.starts_with(['=', '?']) || line.starts_with("pong"),
    };
    let mut lines = lines(BufReader::new(Paced(pipe, pace))).filter_ok(is_answer);
    Builder::new().spawn(move || lines.try_for_each(|line| sender.send(line)))?;
    Ok(answers)
}

/// Gives the last lines, as one, when the pipe has closed.
pub(super) fn last_words(
    pipe: impl Read + Send + 'static,
    pace: Pace,
) -> io::Result<Receiver<String>> {
    let (sender, words) = mpsc::channel();
    Builder::new().spawn(move || {
        let mut pipe = Paced(pipe, pace);
        let mut bytes = [0; 1 << 14];
        let mut tail = VecDeque::new();
        while let Ok(length @ 1..) = pipe.read(&mut bytes) {
            tail.extend(&bytes[..length]);
            tail.drain(..tail.len().saturating_sub(LAST_BYTES));
        }
        let text = String::from_utf8_lossy(tail.make_contiguous());
        // A traceback underlines its code in lines of their own.
        let says_something = |line: &&str| !line.trim_matches(['^', '~']).is_empty();
        let lines = text.split(['\r', '\n']).map(str::trim).filter(says_something);
        let lines: Vec<&str> = lines.collect();
        sender.send(lines[lines.len().saturating_sub(LAST_LINES)..].join(" "))
    })?;
    Ok(words)
}
