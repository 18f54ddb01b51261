//! Reversi for the general search.

use rand_pcg::Pcg64Mcg;

use super::board::{Board, Node, PASS};
use super::squares::Squares;
use super::{evaluation, levels};
use crate::engine::plan::Plan;
use crate::engine::searchable::{Boards, Candidate, POINT, Searchable, Step, Task};
use crate::game::grid::Grid;
use crate::game::{Level, Move, Position};

pub(in crate::engine) struct ReversiBoards;

impl Boards for ReversiBoards {
    fn run<T: Task>(&self, position: &Position, task: T) -> T::Output {
        match position.variant().rows() {
            ..=8 => run_on::<u64, T>(position, task),
            _ => run_on::<Grid, T>(position, task),
        }
    }
}

fn run_on<S: Squares, T: Task>(position: &Position, task: T) -> T::Output {
    let board = Board::<S>::new(position.variant());
    task.run(&board, &board.node(position))
}

impl<S: Squares> Board<S> {
    /// The more search lies below a move, the more it pays to rank it well.
    #[inline]
    fn priority(&self, node: &Node<S>, step: Step, depth: u32) -> i32 {
        let merit = i32::from(self.merit[usize::from(step)]);
        let to_the_end = depth >= node.empty_squares;
        if depth < if to_the_end { 5 } else { 2 } {
            return merit;
        }
        let child = self.after(node, step);
        let corners = (child.placements & self.corners).len();
        let replies = child.placements.len() + corners * self.disc_sign.max(0);
        match depth < if to_the_end { 11 } else { 3 } {
            true => merit - 4 * replies,
            false => -evaluation::evaluate(self, &child) - POINT * replies * i32::from(to_the_end),
        }
    }
}

impl<S: Squares> Searchable for Board<S> {
    type Node = Node<S>;

    #[inline]
    fn key(&self, node: &Node<S>) -> u64 {
        node.own.hash(node.enemy.hash(self.salt))
    }

    #[inline]
    fn moves_left(&self, node: &Node<S>) -> u32 {
        node.empty_squares
    }

    fn legal_steps(&self, node: &Node<S>) -> Vec<Step> {
        let mut steps = Vec::new();
        node.placements.for_each(|step| steps.push(step));
        if steps.is_empty() && !self.is_over(node) {
            steps.push(PASS);
        }
        steps
    }

    #[inline]
    fn add_candidates(&self, node: &Node<S>, depth: u32, candidates: &mut Vec<Candidate>) {
        if node.placements == S::NONE {
            candidates.push(Candidate { step: PASS, priority: 0 });
        }
        node.placements.for_each(|step| {
            candidates.push(Candidate { step, priority: self.priority(node, step, depth) });
        });
    }

    #[inline]
    fn play(&self, node: &Node<S>, step: Step) -> Node<S> {
        self.after(node, step)
    }

    #[inline]
    fn bounds(&self, node: &Node<S>) -> (i32, i32) {
        if !self.is_over(node) {
            return (-self.area * POINT, self.area * POINT);
        }
        let lead = node.own.len() - node.enemy.len();
        let score = self.disc_sign * (lead + lead.signum() * node.empty_squares as i32) * POINT;
        (score, score)
    }

    #[inline]
    fn evaluate(&self, node: &Node<S>) -> i32 {
        evaluation::evaluate(self, node)
    }

    fn to_move(&self, step: Step) -> Move {
        if step == PASS { Move::Pass } else { Move::Place(S::square(step)) }
    }

    /// The last moves branch so little that the end costs about as much as the next few depths.
    fn next_depth(&self, node: &Node<S>, depth: u32) -> u32 {
        if 2 * depth >= node.empty_squares { node.empty_squares } else { depth + 1 }
    }

    fn plan(&self, level: Level) -> Option<Plan> {
        levels::plan(level, self)
    }

    fn appeal(&self, node: &Node<S>, step: Step, random: &mut Pcg64Mcg) -> i32 {
        levels::appeal(self, node, step, random)
    }
}
