//! Drawing a table: its panes, each in its place.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::curve::Curve;
use super::ending::Card;
use super::layout::{self, Arrangement, StatusLines, TALL_SIDE};
use super::picture::Picture;
use super::state::Focus;
use super::{bar, graph, history, players, status};
use crate::game::Game;
use crate::play::Session;
use crate::settings::Action;
use crate::tui::dialogs::lines;
use crate::tui::draw::board;
use crate::tui::draw::canvas::{
    Canvas, padded, row, skip_columns, skip_rows, split_bottom, split_columns, wrap,
};
use crate::tui::draw::scene::Scene;
use crate::tui::input::Target;
use crate::tui::visitor::Visitor;

const WIDEST_HISTORY_OVER_BOARD: u16 = 30;
const NARROWEST_TWO_COLUMNS: u16 = 64;
/// With their borders.
const LOWEST_HISTORY: u16 = 4;
const LOWEST_ANALYSIS: u16 = 3;
const GRAPH_HEIGHTS: std::ops::RangeInclusive<u16> = 6..=16;

impl Picture<'_> {
    pub(in crate::tui) fn draw(mut self, canvas: &mut Canvas) {
        let Picture { view, visitor, .. } = self;
        let variant = view.game.record().variant();
        let is_in_history = view.is_in_history();
        let status_lines = match view.focus {
            Focus::Moves(_) => StatusLines::Most,
            _ if self.lesson.is_some() => StatusLines::Most,
            _ if view.game.is_reviewing() => StatusLines::Review,
            _ => StatusLines::Usual,
        };
        let arrangement = Arrangement::new(variant, visitor, status_lines);
        match arrangement {
            Arrangement::Wide { board, side, caption } => {
                let (title, border) = match &self.past {
                    Some(past) => (past, canvas.look.warning()),
                    None => (&self.title, canvas.look.border(!is_in_history)),
                };
                board::draw_in_pane(canvas, &self.scene, board, title, border);
                if let Some(values) = Curve::of_values(&view.game, &canvas.look, canvas.text) {
                    bar::draw(canvas, &values, board);
                }
                if !caption.is_empty() {
                    let captions =
                        Vec::from_iter(self.remarks.all.extract_if(.., |it| it.is_caption));
                    status::draw_remarks(canvas, &captions, 0, padded(caption));
                }
                if let Some(title) = &self.lesson {
                    let inside = padded(canvas.pane(side, title, canvas.look.faint()));
                    status::draw_remarks(canvas, &self.remarks.all, 1, inside);
                } else {
                    draw_side(canvas, &self, side);
                }
            }
            Arrangement::Compact { board, status } if is_in_history => {
                // Beside the board as far as there is room, so that browsing still shows something.
                let board = Rect { x: status.x, width: status.width, ..board };
                let least = layout::least_board(variant).width;
                let width = board.width.saturating_sub(least);
                let width = width.clamp(history::NARROWEST, WIDEST_HISTORY_OVER_BOARD);
                let beside = Rect { width: (board.width - width).max(least), ..board };
                board::draw(canvas, &self.scene, beside);
                status::draw_lines(canvas, &self, status);
                let over = Rect { x: board.right().saturating_sub(width), width, ..board };
                history::draw(canvas, &view.game, true, over);
            }
            Arrangement::Compact { board, status } => {
                board::draw(canvas, &self.scene, board);
                let status = Card::of(&self).map_or(status, |card| card.draw_below(canvas, status));
                if !status.is_empty() && !view.is_listing_moves() {
                    status::draw_lines(canvas, &self, status);
                }
            }
        }
        if let Focus::Moves(list) = &view.focus {
            canvas.forget_targets();
            list.draw(canvas, arrangement);
        }
    }
}

/// The panes beside the board, from the top: as many as the window has room for.
fn draw_side(canvas: &mut Canvas, picture: &Picture<'_>, side: Rect) {
    let Picture { view, visitor, .. } = picture;
    let game = &view.game;
    let is_tall = side.height >= TALL_SIDE;
    let has_two_columns = is_tall && side.width >= NARROWEST_TWO_COLUMNS;
    let rest =
        if is_tall { players::draw_cards(canvas, picture, has_two_columns, side) } else { side };
    let rest = match Card::of(picture) {
        Some(card) => card.draw_in_side(canvas, !is_tall, rest),
        None => status::draw_pane(canvas, picture, is_tall, rest),
    };
    if view.is_for_guest() {
        return draw_guide(canvas, game, visitor, rest);
    }
    let rest = if is_tall { draw_graph(canvas, picture, rest) } else { rest };
    let is_open = game.record().ending_at(game.shown()).is_none();
    let (moves, ranking) = if !game.is_analysing() || !is_open {
        (rest, Rect::ZERO)
    } else if has_two_columns {
        split_columns(rest, rest.width / 2)
    } else {
        let height = (rest.height / 2 + 1).min(rest.height.saturating_sub(LOWEST_HISTORY));
        let height = if height < LOWEST_ANALYSIS { 0 } else { height };
        let (ranking, moves) = split_bottom(rest, rest.height - height);
        (moves, ranking)
    };
    if !ranking.is_empty() {
        draw_ranking(canvas, game, ranking);
    }
    history::draw(canvas, game, view.is_in_history(), moves);
}

