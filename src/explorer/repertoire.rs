//! The openings that a person means to play with one side, kept as a PGN with variations.

use std::collections::HashSet;

use super::lines::Line;
use super::mirror::distinct_moves;
use crate::formats::Format;
use crate::game::{Game, Move, NodeId, Position, Record, Seat, Side, Symmetry};
use crate::storage::files::{SAVE_LIMIT_MB, read_existing, write_atomic};
use crate::storage::{FileError, Folders, GameFile, Lock};

#[derive(Debug)]
pub(crate) struct Repertoire {
    side: Side,
    /// One for each board and start, and whatever else its owner has put into the file.
    games: Vec<Record>,
}

/// The first move of a game that a repertoire does not have, where it has others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deviation {
    /// Whose repertoire it is.
    pub(crate) side: Side,
    pub(crate) node: NodeId,
    /// Otherwise the opponent has left it.
    pub(crate) is_own: bool,
    pub(crate) prepared: Vec<Move>,
}

impl Repertoire {
    /// A bad game is an error, since writing the file again would lose it.
    pub(crate) fn read(folders: &Folders, side: Side) -> Result<Repertoire, FileError> {
        let path = folders.repertoire_file(side)?;
        let mut games = Vec::new();
        if read_existing(&path, SAVE_LIMIT_MB)?.is_some_and(|it| !it.trim_ascii().is_empty()) {
            let file = GameFile::from_path(&path)?;
            for (number, game) in (1..).zip(file.games()) {
                games.push(game.map_err(|error| file.fault(number, error))?);
            }
        }
        Ok(Repertoire { side, games })
    }

    /// Adds the line up to `node` for the side that made its last move. It gives that side, or
    /// `None` for a line without a move.
    pub(crate) fn add(
        folders: &Folders,
        record: &Record,
        node: NodeId,
    ) -> Result<Option<Side>, FileError> {
        let is_placed = |&node: &NodeId| record.move_at(node).is_some_and(|mv| mv != Move::Pass);
        let Some(last) = record.back_from(node).find(is_placed) else { return Ok(None) };
        let side = !record.position_at(last).turn();
        let path = folders.repertoire_file(side)?;
        let _lock = Lock::of_file(&path)?;
        let mut repertoire = Repertoire::read(folders, side)?;
        repertoire.merge(record.position_at(NodeId::START), record.moves_to(last));
        write_atomic(&path, repertoire.to_pgn().as_bytes())?;
        Ok(Some(side))
    }

    /// A mirror image of a line that it has goes on from that line.
    fn merge(&mut self, start: Position, mut moves: Vec<Move>) {
        let index = self.games.iter().position(|game| game.position_at(NodeId::START) == start);
        let index = index.unwrap_or_else(|| {
            self.games.push(Record::from_position(start));
            self.games.len() - 1
        });
        let game = &mut self.games[index];
        game.go_to(NodeId::START);
        for played in 0..moves.len() {
            let mirrored = |symmetry: Symmetry, mv| symmetry.of_move(start.variant(), mv);
            let known: Vec<Move> =
                game.children(game.current()).filter_map(|child| game.move_at(child)).collect();
            let fits = |&symmetry: &Symmetry| known.contains(&mirrored(symmetry, moves[played]));
            if let Some(symmetry) = Symmetry::keeping(*game.position()).find(fits) {
                for later in &mut moves[played..] {
                    *later = mirrored(symmetry, *later);
                }
            }
            // A game that was pasted into the file may end here, by resignation or on time.
            if game.play_aside(moves[played]).is_err() {
                let rest = [game.moves_to(game.current()), moves[played..].to_vec()].concat();
                return self.games.insert(index, Record::of_line(start, &rest));
            }
        }
    }

    pub(crate) fn to_pgn(&self) -> String {
        let write = |game| Format::Pgn.write(game).expect("PGN holds every game") + "\n";
        self.games.iter().map(write).collect::<Vec<_>>().join("\n")
    }

    pub(crate) fn lines(&self, game: Game) -> Vec<Line> {
        let games = self.games.iter().filter(|record| record.variant().game() == game);
        games.flat_map(Line::all_of).collect()
    }

