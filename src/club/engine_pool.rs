//! The few threads that all visitors' engine work shares. They run at the lowest priority, so a
//! game between people does not wait for them.

use std::collections::{HashMap, VecDeque};
use std::io;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use super::fair_play::FairPlay;
use super::rate::{DAY, MINUTE, SECOND};
use super::reviews::{Asker, Reviews};
use super::store::Store;
use crate::engine::EngineOptions;
use crate::front::lobby::{Mailbox, News, Notice, PlayerId};
use crate::play::{Answer, Engines, Reply, Request, Task};
use crate::settings::ClubSettings;

const SHORTEST_SHARE: Duration = Duration::from_millis(50);
/// Work that takes no time limit, such as making a puzzle, is cut off after this many of them.
const OVERTIME: u32 = 10;

struct Job {
    number: u64,
    player: PlayerId,
    request: Request,
    post: Box<dyn Fn(News) + Send + Sync>,
    /// The pause that lets a person follow the game is spent in the queue, and holds up no thread.
    ready_at: Instant,
}

impl Job {
    fn lane(&self) -> Lane {
        match self.request.task {
            Task::Puzzle(_) | Task::NewGame(_) | Task::Solve => Lane::OpenEnded,
            _ => Lane::Timed,
        }
    }

    fn deliver(&self, answer: Answer) {
        (self.post)(News::Answer { job: self.number, answer });
    }

    fn refuse(&self, reason: Notice) {
        self.deliver(self.request.answer(Reply::Failed(String::new())));
        (self.post)(News::Notice(reason));
    }
}

/// Work that takes no time limit has threads of its own, so that it holds up no move or hint.
#[derive(Clone, Copy, PartialEq)]
enum Lane {
    Timed,
    OpenEnded,
}

#[derive(Default)]
struct Queue {
    jobs: VecDeque<Job>,
    /// When players were last served. Whoever has gone longest without is next, however many jobs others have.
    served: HashMap<PlayerId, Instant>,
}

impl Queue {
    fn take(&mut self, lane: Lane, now: Instant) -> Option<Job> {
        self.jobs.retain(|job| !job.request.stop.is_raised());
        self.served.retain(|_, served| now - *served < MINUTE);
        let ready = self
            .jobs
            .iter()
            .enumerate()
            .filter(|(_, job)| job.lane() == lane && job.ready_at <= now);
        let (next, _) = ready.min_by_key(|(_, job)| self.served.get(&job.player))?;
        let job = self.jobs.remove(next)?;
        self.served.insert(job.player, now);
        Some(job)
    }
}

