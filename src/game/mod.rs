//! The rules of each game, and the record of a game as a tree of moves.

mod clock;
pub(crate) mod connect4;
mod ending;
pub(crate) mod grid;
mod info;
mod lines;
mod moves;
mod notes;
mod perft;
mod position;
mod record;
pub(crate) mod reversi;
mod seat;
mod side;
mod symmetry;
mod variant;
pub(crate) mod word;

pub use clock::{TimeControl, TimeControlError};
pub use ending::{Ending, Outcome, Termination};
pub use info::GameInfo;
pub(crate) use info::{Tag, find_tag};
pub use moves::{IllegalMove, Move, ParseMoveError, SetupError, Square};
pub(crate) use notes::UnknownFields;
pub use notes::{Mark, ParseMarkError};
pub use perft::perft;
pub use position::Position;
pub use record::{NodeId, Record};
pub use seat::{Level, ParseSeatError, Player, Seat};
pub use side::{BySide, Side};
pub(crate) use symmetry::Symmetry;
pub use variant::{Game, ParseGameError, SizeError, Variant};
