//! Runs a routine on each matrix of a stack, as a dense DOUBLE copy.

use super::workspace;
use crate::buffer::ledger;
use crate::layout::{Dims, broadcast_shapes};
use crate::walk::threads;
use crate::{Array, DType, Error, Layout, Order, Result};
use tadpole_faer::{Dense, Failure};

/// The `rows * columns * min(rows, columns)` from which one decomposition is worth several threads.
const THREADED_WORK: usize = 192 * 192 * 192;
/// The side of the squares in which a matrix is transposed.
const TILE: usize = 8;

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::OutOfMemory(bytes) => {
                let limit = ledger::limit();
                let message = format!(
                    "{bytes} more bytes of working memory are not to be had; the limit is {limit}. Work on a smaller \
                     matrix, or raise the limit with Nd4j.getEnvironment().setMemoryLimit."
                );
                if bytes > limit { error!(Excess, "{message}") } else { error!(Memory, "{message}") }
            }
            Failure::NotPositiveDefinite(index) => error!(
                Shape,
                "the matrix is not positive definite: its leading block of {0} by {0} is singular or indefinite.",
                index + 1
            ),
            Failure::NoConvergence => error!(Shape, "the iteration did not converge on this matrix."),
        }
    }
}

/// The axes before the last two.
pub(super) fn batch_shape(stack: &Layout) -> &[usize] {
    &stack.shape()[..stack.rank().saturating_sub(2)]
}

/// How far the `index`th matrix of a batch, counted row-major, lies from the first.
#[inline]
pub(super) fn batch_offset(batch: &[usize], mut index: usize, stride: impl Fn(usize) -> isize) -> isize {
    let mut offset = 0;
    for axis in (1..batch.len()).rev() {
        offset += (index % batch[axis]) as isize * stride(axis);
        index /= batch[axis];
    }
    if batch.is_empty() { 0 } else { offset + index as isize * stride(0) }
}

/// The rows and columns of each matrix.
pub(super) fn matrix_size(stack: &Layout) -> Result<(usize, usize)> {
    match *stack.shape() {
        [.., rows, columns] => Ok((rows, columns)),
        _ => fail!(Argument, "the shape {:?} is not that of a matrix: it needs at least two axes.", stack.shape()),
    }
}

/// The side of each matrix.
pub(super) fn square_size(stack: &Layout) -> Result<usize> {
    let (rows, columns) = matrix_size(stack)?;
    ensure!(rows == columns, Argument, "the matrix must be square, and the shape is {:?}.", stack.shape());
    Ok(rows)
}

/// Solves for right-hand sides that are a stack of matrices with `rows` rows, or one vector.
pub(super) fn with_columns(b: &Array, rows: usize, solve: impl FnOnce(&Array) -> Result<Array>) -> Result<Array> {
    let given = b.rank().checked_sub(1).map(|last| b.shape()[last.saturating_sub(1)]);
    ensure!(
        given == Some(rows),
        Shape,
        "the matrix has {rows} rows, so the right-hand side must too, but its shape is {:?}.",
        b.shape()
    );
    if b.rank() > 1 {
        return solve(b);
    }
    let x = solve(&b.reshaped(&[rows, 1], Order::C)?)?;
    x.reshaped(&x.shape()[..x.rank() - 1], Order::C)
}

/// A working matrix of zeros, within the memory limit.
pub(super) fn zeros(rows: usize, columns: usize) -> Result<Dense> {
    Ok(Dense::zeros(rows, columns)?)
}

/// Visits every index of a matrix in small squares, so that rows and columns both stay in the cache.
#[inline]
pub(super) fn for_each_index(rows: usize, columns: usize, mut visit: impl FnMut(usize, usize)) {
    for first_column in (0..if rows == 0 { 0 } else { columns }).step_by(TILE) {
        for first_row in (0..rows).step_by(TILE) {
            for j in first_column..columns.min(first_column + TILE) {
                for i in first_row..rows.min(first_row + TILE) {
                    visit(i, j);
                }
            }
        }
    }
}

/// Fills a row-major matrix of `columns` columns.
#[inline]
pub(super) fn write_rows(target: &mut [f64], columns: usize, element: impl Fn(usize, usize) -> f64) {
    let rows = target.len().checked_div(columns).unwrap_or(0);
    for_each_index(rows, columns, |i, j| target[i * columns + j] = element(i, j));
}

