//! What a front end is given to start with.

use std::path::PathBuf;
use std::time::Instant;

use super::permissions::Permissions;
use crate::coach::Idea;
use crate::explorer::Filter;
use crate::game::{Game, Position, Record, Variant};
use crate::play::{Command, LessonRun, NewGame, Opening, Session, Table};
use crate::settings::{self, Preferences, Settings};
use crate::storage::{Autosave, FileError, Folders, GameFile, Opened};
use crate::text::Locale;

/// Far from the seeds that rematches count through.
pub(crate) const SEED_STEP: u64 = 1 << 16;

pub(crate) struct Launch {
    pub(crate) preferences: Preferences,
    pub(crate) permissions: Permissions,
    pub(crate) files: Files,
    pub(crate) locale: Locale,
    pub(crate) beginning: Beginning,
    /// Its engines take the place of the interface's own.
    #[cfg(feature = "club")]
    pub(crate) club: Option<super::lobby::Link>,
    /// For the next new game.
    pub(crate) seed: u64,
    /// About the settings file.
    pub(crate) warning: Option<String>,
}

/// Where the user's files are.
#[derive(Clone)]
pub(crate) struct Files {
    pub(crate) folders: Folders,
    pub(crate) config_file: Result<PathBuf, FileError>,
}

/// What the player sees first.
pub(crate) enum Beginning {
    /// The choice of a new game, with the reason if the last one cannot be resumed.
    Choice(Option<FileError>),
    #[cfg(feature = "club")]
    Lobby,
    Game(Box<StoredGame>),
    /// The games of this file.
    List(GameFile),
    /// The choice of a new game, for somebody who has never been here.
    Welcome,
    /// This lesson, or else the first that has not been done.
    Lessons(Game, Option<LessonRun>),
    Puzzles(Game, Option<Idea>),
    /// At the end of these moves.
    Explorer(Box<Record>, Filter),
    Editor(Position),
}

pub(crate) struct StoredGame {
    pub(crate) record: Record,
    /// The file that it goes on in. A game from elsewhere gets one when it first changes.
    pub(crate) own_file: Option<Autosave>,
}

impl From<Opened> for StoredGame {
    fn from(Opened { record, autosave }: Opened) -> StoredGame {
        StoredGame { record, own_file: Some(autosave) }
    }
}

impl StoredGame {
    pub(crate) fn from_elsewhere(record: Record) -> StoredGame {
        StoredGame { record, own_file: None }
    }

    /// A game from elsewhere may only be looked at, so its clocks wait in a pause.
    pub(crate) fn open(self, now: Instant) -> (Session, Option<Autosave>) {
        if self.own_file.is_some() {
            return (Session::at(Table::new(self.record, now)), self.own_file);
        }
        let mut game = Session::at(Table::opened(self.record, now));
        if game.table().next_deadline().is_some() {
            let _ = game.apply(Command::Pause(true), now);
        }
        (game, None)
    }
}

/// The game of `variant` that the settings describe.
pub(crate) fn usual_game(settings: &Settings, variant: Variant, seed: u64) -> NewGame {
    NewGame {
        players: settings.new_players(variant),
        opening: usual_opening(settings),
        clock: settings.new_game.clock,
        handicap: if variant.has_handicap() { settings.new_game.handicap as u8 } else { 0 },
        seed,
        ..NewGame::new(variant)
    }
}

pub(crate) fn rematch(settings: &Settings, record: &Record) -> NewGame {
    NewGame { opening: usual_opening(settings), ..NewGame::rematch(record) }
}

fn usual_opening(settings: &Settings) -> Opening {
    match settings.new_game.opening {
        settings::Opening::Standard => Opening::Standard,
        settings::Opening::Random => Opening::Random(None),
    }
}
