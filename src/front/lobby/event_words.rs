//! An event in words, alike on the screen and on a command line.

use super::event::{EventCard, Plan, Stage, Standing, System};
use crate::game::Side;
use crate::settings::Choice;
use crate::text::Text;

impl EventCard {
    pub(crate) fn title(&self, text: Text) -> String {
        match self.plan.name.as_str() {
            "" => format!("{} {}", text.event_system(self.plan.system.id()), self.id.0),
            name => text.verbatim(name),
        }
    }

    pub(crate) fn progress(&self, text: Text) -> String {
        match (self.stage, self.plan.system, self.plan.rounds) {
            (Stage::Running, System::Arena, _) | (Stage::Open | Stage::Finished, ..) => {
                text.event_stage(self.stage.id())
            }
            (Stage::Running, _, Some(rounds)) => text.event_round_of(self.round, rounds),
            (Stage::Running, _, None) => text.event_round(self.round),
        }
    }

    pub(crate) fn summary(&self, text: Text) -> String {
        let Plan { name, system, .. } = &self.plan;
        let system = if name.is_empty() { String::new() } else { text.event_system(system.id()) };
        let players = text.event_players(self.players);
        text.listed([
            self.title(text),
            system,
            text.terms(self.terms),
            self.progress(text),
            players,
        ])
    }
}

impl Standing {
    /// A cell a round, such as `3a 1`: the opponent's line, `a` or `b` for the first or second
    /// side, and the points. An arena has only the points of each game.
    pub(crate) fn cross_cells(&self, system: System) -> Vec<String> {
        let mut cells = Vec::new();
        for game in &self.games {
            if system == System::Arena {
                cells.push(game.points.to_string());
                continue;
            }
            cells.resize(game.round.saturating_sub(1) as usize, String::new());
            let opponent = match game.against {
                Some((place, Side::First)) => format!("{}a", place + 1),
                Some((place, Side::Second)) => format!("{}b", place + 1),
                None => "--".to_owned(),
            };
            cells.push(format!("{opponent} {}", game.points.to_string().replace("0.5", "=")));
        }
        cells
    }
}
