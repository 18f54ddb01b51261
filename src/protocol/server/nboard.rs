//! Our engine behind the NBoard protocol, version 2.

use std::io::{self, BufRead, Write};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use super::player::{OurPlayer, allowance};
use crate::engine::{Analysis, Progress, Score, Stop};
use crate::formats::ggf;
use crate::game::{BySide, Game, Level, Move, NodeId, Position, Side, Variant};
use crate::protocol::lines::lines;
use crate::protocol::turn::Clock;

/// `analyze` gives each position this fraction of the move time.
const ANALYZE_SHARE: u32 = 8;
/// A script that closes its pipe still wants its answers, but a program that has gone does not.
const LAST_ANSWERS: Duration = Duration::from_secs(10);
const MOST_WAITING_COMMANDS: usize = 1024;

/// Answers until `quit` or the end of the input.
pub(crate) fn serve_nboard(
    input: impl BufRead + Send + 'static,
    output: impl Write,
    player: OurPlayer,
) -> io::Result<()> {
    // A thread of its own reads, so that `ping` can stop the commands before it.
    let (sender, commands) = mpsc::sync_channel(MOST_WAITING_COMMANDS);
    thread::Builder::new().spawn(move || {
        let mut searches: Vec<Stop> = Vec::new();
        for line in lines(input) {
            let stop = Stop::new();
            match line.as_ref().ok().and_then(|line| line.split_whitespace().next()) {
                Some("ping") => searches.iter().for_each(Stop::raise),
                Some("go" | "hint" | "analyze") => searches.push(stop.clone()),
                _ => {}
            }
            searches.retain(|search| !search.is_raised());
            let quits = line.as_ref().is_ok_and(|line| line == "quit");
            if sender.send((line, stop)).is_err() || quits {
                break;
            }
        }
        drop(sender);
        thread::sleep(LAST_ANSWERS);
        searches.iter().for_each(Stop::raise);
    })?;
    let mut server = Server::new(output, player);
    for (line, stop) in commands {
        match line?.as_str() {
            "quit" => break,
            line => server.obey(line, &stop)?,
        }
        stop.raise();
    }
    Ok(())
}

struct Server<W> {
    output: W,
    player: OurPlayer,
    depth: u32,
    /// Every position so far. There is none after a game that was refused.
    game: Vec<Position>,
    clocks: BySide<Option<Clock>>,
}

impl<W: Write> Server<W> {
    fn new(output: W, player: OurPlayer) -> Server<W> {
        let game = vec![Position::new(Variant::standard(Game::Reversi))];
        Server { output, player, depth: u32::MAX, game, clocks: BySide::default() }
    }

    fn obey(&mut self, line: &str, stop: &Stop) -> io::Result<()> {
        let (command, argument) = first_word(line);
        match (command, first_word(argument)) {
            ("nboard", _) => self.say("set myname flipfour")?,
            ("set", ("depth", depth)) => self.depth = depth.parse().unwrap_or(self.depth),
            ("set", ("game", game)) => self.set_game(game).or_else(|why| self.status(&why))?,
            ("move" | "go" | "hint" | "analyze", _) if self.game.is_empty() => {
                self.status("there is no game")?
            }
            ("move", (mv, _)) => self.play(mv).or_else(|why| self.status(&why))?,
            ("go", _) => self.go(stop)?,
            ("hint", (count, _)) => self.hint(count.parse().unwrap_or(1), stop)?,
            ("analyze", _) => self.analyze(stop)?,
            ("ping", (number, _)) => self.say(format!("pong {number}").trim_end())?,
            ("learn", _) => self.say("learned")?,
            // The protocol asks for silence on unknown lines. Contempt applies only to a book.
            _ => {}
        }
        Ok(())
    }

    fn say(&mut self, line: &str) -> io::Result<()> {
        say(&mut self.output, line)
    }

    fn status(&mut self, words: &str) -> io::Result<()> {
        self.say(&format!("status {words}").replace(char::is_control, " "))
    }

    fn position(&self) -> Position {
        self.game[self.game.len() - 1]
    }

    fn set_game(&mut self, text: &str) -> Result<(), String> {
        self.game.clear();
        let record =
            ggf::read(text).map_err(|error| format!("the game cannot be read: {error}"))?;
        if !record.variant().has_external_engines() {
            return Err("the game is not Reversi by the usual rules".to_owned());
        }
        self.game.extend(record.onward_from(NodeId::START).map(|node| record.position_at(node)));
        self.clocks = BySide::from_fn(|side| {
            let control = ggf::time_control(&record, side)?;
            let left = record.last_time_left(record.current(), side).unwrap_or(control.initial());
            Some(Clock { left, increment: control.increment() })
        });
        Ok(())
    }

    /// `played` is a move, and perhaps its value and its seconds: `F5/1.5/0.2`.
    fn play(&mut self, played: &str) -> Result<(), String> {
        let mut parts = played.split('/');
        let mv = parts.next().and_then(|mv| mv.parse().ok()).ok_or("that is not a move")?;
        // A pass that was left out still counts as a move made.
        let passed = if mv == Move::Pass { None } else { self.position().after(Move::Pass).ok() };
        let after = passed.unwrap_or(self.position()).after(mv);
        let after = after.map_err(|reason| format!("illegal move: {reason}"))?;
        if let Some(clock) = &mut self.clocks[!after.turn()] {
            let seconds = parts.nth(1).and_then(|seconds| seconds.parse().ok());
            let spent = Duration::try_from_secs_f64(seconds.unwrap_or(0.0)).unwrap_or_default();
            clock.left = clock.left.saturating_sub(spent) + clock.increment;
        }
        self.game.extend(passed.into_iter().chain([after]));
        Ok(())
    }

