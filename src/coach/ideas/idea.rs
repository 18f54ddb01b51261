//! The ideas by name.

use strum::{IntoStaticStr, VariantArray};

use crate::game::{Game, Square};

/// Something that is true of a worse move and not of a better one. docs/coach.md has the conditions.
// Connect Four's come first, and in each game the most telling. A cause comes before its effect,
// and what happens by force before what only tends to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Idea {
    /// Four could have been made at once.
    MissedWin,
    /// The opponent can still make four.
    MissedBlock,
    /// It fills the square below the opponent's winning one.
    PlaysUnder,
    /// The opponent gets two winning squares at once.
    DoubleThreat,
    /// The opponent gets two winning squares, one above the other.
    StackedThreat,
    /// The mover could have had two winning squares.
    MissedAttack,
    /// It fills the square below the mover's own winning one.
    WastedThreat,
    /// Every move left is below a winning square of the opponent's.
    OddEven,
    /// The opponent could have been left with only such moves.
    MissedOddEven,
    /// A winning square is made that cannot be played yet, and decides the game in the end.
    LastingThreat,
    /// It opens the square above for a disc that makes three in a line.
    OpensSquare,
    /// The better move is nearer the centre.
    Centre,

    /// A side loses its last disc.
    WipeOut,
    /// The opponent plays between two edge discs, and goes on to a corner.
    Wedge,
    /// Five on an edge with one end open lose a corner.
    UnbalancedEdge,
    /// The mover loses a long diagonal, and a corner at its end.
    Diagonal,
    /// The move is diagonally next to an empty corner.
    XSquare,
    /// The opponent gets a corner.
    CornerGiven,
    /// A corner could have been taken.
    CornerMissed,
    /// The better line leads to a corner.
    CornerChance,
    /// The mover runs short of choices.
    Squeeze,
    /// The opponent gets the last move in a region.
    Parity,
    /// The opponent gets more discs that can never flip.
    StableDiscs,
    /// The mover could have had more discs that can never flip.
    StableMissed,
    /// The reply flips discs along an edge, and keeps them.
    EdgeLost,
    /// The better move would have flipped discs along an edge, and kept them.
    EdgeMissed,
    /// The mover has to pass, or could have made the opponent.
    Pass,
    /// The opponent comes to take a corner that the better line wins.
    CornerLost,
    /// The move is next to an empty corner along the edge.
    CSquare,
    /// Both sides want one square, and the opponent gets it.
    KeySquare,
    /// It flips outer discs, and the opponent plays over them.
    Frontier,
    /// It allows a quiet reply, which the better move prevents or spoils.
    Access,
    /// The better move opens next to nothing to the opponent.
    QuietMove,
    /// It leaves the opponent more moves.
    Mobility,
    /// It flips discs that the mover's own later moves needed.
    SpentMoves,
    /// The discs that the better move flips touch fewer empty squares.
    InnerMove,
    /// The move could have waited, and the better one could not.
    MoveOrder,
    /// It leaves the mover fewer moves.
    OwnMobility,
    /// It flips more discs, early in the game.
    Greed,
    /// The game ends with fewer discs for the mover.
    Count,
}

impl Idea {
    /// Those of a game, the most telling first.
    pub(crate) fn all(game: Game) -> impl Iterator<Item = Idea> {
        let is_of_reversi = |idea| idea as u8 >= Idea::WipeOut as u8;
        let is_of_game = move |&idea: &Idea| is_of_reversi(idea) == (game == Game::Reversi);
        Idea::VARIANTS
            .iter()
            .copied()
            .filter(move |idea| is_of_game(idea) || *idea == Idea::KeySquare)
    }

    /// Its name, such as `corner-given`.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The idea of `game` with this [`id`](Idea::id), in any case.
    pub fn named(game: Game, id: &str) -> Option<Idea> {
        Idea::all(game).find(|idea| idea.id().eq_ignore_ascii_case(id))
    }

