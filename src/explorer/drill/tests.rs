use std::fs;

use super::memory::Memory;
use super::rounds::{Drill, Response};
use crate::explorer::lines::{Line, LinesError};
use crate::formats::transcript;
use crate::game::Side;
use crate::storage::{Folders, GameFile};

const REPERTOIRE: &str =
    "[Event \"Mine\"]\n\n1. f5 d6 (1... f6 2. e6) (1... f4 2. e3) 2. c3 {Tiger} (2. c5) d3 3. c4 *";

fn lines(text: &str) -> Result<Vec<Line>, LinesError> {
    Line::all_in(&GameFile::pasted(text.into()))
}

fn drill(text: &str, side: Side, folders: &Folders) -> Drill {
    Drill::new(lines(text).unwrap(), side, &Memory::read(folders).unwrap()).unwrap()
}

fn play(drill: &mut Drill, moves: &str) -> Response {
    moves.split(' ').map(|mv| drill.play(mv.parse().unwrap()).unwrap()).last().unwrap()
}

fn shown(drill: &Drill) -> String {
    transcript::write(drill.record())
}

#[test]
fn a_missed_line_is_corrected_and_comes_back_now_and_next_time() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::under(home.path());
    let mut first = drill(REPERTOIRE, Side::First, &folders);
    assert_eq!(play(&mut first, "f5 c5"), Response::OtherLine(String::new()));
    assert_eq!(play(&mut first, "c3 c4"), Response::Right);
    assert!(first.is_line_over() && !first.has_slipped());
    first.next_line();
    assert_eq!(play(&mut first, "f5 c7"), Response::Wrong);
    Memory::note(&folders, &first.take_result().unwrap()).unwrap();
    assert_eq!((shown(&first), first.answer()), ("f5d6".into(), "c5".parse().ok()));
    for moves in ["c5", "f5 e6", "f5 e3", "f5 c5"] {
        assert!(first.done_count() < first.line_count());
        assert_eq!(play(&mut first, moves), Response::Right);
        first.take_result().iter().for_each(|result| Memory::note(&folders, result).unwrap());
        first.next_line();
    }
    assert_eq!([first.done_count(), first.line_count(), first.missed_count()], [4, 4, 1]);
    assert_eq!(
        drill(REPERTOIRE, Side::First, &folders).line().moves,
        lines("f5d6c5").unwrap()[0].moves
    );
}

#[test]
fn a_line_follows_the_learners_orientation_and_brings_its_comments() {
    let mut drill =
        Drill::new(lines(REPERTOIRE).unwrap(), Side::First, &Memory::default()).unwrap();
    assert_eq!(play(&mut drill, "c4 f6"), Response::Right);
    assert_eq!(shown(&drill), "c4e3f6e6");
    let record = drill.record();
    assert_eq!(record.comment(record.parent(record.current()).unwrap()), "Tiger");
}

#[test]
fn a_named_opening_brings_those_that_go_on_from_it() {
    let family = Line::named("rose bill").unwrap().family();
    assert_eq!(
        family.iter().map(|line| &line.name).collect::<Vec<_>>(),
        ["Rose-Bill", "Central Rose-Bill", "Tamenori"]
    );
    let drill = Drill::new(family, Side::Second, &Memory::default()).unwrap();
    assert_eq!(shown(&drill), "f5");
}

#[test]
fn a_file_without_a_move_for_the_learner_is_refused() {
    assert!(Drill::new(lines("4").unwrap(), Side::Second, &Memory::default()).is_none());
    assert_eq!(lines("[Event \"None\"]\n\n*"), Err(LinesError::NoMoves));
    assert!(matches!(lines("f5d6\nf5a1"), Err(LinesError::File(_))));
}

#[test]
fn progress_of_version_1_is_read_and_a_newer_file_is_left_alone() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::under(home.path());
    let file = folders.drill_file().unwrap();
    let fixture = include_str!("../../../tests/fixtures/drill-1.json");
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, fixture).unwrap();
    let mut drill = drill("f5d6c3\nf5f4e3\nf5f6e6", Side::First, &folders);
    assert_eq!(play(&mut drill, "f5"), Response::Right);
    assert_eq!(shown(&drill), "f5f6");

    let newer = fixture.replace("\"version\": 1", "\"version\": 2");
    fs::write(&file, &newer).unwrap();
    drill.give_up();
    let noted = Memory::note(&folders, &drill.take_result().unwrap());
    assert_eq!(
        noted,
        Err(crate::storage::Cause::Game(crate::formats::ReadError::NewerVersion(2)).at(&file))
    );
    assert_eq!(fs::read_to_string(&file).unwrap(), newer);
}
