//! The visitors, and what is measured of them.

use std::fs;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout_at};

use crate::client::Client;
use crate::server::Server;

pub const SETTINGS: &str =
    "max_connections = 5000\nmax_per_address = 5000\nfirst_move_seconds = 600";
pub const PACE: Duration = Duration::from_secs(2);
/// Of each game: first without and then with the visitors who play `master`.
pub const MOVES_A_PHASE: u32 = 10;
/// Nobody has four in a line after these.
const COLUMNS: &str = "12121234343456565677";
pub const NEXT_LEGAL_AND_PLACE: &str = "f\r";
const MASTERS: usize = 20;
const STORED_GAMES: usize = 500_000;
const PAGERS: usize = 20;
const TIME_A_PAGE: Duration = Duration::from_millis(100);
const IDLE: Duration = Duration::from_secs(10);

#[tokio::main(flavor = "current_thread")]
pub async fn measure() {
    let files = getrlimit(Resource::Nofile);
    setrlimit(Resource::Nofile, Rlimit { current: files.maximum, ..files }).unwrap();
    let asked: Vec<usize> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    if std::env::args().any(|word| word == "event") {
        return crate::event::measure().await;
    }
    #[cfg(feature = "web")]
    if std::env::args().any(|word| word == "web") {
        return crate::browsers::measure(asked.first().copied().unwrap_or(1000)).await;
    }
    if std::env::args().any(|word| word == "history") {
        return with_a_long_past(asked.first().copied().unwrap_or(STORED_GAMES)).await;
    }
    for connections in if asked.is_empty() { vec![100, 1000] } else { asked } {
        idle(connections).await;
        busy(connections).await;
    }
}

async fn idle(connections: usize) {
    let server = Server::start(SETTINGS);
    let empty = server.kilobytes("VmRSS");
    let mut visitors = JoinSet::new();
    for number in 0..connections {
        let mut visitor = Client::visit(server.port, &format!("v{number}"), "").await;
        visitor.wait_for("Find a game").await;
        visitors.spawn(async move { while visitor.read().await {} });
    }
    // Two rounds of the lobby's news.
    sleep(Duration::from_millis(1000 + 15 * connections as u64)).await;
    let before = processor_time(&server);
    sleep(IDLE).await;
    let used = processor_time(&server) - before;
    let each = (server.kilobytes("VmHWM") - empty) / connections as u64;
    println!("{connections} in the lobby: {used:.1?} of the processor in {IDLE:?}, {each} KB each");
}

async fn busy(connections: usize) {
    let server = Server::start(SETTINGS);
    let empty = server.kilobytes("VmRSS");
    let games = connections * 2 / 5;
    let pairs = begin_games(&server, games).await;
    let mut others = JoinSet::new();
    for number in 0..connections - 2 * games {
        let command = format!("watch a{}", number % games);
        let mut spectator = Client::visit(server.port, &format!("s{number}"), &command).await;
        spectator.wait_for("Red to move").await;
        others.spawn(async move { while spectator.read().await {} });
    }
    println!("{connections} connections, {games} games:");
    let pairs = phase(&server, pairs, 0).await;
    println!("  memory: {} KB each", (server.kilobytes("VmHWM") - empty) / connections as u64);

    for number in 0..MASTERS {
        let mut visitor = master_against_master(&server, &format!("m{number}")).await;
        others.spawn(async move { while visitor.read().await {} });
    }
    println!("  and {MASTERS} who play master:");
    phase(&server, pairs, MOVES_A_PHASE).await;
}

pub async fn begin_games(server: &Server, games: usize) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for number in 0..games {
        let command = ["play connect4 10+5", "play reversi 10+5"][number % 2];
        let first = Client::visit(server.port, &format!("a{number}"), command).await;
        let mut pair = [first, Client::visit(server.port, &format!("b{number}"), command).await];
        for player in &mut pair {
            player.wait_for("C say").await;
            player.wait_for("Red to move").await;
        }
        pair.sort_by_key(|player| !player.text().contains("Your move"));
        pairs.push((number, pair));
    }
    pairs
}

