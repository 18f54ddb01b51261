//! A second try at a mistake of the reviewed game, which keeps it as a variation.

use super::feedback::{self, Refutation};
use crate::game::Move;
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
    view: TableView,
    kept_revision: u64,
    refutation: Refutation,
}

impl RetryScreen {
    pub(in crate::tui) fn new(retry: Retry, game: Session) -> RetryScreen {
        let kept_revision = game.revision();
        RetryScreen {
            retry,
            kept_revision,
            view: TableView::new(game),
            refutation: Refutation::default(),
        }
    }

    fn run(&mut self, action: Action, context: &mut Context) {
        if self.refutation.takes(action) {
            return;
        }
        if action == Action::Review {
            return context.go(Destination::Back);
        }
        if !OF_THE_GAME.contains(&action) {
            return self.view.run(action, context);
        }
        context.go(Destination::Back);
        if matches!(action, Action::MakeMainLine | Action::DeleteVariation) {
            let moves = self.view.game.record().moves_to(self.view.game.shown());
            context.send(Message::ShowLine(moves));
        }
        context.run(action);
    }

    fn play(&mut self, mv: Move, context: &mut Context) {
        let judged = self.retry.attempt(&self.view.game, mv);
        self.refutation.play(&mut self.view, mv, judged, context);
    }

    fn follow_up(&mut self, context: &mut Context) {
        self.refutation.update(&mut self.view, Message::Settled, context);
        let revision = self.view.game.revision();
        if std::mem::replace(&mut self.kept_revision, revision) != revision {
            context.send(Message::KeepTry(Retry::keep(&self.view.game)));
        }
    }
}

impl Activity for RetryScreen {
    fn update(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::StepOut => context.go(Destination::Back),
            Message::Run(action) => self.run(action, context),
            Message::Play(mv) => self.play(mv, context),
            Message::Settled => self.follow_up(context),
            message => self.refutation.update(&mut self.view, message, context),
        }
    }

    fn subject(&self) -> Subject {
        Subject { is_exercise: true, ..Subject::of(&self.view) }
    }

    fn view(&self) -> Option<&TableView> {
        Some(&self.view)
    }

    fn offers(&self, action: Action) -> bool {
        action.is_within(Scope::Table) && feedback::offers(action)
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let text = canvas.text;
        let mut picture = self.view.picture(visitor);
        picture.title = text.retry_title();
        if let Some(feedback) = &self.refutation.0 {
            feedback.show(&mut picture, text);
            return self.view.draw(canvas, visitor, &picture);
        }
        let remarks = &mut picture.remarks;
        if self.view.game.shown() == self.retry.fork {
            remarks.accent(text.find_better(&text.spoken_move(self.retry.mistake.played)));
        }
        self.view.remark_on_analysis(remarks);
        remarks.aside(text.retry_leaves(&text.key(Key::Esc)));
        self.view.remark_on_position(remarks);
        self.view.draw(canvas, visitor, &picture);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        self.view.bare_tips(tips, |tips| {
            self.refutation.tips(
                &self.view,
                tips,
                (3, Action::NextMistake, Text::short_next_mistake),
            );
        });
    }
}
