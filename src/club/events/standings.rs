//! Points, tie-breaks and ranks.

use std::cmp::Reverse;

use super::event::{Event, Pairing};
use crate::front::lobby::{Counted, Halves, Standing, System};
use crate::game::{Outcome, Side};

/// An arena's points are doubled after this many wins in a row.
const STREAK: u32 = 2;

/// Every entrant, the best first. Those who are level stand in the order of their entry.
pub(in crate::club) fn standings(event: &Event) -> Vec<Standing> {
    let sheets = sheets(event);
    let total = |sheet: &Vec<(Counted, bool)>| sheet.iter().map(|(game, _)| game.points.0).sum();
    let points: Vec<u32> = sheets.iter().map(total).collect();
    let half_board = event.terms.variant.area() / 2;
    let tiebreak = |player: usize| -> u32 {
        let part = |&(game, was_played): &(Counted, bool)| {
            let counts =
                |&(it, _): &(usize, _)| was_played && !event.entrants[it].presence.has_left();
            // Any other game is a draw against oneself.
            let (opponent, discs) = match game.against.filter(counts) {
                Some((opponent, _)) => (opponent, game.discs),
                None => (player, game.discs.and(Some(half_board))),
            };
            match discs {
                Some(discs) => 2 * discs + event.brightwell() * points[opponent],
                None => points[opponent],
            }
        };
        sheets[player].iter().map(part).sum()
    };
    let scores = Vec::from_iter((0..sheets.len()).map(|it| (points[it], tiebreak(it))));

    let mut order = Vec::from_iter(0..sheets.len());
    order.sort_by_key(|&player| Reverse(scores[player]));
    let mut places = vec![0; order.len()];
    for (place, &player) in order.iter().enumerate() {
        places[player] = place;
    }
    let standing = |&player: &usize| {
        let entrant = &event.entrants[player];
        let placed = |&(game, _): &(Counted, bool)| Counted {
            against: game.against.map(|(opponent, side)| (places[opponent], side)),
            ..game
        };
        Standing {
            rank: 1 + order.partition_point(|&other| scores[other] > scores[player]),
            player: entrant.player,
            name: entrant.name.clone(),
            presence: entrant.presence,
            points: Halves(scores[player].0),
            tiebreak: Halves(scores[player].1),
            games: sheets[player].iter().map(placed).collect(),
        }
    };
    order.iter().map(standing).collect()
}

/// Each entrant's finished games in order, and whether each was really played.
fn sheets(event: &Event) -> Vec<Vec<(Counted, bool)>> {
    let variant = event.terms.variant;
    let counts_discs = variant.game().counts_discs();
    let mut sheets = vec![Vec::new(); event.entrants.len()];
    let mut streaks = vec![0; event.entrants.len()];
    for pairing in &event.pairings {
        let Some(outcome) = pairing.outcome() else { continue };
        let was_played = pairing.played.is_some_and(|played| played.discs.is_some());
        for side in Side::BOTH {
            let player = pairing.players[side];
            let has_won = outcome == Outcome::Win(side);
            let halves = if has_won { 2 } else { u32::from(outcome == Outcome::Draw) };
            let factor = match event.plan.system {
                System::Arena if streaks[player] >= STREAK => 4,
                System::Arena => 2,
                _ => 1,
            };
            streaks[player] = if has_won { streaks[player] + 1 } else { 0 };
            let game = Counted {
                round: pairing.round,
                against: Some((pairing.players[!side], side)),
                points: Halves(halves * factor),
                discs: counts_discs.then(|| discs(pairing, side, variant.area())),
            };
            sheets[player].push((game, was_played));
        }
    }
    for &(round, player) in &event.byes {
        // In a round robin everyone meets everyone, so a free round earns nothing.
        let points = Halves(if event.plan.system == System::Swiss { 2 } else { 0 });
        let discs = counts_discs.then_some(variant.area() / 2);
        sheets[player].push((Counted { round, against: None, points, discs }, false));
        sheets[player].sort_by_key(|(game, _)| game.round);
    }
    sheets
}

/// The empty squares go to the winner, who has more than half however the game was won.
fn discs(pairing: &Pairing, side: Side, area: u32) -> u32 {
    let counted = pairing.played.and_then(|played| played.discs);
    let (Some(discs), Some(Outcome::Win(winner))) = (counted, pairing.outcome()) else {
        return area / 2;
    };
    let losers = discs[!winner].min(area / 2 - 1);
    if side == winner { area - losers } else { losers }
}
