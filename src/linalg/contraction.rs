//! Sums of products over labelled axes, lowered to matrix products two operands at a time.

use super::matmul;
use super::product::working_type;
use crate::layout::{AxisSet, Dims, Strides, resolve_axis};
use crate::ops::{self, BinaryOp, ReduceOp, Reduction};
use crate::{Array, DType, Layout, Order, Result};
use std::collections::BTreeMap;

/// Names an axis. Axes of one label run together.
pub(super) type Label = usize;

/// The search for the next pair is cubic in the operands.
const MOST_OPERANDS: usize = 64;

/// A new array that sums over the pairs of `a_axes` and `b_axes`; it has the other axes of `a`, then those of `b`.
pub fn tensor_product(a: &Array, b: &Array, a_axes: &[i64], b_axes: &[i64], dtype: DType) -> Result<Array> {
    ensure!(
        a_axes.len() == b_axes.len(),
        Argument,
        "the axes {a_axes:?} and {b_axes:?} do not pair up: give as many of each."
    );
    let a_labels: Vec<Label> = (0..a.rank()).collect();
    let mut b_labels: Vec<Label> = (a.rank()..a.rank() + b.rank()).collect();
    for (&a_axis, &b_axis) in a_axes.iter().zip(b_axes) {
        let (i, j) = (resolve_axis(a_axis, a.rank())?, resolve_axis(b_axis, b.rank())?);
        ensure!(
            !b_labels.contains(&i) && b_labels[j] >= a.rank(),
            Argument,
            "the axes {a_axes:?} and {b_axes:?} name an axis twice."
        );
        ensure!(
            a.shape()[i] == b.shape()[j],
            Argument,
            "axis {i} of {:?} and axis {j} of {:?} differ in size, so they cannot be summed together.",
            a.shape(),
            b.shape()
        );
        b_labels[j] = i;
    }
    let is_free = |label: &Label| a_labels.contains(label) != b_labels.contains(label);
    let output: Vec<Label> = a_labels.iter().chain(&b_labels).copied().filter(is_free).collect();
    contract(&[a.clone(), b.clone()], &[a_labels, b_labels], &output, dtype, &|label| format!("axis {label}"))
}

/// Multiplies the operands, of which there is at least one, and sums over every label that `output` lacks.
pub(super) fn contract(
    operands: &[Array],
    labels: &[Vec<Label>],
    output: &[Label],
    dtype: DType,
    describe: &dyn Fn(Label) -> String,
) -> Result<Array> {
    ensure!(
        operands.len() <= MOST_OPERANDS,
        Argument,
        "{} operands are past the limit of {MOST_OPERANDS}.",
        operands.len()
    );
    let extents = extents(operands, labels, describe)?;
    let shape: Dims = output.iter().map(|label| extents[label]).collect();
    let compute = working_type(&Vec::from_iter(operands.iter().map(Array::dtype).chain([dtype])));
    if extents.values().any(|&extent| extent == 0) {
        return Array::zeros(dtype, &shape, Order::C);
    }
    let tensors = operands.iter().zip(labels).map(|(operand, labels)| Tensor::new(operand, labels));
    let mut tensors = tensors.collect::<Result<Vec<_>>>()?;
    for index in 0..tensors.len() {
        let mut tensor = tensors.remove(index);
        tensor.array = tensor.array.cast(compute)?;
        let tensor = tensor.summed(|label| is_needed(label, output, &tensors))?;
        tensors.insert(index, tensor);
    }
    while let Some((i, j)) = cheapest_pair(&tensors, output, &extents) {
        let (right, left) = (tensors.remove(j), tensors.remove(i));
        let product = left.times(&right, |label| is_needed(label, output, &tensors))?;
        tensors.insert(i, product);
    }
    let result = tensors[0].spread(output)?;
    if operands.iter().any(|operand| operand.may_share_memory(&result)) {
        return result.copy_as(dtype, Order::C);
    }
    result.dense(dtype, Order::C)
}

fn is_needed<'a>(label: Label, output: &[Label], others: impl IntoIterator<Item = &'a Tensor>) -> bool {
    output.contains(&label) || others.into_iter().any(|other| other.labels.contains(&label))
}

/// The extent of each label. Between operands 1 broadcasts; inside one it does not.
fn extents(
    operands: &[Array],
    labels: &[Vec<Label>],
    describe: &dyn Fn(Label) -> String,
) -> Result<BTreeMap<Label, usize>> {
    let mut extents = BTreeMap::new();
    for (operand, labels) in operands.iter().zip(labels) {
        for (axis, (&label, &extent)) in labels.iter().zip(operand.shape()).enumerate() {
            let known = extents.entry(label).or_insert(1);
            let repeated = labels[..axis].iter().position(|&earlier| earlier == label);
            let other = repeated.map_or(*known, |earlier| operand.shape()[earlier]);
            ensure!(
                other == extent || (repeated.is_none() && (other == 1 || extent == 1)),
                Shape,
                "{} has size {other}, and then size {extent} in the shape {:?}.",
                describe(label),
                operand.shape()
            );
            if extent != 1 {
                *known = extent;
            }
        }
    }
    Ok(extents)
}

