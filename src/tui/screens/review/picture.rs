//! What the review says and shows: its summary, or the verdict on the shown move.

use super::screen::ReviewScreen;
use crate::coach::{Blame, Frame, Judgement, Review};
use crate::play::last_placement;
use crate::text::Text;
use crate::tui::table_view::Picture;
use crate::tui::visitor::Visitor;

impl ReviewScreen {
    pub(super) fn picture<'a>(&'a self, visitor: &'a Visitor) -> Picture<'a> {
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
        picture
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
