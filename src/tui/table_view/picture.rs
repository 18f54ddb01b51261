//! What a table shows, for its screen to add to before it is drawn.

use itertools::Itertools;

use super::layout::{Arrangement, StatusLines};
use super::remarks::Remarks;
use super::state::{Focus, SPINNER_STEP, TableView};
use crate::coach::{Certainty, Fact, Verdict, opening_name};
use crate::engine::{MoveValue, Score};
use crate::game::{Move, Outcome, Seat};
use crate::play::{HintStep, Patience, Task, last_placement, recent_pass, variation_of};
use crate::settings::Action;
use crate::text::Text;
use crate::tui::draw::look::Glyphs;
use crate::tui::draw::scene::{Label, Scene};
use crate::tui::visitor::{Notice, Visitor};

/// More would not fit the pane.
const MOVES_OF_BEST_LINE: usize = 5;

pub(in crate::tui) struct Picture<'a> {
    pub(super) view: &'a TableView,
    pub(super) visitor: &'a Visitor,
    pub(in crate::tui) scene: Scene<'a>,
    pub(in crate::tui) title: String,
    /// How the shown position lies to the game, unless it is the live one.
    pub(in crate::tui) past: Option<String>,
    pub(in crate::tui) headline: Option<String>,
    pub(in crate::tui) series: Option<String>,
    /// The title of a pane of remarks alone, in place of the status and the history.
    pub(in crate::tui) lesson: Option<String>,
    pub(in crate::tui) remarks: Remarks<'a>,
    /// What the card at the end of the game offers. Without it there is no card.
    pub(in crate::tui) afterwards: Option<Vec<(Action, String)>>,
    pub(in crate::tui) offers_analysis: bool,
}

impl TableView {
    /// Its remarks are the news so far.
    pub(in crate::tui) fn picture<'a>(&'a self, visitor: &'a Visitor) -> Picture<'a> {
        let text = visitor.text();
        let record = self.game.record();
        let series = self.game.series();
        Picture {
            view: self,
            visitor,
            scene: self.scene(visitor),
            title: text.variant(record.variant()),
            past: self.game.is_browsing().then(|| self.past_label(text)),
            headline: Some(self.headline(text)),
            series: (series.games() > 0).then(|| text.series(series)),
            lesson: None,
            afterwards: None,
            offers_analysis: false,
            remarks: self.news(visitor),
        }
    }

    /// Who is to move, or the result with the winner's name.
    fn headline(&self, text: Text) -> String {
        let record = self.game.record();
        let words = text.headline(record, self.game.shown());
        let outcome = record.ending_at(self.game.shown()).and_then(|ending| ending.outcome);
        let Some(Outcome::Win(winner)) = outcome else { return words };
        let player = &record.info().players[winner];
        if self.sole_side() == Some(winner) {
            text.sentences([words, text.you_win()])
        } else if player.seat == Seat::Human && player.name.trim().is_empty() {
            words
        } else {
            text.with_aside(&words, &text.player(record, winner))
        }
    }

    pub(in crate::tui) fn remark_on_analysis(&self, remarks: &mut Remarks<'_>) {
        let text = remarks.text;
        let game = &self.game;
        let Some(analysis) = game.analysis().filter(|it| !it.moves.is_empty()) else {
            let is_due = game.is_analysing() && game.is_thinking() && !self.is_waiting();
            return remarks.aside(is_due.then(|| text.analysing()));
        };
        let best = &analysis.moves[0];
        let position = game.shown_position();
        let forecast = |value| text.long_value(&position, analysis, value);
        remarks.accent(text.best_is(&text.spoken_move(best.mv), &forecast(best)));
        let line = std::iter::once(&best.mv).chain(&best.line).take(MOVES_OF_BEST_LINE);
        let line = line.map(|&mv| text.listed_move(mv)).join(" ");
        remarks.without_panes(match best.score {
            Score::Exact(_) => text.proven_line(&line),
            _ => text.best_line(analysis.depth, &line),
        });
        let certainty = Certainty::of(&position, analysis);
        remarks.without_panes(text.certainty(certainty));
        match game.patience() {
            Some(Patience::UntilExact) => remarks.aside(text.analysing_to_end()),
            None if certainty != Certainty::Exact => {
                remarks.offer(Action::AnalyseToEnd, Text::analyse_to_end_offer);
            }
            _ => {}
        }
        remarks.without_panes(text.empty_count(position.empty_squares()));
        let pointed_at = position.move_at(game.viewer.cursor);
        let other = analysis.moves.iter().skip(1).find(|value| value.mv == pointed_at);
        if !self.is_in_history() {
            remarks.aside(other.map(|it| text.labelled(&text.listed_move(it.mv), &forecast(it))));
        }
    }

    /// What the move under the cursor flips, and the name of the opening.
    pub(in crate::tui) fn remark_on_position(&self, remarks: &mut Remarks<'_>) {
        let text = remarks.text;
        let game = &self.game;
        let position = game.shown_position();
        let pointed_at = position.move_at(game.viewer.cursor);
        let flips = position.flips(pointed_at).len();
        let is_choosing = !self.is_in_history() && self.obstacle().is_none();
        if flips > 0 && is_choosing && !game.is_analysing() {
            remarks.aside(text.move_with_facts(pointed_at, &[Fact::Flips(flips)]));
        }
        remarks.aside(opening_name(game.record(), game.shown()).map(|name| text.opening(name)));
        remarks.aside(text.occasion(game.record()));
    }

