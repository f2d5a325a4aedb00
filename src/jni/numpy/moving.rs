use super::declare::*;

functions! {
    /// Reshaping arrays and moving their elements.
    NpMovingCalls in Np {
        /// Returns a view of the elements, counted in c order, in `shape`, or a copy if there is no such view. One size may be -1.
        fn reshape(a: Array, shape: &[i64]) -> Evaluated = evaluated(a.reshaped(&a.resolve_shape(shape)?, Order::C)?, &[a]);
    }
}
