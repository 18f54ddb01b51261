//! Work on many items side by side, with the results in the order of the items.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

/// So many results a thread may wait for an earlier one, which bounds their memory.
const LEAD_A_THREAD: usize = 256;
/// As much as the main thread has, so that a search that fits on one fits on all.
const STACK_BYTES: usize = 8 << 20;

struct Results<R, E, T> {
    take: T,
    waiting: BTreeMap<usize, R>,
    next: usize,
    outcome: Result<(), E>,
    has_ended: bool,
}

/// Each thread gets a worker from `hire`. `take` gets a result as soon as all earlier ones have
/// come, also while `items` waits for input. Its first error ends the run.
pub(super) fn in_order<I, R: Send, E: Send, W: FnMut(I) -> R>(
    threads: usize,
    items: impl Iterator<Item = I> + Send,
    hire: impl Fn() -> W + Sync,
    take: impl FnMut(R) -> Result<(), E> + Send,
) -> Result<(), E> {
    let items = Mutex::new(items.fuse().enumerate());
    let waiting = BTreeMap::new();
    let results = Mutex::new(Results { take, waiting, next: 0, outcome: Ok(()), has_ended: false });
    let has_room = Condvar::new();
    let most_waiting = LEAD_A_THREAD * threads;
    let work = || {
        let _guard = OnPanic(|| {
            lock(&results).has_ended = true;
            has_room.notify_all();
        });
        let mut worker = hire();
        let next_item = || lock(&items).next();
        while let Some((index, item)) = next_item() {
            let result = worker(item);
            let mut results = lock(&results);
            let was_full = results.waiting.len() >= most_waiting;
            results.add(index, result);
            if was_full {
                has_room.notify_all();
            }
            let is_full = |results: &mut Results<_, _, _>| {
                results.waiting.len() >= most_waiting && !results.has_ended
            };
            if has_room.wait_while(results, is_full).map_or(true, |results| results.has_ended) {
                break;
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // Without another thread it is only slower.
            let _ = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        }
        work();
    });
    results.into_inner().unwrap_or_else(PoisonError::into_inner).outcome
}

impl<R, E, T: FnMut(R) -> Result<(), E>> Results<R, E, T> {
    fn add(&mut self, index: usize, result: R) {
        self.waiting.insert(index, result);
        while !self.has_ended
            && let Some(result) = self.waiting.remove(&self.next)
        {
            self.next += 1;
            self.outcome = (self.take)(result);
            self.has_ended = self.outcome.is_err();
        }
    }
}

/// The scope passes a panic on, so a poisoned lock needs no second one.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The other threads must not wait for the result of one that has died.
struct OnPanic<F: Fn()>(F);

impl<F: Fn()> Drop for OnPanic<F> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;

    #[test]
    fn results_come_in_order_although_the_first_is_ready_last() {
        let (done, second_is_done) = channel();
        let second_is_done = Mutex::new(second_is_done);
        let square = |number: usize| {
            match number {
                0 => lock(&second_is_done).recv().unwrap(),
                LEAD_A_THREAD => done.send(()).unwrap(),
                _ => {}
            }
            number * number
        };
        let mut squares = Vec::new();
        let take = |square| {
            squares.push(square);
            Ok::<_, ()>(())
        };
        in_order(2, 0..5000, || square, take).unwrap();
        assert!(squares.into_iter().eq((0..5000).map(|number| number * number)));
    }

    #[test]
    fn a_result_is_taken_while_the_input_waits_for_it() {
        let (answer, answers) = channel();
        answer.send(0).unwrap();
        let questions = answers.into_iter().take_while(|&number| number < 9);
        in_order(3, questions, || |number| number + 1, |number| answer.send(number)).unwrap();
    }

    #[test]
    fn an_error_ends_endless_input() {
        let take = |number| if number == 3000 { Err(number) } else { Ok(()) };
        assert_eq!(in_order(3, 0.., || |number: u64| number, take), Err(3000));
    }
}
