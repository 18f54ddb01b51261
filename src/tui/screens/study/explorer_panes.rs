//! Where the explorer's panes lie, and its two lists.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::explorer_search::{Found, MoveRow};
use crate::explorer::{Tally, turning, year_of};
use crate::formats::is_placeholder;
use crate::game::{Position, Record, Side, Variant};
use crate::play::Session;
use crate::storage::Summary;
use crate::tui::draw::board;
use crate::tui::draw::canvas::{
    Canvas, first_visible, padded, row, skip_columns, split_bottom, split_columns, width_of,
};
use crate::tui::draw::scale::Scale;
use crate::tui::draw::widgets::draw_scroll_marks;
use crate::tui::input::Target;
use crate::tui::visitor::Visitor;

const ROOMY_LISTS: u16 = 52;
const NARROWEST_LISTS: u16 = 26;
const BORDERS: u16 = 2;
/// A border and two rows.
const LOWEST_LIST: u16 = 4;

const MOVE_WIDTH: u16 = 4;
const COUNT_WIDTH: u16 = 8;
const SHARE_WIDTH: u16 = 5;
const VALUE_WIDTH: u16 = 6;
const NAME_WIDTH: u16 = 14;
const BAR_WIDTHS: std::ops::RangeInclusive<u16> = 8..=24;

const YEAR_WIDTH: u16 = 5;
const SCORE_WIDTH: u16 = 8;
const PLAYERS_WIDTH: u16 = 40;
const NARROWEST_WITH_MOVE: u16 = 40;

pub(super) struct Panes {
    pub(super) board: Rect,
    /// Whether the board has room for a border.
    pub(super) is_framed: bool,
    pub(super) moves: Rect,
    pub(super) games: Rect,
}

impl Panes {
    /// Where only one list has room, it is the one with the focus.
    pub(super) fn new(variant: Variant, visitor: &Visitor, games_have_focus: bool) -> Panes {
        let body = visitor.body();
        let least = board::size(variant, Scale::SMALLEST_PLAYABLE);
        let left = split_columns(body, body.width.saturating_sub(ROOMY_LISTS)).0;
        let scale = board::scale_in_pane(variant, left, visitor.settings().board.disc_size);
        let roomy_width = board::size(variant, scale).width.max(least.width) + 2 * BORDERS;
        let width = roomy_width.min(body.width.saturating_sub(NARROWEST_LISTS));
        let games_height = body.height * 2 / 5;
        let spare_rows = body.height.saturating_sub(least.height);
        let is_framed = width >= least.width + BORDERS && spare_rows >= BORDERS;
        if !is_framed {
            let height = if spare_rows >= LOWEST_LIST { spare_rows } else { body.height };
            let (board, list) = split_bottom(body, height);
            let (moves, games) = split_bottom(list, if games_have_focus { height } else { 0 });
            return Panes { board, is_framed, moves, games };
        }
        if scale.height == 1 && spare_rows >= BORDERS + LOWEST_LIST {
            let (top, games) = split_bottom(body, games_height.min(spare_rows - BORDERS));
            let (board, moves) = split_columns(top, width);
            return Panes { board, is_framed, moves, games };
        }
        let (board, lists) = split_columns(body, width);
        let (moves, games) = split_bottom(lists, games_height);
        Panes { board, is_framed, moves, games }
    }

    pub(super) fn game_rows(&self) -> Rect {
        padded(self.games.inner(Margin::new(1, 1)))
    }
}

fn draw_right(canvas: &mut Canvas, area: Rect, words: String, style: Style) {
    canvas.line(area, Line::styled(words, style).right_aligned());
}

/// The columns of a move: itself, its games, their bar and share, its value, and its name.
fn move_columns(line: Rect) -> [Rect; 6] {
    let spare = line.width.saturating_sub(MOVE_WIDTH + COUNT_WIDTH + SHARE_WIDTH + VALUE_WIDTH);
    let bar =
        spare.saturating_sub(NAME_WIDTH).clamp(*BAR_WIDTHS.start(), *BAR_WIDTHS.end()).min(spare);
    let mut rest = line;
    [MOVE_WIDTH, COUNT_WIDTH - 1, bar, SHARE_WIDTH, VALUE_WIDTH, u16::MAX].map(|width| {
        let column;
        (column, rest) = split_columns(rest, width);
        column
    })
}

pub(super) fn draw_move_headings(canvas: &mut Canvas, line: Rect, turn: Side) {
    let Canvas { look, text, .. } = *canvas;
    let [_, games, bar, share, value, _] = move_columns(line);
    draw_right(canvas, games, text.games_heading(), look.faint());
    let scores = skip_columns(bar.union(share), 1);
    let heading =
        Some(text.score_heading(&text.side(turn))).filter(|words| width_of(words) <= scores.width);
    draw_right(canvas, scores, heading.unwrap_or_default(), look.faint());
    draw_right(canvas, value, text.value_heading(), look.faint());
}

