//! Programs at the club.

use std::collections::{HashMap, HashSet};

use russh::client::{Config, Handle, Msg};
use russh::{Channel, ChannelMsg};
use serde_json::Value;
use tokio::sync::mpsc;
use tokio::time::timeout;

use crate::client::{Client, PATIENCE, Trusting, log_in};
use crate::pty;
use crate::server::Server;

/// `ssh user@host command`, with no terminal.
struct Program {
    _connection: Handle<Trusting>,
    channel: Channel<Msg>,
    output: String,
    errors: String,
    status: Option<u32>,
}

impl Program {
    async fn start(port: u16, user: &str, command: &str) -> Program {
        let connection = log_in(port, user, Config::default()).await;
        let channel = connection.channel_open_session().await.unwrap();
        channel.exec(false, command).await.unwrap();
        let [output, errors] = [(); 2].map(|()| String::new());
        Program { _connection: connection, channel, output, errors, status: None }
    }

    async fn bot(port: u16) -> Program {
        let mut bot = Program::start(port, "robo", "bot connect4").await;
        bot.hears("Waiting for challenges").await;
        bot
    }

    async fn run(port: u16, user: &str, command: &str) -> Program {
        Program::start(port, user, command).await.ended().await
    }

    async fn ended(mut self) -> Program {
        while self.read().await {}
        self
    }

    async fn read(&mut self) -> bool {
        let message = timeout(PATIENCE, self.channel.wait()).await;
        match message.unwrap_or_else(|_| panic!("nothing came after:\n{}", self.errors)) {
            Some(ChannelMsg::Data { data }) => self.output += &String::from_utf8_lossy(&data),
            Some(ChannelMsg::ExtendedData { data, .. }) => {
                self.errors += &String::from_utf8_lossy(&data)
            }
            Some(ChannelMsg::ExitStatus { exit_status }) => self.status = Some(exit_status),
            Some(_) => {}
            None => return false,
        }
        true
    }

    /// Forgets the notices up to these words.
    async fn hears(&mut self, words: &str) {
        while !self.errors.contains(words) {
            assert!(self.read().await, "{words:?} is not in:\n{}", self.errors);
        }
        self.errors.drain(..self.errors.find(words).unwrap() + words.len());
    }

    async fn request(&mut self) -> Option<Value> {
        while !self.output.contains('\n') {
            if !self.read().await {
                return None;
            }
        }
        let line: String = self.output.drain(..=self.output.find('\n')?).collect();
        Some(serde_json::from_str(&line).expect("the output holds only requests"))
    }

    async fn write(&self, text: &str) {
        let _ = self.channel.data_bytes(text.to_owned()).await;
    }

    #[track_caller]
    fn was_refused(&self, words: &str) {
        assert!(self.errors.contains(words), "{}", self.errors);
        assert_eq!((self.status, self.output.as_str()), (Some(1), ""));
    }
}

/// Ann drops a disc in column 1, and the bot is asked.
async fn ann_moves(ann: &mut Client, bot: &mut Program) -> Value {
    ann.wait_for("Your move").await;
    ann.send("1").await;
    let request = bot.request().await.unwrap();
    while ann.text().contains("Your move") {
        assert_eq!(timeout(PATIENCE, ann.read()).await, Ok(true));
    }
    request
}

#[tokio::test]
async fn a_bot_plays_a_challenge_and_is_marked_and_rated() {
    let server = Server::start("");
    let mut bot = Program::bot(server.port).await;
    let mut ann = Client::visit(server.port, "ann", "challenge robo reversi").await;
    ann.wait_for("robo[bot] plays only Connect Four").await;
    let mut ann = Client::visit(server.port, "ann", "challenge robo connect4 5+3 first").await;
    for played in [1, 3, 5] {
        let request = ann_moves(&mut ann, &mut bot).await;
        assert_eq!(request["moves"].as_array().unwrap().len(), played);
        assert_eq!((&request["side"], &request["ms_increment"]), (&"second".into(), &3000.into()));
        bot.write("\r\n2").await;
        bot.write(" a comment\r\n").await;
    }
    ann.wait_for("Your move").await;
    ann.wait_for("robo[bot]").await;
    ann.send("1").await;
    bot.hears("lost").await;

    let games = Program::run(server.port, "reader", "games robo").await.output;
    for part in ["[White \"robo\"]", "[WhiteTitle \"BOT\"]", "[WhiteElo "] {
        assert!(games.contains(part), "{games}");
    }
    assert!(Program::run(server.port, "reader", "ratings").await.output.contains("robo[bot]"));
    bot.channel.eof().await.unwrap();
    assert_eq!(bot.ended().await.status, Some(0));
}

