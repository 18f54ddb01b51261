//! The pane that lists the moves of the shown line, and the lines that branch from it.

use itertools::Itertools;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::game::{Move, NodeId, Record, Side};
use crate::play::{Session, last_placement, variation_of};
use crate::text::Text;
use crate::tui::draw::canvas::{Canvas, padded, skip_columns, split_columns, wrap};
use crate::tui::input::Target;
use crate::tui::list::Picker;

const NUMBER_WIDTH: u16 = 4;
const WIDEST_MOVE: u16 = 12;
/// Room for `p16 (18)` and a space on each side.
const WIDTH_FOR_FLIPS: u16 = 9;
/// The borders, a number, and a move with its verdict.
pub(super) const NARROWEST: u16 = 14;
/// Room for `pass` and a space on each side.
const NARROWEST_MOVE: u16 = 6;
const MOVES_OF_A_BRANCH: usize = 8;
/// Of a comment on any move but the shown one.
const LINES_OF_A_COMMENT: usize = 2;

/// A move of each side, or only one: in a narrow pane, around a comment, and at either end.
type Pair = [Option<NodeId>; 2];

enum Row {
    Moves(Pair),
    /// The first move of another line.
    Branch(NodeId),
    /// A line of the comment on a move.
    Comment(NodeId, String),
}

pub(super) fn draw(canvas: &mut Canvas, game: &Session, has_focus: bool, pane: Rect) {
    let Canvas { look, text, .. } = *canvas;
    let (record, shown) = (game.record(), game.shown());
    let is_variation = variation_of(record, shown).is_some();
    let title = if is_variation { text.variation_title() } else { text.history_title() };
    let inside = canvas.pane(pane, &title, look.border(has_focus));
    canvas.target(pane, Target::Node(shown));
    let columns = Columns::new(game, text, inside.width);
    let commented = last_placement(record, shown).unwrap_or(NodeId::START);
    let comment = |node| {
        let lines = record.comment(node).lines();
        let width = padded(inside).width.saturating_sub(1);
        let mut lines = Vec::from_iter(lines.flat_map(|line| wrap(&text.verbatim(line), width)));
        if node != commented && lines.len() > LINES_OF_A_COMMENT {
            lines.truncate(LINES_OF_A_COMMENT);
            lines[LINES_OF_A_COMMENT - 1].push('…');
        }
        Vec::from_iter(lines.into_iter().map(|line| Row::Comment(node, line)))
    };
    let rows = rows(game, columns.has_pairs, comment);
    if rows.is_empty() {
        canvas.write(padded(inside), &text.no_moves_yet(), look.faint());
    }
    let is_shown = |row: &Row| matches!(row, Row::Moves(nodes) if nodes.contains(&Some(shown)));
    let shown_row = rows.iter().position(is_shown).unwrap_or(0);
    let comment_end =
        rows.iter().rposition(|row| matches!(row, Row::Comment(node, _) if *node == commented));
    let for_comment = comment_end.map_or(0, |last| (last + 1).saturating_sub(inside.height.into()));
    let centred = Picker::new(rows.len(), shown_row).in_view(inside, |_| 1).start;
    for (area, listed) in inside.rows().zip(&rows[centred.max(for_comment.min(shown_row))..]) {
        match *listed {
            Row::Moves(nodes) => columns.draw(canvas, game, nodes, area),
            Row::Comment(node, ref words) => {
                let style = if node == commented { look.accent().not_bold() } else { look.faint() };
                canvas.write(padded(area), words, style.italic());
                canvas.target(area, Target::Node(node));
            }
            Row::Branch(node) => {
                let indent = if columns.has_pairs { NUMBER_WIDTH } else { 0 };
                draw_branch(canvas, record, node, skip_columns(padded(area), indent));
            }
        }
    }
}

/// The widths of a row's moves, and of the number before each.
struct Columns {
    has_pairs: bool,
    numbers: [u16; 2],
    moves: u16,
}

impl Columns {
    fn new(game: &Session, text: Text, width: u16) -> Columns {
        let is_roomy = width >= 2 * (NUMBER_WIDTH + WIDTH_FOR_FLIPS);
        let numbers = match text.numbers_in_pairs(game.record()) {
            true => [NUMBER_WIDTH, 0],
            false if is_roomy || game.record().variant().area() > 100 => [NUMBER_WIDTH; 2],
            false => [NUMBER_WIDTH - 1; 2],
        };
        let moves = (width.saturating_sub(numbers.iter().sum()) / 2).min(WIDEST_MOVE);
        match moves >= if game.is_reviewing() { WIDTH_FOR_FLIPS } else { NARROWEST_MOVE } {
            true => Columns { has_pairs: true, numbers, moves },
            false => Columns { has_pairs: false, numbers: [NUMBER_WIDTH, 0], moves: width },
        }
    }

