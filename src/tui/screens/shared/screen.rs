//! What a visitor can do at the club's table, and how it follows the club's news.

use std::time::{Duration, Instant};

use super::remarks;
use crate::front::lobby::{Notice, Request, SharedBoard, Sitting, Venue, have_both_moved};
use crate::game::{Ending, NodeId, Side};
use crate::play::{Command, Offer, Table};
use crate::settings::{Action, Scope};
use crate::text::Text;
use crate::tui::activity::Activity;
use crate::tui::context::{Context, Message};
use crate::tui::dialogs::question;
use crate::tui::draw::canvas::Canvas;
use crate::tui::input::Input;
use crate::tui::screens::lobby::TalkDialog;
use crate::tui::table_view::{Picture, Role, TableView};
use crate::tui::tips::Tips;
use crate::tui::visitor::Visitor;

type Words = fn(Text) -> String;

const SECOND: Duration = Duration::from_secs(1);
const LOOK_AT_RESULT: Duration = Duration::from_secs(5);

pub(in crate::tui) struct SharedScreen {
    view: TableView,
    latest: Sitting,
    /// When an event's page comes back by itself, after the end of one of its games.
    leave_at: Option<Instant>,
    /// Such a game has no rematch, and is lost by whoever makes no first move.
    is_of_event: bool,
    /// Where this player has last taken the shared board.
    steered_to: Option<NodeId>,
}

impl SharedScreen {
    pub(in crate::tui::screens) fn new(latest: Sitting) -> SharedScreen {
        let view = view_of(&latest);
        SharedScreen { view, latest, leave_at: None, is_of_event: false, steered_to: None }
    }

    pub(in crate::tui) fn follow(&mut self, latest: Sitting, context: &mut Context) {
        let (before, after) = (&self.latest.table, &latest.table);
        let own_offer = before.offer().filter(|&(by, _)| latest.side == Some(by));
        let is_unchanged = before.record().current() == after.record().current();
        if before.ending() != after.ending() {
            self.is_of_event = context.visitor.club.attendance.is_some();
            if self.is_of_event {
                self.leave_at = Some(context.now() + LOOK_AT_RESULT);
            }
            context.visitor.notice = None;
        } else if let Some((by, _)) = own_offer
            && is_unchanged
            && after.offer().is_none()
        {
            let declined = Notice::TakesNoOffer(self.latest.name(!by).to_owned());
            context.inform(context.text().club_notice(&declined));
        }
        if let Some(by) = latest.rematch
            && latest.side == Some(!by)
            && self.latest.rematch.is_none()
        {
            // The review may cover the table.
            context.inform(context.text().lobby_wants_rematch(self.latest.name(by)));
        }
        match &latest.board {
            SharedBoard::Open(board, by) if self.latest.is_shared() => {
                let has_changed = board.revision() != self.view.game.revision();
                self.view.follow(Table::clone(board), context);
                if has_changed && latest.side != Some(*by) {
                    self.view.leave_history();
                    self.steered_to = None;
                }
            }
            SharedBoard::Open(..) => self.view = view_of(&latest),
            _ => self.view.follow(Table::clone(&latest.table), context),
        }
        self.latest = latest;
    }

    /// The game as one of the visitor's own, to review and to try moves in.
    pub(in crate::tui::screens) fn own_copy(&self, now: Instant) -> TableView {
        let mut copy = TableView::at(Table::opened(self.latest.table.record().clone(), now));
        copy.played_as = self.latest.side;
        copy
    }

    /// On a shared board, a player who browses takes everyone along.
    fn steer(&mut self, context: &mut Context) {
        let shown = self.view.game.shown();
        if self.view.role == Role::Sharing
            && self.view.game.is_browsing()
            && self.steered_to.replace(shown) != Some(shown)
        {
            context.command(Command::GoTo(shown));
        }
    }

    fn is_aborted(&self) -> bool {
        self.latest.table.ending() == Some(Ending::ABORTED)
    }

    fn can_abort(&self) -> bool {
        !have_both_moved(&self.latest.table)
    }

    fn leave(&self, context: &mut Context) {
        let leave = Request::Leave(self.latest.id);
        let is_timed = self.latest.table.record().info().time_control.is_some();
        if is_timed && self.latest.is_running() && self.latest.side.is_some() {
            question::ask(context, context.text().lobby_ask_leave(), leave);
        } else {
            context.ask_club(leave);
        }
    }

