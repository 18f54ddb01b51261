//! Reading PGN.

use super::fen;
use super::vocabulary::{CLOCK, ENDS, RESIGNS, VOCABULARY, is_key_letter};
use crate::formats::error::ReadError;
use crate::formats::escape::{find_unquoted, unescape, unquote};
use crate::formats::header::Header;
use crate::formats::lines::{split_line, starts_with_square};
use crate::formats::replay::Replay;
use crate::formats::stated::{StatedResult, read_ending};
use crate::formats::times::read_time;
use crate::formats::transcript::Spelling;
use crate::formats::{reversed, transcript};
use crate::game::{Ending, Game, Mark, Position, Record, Side, Termination, Variant};

/// The key of the tag that `text` starts with, and what follows its opening quote.
fn split_key(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start();
    let (key, rest) = inside.split_at(inside.find(|c| !is_key_letter(c))?);
    (!key.is_empty()).then_some((key, rest.trim_start().strip_prefix('"')?))
}

pub(in crate::formats) fn starts_tag(text: &str) -> bool {
    split_key(text).is_some()
}

pub(in crate::formats) fn is_result(word: &str) -> bool {
    word == "*" || (word.contains('-') && StatedResult::new(word, None).outcome().is_some())
}

/// The length of the first game: up to its result, or to the next game's tags.
pub(in crate::formats) fn game_length(text: &str) -> usize {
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

pub(in crate::formats) fn read(text: &str) -> Result<Record, ReadError> {
    let mut header = Header::default();
    let mut ending = StatedResult::default();
    let mut kind = None;
    let mut size = None;
    let mut board = None;
    let mut rest = text.trim_start();
    while rest.starts_with(['[', '%']) {
        if !rest.starts_with('[') {
            rest = split_line(rest).1.trim_start();
            continue;
        }
        let (key, quoted, after) = split_tag(rest).ok_or_else(|| ReadError::unexpected(rest))?;
        let value = unquote(quoted, |c| matches!(c, '"' | '\\'));
        match key.to_ascii_lowercase().as_str() {
            "result" => ending.result = Some(unescape(&value)),
            "termination" => ending.termination = Some(unescape(&value)),
            "margin" => ending.lead = Some(unescape(&value)),
            // PlayOK's games with eight random moves, which are played from the usual start.
            "variant" if value.eq_ignore_ascii_case("xot") => {
                header.add(&VOCABULARY, "Opening", &value)
            }
            "variant" => {
                kind = Some(
                    reversed::read_kind(&value)
                        .ok_or_else(|| ReadError::other_game("Variant", &value))?,
                )
            }
            "size" => size = Some(quoted),
            "fen" => board = Some(quoted),
            "setup" => {}
            _ => header.add(&VOCABULARY, key, &value),
        }
        rest = after.trim_start();
    }
    let kind = kind.unwrap_or(Variant::standard(game_of(rest)));
    let variant = size.map_or(Ok(kind), |size| Variant::with_size(kind.game(), size))?;
    let variant = variant.reversed_if(kind.is_reversed());
    let start = board.map_or(Ok(Position::new(variant)), |board| fen::read(board, variant))?;
    let mut replay = Replay::new(start);
    let result = read_moves(&mut replay, rest)?;
    if matches!(ending.result.as_deref(), None | Some("" | "*" | "?")) {
        ending.result = result.map(str::to_owned);
    }
    header.apply(replay.finish(), ending)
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
fn read_moves<'a>(replay: &mut Replay, text: &'a str) -> Result<Option<&'a str>, ReadError> {
    let mut rest = text;
    let mut result = None;
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == ',');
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
                let is_end =
                    |c: char| c.is_whitespace() || matches!(c, '(' | ')' | '{' | ';' | ',');
                let (word, after) = rest.split_at(rest.find(is_end).unwrap_or(rest.len()));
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
    let resigns = Side::BOTH.into_iter().find(|&side| RESIGNS[side] == comment);
    let ends = || read_ending(comment.strip_prefix(ENDS)?.strip_suffix(']')?);
    if let Some(ending) =
        resigns.map(|side| Ending::lost_by(side, Termination::Resignation)).or_else(ends)
    {
        replay.stop(ending);
    } else if let Some((before, command)) = comment.split_once(CLOCK)
        && let Some((time, after)) = command.split_once(']')
        && let Some(time) = read_time(time)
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
fn read_word(replay: &mut Replay, word: &str) -> Result<(), ReadError> {
    let after_number = word.trim_start_matches(|c: char| c.is_ascii_digit());
    let word =
        if after_number.starts_with('.') { after_number.trim_start_matches('.') } else { word };
    if word.is_empty() {
        return Ok(());
    }
    let (moves, verdict) = word.split_at(word.find(['!', '?', '$']).unwrap_or(word.len()));
    transcript::play(replay, moves, Spelling::default())?;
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
