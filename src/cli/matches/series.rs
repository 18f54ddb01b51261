//! The arguments of a match, and its games, which come in pairs that share an opening.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use clap::Args;

use super::game_log::GameLog;
use super::referee::{Contestant, Played, Referee, players};
use super::tally::{Tally, seats_in};
use crate::cli::in_order::in_order;
use crate::cli::new_game::OPENING_MOVES;
use crate::cli::output::{Failure, complain, print, warn};
use crate::cli::progress::Progress;
use crate::cli::setup::BoardArguments;
use crate::cli::values::{OrNone, SeatParser, checked, seat, within};
use crate::cli::words::words;
use crate::coach::{balanced_opening, note_random_opening, random_opening};
use crate::engine::{EngineOptions, Stop};
use crate::game::{BySide, Move, NodeId, Record, Seat, Side, TimeControl, Variant};
use crate::play::{NewGame, Opening};
use crate::settings::{Depth, SeatChoice, Settings};
use crate::text::Text;

pub(super) const LADDER: &str = "ladder";

#[derive(Args)]
pub(in crate::cli) struct MatchArguments {
    #[command(flatten)]
    pub(super) board: BoardArguments,
    #[arg(long, value_name = "SEAT", value_parser = seat(), help = words().about_contestant())]
    pub(super) first: SeatChoice,
    #[arg(long, value_name = "SEAT", value_parser = SeatParser(opponent), help = words().about_opponent())]
    pub(super) second: OrNone<SeatChoice>,
    #[arg(long, value_name = "N", default_value = "20", value_parser = within(1..=1_000_000_u32), help = words().about_match_games())]
    pub(super) games: u32,
    #[arg(long, value_name = "N", value_parser = within(0..=u64::MAX), help = words().about_seed())]
    pub(super) seed: Option<u64>,
    #[arg(long, value_name = "N", value_parser = within(OPENING_MOVES), help = words().about_opening_moves())]
    pub(super) opening_moves: Option<u32>,
    #[arg(long, value_name = "N", value_parser = checked::<Depth>, help = words().about_engine_depth())]
    pub(super) engine_depth: Option<Depth>,
    #[arg(long, value_name = "MINUTES+SECONDS", default_value = "none", value_parser = checked::<Option<TimeControl>>, help = words().about_match_clock())]
    pub(super) clock: OrNone<TimeControl>,
    #[arg(long, value_name = "FILE", help = words().about_match_pgn())]
    pub(super) pgn: Option<PathBuf>,
    #[arg(long, help = words().about_match_review())]
    pub(super) review: bool,
    #[arg(long, help = words().about_json())]
    pub(super) json: bool,
}

/// `None` is the ladder: each level in turn.
fn opponent(value: &str) -> Result<Option<SeatChoice>, String> {
    if value.trim().eq_ignore_ascii_case(LADDER) {
        return Ok(None);
    }
    checked(value).map(Some).map_err(|allowed| format!("{allowed}, {LADDER}"))
}

/// Runs with neighbouring seeds must not share their games.
const SEED_SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
/// Further faults are only counted.
const MOST_FAULTS_TOLD: u32 = 10;

/// The moves that a pair of games begins with. Whichever starts first finds them.
type SharedOpening = Arc<OnceLock<Vec<Move>>>;

#[derive(Clone, Copy)]
pub(super) struct Series<'a> {
    pub(super) arguments: &'a MatchArguments,
    pub(super) settings: &'a Settings,
    pub(super) variant: Variant,
    pub(super) opening_length: u32,
    pub(super) seed: u64,
    pub(super) text: Text,
}

