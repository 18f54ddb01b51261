//! A game in progress, for any front end.
//!
//! A [`Session`] is all that a front end needs: the game with its clocks, the computer's seats,
//! undo, browsing, hints, analysis and review. It never waits. After each change, ask it for a
//! [`Request`], run that, and give the [`Answer`] back.
//!
//! ```
//! use std::time::{Duration, Instant};
//!
//! use flipfour::engine::{Engine, EngineOptions};
//! use flipfour::game::{Game, Level, Move, Seat, Variant};
//! use flipfour::play::{NewGame, Session};
//!
//! let mut new_game = NewGame::new(Variant::standard(Game::ConnectFour));
//! new_game.players.second = Seat::Computer(Level::Easy).into();
//! new_game.clock = Some("5+3".parse()?);
//! let mut session = Session::start(&new_game, Instant::now())?;
//! let mut engine = Engine::new(EngineOptions::default());
//!
//! session.play(Move::Drop(3))?;
//! while let Some(request) = session.request(Duration::ZERO) {
//!     session.accept(request.run(&mut engine));
//! }
//! assert_eq!(session.record().main_line().len(), 2);
//! assert!(session.table().next_deadline().is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A session is made of a [`Table`], which runs the game, and a [`Viewer`], of which a table may
//! have any number. A server uses those two by themselves.
//!
//! [`LessonRun`], [`PuzzleRun`] and [`Retry`] each set up a session as an exercise, and judge the
//! moves that are tried in it.
//!
//! A front end that must not wait hands the requests to a [`Worker`]:
//!
//! ```
//! use std::sync::mpsc;
//! use std::time::Duration;
//!
//! use flipfour::engine::EngineOptions;
//! use flipfour::game::{Game, Level, Move, Record, Seat, Side, Variant};
//! use flipfour::play::{Session, Worker};
//!
//! let mut record = Record::new(Variant::standard(Game::ConnectFour));
//! record.info_mut().players.second = Seat::Computer(Level::Easy).into();
//! let mut session = Session::new(record);
//! let (sender, answers) = mpsc::channel();
//! let worker = Worker::spawn(EngineOptions::default(), move |answer| drop(sender.send(answer)))?;
//!
//! session.play(Move::Drop(3))?;
//! worker.submit(session.request(Duration::ZERO).expect("the computer is to move"));
//! while session.is_thinking() {
//!     session.accept(answers.recv()?);
//! }
//! assert_eq!(session.record().main_line().len(), 2);
//! session.undo();
//! assert_eq!(session.record().position().count(Side::First), 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod exercise;
mod jobs;
mod new_game;
mod session;
mod solving;
mod table;
mod viewer;

#[cfg(test)]
mod tests;

pub use exercise::{Attempt, LessonRun, PuzzleRun, Retry};
#[cfg(feature = "club")]
pub(crate) use jobs::Engines;
#[cfg(any(test, feature = "club"))]
pub(crate) use jobs::Reply;
#[cfg(feature = "app")]
pub(crate) use jobs::Task;
pub use jobs::{Answer, Event, Patience, Request, Worker};
pub use new_game::{NewGame, NewGameError, Opening};
pub use session::{Series, Session};
pub use solving::Solving;
pub use table::{Actor, Command, Offer, Refusal, Table, TableEvent};
#[cfg(feature = "app")]
pub(crate) use viewer::node_after;
pub use viewer::{
    HintStep, Step, Viewer, last_placement, next_variation, recent_pass, variation_of,
};
