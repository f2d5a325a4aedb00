//! Room for a kernel's threads to work in.

use super::wide::WIDEST_PANEL;
use crate::{Array, Element, Order, Result};
use std::sync::Mutex;

/// Working memory for each thread that needs it, which counts against the limit.
pub struct Benches<'a, T>(Mutex<Vec<&'a mut [T]>>);

impl<T: Element> Benches<'_, T> {
    /// For `tasks` that each need `len` elements while they run.
    pub fn lend(tasks: usize, len: usize, body: impl FnOnce(&Benches<'_, T>)) -> Result<()> {
        let len = len.next_multiple_of(WIDEST_PANEL);
        let mut memory =
            Array::unfilled(T::DTYPE, &[tasks.clamp(1, crate::walk::threads::count() + 1), len], Order::C)?;
        body(&Benches(Mutex::new(memory.storage_mut().chunks_exact_mut(len).collect())));
        Ok(())
    }

    pub fn with(&self, body: impl FnOnce(&mut [T])) {
        let free = || self.0.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        // More threads come only if their number was raised meanwhile.
        let bench = loop {
            match free().pop() {
                Some(bench) => break bench,
                None => std::thread::yield_now(),
            }
        };
        body(bench);
        free().push(bench);
    }
}
