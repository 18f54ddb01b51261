//! The players' cards in a tall window: each one's disc, score and clock, in large figures.

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::picture::Picture;
use super::players;
use crate::game::Side;
use crate::tui::draw::canvas::{
    Canvas, lower_border, padded, row, skip_columns, skip_rows, split_columns,
};
use crate::tui::draw::figures::{self, Figures};
use crate::tui::draw::scale::Scale;
use crate::tui::draw::square::draw_discs;

const HEIGHT: u16 = figures::HEIGHT + 2;
const GAP: u16 = 2;
/// A disc, a score of two figures and a clock of four.
const NARROWEST_WITH_ALL: u16 = 35;

/// At the top of `area`. Returns what is left below them.
pub(super) fn draw(canvas: &mut Canvas, picture: &Picture, side_by_side: bool, area: Rect) -> Rect {
    let (layout, rows) = match side_by_side {
        true => (Layout::horizontal([Fill(1); 2]), HEIGHT),
        false => (Layout::vertical([Fill(1); 2]), 2 * HEIGHT),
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
    let is_to_move = players::is_to_move(game, side);
    let mark = if is_to_move { "▸ " } else { "" };
    let title = format!("{mark}{} · {player}", text.side(side));
    let inside = padded(canvas.pane(card, &title, look.border(is_to_move)));
    let scale = Scale::of_height(figures::HEIGHT);
    let score = players::score(game, side);
    let clock = players::clock(picture, side);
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
