//! What every subcommand starts from: the user's settings under the flags, and the board and the
//! files that those name.

use std::path::{Path, PathBuf};

use clap::Args;

use super::output::{Failure, warn};
use super::values::{checked, one_of};
use super::words::words;
use crate::formats::{Counting, Reading, transcript};
use crate::game::{Game, Move, Record, Side, Variant};
use crate::settings::{
    self, Animations, Choice, ColourTier, Depth, IdleSeconds, LanguageChoice, Loaded, Megabytes,
    Preferences, SeatChoice, Seconds, SettingsError, Switch, Threads,
};
use crate::storage::{Cause, FileError, Folders, GameFile};
use crate::text::{Locale, Text};

// Each overrides a setting for one run.
#[derive(Args)]
#[command(next_help_heading = words().overrides_heading())]
pub(super) struct Overrides {
    #[arg(long, global = true, value_name = "FILE", help = words().about_config())]
    config: Option<PathBuf>,
    #[arg(long, global = true, value_name = "COLORS", value_parser = one_of::<ColourTier>(), ignore_case = true, help = words().about_color())]
    color: Option<ColourTier>,
    #[arg(long, global = true, help = words().about_ascii())]
    ascii: bool,
    #[arg(long, global = true, help = words().about_no_animations())]
    no_animations: bool,
    #[arg(long, global = true, value_parser = one_of::<LanguageChoice>(), ignore_case = true, help = words().about_lang(&LanguageChoice::ids().join(", ")))]
    lang: Option<LanguageChoice>,
    #[arg(long, global = true, value_name = "N", value_parser = checked::<Threads>, help = words().about_threads())]
    threads: Option<Threads>,
    #[arg(long, global = true, value_name = "MB", value_parser = checked::<Megabytes>, help = words().about_memory())]
    memory: Option<Megabytes>,
    #[arg(long, global = true, value_name = "SECONDS", value_parser = checked::<Seconds>, help = words().about_move_time())]
    move_time: Option<Seconds>,
    #[arg(long, global = true, value_name = "SECONDS", value_parser = checked::<Seconds>, help = words().about_bot_time())]
    bot_time: Option<Seconds>,
    #[arg(long, global = true, value_name = "SECONDS", value_parser = checked::<IdleSeconds>, help = words().about_idle_timeout())]
    idle_timeout: Option<IdleSeconds>,
}

impl Overrides {
    fn apply(&self, preferences: &mut Preferences) {
        preferences.hold(self.color, |all, tier| all.terminal.color = tier);
        preferences.hold(self.ascii.then_some(Switch::On), |all, on| all.terminal.ascii = on);
        preferences.hold(self.lang, |all, language| all.language = language);
        preferences.hold(self.threads, |all, threads| all.computer.threads = threads);
        preferences.hold(self.memory, |all, memory| all.computer.memory = memory);
        preferences.hold(self.move_time, |all, time| all.computer.move_time = time);
        preferences.hold(self.bot_time, |all, time| all.computer.bot_time = time);
        preferences.hold(self.idle_timeout, |all, seconds| all.kiosk.idle_timeout = seconds);
        for switch in Animations::SWITCHES {
            let off = self.no_animations.then_some(false);
            preferences.hold(off, move |all, off| *switch(&mut all.animations) = off);
        }
    }
}

// They say what a file cannot tell of itself.
#[derive(Args)]
pub(super) struct ReadingArguments {
    #[arg(long, value_name = "NAME", help = words().about_column())]
    column: Option<String>,
    #[arg(long, help = words().about_zero_based())]
    zero_based: bool,
}

impl ReadingArguments {
    pub(super) fn reading(&self) -> Reading {
        let counting = if self.zero_based { Counting::FromZero } else { Counting::FromOne };
        Reading { counting, column: self.column.clone(), board: None }
    }

    /// A move as the input would have it.
    pub(super) fn write(&self, mv: Move) -> String {
        match mv {
            Move::Drop(column) if self.zero_based => column.to_string(),
            _ => mv.to_string(),
        }
    }

    pub(super) fn game_file(&self, setup: &Setup, path: &Path) -> Result<GameFile, Failure> {
        let mut file = setup.game_file(path)?;
        file.reading = self.reading();
        Ok(file)
    }
}

#[derive(Args)]
pub(super) struct BoardArguments {
    #[arg(value_parser = one_of::<Game>(), ignore_case = true, help = words().about_game())]
    game: Game,
    #[arg(long, help = words().about_size())]
    pub(super) size: Option<String>,
    #[arg(long, help = words().about_reversed())]
    reversed: bool,
}