    fn go(&mut self, stop: &Stop) -> io::Result<()> {
        let position = self.position();
        let started = Instant::now();
        if position.outcome().is_some() || position.must_pass() {
            return self.say("=== PA");
        }
        let time_limit = self.clocks[position.turn()].map(|clock| allowance(clock, &position));
        // The other levels have depths of their own.
        let most_depth = if self.player.level == Level::Master { self.depth } else { u32::MAX };
        let mut last: Option<Progress> = None;
        let mut deep_enough = None;
        let chosen = self.player.choose(&position, time_limit, stop, &mut |progress| {
            last = Some(*progress);
            if is_deep_enough(&position, progress.depth, most_depth) && !stop.is_raised() {
                deep_enough = Some(progress.best);
                stop.raise();
            }
        });
        let Some(mv) = chosen.ok().or(deep_enough) else { return Ok(()) };
        let seconds = started.elapsed().as_secs_f32();
        let score = last.map(|last| format!("{:.2}", last.score.value())).unwrap_or_default();
        self.say(&format!("nodestats {} {seconds:.3}", last.map_or(0, |last| last.nodes)))?;
        self.say(&format!("=== {}/{score}/{seconds:.3}", written(mv)))
    }

    fn hint(&mut self, count: usize, stop: &Stop) -> io::Result<()> {
        let position = self.position();
        let mut sent = Ok(());
        let mut last_sent = None;
        let mut send = |analysis: &Analysis| {
            if sent.is_ok() && !stop.is_raised() && last_sent.as_ref() != Some(&analysis.moves) {
                sent = say(&mut self.output, &search_lines(analysis, count));
                last_sent = Some(analysis.moves.clone());
            }
            if is_deep_enough(&position, analysis.depth, self.depth) {
                stop.raise();
            }
        };
        let time = self.player.engine.options().move_time;
        if let Ok(analysis) = self.player.engine.analyse(&position, time, stop, &mut send) {
            send(&analysis);
        }
        sent.and_then(|()| self.say("status"))
    }

    fn analyze(&mut self, stop: &Stop) -> io::Result<()> {
        let time = self.player.engine.options().move_time / ANALYZE_SHARE;
        let backwards = self.game.iter().enumerate().rev();
        for (moves_made, position) in backwards.take_while(|_| !stop.is_raised()) {
            let searched = self.player.engine.analyse(position, time, stop, &mut |_| {});
            let best = searched.ok().and_then(|analysis| Some(analysis.moves.first()?.score));
            if let Some(score) = position.final_score().map(Score::Exact).or(best) {
                // NBoard draws them as one graph. Subtracting keeps a draw from being -0.
                let value = score.value();
                let for_black = if position.turn() == Side::First { value } else { 0.0 - value };
                say(&mut self.output, &format!("analysis {moves_made} {for_black:.2}"))?;
            }
        }
        Ok(())
    }
}

/// A search that has reached the end of the game goes on until it is sure.
fn is_deep_enough(position: &Position, reached: u32, wanted: u32) -> bool {
    (wanted..position.empty_squares()).contains(&reached)
}

fn search_lines(analysis: &Analysis, count: usize) -> String {
    let lines = analysis.moves.iter().take(count.max(1)).map(|value| {
        let line: String = [value.mv].iter().chain(&value.line).map(|&mv| written(mv)).collect();
        let is_exact = matches!(value.score, Score::Exact(_));
        let depth = if is_exact { "100%".to_owned() } else { analysis.depth.to_string() };
        format!("search {line} {:.2} 0 {depth}", value.score.value())
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn written(mv: Move) -> String {
    if mv == Move::Pass { "PA".to_owned() } else { mv.to_string().to_uppercase() }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

fn say(output: &mut impl Write, line: &str) -> io::Result<()> {
    writeln!(output, "{line}")?;
    output.flush()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The whole seconds that Black and White may take after `commands`.
    fn seconds_allowed(game: &str, commands: &[&str]) -> [Option<u64>; 2] {
        let mut server =
            Server::new(io::sink(), OurPlayer::new(Default::default(), Level::Master, 0));
        let set_game = format!("set game (;GM[Othello]TY[8]{game};)");
        for command in [set_game.as_str()].iter().chain(commands) {
            server.obey(command, &Stop::new()).unwrap();
        }
        let allowed = |clock| allowance(clock, &server.position()).as_secs();
        Side::BOTH.map(|side| server.clocks[side].map(allowed))
    }

    #[test]
    fn a_move_gets_a_share_of_what_its_side_has_left() {
        assert_eq!(seconds_allowed("TI[15:00//02:00]", &[]), [Some(26); 2]);
        assert_eq!(seconds_allowed("TI[0]", &[]), [None; 2]);
        assert_eq!(seconds_allowed("TI[1.00:00:00]", &[]), [Some(2508); 2]);
        assert_eq!(seconds_allowed("TI[0:10/1:00]", &[]), [Some(5); 2]);
        assert_eq!(seconds_allowed("TB[15:00]TW[1:10]", &[]), [Some(26), Some(2)]);
        assert_eq!(seconds_allowed("TI[15:00]B[f5//790]", &[]), [Some(3), Some(27)]);
        let played = ["move F5/0.5/790", "move D6"];
        assert_eq!(seconds_allowed("TI[15:10]", &played), [Some(3), Some(27)]);
    }
}