/// Writes the transpose of `source`, whose runs lie `step` apart, to `target`, whose runs are `length` long.
fn transpose(source: &[f64], step: usize, target: &mut [f64], length: usize) {
    let runs = target.len().checked_div(length).unwrap_or(0);
    let (whole_runs, whole_length) = (runs - runs % TILE, length - length % TILE);
    for run in (0..whole_runs).step_by(TILE) {
        for place in (0..whole_length).step_by(TILE) {
            // Runs a power of two apart share a cache set, so each line is read or written in one go.
            let mut square = [[0.0; TILE]; TILE];
            for (i, line) in square.iter_mut().enumerate() {
                line.copy_from_slice(&source[(place + i) * step + run..][..TILE]);
            }
            for j in 0..TILE {
                target[(run + j) * length + place..][..TILE]
                    .iter_mut()
                    .zip(&square)
                    .for_each(|(value, line)| *value = line[j]);
            }
        }
    }
    for run in 0..runs {
        for place in if run < whole_runs { whole_length } else { 0 }..length {
            target[run * length + place] = source[place * step + run];
        }
    }
}

/// Copies a matrix out in row-major order.
pub(super) fn write_matrix(target: &mut [f64], matrix: &Dense) {
    transpose(matrix.values(), matrix.rows(), target, matrix.columns());
}

/// Looks at every value, which lets the loop use vectors.
pub(super) fn all_finite(values: &[f64]) -> bool {
    values.iter().fold(true, |finite, value| finite & value.is_finite())
}

pub(super) fn transposed(matrix: &Dense) -> Result<Dense> {
    let mut result = zeros(matrix.columns(), matrix.rows())?;
    write_matrix(result.values_mut(), matrix);
    Ok(result)
}

pub(super) fn largest_magnitude(values: &[f64]) -> f64 {
    values.iter().fold(0.0, |largest, value| if value.abs() > largest { value.abs() } else { largest })
}

/// Scales the matrix exactly, to a largest element near 1, so that squares neither overflow nor
/// vanish. Returns the exponent of two that scales it back.
pub(super) fn normalize(matrix: &mut Dense) -> i32 {
    let exponent = libm::frexp(largest_magnitude(matrix.values())).1.clamp(-1022, 1022);
    let factor = libm::ldexp(1.0, -exponent);
    matrix.values_mut().iter_mut().for_each(|value| *value *= factor);
    exponent
}

/// Refuses a matrix that differs from its transpose by more than rounding in `dtype` explains.
pub(super) fn check_symmetric(matrix: &Dense, dtype: DType) -> Result<()> {
    let relative = if dtype.is_float() && dtype.width() == 2 { 2e-2 } else { 1e-4 };
    let (tolerance, mut unequal) = (relative * largest_magnitude(matrix.values()), None);
    for_each_index(matrix.rows(), matrix.rows(), |i, j| {
        if i > j && (matrix[(i, j)] - matrix[(j, i)]).abs() > tolerance {
            unequal.get_or_insert((i, j));
        }
    });
    let Some((i, j)) = unequal else { return Ok(()) };
    fail!(Shape, "the matrix is not symmetric: [{i}, {j}] is {} and [{j}, {i}] is {}.", matrix[(i, j)], matrix[(j, i)])
}

/// The matrices of one operand.
struct Source<'a> {
    values: &'a [f64],
    layout: &'a Layout,
}

impl Source<'_> {
    fn matrix(&self, batch: &[usize], index: usize) -> Result<Dense> {
        let (layout, (rows, columns)) = (self.layout, matrix_size(self.layout)?);
        let mut matrix = zeros(rows, columns)?;
        let first = (layout.offset() - layout.span().start) as isize
            + batch_offset(batch, index, |axis| layout.broadcast_stride(axis, batch.len() + 2));
        let (row, column) = (layout.strides()[layout.rank() - 2], layout.strides()[layout.rank() - 1]);
        let target = matrix.values_mut();
        if column == 1 && row > 0 && !target.is_empty() {
            transpose(&self.values[first as usize..], row as usize, target, rows);
        } else {
            for_each_index(rows, columns, |i, j| {
                target[j * rows + i] = self.values[(first + i as isize * row + j as isize * column) as usize];
            });
        }
        // The copy is checked, as another thread may be writing to the original.
        if !all_finite(target)
            && let Some(at) = target.iter().position(|value| !value.is_finite())
        {
            fail!(
                Shape,
                "the element [{}, {}] is {}, and only finite matrices can be used.",
                at % rows,
                at / rows,
                target[at]
            );
        }
        Ok(matrix)
    }
}

