//! The pane that lists the moves of the shown line, and the lines that branch from it.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::game::{Move, NodeId, Record, Side};
use crate::play::{Session, last_placement, variation_of};
use crate::tui::draw::canvas::{Canvas, padded, row, skip_columns, split_columns, wrap};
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

enum Row {
    /// A move of each side. A game that the second side starts leaves its first place empty.
    Moves([Option<NodeId>; 2]),
    /// One move, in a pane too narrow for two.
    Move(NodeId),
    /// The first move of another line.
    Branch(NodeId),
    /// A line of the comment on a move.
    Comment(NodeId, String),
}

pub(super) fn draw(canvas: &mut Canvas, game: &Session, has_focus: bool, pane: Rect) {
    let Canvas { look, text, .. } = *canvas;
    let title = if variation_of(game.record(), game.shown()).is_some() {
        text.variation_title()
    } else {
        text.history_title()
    };
    let inside = canvas.pane(pane, &title, look.border(has_focus));
    canvas.target(pane, Target::Node(game.shown()));
    // Of the number before each move of a row.
    let number_widths = match text.numbers_in_pairs(game.record()) {
        true => [NUMBER_WIDTH, 0],
        false
            if inside.width >= 2 * (NUMBER_WIDTH + WIDTH_FOR_FLIPS)
                || game.record().variant().area() > 100 =>
        {
            [NUMBER_WIDTH; 2]
        }
        false => [NUMBER_WIDTH - 1; 2],
    };
    let move_width = (inside.width.saturating_sub(number_widths.iter().sum()) / 2).min(WIDEST_MOVE);
    let needed = if game.viewer.is_reviewing() { WIDTH_FOR_FLIPS } else { NARROWEST_MOVE };
    let commented = last_placement(game.record(), game.shown()).unwrap_or(NodeId::START);
    let comment = |node| {
        let words =
            Vec::from_iter(game.record().comment(node).lines().map(|line| text.verbatim(line)))
                .join("\n");
        let mut lines = if words.is_empty() {
            Vec::new()
        } else {
            wrap(&words, padded(inside).width.saturating_sub(1))
        };
        if node != commented && lines.len() > LINES_OF_A_COMMENT {
            lines.truncate(LINES_OF_A_COMMENT);
            lines[LINES_OF_A_COMMENT - 1].push('…');
        }
        Vec::from_iter(lines.into_iter().map(|line| Row::Comment(node, line)))
    };
    let rows = rows(game.record(), game.shown(), move_width >= needed, comment);
    if rows.is_empty() {
        canvas.write(padded(inside), &text.no_moves_yet(), look.faint());
    }
    let shown_row = rows.iter().position(|row| match row {
        Row::Moves(nodes) => nodes.contains(&Some(game.shown())),
        Row::Move(node) => *node == game.shown(),
        Row::Branch(_) | Row::Comment(..) => false,
    });
    let shown_row = shown_row.unwrap_or(0);
    let comment_end =
        rows.iter().rposition(|row| matches!(row, Row::Comment(node, _) if *node == commented));
    let for_comment = comment_end.map_or(0, |last| (last + 1).saturating_sub(inside.height.into()));
    let centred = Picker::new(rows.len(), shown_row).in_view(inside, |_| 1).start;
    let first = centred.max(for_comment.min(shown_row));
    for (offset, listed) in rows.iter().skip(first).take(inside.height.into()).enumerate() {
        let area = row(inside, offset);
        match *listed {
            Row::Comment(node, ref words) => {
                let style = if node == commented { look.accent().not_bold() } else { look.faint() };
                canvas.write(padded(area), words, style.italic());
                canvas.target(area, Target::Node(node));
            }
            Row::Branch(node) => draw_branch(
                canvas,
                game.record(),
                node,
                skip_columns(padded(area), if move_width >= needed { NUMBER_WIDTH } else { 0 }),
            ),
            Row::Move(node) => {
                let (label, cell) = split_columns(area, NUMBER_WIDTH);
                let number = text.move_number(game.record(), node);
                canvas.line(label, Line::styled(number, look.faint()).right_aligned());
                draw_move(canvas, game, node, cell);
            }
            Row::Moves(nodes) => {
                let mut rest = area;
                for (node, number_width) in nodes.into_iter().zip(number_widths) {
                    let (label, after) = split_columns(rest, number_width);
                    let cell;
                    (cell, rest) = split_columns(after, move_width);
                    // A pair's number stands even where its first move does not.
                    let shares_number = number_widths[1] == 0 && number_width > 0;
                    let number = match (node, nodes[1]) {
                        (None, Some(second)) if shares_number => {
                            format!("{}.", text.history_number(game.record(), second))
                        }
                        (Some(node), _) if number_width > 0 => {
                            text.move_number(game.record(), node)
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
    }
}

fn rows(
    record: &Record,
    shown: NodeId,
    in_pairs: bool,
    comment: impl Fn(NodeId) -> Vec<Row>,
) -> Vec<Row> {
    let line = record.line_through(shown);
    let lead = (record.position_at(NodeId::START).turn() == Side::Second && line.len() > 1)
        .then_some(None);
    let places: Vec<Option<NodeId>> =
        lead.into_iter().chain(line.iter().skip(1).copied().map(Some)).collect();
    let others = |node: NodeId| {
        record
            .parent(node)
            .into_iter()
            .flat_map(|parent| record.children(parent))
            .filter(move |&other| other != node)
    };
    let mut rows = comment(NodeId::START);
    for pair in places.chunks(2) {
        let [first, second] = [pair[0], pair.get(1).copied().flatten()];
        // A comment parts the moves of a pair, as it does in a book.
        let is_parted = first.is_some_and(|node| !record.comment(node).is_empty());
        let parts = if is_parted || !in_pairs {
            vec![[first, None], [None, second]]
        } else {
            vec![[first, second]]
        };
        for nodes in parts {
            let Some(last) = nodes[1].or(nodes[0]) else { continue };
            rows.push(if in_pairs { Row::Moves(nodes) } else { Row::Move(last) });
            rows.extend(comment(last));
        }
        rows.extend(pair.iter().flatten().flat_map(|&node| others(node)).map(Row::Branch));
    }
    // Only an ending off the board ends a line that has moves after it.
    rows.extend(line.last().into_iter().flat_map(|&last| record.children(last)).map(Row::Branch));
    rows
}

fn draw_move(canvas: &mut Canvas, game: &Session, node: NodeId, cell: Rect) {
    let look = canvas.look;
    let text = canvas.text;
    let record = game.record();
    let (Some(mv), Some(parent)) = (record.move_at(node), record.parent(node)) else { return };
    let is_undone = !game.viewer.is_reviewing()
        && record.back_from(parent).any(|earlier| earlier == record.current());
    let note = match game.judgement(node) {
        Some(judged) => Some((text.short_verdict(judged), look.judgement(judged))),
        None if cell.width < WIDTH_FOR_FLIPS || record.mark(node).is_some() => None,
        None => Some(record.position_at(parent).flips(mv).len())
            .filter(|&flips| flips > 0)
            .map(|flips| (format!("({flips})"), look.faint())),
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
    let later = record
        .onward_from(first)
        .take(1 + MOVES_OF_A_BRANCH)
        .filter_map(|node| record.move_at(node));
    let words = later.fold(format!("└ {}", text.move_number(record, first)), |words, mv| {
        format!("{words} {}", text.listed_move(mv))
    });
    canvas.write(area, wrap(&words, area.width).first().unwrap_or(&words), canvas.look.faint());
    canvas.target(area, Target::Node(first));
}
