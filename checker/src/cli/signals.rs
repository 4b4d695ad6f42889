//! Signals that would end the process become a request to stop, so that a command can tidy up.

use std::ffi::c_int;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

static MUST_STOP: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on, these signals only set [`must_stop`].
pub fn catch(signals: &[c_int]) -> io::Result<()> {
    let catch = |&signal| signal_hook::flag::register(signal, MUST_STOP.clone()).map(drop);
    signals.iter().try_for_each(catch)
}

pub fn must_stop() -> bool {
    MUST_STOP.load(Ordering::Relaxed)
}
