//! Reading that may take seconds, and so runs on a thread of its own.

use std::path::PathBuf;
use std::sync::Arc;

use crate::coach::Statistics;
use crate::engine::Stop;
use crate::explorer::{Line, LinesError};
use crate::formats::{MoveList, ReadError, decode};
use crate::game::{Game, Position, Record, Variant};
use crate::storage::{self, FileError, Folders, GameFile, Summary};

const FEWEST_MOVES_BEFORE_JUNK: usize = 4;

pub(super) enum Wanted {
    /// The games of a file from elsewhere.
    Path(PathBuf),
    File(GameFile),
    /// By its number, from 1.
    Game(Arc<GameFile>, usize),
    Statistics,
    /// The openings in the file or the saved game that the user has named.
    Lines(String),
}

pub(super) enum Found {
    Game(Box<Record>),
    Games(GameFile, Vec<Result<Summary, ReadError>>),
    /// A list of moves from this start, with a wrong one.
    Faulty(Position, MoveList),
    Statistics(Statistics),
    Lines(Result<Vec<Line>, LinesError>),
}

impl Wanted {
    pub(super) fn read(self, folders: &Folders, stop: &Stop) -> Result<Found, FileError> {
        match self {
            Wanted::Path(path) => Wanted::File(GameFile::from_path(&path)?).read(folders, stop),
            Wanted::File(file) if file.has_many() => {
                let games = file.summaries(stop);
                Ok(Found::Games(file, games))
            }
            Wanted::File(file) => match file.game(1) {
                Ok(game) => Ok(Found::Game(game.into())),
                Err(error) => faulty_list(&file).ok_or(error),
            },
            Wanted::Game(file, number) => file.game(number).map(|game| Found::Game(game.into())),
            Wanted::Statistics => {
                let mut statistics = Statistics::default();
                for record in storage::recent_games(folders).take_while(|_| !stop.is_raised()) {
                    statistics.add(&record);
                }
                Ok(Found::Statistics(statistics))
            }
            Wanted::Lines(name) => {
                let path = match (folders.expand(&name), folders.game_file(&name)) {
                    (path, Ok(saved)) if !path.exists() && saved.exists() => saved,
                    (path, _) => path,
                };
                Ok(Found::Lines(Line::all_in(&GameFile::from_path(&path)?)))
            }
        }
    }
}

/// Of the games that the file could be a list of, the one in which it gets furthest.
fn faulty_list(file: &GameFile) -> Option<Found> {
    let Some(Err(
        ReadError::Illegal { .. } | ReadError::NotAMove { .. } | ReadError::OtherBoard { .. },
    )) = file.games().next()
    else {
        return None;
    };
    let starts = Game::ALL.iter().map(|&game| Position::new(Variant::standard(game)));
    let lists = starts.map(|start| (start, MoveList::read(&start, &decode(&file.bytes))));
    let (start, list) = lists.max_by_key(|(_, list)| list.moves.len())?;
    (list.fault.is_some() && list.is_nearly_right()).then_some(Found::Faulty(start, list))
}

impl MoveList {
    /// Whether it looks like moves with a slip, and not like other text that begins with one.
    pub(super) fn is_nearly_right(&self) -> bool {
        match self.fault {
            None | Some(ReadError::Illegal { .. }) => !self.moves.is_empty(),
            Some(_) => self.moves.len() >= FEWEST_MOVES_BEFORE_JUNK,
        }
    }
}
