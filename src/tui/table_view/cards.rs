//! The players' cards in a tall window: each one's disc, score and clock, in large figures.

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::players;
use crate::game::Side;
use crate::play::Session;
use crate::tui::draw::canvas::{
    Canvas, padded, row, skip_columns, skip_rows, split_bottom, split_columns,
};
use crate::tui::draw::figures::{self, Figures};
use crate::tui::draw::scale::Scale;
use crate::tui::draw::square::draw_discs;
use crate::tui::visitor::Visitor;

const HEIGHT: u16 = figures::HEIGHT + 2;
const GAP: u16 = 2;
/// A disc, a score of two figures and a clock of four.
const NARROWEST_WITH_ALL: u16 = 35;

/// At the top of `area`. Returns what is left below them.
pub(super) fn draw(
    canvas: &mut Canvas,
    game: &Session,
    visitor: &Visitor,
    side_by_side: bool,
    area: Rect,
) -> Rect {
    let (layout, rows) = match side_by_side {
        true => (Layout::horizontal([Fill(1); 2]), HEIGHT),
        false => (Layout::vertical([Fill(1); 2]), 2 * HEIGHT),
    };
    let [first, second] = Rect { height: rows, ..area }.layout(&layout);
    draw_card(canvas, game, visitor, Side::First, first);
    draw_card(canvas, game, visitor, Side::Second, second);
    skip_rows(area, rows)
}

fn draw_card(canvas: &mut Canvas, game: &Session, visitor: &Visitor, side: Side, card: Rect) {
    let Canvas { look, text, .. } = *canvas;
    let player = text.player(game.record(), side);
    let is_to_move = players::is_to_move(game, side);
    let mark = if is_to_move { "▸ " } else { "" };
    let title = format!("{mark}{} · {player}", text.side(side));
    let inside = padded(canvas.pane(card, &title, look.border(is_to_move)));
    let scale = Scale::of_height(figures::HEIGHT);
    let score = players::score(game, side);
    let clock = players::clock(canvas, game, visitor, side);
    let mut rest = inside;
    if score.is_none() || clock.is_none() || inside.width >= NARROWEST_WITH_ALL {
        draw_discs(
            canvas,
            &[side],
            scale,
            look.inks.backdrop,
            split_columns(inside, scale.width).0,
        );
        rest = skip_columns(inside, scale.width + GAP);
    }

    // The border repeats the figures in words, for ASCII and where the large ones do not fit.
    let border = padded(padded(split_bottom(card, 1).1));
    if let Some(score) = &score {
        let words = match game.review() {
            Some(_) => format!(" {} {score} ", text.accuracy()),
            None => format!(" {} ", text.card_discs(game.shown_position().count(side))),
        };
        canvas.line(border, Span::styled(words, Style::reset()).into());
        rest = draw_figure(canvas, score, Style::new(), rest);
    }
    match clock {
        Some(clock) => {
            let style = match game.table().short_of_time(visitor.now) {
                Some(short) if short == side => look.warning(),
                _ => look.border(is_to_move),
            };
            let face = clock.content.trim_matches([' ', '!']);
            if let Some(figures) =
                Figures::of(canvas, face).filter(|it| it.size().width <= rest.width)
            {
                figures.draw(canvas, skip_columns(rest, rest.width - figures.size().width), style);
            }
            canvas.line(
                border,
                Line::from(Span { style: Style::reset().patch(clock.style), ..clock })
                    .right_aligned(),
            );
        }
        None if score.is_none() => drop(canvas.write(row(rest, 1), &player, look.strong())),
        None => {}
    }
}

/// At the left of `area`. Returns the rest.
fn draw_figure(canvas: &mut Canvas, words: &str, style: Style, area: Rect) -> Rect {
    let Some(figures) = Figures::of(canvas, words).filter(|it| it.size().width <= area.width)
    else {
        canvas.write(row(area, 1), words, style.bold());
        return area;
    };
    let (left, rest) = split_columns(area, figures.size().width);
    figures.draw(canvas, left, style);
    skip_columns(rest, GAP)
}
