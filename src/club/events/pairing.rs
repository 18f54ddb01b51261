//! Who plays whom next, and who moves first.

use mwmatching::Matching;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use super::event::Event;
use super::standings::standings;
use crate::front::lobby::{Presence, System};
use crate::game::{BySide, Side};

/// Colours count no further than this difference between two players' balances.
const COLOUR_RANGE: i32 = 4;
/// In half points.
const SCORE_RANGE: i32 = 30;
const MEETINGS_RANGE: i32 = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::club) struct Round {
    /// The leaders first.
    pub(in crate::club) games: Vec<BySide<usize>>,
    pub(in crate::club) byes: Vec<usize>,
}

/// What pairing asks of a player's past.
#[derive(Clone, Default)]
pub(super) struct Past {
    pub(super) place: usize,
    pub(super) half_points: i32,
    /// Games as the first side, less those as the second.
    pub(super) balance: i32,
    pub(super) meetings: Vec<i32>,
    /// The opponent, and the player's own side.
    pub(super) last: Option<(usize, Side)>,
    pub(super) byes: usize,
}

pub(super) fn pasts(event: &Event) -> Vec<Past> {
    let count = event.entrants.len();
    let mut pasts = vec![Past { meetings: vec![0; count], ..Past::default() }; count];
    for (place, standing) in standings(event).iter().enumerate() {
        if let Some(player) = event.entrant(standing.player) {
            pasts[player].place = place;
            pasts[player].half_points = standing.points.0 as i32;
        }
    }
    for pairing in &event.pairings {
        for (side, step) in [(Side::First, 1), (Side::Second, -1)] {
            let past = &mut pasts[pairing.players[side]];
            past.balance += step;
            past.meetings[pairing.players[!side]] += 1;
            past.last = Some((pairing.players[!side], side));
        }
    }
    for &(_, player) in &event.byes {
        pasts[player].byes += 1;
    }
    pasts
}

/// The next games among the `ready` entrants. Where there are none, a round robin is complete.
pub(in crate::club) fn next_round(event: &Event, ready: &[usize], seed: u64) -> Round {
    let pasts = pasts(event);
    // Their order decides between pairings that are equally good.
    let mut ready = ready.to_vec();
    ready.shuffle(&mut Pcg32::seed_from_u64(seed));
    let mut games = match event.plan.system {
        System::Swiss => seated(swiss(&pasts, &ready), &pasts),
        System::RoundRobin => round_robin(event, &pasts, &ready),
        System::Arena => seated(arena(event, &pasts, &ready), &pasts),
    };
    games.sort_by_key(|game| pasts[game.first].place.min(pasts[game.second].place));
    ready.retain(|&player| !games.iter().any(|game| game.has(player)));
    let has_byes = match event.plan.system {
        System::Swiss => true,
        System::RoundRobin => !games.is_empty(),
        System::Arena => false,
    };
    Round { games, byes: if has_byes { ready } else { Vec::new() } }
}

/// No second meeting, then near scores, then even colours: each outweighs all that follows it.
fn swiss(pasts: &[Past], ready: &[usize]) -> Vec<[usize; 2]> {
    let pairs = ready.len() as i32 / 2;
    let score_unit = COLOUR_RANGE * pairs + 1;
    let meeting_unit = (SCORE_RANGE.pow(2) * pairs + 1) * score_unit;
    let cost = |one: usize, other: usize| {
        let gap = (pasts[one].half_points - pasts[other].half_points).abs().min(SCORE_RANGE);
        let meetings = pasts[one].meetings[other].min(MEETINGS_RANGE);
        Some(meetings * meeting_unit + gap * gap * score_unit + colour_cost(pasts, one, other))
    };
    if ready.len().is_multiple_of(2) {
        return cheapest_pairs(ready, cost);
    }

    // The bye goes to the lowest who has had none, unless only another avoids a second meeting.
    let fewest_byes = ready.iter().map(|&player| pasts[player].byes).min();
    let mut candidates = ready.to_vec();
    candidates.retain(|&player| Some(pasts[player].byes) == fewest_byes);
    candidates.sort_by_key(|&player| std::cmp::Reverse(pasts[player].place));
    let mut best = (i32::MAX, Vec::new());
    for bye in candidates {
        let others = Vec::from_iter(ready.iter().copied().filter(|&player| player != bye));
        let pairs = cheapest_pairs(&others, cost);
        let repeats = pairs.iter().map(|&[one, other]| pasts[one].meetings[other]).sum();
        if repeats < best.0 {
            best = (repeats, pairs);
        }
        if repeats == 0 {
            break;
        }
    }
    best.1
}

