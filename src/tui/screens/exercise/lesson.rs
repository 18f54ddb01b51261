//! A lesson: a few words, and positions in which to try them.

use super::feedback::Trial;
use crate::coach::Idea;
use crate::play::{HintStep, LessonRun};
use crate::settings::{Action, Scope};
use crate::text::Text;
use crate::tui::activity::{Activity, Subject};
use crate::tui::context::{Context, Destination, Message};
use crate::tui::draw::canvas::Canvas;
use crate::tui::table_view::TableView;
use crate::tui::tips::{LEFT_RIGHT, Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

const OWN: &[Action] = {
    use Action::*;
    &[Left, Down, Up, Right, Place, NextLegal, MoveDialog, Hint, Undo, Back, Forward, ChooseGame]
};

pub(in crate::tui) struct LessonScreen {
    run: LessonRun,
    /// It stays at the exercise's position.
    trial: Trial,
    hint: Option<HintStep>,
}

impl LessonScreen {
    pub(in crate::tui) fn new(run: LessonRun, context: &Context) -> LessonScreen {
        LessonScreen { run, trial: Trial::new(run.game(context.now())), hint: None }
    }

    fn idea(&self) -> Option<Idea> {
        self.run.lesson().ideas(self.run.game).find(|&idea| idea.to_practise() == idea)
    }
}

impl Activity for LessonScreen {
    fn update(&mut self, message: Message, context: &mut Context) {
        let is_solved = self.trial.verdict() == Some(true);
        match message {
            Message::Run(Action::Place) | Message::Play(_) if is_solved => match self.run.next() {
                Some(next) => *self = LessonScreen::new(next, context),
                None => context.go(Destination::Back),
            },
            Message::Run(action) if self.trial.takes(action) => {}
            Message::Run(Action::Back | Action::Forward | Action::Undo) => {}
            Message::Run(Action::Hint) => self.hint = Some(HintStep::after(self.hint)),
            Message::Play(mv) if let Some(attempt) = self.run.attempt(mv) => {
                if attempt.is_right() {
                    context.achieve(self.run.achievement());
                }
                self.trial.answer(mv, attempt, context.now());
            }
            // The table says why it is illegal.
            Message::Play(mv) => self.trial.play(mv, None, context),
            Message::StepOut => context.go(Destination::Back),
            message => self.trial.update(message, context),
        }
    }

    fn subject(&self) -> Subject {
        Subject { idea: self.idea(), ..Subject::of(&self.trial.view) }
    }

    fn view(&self) -> Option<&TableView> {
        Some(&self.trial.view)
    }

    fn offers(&self, action: Action) -> bool {
        action.is_within(Scope::Elsewhere)
            || OWN.contains(&action)
            || (action == Action::Practise && self.idea().is_some())
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let text = canvas.text;
        let mut picture = self.trial.picture(visitor, text.lesson_heading(self.run));
        picture.lesson = Some(text.exercise_heading(self.run));
        picture.headline = None;
        let remarks = &mut picture.remarks;
        match self.trial.verdict() {
            None => {
                remarks.accent(self.hint.map(|step| text.lesson_hint(self.run, step).join("\n")));
                match self.hint {
                    Some(HintStep::Idea) => remarks.offer(Action::Hint, Text::hint_move_offer),
                    Some(HintStep::Move) => picture.scene.hint_at(Some(self.run.solution()), '?'),
                    None => {}
                }
                remarks.accent(text.task_of(self.run));
                // The pane has no room for both.
                remarks.plain(self.hint.is_none().then(|| text.teaching(self.run)));
            }
            Some(false) => remarks.offer(Action::Place, Text::try_again_offer),
            Some(true) => {
                let is_last = self.run.achievement().is_some();
                remarks.accent(is_last.then(|| text.after_lesson(self.run)));
                remarks.offer(Action::Place, Text::next_exercise_offer);
                if is_last && self.idea().is_some() {
                    remarks.offer(Action::Practise, Text::practise_offer);
                }
            }
        }
        picture.draw(canvas);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        self.trial.view.bare_tips(tips, |tips| {
            self.trial.answer_tips(tips);
            if self.trial.verdict().is_none() {
                tips.keys(1, &[LEFT_RIGHT, UP_DOWN].concat(), Text::short_select);
                self.trial.view.place_tip(0, tips).action(2, Action::Hint, Text::short_hint);
            }
            tips.action(4, Action::Learn, Text::short_lessons).esc(Text::short_leave);
        });
    }
}
