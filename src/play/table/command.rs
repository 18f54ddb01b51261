//! What is said to a table, by whom, and what it answers.

use std::time::Duration;

use crate::game::{Ending, IllegalMove, Mark, Move, NodeId, Player, Seat, Side};

/// Who gives a [`Command`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Actor {
    /// Whoever runs the table, such as the person at the keyboard. The host moves for every human
    /// seat, and alone may undo, edit and pause.
    Host,
    /// A person who has this side and nothing else: they move, resign, and make and answer offers.
    Player(Side),
    /// An engine of this kind, which moves or resigns for the side to move.
    Engine(Seat),
}

/// What one player may propose to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Offer {
    /// To end the game in a draw.
    Draw,
    /// To take back the proposer's last move, and any reply to it.
    Takeback,
}

/// Every way to change a [`Table`](crate::play::Table).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// Plays a move in the live position, and the pass that it may force.
    Play(Move),
    /// Plays a move from any node. In a finished or opened game it begins a variation, and
    /// otherwise a new main line.
    PlayFrom(NodeId, Move),
    /// Ends the game with a loss for this side.
    Resign(Side),
    /// Makes an offer, or accepts the same one of the opponent's.
    Offer(Offer),
    /// Turns the opponent's offer down.
    Decline,
    /// Ends the game because a player has left, with this winner or with none.
    Abandon(Option<Side>),
    /// Goes back to a person's last turn, with the clocks as they were. After an ending off the
    /// board, it takes back only that.
    Undo,
    /// Plays undone moves again, up to a person's next turn.
    Redo,
    /// Makes a node the live position. The moves after it stay in the record.
    GoTo(NodeId),
    /// Adds moves after a node as a variation, and leaves the live position where it is.
    AddLine(NodeId, Vec<Move>),
    /// Makes the line through a node the main line, and goes on from its end.
    Promote(NodeId),
    /// Removes a node and every move after it.
    Delete(NodeId),
    /// Replaces the mark and the comment at a node.
    Annotate(NodeId, Option<Mark>, String),
    /// Gives the tag of this name a value, or with an empty one removes it.
    Tag(String, String),
    /// States how the main line ended off the board, or that it did not.
    Conclude(Option<Ending>),
    /// Gives a side to another player or level.
    Seat(Side, Player),
    /// Lets each player go on with the other's discs.
    SwapSides,
    /// Stops the clocks and holds back the computer, or lets both go on.
    Pause(bool),
    /// Takes this much off the time of each move of a side, for a slow line.
    SetLag(Side, Duration),
    /// Only tells the time, which may end the game.
    Tick,
}

/// What a [`Command`] has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableEvent {
    /// This side played this move, which may be a forced pass.
    Moved(Side, Move),
    /// The game is over.
    Ended(Ending),
    /// This side made an offer.
    Offered(Side, Offer),
    /// This side turned an offer down.
    Declined(Side, Offer),
    /// The live position, the lines, the seats or the pause changed in another way.
    Changed,
}

/// Why a table or a session does not do what was asked. Nothing changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// It breaks the rules.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The computer plays this side, which is to move.
    #[error("it is the computer's turn")]
    ComputersTurn(Side),
    /// The other player is to move.
    #[error("it is the opponent's turn")]
    OpponentsTurn,
    /// The actor may not give that command.
    #[error("that is not yours to do")]
    NotAllowed,
    /// There is no move to take back.
    #[error("there is nothing to undo")]
    NothingToUndo,
    /// No move has been undone.
    #[error("there is nothing to redo")]
    NothingToRedo,
    /// The opponent has offered nothing.
    #[error("there is no offer")]
    NoOffer,
    /// The game has as many moves, with its variations, as a file can hold.
    #[error("the game has no room for more moves")]
    GameFull,
}

impl Actor {
    pub(super) fn may_give(self, command: &Command) -> bool {
        match (self, command) {
            (_, Command::Play(_) | Command::Tick) => true,
            (Actor::Player(side), Command::Resign(loser)) => side == *loser,
            (Actor::Engine(_), Command::Resign(_)) => true,
            (actor, Command::Offer(_) | Command::Decline) => matches!(actor, Actor::Player(_)),
            (actor, _) => actor == Actor::Host,
        }
    }
}
