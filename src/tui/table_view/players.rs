//! The players with their scores and clocks: in a line or two, or on cards in large figures.

use itertools::chain;
use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::picture::Picture;
use super::state::TableView;
use crate::game::{Position, Side};
use crate::play::Session;
use crate::tui::draw::canvas::{
    Canvas, lower_border, padded, row, skip_columns, skip_rows, split_columns, width_of,
};
use crate::tui::draw::figures::{self, Figures};
use crate::tui::draw::look::Look;
use crate::tui::draw::scale::Scale;
use crate::tui::draw::square::draw_discs;

pub(super) const PLAYER_ROWS: u16 = 2;
const CARD_HEIGHT: u16 = figures::HEIGHT + 2;
const GAP: u16 = 2;
/// A disc, a score of two figures and a clock of four.
const NARROWEST_WITH_ALL: u16 = 35;

pub(super) fn draw(canvas: &mut Canvas, picture: &Picture<'_>, area: Rect) {
    for (index, side) in Side::BOTH.into_iter().enumerate() {
        draw_player(canvas, picture, side, row(area, index));
    }
}

fn is_to_move(game: &Session, side: Side) -> bool {
    game.shown_position().turn() == side && game.record().ending_at(game.shown()).is_none()
}

/// For a single line.
pub(super) fn scores(picture: &Picture<'_>) -> Vec<Span<'static>> {
    let game = &picture.view.game;
    let mut spans = Vec::new();
    for side in Side::BOTH {
        let score = score(game, side).map(|score| Span::raw(format!(" {score}")));
        let figures = Vec::from_iter(score.into_iter().chain(clock(picture, side)));
        if !figures.is_empty() {
            spans.extend(chain!([chip(&picture.remarks.look, side)], figures, [Span::raw(" ")]));
        }
    }
    spans.extend((!spans.is_empty() && game.review().is_none()).then(|| Span::raw(" ")));
    spans
}

fn chip(look: &Look, side: Side) -> Span<'static> {
    let (glyph, style) = look.chip(side);
    Span::styled(format!(" {glyph} "), style.bold())
}

/// The accuracy in a review, and else the discs where they count.
fn score(game: &Session, side: Side) -> Option<String> {
    if let Some(review) = game.review() {
        return Some(format!("{}%", review.accuracy(side)?));
    }
    let position = game.shown_position();
    position.variant().game().counts_discs().then(|| position.count(side).to_string())
}

