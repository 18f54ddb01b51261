//! Portable Game Notation: tags, then numbered moves with comments and variations.

use std::fmt::Write;

use super::date::{NO_DATE, Notation};
use super::error::{ReadError, ReadResult};
use super::escape::{escape, find_unquoted, unescape, unquote};
use super::header::{DATE, Header, OCCASION, OTHER_TAG, Vocabulary};
use super::lines::{pattern, split_digits, split_line, starts_with_square};
use super::replay::Replay;
use super::stated::{StatedResult, read_ending, write_ending};
use super::times::{hours_minutes_seconds, read_time};
use super::tokens::push_move;
use super::transcript::{self, Spelling};
use super::{fen, reversed};
use crate::game::{
    BySide, Ending, Game, Mark, Move, NodeId, Position, Record, Side, Variant, find_tag,
};

const VOCABULARY: Vocabulary = Vocabulary {
    players: BySide::new("Black", "White"),
    tags: &[],
    accepts: |key, _, _| is_free_key(key),
    escape: |text| escape(text, "", "\"\\"),
    notation: Notation::Pgn,
};
/// Starts the time that the mover has left.
const CLOCK: &str = "[%clk";
/// Our own commands, for a resignation in a variation and to start any other ending there.
const RESIGNS: BySide<&str> = BySide::new("[%resigns Black]", "[%resigns White]");
const ENDS: &str = "[%ends ";
/// A line is broken at the first gap between moves past this column.
const WIDTH: usize = 68;

fn is_free_key(key: &str) -> bool {
    let taken = ["Black", "White", "Variant", "Size", "SetUp", "FEN", OTHER_TAG];
    let is_taken = taken.iter().chain(&Ending::TAGS).any(|taken| taken.eq_ignore_ascii_case(key));
    !key.is_empty() && key.chars().all(is_key_letter) && !is_taken
}

