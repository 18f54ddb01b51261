//! The rules at a table.

use std::time::Duration;

use super::room::*;
use crate::game::Level;
use crate::play::Task;

const DROP: Command = Command::Play(Move::Drop(3));

fn rated_games(room: &Room) -> Vec<(i32, u32)> {
    let ranking = room.hub.store.ranking(Game::ConnectFour).unwrap();
    ranking.iter().map(|(_, rating)| (rating.points, rating.games)).collect()
}

#[test]
fn a_finished_game_changes_both_ratings_once_and_can_be_opened_again() {
    let (mut room, [red, yellow]) = Room::game("", RED_WINS);
    assert_eq!(room.view(yellow).rating_changes, Some(BySide::new(162, -162)));
    assert!(room.command(red, Command::Resign(Side::First)).is_some());
    let winner = room.name(red);
    room.restart(SECOND);
    assert_eq!(rated_games(&room), [(1662, 1), (1338, 1)]);

    let cat = room.account("cat", "");
    assert_eq!(room.lobby(cat).overview.leaders[1].1[0].name, winner);
    room.ask(cat, Request::Profile { name: winner, before: None });
    let past = room.seen[&cat].profile.as_ref().unwrap().games[0].clone();
    assert_eq!(past.rating_change, Some(162));
    room.ask(cat, Request::Open(past.id));
    assert_eq!(room.moves(cat), RED_WINS);
}

#[test]
fn nobody_moves_for_another_or_in_a_position_that_they_have_not_seen() {
    let (mut room, pair @ [red, yellow]) = Room::game("", "");
    let spectator = room.account("cat", "watch ann");
    assert_eq!(room.command(yellow, DROP), Some(Notice::Table(Refusal::OpponentsTurn)));
    assert_eq!(room.command(spectator, DROP), Some(NOT_ALLOWED));
    for command in
        [Command::Resign(Side::First), Command::Undo, Command::Abandon(None), Command::Pause(true)]
    {
        assert_eq!(room.command(yellow, command), Some(NOT_ALLOWED));
    }
    room.play(pair, "12");
    let late = Request::Play { table: room.view(red).id, revision: 0, command: DROP };
    room.refuses(red, late, Notice::Outdated);
    assert_eq!(room.moves(spectator), "12");
    assert_eq!(room.view(red).spectators, 1);
}

#[test]
fn a_second_login_takes_the_seat_over() {
    let (mut room, [red, _]) = Room::game("5+3", "");
    let table = room.view(red).id;
    let second = room.account(&room.name(red), "");
    assert!(!room.is_at_table(red) && room.heard(red).contains(&Notice::SeatTaken));
    room.refuses(red, Request::Play { table, revision: 0, command: DROP }, NOT_ALLOWED);
    assert_eq!(room.command(second, DROP), None);
    room.refuses(red, Request::Seek(terms("1", true).into()), Notice::InTimedGame);
}

#[test]
fn the_hubs_clock_decides_and_credits_at_most_a_second_of_lag() {
    let (mut room, pair @ [red, _]) = Room::game("1+0", "12");
    for (lag, column) in [(SECOND / 4, "3"), (5 * SECOND, "4")] {
        room.caller.lag.set(lag);
        room.wait(10 * SECOND);
        room.play(pair, column);
    }
    assert_eq!(room.seconds(red), [50.25, 51.0]);
    room.wait(50 * SECOND);
    assert_eq!(room.ending(red), None);
    room.wait(SECOND);
    assert_eq!(room.ending(red), Some(Ending::lost_by(Side::First, Termination::Time)));
}

#[test]
fn a_timed_game_without_a_first_move_in_30_seconds_is_aborted_unrated() {
    for moves in ["", "4"] {
        let (mut room, pair @ [red, _]) = Room::game("5+3", "");
        room.wait(20 * SECOND * moves.len() as u32);
        room.play(pair, moves);
        room.wait(29 * SECOND);
        assert_eq!(room.ending(red), None);
        room.wait(SECOND);
        assert_eq!(room.ending(red), Some(Ending::ABORTED));
        assert_eq!(rated_games(&room), []);
    }
}

#[test]
fn giving_up_before_both_have_moved_aborts_the_game_unrated() {
    for (clock, moves) in [("", ""), ("5+3", "4")] {
        let (mut room, [red, _]) = Room::game(clock, moves);
        assert_eq!(room.command(red, Command::Resign(Side::First)), None);
        assert_eq!(room.ending(red), Some(Ending::ABORTED));
        assert_eq!(rated_games(&room), []);
    }
}

#[test]
fn only_a_player_aborts_and_too_late_it_is_no_resignation() {
    let (mut room, pair @ [red, _]) = Room::game("", "");
    let abort = Request::Abort(room.view(red).id);
    let spectator = room.account("cat", "watch ann");
    room.refuses(spectator, abort.clone(), NOT_ALLOWED);
    room.play(pair, "44");
    room.refuses(red, abort, Notice::Outdated);
    assert_eq!(room.ending(red), None);
    room.command(red, Command::Resign(Side::First));
    assert_eq!(rated_games(&room), [(1662, 1), (1338, 1)]);
}

