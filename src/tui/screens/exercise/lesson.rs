//! A lesson: a few words, and positions in which to try them.

use super::feedback::Feedback;
use crate::coach::Idea;
use crate::game::Move;
use crate::play::{HintStep, LessonRun};
use crate::settings::{Action, Scope};
use crate::text::Text;
use crate::tui::activity::{Activity, Subject};
use crate::tui::context::{Context, Destination, Message};
use crate::tui::draw::canvas::Canvas;
use crate::tui::table_view::{Focus, TableView};
use crate::tui::tips::{LEFT_RIGHT, Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

const OWN: &[Action] = {
    use Action::*;
    &[Left, Down, Up, Right, Place, NextLegal, MoveDialog, Hint, Undo, Back, Forward, ChooseGame]
};

pub(in crate::tui) struct LessonScreen {
    run: LessonRun,
    /// It stays at the exercise's position.
    view: TableView,
    feedback: Option<Feedback>,
    hint: Option<HintStep>,
}

impl LessonScreen {
    pub(in crate::tui) fn new(run: LessonRun, context: &Context) -> LessonScreen {
        let view = TableView::new(run.game(context.now()));
        LessonScreen { run, view, feedback: None, hint: None }
    }

    fn is_solved(&self) -> bool {
        self.feedback.as_ref().is_some_and(|feedback| feedback.attempt.is_right())
    }

    fn go_on(&mut self, context: &mut Context) {
        match self.run.next() {
            Some(next) => *self = LessonScreen::new(next, context),
            None => context.go(Destination::Back),
        }
    }

    fn idea(&self) -> Option<Idea> {
        self.run.lesson().ideas(self.run.game).find(|&idea| idea.to_practise() == idea)
    }

    fn run(&mut self, action: Action, context: &mut Context) {
        if self.feedback.as_mut().is_some_and(|feedback| feedback.browse(action)) {
            return;
        }
        match action {
            Action::Place if self.is_solved() => self.go_on(context),
            Action::Undo => self.feedback = None,
            _ if self.is_solved() => {}
            Action::Place if self.feedback.is_some() => self.feedback = None,
            Action::Back | Action::Forward => {}
            _ => {
                self.feedback = None;
                if action == Action::Hint {
                    self.hint = Some(HintStep::after(self.hint));
                } else {
                    self.view.run(action, context);
                }
            }
        }
    }

    fn play(&mut self, mv: Move, context: &mut Context) {
        if self.is_solved() {
            return self.go_on(context);
        }
        self.feedback = None;
        // The table says why an illegal move is refused.
        let Some(attempt) = self.run.attempt(mv) else { return self.view.play(mv, context) };
        if attempt.is_right() {
            context.achieve(self.run.achievement());
        }
        let position = self.view.game.shown_position();
        self.feedback = Some(Feedback::new(attempt, &position, mv, context.now()));
        self.view.focus = Focus::Board;
    }
}

impl Activity for LessonScreen {
    fn update(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::StepOut => context.go(Destination::Back),
            Message::Run(action) => self.run(action, context),
            Message::Point(square) if !self.is_solved() => {
                self.feedback = None;
                self.view.point_at(square);
            }
            Message::Play(mv) => self.play(mv, context),
            Message::Settled if let Some(feedback) = &mut self.feedback => {
                feedback.advance(context)
            }
            message => self.view.update(message, context),
        }
    }

    fn subject(&self) -> Subject {
        Subject { idea: self.idea(), ..Subject::of(&self.view) }
    }

    fn view(&self) -> Option<&TableView> {
        Some(&self.view)
    }

    fn offers(&self, action: Action) -> bool {
        action.is_within(Scope::Elsewhere)
            || OWN.contains(&action)
            || (action == Action::Practise && self.idea().is_some())
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let text = canvas.text;
        let position = self.view.game.shown_position();
        let mut picture = self.view.picture(visitor);
        picture.title = text.lesson_heading(self.run);
        picture.lesson = Some(text.exercise_heading(self.run));
        picture.headline = None;
        let Some(feedback) = &self.feedback else {
            if self.hint == Some(HintStep::Move) {
                picture.scene.hint =
                    position.target(self.run.solution()).map(|square| (square, '?'));
            }
            let remarks = &mut picture.remarks;
            remarks.accent(self.hint.map(|step| text.lesson_hint(self.run, step).join("\n")));
            if self.hint == Some(HintStep::Idea) {
                remarks.offer(Action::Hint, Text::hint_move_offer);
            }
            remarks.accent(text.task_of(self.run));
            // The pane has no room for both.
            remarks.plain(self.hint.is_none().then(|| text.teaching(self.run)));
            return self.view.draw(canvas, visitor, &picture);
        };
        feedback.show(&mut picture, text);
        let remarks = &mut picture.remarks;
        if !self.is_solved() {
            remarks.offer(Action::Place, Text::try_again_offer);
        } else if self.run.achievement().is_none() {
            remarks.offer(Action::Place, Text::next_exercise_offer);
        } else {
            remarks.accent(text.after_lesson(self.run));
            remarks.offer(Action::Place, Text::next_exercise_offer);
            if self.idea().is_some() {
                remarks.offer(Action::Practise, Text::practise_offer);
            }
        }
        self.view.draw(canvas, visitor, &picture);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        self.view.bare_tips(tips, |tips| {
            match &self.feedback {
                Some(feedback) if self.is_solved() => feedback.tips(tips, Text::short_go_on),
                Some(feedback) => feedback.tips(tips, Text::short_try_again),
                None => {
                    tips.keys(1, &[LEFT_RIGHT, UP_DOWN].concat(), Text::short_select);
                    self.view.place_tip(0, tips).action(2, Action::Hint, Text::short_hint);
                }
            }
            tips.action(4, Action::Learn, Text::short_lessons).esc(Text::short_leave);
        });
    }
}
