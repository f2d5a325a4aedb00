//! The ops of linear algebra, on a matrix or a stack of them.

use super::arranging::with_axis;
use super::backward::worked_out;
use super::enlarging::diagonals;
use super::formula::{Formula, G, X, Y};
use super::layers::factor_gradient;
use super::op::{Held, SAVES_ALL, SAVES_OPERANDS, SAVES_RESULT, Step};
use super::regrouping::halves;
use super::sizes::{self, OPEN, Sizes, axes};
use crate::DType::Double;
use crate::layout::{Index, resolve_axis};
use crate::linalg;
use crate::ops::BinaryOp;
use crate::ops::lanes::{Scan, ScanOp};
use crate::rules::nd4j::{self, float_type, joint_float_type, matmul, product_type};
use crate::{Array, Order, Result};

ops! {
    matrix_ops;

    /// The matrix product, with the last two axes of either factor or of the result exchanged.
    TurnedProduct(x, y) { transpose_x: bool, transpose_y: bool, transpose_result: bool }
        dtype Ok(product_type(*x, *y)),
        shape Ok(turned_sizes(&sizes::product(&turned_sizes(x, transpose_x), &turned_sizes(y, transpose_y))?, transpose_result)),
        kernel turned_if(&matmul(&turned_if(x, transpose_x)?, &turned_if(y, transpose_y)?)?, transpose_result),
        flow SAVES_OPERANDS,
        gradient |step| {
            let (x, y) = (turned_if(x.value()?, transpose_x)?, turned_if(y.value()?, transpose_y)?);
            let gradient = factor_gradient(&x, &y, &Step { gradient: &turned_if(step.gradient, transpose_result)?, ..*step })?;
            turned_if(&gradient, [transpose_x && x.rank() > 1, transpose_y && y.rank() > 1][step.wanted])
        },
        names [SD_BASE.called("mmul"), SD_LINALG.called("mmul")];

    /// The product of each of the first half of `factors` with the one at its place in the second.
    BatchMmul(..factors) { transpose_x: bool, transpose_y: bool }
        dtypes halves(factors).map(|(x, y)| x.iter().zip(y).map(|(&x, &y)| product_type(x, y)).collect()),
        shapes {
            let ((x, y), product) = (halves(factors)?, TurnedProduct { transpose_x, transpose_y, transpose_result: false });
            x.iter().zip(y).map(|(&x, &y)| Ok(product.shapes(&[x, y])?.remove(0))).collect()
        },
        kernels {
            let ((x, y), product) = (halves(factors)?, TurnedProduct { transpose_x, transpose_y, transpose_result: false });
            x.iter().zip(y).map(|(x, y)| product.kernel(&[x.clone(), y.clone()])).collect()
        },
        flow SAVES_OPERANDS,
        gradients |step| {
            let (count, product) = (factors.len() / 2, TurnedProduct { transpose_x, transpose_y, transpose_result: false });
            let of_factor = |at: usize| {
                let Some(gradient) = &step.arriving[at % count] else { return Ok(None) };
                let pair = [Held::of(factors[at % count].value()?), Held::of(factors[count + at % count].value()?)];
                step.only_if(at, || product.gradient(&Step { operands: &pair, gradient, wanted: at / count, ..*step }))
            };
            (0..factors.len()).map(of_factor).collect()
        },
        names [];

    /// The sums of products over `axesOfX` and `axesOfY`, taken in pairs. The other axes of `x` come first, then those of `y`.
    /// As in ND4J, the flags make no difference.
    TensorMmul(x, y) {
        axes_of_x: Box<[i32]>, axes_of_y: Box<[i32]>,
        transpose_x: bool = false, transpose_y: bool = false, transpose_result: bool = false,
    }
        dtype Ok(product_type(*x, *y)),
        shape {
            let ([summed_x, free_x], [summed_y, free_y]) = (parted(&axes_of_x, x.len())?, parted(&axes_of_y, y.len())?);
            let pick = |sizes: &[i64], axes: &[i64]| axes.iter().map(|&axis| sizes[axis as usize]).collect::<Sizes>();
            sizes::same(&pick(x, &summed_x), &pick(y, &summed_y)).map(|_| [pick(x, &free_x), pick(y, &free_y)].concat())
        },
        kernel nd4j::tensor_product(x, y, &axes(&axes_of_x), &axes(&axes_of_y)),
        flow SAVES_OPERANDS, gradient |step| tensor_gradient([&axes_of_x, &axes_of_y], step),
        names [SD_BASE, BASE.taking(&["x", "y", "axesOfX", "axesOfY", "transposeX", "transposeY", "transposeResult"])];

    /// The cross products of the vectors of three elements along the last axis.
    Cross(x, y) {}
        dtype Ok(product_type(*x, *y)),
        shape {
            ensure!([x, y].iter().all(|it| matches!(it.last(), Some(&(3 | OPEN)))), Shape, "the vectors need 3 elements.");
            sizes::same(x, y)
        },
        kernel nd4j::cross(x, y),
        flow SAVES_OPERANDS,
        gradient |step| match step.wanted {
            0 => nd4j::cross(&y.value()?.cast(step.gradient.dtype())?, step.gradient),
            _ => nd4j::cross(step.gradient, &x.value()?.cast(step.gradient.dtype())?),
        },
        names [SD_MATH, SD_LINALG];

    /// The inverse of each matrix.
    MatrixInverse(x) {}
        dtype Ok(float_type([*x])), shape squares(x).map(|_| x.to_vec()), kernel linalg::inverse(x, float_type([x.dtype()])),
        flow SAVES_RESULT,
        gradient |step| {
            let turned = turned(step.result()?)?;
            of(-G, &[&matmul(&matmul(&turned, step.gradient)?, &turned)?])
        },
        names [SD_MATH, SD_LINALG];

    /// The determinant of each matrix.
    MatrixDeterminant(x) {}
        dtype Ok(float_type([*x])), shape squares(x), kernel linalg::determinant(x, float_type([x.dtype()])),
        flow SAVES_OPERANDS, gradient |step| scaled(&cofactors(x.value()?)?, step.gradient),
        names [SD_MATH, SD_LINALG];

    /// The logarithm of each matrix's determinant, which does not overflow.
    Logdet(x) {}
        dtype Ok(float_type([*x])), shape squares(x), kernel linalg::log_determinant(x, float_type([x.dtype()])),
        flow SAVES_OPERANDS, gradient |step| scaled(&turned(&linalg::inverse(x.value()?, Double)?)?, step.gradient),
        names [SD_LINALG];

    /// The lower Cholesky factor of each symmetric, positive definite matrix. Its gradient is symmetric.
    Cholesky(x) {}
        dtype Ok(float_type([*x])), shape squares(x).map(|_| x.to_vec()), kernel linalg::cholesky(x, float_type([x.dtype()])),
        flow SAVES_RESULT,
        gradient |step| {
            let upper = turned(&step.result()?.cast(Double)?)?;
            let middle = linalg::mirror(&matmul(&upper, &linalg::band(step.gradient, -1, 0)?)?, true)?;
            let left = linalg::triangular_solve(&upper, &middle, false, false, Double)?;
            of(G * 0.5, &[&linalg::triangular_solve(&upper, &turned(&left)?, false, false, Double)?])
        },
        names [SD_LINALG];

    /// The solution of `matrix x = rhs`, or with `adjoint` that for the matrix's transpose.
    Solve(matrix, rhs) { adjoint: bool = false }
        dtype Ok(float_type([*matrix, *rhs])), shape squares(matrix).and_then(|_| solution_sizes(matrix, rhs)),
        kernel linalg::solve(&turned_if(matrix, adjoint)?, rhs, joint_float_type(&[matrix, rhs])?),
        flow SAVES_ALL,
        gradients |step| solution_gradients(step, adjoint, |turned, gradient| linalg::solve(turned, gradient, Double), Ok),
        names [SD_LINALG];

    /// The solution of `matrix x = rhs` for the `lower` or the upper triangle, or with `adjoint` for its transpose.
    TriangularSolve(matrix, rhs) { lower: bool, adjoint: bool }
        dtype Ok(float_type([*matrix, *rhs])), shape squares(matrix).and_then(|_| solution_sizes(matrix, rhs)),
        kernel linalg::triangular_solve(&turned_if(matrix, adjoint)?, rhs, lower != adjoint, false, joint_float_type(&[matrix, rhs])?),
        flow SAVES_ALL,
        gradients |step| solution_gradients(
            step,
            adjoint,
            |turned, gradient| linalg::triangular_solve(turned, gradient, lower == adjoint, false, Double),
            |whole| if lower { linalg::band(&whole, -1, 0) } else { linalg::band(&whole, 0, -1) },
        ),
        names [SD_LINALG];

    /// The `x` that makes `|matrix x - rhs|^2 + regularizer |x|^2` least. `fast` makes no difference. The gradient needs
    /// a matrix of full rank, or a regularizer.
    Lstsq(matrix, rhs) { regularizer: f64, fast: bool = true }
        dtype Ok(float_type([*matrix, *rhs])), shape solution_sizes(matrix, rhs),
        kernel linalg::least_squares(matrix, rhs, regularizer, joint_float_type(&[matrix, rhs])?),
        flow SAVES_ALL, gradients |step| least_squares_gradients(regularizer, step),
        names [SD_LINALG];

    /// Q and R of each matrix. Q is square if `full` is set, and a tall matrix then has no gradient.
    Qr(x) { full: bool = false }
        dtypes Ok(vec![float_type([*x]); 2]),
        shapes {
            let (stack, rows, columns) = split(x)?;
            let inner = if full { rows } else { rows.min(columns) };
            Ok(vec![[stack, &[rows, inner]].concat(), [stack, &[inner, columns]].concat()])
        },
        kernels linalg::qr(x, full, float_type([x.dtype()])).map(Vec::from),
        flow SAVES_ALL, gradient |step| qr_gradient(step),
        names [SD_LINALG];

    /// The singular values of each matrix, descending. As in `NDLinalg`, the other arguments make no difference.
    SingularValues(x) { full_uv: bool, compute_uv: bool, switch_num: i32 = 16 }
        dtype Ok(float_type([*x])), shape split(x).map(|(stack, rows, columns)| [stack, &[rows.min(columns)]].concat()),
        kernel linalg::singular_values(x, float_type([x.dtype()])),
        flow SAVES_OPERANDS,
        gradient |step| {
            let [u, _, vt] = linalg::svd(x.value()?, false, Double)?;
            recomposed(&u, step.gradient, &vt)
        },
        names [SD_LINALG.called("svd")];

    /// The eigenvalues of each matrix and its eigenvectors, as columns. A last axis holds the real and the imaginary part.
    /// They have no gradient.
    Eig(x) {}
        dtypes Ok(vec![float_type([*x]); 2]),
        shapes squares(x).map(|_| vec![[&x[..x.len() - 1], &[2]].concat(), [x, &[2][..]].concat()]),
        kernels linalg::eigen(x, true, float_type([x.dtype()])).map(|(values, vectors)| [values].into_iter().chain(vectors).collect()),
        names [SD_LINALG];

    /// L and U of each matrix, with row exchanges, packed into one. It has no gradient.
    Lu(x) {}
        dtype Ok(float_type([*x])), shape split(x).map(|_| x.to_vec()), kernel Ok(linalg::lu(x, float_type([x.dtype()]))?.0),
        names [SD_LINALG];
}

