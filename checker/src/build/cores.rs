//! Holds the number of running tools to the number of jobs, and lets the longest go first.

use std::collections::BTreeSet;

use parking_lot::{Condvar, Mutex};

/// Which waiting job gets the next free core.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    /// A second try, with nothing beside it that could use up memory, processes or the disk.
    Alone,
    /// A slow compile. Started last, it would leave the other cores idle at the end.
    Long,
    Short,
}

pub struct Cores {
    count: usize,
    queue: Mutex<Queue>,
    changed: Condvar,
}

#[derive(Default)]
struct Queue {
    running: usize,
    tickets: u64,
    waiting: BTreeSet<(Urgency, u64)>,
}

impl Default for Cores {
    fn default() -> Self {
        let count = crate::parallel::jobs();
        Self { count, queue: Mutex::default(), changed: Condvar::new() }
    }
}

impl Cores {
    pub fn count(&self) -> usize {
        self.count
    }

    /// How many cores have nothing to do at this moment.
    pub fn idle(&self) -> usize {
        let queue = self.queue.lock();
        self.count.saturating_sub(queue.running + queue.waiting.len())
    }

    /// Does a short `job`, and does it again alone if it fails.
    pub fn trying_twice<T, E>(&self, job: impl Fn() -> Result<T, E>) -> Result<T, E> {
        self.with_one(Urgency::Short, &job).or_else(|_| self.with_one(Urgency::Alone, &job))
    }

    /// Does `job` once a core is free. It must not ask for another.
    pub fn with_one<T>(&self, urgency: Urgency, job: impl FnOnce() -> T) -> T {
        let mut queue = self.queue.lock();
        queue.tickets += 1;
        let ticket = (urgency, queue.tickets);
        queue.waiting.insert(ticket);
        let needed = if urgency == Urgency::Alone { self.count } else { 1 };
        let must_wait = |queue: &mut Queue| {
            needed > self.count - queue.running || queue.waiting.first() != Some(&ticket)
        };
        self.changed.wait_while(&mut queue, must_wait);
        queue.waiting.remove(&ticket);
        queue.running += needed;
        if queue.running < self.count {
            self.changed.notify_all();
        }
        drop(queue);
        let _held = Held(self, needed);
        job()
    }
}

struct Held<'a>(&'a Cores, usize);

impl Drop for Held<'_> {
    fn drop(&mut self) {
        self.0.queue.lock().running -= self.1;
        self.0.changed.notify_all();
    }
}
