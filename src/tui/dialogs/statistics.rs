//! The player's results against each level, and the ideas that cost them most.

use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{reading, remark};
use crate::coach::Statistics;
use crate::game::{Game, Level, Seat};
use crate::storage;
use crate::text::{Columns, Text};
use crate::tui::context::{Context, Dialog};
use crate::tui::draw::canvas::{Canvas, wrap};
use crate::tui::draw::widgets::{draw_scrolled, moved_in_list, window};
use crate::tui::input::Input;
use crate::tui::tips::{Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

const WIDTH: u16 = 60;
const LABEL_WIDTH: usize = 12;
const IDEA_WIDTH: usize = 20;
const COSTLIEST_IDEAS: usize = 3;
const BORDERS: u16 = 2;

struct StatisticsDialog {
    statistics: Statistics,
    first_line: usize,
}

pub(in crate::tui) fn open(context: &mut Context) {
    reading::read(
        context,
        |files, stop| {
            let mut statistics = Statistics::default();
            let games = storage::recent_games(&files.folders).take_while(|_| !stop.is_raised());
            games.for_each(|record| statistics.add(&record));
            Ok(statistics)
        },
        show,
    );
}

pub(in crate::tui) fn show(statistics: Statistics, context: &mut Context) {
    context.open(StatisticsDialog { statistics, first_line: 0 });
}

impl StatisticsDialog {
    fn lines(&self, visitor: &Visitor) -> Vec<Line<'static>> {
        let text = visitor.text();
        let look = visitor.look();
        let statistics = &self.statistics;
        let width = WIDTH.min(visitor.body().width).saturating_sub(2 * BORDERS);
        let paragraph = |words: String, style: Style| {
            wrap(&words, width).into_iter().map(move |line| Line::styled(line, style))
        };
        let mut lines: Vec<Line<'_>> = Vec::new();
        for &game in Game::ALL {
            let Some(advice) = statistics.advice(game) else { continue };
            lines.extend((!lines.is_empty()).then(Line::default));
            lines.push(Line::from(vec![
                Span::styled(format!("{:<LABEL_WIDTH$} ", Columns(text.game(game))), look.accent()),
                Span::styled(text.won_drawn_lost(), look.faint()),
            ]));
            lines.extend(Level::ALL.iter().filter_map(|&level| {
                let results = statistics.results(game, level)?;
                let level = Columns(text.seat(Seat::Computer(level)));
                let counts =
                    format!("{:>4} {:>6} {:>5}", results.wins, results.draws, results.losses);
                Some(Line::from(format!("{level:<LABEL_WIDTH$} {counts}")))
            }));
            lines.extend(paragraph(text.advice(advice), look.strong()));

            let (games, habits) = statistics.habits(game);
            lines.extend(paragraph(text.costliest_ideas(games), look.faint()));
            lines.extend(habits.iter().take(COSTLIEST_IDEAS).map(|habit| {
                let idea = Columns(text.idea_name(habit.idea));
                Line::from(format!("{idea:<IDEA_WIDTH$} {}", text.habit(habit)))
            }));
        }
        if lines.is_empty() {
            lines.extend(paragraph(text.no_statistics(), Style::new()));
        }
        lines
    }

    fn hidden_lines(&self, visitor: &Visitor) -> usize {
        let room = visitor.body().height.saturating_sub(BORDERS);
        self.lines(visitor).len().saturating_sub(room.into())
    }
}

impl Dialog for StatisticsDialog {
    fn handle(&mut self, input: Input, context: &mut Context) {
        let visitor = &context.visitor;
        if let Input::Key(key) = input
            && let places = self.hidden_lines(visitor) + 1
            && let Some(line) =
                moved_in_list(self.first_line, places, visitor.keys().navigation(key))
        {
            self.first_line = line;
        } else {
            remark::dismiss(input, context);
        }
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        if self.hidden_lines(tips.visitor) > 0 {
            tips.keys(1, UP_DOWN, Text::short_scroll);
        }
        tips.esc(Text::short_close);
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let lines = self.lines(visitor);
        let size = Size::new(WIDTH, lines.len() as u16 + BORDERS);
        let inside = window(canvas, visitor.body(), size, &canvas.text.statistics_title());
        draw_scrolled(canvas, inside, lines, self.first_line);
    }
}
