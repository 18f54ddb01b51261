//! Three whole interfaces in one process: the two seats of a table, and someone who watches it.

use std::io;
use std::sync::{Arc, Condvar, Mutex};
use std::thread::{self, JoinHandle};

use super::lobby::seat_at;
use super::*;
use crate::front::lobby::{self, Link, Mailbox, News, Notice, Sitting};
use crate::game::Side;
use crate::play::{Actor, Table};
use crate::tui::connection::{Connection, ConnectionEvent, Deliver};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

type SharedHost = Arc<Mutex<Host>>;

/// The table's authority, and everyone who is told of it.
struct Host {
    table: Table,
    guests: Vec<(Option<Side>, Arc<Mailbox>)>,
}

impl Host {
    fn tell_everyone(&self) {
        for (side, mailbox) in &self.guests {
            let sitting =
                Sitting { side: *side, rated: false, spectators: 1, ..seat_at(&self.table) };
            mailbox.post(News::Table(Box::new(sitting)));
        }
    }
}

/// A terminal at the far end of a connection.
struct Line {
    screen: Mutex<vt100::Parser>,
    changed: Condvar,
    keyboard: Mutex<Option<Deliver>>,
    size: Size,
    capabilities: Capabilities,
}

impl Connection for &Line {
    fn send(&mut self, output: &Output) -> io::Result<()> {
        self.screen.lock().unwrap().process(escape_codes(output, self.capabilities).as_bytes());
        self.changed.notify_all();
        Ok(())
    }

    fn size(&self) -> Size {
        self.size
    }

    fn capabilities(&self) -> Capabilities {
        self.capabilities
    }

    fn listen(&mut self, deliver: Deliver) -> io::Result<()> {
        *self.keyboard.lock().unwrap() = Some(deliver);
        Ok(())
    }
}

struct Person {
    line: Arc<Line>,
    interface: JoinHandle<()>,
}

impl Person {
    fn join(host: &SharedHost, side: Option<Side>, size: Size, term: &str, lang: &str) -> Person {
        let variable = |name: &str| if name == "TERM" { term.to_owned() } else { String::new() };
        let line = Arc::new(Line {
            screen: Mutex::new(vt100::Parser::new(size.height, size.width, 0)),
            changed: Condvar::new(),
            keyboard: Mutex::default(),
            size,
            capabilities: Capabilities::from_environment(variable),
        });
        let mailbox = Arc::new(Mailbox::default());
        host.lock().unwrap().guests.push((side, mailbox.clone()));
        host.lock().unwrap().tell_everyone();
        let (host, answers) = (host.clone(), mailbox.clone());
        let send = move |request| {
            if let lobby::Request::Play { command, .. } = request {
                let mut host = host.lock().unwrap();
                let actor = Actor::Player(side.expect("a spectator gives no command"));
                match host.table.apply(actor, command, Instant::now()) {
                    Ok(_) => host.tell_everyone(),
                    Err(refusal) => answers.post(News::Notice(Notice::Table(refusal))),
                }
            }
        };
        let link = Link::new(mailbox, send, |_| panic!("no engine is asked at a shared table"));
        let (far_end, locale) = (line.clone(), Locale::from_lang(lang));
        let interface = thread::spawn(move || {
            let (permissions, beginning) = (Permissions::CLUB, Beginning::Lobby);
            let launch = Launch { permissions, locale, beginning, club: Some(link), ..launch() };
            crate::tui::run(&mut far_end.as_ref(), launch).unwrap();
        });
        Person { line, interface }
    }

    fn tell(&self, event: ConnectionEvent) {
        assert!(self.line.keyboard.lock().unwrap().as_mut().unwrap()(event));
    }

    fn presses(&self, key: &str) -> &Person {
        self.tell(ConnectionEvent::Key(Key::parse(key).unwrap()));
        self
    }

    #[track_caller]
    fn sees(&self, words: &str) -> &Person {
        let lacks = |parser: &mut vt100::Parser| !parser.screen().contents().contains(words);
        let screen = self.line.screen.lock().unwrap();
        let (parser, wait) = self.line.changed.wait_timeout_while(screen, PATIENCE, lacks).unwrap();
        assert!(!wait.timed_out(), "no {words:?} in\n{}", parser.screen().contents());
        self
    }

    fn has_background(&self, is_wanted: fn(vt100::Color) -> bool) -> bool {
        let parser = self.line.screen.lock().unwrap();
        let area = Rect::from((Default::default(), self.line.size));
        area.positions().any(|at| is_wanted(parser.screen().cell(at.y, at.x).unwrap().bgcolor()))
    }
}

#[test]
fn two_people_play_at_one_table_while_a_third_browses() {
    let mut game = NewGame::new(Variant::standard(Game::ConnectFour));
    game.clock = "90+0".parse().ok();
    let table = Table::new(game.record().unwrap(), Instant::now());
    let host = Arc::new(Mutex::new(Host { table, guests: Vec::new() }));
    let ann =
        Person::join(&host, Some(Side::First), Size::new(100, 30), "xterm-direct", "en_US.UTF-8");
    let bob = Person::join(&host, Some(Side::Second), Size::new(45, 22), "vt100", "de_DE.UTF-8");
    let eve = Person::join(&host, None, Size::new(80, 24), "xterm-256color", "en_US.UTF-8");

    bob.sees("Warte auf ann");
    ann.sees("Your move").sees("1:30:00").presses("1").sees("Waiting for bob");
    bob.sees("Du bist am Zug").presses("2");
    eve.sees("1. 1").sees("Red to move").presses("7").presses(",").sees("Past: move 1 of 1 (1)");
    for _ in 0..2 {
        bob.sees("Warte auf ann");
        ann.sees("Your move").presses("1").sees("Waiting for bob");
        bob.sees("Du bist am Zug").presses("2");
    }
    ann.sees("Your move").presses("1").sees("Red wins");
    bob.sees("Rot gewinnt").presses("7").sees("Die Partie ist zu Ende");
    eve.sees("Past: move 1 of 4 (1)").presses("End").sees("Red wins");
    assert_eq!(transcript::write(host.lock().unwrap().table.record()), "1212121");

    assert!(ann.has_background(|colour| matches!(colour, vt100::Color::Rgb(..))));
    assert!(eve.has_background(|colour| matches!(colour, vt100::Color::Idx(_))));
    assert!(!eve.has_background(|colour| matches!(colour, vt100::Color::Rgb(..))));
    assert!(!bob.has_background(|colour| colour != vt100::Color::Default));
    assert!(bob.line.screen.lock().unwrap().screen().contents().is_ascii());
    for person in [ann, bob, eve] {
        person.tell(ConnectionEvent::Closed);
        person.interface.join().unwrap();
    }
}
