//! The words of the lessons and the puzzles.

use super::wording::Text;
use crate::coach::{Difficulty, Idea, Learner, Lesson, Origin, Puzzle, lessons};
use crate::game::Game;
use crate::play::{Attempt, HintStep, LessonRun, PuzzleRun};

#[cfg(test)]
pub(super) fn lesson_ids() -> impl Iterator<Item = &'static str> {
    Game::ALL.iter().flat_map(|&game| lessons(game)).map(|lesson| lesson.id.as_str())
}

#[cfg(test)]
pub(super) fn task_ids() -> std::collections::BTreeSet<&'static str> {
    let lessons = Game::ALL.iter().flat_map(|&game| lessons(game));
    lessons.flat_map(|lesson| &lesson.exercises).map(|exercise| exercise.task.as_str()).collect()
}

impl Text {
    pub(crate) fn lesson_list(self, game: Game, learner: &Learner) -> Vec<String> {
        let line = |(number, lesson): (usize, &Lesson)| {
            let done =
                if learner.has_done(game, lesson) { self.lesson_is_done() } else { String::new() };
            format!("{number:>2}. {} {done}", self.lesson_title(&lesson.id)).trim_end().to_owned()
        };
        (1..).zip(lessons(game)).map(line).collect()
    }

    pub(crate) fn lesson_heading(self, run: LessonRun) -> String {
        self.lesson_numbered(run.lesson_index + 1, &self.lesson_title(&run.lesson().id))
    }

    pub(crate) fn exercise_heading(self, run: LessonRun) -> String {
        self.exercise_numbered(run.exercise_index + 1, run.lesson().exercises.len())
    }

    pub(crate) fn teaching(self, run: LessonRun) -> String {
        self.lesson_text(&run.lesson().id)
    }

    pub(crate) fn task_of(self, run: LessonRun) -> String {
        let side = self.you_are(&self.side(run.record().position().turn()));
        self.sentences([side, self.lesson_task(&run.exercise().task)])
    }

    /// The idea first, and the move with its reason only for whoever asks again.
    pub(crate) fn lesson_hint(self, run: LessonRun, step: HintStep) -> Vec<String> {
        let rival = run.rival();
        if step == HintStep::Move {
            let reason = rival.map(|rival| self.hint_compare(&self.explanation(&rival)));
            let solution = self.hint_is(&self.spoken_move(run.solution()));
            return [solution].into_iter().chain(reason).collect();
        }
        let idea = rival.and_then(|rival| rival.ideas().next());
        let advice = idea.map_or_else(|| self.hint_on_flips(), |idea| self.idea_advice(idea));
        vec![self.hint_idea(&advice)]
    }

    pub(crate) fn after_lesson(self, run: LessonRun) -> String {
        match run.next() {
            Some(next) => self.lesson_done(&self.lesson_title(&next.lesson().id)),
            None => self.course_done(),
        }
    }

    pub(crate) fn unknown_idea(self, game: Game, name: &str) -> String {
        let ideas: Vec<&str> = Idea::all(game).map(Idea::id).collect();
        self.no_such_idea(&self.excerpt(name), &ideas.join(", "))
    }

    pub(crate) fn puzzle_heading(self, run: &PuzzleRun, difficulty: Difficulty) -> String {
        match (run.puzzle().map(|puzzle| puzzle.origin), run.idea) {
            _ if run.day.is_some() => self.daily_puzzle_title(),
            (Some(Origin::OwnGame), _) => self.own_puzzle_title(),
            (Some(Origin::Repeat), _) => self.repeated_puzzle_title(),
            (_, Some(idea)) => self.puzzle_title(&self.idea_name(idea)),
            (_, None) => self.puzzle_title(&self.difficulty(difficulty)),
        }
    }

    pub(crate) fn solution_line(self, puzzle: &Puzzle) -> String {
        let line = [&[puzzle.solution], &puzzle.analysis.moves[0].line[..]].concat();
        self.winning_line(&self.move_list(&line))
    }

    pub(crate) fn attempt(self, attempt: &Attempt) -> String {
        match attempt {
            Attempt::Wins => self.attempt_solves(),
            Attempt::Right(_) => self.attempt_right(),
            Attempt::DoesNotWin(_) => self.attempt_does_not_win(),
            Attempt::Weaker(_) => self.attempt_weaker(),
            Attempt::FlipsTooFew => self.attempt_flips_too_few(),
            Attempt::Better(judged) if judged.best == judged.played => self.attempt_best(),
            Attempt::Better(_) => self.attempt_better(),
            Attempt::NoBetter(judged) => self.attempt_no_better(&self.reasons(&judged.reasons)),
        }
    }

    pub(crate) fn reason_for_attempt(self, attempt: &Attempt) -> Option<String> {
        match attempt {
            Attempt::Right(rival) => Some(self.hint_compare(&self.explanation(rival.as_ref()?))),
            _ => Some(self.refutation(attempt.error()?)),
        }
    }

    pub(crate) fn attempt_with_reason(self, attempt: &Attempt) -> String {
        let reason = self.reason_for_attempt(attempt).unwrap_or_default();
        format!("{} {reason}", self.attempt(attempt)).trim_end().to_owned()
    }
}
