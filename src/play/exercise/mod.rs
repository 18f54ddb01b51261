//! Looking for a good move: in a lesson, in a puzzle, or after a mistake.

mod attempt;
mod lesson;
mod puzzles;
mod retry;

pub use attempt::Attempt;
pub use lesson::LessonRun;
pub use puzzles::PuzzleRun;
pub use retry::Retry;
