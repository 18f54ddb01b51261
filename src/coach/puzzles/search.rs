//! Searching games for a puzzle that suits the solver.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::puzzle::{Goal, Origin, Puzzle, share};
use crate::coach::dice::Dice;
use crate::coach::facts::{Fact, facts};
use crate::coach::ideas::{Idea, is_opening};
use crate::coach::reviewing::value_with_lines;
use crate::coach::valuation::choices_in;
use crate::coach::values::{small_engine, value_to_depth};
use crate::engine::{Engine, SearchError, Stop};
use crate::game::{Game, Level, Move, Position, Record, Seat, Side, Variant};

/// A solver gets puzzles this near their own rating.
const NEAR_THE_SOLVER: u32 = 100;
/// Harder puzzles are too rare to wait for.
const HARDEST_USUAL: u32 = 1700;

/// With fewer, a guess would do.
const FEWEST_CHOICES: usize = 3;
/// Bounds the wait for a puzzle when the player's games hold none.
const MOST_OWN_MOVES_TRIED: usize = 80;
/// A midgame position is studied only if a search this deep finds a puzzle in it.
const GLANCE_DEPTH: u32 = 4;
const MIDGAME_DEPTH: u32 = 10;
/// A Reversi endgame with more is left to the computer.
const MOST_EMPTY_SQUARES: u32 = 14;
/// A misfit is in rating points. After each game searched, a puzzle may fit this much worse.
const PATIENCE_A_GAME: f32 = 25.0;
/// An idea should explain this share of the wrong moves, and the misfit if it explains none.
const WANTED_SHARE: f32 = 0.5;
const MISFIT_OF_NO_SHARE: f32 = 400.0;

/// How hard a puzzle should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// Follows the solver's rating.
    Rated,
    /// Rated from 700.
    Easy,
    /// From 1000.
    Medium,
    /// From 1400.
    Hard,
}

