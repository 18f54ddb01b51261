//! Finding the game to play, and taking lines until the player leaves.

use std::io;
use std::time::Instant;

use super::describe;
use super::exercises::Exercises;
use super::game::Console;
use super::user::{User, print};
use crate::coach::Idea;
use crate::engine::Stop;
use crate::front::{Beginning, Launch, StoredGame, usual_game};
use crate::game::{Position, Record, Variant};
use crate::storage::{GameFile, Opened};
use crate::text::{Text, narrowed};

pub(crate) fn run(launch: Launch) -> io::Result<()> {
    let Launch { preferences, files, locale, .. } = launch;
    let mut user = User::new(preferences.effective().clone(), files.folders, locale);
    let text = user.text;
    let (stored, mut waiting_line) = match launch.beginning {
        Beginning::Game(stored) => (*stored, None),
        Beginning::List(file) => {
            let Some(record) = pick_from(&mut user, &file)? else { return Ok(()) };
            (StoredGame::from_elsewhere(record), None)
        }
        Beginning::Explorer(..) | Beginning::Editor(_) => {
            return Err(io::Error::other(text.study_needs_screen()));
        }
        #[cfg(feature = "club")]
        Beginning::Lobby => return Err(io::Error::other(text.not_a_terminal())),
        Beginning::Lessons(game, run) => {
            let number = run.map(|run| (run.lesson_index + 1).to_string()).unwrap_or_default();
            return Exercises::new(game, launch.seed, &mut user)?.learn(&number);
        }
        Beginning::Puzzles(game, idea) => {
            return Exercises::new(game, launch.seed, &mut user)?
                .solve_puzzles(idea.map_or("", Idea::id));
        }
        choice @ (Beginning::Choice(_) | Beginning::Welcome) => {
            if let Beginning::Choice(Some(error)) = choice {
                print(&format!("{}\n{}", text.cannot_resume(), text.file_error(&error)))?;
            }
            let Some((variant, line)) = choose_game(&mut user)? else { return Ok(()) };
            let new_game = usual_game(&user.settings, variant, launch.seed);
            let record = new_game.record().map_err(io::Error::other)?;
            (Opened::unsaved(&user.folders, record).into(), line)
        }
    };
    let mut console = Console::new(user, stored)?;
    #[cfg(unix)]
    super::suspension::watch()?;
    console.introduce()?;
    loop {
        console.let_computer_work()?;
        let line = match waiting_line.take() {
            Some(line) => Some(line),
            None => console.user.read(console.next_alarm(Instant::now()))?,
        };
        let is_too_late = console.watch_clock()?;
        match line {
            // A move that comes after the flag has fallen is answered by that news.
            Some(line) if is_too_late && Text::move_named(&line).is_some() => {}
            Some(line) if console.obey(&line)?.is_continue() => {}
            _ => return console.leave(),
        }
    }
}

/// Asks until it knows, or the player leaves. A move or a call for help starts the usual game,
/// and comes back as its first line.
fn choose_game(user: &mut User) -> io::Result<Option<(Variant, Option<String>)>> {
    let text = user.text;
    let usual = user.settings.usual_variant();
    let first_moves = Position::new(usual).legal_moves();
    while let Some(line) = user.ask(&text.ask_game(&text.kind(usual)))? {
        if let Some(kind) = Text::game_named(&line) {
            return Ok(Some((user.settings.sized(kind), None)));
        }
        let is_move = Text::move_named(&line).is_some_and(|mv| first_moves.contains(&mv));
        match Text::command_named(&line).as_str() {
            "quit" => break,
            "" | "help" | "rules" => return Ok(Some((usual, Some(line)))),
            _ if is_move => return Ok(Some((usual, Some(line)))),
            _ => print(&text.no_such_game(&text.excerpt(&line)))?,
        }
    }
    Ok(None)
}

/// Lists a file's games, and asks until the player picks a readable one or leaves.
fn pick_from(user: &mut User, file: &GameFile) -> io::Result<Option<Record>> {
    let text = user.text;
    for (number, game) in (1..).zip(file.summaries(&Stop::new())) {
        print(&describe::listed_game(text, number, &game))?;
    }
    let is_no_quit = |line: &String| Text::command_named(line) != "quit";
    while let Some(line) = user.ask(&text.ask_game_number())?.filter(is_no_quit) {
        match file.game(narrowed(&line).trim_start_matches('#').parse().unwrap_or(0)) {
            Ok(record) => return Ok(Some(record)),
            Err(error) => print(&text.file_error(&error))?,
        }
    }
    Ok(None)
}