#[tokio::test]
async fn a_late_answer_is_dropped_and_a_bad_one_loses() {
    let server = Server::start("");
    let mut bot = Program::bot(server.port).await;
    let challenge = "challenge robo connect4 5+3 first";
    let mut ann = Client::visit(server.port, "ann", challenge).await;
    ann_moves(&mut ann, &mut bot).await;
    assert!(server.command("club ban ann").status.success());

    let mut bob = Client::visit(server.port, "bob", challenge).await;
    ann_moves(&mut bob, &mut bot).await;
    bot.write("7\n3\n4\n").await;
    bot.hears("Dropped \"7\"").await;
    bot.hears("Dropped \"4\"").await;
    assert_eq!(ann_moves(&mut bob, &mut bot).await["moves"], serde_json::json!(["1", "3", "1"]));
    bot.write("fly\x1b[2J\n").await;
    for words in ["\"fly[2J\", which is not a move", "Request: {", "lost"] {
        bot.hears(words).await;
    }
}

#[tokio::test]
async fn a_bot_takes_one_challenge_at_a_time_and_leaves_a_game_that_waits() {
    let server = Server::start("");
    let mut bot = Program::bot(server.port).await;
    let mut ann = Client::visit(server.port, "ann", "challenge robo connect4 first").await;
    assert_eq!(ann_moves(&mut ann, &mut bot).await["ms_left"], Value::Null);
    let _bob = Client::visit(server.port, "bob", "challenge robo connect4 5x4 second").await;
    bot.hears("bob challenges").await;
    bot.write("2\n").await;
    ann.wait_for("Your move").await;
    assert_eq!(bot.output, "");
    ann.channel.close().await.unwrap();
    assert_eq!(bot.request().await.unwrap()["size"], "5x4");

    let mut ann = Client::visit(server.port, "ann", "").await;
    ann.wait_for("Your move").await;
    ann.send("1").await;
    bot.hears("ann").await;
    bot.write("resign\n").await;
    assert_eq!(bot.request().await.unwrap()["moves"], serde_json::json!(["1", "2", "1"]));
}

#[tokio::test]
async fn a_key_is_a_bots_or_a_persons_until_the_host_says_otherwise() {
    let server = Server::start("");
    let port = server.port;
    let mut ann = Client::visit(port, "ann", "").await;
    ann.wait_for("ann").await;
    Program::run(port, "ann", "bot reversi").await.was_refused("a key of its own");
    let replaced = Program::bot(port).await;
    let bot = Program::bot(port).await;
    assert_eq!(replaced.ended().await.status, Some(1));
    for (command, words) in [("play connect4", "is a bot's"), ("bot connect4", "ssh -T")] {
        let mut client =
            Client::open(log_in(port, "robo", Config::default()).await, command, (80, 24)).await;
        client.wait_for(words).await;
        assert_eq!(client.wait_exit().await, Some(1));
    }

    assert!(server.command("club organiser ann").status.success());
    let event = Program::run(port, "ann", "event new swiss connect4 5+3").await.output;
    Program::run(port, "other", &format!("bot join {event}")).await.was_refused("--bots");

    assert_eq!(server.command("club bot ann --remove").status.code(), Some(1));
    assert!(server.command("club bot robo --remove").status.success());
    Client::visit(port, "robo", "").await.wait_for("robo").await;
    bot.ended().await.was_refused("a person's");
}

/// Plays until its event or its line ends. It reports each answer.
async fn take_part(mut bot: Program, number: usize, answered: mpsc::UnboundedSender<()>) {
    while let Some(request) = bot.request().await {
        let legal = request["legal"].as_array().unwrap();
        let moves = request["moves"].as_array().unwrap().len();
        // Stacking wins soon, unless the other is quicker or gets in the way.
        let column = if number.is_multiple_of(3) { moves / 2 } else { number };
        bot.write(&format!("{}\n", legal[column % legal.len()].as_str().unwrap())).await;
        let _ = answered.send(());
    }
}

/// Each player's games, by name.
fn games_in(standings: &Value) -> HashMap<&str, &[Value]> {
    let players = standings["players"].as_array().unwrap().iter();
    players.map(|it| (it["name"].as_str().unwrap(), &it["games"].as_array().unwrap()[..])).collect()
}

