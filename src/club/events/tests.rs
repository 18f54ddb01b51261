use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::pairing::{Past, pasts};
use super::*;
use crate::club::reports::as_json;
use crate::front::lobby::{EventId, Plan, PlayerId, Presence, Stage, System, TableId, Terms};
use crate::game::{BySide, Game, Outcome, Side, Variant};

const FIRST_WINS: Outcome = Outcome::Win(Side::First);
const SECOND_WINS: Outcome = Outcome::Win(Side::Second);

fn event(system: System, game: Game, players: usize) -> Event {
    let terms = Terms { variant: Variant::standard(game), clock: None, rated: false };
    let mut event = Event::new(EventId(1), Plan::usual(system), terms);
    for _ in 0..players {
        enter(&mut event);
    }
    Event { stage: Stage::Running, starters: players, ..event }
}

fn enter(event: &mut Event) {
    let number = event.entrants.len();
    let (player, name) = (PlayerId(number as i64), format!("p{number}"));
    event.entrants.push(Entrant { player, name, presence: Presence::Playing });
}

fn add_game(event: &mut Event, players: [usize; 2], outcome: Outcome, discs: Option<[u32; 2]>) {
    event.pairings.push(Pairing {
        round: event.round,
        players: BySide::new(players[0], players[1]),
        table: TableId(event.pairings.len() as i64),
        played: Some(Played { outcome, discs: discs.map(|[one, other]| BySide::new(one, other)) }),
        correction: None,
    });
}

fn ready(event: &Event) -> Vec<usize> {
    (0..event.entrants.len()).filter(|&it| !event.entrants[it].presence.has_left()).collect()
}

/// Pairs a round in which each ready player stands once, and draws its results.
fn play_round(event: &mut Event, dice: &mut Pcg32) -> Round {
    let round = next_round(event, &ready(event), dice.random());
    event.round += 1;
    let mut seen = round.byes.clone();
    for game in &round.games {
        let outcome = [FIRST_WINS, SECOND_WINS, Outcome::Draw][dice.random_range(0..5) / 2];
        add_game(event, [game.first, game.second], outcome, Some([30, 30]));
        seen.extend([game.first, game.second]);
    }
    event.byes.extend(round.byes.iter().map(|&player| (event.round, player)));
    seen.sort_unstable();
    assert!(round.games.is_empty() || event.plan.system == System::Arena || seen == ready(event));
    round
}

fn sizes() -> impl Iterator<Item = usize> {
    (2..=20).chain([33, 64, 101, 200])
}

#[test]
fn a_swiss_repeats_no_pair_and_no_bye_and_keeps_colours_even() {
    for players in sizes() {
        let mut dice = Pcg32::seed_from_u64(players as u64);
        let mut event = event(System::Swiss, Game::Reversi, players);
        let rounds = event.last_round().unwrap();
        for _ in 0..rounds {
            assert_eq!(play_round(&mut event, &mut dice).byes.len(), players % 2);
        }
        for past in pasts(&event) {
            assert!(past.meetings.iter().all(|&times| times <= 1) && past.byes <= 1, "{players}");
            assert!(past.balance.abs() <= 3, "{players}");
        }
        let halves: u32 = standings(&event).iter().map(|standing| standing.points.0).sum();
        assert_eq!(halves, rounds * players.next_multiple_of(2) as u32);
    }
}

/// Second meetings, the squares of the gaps in score, and the squares of the balances afterwards.
fn faults(pasts: &[Past], games: &[BySide<usize>]) -> [i32; 3] {
    let mut sums = [0; 3];
    for game in games {
        let (first, second) = (&pasts[game.first], &pasts[game.second]);
        sums[0] += first.meetings[game.second];
        sums[1] += (first.half_points - second.half_points).pow(2);
        sums[2] += (first.balance + 1).pow(2) + (second.balance - 1).pow(2);
    }
    sums
}

fn fewest_faults(pasts: &[Past], players: &[usize]) -> [i32; 3] {
    let Some((&one, others)) = players.split_first() else { return [0; 3] };
    let with = |&other: &usize| {
        let rest = Vec::from_iter(others.iter().copied().filter(|&it| it != other));
        let rest = fewest_faults(pasts, &rest);
        let own = [(one, other), (other, one)].map(|(a, b)| faults(pasts, &[BySide::new(a, b)]));
        std::array::from_fn(|kind| rest[kind] + own[0].min(own[1])[kind])
    };
    others.iter().map(with).min().unwrap()
}

#[test]
fn a_small_swiss_is_paired_as_an_exhaustive_search_would() {
    for seed in 0..120 {
        let mut dice = Pcg32::seed_from_u64(seed);
        let mut event = event(System::Swiss, Game::ConnectFour, 3 + seed as usize % 7);
        for _ in 0..4 {
            let (before, everyone) = (pasts(&event), ready(&event));
            let without = |bye: Option<&usize>| {
                let rest = everyone.iter().filter(|&player| Some(player) != bye);
                fewest_faults(&before, &Vec::from_iter(rest.copied()))
            };
            let round = play_round(&mut event, &mut dice);
            assert_eq!(faults(&before, &round.games), without(round.byes.first()), "seed {seed}");
            if let Some(bye) = round.byes.first() {
                let claim =
                    |it: &&usize| (before[**it].byes, without(Some(it))[0], !before[**it].place);
                assert_eq!(everyone.iter().min_by_key(claim), Some(bye), "seed {seed}");
            }
        }
    }
}

