//! A run of puzzles, which are neither saved nor counted as games.

use super::feedback::{self, Refutation};
use crate::coach::{Goal, Idea, Puzzle};
use crate::game::{Game, Move, NodeId, Outcome, Record, Variant};
use crate::play::{Answer, HintStep, PuzzleRun, Session, Table, Task, puzzle_game};
use crate::settings::{Action, Scope};
use crate::storage;
use crate::text::Text;
use crate::tui::activity::{Activity, Subject};
use crate::tui::context::{Context, Message};
use crate::tui::draw::canvas::Canvas;
use crate::tui::table_view::{Picture, TableView};
use crate::tui::tips::Tips;
use crate::tui::visitor::Visitor;

pub(in crate::tui) struct PuzzleScreen {
    pub(in crate::tui) run: PuzzleRun,
    /// An empty board while a puzzle is being made.
    view: TableView,
    refutation: Refutation,
}

impl PuzzleScreen {
    pub(in crate::tui) fn new(
        game: Game,
        idea: Option<Idea>,
        context: &mut Context,
    ) -> PuzzleScreen {
        let games =
            context.files().into_iter().flat_map(|files| storage::recent_games(&files.folders));
        PuzzleScreen::of(PuzzleRun::new(game, idea, games), context)
    }

    pub(in crate::tui) fn of(mut run: PuzzleRun, context: &mut Context) -> PuzzleScreen {
        let seed = context.visitor.take_seed();
        let view = waiting_view(&mut run, seed, context);
        PuzzleScreen { run, view, refutation: Refutation::default() }
    }

    pub(in crate::tui) fn copy_of_view(&self) -> TableView {
        TableView::new(Session::at(self.view.game.table().clone()))
    }

    /// While its own position is on the board.
    fn asked(&self) -> Option<&Puzzle> {
        if self.view.game.shown() == NodeId::START { self.run.puzzle() } else { None }
    }

    fn add_state(&self, picture: &mut Picture<'_>, text: Text) {
        let game = &self.view.game;
        let remarks = &mut picture.remarks;
        remarks.accent(self.asked().map(|puzzle| text.goal(puzzle.goal)));
        self.view.remark_on_analysis(remarks);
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
        self.view.remark_on_position(remarks);
    }

    fn run(&mut self, action: Action, context: &mut Context) {
        match action {
            _ if self.refutation.takes(action) => {}
            Action::NewGame => {
                let seed = context.visitor.take_seed();
                self.view = waiting_view(&mut self.run, seed, context);
            }
            _ => self.view.run(action, context),
        }
        let game = &self.view.game;
        let shows_move = game.viewer.is_analysing() || action == Action::OneMove;
        let step = if shows_move { Some(HintStep::Move) } else { game.hint_step() };
        context.achieve(step.and_then(|step| self.run.help(step)));
    }

    fn play(&mut self, mv: Move, context: &mut Context) {
        if self.run.puzzle().is_some() {
            let (attempt, achievement) =
                if self.asked().is_some() { self.run.judge(mv) } else { (None, None) };
            context.achieve(achievement);
            self.refutation.play(&mut self.view, mv, attempt, context);
        }
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) {
        if let Some(puzzle) = self.view.answer(answer, context) {
            let seed = self.view.game.record().info().seed;
            self.view = TableView::new(puzzle_game(&puzzle, seed, context.now()));
            self.run.begin(puzzle);
        }
    }
}

fn waiting_view(run: &mut PuzzleRun, seed: u64, context: &Context) -> TableView {
    let visitor = &context.visitor;
    let mut record = Record::new(Variant::standard(run.game));
    record.info_mut().seed = seed;
    let mut waiting = Session::at(Table::opened(record, context.now()));
    let request = run.request(&visitor.learner, visitor.settings().puzzles.difficulty, seed);
    waiting.ask(Task::Puzzle(request));
    TableView::new(waiting)
}

impl Activity for PuzzleScreen {
    fn update(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::Run(action) => self.run(action, context),
            Message::Play(mv) => self.play(mv, context),
            Message::Answer(answer) => self.answer(answer, context),
            Message::Returned if self.run.puzzle().is_none() => self.run(Action::NewGame, context),
            message => self.refutation.update(&mut self.view, message, context),
        }
    }

    fn subject(&self) -> Subject {
        Subject { idea: self.run.idea, is_exercise: true, ..Subject::of(&self.view) }
    }

    fn view(&self) -> Option<&TableView> {
        Some(&self.view)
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
        let mut picture = self.view.picture(visitor);
        picture.series = Some(text.own_rating(visitor.learner.rating(self.run.game)));
        picture.title = text.puzzle_heading(&self.run, visitor.settings().puzzles.difficulty);
        match &self.refutation.0 {
            Some(feedback) => feedback.show(&mut picture, text),
            None => self.add_state(&mut picture, text),
        }
        self.view.draw(canvas, visitor, &picture);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        self.view.tips(tips, |tips| {
            self.refutation.tips(&self.view, tips, (0, Action::NewGame, Text::short_next_puzzle));
        });
    }
}
