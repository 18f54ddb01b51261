//! Pairs of least total cost.

use mwmatching::Matching;

/// As many pairs of `players` as can be made, and of all such the cheapest. A pair with no cost
/// may not meet. Costs stay under 2^28.
pub(super) fn cheapest_pairs(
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