#[test]
fn a_round_robin_has_each_pair_once_with_even_colours() {
    for players in sizes() {
        let mut dice = Pcg32::seed_from_u64(1);
        let mut event = event(System::RoundRobin, Game::Reversi, players);
        while !play_round(&mut event, &mut dice).games.is_empty() {}
        assert_eq!(event.round as usize, players.next_multiple_of(2));
        for (player, past) in pasts(&event).iter().enumerate() {
            assert!((0..players).all(|other| past.meetings[other] == i32::from(other != player)));
            assert!(past.balance.abs() <= 1, "{players}");
        }
    }
}

#[test]
fn a_round_robin_goes_on_until_late_entrants_have_met_all_who_stay() {
    for players in 2..12 {
        let mut dice = Pcg32::seed_from_u64(players as u64);
        let mut event = event(System::RoundRobin, Game::Reversi, players);
        play_round(&mut event, &mut dice);
        event.entrants[0].presence = Presence::Withdrawn;
        enter(&mut event);
        enter(&mut event);
        while !play_round(&mut event, &mut dice).games.is_empty() {}
        for (player, past) in pasts(&event).iter().enumerate().skip(1) {
            let mut others = 1..players + 2;
            assert!(others.all(|other| past.meetings[other] == i32::from(other != player)));
        }
    }
}

#[test]
fn an_arena_never_pairs_the_last_opponent_unless_only_two_take_part() {
    for players in sizes() {
        let mut dice = Pcg32::seed_from_u64(2);
        let mut event = event(System::Arena, Game::Reversi, players);
        let first = play_round(&mut event, &mut dice);
        let second = play_round(&mut event, &mut dice);
        assert_eq!((first.games.len(), second.games.len()), (players / 2, players / 2));
        let pair =
            |game: &BySide<usize>| (game.first.min(game.second), game.first.max(game.second));
        let repeats = |game| first.games.iter().any(|earlier| pair(earlier) == pair(game));
        assert_eq!(second.games.iter().any(repeats), players == 2);
    }
}

#[test]
fn an_arena_doubles_points_after_two_wins_until_a_game_is_not_won() {
    let mut event = event(System::Arena, Game::ConnectFour, 2);
    for outcome in [FIRST_WINS, FIRST_WINS, FIRST_WINS, Outcome::Draw, FIRST_WINS, SECOND_WINS] {
        add_game(&mut event, [0, 1], outcome, Some([9, 9]));
    }
    let points = standings(&event)[0].games.iter().map(|it| it.points.0 / 2).collect::<Vec<_>>();
    assert_eq!(points, [2, 2, 4, 2, 2, 0]);
}

/// Five players and three rounds, with byes, a no-show, a correction and a withdrawal.
fn worked_example(game: Game) -> Event {
    let mut event = event(System::Swiss, game, 5);
    event.round = 1;
    add_game(&mut event, [0, 1], FIRST_WINS, Some([38, 24]));
    add_game(&mut event, [2, 3], Outcome::Draw, Some([32, 32]));
    event.round = 2;
    add_game(&mut event, [4, 0], SECOND_WINS, None);
    add_game(&mut event, [3, 1], FIRST_WINS, Some([44, 20]));
    event.pairings[3].correction = Some(SECOND_WINS);
    event.round = 3;
    add_game(&mut event, [0, 2], SECOND_WINS, Some([14, 50]));
    add_game(&mut event, [1, 4], FIRST_WINS, Some([36, 28]));
    event.byes = vec![(1, 4), (2, 2), (3, 3)];
    event.entrants[3].presence = Presence::Withdrawn;
    event
}

fn lines(event: &Event) -> Vec<String> {
    let standings = standings(event).into_iter();
    standings.map(|it| format!("{} {} {} {}", it.rank, it.name, it.points, it.tiebreak)).collect()
}

#[test]
fn the_tie_breaks_are_those_worked_out_on_paper() {
    // p0: p1 2 + itself 2 + p2 2.5. p1: p0 2 + itself 2 + p4 1. p2: twice itself 2.5 + p0 2.
    // p3: p2 2.5 + p1 2 + itself 1.5. p4: twice itself 1 + p1 2.
    let buchholz = ["1 p2 2.5 7", "2 p0 2 6.5", "3 p1 2 5", "4 p3 1.5 6", "5 p4 1 4"];
    assert_eq!(lines(&worked_example(Game::ConnectFour)), buchholz);

    // p0: 40 + 32 + 14. p1: 24 + 32 + 36. p2: 32 + 32 + 50. p3: 32 + 31 + 32. p4: 32 + 32 + 28.
    let mut reversi = worked_example(Game::Reversi);
    assert_eq!(
        lines(&reversi),
        ["1 p2 2.5 114", "2 p1 2 92", "3 p0 2 86", "4 p3 1.5 95", "5 p4 1 92"]
    );
    // From 8 rounds on, six times the sums above are added.
    reversi.plan.rounds = Some(8);
    assert_eq!(lines(&reversi)[..3], ["1 p2 2.5 156", "2 p0 2 125", "3 p1 2 122"]);
}

#[test]
fn the_json_has_each_players_games() {
    let json = as_json(&worked_example(Game::Reversi));
    assert_eq!(json["players"][0]["points"], 2.5);
    assert_eq!(
        json["players"][0]["games"],
        serde_json::json!([
            { "round": 1, "opponent": "p3", "side": "first", "points": 0.5, "discs": 32 },
            { "round": 2, "opponent": null, "side": null, "points": 1, "discs": 32 },
            { "round": 3, "opponent": "p0", "side": "second", "points": 1, "discs": 50 },
        ])
    );
}
