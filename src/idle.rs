//! Gives resources back once the engine has been left alone, so that an idle or undeployed
//! application keeps no threads and no cached memory.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;

const PERIOD: Duration = Duration::from_secs(2);

/// Runs an action when a whole period passes without a [`touch`](Self::touch).
pub(crate) struct IdleTimer {
    touched: AtomicBool,
    watching: AtomicBool,
    on_idle: fn(),
}

impl IdleTimer {
    pub(crate) const fn new(on_idle: fn()) -> Self {
        Self { touched: AtomicBool::new(false), watching: AtomicBool::new(false), on_idle }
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
        while self.touched.swap(false, SeqCst) {
            std::thread::sleep(PERIOD);
        }
        // In this order, a use that the action misses starts a new watcher.
        self.watching.store(false, SeqCst);
        (self.on_idle)();
    }
}
