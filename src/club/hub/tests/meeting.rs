//! Seeks, challenges, invitations and the lobby.

use super::room::*;

#[test]
fn play_pairs_only_those_who_ask_for_the_same() {
    let (mut room, [ann]) = Room::of(["ann"], "play connect4 5+3");
    let others = [
        ("ann", "connect4 5+3"),
        ("bob", "connect4"),
        ("cat", "reversi 5+3"),
        ("dan", "connect4 8x7 5+3"),
    ];
    let others = others.map(|(name, terms)| room.account(name, &format!("play {terms}")));
    assert!(!others.iter().chain([&ann]).any(|&visit| room.is_at_table(visit)));
    assert!(room.heard(others[0]).contains(&Notice::Arrived("bob".to_owned())));
    let eve = room.account("eve", "play connect4 5+3");
    assert!(room.view(eve).rated);
    assert_eq!(room.view(eve).id, room.view(others[0]).id);
}

#[test]
fn a_reversed_seek_meets_only_its_like_in_an_unrated_game_that_outlasts_a_restart() {
    let (mut room, [ann]) = Room::of(["ann"], "play reversi reversed");
    let bob = room.account("bob", "");
    let usual = Terms { variant: Variant::standard(Game::Reversi), clock: None, rated: true };
    room.ask(bob, Request::Find(usual));
    assert!(!room.is_at_table(ann));
    let cat = room.account("cat", "play reversed");
    assert_eq!(room.view(cat).id, room.view(ann).id);
    room.restart(SECOND);
    let ann = room.account("ann", "");
    assert!(room.view(ann).table.record().variant().is_reversed() && !room.view(ann).rated);
}

#[test]
fn one_key_finds_any_seek_for_the_game_and_a_timed_seek_ends_with_its_visit() {
    let (mut room, [gone]) = Room::of(["gone"], "play connect4 1");
    room.drop_line(gone);
    let ann = room.account("ann", "play connect4 3+2");
    let bob = room.account("bob", "");
    assert_eq!(room.lobby(bob).overview.seeks.len(), 1);
    room.ask(bob, Request::Find(terms("10", false)));
    assert_eq!(room.view(bob).id, room.view(ann).id);
    assert_eq!(room.seconds(bob), [180.0, 180.0]);
}

#[test]
fn only_the_challenged_may_accept_or_decline() {
    let (mut room, [ann, bob, cat]) = Room::of(["ann", "bob", "cat"], "");
    let challenge = |name: &str| Request::Challenge(name.to_owned(), wish());
    room.refuses(ann, challenge("ann"), Notice::NotYourself);
    room.refuses(ann, challenge("dan"), Notice::UnknownPlayer("dan".to_owned()));
    room.ask(ann, challenge("BOB"));
    let offer = room.lobby(bob).offers[0].id;
    assert_eq!(room.heard(bob), [Notice::Challenged("ann".to_owned(), wish(), offer)]);
    for request in [Request::Accept(offer), Request::Dismiss(offer)] {
        room.refuses(cat, request, Notice::Outdated);
    }
    room.ask(bob, Request::Dismiss(offer));
    assert_eq!(room.heard(ann), [Notice::Declined("bob".to_owned())]);

    room.ask(ann, challenge("bob"));
    room.ask(bob, Request::Accept(room.lobby(bob).offers[0].id));
    assert_eq!(room.view(ann).id, room.view(bob).id);
}

#[test]
fn an_invitation_seats_one_person_and_only_by_its_code() {
    let (mut room, [ann]) = Room::of(["ann"], "invite connect4 5+3");
    let code = room.invitation(ann);
    let cat = room.account("cat", "");
    assert!(room.lobby(cat).overview.seeks.is_empty() && room.lobby(cat).offers.is_empty());
    room.refuses(cat, Request::Accept(room.lobby(ann).offers[0].id), Notice::Outdated);
    let herself = room.ssh(Some("ann"), &code, "").unwrap();
    assert_eq!(room.heard(herself), [Notice::NotYourself]);
    room.drop_line(herself);

    let friend = room.ssh(None, &code, "").unwrap();
    assert_eq!(room.view(friend).id, room.view(ann).id);
    assert_eq!(room.ssh(None, &code, ""), Err(Notice::UnknownCode));
    room.restart(SECOND);
    assert_eq!(room.ssh(None, &code, ""), Err(Notice::UnknownCode));
}

#[test]
fn an_invitation_outlasts_a_restart_waits_for_its_host_and_expires() {
    let mut room = Room::new();
    let [unused, used] = [(); 2].map(|()| {
        let ann = room.account("ann", "invite connect4 5+3");
        room.invitation(ann)
    });
    room.restart(HOUR);
    let friend = room.ssh(None, &used, "").unwrap();
    assert_eq!(room.heard(friend), [Notice::AwaitingHost("ann".to_owned())]);
    room.wait(HOUR);
    let ann = room.account("ann", "");
    assert_eq!(room.view(friend).id, room.view(ann).id);
    room.wait(22 * HOUR);
    assert_eq!(room.ssh(None, &unused, ""), Err(Notice::UnknownCode));
}

