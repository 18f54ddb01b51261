//! A third front end, made of `pub` items alone: a timed game against the computer, with undo, a
//! hint, an analysis and a review.

use std::error::Error;
use std::time::{Duration, Instant, SystemTime};

use flipfour::coach::{Difficulty, Idea, Learner, Verdict};
use flipfour::engine::{Engine, EngineOptions};
use flipfour::game::{Game, Level, Move, Outcome, Seat, Side, Variant};
use flipfour::play::{Command, Event, LessonRun, NewGame, PuzzleRun, Session};

struct FrontEnd {
    session: Session,
    engine: Engine,
}

impl FrontEnd {
    fn new() -> Result<FrontEnd, Box<dyn Error>> {
        let mut new_game = NewGame::new(Variant::with_size(Game::ConnectFour, "4x4")?);
        new_game.players.second = Seat::Computer(Level::Master).into();
        new_game.clock = Some("5+3".parse()?);
        let session = Session::start(&new_game, Instant::now())?;
        Ok(FrontEnd { session, engine: Engine::new(EngineOptions::default()) })
    }

    /// Obeys one line, and returns what the computer has to say to it.
    fn obey(&mut self, line: &str) -> Result<Vec<String>, Box<dyn Error>> {
        let session = &mut self.session;
        match line {
            "undo" if session.undo() => {}
            "hint" => session.ask_hint()?,
            "analyse" => session.set_analysing(true),
            "review" => session.set_reviewing(true),
            mv => session.play(mv.parse()?)?,
        }
        let mut said = Vec::new();
        while let Some(request) = session.request(Duration::ZERO) {
            match session.accept(request.run(&mut self.engine)) {
                Some(Event::Moved(mv)) => said.push(format!("I play {mv}")),
                Some(Event::Hint(mv)) => said.push(format!("Try {mv}")),
                Some(Event::Failed(reason)) => return Err(reason.into()),
                _ => {}
            }
        }
        Ok(said)
    }
}

#[test]
fn a_timed_game_with_undo_a_hint_and_an_analysis_is_lost_on_time() -> Result<(), Box<dyn Error>> {
    let mut front = FrontEnd::new()?;
    assert!(front.obey("1")?[0].starts_with("I play"));
    front.obey("2")?;
    front.obey("undo")?;
    assert_eq!(front.session.shown_position().count(Side::First), 1);

    assert_eq!(front.obey("hint")?, [format!("Try {}", front.session.hint().ok_or("no hint")?)]);
    front.obey("analyse")?;
    assert_eq!(front.session.analysis().ok_or("no analysis")?.moves.len(), 4);

    let best = front.session.hint().ok_or("the hint is gone")?;
    front.obey(&best.to_string())?;
    let deadline = front.session.table().next_deadline().ok_or("no clock runs")?;
    assert_eq!(front.session.clocks(deadline).ok_or("no clocks")?.first, Duration::ZERO);
    front.session.apply(Command::Tick, deadline)?;
    assert_eq!(front.session.outcome(), Some(Outcome::Win(Side::Second)));

    let rematch = front.session.rematch();
    assert_eq!(rematch.series().wins.second, 1);
    assert_eq!(rematch.clocks(deadline).ok_or("no clocks")?.first, Duration::from_secs(300));
    Ok(())
}

#[test]
fn the_review_names_the_idea_of_a_blunder() -> Result<(), Box<dyn Error>> {
    let mut front = FrontEnd::new()?;
    front.session.set_player(Side::Second, Seat::Human.into());
    for line in ["1", "2", "1", "2", "1", "3", "1", "review"] {
        front.obey(line)?;
    }
    let review = front.session.review().ok_or("no review")?;
    let error = review.decided_by().and_then(|node| review.judgement(node)).ok_or("no error")?;
    assert_eq!((error.verdict(), error.best()), (Verdict::Blunder, Move::Drop(0)));
    assert_eq!(error.ideas().next(), Some(Idea::MissedBlock));
    Ok(())
}

#[test]
fn a_puzzle_comes_through_the_same_requests() -> Result<(), Box<dyn Error>> {
    let mut front = FrontEnd::new()?;
    let mut learner = Learner::default();
    let mut run = PuzzleRun::new(Game::ConnectFour, None, std::iter::empty());
    front.session = run.ask(&learner, Difficulty::Easy, 0);
    let request = front.session.request(Duration::ZERO).ok_or("no request")?;
    front.session.accept(request.run(&mut front.engine));
    let game = run.take_from(&mut front.session, Instant::now()).ok_or("no game")?;
    let puzzle = run.puzzle().ok_or("no puzzle")?.clone();
    assert_eq!(game.shown_position(), puzzle.position);
    assert!(puzzle.position.legal_moves().contains(&puzzle.solution));
    assert!((700..1000).contains(&puzzle.rating));

    let before = learner.rating(Game::ConnectFour);
    let (attempt, achievement) = run.judge(puzzle.solution);
    assert!(attempt.ok_or("no attempt")?.is_right());
    learner.add(&achievement.ok_or("it does not count")?, SystemTime::now());
    assert!(learner.rating(Game::ConnectFour) > before);
    Ok(())
}

#[test]
fn a_lesson_is_worked_through_and_remembered() -> Result<(), Box<dyn Error>> {
    let mut learner = Learner::default();
    let mut run = LessonRun::new(Game::Reversi, 0).ok_or("no lesson")?;
    while learner.next_lesson(Game::Reversi) == Some(0) {
        assert!(run.attempt(run.solution()).ok_or("illegal")?.is_right());
        if let Some(achievement) = run.achievement() {
            learner.add(&achievement, SystemTime::now());
        }
        run = run.next().ok_or("no next exercise")?;
    }
    assert_eq!(Some(run), LessonRun::new(Game::Reversi, 1));
    Ok(())
}