impl Difficulty {
    /// Every difficulty.
    pub const ALL: [Difficulty; 4] =
        [Difficulty::Rated, Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

    /// Its name, as in the settings.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Of the puzzles for a solver with `rating`.
    pub(in crate::coach) fn ratings(self, rating: u32) -> RangeInclusive<u32> {
        match self {
            Difficulty::Rated => {
                let easiest = rating.saturating_sub(NEAR_THE_SOLVER).min(HARDEST_USUAL);
                easiest..=rating.saturating_add(NEAR_THE_SOLVER)
            }
            Difficulty::Easy => 700..=999,
            Difficulty::Medium => 1000..=1399,
            Difficulty::Hard => 1400..=u32::MAX,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PuzzleRequest {
    pub(crate) game: Game,
    pub(crate) difficulty: Difficulty,
    pub(crate) solver_rating: u32,
    pub(crate) idea: Option<Idea>,
    pub(crate) seed: u64,
    /// Failed puzzles that are due. They come first.
    pub(crate) repeats: Vec<Position>,
    /// Moves that the player made. One that missed a puzzle's solution comes next, unless that is
    /// too hard.
    pub(crate) own_moves: Vec<(Position, Move)>,
}

fn is_quick_to_solve(position: &Position) -> bool {
    position.empty_squares() <= if position.variant().game().has_gravity() { 29 } else { 16 }
}

/// The moves that people made in a game, where the solver is quick enough to check them.
pub(crate) fn moves_of_people(record: &Record) -> impl Iterator<Item = (Position, Move)> {
    let by_people = choices_in(record).into_iter().filter(|&(position, node)| {
        record.played_by(node) == Some(Seat::Human) && is_quick_to_solve(&position)
    });
    by_people.filter_map(|(position, node)| Some((position, record.move_at(node)?)))
}

/// Searches until it has found one, or is stopped. A seed gives the same puzzle on every machine.
pub(crate) fn make_puzzle(request: &PuzzleRequest, stop: &Stop) -> Result<Puzzle, SearchError> {
    let mut search =
        Search { request, engine: small_engine(true), dice: Dice::new(request.seed), stop };
    Ok(Puzzle { idea: request.idea, ..search.find()? })
}

struct Search<'a> {
    request: &'a PuzzleRequest,
    engine: Engine,
    dice: Dice,
    stop: &'a Stop,
}

impl Search<'_> {
    fn find(&mut self) -> Result<Puzzle, SearchError> {
        for &position in &self.request.repeats {
            if let Some(puzzle) = self.study(position)? {
                return Ok(Puzzle { origin: Origin::Repeat, ..puzzle });
            }
        }
        let mut own_moves = self.request.own_moves.clone();
        let kind = Variant::standard(self.request.game);
        own_moves.retain(|(position, _)| position.variant().kind() == kind);
        let hardest = *self.request.difficulty.ratings(self.request.solver_rating).end();
        for _ in 0..MOST_OWN_MOVES_TRIED {
            let Some((position, played)) = self.dice.draw(&mut own_moves) else { break };
            if let Some(puzzle) = self.puzzle_in(position)?
                && puzzle.solution != played
                && puzzle.rating <= hardest
            {
                return Ok(Puzzle { origin: Origin::OwnGame, ..puzzle });
            }
        }
        self.in_self_play()
    }

    /// A fixed difficulty is kept exactly. Otherwise the longer it looks, the less choosy it gets.
    fn in_self_play(&mut self) -> Result<Puzzle, SearchError> {
        let PuzzleRequest { game, difficulty, idea, .. } = *self.request;
        let is_exact = difficulty != Difficulty::Rated && idea.is_none();
        let in_midgame = !is_exact && game.counts_discs() && self.dice.seed().is_multiple_of(2);
        let is_wanted = |position: &Position| match idea {
            // Every game has the empty board, which would be nearly every puzzle.
            Some(Idea::Centre) => is_opening(position) && position.count(Side::First) > 0,
            _ if game.has_gravity() => is_quick_to_solve(position),
            _ if position.empty_squares() <= MOST_EMPTY_SQUARES => idea.is_some() || !in_midgame,
            _ => !is_quick_to_solve(position) && (idea.is_some() || in_midgame),
        };
        let mut fittest: Option<(f32, Puzzle)> = None;
        let mut tolerance = 0.0;
        loop {
            let mut positions = self.casual_game()?;
            positions.retain(is_wanted);
            while let Some(position) = self.dice.draw(&mut positions) {
                if let Some(puzzle) = self.puzzle_in(position)?.filter(|it| !self.is_too_plain(it))
                {
                    let misfit = self.misfit(&puzzle);
                    if fittest.as_ref().is_none_or(|(least, _)| misfit < *least) {
                        fittest = Some((misfit, puzzle));
                    }
                }
                if let Some((_, puzzle)) = fittest.take_if(|(misfit, _)| *misfit <= tolerance) {
                    return Ok(puzzle);
                }
            }
            tolerance += if is_exact { 0.0 } else { PATIENCE_A_GAME };
        }
    }

    fn has_the_idea(&self, puzzle: &Puzzle) -> bool {
        match self.request.idea {
            None => true,
            // Otherwise a tactic decides, and the centre column may itself be wrong.
            Some(Idea::Centre) => share(&puzzle.position, &puzzle.analysis, Idea::Centre) == 1.0,
            Some(idea) => puzzle.tempting_failure(idea).is_some(),
        }
    }

    /// Making or stopping four at once is a puzzle only for somebody who practises that.
    fn is_too_plain(&self, puzzle: &Puzzle) -> bool {
        let facts = facts(&puzzle.position, puzzle.solution);
        !matches!(self.request.idea, Some(Idea::MissedWin | Idea::MissedBlock))
            && (facts.contains(&Fact::BlocksFour) || facts.contains(&Fact::Wins))
    }

    fn misfit(&self, puzzle: &Puzzle) -> f32 {
        // These are all as easy.
        if self.request.idea == Some(Idea::Centre) {
            return 0.0;
        }
        let ratings = self.request.difficulty.ratings(self.request.solver_rating);
        let nearest = puzzle.rating.clamp(*ratings.start(), *ratings.end());
        let share_of = |idea| share(&puzzle.position, &puzzle.analysis, idea);
        let share = self.request.idea.map_or(WANTED_SHARE, share_of);
        puzzle.rating.abs_diff(nearest) as f32
            + MISFIT_OF_NO_SHARE * (1.0 - share / WANTED_SHARE).max(0.0)
    }

    /// A cheap look comes first, as most positions hold none.
    fn puzzle_in(&mut self, position: Position) -> Result<Option<Puzzle>, SearchError> {
        if position.legal_moves().len() < FEWEST_CHOICES {
            return Ok(None);
        }
        let is_promising = if is_quick_to_solve(&position) {
            let least = i32::from(self.request.idea.is_none());
            self.engine.solve(&position, self.stop, &mut |_| {})?.score >= least
        } else if position.variant().game().counts_discs() {
            let glance = value_to_depth(&mut self.engine, &position, GLANCE_DEPTH, self.stop)?;
            Puzzle::of(position, glance).is_some_and(|puzzle| self.has_the_idea(&puzzle))
        } else {
            let solved = self.engine.solve_moves(&position, self.stop, &mut |_| {})?;
            let centre = Move::Drop(position.variant().columns() / 2);
            match solved.iter().max_set_by_key(|(_, solution)| solution.score.signum())[..] {
                [&(mv, _)] => mv == centre || self.request.idea != Some(Idea::Centre),
                _ => false,
            }
        };
        if !is_promising {
            return Ok(None);
        }
        Ok(self.study(position)?.filter(|it| self.request.idea.is_some() || it.goal != Goal::Hold))
    }

    /// It depends on no clock. `position` must be on a standard board, or quick to solve.
    fn study(&mut self, position: Position) -> Result<Option<Puzzle>, SearchError> {
        let is_solved = is_quick_to_solve(&position) || position.variant().game().has_gravity();
        let depth = if is_solved { position.empty_squares() } else { MIDGAME_DEPTH };
        let analysis = value_with_lines(&mut self.engine, &position, depth, self.stop)?;
        Ok(Puzzle::of(position, analysis).filter(|puzzle| self.has_the_idea(puzzle)))
    }

    /// The positions of a game between weak players, which look like those that people reach.
    fn casual_game(&mut self) -> Result<Vec<Position>, SearchError> {
        let mut position = Position::new(Variant::standard(self.request.game));
        let mut positions = Vec::new();
        let seed = self.dice.seed();
        while position.outcome().is_none() {
            positions.push(position);
            let mv = self.engine.choose(&position, Level::Easy, seed, self.stop, &mut |_| {})?;
            position = position.after(mv).expect("the engine plays legal moves");
        }
        Ok(positions)
    }
}
