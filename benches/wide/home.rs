//! A user's folder with the inputs of one size.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

use flipfour::engine::{Engine, EngineOptions, Stop};
use flipfour::formats::{self, Format, WthorNames, transcript};
use flipfour::game::{Game, Level, Position, Record, Variant};
use tempfile::TempDir;

use crate::pty;

#[derive(Clone, Copy)]
pub struct Size {
    /// In a file and in the library. A club has ten times as many, and the user a fifth.
    pub games: usize,
    /// The boards for the jobs whose input is one game.
    pub reversi: &'static str,
    pub connect4: &'static str,
}

pub const SIZES: [Size; 3] = [
    Size { games: 10, reversi: "8", connect4: "7x6" },
    Size { games: 5_000, reversi: "10", connect4: "8x7" },
    Size { games: 50_000, reversi: "16", connect4: "9x9" },
];

impl Size {
    /// How many positions or games a job gets that is `factor` times as slow as reading a game.
    pub fn fewer(self, factor: usize) -> usize {
        self.games.div_ceil(factor)
    }
}

pub struct Home {
    folder: TempDir,
    pub size: Size,
    /// The family name of somebody in the games.
    pub player: String,
}

impl Home {
    pub fn new(size: Size) -> Home {
        let tournament = tournament_games(size.games);
        let player = tournament[0].info().players.first.name.split(' ').next().unwrap().into();
        let home = Home { folder: tempfile::tempdir().unwrap(), size, player };
        let standard = Variant::standard(Game::ConnectFour);
        let casual = Vec::from_iter((0..size.games).map(|seed| casual_game(standard, seed)));
        for (game, records, opening, late) in
            [("reversi", &tournament, 30, 46), ("connect4", &casual, 8, 12)]
        {
            home.write_games(&format!("{game}.pgn"), records);
            home.write_games(&format!("few-{game}.pgn"), &records[..size.fewer(2_500)]);
            home.write_positions(&format!("{game}-middle"), &records[..size.fewer(50)], opening);
            home.write_positions(&format!("{game}-late"), &records[..size.fewer(50)], late);
        }
        for (game, side) in [(Game::Reversi, size.reversi), (Game::ConnectFour, size.connect4)] {
            let record = casual_game(Variant::with_size(game, side).unwrap(), 1);
            home.write_games(&format!("one-{game}.pgn"), &[record]);
        }
        home.write_games("pasted.pgn", &tournament[..=size.fewer(100)]);
        home.write_saved_games(&tournament[..size.fewer(5)]);
        home
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// `words` are split at spaces.
    pub fn command(&self, words: &str) -> Command {
        pty::flipfour(self.path(), &Vec::from_iter(words.split_whitespace()))
    }

    /// Runs a command as a shell would, with `< FILE` and `> FILE` at its end.
    pub fn run(&self, line: &str) {
        let (line, output) = line.split_once(" > ").unwrap_or((line, "output"));
        let (words, input) = line.split_once(" < ").unwrap_or((line, "/dev/null"));
        let mut command = self.command(words);
        command.stdin(fs::File::open(self.path().join(input)).unwrap()).stderr(Stdio::piped());
        let ended = command.stdout(fs::File::create(self.path().join(output)).unwrap()).output();
        let ended = ended.unwrap();
        assert!(ended.status.success(), "{line}: {}", String::from_utf8_lossy(&ended.stderr));
    }

    pub fn write(&self, name: &str, text: String) {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, text)).unwrap();
    }

    fn write_games(&self, name: &str, games: &[Record]) {
        self.write(
            name,
            games.iter().map(|game| Format::Pgn.write(game).unwrap() + "\n").collect(),
        );
    }

    /// After so many moves, from the games that go on.
    fn write_positions(&self, name: &str, games: &[Record], moves: usize) {
        let line = |game: &Record| {
            let mut start = Record::new(game.variant());
            for &mv in game.main_line().get(..=moves)?.iter().take(moves) {
                start.play(mv).unwrap();
            }
            Some(transcript::write(&start) + "\n")
        };
        self.write(name, games.iter().filter_map(line).collect());
    }

    fn write_saved_games(&self, games: &[Record]) {
        for (number, game) in games.iter().enumerate() {
            let name = format!(".local/share/flipfour/games/{number}.json");
            self.write(&name, Format::Json.write(game).unwrap());
        }
        // Otherwise the first save would wait for all of these to reach the disk.
        rustix::fs::syncfs(fs::File::open(self.path()).unwrap()).unwrap();
    }
}

fn tournament_games(count: usize) -> Vec<Record> {
    let archive = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data/reversi/wthor");
    let read = |name: &str| fs::read(archive.join(name)).expect("the archive is there");
    let names = WthorNames::new(&read("WTH.JOU"), &read("WTH.TRN"));
    let files = (1977..2017).rev().map(|year| read(&format!("WTH_{year}.wtb")));
    let games = files.flat_map(|bytes| Vec::from_iter(formats::read(&bytes, &names).flatten()));
    games.take(count).collect()
}

fn casual_game(variant: Variant, seed: usize) -> Record {
    let mut engine = Engine::new(EngineOptions::default());
    let mut record = Record::from_position(Position::new(variant));
    while let Ok(mv) =
        engine.choose(record.position(), Level::Easy, seed as u64, &Stop::new(), &mut |_| {})
    {
        record.play(mv).unwrap();
    }
    record
}
