//! Convolution, pooling, batch normalisation, and the ops that rearrange pixels.
//!
//! A `window` holds the integer arguments of ND4J's op: sizes, strides, padding, dilations, a padding mode, and its own.

use super::op::{Flow, Held, SAVES_OPERANDS, SAVES_SHAPES, Step};
use super::sizes::{self, Sizes};
use crate::ops::ReduceOp;
use crate::rules::nd4j::spatial::Filtering::{Depthwise, Plain, Transposed};
use crate::rules::nd4j::spatial::blocks::{BatchMove, DepthMove, Upsampling};
use crate::rules::nd4j::spatial::{self, Columns, Convolution, Dilation, Normalization, Patches, Pooling, sizes_of};
use crate::rules::nd4j::{self, float_type, reduce_type};
use crate::{Array, DType, Order, Result};

ops! {
    convolution_ops;

    /// The convolution of signals with weights, plus a bias if there is a third operand.
    Conv1d(..operands) { window: Box<[i32]> }
        dtype Ok(float_type(operands.iter().take(2).copied())), shape filtered_shape(&Convolution::read(Plain, 1, &window)?, operands),
        kernel filtered(&Convolution::read(Plain, 1, &window)?, operands),
        flow SAVES_OPERANDS, gradient |step| filtered_gradient(&Convolution::read(Plain, 1, &window)?, step),
        names [CUSTOM];

    /// The convolution of images with weights, plus a bias if there is a third operand.
    Conv2d(..operands) { window: Box<[i32]> }
        dtype Ok(float_type(operands.iter().take(2).copied())), shape filtered_shape(&Convolution::read(Plain, 2, &window)?, operands),
        kernel filtered(&Convolution::read(Plain, 2, &window)?, operands),
        flow SAVES_OPERANDS, gradient |step| filtered_gradient(&Convolution::read(Plain, 2, &window)?, step),
        names [CUSTOM];

    /// The convolution of volumes with weights, plus a bias if there is a third operand.
    Conv3d(..operands) { window: Box<[i32]> }
        dtype Ok(float_type(operands.iter().take(2).copied())), shape filtered_shape(&Convolution::read(Plain, 3, &window)?, operands),
        kernel filtered(&Convolution::read(Plain, 3, &window)?, operands),
        flow SAVES_OPERANDS, gradient |step| filtered_gradient(&Convolution::read(Plain, 3, &window)?, step),
        names [CUSTOM.called("conv3dnew")];

    /// The convolution of each channel of images with weights of its own, plus a bias if there is a third operand.
    DepthwiseConv2d(..operands) { window: Box<[i32]> }
        dtype Ok(float_type(operands.iter().take(2).copied())), shape filtered_shape(&Convolution::read(Depthwise, 2, &window)?, operands),
        kernel filtered(&Convolution::read(Depthwise, 2, &window)?, operands),
        flow SAVES_OPERANDS, gradient |step| filtered_gradient(&Convolution::read(Depthwise, 2, &window)?, step),
        names [CUSTOM.called("depthwise_conv2d")];

    /// The transposed convolution of images with weights, plus a bias if there is a third operand.
    Deconv2d(..operands) { window: Box<[i32]> }
        dtype Ok(float_type(operands.iter().take(2).copied())), shape filtered_shape(&Convolution::read(Transposed, 2, &window)?, operands),
        kernel filtered(&Convolution::read(Transposed, 2, &window)?, operands),
        flow SAVES_OPERANDS, gradient |step| filtered_gradient(&Convolution::read(Transposed, 2, &window)?, step),
        names [CUSTOM];

    /// The transposed convolution of volumes with weights, plus a bias if there is a third operand.
    Deconv3d(..operands) { window: Box<[i32]> }
        dtype Ok(float_type(operands.iter().take(2).copied())), shape filtered_shape(&Convolution::read(Transposed, 3, &window)?, operands),
        kernel filtered(&Convolution::read(Transposed, 3, &window)?, operands),
        flow SAVES_OPERANDS, gradient |step| filtered_gradient(&Convolution::read(Transposed, 3, &window)?, step),
        names [CUSTOM];

    /// A depthwise convolution and then one of single pixels, plus a bias if there is a fourth operand.
    SeparableConv2d(..operands) { window: Box<[i32]> }
        dtype Ok(float_type(operands.iter().take(2).copied())),
        shape {
            let (each, (first, rest)) = (Convolution::read(Depthwise, 2, &window)?, operands.split_at(operands.len().min(2)));
            filtered_shape(&each.pointwise()?, &[&[&filtered_shape(&each, first)?[..]], rest].concat())
        },
        kernel {
            let (each, (first, rest)) = (Convolution::read(Depthwise, 2, &window)?, operands.split_at(operands.len().min(2)));
            filtered(&each.pointwise()?, &[&[filtered(&each, first)?], rest].concat())
        },
        flow SAVES_OPERANDS, gradient |step| separable_gradient(&Convolution::read(Depthwise, 2, &window)?, step),
        names [CUSTOM.called("sconv2d")];

    /// The largest value in each window over images.
    MaxPooling2d(x) { window: Box<[i32]> }
        dtype Ok(float_type([*x])), shape Pooling::read(2, &window)?.shape(x), kernel Pooling::read(2, &window)?.max(x),
        flow SAVES_OPERANDS, gradient |step| Pooling::read(2, &window)?.max_gradient(x.value()?, step.gradient),
        names [CUSTOM.called("maxpool2d")];

    /// The largest value in each window over volumes.
    MaxPooling3d(x) { window: Box<[i32]> }
        dtype Ok(float_type([*x])), shape Pooling::read(3, &window)?.shape(x), kernel Pooling::read(3, &window)?.max(x),
        flow SAVES_OPERANDS, gradient |step| Pooling::read(3, &window)?.max_gradient(x.value()?, step.gradient),
        names [CUSTOM.called("maxpool3dnew")];

    /// The mean of each window over images.
    AvgPooling2d(x) { window: Box<[i32]> }
        dtype Ok(float_type([*x])), shape Pooling::read(2, &window)?.shape(x), kernel Pooling::read(2, &window)?.average(x),
        flow SAVES_SHAPES, gradient |step| Pooling::read(2, &window)?.average_gradient(&x.shape, step.gradient),
        names [CUSTOM.called("avgpool2d")];

    /// The mean of each window over volumes.
    AvgPooling3d(x) { window: Box<[i32]> }
        dtype Ok(float_type([*x])), shape Pooling::read(3, &window)?.shape(x), kernel Pooling::read(3, &window)?.average(x),
        flow SAVES_SHAPES, gradient |step| Pooling::read(3, &window)?.average_gradient(&x.shape, step.gradient),
        names [CUSTOM.called("avgpool3dnew")];

    /// Where the largest value of each window lies in its image, counted in c order through all channels.
    MaxPoolingPlaces(x) { window: Box<[i32]> }
        dtype Ok(DType::Long), shape Pooling::read(2, &window)?.shape(x), kernel Pooling::read(2, &window)?.places(x),
        flow Flow::Constant,
        names [];

    /// The means of windows that cover the input, `sizes` of them along its spatial axes.
    AdaptiveAvgPooling(x) { sizes: Box<[i32]>, channels_last: bool }
        dtype Ok(float_type([*x])), shape spatial::adaptive_pool_shape(x, &sizes, channels_last),
        kernel spatial::adaptive_pool(x, &sizes, channels_last),
        flow SAVES_SHAPES, gradient |step| spatial::adaptive_pool_gradient(&x.shape, channels_last, step.gradient),
        names [];

    /// Images with each pixel repeated.
    Upsampling2d(x) { scale_h: i32, scale_w: i32, channels_first: i32 }
        dtype Ok(*x), shape Upsampling::new(&[scale_h, scale_w], channels_first)?.shape(x),
        kernel Upsampling::new(&[scale_h, scale_w], channels_first)?.of(x),
        flow SAVES_SHAPES,
        gradient |step| Upsampling::new(&[scale_h, scale_w], channels_first)?.gradient(&x.shape, step.gradient),
        names [CUSTOM];

    /// Volumes with each pixel repeated.
    Upsampling3d(x) { scale_d: i32, scale_h: i32, scale_w: i32, channels_first: i32 }
        dtype Ok(*x), shape Upsampling::new(&[scale_d, scale_h, scale_w], channels_first)?.shape(x),
        kernel Upsampling::new(&[scale_d, scale_h, scale_w], channels_first)?.of(x),
        flow SAVES_SHAPES,
        gradient |step| Upsampling::new(&[scale_d, scale_h, scale_w], channels_first)?.gradient(&x.shape, step.gradient),
        names [CUSTOM];

    /// What a window sees of NCHW images: `[batch, channels, window height, window width, rows, columns]`.
    Im2col(x) { window: Box<[i32]> }
        dtype Ok(*x), shape Columns::read(&window)?.shape(x), kernel Columns::read(&window)?.of(x),
        flow SAVES_SHAPES, gradient |step| Columns::read(&window)?.added(step.gradient, &sizes_in(x)),
        names [CUSTOM];

    /// The images to which each of such columns is added. It takes strides, padding, their size and dilations.
    Col2im(x) { arguments: Box<[i32]> }
        dtype Ok(reduce_type(ReduceOp::Sum, *x)), shape Ok(Columns::read_reverse(&arguments, x)?.1),
        kernel Columns::read_reverse(&arguments, &sizes_of(x)).and_then(|(columns, images)| columns.added(x, &images)),
        flow SAVES_SHAPES, gradient |step| Columns::read_reverse(&arguments, &sizes_in(x))?.0.of(step.gradient),
        names [CUSTOM];

    /// A pixel for each patch of NHWC images. It takes the window's sizes, the strides, the rates and the same mode.
    ExtractImagePatches(x) { arguments: Box<[i32]> }
        dtype Ok(*x), shape Patches::read(&arguments)?.shape(x), kernel Patches::read(&arguments)?.of(x),
        flow SAVES_SHAPES, gradient |step| Patches::read(&arguments)?.gradient(&sizes_in(x), step.gradient),
        names [CUSTOM.called("extract_image_patches")];

    /// The largest sum of a pixel and a weight in each window over NHWC images.
    Dilation2d(x, weights) { strides: Box<[i32]>, rates: Box<[i32]>, same: bool }
        dtype Ok(float_type([*x, *weights])), shape Dilation::new(x, weights, &strides, &rates, same)?.shape(x),
        kernel Dilation::new(&sizes_of(x), &sizes_of(weights), &strides, &rates, same)?.of(x, weights),
        flow SAVES_OPERANDS,
        gradients |step| {
            let dilation = Dilation::new(&sizes_in(x), &sizes_in(weights), &strides, &rates, same)?;
            Ok(dilation.gradients(x.value()?, weights.value()?, step.gradient)?.map(Some).into())
        },
        names [];

    /// Images in which each block of pixels has become the channels of one.
    SpaceToDepth(x) { side: i32, channels_last: i32 }
        dtype Ok(*x), shape depth_move(side, channels_last, true).shape(x), kernel depth_move(side, channels_last, true).of(x),
        flow SAVES_SHAPES, gradient |step| depth_move(side, channels_last, false).of(step.gradient),
        names [CUSTOM.called("space_to_depth")];

    /// Images in which the channels of each pixel have become a block.
    DepthToSpace(x) { side: i32, channels_last: i32 }
        dtype Ok(*x), shape depth_move(side, channels_last, false).shape(x), kernel depth_move(side, channels_last, false).of(x),
        flow SAVES_SHAPES, gradient |step| depth_move(side, channels_last, true).of(step.gradient),
        names [CUSTOM.called("depth_to_space")];

    /// Padded NHWC images as a batch for each place in a block if it `gathers`, and else the inverse.
    BatchBlocks(x) { block: Box<[i32]>, rows: Box<[i32]>, columns: Box<[i32]>, gathers: bool }
        dtype Ok(*x), shape BatchMove { block: &block, borders: [&rows, &columns], gathers }.shape(x),
        kernel BatchMove { block: &block, borders: [&rows, &columns], gathers }.of(x),
        flow SAVES_SHAPES,
        gradient |step| BatchMove { block: &block, borders: [&rows, &columns], gathers: !gathers }.of(step.gradient),
        names [];

    /// `x / (bias + alpha * sum)^beta`, with the sum of the squares up to `depth` places away along the last axis.
    LocalResponse(x) { depth: i32, bias: f64, alpha: f64, beta: f64 }
        dtype Ok(float_type([*x])), shape spatial::response(x, depth, [bias, alpha, beta]).map(|_| x.to_vec()),
        kernel spatial::response(&sizes_of(x), depth, [bias, alpha, beta])?.normalize(x, float_type([x.dtype()])),
        flow SAVES_OPERANDS,
        gradient |step| spatial::response(&sizes_in(x), depth, [bias, alpha, beta])?.gradient(x.value()?, step.gradient),
        names [CUSTOM.called("lrn")];

    /// `(x - mean) / sqrt(variance + epsilon) * gamma + beta`, where those four lie along `axes` of `x`.
    BatchNorm(x, mean, variance, gamma, beta) { epsilon: f64, axes: Box<[i32]> }
        dtype Ok(float_type([*x])), shape Normalization::shape(x, &[mean, variance, gamma, beta], &sizes::axes(&axes)),
        kernel nd4j::batch_norm(x, [mean, variance, gamma, beta], epsilon, &sizes::axes(&axes)),
        flow SAVES_OPERANDS,
        gradients |step| {
            let axes = sizes::axes(&axes);
            let norm = Normalization::new(x.value()?, &axes, epsilon)?;
            let all = norm.gradients(&norm.given(mean.value()?, variance.value()?)?, false, gamma.value()?, step.gradient)?;
            in_shapes(&all, &[0, 1, 2, 3, 4].map(Some), step)
        },
        names [SD_NN];

    /// `x` scaled to the mean `beta` and the deviation `gamma` in each channel, by the batch's own statistics. The channels lie along `axes`.
    BatchNormTraining(x, gamma, beta) { epsilon: f64, axes: Box<[i32]> }
        dtype Ok(float_type([*x])), shape Normalization::shape(x, &[gamma, beta], &sizes::axes(&axes)),
        kernels Normalization::new(x, &sizes::axes(&axes), epsilon)?.in_training(gamma, beta, None),
        flow SAVES_OPERANDS,
        gradients |step| {
            let axes = sizes::axes(&axes);
            let norm = Normalization::new(x.value()?, &axes, epsilon)?;
            let all = norm.gradients(&Normalization::noted(step.saved(1)?)?, true, gamma.value()?, step.gradient)?;
            in_shapes(&all, &[0, 3, 4].map(Some), step)
        },
        names [NN, SD_NN];

    /// PyTorch's batch normalisation of the channels along `axes`. Training uses the batch's own statistics, and moves
    /// the running `mean` and `variance` towards them by the fraction `momentum`. Inference uses the running ones.
    BatchNormLayer(x, mean, variance, gamma, beta) { momentum: f64, epsilon: f64, axes: Box<[i32]> } |run|
        dtype Ok(float_type([*x])), shape Normalization::shape(x, &[mean, variance, gamma, beta], &sizes::axes(&axes)),
        kernels {
            let axes = sizes::axes(&axes);
            let norm = Normalization::new(x, &axes, epsilon)?;
            match run.training {
                true => norm.in_training(gamma, beta, Some(([mean, variance], momentum))),
                false => Ok(vec![norm.by(&norm.given(mean, variance)?, gamma, beta)?]),
            }
        },
        updates [1, 2],
        flow SAVES_OPERANDS,
        gradients |step| {
            let axes = sizes::axes(&axes);
            let norm = Normalization::new(x.value()?, &axes, epsilon)?;
            let by = if run.training { Normalization::noted(step.saved(1)?) } else { norm.given(mean.value()?, variance.value()?) };
            let all = norm.gradients(&by?, run.training, gamma.value()?, step.gradient)?;
            in_shapes(&all, &[Some(0), None, None, Some(3), Some(4)], step)
        },
        names [SD_NN];
}

