//! Who played each game of a batch, in a form that a filter reads in one go.

use std::collections::HashMap;

use crate::explorer::player::words;
use crate::game::{BySide, Side};

/// Each distinct name once, and for each game two places in that list, of 16 bits each.
#[derive(Default)]
pub(super) struct Names {
    places: HashMap<String, u16>,
    /// One name a line, folded.
    pub(super) list: String,
    pub(super) seats: Vec<u8>,
}

impl Names {
    pub(super) fn add_game(&mut self, names: BySide<String>) {
        for name in [names.first, names.second] {
            let next = self.places.len() as u16;
            let place = self.places.entry(name).or_insert_with_key(|name| {
                self.list += &(words(name).join(" ") + "\n");
                next
            });
            self.seats.extend(place.to_le_bytes());
        }
    }
}

/// For each game, whether a player on `side`, or on either, has all of `wanted` in their name.
pub(super) fn played_in(
    list: &str,
    seats: &[u8],
    wanted: &[String],
    side: Option<Side>,
) -> Vec<bool> {
    let is_wanted = |name: &str| wanted.iter().all(|word| name.contains(word));
    let matches: Vec<bool> = list.lines().map(is_wanted).collect();
    let sits = |seat: Side, place: [u8; 2]| {
        side != Some(!seat) && matches.get(usize::from(u16::from_le_bytes(place))) == Some(&true)
    };
    let games = seats.as_chunks().0.as_chunks().0;
    games
        .iter()
        .map(|&[first, second]| sits(Side::First, first) || sits(Side::Second, second))
        .collect()
}
