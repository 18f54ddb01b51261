//! The ideas by name.

use crate::game::{Game, Square};

/// Something that is true of a worse move and not of a better one. docs/coach.md has the conditions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Idea {
    /// A side loses its last disc.
    WipeOut,
    /// The opponent gets a corner.
    CornerGiven,
    /// A corner could have been taken.
    CornerMissed,
    /// The better line leads to a corner.
    CornerChance,
    /// The move is diagonally next to an empty corner.
    XSquare,
    /// The move is next to an empty corner along the edge.
    CSquare,
    /// It leaves the opponent more moves.
    Mobility,
    /// It leaves the mover fewer moves.
    OwnMobility,
    /// It leaves more of the mover's discs next to empty squares.
    Frontier,
    /// The opponent plays between two edge discs, and goes on to a corner.
    Wedge,
    /// Five on an edge with one end open lose a corner.
    UnbalancedEdge,
    /// The opponent gets more discs that can never flip.
    StableDiscs,
    /// The mover could have had more discs that can never flip.
    StableMissed,
    /// The opponent gets the last move in a region.
    Parity,
    /// It allows the opponent's best reply, which the better move does not.
    Access,
    /// The better move opens next to nothing to the opponent.
    QuietMove,
    /// The better move has to be played next anyway, and the opponent gets a move in first.
    MoveOrder,
    /// Both sides want one square, and the opponent gets it.
    KeySquare,
    /// It opens the square above for a disc that makes three in a line.
    OpensSquare,
    /// A winning square is made that cannot be played yet, and decides the game in the end.
    LastingThreat,
    /// The mover loses a long diagonal, and a corner at its end.
    Diagonal,
    /// The mover has to pass, or could have made the opponent.
    Pass,
    /// The mover runs short of choices.
    Squeeze,
    /// It flips more discs, early in the game.
    Greed,
    /// The game ends with fewer discs for the mover.
    Count,
    /// Four could have been made at once.
    MissedWin,
    /// The opponent can still make four.
    MissedBlock,
    /// It fills the square below the opponent's winning one.
    PlaysUnder,
    /// It fills the square below the mover's own winning one.
    WastedThreat,
    /// The opponent gets two winning squares at once.
    DoubleThreat,
    /// The opponent gets two winning squares, one above the other.
    StackedThreat,
    /// The mover could have had two winning squares.
    MissedAttack,
    /// Every move left is below a winning square of the opponent's.
    OddEven,
    /// The opponent could have been left with only such moves.
    MissedOddEven,
    /// The better move is nearer the centre.
    Centre,
}

/// The most telling first, each with its name. A cause comes before its effect, and what happens by
/// force before what only tends to.
const REVERSI: &[(Idea, &str)] = &[
    (Idea::WipeOut, "wipe-out"),
    (Idea::Wedge, "wedge"),
    (Idea::UnbalancedEdge, "unbalanced-edge"),
    (Idea::Diagonal, "diagonal"),
    (Idea::XSquare, "x-square"),
    (Idea::CornerGiven, "corner-given"),
    (Idea::CornerMissed, "corner-missed"),
    (Idea::CornerChance, "corner-chance"),
    (Idea::Squeeze, "squeeze"),
    (Idea::Parity, "parity"),
    (Idea::Pass, "pass"),
    (Idea::StableDiscs, "stable-discs"),
    (Idea::StableMissed, "stable-missed"),
    (Idea::CSquare, "c-square"),
    (Idea::Frontier, "frontier"),
    (Idea::Mobility, "mobility"),
    (Idea::KeySquare, "key-square"),
    (Idea::QuietMove, "quiet-move"),
    (Idea::Access, "access"),
    (Idea::OwnMobility, "own-mobility"),
    (Idea::Greed, "greed"),
    (Idea::Count, "count"),
    (Idea::MoveOrder, "move-order"),
];
const CONNECT_FOUR: &[(Idea, &str)] = &[
    (Idea::MissedWin, "missed-win"),
    (Idea::MissedBlock, "missed-block"),
    (Idea::PlaysUnder, "plays-under"),
    (Idea::DoubleThreat, "double-threat"),
    (Idea::StackedThreat, "stacked-threat"),
    (Idea::MissedAttack, "missed-attack"),
    (Idea::WastedThreat, "wasted-threat"),
    (Idea::OddEven, "odd-even"),
    (Idea::MissedOddEven, "missed-odd-even"),
    (Idea::LastingThreat, "lasting-threat"),
    (Idea::OpensSquare, "opens-square"),
    (Idea::Centre, "centre"),
    (Idea::KeySquare, "key-square"),
];

