//! The ideas that cost each contestant most, by a review of the match's games.

use serde_json::{Value, json};

use super::series::Series;
use super::tally::seats_in;
use crate::cli::output::Failure;
use crate::cli::progress::Progress;
use crate::coach::{Cost, Costs, Effort, Idea, Review};
use crate::engine::{Engine, Stop};
use crate::game::{BySide, Record, Side};
use crate::text::Text;

const MOST_IDEAS: usize = 3;

/// By contestant.
pub(super) struct Lessons(BySide<Costs>);

impl Lessons {
    pub(super) fn of(series: Series<'_>, games: &[Record]) -> Result<Lessons, Failure> {
        let Series { settings, text, .. } = series;
        let mut engine = Engine::new(settings.engine_options());
        let mut costs = BySide::<Costs>::default();
        let bar = Progress::new();
        for (index, game) in (0..).zip(games) {
            bar.show(index.into(), games.len() as u64, text.match_reviewing(index + 1));
            let review =
                Review::with_effort(game, Effort::Quick, &mut engine, &Stop::new(), &mut |_, _| {});
            let review = review.map_err(|error| Failure::Input(error.to_string()))?;
            for colour in Side::BOTH {
                costs[seats_in(index)[colour]].add(game, &review, colour);
            }
        }
        Ok(Lessons(costs))
    }

    pub(super) fn report(&self, text: Text, names: &BySide<String>) -> String {
        let line = |side: Side| {
            let words =
                |(idea, errors, share)| text.match_idea(&text.idea_name(idea), errors, share);
            match Vec::from_iter(self.costliest(side).map(words)) {
                ideas if ideas.is_empty() => text.match_no_errors(&names[side]),
                ideas => text.labelled(&names[side], &text.listed(ideas)),
            }
        };
        [text.match_ideas(self.0.first.games), line(Side::First), line(Side::Second)].join("\n")
    }

    pub(super) fn add_to(&self, result: &mut Value) {
        let entry = |(idea, errors, share): (Idea, _, _)| json!({ "idea": idea.id(), "errors": errors, "share": share });
        result["reviewed"] = self.0.first.games.into();
        result["first_ideas"] = self.costliest(Side::First).map(entry).collect();
        result["second_ideas"] = self.costliest(Side::Second).map(entry).collect();
    }

    /// Each with its errors, and its percentage of all that the contestant's errors cost.
    fn costliest(&self, side: Side) -> impl Iterator<Item = (Idea, usize, u32)> {
        let costs = &self.0[side];
        let named = |cost: &Cost<Option<Idea>>| Some((cost.kind?, cost.errors, costs.share(cost)));
        costs.by_idea.iter().filter_map(named).take(MOST_IDEAS)
    }
}
