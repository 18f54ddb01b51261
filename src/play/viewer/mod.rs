//! One person's view of a table.

mod analyses;
mod guard;
mod hint;
mod lines;
mod reviewer;

use self::analyses::Analyses;
use self::guard::Guard;
pub(super) use self::hint::AskedHint;
pub use self::hint::HintStep;
pub(crate) use self::lines::node_after;
pub use self::lines::{last_placement, next_variation, recent_pass, variation_of};
pub(super) use self::reviewer::Reviewer;
use super::jobs::{Answer, Event, JobSlot, Reply, Request, Task};
use super::table::Table;
use crate::coach::{Hint, Review};
use crate::engine::Analysis;
use crate::game::{NodeId, Position, Square};

/// A way to move through the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// To the start of the game.
    Start,
    /// This many moves back.
    Back(usize),
    /// This many moves on.
    Forward(usize),
    /// To the live position.
    Present,
}

/// The move shown, the cursor, the analysis and the review. A table has any number of viewers, and
/// none changes it. Each method is given the table that the viewer was made for.
///
/// The analysis of an earlier position:
///
/// ```
/// use std::sync::mpsc;
/// use std::time::Instant;
///
/// use flipfour::engine::EngineOptions;
/// use flipfour::formats::transcript;
/// use flipfour::game::{Game, Move, Variant};
/// use flipfour::play::{Step, Table, Viewer, Worker};
///
/// let record = transcript::read(Variant::with_size(Game::ConnectFour, "4x4")?, "1212123")?;
/// let table = Table::opened(record, Instant::now());
/// let (sender, answers) = mpsc::channel();
/// let worker = Worker::spawn(EngineOptions::default(), move |answer| drop(sender.send(answer)))?;
///
/// let mut viewer = Viewer::new(&table);
/// viewer.browse(&table, Step::Back(1));
/// viewer.set_analysing(true);
/// worker.submit(viewer.request(&table).expect("nothing has been analysed yet"));
/// while viewer.is_thinking() {
///     viewer.accept(&table, answers.recv()?);
/// }
/// let analysis = viewer.analysis(&table).expect("it has ended");
/// assert_eq!(analysis.moves[0].mv, Move::Drop(0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Viewer {
    browsed: Option<NodeId>,
    /// The square that the person points at. Where discs fall, only the column counts.
    pub cursor: Square,
    pub(crate) hint: Option<AskedHint>,
    /// An exercise's own hint for its start, which needs no search.
    pub(super) ready_hint: Option<Hint>,
    pub(crate) guard: Guard,
    pub(super) analyses: Analyses,
    /// Whether the analysis also values the other positions of the shown line, for a graph.
    pub(crate) charts_line: bool,
    pub(crate) reviewer: Reviewer,
    pub(super) job: JobSlot,
    seen_revision: u64,
}

impl Viewer {
    /// Shows the live position.
    pub fn new(table: &Table) -> Viewer {
        Viewer {
            browsed: None,
            cursor: first_cursor(table.record().position()),
            hint: None,
            ready_hint: None,
            guard: Guard::default(),
            analyses: Analyses::default(),
            charts_line: false,
            reviewer: Reviewer::default(),
            job: JobSlot::default(),
            seen_revision: table.revision(),
        }
    }

    /// The node whose position is on show.
    pub fn shown(&self, table: &Table) -> NodeId {
        self.browsed.unwrap_or(table.record().current())
    }

    /// Shows any node of the record. While that is the live one, the viewer follows the game.
    pub fn show(&mut self, table: &Table, node: NodeId) {
        self.browsed = (node != table.record().current()).then_some(node);
    }

    /// Shows another position of the shown line.
    pub fn browse(&mut self, table: &Table, step: Step) {
        let record = table.record();
        let shown = self.shown(table);
        let node = match step {
            Step::Start => Some(NodeId::START),
            Step::Back(moves) => record.back_from(shown).take(moves.saturating_add(1)).last(),
            Step::Forward(moves) => record.onward_from(shown).take(moves.saturating_add(1)).last(),
            Step::Present => None,
        };
        self.show(table, node.unwrap_or(record.current()));
    }

    /// Turns the analysis of whichever position is shown on or off.
    pub fn set_analysing(&mut self, on: bool) {
        self.analyses.is_on = on;
        if !on {
            self.analyses.asked = None;
        }
    }

