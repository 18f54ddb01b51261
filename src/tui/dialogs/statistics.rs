//! The player's results against each level, and the ideas that cost them most.

use ratatui::text::{Line, Span};

use super::reader;
use crate::coach::Statistics;
use crate::game::{Game, Level, Seat};
use crate::text::Columns;
use crate::tui::context::Context;

const LABEL_WIDTH: usize = 12;
const IDEA_WIDTH: usize = 20;
const COSTLIEST_IDEAS: usize = 3;

pub(in crate::tui) fn show(statistics: Statistics, context: &mut Context) {
    let (text, look) = (context.text(), context.visitor.look());
    let mut lines: Vec<Line<'_>> = Vec::new();
    for &game in Game::ALL {
        let Some(advice) = statistics.advice(game) else { continue };
        if !lines.is_empty() {
            lines.push(Line::default());
        }
        let name = format!("{:<LABEL_WIDTH$} ", Columns(text.game(game)));
        let heads = Span::styled(text.won_drawn_lost(), look.faint());
        lines.push(Span::styled(name, look.accent()) + heads);
        lines.extend(Level::ALL.iter().filter_map(|&level| {
            let results = statistics.results(game, level)?;
            let level = Columns(text.seat(Seat::Computer(level)));
            let counts = format!("{:>4} {:>6} {:>5}", results.wins, results.draws, results.losses);
            Some(Line::from(format!("{level:<LABEL_WIDTH$} {counts}")))
        }));
        lines.push(Line::styled(text.advice(advice), look.strong()));

        let (games, habits) = statistics.habits(game);
        lines.push(Line::styled(text.costliest_ideas(games), look.faint()));
        lines.extend(habits.iter().take(COSTLIEST_IDEAS).map(|habit| {
            let idea = Columns(text.idea_name(habit.idea));
            Line::from(format!("{idea:<IDEA_WIDTH$} {}", text.habit(habit)))
        }));
    }
    if lines.is_empty() {
        lines.push(text.no_statistics().into());
    }
    reader::open(context, text.statistics_title(), lines);
}
