//! The layers of a transformer, other than attention. A rule for shapes takes sizes of which some may be -1, for open.

use super::spatial::sizes_of;
use super::{binary_into, float_type, reduce, unless_narrowing};
use crate::layout::checked_shape;
use crate::linalg::Multiplication;
use crate::nn::activation::FusedActivation;
use crate::nn::linear::Layer;
use crate::nn::row_norm::RowNorm;
use crate::nn::{Finish, rotary};
use crate::ops::arrange::{ScatterOp, Selection, index_values};
use crate::ops::{BinaryOp, ReduceOp};
use crate::{Array, DType, Order, Result};

/// Refuses what is not a vector of `len`, with or without axes of extent 1.
fn check_vector(what: &str, sizes: &[i64], len: i64, each: &str) -> Result<()> {
    let mut long = sizes.iter().filter(|&&size| size != 1);
    let fits = len < 0 || sizes.contains(&-1) || (*long.next().unwrap_or(&1) == len && long.next().is_none());
    ensure!(fits, Shape, "{what} has the shape {sizes:?}, and must be [{len}]: a number for each {each}.");
    Ok(())
}

/// A linear layer on weights as they are given.
pub struct Linear<'a> {
    /// Its last axis is the inputs.
    pub x: &'a Array,
    /// `[inputs, outputs]`.
    pub weights: &'a Array,
}

/// `x` as a matrix that keeps its last axis.
fn as_rows(x: &Array) -> Result<Array> {
    let (outer, last) = x.shape().split_at(x.rank() - 1);
    x.reshaped(&[outer.iter().product(), last[0]], Order::C)
}

impl Linear<'_> {
    /// The shape of the result.
    pub fn shape(x: &[i64], weights: &[i64], bias: Option<&[i64]>) -> Result<Vec<i64>> {
        let (&[ref outer @ .., given], &[inputs, outputs]) = (x, weights) else {
            fail!(
                Shape,
                "the input is {x:?} and the weights {weights:?}. They must be [..., inputs] and [inputs, outputs]."
            )
        };
        ensure!(
            given == inputs || given < 0 || inputs < 0,
            Shape,
            "the input {x:?} has {given} features, and the weights {weights:?}, read as [inputs, outputs], take {inputs}.{}",
            if given == outputs { " Transposing them would fit." } else { "" }
        );
        bias.map_or(Ok(()), |bias| check_vector("the bias", bias, outputs, "output"))?;
        Ok([outer, &[outputs]].concat())
    }

    /// A new array of `x weights + bias`.
    pub fn sums(&self, bias: Option<&Array>) -> Result<Array> {
        let shape = checked_shape(&Self::shape(
            &sizes_of(self.x),
            &sizes_of(self.weights),
            bias.map(|it| sizes_of(it)).as_deref(),
        )?)?;
        let dtype = float_type([self.x.dtype(), self.weights.dtype()]);
        let dtype = unless_narrowing(dtype, bias.into_iter().chain([self.weights]).map(Array::dtype))?;
        let sums = Multiplication::default().of(
            &as_rows(self.x)?,
            self.weights,
            dtype.common(DType::Float),
            Some(Order::C),
        )?;
        if let Some(bias) = bias {
            binary_into(BinaryOp::Add, &sums, &bias.reshaped(&[bias.len()], Order::C)?.cast(sums.dtype())?, &sums)?;
        }
        sums.cast(dtype)?.reshaped(&shape, Order::C)
    }

    fn product(a: &Array, b: &Array, gradient: &Array) -> Result<Array> {
        Multiplication::default().of(a, b, gradient.dtype(), Some(Order::C))
    }

    /// The gradient for `x`.
    pub fn input_gradient(&self, gradient: &Array) -> Result<Array> {
        Self::product(&as_rows(gradient)?, &self.weights.transposed(), gradient)?.reshaped(self.x.shape(), Order::C)
    }

    /// The gradient for the weights.
    pub fn weights_gradient(&self, gradient: &Array) -> Result<Array> {
        Self::product(&as_rows(self.x)?.transposed(), &as_rows(gradient)?, gradient)
    }

    /// The gradient for a bias, as a vector.
    pub fn bias_gradient(&self, gradient: &Array) -> Result<Array> {
        reduce(ReduceOp::Sum, &as_rows(gradient)?, &[0], false)
    }
}

/// Weights of the shape `[inputs, outputs]`, prepared in their own floating-point type or else in 8 bits.
pub fn prepare_linear(weights: &Array, bias: Option<&Array>, quantises: bool) -> Result<Layer> {
    ensure!(
        weights.rank() == 2 && !weights.is_empty(),
        Shape,
        "the weights have the shape {:?}, and must be [inputs, outputs] with some of each.",
        weights.shape()
    );
    bias.map_or(Ok(()), |bias| check_vector("the bias", &sizes_of(bias), weights.shape()[1] as i64, "output"))?;
    Layer::new(weights, bias, if quantises { DType::Byte } else { float_type([weights.dtype()]) })
}

