//! Who is who.

use super::room::*;
use crate::club::store::{Fact, Store};
use crate::coach::{Achievement, lessons};

fn link_code(room: &mut Room, visit: VisitId) -> String {
    assert_eq!(room.ask(visit, Request::LinkKey), None);
    code_in(room.lobby(visit).account.link_line.as_ref().unwrap())
}

fn confirm(key: &str, is_mine: bool) -> Request {
    Request::ConfirmKey { fingerprint: key.to_owned(), is_mine }
}

fn question(room: &Room, visit: VisitId) -> &NameQuestion {
    room.lobby(visit).account.name_wanted.as_ref().expect("is asked for a name")
}

#[test]
fn a_key_takes_a_free_name_once_and_keeps_it_under_any_user_name() {
    let (mut room, _) = Room::of(["Ann"], "");
    room.restart(DAY);
    let again = room.ssh(Some("Ann"), "root", "").unwrap();
    assert_eq!(room.name(again), "Ann");
    assert_eq!(room.hub.store.player_named("root").unwrap(), None);
}

#[test]
fn a_taken_or_odd_name_asks_for_another_before_the_command_is_carried_out() {
    let (mut room, _) = Room::of(["ann"], "");
    let other = room.ssh(Some("other"), "ANN", "play connect4").unwrap();
    assert_eq!(question(&room, other).fault, Some(NameFault::Taken));
    assert!(room.lobby(other).offers.is_empty());
    room.ask(other, Request::ChooseName(Some("a\x1b[2J".to_owned())));
    assert!(matches!(question(&room, other).fault, Some(NameFault::Malformed { .. })));
    room.ask(other, Request::ChooseName(Some(" anna ".to_owned())));
    assert_eq!(room.name(other), "anna");
    assert_eq!(room.lobby(other).offers.len(), 1);
}

#[test]
fn without_a_key_one_is_a_marked_guest_who_plays_unrated_and_returns_only_by_code() {
    let (mut room, [ann]) = Room::of(["ann"], "play connect4");
    let guest = room.ssh(None, "ann", "play connect4").unwrap();
    assert_eq!(room.name(guest), "guest#2");
    assert!(!room.view(guest).rated);
    assert_eq!(room.view(ann).way_back, None);
    room.ask(guest, Request::ChangeName(Naming::Account));
    room.refuses(guest, Request::ChooseName(Some("bob".to_owned())), Notice::NeedsKey);

    let shown = room.view(guest).way_back.clone();
    assert_eq!(room.drop_line(guest), shown);
    room.restart(HOUR);
    let stranger = room.ssh(None, "guest#2", "").unwrap();
    assert!(!room.is_at_table(stranger));
    let back = room.ssh(None, &code_in(&shown.unwrap()), "").unwrap();
    assert!(room.view(back).side.is_some());
}

#[test]
fn a_code_claims_no_name_and_its_key_may_take_one_later() {
    let (mut room, [ann]) = Room::of(["ann"], "invite connect4");
    let code = room.invitation(ann);
    let friend = room.ssh(Some("bob"), &code, "").unwrap();
    assert_eq!(room.name(friend), "guest#2");
    room.drop_line(friend);
    let same_line = room.ssh(Some("bob"), &code, "").unwrap();
    assert!(room.view(same_line).side.is_some());
    let named = room.account("bob", "");
    assert_eq!(room.name(named), "bob");
    assert_eq!(room.view(named).id, room.view(ann).id);
}

#[test]
fn a_second_key_needs_the_code_and_the_confirmation_of_its_own_fingerprint() {
    let (mut room, [ann]) = Room::of(["ann"], "");
    let code = link_code(&mut room, ann);
    let laptop = room.ssh(Some("laptop"), &code, "").unwrap();
    assert_eq!(room.lobby(ann).account.asking_key.as_deref(), Some("laptop"));
    assert!(room.lobby(laptop).me.is_guest());
    room.refuses(laptop, confirm("laptop", true), Notice::Outdated);
    room.refuses(ann, confirm("another", true), Notice::Outdated);
    assert_eq!(room.ask(ann, confirm("laptop", true)), None);
    assert_eq!(room.farewell(laptop), Some(&Notice::KeyLinked("ann".to_owned())));
    assert_eq!(room.ssh(Some("third"), &code, ""), Err(Notice::UnknownCode));

    let laptop = room.account("laptop", "");
    assert_eq!(room.name(laptop), "ann");
    assert_eq!(room.lobby(laptop).account.keys.len(), 2);
    room.refuses(ann, Request::RemoveKey("ann".to_owned()), Notice::KeyInUse);
    assert_eq!(room.ask(ann, Request::RemoveKey("laptop".to_owned())), None);
    assert_eq!(room.farewell(laptop), Some(&Notice::KeyRefused));
    let stranger = room.account("laptop", "");
    assert_eq!(room.name(stranger), "laptop");
    room.refuses(ann, Request::RemoveKey("laptop".to_owned()), Notice::Outdated);
}