/// The values, or without them the discs. Returns what is left below the pane.
fn draw_graph(canvas: &mut Canvas, picture: &Picture<'_>, area: Rect) -> Rect {
    let Canvas { look, text, .. } = *canvas;
    let game = &picture.view.game;
    let height = (area.height / 5 * 2).clamp(*GRAPH_HEIGHTS.start(), *GRAPH_HEIGHTS.end());
    if area.height < height + LOWEST_HISTORY {
        return area;
    }
    let values = Curve::of_values(game, &look, text);
    let is_of_values = values.is_some() || game.is_reviewing();
    let offer = match picture.visitor.key_for(Action::Analysis) {
        Some(key) if picture.offers_analysis && !is_of_values => Some(text.analysis_offer(&key)),
        _ => None,
    };
    let curve = if is_of_values { values } else { Curve::of_discs(game) };
    let height = match (&curve, &offer) {
        (None, None) if !is_of_values => return area,
        (None, Some(_)) => LOWEST_ANALYSIS,
        _ => height + u16::from(offer.is_some()),
    };
    let is_of_discs = curve.is_some() && !is_of_values;
    let title = if is_of_discs { text.discs_graph_title() } else { text.values_graph_title() };
    let inside = padded(canvas.pane(Rect { height, ..area }, &title, look.faint()));
    let (plot, foot) = split_bottom(inside, offer.is_some().into());
    canvas.write(foot, &offer.unwrap_or_default(), look.faint());
    match curve {
        Some(curve) => graph::draw(canvas, &curve, plot),
        None if is_of_values => graph::draw_progress(canvas, game, plot),
        None => {}
    }
    skip_rows(area, height)
}

/// The best moves with their lines.
fn draw_ranking(canvas: &mut Canvas, game: &Session, pane: Rect) {
    let position = game.shown_position();
    let analysis = game.analysis();
    let text = canvas.text;
    let title =
        analysis.map_or_else(|| text.analysing(), |it| text.analysis_heading(&position, it));
    let inside = padded(canvas.pane(pane, &title, canvas.look.faint()));
    if let Some(analysis) = analysis {
        lines::draw_ranking(canvas, inside, &position, analysis, None);
    }
}

/// What a guest has in the place of the history: the choices, and the rules.
fn draw_guide(canvas: &mut Canvas, game: &Session, visitor: &Visitor, pane: Rect) {
    let Canvas { look, text, .. } = *canvas;
    let kind = game.record().variant();
    let mut rest = padded(canvas.pane(pane, &text.guide_title(), look.faint()));
    let rules = text.basic_rules(kind);
    let level = game.opponent().map(|(_, level)| text.guide_level(&text.level(level)));
    let other = Game::ALL.iter().find(|&&other| other != kind.game());
    let other = other.map(|&other| text.guide_other_game(&text.game(other)));
    let choices = [(Action::NextLevel, level), (Action::ChooseGame, other)];
    let offered =
        |(action, words): (_, Option<_>)| Some((action, visitor.key_for(action)?, words?));
    let choices: Vec<(_, _, String)> = choices.into_iter().filter_map(offered).collect();
    let has_room = wrap(&rules, rest.width).len() + choices.len() < usize::from(rest.height);
    let rules = if has_room { rules } else { text.kind_in_brief(kind) };
    for (action, key, words) in &choices {
        canvas.target(row(rest, 0), Target::Action(*action));
        let after = canvas.write(rest, key, look.accent());
        canvas.write(skip_columns(after, 1), words, look.strong());
        rest = skip_rows(rest, 1);
    }
    let gap = !choices.is_empty() && wrap(&rules, rest.width).len() < usize::from(rest.height);
    canvas.paragraph(skip_rows(rest, gap.into()), &rules, Style::new());
}

/// A board with no table, to be clicked and turned as the visitor likes, and one pane beside or
/// below it. Returns the inside of that pane.
pub(in crate::tui) fn draw_desk(
    canvas: &mut Canvas,
    visitor: &Visitor,
    scene: Scene,
    title: &str,
) -> Rect {
    let board_has_focus = scene.cursor.is_some();
    let scene = &Scene { orientation: visitor.orientation, clickable: true, ..scene };
    let look = canvas.look;
    let variant = scene.position.variant();
    padded(match Arrangement::new(variant, visitor, StatusLines::Most) {
        Arrangement::Wide { board, side, .. } => {
            let name = canvas.text.variant(variant);
            board::draw_in_pane(canvas, scene, board, &name, look.border(board_has_focus));
            canvas.pane(side, title, look.border(!board_has_focus))
        }
        Arrangement::Compact { board, status } => {
            board::draw(canvas, scene, board);
            status
        }
    })
}
