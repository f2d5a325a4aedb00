//! Splitting work over threads.
//!
//! The calling thread works too, and waits only for tasks that another thread has begun, so a
//! sleeping or busy pool never delays a call.
#![allow(unsafe_code)]

use crate::Result;
use crate::idle::IdleTimer;
use rayon::{ThreadPool, ThreadPoolBuilder};
use std::any::Any;
use std::ops::Range;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError, Weak};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

/// The most threads that can be asked for.
pub const MAX_THREADS: usize = 1024;

/// Work, in units of one FLOAT addition in memory, from which waking another thread pays.
pub const PARALLEL_WORK: usize = 1 << 18;

static COUNT: LazyLock<AtomicUsize> =
    LazyLock::new(|| AtomicUsize::new(thread::available_parallelism().map_or(1, usize::from)));
static POOL: Mutex<Option<Arc<ThreadPool>>> = Mutex::new(None);
/// The helpers that are started and have not left. One that leaves as a job is posted only costs that job its help.
static HELPING: AtomicUsize = AtomicUsize::new(0);
static POSTED: Mutex<Weak<Job>> = Mutex::new(Weak::new());
static POSTS: AtomicUsize = AtomicUsize::new(0);
static TIMER: IdleTimer = IdleTimer::new(retire_pool);

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// How many threads one call may use, its own included.
#[inline]
pub fn count() -> usize {
    COUNT.load(Ordering::Relaxed)
}

/// Sets [`count`] for the whole process.
pub fn set_count(threads: i64) -> Result<()> {
    ensure!(
        (1..=MAX_THREADS as i64).contains(&threads),
        Argument,
        "{threads} threads cannot be used. Ask for 1 to {MAX_THREADS}."
    );
    if COUNT.swap(threads as usize, Ordering::Relaxed) != threads as usize {
        retire_pool();
    }
    Ok(())
}

fn retire_pool() {
    lock(&POOL).take();
}

/// The pool, or `None` if the system will not start its threads.
fn pool() -> Option<Arc<ThreadPool>> {
    let mut slot = lock(&POOL);
    if slot.is_none() {
        let builder = ThreadPoolBuilder::new().num_threads(count()).thread_name(|i| format!("tadpole-{i}"));
        *slot = builder.build().ok().map(Arc::new);
    }
    TIMER.touch();
    slot.clone()
}

/// Runs `body` inside the engine's pool, for libraries that use rayon themselves.
pub fn install<R: Send>(body: impl FnOnce() -> R + Send) -> R {
    match pool() {
        Some(pool) => pool.install(body),
        None => body(),
    }
}

struct Job {
    /// Not really `'static`: called only for a claimed task, which the caller outwaits.
    body: *const (dyn Fn(usize) + Sync),
    tasks: usize,
    next: AtomicUsize,
    finished: AtomicUsize,
    panic: Mutex<Option<Box<dyn Any + Send>>>,
    caller: Thread,
}

// SAFETY: the one field that is not `Send` points to a `Sync` closure.
unsafe impl Send for Job {}
// SAFETY: as above.
unsafe impl Sync for Job {}

impl Job {
    /// Claims tasks until none is left. True if this thread finished the last one.
    fn work(&self) -> bool {
        let mut done = 0;
        loop {
            let task = self.next.fetch_add(1, Ordering::Relaxed);
            if task >= self.tasks {
                return done > 0 && self.finished.fetch_add(done, Ordering::AcqRel) + done == self.tasks;
            }
            // SAFETY: this task is not yet counted as finished, so `for_each_task` still borrows the closure.
            let body = unsafe { &*self.body };
            if let Err(payload) = panic::catch_unwind(AssertUnwindSafe(|| body(task))) {
                *lock(&self.panic) = Some(payload);
            }
            done += 1;
        }
    }
}

