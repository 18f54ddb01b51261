//! The panes beside the board, from the top: as many as the window has room for.

use ratatui::layout::Rect;

use super::curve::Curve;
use super::ending::Card;
use super::layout::TALL_SIDE;
use super::picture::Picture;
use super::{cards, graph, guide, history, status};
use crate::play::Session;
use crate::settings::Action;
use crate::tui::dialogs::lines;
use crate::tui::draw::canvas::{Canvas, padded, skip_rows, split_bottom, split_columns};

const NARROWEST_TWO_COLUMNS: u16 = 64;
/// With their borders.
const LOWEST_HISTORY: u16 = 4;
const LOWEST_ANALYSIS: u16 = 3;
const GRAPH_HEIGHTS: std::ops::RangeInclusive<u16> = 6..=16;

pub(super) fn draw(canvas: &mut Canvas, picture: &Picture<'_>, side: Rect) {
    let Picture { view, visitor, .. } = picture;
    let game = &view.game;
    let is_tall = side.height >= TALL_SIDE;
    let has_two_columns = is_tall && side.width >= NARROWEST_TWO_COLUMNS;
    let rest = if is_tall { cards::draw(canvas, picture, has_two_columns, side) } else { side };
    let rest = match Card::of(picture) {
        Some(card) => card.draw_in_side(canvas, !is_tall, rest),
        None => status::draw_pane(canvas, picture, is_tall, rest),
    };
    if !view.role.has_history() {
        return guide::draw(canvas, game, visitor, rest);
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
