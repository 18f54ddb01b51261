//! What there is to see on a board, apart from how it is drawn.

use std::time::Instant;

use ratatui::style::Color;

use super::motion::Motion;
use crate::coach::{Frame, Verdict};
use crate::game::{Game, Move, Position, Record, Square, Symmetry, Variant};
use crate::settings::Settings;

/// The value of the move that fills a square.
#[derive(Clone)]
pub(in crate::tui) struct Label {
    pub(in crate::tui) square: Square,
    pub(in crate::tui) words: String,
    pub(in crate::tui) verdict: Verdict,
}

#[derive(Clone)]
pub(in crate::tui) struct Scene<'a> {
    pub(in crate::tui) position: Position,
    /// In Connect Four only the column counts.
    pub(in crate::tui) cursor: Option<Square>,
    /// Whether a person can play here now.
    pub(in crate::tui) inviting: bool,
    pub(in crate::tui) legal: Vec<Square>,
    /// Where the move under the cursor would put a disc.
    pub(in crate::tui) ghost: Option<Square>,
    pub(in crate::tui) flips: Vec<Square>,
    pub(in crate::tui) last: Option<Square>,
    /// In a review, the colour of the verdict on the last move or the error.
    pub(in crate::tui) verdict: Option<Color>,
    /// The square of a hint or a better move, and its mark.
    pub(in crate::tui) hint: Option<(Square, char)>,
    /// The square of a move that is an error.
    pub(in crate::tui) error: Option<Square>,
    /// The squares that the coach points at.
    pub(in crate::tui) marked: Vec<Square>,
    pub(in crate::tui) winners: Vec<Square>,
    pub(in crate::tui) labels: Vec<Label>,
    pub(in crate::tui) motion: Option<(&'a Motion, Instant)>,
    pub(in crate::tui) clickable: bool,
    /// Whether the cursor and clicks mean a square even where discs fall.
    pub(in crate::tui) picks_squares: bool,
    pub(in crate::tui) orientation: Orientation,
    /// The squares whose discs bear numbers, in the order of their moves.
    pub(in crate::tui) numbered: Vec<Square>,
}