    fn news<'a>(&self, visitor: &'a Visitor) -> Remarks<'a> {
        let game = &self.game;
        let arrangement = Arrangement::new(game.record().variant(), visitor, StatusLines::Usual);
        let mut remarks = Remarks::new(visitor, matches!(arrangement, Arrangement::Wide { .. }));
        let text = remarks.text;
        let table = game.table();
        match &visitor.notice {
            Some(Notice::Info(words)) => remarks.plain(words.clone()),
            notice => remarks.warning(notice.as_ref().map(Notice::words)),
        }
        remarks.accent(self.premove.map(|it| text.premove_waits(&text.spoken_move(it.mv))));
        remarks.warning(game.engine_fault().map(|fault| text.engine_error(fault)));
        let passer = recent_pass(game.record(), game.shown());
        remarks.warning(passer.map(|side| text.passes(&text.side(side))));
        let hurried = table.short_of_time(visitor.now).filter(|&side| self.controls(side));
        remarks.warning(hurried.map(|side| text.little_time(&text.side(side))));
        let has_line = !game.shown_position().winning_discs().is_empty();
        remarks.plain(has_line.then(|| text.four_in_line()));
        let ending = text.ending(game.record(), game.shown());
        // The board shows the line, so its places are the first thing to do without.
        if has_line {
            remarks.aside(ending)
        } else {
            remarks.plain(ending)
        }
        let commented = last_placement(game.record(), game.shown()).unwrap_or(game.shown());
        remarks.without_panes(text.annotation(game.record(), commented));
        remarks.warning(visitor.save_failure.as_ref().map(|error| text.saving_failed(error)));
        if let Some(asked) = game.viewer.asked_hint(table)
            && let Some(hint) = &asked.hint
        {
            let mut lines = text.hint_lines(hint, asked.step).into_iter();
            remarks.accent(lines.next());
            remarks.plain(lines.next());
            if asked.step == HintStep::Idea {
                remarks.offer(Action::Hint, Text::hint_move_offer);
            }
        }
        remarks.aside(self.is_waiting().then(|| self.thinking(visitor, remarks.look.glyphs)));
        remarks.accent(table.is_paused().then(|| text.paused()));
        remarks
    }

    fn thinking(&self, visitor: &Visitor, glyphs: Glyphs) -> String {
        let text = visitor.text();
        let words = match (self.game.task(), self.game.progress()) {
            (Some(Task::Puzzle(_)), _) => text.making_puzzle(),
            (Some(Task::Hint), _) => text.seeking_hint(),
            (_, Some(progress)) => text.thinking_at(progress.depth),
            (_, None) => text.thinking(),
        };
        if !visitor.settings().animations.thinking {
            return words;
        }
        let spinner = match glyphs {
            Glyphs::All => ['▘', '▝', '▗', '▖'],
            _ => ['|', '/', '-', '\\'],
        };
        let steps = visitor.time_here().as_millis() / SPINNER_STEP.as_millis();
        format!("{} {words}", spinner[steps as usize % spinner.len()])
    }

    fn past_label(&self, text: Text) -> String {
        let record = self.game.record();
        let shown = self.game.shown();
        let number = text.history_number(record, shown);
        let last = text.history_number(record, record.onward_from(shown).last().unwrap_or(shown));
        let label = if record.back_from(record.current()).contains(&shown) {
            text.past_move(number, text.history_number(record, record.current()))
        } else if variation_of(record, shown).is_some() {
            text.variation_move(number, last)
        } else {
            text.undone_move(number, last)
        };
        // Both sides' moves may share a number.
        let Some(mv) = record.move_at(shown) else { return label };
        text.with_aside(&label, &text.listed_move(mv))
    }

    fn scene(&self, visitor: &Visitor) -> Scene<'_> {
        let settings = visitor.settings();
        let game = &self.game;
        let record = game.record();
        let position = game.shown_position();
        let mut scene = Scene::still(position);
        scene.clickable = true;
        scene.orientation = visitor.orientation;
        if visitor.numbers_discs {
            scene.numbered = record.placed_squares(game.shown());
        }
        scene.motion = self.motion.as_ref().map(|motion| (motion, visitor.now));
        scene.hint_at(game.hint(), '?');
        if settings.markers.last_move {
            scene.last = last_placement(record, game.shown()).and_then(|node| {
                record.position_at(record.parent(node)?).target(record.move_at(node)?)
            });
        }

        if let Some(analysis) = game.analysis() {
            let label = |value: &MoveValue| {
                let words = visitor.text().short_value(&position, analysis, value.mv);
                let verdict = Verdict::at_a_glance(position.variant(), analysis, value.score);
                Some(Label { square: position.target(value.mv)?, words, verdict })
            };
            scene.labels = analysis.moves.iter().filter_map(label).collect();
        }

        match self.premove.map(|it| it.mv) {
            Some(Move::Place(square)) => scene.marked.push(square),
            Some(mv) => scene.marked.extend(position.target(mv)),
            None => {}
        }

        let has_cursor = record.ending_at(game.shown()).is_none() && self.own_side().is_some();
        match &self.focus {
            Focus::Moves(list) if let Some(line) = list.typed_line() => {
                scene = Scene { orientation: scene.orientation, ..Scene::after(&line) };
            }
            Focus::Moves(list) if let Some(mv) = list.selected_move() => {
                scene.preview(mv, settings)
            }
            Focus::Board if self.obstacle().is_none() => scene.invite(game.viewer.cursor, settings),
            Focus::Board if has_cursor => scene.cursor = Some(game.viewer.cursor),
            _ => {}
        }
        scene
    }
}
