//! Work runs on all cores, and its result does not depend on how many there are.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

/// Runs work that is done under a lock. rayon's shared threads may all be waiting for that lock,
/// and one that waited for the work would meanwhile take up a job that wants the lock too.
pub(crate) fn on_own_pool<T: Send>(work: impl Fn() -> T + Sync) -> T {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(rayon::current_num_threads()).build();
    let done = std::thread::scope(|scope| {
        let pool = pool.as_ref().ok()?;
        let waiter =
            std::thread::Builder::new().spawn_scoped(scope, || pool.install(&work)).ok()?;
        Some(waiter.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    });
    done.unwrap_or_else(work)
}

/// Workers are scratch state that is costly to make, and is lent to whichever thread needs it.
pub(crate) struct Workers<W, F> {
    make: F,
    idle: Mutex<Vec<W>>,
}

impl<W, F: Fn() -> W> Workers<W, F> {
    /// Makes the first worker now, so that shared caches fill before any thread waits for them.
    pub fn new(make: F) -> Self {
        Self { idle: Mutex::new(vec![make()]), make }
    }

    pub fn with<T>(&self, work: impl FnOnce(&mut W) -> T) -> T {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = idle().pop();
        let mut worker = spare.unwrap_or_else(&self.make);
        let result = work(&mut worker);
        idle().push(worker);
        result
    }
}

impl<W: Send, F: Fn() -> W + Sync> Workers<W, F> {
    /// Gives the results in the order of the items.
    pub fn map<I: Sync, T: Send>(
        &self,
        items: &[I],
        work: impl Fn(&mut W, &I) -> T + Sync,
    ) -> Vec<T> {
        // Small enough that no thread is left with much when the others have finished.
        let size = (items.len() / (32 * rayon::current_num_threads())).clamp(1, 256);
        let parts = items.par_chunks(size).with_max_len(1);
        let parts: Vec<Vec<T>> = parts
            .map(|part| self.with(|worker| part.iter().map(|item| work(worker, item)).collect()))
            .collect();
        parts.into_iter().flatten().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn jobs_that_all_want_one_cache_do_not_deadlock() {
        let cache = Mutex::new(None);
        let fill = || {
            on_own_pool(|| {
                (0..100_000u32).into_par_iter().with_max_len(10).map(u64::from).sum::<u64>()
            })
        };
        let ask = |_| *cache.lock().unwrap().get_or_insert_with(fill);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(16).build().unwrap();
        let answers: Vec<_> = pool.install(|| (0..1000).into_par_iter().map(ask).collect());
        assert_eq!(answers, [4_999_950_000; 1000]);
    }
}