/// The pair whose product is the smallest, and among those the quickest to compute.
fn cheapest_pair(tensors: &[Tensor], output: &[Label], extents: &BTreeMap<Label, usize>) -> Option<(usize, usize)> {
    let pairs = (0..tensors.len()).flat_map(|j| (0..j).map(move |i| (i, j)));
    pairs.min_by_key(|&(i, j)| {
        let (left, right) = (&tensors[i].labels, &tensors[j].labels);
        let all = left.iter().chain(right.iter().filter(|label| !left.contains(label)));
        let others = || tensors.iter().enumerate().filter(|&(k, _)| k != i && k != j).map(|(_, tensor)| tensor);
        let times = |size: usize, label: &Label| size.saturating_mul(extents[label]);
        (all.clone().filter(|&&label| is_needed(label, output, others())).fold(1, times), all.fold(1, times))
    })
}

/// An array whose axes have distinct labels and extents above 1.
struct Tensor {
    array: Array,
    labels: Vec<Label>,
}

impl Tensor {
    /// The view that takes the diagonal of repeated labels and drops axes of extent 1.
    fn new(array: &Array, given: &[Label]) -> Result<Self> {
        let (mut labels, mut shape, mut strides) = (Vec::new(), Dims::new(), Strides::new());
        for axis in array.memory_order().into_iter().filter(|&axis| array.shape()[axis] != 1) {
            if let Some(earlier) = labels.iter().position(|&label| label == given[axis]) {
                strides[earlier] += array.strides()[axis];
            } else {
                labels.push(given[axis]);
                shape.push(array.shape()[axis]);
                strides.push(array.strides()[axis]);
            }
        }
        Ok(Self { array: array.view(Layout::new(&shape, &strides, array.offset(), Order::C)?)?, labels })
    }

    /// The view with one axis for each of `labels`, which include the tensor's own; the others have extent 1.
    fn spread(&self, labels: &[Label]) -> Result<Array> {
        let axis = |label| self.labels.iter().position(|own| own == label);
        let sides =
            labels.iter().map(|label| axis(label).map_or((1, 0), |i| (self.array.shape()[i], self.array.strides()[i])));
        let (shape, strides): (Dims, Strides) = sides.unzip();
        self.array.view(Layout::new(&shape, &strides, self.array.offset(), Order::C)?)
    }

    fn summed(mut self, is_needed: impl Fn(Label) -> bool) -> Result<Self> {
        if !self.labels.iter().all(|&label| is_needed(label)) {
            let axes: AxisSet = (0..self.labels.len()).filter(|&axis| !is_needed(self.labels[axis])).collect();
            self.array = Reduction::new(ReduceOp::Sum, axes, false, self.array.dtype()).of(&self.array)?;
            self.labels.retain(|&label| is_needed(label));
        }
        Ok(self)
    }

    fn times(&self, other: &Self, is_needed: impl Fn(Label) -> bool) -> Result<Self> {
        let (shared, rows): (Vec<Label>, Vec<Label>) =
            self.labels.iter().partition(|label| other.labels.contains(label));
        let (batch, terms): (Vec<Label>, Vec<Label>) = shared.iter().partition(|&&label| is_needed(label));
        let columns: Vec<Label> = other.labels.iter().copied().filter(|label| !shared.contains(label)).collect();
        let (labels, dtype) = ([&batch[..], &rows, &columns].concat(), self.array.dtype());
        if terms.is_empty() {
            return Ok(Self {
                array: ops::binary(BinaryOp::Mul, &self.spread(&labels)?, &other.spread(&labels)?, dtype)?,
                labels,
            });
        }
        let (left, right) = (
            self.spread(&[&batch[..], &rows, &terms].concat())?,
            other.spread(&[&batch[..], &terms, &columns].concat())?,
        );
        let as_matrices = |x: &Array, row_axes: usize| {
            let (leading, matrix) = x.shape().split_at(batch.len());
            let (down, across) = matrix.split_at(row_axes);
            x.reshaped(&[leading, &[down.iter().product(), across.iter().product()]].concat(), Order::C)
        };
        let product = matmul(&as_matrices(&left, rows.len())?, &as_matrices(&right, terms.len())?, dtype)?;
        let shape = [&left.shape()[..batch.len() + rows.len()], &right.shape()[batch.len() + terms.len()..]].concat();
        Ok(Self { array: product.reshaped(&shape, Order::C)?, labels })
    }
}