pub(super) struct Setup {
    pub(super) preferences: Preferences,
    pub(super) locale: Locale,
    pub(super) folders: Folders,
    pub(super) config_file: Result<PathBuf, FileError>,
    /// About the settings file. A full screen hides standard error, so it shows this again.
    pub(super) warning: Option<String>,
    /// Whether `--plain` stands before the subcommand.
    pub(super) plain: bool,
}

impl Setup {
    /// A mistake in the file is an error, so that it never passes for the defaults.
    pub(super) fn load(overrides: &Overrides, plain: bool) -> Result<Setup, Failure> {
        let folders = Folders::of_user();
        let config_file = overrides.config.clone().map_or_else(|| folders.config_file(), Ok);
        let (loaded, warning) = match &config_file {
            Ok(path) => read(path, overrides.config.is_some())?,
            Err(_) => Default::default(),
        };
        let mut preferences = Preferences::new(loaded.settings);
        overrides.apply(&mut preferences);
        Ok(Setup { preferences, locale: Locale::detect(), folders, config_file, warning, plain })
    }

    pub(super) fn warn(&self) {
        if let Some(warning) = &self.warning {
            warn(warning);
        }
    }

    pub(super) fn hold_seats(&mut self, seats: [Option<SeatChoice>; 2], depth: Option<Depth>) {
        for (side, seat) in Side::BOTH.into_iter().zip(seats) {
            self.preferences.hold(seat, move |all, seat| all.set_seat(side, seat));
        }
        self.preferences.hold(depth, |all, depth| all.computer.engine_depth = depth);
    }

    /// A file of that name in the current folder comes before a game saved under it.
    pub(super) fn game_file(&self, file: &Path) -> Result<GameFile, Failure> {
        let name = file.to_str().filter(|&name| name != "-" && !file.exists());
        let saved =
            name.and_then(|name| self.folders.game_file(name).ok()).filter(|path| path.exists());
        GameFile::from_argument(saved.as_deref().unwrap_or(file))
            .map_err(|error| self.failure(&error))
    }

    pub(super) fn failure(&self, error: &FileError) -> Failure {
        Failure::Input(self.text().file_error(error))
    }

    /// What is wrong with the contents of a file.
    pub(super) fn failure_in(&self, path: &Path, words: &str) -> Failure {
        Failure::Input(format!("{}: {words}", self.text().path(path)))
    }

    /// The game that `--moves` gives.
    pub(super) fn moves(&self, variant: Variant, moves: &str) -> Result<Record, Failure> {
        let failure =
            |error| Failure::Input(format!("--moves: {}", self.text().read_error(&error)));
        transcript::read(variant, moves).map_err(failure)
    }

    pub(super) fn text(&self) -> Text {
        Text::new(self.preferences.effective(), self.locale)
    }

    pub(super) fn board(&self, board: &BoardArguments) -> Result<Variant, Failure> {
        self.with_rule(self.variant(board.game, board.size.as_deref())?, board.reversed)
    }

    /// The board that `--size` names, or else the standard one.
    pub(super) fn variant(&self, game: Game, size: Option<&str>) -> Result<Variant, Failure> {
        let Some(size) = size else { return Ok(Variant::standard(game)) };
        let text = self.text();
        Variant::with_size(game, size).map_err(|_| {
            Failure::Usage(format!("--size {}: {}", text.verbatim(size), text.sizes(game)))
        })
    }

    /// The board under the rule that `--reversed` chooses.
    pub(super) fn with_rule(&self, board: Variant, is_reversed: bool) -> Result<Variant, Failure> {
        let variant = if is_reversed { board.reversed() } else { Some(board.reversed_if(false)) };
        variant.ok_or_else(|| Failure::Usage(self.text().reversed_needs_reversi()))
    }
}

/// The settings, and any warning about them.
fn read(path: &Path, is_named: bool) -> Result<(Loaded, Option<String>), Failure> {
    match settings::load(path) {
        Ok(loaded) => {
            let warning =
                (!loaded.warnings.is_empty()).then(|| words().problems(path, &loaded.warnings));
            Ok((loaded, warning))
        }
        // A folder that we may not look into must not stop the game.
        Err(SettingsError::File(error)) if !is_named && matches!(error.cause, Cause::Io(..)) => {
            Ok((Loaded::default(), (!error.is_not_found()).then(|| words().file_error(&error))))
        }
        Err(error) => Err(Failure::Input(words().settings_error(&error))),
    }
}