    /// The idea itself, or for one that is too rare to wait for, what it leads to.
    pub fn to_practise(self) -> Idea {
        match self {
            Idea::UnbalancedEdge | Idea::Diagonal | Idea::CornerLost => Idea::CornerGiven,
            Idea::WipeOut => Idea::OwnMobility,
            idea => idea,
        }
    }

    /// It only makes a loss likelier, so it is no reason beside a tactic.
    pub(super) fn is_rule_of_thumb(self) -> bool {
        use Idea::*;
        matches!(self, Frontier | Mobility | OwnMobility | Greed | Access | Centre)
            || matches!(self, QuietMove | KeySquare | MoveOrder | SpentMoves | InnerMove)
    }

    /// The most discs after a move that may show it. Nobody learns from a corner ten moves away.
    pub(super) fn reach(self) -> usize {
        use Idea::*;
        match self {
            OddEven | MissedOddEven | LastingThreat => usize::MAX,
            DoubleThreat | StackedThreat | MissedAttack => 11,
            Count => 9,
            WipeOut | Wedge | UnbalancedEdge | Diagonal | XSquare | CSquare | CornerGiven => 7,
            CornerChance | CornerLost | Squeeze | Parity => 7,
            Pass => 5,
            Frontier | StableDiscs => 3,
            _ => 1,
        }
    }

    /// Its line is the whole of its point, so that no other move can put it in doubt.
    pub(super) fn is_proof(self) -> bool {
        use Idea::*;
        matches!(self, WipeOut | Count | MissedWin | MissedBlock | PlaysUnder | DoubleThreat)
            || matches!(
                self,
                StackedThreat | MissedAttack | OddEven | MissedOddEven | LastingThreat
            )
    }

    /// It makes a move bad whatever else is true of it.
    pub(super) fn is_grave(self) -> bool {
        use Idea::*;
        matches!(self, CornerGiven | XSquare | CSquare | MissedBlock | PlaysUnder)
            || matches!(self, DoubleThreat | StackedThreat)
    }

    /// A short line shows the loss itself, and not only a step towards it.
    pub(super) fn is_plain_to_see(self) -> bool {
        !matches!(self, Idea::Centre | Idea::KeySquare | Idea::OpensSquare)
    }

    /// It wins or loses a corner or the game by force.
    pub(super) fn is_tactic(self) -> bool {
        use Idea::*;
        matches!(self, WipeOut | CornerGiven | CornerMissed | MissedWin | MissedBlock)
            || matches!(self, PlaysUnder | DoubleThreat | StackedThreat | MissedAttack)
    }

    pub(super) fn on(self, squares: impl IntoIterator<Item = Square>) -> Finding {
        let squares = squares.into_iter().collect();
        Finding { idea: self, squares, discs: Vec::new(), counts: [0; 2], is_missed_chance: false }
    }
}

/// An idea as it shows in one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    pub(crate) idea: Idea,
    /// The squares to look at, the one that matters most first. The words name the same ones.
    pub(crate) squares: Vec<Square>,
    /// The discs that bring it about or are at stake, which are marked too.
    pub(crate) discs: Vec<Square>,
    /// For an idea that counts something: after the move played, and after the better one. For
    /// one that takes some moves to show, the first is their number.
    pub(crate) counts: [u32; 2],
    /// The better line shows it, and not the line that follows the move played.
    pub(crate) is_missed_chance: bool,
}

impl Finding {
    pub(super) fn with(self, discs: impl IntoIterator<Item = Square>) -> Finding {
        Finding { discs: discs.into_iter().collect(), ..self }
    }

    pub(super) fn counting(self, counts: [u32; 2]) -> Finding {
        Finding { counts, ..self }
    }

    pub(super) fn missed(self) -> Finding {
        Finding { is_missed_chance: true, ..self }
    }

    pub(crate) fn marked(&self) -> Vec<Square> {
        let discs = self.discs.iter().filter(|disc| !self.squares.contains(disc));
        self.squares.iter().chain(discs).copied().collect()
    }
}
