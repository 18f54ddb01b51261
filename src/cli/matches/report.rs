//! A match or a ladder, from its arguments to its report.

use serde_json::{Value, json};

use super::arguments::{LADDER, MatchArguments};
use super::contestant::Contestant;
use super::game_log::{GameLog, stored_games};
use super::ideas::Lessons;
use super::series::Series;
use super::tally::Tally;
use crate::cli::launch::fresh_seed;
use crate::cli::output::{Failure, print};
use crate::cli::setup::Setup;
use crate::coach::usual_opening_length;
use crate::game::{BySide, Level, Side};

/// The share of the points with which a program holds its own against a level.
const TO_CLIMB: f64 = 0.5;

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
        Ok((report(series, &tally)?, tally))
    };
    let Some(second) = second else { return climb(series, play) };
    let (json, _) = play(second)?;
    if arguments.json { print(&json.to_string()) } else { Ok(()) }
}

/// Tells the result at once, and gives it as JSON.
fn report(series: Series<'_>, tally: &Tally) -> Result<Value, Failure> {
    let Series { arguments, text, .. } = series;
    let mut json = tally.json();
    series.tell(&tally.report(text))?;
    if arguments.review {
        let lessons = Lessons::of(series, &tally.sample)?;
        lessons.add_to(&mut json);
        series.tell(&lessons.report(text.for_game(series.variant.game()), &tally.names))?;
    }
    Ok(json)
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