#[test]
fn the_code_for_a_key_ends_after_five_minutes_or_three_attempts() {
    let (mut room, [ann]) = Room::of(["ann"], "");
    let code = link_code(&mut room, ann);
    room.wait(5 * MINUTE);
    assert_eq!(room.ssh(Some("late"), &code, ""), Err(Notice::UnknownCode));

    let code = link_code(&mut room, ann);
    assert_eq!(room.ssh(None, &code, ""), Err(Notice::NeedsKey));
    for key in ["second", "third"] {
        let asking = room.ssh(Some(key), &code, "").unwrap();
        room.ask(ann, confirm(key, false));
        assert_eq!(room.farewell(asking), Some(&Notice::KeyRefused));
    }
    assert_eq!(room.ssh(Some("fourth"), &code, ""), Err(Notice::UnknownCode));
}

#[test]
fn a_key_that_waits_is_sent_away_when_the_account_leaves() {
    let (mut room, [ann]) = Room::of(["ann"], "");
    let code = link_code(&mut room, ann);
    let laptop = room.ssh(Some("laptop"), &code, "").unwrap();
    room.drop_line(ann);
    assert_eq!(room.farewell(laptop), Some(&Notice::UnknownCode));
}

#[test]
fn a_key_leaves_an_unused_account_but_never_one_with_games() {
    let (mut room, _) = Room::game("", "");
    let [_, cat] = ["unused", "cat"].map(|name| room.account(name, ""));
    let code = link_code(&mut room, cat);
    assert_eq!(room.ssh(Some("bob"), &code, ""), Err(Notice::KeyOwned("bob".to_owned())));
    room.ssh(Some("unused"), &code, "").unwrap();
    assert_eq!(room.ask(cat, confirm("unused", true)), None);
    assert_eq!(room.hub.store.player_named("unused").unwrap(), None);
}

#[test]
fn an_account_keeps_its_settings() {
    let (mut room, [ann]) = Room::of(["ann"], "");
    room.ask(ann, Request::SaveSettings("language = 'de'".to_owned()));
    assert_eq!(room.hub.store.settings(ann.player).unwrap(), "language = 'de'");
}

#[test]
fn an_account_keeps_its_lessons_and_two_connections_add_to_each_other() {
    let (mut room, both) = Room::of(["ann"; 2], "");
    let next_lesson = |room: &Room, visit| room.seen[&visit].learner.next_lesson(Game::Reversi);
    let guest = room.ssh(None, "", "").unwrap();
    for (visit, lesson) in both.into_iter().chain([guest]).zip(lessons(Game::Reversi)) {
        let done = Achievement::Lesson(Game::Reversi, lesson);
        assert_eq!(room.ask(visit, Request::Achieve(done)), None);
    }
    assert_eq!(next_lesson(&room, both[0]), Some(2));
    room.restart(DAY);
    let [ann, bob] = ["ann", "bob"].map(|name| room.account(name, ""));
    assert_eq!([ann, bob].map(|visit| next_lesson(&room, visit)), [Some(2), Some(0)]);
}

#[test]
fn what_the_host_does_to_the_database_reaches_a_running_hub() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("club.sqlite");
    let mut room = Room::on(Store::create(&file).unwrap(), ClubSettings::default());
    let [ann, bob] = ["ann", "bob"].map(|name| room.account(name, ""));
    let host = Store::open(&file).unwrap();
    host.take_measure(None, Measure::Ban, ann.player).unwrap();
    host.set(bob.player, Fact::Name(&"robert".parse().unwrap())).unwrap();
    room.ask(ann, Request::Seek(wish()));
    assert_eq!(room.farewell(ann), Some(&Notice::Banned));
    assert_eq!(room.ssh(Some("ann"), "fresh", ""), Err(Notice::Banned));
    assert_eq!(room.name(bob), "robert");

    host.set_address_banned("192.0.2.1".parse().unwrap(), true).unwrap();
    assert_eq!(room.ssh(None, "anyone", ""), Err(Notice::Banned));
    assert_eq!(room.farewell(bob), Some(&Notice::Banned));
}

#[test]
fn new_accounts_and_wrong_codes_are_limited_for_each_address() {
    let settings =
        ClubSettings { max_per_address: 1, wrong_codes_per_hour: 2, ..Default::default() };
    let mut room = Room::with(settings);
    let [ann, _, cat] = ["ann", "bob", "cat"].map(|name| room.account(name, "invite reversi"));
    assert_eq!(room.heard(cat), [Notice::Over(Limit::AccountsPerHour, 2)]);
    assert!(room.lobby(cat).me.is_guest());

    for guess in ["join.0123456789abcdef", "back.0123456789abcdef"] {
        assert_eq!(room.ssh(None, guess, ""), Err(Notice::UnknownCode));
    }
    let right = room.invitation(ann);
    assert_eq!(room.ssh(None, &right, ""), Err(Notice::Over(Limit::WrongCodesPerHour, 2)));
    room.wait(HOUR);
    assert!(room.ssh(None, &right, "").is_ok());
}

