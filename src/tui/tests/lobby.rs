//! The lobby and its dialogs, with news that the test makes up.

use std::sync::Arc;
use std::time::SystemTime;

use super::*;
use crate::front::lobby::{
    self, Account, Activity, Audience, Card, KeyEntry, Lobby, NameFault, NameQuestion, Naming,
    News, Offer, OfferId, Overview, PlayerId, Rating, Request, RunningGame, Sitting, TableId,
    Terms,
};
use crate::game::{BySide, Move, Side};
use crate::play::{Actor, Command, Table};
use crate::settings::Choice;
use crate::tui::club_news;

fn card(id: i64, name: &str) -> Arc<Card> {
    let rating = Rating { points: 1900 - 60 * id as i32, is_provisional: id % 2 == 0, games: 9 };
    let ratings = Game::ALL.iter().map(|&game| (game, rating)).collect();
    Arc::new(Card { id: PlayerId(id), name: name.to_owned(), role: lobby::Role::Account, ratings })
}

pub(super) fn busy_lobby() -> Lobby {
    lobby_of(["ann", "bob", "sixteen_letters_", "dora"])
}

fn lobby_of(names: [&str; 4]) -> Lobby {
    let cards: Vec<Arc<Card>> = (1..).zip(names).map(|(id, name)| card(id, name)).collect();
    let terms = |game, clock: &str| Terms {
        variant: Variant::standard(game),
        clock: clock.parse().ok(),
        rated: true,
    };
    let offer = |id, from: usize, audience| Offer {
        id: OfferId(id),
        from: cards[from].clone(),
        wish: terms(Game::ConnectFour, "5+3").into(),
        audience,
    };
    let game = |id, first: usize, second: usize| RunningGame {
        id: TableId(id),
        players: BySide::new(cards[first].clone(), cards[second].clone()),
        terms: terms(Game::Reversi, ""),
        position: *transcript::read(Variant::standard(Game::Reversi), OPENING).unwrap().position(),
        spectators: 0,
    };
    let overview = Overview {
        people: cards.iter().cloned().zip(Activity::ALL.iter().copied()).collect(),
        seeks: vec![offer(1, 1, Audience::Anyone), offer(2, 2, Audience::Anyone)],
        games: vec![game(2, 2, 3)],
        leaders: Game::ALL.iter().map(|&game| (game, cards.clone())).collect(),
        ..Overview::default()
    };
    let fingerprint = "SHA256:abc".to_owned();
    let key = KeyEntry { fingerprint, added: SystemTime::UNIX_EPOCH, is_current: true };
    Lobby {
        overview: Arc::new(overview),
        me: cards[0].clone(),
        account: Account { keys: vec![key], ..Account::default() },
        talk: Default::default(),
        offers: Vec::new(),
        games: vec![game(1, 0, 1)],
    }
}

impl Program {
    pub(super) fn in_lobby(lobby: Lobby) -> Program {
        let mut program = Program::new();
        program.visitor().permissions = Permissions::CLUB;
        program.at(Destination::Lobby).told(|it| club_news::hear(News::Lobby(Box::new(lobby)), it))
    }

    pub(super) fn hears(&mut self, news: News) -> &mut Program {
        self.then(|context| club_news::hear(news, context))
    }

    fn sees(&mut self, sitting: Sitting) -> &mut Program {
        self.hears(News::Table(Box::new(sitting)))
    }

    fn new_table(&mut self, game: Game) -> Table {
        Table::new(Record::new(Variant::standard(game)), self.visitor().now)
    }

    pub(super) fn asks_on(&mut self, key: Key) -> Option<Request> {
        self.asks_after(Message::Input(Input::Key(key)))
    }

    fn asks_on_click(&mut self, words: &str) -> Option<Request> {
        let column = |row: &str| Some(row.split_once(words)?.0.chars().count() as u16);
        let at = self.screen().lines().zip(0..).find_map(|(row, y)| Some((column(row)?, y)));
        let target = self.regions().target_at(at.unwrap().into()).unwrap();
        self.asks_after(Message::Input(Input::Click(target)))
    }

