//! Going through the errors of a game, and trying one again.

use crate::coach::{Effort, Idea, Judgement, Review, Takeaway};
use crate::explorer::{Departure, Deviation, Library};
use crate::front::Permission;
use crate::game::{Move, NodeId, Outcome, Side};
use crate::play::{Command, Retry, Step, last_placement};
use crate::settings::{Action, Key, Scope};
use crate::storage::Author;
use crate::text::Text;
use crate::tui::activity::{Activity, Subject};
use crate::tui::context::{Context, Destination, Message};
use crate::tui::dialogs::errand::Errand;
use crate::tui::dialogs::prompt;
use crate::tui::draw::canvas::Canvas;
use crate::tui::table_view::{Focus, TableView};
use crate::tui::tips::{LEFT_RIGHT, Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

pub(in crate::tui) struct ReviewScreen {
    pub(in crate::tui) view: TableView,
    /// The error that is being walked through, and the frame on show.
    walk: Option<(NodeId, usize)>,
    pub(super) deviations: Vec<Deviation>,
    /// Where the game left the other games of the library.
    pub(super) departure: Option<Departure>,
}

impl ReviewScreen {
    /// Takes the game out of `view`, unless there is nothing to review.
    pub(in crate::tui) fn of(view: &mut TableView, context: &mut Context) -> Option<ReviewScreen> {
        let table = view.game.table();
        if table.record().main_line().is_empty() {
            context.inform(context.text().no_moves_yet());
            return None;
        }
        if table.human_side().is_none() && table.ending().is_none() {
            view.command(Command::Pause(true), context);
        }
        view.game.set_reviewing(true);
        view.focus = Focus::History;
        let (folders, record) = (context.files().map(|it| &it.folders), view.game.record());
        let deviations = folders.map(|it| Deviation::all_in(record, it)).unwrap_or_default();
        // An exercise is no game of the library. Why that cannot be read is for the explorer to say.
        let library = if view.takes_lines { folders.map(Library::open) } else { None };
        let departure = library.and_then(|it| Departure::of(record, &it.ok()?).ok()?);
        Some(ReviewScreen { view: view.take(), walk: None, deviations, departure })
    }

    /// Gives the game back.
    pub(in crate::tui) fn end(&mut self) -> TableView {
        self.view.game.set_reviewing(false);
        self.view.leave_history();
        self.view.take()
    }

    /// The live position shows the lessons, unless its own move has been asked for.
    pub(super) fn shows_summary(&self) -> bool {
        let game = &self.view.game;
        let last = last_placement(game.record(), game.shown());
        !game.is_browsing() && self.walk.is_none_or(|(node, _)| Some(node) != last)
    }

    pub(super) fn shown_move(&self) -> Option<(NodeId, &Judgement)> {
        let game = &self.view.game;
        let node = last_placement(game.record(), game.shown())?;
        Some((node, game.judgement(node)?))
    }

    fn shown_error(&self) -> Option<(NodeId, &Judgement)> {
        self.shown_move().filter(|(_, judged)| judged.blame().is_some() && !self.shows_summary())
    }

    pub(super) fn frame_index(&self, error: NodeId) -> usize {
        self.walk.filter(|&(node, _)| node == error).map_or(0, |(_, frame)| frame)
    }

    /// The person's own. Someone who has both sides or none gets both, the loser's first.
    pub(super) fn takeaways(&self, review: &Review) -> Vec<(Side, Takeaway)> {
        let table = self.view.game.table();
        let mut sides = self.view.sole_side().map_or(Side::BOTH.to_vec(), |own| vec![own]);
        sides.sort_by_key(|&side| table.record().outcome() == Some(Outcome::Win(side)));
        sides.into_iter().filter_map(|side| Some((side, review.takeaway(side)?))).collect()
    }

    /// Says whether there is one. After the last comes the summary, unless it `wraps`.
    fn show_next_mistake(&mut self, wraps: bool, context: &mut Context) -> bool {
        let text = context.text();
        let from = if self.shows_summary() { NodeId::START } else { self.view.game.shown() };
        let game = &mut self.view.game;
        let passed: Vec<NodeId> = game.record().back_from(from).collect();
        let mistakes = game.mistakes();
        let next = mistakes.iter().find(|node| !passed.contains(node));
        let next = if wraps { next.or(mistakes.first()) } else { next }.copied();
        match next {
            Some(node) => game.show(node),
            None if !mistakes.is_empty() => game.browse(Step::Present),
            None if game.review().is_none() => context.inform(text.review_not_ready()),
            None => context.inform(text.no_mistakes()),
        }
        self.walk = next.map(|node| (node, 0));
        self.view.focus = Focus::History;
        next.is_some()
    }

    /// Says whether the shown error has a frame that way.
    fn step_through(&mut self, step: isize) -> bool {
        self.walk = self.shown_error().and_then(|(node, judged)| {
            let frame = self.frame_index(node).checked_add_signed(step)?;
            (frame < judged.walkthrough().len()).then_some((node, frame))
        });
        self.walk.is_some()
    }

    /// The shown move if it was an error, or else the next mistake.
    fn try_again(&mut self, context: &mut Context) {
        let is_error = self.shown_move().is_some_and(|(_, judged)| judged.blame().is_some());
        if !is_error && !self.show_next_mistake(true, context) {
            return;
        }
        self.view.focus = Focus::History;
        let game = &mut self.view.game;
        if let Some(mistake) = last_placement(game.record(), game.shown())
            && let Some((retry, copy)) = Retry::of(game, mistake, context.now())
        {
            game.show(mistake);
            self.walk = Some((mistake, 0));
            context.go(Destination::Retry(retry, copy));
        }
    }

    /// Of the shown error, or else the lesson of the game.
    pub(super) fn idea(&self) -> Option<Idea> {
        let game = &self.view.game;
        let shown = self.shown_error().and_then(|(_, judged)| judged.ideas().next());
        let review = game.review();
        let lesson = || Some(self.takeaways(review?).first()?.1.idea);
        let losing = || {
            let (_, judged) = &review?.moves[review?.losing_move(game.record())?];
            let is_opponents = self.view.sole_side() == Some(!judged.side);
            if is_opponents { None } else { judged.ideas().next() }
        };
        shown.or_else(lesson).or_else(losing)
    }

    fn run(&mut self, action: Action, context: &mut Context) {
        let is_in_history = self.view.is_in_history();
        match action {
            Action::Review => context.go(Destination::Back),
            Action::NextMistake => drop(self.show_next_mistake(false, context)),
            Action::ReviewEffort => {
                let next = self.view.game.effort().next();
                // It would hold up everybody else's review for minutes.
                let may_go_deep = context.visitor.permissions.have(Permission::Resources);
                let effort = if next == Effort::Deep && !may_go_deep { next.next() } else { next };
                self.walk = None;
                self.view.game.review_anew(effort);
            }
            Action::TryAgain => self.try_again(context),
            Action::Place if is_in_history && !self.shows_summary() => self.try_again(context),
            Action::Export if let Some(review) = self.view.game.review() => {
                let annotated = context.text().annotated_game(self.view.game.record(), review);
                prompt::open(context, Errand::Export(annotated));
            }
            Action::Left if is_in_history && self.step_through(-1) => {}
            Action::Right if is_in_history && self.step_through(1) => {}
            _ => {
                if action.scope() == Scope::Browsing {
                    self.walk = None;
                }
                self.view.run(action, context);
            }
        }
    }

    /// A move in the past must not replace the game that is being reviewed.
    fn play(&mut self, mv: Move, context: &mut Context) {
        if self.shown_error().is_some() {
            self.try_again(context);
            context.play(mv);
        } else if self.view.game.is_browsing() {
            context.inform(context.text().leave_review_first(&context.text().key(Key::Esc)));
        } else {
            self.view.play(mv, context);
        }
    }
}

impl Activity for ReviewScreen {
    fn update(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::StepOut => context.go(Destination::Back),
            Message::Run(action) => self.run(action, context),
            Message::Play(mv) => self.play(mv, context),
            Message::Answer(answer) => {
                self.view.answer(answer, context);
                if self.view.game.keep_review() {
                    self.view.save(Author::Computer, context);
                }
            }
            message => self.view.update(message, context),
        }
    }

    fn subject(&self) -> Subject {
        Subject { idea: self.idea(), ..Subject::of(&self.view) }
    }

    fn offers(&self, action: Action) -> bool {
        action.is_within(Scope::Table) || (action == Action::Practise && self.idea().is_some())
    }

    fn view(&self) -> Option<&TableView> {
        Some(&self.view)
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        self.picture(visitor).draw(canvas);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        self.view.tips(tips, |tips| {
            if !self.view.is_in_history() {
                return self.view.playing_tips(tips);
            }
            if self.shown_error().is_some() {
                tips.keys(0, LEFT_RIGHT, Text::short_show_why);
            }
            tips.keys(3, UP_DOWN, Text::short_step);
            tips.action(0, Action::NextMistake, Text::short_next_mistake);
            let rank = if self.shows_summary() { 4 } else { 0 };
            tips.action(rank, Action::TryAgain, Text::short_try_again);
            if self.idea().is_some() {
                tips.action(1, Action::Practise, Text::short_practise);
                tips.action(4, Action::Learn, Text::short_lessons);
            }
            if self.shows_summary() {
                tips.action(2, Action::ReviewEffort, Text::short_effort);
            }
            tips.keys(1, &[Key::Esc], Text::short_leave);
        });
    }
}
