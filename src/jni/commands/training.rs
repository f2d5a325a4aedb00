use crate::jni::declare::*;
use crate::nn::optimiser::{self, Penalties, Update, UpdateRule};

record! {
    /// An optimiser's settings at one step.
    impl Update { rule: UpdateRule, rate: f64, first: f64, second: f64, epsilon: f64, count: f64 }

    /// What is done to a gradient before an update, and to the parameters with it.
    impl Penalties { scale: f64, limit: f64, l1: f64, l2: f64, decay: f64 }
}

commands! {
    /// The steps of the optimisers.
    TrainingCalls {
        /// How many numbers a rule remembers for each parameter.
        fn memory(rule: UpdateRule) -> usize = rule.memory();
        /// The L2 norm of all the elements of all the arrays.
        fn norm(arrays: Vec<Array>) -> f64 = optimiser::norm(&arrays);
        /// Overwrites `gradient` with the amount to subtract.
        fn apply(update: Update, gradient: Target, state: Target) = update.apply(&gradient, &state);
        /// Moves `parameters` against `gradient`.
        fn step(update: Update, penalties: Penalties, parameters: Target, gradient: Array, state: Target) =
            update.step(penalties, &parameters, &gradient, &state);
    }
}
