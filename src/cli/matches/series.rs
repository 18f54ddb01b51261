//! Playing the games of a match, in pairs that share an opening.

use std::time::Instant;

use super::contestant::Contestant;
use super::game_log::GameLog;
use super::tally::{Tally, Thinking};
use crate::cli::arguments::MatchArguments;
use crate::cli::launch::fresh_seed;
use crate::cli::output::{Failure, complain, print};
use crate::cli::progress::Progress;
use crate::cli::setup::Setup;
use crate::coach::usual_opening_length;
use crate::game::{BySide, Record, Side, Variant};
use crate::play::{Actor, NewGame, Opening, Table};
use crate::settings::Settings;
use crate::text::Text;

/// Runs with neighbouring seeds must not share their games.
const SEED_SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

struct Series<'a> {
    arguments: &'a MatchArguments,
    variant: Variant,
    opening_length: u32,
    contestants: BySide<Contestant>,
    names: BySide<String>,
    tally: Tally,
    text: Text,
}

pub(in crate::cli) fn run(setup: Setup, arguments: &MatchArguments) -> Result<(), Failure> {
    let seats = [Some(arguments.first.clone()), Some(arguments.second.clone())];
    let setup = setup.with_seats(seats, arguments.engine_depth);
    let text = setup.text();
    let settings = setup.preferences.effective();
    let variant = setup.variant(arguments.game, arguments.size.as_deref())?;
    let variant = setup.with_rule(variant, arguments.reversed)?;
    let contestant = |side| Contestant::new(text, settings, side, variant);
    let contestants = BySide::new(contestant(Side::First)?, contestant(Side::Second)?);
    let mut series = Series {
        arguments,
        variant,
        opening_length: arguments.opening_moves.unwrap_or(usual_opening_length(variant)),
        names: BySide::from_fn(|side| text.verbatim(&contestants[side].player.name)),
        contestants,
        tally: Tally::default(),
        text,
    };
    let terms = series.terms(settings);
    let tally = &mut series.tally;
    let resume = |path| GameLog::resume(text, path, terms, arguments.seed, tally, arguments.games);
    let log = arguments.pgn.as_deref().map(resume).transpose()?;

    let played = series.play(log);
    let Series { tally, names, .. } = series;
    if played.is_err() && tally.games() > 0 {
        complain(&tally.summary(text, &names));
    }
    played?;
    let has_clock = arguments.clock.is_some();
    if arguments.json {
        return print(&tally.json(has_clock).to_string());
    }
    print(&tally.report(text, &names, has_clock))
}

impl Series<'_> {
    /// What must be the same for a match to go on, as the arguments that give it.
    fn terms(&self, settings: &Settings) -> String {
        let seat = |side: Side| {
            let seat = &self.contestants[side].seat;
            shlex::try_quote(seat).unwrap_or_default().into_owned()
        };
        let mut terms = vec![
            self.variant.game().to_string(),
            format!("--size {}x{}", self.variant.columns(), self.variant.rows()),
            format!("--first {} --second {}", seat(Side::First), seat(Side::Second)),
            format!("--opening-moves {}", self.opening_length),
            format!("--move-time {}", settings.engine_options().move_time.as_secs_f64()),
            format!("--engine-depth {}", settings.external_engines().limits.depth),
        ];
        terms.extend(self.variant.is_reversed().then(|| "--reversed".to_owned()));
        terms.extend(self.arguments.clock.map(|clock| format!("--clock {clock}")));
        terms.join(" ").replace(char::is_control, " ")
    }

    fn play(&mut self, mut log: Option<GameLog>) -> Result<(), Failure> {
        let seed = log.as_ref().map_or(self.arguments.seed, |log| log.seed);
        let seed = seed.unwrap_or_else(fresh_seed);
        let seed_of = |game: u32| seed.wrapping_mul(SEED_SPREAD).wrapping_add(game.into());
        let bar = Progress::new();
        let mut pair = None;
        for game in self.tally.games()..self.arguments.games {
            let mut record = match pair.take() {
                Some(opening) => opening,
                None => self.opening(seed_of(game - game % 2))?,
            };
            pair = game.is_multiple_of(2).then(|| record.clone());
            record.info_mut().seed = seed_of(game);
            let (record, thinking) = self.play_out(record)?;
            self.tally.add(&record, thinking);
            if let Some(log) = &mut log {
                log.add(record, game + 1, seed, thinking)?;
            }
            let summary = self.tally.summary(self.text, &self.names);
            bar.show((game + 1).into(), self.arguments.games.into(), summary);
        }
        Ok(())
    }

    fn opening(&self, seed: u64) -> Result<Record, Failure> {
        let opening = Opening::Random(Some(self.opening_length));
        let clock = self.arguments.clock;
        let game = NewGame { opening, clock, seed, ..NewGame::new(self.variant) };
        game.record().map_err(|error| Failure::Input(error.to_string()))
    }

    /// The finished game, and how long each colour took.
    fn play_out(&mut self, mut record: Record) -> Result<(Record, BySide<Thinking>), Failure> {
        for colour in Side::BOTH {
            let contestant = &mut self.contestants[self.tally.contestant(colour)];
            contestant.get_ready()?;
            record.info_mut().players[colour] = contestant.player.clone();
        }
        let mut table = Table::new(record, Instant::now());
        let mut thinking = BySide::<Thinking>::default();
        while table.ending().is_none() {
            let colour = table.turn();
            let contestant = &mut self.contestants[self.tally.contestant(colour)];
            let started = Instant::now();
            let command = contestant.decide(&table)?;
            thinking[colour].seconds += started.elapsed().as_secs_f64();
            thinking[colour].moves += 1;
            table
                .apply(Actor::Engine(contestant.player.seat), command, Instant::now())
                .map_err(|refusal| Failure::Input(self.text.refusal(refusal)))?;
        }
        Ok((table.record().clone(), thinking))
    }
}
