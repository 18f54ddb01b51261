//! The coach in the console: hints, the guard and the review.

use std::io;

use super::exercises::Exercises;
use super::game::Console;
use super::user::print;
use crate::coach::Threat;
use crate::explorer::{Deviation, Repertoire};
use crate::game::{IllegalMove, Side};
use crate::play::{HintStep, Patience};
use crate::storage::Author;

impl Console {
    /// Waits for the hint. Scripts read its move as one line, so its reason comes only after its idea.
    pub(super) fn hint(&mut self, step: HintStep) -> io::Result<()> {
        let text = self.user.text;
        let has_the_idea = self.game.hint_step() == Some(HintStep::Idea);
        if let Err(refusal) = self.game.ask_hint_step(step) {
            return print(&text.refusal(refusal));
        }
        self.let_computer_work()?;
        let asked = self.game.viewer.asked_hint(self.game.table());
        let Some(hint) = asked.and_then(|asked| asked.hint.as_ref()) else { return Ok(()) };
        let lines = text.hint_lines(hint, step);
        print(&if has_the_idea { lines.join("\n") } else { lines[0].clone() })
    }

    /// Prints the value of every move, after the time for one move or once they are exact.
    pub(super) fn analyse(&mut self, until_exact: bool) -> io::Result<()> {
        let text = self.user.text;
        if self.game.table().ending().is_some() {
            return print(&text.refusal(IllegalMove::GameOver.into()));
        }
        print(&text.analysing())?;
        self.game.analyse(if until_exact { Patience::UntilExact } else { Patience::OneMove });
        self.let_computer_work()?;
        if let Some(analysis) = self.game.analysis() {
            print(&text.analysis_in_full(&self.game.shown_position(), analysis))?;
        }
        self.game.set_analysing(false);
        Ok(())
    }

    /// After the guard has checked a move.
    pub(super) fn warn(&self) -> io::Result<()> {
        let text = self.user.text;
        let position = self.game.record().position();
        match (self.game.blunder(), Threat::in_position(position)) {
            (Some(it), _) => {
                print(&format!("{} {}", text.explanation(it), text.take_back_offer("undo")))
            }
            (_, Some(threat)) if self.game.table().ending().is_none() => {
                print(&text.threat(position, threat))
            }
            _ => Ok(()),
        }
    }

    /// Prints the errors of the game and its lessons. With the name of an effort it searches anew.
    pub(super) fn review(&mut self, effort: &str) -> io::Result<()> {
        let text = self.user.text;
        if self.game.record().main_line().is_empty() {
            return print(&text.no_moves_yet());
        }
        match text.effort_named(effort) {
            Some(effort) => self.game.review_anew(effort),
            None if effort.is_empty() => self.game.set_reviewing(true),
            None => return print(&text.no_such_effort()),
        }
        print(&text.console_reviewing())?;
        self.let_computer_work()?;
        if self.game.keep_review() {
            self.save(Author::Computer)?;
        }
        let record = self.game.record();
        if let Some(review) = self.game.review() {
            for (node, judged) in review.moves().filter(|(_, judged)| judged.blame().is_some()) {
                print(&text.spoken_error(record, node, judged))?;
            }
            print(&text.review_summary(record, review).join("\n"))?;
            for deviation in Deviation::all_in(record, &self.user.folders) {
                print(&text.deviation(record, &deviation))?;
            }
            let side = self.game.table().human_side();
            if let Some(takeaway) = side.and_then(|side| review.takeaway(side)) {
                print(&text.console_practise(takeaway.idea.id()))?;
            }
        }
        self.game.set_reviewing(false);
        Ok(())
    }

    pub(super) fn keep_opening(&self) -> io::Result<()> {
        print(&match Repertoire::add(&self.user.folders, self.game.record(), self.game.shown()) {
            Ok(added) => self.user.text.opening_kept(added),
            Err(error) => self.user.text.saving_failed(&error),
        })
    }

    pub(super) fn forget_opening(&self) -> io::Result<()> {
        print(
            &match Repertoire::remove(&self.user.folders, self.game.record(), self.game.shown()) {
                Ok(from) => self.user.text.opening_dropped(from),
                Err(error) => self.user.text.saving_failed(&error),
            },
        )
    }

    /// For side 1 or 2, or else the person's.
    pub(super) fn drill(&mut self, side: &str) -> io::Result<()> {
        let text = self.user.text;
        let side = match side {
            "" => self.game.table().human_side().unwrap_or(Side::First),
            "1" | "first" => Side::First,
            "2" | "second" => Side::Second,
            other => return print(&text.not_understood(&text.excerpt(other), "drill 2")),
        };
        self.practise(|exercises| exercises.drill(side))
    }

    /// Runs lessons or puzzles on the kind of game that is being played, and then returns to it.
    pub(super) fn practise(
        &mut self,
        exercise: impl FnOnce(&mut Exercises<'_>) -> io::Result<()>,
    ) -> io::Result<()> {
        let record = self.game.record();
        let game = record.variant().game();
        let seed = record.info().seed.wrapping_add(record.node_count() as u64);
        exercise(&mut Exercises::new(game, seed, &mut self.user)?)?;
        self.show()
    }
}