    fn asks_after(&mut self, message: Message) -> Option<Request> {
        let now = self.visitor().now;
        let asked = |effect| if let Effect::Club(request) = effect { Some(request) } else { None };
        self.app.update(message, now).into_iter().find_map(asked)
    }
}

#[test]
fn the_lobby_in_narrow_and_wide_scripts() {
    for language in [Language::English, Language::German, Language::Japanese] {
        let mut program = Program::in_lobby(busy_lobby());
        program.visitor().locale.language = language;
        insta::assert_snapshot!(format!("lobby_{language:?}").to_lowercase(), program.screen());
    }
}

#[test]
fn enter_never_takes_the_seek_that_has_moved_under_the_selection() {
    let mut program = Program::in_lobby(busy_lobby());
    assert!(matches!(program.asks_on(Key::Enter), Some(Request::Find(_))));
    let asked = program.press("Tab Down").asks_on(Key::Enter);
    assert!(matches!(asked, Some(Request::Accept(OfferId(1)))));
    let mut later = busy_lobby();
    Arc::get_mut(&mut later.overview).unwrap().seeks.remove(0);
    assert!(program.hears(News::Lobby(Box::new(later))).asks_on(Key::Enter).is_none());
}

#[test]
fn a_click_opens_a_door_at_once_and_anything_else_once_it_is_selected() {
    let mut program = Program::in_lobby(busy_lobby());
    assert!(matches!(program.asks_on_click("My past games"), Some(Request::Profile { .. })));
    assert!(program.asks_on_click("bob 1780").is_none());
    assert!(matches!(program.asks_on_click("bob 1780"), Some(Request::Accept(OfferId(1)))));
}

#[test]
fn a_challenge_needs_a_name_and_carries_the_chosen_terms() {
    let mut program = Program::in_lobby(busy_lobby());
    assert!(program.press("3").asks_on(Key::Enter).is_none());
    program.press("bob Down Right Down Down 2+1 Down Right Down Right");
    let Some(Request::Challenge(name, wish)) = program.asks_on(Key::Enter) else { panic!() };
    let variant = Variant::standard(Game::ConnectFour);
    let terms = Terms { variant, clock: "2+1".parse().ok(), rated: false };
    assert_eq!(name, "bob");
    assert_eq!(wish, lobby::Wish { side: Some(Side::First), ..terms.into() });
}

fn name_question(suggestion: &str, fault: Option<NameFault>) -> Option<NameQuestion> {
    Some(NameQuestion { naming: Naming::Account, suggestion: suggestion.to_owned(), fault })
}

/// The lobby, and what opens from it.
pub(super) fn screens() -> Vec<(&'static str, Program)> {
    let busy_lobby = || lobby_of(["ann", "bob", "carol", "dora"]);
    let mut inviting = busy_lobby();
    let line = "ssh -t -p 2424 join.0123456789abcdef@club.example.org".to_owned();
    let audience = Audience::Invited(line, None);
    inviting.offers.push(Offer { audience, ..inviting.overview.seeks[0].clone() });
    let mut naming = busy_lobby();
    naming.account.name_wanted = name_question("", Some(NameFault::Taken));
    let mut outside = busy_lobby();
    outside.account.is_outsider = true;
    outside.games.clear();
    let mut organising = busy_lobby();
    Arc::make_mut(&mut organising.me).role = lobby::Role::Organiser;
    organising.talk.may_type = true;
    let mut empty = busy_lobby();
    empty.games.clear();
    empty.overview = Arc::default();
    let screens = [
        ("lobby", &busy_lobby(), ""),
        ("lobby_empty", &empty, "Down Down Down"),
        ("lobby_inviting", &inviting, "Tab"),
        ("lobby_help", &inviting, "?"),
        ("lobby_keys", &inviting, "="),
        ("lobby_new_key", &inviting, "= Enter"),
        ("lobby_seek", &inviting, "2 Down Down"),
        ("lobby_challenge", &inviting, "3"),
        ("lobby_account", &inviting, "9"),
        ("lobby_talk", &inviting, "C"),
        ("lobby_outside", &outside, ""),
        ("lobby_organising", &organising, "End"),
        ("lobby_typing", &organising, "C"),
        ("lobby_house", &empty, "Tab Down"),
        ("lobby_naming", &naming, "x"),
    ];
    let shown =
        screens.map(|(name, lobby, keys)| (name, Program::in_lobby(lobby.clone()).after(keys)));
    shown.into_iter().chain(super::event::screens()).collect()
}