/// Visitors page through the stored games, and one reads them as PGN, while others play.
async fn with_a_long_past(stored: usize) {
    let mut server = Server::start(SETTINGS);
    crate::past::fill(&mut server, stored).await;
    server.restart();

    let pairs = begin_games(&server, 40).await;
    let mut readers = JoinSet::new();
    let pages = Arc::new(AtomicUsize::new(0));
    for _ in 0..PAGERS {
        let mut pager = Client::visit(server.port, "old", "").await;
        pager.wait_for("Find a game").await;
        pager.send("8").await;
        readers.spawn(page_through(pager, Arc::clone(&pages)));
    }
    let mut exporter = Client::visit(server.port, "old", "games old").await;
    readers.spawn(async move { while let Some(_piece) = exporter.channel.wait().await {} });
    println!(
        "{stored} stored games, {PAGERS} visitors who page through them, one export, 40 games:"
    );
    phase(&server, phase(&server, pairs, 0).await, MOVES_A_PHASE).await;
    println!("  {} pages were shown", pages.load(Ordering::Relaxed));
}

async fn page_through(mut pager: Client, pages: Arc<AtomicUsize>) {
    loop {
        pager.wait_for("as PGN").await;
        // End selects the older games.
        pager.send("\x1b[F").await;
        pager.wait_for("Older games").await;
        pager.send("\r").await;
        while pager.text().contains("Older games") && pager.read().await {}
        pages.fetch_add(1, Ordering::Relaxed);
        sleep(TIME_A_PAGE).await;
    }
}

/// Such a visitor always has a job for the engine, which is the worst case.
async fn master_against_master(server: &Server, name: &str) -> Client {
    Client::visit(server.port, name, "").await.wait_for("Find a game").await;
    let settings = "[new_game]\nfirst = 'master'\nsecond = 'master'";
    server
        .database()
        .execute("UPDATE players SET settings = ? WHERE name = ?", [settings, name])
        .unwrap();
    let mut visitor = Client::visit(server.port, name, "").await;
    visitor.wait_for("Find a game").await;
    visitor.send("5\r").await;
    visitor.wait_for("to move").await;
    visitor
}

/// A game's number, and its players with the one to move first.
pub type Pair = (usize, [Client; 2]);

pub async fn phase(server: &Server, pairs: Vec<Pair>, first_move: u32) -> Vec<Pair> {
    let started = Instant::now();
    let before = processor_time(server);
    let count = pairs.len() as u32;
    let mut games = JoinSet::new();
    for pair in pairs {
        let offset = PACE * pair.0 as u32 / count;
        games.spawn(play(pair, first_move, started + offset));
    }
    let (pairs, times): (Vec<Pair>, Vec<Vec<Duration>>) =
        games.join_all().await.into_iter().unzip();
    let share = (processor_time(server) - before).div_duration_f64(started.elapsed());
    report(times.concat(), share);
    pairs
}

/// `share` is of one core.
pub fn report(mut times: Vec<Duration>, share: f64) {
    times.sort();
    let [median, p99, worst] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "  key to the opponent's frame, {} moves: median {median:.1?}, p99 {p99:.1?}, most {worst:.1?}; \
         server {:.0}% of a core",
        times.len(),
        100.0 * share
    );
}

async fn play((number, mut pair): Pair, first_move: u32, start: Instant) -> (Pair, Vec<Duration>) {
    let mut times = Vec::new();
    for step in 0..MOVES_A_PHASE {
        let [mover, opponent] = &mut pair;
        let reading = async {
            while tokio::select! { more = mover.read() => more, more = opponent.read() => more } {}
        };
        timeout_at(start + PACE * step, reading).await.expect_err("no visit ends");
        while opponent.text().contains("Your move") && opponent.read().await {}

        let index = (first_move + step) as usize;
        let pressed = Instant::now();
        mover.send([&COLUMNS[index..=index], NEXT_LEGAL_AND_PLACE][number % 2]).await;
        opponent.wait_for("Your move").await;
        times.push(pressed.elapsed());
        pair.swap(0, 1);
    }
    ((number, pair), times)
}

/// Of the whole process, in the kernel's hundredths of a second.
pub fn processor_time(server: &Server) -> Duration {
    let stat = fs::read_to_string(format!("/proc/{}/stat", server.process.id())).unwrap();
    let user_and_system = stat.rsplit(')').next().unwrap().split_whitespace().skip(11).take(2);
    Duration::from_millis(
        10 * user_and_system.map(|ticks| ticks.parse::<u64>().unwrap()).sum::<u64>(),
    )
}
