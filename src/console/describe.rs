//! The game in lines of plain text.

use std::time::Instant;

use itertools::Itertools;

use crate::coach::facts;
use crate::formats::ReadError;
use crate::game::{BySide, Move, NodeId, Position, Record, Side, Square, Variant};
use crate::play::{Session, Table, last_placement, variation_of};
use crate::storage::Summary;
use crate::text::{Passage, Text, wrap};

const LETTERS: BySide<char> = BySide::new('X', 'O');
const LINE_WIDTH: usize = 78;

pub(super) fn title(text: Text, record: &Record) -> String {
    let player = |side| {
        let label = text.with_aside(&text.side(side), &LETTERS[side].to_string());
        text.labelled(&label, &text.player(record, side))
    };
    text.sentences([text.variant(record.variant()), player(Side::First), player(Side::Second)])
}

pub(super) fn board_and_status(text: Text, game: &Session, now: Instant) -> String {
    let board = board(game.record().position(), is_asked_to_move(game.table()));
    format!("\n{board}\n{}", status(text, game, now))
}

pub(super) fn status(text: Text, game: &Session, now: Instant) -> String {
    let table = game.table();
    let record = game.record();
    let position = record.position();
    let mut lines = Vec::new();
    if position.variant().game().counts_discs() {
        lines.push(text.disc_counts(BySide::from_fn(|side| position.count(side))));
    }
    lines.extend(table.clocks(now).map(|clocks| text.clocks(clocks)));
    let hurried = table.short_of_time(now).filter(|&side| table.is_human(side));
    lines.extend(hurried.map(|side| text.little_time(&text.side(side))));
    if variation_of(record, record.current()).is_some() {
        lines.push(text.console_in_variation());
    }
    lines.push(text.headline(record, record.current()));
    lines.extend(text.ending(record, record.current()));
    if table.ending().is_some() {
        if game.series().games() > 0 {
            lines.push(text.series(game.series()));
        }
        lines.push(text.console_game_over());
    } else if is_asked_to_move(table) {
        if table.is_paused() && record.info().time_control.is_some() {
            lines.push(text.clocks_paused());
        }
        lines.push(text.legal_moves(&position.legal_moves().iter().join(" ")));
    } else if table.is_paused() {
        lines.push(text.console_paused());
    }
    lines.join("\n")
}

/// Each move after `before`, up to the current one, as a sentence.
pub(super) fn moves_since(text: Text, record: &Record, before: NodeId) -> String {
    let moves = record.moves_to(record.current()).split_off(record.moves_to(before).len());
    moves_from(text, record.position_at(before), &moves)
}

pub(super) fn moves_from(text: Text, mut position: Position, moves: &[Move]) -> String {
    let sentence = |mv: Move| {
        let side = text.side(position.turn());
        let words = match (mv, position.target(mv)) {
            (Move::Drop(_), Some(square)) => {
                text.drops(&side, mv, position.variant().rows() - square.row)
            }
            (Move::Place(_), _) => text.plays(&side, mv, &position.flips(mv).iter().join(" ")),
            _ => text.passes(&side) + &text.full_stop(),
        };
        position = position.after(mv).unwrap_or(position);
        words
    };
    moves.iter().copied().map(sentence).join("\n")
}

/// Reminds the player of a game under way, with any pass that followed.
pub(super) fn last_move(text: Text, record: &Record) -> Option<String> {
    let before = record.back_from(last_placement(record, record.current())?).nth(1)?;
    Some(text.last_move_was(&moves_since(text, record, before)))
}

pub(super) fn history(text: Text, record: &Record) -> String {
    let mut nodes = Vec::from_iter(record.back_from(record.current()));
    nodes.pop();
    nodes.reverse();
    let played = |&node: &NodeId| {
        let side = record.position_at(record.parent(node)?).turn();
        Some(format!("{} {}", text.side(side), text.listed_move(record.move_at(node)?)))
    };
    let in_pairs = text.numbers_in_pairs(record);
    let line = |(index, nodes): (usize, &[NodeId])| {
        let number =
            if in_pairs { format!("{}.", index + 1) } else { text.move_number(record, nodes[0]) };
        format!("{number} {}", text.listed(nodes.iter().filter_map(played))).trim_start().to_owned()
    };
    if nodes.is_empty() {
        return text.no_moves_yet();
    }
    nodes.chunks(1 + usize::from(in_pairs)).enumerate().map(line).join("\n")
}

/// The board of an exercise, with whose move it is and which there are.
pub(super) fn asked_position(text: Text, position: &Position) -> String {
    let turn = position.turn();
    let headline = text.headline(&Record::from_position(*position), NodeId::START);
    let legal = text.legal_moves(&position.legal_moves().iter().join(" "));
    format!("\n{}\n{headline} ({})\n{legal}", board(position, true), LETTERS[turn])
}

pub(super) fn moves_with_facts(text: Text, position: &Position) -> String {
    let line = |mv| text.move_with_facts(mv, &facts(position, mv)).trim_end().to_owned();
    position.legal_moves().into_iter().map(line).join("\n")
}

pub(super) fn listed_game(text: Text, number: usize, game: &Result<Summary, ReadError>) -> String {
    let words = match game {
        Ok(Summary { names, occasion, outcome, position, .. }) => {
            let text = text.for_game(position.variant().game());
            text.listed([
                text.listed_players(names),
                text.verbatim(occasion),
                text.result(*outcome),
            ])
        }
        Err(error) => text.labelled(&text.unreadable(), &text.read_error(error)),
    };
    format!("{number}. {words}")
}

pub(super) fn rules(text: Text, variant: Variant) -> String {
    let passage = |passage| match passage {
        Passage::Heading(words) => format!("\n{words}"),
        Passage::Paragraph(words) => wrap(&words, LINE_WIDTH).join("\n"),
        Passage::Diagram(rows) => textwrap::indent(&rows.join("\n"), "    "),
    };
    text.rules(variant).into_iter().map(passage).join("\n")
}

fn is_asked_to_move(table: &Table) -> bool {
    table.ending().is_none() && table.is_human(table.turn())
}

fn board(position: &Position, mark_moves: bool) -> String {
    let variant = position.variant();
    let legal = position.legal_moves();
    let symbol = |square: Square| match position.disc(square) {
        Some(side) => LETTERS[side],
        None if mark_moves && legal.contains(&Move::Place(square)) => '+',
        None => '.',
    };
    let columns = || (0..variant.columns()).map(|column| Square::new(column, 0));
    let row = |row| columns().map(|top| symbol(Square { row, ..top })).join(" ");
    let rows = (0..variant.rows()).map(row);
    if variant.game().has_gravity() {
        let numbers = columns().map(|top| Move::Drop(top.column)).join(" ");
        return rows.chain([numbers]).join("\n");
    }
    let letters = columns().map(Square::column_letter).join(" ");
    let numbered = (1..).zip(rows).map(|(number, row)| format!("\n{number:>2} {row}"));
    format!("   {letters}{}", String::from_iter(numbered))
}