fn turned_sizes(sizes: &[i64], turns: bool) -> Sizes {
    match sizes {
        [stack @ .., rows, columns] if turns => [stack, &[*columns, *rows]].concat(),
        _ => sizes.to_vec(),
    }
}

fn turned(x: &Array) -> Result<Array> {
    x.view(x.swap_axes(-1, -2)?)
}

fn turned_if(x: &Array, turns: bool) -> Result<Array> {
    if turns && x.rank() > 1 { turned(x) } else { Ok(x.clone()) }
}

/// The stack's sizes, the rows and the columns.
fn split(x: &[i64]) -> Result<(&[i64], i64, i64)> {
    let [stack @ .., rows, columns] = x else { fail!(Shape, "it holds no matrix.") };
    Ok((stack, *rows, *columns))
}

/// The sizes of a stack of square matrices.
fn squares(x: &[i64]) -> Result<Sizes> {
    let (stack, rows, columns) = split(x)?;
    sizes::same_size(rows, columns).map(|_| stack.to_vec())
}

fn solution_sizes(matrix: &[i64], rhs: &[i64]) -> Result<Sizes> {
    split(matrix).and_then(|_| sizes::product(&turned_sizes(matrix, true), rhs))
}

/// `formula` with `arrays` as `G`, `X` and `Y`.
fn of(formula: Formula, arrays: &[&Array]) -> Result<Array> {
    worked_out(&formula, &arrays[1..], arrays[0], &[])
}

