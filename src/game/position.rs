//! A position of any game, and the moves that lead on from it.

use super::ending::Outcome;
use super::grid::Grid;
use super::moves::{IllegalMove, Move, SetupError, Square};
use super::side::{BySide, Side};
use super::variant::{Game, Variant};
use super::{connect4, reversi};

/// The discs on a board, and the side to move.
///
/// ```
/// use flipfour::game::{Game, IllegalMove, Position, Side, Square, Variant};
///
/// let mut position = Position::new(Variant::standard(Game::Reversi));
/// position.play("f5".parse()?)?;
/// assert_eq!(position.count(Side::First), 4);
/// assert_eq!(position.play("a1".parse()?), Err(IllegalMove::NoFlips(Square::new(0, 0))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    variant: Variant,
    discs: BySide<Grid>,
    turn: Side,
}

impl Position {
    /// The position that a game starts from.
    pub fn new(variant: Variant) -> Position {
        let discs = match variant.game() {
            Game::Reversi => reversi::start(variant),
            Game::ConnectFour => BySide::default(),
        };
        Position { variant, discs, turn: Side::First }
    }

    /// A position set up disc by disc.
    pub fn from_discs(
        variant: Variant,
        placed: impl IntoIterator<Item = (Square, Side)>,
        turn: Side,
    ) -> Result<Position, SetupError> {
        let mut position = Position { variant, discs: BySide::default(), turn };
        for (square, side) in placed {
            if !variant.contains(square) || position.disc(square).is_some() {
                return Err(SetupError::NoRoom(square));
            }
            position.discs[side].insert(square);
        }
        if variant.game() == Game::ConnectFour {
            connect4::validate(variant, position.discs, turn)?;
        }
        Ok(position)
    }

