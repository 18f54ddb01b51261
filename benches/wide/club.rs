//! The club's commands, for the host and over SSH.

use std::time::Instant;

use crate::client::Client;
use crate::home::Size;
use crate::past;
use crate::server::Server;
use crate::timings::{A_MOMENT, AT_ONCE, Timings};

/// The seconds that each stored game may add to a moment.
const A_GAME_SENT: f64 = 20e-6;
const A_GAME_COPIED: f64 = 5e-6;

#[tokio::main(flavor = "current_thread")]
pub async fn measure(size: Size, timings: &mut Timings) {
    let games = 10 * size.games;
    let all = |each: f64| A_MOMENT + games as f64 * each;
    let mut server = Server::start("");
    past::fill(&mut server, games).await;
    let started = Instant::now();
    server.restart();
    timings.add("`serve`", A_MOMENT, started);

    let started = Instant::now();
    let mut visitor = Client::visit(server.port, "old", "").await;
    visitor.wait_for("Find a game").await;
    timings.add("The lobby", AT_ONCE, started);
    let started = Instant::now();
    visitor.send("8").await;
    visitor.wait_for("as PGN").await;
    timings.add("A player's page", A_MOMENT, started);

    for (command, need) in [
        ("help", AT_ONCE),
        ("ratings", AT_ONCE),
        ("games --since 2100-01-01", A_MOMENT),
        ("games old", all(A_GAME_SENT)),
    ] {
        let started = Instant::now();
        let connection = crate::client::log_in(server.port, "old", Default::default()).await;
        let mut client = Client::open(connection, command, (80, 24)).await;
        while client.channel.wait().await.is_some() {}
        timings.add(&format!("`ssh host {command}`"), need, started);
    }

    for (command, need) in [
        ("club list", AT_ONCE),
        ("club log", AT_ONCE),
        ("club say hello", AT_ONCE),
        ("club rename rival other", AT_ONCE),
        ("club ban other", AT_ONCE),
        ("club backup copy.sqlite", all(A_GAME_COPIED)),
        ("club restore copy.sqlite", all(A_GAME_COPIED)),
    ] {
        if command.contains("restore") {
            server.kill();
        }
        let started = Instant::now();
        let ended = server.command(command);
        assert!(ended.status.success(), "{command}: {ended:?}");
        timings.add(&format!("`{command}`"), need, started);
    }
}
