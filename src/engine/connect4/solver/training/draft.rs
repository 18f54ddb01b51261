//! An opening book while it is being computed.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::super::book::{self, FULL_DISCS, MOST_DISCS, Record};
use super::super::search::Finding;
use super::super::standard_board::STANDARD;
use super::super::table::Bounds;
use super::nodes::node_of;
use crate::engine::connect4::board::Node;
use crate::engine::searchable::Step;

const MOST_RECORDS: usize = 2_000_000 / 8;
/// A deeper result that took fewer nodes than this is not kept.
pub(super) const LEAST_NODES: u64 = 1 << 16;

/// The records so far. The book's file holds all that is needed to go on with it.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    full: HashMap<u64, Record>,
    deeper: HashMap<u64, Record>,
}

impl Draft {
    /// Reads a book, finished or not.
    pub fn from_bytes(bytes: &[u8]) -> Option<Draft> {
        let (chunks, rest) = bytes.as_chunks();
        let records: Vec<Record> = chunks.iter().copied().map(Record::from_bytes).collect();
        let sound = |record: &Record| {
            record.bounds.lower <= record.bounds.upper && discs_of(record.key) <= MOST_DISCS
        };
        if !rest.is_empty()
            || !records.is_sorted_by(|a, b| a.key < b.key)
            || !records.iter().all(sound)
        {
            return None;
        }
        let keyed = records.into_iter().map(|record| (record.key, record));
        let (full, deeper) = keyed.partition(|&(key, _)| discs_of(key) <= FULL_DISCS);
        Some(Draft { full, deeper })
    }

    /// The book's file: with the earlier layers as far as they follow, and as many of the costliest
    /// deeper results as fit.
    pub fn into_bytes(mut self) -> Vec<u8> {
        for node in (0..FULL_DISCS).rev().flat_map(layer) {
            if let Some((score, column)) = self.minimax(&node) {
                self.add_solved(&node, score, column);
            }
        }
        let mut records: Vec<Record> = self.deeper.into_values().collect();
        records
            .sort_by_cached_key(|record| (Reverse(record.note), discs_of(record.key), record.key));
        records.truncate(MOST_RECORDS - self.full.len());
        records.extend(self.full.into_values());
        records.sort_by_key(|record| record.key);
        records.into_iter().flat_map(Record::to_bytes).collect()
    }

    pub(super) fn score(&self, node: &Node<u64>) -> Option<i32> {
        match STANDARD.score_range(node) {
            (lower, upper) if lower == upper => Some(lower),
            _ => self.full.get(&book::key(node)).map(|record| record.bounds.lower),
        }
    }

    pub(super) fn add_solved(&mut self, node: &Node<u64>, score: i32, best: Step) {
        let key = book::key(node);
        let note = book::orient(node, best) as u8;
        self.full.insert(key, Record { key, bounds: Bounds { lower: score, upper: score }, note });
    }

    pub(super) fn add_finding(&mut self, finding: &Finding<u64>) {
        if (FULL_DISCS + 1..=MOST_DISCS).contains(&book::discs(&finding.node)) {
            let key = book::key(&finding.node);
            let record =
                self.deeper.entry(key).or_insert(Record { key, bounds: Bounds::UNKNOWN, note: 0 });
            record.bounds = record.bounds.and(Bounds::proven_by(finding.value, finding.target));
            record.note = record.note.max((finding.nodes / LEAST_NODES).ilog2().min(7) as u8);
        }
    }

    fn minimax(&self, node: &Node<u64>) -> Option<(i32, Step)> {
        let scored = |(column, child)| Some((-self.score(&child)?, column));
        children(node).map(scored).collect::<Option<Vec<_>>>()?.into_iter().max()
    }
}

/// Every position with so many discs that the next two moves do not decide, up to mirroring.
/// Neighbours in the list share most of their discs, and so most of their searches.
pub(super) fn layer(discs: u32) -> Vec<Node<u64>> {
    let mut nodes = vec![node_of(0, 0)];
    for _ in 0..discs {
        let mut seen = HashSet::new();
        let all = nodes.iter().flat_map(children).map(|(_, child)| child);
        nodes = all.filter(|child| !child.lost && seen.insert(book::key(child))).collect();
    }
    nodes.retain(|node| matches!(STANDARD.score_range(node), (lower, upper) if lower < upper));
    nodes
}

pub(super) fn children(node: &Node<u64>) -> impl Iterator<Item = (Step, Node<u64>)> + use<> {
    let node = *node;
    (0..STANDARD.columns).filter_map(move |column| {
        let cell = STANDARD.playable(&node) & STANDARD.column(column);
        (cell != 0).then(|| (column, STANDARD.drop_disc(&node, cell)))
    })
}

fn discs_of(key: u64) -> u32 {
    (0..7).map(|column| ((key >> (7 * column) & 127) + 1).ilog2()).sum()
}
