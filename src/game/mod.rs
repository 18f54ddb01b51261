//! The rules of each game, and the record of a game as a tree of moves.

mod clock;
pub(crate) mod connect4;
mod ending;
pub(crate) mod grid;
mod info;
mod lines;
mod mark;
mod moves;
mod notes;
mod outcome;
mod perft;
mod position;
mod record;
pub(crate) mod reversi;
mod seat;
mod setup_error;
mod side;
mod symmetry;
mod variant;
pub(crate) mod word;

pub use clock::{TimeControl, TimeControlError};
pub use ending::{Ending, Termination};
pub use info::GameInfo;
pub(crate) use info::{Tag, find_tag};
pub use mark::{Mark, ParseMarkError};
pub use moves::{IllegalMove, Move, ParseMoveError, Square};
pub(crate) use notes::UnknownFields;
pub use outcome::Outcome;
pub use perft::perft;
pub use position::Position;
pub use record::{NodeId, Record};
pub use seat::{Level, ParseSeatError, Player, Seat};
pub use setup_error::SetupError;
pub use side::{BySide, Side};
pub(crate) use symmetry::Symmetry;
pub use variant::{Game, ParseGameError, SizeError, Variant};