    /// Positions count as one whatever the order of moves and the orientation.
    fn deviation(&self, record: &Record) -> Option<Deviation> {
        let game = record.variant().game();
        let lines = self.lines(game);
        let known: HashSet<Position> = lines.iter().flat_map(Line::positions).collect();
        let is_known = |position: Position| {
            Symmetry::all(game).any(|symmetry| known.contains(&symmetry.of_position(&position)))
        };
        let mut nodes = record.onward_from(NodeId::START);
        let node = nodes.find(|&node| !is_known(record.position_at(node)))?;
        let before = record.position_at(record.parent(node)?);
        let mut prepared = distinct_moves(&before);
        prepared.retain(|&mv| before.after(mv).is_ok_and(is_known));
        let is_own = before.turn() == self.side;
        (!prepared.is_empty()).then_some(Deviation { side: self.side, node, is_own, prepared })
    }
}

impl Deviation {
    /// For each side that a person played. A repertoire that cannot be read has nothing to say here.
    pub(crate) fn all_in(record: &Record, folders: &Folders) -> Vec<Deviation> {
        let is_a_person = |side: &Side| record.info().players[*side].seat == Seat::Human;
        let sides = Side::BOTH.into_iter().filter(is_a_person);
        sides.filter_map(|side| Repertoire::read(folders, side).ok()?.deviation(record)).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::formats::transcript;
    use crate::game::Variant;

    fn game(moves: &str) -> Record {
        transcript::read(Variant::standard(Game::Reversi), moves).unwrap()
    }

    fn add(folders: &Folders, moves: &str) -> Result<Option<Side>, FileError> {
        let record = game(moves);
        Repertoire::add(folders, &record, record.current())
    }

    fn lines(folders: &Folders, side: Side) -> Vec<String> {
        let repertoire = Repertoire::read(folders, side).unwrap();
        repertoire.lines(Game::Reversi).iter().map(Line::transcript).collect()
    }

    #[test]
    fn a_line_goes_to_the_side_of_its_last_move_and_joins_its_mirror_image() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::under(home.path());
        assert_eq!(add(&folders, ""), Ok(None));
        assert_eq!(add(&folders, "f5d6"), Ok(Some(Side::Second)));
        for moves in ["f5d6c3", "e6f4c3c4d3", "f5f6e6", "f5d6c3"] {
            assert_eq!(add(&folders, moves), Ok(Some(Side::First)));
        }
        assert_eq!(lines(&folders, Side::First), ["f5d6c3d3c4", "f5f6e6"]);
        assert_eq!(lines(&folders, Side::Second), ["f5d6"]);
    }

    #[test]
    fn what_was_edited_into_the_file_is_kept_and_a_damaged_file_is_left_alone() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::under(home.path());
        let path = folders.repertoire_file(Side::First).unwrap();
        write_atomic(&path, b"[Event \"Mine\"]\n\n1. f5 d6 {Usual} (1... f4 2. e3) 0-1\n").unwrap();
        add(&folders, "f5d6c3").unwrap();
        let written = fs::read_to_string(&path).unwrap();
        assert!(written.contains("Usual") && written.contains("Mine"), "{written}");
        let lines = lines(&folders, Side::First);
        assert!(["f5d6c3", "f5f4e3"].iter().all(|line| lines.contains(&line.to_string())));

        fs::write(&path, "1. f5 a1 *").unwrap();
        assert!(add(&folders, "f5").is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "1. f5 a1 *");
    }

    #[test]
    fn a_game_leaves_it_only_where_it_has_another_move() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::under(home.path());
        add(&folders, "f5d6c3d3c4").unwrap();
        let left = |moves| {
            let record = game(moves);
            let left = Deviation::all_in(&record, &folders).pop()?;
            Some((record.moves_to(left.node).len(), left.is_own, left.prepared[0].to_string()))
        };
        assert_eq!(left("f5d6c5"), Some((3, true, "c3".into())));
        assert_eq!(left("e6f6f5"), Some((2, false, "f4".into())));
        assert_eq!([left("f5d6c3d3c4f4"), left("f5d6")], [None, None]);
    }
}
