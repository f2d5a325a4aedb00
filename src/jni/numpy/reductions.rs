use super::declare::*;
use crate::ops::{ReduceOp, Reduction};

functions! {
    /// Reductions and running totals, with and without NaN.
    NpReductionsCalls in Np {
        /// Returns a new array of the sum along `axis`, or of all elements. Integers are summed in 64 bits.
        fn sum(a: Array; axis: Ints; keepdims: bool = false) -> Array =
            Reduction::new(ReduceOp::Sum, numpy::axes(axis.as_deref(), a.rank())?, keepdims, numpy::total_type(a.dtype()))
                .of(&a.cast(numpy::total_type(a.dtype()))?);
    }
}
