//! What `solve` and `convert` make of lists and boards as people write them.

use crate::user::User;

const WON: &str = "1 2 1 2 1 2";

fn first_words(output: &str) -> Vec<&str> {
    output.lines().filter_map(|line| line.split(' ').next()).collect()
}

#[test]
fn solve_takes_a_spaced_list_whole_and_ignores_a_score_after_an_unbroken_one() {
    let lines = [
        WON,
        "1, 2, 1, 2, 1, 2",
        "1 2 1 2 1 2 -3",
        "1 2 1 2 1 2 # a win",
        "121212 3",
        "121212 -2 4 4",
        "121212 wins at once",
    ];
    let run = User::new().pipe("solve connect4 --size 4x4", lines.join("\n"));
    let answers: Vec<_> = run.output.lines().map(|line| line.replace(',', "")).collect();
    assert_eq!(answers, ["121212 5 1"; 7], "{run:?}");
    let run = User::new().pipe("solve connect4 --size 4x4", "1 2\n1 2 1 x");
    assert_eq!((first_words(&run.output), run.status), (vec!["1"], Some(1)));
    let run = User::new()
        .pipe("solve reversi --size 4", "b1 a1 a2\n1. b1 a1 2. a2\nb1a1a2 +4\nb1 a1 oops a2");
    let answers: Vec<_> = run.output.lines().filter_map(|line| line.split_once(' ')).collect();
    assert!(answers.len() == 3 && answers.iter().all(|answer| answer.1 == answers[0].1), "{run:?}");
}

#[test]
fn a_file_that_counts_from_0_is_refused_whole_and_read_with_a_flag() {
    let user = User::new();
    let lines = "121212\n010101\n";
    user.write("list", lines);
    for command in ["solve connect4 list --size 4x4", "convert list --to transcript"] {
        let run = user.run(command);
        assert_eq!((run.status, run.output.as_str()), (Some(1), ""));
        assert!(run.errors.contains("line 2 has a 0") && run.errors.contains("--zero-based"));
    }
    assert_eq!(
        user.run("solve connect4 list --size 4x4 --zero-based").output,
        "121212 5 1\n010101 5 0\n"
    );
    assert_eq!(user.run("convert list --to transcript --zero-based").output, "232323\n121212\n");
    assert_eq!(user.pipe("solve connect4 --size 4x4", lines).output, "121212 5 1\n");
}

#[test]
fn a_diagram_shows_the_last_position_and_reads_back() {
    let user = User::new();
    let diagram = user.pipe("convert - --to diagram", "445\nf5").output;
    assert!(
        diagram.contains(
            ". . . O . . .\n. . . X X . .\n1 2 3 4 5 6 7\nO to move\n\n  a b c d e f g h\n"
        )
    );
    assert!(diagram.contains("\n5 . . . X X X . .\n"));
    assert_eq!(user.pipe("convert - --to diagram", &diagram).output, diagram);
    // A finished game has no side to move, and the top row of the next has one disc.
    let both = user.pipe("convert - --to diagram", "1212121\n444444").output;
    assert_eq!(user.pipe("convert - --to diagram", &both).succeeds().output, both);
    for (game, size, moves) in [
        ("Connect Four", "4x4", "1. 2 3 2. 3 2"),
        ("Connect Four", "9x9", ""),
        ("Reversi", "4", ""),
        ("Reversi", "16", "1. h7"),
    ] {
        let diagram = user
            .pipe(
                "convert - --to diagram",
                format!("[Variant \"{game}\"][Size \"{size}\"]\n{moves}"),
            )
            .output;
        assert_eq!(user.pipe("convert - --to diagram", &diagram).succeeds().output, diagram);
    }
}

#[test]
fn a_score_sheet_numbers_its_discs_and_keeps_names_as_text() {
    let user = User::new();
    let svg =
        user.pipe("convert - --to svg", "[Black \"<A&B>\"][White \"Bo\"]\n1. f5 d6 2. c3").output;
    assert_eq!(svg.matches("<circle").count(), 7);
    assert!(svg.contains(r##"<text x="260" y="220" dy="0.35em" fill="#fff">1</text>"##), "{svg}");
    assert!(svg.contains(">&lt;A&amp;B&gt; – Bo<"));
    assert!(user.pipe("convert - --to svg", "44\n55").errors.contains("--number"));
    assert_eq!(
        user.pipe("convert - --to svg --number 2", "44\n555").output.matches("<circle").count(),
        3
    );
}