pub(super) struct EnginePool {
    queue: Mutex<Queue>,
    has_jobs: Condvar,
    last_job: AtomicU64,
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
            last_job: AtomicU64::new(0),
            fair_play,
            reviews: Reviews::new(store),
            threads: settings.engine_threads.map_or(spare_cores, |threads| threads.get()),
            longest_job: SECOND * settings.engine_seconds,
        });
        let memory_mb = settings.engine_memory as usize;
        let options = EngineOptions { threads: NonZeroUsize::MIN, memory_mb, ..defaults };
        for lane in [Lane::Timed, Lane::OpenEnded].repeat(pool.threads) {
            let pool = Arc::clone(&pool);
            thread::Builder::new()
                .name("engine".to_owned())
                .spawn(move || pool.work(lane, options))?;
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

    /// A visitor stops a job when they ask for the next, so each has one place in the queue.
    pub(super) fn submit(&self, player: PlayerId, mailbox: Arc<Mailbox>, request: Request) {
        let is_fair = self.fair_play.allows(player, &request.task, &request.position);
        let job = self.job(player, request, move |news| mailbox.post(news));
        if is_fair { self.push(job) } else { job.refuse(Notice::NoEngineHelp) }
    }

    /// The move of a house player against `player`, who sees nothing of the search.
    pub(super) fn enqueue(
        &self,
        player: PlayerId,
        request: Request,
        post: impl Fn(News) + Send + Sync + 'static,
    ) {
        self.push(self.job(player, request, post));
    }

    fn job(
        &self,
        player: PlayerId,
        mut request: Request,
        post: impl Fn(News) + Send + Sync + 'static,
    ) -> Job {
        let number = self.last_job.fetch_add(1, Ordering::Relaxed);
        let ready_at = Instant::now() + std::mem::take(&mut request.delay);
        Job { number, player, request, post: Box::new(post), ready_at }
    }

    fn push(&self, job: Job) {
        if let Task::Review(effort, positions) = job.request.task.clone() {
            let is_fair = |position| self.fair_play.allows(job.player, &job.request.task, position);
            if !positions.iter().all(is_fair) {
                return job.refuse(Notice::NoEngineHelp);
            }
            let asker = Asker { job: job.number, request: job.request, post: job.post };
            return self.reviews.ask(asker, effort, positions);
        }
        let mut queue = self.queue();
        queue.jobs.retain(|job| !job.request.stop.is_raised());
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
            if ended.recv_timeout(self.longest_job * OVERTIME)
                == Err(mpsc::RecvTimeoutError::Timeout)
            {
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
        let mut queue = self.queue();
        loop {
            let now = Instant::now();
            if let Some(job) = queue.take(lane, now) {
                return (job, queue.jobs.iter().filter(|job| job.lane() == lane).count());
            }
            let own = queue.jobs.iter().filter(|job| job.lane() == lane);
            let wait = own.map(|job| job.ready_at - now).min().unwrap_or(DAY);
            queue =
                self.has_jobs.wait_timeout(queue, wait).unwrap_or_else(PoisonError::into_inner).0;
        }
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Lowers the priority of this thread, and of those that it starts. Only Linux has that for one thread.
fn give_way() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(19);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::transcript;
    use crate::front::lobby::TableId;
    use crate::game::{BySide, Game, Level, Record, Seat, Variant};
    use crate::play::{Session, Table};

    const PLAYER: PlayerId = PlayerId(1);
    const SPECTATOR: PlayerId = PlayerId(3);

    fn record(moves: &str) -> Record {
        transcript::read(Variant::standard(Game::ConnectFour), moves).unwrap()
    }

    /// Asks for a hint, or for the move of a computer that is to move. Returns any refusal.
    fn ask(pool: &EnginePool, player: PlayerId, record: Record) -> Option<Notice> {
        let mut game = Session::at(Table::new(record, Instant::now()));
        let _ = game.ask_hint();
        let mailbox = Arc::new(Mailbox::default());
        pool.submit(player, Arc::clone(&mailbox), game.request(Duration::ZERO).unwrap());
        let mut refusal = None;
        while game.is_thinking() {
            thread::sleep(Duration::from_millis(1));
            for news in mailbox.take() {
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
    fn open_ended_work_holds_up_no_hint_and_whoever_was_served_waits_for_the_others() {
        let mut game = Session::at(Table::new(record("4"), Instant::now()));
        game.ask(Task::Hint);
        let hint = game.request_at(Duration::ZERO, Instant::now()).unwrap();
        let mut queue = Queue::default();
        let now = Instant::now();
        let jobs = [
            (PLAYER, Task::Solve),
            (PLAYER, Task::Hint),
            (PLAYER, Task::Hint),
            (SPECTATOR, Task::Hint),
        ];
        for (number, (player, task)) in (0..).zip(jobs) {
            let mut request = hint.clone();
            request.task = task;
            queue.jobs.push_back(Job {
                number,
                player,
                request,
                post: Box::new(drop),
                ready_at: now,
            });
        }
        let served = std::iter::from_fn(|| queue.take(Lane::Timed, now).map(|job| job.number));
        assert_eq!(Vec::from_iter(served), [1, 3, 2]);
        assert!(queue.take(Lane::OpenEnded, now).is_some());
    }
}
