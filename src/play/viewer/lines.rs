//! Finding one's way among the lines of a record.

use itertools::Itertools;

use crate::game::{Move, NodeId, Record, Seat, Side};

/// The node of the last disc played at or before `node`, which is not a pass.
pub fn last_placement(record: &Record, node: NodeId) -> Option<NodeId> {
    record.back_from(node).find(|&node| record.move_at(node).is_some_and(|mv| mv != Move::Pass))
}

/// The side whose pass is still news at `node`: the last move was its pass, or the computer's move
/// that followed it.
pub fn recent_pass(record: &Record, node: NodeId) -> Option<Side> {
    let by_computer = record.played_by(node).is_some_and(|seat| seat != Seat::Human);
    let mut recent = record.back_from(node).take(if by_computer { 2 } else { 1 });
    let pass = recent.find(|&node| record.move_at(node) == Some(Move::Pass))?;
    record.ending_at(node).is_none().then(|| !record.position_at(pass).turn())
}

/// The first move of the innermost variation that `node` lies in.
pub fn variation_of(record: &Record, node: NodeId) -> Option<NodeId> {
    record.back_from(node).find(|&node| {
        record.parent(node).is_some_and(|parent| record.onward_from(parent).nth(1) != Some(node))
    })
}

/// The first move of the next of the lines at the nearest fork: at `node`, before it, or else
/// after it.
pub fn next_variation(record: &Record, node: NodeId) -> Option<NodeId> {
    let next_sibling = |node: NodeId| {
        let siblings: Vec<NodeId> = record.children(record.parent(node)?).collect();
        let place = siblings.iter().position(|&sibling| sibling == node)?;
        Some(siblings[(place + 1) % siblings.len()]).filter(|&next| next != node)
    };
    // Moves beyond a resignation are no sibling of anything.
    let beyond_the_end = || record.children(record.end()).next();
    let line = record.back_from(node).chain(record.onward_from(node));
    line.filter_map(next_sibling).next().or_else(beyond_the_end)
}

/// The node after these moves from `node`, as far as the record has them.
pub(crate) fn node_after(record: &Record, node: NodeId, moves: &[Move]) -> NodeId {
    let next = |node, &mv| record.children(node).find(|&it| record.move_at(it) == Some(mv));
    let (Ok(last) | Err(last)) = moves.iter().try_fold(node, |at, mv| next(at, mv).ok_or(at));
    last
}

/// False once `node` or a move before it has been removed.
pub(super) fn is_in(record: &Record, node: NodeId) -> bool {
    record.back_from(node).tuple_windows().all(|(node, up)| record.children(up).contains(&node))
}