/// A new array from a prepared layer that has so many `outputs`.
pub fn apply_linear(
    layer: &Layer,
    outputs: usize,
    x: &Array,
    activation: FusedActivation,
    finish: Finish<'_>,
) -> Result<Array> {
    let (inputs, working) = (layer.panels.shape()[1], layer.affine.dtype());
    ensure!(
        x.shape().last() == Some(&inputs),
        Shape,
        "the input has the shape {:?}, and its last axis must be the layer's {inputs} inputs.{}",
        x.shape(),
        if x.shape().last() == Some(&outputs) {
            " Weights are [inputs, outputs]: transpose those of PyTorch."
        } else {
            ""
        }
    );
    let (shape, dtype) = ([&x.shape()[..x.rank() - 1], &[outputs]].concat(), float_type([x.dtype(), working]));
    ensure!(
        dtype != DType::Double || working == dtype,
        Argument,
        "the input is DOUBLE, and the layer computes in FLOAT. Cast the input or the weights."
    );
    if let Some(other) = finish.residual {
        ensure!(
            other.shape() == shape,
            Shape,
            "the second operand has the shape {:?}, and the result {shape:?}.",
            other.shape()
        );
    }
    layer.apply(x, &shape, activation, finish, dtype)
}

/// The shape of a normalisation along the last axis.
pub fn row_norm_shape(x: &[i64], gain: &[i64], bias: Option<&[i64]>, epsilon: f64) -> Result<Vec<i64>> {
    let Some(&len) = x.last() else {
        fail!(Shape, "the input is one number, and must have a last axis to normalise along.")
    };
    ensure!(epsilon >= 0.0, Argument, "epsilon is {epsilon}, and must be zero or more.");
    check_vector("the gain", gain, len, "place along the input's last axis")?;
    bias.map_or(Ok(()), |bias| check_vector("the bias", bias, len, "place along the input's last axis"))?;
    Ok(x.to_vec())
}

/// A new array of it.
pub fn row_norm(norm: RowNorm, x: &Array, gain: &Array, bias: Option<&Array>) -> Result<Array> {
    row_norm_shape(&sizes_of(x), &sizes_of(gain), bias.map(|it| sizes_of(it)).as_deref(), norm.epsilon)?;
    let dtype = unless_narrowing(float_type([x.dtype()]), bias.into_iter().chain([gain]).map(Array::dtype))?;
    norm.of(x, gain, bias, dtype)
}

/// The shape of a rotary embedding.
pub fn rope_shape(x: &[i64], base: f64) -> Result<Vec<i64>> {
    ensure!(
        matches!(x, &[.., _, features] if features < 0 || features % 2 == 0),
        Shape,
        "the input has the shape {x:?}, and must be [..., positions, features] with an even number of features."
    );
    ensure!(base > 0.0 && base.is_finite(), Argument, "the base is {base}, and must be positive, such as 10000.");
    Ok(x.to_vec())
}

/// A new array of it, or with a `direction` of -1 of its inverse.
pub fn rope(x: &Array, start: i64, base: f64, direction: f64) -> Result<Array> {
    rope_shape(&sizes_of(x), base)?;
    rotary::rotate(x, start as f64, base, direction, float_type([x.dtype()]))
}

/// The shape of the rows of a table for each of some numbers.
pub fn embedding_shape(table: &[i64], ids: &[i64]) -> Result<Vec<i64>> {
    ensure!(table.len() == 2, Shape, "the table has the shape {table:?}, and must be [rows, features].");
    Ok([ids, &table[1..]].concat())
}

fn rows_of(table: &Array, ids: &Array) -> Result<Selection> {
    embedding_shape(&sizes_of(table), &[])?;
    let (numbers, rows) = (index_values(ids)?, table.shape()[0]);
    if let Some(id) = numbers.iter().find(|&&id| id < 0 || id as usize >= rows) {
        fail!(Argument, "the id {id} is not a row of the table {:?}.", table.shape());
    }
    Selection::along(table, 0, &numbers, ids.shape())
}

/// A new array of those rows.
pub fn embedding(table: &Array, ids: &Array) -> Result<Array> {
    rows_of(table, ids)?.take(table)
}

/// Adds their gradient to `total`, which has the table's shape.
pub fn add_embedding_gradient(total: &Array, ids: &Array, gradient: &Array) -> Result<()> {
    rows_of(total, ids)?.scatter(total, ScatterOp::Add, gradient)
}
