use crate::jni::declare::*;
use crate::nn::Finish;
use crate::nn::activation::FusedActivation;
use crate::nn::linear::Layer;
use crate::rules::nd4j::layers;
use crate::rules::nd4j::spatial::{Convolution, Filtering};

record! {
    /// The weights of a linear layer in panels, and the scale and the bias of each output.
    impl Layer { panels: Array, affine: Array }
}

commands! {
    /// Layers whose weights are prepared once. A `window` is that of the op `Conv2d`.
    PreparedCalls {
        /// The packed weights and the bias. `norm` is empty, or the mean, variance, gamma and beta to fold into them.
        fn prepare_convolution(window: Box<[i32]>, weights: Array, bias: Option<Array>, norm: Vec<Array>, epsilon: f64) -> Vec<Array> =
            Vec::from(Convolution::read(Filtering::Plain, 2, &window)?.prepare(&weights, bias.as_ref(), &norm, epsilon)?);
        /// The convolution with those, from weights of the shape `weights`, plus `residual`, and perhaps rectified.
        fn convolve(window: Box<[i32]>, weights: &[i64], panels: Array, bias: Array, x: Array, residual: Option<Array>, rectifies: bool) -> Array = {
            let finish = Finish { bias: Some(&bias), residual: residual.as_ref(), gates: false, rectifies };
            Convolution::read(Filtering::Plain, 2, &window)?.run_prepared(&x, weights, panels, finish)?
        };
        /// A linear layer, in the type of its weights or else in 8 bits.
        fn prepare_linear(weights: Array, bias: Option<Array>, quantises: bool) -> Layer =
            layers::prepare_linear(&weights, bias.as_ref(), quantises);
        /// That layer's activation, plus `other`, or times it if that `gates`.
        fn linear(layer: Layer, outputs: usize, x: Array, activation: FusedActivation, other: Option<Array>, gates: bool) -> Array =
            layers::apply_linear(&layer, outputs, &x, activation, Finish { residual: other.as_ref(), gates, ..Finish::default() });
    }
}
