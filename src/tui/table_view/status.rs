//! Who plays, who is to move or has won, and what there is to say about it.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::curve::Curve;
use super::picture::Picture;
use super::players::PLAYER_ROWS;
use super::remarks::Remark;
use super::{graph, players};
use crate::tui::draw::canvas::{
    BORDERS, Canvas, lower_border, padded, skip_columns, skip_rows, width_of, wrap,
};

/// The headline and the remarks. The history should not jump about as they change.
const USUAL_LINES: u16 = 4;
const COACHING_LINES: u16 = 6;
const LEAST_GRAPH: u16 = 4;
const TALLEST_GRAPH: u16 = 8;
/// The history keeps its border and a few moves, or one when there is much to say.
pub(super) const LEAST_HISTORY: u16 = 5;
const HISTORY_OF_ONE_MOVE: u16 = 3;
/// With fewer lines of status, a review's words need them all.
const LEAST_LINES_FOR_GRAPH: u16 = 5;

pub(super) fn lines_of(remarks: &[Remark], width: u16) -> u16 {
    let lines: usize = remarks.iter().map(|remark| wrap(&remark.words, width).len()).sum();
    u16::try_from(lines).unwrap_or(u16::MAX)
}

/// Draws the status pane at the top of `side`, and returns what is left below it. In a tall window
/// the players and the graph have panes of their own.
pub(super) fn draw_pane(canvas: &mut Canvas, picture: &Picture, is_tall: bool, side: Rect) -> Rect {
    let Canvas { look, text, .. } = *canvas;
    let game = &picture.view.game;
    let is_reviewing = game.is_reviewing();
    let graph_height = (side.height / 10 * 2).clamp(LEAST_GRAPH, TALLEST_GRAPH);
    let head = match (is_tall, is_reviewing) {
        (true, _) => 0,
        (false, true) => PLAYER_ROWS + graph_height,
        (false, false) => PLAYER_ROWS + 1,
    };
    let usual = if is_reviewing { COACHING_LINES } else { USUAL_LINES };
    let width = side.width.saturating_sub(2 * BORDERS);
    let headline = picture.headline.as_ref().map_or(1, |words| wrap(words, width).len() as u16);
    let lines = lines_of(&picture.remarks.all, width).saturating_add(headline);
    let usual = (usual + head + BORDERS).min(side.height.saturating_sub(LEAST_HISTORY));
    let wanted = lines.saturating_add(head + BORDERS).max(usual);
    let title = match game.record().variant().is_reversed() {
        _ if is_reviewing => text.review_title(),
        true => text.fewest_discs_win(),
        false => text.status_title(),
    };
    let pane = Rect { height: wanted.min(side.height.saturating_sub(HISTORY_OF_ONE_MOVE)), ..side };
    let inside = padded(canvas.pane(pane, &title, look.faint()));
    draw_series(canvas, picture, pane);
    if !is_tall {
        let label = format!(" {} ", text.accuracy());
        let beside_title = Rect { y: pane.y, ..skip_columns(inside, width_of(&title) + 2) };
        if game.review().is_some() && width_of(&label) <= beside_title.width {
            let label = Line::from(Span::styled(label, look.faint()));
            canvas.line(beside_title, label.right_aligned());
        }
        players::draw(canvas, picture, inside);
        let area = skip_rows(Rect { height: head.min(inside.height), ..inside }, PLAYER_ROWS);
        match Curve::of_values(game, &look, text) {
            _ if !is_reviewing => players::draw_share(canvas, &game.shown_position(), area),
            Some(curve) => graph::draw(canvas, &curve, area),
            None => graph::draw_progress(canvas, game, area),
        }
    }
    let mut below = skip_rows(inside, head);
    if let Some(headline) = &picture.headline {
        below = canvas.paragraph(below, headline, look.strong());
    }
    draw_remarks(canvas, &picture.remarks.all, 0, below);
    skip_rows(side, pane.height)
}

/// On the lower border of `pane`.
pub(super) fn draw_series(canvas: &mut Canvas, picture: &Picture<'_>, pane: Rect) {
    if let Some(series) = &picture.series {
        let series = Span::styled(format!(" {series} "), Style::reset());
        canvas.line(lower_border(pane), Line::from(series).right_aligned());
    }
}

/// With `gap` free lines between them.
pub(super) fn draw_remarks(canvas: &mut Canvas, remarks: &[Remark], gap: u16, mut area: Rect) {
    for Remark { words, style, .. } in remarks {
        area = skip_rows(canvas.paragraph(area, words, *style), gap);
    }
}

/// The status without a pane, in as little as one line.
pub(super) fn draw_lines(canvas: &mut Canvas, picture: &Picture<'_>, area: Rect) {
    let Canvas { look, text, .. } = *canvas;
    let game = &picture.view.game;
    let mut area = padded(area);
    let is_reviewing = game.is_reviewing();
    let mut remarks = picture.remarks.all.clone();
    if area.height >= LEAST_LINES_FOR_GRAPH
        && let Some(curve) = Curve::of_values(game, &look, text)
    {
        graph::draw(canvas, &curve, Rect { height: graph::SHORT, ..area });
        area = skip_rows(area, graph::SHORT);
    }
    if !is_reviewing && let Some(words) = picture.past.clone() {
        remarks.insert(0, Remark::urgent(look.warning(), words));
    }
    if is_reviewing && game.review().is_none() {
        remarks.insert(0, Remark::urgent(look.accent(), text.review_progress(game)));
    }
    let scores = players::scores(picture);
    let strong = |words| Span::styled(format!("{words}  "), look.strong());
    let mut headline = Vec::from_iter(picture.headline.as_ref().map(strong));
    if area.height > 1 {
        let taken: usize = scores.iter().chain(&headline).map(Span::width).sum();
        let fits = |series: &&str| taken + usize::from(width_of(series)) <= area.width.into();
        let series = picture.series.as_deref().filter(|series| !is_reviewing && fits(series));
        headline.extend(series.map(|series| Span::styled(series, look.faint())));
        let mut line = Line::from([scores.clone(), headline].concat());
        if width_of(line.to_string().trim_end()) > area.width {
            line = scores.into();
            let words = picture.headline.clone().unwrap_or_default();
            let is_over = game.record().ending_at(game.shown()).is_some();
            let place = remarks.iter().take_while(|remark| remark.urgent && !is_over).count();
            remarks.insert(place, Remark::urgent(look.strong(), words));
        }
        canvas.line(area, line);
        draw_remarks(canvas, &remarks, 0, skip_rows(area, 1));
        return;
    }

    // What does not fit gives way: first the scores, then the remark or, for an urgent one, the
    // headline. Running clocks stay.
    let remark = remarks.first();
    let said = Vec::from_iter(remark.map(|it| Span::styled(it.words.as_str(), it.style)));
    let is_urgent = remark.is_some_and(|remark| remark.urgent) && game.table().ending().is_none();
    let kept = if game.table().next_deadline().is_some() { &scores[..] } else { &[] };
    let fitting = [[&scores[..], &headline, &said].concat(), [kept, &headline, &said].concat()];
    let last_resort = if is_urgent { [kept, &said].concat() } else { fitting[1].clone() };
    let line = fitting.into_iter().map(Line::from).find(|line| line.width() <= area.width.into());
    canvas.line(area, line.unwrap_or(last_resort.into()));
    for remark in remarks.iter().skip(1) {
        canvas.note_cut(area, &remark.words);
    }
}