impl Idea {
    /// Those of a game, the most telling first.
    pub(crate) fn all(game: Game) -> impl Iterator<Item = Idea> {
        let named = match game {
            Game::Reversi => REVERSI,
            Game::ConnectFour => CONNECT_FOUR,
        };
        named.iter().map(|&(idea, _)| idea)
    }

    /// Its name, such as `corner-given`.
    pub fn id(self) -> &'static str {
        let named = REVERSI.iter().chain(CONNECT_FOUR).find(|(idea, _)| *idea == self);
        named.expect("every idea is in a game's table").1
    }

    /// The idea of `game` with this [`id`](Idea::id), in any case.
    pub fn named(game: Game, id: &str) -> Option<Idea> {
        Idea::all(game).find(|idea| idea.id().eq_ignore_ascii_case(id))
    }

    /// The idea itself, or for one that is too rare to wait for, what it leads to.
    pub fn to_practise(self) -> Idea {
        match self {
            Idea::UnbalancedEdge | Idea::Diagonal => Idea::CornerGiven,
            Idea::WipeOut => Idea::OwnMobility,
            idea => idea,
        }
    }

    /// It only makes a loss likelier, so it is no reason beside a tactic.
    pub(super) fn is_rule_of_thumb(self) -> bool {
        use Idea::*;
        matches!(self, Frontier | Mobility | OwnMobility | Greed | Access | Centre)
            || matches!(self, QuietMove | KeySquare | MoveOrder)
    }

    /// The most discs after a move that may show it. Nobody learns from a corner ten moves away.
    pub(super) fn reach(self) -> usize {
        use Idea::*;
        match self {
            OddEven | MissedOddEven | LastingThreat => usize::MAX,
            DoubleThreat | StackedThreat | MissedAttack => 11,
            WipeOut | Wedge | UnbalancedEdge | Diagonal | XSquare | CSquare | CornerGiven => 7,
            CornerChance | Squeeze | Parity | Count => 7,
            Pass => 5,
            MoveOrder => 2,
            _ => 1,
        }
    }

    /// Its line is the whole of its point, so that no other move can put it in doubt.
    pub(super) fn is_proof(self) -> bool {
        use Idea::*;
        matches!(
            self,
            WipeOut | Count | MoveOrder | MissedWin | MissedBlock | PlaysUnder | DoubleThreat
        ) || matches!(self, StackedThreat | MissedAttack | OddEven | MissedOddEven | LastingThreat)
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
}

/// An idea as it shows in one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    pub(crate) idea: Idea,
    /// The squares to look at, the one that matters most first. The words name the same ones.
    pub(crate) squares: Vec<Square>,
    /// For an idea that counts something: after the move played, and after the better one. For
    /// one that takes some moves to show, the first is their number.
    pub(crate) counts: [u32; 2],
    /// The better line shows it, and not the line that follows the move played.
    pub(crate) is_missed_chance: bool,
}

/// What a test of one idea found.
#[derive(Default)]
pub(super) struct Evidence {
    squares: Vec<Square>,
    pub(super) counts: [u32; 2],
    is_missed_chance: bool,
}

impl Evidence {
    pub(super) fn on(squares: impl IntoIterator<Item = Square>) -> Evidence {
        Evidence { squares: squares.into_iter().collect(), ..Evidence::default() }
    }

    pub(super) fn counting(self, counts: [u32; 2]) -> Evidence {
        Evidence { counts, ..self }
    }

    pub(super) fn missed(self) -> Evidence {
        Evidence { is_missed_chance: true, ..self }
    }

    pub(super) fn of(self, idea: Idea) -> Finding {
        let Evidence { squares, counts, is_missed_chance } = self;
        Finding { idea, squares, counts, is_missed_chance }
    }
}