#[test]
fn a_block_silences_a_player_and_keeps_the_two_apart() {
    let (mut room, [red, yellow]) = Room::game("", "");
    let table = room.view(red).id;
    room.ask(yellow, Request::Say(Venue::Table(table), Speech::Phrase(Phrase::Oops)));
    assert_eq!(Room::said(&room.view(red).talk), [format!("{}: Oops", room.name(yellow))]);
    room.ask(red, Request::Block(yellow.player));
    room.ask(yellow, Request::Say(Venue::Table(table), Speech::Phrase(Phrase::Hello)));
    assert!(room.view(red).talk.remarks.is_empty());

    room.command(red, Command::Resign(Side::First));
    for request in [Request::Rematch(table), Request::Challenge(room.name(red), wish())] {
        room.refuses(yellow, request, Notice::Unavailable(room.name(red)));
    }
    for visit in [red, yellow] {
        room.ask(visit, Request::Seek(wish()));
    }
    assert_eq!(room.view(red).id, table);
    room.ask(red, Request::Unblock(yellow.player));
    room.ask(red, Request::Seek(wish()));
    assert_ne!(room.view(red).id, table);
}

#[test]
fn each_limit_on_a_player_is_refused_with_its_number() {
    let settings =
        ClubSettings { max_offers: 2, max_games: 1, phrases_per_minute: 1, ..Default::default() };
    let mut room = Room::with(settings);
    let cat = room.account("cat", "invite reversi");
    let invite = Request::Invite(terms("", false).into());
    assert_eq!(room.ask(cat, invite.clone()), None);
    room.refuses(cat, invite.clone(), Notice::Over(Limit::Offers, 2));

    let [red, _] = room.pair("");
    room.refuses(red, invite, Notice::Over(Limit::Games, 1));
    let hello = Request::Say(Venue::Table(room.view(red).id), Speech::Phrase(Phrase::Hello));
    assert_eq!(room.ask(red, hello.clone()), None);
    room.refuses(red, hello, Notice::Over(Limit::PhrasesPerMinute, 1));
    let flood = (0..1000).filter_map(|_| room.ask(red, Request::LookAtLobby(true))).last();
    assert_eq!(flood, Some(Notice::Over(Limit::RequestsPerSecond, 20)));
}

#[test]
fn the_lobby_reaches_a_crowd_a_few_at_a_time_and_then_the_hub_sleeps() {
    let mut room = Room::new();
    let crowd: Vec<VisitId> = (0..60).map(|_| room.ssh(None, "", "").unwrap()).collect();
    room.wait(MINUTE);
    assert_eq!(room.hub.next_deadline(), None);
    room.account("ann", "play reversi 5");
    let informed = |room: &Room| {
        crowd.iter().filter(|&&visit| room.lobby(visit).overview.seeks.len() == 1).count()
    };
    room.wait(SECOND / 10);
    assert!((1..30).contains(&informed(&room)));
    room.wait(SECOND);
    assert_eq!(informed(&room), 60);
    assert_eq!(room.lobby(crowd[0]).overview.people[0].1, Activity::Waiting);
    assert_eq!(room.hub.next_deadline(), None);
}

#[test]
fn only_the_usual_board_between_accounts_is_offered_or_played_as_rated() {
    let (mut room, [ann, _]) = Room::of(["ann", "bob"], "play reversi 4x4");
    assert!(!room.view(ann).rated);
    let guest = room.ssh(None, "", "").unwrap();
    room.ask(guest, Request::Challenge("ann".to_owned(), wish()));
    assert!(matches!(room.heard(ann), [.., Notice::Challenged(_, wish, _)] if !wish.terms.rated));
}

#[test]
fn a_challenge_chooses_the_side_and_waits_through_a_restart_for_whoever_is_away() {
    for (word, side) in [("first", Side::First), ("second", Side::Second)] {
        let (mut room, [bob]) = Room::of(["bob"], "");
        room.drop_line(bob);
        let ann = room.account("ann", &format!("challenge bob reversi 5+3 {word}"));
        assert_eq!(room.heard(ann), [Notice::AwaitingPlayer("bob".to_owned())]);
        room.restart(HOUR);
        let bob = room.account("bob", "");
        let [Notice::Challenged(_, _, offer)] = *room.heard(bob) else { panic!("no bell") };
        room.ask(bob, Request::Accept(offer));
        assert_eq!(room.heard(bob), [Notice::AwaitingHost("ann".to_owned())]);
        let ann = room.account("ann", "");
        assert_eq!([ann, bob].map(|visit| room.view(visit).side), [Some(side), Some(!side)]);
        assert!(room.hub.store.offers().unwrap().is_empty());
    }
}

#[test]
fn seeks_meet_only_within_their_ranges_and_on_different_sides() {
    let (mut room, [ann, bob, cat]) = Room::of(["ann", "bob", "cat"], "");
    let guest = room.ssh(None, "", "").unwrap();
    let seek = |side, range| {
        Request::Seek(Wish { terms: terms("5", true), side, range: RatingRange::read(range) })
    };
    room.ask(ann, seek(None, "1501-1800"));
    for visit in [bob, guest] {
        let accept = Request::Accept(room.lobby(ann).offers[0].id);
        room.refuses(visit, accept, Notice::Unavailable("ann".to_owned()));
    }
    room.ask(bob, seek(Some(Side::First), "1600 - 1500"));
    room.ask(cat, seek(Some(Side::First), ""));
    assert!(![ann, bob, cat].iter().any(|&visit| room.is_at_table(visit)));
    room.ask(cat, seek(None, ""));
    assert_eq!(room.view(cat).players.first.name, "bob");
}

#[test]
fn an_accounts_seek_with_no_clock_stays_up_for_two_weeks() {
    for (days, is_taken) in [(13, true), (14, false)] {
        let (mut room, [ann]) = Room::of(["ann"], "play connect4");
        room.drop_line(ann);
        room.restart(DAY * days);
        let bob = room.account("bob", "");
        room.ask(bob, Request::Find(terms("5", true)));
        assert!(!room.is_at_table(bob));
        room.ask(bob, Request::Seek(wish()));
        assert_eq!(room.is_at_table(bob), is_taken);
    }
}
