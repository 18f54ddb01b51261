//! What the books of Reversi are worth. The part `match` plays the book of 8×8 against none on the
//! clock, and `six` times `master` on 6×6. `GAMES` sets the length of each.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use flipfour::engine::{Engine, EngineOptions, Score, Stop};
use flipfour::game::{BySide, Ending, Game, Level, Outcome, Position, Side, Termination, Variant};
use flipfour::play::{Actor, Command, NewGame, Table};

/// Under a second for each side.
const CLOCK: &str = "0.015+0.002";
const USUAL_GAMES: u64 = 200;

fn main() {
    let games =
        std::env::var("GAMES").map_or(USUAL_GAMES, |games| games.parse().expect("it is a number"));
    let names = |part| std::env::args().any(|word| word == part);
    if !names("six") {
        book_against_none(games);
    }
    if !names("match") {
        perfect_play(games);
    }
}

fn book_against_none(games: u64) {
    let mut points = Vec::new();
    // A busy machine ends games on time, and those say nothing of the book.
    let mut on_time = 0;
    for (seed, with_book) in (0..games).zip(Side::BOTH.into_iter().cycle()) {
        let ending = play_on_the_clock(with_book, seed);
        on_time += u32::from(ending.termination == Termination::Time);
        points.push(match ending.outcome.expect("nobody abandons the game") {
            Outcome::Win(side) => f64::from(side == with_book),
            Outcome::Draw => 0.5,
        });
    }
    let count = |wanted: f64| points.iter().filter(|&&point| point == wanted).count();
    let mean = points.iter().sum::<f64>() / games as f64;
    let squares: f64 = points.iter().map(|point| (point - mean).powi(2)).sum();
    let margin = 1.96 * squares.sqrt() / games as f64;
    println!("| With the book at {CLOCK}: won, drawn, lost | Score | Ended on time |");
    let [won, drawn, lost] = [1.0, 0.5, 0.0].map(count);
    println!(
        "| {won}, {drawn}, {lost} | {:.1}% ± {:.1} | {on_time} |",
        100.0 * mean,
        100.0 * margin
    );
}

/// From the start, with one thread for each side. The seed varies both sides' first moves.
fn play_on_the_clock(with_book: Side, seed: u64) -> Ending {
    let mut new_game = NewGame::new(Variant::standard(Game::Reversi));
    new_game.clock = Some(CLOCK.parse().expect("it is a clock"));
    let mut table = Table::new(new_game.record().expect("it has no opening"), Instant::now());
    let mut options = EngineOptions::default();
    options.threads = NonZeroUsize::MIN;
    options.memory_mb = 16;
    let mut engines = BySide::new(Engine::new(options), Engine::new(options));
    loop {
        if let Some(ending) = table.ending() {
            return ending;
        }
        let side = table.record().position().turn();
        options.use_book = side == with_book;
        options.time_limit = table.time_budget(Instant::now());
        engines[side].set_options(options);
        let position = table.record().position();
        let mv = engines[side].choose(position, Level::Master, seed, &Stop::new(), &mut |_| {});
        let command = Command::Play(mv.expect("it has a move"));
        // A move that comes too late is refused, and the tick then ends the game.
        if table.apply(Actor::Player(side), command, Instant::now()).is_err() {
            table.apply(Actor::Host, Command::Tick, Instant::now()).expect("a tick is allowed");
        }
    }
}

/// With the default options, against each lower level in turn and with both colours.
fn perfect_play(games: u64) {
    let levels = [Level::Beginner, Level::Easy, Level::Medium, Level::Hard, Level::Expert];
    let pairings = levels.into_iter().cycle().zip(Side::BOTH.into_iter().cycle());
    let mut times = Vec::new();
    let mut unproven = 0;
    for (seed, (level, master)) in (0..games).zip(pairings) {
        let options = EngineOptions::default();
        let mut engines = BySide::new(Engine::new(options), Engine::new(options));
        let mut position = Position::new(Variant::new(Game::Reversi, 6, 6).expect("it is a size"));
        while position.outcome().is_none() {
            let is_master = position.turn() == master;
            let level = if is_master { Level::Master } else { level };
            let mut is_proven = false;
            let started = Instant::now();
            let mv =
                engines[position.turn()].choose(&position, level, seed, &Stop::new(), &mut |it| {
                    is_proven = matches!(it.score, Score::Exact(_));
                });
            if is_master && position.legal_moves().len() > 1 {
                times.push(started.elapsed());
                unproven += u32::from(!is_proven);
            }
            position.play(mv.expect("it has a move")).expect("the move is legal");
        }
    }
    times.sort();
    let within = |percent: usize| times.get((times.len() - 1) * percent / 100).copied();
    let [usual, longest]: [Duration; 2] = [99, 100].map(|it| within(it).unwrap_or_default());
    println!("| Choices on 6×6 | Not proven | 99% within | Longest |");
    println!("| {} | {unproven} | {usual:.0?} | {longest:.0?} |", times.len());
}
