//! The few threads that all visitors' engine work shares. They run at the lowest priority, so a
//! game between people does not wait for them.

use std::collections::{HashMap, VecDeque};
use std::io;
use std::num::NonZeroUsize;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::fair_play::FairPlay;
use super::job::Job;
use super::lock::lock;
use super::reviews::Reviews;
use super::store::Store;
use super::time::{DAY, MINUTE, SECOND};
use crate::engine::EngineOptions;
use crate::front::lobby::{Link, Mailbox, Notice, PlayerId, Request};
use crate::play::{Engines, Task};
use crate::settings::ClubSettings;

const SHORTEST_SHARE: Duration = Duration::from_millis(50);
/// Work that takes no time limit, such as making a puzzle, is cut off after this many of them.
const OVERTIME: u32 = 10;

/// Work that takes no time limit has threads of its own, so that it holds up no move or hint.
#[derive(Clone, Copy, PartialEq)]
enum Lane {
    Timed,
    OpenEnded,
}

impl Lane {
    fn of(job: &Job) -> Lane {
        match job.request.task {
            Task::Puzzle(_) | Task::NewGame(_) | Task::Solve => Lane::OpenEnded,
            _ => Lane::Timed,
        }
    }
}

#[derive(Default)]
struct Queue {
    jobs: VecDeque<Job>,
    /// When players were last served. Whoever has gone longest without is next, however many jobs others have.
    served: HashMap<PlayerId, Instant>,
}

impl Queue {
    fn take(&mut self, lane: Lane, now: Instant) -> Option<Job> {
        self.jobs.retain(Job::is_wanted);
        self.served.retain(|_, served| now - *served < MINUTE);
        let is_ready = |job: &Job| Lane::of(job) == lane && job.ready_at <= now;
        let ready = self.jobs.iter().enumerate().filter(|(_, job)| is_ready(job));
        let (next, _) = ready.min_by_key(|(_, job)| self.served.get(&job.player))?;
        let job = self.jobs.remove(next)?;
        self.served.insert(job.player, now);
        Some(job)
    }
}

pub(super) struct EnginePool {
    queue: Mutex<Queue>,
    has_jobs: Condvar,
    fair_play: Arc<FairPlay>,
    reviews: Reviews,
    threads: usize,
    longest_job: Duration,
}

impl EnginePool {
    pub(super) fn start(
        settings: &ClubSettings,
        fair_play: Arc<FairPlay>,
        store: Store,
    ) -> io::Result<Arc<EnginePool>> {
        let defaults = EngineOptions::default();
        let spare_cores = (defaults.threads.get() - 1).max(1);
        let pool = Arc::new(EnginePool {
            queue: Mutex::default(),
            has_jobs: Condvar::new(),
            fair_play,
            reviews: Reviews::new(store),
            threads: settings.engine_threads.map_or(spare_cores, |threads| threads.get()),
            longest_job: SECOND * settings.engine_seconds,
        });
        let memory_mb = settings.engine_memory as usize;
        let options = EngineOptions { threads: NonZeroUsize::MIN, memory_mb, ..defaults };
        for lane in [Lane::Timed, Lane::OpenEnded].repeat(pool.threads) {
            let pool = Arc::clone(&pool);
            let work = move || pool.work(lane, options);
            thread::Builder::new().name("engine".to_owned()).spawn(work)?;
        }
        let threads = NonZeroUsize::new(pool.threads).unwrap_or(NonZeroUsize::MIN);
        let options = EngineOptions { threads, memory_mb: memory_mb * pool.threads, ..options };
        let reviewer = Arc::clone(&pool);
        thread::Builder::new().name("reviews".to_owned()).spawn(move || {
            give_way();
            loop {
                reviewer.reviews.make_next(options);
            }
        })?;
        Ok(pool)
    }

    /// What an interface has of the club: `send` for its requests, and these engines.
    pub(super) fn link(
        self: &Arc<Self>,
        player: PlayerId,
        mailbox: &Arc<Mailbox>,
        send: impl Fn(Request) + Send + Sync + 'static,
    ) -> Link {
        let (pool, answers) = (Arc::clone(self), Arc::clone(mailbox));
        Link::new(Arc::clone(mailbox), send, move |request| {
            let answers = Arc::clone(&answers);
            let job = Job::new(player, request, move |news| answers.post(news));
            let is_fair = pool.fair_play.allows(player, &job.request.task, &job.request.position);
            if is_fair { pool.push(job) } else { job.refuse(Notice::NoEngineHelp) }
        })
    }

    /// A visitor stops a job when they ask for the next, so each has one place in the queue.
    pub(super) fn push(&self, job: Job) {
        if let Task::Review(effort, positions) = job.request.task.clone() {
            return self.reviews.ask(job, effort, positions);
        }
        let mut queue = lock(&self.queue);
        queue.jobs.retain(Job::is_wanted);
        queue.jobs.push_back(job);
        self.has_jobs.notify_all();
    }

    fn work(&self, lane: Lane, options: EngineOptions) {
        give_way();
        let mut engines = Engines::new(options);
        loop {
            let (mut job, waiting) = self.next_job(lane);
            // The more who wait, the sooner each is answered.
            let share =
                (self.longest_job / (1 + waiting / self.threads) as u32).max(SHORTEST_SHARE);
            let request = &mut job.request;
            engines.options.move_time = share;
            request.time_limit = Some(request.time_limit.map_or(share, |limit| limit.min(share)));
            self.run(&mut engines, &job);
        }
    }

