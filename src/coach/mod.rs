//! The review of a game: a verdict on each move, and the idea behind each error.
//!
//! ```
//! use flipfour::coach::{Idea, Review, Verdict};
//! use flipfour::engine::{Engine, EngineOptions, Stop};
//! use flipfour::formats::transcript;
//! use flipfour::game::{Game, Move, Variant};
//!
//! let record = transcript::read(Variant::with_size(Game::ConnectFour, "4x4")?, "1212131")?;
//! let mut engine = Engine::new(EngineOptions::default());
//! let review = Review::of_game(&record, &mut engine, &Stop::new(), &mut |_, _| {})?;
//!
//! let error = review.decided_by().and_then(|node| review.judgement(node)).expect("it was a draw");
//! assert_eq!((error.verdict(), error.best()), (Verdict::Blunder, Move::Drop(0)));
//! assert_eq!(error.ideas().next(), Some(Idea::MissedBlock));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod accuracy;
#[cfg(any(test, feature = "app"))]
mod annotation;
mod balanced;
#[cfg(feature = "app")]
mod costs;
mod dice;
mod effort;
mod facts;
mod forecast;
mod guard;
mod hint;
mod ideas;
mod judgement;
mod learner;
mod lessons;
mod openings;
mod puzzles;
mod review;
mod reviewing;
mod statistics;
mod valuation;
mod values;
mod verdict;
mod walkthrough;

#[cfg(test)]
mod tests;

#[cfg(feature = "app")]
pub(crate) use balanced::random_opening;
pub(crate) use balanced::{balanced_opening, note_random_opening, usual_opening_length};
#[cfg(feature = "app")]
pub(crate) use costs::{Cost, Costs, Opening, Phase};
#[cfg(feature = "app")]
pub(crate) use dice::Dice;
pub use effort::{Effort, ParseEffortError};
#[cfg(any(test, feature = "app"))]
pub(crate) use facts::{Fact, Reason, facts};
#[cfg(any(test, feature = "app"))]
pub(crate) use forecast::Forecast;
pub use guard::Threat;
pub(crate) use guard::plain_blunder;
pub(crate) use hint::Hint;
#[cfg(feature = "app")]
pub(crate) use ideas::Finding;
pub use ideas::Idea;
pub(crate) use judgement::Blame;
pub use judgement::Judgement;
pub use learner::{Achievement, Learner};
pub(crate) use lessons::Exercise;
pub use lessons::{Lesson, lesson_on, lessons};
#[cfg(feature = "app")]
pub(crate) use openings::named_openings;
pub use openings::{leads_to_a_name, opening_name, position_name};
pub use puzzles::{Difficulty, Puzzle};
pub(crate) use puzzles::{Goal, Origin, PuzzleRequest, make_puzzle, moves_of_people};
pub use review::Review;
#[cfg(any(test, feature = "app"))]
pub(crate) use review::Takeaway;
pub(crate) use review::judgements;
pub(crate) use reviewing::appraise_all;
pub use statistics::{Advice, Habit, Results, Statistics, Trend};
pub(crate) use valuation::{Valuation, choices_in};
#[cfg(feature = "club")]
pub(crate) use valuation::{read_values, write_values};
#[cfg(feature = "app")]
pub(crate) use values::Certainty;
pub(crate) use values::value_moves;
pub use verdict::Verdict;
pub use walkthrough::Frame;
