//! What a visitor asks of the club, and what the club sends.

use super::card::{Measure, PlayerId};
use super::event::{Attendance, EventId, EventRequest};
use super::notice::Notice;
use super::talk::Speech;
use super::terms::{OfferId, TableId, Terms, Wish};
use super::views::{Desk, Lobby, Naming, Profile, Sitting};
use crate::coach::{Achievement, Learner};
use crate::game::Record;
use crate::play::{Answer, Command};

/// Where people talk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Venue {
    Lobby,
    Event(EventId),
    Table(TableId),
}

/// None of these says who asks: the club knows that from the connection.
#[derive(Clone, Debug)]
pub(crate) enum Request {
    /// Whether the lobby is on the screen, and so wants its news.
    LookAtLobby(bool),
    /// Takes a seek for the same kind of game, or else makes one.
    Find(Terms),
    /// Takes a seek on the same terms, or else makes one.
    Seek(Wish),
    Challenge(String, Wish),
    Invite(Wish),
    Accept(OfferId),
    /// Withdraws an offer of one's own, or declines a challenge.
    Dismiss(OfferId),
    Event(EventRequest),

    /// Sits down at a game of one's own, or watches another, running or finished.
    Open(TableId),
    Watch(String),
    Leave(TableId),
    /// `revision` is that of the table that the sender saw, so that no move lands on another position.
    Play {
        table: TableId,
        revision: u64,
        command: Command,
    },
    /// Ends a game with no result, unless both sides have moved by now.
    Abort(TableId),
    /// Wins a timed game that the opponent has left.
    Claim(TableId),
    /// Asks for a rematch, or agrees to one.
    Rematch(TableId),
    /// Offers to go over a finished game together, or agrees to that.
    ShareBoard(TableId),
    Say(Venue, Speech),

    Block(PlayerId),
    Unblock(PlayerId),
    Profile {
        name: String,
        before: Option<TableId>,
    },
    /// Opens the question of the name.
    ChangeName(Naming),
    /// Answers it. With `None`, all stays as it is.
    ChooseName(Option<String>),
    RefuseTakebacks(bool),
    /// Asks to be admitted as a member.
    Apply,
    LinkKey,
    ConfirmKey {
        fingerprint: String,
        is_mine: bool,
    },
    RemoveKey(String),
    /// The text of a settings file, for an account to keep.
    SaveSettings(String),
    /// A lesson or a puzzle, for an account to keep.
    Achieve(Achievement),
    /// The unfinished game against the computer, which waits for the next login.
    KeepGame(Option<Box<Record>>),

    OpenDesk,
    Take(Measure, PlayerId),
    /// To everyone, and at each login until it is replaced.
    Announce(String),
}

#[derive(Clone, Debug)]
pub(crate) enum News {
    /// The visitor is at this table now, whatever was on the screen.
    Table(Box<Sitting>),
    /// The visitor is at no table any more.
    Unseated,
    Lobby(Box<Lobby>),
    /// The event that the visitor looks at, below any table.
    Event(Option<Attendance>),
    Profile(Box<Profile>),
    Desk(Desk),
    /// What the account has learnt, before this visit or on another connection.
    Progress(Learner),
    /// The game against the computer that has waited, and whether to go on with it now.
    OwnGame(Box<Record>, bool),
    Notice(Notice),
    /// From the club's engines, for the visitor's job of this number.
    Answer {
        job: u64,
        answer: Answer,
    },
    /// The visit is over.
    End,
}

impl News {
    /// Whether `older` says nothing once this has come.
    pub(super) fn replaces(&self, older: &News) -> bool {
        match (self, older) {
            (News::Table(_) | News::Unseated, News::Table(_) | News::Unseated) => true,
            (News::Notice(newer), News::Notice(older)) => newer == older,
            (News::Answer { job, .. }, News::Answer { job: older, .. }) => job == older,
            _ => std::mem::discriminant(self) == std::mem::discriminant(older),
        }
    }
}
