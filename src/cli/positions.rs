//! The positions of a file or a pipe, answered side by side and in order.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal, Read};
use std::iter::{from_fn, once};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use itertools::Itertools;
use serde_json::json;

use super::in_order::in_order;
use super::output::{Failure, complain, print};
use super::progress::Progress;
use super::setup::{BoardArguments, ReadingArguments, Setup};
use super::words::words;
use crate::engine::Stop;
use crate::formats::json::escape_controls;
use crate::formats::{
    Counting, Heading, PositionLine, Reading, Row, check_unpacked, decode, with_line_feeds,
};
use crate::front::read_line;
use crate::game::{Position, Variant};
use crate::storage::{self, Cause};
use crate::text::Text;

/// So much of a file shows its header and how it counts its columns.
const HEAD_BYTES: usize = 1 << 18;
/// A pipe's header comes within so many lines.
const LINES_OF_TITLE: usize = 10;

#[derive(Args)]
pub(super) struct PositionArguments {
    #[command(flatten)]
    board: BoardArguments,
    #[arg(help = words().about_positions())]
    file: Option<PathBuf>,
    #[arg(long, help = words().about_all())]
    pub(super) all: bool,
    #[arg(long, help = words().about_json())]
    pub(super) json: bool,
    #[command(flatten)]
    pub(super) reading: ReadingArguments,
}

pub(super) struct Question {
    pub(super) line: usize,
    pub(super) written: String,
    pub(super) is_board: bool,
    pub(super) position: Result<Position, String>,
    pub(super) row: Option<Row>,
}

/// What a command prints. Each method may run on any thread.
pub(super) trait Answers: Sync {
    fn header(&self, _: &Heading) -> Option<String> {
        None
    }

    /// `None` once `stop` has been raised.
    fn answer(&self, question: &Question, position: &Position, stop: &Stop) -> Option<String>;

    /// What stands in the output for a bad line, beside the message.
    fn refusal(&self, _: &Question, _reason: &str) -> Option<String> {
        None
    }
}

enum Entry {
    Header(Arc<Heading>),
    Line(usize, String),
    Row(usize, Row),
}

#[derive(Default)]
struct Reply {
    output: Option<String>,
    complaint: Option<String>,
    is_bad: bool,
    bytes: usize,
}

/// A bad line is reported, and the others are still answered.
pub(super) fn answer_all(
    setup: &Setup,
    arguments: &PositionArguments,
    threads: usize,
    answers: &impl Answers,
) -> Result<(), Failure> {
    let board = setup.board(&arguments.board)?;
    let path = arguments.file.as_deref().unwrap_or(Path::new("-"));
    let reading = Reading { board: Some(board), ..arguments.reading.reading() };
    let source = &Source { text: setup.text(), path, board, reading };
    let stop = Stop::new();
    let reply = |entry: Result<Entry, Failure>| {
        let (question, bytes) = match entry? {
            Entry::Header(heading) => {
                return Ok(Reply { output: answers.header(&heading), ..Reply::default() });
            }
            Entry::Line(number, line) => {
                let read = PositionLine::read(&line, board, source.reading.counting);
                (source.question(number, read, None), line.len() + 1)
            }
            Entry::Row(number, row) => {
                let bytes = row.cells.iter().map(|cell| cell.len() + 1).sum();
                (source.question(number, PositionLine::in_row(&row), Some(row)), bytes)
            }
        };
        let (output, complaint) = match &question.position {
            Ok(position) => (answers.answer(&question, position, &stop), None),
            Err(error) if arguments.json => {
                let refusal = json!({ "position": question.written, "error": error });
                (Some(escape_controls(refusal.to_string())), None)
            }
            Err(error) => {
                (answers.refusal(&question, error), Some(source.text.at_line(question.line, error)))
            }
        };
        Ok(Reply { output, complaint, is_bad: question.position.is_err(), bytes })
    };
    // On a terminal the answers themselves show the progress.
    let size =
        if io::stdout().is_terminal() { 0 } else { path.metadata().map_or(0, |it| it.len()) };
    let bar = Progress::new();
    let (mut answered, mut bytes, mut all_good) = (0, 0, true);
    let mut take = |reply: Result<Reply, Failure>| {
        let reply = reply?;
        (answered, bytes) = (answered + 1, bytes + reply.bytes as u64);
        all_good &= !reply.is_bad;
        if size > 0 && bar.is_due() {
            bar.show(bytes, size, source.text.positions_answered(answered));
        }
        if let Some(complaint) = &reply.complaint {
            complain(complaint);
        }
        if let Some(output) = &reply.output { print(output) } else { Ok(()) }
    };
    in_order(threads, source.entries()?, || &reply, |it| take(it).inspect_err(|_| stop.raise()))?;
    if all_good { Ok(()) } else { Err(Failure::Told) }
}

