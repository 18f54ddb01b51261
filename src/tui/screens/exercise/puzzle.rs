//! A run of puzzles, which are neither saved nor counted as games.

use super::feedback::{self, Trial};
use crate::coach::{Goal, Idea, Puzzle};
use crate::game::{Game, NodeId, Outcome};
use crate::play::{HintStep, PuzzleRun};
use crate::settings::{Action, Scope};
use crate::storage;
use crate::text::Text;
use crate::tui::activity::{Activity, Subject};
use crate::tui::context::{Context, Message};
use crate::tui::draw::canvas::Canvas;
use crate::tui::table_view::{Remarks, TableView};
use crate::tui::tips::Tips;
use crate::tui::visitor::Visitor;

pub(in crate::tui) struct PuzzleScreen {
    pub(in crate::tui) run: PuzzleRun,
    /// An empty board while a puzzle is being made.
    trial: Trial,
}

impl PuzzleScreen {
    pub(in crate::tui) fn new(game: Game, idea: Option<Idea>, context: &mut Context) -> Self {
        let games =
            context.files().into_iter().flat_map(|files| storage::recent_games(&files.folders));
        PuzzleScreen::of(PuzzleRun::new(game, idea, games), context)
    }

    pub(in crate::tui) fn of(mut run: PuzzleRun, context: &mut Context) -> PuzzleScreen {
        PuzzleScreen { trial: waiting(&mut run, &mut context.visitor), run }
    }

    /// While its own position is on the board.
    fn asked(&self) -> Option<&Puzzle> {
        if self.trial.view.game.shown() == NodeId::START { self.run.puzzle() } else { None }
    }

    fn add_state(&self, remarks: &mut Remarks<'_>, text: Text) {
        let game = &self.trial.view.game;
        remarks.accent(self.asked().map(|puzzle| text.goal(puzzle.goal)));
        self.trial.view.remark_on_analysis(remarks);
        match (self.run.puzzle(), game.table().ending()) {
            _ if game.is_browsing() => remarks.offer(Action::ToPresent, Text::back_to_game),
            (Some(Puzzle { goal: Goal::Win(_), position, .. }), Some(ending)) => {
                if ending.outcome == Some(Outcome::Win(position.turn())) {
                    remarks.accent(text.puzzle_solved());
                } else {
                    remarks.offer(Action::Undo, Text::puzzle_spoilt);
                }
                remarks.offer(Action::NewGame, Text::next_puzzle_offer);
            }
            (Some(_), _) if self.asked().is_none() => {
                remarks.offer(Action::NewGame, Text::next_puzzle_offer);
            }
            _ => {}
        }
        self.trial.view.remark_on_position(remarks);
    }

    fn run(&mut self, action: Action, context: &mut Context) {
        match action {
            _ if self.trial.takes(action) => {}
            Action::NewGame => self.trial = waiting(&mut self.run, &mut context.visitor),
            _ => self.trial.view.run(action, context),
        }
        let game = &self.trial.view.game;
        let shows_move = game.is_analysing() || action == Action::OneMove;
        let step = if shows_move { Some(HintStep::Move) } else { game.hint_step() };
        context.achieve(step.and_then(|step| self.run.help(step)));
    }
}

fn waiting(run: &mut PuzzleRun, visitor: &mut Visitor) -> Trial {
    let seed = visitor.take_seed();
    Trial::new(run.ask(&visitor.learner, visitor.settings().puzzles.difficulty, seed))
}

impl Activity for PuzzleScreen {
    fn update(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::Run(action) => self.run(action, context),
            Message::Play(_) if self.run.puzzle().is_none() => {}
            Message::Play(mv) if self.asked().is_some() => {
                let (attempt, achievement) = self.run.judge(mv);
                context.achieve(achievement);
                self.trial.play(mv, attempt, context);
            }
            Message::Play(mv) => self.trial.play(mv, None, context),
            Message::Answer(answer) => {
                self.trial.view.answer(answer, context);
                if let Some(game) = self.run.take_from(&mut self.trial.view.game, context.now()) {
                    self.trial = Trial::new(game);
                }
            }
            Message::Returned if self.run.puzzle().is_none() => self.run(Action::NewGame, context),
            message => self.trial.update(message, context),
        }
    }

    fn subject(&self) -> Subject {
        Subject { idea: self.run.idea, is_exercise: true, ..Subject::of(&self.trial.view) }
    }

    fn view(&self) -> Option<&TableView> {
        Some(&self.trial.view)
    }

    fn offers(&self, action: Action) -> bool {
        match action {
            Action::NewGame | Action::ChooseGame => true,
            Action::NextMistake | Action::TryAgain | Action::ReviewEffort => false,
            _ if self.run.puzzle().is_none() => action.is_within(Scope::Elsewhere),
            _ => action.is_within(Scope::Table) && feedback::offers(action),
        }
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let text = canvas.text;
        let title = text.puzzle_heading(&self.run, visitor.settings().puzzles.difficulty);
        let mut picture = self.trial.picture(visitor, title);
        picture.series = Some(text.own_rating(visitor.learner.rating(self.run.game)));
        if self.trial.verdict().is_none() {
            self.add_state(&mut picture.remarks, text);
        }
        picture.draw(canvas);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        self.trial.view.tips(tips, |tips| {
            self.trial.tips(tips, 0, Action::NewGame, Text::short_next_puzzle);
        });
    }
}
