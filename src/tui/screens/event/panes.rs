//! The parts of an event's page, and the wall that is made of them.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use crate::front::lobby::{Attendance, EventView, Presence, RunningGame, Stage, System};
use crate::game::{Outcome, Side};
use crate::settings::Choice;
use crate::text::Text;
use crate::tui::draw::canvas::{
    BORDERS, Canvas, padded, row, skip_rows, split_columns, width_of, wrap,
};
use crate::tui::draw::scale::Scale;
use crate::tui::draw::scene::Scene;
use crate::tui::draw::{board, qr};
use crate::tui::list::{Item, Picker};
use crate::tui::visitor::Visitor;

const PODIUM: usize = 3;
const LEAST_NAME_WIDTH: u16 = 8;
/// Of the rank, the points and the tie-break.
const NUMBER_WIDTHS: [u16; 3] = [4, 5, 7];
/// On the wall, standings that are too long show a page at a time.
pub(super) const PAGE_TIME: Duration = Duration::from_secs(8);
const STANDINGS_WIDTHS: std::ops::RangeInclusive<u16> = 34..=64;

/// The event, what it waits for, and how to get in. Returns the rows below.
pub(super) fn draw_heading(
    canvas: &mut Canvas,
    attendance: &Attendance,
    visitor: &Visitor,
) -> Rect {
    let Canvas { look, text, .. } = *canvas;
    let event = &attendance.event;
    let mut paragraphs = vec![
        (event.card.summary(text), look.strong()),
        (awaited(attendance, visitor), look.accent()),
    ];
    if event.card.stage == Stage::Open {
        paragraphs.push((text.labelled(&text.event_to_join(), &event.join_line), Style::new()));
        paragraphs.extend(event.link.clone().map(|link| (link, Style::new())));
    }
    let mut rest = visitor.body();
    for (words, style) in paragraphs {
        canvas.paragraph(padded(rest), &words, style);
        rest = skip_rows(rest, wrap(&words, padded(rest).width).len() as u16);
    }
    rest
}

fn awaited(attendance: &Attendance, visitor: &Visitor) -> String {
    let text = visitor.text();
    let event = &attendance.event;
    let running = event.boards.iter().filter(|board| board.outcome.is_none()).count();
    let left =
        event.due.filter(|&due| due > visitor.now).map(|due| text.clock_face(due - visitor.now));
    let general = match (event.card.stage, left) {
        (Stage::Finished, _) => return podium(event, text),
        (Stage::Open, _) => text.event_awaits_start(),
        (_, Some(left)) if event.card.plan.system == System::Arena && !event.is_stopping => {
            text.event_ends_in(&left)
        }
        (_, Some(left)) if running == 0 => text.event_next_round_in(&left),
        _ => text.event_games_running(running),
    };
    let own = if attendance.is_wall { None } else { attendance.own() };
    text.sentences([general].into_iter().chain(own.map(|own| text.event_own(own.presence.id()))))
}

fn podium(event: &EventView, text: Text) -> String {
    let placed = event.standings.iter().take_while(|it| it.rank <= PODIUM && !it.games.is_empty());
    let placed = placed.map(|it| text.event_placed(it.rank, &it.name, &it.points.to_string()));
    Vec::from_iter(placed.take(2 * PODIUM)).join("   ")
}

/// With as many of the latest rounds as there is room for, which makes it the cross table.
pub(super) fn draw_standings(
    canvas: &mut Canvas,
    inside: Rect,
    attendance: &Attendance,
    picker: Picker<'_>,
) {
    let Canvas { look, text, .. } = *canvas;
    let event = &attendance.event;
    let system = event.card.plan.system;
    let is_arena = system == System::Arena;
    if event.standings.is_empty() {
        canvas.paragraph(inside, &text.event_nobody(), look.faint());
        return;
    }
    let longest =
        event.standings.iter().map(|it| width_of(&it.name)).fold(LEAST_NAME_WIDTH, u16::max);
    let [rank, points, tiebreak] = NUMBER_WIDTHS.map(Length);
    let widths = [rank, Max(longest), points, tiebreak, Fill(1)];
    let room = inside.width.saturating_sub(longest + NUMBER_WIDTHS.iter().sum::<u16>());
    let cell_width = if is_arena { 2 } else { 5 + event.standings.len().to_string().len() };
    let fitting = usize::from(room) / cell_width;
    let rounds = event.card.round as usize;
    let cells = |cells: Vec<String>| -> Line<'static> {
        let all = if is_arena { cells.len() } else { rounds };
        let shown = cells.into_iter().skip(all.saturating_sub(fitting));
        shown.map(|cell| format!("{cell:>cell_width$}")).collect::<String>().into()
    };
    let right = |words: String| Line::from(words).right_aligned();

    let numbered = if is_arena { 0 } else { rounds };
    let numbers = cells((1..=numbered).map(|round| round.to_string()).collect());
    let [points, tiebreak] = [text.event_points(), text.event_tiebreak()].map(right);
    let heading =
        ["".into(), "".into(), points, tiebreak, numbers].map(|it: Line| it.style(look.faint()));
    canvas.render(Table::new([Row::new(heading)], widths).column_spacing(0), row(inside, 0));
    picker.draw_table(canvas, skip_rows(inside, 1), widths, |place| {
        let standing = &event.standings[place];
        let style = match standing.presence {
            _ if standing.player == attendance.me && !attendance.is_wall => look.strong(),
            Presence::Playing => Style::new(),
            _ => look.faint(),
        };
        let mark = if standing.presence == Presence::Playing { ' ' } else { '-' };
        let line = [
            format!("{:>3}{mark}", place + 1).into(),
            standing.name.clone().into(),
            right(standing.points.to_string()),
            right(standing.tiebreak.to_string()),
            cells(standing.cross_cells(system)),
        ];
        line.map(|cell: Line<'static>| cell.style(style))
    });
}