#[test]
fn the_win_may_be_claimed_40_seconds_after_a_drop_unless_the_player_is_back() {
    let (mut room, [red, yellow]) = Room::game("5+3", "123");
    let claim = Request::Claim(room.view(red).id);
    let name = room.name(yellow);
    room.drop_line(yellow);
    room.wait(MINUTE);
    let yellow = room.account(&name, "");
    room.refuses(red, claim.clone(), NOT_ALLOWED);
    room.drop_line(yellow);
    assert!(room.view(red).is_away.second);
    room.wait(39 * SECOND);
    room.refuses(red, claim.clone(), NOT_ALLOWED);
    room.wait(SECOND);
    assert_eq!(room.ask(red, claim), None);
    assert_eq!(room.ending(red), Some(Ending::lost_by(Side::Second, Termination::Abandonment)));

    let lost = Notice::GameEnded(room.name(red), crate::front::lobby::Fate::Lost);
    for is_news in [true, false] {
        let back = room.account(&name, "");
        assert_eq!(room.heard(back).contains(&lost), is_news);
    }
}

#[test]
fn a_game_with_no_clock_waits_for_days_and_calls_the_player_to_move() {
    let (mut room, [red, yellow]) = Room::game("", "12");
    let table = room.view(red).id;
    room.ask(yellow, Request::Leave(table));
    room.wait(13 * DAY);
    room.refuses(red, Request::Claim(table), NOT_ALLOWED);
    room.command(red, DROP);
    assert_eq!(room.heard(yellow), [Notice::YourMove(room.name(red))]);
    assert_eq!(room.lobby(yellow).games[0].position.turn(), Side::Second);
    room.wait(14 * DAY);
    assert_eq!(room.ending(red), Some(Ending::lost_by(Side::Second, Termination::Abandonment)));
}

#[test]
fn the_time_that_the_club_was_down_costs_nobody() {
    for (stops_cleanly, seconds_left) in [(false, 60.0), (true, 45.0)] {
        let (mut room, pair) = Room::game("1+0", "12");
        room.wait(15 * SECOND);
        if stops_cleanly {
            room.answer(crate::club::hub::Task::Close);
            assert_eq!(room.farewell(pair[0]), Some(&Notice::Closing));
        }
        room.restart(30 * DAY);
        let ann = room.account("ann", "");
        assert_eq!(room.moves(ann), "12");
        assert_eq!(room.seconds(ann), [seconds_left, 60.0]);
        room.refuses(ann, Request::Claim(room.view(ann).id), NOT_ALLOWED);
    }
}

#[test]
fn a_takeback_a_draw_and_a_rematch_need_both_and_the_colours_change() {
    let (mut room, pair @ [red, yellow]) = Room::game("", "");
    let spectator = room.ssh(None, "", "watch bob").unwrap();
    room.play(pair, "123");
    for (visit, moves) in [(red, "123"), (red, "123"), (yellow, "12")] {
        room.command(visit, Command::Offer(Proposal::Takeback));
        assert_eq!(room.moves(spectator), moves);
    }
    for visit in pair {
        assert_eq!(room.ending(red), None);
        room.command(visit, Command::Offer(Proposal::Draw));
    }
    assert_eq!(room.ending(red), Some(Ending::new(Termination::Agreement, Outcome::Draw)));
    let table = room.view(red).id;
    for visit in [red, red, yellow] {
        assert_eq!(room.view(spectator).id, table);
        room.ask(visit, Request::Rematch(table));
    }
    assert_eq!(room.view(red).side, Some(Side::Second));
    assert_eq!(room.view(spectator).id, room.view(red).id);
}

#[test]
fn a_move_that_cannot_be_stored_is_refused_unseen_and_costs_no_time() {
    let (mut room, pair @ [red, yellow]) = Room::game("1+0", "121212");
    room.hub.store.refuse_writes(true);
    room.wait(10 * MINUTE);
    assert_eq!(room.command(red, Command::Play(Move::Drop(0))), Some(Notice::NotSaved));
    assert_eq!((room.moves(yellow).as_str(), room.ending(yellow)), ("121212", None));
    let spectator = room.ssh(None, "", "watch ann").unwrap();
    room.hub.store.refuse_writes(false);
    assert_eq!(room.seconds(red), [60.0, 60.0]);
    room.play(pair, "1");
    assert_eq!(room.moves(spectator), RED_WINS);
    assert_eq!(rated_games(&room), [(1662, 1), (1338, 1)]);
}

