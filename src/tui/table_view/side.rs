//! The panes beside the board, from the top: as many as the window has room for.

use ratatui::layout::Rect;

use super::curve::Curve;
use super::ending::Card;
use super::layout::TALL_SIDE;
use super::picture::Picture;
use super::remarks::Remark;
use super::state::{Focus, TableView};
use super::{cards, graph, guide, history, status};
use crate::settings::Action;
use crate::tui::dialogs::lines;
use crate::tui::draw::canvas::{Canvas, padded, skip_rows, split_bottom, split_columns};
use crate::tui::visitor::Visitor;

const NARROWEST_TWO_COLUMNS: u16 = 64;
/// With their borders.
const LOWEST_HISTORY: u16 = 4;
const LOWEST_ANALYSIS: u16 = 3;
const GRAPH_HEIGHTS: std::ops::RangeInclusive<u16> = 6..=16;

pub(super) fn draw(
    canvas: &mut Canvas,
    view: &TableView,
    visitor: &Visitor,
    picture: &Picture<'_>,
    remarks: &[Remark],
    side: Rect,
) {
    let game = &view.game;
    let is_tall = side.height >= TALL_SIDE;
    let has_two_columns = is_tall && side.width >= NARROWEST_TWO_COLUMNS;
    let rest =
        if is_tall { cards::draw(canvas, game, visitor, has_two_columns, side) } else { side };
    let rest = match Card::of(view, visitor, picture) {
        Some(card) => card.draw_in_side(canvas, !is_tall, rest),
        None => status::draw_pane(canvas, view, visitor, picture, remarks, is_tall, rest),
    };
    if !view.role.has_history() {
        return guide::draw(canvas, game, visitor, rest);
    }
    let rest = if is_tall { draw_graph(canvas, view, visitor, picture, rest) } else { rest };
    let is_open = game.record().ending_at(game.shown()).is_none();
    let (moves, ranking) = match () {
        _ if !game.viewer.is_analysing() || !is_open => (rest, Rect::ZERO),
        _ if has_two_columns => split_columns(rest, rest.width / 2),
        _ => {
            let height = (rest.height / 2 + 1).min(rest.height.saturating_sub(LOWEST_HISTORY));
            let height = if height < LOWEST_ANALYSIS { 0 } else { height };
            let (ranking, moves) = split_bottom(rest, rest.height - height);
            (moves, ranking)
        }
    };
    if !ranking.is_empty() {
        draw_ranking(canvas, view, ranking);
    }
    history::draw(canvas, game, matches!(view.focus, Focus::History), moves);
}

/// The values, or without them the discs. Returns what is left below the pane.
fn draw_graph(
    canvas: &mut Canvas,
    view: &TableView,
    visitor: &Visitor,
    picture: &Picture<'_>,
    area: Rect,
) -> Rect {
    let Canvas { look, text, .. } = *canvas;
    let game = &view.game;
    let height = (area.height / 5 * 2).clamp(*GRAPH_HEIGHTS.start(), *GRAPH_HEIGHTS.end());
    if area.height < height + LOWEST_HISTORY {
        return area;
    }
    let values = Curve::of_values(game, &look, text);
    let is_of_values = values.is_some() || game.viewer.is_reviewing();
    let offer = match visitor.key_for(Action::Analysis) {
        Some(key) if picture.offers_analysis && !is_of_values => Some(text.analysis_offer(&key)),
        _ => None,
    };
    let curve = if is_of_values { values } else { Curve::of_discs(game) };
    let height = match (&curve, &offer) {
        (None, None) if !is_of_values => return area,
        (None, Some(_)) => LOWEST_ANALYSIS,
        _ => height + u16::from(offer.is_some()),
    };
    let title = if curve.is_some() && !is_of_values {
        text.discs_graph_title()
    } else {
        text.values_graph_title()
    };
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
fn draw_ranking(canvas: &mut Canvas, view: &TableView, pane: Rect) {
    let game = &view.game;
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
