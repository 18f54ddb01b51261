//! Tables in and out, and many positions at once.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::user::User;

fn objects(output: &str) -> Vec<Value> {
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_sample_is_read_right_or_refused() {
    let user = User::new();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/tables");
    for line in include_str!("../formats/tables/expected.tsv").lines().skip(1) {
        let [name, command, game, expected, must, players, winners, _] =
            line.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{line}")
        };
        user.write(name, std::fs::read(folder.join(name)).unwrap());
        let (kind, expected) = expected.split_once(':').unwrap();
        let run = match (command, kind) {
            ("solve", _) => user.run(&format!("solve {game} {name}")),
            (_, "moves") => user.run(&format!("convert {name} --to csv")),
            _ => user.run(&format!("convert {name} --to json")),
        };
        if kind == "refuse" || (must == "either" && run.status == Some(1)) {
            assert_eq!(run.output, "", "{name}");
            assert!(kind != "refuse" || run.errors.contains(expected), "{run:?}");
            continue;
        }
        assert_eq!(run.status, Some(0), "{run:?}");
        let rows: Vec<_> =
            csv::Reader::from_reader(run.output.as_bytes()).into_records().flatten().collect();
        let column = |cell: &dyn Fn(&csv::StringRecord) -> String, gap| {
            rows.iter().map(cell).collect::<Vec<_>>().join(gap)
        };
        let found = match kind {
            "score" => run
                .output
                .lines()
                .filter_map(|line| line.split(' ').nth(1))
                .collect::<Vec<_>>()
                .join(","),
            "moves" => column(&|row| row[8].replace(' ', ""), ","),
            _ => objects(&run.output)[0]["moves"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| it["move"].as_str().unwrap())
                .collect(),
        };
        assert_eq!(found, expected, "{name}");
        if !players.is_empty() {
            assert_eq!(column(&|row| format!("{}/{}", &row[2], &row[3]), "|"), players);
        }
        if !winners.is_empty() {
            let winners =
                winners.replace("first", "black").replace("second", "white").replace("none", "");
            assert_eq!(column(&|row| row[7].to_owned(), ","), winners, "{name}");
        }
    }
}

#[test]
fn csv_stays_text_in_a_spreadsheet_and_reads_back() {
    let user = User::new();
    let games = "[Black \"=1+1\"][White \"Bo, '@B\"][Date \"2026.03.01\"][Result \"1-0\"]\n1. 4 4 2. 5\n\n\
        [Variant \"Reversed\"][Size \"6\"][Event \"-&#27;[2J\"]\n*";
    let table = user.pipe("convert - --to csv", games).succeeds().output;
    assert_eq!(
        table,
        "game,size,black,white,date,event,round,result,moves\n\
         connect4,7x6,'=1+1,\"Bo, '@B\",2026-03-01,,,black,4 4 5\n\
         Reversed Reversi,6x6,,,,'-&#27;[2J,,,startpos\n"
    );
    assert_eq!(user.pipe("convert - --to csv", &table).succeeds().output, table);
    assert_eq!(
        objects(&user.pipe("convert - --to json", &table).output)[0]["first"]["name"],
        "=1+1"
    );
}

#[test]
fn a_flag_names_the_column_and_a_contradicted_result_is_reported() {
    let user = User::new();
    user.write("two.csv", "mine,theirs,winner\n1212121,2323232,-1\n");
    user.run("convert two.csv --to transcript").fails(1, &["mine, theirs", "--column"]);
    user.run("solve connect4 two.csv --column ours").fails(1, &["ours"]);
    let run = user.run("convert two.csv --to transcript --column Theirs");
    assert_eq!((run.status, run.output.as_str()), (Some(0), "2323232\n"));
    assert!(run.errors.contains("game 1: the moves contradict"), "{run:?}");
    user.pipe("review - --column b", "game,size,a,b\nconnect4,4x4,12,1212121").says(&["Red wins"]);
    user.play("open two.csv --column theirs --plain", "history").says(&["1. Red 2, Yellow 3"]);
    let piped = user.pipe("solve connect4 --column theirs", user.read("two.csv"));
    assert_eq!(piped.output, "2323232 -18 -\n");
}

#[test]
fn solve_and_convert_read_a_line_alike() {
    let user = User::new();
    for (line, moves) in [
        ("121212 4", Some("121212")),
        ("121212,4", Some("121212")),
        ("7,121212", Some("121212")),
        ("1 2 1 2 1 2 -3", Some("121212")),
        ("Ann v Bo: 121212 # a win", Some("121212")),
        ("12 1 2", None),
        ("12 121", None),
        ("121212 then 3", None),
        ("(1,2) (1,2)", None),
    ] {
        let solved = user.pipe("solve connect4", line).output;
        assert_eq!(solved.split(' ').next().filter(|it| !it.is_empty()), moves, "{line}");
        assert_eq!(
            user.pipe("convert - --to transcript", line).output.lines().next(),
            moves,
            "{line}"
        );
    }
}

