use std::fs;
use std::time::{Duration, SystemTime};

use super::memory::{LineResult, Memory};
use super::rounds::{Drill, Response};
use super::schedule::due_lines;
use crate::explorer::lines::{Line, LinesError};
use crate::formats::{ReadError, transcript};
use crate::game::Side;
use crate::storage::{Cause, Folders, GameFile};

const NOW: SystemTime = SystemTime::UNIX_EPOCH;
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
    Memory::note(&folders, &first.take_result().unwrap(), NOW).unwrap();
    assert_eq!((shown(&first), first.answer()), ("f5d6".into(), "c5".parse().ok()));
    for moves in ["c5", "f5 e6", "f5 e3", "f5 c5"] {
        assert!(first.done_count() < first.line_count());
        assert_eq!(play(&mut first, moves), Response::Right);
        if let Some(result) = first.take_result() {
            Memory::note(&folders, &result, NOW).unwrap();
        }
        first.next_line();
    }
    assert_eq!([first.done_count(), first.line_count(), first.missed_count()], [4, 4, 1]);
    let second = drill(REPERTOIRE, Side::First, &folders);
    assert_eq!(second.line().moves, lines("f5d6c5").unwrap()[0].moves);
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
    let names: Vec<_> = family.iter().map(|line| &line.name).collect();
    assert_eq!(names, ["Rose-Bill", "Central Rose-Bill", "Tamenori"]);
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
    let noted = Memory::note(&folders, &drill.take_result().unwrap(), NOW);
    assert_eq!(noted, Err(Cause::Game(ReadError::NewerVersion(2)).at(&file)));
    assert_eq!(fs::read_to_string(&file).unwrap(), newer);
}

#[test]
fn a_known_line_rests_ever_longer_and_a_rare_one_longer_still() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::under(home.path());
    let all = lines("f5f4e3\nf5d6c3\nf5f6e6").unwrap();
    let day = |days: u32| NOW + Duration::from_hours(24) * days;
    let note = |index: usize, was_right, days| {
        let result = LineResult::new(&all[index], Side::First, was_right);
        Memory::note(&folders, &result, day(days)).unwrap();
    };
    let due = |days| {
        let weighted = [0.02, 0.6, 0.38].into_iter().zip(all.clone()).collect();
        let due = due_lines(weighted, Side::First, &Memory::read(&folders).unwrap(), day(days));
        due.iter().map(|line| line.moves[1].to_string()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(due(0), "d6 f6 f4");
    for index in [0, 1, 1, 1] {
        note(index, true, 0);
    }
    assert_eq!([due(0), due(1), due(3)], ["f6", "d6 f6", "d6 f6 f4"]);
    note(1, true, 1);
    assert_eq!([due(2), due(4)], ["f6", "d6 f6 f4"]);
    note(1, false, 2);
    assert_eq!(due(2), "d6 f6");
}
