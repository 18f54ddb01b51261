//! The general search as a request sees it: one question at a time, within a budget.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Instant;

use super::race::Race;
use super::search::{Abort, Search};
use super::searchable::{Searchable, Step, Value};
use super::stop::Stop;
use super::table::Table;
use super::timing::{Halt, is_ahead};

/// What a search works with.
#[derive(Clone, Copy)]
pub(super) struct Resources<'a> {
    pub(super) table: Table<'a>,
    pub(super) threads: usize,
    pub(super) stop: &'a Stop,
}

pub(super) struct RootSearch<'a, G> {
    pub(super) game: &'a G,
    /// Like `deadline`, it is no limit at first, so that there is an answer before they apply.
    pub(super) most_nodes: u64,
    pub(super) deadline: Option<Instant>,
    /// It is told the count of nodes now and then.
    pub(super) watcher: Option<&'a mut dyn FnMut(u64)>,
    resources: Resources<'a>,
    nodes: AtomicU64,
}

impl<'a, G: Searchable> RootSearch<'a, G> {
    pub(super) fn new(game: &'a G, resources: Resources<'a>) -> Self {
        let nodes = AtomicU64::new(0);
        RootSearch { game, most_nodes: u64::MAX, deadline: None, watcher: None, resources, nodes }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// The move that the table holds for a position.
    pub(super) fn remembered_step(&self, node: &G::Node) -> Option<Step> {
        self.resources.table.get(self.game.key(node)).map(|entry| entry.best)
    }

    /// Puts a question to as many threads as it is worth.
    pub(super) fn ask(
        &mut self,
        question: &(dyn Fn(&mut Search<G>) -> Result<Value, Abort> + Sync),
    ) -> Result<Value, Halt> {
        let most_nodes = self.most_nodes.saturating_sub(self.nodes());
        let Resources { table, threads, stop } = self.resources;
        let race = Race {
            threads,
            stop,
            nodes: &self.nodes,
            has_time: &|| is_ahead(self.deadline),
            tick: &mut || {
                if let Some(watcher) = &mut self.watcher {
                    watcher(self.nodes.load(Relaxed));
                }
            },
        };
        let value = race.run(|_, team, poll| {
            let mut search = Search::new(self.game, table, stop, most_nodes, team, poll);
            (question(&mut search).ok(), search.nodes)
        });
        value.ok_or(Halt::of(stop))
    }
}