#[test]
fn keys_are_limited_until_one_is_removed() {
    let mut room = Room::with(ClubSettings { max_keys: 2, ..Default::default() });
    let ann = room.account("ann", "");
    let code = link_code(&mut room, ann);
    room.ssh(Some("laptop"), &code, "").unwrap();
    room.ask(ann, confirm("laptop", true));
    room.refuses(ann, Request::LinkKey, Notice::Over(Limit::Keys, 2));
    assert_eq!(room.lobby(ann).account.link_line, None);
    room.ask(ann, Request::RemoveKey("laptop".to_owned()));
    assert_eq!(room.ask(ann, Request::LinkKey), None);
}

#[test]
fn blocks_are_limited_until_one_is_lifted() {
    let mut room = Room::with(ClubSettings { max_blocks: 1, ..Default::default() });
    let [ann, bob, cat] = ["ann", "bob", "cat"].map(|name| room.account(name, ""));
    assert_eq!(room.ask(ann, Request::Block(bob.player)), None);
    room.refuses(ann, Request::Block(cat.player), Notice::Over(Limit::Blocks, 1));
    room.ask(ann, Request::Unblock(bob.player));
    assert_eq!(room.ask(ann, Request::Block(cat.player)), None);
    assert_eq!(room.lobby(ann).account.blocked[0].id, cat.player);
}

#[test]
fn nobody_sees_a_login_name_until_its_owner_agrees_and_watching_asks_for_none() {
    let (mut room, [red, _]) = Room::game("", "");
    let watcher = room.ssh(Some("w"), "secret", "watch ann").unwrap();
    assert!(room.is_at_table(watcher));
    let shy = room.ssh(Some("s"), "secret", "play reversi").unwrap();
    assert_eq!(question(&room, shy).suggestion, "secret");
    room.ask(shy, Request::ChooseName(None));
    room.ask(red, Request::Leave(room.view(red).id));
    assert_eq!(room.lobby(red).overview.seeks[0].from.name, "guest#4");
    assert!(!format!("{:?}", room.lobby(red)).contains("secret"));
    assert_eq!(room.hub.store.player_named("secret").unwrap(), None);
}

#[test]
fn a_new_name_reaches_the_table_and_cannot_be_the_clubs_own() {
    let (mut room, [red, yellow]) = Room::game("", "");
    room.ask(red, Request::ChangeName(Naming::Account));
    let (reserved, taken) = (NameFault::Reserved, NameFault::Taken);
    for (name, fault) in [("Admin", reserved), ("host2", reserved), (&room.name(yellow), taken)] {
        room.ask(red, Request::ChooseName(Some(name.to_owned())));
        assert_eq!(room.hub.visits[red].name_wanted.as_ref().unwrap().fault, Some(fault));
    }
    room.ask(red, Request::ChooseName(Some("scarlet".to_owned())));
    let view = room.view(yellow);
    assert_eq!(view.players.first.name, "scarlet");
    assert_eq!(view.table.record().info().players.first.name, "scarlet");
}

#[test]
fn a_guests_name_has_their_number_reserves_nothing_and_comes_back_only_by_the_code() {
    let mut room = Room::new();
    let guest = room.ssh(None, "ann", "").unwrap();
    room.ask(guest, Request::ChangeName(Naming::Guest));
    room.ask(guest, Request::ChooseName(Some("ann".to_owned())));
    let way_back = room.drop_line(guest).unwrap();
    room.restart(HOUR);
    let visits = [
        room.account("ann", ""),
        room.ssh(None, "ann#1", "").unwrap(),
        room.ssh(None, &code_in(&way_back), "").unwrap(),
    ];
    assert_eq!(visits.map(|visit| room.name(visit)), ["ann", "guest#3", "ann#1"]);
    assert!(room.lobby(visits[2]).me.is_guest());
}

#[test]
fn a_game_against_the_computer_waits_for_its_account() {
    let (mut room, [ann]) = Room::of(["ann"], "");
    let record = crate::formats::transcript::read(terms("", false).variant, "443").unwrap();
    room.ask(ann, Request::KeepGame(Some(Box::new(record.clone()))));
    room.restart(DAY);
    for (command, opens) in [("", true), ("play reversi", false)] {
        let ann = room.account("ann", command);
        let (kept, goes_on) = room.seen[&ann].own_game.clone().unwrap();
        assert_eq!((kept.main_line(), goes_on), (record.main_line(), opens));
    }
}
