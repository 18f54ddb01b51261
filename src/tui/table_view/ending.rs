//! The card at the end of a game: the result, the score, how it ended, and what to do next.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::picture::Picture;
use super::players::{self, PLAYER_ROWS};
use super::remarks::Remark;
use super::status::{LEAST_HISTORY, draw_remarks, draw_series, lines_of};
use crate::game::{Outcome, Side, Termination};
use crate::settings::Action;
use crate::tui::draw::canvas::{
    BORDERS, Canvas, padded, row, skip_columns, skip_rows, split_bottom, wrap,
};
use crate::tui::draw::figures::{self, Figures};
use crate::tui::draw::square::draw_discs;
use crate::tui::input::Target;

/// The emblem, and a free row below it.
const EMBLEM_ROWS: u16 = figures::HEIGHT + 1;

/// A key with what it does.
type Offer<'a> = (String, &'a (Action, String));

pub(super) struct Card<'a> {
    picture: &'a Picture<'a>,
    offers: Vec<Offer<'a>>,
}

impl<'a> Card<'a> {
    /// `None` unless the screen has asked for one.
    pub(super) fn of(picture: &'a Picture<'a>) -> Option<Card<'a>> {
        let Picture { view, visitor, afterwards, .. } = picture;
        let offers = afterwards.as_ref()?.iter();
        let offers = offers.filter_map(|offer| Some((visitor.key_for(offer.0)?, offer)));
        view.shows_card().then(|| Card { picture, offers: offers.collect() })
    }

    /// In the place of the status pane. Returns what is left below it.
    pub(super) fn draw_in_side(&self, canvas: &mut Canvas, has_players: bool, side: Rect) -> Rect {
        let remarks = &self.picture.remarks.all;
        let room = side.height.saturating_sub(LEAST_HISTORY);
        let player_rows = if has_players { PLAYER_ROWS } else { 0 };
        let plain = self.height(remarks, side.width).saturating_add(player_rows + 1);
        let emblem_rows = if plain.saturating_add(EMBLEM_ROWS) <= room { EMBLEM_ROWS } else { 0 };
        let pane = Rect { height: (plain + emblem_rows).min(room), ..side };
        let inside = self.draw_frame(canvas, pane);
        if emblem_rows > 0 {
            self.draw_emblem(canvas, Rect { height: figures::HEIGHT, ..inside });
        }
        let below = self.draw_headline(canvas, skip_rows(inside, emblem_rows));
        let area = Rect { height: player_rows.min(below.height), ..below };
        players::draw(canvas, self.picture, area);
        draw_remarks(canvas, remarks, 0, skip_rows(below, player_rows));
        skip_rows(side, pane.height)
    }

    /// In a small window, where it keeps off the board. With no room for a border it is only a row of
    /// keys. Returns what is left for the status.
    pub(super) fn draw_below(&self, canvas: &mut Canvas, status: Rect) -> Rect {
        let remarks = self.picture.remarks.all.iter().filter(|remark| remark.urgent);
        let remarks = Vec::from_iter(remarks.cloned());
        let height = self.height(&remarks, status.width);
        if height <= status.height {
            let inside = self.draw_frame(canvas, Rect { height, ..status });
            let below = self.draw_headline(canvas, inside);
            draw_remarks(canvas, &remarks, 0, below);
            return Rect::ZERO;
        }
        let (above, keys) = split_bottom(status, u16::from(status.height > 2));
        let mut rest = padded(keys);
        for offer in &self.offers {
            rest = skip_columns(draw_offer(canvas, offer, rest), 1);
        }
        above
    }

    fn height(&self, remarks: &[Remark], width: u16) -> u16 {
        let width = width.saturating_sub(2 * BORDERS);
        let lines = self.headline(width).len() + self.offers.len();
        lines_of(remarks, width).saturating_add(BORDERS + lines as u16)
    }

    fn headline(&self, width: u16) -> Vec<String> {
        wrap(self.picture.headline.as_deref().unwrap_or(""), width)
    }

    /// The border and the keys. Returns the room above those.
    fn draw_frame(&self, canvas: &mut Canvas, pane: Rect) -> Rect {
        let look = canvas.look;
        let inside = padded(canvas.pane(pane, &canvas.text.game_over_title(), look.accent()));
        draw_series(canvas, self.picture, pane);
        let (above, keys) = split_bottom(inside, self.offers.len() as u16);
        for (index, offer) in self.offers.iter().enumerate() {
            draw_offer(canvas, offer, row(keys, index));
        }
        above
    }

    fn draw_headline(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        self.headline(area.width).into_iter().fold(area, |rest, words| {
            canvas.fill(row(rest, 0), canvas.look.selection());
            canvas.line(rest, Line::styled(words, canvas.look.strong()).centered());
            skip_rows(rest, 1)
        })
    }

    /// The discs of both sides where they have decided the game, and else four of the winner's.
    fn draw_emblem(&self, canvas: &mut Canvas, area: Rect) {
        let game = &self.picture.view.game;
        let position = game.shown_position();
        let Some(ending) = game.table().ending() else { return };
        let is_counted =
            ending.termination == Termination::Board && position.variant().game().counts_discs();
        let score = format!("{}-{}", position.count(Side::First), position.count(Side::Second));
        let sides = match (Figures::of(canvas, &score, area.width), ending.outcome) {
            (Some(figures), _) if is_counted => return figures.draw(canvas, area, Style::new()),
            (_, Some(Outcome::Win(side))) => [side; 4],
            _ => [Side::First, Side::Second, Side::First, Side::Second],
        };
        draw_discs(canvas, &sides, 2, skip_rows(area, 1));
    }
}

/// Returns the rest of the row.
fn draw_offer(canvas: &mut Canvas, (key, (action, words)): &Offer<'_>, area: Rect) -> Rect {
    canvas.target(area, Target::Action(*action));
    let rest = canvas.write(area, &format!(" {key} "), canvas.look.selection());
    canvas.write(skip_columns(rest, 1), words, Style::new())
}