impl Series<'_> {
    pub(super) fn contestant(self, side: Side) -> Result<Contestant, Failure> {
        let Series { settings, variant, text, .. } = self;
        let engines = settings.external_engines();
        match (settings.seat(side).seat, engines.meant_for(side).next()) {
            (Seat::Computer(level), _) => Ok(Contestant::Ours(level)),
            (Seat::External, Some(command)) if command.plays(variant) => {
                Ok(Contestant::External(command.clone()))
            }
            (Seat::External, Some(_)) => {
                Err(Failure::Usage(text.no_engine_plays(variant.is_reversed())))
            }
            (Seat::Human | Seat::External, _) => Err(Failure::Usage(text.match_needs_computers())),
        }
    }

    /// Takes its first games from `stored`, and plays the rest.
    pub(super) fn play(
        self,
        contestants: &BySide<Contestant>,
        stored: &mut impl Iterator<Item = Played>,
        log: &mut Option<GameLog>,
    ) -> Result<Tally, Failure> {
        let Series { arguments, text, .. } = self;
        let mut tally = Tally::new(text, contestants, arguments.clock.is_some());
        let mut opening = SharedOpening::default();
        for played in stored.take(arguments.games as usize) {
            tally.add(&played);
            // Its pair gets the same one, although another release draws others from the seed.
            let end = random_opening(&played.record).last().copied().unwrap_or(NodeId::START);
            opening = Arc::new(played.record.moves_to(end).into());
        }
        let games = (tally.games()..arguments.games).map(move |game| {
            if game.is_multiple_of(2) {
                opening = SharedOpening::default();
            }
            (game, opening.clone())
        });
        let hire = || {
            let mut referee = Referee::new(self.settings, self.text, contestants);
            move |(game, opening)| {
                referee.play(self.begin(game, &opening, contestants)?, seats_in(game))
            }
        };
        let bar = Progress::new();
        let mut faults_told = 0;
        let count = |played: Result<Played, Failure>| {
            let played = played?;
            tally.add(&played);
            if let (Some(fault), ..MOST_FAULTS_TOLD) = (&played.fault, faults_told) {
                faults_told += 1;
                let lost = text.match_game_lost(tally.games(), &text.engine_report(fault));
                bar.aside(|| warn(&lost));
            }
            if let Some(log) = log {
                log.add(&played, self.seed)?;
            }
            bar.show(tally.games().into(), arguments.games.into(), tally.summary(text));
            Ok(())
        };
        let played = in_order(self.games_at_once(contestants), games, hire, count);
        drop(bar);
        if played.is_err() && tally.games() > 0 {
            complain(&tally.summary(text));
        }
        played.map(|()| tally)
    }

    /// Prints `words`, unless JSON is wanted.
    pub(super) fn tell(self, words: &str) -> Result<(), Failure> {
        if self.arguments.json { Ok(()) } else { print(words) }
    }

    /// One a core, unless time or cores decide the games.
    fn games_at_once(self, contestants: &BySide<Contestant>) -> usize {
        let is_alone = self.arguments.clock.is_some()
            || contestants.first.needs_the_machine()
            || contestants.second.needs_the_machine();
        let cores = self.settings.engine_options().threads.min(EngineOptions::default().threads);
        if is_alone { 1 } else { cores.get() }
    }

    fn begin(
        self,
        game: u32,
        opening: &SharedOpening,
        contestants: &BySide<Contestant>,
    ) -> Result<Record, Failure> {
        let seed_of = |game: u32| self.seed.wrapping_mul(SEED_SPREAD).wrapping_add(game.into());
        let moves = opening.get_or_init(|| {
            let seed = seed_of(game - game % 2);
            balanced_opening(self.variant, self.opening_length, seed, &Stop::new())
                .unwrap_or_default()
        });
        let new_game = NewGame {
            players: BySide::from_fn(|colour| players(contestants)[seats_in(game)[colour]].clone()),
            opening: Opening::Moves(moves.clone()),
            clock: self.arguments.clock,
            seed: seed_of(game),
            ..NewGame::new(self.variant)
        };
        let mut record = new_game.record().map_err(|error| Failure::Input(error.to_string()))?;
        note_random_opening(&mut record);
        Ok(record)
    }
}