/// Works on `job`, and on each that is posted soon after the one before.
///
/// A model's layers follow each other within microseconds, and take little longer than a sleeping thread does to wake.
fn help(mut job: Arc<Job>, mut post: usize) {
    const LINGER: Duration = Duration::from_micros(100);
    loop {
        if job.work() {
            job.caller.unpark();
        }
        let start = Instant::now();
        while POSTS.load(Ordering::Acquire) == post && start.elapsed() < LINGER {
            thread::yield_now();
        }
        let latest = POSTS.load(Ordering::Acquire);
        if latest == post || HELPING.load(Ordering::Acquire) >= count() {
            HELPING.fetch_sub(1, Ordering::AcqRel);
            return;
        }
        (job, post) = (lock(&POSTED).upgrade().unwrap_or(job), latest);
    }
}

/// Calls `body` once for each of `0..tasks`, on up to [`count`] threads.
pub fn for_each_task(tasks: usize, body: &(dyn Fn(usize) + Sync)) {
    let helpers = count().min(tasks).saturating_sub(1);
    let Some(pool) = (helpers > 0).then(pool).flatten() else {
        return (0..tasks).for_each(body);
    };
    let job = Arc::new(Job {
        // SAFETY: only the lifetime changes; see the field.
        body: unsafe { std::mem::transmute::<&(dyn Fn(usize) + Sync), &'static (dyn Fn(usize) + Sync)>(body) },
        tasks,
        next: AtomicUsize::new(0),
        finished: AtomicUsize::new(0),
        panic: Mutex::new(None),
        caller: thread::current(),
    });
    *lock(&POSTED) = Arc::downgrade(&job);
    let post = POSTS.fetch_add(1, Ordering::AcqRel) + 1;
    while HELPING.fetch_update(Ordering::AcqRel, Ordering::Acquire, |busy| (busy < helpers).then_some(busy + 1)).is_ok()
    {
        let job = Arc::clone(&job);
        pool.spawn(move || help(job, post));
    }
    job.work();
    // The last task usually ends sooner than a parked thread would wake.
    const YIELDS_BEFORE_PARKING: usize = 400;
    let mut waits = 0;
    while job.finished.load(Ordering::Acquire) < tasks {
        waits += 1;
        if waits < YIELDS_BEFORE_PARKING { thread::yield_now() } else { thread::park() }
    }
    if let Some(payload) = lock(&job.panic).take() {
        panic::resume_unwind(payload);
    }
}

/// Covers `0..items` with ranges: one, on this thread, unless `items * cost` reaches [`PARALLEL_WORK`].
///
/// Where the cuts fall depends on the thread count, so a result must not.
#[inline]
pub fn for_each_range(items: usize, cost: usize, body: &(dyn Fn(Range<usize>) + Sync)) {
    let work = items.saturating_mul(cost);
    if work < PARALLEL_WORK || count() == 1 {
        return body(0..items);
    }
    let size = items.div_ceil((work / (PARALLEL_WORK / 8)).min(count() * 16));
    for_each_task(items.div_ceil(size), &|task| body(task * size..items.min((task + 1) * size)));
}

/// Calls `body` with the number and the contents of each chunk of `items`, on up to [`count`] threads.
pub fn for_each_chunk<T: Send>(items: &mut [T], chunk_len: usize, body: impl Fn(usize, &mut [T]) + Sync) {
    let chunks = items.chunks_mut(chunk_len.max(1)).enumerate();
    let tasks = chunks.len();
    let chunks = Mutex::new(chunks);
    for_each_task(tasks, &|_| {
        let next = lock(&chunks).next();
        if let Some((number, chunk)) = next {
            body(number, chunk);
        }
    });
}

/// Calls `body` with a first row's number and whole rows from there, threaded as [`for_each_range`]
/// is; `cost` is that of one row.
pub fn for_each_rows<T: Send>(items: &mut [T], row_len: usize, cost: usize, body: impl Fn(usize, &mut [T]) + Sync) {
    let Some(rows) = items.len().checked_div(row_len) else { return };
    let work = rows.saturating_mul(cost);
    if work < PARALLEL_WORK || count() == 1 {
        return body(0, items);
    }
    let size = rows.div_ceil((work / (PARALLEL_WORK / 8)).min(count() * 16));
    for_each_chunk(items, size * row_len, |number, chunk| body(number * size, chunk));
}
