//! `flipfour learn` and `flipfour puzzle`.

use clap::Args;

use super::launch::{FrontEnd, fresh_seed};
use super::output::Failure;
use super::setup::Setup;
use super::values::{one_of, within};
use super::words::words;
use crate::coach::{Difficulty, Idea, lessons};
use crate::front::Beginning;
use crate::game::Game;
use crate::play::LessonRun;

#[derive(Args)]
pub(super) struct LearnArguments {
    #[arg(value_parser = one_of::<Game>(), ignore_case = true, help = words().about_game())]
    game: Game,
    #[arg(long, value_name = "N", value_parser = within(1..=u32::MAX), help = words().about_lesson())]
    lesson: Option<u32>,
    #[arg(long, help = words().about_plain())]
    plain: bool,
}

#[derive(Args)]
pub(super) struct PuzzleArguments {
    #[arg(value_parser = one_of::<Game>(), ignore_case = true, help = words().about_game())]
    game: Game,
    #[arg(long, value_parser = one_of::<Difficulty>(), ignore_case = true, help = words().about_difficulty())]
    difficulty: Option<Difficulty>,
    #[arg(long, value_name = "NAME", help = words().about_idea())]
    idea: Option<String>,
    #[arg(long, value_name = "N", value_parser = within(0..=u64::MAX), help = words().about_seed())]
    seed: Option<u64>,
    #[arg(long, help = words().about_plain())]
    plain: bool,
}

pub(super) fn learn(setup: Setup, arguments: &LearnArguments, plain: bool) -> Result<(), Failure> {
    let game = arguments.game;
    let unknown = || Failure::Usage(setup.text().no_such_lesson(lessons(game).len()));
    let lesson = |number| LessonRun::new(game, number as usize - 1).ok_or_else(unknown);
    let beginning = Beginning::Lessons(game, arguments.lesson.map(lesson).transpose()?);
    FrontEnd::choose(&setup, plain || arguments.plain)?.run(setup, beginning, fresh_seed())
}

pub(super) fn puzzles(
    mut setup: Setup,
    arguments: &PuzzleArguments,
    plain: bool,
) -> Result<(), Failure> {
    let game = arguments.game;
    let unknown = |name| Failure::Usage(setup.text().unknown_idea(game, name));
    let idea =
        arguments.idea.as_deref().map(|name| Idea::named(game, name).ok_or_else(|| unknown(name)));
    let beginning = Beginning::Puzzles(game, idea.transpose()?);
    setup.preferences.hold(arguments.difficulty, |all, level| all.puzzles.difficulty = level);
    let seed = arguments.seed.unwrap_or_else(fresh_seed);
    FrontEnd::choose(&setup, plain || arguments.plain)?.run(setup, beginning, seed)
}