fn is_key_letter(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// The key of the tag that `text` starts with, and what follows its opening quote.
pub(super) fn split_key(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start();
    let (key, rest) = inside.split_at(inside.find(|c| !is_key_letter(c))?);
    (!key.is_empty()).then_some((key, rest.trim_start().strip_prefix('"')?))
}

pub(super) fn is_result(word: &str) -> bool {
    word == "*" || (word.contains('-') && StatedResult::new(word).outcome().is_some())
}

/// The length of the first game: up to its result, or to the next game's tags.
pub(super) fn game_length(text: &str) -> usize {
    let first_key = split_key(text).map(|(key, _)| key);
    let mut in_moves = false;
    let mut in_comment = false;
    let mut after_blank = false;
    let mut ended = false;
    let mut rest = text;
    while !rest.is_empty() {
        let (line, after) = split_line(rest);
        let key = split_key(line).map(|(key, _)| key);
        let next_game = key.is_some() && (in_moves || (after_blank && key == first_key));
        if next_game || (ended && !line.is_empty() && !line.starts_with(['{', ';'])) {
            break;
        }
        if !line.is_empty() && (in_moves || !line.starts_with(['[', '%'])) {
            let brace = line.bytes().rfind(|byte| matches!(byte, b'{' | b'}'));
            in_comment = brace.map_or(in_comment, |brace| brace == b'{');
            in_moves = true;
            ended = !in_comment
                && (ended || line.split_whitespace().next_back().is_some_and(is_result));
        }
        after_blank = line.is_empty();
        rest = after;
    }
    text.len() - rest.len()
}

pub(super) fn read(text: &str) -> ReadResult {
    let mut header = Header::default();
    let mut stated = StatedResult::default();
    let (mut kind, mut size, mut board) = (None, None, None);
    let mut rest = text.trim_start();
    while rest.starts_with(['[', '%']) {
        if !rest.starts_with('[') {
            rest = split_line(rest).1.trim_start();
            continue;
        }
        let (key, quoted, after) = split_tag(rest).ok_or_else(|| ReadError::unexpected(rest))?;
        let value = &*unquote(quoted, pattern!(r#"\\(["\\])"#));
        match key.to_ascii_lowercase().as_str() {
            "result" => stated.result = Some(unescape(value)),
            "termination" => stated.termination = Some(unescape(value)),
            "margin" => stated.lead = Some(unescape(value)),
            // PlayOK's games with eight random moves, which are played from the usual start.
            "variant" if value.eq_ignore_ascii_case("xot") => {
                header.add(&VOCABULARY, "Opening", value)
            }
            "variant" if let Some(named) = reversed::read_kind(value) => kind = Some(named),
            "variant" => return Err(ReadError::other_game("Variant", value)),
            "size" => size = Some(quoted),
            "fen" => board = Some(quoted),
            "setup" => {}
            _ => header.add(&VOCABULARY, key, value),
        }
        rest = after.trim_start();
    }
    let kind = kind.unwrap_or(Variant::standard(game_of(rest)));
    let variant = size.map_or(Ok(kind), |size| Variant::with_size(kind.game(), size))?;
    let variant = variant.reversed_if(kind.is_reversed());
    let start = board.map_or(Ok(Position::new(variant)), |board| fen::read(board, variant))?;
    let mut replay = Replay::new(start);
    header.fill(replay.record.info_mut());
    let result = read_moves(&mut replay, rest)?;
    let (tagged, end) = (stated.result.as_deref(), replay.position());
    // Where the tags only repeat the board, the result after the moves may still contradict it.
    let repeats_board = || end.outcome().is_some() && stated.tags_beyond(end).is_empty();
    if matches!(tagged, None | Some("" | "*" | "?")) || (tagged != result && repeats_board()) {
        stated.result = result.map(str::to_owned);
    } else if let Some((tagged, last)) = tagged.zip(result)
        && let Some((one, other)) = stated.outcome().zip(StatedResult::new(last).outcome())
        && one != other
        && end.outcome().is_none()
    {
        return Err(ReadError::two_lists(tagged, last));
    }
    stated.end(replay.finish())
}

/// A value ends at a quote before a `]`, so that one with unquoted quotes in it is read too.
fn split_tag(text: &str) -> Option<(&str, &str, &str)> {
    let (key, inside) = split_key(text)?;
    let mut end = 0;
    loop {
        end += find_unquoted(&inside[end..], b'"')?;
        if let Some(after) = inside[end + 1..].trim_start().strip_prefix(']') {
            return (!inside[..end].contains('\n')).then_some((key, &inside[..end], after));
        }
        end += 1;
    }
}

/// With no tag to name the game, a first move that is a digit does.
fn game_of(moves: &str) -> Game {
    let outside_comments = moves.split(['{', '}']).step_by(2);
    let words = outside_comments.flat_map(str::split_whitespace).filter(|word| !is_result(word));
    let mut words = words.filter_map(|word| word.rsplit('.').next().filter(|mv| !mv.is_empty()));
    // A move number may lack its full stop.
    let is_column = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
    let starts_with_columns =
        words.next().is_some_and(is_column) && !words.next().is_some_and(starts_with_square);
    if starts_with_columns { Game::ConnectFour } else { Game::Reversi }
}

/// Plays the moves, and gives the result that follows them.
fn read_moves<'a>(replay: &mut Replay, mut rest: &'a str) -> ReadResult<Option<&'a str>> {
    let is_gap = |c: char| c.is_whitespace() || c == ',';
    let mut result = None;
    loop {
        rest = rest.trim_start_matches(is_gap);
        rest = match rest.as_bytes().first() {
            None if replay.in_variation() => return Err(ReadError::CutShort),
            None => return Ok(result),
            Some(b'{') => {
                let (comment, after) = rest[1..].split_once('}').ok_or(ReadError::CutShort)?;
                read_comment(replay, comment);
                after
            }
            Some(b';') => {
                let (comment, after) = split_line(&rest[1..]);
                replay.comment(comment);
                after
            }
            Some(_) if result.is_some() => return Err(ReadError::unexpected(rest)),
            Some(b'(') => replay.open_instead().map(|()| &rest[1..])?,
            Some(b')') => replay.close().map(|()| &rest[1..])?,
            Some(_) => {
                let end = rest.find(|c| is_gap(c) || matches!(c, '(' | ')' | '{' | ';'));
                let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
                if !is_result(word) {
                    read_word(replay, word)?;
                } else if !replay.in_variation() {
                    result = Some(word);
                }
                after
            }
        };
    }
}

fn read_comment(replay: &mut Replay, comment: &str) {
    let ends = || read_ending(comment.strip_prefix(ENDS)?.strip_suffix(']')?);
    let ending = RESIGNS.side_of(comment).map(Ending::resignation).or_else(ends);
    if ending.is_some() {
        replay.stop(ending);
    } else if let Some((before, command)) = comment.split_once(CLOCK)
        && let Some((time, after)) = command.split_once(']')
        && let time @ Some(_) = read_time(time)
    {
        replay.set_time_left(time);
        let words = format!("{} {}", before.trim_end(), after.trim_start());
        if !words.trim().is_empty() {
            replay.comment(&unescape(words.trim()));
        }
    } else {
        replay.comment(&unescape(comment));
    }
}

/// A word is a move number, moves, a verdict such as `?!` or `$2`, or these in a row.
fn read_word(replay: &mut Replay, word: &str) -> ReadResult<()> {
    let after_number = split_digits(word).1.strip_prefix('.');
    let word = after_number.map_or(word, |moves| moves.trim_start_matches('.'));
    let (moves, verdict) = word.split_at(word.find(['!', '?', '$']).unwrap_or(word.len()));
    // As in chess, a `#` may mark the winning move.
    let moves = moves.trim_end_matches('#');
    if !moves.is_empty() {
        transcript::play(replay, moves, Spelling::default())?;
    }
    if !verdict.chars().all(|c| matches!(c, '!' | '?' | '$' | '0'..='9')) {
        return Err(ReadError::unexpected(word));
    }
    if !verdict.is_empty() && !read_mark(verdict).is_some_and(|mark| replay.mark(mark)) {
        replay.comment(verdict);
    }
    Ok(())
}

fn read_mark(verdict: &str) -> Option<Mark> {
    match verdict.strip_prefix('$') {
        Some(number) => Mark::ALL.get(number.parse::<usize>().ok()?.checked_sub(1)?).copied(),
        None => verdict.parse().ok(),
    }
}

pub(super) fn write(record: &Record) -> String {
    let start = record.position_at(NodeId::START);
    let end = record.position_at(record.end());
    let variant = record.variant();
    let mut stated = StatedResult::of(record, &end);
    let result = stated.mark();
    stated.result = Some(result.clone());
    let (mut tags, others) = VOCABULARY.write(record, stated.clone(), &end);
    let mut add = |key: &str, value: &str| tags.push((key.to_owned(), (VOCABULARY.escape)(value)));
    for text in others.iter().flat_map(|(name, value)| [name, value]) {
        add(OTHER_TAG, text);
    }
    for (key, value) in stated.into_tags() {
        add(&key, &value);
    }
    if variant.game().has_gravity() {
        add("Variant", "Connect Four");
    } else if variant.is_reversed() {
        add("Variant", reversed::NAME);
    }
    if variant != variant.kind() {
        add("Size", &variant.size_id());
    }
    if start != Position::new(variant) {
        add("SetUp", "1");
        add("FEN", &fen::write(&start));
    }
    // The seven tags that every game must have come first.
    let mut out = String::new();
    for key in OCCASION.into_iter().chain(["White", "Black", Ending::RESULT_TAG]) {
        let unknown = if key == DATE { NO_DATE } else { "?" };
        out.extend(["[", key, " \"", find_tag(&tags, key).unwrap_or(unknown), "\"]\n"]);
        tags.retain(|(other, _)| other != key);
    }
    for (key, value) in &tags {
        out.extend(["[", key, " \"", value, "\"]\n"]);
    }
    out.push('\n');
    let mut moves = Moves { record, end: record.end(), line_start: out.len(), out, flows: false };
    moves.notes(NodeId::START);
    moves.after(NodeId::START, usize::from(start.turn() == Side::Second));
    moves.put(&[&result]);
    moves.out
}

/// Each ply counts from 0 for the first side's move 1.
struct Moves<'a> {
    record: &'a Record,
    end: NodeId,
    out: String,
    line_start: usize,
    /// Whether a move was the last thing written, so that the answer to it needs no number.
    flows: bool,
}