pub(super) fn draw_games(canvas: &mut Canvas, inside: Rect, event: &EventView, picker: Picker<'_>) {
    let text = canvas.text;
    picker.draw(canvas, inside, |index| {
        let board = &event.boards[index];
        let result = match board.outcome {
            None => text.event_playing(),
            Some(Outcome::Win(Side::First)) => "1-0".to_owned(),
            Some(Outcome::Win(Side::Second)) => "0-1".to_owned(),
            Some(Outcome::Draw) => "=".to_owned(),
        };
        Item::new(format!("{} {} - {}", board.round, board.names.first, board.names.second))
            .aside(result)
    });
}

pub(super) fn draw_live(canvas: &mut Canvas, area: Rect, game: &RunningGame) {
    let title = format!("{} - {}", game.players.first.name, game.players.second.name);
    board::draw_in_pane(canvas, &Scene::still(game.position), area, &title, canvas.look.faint());
}

/// Says whether there was a link, and room for its code.
pub(super) fn draw_link(canvas: &mut Canvas, area: Rect, event: &EventView) -> bool {
    event.link.as_ref().is_some_and(|link| qr::draw(canvas, area, link))
}

/// An event for a projector: the standings and the top boards. Nobody presses a key there.
pub(super) fn draw_wall(
    canvas: &mut Canvas,
    area: Rect,
    attendance: &Attendance,
    visitor: &Visitor,
) {
    let Canvas { look, text, .. } = *canvas;
    let event = &attendance.event;
    let width = match event.card.stage {
        Stage::Finished => area.width,
        _ => (area.width / 3).clamp(*STANDINGS_WIDTHS.start(), *STANDINGS_WIDTHS.end()),
    };
    let (left, right) = split_columns(area, width);

    let inside = padded(canvas.pane(left, &text.event_standings(), look.border(false)));
    let (players, rows) =
        (event.standings.len(), usize::from(inside.height.saturating_sub(1).max(1)));
    let turns = (visitor.time_here().as_secs() / PAGE_TIME.as_secs()) as usize;
    let middle = turns % players.div_ceil(rows).max(1) * rows + rows / 2;
    let page = Picker::new(players, middle).highlighting(false);
    draw_standings(canvas, inside, attendance, page);

    if right.is_empty() {
        return;
    }
    if !event.live.is_empty() {
        draw_boards(canvas, right, event);
    } else if event.card.stage != Stage::Open || !draw_link(canvas, right, event) {
        let inside = padded(canvas.pane(right, &text.lobby_games(), look.border(false)));
        draw_games(canvas, inside, event, Picker::new(event.boards.len(), None));
    }
}

/// As many as fit, in the grid that leaves each the most room.
fn draw_boards(canvas: &mut Canvas, area: Rect, event: &EventView) {
    let least = board::size(event.card.terms.variant, Scale::SMALLEST_PLAYABLE);
    let most_columns = (area.width / (least.width + BORDERS)).max(1);
    let most_rows = (area.height / (least.height + BORDERS)).max(1);
    let count = (event.live.len() as u16).min(most_columns * most_rows);
    let roominess = |columns: &u16| {
        (area.width / columns * least.height)
            .min(area.height / count.div_ceil(*columns) * least.width)
    };
    let columns = (count.div_ceil(most_rows)..=most_columns).max_by_key(roominess).unwrap_or(1);
    let rows = Layout::vertical(vec![Fill(1); count.div_ceil(columns).into()]).split(area);
    let across = Layout::horizontal(vec![Fill(1); columns.into()]);
    for (place, game) in rows.iter().flat_map(|row| row.layout_vec(&across)).zip(&event.live) {
        draw_live(canvas, place, game);
    }
}