#[test]
fn the_lobby_and_its_dialogs_draw_in_ascii_at_any_size() {
    for (_, mut program) in screens() {
        program.visitor().locale = Locale { language: Language::German, ascii: true };
        for width in [0, 32, 33, 67, 68, 80, 130] {
            for height in [0, 12, 18, 19, 21, 24] {
                program.visitor().size = Size::new(width, height);
                assert!(program.screen().is_ascii(), "{}", program.screen());
            }
        }
    }
}

#[test]
fn a_challenge_names_its_terms_and_one_key_accepts_it_on_any_screen() {
    let terms = busy_lobby().overview.seeks[0].wish;
    for screen in ["", "5 Enter", "7 Enter"] {
        let mut program = Program::in_lobby(busy_lobby());
        assert!(program.press(screen).asks_on(Key::Char('G')).is_none());
        let notice = lobby::Notice::Challenged("bob".to_owned(), terms, OfferId(7));
        program.hears(News::Notice(notice));
        program.shows("bob challenges you").shows("5+3").shows("accepts");
        let asked = program.asks_on(Key::Char('G'));
        assert!(matches!(asked, Some(Request::Accept(OfferId(7)))), "{screen}");
    }
}

#[test]
fn the_help_in_the_lobby_begins_with_the_lobbys_keys() {
    let mut program = Program::in_lobby(busy_lobby());
    program.press("?").shows("Decline a challenge").press("Right").shows("Cursor left");
    assert!(!Program::new().press("?").screen().contains("Lobby"));
}

#[test]
fn the_question_about_a_new_key_hides_the_account_until_it_is_answered() {
    let mut program = Program::in_lobby(busy_lobby());
    let mut asked = busy_lobby();
    asked.account.asking_key = Some("SHA256:new".to_owned());
    program.press("9").shows("logs in as you").hears(News::Lobby(Box::new(asked)));
    program.shows("SHA256:new").hides("SHA256:abc").hides("Each of");
    program.press("Enter").shows("logs in as you");
}

#[test]
fn before_both_have_moved_the_game_is_aborted_and_has_no_review() {
    let mut program = Program::in_lobby(busy_lobby());
    let now = program.visitor().now;
    let mut table = program.new_table(Game::ConnectFour);
    program.sees(seat_at(&table));
    program.shows("R abort").press("R").shows("Abort the game?");
    assert!(matches!(program.asks_on(Key::Char('y')), Some(Request::Abort(TableId(1)))));
    table.apply(Actor::Host, Command::Abandon(None), now).unwrap();
    program.sees(seat_at(&table));
    program.press("").shows("Game aborted").shows("before both").hides("review");
}

pub(super) fn seat_at(table: &Table) -> Sitting {
    Sitting {
        id: TableId(1),
        table: Arc::new(table.clone()),
        side: Some(Side::First),
        players: BySide::new(card(1, "ann"), card(2, "bob")),
        rated: true,
        rating_changes: None,
        spectators: 0,
        is_away: BySide::default(),
        abort_at: None,
        claim_at: None,
        rematch: None,
        board: Default::default(),
        talk: Default::default(),
        link: None,
        way_back: None,
    }
}

#[test]
fn a_phone_names_the_players_a_refusal_and_the_new_ratings() {
    let mut program = Program::in_lobby(busy_lobby()).sized(45, 22);
    program.shows("Find a game").shows("Games");
    let now = program.visitor().now;
    let mut table = program.new_table(Game::ConnectFour);
    let mut after = |side, command| {
        table.apply(Actor::Player(side), command, now).unwrap();
        seat_at(&table)
    };
    after(Side::First, Command::Play(Move::Drop(3)));
    program.sees(after(Side::Second, Command::Play(Move::Drop(3))));
    program.shows("Red: ann").shows("Yellow: bob");
    assert!(!program.press("?").screen().contains("Hint"));
    program.press("Esc").sees(after(Side::First, Command::Offer(crate::play::Offer::Draw)));
    program.shows("ann offers a draw").sees(after(Side::Second, Command::Decline));
    program.shows("bob declines");

    let rating_changes = Some(BySide::new(7, -9));
    let end = after(Side::Second, Command::Resign(Side::Second));
    program.sees(Sitting { rating_changes, ..end });
    program.shows("You win").shows("Red: ann 1840 (+7)").shows("Rematch").hides("declines");
    let asked = program.press("v").asks_on(Key::Char('n'));
    assert!(matches!(asked, Some(Request::Rematch(TableId(1)))), "from the review");
}

