//! The customary names of Reversi's openings.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::game::{Game, Move, NodeId, Position, Record, Square, Symmetry, Variant};

/// A name stays for one more move of each side after the game has left every named line.
const MOVES_OF_GRACE: usize = 2;

/// Each as it is played after f5.
const OPENINGS: &[(&str, &str)] = &[
    ("Aircraft", "f5f6e6f4e3c5c4e7g4"),
    ("Aubrey", "f5d6c3d3c4b3"),
    ("Aubrey, Feldborg continuation", "f5d6c3d3c4b3d2f4"),
    ("Bat", "f5f6e6f4e3c5g5"),
    ("Bat, Kling alternative", "f5f6e6f4e3c5g5d6g6"),
    ("Bat, Kling continuation", "f5f6e6f4e3c5g5f3g4g6g3d6f7h5h4h3e7"),
    ("Bat, Piau continuation", "f5f6e6f4e3c5g5g3g4f3g6"),
    ("Bent ganglion", "f5d6c3g5"),
    ("Berner", "f5d6c4d3c5f4e3f3c2b4b3"),
    ("Bhagat", "f5d6c5f4e3c6d7"),
    ("Brightstein", "f5d6c5f4e3c6d3f6e6d7g3c4g5c3b4e2"),
    ("Brightwell", "f5d6c3d3c4f4e3"),
    ("Buffalo", "f5f6e6f4c3"),
    ("Cat", "f5d6c4d3c5"),
    ("Central Rose-Bill", "f5d6c3d3c4f4c5b3c2b4"),
    ("Chimney", "f5f6e6f4e3d6"),
    ("Comp'Oth", "f5d6c3d3c4f4f6f3"),
    ("Cow", "f5f6e6f4e3"),
    ("Diagonal", "f5f6"),
    ("F.A.T. draw", "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3h5h7"),
    ("Flat", "f5d6c5f4e3c6d3f6e6d7g4"),
    ("Ganglion", "f5d6c4g5"),
    ("Greenberg", "f5d6c5f4e3c6d3f6e6d7e7"),
    ("Hamilton", "f5f6e6f4g3f3g4"),
    ("Heath", "f5f6e6f4g5"),
    ("Heath-Bat", "f5f6e6f4g5e7e3"),
    ("Heath-Chimney", "f5f6e6f4g5d6"),
    ("Hokuriku Buffalo", "f5f6e6f4c3c4"),
    ("Horse", "f5d6c5f4d3"),
    ("Iago", "f5d6c5f4e3c6e6f6"),
    ("Inoue", "f5d6c5f4e3c6e6"),
    ("Ishii", "f5d6c3d3c4f4c5b4b5c6f3e6e3"),
    ("Italian", "f5d6c4d3e6"),
    ("Iwasaki", "f5f6e6f4g5e7d7"),
    ("Kung", "f5d6c3d3c4f4f6b4"),
    ("Landau", "f5f6e6f4e3c5c4d3c3"),
    ("Leader's Tiger", "f5d6c3d3c4f4e6"),
    ("Lightning bolt", "f5d6c3d3c4f4f6f3e3"),
    ("Lollipop", "f5f6e6f4g3d6"),
    ("Lysons", "f5f6e6d6f7f3"),
    ("Mainline Tiger", "f5d6c3d3c4f4c5b4b5c6f3e6e3g6f6g5d7g3"),
    ("Maruoka", "f5f6e6f4e3c5c4d3f3e2"),
    ("Maruoka Buffalo", "f5f6e6f4c3d7f3"),
    ("Melnikov", "f5f6e6f4e3c5g5g3g4f3c4"),
    ("Mimura II", "f5f6e6f4g5e7f7c5e3f3c4d3c2"),
    ("Murakami", "f5d6c5f4e3c6d3f6e6d7g4c4g6"),
    ("No-Cat continuation", "f5d6c4g5c6c5d7d3b4c3e3f3"),
    ("No-Kung", "f5d6c3d3c4f4f6g5"),
    ("No-Kung continuation", "f5d6c3d3c4f4f6g5e3f3g4h3g3f2"),
    ("Parallel", "f5f4"),
    ("Perpendicular", "f5d6"),
    ("Pyramid", "f5f6e6f4g6c5g4g5f3e3c4"),
    ("Raccoon Dog", "f5f6e6f4g4"),
    ("Ralle", "f5d6c5f4e3c6d3f3"),
    ("Rocket", "f5f6e6f4g3"),
    ("Rose", "f5d6c5f4e3c6d3f6e6d7"),
    ("Rose-Bill", "f5d6c3d3c4f4c5b3c2"),
    ("Rose-Birth", "f5d6c5f4e3c6d3f6e6d7g3c4"),
    ("Rose-Tamenori-Kling", "f5d6c5f4e3c6d3f6e6d7g3c4b4c3"),
    ("Rose-birdie", "f5d6c5f4e3c6d3f6e6d7g3c4b4"),
    ("Rose-v-Toth", "f5f6e6f4e3c5c4"),
    ("Rotating Flat", "f5d6c5f4e3c6d3f6e6d7g4c4"),
    ("Rotating Flat, Kling continuation", "f5d6c5f4e3c6d3f6e6d7g4c4g5c3f7d2e7f2"),
    ("Sailboat", "f5f6e6f4e3c5c4e7b5e2"),
    ("Sakaguchi", "f5d6c4d3c5f4e3f3c2c6"),
    ("Semi-Wing", "f5f6c4f4"),
    ("Shaman", "f5d6c5f4e3c6f3"),
    ("Snake", "f5f6e6f4g6"),
    ("Stephenson", "f5d6c3d3c4f4f6"),
    ("Swallow", "f5d6c4g5c6"),
    ("Tamenori", "f5d6c3d3c4f4c5b3c2e6"),
    ("Tanida", "f5f6e6f4e3c5c4e7"),
    ("Tanida Buffalo", "f5f6e6f4c3d6f3c4c5b4"),
    ("Tiger", "f5d6c3d3c4"),
    ("Wing", "f5f6d3f4"),
    ("X-square", "f5f6e6f4g7"),
];

