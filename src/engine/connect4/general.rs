//! Connect Four for the general search: its moves, its guess at who stands better, and its levels.

use rand_pcg::Pcg64Mcg;

use super::bits::{Bits, completions, starts_of_fours};
use super::board::{Board, Node};
use crate::engine::plan::{Plan, random_below};
use crate::engine::searchable::{Boards, Candidate, POINT, Searchable, Step, Task};
use crate::game::{Level, Move, Position};

/// No guess reaches this, so even with noise a win outranks it and a loss stays below it.
const LIMIT: i32 = POINT / 2;

const OPEN_LINE: i32 = 4;
const OPEN_PAIR: i32 = 7;
const OPEN_COLUMN_PAIR: i32 = 3;
const THREAT: i32 = 20;
/// A threat on one of its owner's rows wins when the other side runs out of moves.
const THREAT_ON_OWN_ROW: i32 = 70;
/// Blocking the lower of two threats opens the upper.
const STACKED_THREATS: i32 = 120;

pub(in crate::engine) struct ConnectFourBoards;

impl Boards for ConnectFourBoards {
    fn run<T: Task>(&self, position: &Position, task: T) -> T::Output {
        let variant = position.variant();
        match variant.columns() * (variant.rows() + 1) {
            ..=64 => run_on::<u64, T>(position, task),
            _ => run_on::<u128, T>(position, task),
        }
    }
}

fn run_on<B: Bits, T: Task>(position: &Position, task: T) -> T::Output {
    let board = Board::<B>::new(position.variant());
    task.run(&board, &board.node(position))
}

impl<B: Bits> Searchable for Board<B> {
    type Node = Node<B>;

    #[inline]
    fn key(&self, node: &Node<B>) -> u64 {
        node.key().hash(self.salt)
    }

    #[inline]
    fn moves_left(&self, node: &Node<B>) -> u32 {
        node.empty_cells
    }

    fn legal_steps(&self, node: &Node<B>) -> Vec<Step> {
        let playable = if node.lost { B::NONE } else { self.playable(node) };
        (0..self.columns).filter(|&column| (playable & self.column(column)).any()).collect()
    }

    #[inline]
    fn add_candidates(&self, node: &Node<B>, depth: u32, candidates: &mut Vec<Candidate>) {
        let safe = self.safe(node);
        for step in 0..self.columns {
            let cell = safe & self.column(step);
            if cell.any() {
                let mut priority = -i32::from((2 * step + 1).abs_diff(self.columns));
                if depth > 1 {
                    priority += 16 * self.drop_disc(node, cell).enemy_threats.count();
                }
                candidates.push(Candidate { step, priority });
            }
        }
    }

    #[inline]
    fn play(&self, node: &Node<B>, step: Step) -> Node<B> {
        self.drop_disc(node, self.playable(node) & self.column(step))
    }

    #[inline]
    fn bounds(&self, node: &Node<B>) -> (i32, i32) {
        let (lowest, highest) = self.score_range(node);
        (lowest * POINT, highest * POINT)
    }

    fn evaluate(&self, node: &Node<B>) -> i32 {
        let enemy = node.own ^ node.filled;
        let own_rows = self.rows_of(node.turn);
        // A playable threat is blocked at once, and so is worth nothing later.
        let enemy_threats = node.enemy_threats & !self.playable(node);
        let lead = open_lines(self, node.own, enemy) - open_lines(self, enemy, node.own)
            + threats(node.own_threats, enemy_threats, own_rows)
            - threats(enemy_threats, node.own_threats, !own_rows);
        LIMIT * lead / (lead.abs() + LIMIT)
    }

    fn to_move(&self, step: Step) -> Move {
        Move::Drop(step as u8)
    }

    /// The bounds see a win or an unstoppable threat two moves beyond each depth here.
    fn plan(&self, level: Level) -> Option<Plan> {
        let (depth, endgame, nodes, noise) = match level {
            Level::Beginner => return None,
            Level::Easy => (1, 0, 100, 400),
            Level::Medium => (2, 0, 1_000, 160),
            Level::Hard => (4, 8, 20_000, 50),
            Level::Expert => (10, 18, 1_000_000, 16),
            Level::Master => return Some(Plan::full_strength(8)),
        };
        Some(Plan { depth, endgame, nodes, noise })
    }

    /// A newcomer plays beside their own discs, and often overlooks a threat, above all a diagonal.
    fn appeal(&self, node: &Node<B>, step: Step, random: &mut Pcg64Mcg) -> i32 {
        let cell = self.playable(node) & self.column(step);
        let enemy = node.own ^ node.filled;
        let straight = completions(enemy, 1) | completions(enemy, self.height);
        let percent_noticed = if (cell & straight).any() { 65 } else { 25 };
        let blocks =
            (cell & node.enemy_threats).any() && random_below(random, 100) < percent_noticed;
        let neighbours = cell >> 1 | cell << self.height | cell >> self.height;
        1000 * i32::from(blocks) + 10 * (neighbours & node.own).count() + random_below(random, 100)
    }
}

#[inline(always)]
fn threats<B: Bits>(own: B, enemy: B, own_rows: B) -> i32 {
    // The game ends before play gets to a cell just above an enemy threat.
    let live = own & !(enemy << 1);
    if !live.any() {
        return 0;
    }
    THREAT * live.count()
        + THREAT_ON_OWN_ROW * (live & own_rows).count()
        + STACKED_THREATS * (live & own >> 1).count()
}

/// Credit for each line of four cells that holds own discs and no enemy's.
#[inline(always)]
fn open_lines<B: Bits>(board: &Board<B>, own: B, enemy: B) -> i32 {
    let free = board.cells & !enemy;
    let starts_of_open_lines = |stride: u32| starts_of_fours(free, stride);
    let mut credit = OPEN_COLUMN_PAIR * (starts_of_open_lines(1) & own & own >> 1).count();
    for stride in board.sideways_strides() {
        let either = own | own >> stride;
        let both = own & own >> stride;
        let one_or_more = either | either >> (2 * stride);
        let two_or_more = both | both >> (2 * stride) | either & either >> (2 * stride);
        let open = starts_of_open_lines(stride);
        credit += OPEN_LINE * (open & one_or_more).count();
        credit += OPEN_PAIR * (open & two_or_more).count();
    }
    credit
}
