//! A second try at a mistake of the reviewed game, which keeps it as a variation.

use super::feedback::{self, Trial};
use crate::play::{Retry, Session};
use crate::settings::{Action, Key, Scope};
use crate::text::Text;
use crate::tui::activity::{Activity, Subject};
use crate::tui::context::{Context, Destination, Message};
use crate::tui::draw::canvas::Canvas;
use crate::tui::table_view::TableView;
use crate::tui::tips::Tips;
use crate::tui::visitor::Visitor;

/// They are about the reviewed game, and so end the try.
const OF_THE_GAME: &[Action] = {
    use Action::*;
    &[NextMistake, TryAgain, ReviewEffort, NewGame, SaveAs, Export, MakeMainLine, DeleteVariation]
};

pub(in crate::tui) struct RetryScreen {
    retry: Retry,
    trial: Trial,
    kept_revision: u64,
}

impl RetryScreen {
    pub(in crate::tui) fn new(retry: Retry, game: Session) -> RetryScreen {
        RetryScreen { retry, kept_revision: game.revision(), trial: Trial::new(game) }
    }
}

impl Activity for RetryScreen {
    fn update(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::Run(action) if self.trial.takes(action) => {}
            Message::StepOut | Message::Run(Action::Review) => context.go(Destination::Back),
            Message::Run(action) if OF_THE_GAME.contains(&action) => {
                context.go(Destination::Back);
                if matches!(action, Action::MakeMainLine | Action::DeleteVariation) {
                    let game = &self.trial.view.game;
                    context.send(Message::ShowLine(game.record().moves_to(game.shown())));
                }
                context.run(action);
            }
            Message::Play(mv) => {
                self.trial.play(mv, self.retry.attempt(&self.trial.view.game, mv), context)
            }
            Message::Settled => {
                self.trial.update(Message::Settled, context);
                let game = &self.trial.view.game;
                if std::mem::replace(&mut self.kept_revision, game.revision()) != game.revision() {
                    context.send(Message::KeepTry(Retry::keep(game)));
                }
            }
            message => self.trial.update(message, context),
        }
    }

    fn subject(&self) -> Subject {
        Subject { is_exercise: true, ..Subject::of(&self.trial.view) }
    }

    fn view(&self) -> Option<&TableView> {
        Some(&self.trial.view)
    }

    fn offers(&self, action: Action) -> bool {
        action.is_within(Scope::Table) && feedback::offers(action)
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let text = canvas.text;
        let mut picture = self.trial.picture(visitor, text.retry_title());
        if self.trial.verdict().is_some() {
            return picture.draw(canvas);
        }
        let remarks = &mut picture.remarks;
        if self.trial.view.game.shown() == self.retry.fork {
            remarks.accent(text.find_better(&text.spoken_move(self.retry.mistake.played)));
        }
        self.trial.view.remark_on_analysis(remarks);
        remarks.aside(text.retry_leaves(&text.key(Key::Esc)));
        self.trial.view.remark_on_position(remarks);
        picture.draw(canvas);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        self.trial.view.bare_tips(tips, |tips| {
            self.trial.tips(tips, 3, Action::NextMistake, Text::short_next_mistake);
        });
    }
}
