//! Talk, the shared board and the house players.

use super::room::*;
use crate::game::{Level, NodeId};

fn typed(venue: Venue, words: &str) -> Request {
    Request::Say(venue, Speech::Typed(words.to_owned()))
}

#[test]
fn members_type_plain_text_others_have_phrases_and_the_muted_nothing() {
    let mut room = Room::new();
    let olga = room.with_role("olga", Measure::Appoint);
    let mia = room.with_role("mia", Measure::Admit);
    let [ann, guest] = [room.account("ann", ""), room.ssh(None, "", "").unwrap()];
    let hello = Request::Say(Venue::Lobby, Speech::Phrase(Phrase::Hello));
    for visit in [ann, guest] {
        room.refuses(visit, typed(Venue::Lobby, "hi"), Notice::PhrasesOnly);
    }
    room.refuses(mia, typed(Venue::Lobby, &"a".repeat(301)), Notice::Over(Limit::Characters, 300));
    room.ask(mia, typed(Venue::Lobby, "a\x1b]0;b\x07\u{202e}\r\n    olga: c"));
    room.ask(guest, hello.clone());
    assert_eq!(Room::said(&room.lobby(guest).talk), ["mia: a]0;b olga: c", "guest#4: Hello!"]);

    room.ask(olga, Request::Take(Measure::Mute, mia.player));
    room.refuses(mia, hello, Notice::Muted);
    assert_eq!(Room::said(&room.lobby(mia).talk), ["guest#4: Hello!"]);
    room.hub.settings.accounts_chat = true;
    assert_eq!(room.ask(ann, typed(Venue::Lobby, "hi")), None);
    room.refuses(guest, typed(Venue::Lobby, "hi"), Notice::PhrasesOnly);
}

#[test]
fn players_hear_the_spectators_only_once_the_game_is_over() {
    let (mut room, pair @ [red, _]) = Room::game("", "");
    let table = room.view(red).id;
    let mia = room.with_role("mia", Measure::Admit);
    room.refuses(mia, typed(Venue::Table(table), "play 1"), Notice::Outdated);
    room.ask(mia, Request::Open(table));
    room.ask(mia, typed(Venue::Table(table), "play 1"));
    assert_eq!([mia, red].map(|visit| room.view(visit).talk.remarks.len()), [1, 0]);
    room.play(pair, RED_WINS);
    assert_eq!(Room::said(&room.view(red).talk), ["mia: play 1"]);
}

#[test]
fn both_move_on_a_shared_board_the_spectators_follow_and_the_game_stays_as_it_was() {
    let (mut room, pair @ [red, yellow]) = Room::game("1+0", "");
    let cat = room.account("cat", "watch ann");
    let table = room.view(red).id;
    room.refuses(red, Request::ShareBoard(table), NOT_ALLOWED);
    room.play(pair, RED_WINS);
    for visit in [red, red, yellow] {
        assert!(!matches!(room.view(cat).board, SharedBoard::Open(..)));
        room.ask(visit, Request::ShareBoard(table));
    }
    let board = |room: &Room| match &room.view(cat).board {
        SharedBoard::Open(board, _) => board.record().clone(),
        other => panic!("{other:?}"),
    };
    for visit in [yellow, red, red] {
        room.wait(MINUTE);
        let drop = Command::PlayFrom(board(&room).current(), Move::Drop(6));
        assert_eq!(room.command(visit, drop), None);
    }
    assert_eq!(board(&room).moves_to(board(&room).current()), [Move::Drop(6); 3]);
    assert_eq!(room.command(cat, Command::GoTo(NodeId::START)), Some(NOT_ALLOWED));
    assert_eq!(room.command(red, Command::Delete(board(&room).current())), Some(NOT_ALLOWED));
    assert_eq!(room.hub.store.game(table).unwrap().unwrap().record.node_count(), 8);
}

#[test]
fn a_newcomer_earns_a_rating_alone_against_the_house_whose_own_stays() {
    let (mut room, [ann]) = Room::of(["ann"], "challenge house.easy connect4 1+0 second");
    room.account("bob", "challenge house.easy connect4 1+0");
    room.let_house_move();
    room.command(ann, Command::Play(Move::Drop(0)));
    room.restart(DAY);
    let ann = room.account("ann", "");
    room.wait(5 * MINUTE);
    room.refuses(ann, Request::Claim(room.view(ann).id), NOT_ALLOWED);
    room.let_house_move();
    assert_eq!((room.moves(ann).len(), room.ending(ann)), (3, None));

    room.command(ann, Command::Resign(Side::Second));
    let changes = room.view(ann).rating_changes.unwrap();
    assert!(changes.first == 0 && changes.second < -300, "{changes:?}");
    assert_eq!(room.hub.store.ranking(Game::ConnectFour).unwrap().len(), 1);
    room.ask(ann, Request::Rematch(room.view(ann).id));
    assert_eq!(room.view(ann).side, Some(Side::First));
    for &level in Level::ALL {
        let card = Card::of_house(level);
        assert_eq!(room.hub.store.player_named(&card.name).unwrap(), Some(card.id));
        assert!(card.name.parse::<crate::club::Name>().is_err());
    }
}
