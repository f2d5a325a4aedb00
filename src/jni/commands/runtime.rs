use crate::buffer::ledger;
use crate::jni::declare::*;
use crate::simd;
use crate::walk::threads;

fn set_memory_limit(bytes: i64) -> Result<()> {
    ensure!(bytes > 0, Argument, "a limit of {bytes} bytes leaves no room. Give a positive number.");
    ledger::set_limit(bytes as usize);
    Ok(())
}

commands! {
    /// Settings and counters of the whole process.
    RuntimeCalls {
        /// The vector instructions that kernels use.
        fn instruction_set() -> String = simd::level_name(simd::level()).to_owned();
        /// The most threads that one op uses.
        fn threads() -> usize = threads::count();
        /// Sets the most threads that one op uses.
        fn set_threads(count: i64) = threads::set_count(count);
        /// The native bytes in use.
        fn live_bytes() -> usize = ledger::live();
        /// The most native bytes that were in use at once.
        fn peak_bytes() -> usize = ledger::peak();
        /// Starts the peak again from the bytes in use.
        fn reset_peak_bytes() = ledger::reset_peak();
        /// The most native bytes that may be in use.
        fn memory_limit() -> usize = ledger::limit();
        /// Sets the most native bytes that may be in use.
        fn set_memory_limit(bytes: i64) = set_memory_limit(bytes);
        /// Sets the type of fractional results from integers.
        fn set_default_float(dtype: DType) = crate::rules::nd4j::set_default_float(dtype);
        /// Sets whether a new result that narrows a DOUBLE array is reported.
        fn report_narrowing(reports: bool) = crate::rules::nd4j::report_narrowing(reports);
        /// Lets a test prove that a panic, on the caller's thread or a worker's, becomes an exception.
        fn panic(tasks: usize) =
            threads::for_each_task(tasks, &|_| std::panic::resume_unwind(Box::new("asked for by a test")));
    }
}