/// For each operand, the one of `all` that it `takes`, in its shape.
fn in_shapes(all: &[Array], takes: &[Option<usize>], step: &Step<'_>) -> Result<Vec<Option<Array>>> {
    takes
        .iter()
        .zip(step.operands)
        .map(|(at, operand)| at.map(|at| all[at].reshaped(&operand.shape, Order::C)).transpose())
        .collect()
}

fn sizes_in(operand: &Held) -> Sizes {
    operand.shape.iter().map(|&extent| extent as i64).collect()
}

fn depth_move(side: i32, channels_last: i32, gathers: bool) -> DepthMove {
    DepthMove { side, channels_last: channels_last != 0, gathers }
}

/// The input, the weights and perhaps the bias.
fn parts<T>(operands: &[T]) -> Result<(&T, &T, Option<&T>)> {
    match operands {
        [x, weights, bias @ ..] if bias.len() < 2 => Ok((x, weights, bias.first())),
        _ => {
            fail!(Argument, "a convolution takes an input, weights and perhaps a bias, not {} arrays.", operands.len())
        }
    }
}

fn filtered_shape(convolution: &Convolution, operands: &[&[i64]]) -> Result<Sizes> {
    parts(operands).and_then(|(x, weights, bias)| convolution.shape(x, weights, bias.copied()))
}

