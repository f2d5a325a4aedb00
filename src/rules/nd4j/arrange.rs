//! What ND4J makes of scalars, vectors and empty arrays when it joins and picks.

use super::digits::{CAST_REMEDY, narrowed, widest, widest_for_products};
use super::elementwise::binary_into;
use super::types::{concat_type, float_type, numeric};
use crate::layout::{Dims, Index};
use crate::ops::BinaryOp;
use crate::ops::arrange::{self, SegmentOp, Selection, index_values};
use crate::{Array, DType, Layout, Order, Result, Scalar};

fn with_shapes(parts: &[Array], shape: impl Fn(&Array) -> Dims) -> Result<Vec<Array>> {
    let reshaped = |part: &Array| match shape(part) {
        shape if *shape == *part.shape() => Ok(part.clone()),
        shape => part.reshaped(&shape, Order::C),
    };
    parts.iter().map(reshaped).collect()
}

/// A new array of `parts` end to end along `axis`, in the first one's order.
///
/// Rank 0 counts as `[1]`, and the shape `[0]` is left out, since ND4J's programs start a pile from `empty()`.
pub fn concat(parts: &[Array], axis: i64) -> Result<Array> {
    if parts.iter().any(|part| part.rank() == 0) {
        let at_least_rank_1 = |part: &Array| Dims::from_slice(if part.rank() == 0 { &[1] } else { part.shape() });
        return concat(&with_shapes(parts, at_least_rank_1)?, axis);
    }
    let kept: Vec<&Array> = parts.iter().filter(|part| part.shape() != [0]).collect();
    let order = match (&kept[..], parts) {
        ([], [empty, ..]) => return empty.dup(Order::C),
        ([model, ..], _) if model.rank() > 1 => model.order(),
        _ => Order::C,
    };
    arrange::concat(&kept, axis, concat_type(kept.iter().map(|part| part.dtype())), order)
}

/// A new array of `parts`, all of one shape, along a new `axis`.
pub fn stack(parts: &[Array], axis: i64) -> Result<Array> {
    arrange::stack(parts, axis, concat_type(parts.iter().map(Array::dtype)))
}

/// [`concat`] along the first axis, with rank 1 as one row.
pub fn vstack(parts: &[Array]) -> Result<Array> {
    let as_rows = |part: &Array| match part.shape() {
        [] | [(1..)] => Dims::from_slice(&[1, part.len()]),
        shape => Dims::from_slice(shape),
    };
    concat(&with_shapes(parts, as_rows)?, 0)
}

/// [`concat`] along the second axis, or the only one.
pub fn hstack(parts: &[Array]) -> Result<Array> {
    concat(parts, parts.iter().any(|part| part.rank() > 1).into())
}

/// A new array of rank 1 with the elements of each part, counted in `order`.
pub fn flatten(parts: &[Array], order: Order) -> Result<Array> {
    concat(&parts.iter().map(|part| part.reshaped(&[part.len()], order)).collect::<Result<Vec<_>>>()?, 0)
}

/// A new column of the elements of `parts`, and a one after them.
pub fn append_bias(mut parts: Vec<Array>) -> Result<Array> {
    let one = parts.first().map(|first| Array::full(first.dtype(), &[1], Order::C, Scalar::Int(1)));
    parts.extend(one.transpose()?);
    let flat = flatten(&parts, Order::C)?;
    flat.reshaped(&[flat.len(), 1], Order::C)
}

/// The sum of `parts`, all of one shape, as a new array.
pub fn accumulate(parts: &[Array]) -> Result<Array> {
    arrange::common_shape(parts)?;
    let dtype = numeric(concat_type(parts.iter().map(Array::dtype)));
    let roundings_add_up = dtype.is_float() && parts.len() > if dtype.width() == 2 { 2 } else { 32 };
    let sum = parts[0].copy_as(if roundings_add_up { DType::Double } else { widest(dtype) }, parts[0].order())?;
    parts[1..].iter().try_for_each(|part| binary_into(BinaryOp::Add, &sum, part, &sum))?;
    narrowed(sum, dtype, CAST_REMEDY)
}

/// A new matrix with the vector `x` on its diagonal, or a new vector of the diagonal of the matrix `x`.
pub fn diag(x: &Array) -> Result<Array> {
    if !matches!(x.shape(), [] | [_] | [1, _] | [_, 1]) {
        return x.view(x.diagonal()?)?.dup(Order::C);
    }
    let matrix = Array::zeros(x.dtype(), &[x.len(), x.len()], Order::C)?;
    matrix.view(matrix.diagonal()?)?.assign(x)?;
    Ok(matrix)
}

/// [`arrange::segment`], whose averages have a float type. A total that does not fit is refused, as a sum is.
pub fn segment(op: SegmentOp, data: &Array, ids: &Array, count: Option<i64>) -> Result<Array> {
    let averages = matches!(op, SegmentOp::Mean | SegmentOp::SqrtN);
    let dtype = if averages { float_type([data.dtype()]) } else { numeric(data.dtype()) };
    let wide = match op {
        SegmentOp::Sum => widest(dtype),
        SegmentOp::Prod => widest_for_products(dtype),
        _ => dtype,
    };
    narrowed(arrange::segment(op, data, ids, count, wide)?, dtype, CAST_REMEDY)
}

/// The rows of a matrix if `axis` is 0, its columns if it is 1. Rank 1 counts as one row.
pub fn select_lines(layout: &Layout, axis: usize, indices: &[i64]) -> Result<Selection> {
    let picked = [indices.len()];
    match (layout.rank(), axis) {
        (1, 0) => Selection::along(&layout.select(&[Index::NewAxis])?, 0, indices, &picked),
        (1, _) => Selection::along(layout, 0, indices, &picked),
        (2, _) => Selection::along(layout, axis as i64, indices, &picked),
        _ => fail!(State, "the shape {:?} is not a matrix. Use get or gather.", layout.shape()),
    }
}

/// What `INDArray.get(INDArray)` means: the parts where a mask is true; the elements of a vector; the
/// parts whose leading indices are the columns of a matrix; or else slices of the first axis.
pub fn select_by_array(layout: &Layout, indices: &Array) -> Result<Selection> {
    match *indices.shape() {
        _ if indices.dtype() == DType::Bool => Selection::masked(layout, indices),
        [rows, _] if layout.rank() > 1 && (1..=layout.rank()).contains(&rows) => {
            Selection::at(layout, &indices.transposed())
        }
        _ => Selection::along(layout, 0, &index_values(indices)?, indices.shape()),
    }
}
