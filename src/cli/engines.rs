//! The threads and the memory of a run, shared out among searches that go on side by side.

use std::num::NonZeroUsize;
use std::sync::Mutex;

use super::in_order::lock;
use crate::engine::{Engine, EngineOptions};

pub(super) struct Engines {
    whole: EngineOptions,
    share: EngineOptions,
    engines: Vec<Mutex<Engine>>,
}

impl Engines {
    pub(super) fn new(whole: EngineOptions) -> Engines {
        let count = whole.threads.get();
        let memory_mb = whole.memory_mb / count;
        let share = EngineOptions { threads: NonZeroUsize::MIN, memory_mb, ..whole };
        let engines = (0..count).map(|_| Mutex::new(Engine::new(share))).collect();
        Engines { whole, share, engines }
    }

    /// With one thread and its share of the memory.
    pub(super) fn beside_others<T>(&self, search: impl FnOnce(&mut Engine) -> T) -> T {
        let free = self.engines.iter().find_map(|engine| engine.try_lock().ok());
        let mut engine = free.unwrap_or_else(|| lock(&self.engines[0]));
        engine.set_options(self.share);
        search(&mut engine)
    }

    /// With every thread and all the memory, once the other searches have ended.
    pub(super) fn alone<T>(&self, search: impl FnOnce(&mut Engine) -> T) -> T {
        let mut engines: Vec<_> = self.engines.iter().map(lock).collect();
        for other in &mut engines[1..] {
            **other = Engine::new(self.share);
        }
        engines[0].set_options(self.whole);
        search(&mut engines[0])
    }
}
