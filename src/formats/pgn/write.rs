//! Writing PGN.

use std::fmt::Write;

use super::fen;
use super::vocabulary::{CLOCK, ENDS, RESIGNS, VOCABULARY};
use crate::formats::date::NO_DATE;
use crate::formats::escape::escape;
use crate::formats::header::{self, DATE, OCCASION, OTHER_TAG};
use crate::formats::reversed;
use crate::formats::stated::{StatedResult, write_ending};
use crate::formats::times::hours_minutes_seconds;
use crate::formats::tokens::push_move;
use crate::game::{Ending, Move, NodeId, Position, Record, Side, find_tag};

/// A line is broken at the first gap between moves past this column.
const WIDTH: usize = 68;

pub(in crate::formats) fn write(record: &Record) -> String {
    let start = record.position_at(NodeId::START);
    let end = record.position_at(record.end());
    let variant = record.variant();
    let ending = StatedResult::of(record, &end);
    let mark = ending.mark();
    let stated = StatedResult { result: Some(mark.clone()), ..ending };
    let mut tags: Vec<(String, String)> = Vec::new();
    let mut add = |key: &str, value: &str, reserved: &str| {
        let mut quoted = String::new();
        escape(&mut quoted, value, reserved, "\"\\");
        tags.push((key.to_owned(), quoted));
    };
    let others = header::write(record, &VOCABULARY, (stated.clone(), &end), &mut add);
    let mut tag = |key: &str, value: &str| add(key, value, "");
    for text in others.iter().flat_map(|(name, value)| [name, value]) {
        tag(OTHER_TAG, text);
    }
    for (key, value) in
        Ending::TAGS.into_iter().zip([stated.result, stated.termination, stated.lead])
    {
        if let Some(value) = value {
            tag(key, &value);
        }
    }
    if variant.game().has_gravity() {
        tag("Variant", "Connect Four");
    } else if variant.is_reversed() {
        tag("Variant", reversed::NAME);
    }
    if variant != variant.kind() {
        tag("Size", &variant.size_id());
    }
    if start != Position::new(variant) {
        tag("SetUp", "1");
        tag("FEN", &fen::write(&start));
    }
    let out = write_tags(tags) + "\n";
    let mut moves = Moves { record, end: record.end(), line_start: out.len(), out, flows: false };
    moves.tree(usize::from(start.turn() == Side::Second));
    moves.gap();
    moves.out + &mark
}

/// The seven tags that every game must have come first.
fn write_tags(mut tags: Vec<(String, String)>) -> String {
    for key in OCCASION {
        if find_tag(&tags, key).is_none() {
            tags.push((key.to_owned(), if key == DATE { NO_DATE } else { "?" }.to_owned()));
        }
    }
    let roster = [&OCCASION[..], &["White", "Black", Ending::RESULT_TAG]].concat();
    tags.sort_by_key(|(key, _)| {
        roster.iter().position(|first| first == key).unwrap_or(roster.len())
    });
    tags.iter().map(|(key, value)| format!("[{key} \"{value}\"]\n")).collect()
}

/// Each ply counts from 0 for the first side's move 1.
enum Step {
    /// All that follows a node, whose next move has this ply.
    After(NodeId, usize),
    Move(NodeId, usize),
    Open,
    Close,
}

struct Moves<'a> {
    record: &'a Record,
    end: NodeId,
    out: String,
    line_start: usize,
    /// Whether a move was the last thing written, so that the answer to it needs no number.
    flows: bool,
}

impl Moves<'_> {
    fn tree(&mut self, first_ply: usize) {
        self.notes(NodeId::START);
        let mut steps = vec![Step::After(NodeId::START, first_ply)];
        while let Some(step) = steps.pop() {
            match step {
                Step::Open => self.open(),
                Step::Close => {
                    self.out.push(')');
                    self.flows = false;
                }
                Step::Move(node, ply) => {
                    self.numbered(node, ply);
                    self.notes(node);
                }
                Step::After(node, ply) => {
                    let Some(main) = self.record.children(node).next() else { continue };
                    if node == self.end {
                        // Moves after an ending are a variation that repeats the last move.
                        self.open();
                        self.numbered(node, ply.saturating_sub(1));
                        steps.push(Step::Close);
                    }
                    steps.push(Step::After(main, ply + 1));
                    let waiting = steps.len();
                    steps.push(Step::Move(main, ply));
                    for other in self.record.children(node).skip(1) {
                        let line = [Step::Move(other, ply), Step::After(other, ply + 1)];
                        steps.extend([Step::Open].into_iter().chain(line).chain([Step::Close]));
                    }
                    steps[waiting..].reverse();
                }
            }
        }
    }

    fn open(&mut self) {
        self.gap();
        self.out.push('(');
        self.flows = false;
    }

    fn numbered(&mut self, node: NodeId, ply: usize) {
        let Some(mv) = self.record.move_at(node) else { return };
        self.gap();
        if ply.is_multiple_of(2) || !self.flows {
            let _ = write!(self.out, "{}", ply / 2 + 1);
            self.out.push_str(if ply.is_multiple_of(2) { ". " } else { "... " });
        }
        match mv {
            // Edax and NBoard read no other way to write a pass.
            Move::Pass => self.out.push_str("--"),
            _ => push_move(&mut self.out, mv),
        }
        self.flows = true;
    }

    fn notes(&mut self, node: NodeId) {
        self.out.extend(self.record.mark(node).map(|mark| mark.symbol()));
        if let Some(time) = self.record.time_left(node) {
            self.braces(|out| out.extend([CLOCK, " ", &hours_minutes_seconds(time), "]"]));
        }
        let comment = self.record.comment(node);
        if !comment.is_empty() {
            // A `[` could pass for a tag at the start of a line, or for a command that we read.
            let risky = ["\n", CLOCK, ENDS, RESIGNS.first, RESIGNS.second]
                .iter()
                .any(|s| comment.contains(s));
            self.braces(|out| escape(out, comment, if risky { "[{}" } else { "{}" }, "\n"));
        }
        match (self.record.stopped(node), self.record.resigned(node)) {
            (None, _) => {}
            _ if node == self.end => {}
            (_, Some(side)) => self.braces(|out| out.push_str(RESIGNS[side])),
            (Some(ending), _) => self.braces(|out| out.extend([ENDS, &write_ending(ending), "]"])),
        }
    }

    fn braces(&mut self, inside: impl FnOnce(&mut String)) {
        self.gap();
        self.out.push('{');
        inside(&mut self.out);
        self.out.push('}');
        self.flows = false;
    }

    fn gap(&mut self) {
        if self.out.ends_with(['\n', '(']) {
            return;
        }
        if self.out.len() - self.line_start < WIDTH {
            self.out.push(' ');
        } else {
            self.out.push('\n');
            self.line_start = self.out.len();
        }
    }
}
