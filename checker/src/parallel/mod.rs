//! Doing several things at once, on no more threads than the number of jobs allows.

mod capacity;

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, OnceLock};
use std::{panic, thread};

use parking_lot::Mutex;

pub use capacity::container_memory;

/// Most of the time, a thread is waiting for a tool.
const THREADS_PER_JOB: usize = 4;

static CHOSEN_JOBS: OnceLock<NonZeroUsize> = OnceLock::new();
/// How many more threads may be started. With one job, the caller does everything.
static SPARE_THREADS: LazyLock<AtomicUsize> = LazyLock::new(|| match jobs() {
    1 => 0.into(),
    jobs => jobs.saturating_mul(THREADS_PER_JOB).into(),
});

/// Overrides the default of [`jobs`]. It must come before any work is shared out.
pub fn choose_jobs(count: NonZeroUsize) {
    CHOSEN_JOBS.get_or_init(|| count);
}

/// How many tools may run at a time.
pub fn jobs() -> usize {
    static JOBS: LazyLock<usize> = LazyLock::new(|| {
        let wanted = CHOSEN_JOBS.get().map_or_else(capacity::suited_jobs, |count| count.get());
        wanted.min(capacity::possible_jobs()).max(1)
    });
    *JOBS
}

/// The result of `work` on each item, in order. The caller works too, so this needs no thread to be
/// free and can be nested, where a pool's threads would block on each other.
pub fn all_at_once<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let items = Vec::from_iter(items);
    let wanted = items.len().saturating_sub(1);
    let queue = Mutex::new(items.into_iter().enumerate());
    let take_turns = || -> Vec<(usize, R)> {
        let turns = std::iter::from_fn(|| queue.lock().next());
        turns.map(|(index, item)| (index, work(item))).collect()
    };
    let mut results = thread::scope(|scope| {
        let start = |_| {
            let permit = Permit::take()?;
            let help = || {
                let _permit = permit;
                take_turns()
            };
            thread::Builder::new().spawn_scoped(scope, help).ok()
        };
        let helpers: Vec<_> = (0..wanted).map_while(start).collect();
        let mut results = take_turns();
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        results
    });
    results.sort_unstable_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}

/// The right to one thread.
struct Permit;

impl Permit {
    fn take() -> Option<Self> {
        let one_less = |spare: usize| spare.checked_sub(1);
        SPARE_THREADS.try_update(Ordering::Relaxed, Ordering::Relaxed, one_less).ok()?;
        Some(Self)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        SPARE_THREADS.fetch_add(1, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nested_work_comes_back_in_order_from_a_bounded_number_of_threads() {
        let (busy, most) = (AtomicUsize::new(0), AtomicUsize::new(0));
        let cell = |row: usize, column: usize| {
            most.fetch_max(busy.fetch_add(1, Ordering::SeqCst) + 1, Ordering::SeqCst);
            thread::sleep(std::time::Duration::from_millis(1));
            busy.fetch_sub(1, Ordering::SeqCst);
            row * 20 + column
        };
        let rows = all_at_once(0..20, |row| all_at_once(0..20, |column| cell(row, column)));
        assert_eq!(rows.concat(), Vec::from_iter(0..400));
        assert!(most.into_inner() <= jobs() * THREADS_PER_JOB + 1);
    }
}
