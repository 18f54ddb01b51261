//! Lines from another program, within a limit and at a small cost however many there are.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, PipeReader, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, Builder};
use std::time::Duration;

use itertools::Itertools;

use super::command::Protocol;

/// Far more than a game in GGF.
const LONGEST_LINE: usize = 1 << 20;
const MOST_WAITING_ANSWERS: usize = 256;
/// More reads than this after one command are a flood.
const FREE_READS: u32 = 64;
/// In a flood each read waits this long, and so the engine waits for room in the pipe.
const FLOOD_PAUSE: Duration = Duration::from_millis(2);
const LAST_BYTES: usize = 300;
const LAST_LINES: usize = 3;

/// Ends after an error. Bytes that are not UTF-8 are replaced, since they can only be in a name.
pub(super) fn lines(mut input: impl BufRead) -> impl Iterator<Item = io::Result<String>> {
    let mut read = move || {
        let mut line = Vec::new();
        input.by_ref().take(LONGEST_LINE as u64 + 2).read_until(b'\n', &mut line)?;
        if without_end(&line).len() > LONGEST_LINE {
            return Err(io::Error::other("a line is longer than the limit of 1 MB"));
        }
        let text = String::from_utf8_lossy(&line);
        Ok((!line.is_empty()).then(|| text.trim_start_matches('\u{feff}').trim().to_owned()))
    };
    std::iter::from_fn(move || read().transpose()).take_while_inclusive(Result::is_ok)
}

fn without_end(line: &[u8]) -> &[u8] {
    line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")).unwrap_or(line)
}

/// Counts the reads since the last command.
pub(super) type Pace = Arc<AtomicU32>;

pub(super) struct Paced(pub(super) PipeReader, pub(super) Pace);

impl Read for Paced {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let Paced(pipe, reads) = self;
        if reads.fetch_add(1, Ordering::Relaxed) >= FREE_READS {
            thread::sleep(FLOOD_PAUSE);
        }
        pipe.read(bytes)
    }
}

/// The lines that can be an answer. An error is a line past the limit.
pub(super) fn answers(pipe: Paced, protocol: Protocol) -> io::Result<Receiver<io::Result<String>>> {
    let (sender, answers) = mpsc::sync_channel(MOST_WAITING_ANSWERS);
    let is_answer = move |line: &String| match protocol {
        Protocol::Bot => !line.is_empty(),
        _ => line.starts_with(['=', '?']) || line.starts_with("pong"),
    };
    let mut lines = lines(BufReader::new(pipe)).filter_ok(is_answer);
    Builder::new().spawn(move || lines.try_for_each(|line| sender.send(line)))?;
    Ok(answers)
}

/// Gives the last lines, as one, when the pipe has closed.
pub(super) fn last_words(mut pipe: Paced) -> io::Result<Receiver<String>> {
    let (sender, words) = mpsc::channel();
    Builder::new().spawn(move || {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_end_of_a_line_does_not_count_towards_the_limit() {
        for end in ["", "\n", "\r\n"] {
            let read = |length| lines(("x".repeat(length) + end).as_bytes()).all(|l| l.is_ok());
            assert!(read(LONGEST_LINE) && !read(LONGEST_LINE + 1), "{end:?}");
        }
    }

    #[test]
    fn the_rest_of_a_line_past_the_limit_is_no_line() {
        let long = "x".repeat(LONGEST_LINE + 2) + "f5\n";
        assert!(lines(long.as_bytes()).map(|line| line.is_ok()).eq([false]));
    }
}