/// Each matrix times its own number.
fn scaled(matrices: &Array, numbers: &Array) -> Result<Array> {
    of(G * X, &[matrices, &with_axis(&with_axis(numbers, -1)?, -1)?])
}

/// `u diag(values) vt`.
fn recomposed(u: &Array, values: &Array, vt: &Array) -> Result<Array> {
    matmul(&of(G * X, &[u, &with_axis(values, -2)?])?, vt)
}

/// The derivatives of the determinant. They come from the SVD, since a singular matrix has them too.
fn cofactors(x: &Array) -> Result<Array> {
    let [u, values, vt] = linalg::svd(x, false, Double)?;
    let [before, after] = [false, true]
        .map(|reverse| nd4j::scan(Scan { op: ScanOp::Product, exclusive: true, reverse }, &values, &[-1], None));
    let sign = of(G * X, &[&linalg::determinant(&u, Double)?, &linalg::determinant(&vt, Double)?])?;
    scaled(&recomposed(&u, &of(G * X, &[&before?, &after?])?, &vt)?, &sign)
}

/// The summed axes, in their order, and the others.
fn parted(summed: &[i32], rank: usize) -> Result<[Vec<i64>; 2]> {
    let summed = summed.iter().map(|&axis| Ok(resolve_axis(axis.into(), rank)? as i64)).collect::<Result<Vec<_>>>()?;
    let free: Vec<i64> = (0..rank as i64).filter(|axis| !summed.contains(axis)).collect();
    ensure!(summed.len() + free.len() == rank, Shape, "an axis is repeated.");
    Ok([summed, free])
}

