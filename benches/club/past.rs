//! A club with a long past.

use flipfour::formats::{json, transcript};
use flipfour::game::{Game, Side, Variant};

use crate::client::Client;
use crate::server::Server;

/// Stops the server and stores rated games. `old` and `rival` played them all, which is the worst case.
pub async fn fill(server: &mut Server, stored: usize) {
    for name in ["old", "rival"] {
        Client::visit(server.port, name, "").await.wait_for("Find a game").await;
    }
    server.kill();
    let mut record =
        transcript::read(Variant::standard(Game::ConnectFour), "12121234343456565677").unwrap();
    record.resign(Side::Second).unwrap();
    let database = server.database();
    let games = "WITH RECURSIVE n (id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id < ?1)
                 INSERT INTO games (id, first, second, rated, ended, first_change, second_change, record)
                 SELECT id, 1 + id % 2, 2 - id % 2, 1, unixepoch() - ?1 + id, 0, 0, ?2 FROM n";
    database.execute(games, (stored as i64, json::write(&record))).unwrap();
    let ratings = "INSERT INTO ratings SELECT id, 'connect4', 1500, 45, 0.06, 0 FROM players WHERE id > 0;
                   INSERT INTO rating_history SELECT player, game, ended, id, 3 - player, 0, 1500, 0 FROM games, ratings";
    database.execute_batch(ratings).unwrap();
}
