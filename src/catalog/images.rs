//! The ops on images, whose channels come last.

use super::op::{Flow, SAVES_OPERANDS, SAVES_SHAPES};
use super::sizes::OPEN;
use crate::nn::images::{ColourMap, Recolouring, Resampler};
use crate::rules::nd4j::float_type;
use crate::rules::nd4j::spatial::images::*;
use crate::{DType, Order};

ops! {
    image_ops;

    /// Images at another size.
    Resize(x) { height: i32, width: i32, resampler: Resampler, antialias: bool }
        dtype Ok(float_type([*x])), shape resized_shape(x, checked_size([height, width])?),
        kernel resize(x, checked_size([height, width])?, resampler, antialias),
        flow SAVES_SHAPES, gradient |step| resize_gradient(&x.shape, resampler, antialias, step.gradient),
        names [];

    /// Images at the height and the width that `size` holds, or as large within those as their proportions allow.
    ResizeTo(x, size) { resampler: Resampler, keeps_proportions: bool, antialias: bool }
        dtype Ok(float_type([*x])), shape resized_shape(x, [OPEN; 2]),
        kernel resize(x, if keeps_proportions { in_proportion(x, size_in(size)?)? } else { size_in(size)? }, resampler, antialias),
        flow SAVES_SHAPES,
        gradients |step| Ok(vec![Some(resize_gradient(&x.shape, resampler, antialias, step.gradient)?)]),
        names [];

    /// The middle of images.
    CenterCrop(x) { height: i32, width: i32 }
        dtype Ok(*x), shape middle_shape(x, [height, width]), kernel middle(x, [height, width])?.dup(Order::C),
        flow SAVES_SHAPES, gradient |step| middle_gradient(&x.shape, [height, width], step.gradient),
        names [];

    /// `boxes` cut from the images that `owners` number, and resized linearly to `size`.
    CropAndResize(x, boxes, owners, size) { outside: f64 }
        dtype Ok(float_type([*x])), shape crops_shape(x, boxes, owners, [OPEN; 2]),
        kernel crops(x, boxes, owners, size)?.cut(x, outside, float_type([x.dtype()])),
        flow SAVES_OPERANDS,
        gradients |step| {
            let crops = crops(x.value()?, boxes.value()?, owners.value()?, size.value()?)?;
            Ok(crops.gradients(x.value()?, step.gradient)?.map(Some).into())
        },
        names [];

    /// Pixels of three channels in another colour space, or adjusted by `amount`.
    Recolour(x) { map: ColourMap, amount: f64 }
        dtype Ok(float_type([*x])), shape recoloured_shape(x, Recolouring(map, amount)), kernel recolour(x, Recolouring(map, amount)),
        flow SAVES_OPERANDS, gradient |step| Recolouring(map, amount).gradient(x.value()?, step.gradient),
        names [];

    /// Images with each channel `factor` times as far from its mean.
    AdjustContrast(x) { factor: f64 }
        dtype Ok(float_type([*x])), shape contrast_shape(x), kernel contrast(x, factor),
        flow SAVES_SHAPES, gradient |step| contrast(step.gradient, factor),
        names [CUSTOM.called("adjust_contrast")];

    /// The numbers of the best boxes that do not overlap a better one by too much.
    NonMaxSuppression(boxes, scores) { most: i32, overlap: f64 = 0.5, least_score: f64 = -1e308 }
        dtype Ok(DType::Int), shape kept_shape(boxes, scores, most, overlap),
        kernel kept_boxes(boxes, scores, most, overlap, least_score),
        flow Flow::Constant,
        names [CUSTOM.called("non_max_suppression")];
}