impl Moves<'_> {
    /// All that follows `node`, whose next move has this ply. No line is longer than a game.
    fn after(&mut self, node: NodeId, ply: usize) {
        let mut children = self.record.children(node);
        let Some(main) = children.next() else { return };
        // Moves after an ending are a variation that repeats the last move.
        if node == self.end {
            self.put(&["("]);
            self.numbered(node, ply.saturating_sub(1));
        }
        self.numbered(main, ply);
        self.notes(main);
        for other in children {
            self.put(&["("]);
            self.numbered(other, ply);
            self.notes(other);
            self.after(other, ply + 1);
            self.out.push(')');
            self.flows = false;
        }
        self.after(main, ply + 1);
        if node == self.end {
            self.out.push(')');
        }
    }

    fn numbered(&mut self, node: NodeId, ply: usize) {
        let Some(mv) = self.record.move_at(node) else { return };
        let has_number = ply.is_multiple_of(2) || !self.flows;
        self.put(&[]);
        if has_number {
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
            self.put(&["{", CLOCK, " ", &hours_minutes_seconds(time), "]}"]);
        }
        let comment = self.record.comment(node);
        if !comment.is_empty() {
            // A `[` could pass for a tag at the start of a line, or for a command that we read.
            let risks = ["\n", CLOCK, ENDS, RESIGNS.first, RESIGNS.second];
            let reserved = if risks.iter().any(|it| comment.contains(it)) { "[{}" } else { "{}" };
            self.put(&["{", &escape(comment, reserved, "\n"), "}"]);
        }
        match (self.record.stopped(node), self.record.resigned(node)) {
            (None, _) => {}
            _ if node == self.end => {}
            (_, Some(side)) => self.put(&["{", RESIGNS[side], "}"]),
            (Some(ending), _) => self.put(&["{", ENDS, &write_ending(ending), "]}"]),
        }
    }

    /// Writes `parts` after a space, or on a new line.
    fn put(&mut self, parts: &[&str]) {
        if !self.out.ends_with(['\n', '(']) {
            let is_full = self.out.len() - self.line_start >= WIDTH;
            self.out.push(if is_full { '\n' } else { ' ' });
            self.line_start = if is_full { self.out.len() } else { self.line_start };
        }
        self.out.extend(parts.iter().copied());
        self.flows = false;
    }
}
