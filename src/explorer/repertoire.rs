//! The openings that a person means to play with one side, kept as a PGN with variations.

use std::collections::HashSet;

use super::lines::Line;
use super::mirror::{distinct_moves, mirror_to_fit};
use crate::formats::Format;
use crate::game::{Game, Move, NodeId, Position, Record, Seat, Side, Symmetry};
use crate::play::last_placement;
use crate::storage::files::{SAVE_LIMIT_MB, read_existing, write_atomic};
use crate::storage::{FileError, Folders, GameFile, Lock};

/// The side whose repertoire has changed, if any.
type Edited = Result<Option<Side>, FileError>;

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
    pub(crate) fn add(folders: &Folders, record: &Record, node: NodeId) -> Edited {
        let Some(last) = last_placement(record, node) else { return Ok(None) };
        Repertoire::edit(folders, !record.position_at(last).turn(), |repertoire| {
            repertoire.merge(record.position_at(NodeId::START), record.moves_to(last));
            true
        })
    }

    /// Removes the line that ends at `node`, back to where it leaves the others. It gives the side
    /// whose line it was, or `None` if no line ends there.
    pub(crate) fn remove(folders: &Folders, record: &Record, node: NodeId) -> Edited {
        let Some(last) = last_placement(record, node) else { return Ok(None) };
        let from = |side| Repertoire::edit(folders, side, |it| it.cut(record, last).is_some());
        // A line that was edited into the file may end with the opponent's move.
        let side = !record.position_at(last).turn();
        from(side)?.map_or_else(|| from(!side), |side| Ok(Some(side)))
    }

    /// `change` says whether there is anything to write.
    fn edit(folders: &Folders, side: Side, change: impl FnOnce(&mut Repertoire) -> bool) -> Edited {
        let path = folders.repertoire_file(side)?;
        let _lock = Lock::of_file(&path)?;
        let mut repertoire = Repertoire::read(folders, side)?;
        if !change(&mut repertoire) {
            return Ok(None);
        }
        write_atomic(&path, repertoire.to_pgn().as_bytes())?;
        Ok(Some(side))
    }

    /// Only a whole line goes, so that one key cannot take all that follow from a move.
    fn cut(&mut self, record: &Record, last: NodeId) -> Option<()> {
        let is_the_line = |game: &Record, end| {
            let mut pairs = game.back_from(last_placement(game, end)?).zip(record.back_from(last));
            let is_alike = |(a, b)| Symmetry::between(&game.position_at(a), &record.position_at(b));
            pairs.all(|pair| is_alike(pair).is_some()).then_some(end)
        };
        let (index, end) = self.games.iter().enumerate().find_map(|(index, game)| {
            let mut ends = game.subtree(NodeId::START);
            ends.retain(|&node| game.children(node).next().is_none());
            Some((index, ends.into_iter().find_map(|end| is_the_line(game, end))?))
        })?;
        let game = &mut self.games[index];
        let has_sibling =
            |&node: &NodeId| game.parent(node).is_some_and(|it| game.children(it).count() > 1);
        let branch = game.back_from(end).find(has_sibling);
        match branch {
            Some(branch) => game.remove(branch),
            None => drop(self.games.remove(index)),
        }
        Some(())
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
            let is_known =
                |mv| game.children(game.current()).any(|it| game.move_at(it) == Some(mv));
            mirror_to_fit(*game.position(), &mut moves[played..], is_known);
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

    fn add(folders: &Folders, moves: &str) -> Edited {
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
    fn only_a_whole_line_is_removed_and_the_others_stay() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::under(home.path());
        let path = folders.repertoire_file(Side::First).unwrap();
        write_atomic(&path, b"1. f5 d6 (1... f6) 2. c3 {Tiger} (2. c5 f4 3. e3) *").unwrap();
        for (moves, side, left) in [
            ("f5d6", None, &["f5d6c3", "f5d6c5f4e3", "f5f6"][..]),
            ("e6f4e3d6c5", Some(Side::First), &["f5d6c3", "f5f6"]),
            ("f5f6", Some(Side::First), &["f5d6c3"]),
            ("f5d6c3", Some(Side::First), &[]),
        ] {
            let record = game(moves);
            assert_eq!(Repertoire::remove(&folders, &record, record.current()), Ok(side));
            assert_eq!(lines(&folders, Side::First), left);
        }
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
