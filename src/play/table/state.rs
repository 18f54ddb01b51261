//! The state of a table, and what can be read from it.

use std::time::{Duration, Instant};

use super::command::Offer;
use crate::game::{BySide, Ending, IllegalMove, Move, NodeId, Record, Seat, Side};

/// The clocks start after each side's first move.
const FREE_MOVES: usize = 2;

/// What the record is at the table for, which decides what a move from the past does to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::play) enum Kind {
    /// Once it is finished, its main line stays.
    Played,
    /// Its main line stays, and so does the ending that it came with.
    Opened { ending: Option<NodeId> },
    /// Its main line stays even against the computer, and undo stops at this node.
    Retry(NodeId),
    /// No clocks run, and the move last played is always the main line.
    Casual,
}

/// One game: the record, the seats, the clocks and the offers. It changes only through
/// [`Table::apply`], reads no clock and starts no thread. Forced passes are played for both sides.
///
/// A game lost on time:
///
/// ```
/// use std::time::Instant;
///
/// use flipfour::game::{Game, Move, Outcome, Side, Termination, Variant};
/// use flipfour::play::{Actor, Command, NewGame, Table};
///
/// let mut new_game = NewGame::new(Variant::standard(Game::ConnectFour));
/// new_game.clock = Some("5+3".parse()?);
/// let now = Instant::now();
/// let mut table = Table::new(new_game.record()?, now);
/// for side in Side::BOTH {
///     table.apply(Actor::Player(side), Command::Play(Move::Drop(3)), now)?;
/// }
/// let deadline = table.next_deadline().expect("the clocks have started");
/// table.apply(Actor::Host, Command::Tick, deadline)?;
/// let ending = table.ending().expect("the first side has run out of time");
/// assert_eq!(ending.termination, Termination::Time);
/// assert_eq!(ending.outcome, Some(Outcome::Win(Side::Second)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Editing the variations of a game from a file:
///
/// ```
/// use std::time::Instant;
///
/// use flipfour::formats::transcript;
/// use flipfour::game::{Game, Move, NodeId, Variant};
/// use flipfour::play::{Actor, Command, Table};
///
/// let now = Instant::now();
/// let mut table = Table::opened(transcript::read(Variant::standard(Game::ConnectFour), "44")?, now);
/// let played = table.record().children(NodeId::START).next().expect("it has moves");
/// table.apply(Actor::Host, Command::PlayFrom(NodeId::START, Move::Drop(2)), now)?;
/// assert_eq!(transcript::write(table.record()), "44");
///
/// table.apply(Actor::Host, Command::Promote(table.record().current()), now)?;
/// table.apply(Actor::Host, Command::Delete(played), now)?;
/// assert_eq!(transcript::write(table.record()), "3");
/// assert_eq!(table.record().children(NodeId::START).count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Table {
    pub(super) record: Record,
    pub(super) kind: Kind,
    /// Up to when the turn's time is in the record. `None` while the clocks stand.
    pub(super) counted_until: Option<Instant>,
    pub(super) lag: BySide<Duration>,
    pub(super) is_paused: bool,
    /// Against the computer, moves have been taken back to play on, so the next replaces them.
    pub(super) is_taken_back: bool,
    pub(super) offer: Option<(Side, Offer)>,
    pub(super) revision: u64,
}

impl Table {
    /// Goes on from the record's current position, with the clocks as it left them.
    pub fn new(record: Record, now: Instant) -> Table {
        Table::of_kind(record, Kind::Played, now)
    }

    /// For a game from elsewhere, whose main line a try does not replace.
    pub fn opened(record: Record, now: Instant) -> Table {
        let ending = record.ending().map(|_| record.end());
        Table::of_kind(record, Kind::Opened { ending }, now)
    }

    pub(in crate::play) fn of_kind(record: Record, kind: Kind, now: Instant) -> Table {
        let mut table = Table {
            record,
            kind,
            counted_until: None,
            lag: BySide::default(),
            is_paused: false,
            is_taken_back: false,
            offer: None,
            revision: 0,
        };
        let live = table.record.current();
        let was_undone = live != table.record.end() && table.is_on_main_line(live);
        table.is_taken_back = was_undone && table.has_computer();
        table.pass_if_forced();
        table.start_or_stop_clocks(now);
        table
    }

    /// The game so far. Its current node is the live position.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// A number that grows whenever the record changes, to tell when to save it.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Why the game is over at the live position, if it is.
    pub fn ending(&self) -> Option<Ending> {
        self.record.ending_at(self.record.current())
    }

    /// The offer that awaits an answer, and who made it.
    pub fn offer(&self) -> Option<(Side, Offer)> {
        self.offer
    }

