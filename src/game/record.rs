//! The record of a game: a tree of moves, and who played it.

use std::collections::BTreeMap;
use std::iter::successors;
use std::num::NonZeroU32;
use std::time::Duration;

use super::clock::whole_milliseconds;
use super::ending::{Ending, Outcome, Termination};
use super::info::GameInfo;
use super::moves::{IllegalMove, Move};
use super::notes::{Mark, NO_NOTES, Notes, UnknownFields};
use super::position::Position;
use super::seat::Seat;
use super::side::{BySide, Side};
use super::variant::Variant;

/// A point in the [`Record`] that gave it out. With another record, a method may panic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    /// The start of every record, before any move.
    pub const START: NodeId = NodeId(NonZeroU32::MIN);

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// Links in place of lists keep a node small, for files of many games.
#[derive(Clone, Debug, Default)]
struct Node {
    parent: Option<NodeId>,
    main_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    mv: Option<Move>,
    played_by: Option<Seat>,
    /// An ending that the board does not show.
    stopped: Option<Ending>,
}

/// A game as a tree of legal moves, with one node as the current one.
///
/// The move last played is the main line. A line that it replaces stays as a variation.
///
/// ```
/// use flipfour::game::{Game, Move, NodeId, Record, Variant};
///
/// let mut record = Record::new(Variant::standard(Game::ConnectFour));
/// let centre = record.play(Move::Drop(3))?;
/// record.go_to(NodeId::START);
/// let edge = record.play(Move::Drop(0))?;
/// assert_eq!(record.main_line(), [Move::Drop(0)]);
/// assert_eq!(record.children(NodeId::START).collect::<Vec<_>>(), [edge, centre]);
/// # Ok::<(), flipfour::game::IllegalMove>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    info: GameInfo,
    start: Position,
    nodes: Vec<Node>,
    /// How many of the nodes are no longer in the tree.
    removed: usize,
    notes: BTreeMap<NodeId, Notes>,
    /// By the name of the part of a saved game that had them.
    pub(crate) unknown: BTreeMap<&'static str, UnknownFields>,
    current: NodeId,
    position: Position,
}

impl Record {
    /// The most that a file holds of one game, variations included.
    pub(crate) const MOST_MOVES: usize = 100_000;

    /// A game between two people, with no moves yet.
    pub fn new(variant: Variant) -> Record {
        Record::from_position(Position::new(variant))
    }

    /// A game that starts from any position.
    pub fn from_position(start: Position) -> Record {
        Record {
            info: GameInfo::default(),
            start,
            nodes: vec![Node::default()],
            removed: 0,
            notes: BTreeMap::new(),
            unknown: BTreeMap::new(),
            current: NodeId::START,
            position: start,
        }
    }

    /// The players, dates and seed.
    pub fn info(&self) -> &GameInfo {
        &self.info
    }

    /// The players, dates and seed, to be changed.
    pub fn info_mut(&mut self) -> &mut GameInfo {
        &mut self.info
    }

    /// The game and its size.
    pub fn variant(&self) -> Variant {
        self.start.variant()
    }

    /// The same moves under the rule that the fewest discs win.
    pub(crate) fn reverse(&mut self) {
        self.start = self.start.reversed_if(true);
        self.position = self.position.reversed_if(true);
    }

    /// The node that the next move is played from.
    pub fn current(&self) -> NodeId {
        self.current
    }

    /// The position at the current node.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The position at any node.
    pub fn position_at(&self, node: NodeId) -> Position {
        if node == self.current {
            return self.position;
        }
        self.moves_to(node).into_iter().fold(self.start, |position, mv| {
            position.after(mv).expect("a record holds only legal moves")
        })
    }

    /// Makes `node` the current one. No line changes.
    pub fn go_to(&mut self, node: NodeId) {
        self.position = self.position_at(node);
        self.current = node;
    }

    /// Plays a move from the current node, and makes its line the main line.
    pub fn play(&mut self, mv: Move) -> Result<NodeId, IllegalMove> {
        let node = self.play_aside(mv)?;
        self.promote(node);
        Ok(node)
    }

    /// Plays a move from the current node, as the last variation if that node has other moves.
    /// A move that is there already is followed and not added again.
    pub fn play_aside(&mut self, mv: Move) -> Result<NodeId, IllegalMove> {
        if self.stopped(self.current).is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.position.play(mv)?;
        let known = self.children(self.current).find(|&child| self.move_at(child) == Some(mv));
        self.current = known.unwrap_or_else(|| self.add_child(self.current, mv));
        Ok(self.current)
    }

    /// Makes the line through `node` the main line. A resignation before `node` is taken back, as
    /// is any other ending off the board.
    pub fn promote(&mut self, mut node: NodeId) {
        while let Some(parent) = self.parent(node) {
            self.set_stopped(parent, None);
            if self.node(parent).main_child != Some(node) {
                self.forget_stated_ending();
                self.unlink(parent, node);
                self.node_mut(node).next_sibling = self.node_mut(parent).main_child.replace(node);
            }
            node = parent;
        }
    }

