//! The parts of an event's page.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use crate::front::lobby::{Attendance, EventView, Presence, RunningGame, Stage, System};
use crate::game::{Outcome, Side};
use crate::settings::Choice;
use crate::text::Text;
use crate::tui::draw::canvas::{Canvas, padded, row, skip_rows, width_of, wrap};
use crate::tui::draw::scene::Scene;
use crate::tui::draw::{board, qr};
use crate::tui::list::{Item, Picker};
use crate::tui::visitor::Visitor;

const PODIUM: usize = 3;
const LEAST_NAME_WIDTH: u16 = 8;
/// Of the rank, the points and the tie-break.
const NUMBER_WIDTHS: [u16; 3] = [4, 5, 7];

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
