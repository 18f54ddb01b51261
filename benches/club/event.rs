//! Moves in other games, while an event's 200 players have their games start at once.

use std::time::Duration;

use russh::client::Config;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep};

use crate::client::{Client, log_in};
use crate::load::{SETTINGS, begin_games, phase};
use crate::server::Server;

const PLAYERS: usize = 200;

pub async fn measure() {
    let server = Server::start(SETTINGS);
    Client::visit(server.port, "olga", "").await.wait_for("Find a game").await;
    assert!(server.command("club organiser olga").status.success());
    organise(&server, "event new swiss reversi 10+5").await;

    let mut players = JoinSet::new();
    for number in 0..PLAYERS {
        let mut player = Client::visit(server.port, &format!("e{number}"), "join 1").await;
        player.wait_for("Standings").await;
        players.spawn(async move {
            while !player.text().contains("to move") && player.read().await {}
            (Instant::now(), player)
        });
    }
    let pairs = begin_games(&server, 40).await;
    println!("40 games, while {PLAYERS} players of an event are paired and seated:");
    let start = async {
        sleep(Duration::from_secs(5)).await;
        let started = Instant::now();
        organise(&server, "event start 1").await;
        (started, players.join_all().await)
    };
    let (_, (started, seated)) = tokio::join!(phase(&server, pairs, 0), start);
    let last = seated.iter().map(|(time, _)| *time - started).max().unwrap();
    println!("  from the organiser's command to the last player's board: {last:.1?}");
}

async fn organise(server: &Server, command: &str) {
    let connection = log_in(server.port, "olga", Config::default()).await;
    assert_eq!(Client::open(connection, command, (80, 24)).await.wait_exit().await, Some(0));
}
