//! The player's results against each level, and the ideas that cost them most.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::reader::Reader;
use super::reading;
use crate::coach::Statistics;
use crate::game::{Game, Level, Seat};
use crate::storage;
use crate::text::{Columns, Text};
use crate::tui::context::Context;
use crate::tui::draw::canvas::wrap;
use crate::tui::visitor::Visitor;

const LABEL_WIDTH: usize = 12;
const IDEA_WIDTH: usize = 20;
const COSTLIEST_IDEAS: usize = 3;

pub(in crate::tui) fn open(context: &mut Context) {
    reading::read(
        context,
        |files, stop| {
            let mut statistics = Statistics::default();
            for record in storage::recent_games(&files.folders) {
                if stop.is_raised() {
                    break;
                }
                statistics.add(&record);
            }
            Ok(statistics)
        },
        show,
    );
}

pub(in crate::tui) fn show(statistics: Statistics, context: &mut Context) {
    let lines = Box::new(move |visitor: &Visitor, width| lines(&statistics, visitor, width));
    context.open(Reader { title: Text::statistics_title, lines, first_line: 0 });
}

fn lines(statistics: &Statistics, visitor: &Visitor, width: u16) -> Vec<Line<'static>> {
    let text = visitor.text();
    let look = visitor.look();
    let paragraph = |words: String, style: Style| {
        wrap(&words, width).into_iter().map(move |line| Line::styled(line, style))
    };
    let mut lines: Vec<Line<'_>> = Vec::new();
    for &game in Game::ALL {
        let Some(advice) = statistics.advice(game) else { continue };
        if !lines.is_empty() {
            lines.push(Line::default());
        }
        lines.push(Line::from(vec![
            Span::styled(format!("{:<LABEL_WIDTH$} ", Columns(text.game(game))), look.accent()),
            Span::styled(text.won_drawn_lost(), look.faint()),
        ]));
        lines.extend(Level::ALL.iter().filter_map(|&level| {
            let results = statistics.results(game, level)?;
            let level = Columns(text.seat(Seat::Computer(level)));
            let counts = format!("{:>4} {:>6} {:>5}", results.wins, results.draws, results.losses);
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
