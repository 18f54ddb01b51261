//! A position as a text diagram, or as a score sheet in SVG.

use std::fmt::Write;

use super::stated::stated_result;
use super::{obf, reversed};
use crate::game::{BySide, Game, Move, NodeId, Position, Record, Side, Square};

const LETTERS: BySide<char> = BySide::new('X', 'O');
/// The side of a square in the SVG, and the margin that holds the coordinates.
const CELL: u32 = 40;
const DISC_RADIUS: u32 = 17;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Picture {
    /// Plain text, which reads back as the position.
    Diagram,
    /// Each disc bears the number of the move that placed it.
    Svg,
}

struct Colours {
    board: &'static str,
    discs: BySide<&'static str>,
    numbers: BySide<&'static str>,
}

const FELT: Colours = Colours {
    board: "#2e8b57",
    discs: BySide::new("#111", "#fff"),
    numbers: BySide::new("#fff", "#111"),
};
const FRAME: Colours = Colours {
    board: "#cfe0f5",
    discs: BySide::new("#c62828", "#fdd835"),
    numbers: BySide::new("#fff", "#111"),
};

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
    if game.has_gravity() {
        Move::Drop(column).to_string()
    } else {
        Square::new(column, 0).column_letter().into()
    }
}

fn diagram(position: &Position) -> String {
    let variant = position.variant();
    let game = variant.game();
    let spaced = |cells: Vec<String>| cells.join(" ");
    let columns = spaced((0..variant.columns()).map(|column| column_name(game, column)).collect());
    let rows = obf::rows(position, LETTERS)
        .into_iter()
        .map(|row| spaced(row.replace('-', ".").chars().map(String::from).collect()));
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
        lines.push(format!("{} to move", LETTERS[position.turn()]));
    }
    lines.join("\n")
}

fn svg(record: &Record, node: NodeId) -> String {
    let variant = record.variant();
    let game = variant.game();
    let colours = if game.has_gravity() { FRAME } else { FELT };
    let centre = |index: u8| CELL * u32::from(index) + CELL + CELL / 2;
    let width = CELL * (u32::from(variant.columns()) + 2);
    let height = CELL * (u32::from(variant.rows()) + 2);
    let mut out = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         font-family=\"sans-serif\" font-size=\"16\" text-anchor=\"middle\">\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n"
    );
    let label = |x: u32, y: u32, colour: &str, text: &str| {
        format!(
            "<text x=\"{x}\" y=\"{y}\" dy=\"0.35em\" fill=\"{colour}\">{}</text>\n",
            xml_text(text)
        )
    };
    let position = record.position_at(node);
    let placed = record.placed_squares(node);
    for square in variant.squares() {
        let x = centre(square.column);
        let y = centre(square.row);
        let _ = writeln!(
            out,
            "<rect x=\"{}\" y=\"{}\" width=\"{CELL}\" height=\"{CELL}\" fill=\"{}\" stroke=\"#111\"/>",
            x - CELL / 2,
            y - CELL / 2,
            colours.board
        );
        let Some(side) = position.disc(square) else { continue };
        let _ = writeln!(
            out,
            "<circle cx=\"{x}\" cy=\"{y}\" r=\"{DISC_RADIUS}\" fill=\"{}\" stroke=\"#111\"/>",
            colours.discs[side]
        );
        if let Some(index) = placed.iter().position(|&filled| filled == square) {
            out += &label(x, y, colours.numbers[side], &(index + 1).to_string());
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
