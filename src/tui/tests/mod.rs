//! The program without a terminal or a worker: messages go in, and frames come out.

mod behaviour;
mod bindings;
mod clocks;
mod coach;
#[cfg(feature = "club")]
mod event;
mod files;
mod frames;
mod keyboard;
mod kiosk;
mod languages;
mod learning;
#[cfg(feature = "club")]
mod lobby;
mod looks;
mod marks;
mod random;
mod reversed;
mod screens;
mod study;
#[cfg(feature = "club")]
mod two_seats;

use std::cell::Cell;
use std::num::NonZeroUsize;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use tempfile::TempDir;

use super::app::App;
use super::connection::{Capabilities, Output, escape_codes};
use super::context::{Context, Destination, Effect, Message};
use super::display::Display;
use super::draw::canvas::Regions;
use super::input::{Input, Target};
use super::screens::Screen;
use super::visitor::Visitor;
use crate::engine::EngineOptions;
use crate::formats::transcript;
use crate::front::{Beginning, Files, Launch, Permissions, StoredGame};
use crate::game::{Game, Record, Variant};
use crate::play::{NewGame, Opening, Reply, Request, Series, Session, Worker};
use crate::settings::{Key, Preferences, Settings};
use crate::storage::{FileError, Folders};
use crate::text::{Language, Locale};

const OPENING: &str = "f5d6c3d3c4f4f6g5e6d7e3c5f3e7h5e2";

thread_local! {
    /// What this test's programs speak from their start.
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::English) };
}

fn frugal() -> EngineOptions {
    EngineOptions { threads: NonZeroUsize::MIN, memory_mb: 4, ..EngineOptions::default() }
}

/// The owner's, with no files.
fn launch() -> Launch {
    Launch {
        preferences: Preferences::default(),
        permissions: Permissions::OWNER,
        files: Files { folders: Folders::default(), config_file: Err(FileError::no_home()) },
        locale: Locale { language: LANGUAGE.get(), ascii: false },
        beginning: Beginning::Choice(None),
        #[cfg(feature = "club")]
        club: None,
        seed: 1,
        warning: None,
    }
}

struct Program {
    app: App,
    home: Option<TempDir>,
    /// Every request so far, for a test to answer when it likes.
    requests: Vec<Request>,
    bells: usize,
    quit: bool,
}

impl Program {
    /// On the start screen, with no colour, so that the text of a frame shows all of it.
    fn new() -> Program {
        let no_colour = |name: &str| if name == "NO_COLOR" { "1" } else { "" }.to_owned();
        let capabilities = Capabilities::from_environment(no_colour);
        let visitor = Visitor::new(&launch(), capabilities, Size::new(80, 24));
        let app = App::new(visitor, None, Beginning::Choice(None));
        Program { app, home: None, requests: Vec::new(), bells: 0, quit: false }
    }

    fn playing(variant: Variant, seats: [&str; 2], moves: &str) -> Program {
        Program::timed(variant, seats, moves, "")
    }

    fn timed(variant: Variant, seats: [&str; 2], moves: &str, clock: &str) -> Program {
        let mut game = NewGame::new(variant);
        game.opening = Opening::Moves(transcript::read(variant, moves).unwrap().main_line());
        game.players.first.seat = seats[0].parse().unwrap();
        game.players.second.seat = seats[1].parse().unwrap();
        game.clock = clock.parse().ok();
        Program::new().at(Destination::NewGame(game, Series::default()))
    }

    fn then(&mut self, deed: impl FnOnce(&mut Context)) -> &mut Program {
        deed(&mut self.app.context);
        self.send(Message::Tick, 0)
    }

    fn visitor(&mut self) -> &mut Visitor {
        &mut self.app.context.visitor
    }

    fn next_wake(&self) -> Option<Duration> {
        self.app.context.time_to_next_frame
    }

    fn game(&self) -> &Session {
        &self.app.screens.top().view().unwrap().game
    }

    fn record(&self) -> &Record {
        self.game().record()
    }

    fn is_thinking(&self) -> bool {
        self.app.screens.top().view().is_some_and(|view| view.game.is_thinking())
    }

    fn reversi(moves: &str) -> Program {
        Program::playing(Variant::standard(Game::Reversi), ["human", "medium"], moves)
    }

    fn connect4(second: &str, moves: &str) -> Program {
        Program::playing(Variant::standard(Game::ConnectFour), ["human", second], moves)
    }

    fn two_people(game: Game, moves: &str) -> Program {
        Program::playing(Variant::standard(game), ["human"; 2], moves)
    }

    /// On 4×4, where every value is proven at once.
    fn small(game: Game, seats: [&str; 2], moves: &str) -> Program {
        Program::playing(Variant::with_size(game, "4x4").unwrap(), seats, moves)
    }

    fn after(mut self, keys: &str) -> Program {
        self.press(keys);
        self
    }

