//! The review of a game: its lesson, why each error is one, and the way to try one again.

use crate::coach::{Blame, Effort, Frame, Idea, Judgement, Review, Takeaway};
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
use crate::tui::table_view::{Focus, Picture, TableView};
use crate::tui::tips::{LEFT_RIGHT, Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

pub(in crate::tui) struct ReviewScreen {
    pub(in crate::tui) view: TableView,
    /// The error that is being walked through, and the frame on show.
    walk: Option<(NodeId, usize)>,
    deviations: Vec<Deviation>,
    /// Where the game left the other games of the library.
    departure: Option<Departure>,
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
    fn shows_summary(&self) -> bool {
        let game = &self.view.game;
        let last = last_placement(game.record(), game.shown());
        !game.is_browsing() && self.walk.is_none_or(|(node, _)| Some(node) != last)
    }

    fn shown_move(&self) -> Option<(NodeId, &Judgement)> {
        let game = &self.view.game;
        let node = last_placement(game.record(), game.shown())?;
        Some((node, game.judgement(node)?))
    }

    fn shown_error(&self) -> Option<(NodeId, &Judgement)> {
        self.shown_move().filter(|(_, judged)| judged.blame().is_some() && !self.shows_summary())
    }

    fn frame_index(&self, error: NodeId) -> usize {
        self.walk.filter(|&(node, _)| node == error).map_or(0, |(_, frame)| frame)
    }

    /// The person's own. Someone who has both sides or none gets both, the loser's first.
    fn takeaways(&self, review: &Review) -> Vec<(Side, Takeaway)> {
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
    fn idea(&self) -> Option<Idea> {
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

    fn add_verdict(&self, picture: &mut Picture<'_>, text: Text) {
        let Some((node, judged)) = self.shown_move() else { return };
        let record = self.view.game.record();
        let style = picture.remarks.look.judgement(judged).bold();
        let mv = text.numbered_move(record, node);
        let words =
            text.labelled(&format!("{} {mv}", text.side(judged.side)), &text.judgement(judged));
        picture.remarks.urgent(style, words);
        // Who was to move then would distract from the verdict, unless an analysis is for that side.
        if !self.view.game.is_analysing() {
            picture.headline = None;
        }
        if judged.blame().is_some() {
            let frames = judged.walkthrough();
            let frame = frames.get(self.frame_index(node)).unwrap_or(&frames[0]);
            self.add_error(picture, text, judged, frame);
        }
        let shows_that_move = judged.blame().is_none() || picture.scene.error.is_some();
        picture.scene.verdict = if shows_that_move && !judged.is_opening { style.fg } else { None };
        if self.view.game.review().and_then(Review::decided_by) == Some(node) {
            picture.remarks.warning(text.this_decided());
        }
    }

    fn add_error(&self, picture: &mut Picture<'_>, text: Text, judged: &Judgement, frame: &Frame) {
        let is_before = frame.moves.is_empty();
        // The analysis and the cursor belong to the position after the move.
        let shows_frame = self.view.is_in_history() && !self.view.game.is_analysing();
        if shows_frame {
            picture.scene.show(frame);
            let marked = |mv| if is_before { judged.position.target(mv) } else { None };
            picture.scene.error = marked(judged.played);
            picture.scene.hint = marked(judged.best).map(|square| (square, '!'));
            picture.past = Some(text.frame_title(judged, frame));
        }
        let remarks = &mut picture.remarks;
        let look = remarks.look;
        remarks.caption(look.strong(), text.explanation(judged));
        remarks.urgent(look.accent(), text.better_move(judged));
        let before = || text.sentences([text.why(judged), text.telling_line(judged)]);
        remarks.plain(if is_before { before() } else { text.frame(frame) });
        if shows_frame && !frame.marked.is_empty() {
            remarks.aside(text.legend(judged));
        }
        let advice = judged.finding().map(|finding| text.idea_advice(finding.idea));
        let note = (judged.blame() == Some(Blame::FinePoint)).then(|| text.fine_point_note());
        remarks.caption(look.faint(), note.or(advice));
    }

    fn add_summary(&self, picture: &mut Picture<'_>, text: Text, review: &Review) {
        let record = self.view.game.record();
        let remarks = &mut picture.remarks;
        for words in text.turning_points(record, review) {
            remarks.warning(words);
        }
        let mut takeaways = self.takeaways(review).into_iter();
        let first = takeaways.next().map(|(_, takeaway)| text.takeaway(record, review, &takeaway));
        // A game that was lost long before its last error still has that to teach.
        let lesson = first.or_else(|| self.idea().map(|it| text.idea_advice(it)));
        remarks.caption(remarks.look.strong(), lesson);
        remarks.plain(takeaways.next().map(|(side, it)| text.takeaway_in_brief(side, it.idea)));
        remarks.aside(text.maker(review));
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
        let (game, text) = (&self.view.game, visitor.text());
        let mut picture = self.view.picture(visitor);
        match game.review() {
            _ if !self.shows_summary() => self.add_verdict(&mut picture, text),
            Some(review) => self.add_summary(&mut picture, text, review),
            None => picture.remarks.aside(text.effort_is(&text.effort(game.effort()))),
        }
        let shown = last_placement(game.record(), game.shown());
        let shows_all = self.shows_summary();
        for left in self.deviations.iter().filter(|it| shows_all || shown == Some(it.node)) {
            picture.remarks.plain(text.deviation(game.record(), left));
        }
        // On that move, and at either end of the game.
        let is_due = |node| !game.is_browsing() || shown.is_none_or(|shown| shown == node);
        let departure = self.departure.filter(|it| is_due(it.node));
        picture.remarks.aside(departure.map(|it| text.departure(game.record(), &it)));
        self.view.remark_on_analysis(&mut picture.remarks);
        picture.draw(canvas);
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