/// The running clock is set off, and one with little time has a mark. A game that is over or
/// stands still shows the clocks of the shown move.
fn clock(picture: &Picture<'_>, side: Side) -> Option<Span<'static>> {
    let Picture { view: TableView { game, .. }, visitor, remarks, .. } = picture;
    let table = game.table();
    let is_running = table.next_deadline().is_some();
    let clocks = match game.is_browsing() && !is_running {
        true => game.record().clocks_at(game.shown())?,
        false => table.clocks(visitor.now)?,
    };
    let (mark, style) = match table.short_of_time(visitor.now) {
        Some(short) if short == side => ('!', remarks.look.warning().reversed()),
        _ if is_running && table.turn() == side => (' ', remarks.look.selection()),
        _ => (' ', Style::new()),
    };
    Some(Span::styled(format!(" {}{mark}", remarks.text.clock_face(clocks[side])), style))
}

fn draw_player(canvas: &mut Canvas, picture: &Picture<'_>, side: Side, area: Rect) {
    let Canvas { look, text, .. } = *canvas;
    let game = &picture.view.game;
    let clock = clock(picture, side);
    // Beside a clock, a score keeps its width so that the clock stands still.
    let width = if clock.is_some() { 2 } else { 0 };
    let score =
        score(game, side).map(|score| Span::styled(format!(" {score:>width$}"), look.strong()));
    let figures: Line<'_> = clock.into_iter().chain(score).collect();
    let names = Rect { width: area.width.saturating_sub(figures.width() as u16), ..area };
    let widest = Side::BOTH.into_iter().map(|side| width_of(&text.side(side))).max().unwrap_or(0);
    let after_chip = skip_columns(canvas.line(names, chip(&look, side).into()), 1);
    let player = text.player(game.record(), side);
    // Where a clock leaves no room for both, the disc stands for the colour.
    let fits = |side| widest + 1 + width_of(&text.player(game.record(), side)) <= after_chip.width;
    let has_room = width == 0 || Side::BOTH.into_iter().all(fits);
    let style = if is_to_move(game, side) { look.strong() } else { Style::new() };
    if has_room {
        canvas.write(after_chip, &text.side(side), style);
        canvas.write(skip_columns(after_chip, widest + 1), &player, look.faint());
    } else {
        canvas.write(after_chip, &player, style);
    }
    canvas.line(area, figures.right_aligned());
}

/// A bar that shows each side's share of the discs.
pub(super) fn draw_share(canvas: &mut Canvas, position: &Position, area: Rect) {
    let look = canvas.look;
    let has_colours =
        look.is_rich() && !Side::BOTH.iter().any(|&side| look.inks.is_colourless[side]);
    let share = |side| (position.count(side), ('━', Style::new().fg(look.inks.discs[side])));
    if has_colours && position.variant().game().counts_discs() {
        canvas.shares(area, &Side::BOTH.map(share));
    }
}

/// In a tall window, at the top of `area`. Returns what is left below them.
pub(super) fn draw_cards(canvas: &mut Canvas, picture: &Picture, in_row: bool, area: Rect) -> Rect {
    let (layout, rows) = match in_row {
        true => (Layout::horizontal([Fill(1); 2]), CARD_HEIGHT),
        false => (Layout::vertical([Fill(1); 2]), 2 * CARD_HEIGHT),
    };
    let [first, second] = Rect { height: rows, ..area }.layout(&layout);
    draw_card(canvas, picture, Side::First, first);
    draw_card(canvas, picture, Side::Second, second);
    skip_rows(area, rows)
}

fn draw_card(canvas: &mut Canvas, picture: &Picture<'_>, side: Side, card: Rect) {
    let Canvas { look, text, .. } = *canvas;
    let game = &picture.view.game;
    let player = text.player(game.record(), side);
    let is_to_move = is_to_move(game, side);
    let mark = if is_to_move { "▸ " } else { "" };
    let title = format!("{mark}{} · {player}", text.side(side));
    let inside = padded(canvas.pane(card, &title, look.border(is_to_move)));
    let scale = Scale::of_height(figures::HEIGHT);
    let score = score(game, side);
    let clock = clock(picture, side);
    let mut rest = inside;
    if score.is_none() || clock.is_none() || inside.width >= NARROWEST_WITH_ALL {
        draw_discs(canvas, &[side], scale.height, split_columns(inside, scale.width).0);
        rest = skip_columns(inside, scale.width + GAP);
    }

    // The border repeats the figures in words, for ASCII and where the large ones do not fit.
    let border = lower_border(card);
    if let Some(score) = &score {
        let words = match game.review() {
            Some(_) => format!(" {} {score} ", text.accuracy()),
            None => format!(" {} ", text.card_discs(game.shown_position().count(side))),
        };
        canvas.line(border, Span::styled(words, Style::reset()).into());
        if let Some(figures) = Figures::of(canvas, score, rest.width) {
            figures.draw(canvas, split_columns(rest, figures.size().width).0, Style::new());
            rest = skip_columns(rest, figures.size().width + GAP);
        } else {
            canvas.write(row(rest, 1), score, look.strong());
        }
    }
    if let Some(clock) = clock {
        let is_short = game.table().short_of_time(picture.visitor.now) == Some(side);
        let style = if is_short { look.warning() } else { look.border(is_to_move) };
        if let Some(figures) =
            Figures::of(canvas, clock.content.trim_matches([' ', '!']), rest.width)
        {
            figures.draw(canvas, skip_columns(rest, rest.width - figures.size().width), style);
        }
        let words = Span { style: Style::reset().patch(clock.style), ..clock };
        canvas.line(border, Line::from(words).right_aligned());
    } else if score.is_none() {
        canvas.write(row(rest, 1), &player, look.strong());
    }
}
