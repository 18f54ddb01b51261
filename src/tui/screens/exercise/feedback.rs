//! What the exercises share: the answer to a move, which plays itself out on the board.

use std::time::{Duration, Instant};

use crate::coach::Frame;
use crate::game::Move;
use crate::play::{Attempt, Session};
use crate::settings::Action;
use crate::text::Text;
use crate::tui::context::{Context, Message};
use crate::tui::table_view::{Focus, Picture, TableView};
use crate::tui::tips::Tips;
use crate::tui::visitor::Visitor;

const STEP: Duration = Duration::from_millis(900);

struct Feedback {
    attempt: Attempt,
    frames: Vec<Frame>,
    shown: usize,
    /// `None` at the last frame, and once the player steps by hand.
    next_step: Option<Instant>,
}

impl Feedback {
    fn advance(&mut self, context: &mut Context) {
        let now = context.now();
        if self.next_step.is_some_and(|due| due <= now) {
            self.shown += 1;
            self.next_step = (self.shown + 1 < self.frames.len()).then_some(now + STEP);
        }
        if let Some(due) = self.next_step {
            context.wake_in(due - now);
        }
    }

    fn step_to(&mut self, frame: usize) {
        self.shown = frame.min(self.frames.len() - 1);
        self.next_step = None;
    }

    fn show(&self, picture: &mut Picture<'_>, text: Text) {
        let frame = &self.frames[self.shown];
        picture.scene.show(frame);
        picture.headline = None;
        let remarks = &mut picture.remarks;
        let style =
            if self.attempt.is_right() { remarks.look.accent() } else { remarks.look.warning() };
        remarks.urgent(style, text.attempt(&self.attempt));
        remarks.plain(text.reason_for_attempt(&self.attempt));
        let line = (frame.moves.len() > 1).then(|| text.frame(frame));
        // The marks of a win cover the others.
        let has_marks = !frame.marked.is_empty() && frame.position.winning_discs().is_empty();
        let legend = match self.attempt.judgement() {
            Some(judged) if has_marks => text.legend(judged),
            _ => None,
        };
        remarks.aside(line.into_iter().chain(legend).reduce(|line, legend| line + "\n" + &legend));
    }
}

/// The table of an exercise, and the answer to a move that is not played in its game.
pub(super) struct Trial {
    pub(super) view: TableView,
    feedback: Option<Feedback>,
}

impl Trial {
    pub(super) fn new(game: Session) -> Trial {
        Trial { view: TableView::new(game), feedback: None }
    }

    /// Whether the move whose answer is on the board was right.
    pub(super) fn verdict(&self) -> Option<bool> {
        Some(self.feedback.as_ref()?.attempt.is_right())
    }

    /// Puts the answer to `mv` on the board.
    pub(super) fn answer(&mut self, mv: Move, attempt: Attempt, now: Instant) {
        let frames = attempt.frames(&self.view.game.shown_position(), mv);
        let next_step = (frames.len() > 1).then_some(now + STEP);
        self.feedback = Some(Feedback { attempt, frames, shown: 0, next_step });
        self.view.focus = Focus::Board;
        self.view.game.viewer.hint = None;
    }

    /// Plays `mv` unless `attempt` says that it is wrong.
    pub(super) fn play(&mut self, mv: Move, attempt: Option<Attempt>, context: &mut Context) {
        self.feedback = None;
        match attempt {
            Some(wrong) if !wrong.is_right() => return self.answer(mv, wrong, context.now()),
            Some(right) => context.inform(context.text().attempt_with_reason(&right)),
            None => {}
        }
        self.view.play(mv, context);
    }

    /// Says whether `action` was meant for the answer. Any other takes a wrong move off the board.
    pub(super) fn takes(&mut self, action: Action) -> bool {
        let Some(feedback) = &mut self.feedback else { return false };
        match action {
            Action::Back => feedback.step_to(feedback.shown.saturating_sub(1)),
            Action::Forward => feedback.step_to(feedback.shown + 1),
            Action::Place | Action::Undo => self.feedback = None,
            _ => return self.feedback.take_if(|it| !it.attempt.is_right()).is_none(),
        }
        true
    }

    /// What a message does unless the screen has its own use for it.
    pub(super) fn update(&mut self, message: Message, context: &mut Context) {
        match (&message, &mut self.feedback) {
            (Message::Refused(action), _) if !offers(*action) => {
                context.inform(context.text().not_in_exercise())
            }
            (Message::Point(_), Some(it)) if !it.attempt.is_right() => self.feedback = None,
            (Message::Settled, Some(feedback)) => feedback.advance(context),
            _ => {}
        }
        self.view.update(message, context);
    }

    pub(super) fn picture<'a>(&'a self, visitor: &'a Visitor, title: String) -> Picture<'a> {
        let mut picture = self.view.picture(visitor);
        picture.title = title;
        if let Some(feedback) = &self.feedback {
            feedback.show(&mut picture, visitor.text());
        }
        picture
    }

    /// Those of the answer, if there is one.
    pub(super) fn answer_tips(&self, tips: &mut Tips<'_>) {
        let Some(Feedback { attempt, frames, .. }) = &self.feedback else { return };
        let go_on = if attempt.is_right() { Text::short_go_on } else { Text::short_try_again };
        tips.action(0, Action::Place, go_on);
        if frames.len() > 1 {
            tips.action(3, Action::Back, Text::short_step_back);
            tips.action(3, Action::Forward, Text::short_step_on);
        }
    }

    /// With the action that leads to the `next` exercise.
    pub(super) fn tips(&self, tips: &mut Tips, rank: u8, next: Action, label: fn(Text) -> String) {
        self.answer_tips(tips);
        if self.feedback.is_none() && self.view.game.table().ending().is_none() {
            self.view.place_tip(1, tips).action(3, Action::Hint, Text::short_hint);
        }
        tips.action(rank, next, label);
        tips.action(4, Action::Undo, Text::short_undo).esc(Text::short_leave);
    }
}

pub(super) fn offers(action: Action) -> bool {
    !matches!(action, Action::Players | Action::SwapSides | Action::Resign)
}