/// Every game of three moves on the smallest board, and a bad line among them.
fn many_positions() -> String {
    let line = |n: usize| {
        if n == 9 {
            "9\n".into()
        } else {
            format!("{}{}{}\n", n / 16 + 1, n / 4 % 4 + 1, n % 4 + 1)
        }
    };
    (0..64).map(line).collect()
}

#[test]
fn answers_are_the_same_and_in_order_on_any_threads() {
    let user = User::new();
    user.write("list", many_positions());
    for (command, value) in [("solve connect4", "score"), ("analyse connect4 --depth 13", "value")]
    {
        let run = user.run(&format!("{command} list --size 4x4 --json --threads 3"));
        let answers = objects(&run.output);
        assert!(
            answers.iter().map(|it| it["position"].as_str().unwrap()).eq(many_positions().lines())
        );
        assert!(answers[9]["error"].is_string() && run.status == Some(1));
        let alone = objects(&user.run("solve connect4 list --size 4x4 --json --threads 1").output);
        assert!(answers.iter().map(|it| &it[value]).eq(alone.iter().map(|it| &it["score"])));
    }
    let analyse = |lines: &str, threads| {
        user.pipe(&format!("analyse reversi --depth 4 --all --threads {threads}"), lines)
            .succeeds()
            .output
    };
    assert!(analyse("f5\nf5d6\nf5d6c3", 3).ends_with(&analyse("f5d6c3", 1)));
}

#[test]
fn analyse_answers_each_line_of_a_conversation_and_of_its_table() {
    for (header, row) in [("", ""), ("id,moves\n", "7,")] {
        let user = User::new();
        let mut command = user.command("analyse connect4 --depth 2 --all --json --threads 2");
        let mut program = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut input = program.stdin.take().unwrap();
        let mut output = BufReader::new(program.stdout.take().unwrap()).lines();
        write!(input, "{header}").unwrap();
        let mut ask = |moves: &str| {
            writeln!(input, "{row}{moves}").unwrap();
            objects(&output.next().unwrap().unwrap()).remove(0)
        };
        let win = ask("121212");
        assert_eq!(
            [&win["best"], &win["value"], &win["exact"], &win["line"], &win["moves"][0]],
            [
                &json!("1"),
                &json!(18),
                &json!(true),
                &json!(["1"]),
                &json!({ "move": "1", "value": 18, "exact": true })
            ]
        );
        let open = ask("445");
        assert_eq!([&open["exact"], &open["depth"]], [&json!(false), &json!(2)]);
        assert_eq!(ask("1212121")["best"], Value::Null);
        drop(input);
        assert!(program.wait().unwrap().success());
    }
}

#[test]
fn a_table_comes_back_with_the_answers_as_new_columns() {
    let user = User::new();
    user.write(
        "set.csv",
        "\u{feff}Lesson 3;;\r\nid;position;note\r\n1;121212;=A1\r\n\r\n2;19;\r\n",
    );
    let run = user.run("analyse connect4 set.csv --depth 42");
    let lines: Vec<&str> = run.output.lines().collect();
    assert_eq!(
        lines[..2],
        ["id;position;note;best;value;exact;depth;line;error", "1;121212;'=A1;1;18;true;36;1;"]
    );
    assert!(lines[2].starts_with("2;19;;;;;;;move 2") && run.errors.contains("line 5"), "{run:?}");
}

#[test]
fn a_table_keeps_its_cells_its_size_and_the_result_on_the_board() {
    let user = User::new();
    let analyse = |table: &str| user.pipe("analyse connect4 --depth 1", table);
    analyse("moves,note\n4453,\"two\nlines\"\n").says(&["4453,\"two\nlines\","]);
    analyse("width,height,moves\n8,7,4453\n")
        .says(&["8,7,4453,,,,,,that position is for another board"]);
    let table = user.pipe("convert - --to csv", "moves,result\n1212121,0-1").output;
    assert!(table.ends_with(",black,1 2 1 2 1 2 1\n"), "{table}");
    user.write("z.xlsx", "PK\x03\x04..xl/workbook.xml");
    user.run("convert z.xlsx --to pgn").fails(1, &["z.xlsx: it is a spreadsheet"]);
}