/// Every position on the way to a name, and the name where it has one. Positions, unlike move
/// lists, also match a game that gets there in another order.
static KNOWN: LazyLock<HashMap<Position, Option<&str>>> = LazyLock::new(|| {
    let start = Position::new(Variant::standard(Game::Reversi));
    let symmetries = Vec::from_iter(Symmetry::keeping(start));
    let mut known = HashMap::new();
    for (name, moves) in named_openings() {
        for symmetry in &symmetries {
            let mut position = start;
            for &mv in &moves {
                known.entry(position).or_default();
                let mv = symmetry.of_move(start.variant(), mv);
                position.play(mv).expect("every listed opening is legal");
            }
            known.insert(position, Some(name));
        }
    }
    known
});

/// Each name with its moves, in the order of the names.
pub(crate) fn named_openings() -> impl Iterator<Item = (&'static str, Vec<Move>)> {
    let read = |written: &[u8]| Move::Place(Square::new(written[0] - b'a', written[1] - b'1'));
    OPENINGS
        .iter()
        .map(move |&(name, moves)| (name, moves.as_bytes().chunks(2).map(read).collect()))
}

/// The name of exactly this position.
pub fn position_name(position: &Position) -> Option<&'static str> {
    *KNOWN.get(position)?
}

/// Whether `position` has a name, or lies on the way to one.
pub fn leads_to_a_name(position: &Position) -> bool {
    KNOWN.contains_key(position)
}

/// The name of the opening that applies at `node`.
pub fn opening_name(record: &Record, node: NodeId) -> Option<&'static str> {
    let longest = OPENINGS.iter().map(|(_, moves)| moves.len() / 2).max().unwrap_or(0);
    let is_early = record.back_from(node).nth(longest + MOVES_OF_GRACE + 1).is_none();
    let start = Position::new(Variant::standard(Game::Reversi));
    // The start has no name, so a new game's first frame does not wait for the table.
    if !is_early || record.variant() != start.variant() || record.position_at(node) == start {
        return None;
    }
    let known = record.back_from(node).map(|node| KNOWN.get(&record.position_at(node)).copied());
    let known: Vec<Option<Option<&str>>> = known.collect();
    known.iter().take(MOVES_OF_GRACE + 1).flatten().next()?;
    known.into_iter().flatten().flatten().next()
}
