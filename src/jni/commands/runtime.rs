use crate::buffer::ledger;
use crate::walk::threads;
use crate::{DType, Result, simd};

fn set_memory_limit(bytes: i64) -> Result<()> {
    ensure!(bytes > 0, Argument, "a limit of {bytes} bytes leaves no room. Give a positive number.");
    ledger::set_limit(bytes as usize);
    Ok(())
}

/// Lets the tests of the bridge prove that a panic, on the caller's thread or a worker's, becomes an exception.
fn panic_in_tasks(tasks: i64) {
    threads::for_each_task(tasks as usize, &|_| std::panic::resume_unwind(Box::new("asked for by a test")));
}

commands! {
    /// Settings and counters of the whole process.
    RuntimeCommand {
        InstructionSet => |_| simd::level_name(simd::level()),
        Threads => |_| threads::count(),
        SetThreads => |a| threads::set_count(a.int()?),
        LiveBytes => |_| ledger::live(),
        PeakBytes => |_| ledger::peak(),
        ResetPeakBytes => |_| ledger::reset_peak(),
        MemoryLimit => |_| ledger::limit(),
        SetMemoryLimit => |a| set_memory_limit(a.int()?),
        SetDefaultFloat => |a| DType::set_default_float(a.row()?),
        Panic => |a| panic_in_tasks(a.int()?),
    }
}
