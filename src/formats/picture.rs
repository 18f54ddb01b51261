//! A position as a text diagram, or as a score sheet in SVG.

use std::fmt::Write;

use itertools::Itertools;

use super::stated::stated_result;
use super::{obf, reversed};
use crate::game::{BySide, Game, Move, NodeId, Position, Record, Side, Square};

/// The side of a square in the SVG, and the margin that holds the coordinates.
const CELL: u32 = 40;
const DISC_RADIUS: u32 = 17;
const NUMBER_COLOURS: BySide<&str> = BySide::new("#fff", "#111");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Picture {
    /// Plain text, which reads back as the position.
    Diagram,
    /// Each disc bears the number of the move that placed it.
    Svg,
}

impl Picture {
    /// The position at `node`, with no line break at the end.
    pub(crate) fn draw(self, record: &Record, node: NodeId) -> String {
        match self {
            Picture::Diagram => diagram(&record.position_at(node)),
            Picture::Svg => svg(record, node),
        }
    }
}

fn column_name(game: Game, column: u8) -> String {
    let letter = Square::new(column, 0).column_letter();
    if game.has_gravity() { Move::Drop(column).to_string() } else { letter.into() }
}

fn diagram(position: &Position) -> String {
    let variant = position.variant();
    let game = variant.game();
    let columns = (0..variant.columns()).map(|column| column_name(game, column)).join(" ");
    let rows = obf::rows(position, obf::LETTERS).into_iter();
    let rows = rows.map(|row| row.replace('-', ".").chars().join(" "));
    let mut lines: Vec<String> = if game.has_gravity() {
        rows.chain([columns]).collect()
    } else {
        let width = variant.rows().to_string().len();
        let numbered = rows.zip(1..).map(|(row, number)| format!("{number:width$} {row}"));
        [format!("{:width$} {columns}", "")].into_iter().chain(numbered).collect()
    };
    if variant.is_reversed() {
        lines.insert(0, reversed::NAME.to_owned());
    }
    if position.outcome().is_none() {
        lines.push(format!("{} to move", obf::LETTERS[position.turn()]));
    }
    lines.join("\n")
}

fn svg(record: &Record, node: NodeId) -> String {
    let variant = record.variant();
    let game = variant.game();
    let (board, discs) = match game {
        Game::Reversi => ("#2e8b57", BySide::new("#111", "#fff")),
        Game::ConnectFour => ("#cfe0f5", BySide::new("#c62828", "#fdd835")),
    };
    let centre = |index: u8| CELL * u32::from(index) + CELL + CELL / 2;
    let width = CELL * (u32::from(variant.columns()) + 2);
    let height = CELL * (u32::from(variant.rows()) + 2);
    let mut out = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"sans-serif\" font-size=\"16\" text-anchor=\"middle\">\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n"
    );
    let label = |x: u32, y: u32, colour: &str, text: &str| {
        let text = xml_text(text);
        format!("<text x=\"{x}\" y=\"{y}\" dy=\"0.35em\" fill=\"{colour}\">{text}</text>\n")
    };
    let position = record.position_at(node);
    let placed = record.placed_squares(node);
    for square in variant.squares() {
        let [x, y] = [square.column, square.row].map(centre);
        let [left, top] = [x, y].map(|middle| middle - CELL / 2);
        let mut shape =
            |shape: String, fill| _ = writeln!(out, r##"<{shape} fill="{fill}" stroke="#111"/>"##);
        shape(format!(r#"rect x="{left}" y="{top}" width="{CELL}" height="{CELL}""#), board);
        let Some(side) = position.disc(square) else { continue };
        shape(format!(r#"circle cx="{x}" cy="{y}" r="{DISC_RADIUS}""#), discs[side]);
        if let Some(index) = placed.iter().position(|&filled| filled == square) {
            out += &label(x, y, NUMBER_COLOURS[side], &(index + 1).to_string());
        }
    }
    for column in 0..variant.columns() {
        out += &label(centre(column), CELL / 2, "#555", &column_name(game, column));
    }
    for row in 0..if game.has_gravity() { 0 } else { variant.rows() } {
        out += &label(CELL / 2, centre(row), "#555", &(row + 1).to_string());
    }
    out + &label(width / 2, height - CELL / 2, "#111", &caption(record, node)) + "</svg>"
}

/// The players, and between them the score of a finished game.
fn caption(record: &Record, node: NodeId) -> String {
    let [first, second] = Side::BOTH.map(|side| record.info().players[side].name.as_str());
    let between = match stated_result(record).1 {
        Some(score) if node == record.end() => format!("{}–{}", score.first, score.second),
        _ if first.is_empty() || second.is_empty() => String::new(),
        _ => "–".to_owned(),
    };
    let players = format!("{first} {between} {second}").trim().to_owned();
    match record.variant().is_reversed() {
        true if players.is_empty() => reversed::NAME.to_owned(),
        true => format!("{players} ({})", reversed::NAME),
        false => players,
    }
}

fn xml_text(text: &str) -> String {
    let allowed =
        text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ");
    allowed.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