fn filtered(convolution: &Convolution, operands: &[Array]) -> Result<Array> {
    parts(operands).and_then(|(x, weights, bias)| convolution.run(x, weights, bias))
}

fn filtered_gradient(convolution: &Convolution, step: &Step<'_>) -> Result<Array> {
    let (x, weights, _) = parts(step.operands)?;
    match step.wanted {
        0 => convolution.input_gradient(&x.shape, weights.value()?, step.gradient),
        1 => convolution.weights_gradient(x.value()?, &weights.shape, step.gradient),
        bias => convolution.bias_gradient(&step.operands[bias].shape, step.gradient),
    }
}

fn separable_gradient(each: &Convolution, step: &Step<'_>) -> Result<Array> {
    let (points, [x, weights, mixing, ..]) = (each.pointwise()?, step.operands) else {
        fail!(Internal, "an operand is missing.")
    };
    match step.wanted {
        0 | 1 => {
            let between = crate::layout::checked_shape(&each.shape(&sizes_in(x), &sizes_in(weights), None)?)?;
            let gradient = points.input_gradient(&between, mixing.value()?, step.gradient)?;
            filtered_gradient(each, &Step { operands: &step.operands[..2], gradient: &gradient, ..*step })
        }
        2 => points.weights_gradient(&each.run(x.value()?, weights.value()?, None)?, &mixing.shape, step.gradient),
        bias => points.bias_gradient(&step.operands[bias].shape, step.gradient),
    }
}
