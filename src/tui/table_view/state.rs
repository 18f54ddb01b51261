//! The state of a table on the screen, and what follows from the person's role there.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::move_list::MoveList;
use crate::game::{IllegalMove, Move, NodeId, Side};
use crate::play::{Refusal, Session, Step, Table, Task};
use crate::storage::Autosave;
use crate::tui::context::{Context, Detour};
use crate::tui::draw::motion::Motion;
use crate::tui::visitor::Notice;

pub(super) const SPINNER_STEP: Duration = Duration::from_millis(150);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Role {
    /// The table is here, and the person moves for every human seat.
    Local,
    /// The same with no menus, and with a guide in place of the history.
    Guest,
    /// The club keeps the table, and the person has this side.
    #[cfg(feature = "club")]
    Seated(Side),
    /// The club keeps the table.
    #[cfg(feature = "club")]
    Watching,
    /// The club keeps the table, and the person moves for both sides, as the other player does.
    #[cfg(feature = "club")]
    Sharing,
}

impl Role {
    /// Whether the table here is only a copy, which takes no command.
    pub(super) fn is_remote(self) -> bool {
        !matches!(self, Role::Local | Role::Guest)
    }
}

pub(in crate::tui) enum Focus {
    Board,
    History,
    Moves(MoveList),
}

/// What tells a held key from a new press.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    pub(super) mv: Move,
    pub(super) at: Instant,
    pub(super) was_played: bool,
    pub(super) was_dropped: bool,
}

/// A move in advance.
#[derive(Clone, Copy)]
pub(super) struct Premove {
    pub(super) mv: Move,
    /// The live position when it was entered.
    pub(super) node: NodeId,
    pub(super) ready_at: Instant,
}

pub(in crate::tui) struct TableView {
    pub(in crate::tui) game: Session,
    pub(in crate::tui) role: Role,
    pub(in crate::tui) focus: Focus,
    /// Whether several moves may be played at once, which an exercise does not allow.
    pub(in crate::tui) takes_lines: bool,
    /// Whether Esc goes back to the screen that led here.
    pub(in crate::tui) is_detour: bool,
    pub(super) motion: Option<Motion>,
    pub(super) last_placement: Option<Placement>,
    pub(super) premove: Option<Premove>,
    /// `None` for an exercise, which is not saved.
    pub(super) saved_revision: Option<u64>,
    /// `None` until a new game is first saved.
    pub(super) file: Option<Autosave>,
    /// Its clocks were running when it was put away.
    pub(super) is_put_away: bool,
    pub(super) has_rung: bool,
    /// In a copy of a game at the club, the side that the person had.
    pub(in crate::tui) played_as: Option<Side>,
}

impl TableView {
    pub(in crate::tui) fn new(game: Session) -> TableView {
        TableView {
            game,
            role: Role::Local,
            focus: Focus::Board,
            takes_lines: false,
            is_detour: false,
            motion: None,
            last_placement: None,
            premove: None,
            saved_revision: None,
            file: None,
            is_put_away: false,
            has_rung: false,
            played_as: None,
        }
    }

    pub(in crate::tui) fn at(table: Table) -> TableView {
        TableView::new(Session::at(table))
    }

    /// With `None`, it gets a file of its own when it first changes.
    pub(in crate::tui) fn saved_in(self, file: Option<Autosave>) -> TableView {
        TableView { saved_revision: Some(self.game.revision()), file, takes_lines: true, ..self }
    }

    pub(in crate::tui) fn on_detour(detour: Detour, now: Instant) -> TableView {
        let mut game = Session::at(Table::opened(detour.record, now));
        game.show(detour.shown);
        game.set_analysing(detour.analyses);
        let focus = if game.is_browsing() { Focus::History } else { Focus::Board };
        let view = TableView { focus, takes_lines: true, is_detour: true, ..TableView::new(game) };
        if detour.is_kept { view.saved_in(None) } else { view }
    }

