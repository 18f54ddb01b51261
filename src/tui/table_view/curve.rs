//! Who led, and by how much, at each move of a game.

use ratatui::style::Style;

use crate::coach::{Blame, Review};
use crate::game::{Move, NodeId, Position, Side, Variant};
use crate::play::Session;
use crate::text::Text;
use crate::tui::draw::look::Look;

/// The least lead in discs that reaches the edge of a graph.
const LEAST_RANGE: u32 = 8;

pub(super) struct Point {
    pub(super) node: NodeId,
    /// For the first side. `None` until it is known.
    pub(super) lead: Option<f32>,
    /// Of the mistake or blunder that led here.
    pub(super) mark: Option<(String, Style)>,
}

pub(super) struct Curve {
    pub(super) variant: Variant,
    pub(super) points: Vec<Point>,
    /// How many points the width is for, which in a running game is more than there are.
    pub(super) places: usize,
    /// Of the shown position or, in a variation, where that left the line.
    pub(super) shown: usize,
}

impl Curve {
    /// The review's values, or else the analysis's.
    pub(super) fn of_values(game: &Session, look: &Look, text: Text) -> Option<Curve> {
        match game.review() {
            Some(review) => Some(Curve::of_review(game, review, look, text)),
            None if game.is_analysing() && !game.is_reviewing() => {
                Some(Curve::of_line(game, |position| game.lead_in(position)))
            }
            None => None,
        }
    }

    /// It gives nothing away, so it may show during a game.
    pub(super) fn of_discs(game: &Session) -> Option<Curve> {
        let variant = game.record().variant();
        let surplus = |it: &Position| it.count(Side::First) as i32 - it.count(Side::Second) as i32;
        let lead = |it: &Position| Some((variant.disc_sign() * surplus(it)) as f32);
        variant.game().counts_discs().then(|| Curve::of_line(game, lead))
    }

    fn of_review(game: &Session, review: &Review, look: &Look, text: Text) -> Curve {
        let marks = review.moves.iter().map(|(node, judged)| {
            let is_grave = judged.blame() >= Some(Blame::Mistake);
            (*node, is_grave.then(|| (text.short_verdict(judged), look.judgement(judged))))
        });
        let marks = [(NodeId::START, None)].into_iter().chain(marks);
        let point = |((node, mark), &lead)| Point { node, lead: Some(lead), mark };
        Curve::new(game, marks.zip(&review.values).map(point).collect(), 0)
    }

    fn of_line(game: &Session, lead: impl Fn(&Position) -> Option<f32>) -> Curve {
        let record = game.record();
        let mut points: Vec<Point> = Vec::new();
        for node in record.line_through(game.shown()) {
            let position = record.position_at(node);
            // Where there is nothing to choose, nothing is analysed and nothing has changed.
            let has_no_choice = position.must_pass() || position.outcome().is_some();
            let before =
                if has_no_choice { points.last().and_then(|point| point.lead) } else { None };
            if record.move_at(node) == Some(Move::Pass) {
                points.pop();
            }
            points.push(Point { node, lead: lead(&position).or(before), mark: None });
        }
        let squares_to_fill = record.position_at(NodeId::START).empty_squares() as usize;
        Curve::new(game, points, squares_to_fill + 1)
    }

    fn new(game: &Session, points: Vec<Point>, least_places: usize) -> Curve {
        let record = game.record();
        let place = |node| points.iter().position(|point| point.node == node);
        Curve {
            variant: record.variant(),
            places: points.len().max(least_places),
            shown: record.back_from(game.shown()).find_map(place).unwrap_or(0),
            points,
        }
    }

    /// The lead in discs that reaches the edge, where discs count.
    pub(super) fn range(&self) -> Option<u32> {
        let leads = self.points.iter().filter_map(|point| point.lead);
        let largest = leads.map(|lead| lead.abs().ceil() as u32).max().unwrap_or(0);
        let range = largest.next_power_of_two().max(LEAST_RANGE).min(self.variant.area());
        self.variant.game().counts_discs().then_some(range)
    }

    /// From -1 to 1. Without a `range`, any proven win stands well above every estimate.
    pub(super) fn height(&self, lead: f32, range: Option<u32>) -> f32 {
        const SLOWEST_WIN: f32 = 0.75;
        match range {
            Some(discs) => lead / discs as f32,
            None if lead.abs() < 1.0 => lead / 2.0,
            None => lead.signum() * (SLOWEST_WIN + lead.abs() / self.variant.area() as f32),
        }
        .clamp(-1.0, 1.0)
    }
}