    /// What happened, and what can be done now: on the card if it shows, and else in remarks.
    fn picture_end(&self, picture: &mut Picture<'_>, text: Text) {
        let (latest, remarks) = (&self.latest, &mut picture.remarks);
        if self.is_aborted() && self.is_of_event {
            picture.headline = Some(text.event_no_show(latest.name(latest.table.turn())));
        } else if self.is_aborted() {
            picture.headline = Some(text.lobby_aborted());
            remarks.plain(text.lobby_aborted_why());
        }
        remarks.accent(self.leave_at.map(|_| text.event_back_soon()));
        remarks::on_finished(remarks, latest, text);
        let is_in_vain = |side: Side| latest.is_away[!side] || latest.rematch == Some(side);
        let can_rematch = self.offers(Action::NewGame) && !latest.side.is_some_and(is_in_vain);
        let can_review = self.offers(Action::Review);
        if self.view.shows_card() {
            let can_share = self.offers(Action::ShareBoard);
            let afterwards = [
                can_rematch.then(|| (Action::NewGame, text.card_rematch())),
                can_review.then(|| (Action::Review, text.review_title())),
                can_share.then(|| (Action::ShareBoard, text.lobby_card_share())),
            ];
            picture.afterwards = Some(afterwards.into_iter().flatten().collect());
        } else if !latest.is_shared() {
            if can_rematch {
                remarks.offer(Action::NewGame, Text::rematch_offer);
            }
            if can_review {
                remarks.offer(Action::Review, Text::review_offer);
            }
        }
        // The card of a small window has no room for these.
        for words in remarks::talk(latest, text).chain(latest.link.clone()) {
            remarks.aside(words);
        }
    }

    fn run(&mut self, action: Action, context: &mut Context) {
        let (latest, table, text) = (&self.latest, self.latest.id, context.text());
        let draw = Command::Offer(Offer::Draw);
        match action {
            Action::Lobby => self.leave(context),
            Action::Place if self.view.is_in_history() => self.view.leave_history(),
            Action::Resign if self.can_abort() => {
                question::ask(context, text.lobby_ask_abort(), Request::Abort(table))
            }
            Action::Undo if latest.is_running() => context.command(Command::Offer(Offer::Takeback)),
            Action::Draw if latest.open_offer() == Some(Offer::Draw) => context.command(draw),
            Action::Draw => question::ask(context, text.ask_draw(), Message::Command(draw)),
            Action::Claim if latest.can_claim(context.now()) => {
                context.ask_club(Request::Claim(table))
            }
            // The status counts down to it.
            Action::Claim if latest.claim_at.is_some() => {}
            Action::Claim => context.warn(text.lobby_no_claim()),
            Action::NewGame => context.ask_club(Request::Rematch(table)),
            Action::Say => context.open(TalkDialog::new(Some(Venue::Table(table)))),
            Action::ShareBoard => context.ask_club(Request::ShareBoard(table)),
            Action::ToPresent if latest.side.is_some() && latest.is_shared() => {
                self.view.game.show(self.view.game.record().end())
            }
            Action::Undo if latest.is_shared() => self.view.run(Action::Back, context),
            Action::Block if let Some(side) = latest.side => {
                let opponent = &latest.players[!side];
                let words = text.lobby_ask_block(&opponent.name);
                question::ask(context, words, Request::Block(opponent.id));
            }
            _ => self.view.run(action, context),
        }
    }
}

fn view_of(sitting: &Sitting) -> TableView {
    let (table, role) = match &sitting.board {
        SharedBoard::Open(board, _) => (board, sitting.side.map(|_| Role::Sharing)),
        _ => (&sitting.table, sitting.side.map(Role::Seated)),
    };
    let mut view = TableView::at(Table::clone(table));
    view.role = role.unwrap_or(Role::Watching);
    view
}

