//! Finding the game or the exercise to begin with, and handing it to a front end.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::SystemTime;

use clap::Args;

use super::output::{Failure, print, warn};
use super::setup::{ReadingArguments, Setup};
use super::values::{one_of, within};
use super::words::words;
use crate::coach::{Difficulty, Idea, lessons};
use crate::front::{Beginning, Files, Launch, Permission, Permissions, StoredGame};
use crate::game::Game;
use crate::play::LessonRun;
use crate::settings::Preferences;
use crate::storage::{self, Opened};
use crate::{console, tui};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum FrontEnd {
    FullScreen,
    Plain,
    Guest(Permissions),
}

impl FrontEnd {
    /// Decided first, so that a run that cannot go ahead takes over nobody's game.
    pub(super) fn choose(setup: &Setup, plain: bool) -> Result<FrontEnd, Failure> {
        let plain = plain || setup.plain;
        if !plain && !io::stdout().is_terminal() {
            return Err(Failure::Input(setup.text().not_a_terminal()));
        }
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        Ok(if plain || is_dumb { FrontEnd::Plain } else { FrontEnd::FullScreen })
    }

    pub(super) fn run(self, setup: Setup, beginning: Beginning, seed: u64) -> Result<(), Failure> {
        let text = setup.text();
        let Setup { mut preferences, locale, folders, config_file, warning, .. } = setup;
        let permissions =
            if let FrontEnd::Guest(guest) = self { guest } else { Permissions::OWNER };
        let is_guest = !permissions.have(Permission::Resources);
        if is_guest {
            preferences = Preferences::new(Permissions::frugal(preferences.effective().clone()));
        }
        let files = Files { folders, config_file };
        let launch = Launch {
            preferences,
            permissions,
            files,
            locale,
            beginning,
            #[cfg(feature = "club")]
            club: None,
            seed,
            warning,
        };
        if self == FrontEnd::Plain {
            return Ok(console::run(launch)?);
        }
        let parting = tui::run(&mut tui::LocalTerminal::open(is_guest)?, launch)?;
        if let Some(unsaved) = &parting.unsaved {
            warn(&text.saving_failed(unsaved));
        }
        if parting.was_idle { print(&text.idle_farewell()) } else { Ok(()) }
    }
}

/// For a screen of the study desk, which the line-by-line game does not have.
pub(super) fn study(setup: Setup, beginning: Beginning) -> Result<(), Failure> {
    if FrontEnd::choose(&setup, false)? == FrontEnd::Plain {
        return Err(Failure::Input(setup.text().study_needs_screen()));
    }
    FrontEnd::FullScreen.run(setup, beginning, fresh_seed())
}

pub(super) fn resume(setup: Setup) -> Result<(), Failure> {
    let front_end = FrontEnd::choose(&setup, false)?;
    let beginning = match storage::resume_last(&setup.folders) {
        Ok(Some(opened)) => Beginning::Game(Box::new(opened.into())),
        Ok(None) if front_end == FrontEnd::FullScreen && is_first_run(&setup) => Beginning::Welcome,
        Ok(None) => Beginning::Choice(None),
        Err(error) => Beginning::Choice(Some(error)),
    };
    front_end.run(setup, beginning, fresh_seed())
}

#[derive(Args)]
pub(super) struct OpenArguments {
    #[arg(help = words().about_file())]
    file: PathBuf,
    #[arg(long, value_name = "N", value_parser = within(1..=u32::MAX), help = words().about_number())]
    number: Option<u32>,
    #[arg(long, help = words().about_plain())]
    plain: bool,
    #[command(flatten)]
    reading: ReadingArguments,
}

pub(super) fn open(setup: Setup, arguments: OpenArguments) -> Result<(), Failure> {
    let OpenArguments { file, number, plain, reading } = arguments;
    let file = reading.game_file(&setup, &file)?;
    let front_end = FrontEnd::choose(&setup, plain)?;
    if number.is_none() && file.has_many() {
        return front_end.run(setup, Beginning::List(file), fresh_seed());
    }
    let is_own = storage::is_recent_game(&setup.folders, &file.path);
    let opened = Opened::from_file(&setup.folders, file, number.unwrap_or(1) as usize);
    let opened = opened.map_err(|error| setup.failure(&error))?;
    let game = if is_own { opened.into() } else { StoredGame::from_elsewhere(opened.record) };
    front_end.run(setup, Beginning::Game(Box::new(game)), fresh_seed())
}

/// Nothing has been played, and nothing has been set.
fn is_first_run(setup: &Setup) -> bool {
    !setup.config_file.as_ref().is_ok_and(|file| file.exists())
        && storage::list_games(&setup.folders).is_empty()
}

/// Small enough to type after `--seed`, and for any JSON reader to keep exact.
pub(super) fn fresh_seed() -> u64 {
    RandomState::new().hash_one(SystemTime::now()) >> 32
}

#[derive(Args)]
pub(super) struct LearnArguments {
    #[arg(value_parser = one_of::<Game>(), ignore_case = true, help = words().about_game())]
    game: Game,
    #[arg(long, value_name = "N", value_parser = within(1..=u32::MAX), help = words().about_lesson())]
    lesson: Option<u32>,
    #[arg(long, help = words().about_plain())]
    plain: bool,
}

#[derive(Args)]
pub(super) struct PuzzleArguments {
    #[arg(value_parser = one_of::<Game>(), ignore_case = true, help = words().about_game())]
    game: Game,
    #[arg(long, value_parser = one_of::<Difficulty>(), ignore_case = true, help = words().about_difficulty())]
    difficulty: Option<Difficulty>,
    #[arg(long, value_name = "NAME", help = words().about_idea())]
    idea: Option<String>,
    #[arg(long, value_name = "N", value_parser = within(0..=u64::MAX), help = words().about_seed())]
    seed: Option<u64>,
    #[arg(long, help = words().about_plain())]
    plain: bool,
}

pub(super) fn learn(setup: Setup, arguments: &LearnArguments) -> Result<(), Failure> {
    let game = arguments.game;
    let unknown = || Failure::Usage(setup.text().no_such_lesson(lessons(game).len()));
    let lesson = |number| LessonRun::new(game, number as usize - 1).ok_or_else(unknown);
    let beginning = Beginning::Lessons(game, arguments.lesson.map(lesson).transpose()?);
    FrontEnd::choose(&setup, arguments.plain)?.run(setup, beginning, fresh_seed())
}

pub(super) fn puzzles(mut setup: Setup, arguments: &PuzzleArguments) -> Result<(), Failure> {
    let game = arguments.game;
    let unknown = |name| Failure::Usage(setup.text().unknown_idea(game, name));
    let idea =
        arguments.idea.as_deref().map(|name| Idea::named(game, name).ok_or_else(|| unknown(name)));
    let beginning = Beginning::Puzzles(game, idea.transpose()?);
    setup.preferences.hold(arguments.difficulty, |all, level| all.puzzles.difficulty = level);
    let seed = arguments.seed.unwrap_or_else(fresh_seed);
    FrontEnd::choose(&setup, arguments.plain)?.run(setup, beginning, seed)
}