    fn draw(&self, canvas: &mut Canvas, game: &Session, nodes: Pair, mut rest: Rect) {
        let Canvas { look, text, .. } = *canvas;
        for (node, number_width) in nodes.into_iter().zip(self.numbers) {
            let (label, after) = split_columns(rest, number_width);
            let cell;
            (cell, rest) = split_columns(after, self.moves);
            let number = match (node, nodes[1]) {
                (Some(node), _) if number_width > 0 => text.move_number(game.record(), node),
                // A pair's number stands even where its first move does not.
                (None, Some(second)) if self.numbers[1] == 0 => {
                    format!("{}.", text.history_number(game.record(), second))
                }
                _ => String::new(),
            };
            canvas.line(label, Line::styled(number, look.faint()).right_aligned());
            if let Some(node) = node {
                draw_move(canvas, game, node, cell);
            }
        }
    }
}

fn rows(game: &Session, in_pairs: bool, comment: impl Fn(NodeId) -> Vec<Row>) -> Vec<Row> {
    let record = game.record();
    let line = record.line_through(game.shown());
    let mut places = Vec::from_iter(line[1..].iter().copied().map(Some));
    if record.position_at(NodeId::START).turn() == Side::Second {
        places.insert(0, None);
    }
    let others = |node: NodeId| {
        let fork = record.parent(node).unwrap_or(NodeId::START);
        record.children(fork).filter(move |&other| other != node)
    };
    let mut rows = comment(NodeId::START);
    for pair in places.chunks(2) {
        let [first, second] = [pair[0], pair.get(1).copied().flatten()];
        // A comment parts the moves of a pair, as it does in a book.
        let is_parted = first.is_some_and(|node| !record.comment(node).is_empty());
        let parts = match in_pairs {
            false => [[first, None], [second, None]],
            true if is_parted => [[first, None], [None, second]],
            true => [[first, second], [None, None]],
        };
        for nodes in parts {
            let Some(last) = nodes[1].or(nodes[0]) else { continue };
            rows.push(Row::Moves(nodes));
            rows.extend(comment(last));
        }
        rows.extend(pair.iter().flatten().flat_map(|&node| others(node)).map(Row::Branch));
    }
    // Only an ending off the board ends a line that has moves after it.
    rows.extend(line.last().into_iter().flat_map(|&last| record.children(last)).map(Row::Branch));
    rows
}

fn draw_move(canvas: &mut Canvas, game: &Session, node: NodeId, cell: Rect) {
    let Canvas { look, text, .. } = *canvas;
    let record = game.record();
    let (Some(mv), Some(parent)) = (record.move_at(node), record.parent(node)) else { return };
    let is_undone = !game.is_reviewing() && record.back_from(parent).contains(&record.current());
    let flips = record.position_at(parent).flips(mv).len();
    let note = match game.judgement(node) {
        Some(judged) => Some((text.short_verdict(judged), look.judgement(judged))),
        None if cell.width < WIDTH_FOR_FLIPS || record.mark(node).is_some() => None,
        None => (flips > 0).then(|| (format!("({flips})"), look.faint())),
    };
    let mark = record.mark(node).map(|mark| mark.to_string()).unwrap_or_default();
    let is_shown = node == game.shown();
    let style = match mv {
        _ if is_shown => look.selection(),
        _ if is_undone => look.faint(),
        Move::Pass => look.warning(),
        _ => Style::new(),
    };
    let rest = canvas.write(cell, &format!(" {}{mark} ", text.listed_move(mv)), style);
    if let Some((note, note_style)) = note {
        canvas.write(rest, &(note + " "), if is_shown { style } else { note_style });
    }
    canvas.target(cell, Target::Node(node));
}

fn draw_branch(canvas: &mut Canvas, record: &Record, first: NodeId, area: Rect) {
    let text = canvas.text;
    let nodes = record.onward_from(first).take(1 + MOVES_OF_A_BRANCH);
    let moves = nodes.filter_map(|node| Some(text.listed_move(record.move_at(node)?))).join(" ");
    let words = format!("└ {} {moves}", text.move_number(record, first));
    canvas.write(area, wrap(&words, area.width).first().unwrap_or(&words), canvas.look.faint());
    canvas.target(area, Target::Node(first));
}