pub(super) fn draw_moves(
    canvas: &mut Canvas,
    area: Rect,
    rows: &[MoveRow],
    selected: Option<usize>,
    game: &Session,
) {
    let position = game.shown_position();
    let analysis = game.analysis();
    let Canvas { look, text, .. } = *canvas;
    let first = first_visible(selected.unwrap_or(0), rows.len(), area);
    draw_scroll_marks(canvas, area, first, rows.len());
    for (index, listed) in rows.iter().enumerate().skip(first).take(area.height.into()) {
        let line = row(area, index - first);
        let [mv, games, bar, share, value, name] = move_columns(line);
        let style = if selected == Some(index) { look.selection() } else { Style::new() };
        canvas.fill(mv.union(games), style);
        canvas.write(mv, &text.listed_move(listed.mv), look.strong());
        let Tally { games: count, wins, draws, losses } = listed.tally;
        if count > 0 {
            draw_right(canvas, games, count.to_string(), style);
        }
        if wins + draws + losses > 0 {
            let percent = 50.0 * f64::from(2 * wins + draws) / f64::from(wins + draws + losses);
            draw_bar(canvas, skip_columns(bar, 1), listed.tally, position.turn());
            draw_right(canvas, share, format!("{percent:.0}%"), Style::new());
        }
        draw_right(
            canvas,
            value,
            analysis.map(|it| text.short_value(&position, it, listed.mv)).unwrap_or_default(),
            Style::new(),
        );
        canvas.write(
            skip_columns(name, 1),
            listed.name.as_deref().unwrap_or_default(),
            look.faint(),
        );
        canvas.target(line, Target::Row(index));
    }
}

/// The mover's wins, the draws and the losses, from the left.
fn draw_bar(canvas: &mut Canvas, area: Rect, tally: Tally, turn: Side) {
    let look = canvas.look;
    let all = u64::from(tally.wins + tally.draws + tally.losses);
    let cells = |games: u32| (u64::from(area.width) * u64::from(games) + all / 2) / all;
    let of_side = |side| match look.is_rich() && !look.inks.is_colourless[side] {
        true => ('━', Style::new().fg(look.inks.discs[side])),
        false => (look.glyph(side), Style::new().fg(look.inks.discs[side]).bg(look.inks.backdrop)),
    };
    for (offset, at) in (0..).zip(area.positions()) {
        let (glyph, style) = match offset {
            _ if offset < cells(tally.wins) => of_side(turn),
            _ if offset < cells(tally.wins + tally.draws) => ('─', look.faint()),
            _ => of_side(!turn),
        };
        canvas.put(at.x, at.y, glyph, style);
    }
}

pub(super) fn draw_games(
    canvas: &mut Canvas,
    area: Rect,
    found: &Found,
    position: &Position,
    selected: Option<usize>,
) {
    draw_scroll_marks(canvas, area, found.first_game, found.findings.tally.games as usize);
    for (offset, record) in found.games.iter().enumerate() {
        let place = found.first_game + offset;
        let line = row(area, offset);
        draw_game(canvas, line, record, position, selected == Some(place));
        canvas.target(line, Target::Button(place));
    }
}

/// The move that followed, the players, the event, the year and the score.
fn draw_game(
    canvas: &mut Canvas,
    line: Rect,
    record: &Record,
    position: &Position,
    is_selected: bool,
) {
    let Canvas { look, text, .. } = *canvas;
    let style = if is_selected { look.selection() } else { Style::new() };
    let faint = if is_selected { style } else { look.faint() };
    let next = record.onward_from(record.current()).nth(1).and_then(|node| record.move_at(node));
    let next = next.zip(turning(record.position(), position));
    let next =
        next.map(|(mv, symmetry)| text.listed_move(symmetry.of_move(position.variant(), mv)));
    let (words, figures) = split_columns(line, line.width.saturating_sub(YEAR_WIDTH + SCORE_WIDTH));
    let (mv, words) =
        split_columns(words, if line.width >= NARROWEST_WITH_MOVE { MOVE_WIDTH } else { 0 });
    let (players, event) = split_columns(words, PLAYERS_WIDTH);
    let (year, score) = split_columns(figures, YEAR_WIDTH);
    canvas.fill(line, style);
    canvas.write(mv, &next.unwrap_or_default(), faint);
    canvas.write(players, &text.players(record), style);
    canvas.write(
        skip_columns(event, 1),
        &text.verbatim(
            record.info().tag("Event").filter(|it| !is_placeholder(it)).unwrap_or_default(),
        ),
        faint,
    );
    draw_right(
        canvas,
        year,
        year_of(record).map(|year| year.to_string()).unwrap_or_default(),
        style,
    );
    draw_right(canvas, score, text.short_result(&Summary::of(record)), style);
}
