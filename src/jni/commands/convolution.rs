use crate::jni::declare::*;
use crate::nn::convolution::Finish;
use crate::rules::nd4j::spatial::{Convolution, Filtering};

commands! {
    /// Convolutions whose weights are prepared once. A `window` is that of the op `Conv2d`.
    ConvolutionCalls {
        /// The packed weights and the bias. `norm` is empty, or the mean, variance, gamma and beta to fold into them.
        fn prepare(window: Box<[i32]>, weights: Array, bias: Option<Array>, norm: Vec<Array>, epsilon: f64) -> Vec<Array> =
            Vec::from(Convolution::read(Filtering::Plain, 2, &window)?.prepare(&weights, bias.as_ref(), &norm, epsilon)?);
        /// The convolution with those, from weights of the shape `weights`, plus `residual`, and perhaps rectified.
        fn apply(window: Box<[i32]>, weights: &[i64], panels: Array, bias: Array, x: Array, residual: Option<Array>, rectifies: bool) -> Array = {
            let finish = Finish { bias: Some(&bias), residual: residual.as_ref(), rectifies };
            Convolution::read(Filtering::Plain, 2, &window)?.run_prepared(&x, weights, panels, finish)?
        };
    }
}
