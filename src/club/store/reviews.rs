//! The values of the positions that have been reviewed.

use rusqlite::params;

use super::database::{Result, Store};
use crate::coach::{Effort, read_values, write_values};
use crate::engine::Analysis;
use crate::game::{Position, Side};

/// About 2,000 games of Reversi. Beyond that the oldest go, and come out the same when asked for again.
const MOST_POSITIONS: i64 = 120_000;

impl Store {
    pub(in crate::club) fn values(
        &self,
        effort: Effort,
        position: &Position,
    ) -> Result<Option<Analysis>> {
        let sql = "SELECT moves FROM reviewed WHERE question = ?";
        let moves: String = self.value(sql, [question(effort, position)])?.unwrap_or_default();
        Ok(read_values(position, &Vec::from_iter(moves.lines().map(str::to_owned))))
    }

    pub(in crate::club) fn keep_values(
        &self,
        effort: Effort,
        values: &[(Position, Analysis)],
    ) -> Result {
        self.atomically(|| {
            for (position, analysis) in values {
                self.execute(
                    "INSERT OR REPLACE INTO reviewed (question, moves) VALUES (?, ?)",
                    params![question(effort, position), write_values(analysis).join("\n")],
                )?;
            }
            let sql = "DELETE FROM reviewed WHERE id <= (SELECT max(id) FROM reviewed) - ?";
            self.execute(sql, [MOST_POSITIONS])
        })
    }
}

/// All that the values depend on.
fn question(effort: Effort, position: &Position) -> String {
    let variant = position.variant();
    let letter = |disc| match disc {
        Some(Side::First) => 'X',
        Some(Side::Second) => 'O',
        None => '-',
    };
    let discs: String = variant.squares().map(|square| letter(position.disc(square))).collect();
    let rule = if variant.is_reversed() { "reversed" } else { "" };
    let (version, turn) = (env!("CARGO_PKG_VERSION"), letter(Some(position.turn())));
    format!("{version} {effort} {}{rule} {} {discs} {turn}", variant.game(), variant.size_id())
}