    /// Whether the clocks stand and the computer holds back its moves.
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// It changes nothing of the game, so the revision stays. Says whether the game has a file
    /// to keep it in, which one from elsewhere does not get for being reviewed.
    pub(crate) fn keep_review(&mut self, values: serde_json::Value) -> bool {
        self.record.info_mut().review = Some(values);
        !matches!(self.kind, Kind::Opened { .. })
    }

    /// It changes nothing of the game, so the revision and an open offer stay.
    #[cfg(feature = "club")]
    pub(crate) fn rename(&mut self, side: Side, name: &str) {
        name.clone_into(&mut self.record.info_mut().players[side].name);
    }

    /// Gives the move that has just been played at `node` its player's comment, if there is one.
    pub(crate) fn comment_on_reply(&mut self, node: NodeId, comment: &str) {
        let record = &mut self.record;
        let reply = record.back_from(record.current()).find(|&it| record.parent(it) == Some(node));
        if let (Some(reply), false) = (reply, comment.is_empty()) {
            record.set_comment(reply, comment);
        }
    }

    pub(in crate::play) fn mark_as_scripted(&mut self) {
        self.record.info_mut().is_scripted |= self.is_on_main_line(self.record.current());
    }

    /// Refuses a position in which the game is over.
    pub(crate) fn check_open(&self, node: NodeId) -> Result<(), IllegalMove> {
        if self.record.ending_at(node).is_some() { Err(IllegalMove::GameOver) } else { Ok(()) }
    }

    pub(crate) fn turn(&self) -> Side {
        self.record.position().turn()
    }

    pub(crate) fn seat(&self, side: Side) -> Seat {
        self.record.info().players[side].seat
    }

    pub(crate) fn is_human(&self, side: Side) -> bool {
        self.seat(side) == Seat::Human
    }

    /// The side that a person at the keyboard speaks for: the one to move, if it is human.
    pub(crate) fn human_side(&self) -> Option<Side> {
        [self.turn(), !self.turn()].into_iter().find(|&side| self.is_human(side))
    }

    /// Whether its result is the players' own: not a retry's, and not one that came with a file.
    pub(in crate::play) fn is_played_here(&self) -> bool {
        matches!(self.kind, Kind::Played | Kind::Casual | Kind::Opened { ending: None })
    }

    /// The table for a rematch, which is casual if this one is.
    pub(in crate::play) fn next_game(&self, record: Record, now: Instant) -> Table {
        let kind = if self.kind == Kind::Casual { Kind::Casual } else { Kind::Played };
        Table::of_kind(record, kind, now)
    }

    /// Puts a game in the place of one that has no moves yet.
    pub(in crate::play) fn begin_with(&mut self, record: Record, now: Instant) {
        *self = Table { revision: self.revision + 1, ..Table::new(record, now) };
    }

    /// Whether a move from `node` would be a variation.
    pub(crate) fn is_try(&self, node: NodeId) -> bool {
        match self.kind {
            Kind::Casual => false,
            Kind::Retry(_) => true,
            _ if node == self.record.end() || self.is_taken_back => false,
            Kind::Opened { .. } => true,
            Kind::Played => self.record.ending().is_some(),
        }
    }

    pub(super) fn is_on_main_line(&self, node: NodeId) -> bool {
        self.record.onward_from(NodeId::START).any(|listed| listed == node)
    }

    pub(super) fn has_computer(&self) -> bool {
        !Side::BOTH.into_iter().all(|side| self.is_human(side))
    }

    pub(super) fn keeps_time(&self) -> bool {
        self.kind != Kind::Casual && !self.is_try(self.record.current())
    }

    pub(super) fn have_clocks_started(&self) -> bool {
        self.record.info().time_control.is_some()
            && self.record.back_from(self.record.current()).nth(FREE_MOVES).is_some()
    }

    pub(super) fn start_or_stop_clocks(&mut self, now: Instant) {
        let runs = self.have_clocks_started()
            && !self.is_paused
            && self.keeps_time()
            // Waiting alone must not replace the result of a game whose end was taken back.
            && self.record.ending().is_none();
        self.counted_until = runs.then_some(now);
    }

    pub(super) fn go_to(&mut self, node: NodeId) {
        if node != self.record.current() {
            self.record.go_to(node);
            self.record.info_mut().time_on_turn = Duration::ZERO;
        }
        self.pass_if_forced();
    }

    pub(super) fn pass_if_forced(&mut self) -> bool {
        // The rules refuse a pass that is not forced.
        self.record.play_aside(Move::Pass).is_ok()
    }
}
