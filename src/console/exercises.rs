//! Lessons and puzzles, line by line.

use std::io;
use std::time::SystemTime;

use super::describe;
use super::user::{User, command_in, print};
use crate::coach::{Achievement, Idea, Learner, lessons, make_puzzle};
use crate::engine::Stop;
use crate::explorer::drill::{Drill, Memory, Response};
use crate::front::SEED_STEP;
use crate::game::{Game, Move, Position, Side, Variant};
use crate::play::{Attempt, HintStep, LessonRun, PuzzleRun, Refusal};
use crate::storage;
use crate::text::{Text, narrowed};

pub(super) struct Exercises<'a> {
    game: Game,
    seed: u64,
    text: Text,
    user: &'a mut User,
    learner: Learner,
    /// The last that was given in this position.
    hint: Option<HintStep>,
}

/// What the player answers to a position.
enum Reply {
    Move(Move),
    Hint(HintStep),
    Skip,
    Lesson(String),
    Quit,
}

impl<'a> Exercises<'a> {
    pub(super) fn new(game: Game, seed: u64, user: &'a mut User) -> io::Result<Exercises<'a>> {
        let text = user.text.for_game(game);
        let learner = storage::read_progress(&user.folders).or_else(|error| {
            print(&text.progress_not_saved(&text.file_error(&error))).map(|()| None)
        })?;
        Ok(Exercises { game, seed, text, user, learner: learner.unwrap_or_default(), hint: None })
    }

    /// From the lesson with this number, or without one from the first that has not been done.
    pub(super) fn learn(&mut self, number: &str) -> io::Result<()> {
        let text = self.text;
        let mut next = self.lesson_numbered(number)?;
        while let Some(run) = next {
            let position = *run.record().position();
            if run.exercise_index == 0 {
                print(&format!("\n{}\n{}", text.lesson_heading(run), text.teaching(run)))?;
            }
            let task = text.sentences([text.exercise_heading(run), text.task_of(run)]);
            self.hint = None;
            self.show(&position, &task)?;
            next = loop {
                match self.reply(&position, &task)? {
                    Reply::Quit => return Ok(()),
                    Reply::Skip => break run.next(),
                    Reply::Lesson(number) => break self.lesson_numbered(&number)?.or(Some(run)),
                    Reply::Hint(step) => print(&text.lesson_hint(run, step).join("\n"))?,
                    Reply::Move(mv) if self.answer(run.attempt(mv), &position, mv)? => {
                        if let Some(achievement) = run.achievement() {
                            self.achieve(Some(achievement))?;
                            print(&text.after_lesson(run))?;
                        }
                        break run.next();
                    }
                    Reply::Move(_) => {}
                }
            };
        }
        Ok(())
    }

    /// On the idea with this name, or with an empty one on any.
    pub(super) fn solve_puzzles(&mut self, idea: &str) -> io::Result<()> {
        let text = self.text;
        let chosen = Idea::named(self.game, idea);
        if chosen.is_none() && !idea.is_empty() {
            return print(&text.unknown_idea(self.game, idea));
        }
        let mut run = PuzzleRun::new(self.game, chosen, storage::recent_games(&self.user.folders));
        let difficulty = self.user.settings.puzzles.difficulty;
        print(&text.console_puzzles())?;
        loop {
            let request = run.request(&self.learner, difficulty, self.seed);
            self.seed = self.seed.wrapping_add(SEED_STEP);
            let puzzle = make_puzzle(&request, &Stop::new()).map_err(io::Error::other)?;
            let position = puzzle.position;
            let hint = puzzle.hint().expect("a puzzle has moves");
            let task = text.goal(puzzle.goal);
            let solution = text.solution_line(&puzzle);
            run.begin(puzzle);
            self.hint = None;
            print(&format!("\n{}", text.puzzle_heading(&run, difficulty)))?;
            self.show(&position, &task)?;
            loop {
                match self.reply(&position, &task)? {
                    Reply::Quit => return Ok(()),
                    Reply::Skip => break,
                    Reply::Lesson(number) => return self.learn(&number),
                    Reply::Hint(step) => {
                        print(&text.hint_lines(&hint, step).join("\n"))?;
                        self.achieve(run.help(step))?;
                    }
                    Reply::Move(mv) => {
                        let (attempt, achievement) = run.judge(mv);
                        self.achieve(achievement)?;
                        if attempt == Some(Attempt::Wins) {
                            print(&format!("{} {solution}", text.attempt_right()))?;
                        } else if !self.answer(attempt, &position, mv)? {
                            continue;
                        }
                        break print(&text.own_rating(self.learner.rating(self.game)))?;
                    }
                }
            }
        }
    }

    /// Without a number it lists the lessons first.
    fn lesson_numbered(&self, number: &str) -> io::Result<Option<LessonRun>> {
        let text = self.text;
        if number.is_empty() {
            print(&text.lesson_list(self.game, &self.learner).join("\n"))?;
            print(&text.console_lessons())?;
            return Ok(LessonRun::new(self.game, self.learner.next_lesson(self.game).unwrap_or(0)));
        }
        let index = narrowed(number).parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let run = index.and_then(|index| LessonRun::new(self.game, index));
        if run.is_none() {
            print(&text.no_such_lesson(lessons(self.game).len()))?;
        }
        Ok(run)
    }

    /// The person's own openings for `side`.
    pub(super) fn drill(&mut self, side: Side) -> io::Result<()> {
        let text = self.text;
        let found = Drill::of_repertoire(&self.user.folders, self.game, side, SystemTime::now());
        let mut drill = match found {
            Ok(Some(drill)) => drill,
            Ok(None) => return print(&text.no_openings_yet(&text.side(side))),
            Err(error) => return print(&text.file_error(&error)),
        };
        while drill.done_count() < drill.line_count() {
            if drill.is_line_over() {
                let verdict =
                    if drill.has_slipped() { Text::line_comes_back } else { Text::line_right };
                print(&verdict(text))?;
                drill.next_line();
            }
            let position = *drill.record().position();
            let task = match drill.answer() {
                Some(mv) => text.line_goes_on(&text.spoken_move(mv)),
                None => text.lines_done(drill.done_count(), drill.line_count()),
            };
            let so_far = text.move_list(&drill.record().main_line());
            print(&text.labelled(&text.drill_title(), &so_far))?;
            self.show(&position, &task)?;
            match self.reply(&position, &task)? {
                Reply::Quit => return Ok(()),
                Reply::Lesson(number) => return self.learn(&number),
                Reply::Hint(_) | Reply::Skip => drill.give_up(),
                Reply::Move(mv) => match drill.play(mv) {
                    Ok(Response::Right) => {}
                    Ok(Response::OtherLine(name)) => {
                        print(&text.other_line(&text.spoken_move(mv), &name))?;
                    }
                    _ => print(&text.not_in_line(&text.spoken_move(mv)))?,
                },
            }
            if let Some(result) = drill.take_result()
                && let Err(error) = Memory::note(&self.user.folders, &result, SystemTime::now())
            {
                print(&text.saving_failed(&error))?;
            }
        }
        print(&text.drill_done(drill.missed_count()))
    }

    fn show(&self, position: &Position, task: &str) -> io::Result<()> {
        print(&format!("{}\n{task}", describe::asked_position(self.text, position)))
    }

    /// Asks until it gets a legal move, or a command that its caller must answer.
    fn reply(&mut self, position: &Position, task: &str) -> io::Result<Reply> {
        let text = self.text;
        while let Some(line) = self.user.read(None)? {
            let (word, argument) = command_in(&line);
            match (word.as_str(), Text::move_named(&line)) {
                ("", _) => {}
                ("quit", _) => break,
                ("hint" | "idea", _) => {
                    return Ok(Reply::Hint(*self.hint.insert(HintStep::after(self.hint))));
                }
                ("next" | "new", _) => return Ok(Reply::Skip),
                ("learn", _) => return Ok(Reply::Lesson(argument.to_owned())),
                ("board", _) => self.show(position, task)?,
                ("moves", _) => print(&describe::moves_with_facts(text, position))?,
                ("rules", _) => print(&describe::rules(text, Variant::standard(self.game)))?,
                ("help", _) => {
                    print(&[text.how_to_move(self.game), text.exercise_commands()].join("\n"))?
                }
                (_, Some(mv)) => match position.after(mv) {
                    Ok(_) => return Ok(Reply::Move(mv)),
                    Err(illegal) => print(&text.sentences([text.refusal(Refusal::from(illegal))]))?,
                },
                (_, None) => {
                    let example = position.legal_moves()[0].to_string();
                    print(&text.not_understood(&text.excerpt(&line), &example))?;
                }
            }
        }
        Ok(Reply::Quit)
    }

    /// Says whether the move was right. A wrong one is followed to where its point shows.
    fn answer(&self, attempt: Option<Attempt>, position: &Position, mv: Move) -> io::Result<bool> {
        let text = self.text;
        let Some(attempt) = attempt else { return Ok(false) };
        print(&text.attempt_with_reason(&attempt))?;
        if let Some(last) = attempt.frames(position, mv).last() {
            print(&describe::moves_from(text, *position, &last.moves))?;
        }
        if !attempt.is_right() {
            print(&text.console_try_again())?;
        }
        Ok(attempt.is_right())
    }

    fn achieve(&mut self, achievement: Option<Achievement>) -> io::Result<()> {
        let Some(achievement) = achievement else { return Ok(()) };
        let now = SystemTime::now();
        self.learner.add(&achievement, now);
        match storage::add_progress(&self.user.folders, &achievement, now) {
            Ok(learner) => self.learner = learner,
            Err(error) => print(&self.text.progress_not_saved(&self.text.file_error(&error)))?,
        }
        Ok(())
    }
}