    /// Where the game saves itself, once it has.
    pub(in crate::tui) fn own_file(&self) -> Option<PathBuf> {
        Some(self.file.as_ref()?.path()?.to_owned())
    }

    /// Moves it to another screen, and leaves a bare copy for the one that is about to go.
    pub(in crate::tui) fn take(&mut self) -> TableView {
        std::mem::replace(self, TableView::at(self.game.table().clone()))
    }

    pub(in crate::tui) fn is_for_guest(&self) -> bool {
        self.role == Role::Guest
    }

    pub(in crate::tui) fn is_in_history(&self) -> bool {
        matches!(self.focus, Focus::History)
    }

    pub(in crate::tui) fn is_listing_moves(&self) -> bool {
        matches!(self.focus, Focus::Moves(_))
    }

    /// Leaves the history or else the analysis, and says whether it was in either.
    pub(in crate::tui) fn step_out(&mut self) -> bool {
        if self.game.is_browsing() || self.is_in_history() {
            self.leave_history();
            return true;
        }
        let was_analysing = self.game.is_analysing();
        self.game.set_analysing(false);
        was_analysing
    }

    /// Whether the game stands at its end.
    pub(in crate::tui) fn shows_card(&self) -> bool {
        let is_at_end = self.game.table().ending().is_some() && !self.game.is_browsing();
        is_at_end && matches!(self.focus, Focus::Board)
    }

    pub(in crate::tui) fn leave_history(&mut self) {
        self.focus = Focus::Board;
        self.game.browse(Step::Present);
    }

    /// Whether the player waits for the computer. The coach shows its own progress.
    pub(super) fn is_waiting(&self) -> bool {
        self.game.task().is_some_and(|task| {
            !matches!(task, Task::Glance | Task::Review(..) | Task::Guard(_) | Task::Analysis(_))
        })
    }

    /// Whether the person chooses the moves of `side`.
    pub(in crate::tui) fn controls(&self, side: Side) -> bool {
        match self.role {
            Role::Local | Role::Guest => self.game.table().is_human(side),
            #[cfg(feature = "club")]
            Role::Seated(own) => own == side,
            #[cfg(feature = "club")]
            Role::Watching => false,
            #[cfg(feature = "club")]
            Role::Sharing => true,
        }
    }

    /// The side that the person here speaks for: the one to move, if it is theirs.
    pub(in crate::tui) fn own_side(&self) -> Option<Side> {
        let turn = self.game.table().turn();
        [turn, !turn].into_iter().find(|&side| self.controls(side))
    }

    /// The person's side, unless they have both or none.
    pub(in crate::tui) fn sole_side(&self) -> Option<Side> {
        self.played_as.or(self.own_side().filter(|&side| !self.controls(!side)))
    }

    /// Why the person cannot move in the shown position, if they cannot.
    pub(in crate::tui) fn obstacle(&self) -> Option<Refusal> {
        let game = &self.game;
        let turn = game.shown_position().turn();
        match self.role {
            _ if game.record().ending_at(game.shown()).is_some() => {
                Some(IllegalMove::GameOver.into())
            }
            #[cfg(feature = "club")]
            Role::Watching => Some(Refusal::NotAllowed),
            #[cfg(feature = "club")]
            Role::Seated(_) if game.is_browsing() => Some(Refusal::NotAllowed),
            _ if self.controls(turn) => None,
            role if role.is_remote() => Some(Refusal::OpponentsTurn),
            _ => Some(Refusal::ComputersTurn(turn)),
        }
    }
}

pub(in crate::tui) fn report(refusal: Refusal, context: &mut Context) {
    let words = context.text().refusal(refusal);
    context.visitor.notice = Some(match refusal {
        Refusal::ComputersTurn(_) | Refusal::OpponentsTurn => Notice::NotYourTurn(words),
        Refusal::NothingToUndo | Refusal::NothingToRedo => Notice::Info(words),
        _ => Notice::Warning(words),
    });
}