fn is_helped(room: &Room, visit: VisitId, task: &Task, moves: &str) -> bool {
    let record = crate::formats::transcript::read(terms("", false).variant, moves).unwrap();
    room.hub.fair_play().allows(visit.player, task, record.position())
}

#[test]
fn the_engine_is_closed_to_timed_players_and_to_a_position_in_play() {
    let (mut room, [red, _]) = Room::game("5+3", "1122334");
    assert!(is_helped(&room, red, &Task::Hint, "4"));

    let pair @ [red, _] = room.pair("5+3");
    let cat = room.account("cat", "");
    room.play(pair, "1122335");
    assert!(!is_helped(&room, red, &Task::Hint, "4"));
    let helped =
        ["1122335", "7766553", "1122336"].map(|moves| is_helped(&room, cat, &Task::Hint, moves));
    assert_eq!(helped, [false, false, true]);
}

#[test]
fn no_task_helps_a_player_within_two_moves_of_their_rated_game() {
    let (mut room, pair @ [red, _]) = Room::game("", "11223");
    assert!(is_helped(&room, red, &Task::Hint, "11223"));
    room.play(pair, "556");
    let live = *room.view(red).table.record().position();
    assert!(!is_helped(&room, red, &Task::Review(Default::default(), vec![live]), "4"));
    for task in [Task::Hint, Task::Move(Level::Master), Task::Solve] {
        // Itself, mirrored, before, after, beside, and on another way to it.
        for near in [
            "11223556",
            "77665332",
            "1122355",
            "112235",
            "112235567",
            "1122355677",
            "11223557",
            "1126355",
        ] {
            assert!(!is_helped(&room, red, &task, near), "{near}");
        }
        for far in ["11223", "11223556777", "11223777", "44444411"] {
            assert!(is_helped(&room, red, &task, far), "{far}");
        }
    }
}

#[test]
fn the_time_that_a_move_waits_for_the_hub_is_on_neither_clock() {
    let (mut room, pair @ [red, _]) = Room::game("1+0", "12");
    room.wait(55 * SECOND);
    room.hub.behind = 12 * SECOND;
    room.play(pair, "3");
    room.hub.behind = Duration::ZERO;
    room.wait(13 * SECOND);
    assert_eq!(room.seconds(red), [5.0, 59.0]);
}

#[test]
fn a_restart_gives_a_game_with_no_clock_only_the_time_that_the_club_was_down() {
    let (mut room, _) = Room::game("", "12");
    room.wait(10 * DAY);
    room.restart(30 * DAY);
    let ann = room.account("ann", "");
    room.wait(4 * DAY - SECOND);
    assert_eq!(room.ending(ann), None);
    room.wait(HOUR + SECOND);
    assert_eq!(room.ending(ann), Some(Ending::lost_by(Side::First, Termination::Abandonment)));
}

#[test]
fn offers_end_after_three_refusals_a_block_or_a_refusal_for_good() {
    let (mut room, [red, yellow]) = Room::game("", "1234");
    let [takeback, draw] = [Proposal::Takeback, Proposal::Draw].map(Command::Offer);
    let declines = |room: &Room, visit| Some(Notice::TakesNoOffer(room.name(visit)));
    for answer in [Command::Decline, takeback.clone(), Command::Decline, Command::Decline] {
        assert_eq!(room.command(red, takeback.clone()), None);
        room.command(yellow, answer);
    }
    assert_eq!(room.command(red, takeback.clone()), Some(Notice::Over(Limit::OffersAGame, 3)));
    room.ask(red, Request::RefuseTakebacks(true));
    assert_eq!(room.command(yellow, takeback), declines(&room, red));
    room.ask(yellow, Request::Block(red.player));
    assert_eq!(room.command(red, draw), declines(&room, yellow));
}

#[test]
fn a_page_has_the_score_and_the_ratings_over_time_and_a_past_game_those_of_its_day() {
    let mut room = Room::new();
    for _ in 0..5 {
        let pair = room.pair("");
        room.play(pair, "12");
        let side = usize::from(room.name(pair[1]) == "bob");
        room.command(pair[side], Command::Resign(Side::BOTH[side]));
        for visit in pair {
            room.drop_line(visit);
        }
    }
    assert_eq!(rated_games(&room)[0], (1700, 5));

    let bob = room.account("bob", "");
    room.ask(bob, Request::Profile { name: "ann".to_owned(), before: None });
    let profile = room.seen[&bob].profile.clone().unwrap();
    assert_eq!(profile.score, [5, 0, 0]);
    let history = Vec::from_iter(profile.history[0].1.iter().map(|it| it.1));
    assert_eq!(history, [1662, 1700, 1700, 1700, 1700]);
    room.ask(bob, Request::Open(profile.games[4].id));
    let ann = &room.view(bob).players[profile.games[4].side];
    assert_eq!(ann.rating(Game::ConnectFour).unwrap().to_string(), "1662?");
}