/// Berger's round. Whoever it leaves free, such as a late entrant, meets someone new if they can.
fn round_robin(event: &Event, pasts: &[Past], ready: &[usize]) -> Vec<BySide<usize>> {
    let are_new = |one: usize, other: usize| pasts[one].meetings[other] == 0;
    let mut games = berger(event);
    games.retain(|&BySide { first, second }| {
        ready.contains(&first) && ready.contains(&second) && are_new(first, second)
    });
    let mut free = ready.to_vec();
    free.retain(|&player| !games.iter().any(|game| game.has(player)));
    let cost = |one, other| are_new(one, other).then(|| colour_cost(pasts, one, other));
    games.extend(seated(cheapest_pairs(&free, cost), pasts));
    games
}

/// The last seat stays, and the others turn by half the circle each round.
fn berger(event: &Event) -> Vec<BySide<usize>> {
    let (circle, round) = (event.berger_rounds() as usize, event.round as usize);
    if round >= circle {
        return Vec::new();
    }
    let top = round * circle.div_ceil(2) % circle;
    let mut fixed = BySide::new(top, circle);
    if round % 2 == 1 {
        fixed.swap();
    }
    let turning = (1..circle.div_ceil(2))
        .map(|step| BySide::new((top + step) % circle, (top + circle - step) % circle));
    turning.chain([fixed]).collect()
}

/// Near in rank, and not with the last opponent while anyone else takes part.
fn arena(event: &Event, pasts: &[Past], ready: &[usize]) -> Vec<[usize; 2]> {
    let taking_part = event.entrants.iter().filter(|it| it.presence == Presence::Playing).count();
    let has_just_met = |one: usize, other| pasts[one].last.is_some_and(|(last, _)| last == other);
    cheapest_pairs(ready, |one, other| {
        let gap = pasts[one].place.abs_diff(pasts[other].place) as i32;
        let may_meet = taking_part <= 2 || !(has_just_met(one, other) || has_just_met(other, one));
        may_meet.then_some(gap * gap)
    })
}

/// The further apart two balances are, the more a game evens them out.
fn colour_cost(pasts: &[Past], one: usize, other: usize) -> i32 {
    (COLOUR_RANGE - (pasts[one].balance - pasts[other].balance).abs()).max(0)
}

/// Whoever has moved first less often does so now, or else whoever did not last time.
fn seated(pairs: Vec<[usize; 2]>, pasts: &[Past]) -> Vec<BySide<usize>> {
    let seat = |mut pair: [usize; 2]| {
        pair.sort_by_key(|&player| {
            let past = &pasts[player];
            (past.balance, past.last.is_some_and(|(_, side)| side == Side::First))
        });
        BySide::new(pair[0], pair[1])
    };
    pairs.into_iter().map(seat).collect()
}

/// As many pairs of `players` as can be made, and of all such the cheapest. A pair with no cost
/// may not meet. Costs stay under 2^28.
fn cheapest_pairs(
    players: &[usize],
    cost: impl Fn(usize, usize) -> Option<i32>,
) -> Vec<[usize; 2]> {
    let mut edges = Vec::new();
    for (one, &player) in players.iter().enumerate() {
        let earlier = players[..one].iter().enumerate();
        edges.extend(earlier.filter_map(|(other, &it)| Some((other, one, cost(it, player)?))));
    }
    let dearest = edges.iter().map(|&(.., cost)| cost).max().unwrap_or(0);
    for (.., weight) in &mut edges {
        *weight = dearest + 1 - *weight;
    }
    let mates = Matching::new(edges).max_cardinality().solve();
    let pairs = mates.into_iter().enumerate().filter(|&(one, mate)| one < mate);
    pairs.filter_map(|(one, mate)| Some([players[one], *players.get(mate)?])).collect()
}
