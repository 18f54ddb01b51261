//! What the benchmarks of the two solvers share.

pub mod punctuality;

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};

use serde::Deserialize;

/// What a solver says of one position, or the sum for several.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Work {
    pub nodes: u64,
    pub seconds: f64,
}

#[derive(Deserialize)]
struct Answer {
    score: i32,
    #[serde(flatten)]
    work: Work,
}

/// Whether the command line asks for this part. Naming none asks for all.
pub fn is_wanted(part: &str) -> bool {
    let parts: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    parts.is_empty() || parts.iter().any(|wanted| wanted == part)
}

pub fn data_path(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data").join(name)
}

pub fn data_lines(name: &str) -> Vec<String> {
    let path = data_path(name);
    let text = std::fs::read_to_string(&path)
        .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    text.lines().filter(|line| !line.is_empty()).map(str::to_owned).collect()
}

pub fn flipfour(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_flipfour"));
    // The user's own settings must not count.
    command.args(arguments.split(' ')).env("XDG_CONFIG_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

/// Starts a program and gives it `input`, which must fit a pipe's buffer. Its input stays open.
pub fn start(mut command: Command, input: &str) -> (Child, impl Iterator<Item = String> + use<>) {
    let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut child = started.unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let (stdin, stdout) = child.stdin.as_mut().zip(child.stdout.take()).expect("both are piped");
    writeln!(stdin, "{input}").expect("the program reads its input");
    (child, BufReader::new(stdout).lines().map_while(Result::ok))
}

pub fn end(mut child: Child) {
    // It may have ended by itself.
    let _ = child.kill();
    child.wait().expect("it was started");
}

/// Runs a solver that answers as `flipfour solve --json` does, and checks each score.
pub fn solve(command: Command, positions: &[(&str, i32)]) -> Work {
    let input: Vec<&str> = positions.iter().map(|&(position, _)| position).collect();
    let (child, mut lines) = start(command, &input.join("\n"));
    let mut sum = Work::default();
    for (position, score) in positions {
        let line = lines.next().expect("the solver answers every line");
        let answer: Answer =
            serde_json::from_str(&line).unwrap_or_else(|error| panic!("{line}: {error}"));
        assert_eq!(answer.score, *score, "{position}");
        sum.nodes += answer.work.nodes;
        sum.seconds += answer.work.seconds;
    }
    end(child);
    sum
}

pub fn print_row(name: &str, [ours, theirs]: [Option<Work>; 2]) {
    let cell = |work: Option<Work>| {
        work.map_or("not run".into(), |work| {
            format!("{:.3} s, {:.1}M nodes", work.seconds, work.nodes as f64 / 1e6)
        })
    };
    let ratio =
        ours.zip(theirs).map(|(ours, theirs)| format!("{:.2}", ours.seconds / theirs.seconds));
    println!("| {name} | {} | {} | {} |", cell(ours), cell(theirs), ratio.unwrap_or_default());
}