struct Source<'a> {
    text: Text,
    path: &'a Path,
    board: Variant,
    reading: Reading,
}

type Entries<'a> = Box<dyn Iterator<Item = Result<Entry, Failure>> + Send + 'a>;

impl Source<'_> {
    fn failure(&self, cause: Cause) -> Failure {
        Failure::Input(self.text.file_error(&cause.at(self.path)))
    }

    /// Only text that cannot be split into lines as it is, such as UTF-16, is read whole.
    fn open(&self) -> Result<(Box<dyn BufRead + Send>, String), Failure> {
        let failure = |error: io::Error| self.failure(Cause::Io(error.kind(), error.to_string()));
        let (input, head): (Box<dyn BufRead + Send>, _) = if self.path == Path::new("-") {
            (Box::new(BufReader::new(io::stdin())), io::stdin().lock().fill_buf()?.to_vec())
        } else {
            let mut file =
                BufReader::with_capacity(HEAD_BYTES, File::open(self.path).map_err(failure)?);
            let head = file.fill_buf().map_err(failure)?.to_vec();
            (Box::new(file), head)
        };
        check_unpacked(&head).map_err(|error| self.failure(Cause::Game(error)))?;
        let lines = head.iter().rposition(|&byte| byte == b'\n');
        if head.contains(&0) || (lines.is_none() && head.trim_ascii_end().contains(&b'\r')) {
            let whole =
                storage::read_input(self.path).map_err(|error| self.failure(error.cause))?;
            let text = with_line_feeds(decode(&whole)).into_owned();
            return Ok((Box::new(Cursor::new(text.clone())), text));
        }
        let end = if head.len() == HEAD_BYTES { lines.unwrap_or(head.len()) } else { head.len() };
        Ok((input, decode(&head[..end]).into_owned()))
    }

    /// Standard input is taken line by line, so that another program can talk to us.
    fn entries(&self) -> Result<Entries<'_>, Failure> {
        let (mut input, head) = self.open()?;
        let find = |text: &str| Heading::find(text, &self.reading);
        let refusal = |error| self.failure(Cause::Game(error));
        let is_pipe = self.path == Path::new("-");
        if !is_pipe && let Some((heading, span)) = find(&head).map_err(refusal)? {
            let lines = head[..span.end].lines().count();
            for _ in 0..lines {
                input.skip_until(b'\n')?;
            }
            return Ok(rows(heading, lines, input));
        }
        if !is_pipe && self.reading.counting == Counting::FromOne {
            PositionLine::check_counting(&head, self.board).map_err(refusal)?;
        }
        let (mut input, mut number) = (Some(input), 0);
        let mut next = move || -> Result<Option<Entries>, Failure> {
            while let Some(lines) = &mut input
                && let Some(line) = read_line(lines, self.text)?
            {
                number += 1;
                let may_be_header = number <= LINES_OF_TITLE || self.reading.column.is_some();
                match if is_pipe && may_be_header { find(&line) } else { Ok(None) } {
                    Ok(Some((heading, _))) => {
                        return Ok(input.take().map(|it| rows(heading, number, it)));
                    }
                    _ if PositionLine::is_skipped(&line) => {}
                    Ok(None) => return Ok(Some(Box::new(once(Ok(Entry::Line(number, line)))))),
                    Err(error) => return Err(refusal(error)),
                }
            }
            Ok(None)
        };
        Ok(Box::new(from_fn(move || next().transpose()).flatten_ok().map(Result::flatten)))
    }

    fn question(&self, line: usize, read: PositionLine, row: Option<Row>) -> Question {
        let position = match read.position {
            Ok(position) if position.variant() != self.board => Err(self.text.wrong_board()),
            position => position.map_err(|error| self.text.read_error(&error)),
        };
        Question { line, written: read.written, is_board: read.is_board, position, row }
    }
}

fn rows<'a>(
    heading: Arc<Heading>,
    header_line: usize,
    input: impl Read + Send + 'a,
) -> Entries<'a> {
    let entry = move |(line, row)| Entry::Row(header_line + line, row);
    let rows = heading.clone().rows(input).map(move |row| Ok(entry(row?)));
    Box::new(once(Ok(Entry::Header(heading))).chain(rows))
}

impl Question {
    /// The position as the start of an answer, so that the value is the second word after a list.
    pub(super) fn label(&self, text: Text) -> String {
        match self.is_board {
            true => text.verbatim(&self.written),
            false => text.verbatim(&self.written.split_whitespace().collect::<String>()),
        }
    }
}
