//! How many errors get an idea, how well each idea tells the worse of two moves from the better,
//! and how accuracy follows strength. docs/performance.md has the results.
//!
//! `SURVEY_SEED` picks the games.

use std::collections::{BTreeMap, HashMap};
use std::{env, fs};

use super::{played, valuation};
use crate::coach::ideas::Explanation;
use crate::coach::{Blame, Effort, Idea, Judgement, Review, Valuation, Verdict, choices_in};
use crate::formats::{self, WthorNames};
use crate::game::{BySide, Game, Level, Record, Side, Variant};

const GAMES_A_PAIRING: u64 = 5;
const WTHOR_GAMES: usize = 50;
const LOWER_LEVELS: [Level; 3] = [Level::Beginner, Level::Easy, Level::Medium];

type Valued = (Record, Valuation);

fn seed() -> u64 {
    env::var("SURVEY_SEED").map_or(1, |seed| seed.parse().unwrap())
}

/// Every pairing of the lower levels, and each higher level against `medium` with both colours.
fn pairings() -> Vec<BySide<Level>> {
    let lower = LOWER_LEVELS.iter().flat_map(|&first| LOWER_LEVELS.map(|second| (first, second)));
    let higher = [Level::Hard, Level::Expert]
        .into_iter()
        .flat_map(|level| [(level, Level::Medium), (Level::Medium, level)]);
    let once = lower.chain(higher).map(|(first, second)| BySide::new(first, second));
    once.flat_map(|levels| vec![levels; GAMES_A_PAIRING as usize]).collect()
}

fn valued(record: Record) -> Valued {
    let values = valuation(&record, Effort::Quick);
    (record, values)
}

/// With the margin of 95% confidence, as if the cases were independent.
fn share(part: usize, whole: usize) -> String {
    let share = part as f64 / whole.max(1) as f64;
    let margin = 1.96 * (share * (1.0 - share) / whole.max(1) as f64).sqrt();
    format!("{:.1}% ± {:.1} ({part} of {whole})", 100.0 * share, 100.0 * margin)
}

/// Prints the figures, and returns the share of mistakes and blunders that get an idea.
fn report(name: &str, games: &[Valued]) -> f64 {
    let game = games[0].0.variant().game();
    let reviews = games.iter().map(|(record, valued)| Review::of(record, valued).unwrap());
    let moves = reviews.flat_map(|review| review.moves).map(|(_, judged)| judged);
    let errors: Vec<Judgement> = moves.filter(|judged| judged.explanation.is_some()).collect();
    let mistakes: Vec<&Judgement> =
        errors.iter().filter(|judged| judged.verdict >= Verdict::Mistake).collect();
    let count = |test: &dyn Fn(&Judgement) -> bool| mistakes.iter().filter(|m| test(m)).count();
    let explained = count(&|judged| judged.finding().is_some());
    println!("\n{name}, {} games. Mistakes and blunders with an idea:", games.len());
    println!("  {}", share(explained, mistakes.len()));
    let fine = count(&|judged| judged.blame() == Some(Blame::FinePoint));
    println!("  fine points: {}", share(fine, mistakes.len()));

    // The best move against every error that was possible, whether it was played or not.
    let mut tally: HashMap<Idea, [usize; 2]> = HashMap::new();
    let choices = games.iter().flat_map(|(record, valued)| {
        choices_in(record).into_iter().map(|(at, _)| (at, valued.of(&at).unwrap()))
    });
    for (ref position, analysis) in choices {
        let best = &analysis.moves[0];
        for other in &analysis.moves {
            if Verdict::of(position.variant(), best.score, other.score, &[]) < Verdict::Inaccuracy {
                continue;
            }
            for (index, (one, two)) in [(other, best), (best, other)].into_iter().enumerate() {
                for idea in Explanation::all_ideas(position, one, two) {
                    tally.entry(idea).or_default()[index] += 1;
                }
            }
        }
    }
    for idea in Idea::all(game) {
        let [worse, better] = tally.get(&idea).copied().unwrap_or_default();
        let leads = count(&|judged| judged.finding().is_some_and(|found| found.idea == idea));
        let predicts = share(worse, worse + better);
        println!("  {:<16} leads {leads:>4}; holds for the worse move in {predicts}", idea.id());
    }
    explained as f64 / mistakes.len() as f64
}

fn between_levels(game: Game, least_share: f64) {
    let pairings = pairings();
    let play = |(&levels, seed)| valued(played(Variant::standard(game), levels, seed));
    let games: Vec<Valued> = pairings.iter().zip(1000 * seed()..).map(play).collect();
    let lower = LOWER_LEVELS.len().pow(2) * GAMES_A_PAIRING as usize;
    let explained = report(&format!("{game} between the lower levels"), &games[..lower]);

    let mut accuracies: BTreeMap<Level, Vec<f64>> = BTreeMap::new();
    for (levels, (record, valued)) in pairings.iter().zip(&games) {
        let review = Review::of(record, valued).unwrap();
        for side in Side::BOTH {
            let of_level = accuracies.entry(levels[side]).or_default();
            of_level.extend(review.accuracy(side).map(f64::from));
        }
    }
    let mut means = Vec::new();
    for (level, all) in accuracies {
        let games = all.len() as f64;
        let mean = all.iter().sum::<f64>() / games;
        let variance = all.iter().map(|one| (one - mean).powi(2)).sum::<f64>() / (games - 1.0);
        println!("  accuracy of {level}: {mean:.1} ± {:.1}", 1.96 * (variance / games).sqrt());
        means.push(mean);
    }
    assert!(explained >= least_share && means.is_sorted());
}

#[test]
#[ignore = "a measurement of a minute or two"]
fn full_survey_of_reversi() {
    between_levels(Game::Reversi, 0.7);
}

#[test]
#[ignore = "a measurement of a minute or two"]
fn full_survey_of_connect_four() {
    between_levels(Game::ConnectFour, 0.45);
}

#[test]
#[ignore = "a measurement of a minute or two, which needs ../shared/data"]
fn full_survey_of_wthor() {
    let year = 2025 - seed() % 40;
    let bytes = fs::read(format!("../shared/data/reversi/wthor/WTH_{year}.wtb")).unwrap();
    let all: Vec<Record> = formats::read(&bytes, &WthorNames::default()).flatten().collect();
    let chosen = all.iter().step_by(all.len() / WTHOR_GAMES).take(WTHOR_GAMES);
    let games: Vec<Valued> = chosen.cloned().map(valued).collect();
    assert!(report("WTHOR", &games) >= 0.55);
}