/// Takes one matrix of each operand, the row-major place of each result, and the threads that it may use.
type Routine<'a, const I: usize, const O: usize> = dyn Fn([Dense; I], [&mut [f64]; O], usize) -> Result<()> + Sync + 'a;

/// Runs `routine` on the operands' matrices, whose leading axes broadcast. Each result has those
/// axes and then its own shape. The routine must write every element.
pub(super) fn map_matrices<const I: usize, const O: usize>(
    operands: [&Array; I],
    shapes: [&[usize]; O],
    dtype: DType,
    routine: &Routine<'_, I, O>,
) -> Result<[Array; O]> {
    let batch = operands.iter().try_fold(Dims::new(), |batch, x| broadcast_shapes(&batch, batch_shape(x)))?;
    let mut results = try_map(shapes, |shape| {
        Array::unfilled(DType::Double, &batch.iter().chain(shape).copied().collect::<Dims>(), Order::C)
    })?;
    if results.iter().any(|result| !result.is_empty()) {
        let (rows, columns) = matrix_size(operands[0])?;
        let widest = shapes.iter().map(|shape| shape.iter().product()).fold(rows * columns, usize::max);
        let work = widest.saturating_mul(rows.min(columns));
        let doubles = try_map(operands, |x| x.cast(DType::Double))?;
        let values = try_map(doubles.each_ref(), Array::span_values::<f64>)?;
        let sources: [_; I] = std::array::from_fn(|i| Source { values: &values[i], layout: doubles[i].layout() });
        let one = |index, targets: [&mut [f64]; O], threads| {
            workspace::prepare()?;
            let threads = workspace::affordable(threads, widest);
            try_map(sources.each_ref(), |source| source.matrix(&batch, index))
                .and_then(|matrices| routine(matrices, targets, threads))
                .map_err(|error| {
                    if batch.is_empty() { error } else { error.within(format_args!("matrix {index} of the stack")) }
                })
        };
        run(batch.iter().product(), work, results.each_mut().map(Array::storage_mut), &one)?;
    }
    try_map(results, |result| if dtype == DType::Double { Ok(result) } else { result.cast(dtype) })
}

type Member<'a, const O: usize> = dyn Fn(usize, [&mut [f64]; O], usize) -> Result<()> + Sync + 'a;

/// Threads one large matrix from inside, and a stack from outside.
fn run<const O: usize>(count: usize, work: usize, mut targets: [&mut [f64]; O], one: &Member<'_, O>) -> Result<()> {
    if count == 1 {
        let threads = if work >= THREADED_WORK { threads::count() } else { 1 };
        return if threads > 1 { threads::install(|| one(0, targets, threads)) } else { one(0, targets, 1) };
    }
    fn take<'a, const O: usize>(
        targets: &mut [&'a mut [f64]; O],
        sizes: [usize; O],
        count: usize,
    ) -> [&'a mut [f64]; O] {
        std::array::from_fn(|i| targets[i].split_off_mut(..sizes[i] * count).unwrap_or_default())
    }
    let sizes = targets.each_ref().map(|target| target.len() / count);
    let is_long = (work + 1000).saturating_mul(count) >= threads::PARALLEL_WORK;
    let share = count.div_ceil(if is_long { threads::count() * 8 } else { 1 });
    let members = (0..count).step_by(share).map(|first| first..count.min(first + share));
    let mut groups: Vec<_> =
        members.map(|members| (take(&mut targets, sizes, members.len()), members, Ok(()))).collect();
    threads::for_each_chunk(&mut groups, 1, |_, group| {
        let (targets, members, outcome) = &mut group[0];
        *outcome = members.try_for_each(|index| one(index, take(targets, sizes, 1), 1));
    });
    groups.into_iter().try_for_each(|group| group.2)
}

fn try_map<T, U, const N: usize>(items: [T; N], mut convert: impl FnMut(T) -> Result<U>) -> Result<[U; N]> {
    let mut converted = [const { None }; N];
    for (slot, item) in converted.iter_mut().zip(items) {
        *slot = Some(convert(item)?);
    }
    Ok(converted.map(|slot| slot.expect("every slot was filled above")))
}