    fn told(mut self, sequel: impl FnOnce(&mut Context)) -> Program {
        self.then(sequel);
        self
    }

    fn at(self, destination: Destination) -> Program {
        self.told(|context| context.go(destination))
    }

    fn into_guest(mut self, chooses_game: bool, chooses_level: bool) -> Program {
        self.visitor().permissions = Permissions::of_guest(chooses_game, chooses_level);
        let game = StoredGame::from_elsewhere(self.record().clone());
        self.at(Destination::Game(game))
    }

    fn folders(&self) -> &Folders {
        &self.app.context.files().unwrap().folders
    }

    fn with_files(mut self) -> Program {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::under(home.path());
        self.app.context.files = Some(Files { config_file: folders.config_file(), folders });
        self.home = Some(home);
        self
    }

    fn with(mut self, change: impl Fn(&mut Settings)) -> Program {
        self.visitor().preferences.choose(change);
        self
    }

    fn sized(mut self, width: u16, height: u16) -> Program {
        self.visitor().size = Size::new(width, height);
        self
    }

    fn send(&mut self, message: Message, after_ms: u64) -> &mut Program {
        let now = self.visitor().now + Duration::from_millis(after_ms);
        for effect in self.app.update(message, now) {
            match effect {
                Effect::Think(request) => self.requests.push(*request),
                Effect::Read(wanted, folders, stop) => {
                    let found = Box::new(wanted.read(&folders, &stop));
                    self.send(Message::Found(stop, found), 0);
                }
                Effect::Bell => self.bells += 1,
                Effect::Quit => self.quit = true,
                _ => {}
            }
        }
        self
    }

    fn key(&mut self, key: Key, after_ms: u64) -> &mut Program {
        self.send(Message::Input(Input::Key(key)), after_ms)
    }

    /// Presses each key that a word names, and types any other word. Animations run to their end.
    fn press(&mut self, words: &str) -> &mut Program {
        for word in words.split_whitespace() {
            let typed = word.chars().map(Key::Char).collect();
            for key in Key::parse(word).map_or(typed, |key| vec![key]) {
                self.key(key, 100);
            }
        }
        self.send(Message::Tick, 10_000)
    }

    /// Lets time pass as the runtime does, which wakes the program whenever that has asked for it.
    fn pass_ms(&mut self, mut left_ms: u64) -> &mut Program {
        while left_ms > 0 {
            let asked = self.next_wake().map(|wait| wait.as_millis() as u64);
            let step = asked.unwrap_or(left_ms).clamp(1, left_ms);
            self.send(Message::Tick, step);
            left_ms -= step;
        }
        self
    }

    fn answer(&mut self, mv: &str) -> &mut Program {
        let answer = self.requests.last().unwrap().answer(Reply::Chosen(mv.parse().unwrap()));
        self.send(Message::Answer(answer), 0)
    }

    /// Has a real worker answer every request, until there is none.
    fn let_worker_finish(&mut self) -> &mut Program {
        let (sender, answers) = mpsc::channel();
        let worker = Worker::spawn(frugal(), move |answer| drop(sender.send(answer))).unwrap();
        while let Some(mut request) = self.requests.iter().rfind(|it| !it.stop.is_raised()).cloned()
        {
            request.delay = Duration::ZERO;
            worker.submit(request.clone());
            while !request.stop.is_raised() {
                self.send(Message::Answer(answers.recv().unwrap()), 0);
            }
        }
        self.press("")
    }

    fn paste(&mut self, text: &str) -> &mut Program {
        self.send(Message::Input(Input::Paste(text.into())), 0)
    }

    fn frame(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.app.visitor().size.into());
        self.app.render(&mut buffer);
        buffer
    }

    fn regions(&self) -> Regions {
        self.app.render(&mut Buffer::empty(self.app.visitor().size.into()))
    }

    fn place_of(&self, target: Target) -> Rect {
        self.regions().targets.iter().find(|(_, listed)| *listed == target).unwrap().0
    }

    /// The escape codes of the next frame.
    fn sent_to(&self, display: &mut Display) -> String {
        escape_codes(&Output::Frame(display.draw(&self.app)), self.app.visitor().capabilities)
    }

    fn screen(&self) -> String {
        let buffer = self.frame();
        let rows = buffer.content.chunks(buffer.area.width.max(1).into());
        let rows = rows.map(|row| String::from_iter(row.iter().map(|cell| cell.symbol())));
        rows.map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    /// The moves up to the live position.
    fn moves(&self) -> String {
        let record = self.record();
        record.moves_to(record.current()).iter().map(ToString::to_string).collect()
    }

    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Program {
        assert!(self.screen().contains(words), "no {words:?} in\n{}", self.screen());
        self
    }

    #[track_caller]
    fn hides(&mut self, words: &str) -> &mut Program {
        assert!(!self.screen().contains(words), "{words:?} in\n{}", self.screen());
        self
    }
}
