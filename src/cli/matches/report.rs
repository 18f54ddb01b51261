//! A match or a ladder, from its arguments to its report.

use serde_json::{Value, json};

use super::game_log::{GameLog, stored_games};
use super::referee::Contestant;
use super::series::{LADDER, MatchArguments, Series};
use super::tally::{Tally, seats_in};
use crate::cli::launch::fresh_seed;
use crate::cli::output::{Failure, print};
use crate::cli::progress::Progress;
use crate::cli::setup::Setup;
use crate::coach::{Cost, Costs, Effort, Idea, Review, usual_opening_length};
use crate::engine::{Engine, Stop};
use crate::game::{BySide, Level, Side};

/// The share of the points with which a program holds its own against a level.
const TO_CLIMB: f64 = 0.5;
const MOST_IDEAS: usize = 3;

pub(in crate::cli) fn run(mut setup: Setup, arguments: &MatchArguments) -> Result<(), Failure> {
    let seats = [Some(arguments.first.clone()), arguments.second.clone()];
    setup.hold_seats(seats, arguments.engine_depth);
    let text = setup.text();
    let settings = setup.preferences.effective();
    let variant = setup.board(&arguments.board)?;
    let opening_length = arguments.opening_moves.unwrap_or(usual_opening_length(variant));
    let mut series = Series { arguments, settings, variant, opening_length, seed: 0, text };
    let first = series.contestant(Side::First)?;
    let second = arguments.second.as_ref().map(|_| series.contestant(Side::Second));
    let second = second.transpose()?;

    let terms = terms(series, &first, second.as_ref());
    let resume = |path| GameLog::resume(text, path, &terms, arguments.seed);
    let (mut log, bytes) = arguments.pgn.as_deref().map(resume).transpose()?.unzip();
    series.seed = log.as_ref().map_or(arguments.seed, |log| log.seed).unwrap_or_else(fresh_seed);
    let mut stored = stored_games(bytes.as_deref().unwrap_or_default());
    let mut play = |second| {
        let tally = series.play(&BySide::new(first.clone(), second), &mut stored, &mut log)?;
        let mut json = tally.json();
        series.tell(&tally.report(text))?;
        if arguments.review {
            tell_ideas(series, &tally, &mut json)?;
        }
        Ok((json, tally))
    };
    let Some(second) = second else { return climb(series, play) };
    let (json, _) = play(second)?;
    if arguments.json { print(&json.to_string()) } else { Ok(()) }
}

/// Plays each level in turn, until one wins its match.
fn climb(
    series @ Series { arguments, text, .. }: Series<'_>,
    mut play: impl FnMut(Contestant) -> Result<(Value, Tally), Failure>,
) -> Result<(), Failure> {
    let (mut above, mut below) = (None, None);
    let mut matches = Vec::new();
    let mut name = String::new();
    for level in Level::ALL {
        let (mut json, tally) = play(Contestant::Ours(*level))?;
        if tally.has_forfeited_all() {
            return Err(Failure::Input(text.ladder_no_game(&tally.names.first)));
        }
        json["level"] = level.id().into();
        matches.push(json);
        series.tell("")?;
        name.clone_from(&tally.names.first);
        if tally.score().value < TO_CLIMB {
            below = Some(level.id());
            break;
        }
        above = Some(level.id());
    }
    let json = json!({ "above": above, "below": below, "levels": matches });
    print(&match (above, below) {
        _ if arguments.json => json.to_string(),
        (Some(above), Some(below)) => text.ladder_between(&name, above, below),
        (None, Some(lowest)) => text.ladder_bottom(&name, lowest),
        (_, None) => text.ladder_top(&name),
    })
}

/// What must be the same for a match to go on, as the arguments that give it.
fn terms(series: Series<'_>, first: &Contestant, second: Option<&Contestant>) -> String {
    let Series { arguments, settings, variant, .. } = series;
    let ladder = || format!("{LADDER} --games {}", arguments.games);
    let mut terms = vec![
        format!("{} --size {}", variant.game(), variant.size_id()),
        format!("--first {}", first.alias()),
        format!("--second {}", second.map_or_else(ladder, Contestant::alias)),
        format!("--opening-moves {}", series.opening_length),
        format!("--move-time {}", settings.engine_options().move_time.as_secs_f64()),
        format!("--engine-depth {}", settings.external_engines().limits.depth),
    ];
    if variant.is_reversed() {
        terms.push("--reversed".to_owned());
    }
    terms.extend(arguments.clock.map(|clock| format!("--clock {clock}")));
    terms.join(" ")
}

/// Reviews some games, and tells the ideas that cost each contestant most.
fn tell_ideas(series: Series<'_>, tally: &Tally, json: &mut Value) -> Result<(), Failure> {
    let text = series.text.for_game(series.variant.game());
    let mut engine = Engine::new(series.settings.engine_options());
    let mut costs = BySide::<Costs>::default();
    let bar = Progress::new();
    for (index, game) in (0..).zip(&tally.sample) {
        bar.show(index.into(), tally.sample.len() as u64, text.match_reviewing(index + 1));
        let review =
            Review::with_effort(game, Effort::Quick, &mut engine, &Stop::new(), &mut |_, _| {});
        let review = review.map_err(|error| Failure::Input(error.to_string()))?;
        for colour in Side::BOTH {
            costs[seats_in(index)[colour]].add(game, &review, colour);
        }
    }
    drop(bar);
    json["reviewed"] = costs.first.games.into();
    let mut lines = vec![text.match_ideas(costs.first.games)];
    for (side, key) in [(Side::First, "first_ideas"), (Side::Second, "second_ideas")] {
        let entry = |(idea, errors, share): (Idea, _, _)| json!({ "idea": idea.id(), "errors": errors, "share": share });
        json[key] = costliest(&costs[side]).map(entry).collect();
        let words = |(idea, errors, share)| text.match_idea(&text.idea_name(idea), errors, share);
        lines.push(match Vec::from_iter(costliest(&costs[side]).map(words)) {
            ideas if ideas.is_empty() => text.match_no_errors(&tally.names[side]),
            ideas => text.labelled(&tally.names[side], &text.listed(ideas)),
        });
    }
    series.tell(&lines.join("\n"))
}

/// Each with its errors, and its percentage of all that the contestant's errors cost.
fn costliest(costs: &Costs) -> impl Iterator<Item = (Idea, usize, u32)> {
    let named = |cost: &Cost<Option<Idea>>| Some((cost.kind?, cost.errors, costs.share(cost)));
    costs.by_idea.iter().filter_map(named).take(MOST_IDEAS)
}
