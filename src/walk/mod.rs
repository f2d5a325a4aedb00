//! How memory is walked.

pub mod threads;