impl Activity for SharedScreen {
    fn update(&mut self, message: Message, context: &mut Context) {
        if matches!(message, Message::Input(_) | Message::Leaving) {
            self.leave_at = None;
        }
        match message {
            // A pasted game would take the place of this one.
            Message::Input(Input::Paste(_)) => {}
            Message::StepOut if self.latest.open_offer().is_some() => {
                context.command(Command::Decline)
            }
            Message::StepOut if self.view.step_out() => {}
            Message::StepOut => self.leave(context),
            Message::Run(action) => self.run(action, context),
            Message::Refused(action) => context.warn(match action {
                Action::Hint | Action::Analysis | Action::Review if self.latest.is_running() => {
                    context.text().club_notice(&Notice::NoEngineHelp)
                }
                Action::Review => context.text().lobby_aborted_why(),
                _ => context.text().not_yours_to_do(),
            }),
            Message::Command(mut command) => {
                if let (Command::Play(mv), true) = (&command, self.latest.is_shared()) {
                    command = Command::PlayFrom(self.view.game.shown(), *mv);
                    self.view.leave_history();
                    self.steered_to = None;
                }
                let revision = self.latest.table.revision();
                context.ask_club(Request::Play { table: self.latest.id, revision, command });
            }
            Message::Settled => {
                self.steer(context);
                self.view.follow_up(context);
                if self.leave_at.take_if(|time| *time <= context.now()).is_some() {
                    self.leave(context);
                } else if let Some(time) = self.leave_at {
                    context.wake_in(time - context.now());
                }
                if self.latest.abort_at.or(self.latest.claim_at) > Some(context.now()) {
                    context.wake_in(SECOND);
                }
            }
            message => self.view.update(message, context),
        }
    }

    fn view(&self) -> Option<&TableView> {
        Some(&self.view)
    }

    /// Nothing here reaches the engine until the game is over.
    fn offers(&self, action: Action) -> bool {
        use Action::*;
        let latest = &self.latest;
        let (is_player, is_running) = (latest.side.is_some(), latest.is_running());
        match action {
            Place | NextLegal | MoveDialog | Undo => {
                is_player && (is_running || latest.is_shared())
            }
            Draw | Resign | Claim => is_player && is_running,
            ShareBoard => latest.side.is_some_and(|side| {
                let is_person = latest.players[!side].id.house_level().is_none();
                is_person && !latest.is_away[!side] && self.offers(Review) && !latest.is_shared()
            }),
            NewGame => is_player && !is_running && !self.is_of_event,
            Say => true,
            Block => is_player,
            Review => !is_running && !self.is_aborted(),
            _ => matches!(action.scope(), Scope::Everywhere | Scope::Browsing),
        }
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let text = visitor.text();
        let latest = &self.latest;
        let mut picture = self.view.picture(visitor);
        picture.title = text.listed([picture.title.clone(), text.club_rated(latest.rated)]);
        picture.series = (latest.spectators > 0).then(|| text.lobby_spectators(latest.spectators));
        if latest.is_running() {
            remarks::on_running(&mut picture.remarks, latest, visitor);
        } else {
            self.picture_end(&mut picture, text);
        }
        if self.view.game.is_browsing() && self.view.role != Role::Sharing {
            picture.remarks.offer(Action::ToPresent, Text::back_to_game);
        }
        self.view.remark_on_position(&mut picture.remarks);
        picture.draw(canvas);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        self.view.bare_tips(tips, |tips| {
            if self.view.role == Role::Sharing {
                self.view.place_tip(0, tips);
                tips.action(0, Action::Back, Text::lobby_short_back);
                tips.action(0, Action::Forward, Text::lobby_short_forward);
            } else if self.view.game.is_browsing() {
                tips.action(0, Action::ToPresent, Text::short_return);
            } else if self.offers(Action::Place) {
                self.view.place_tip(0, tips);
            }
            let give_up: Words =
                if self.can_abort() { Text::lobby_short_abort } else { Text::lobby_short_resign };
            let labels: [(u8, Action, Words); 8] = [
                (0, Action::NewGame, Text::short_rematch),
                (0, Action::Review, Text::short_review),
                (2, Action::Resign, give_up),
                (4, Action::Draw, Text::lobby_short_draw),
                (6, Action::Undo, Text::lobby_short_takeback),
                (1, Action::ShareBoard, Text::lobby_short_share),
                (3, Action::Say, Text::lobby_short_say),
                (7, Action::SwitchPane, Text::short_history),
            ];
            for (rank, action, label) in labels {
                if self.offers(action) {
                    tips.action(rank, action, label);
                }
            }
        });
    }
}