#[test]
fn a_square_typed_in_advance_goes_to_the_club_when_the_turn_comes() {
    let mut program = Program::in_lobby(busy_lobby());
    let now = program.visitor().now;
    let mut game = NewGame::new(Variant::standard(Game::Reversi));
    game.clock = "5+0".parse().ok();
    let mut table = Table::new(game.record().unwrap(), now);
    let play = |square: &str| Command::Play(square.parse().unwrap());
    table.apply(Actor::Player(Side::First), play("f5"), now).unwrap();
    program.sees(seat_at(&table)).press("c3 Enter").shows("c3 (waiting)");

    table.apply(Actor::Player(Side::Second), play("d6"), now).unwrap();
    let news = Message::News(Box::new(News::Table(Box::new(seat_at(&table)))));
    let Some(Request::Play { command, revision, .. }) = program.asks_after(news) else { panic!() };
    assert_eq!((command, revision), (play("c3"), table.revision()));
}

#[test]
fn a_guests_way_back_is_whole_in_any_window() {
    let host = "back.3b66fbcbfa086efc@club.example.org";
    for width in [45, 60, 80] {
        let mut program = Program::in_lobby(busy_lobby()).sized(width, 22);
        let table = program.new_table(Game::Reversi);
        let way_back = Some(format!("ssh -t -p 42115 {host}"));
        program.sees(Sitting { way_back, ..seat_at(&table) });
        program.shows("ssh -t -p 42115").shows(host);
    }
}

#[test]
fn on_a_shared_board_a_player_steers_moves_for_either_side_and_follows_the_other() {
    let mut program = Program::in_lobby(busy_lobby());
    let now = program.visitor().now;
    let record = transcript::read(Variant::standard(Game::ConnectFour), "1212121").unwrap();
    let game = Table::new(record.clone(), now);
    let mut board = Table::opened(record, now);
    let mut after = |side, command| {
        board.apply(Actor::Host, command, now).unwrap();
        Sitting { board: lobby::SharedBoard::Open(Arc::new(board.clone()), side), ..seat_at(&game) }
    };
    let command = |request| match request {
        Some(Request::Play { command, .. }) => command,
        other => panic!("{other:?}"),
    };
    let start = crate::game::NodeId::START;
    program.sees(seat_at(&game));
    assert!(matches!(program.asks_on(Key::Char('&')), Some(Request::ShareBoard(_))));
    program.sees(after(Side::Second, Command::GoTo(start))).shows("Shared board");
    let forward = command(program.asks_on(Key::Char('.')));
    let Command::GoTo(first_move) = forward else { panic!("{forward:?}") };
    program.sees(after(Side::First, forward)).shows("Yellow to move");
    let played = command(program.asks_on(Key::Char('7')));
    assert_eq!(played, Command::PlayFrom(first_move, Move::Drop(6)));
    program.press(".").sees(after(Side::Second, Command::GoTo(start)));
    assert_eq!(command(program.asks_on(Key::Char('7'))), Command::PlayFrom(start, Move::Drop(6)));
}

#[test]
fn a_first_login_agrees_to_the_suggested_name_or_types_over_it() {
    for (keys, name) in [("", "root"), ("ann", "ann"), ("Backspace m", "room")] {
        let mut lobby = busy_lobby();
        lobby.account.name_wanted = name_question("root", None);
        let asked = Program::in_lobby(lobby).press(keys).asks_on(Key::Enter);
        assert!(matches!(asked, Some(Request::ChooseName(Some(typed))) if typed == name));
    }
}