impl Scene<'_> {
    /// The discs alone, and the winning line.
    pub(in crate::tui) fn still(position: Position) -> Scene<'static> {
        Scene {
            position,
            cursor: None,
            inviting: false,
            legal: Vec::new(),
            ghost: None,
            flips: Vec::new(),
            last: None,
            verdict: None,
            hint: None,
            error: None,
            marked: Vec::new(),
            winners: position.winning_discs(),
            labels: Vec::new(),
            motion: None,
            clickable: false,
            picks_squares: false,
            orientation: Orientation::default(),
            numbered: Vec::new(),
        }
    }

    /// The position that `record` has reached, with its last move.
    pub(in crate::tui) fn after(record: &Record) -> Scene<'static> {
        let last = record.placed_squares(record.current()).pop();
        Scene { last, ..Scene::still(*record.position()) }
    }

    /// Marks the square that `mv` would fill.
    pub(in crate::tui) fn hint_at(&mut self, mv: Option<Move>, mark: char) {
        self.hint = mv.and_then(|mv| Some((self.position.target(mv)?, mark)));
    }

    /// Of the move that filled `square`, if its disc bears one.
    pub(super) fn number_on(&self, square: Square) -> Option<usize> {
        Some(self.numbered.iter().position(|&filled| filled == square)? + 1)
    }

    /// Puts a picture of the coach's in the place of the game.
    pub(in crate::tui) fn show(&mut self, frame: &Frame) {
        let Scene { orientation, clickable, .. } = *self;
        let (last, marked) = (frame.last, frame.marked.clone());
        *self = Scene { last, marked, orientation, clickable, ..Scene::still(frame.position) };
    }

    /// A game under way with every marker in use, to show a board or a theme.
    pub(in crate::tui) fn sample(variant: Variant, settings: &Settings) -> Scene<'static> {
        let mut position = Position::new(variant);
        let mut last = None;
        let from_centre = |square: Square| {
            let across = (2 * square.column + 1).abs_diff(variant.columns());
            let down = (2 * square.row + 1).abs_diff(variant.rows());
            u32::from(across).pow(2) + u32::from(down).pow(2)
        };
        let central_move = |position: &Position, nth: usize| {
            let mut moves = position.legal_moves();
            moves.retain(|&mv| position.after(mv).is_ok_and(|after| after.outcome().is_none()));
            moves.sort_by_key(|&mv| position.target(mv).map(from_centre));
            moves.get(nth % moves.len().max(1)).copied()
        };
        for turn in 0..variant.area() as usize / 8 * 2 {
            let Some(mv) = central_move(&position, turn * turn / 2 % 5) else { break };
            last = position.target(mv);
            position = position.after(mv).unwrap_or(position);
        }
        let mut scene = Scene::still(position);
        if settings.markers.last_move {
            scene.last = last;
        }
        if let Some(cursor) = central_move(&position, 0).and_then(|mv| position.target(mv)) {
            scene.invite(cursor, settings);
        }
        scene
    }

    pub(in crate::tui) fn invite(&mut self, cursor: Square, settings: &Settings) {
        let position = self.position;
        let mv = position.move_at(cursor);
        self.cursor = Some(cursor);
        self.inviting = true;
        match position.variant().game().has_gravity() {
            _ if !settings.markers.legal_moves => {}
            false => self.legal = targets(&position),
            true => self.ghost = position.target(mv),
        }
        if settings.markers.flips {
            self.flips = position.flips(mv);
        }
    }

    pub(in crate::tui) fn withdraw_invitation(&mut self) {
        self.cursor = None;
        self.inviting = false;
        self.ghost = None;
        self.legal.clear();
        self.flips.clear();
    }

    /// The move dialog's choice, which shows in full whatever markers are on.
    pub(in crate::tui) fn preview(&mut self, mv: Move, settings: &Settings) {
        if let Some(square) = self.position.target(mv) {
            self.invite(square, settings);
            self.ghost = Some(square);
            self.flips = self.position.flips(mv);
        }
    }
}

/// The squares that the legal moves would fill.
pub(in crate::tui) fn targets(position: &Position) -> Vec<Square> {
    position.legal_moves().into_iter().filter_map(|mv| position.target(mv)).collect()
}

/// Which way up a board is shown. The moves keep their names.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct Orientation {
    /// A board of another game stands as usual.
    turned: Option<(Game, Symmetry)>,
}

impl Orientation {
    /// Where `square` is shown.
    pub(in crate::tui) fn place(self, variant: Variant, square: Square) -> Square {
        self.in_game(variant.game()).of_square(variant, square)
    }

    /// Whether the columns run across the screen.
    pub(in crate::tui) fn is_on_its_side(self, variant: Variant) -> bool {
        let [upper, lower] = [0, 1].map(|row| self.place(variant, Square::new(0, row)));
        upper.row == lower.row
    }

    /// The square that is shown beside `from`, or `from` itself at the edge.
    pub(in crate::tui) fn step(self, variant: Variant, from: Square, way: (i8, i8)) -> Square {
        let place = self.place(variant, from).step(way);
        variant.squares().find(|&square| self.place(variant, square) == place).unwrap_or(from)
    }

    pub(in crate::tui) fn mirror(&mut self, game: Game) {
        self.turned = Some((game, self.in_game(game).mirrored()));
    }

    /// A quarter turn clockwise. Where discs fall, the board can only be seen from behind.
    pub(in crate::tui) fn rotate(&mut self, game: Game) {
        let turn = if game.has_gravity() { Symmetry::mirrored } else { Symmetry::rotated };
        self.turned = Some((game, turn(self.in_game(game))));
    }

    fn in_game(self, game: Game) -> Symmetry {
        self.turned.filter(|&(turned, _)| turned == game).map(|(_, it)| it).unwrap_or_default()
    }
}
