//! The ops that networks and losses are made of, other than element-wise functions and reductions.

use super::arranging::with_axis;
use super::formula::{G, Inputs, X, Z};
use super::op::{SAVES_OPERANDS, SAVES_RESULT, Step};
use super::sizes::{self, edited};
use crate::layout::Index;
use crate::ops::BinaryOp::{Gt, Lt, Max, Mul};
use crate::ops::ReduceOp;
use crate::ops::UnaryOp::Exp;
use crate::rules::nd4j::{self, Multiplication, whole_if_possible};
use crate::{Array, Result};

ops! {
    layer_ops;

    /// The matrix product. Leading axes broadcast, and a vector's axis is dropped, as in `Nd4j.matmul`.
    Mmul(x, y) {}
        dtype Ok(nd4j::product_type(*x, *y)), shape sizes::product(x, y), kernel nd4j::matmul(x, y),
        flow SAVES_OPERANDS, gradient |step| factor_gradient(x.value()?, y.value()?, step),
        names [BASE, SD_BASE, VARIABLE, SD_LINALG, SD_LINALG.called("matmul")];

    /// `alpha` times the matrix product. The integers say what to transpose, and `beta` must be 0.
    Matmul(x, y) { transpose_x: i32 = 0, transpose_y: i32 = 0, transpose_result: i32 = 0, alpha: f64 = 1.0, beta: f64 = 0.0 }
        dtype Ok(nd4j::product_type(*x, *y)),
        shape Ok(turned(&sizes::product(&turned(x, transpose_x), &turned(y, transpose_y))?, transpose_result)),
        kernel {
            ensure!(beta == 0.0, Shape, "beta must be 0. Use Nd4j.gemm to add to a result.");
            let [transpose_a, transpose_b, transpose_result] = [transpose_x, transpose_y, transpose_result].map(|it| it != 0);
            let product = Multiplication { stacks: true, transpose_a, transpose_b, transpose_result }.of(x, y, None)?;
            if alpha != 1.0 {
                nd4j::binary_into(Mul, &product, alpha, &product)?;
            }
            Ok(product)
        },
        names [CUSTOM];

    /// `exp(x)` scaled to add up to 1 along `dimension`.
    Softmax(x) { dimension: i32 = -1 }
        dtype Ok(nd4j::float_type([*x])), shape edited(x, dimension, 0, |_, _| ()), kernel nd4j::softmax(x, &[dimension.into()], false),
        flow SAVES_RESULT,
        gradient |step| ((G - (G * Z).reduced(ReduceOp::Sum)) * Z).evaluate(&along(step, dimension)?),
        names [
            ACTIVATION, NN, SD_NN, DERIVATIVES, CUSTOM, CUSTOM_OBJECT.called("SoftMax"),
            NN.slope_times_gradient().taking(&["x", "gradient", "dimension"]),
        ];

    /// The logarithm of the softmax along `dimension`. It is finite even where the softmax underflows.
    LogSoftmax(x) { dimension: i32 = -1 }
        dtype Ok(nd4j::float_type([*x])), shape edited(x, dimension, 0, |_, _| ()), kernel nd4j::softmax(x, &[dimension.into()], true),
        flow SAVES_RESULT,
        gradient |step| (G - Z.of(Exp) * G.reduced(ReduceOp::Sum)).evaluate(&along(step, dimension)?),
        names [ACTIVATION, NN, SD_NN, CUSTOM.called("log_softmax"), CUSTOM_OBJECT.called("LogSoftMax")];

    /// The elements limited to `low` and `high`. NaN stays.
    ClipByValue(x) { low: f64, high: f64 }
        dtype [low, high].map(whole_if_possible).into_iter().try_fold(*x, |dtype, bound| nd4j::binary_type(Max, dtype, bound)),
        shape Ok(x.to_vec()),
        kernel nd4j::clip(x, whole_if_possible(low), whole_if_possible(high)),
        flow SAVES_OPERANDS,
        gradient |step| (X.is(Gt, low) * X.is(Lt, high) * G).evaluate(&Inputs::of(step)),
        names [
            MATH, SD_MATH.node("min"), BASE, SD_BASE, CUSTOM.called("clipbyvalue"),
            SD_NN.called("relu6").fixing(&[("high", "6")]).meaning("The elements limited to `low` and 6."),
        ];

}

fn along<'a>(step: &'a Step<'_>, dimension: i32) -> Result<Inputs<'a>> {
    Ok(Inputs { z: Some(step.result()?), axes: vec![dimension.into()], ..Inputs::of(step) })
}

/// `sizes` with the last two exchanged, unless `flag` is 0.
fn turned(sizes: &[i64], flag: i32) -> Vec<i64> {
    let mut sizes = sizes.to_vec();
    if let ([.., rows, columns], true) = (&mut sizes[..], flag != 0) {
        std::mem::swap(rows, columns);
    }
    sizes
}

pub(super) fn factor_gradient(x: &Array, y: &Array, step: &Step<'_>) -> Result<Array> {
    // The gradient gets back the axes that vector operands lack.
    let columns = if y.rank() == 1 { with_axis(step.gradient, -1)? } else { step.gradient.clone() };
    let gradient = if x.rank() == 1 { with_axis(&columns, -2)? } else { columns };
    let turned = |factor: &Array, axis| match factor.rank() {
        1 => with_axis(factor, axis),
        _ => factor.view(factor.swap_axes(-1, -2)?),
    };
    if step.wanted == 0 {
        return nd4j::matmul(&gradient, &turned(y, 0)?);
    }
    if y.rank() == 2 && x.rank() > 2 {
        // One product over the whole stack, and not one for each member to be added up.
        return nd4j::layers::Linear { x, weights: y }.weights_gradient(&gradient);
    }
    let product = nd4j::matmul(&turned(x, 1)?, &gradient)?;
    if y.rank() == 1 { product.view(product.select_along(-1, Index::Point(0))?) } else { Ok(product) }
}
