//! The same load through the web door: four in five browsers play, and the others watch.

use tokio::task::JoinSet;
use tokio::time::{Instant, timeout_at};

use crate::load::{MOVES_A_PHASE, NEXT_LEGAL_AND_PLACE, PACE, SETTINGS, processor_time, report};
use crate::server::Server;
use crate::tab::Tab;

pub async fn measure(connections: usize) {
    let server = Server::start(&format!("{SETTINGS}\nweb = '127.0.0.1:0'"));
    let port = server.web_port();
    let empty = server.kilobytes("VmRSS");
    let games = connections * 2 / 5;
    let mut pairs = Vec::new();
    for _ in 0..games {
        let mut pair = [Tab::newcomer(port, "/").await, Tab::newcomer(port, "/").await];
        for player in &mut pair {
            player.wait_for("Find a game").await;
            player.send("\r").await;
        }
        for player in &mut pair {
            player.wait_until("a board", |tab| tab.board().is_some()).await;
        }
        pair.sort_by_key(|player| !player.is_my_move());
        pairs.push(pair);
    }
    let mut spectators = JoinSet::new();
    for number in 1..=connections - 2 * games {
        let mut spectator = Tab::newcomer(port, &format!("/watch/guest%23{}", 2 * number)).await;
        spectator.wait_until("a board", |tab| tab.board().is_some()).await;
        spectators.spawn(async move { while spectator.read().await {} });
    }

    println!("{connections} browsers, {games} games:");
    let started = Instant::now();
    let before = processor_time(&server);
    let mut playing = JoinSet::new();
    for (number, pair) in (0..).zip(pairs) {
        playing.spawn(play(pair, started + PACE * number / games as u32));
    }
    let (_still_here, times): (Vec<_>, Vec<_>) = playing.join_all().await.into_iter().unzip();
    report(times.concat(), (processor_time(&server) - before).div_duration_f64(started.elapsed()));
    println!("  memory: {} KB each", (server.kilobytes("VmHWM") - empty) / connections as u64);
}

async fn play(mut pair: [Tab; 2], start: Instant) -> ([Tab; 2], Vec<std::time::Duration>) {
    let mut times = Vec::new();
    for step in 0..MOVES_A_PHASE {
        let [mover, opponent] = &mut pair;
        let reading = async {
            while tokio::select! { more = mover.read() => more, more = opponent.read() => more } {}
        };
        timeout_at(start + PACE * step, reading).await.expect_err("no visit ends");
        opponent.wait_until("the last move", |tab| !tab.is_my_move()).await;

        let pressed = Instant::now();
        mover.send(NEXT_LEGAL_AND_PLACE).await;
        opponent.wait_until("the move", Tab::is_my_move).await;
        times.push(pressed.elapsed());
        pair.swap(0, 1);
    }
    (pair, times)
}
