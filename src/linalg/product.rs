//! Matrix products of arrays: shapes, types and overlap, in front of [`gemm`].
#![allow(unsafe_code)]

use super::deliver::check_target;
use super::gemm::{self, Factor, Matrix, Product};
use super::parts::Parts;
use super::stack::{batch_offset, batch_shape};
use crate::layout::{Dims, broadcast_shapes};
use crate::{Array, DType, Element, Error, Layout, Order, Result, simd};

/// A new array of `a` times `b`, as `dtype`.
pub fn matmul(a: &Array, b: &Array, dtype: DType) -> Result<Array> {
    Multiplication::default().of(a, b, dtype, None)
}

/// Multiplies the gapless matrices at the start of the first two `parts` into the third, if they are FLOAT or
/// DOUBLE and fit. For products so small that making arrays of them would cost more.
#[inline]
pub fn multiply_flat<const BYTES: usize>(
    dtype: DType,
    [rows, depth, columns]: [usize; 3],
    orders: [Order; 3],
    parts: &mut [[u8; BYTES]; 3],
) -> bool {
    let shapes = [[rows, depth], [depth, columns], [rows, columns]];
    let fits = |[rows, columns]: [usize; 2]| rows.saturating_mul(columns) <= BYTES / dtype.width();
    matches!(dtype, DType::Float | DType::Double)
        && shapes.into_iter().all(fits)
        && with_float!(dtype, T => {
            let origins = parts.each_mut().map(|part| bytemuck::cast_slice_mut::<u8, T>(part).as_mut_ptr());
            let [a, b, c] = [0, 1, 2].map(|part| {
                let [rows, columns] = shapes[part].map(|extent| extent as isize);
                let (row, column) = if orders[part] == Order::F { (1, rows) } else { (columns, 1) };
                Matrix { origin: origins[part], row, column }
            });
            let product = Product { rows, depth, columns, alpha: 1.0, beta: 0.0, a, b, c };
            // SAFETY: each matrix was found to fit its own part.
            unsafe { gemm::multiply(simd::level(), product, 1, &|_| [0; 3]) }.is_ok()
        })
}

/// The options of a matrix product. Leading axes broadcast, and a vector's axis is dropped.
#[derive(Clone, Copy, Debug, Default)]
pub struct Multiplication {
    /// Exchange the last two axes of the left operand first.
    pub transpose_a: bool,
    /// Exchange the last two axes of the right operand first.
    pub transpose_b: bool,
    /// Exchange the last two axes of the result.
    pub transpose_result: bool,
}

/// The type that products are computed in, given those of the operands and the result. It is never narrower.
pub(crate) fn working_type(types: &[DType]) -> DType {
    if types.iter().any(|dtype| dtype.is_float()) {
        return if types.iter().all(|&dtype| DType::Float.holds(dtype)) { DType::Float } else { DType::Double };
    }
    // Integers wrap, so the signed type of the same width has the right bits for an unsigned one.
    if types.iter().all(|dtype| dtype.width() <= 4) { DType::Int } else { DType::Long }
}

/// The extent and the stride of the two axes of a matrix.
pub(super) type Sides = [(usize, isize); 2];

/// A vector counts as a row on the left and as a column on the right.
#[inline]
pub(super) fn sides(x: &Layout, transposed: bool, on_left: bool) -> Sides {
    let (last, axis) = (x.rank() - 1, |axis: usize| (x.shape()[axis], x.strides()[axis]));
    match (last, transposed, on_left) {
        (0, _, true) => [(1, 0), axis(0)],
        (0, _, false) => [axis(0), (1, 0)],
        (_, false, _) => [axis(last - 1), axis(last)],
        (_, true, _) => [axis(last), axis(last - 1)],
    }
}

impl Multiplication {
    /// A new array of the product. Unless `order` says otherwise it is `f` only if both operands are `f` matrices.
    pub fn of(self, a: &Array, b: &Array, dtype: DType, order: Option<Order>) -> Result<Array> {
        let shape = self.shape(a, b)?;
        let compute = working_type(&[a.dtype(), b.dtype(), dtype]);
        let is_f = |x: &Array| x.rank() == 2 && x.order() == Order::F;
        let order = order.unwrap_or(if is_f(a) && is_f(b) { Order::F } else { Order::C });
        let mut result = Array::unfilled(compute, &shape, order)?;
        self.compute(a, b, &result, 1.0, 0.0)?;
        if dtype != compute {
            result = result.cast(dtype)?;
        }
        Ok(result)
    }