    fn run(&self, engines: &mut Engines, job: &Job) {
        let (running, ended) = mpsc::channel::<()>();
        let watch = move || {
            if ended.recv_timeout(self.longest_job * OVERTIME) == Err(RecvTimeoutError::Timeout) {
                job.request.stop.raise();
                job.refuse(Notice::EngineBusy);
            }
        };
        thread::scope(|scope| {
            match thread::Builder::new().spawn_scoped(scope, watch) {
                Ok(_) => engines.answer(&job.request, &|answer| job.deliver(answer)),
                Err(_) => job.refuse(Notice::EngineBusy),
            }
            drop(running);
        });
    }

    /// Also how many others are waiting.
    fn next_job(&self, lane: Lane) -> (Job, usize) {
        let mut queue = lock(&self.queue);
        loop {
            let now = Instant::now();
            let next = queue.take(lane, now);
            let others = queue.jobs.iter().filter(|job| Lane::of(job) == lane);
            if let Some(job) = next {
                return (job, others.count());
            }
            let wait = others.map(|job| job.ready_at - now).min().unwrap_or(DAY);
            (queue, _) =
                self.has_jobs.wait_timeout(queue, wait).unwrap_or_else(PoisonError::into_inner);
        }
    }
}

/// Lowers the priority of this thread, and of those that it starts. Only Linux has that for one thread.
fn give_way() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(19);
}

#[cfg(test)]
mod tests {
    use std::iter::{from_fn, repeat_n};

    use super::*;
    use crate::coach::{Difficulty, PuzzleRequest};
    use crate::formats::transcript;
    use crate::front::lobby::{News, TableId};
    use crate::game::{BySide, Game, Level, Record, Seat, Variant};
    use crate::play::{Session, Table};

    const PLAYER: PlayerId = PlayerId(1);
    const SPECTATOR: PlayerId = PlayerId(3);

    fn record(moves: &str) -> Record {
        transcript::read(Variant::standard(Game::ConnectFour), moves).unwrap()
    }

    /// Asks for a hint, or for the move of a computer that is to move. Returns any refusal.
    fn ask(pool: &Arc<EnginePool>, player: PlayerId, record: Record) -> Option<Notice> {
        let mut game = Session::at(Table::new(record, Instant::now()));
        let _ = game.ask_hint();
        let link = pool.link(player, &Arc::default(), drop);
        let (wake, has_news) = mpsc::channel();
        link.on_news(move || wake.send(()).unwrap_or_default());
        link.think(game.request(Duration::ZERO).unwrap());
        let mut refusal = None;
        while game.is_thinking() {
            has_news.recv().unwrap();
            for news in link.take() {
                match news {
                    News::Answer { answer, .. } => drop(game.accept(answer)),
                    News::Notice(notice) => refusal = Some(notice),
                    other => panic!("{other:?}"),
                }
            }
        }
        refusal
    }

    #[test]
    fn the_pool_helps_nobody_with_a_running_game_and_anybody_else() {
        let fair_play = Arc::new(FairPlay::default());
        let mut running = record("1122335");
        running.info_mut().time_control = "5+3".parse().ok();
        fair_play.update(TableId(1), BySide::new(PLAYER, PlayerId(2)), true, &running);
        let settings = ClubSettings { engine_memory: 1, ..Default::default() };
        let pool = EnginePool::start(&settings, fair_play, Store::in_memory()).unwrap();
        let mut against_computer = record("4");
        against_computer.info_mut().players.second = Seat::Computer(Level::Beginner).into();

        assert_eq!(ask(&pool, PLAYER, record("4")), Some(Notice::NoEngineHelp));
        assert_eq!(ask(&pool, PLAYER, against_computer.clone()), Some(Notice::NoEngineHelp));
        assert_eq!(ask(&pool, SPECTATOR, record("7766553")), Some(Notice::NoEngineHelp));
        assert_eq!(ask(&pool, SPECTATOR, against_computer), None);
    }

    #[test]
    fn twenty_puzzles_hold_up_no_hint_and_whoever_was_served_waits_for_the_others() {
        let mut game = Session::at(Table::new(record("4"), Instant::now()));
        game.ask(Task::Hint);
        let hint = game.request_at(Duration::ZERO, Instant::now()).unwrap();
        let puzzle = Task::Puzzle(PuzzleRequest {
            game: Game::Reversi,
            difficulty: Difficulty::Rated,
            solver_rating: 1500,
            idea: None,
            seed: 1,
            repeats: Vec::new(),
            own_moves: Vec::new(),
        });
        let mut queue = Queue::default();
        for (task, count) in [(puzzle, 20), (Task::Hint, 2)] {
            for player in repeat_n(PLAYER, count).chain([SPECTATOR]) {
                let mut request = hint.clone();
                request.task = task.clone();
                queue.jobs.push_back(Job::new(player, request, drop));
            }
        }
        for (lane, count) in [(Lane::Timed, 2), (Lane::OpenEnded, 20)] {
            queue.served.clear();
            let served = from_fn(|| Some(queue.take(lane, Instant::now())?.player));
            assert!(served.eq([PLAYER, SPECTATOR].into_iter().chain(repeat_n(PLAYER, count - 1))));
        }
    }
}