/// Returns the number of its games.
fn check_finished(standings: &Value, pgn: &str) -> usize {
    let games = games_in(standings);
    let mut pairs = HashSet::new();
    for player in standings["players"].as_array().unwrap() {
        let name = player["name"].as_str().unwrap();
        let rounds = games[name].iter().map(|game| game["round"].as_u64().unwrap());
        assert!(rounds.is_sorted_by(|a, b| a < b), "{player}");
        let points = games[name].iter().map(|game| game["points"].as_f64().unwrap());
        assert_eq!(player["points"].as_f64(), Some(points.sum()));
        for game in games[name].iter().filter(|game| game["side"] == "first") {
            let opponent = game["opponent"].as_str().unwrap();
            assert!(pairs.insert((name.min(opponent), name.max(opponent))), "{standings}");
            let theirs = games[opponent].iter().find(|it| it["round"] == game["round"]).unwrap();
            assert_eq!(theirs["opponent"], name);
            let points = game["points"].as_f64().unwrap();
            assert_eq!(theirs["points"].as_f64(), Some(1.0 - points));
            let result = ["0-1", "1/2-1/2", "1-0"][(2.0 * points) as usize];
            let tags =
                [("Round", &*game["round"].to_string()), ("Black", name), ("Result", result)]
                    .map(|(tag, value)| format!("[{tag} \"{value}\"]"));
            let is_it = |game: &&str| tags.iter().all(|tag| game.contains(tag));
            assert_eq!(pgn.split("[Event ").filter(is_it).count(), 1, "{tags:?} in {pgn}");
        }
    }
    assert_eq!(pgn.matches("[Event ").count(), pairs.len());
    pairs.len()
}

#[tokio::test]
async fn events_of_bots_survive_fifty_kills_with_each_game_played_and_counted_once() {
    const BOTS: usize = 5;
    const KILLS: usize = 50;
    let mut server = Server::start("first_move_seconds = 600");
    Client::visit(server.port, "ann", "").await.wait_for("ann").await;
    assert!(server.command("club organiser ann").status.success());
    let (mut kills, mut all_games) = (0, 0);
    for (system, games) in [("swiss --rounds 3", 6), ("round-robin", 10)].into_iter().cycle() {
        if kills == KILLS {
            break;
        }
        let (system, rounds) = system.split_once(' ').unwrap_or((system, ""));
        let new = format!("event new {system} connect4 60+0 {rounds} --pause 0 --bots");
        let id = Program::run(server.port, "ann", &new).await.output.trim().to_owned();
        let standings = async |port| -> Value {
            let output = Program::run(port, "ann", &format!("standings {id} --json")).await.output;
            serde_json::from_str(&output).unwrap()
        };
        let mut known = standings(server.port).await;
        while known["state"] != "finished" {
            let (answered, mut answers) = mpsc::unbounded_channel();
            let mut bots = Vec::new();
            for number in 0..BOTS {
                let user = format!("robo{number}");
                bots.push(Program::start(server.port, &user, &format!("bot join {id}")).await);
            }
            if known["state"] == "open" {
                while games_in(&standings(server.port).await).len() < BOTS {}
                Program::run(server.port, "ann", &format!("event start {id}")).await;
            }
            for (number, bot) in bots.into_iter().enumerate() {
                tokio::spawn(take_part(bot, number, answered.clone()));
            }
            drop(answered);
            // The kill comes while the club takes in an answer, at another point of a round each time.
            let mut left = if kills < KILLS { 1 + kills * 5 % 11 } else { usize::MAX };
            while left > 0 && answers.recv().await.is_some() {
                left -= 1;
            }
            let mut seen = vec![known];
            if kills % 2 == 1 {
                seen.push(standings(server.port).await);
            }
            if kills < KILLS {
                server.restart();
                kills += 1;
            }
            known = standings(server.port).await;
            for (name, earlier) in seen.iter().flat_map(games_in) {
                assert!(games_in(&known)[name].starts_with(earlier), "{seen:?} became {known}");
            }
        }
        let pgn = Program::run(server.port, "ann", &format!("games --event {id}")).await.output;
        assert_eq!(check_finished(&known, &pgn), games, "{known}");
        all_games += games;
    }
    let count =
        |sql| server.database().query_row(sql, [], |row| row.get::<_, u32>(0)).unwrap() as usize;
    assert_eq!(count("SELECT count(*) FROM games"), all_games);
    assert_eq!(count("SELECT count(*) FROM rating_history"), 2 * all_games);
}

#[tokio::test]
#[ignore = "needs OpenSSH's ssh, socat and python3"]
async fn the_manuals_line_takes_its_bot_to_a_club() {
    let manual = include_str!("../../docs/bots.md");
    let server = Server::start("");
    let program = manual.split("```").find_map(|block| block.strip_prefix("python\n")).unwrap();
    std::fs::write(server.file("bot.py"), program).unwrap();
    let keygen = manual.split('`').find(|code| code.starts_with("ssh-keygen")).unwrap();
    let line = manual.lines().find(|line| line.starts_with("socat ")).unwrap();
    let port = format!(
        "-p {} -F /dev/null -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null",
        server.port
    );
    let line = line.replace("-p 2424", &port).replace("example.org", "127.0.0.1");
    let mut shell = pty::command("/bin/sh", server.home.path());
    shell.current_dir(server.home.path()).args(["-c", &format!("{keygen} && exec {line}")]);
    let mut socat = pty::Pty::spawn(shell);
    socat.wait_for("Waiting for challenges");
    let mut ann = Client::visit(server.port, "ann", "challenge robo connect4 5+3 second").await;
    ann.wait_for("Your move").await;
}