fn tensor_gradient(summed: [&[i32]; 2], step: &Step<'_>) -> Result<Array> {
    let (own, other) = (step.wanted, 1 - step.wanted);
    let [own_summed, own_free] = parted(summed[own], step.operands[own].shape.len())?;
    let [other_summed, other_free] = parted(summed[other], step.operands[other].shape.len())?;
    let first = if own == 0 { own_free.len() as i64 } else { 0 };
    let in_gradient: Vec<i64> = (first..first + other_free.len() as i64).collect();
    let factor = step.operands[other].value()?.cast(step.gradient.dtype())?;
    let product = nd4j::tensor_product(step.gradient, &factor, &in_gradient, &other_free)?;
    // The product has the free axes, and then the summed ones in the other factor's order.
    let mut pairs: Vec<_> = other_summed.into_iter().zip(own_summed).collect();
    pairs.sort_unstable();
    let sources: Vec<i64> = own_free.into_iter().chain(pairs.into_iter().map(|pair| pair.1)).collect();
    let mut inverse: Vec<i64> = (0..sources.len() as i64).collect();
    inverse.sort_by_key(|&axis| sources[axis as usize]);
    product.view(product.permute(&inverse)?)
}

/// The right-hand sides, the solutions and their gradient as DOUBLE matrices, though the first was one vector.
fn as_columns(step: &Step<'_>) -> Result<[Array; 3]> {
    let columns =
        |x: &Array| if step.operands[1].shape.len() == 1 { with_axis(x, -1) } else { Ok(x.clone()) }?.cast(Double);
    Ok([columns(step.operands[1].value()?)?, columns(step.result()?)?, columns(step.gradient)?])
}

/// Undoes [`as_columns`] for the gradient of the right-hand sides.
fn as_given(gradient: Array, step: &Step<'_>) -> Result<Option<Array>> {
    let is_vector = step.operands[1].shape.len() == 1;
    Ok(Some(if is_vector { gradient.view(gradient.select_along(-1, Index::Point(0))?)? } else { gradient }))
}

