//! What the exercises share: the answer to a move, which plays itself out on the board.

use std::time::{Duration, Instant};

use crate::coach::Frame;
use crate::game::{Move, Position};
use crate::play::Attempt;
use crate::settings::Action;
use crate::text::Text;
use crate::tui::context::{Context, Message};
use crate::tui::table_view::{Focus, Picture, TableView};
use crate::tui::tips::Tips;

const STEP: Duration = Duration::from_millis(900);
const NOT_IN_EXERCISES: &[Action] = &[Action::Players, Action::SwapSides, Action::Resign];

pub(super) struct Feedback {
    pub(super) attempt: Attempt,
    frames: Vec<Frame>,
    shown: usize,
    /// `None` at the last frame, and once the player steps by hand.
    next_step: Option<Instant>,
}

impl Feedback {
    pub(super) fn new(attempt: Attempt, position: &Position, mv: Move, now: Instant) -> Feedback {
        let frames = attempt.frames(position, mv);
        let next_step = (frames.len() > 1).then_some(now + STEP);
        Feedback { attempt, frames, shown: 0, next_step }
    }

    pub(super) fn advance(&mut self, context: &mut Context) {
        let now = context.now();
        if self.next_step.is_some_and(|due| due <= now) {
            self.shown += 1;
            self.next_step = (self.shown + 1 < self.frames.len()).then_some(now + STEP);
        }
        if let Some(due) = self.next_step {
            context.wake_in(due - now);
        }
    }

    /// Steps for `action` if that browses, and says whether it did.
    pub(super) fn browse(&mut self, action: Action) -> bool {
        self.shown = match action {
            Action::Back => self.shown.saturating_sub(1),
            Action::Forward => (self.shown + 1).min(self.frames.len() - 1),
            _ => return false,
        };
        self.next_step = None;
        true
    }

    pub(super) fn show(&self, picture: &mut Picture<'_>, text: Text) {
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

    pub(super) fn tips(&self, tips: &mut Tips<'_>, go_on: fn(Text) -> String) {
        tips.action(0, Action::Place, go_on);
        if self.frames.len() > 1 {
            tips.action(3, Action::Back, Text::short_step_back);
            tips.action(3, Action::Forward, Text::short_step_on);
        }
    }
}

/// The wrong move that is on the board, if there is one. It is not played in the game.
#[derive(Default)]
pub(super) struct Refutation(pub(super) Option<Feedback>);

impl Refutation {
    /// Plays `mv` unless `attempt` says that it is wrong.
    pub(super) fn play(
        &mut self,
        view: &mut TableView,
        mv: Move,
        attempt: Option<Attempt>,
        context: &mut Context,
    ) {
        self.0 = None;
        match attempt {
            Some(attempt) if !attempt.is_right() => {
                let position = view.game.shown_position();
                self.0 = Some(Feedback::new(attempt, &position, mv, context.now()));
                view.focus = Focus::Board;
                view.game.viewer.drop_hint();
            }
            right => {
                if let Some(attempt) = right {
                    context.inform(context.text().attempt_with_reason(&attempt));
                }
                view.play(mv, context);
            }
        }
    }

    /// Says whether `action` was meant for it. Any other takes the wrong move off the board.
    pub(super) fn takes(&mut self, action: Action) -> bool {
        if self.0.as_mut().is_some_and(|feedback| feedback.browse(action)) {
            return true;
        }
        self.0.take().is_some() && matches!(action, Action::Place | Action::Undo)
    }

    /// What a message does unless the screen has its own use for it.
    pub(super) fn update(&mut self, view: &mut TableView, message: Message, context: &mut Context) {
        match (&message, &mut self.0) {
            (Message::Refused(action), _) if !offers(*action) => {
                context.inform(context.text().not_in_exercise())
            }
            (Message::Point(_), _) => self.0 = None,
            (Message::Settled, Some(feedback)) => feedback.advance(context),
            _ => {}
        }
        view.update(message, context);
    }

    /// `next` is the rank, the action and the label of the way to the next exercise.
    pub(super) fn tips(
        &self,
        view: &TableView,
        tips: &mut Tips<'_>,
        next: (u8, Action, fn(Text) -> String),
    ) {
        match &self.0 {
            Some(feedback) => feedback.tips(tips, Text::short_try_again),
            None if view.game.table().ending().is_none() => {
                view.place_tip(1, tips).action(3, Action::Hint, Text::short_hint);
            }
            None => {}
        }
        tips.action(next.0, next.1, next.2);
        tips.action(4, Action::Undo, Text::short_undo).esc(Text::short_leave);
    }
}

pub(super) fn offers(action: Action) -> bool {
    !NOT_IN_EXERCISES.contains(&action)
}
