//! Writing results to arrays of the caller's, as LAPACK does.

use crate::{Array, Result};

/// Refuses a target that cannot be written, or whose shape differs from `shape` in more than axes of extent 1.
pub(super) fn check_target(target: &Array, shape: &[usize]) -> Result<()> {
    let is_long = |extent: &&usize| **extent != 1;
    if !shape.iter().filter(is_long).eq(target.shape().iter().filter(is_long)) {
        target.check_fits(shape)?;
    }
    target.check_writable()
}

/// Copies each result to its target, unless any of them does not fit or would lose its fractions.
pub fn deliver(results: &[Array], targets: &[Array]) -> Result<()> {
    for (result, target) in results.iter().zip(targets) {
        check_target(target, result.shape())?;
        ensure!(
            target.dtype().is_float() || !result.dtype().is_float(),
            Argument,
            "the result has fractions, which an array of {} cannot hold. Use castTo for a FLOAT or DOUBLE one.",
            target.dtype()
        );
    }
    results.iter().zip(targets).try_for_each(|(result, target)| target.assign(result))
}