    /// Sets `target` to `alpha` times the product plus `beta` times itself. It may overlap the operands,
    /// and may differ from the product's shape in axes of extent 1. With a `beta` of 0 it is not read.
    pub fn store(self, a: &Array, b: &Array, target: &Array, alpha: f64, beta: f64) -> Result<()> {
        let shape = self.shape(a, b)?;
        check_target(target, &shape)?;
        if target.shape() != &shape[..] {
            // Axes of extent 1 come and go without a copy.
            return self.store(a, b, &target.reshaped(&shape, Order::C)?, alpha, beta);
        }
        let mut compute = working_type(&[a.dtype(), b.dtype(), target.dtype()]);
        let is_whole = |factor: f64| f64::from(factor as i32) == factor;
        if !(compute.is_float() || is_whole(alpha) && is_whole(beta)) {
            compute = DType::Double;
        }
        // A conversion may be refused after some parts are done, so those go to a copy.
        let converts = a.dtype() != compute || b.dtype() != compute;
        if target.dtype() == compute && !converts && !target.may_share_memory(a) && !target.may_share_memory(b) {
            return self.compute(a, b, target, alpha, beta);
        }
        let order = target.order();
        let result =
            if beta == 0.0 { Array::unfilled(compute, &shape, order) } else { target.copy_as(compute, order) }?;
        self.compute(a, b, &result, alpha, beta)?;
        target.assign(&result)
    }

    /// The error that says why these operands cannot be multiplied.
    #[cold]
    pub(crate) fn refusal(self, a: &Layout, b: &Layout, reason: &str) -> Error {
        let operand =
            |x: &Layout, transposed| format!("{:?}{}", x.shape(), if transposed { " transposed" } else { "" });
        error!(Shape, "cannot multiply {} by {}: {reason}", operand(a, self.transpose_a), operand(b, self.transpose_b))
    }

    /// The shape of the product.
    #[inline]
    pub fn shape(self, a: &Layout, b: &Layout) -> Result<Dims> {
        if a.rank() == 0 || b.rank() == 0 {
            return Err(self.refusal(a, b, "a scalar is not a matrix. Use mul to scale an array."));
        }
        let [(rows, _), (depth, _)] = sides(a, self.transpose_a, true);
        let [(b_depth, _), (columns, _)] = sides(b, self.transpose_b, false);
        if depth != b_depth {
            let remedy = match (depth == columns && b.rank() > 1, rows == b_depth && a.rank() > 1) {
                (true, _) => " Transposing the right operand would fit.",
                (_, true) => " Transposing the left operand would fit.",
                _ => "",
            };
            return Err(self.refusal(a, b, &format!("{depth} columns against {b_depth} rows.{remedy}")));
        }
        let mut shape = Dims::new();
        if a.rank().max(b.rank()) > 2 {
            shape = broadcast_shapes(batch_shape(a), batch_shape(b)).map_err(|error| {
                error.within(format_args!("the stacks {:?} and {:?} do not pair up", a.shape(), b.shape()))
            })?;
        }
        match (a.rank() > 1, b.rank() > 1) {
            (true, true) if self.transpose_result => shape.extend_from_slice(&[columns, rows]),
            (true, true) => shape.extend_from_slice(&[rows, columns]),
            (true, false) => shape.push(rows),
            (false, true) => shape.push(columns),
            (false, false) => {}
        }
        Ok(shape)
    }

    /// `c` is writable, has the product's shape and a type to compute in, and overlaps neither operand.
    fn compute(self, a: &Array, b: &Array, c: &Array, alpha: f64, beta: f64) -> Result<()> {
        if c.is_empty() {
            return Ok(());
        }
        if a.dtype() != c.dtype() || b.dtype() != c.dtype() {
            return self.compute_in_parts(a, b, c, alpha, beta);
        }
        dispatch_type!(c.dtype(), T => self.compute_as::<T>(a, b, c, alpha, beta);
            Float => f32, Double => f64, Int => i32, _ => i64,)
    }