/// `solve` is given the transpose of the system's matrix. `read` keeps the part of a matrix that the op reads.
fn solution_gradients(
    step: &Step<'_>,
    adjoint: bool,
    solve: impl FnOnce(&Array, &Array) -> Result<Array>,
    read: impl FnOnce(Array) -> Result<Array>,
) -> Result<Vec<Option<Array>>> {
    let [_, solution, gradient] = as_columns(step)?;
    let of_rhs = solve(&turned_if(step.operands[0].value()?, !adjoint)?, &gradient)?;
    let of_matrix = || read(turned_if(&of(-G, &[&matmul(&of_rhs, &turned(&solution)?)?])?, adjoint)?);
    Ok(vec![step.only_if(0, of_matrix)?, as_given(of_rhs, step)?])
}

fn least_squares_gradients(regularizer: f64, step: &Step<'_>) -> Result<Vec<Option<Array>>> {
    let (a, [b, x, g]) = (step.operands[0].value()?.cast(Double)?, as_columns(step)?);
    let (at, is_tall) = (turned(&a)?, a.shape()[a.rank() - 2] >= a.shape()[a.rank() - 1]);
    let gram = if is_tall { matmul(&at, &a) } else { matmul(&a, &at) }?;
    let diagonal = diagonals(&gram)?;
    nd4j::binary_into(BinaryOp::Add, &diagonal, regularizer, &diagonal)?;
    let less = |first: &Array, second: &Array| of(G - X, &[first, second]);
    let (of_rhs, left, right) = if is_tall {
        let right = linalg::solve(&gram, &g, Double)?;
        (matmul(&a, &right)?, less(&b, &matmul(&a, &x)?)?, right)
    } else {
        let of_rhs = linalg::solve(&gram, &matmul(&a, &g)?, Double)?;
        let right = less(&g, &matmul(&at, &of_rhs)?)?;
        (of_rhs, linalg::solve(&gram, &b, Double)?, right)
    };
    let of_matrix = less(&matmul(&left, &turned(&right)?)?, &matmul(&of_rhs, &turned(&x)?)?)?;
    Ok(vec![Some(of_matrix), as_given(of_rhs, step)?])
}

fn qr_gradient(step: &Step<'_>) -> Result<Array> {
    let (x, q, r) =
        (step.operands[0].value()?.cast(Double)?, step.saved(0)?.cast(Double)?, step.saved(1)?.cast(Double)?);
    let (side, width) = (q.shape()[q.rank() - 1] as i64, r.shape()[r.rank() - 1] as i64);
    ensure!(
        side <= width,
        Argument,
        "the full Q of the shape {:?} is not unique, so it has no gradient. Leave `full` unset.",
        x.shape()
    );
    let arrived = |at: usize, like: &Array| match &step.arriving[at] {
        Some(gradient) => gradient.cast(Double),
        None => Array::zeros(Double, like.shape(), Order::C),
    };
    let (of_q, of_r) = (arrived(0, &q)?, linalg::band(&arrived(1, &r)?, 0, -1)?);
    // The columns past the square of R are the transpose of Q times those of `x`.
    let (square, rest) =
        (|m: &Array| m.view(m.narrow(-1, 0, side)?), |m: &Array| m.view(m.narrow(-1, side, width - side)?));
    let through_rest = matmul(&rest(&x)?, &turned(&rest(&of_r)?)?)?;
    let of_q = of(G + X, &[&of_q, &through_rest])?;
    let parts = [matmul(&square(&r)?, &turned(&square(&of_r)?)?)?, matmul(&turned(&of_q)?, &q)?];
    let middle = linalg::mirror(&of(X - Y, &[&of_q, &parts[0], &parts[1]])?, true)?;
    let sum = of(G + X, &[&of_q, &matmul(&q, &middle)?])?;
    let of_square = turned(&linalg::triangular_solve(&square(&r)?, &turned(&sum)?, false, false, Double)?)?;
    nd4j::concat(&[of_square, matmul(&q, &rest(&of_r)?)?], -1)
}
