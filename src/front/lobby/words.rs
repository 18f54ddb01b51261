//! The club's notices, terms and events in words, alike on the screen and on a command line.

use super::card::Measure;
use super::event::{EventCard, EventRefusal, Plan, Stage, Standing, System};
use super::notice::{Fate, Limit, NameFault, Notice};
use super::talk::{Remark, Speech};
use super::terms::{Terms, Wish};
use super::views::LogEntry;
use crate::game::Side;
use crate::play::Offer;
use crate::settings::Choice;
use crate::text::{Argument, Text, Topic, arguments, sources};

include!(concat!(env!("OUT_DIR"), "/front_messages.rs"));

arguments! {
    Limit, Measure => |choice, _| choice.id();
    Fate => |fate, text| text.lobby_result(fate.id());
    Wish => |wish, text| text.wish(*wish, false);
    NameFault => |fault, text| text.name_fault(*fault);
    EventRefusal => |refusal, text| text.event_refusal(*refusal);
}

impl Text {
    pub(crate) fn offer(self, by: &str, offer: Offer) -> String {
        match offer {
            Offer::Draw => self.offers_draw(by),
            Offer::Takeback => self.asks_for_takeback(by),
        }
    }

    pub(crate) fn log_entry(self, entry: &LogEntry) -> String {
        let deed = match entry.measure {
            Some(measure) => self.club_notice(&Notice::Taken(measure, entry.subject.clone())),
            None => self.order_announced(&self.verbatim(&entry.subject)),
        };
        let by = entry.by.clone().unwrap_or_else(|| self.order_host());
        format!("{}  {}", self.date(entry.at), self.labelled(&by, &deed))
    }

    pub(crate) fn terms_in_full(self, terms: Terms) -> String {
        self.listed([self.terms(terms), self.club_rated(terms.rated)])
    }

    /// For its maker, or else for whoever could take it.
    pub(crate) fn wish(self, wish: Wish, is_own: bool) -> String {
        let side = wish.side.map(|side| self.lobby_you_move((side == Side::First) == is_own));
        let range = wish.range.map(|range| range.to_string());
        self.listed([self.terms_in_full(wish.terms)].into_iter().chain(side).chain(range))
    }

    pub(crate) fn remark(self, remark: &Remark) -> String {
        let words = match &remark.speech {
            Speech::Phrase(phrase) => self.phrase(phrase.id()),
            Speech::Typed(words) => self.verbatim(words),
        };
        self.labelled(&remark.by.name, &words)
    }

    /// The game and its clock. The usual size goes without saying.
    pub(crate) fn terms(self, terms: Terms) -> String {
        let is_usual = terms.variant == terms.variant.kind();
        let board = if is_usual { self.kind(terms.variant) } else { self.variant(terms.variant) };
        let clock = terms.clock.map_or_else(|| self.club_no_clock(), |clock| clock.to_string());
        self.listed([board, clock])
    }
}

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
        let (terms, players) = (text.terms(self.terms), text.event_players(self.players));
        text.listed([self.title(text), system, terms, self.progress(text), players])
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

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::front::lobby::{Activity, Phrase};
    use crate::settings::Settings;
    use crate::text::{Language, Locale};

    /// A message that is missing comes back as its own name, and a choice as its selector's last.
    #[test]
    fn every_limit_measure_phrase_and_activity_has_its_words() {
        for &language in Language::ALL {
            let text = Text::new(&Settings::default(), Locale { language, ascii: false });
            let limits = Limit::ALL.iter().map(|&limit| Notice::Over(limit, 77));
            let measures = Measure::ALL.iter().map(|&it| Notice::Taken(it, "ann77".to_owned()));
            let words = BTreeSet::from_iter(limits.chain(measures).map(|it| text.club_notice(&it)));
            assert_eq!(words.len(), Limit::ALL.len() + Measure::ALL.len());
            assert!(words.iter().all(|words| words.contains("77")));
            assert!(Phrase::ALL.iter().all(|it| !text.phrase(it.id()).starts_with("phrase")));
            let mut doings = Activity::ALL.iter().map(|it| text.lobby_doing(it.id()));
            assert!(doings.all(|words| !words.starts_with("lobby_")));
        }
    }
}