    /// Makes stacks of one rank of all three, without options, so that they can be cut.
    fn compute_in_parts(self, a: &Array, b: &Array, c: &Array, alpha: f64, beta: f64) -> Result<()> {
        let rank = a.rank().max(b.rank()).max(2);
        let stack = |x: &Array, transposed: bool, [has_rows, has_columns]: [bool; 2]| {
            let mut shape = Dims::from_slice(x.shape());
            shape.extend((!has_columns).then_some(1));
            shape.insert_many(shape.len() - 1, (!has_rows).then_some(1));
            shape.insert_many(0, (shape.len()..rank).map(|_| 1));
            let x = x.reshaped(&shape, Order::C)?;
            if transposed && has_rows && has_columns { x.view(x.swap_axes(-1, -2)?) } else { Ok(x) }
        };
        let c = stack(c, self.transpose_result, [a.rank() > 1, b.rank() > 1])?;
        let (a, b) =
            (stack(a, self.transpose_a, [a.rank() > 1, true])?, stack(b, self.transpose_b, [true, b.rank() > 1])?);
        let multiply = |[a, b, c]: [&Array; 3], beta| Self::default().compute(a, b, c, alpha, beta);
        Parts { alpha, multiply: &multiply }.compute([&a, &b, &c], beta)
    }

    fn compute_as<T: Factor>(self, a: &Array, b: &Array, c: &Array, alpha: f64, beta: f64) -> Result<()> {
        assert!([a, b, c].iter().all(|x| x.dtype() == T::DTYPE), "the operands have the type to compute in");
        let (a_sides, b_sides) = (sides(a, self.transpose_a, true), sides(b, self.transpose_b, false));
        let batch_rank = a.rank().max(b.rank()).saturating_sub(2);
        let c_steps = match c.strides()[batch_rank..] {
            [row, column] if self.transpose_result => [column, row],
            [row, column] => [row, column],
            // The other axis has extent 1, so its stride is never used.
            [step] => [step, step],
            _ => [1, 1],
        };
        let matrix = |x: &Array, [row, column]: [isize; 2]| Matrix { origin: x.origin().cast::<T>(), row, column };
        let mut product = Product {
            rows: a_sides[0].0,
            depth: a_sides[1].0,
            columns: b_sides[1].0,
            alpha: alpha.cast(),
            beta: beta.cast(),
            a: matrix(a, a_sides.map(|side| side.1)),
            b: matrix(b, b_sides.map(|side| side.1)),
            c: matrix(c, c_steps),
        };
        let (a, b, c) = (a.layout(), b.layout(), c.layout());
        let mut batch = &c.shape()[..batch_rank];
        // Matrices that lie one under the other and meet the same right operand are one tall matrix.
        while let Some((&extent, outer)) = batch.split_last() {
            let step = |x: &Layout| batch_stride(x, outer.len(), batch_rank);
            let follows = |step: isize, row: isize| Some(step) == row.checked_mul(product.rows as isize);
            let (a_step, c_step) = (step(a), c.strides()[outer.len()]);
            if extent > 1 && product.rows == 1 && step(b) == 0 {
                (product.a.row, product.c.row) = (a_step, c_step);
            } else if extent > 1 && !(step(b) == 0 && follows(a_step, product.a.row) && follows(c_step, product.c.row))
            {
                break;
            }
            (product.rows, batch) = (product.rows * extent, outer);
        }
        let offsets = |index| {
            let of = |x| batch_offset(batch, index, |axis| batch_stride(x, axis, batch_rank));
            [of(a), of(b), batch_offset(batch, index, |axis| c.strides()[axis])]
        };
        // SAFETY: the extents and strides are those of the arrays, whose shapes agree, and `c` is writable
        // and overlaps neither itself nor an operand.
        unsafe { gemm::multiply(simd::level(), product, batch.iter().product(), &offsets) }
    }
}

/// The stride of a stack along one of the `rank` leading axes that it is broadcast to.
#[inline]
fn batch_stride(stack: &Layout, axis: usize, rank: usize) -> isize {
    if stack.rank() > 2 { stack.broadcast_stride(axis, rank + 2) } else { 0 }
}