    /// The analysis of the shown position, as far as it has come.
    pub fn analysis(&self, table: &Table) -> Option<&Analysis> {
        let record = table.record();
        let shown = self.shown(table);
        if record.stopped(shown).is_some() {
            return None;
        }
        self.analyses.of(&record.position_at(shown))
    }

    /// Work for a [`Worker`](super::Worker), if there is any that it has not been given. Ask after
    /// each change of the viewer or the table, and after each answer.
    pub fn request(&mut self, table: &Table) -> Option<Request> {
        self.follow(table);
        let record = table.record();
        let shown = self.shown(table);
        let review = self.reviewer.wanted(record, self.job.running());
        let awaited = self.hint.as_ref().filter(|asked| asked.hint.is_none());
        let hint = awaited.map(|asked| (Task::Hint, asked.node));
        let analysis = || {
            let patience = self.analyses.wanted(&record.position_at(shown))?;
            record.ending_at(shown).is_none().then_some((Task::Analysis(patience), shown))
        };
        let chart = || {
            let is_wanted = self.charts_line && !self.reviewer.is_on;
            if is_wanted { self.analyses.missing(record, shown) } else { None }
        };
        let wanted =
            hint.or_else(|| self.guard.wanted(record)).or(review).or_else(chart).or_else(analysis);
        self.job.want(wanted, record)
    }

    /// Takes in a worker's answer. One to a request that no longer applies does nothing.
    pub fn accept(&mut self, table: &Table, answer: Answer) -> Option<Event> {
        self.follow(table);
        let (request, reply) = self.job.take(answer)?;
        match (reply, request.task) {
            (Reply::Valued(analysis), Task::Hint) => {
                let asked = self.hint.as_mut()?;
                asked.hint = Hint::of(&request.position, &analysis);
                return asked.hint.as_ref().map(|hint| Event::Hint(hint.best));
            }
            (Reply::Blunder(blunder), _) => self.guard.take(table.record(), blunder.map(|it| *it)),
            (Reply::Deepened(analysis), _) => self.analyses.take(request.position, analysis, false),
            (Reply::Valued(analysis), task) => {
                self.analyses.take(request.position, analysis, matches!(task, Task::Analysis(_)));
            }
            #[cfg(feature = "club")]
            (Reply::Queued(place), _) => self.reviewer.place = Some(place),
            (Reply::Reviewing(values) | Reply::Reviewed(values), _) => {
                self.reviewer.take(values);
                self.reviewer.finish(table.record());
            }
            (Reply::Failed(reason), _) => {
                // Asking again at once would only fail again.
                self.hint = None;
                self.guard.take(table.record(), None);
                self.set_analysing(false);
                self.set_reviewing(false);
                return Some(Event::Failed(reason));
            }
            _ => {}
        }
        Some(Event::Progress)
    }

    /// Whether an answer is awaited.
    pub fn is_thinking(&self) -> bool {
        self.job.task().is_some()
    }

    /// Turns the review of the main line on or off. One that was saved with the game is used.
    pub fn set_reviewing(&mut self, on: bool) {
        self.reviewer.is_on = on;
    }

    /// The review, once every position has been valued.
    pub fn review(&self) -> Option<&Review> {
        self.reviewer.review()
    }

    pub(crate) fn asked_hint(&self, table: &Table) -> Option<&AskedHint> {
        self.hint.as_ref().filter(|asked| asked.node == self.shown(table))
    }

    /// Stops its job, and gives up a hint that has not come yet.
    pub(super) fn rest(&mut self) {
        self.job.stop();
        self.hint.take_if(|asked| asked.hint.is_none());
    }

    /// Drops what a change of the game has made untrue.
    pub(super) fn follow(&mut self, table: &Table) {
        let record = table.record();
        if std::mem::replace(&mut self.seen_revision, table.revision()) != table.revision() {
            self.job.stop();
            self.hint = None;
            self.browsed
                .take_if(|&mut node| node == record.current() || !lines::is_in(record, node));
            self.reviewer.forget_review();
        }
        self.reviewer.finish(record);
    }
}

fn first_cursor(position: &Position) -> Square {
    let variant = position.variant();
    let first_legal = position.legal_moves().first().and_then(|&mv| position.target(mv));
    let centre = Square::new((variant.columns() - 1) / 2, 0);
    if variant.game().has_gravity() { centre } else { first_legal.unwrap_or(centre) }
}
