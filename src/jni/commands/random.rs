use crate::jni::declare::*;
use crate::random::{self, Law};
use crate::rules::nd4j;

commands! {
    /// Random arrays. Each command takes the 64-bit key of its draw.
    RandomCalls {
        /// Draws from a law with two parameters.
        fn draw(law: Law, first: f64, second: f64, key: u64, dtype: DType, shape: Dims, order: Order) -> Array =
            random::draw(law, [first, second], key, dtype, &shape, order);
        /// Writes such draws.
        fn fill(law: Law, first: f64, second: f64, key: u64, target: Target) =
            random::fill(law, [first, second], key, &target);
        /// Draws each element with parameters of its own.
        fn draw_each(law: Law, first: Array, second: Array, key: u64, dtype: DType, shape: Dims) -> Array =
            random::draw_each(law, [&first, &second], key, dtype, &shape);
        /// Draws elements of `source` by weight.
        fn choice(source: Array, weights: Array, key: u64, shape: Dims) -> Array =
            random::choice(&source, &weights, key, &shape);
        /// Shuffles arrays by one permutation. There are `axes` for each, or one list for all.
        fn shuffle(arrays: Vec<Target>, axes: Vec<Ints>, key: u64) =
            nd4j::shuffle(&Vec::from_iter(arrays.into_iter().map(|x| x.0)), &Vec::from_iter(axes.iter().map(|list| list.0)), key);
    }
}
