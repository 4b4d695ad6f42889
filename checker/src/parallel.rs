//! Doing several things at once, each of which mostly waits for another program.

use std::{panic, thread};

/// The result of `work` on each item, in order. Each has a thread of its own: a pool's threads
/// would block on each other.
pub fn all_at_once<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let mut items = items.into_iter();
    let first = items.next();
    thread::scope(|scope| {
        let others: Vec<_> = items.map(|item| scope.spawn(|| work(item))).collect();
        let joined = others.into_iter().map(|other| other.join());
        let rest = joined.map(|result| result.unwrap_or_else(|cause| panic::resume_unwind(cause)));
        first.map(&work).into_iter().chain(rest).collect()
    })
}
