//! The ideas by name.

use crate::game::{Game, Square};

/// Something that is true of a worse move and not of a better one. docs/coach.md has the conditions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Idea {
    WipeOut,
    CornerGiven,
    CornerMissed,
    CornerChance,
    XSquare,
    CSquare,
    Mobility,
    OwnMobility,
    Frontier,
    Wedge,
    UnbalancedEdge,
    StableDiscs,
    StableMissed,
    Parity,
    Access,
    Diagonal,
    Pass,
    Squeeze,
    Greed,
    Count,
    MissedWin,
    MissedBlock,
    PlaysUnder,
    WastedThreat,
    DoubleThreat,
    StackedThreat,
    MissedAttack,
    OddEven,
    MissedOddEven,
    Centre,
}

/// The most telling first, each with its name. The order is by how often an idea holds for the worse
/// of two moves, except that a cause comes before its effect, and a corner in sight before a count.
const REVERSI: &[(Idea, &str)] = &[
    (Idea::WipeOut, "wipe-out"),
    (Idea::Wedge, "wedge"),
    (Idea::UnbalancedEdge, "unbalanced-edge"),
    (Idea::Diagonal, "diagonal"),
    (Idea::CornerGiven, "corner-given"),
    (Idea::XSquare, "x-square"),
    (Idea::CornerMissed, "corner-missed"),
    (Idea::Pass, "pass"),
    (Idea::Frontier, "frontier"),
    (Idea::Mobility, "mobility"),
    (Idea::CornerChance, "corner-chance"),
    (Idea::Parity, "parity"),
    (Idea::StableDiscs, "stable-discs"),
    (Idea::StableMissed, "stable-missed"),
    (Idea::OwnMobility, "own-mobility"),
    (Idea::Squeeze, "squeeze"),
    (Idea::CSquare, "c-square"),
    (Idea::Greed, "greed"),
    (Idea::Count, "count"),
    (Idea::Access, "access"),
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
    (Idea::Centre, "centre"),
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

    pub(crate) fn id(self) -> &'static str {
        let named = REVERSI.iter().chain(CONNECT_FOUR).find(|(idea, _)| *idea == self);
        named.expect("every idea is in a game's table").1
    }

    pub(crate) fn named(game: Game, id: &str) -> Option<Idea> {
        Idea::all(game).find(|idea| idea.id().eq_ignore_ascii_case(id))
    }

    /// The idea itself, or for one that is too rare to wait for, what it leads to.
    pub(crate) fn to_practise(self) -> Idea {
        match self {
            Idea::UnbalancedEdge | Idea::Diagonal => Idea::CornerGiven,
            Idea::WipeOut => Idea::OwnMobility,
            idea => idea,
        }
    }

    /// It only makes a loss likelier, so it is no reason beside a tactic.
    pub(super) fn is_rule_of_thumb(self) -> bool {
        use Idea::*;
        matches!(self, Frontier | Mobility | OwnMobility | Squeeze | Greed | Access | Centre)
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
    /// The squares to look at, the one that matters most first.
    pub(crate) squares: Vec<Square>,
    /// For an idea that counts something: after the move played, and after the better one. A
    /// squeeze has the moves of the mover and of the opponent, and a corner given the turns to it.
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