    /// The game and its size.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The side to move.
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// Whose disc lies on `square`.
    pub fn disc(&self, square: Square) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.discs[side].contains(square))
    }

    /// How many discs `side` has on the board.
    pub fn count(&self, side: Side) -> u32 {
        self.discs[side].count()
    }

    /// The legal moves in reading order: only [`Move::Pass`] for a side that must pass, and none
    /// once the game is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        let choices = self.choices();
        if choices.is_empty() && self.must_pass() {
            return vec![Move::Pass];
        }
        let mut moves = Vec::with_capacity(choices.count() as usize);
        moves.extend(choices.squares().map(|square| self.move_at(square)));
        moves
    }

    /// For each legal move but a pass, a square that [`Position::move_at`] turns into it.
    #[inline(always)]
    pub(super) fn choices(&self) -> Grid {
        match self.variant.game() {
            Game::Reversi => self.placements(self.turn),
            Game::ConnectFour => {
                connect4::entries(self.variant, self.discs[self.turn], self.discs[!self.turn])
            }
        }
    }

    /// Whether the game goes on although the side to move cannot place a disc.
    pub fn must_pass(&self) -> bool {
        self.variant.game() == Game::Reversi
            && self.placements(self.turn).is_empty()
            && !self.placements(!self.turn).is_empty()
    }

    /// Plays a move for the side to move.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let (placed, flipped) = self.changes(mv)?;
        *self = self.changed(placed, flipped);
        Ok(())
    }

    /// The position after one of the [`Position::choices`], which needs no check.
    #[inline(always)]
    pub(super) fn after_choice(&self, square: Square) -> Position {
        let (placed, flipped) = self.effect(square);
        self.changed(placed, flipped)
    }

    #[inline(always)]
    fn changed(&self, placed: Option<Square>, flipped: Grid) -> Position {
        let own = self.discs[self.turn] | flipped | placed.map_or(Grid::EMPTY, Grid::only);
        let enemy = self.discs[!self.turn] ^ flipped;
        let discs = BySide::from_fn(|side| if side == self.turn { own } else { enemy });
        Position { variant: self.variant, discs, turn: !self.turn }
    }

    /// The position that `mv` leads to.
    pub fn after(&self, mv: Move) -> Result<Position, IllegalMove> {
        let mut next = *self;
        next.play(mv).map(|()| next)
    }

    /// The square that `mv` would fill. A pass and an illegal move fill none.
    pub fn target(&self, mv: Move) -> Option<Square> {
        self.changes(mv).ok()?.0
    }

    /// The discs that `mv` would turn over, in reading order. An illegal move turns none.
    pub fn flips(&self, mv: Move) -> Vec<Square> {
        self.changes(mv).map(|(_, flipped)| flipped.squares().collect()).unwrap_or_default()
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.variant.game() {
            Game::Reversi => reversi::outcome(self.variant, self.discs),
            Game::ConnectFour => connect4::outcome(self.variant, self.discs, self.turn),
        }
    }

    /// Every disc of every winning line in Connect Four, from the left and then from the bottom.
    pub fn winning_discs(&self) -> Vec<Square> {
        let fours = match self.variant.game() {
            Game::Reversi => Grid::EMPTY,
            Game::ConnectFour => connect4::discs_in_fours(self.discs[!self.turn]),
        };
        let mut discs: Vec<Square> = fours.squares().collect();
        discs.sort_by_key(|square| (square.column, std::cmp::Reverse(square.row)));
        discs
    }

    /// The exact score of a finished game for the side to move. In Reversi it is the disc
    /// difference, with empty squares going to the winner. In Connect Four it is 1 plus the discs
    /// that the winner had left. A draw is 0 and a loss is negative. So a reversed game scores
    /// just the opposite of a usual one.
    pub fn final_score(&self) -> Option<i32> {
        let Outcome::Win(winner) = self.outcome()? else { return Some(0) };
        let area = self.variant.area();
        let margin = match self.variant.game() {
            Game::Reversi => area - 2 * self.count(winner).min(self.count(!winner)),
            Game::ConnectFour => 1 + (self.empty_squares() / 2),
        } as i32;
        Some(if winner == self.turn { margin } else { -margin })
    }

    pub(crate) fn discs(&self, side: Side) -> Grid {
        self.discs[side]
    }

    pub(crate) fn empty_squares(&self) -> u32 {
        self.variant.area() - (self.discs.first | self.discs.second).count()
    }

    /// Any discs at all, for an editor to show. Not for playing or searching.
    #[cfg(feature = "app")]
    pub(crate) fn unchecked(variant: Variant, discs: BySide<Grid>, turn: Side) -> Position {
        Position { variant, discs, turn }
    }

    /// The same discs with `turn` to move, to ask what a side threatens. Not for searching.
    pub(crate) fn with_turn(&self, turn: Side) -> Position {
        Position { turn, ..*self }
    }

    pub(crate) fn reversed_if(&self, is_reversed: bool) -> Position {
        Position { variant: self.variant.reversed_if(is_reversed), ..*self }
    }

    /// The same position with each disc on another square.
    pub(super) fn rearranged(&self, moved: impl Fn(Square) -> Square) -> Position {
        let mut discs = BySide::<Grid>::default();
        for side in Side::BOTH {
            for square in self.discs[side].squares() {
                discs[side].insert(moved(square));
            }
        }
        Position { discs, ..*self }
    }

    /// The move that a player means by pointing at `square`. It may be illegal.
    pub(crate) fn move_at(&self, square: Square) -> Move {
        let falls = self.variant.game().has_gravity();
        if falls { Move::Drop(square.column) } else { Move::Place(square) }
    }

    fn placements(&self, side: Side) -> Grid {
        reversi::placements(self.discs[side], self.discs[!side], Grid::board(self.variant))
    }

    /// What pointing at `square` fills and flips. In Reversi the square must be empty.
    #[inline(always)]
    fn effect(&self, square: Square) -> (Option<Square>, Grid) {
        let (own, enemy) = (self.discs[self.turn], self.discs[!self.turn]);
        match self.variant.game() {
            Game::Reversi => {
                (Some(square), reversi::flips(own, enemy, Grid::board(self.variant), square))
            }
            Game::ConnectFour => {
                (connect4::landing(self.variant, own | enemy, square.column), Grid::EMPTY)
            }
        }
    }

    /// The square that a move fills and the discs that it flips.
    #[inline(always)]
    fn changes(&self, mv: Move) -> Result<(Option<Square>, Grid), IllegalMove> {
        let fault = match (self.variant.game(), mv) {
            (Game::Reversi, Move::Pass) if self.must_pass() => return Ok((None, Grid::EMPTY)),
            (Game::Reversi, Move::Pass) => IllegalMove::CannotPass,
            (Game::Reversi, Move::Place(square)) if !self.variant.contains(square) => {
                IllegalMove::OffBoard(square)
            }
            (Game::Reversi, Move::Place(square)) if self.disc(square).is_some() => {
                IllegalMove::Occupied(square)
            }
            (Game::Reversi, Move::Place(square)) => match self.effect(square) {
                (_, Grid::EMPTY) => IllegalMove::NoFlips(square),
                changes => return Ok(changes),
            },
            (Game::ConnectFour, _) if self.outcome().is_some() => IllegalMove::GameOver,
            (Game::ConnectFour, Move::Drop(column)) if column >= self.variant.columns() => {
                IllegalMove::NoSuchColumn(column)
            }
            (Game::ConnectFour, Move::Drop(column)) => match self.effect(Square::new(column, 0)) {
                (None, _) => IllegalMove::ColumnFull(column),
                changes => return Ok(changes),
            },
            (Game::Reversi, Move::Drop(_)) | (Game::ConnectFour, _) => IllegalMove::WrongGame(mv),
        };
        // A legal Reversi move proves that the game goes on, so only a fault pays for this check.
        Err(if self.outcome().is_some() { IllegalMove::GameOver } else { fault })
    }
}
