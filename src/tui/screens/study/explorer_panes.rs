//! Where the explorer's panes lie, and its two lists.

use ratatui::layout::Constraint::{self, Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

use super::explorer::{ExplorerScreen, MoveRow};
use crate::coach::opening_name;
use crate::explorer::{Tally, year_of};
use crate::formats::is_placeholder;
use crate::game::{Side, Symmetry};
use crate::storage::Summary;
use crate::tui::draw::board;
use crate::tui::draw::canvas::{
    BORDERS, Canvas, lower_border, padded, skip_columns, skip_rows, split_columns, width_of,
};
use crate::tui::draw::scale::Scale;
use crate::tui::input::Target;
use crate::tui::list::Picker;
use crate::tui::screens::notice;
use crate::tui::table_view::Picture;
use crate::tui::visitor::Visitor;

const ROOMY_LISTS: u16 = 52;
const NARROWEST_LISTS: u16 = 26;
/// A border and two rows.
const LOWEST_LIST: u16 = 4;

const MOVE_WIDTH: u16 = 4;
const COUNT_WIDTH: u16 = 8;
const SHARE_WIDTH: u16 = 5;
const VALUE_WIDTH: u16 = 6;
const NAME_WIDTH: u16 = 26;
const BAR_WIDTHS: std::ops::RangeInclusive<u16> = 8..=24;

const YEAR_WIDTH: u16 = 5;
const SCORE_WIDTH: u16 = 8;
const PLAYERS_WIDTH: u16 = 40;
const NARROWEST_WITH_MOVE: u16 = 40;

pub(super) struct Panes {
    board: Rect,
    /// Whether the board has room for a border.
    is_framed: bool,
    moves: Rect,
    games: Rect,
}

impl Panes {
    pub(super) fn game_rows(&self) -> Rect {
        padded(self.games.inner(Margin::new(1, 1)))
    }
}

impl ExplorerScreen {
    /// Where only one list has room, it is the one with the focus.
    pub(super) fn panes(&self, visitor: &Visitor) -> Panes {
        let (variant, body) = (self.view.game.record().variant(), visitor.body());
        let games_have_focus = self.selected_game.is_some();
        let least = board::size(variant, Scale::SMALLEST_PLAYABLE);
        let left = split_columns(body, body.width.saturating_sub(ROOMY_LISTS)).0;
        let scale = board::scale_in_pane(variant, left, visitor.settings().board.disc_size);
        let roomy_width = board::size(variant, scale).width.max(least.width) + 2 * BORDERS;
        let width = roomy_width.min(body.width.saturating_sub(NARROWEST_LISTS));
        let games_height = body.height * 2 / 5;
        let spare_rows = body.height.saturating_sub(least.height);
        let is_framed = width >= least.width + BORDERS && spare_rows >= BORDERS;
        let above = |height| Layout::vertical([Fill(1), Length(height)]);
        let beside_board = Layout::horizontal([Length(width), Fill(1)]);
        if !is_framed {
            let height = if spare_rows >= LOWEST_LIST { spare_rows } else { body.height };
            let [board, list] = body.layout(&above(height));
            let [moves, games] = list.layout(&above(if games_have_focus { height } else { 0 }));
            return Panes { board, is_framed, moves, games };
        }
        if scale.height == 1 && spare_rows >= BORDERS + LOWEST_LIST {
            let [top, games] = body.layout(&above(games_height.min(spare_rows - BORDERS)));
            let [board, moves] = top.layout(&beside_board);
            return Panes { board, is_framed, moves, games };
        }
        let [board, lists] = body.layout(&beside_board);
        let [moves, games] = lists.layout(&above(games_height));
        Panes { board, is_framed, moves, games }
    }

    pub(super) fn draw_panes(&self, canvas: &mut Canvas, visitor: &Visitor, mut picture: Picture) {
        let rows = self.rows();
        let scene = &mut picture.scene;
        scene.labels.clear();
        scene.withdraw_invitation();
        let selected = rows.get(self.selected_move);
        if let Some(square) = selected.and_then(|row| scene.position.target(row.mv)) {
            scene.invite(square, visitor.settings());
        }
        let panes = self.panes(visitor);
        let title = picture.headline.unwrap_or_default();
        match panes.is_framed {
            true => board::draw_in_pane(canvas, scene, panes.board, &title, canvas.look.faint()),
            false => board::draw(canvas, scene, panes.board),
        }
        self.draw_moves(canvas, visitor, panes.moves, &rows);
        self.draw_games(canvas, &panes);
    }

    fn draw_moves(&self, canvas: &mut Canvas, visitor: &Visitor, pane: Rect, rows: &[MoveRow]) {
        let Canvas { look, text, .. } = *canvas;
        let game = &self.view.game;
        let position = game.shown_position();
        let title = opening_name(game.record(), game.shown())
            .map_or_else(|| text.explorer_title(), |name| text.opening_called(name));
        let inside = padded(canvas.pane(pane, &title, look.border(self.selected_game.is_none())));
        let moves = game.record().moves_to(game.shown());
        let path = text.end_of_line(&moves, inside.width.saturating_sub(2).into());
        if !path.is_empty() {
            canvas.line(lower_border(pane), Line::raw(format!(" {path} ")).right_aligned());
        }
        let ended =
            || rows.is_empty().then(|| (text.headline(game.record(), game.shown()), look.strong()));
        let list = match notice(visitor, Style::new()).or_else(ended) {
            Some((words, style)) => canvas.paragraph(inside, &words, style),
            None => {
                draw_move_headings(canvas, inside, position.turn());
                skip_rows(inside, 1)
            }
        };
        let selected = self.selected_game.is_none().then_some(self.selected_move);
        let columns = move_columns(list);
        let places = Picker::new(rows.len(), selected).draw_table(canvas, list, columns, |index| {
            let listed = &rows[index];
            let Tally { games, wins, draws, losses } = listed.tally;
            let decided = f64::from(wins + draws + losses);
            let share = || format!("{:.0}%", 50.0 * f64::from(2 * wins + draws) / decided);
            let name = listed.name.as_ref().map(|name| format!(" {name}"));
            [
                Line::styled(text.listed_move(listed.mv), look.strong()),
                figure((games > 0).then(|| games.to_string())),
                Line::default(),
                figure((decided > 0.0).then(share)),
                figure(game.analysis().map(|it| text.short_value(&position, it, listed.mv))),
                Line::styled(name.unwrap_or_default(), look.faint()),
            ]
        });
        let [_, _, bars, ..] = list.layout::<6>(&Layout::horizontal(columns));
        for (index, line) in places {
            let bar = skip_columns(bars.intersection(line), 1);
            draw_bar(canvas, bar, rows[index].tally, position.turn());
        }
    }

    /// For each game: the move that followed, the players, the event, the year and the score.
    fn draw_games(&self, canvas: &mut Canvas, panes: &Panes) {
        let Canvas { look, text, .. } = *canvas;
        let title = text.games_found(self.game_count(), &self.filter);
        canvas.pane(panes.games, &title, look.border(self.selected_game.is_some()));
        let area = panes.game_rows();
        let position = self.view.game.shown_position();
        let move_width = if area.width >= NARROWEST_WITH_MOVE { MOVE_WIDTH } else { 0 };
        let words = area.width.saturating_sub(move_width + YEAR_WIDTH + SCORE_WIDTH);
        let players = words.min(PLAYERS_WIDTH);
        let columns = [move_width, players, words - players, YEAR_WIDTH, SCORE_WIDTH].map(Length);
        let picker = Picker::new(self.game_count(), self.selected_game);
        picker.with_targets(&Target::Button).draw_table(canvas, area, columns, |place| {
            let Some(record) = self.game(place) else { return Default::default() };
            let next =
                record.onward_from(record.current()).nth(1).and_then(|node| record.move_at(node));
            let next = next.zip(Symmetry::between(record.position(), &position));
            let next = next
                .map(|(mv, symmetry)| text.listed_move(symmetry.of_move(position.variant(), mv)));
            let event = record.info().tag("Event").filter(|it| !is_placeholder(it));
            let event = text.verbatim(event.unwrap_or_default());
            [
                Line::styled(next.unwrap_or_default(), look.faint()),
                Line::from(text.players(record)),
                Line::styled(format!(" {event}"), look.faint()),
                figure(year_of(record).map(|year| year.to_string())),
                figure(Some(text.short_result(&Summary::of(record)))),
            ]
        });
        if let Some(fault) = &self.found.fault {
            canvas.paragraph(area, &text.library_error(fault), look.warning());
        } else if self.game_count() == 0 {
            canvas.paragraph(area, &text.no_game_here(), look.faint());
        }
    }
}

/// The columns of a move: itself, its games, their bar and share, its value, and its name.
fn move_columns(area: Rect) -> [Constraint; 6] {
    let fixed = MOVE_WIDTH + COUNT_WIDTH - 1 + SHARE_WIDTH + VALUE_WIDTH;
    let spare = area.width.saturating_sub(fixed + 1);
    let bar =
        spare.saturating_sub(NAME_WIDTH).clamp(*BAR_WIDTHS.start(), *BAR_WIDTHS.end()).min(spare);
    let name = area.width.saturating_sub(fixed + bar);
    [MOVE_WIDTH, COUNT_WIDTH - 1, bar, SHARE_WIDTH, VALUE_WIDTH, name].map(Length)
}

fn draw_move_headings(canvas: &mut Canvas, line: Rect, turn: Side) {
    let Canvas { look, text, .. } = *canvas;
    let [_, games, bar, share, value, _] = line.layout(&Layout::horizontal(move_columns(line)));
    let scores = skip_columns(bar.union(share), 1);
    let heading =
        Some(text.score_heading(&text.side(turn))).filter(|words| width_of(words) <= scores.width);
    let headings = [text.games_heading(), heading.unwrap_or_default(), text.value_heading()];
    for (column, heading) in [games, scores, value].into_iter().zip(headings) {
        canvas.line(column, Line::styled(heading, look.faint()).right_aligned());
    }
}

fn figure(words: Option<String>) -> Line<'static> {
    Line::from(words.unwrap_or_default()).right_aligned()
}

/// The mover's wins, the draws and the losses, from the left.
fn draw_bar(canvas: &mut Canvas, area: Rect, tally: Tally, turn: Side) {
    let look = canvas.look;
    let of_side = |side| match look.is_rich() && !look.inks.is_colourless[side] {
        true => ('━', Style::new().fg(look.inks.discs[side])),
        false => look.chip(side),
    };
    let Tally { wins, draws, losses, .. } = tally;
    let parts = [(wins, of_side(turn)), (draws, ('─', look.faint())), (losses, of_side(!turn))];
    canvas.shares(area, &parts);
}
