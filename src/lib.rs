//! The rules, records and computer players of Reversi and Connect Four, for any interface.
//!
//! Build with `default-features = false` to leave out the terminal program.
//! Items hidden from these docs serve the project's own programs and may change.
//!
//! This chooses a move:
//!
//! ```
//! use flipfour::engine::choose_move;
//! use flipfour::formats::transcript;
//! use flipfour::game::{Game, Level, Move, Variant};
//!
//! let record = transcript::read(Variant::standard(Game::ConnectFour), "121212")?;
//! assert_eq!(choose_move(record.position(), Level::Hard)?, Move::Drop(0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This plays a whole game between two levels, and stores it:
//!
//! ```
//! use flipfour::engine::{Engine, EngineOptions, Stop};
//! use flipfour::formats::json;
//! use flipfour::game::{BySide, Game, Level, Record, Variant};
//!
//! let levels = BySide::new(Level::Medium, Level::Beginner);
//! let mut engine = Engine::new(EngineOptions::default());
//! let mut record = Record::new(Variant::standard(Game::Reversi));
//! while record.outcome().is_none() {
//!     let position = record.position();
//!     let mv = engine.choose(position, levels[position.turn()], 7, &Stop::new(), &mut |_| {})?;
//!     record.play(mv)?;
//! }
//! let stored = json::write(&record);
//! assert_eq!(json::read(&stored)?.main_line(), record.main_line());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! An interactive program starts from [`play::Session`], which adds seats, clocks, undo, hints,
//! analysis and review.

pub mod coach;
pub mod engine;
pub mod formats;
pub mod game;
pub mod play;
mod protocol;

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "club")]
mod club;
#[cfg(feature = "app")]
mod console;
#[cfg(feature = "app")]
mod explorer;
#[cfg(feature = "app")]
mod front;
#[cfg(feature = "app")]
mod settings;
#[cfg(feature = "app")]
mod storage;
#[cfg(feature = "app")]
mod text;
#[cfg(feature = "app")]
mod tui;
