//! Gives resources back once the engine has been left alone, so that an idle or undeployed
//! application keeps no threads and no cached memory.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

const PERIOD: Duration = Duration::from_secs(2);

static HURRIED: AtomicBool = AtomicBool::new(false);

/// Makes one quiet period enough for every timer, as the application is gone.
pub(crate) fn hurry() {
    HURRIED.store(true, SeqCst);
}

/// Runs an action when a whole period passes without a [`touch`](Self::touch).
pub(crate) struct IdleTimer {
    touched: AtomicBool,
    watching: AtomicBool,
    periods: usize,
    on_idle: fn(),
}

impl IdleTimer {
    pub(crate) const fn new(on_idle: fn()) -> Self {
        Self::after(1, on_idle)
    }

    /// A timer that waits for several quiet periods.
    pub(crate) const fn after(periods: usize, on_idle: fn()) -> Self {
        Self { touched: AtomicBool::new(false), watching: AtomicBool::new(false), periods, on_idle }
    }

    pub(crate) fn touch(&'static self) {
        if !self.touched.load(SeqCst) {
            self.touched.store(true, SeqCst);
        }
        if !self.watching.load(SeqCst) && !self.watching.swap(true, SeqCst) {
            let watcher = std::thread::Builder::new().name("tadpole-idle".into());
            if watcher.spawn(|| self.watch()).is_err() {
                self.watching.store(false, SeqCst);
            }
        }
    }

    fn watch(&self) {
        let mut quiet = 0;
        loop {
            quiet = if self.touched.swap(false, SeqCst) { 0 } else { quiet + 1 };
            if quiet >= if HURRIED.load(SeqCst) { 1 } else { self.periods } {
                break;
            }
            std::thread::sleep(PERIOD);
        }
        // In this order, a use that the action misses starts a new watcher.
        self.watching.store(false, SeqCst);
        (self.on_idle)();
    }
}