    /// Removes `node` and every move after it; their ids must not be used again. If the current
    /// node is among them, the end of the main line becomes current. The start stays.
    pub fn remove(&mut self, node: NodeId) {
        let Some(parent) = self.parent(node) else { return };
        let holds_current = self.back_from(self.current).any(|earlier| earlier == node);
        if self.onward_from(NodeId::START).any(|on_main_line| on_main_line == node) {
            self.forget_stated_ending();
        }
        self.removed += self.subtree(node).len();
        self.unlink(parent, node);
        if holds_current {
            self.go_to(self.end());
        }
    }

    /// The node before `node`. The start has none.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).parent
    }

    /// The nodes after `node`: first the one that continues its line, then the variations.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.node(node).main_child, |&child| self.node(child).next_sibling)
    }

    /// The move that led to `node`. The start has none.
    pub fn move_at(&self, node: NodeId) -> Option<Move> {
        self.node(node).mv
    }

    /// The moves from the start to `node`, passes included.
    pub fn moves_to(&self, node: NodeId) -> Vec<Move> {
        let mut moves: Vec<Move> = self.back_from(node).filter_map(|n| self.move_at(n)).collect();
        moves.reverse();
        moves
    }

    /// The last node of the main line.
    pub fn end(&self) -> NodeId {
        self.onward_from(NodeId::START).last().unwrap_or(NodeId::START)
    }

    /// The moves of the main line, passes included.
    pub fn main_line(&self) -> Vec<Move> {
        self.moves_to(self.end())
    }

    /// How the main line ends, if it does.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome_at(self.end())
    }

    /// How the game has ended at `node`, on the board or off it. A game that was abandoned with no
    /// winner has only an [`Ending`].
    pub fn outcome_at(&self, node: NodeId) -> Option<Outcome> {
        self.ending_at(node)?.outcome
    }

    /// Why the main line is over, if it is.
    pub fn ending(&self) -> Option<Ending> {
        self.ending_at(self.end())
    }

    /// Why the game is over at `node`, if it is.
    pub fn ending_at(&self, node: NodeId) -> Option<Ending> {
        let on_board = || Some(Ending::new(Termination::Board, self.position_at(node).outcome()?));
        self.stopped(node).or_else(on_board)
    }

    /// Ends the game at the current node with a loss for `side`, and makes that the main line.
    /// Moves that had been played from there stay as variations.
    pub fn resign(&mut self, side: Side) -> Result<(), IllegalMove> {
        self.stop(Ending::resignation(side))
    }

    /// The side that resigned at `node`.
    pub fn resigned(&self, node: NodeId) -> Option<Side> {
        self.stopped(node)?.loser_by(Termination::Resignation)
    }

    /// What was on the mover's clock after the move that led to `node`, if that is known.
    pub fn time_left(&self, node: NodeId) -> Option<Duration> {
        self.notes(node).time_left
    }

    /// Both clocks as the turn at `node` begins, if the game has clocks.
    pub fn clocks_at(&self, node: NodeId) -> Option<BySide<Duration>> {
        let initial = self.info.time_control?.initial();
        let flagged = self.stopped(node).and_then(|ending| ending.loser_by(Termination::Time));
        Some(BySide::from_fn(|side| {
            let left = self.last_time_left(node, side).unwrap_or(initial);
            if flagged == Some(side) { Duration::ZERO } else { left }
        }))
    }

    /// The clock of `side` after its last timed move up to `node`.
    pub(crate) fn last_time_left(&self, node: NodeId, side: Side) -> Option<Duration> {
        let is_to_move = side == self.position_at(node).turn();
        let mut own_moves = self.back_from(node).skip(usize::from(is_to_move)).step_by(2);
        own_moves.find_map(|node| self.time_left(node))
    }

    /// Who chose the move that led to `node`, if that is known.
    pub fn played_by(&self, node: NodeId) -> Option<Seat> {
        self.node(node).played_by
    }

    /// The comment at `node`, or an empty text.
    pub fn comment(&self, node: NodeId) -> &str {
        &self.notes(node).comment
    }

    /// Replaces the comment at `node`.
    pub fn set_comment(&mut self, node: NodeId, comment: &str) {
        comment.clone_into(&mut self.notes_mut(node).comment);
    }

    /// The mark on the move that led to `node`.
    pub fn mark(&self, node: NodeId) -> Option<Mark> {
        self.notes(node).mark
    }

    /// Replaces the mark on the move that led to `node`. The start takes none.
    pub fn set_mark(&mut self, node: NodeId, mark: Option<Mark>) {
        self.notes_mut(node).mark = if node == NodeId::START { None } else { mark };
    }

    /// Ends the game off the board at the current node, and makes that the main line.
    pub(crate) fn stop(&mut self, ending: Ending) -> Result<(), IllegalMove> {
        if self.ending_at(self.current).is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.promote(self.current);
        self.set_stopped(self.current, Some(ending));
        Ok(())
    }

    /// The ending at `node` that the board does not show.
    pub(crate) fn stopped(&self, node: NodeId) -> Option<Ending> {
        self.node(node).stopped
    }

    /// Tags that stated an ending go when that ending does.
    pub(crate) fn set_stopped(&mut self, node: NodeId, ending: Option<Ending>) {
        let former = std::mem::replace(&mut self.node_mut(node).stopped, ending);
        if former.is_some() && former != ending {
            self.forget_stated_ending();
        }
    }

    pub(crate) fn set_time_left(&mut self, node: NodeId, time: Option<Duration>) {
        let notes = self.notes_mut(node);
        notes.time_left = time.map(whole_milliseconds);
        notes.time_spent = None;
    }

    pub(crate) fn notes(&self, node: NodeId) -> &Notes {
        self.notes.get(&node).unwrap_or(&NO_NOTES)
    }

    pub(crate) fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        self.notes.entry(node).or_default()
    }

    pub(crate) fn set_played_by(&mut self, node: NodeId, seat: Option<Seat>) {
        self.node_mut(node).played_by = seat;
    }

    /// The start and every move, variations included.
    pub(crate) fn node_count(&self) -> usize {
        self.nodes.len() - self.removed
    }

    /// Whether a file could still hold the game with `mv` played from `node`, and a pass after it.
    pub(crate) fn has_room_for(&self, node: NodeId, mv: Move) -> bool {
        let passes = || self.position_at(node).after(mv).is_ok_and(|next| next.must_pass());
        self.node_count() < Record::MOST_MOVES
            || (self.node_count() == Record::MOST_MOVES && !passes())
            || self.children(node).any(|child| self.move_at(child) == Some(mv))
    }

    /// `node` and every move after it, with parents before children and the main line first.
    pub(crate) fn subtree(&self, node: NodeId) -> Vec<NodeId> {
        let mut nodes = Vec::new();
        let mut to_visit = vec![node];
        while let Some(node) = to_visit.pop() {
            nodes.push(node);
            let waiting = to_visit.len();
            to_visit.extend(self.children(node));
            to_visit[waiting..].reverse();
        }
        nodes
    }

    /// Whether there is anything to keep: a move or an ending.
    pub(crate) fn has_begun(&self) -> bool {
        self.node(NodeId::START).main_child.is_some() || self.stopped(NodeId::START).is_some()
    }

    /// `node`, then each node before it.
    pub(crate) fn back_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.parent(node))
    }

    /// `node`, then the rest of its line. An ending off the board ends a line.
    pub(crate) fn onward_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| {
            if self.stopped(node).is_some() { None } else { self.node(node).main_child }
        })
    }

    /// The whole line that `node` lies on, from the start to its end.
    pub(crate) fn line_through(&self, node: NodeId) -> Vec<NodeId> {
        let mut line: Vec<NodeId> = self.back_from(node).skip(1).collect();
        line.reverse();
        line.extend(self.onward_from(node));
        line
    }

    /// For when the main line no longer ends as the tags say. They would end the new one too.
    fn forget_stated_ending(&mut self) {
        if self.info.tag(Ending::TERMINATION_TAG).or(self.info.tag(Ending::MARGIN_TAG)).is_some() {
            self.info.tags.retain(|(name, _)| !Ending::TAGS.contains(&name.as_str()));
        }
    }

    fn node(&self, node: NodeId) -> &Node {
        &self.nodes[node.index()]
    }

    fn node_mut(&mut self, node: NodeId) -> &mut Node {
        &mut self.nodes[node.index()]
    }

    fn add_child(&mut self, parent: NodeId, mv: Move) -> NodeId {
        let count = u32::try_from(self.nodes.len()).expect("memory ends before 2^32 moves");
        let child = NodeId(NonZeroU32::MIN.saturating_add(count));
        self.nodes.push(Node { parent: Some(parent), mv: Some(mv), ..Node::default() });
        let youngest = self.children(parent).last();
        match youngest {
            Some(sibling) => self.node_mut(sibling).next_sibling = Some(child),
            None => self.node_mut(parent).main_child = Some(child),
        }
        child
    }

    fn unlink(&mut self, parent: NodeId, child: NodeId) {
        let next = self.node_mut(child).next_sibling.take();
        let before = self.children(parent).find(|&n| self.node(n).next_sibling == Some(child));
        match before {
            Some(sibling) => self.node_mut(sibling).next_sibling = next,
            None => self.node_mut(parent).main_child = next,
        }
    }
}
