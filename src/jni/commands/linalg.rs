use crate::jni::Arguments;
use crate::linalg;
use crate::rules::nd4j::{self, Kept, Multiplication};
use crate::{Element, Result, Scalar};

/// The options of a product, which Java packs in one number as the bits of `Multiplying`.
#[inline]
fn multiplication(arguments: &mut Arguments<'_>) -> Result<Multiplication> {
    let bits = arguments.int()?;
    let has = |bit: i64| bits & bit != 0;
    Ok(Multiplication { transpose_a: has(1), transpose_b: has(2), transpose_result: has(4), stacks: has(8) })
}

/// An integer is a count of components, and a floating-point number a share of the variance.
fn kept(arguments: &mut Arguments<'_>) -> Result<Kept> {
    Ok(match arguments.number()? {
        Scalar::Float(share) => Kept::Share(share),
        count => Kept::Count(i64::from_scalar(count)),
    })
}

commands! {
    /// Matrix products and decompositions.
    LinalgCommand {
        Multiply => |a| multiplication(a)?.of(&a.array()?, &a.array()?, None),
        MultiplyInOrder => |a| multiplication(a)?.of(&a.array()?, &a.array()?, Some(a.order()?)),
        MultiplyInto => |a| multiplication(a)?.store(&a.array()?, &a.array()?, &a.array()?, 1.0, 0.0),
        MultiplyAdd => |a| multiplication(a)?.store(&a.array()?, &a.array()?, &a.array()?, a.real()?, a.real()?),
        TensorProduct => |a| nd4j::tensor_product(&a.array()?, &a.array()?, a.ints()?, a.ints()?),
        Einsum => |a| nd4j::einsum(a.text()?, &a.list(Arguments::array)?),
        Dot => |a| nd4j::dot(&a.array()?, &a.array()?),
        Axpy => |a| nd4j::axpy(a.real()?, &a.array()?, &a.array()?),
        Copy => |a| nd4j::copy(&a.array()?, &a.array()?),
        Swap => |a| nd4j::swap(&a.array()?, &a.array()?),
        Rotate => |a| nd4j::rotate(&a.array()?, &a.array()?, a.real()?, a.real()?),
        Cross => |a| nd4j::cross(&a.array()?, &a.array()?),
        Power => |a| nd4j::matrix_power(&a.array()?, a.int()?),
        Band => |a| linalg::band(&a.array()?, a.int()?, a.int()?),
        Mirror => |a| linalg::mirror(&a.array()?, a.flag()?),
        Triangle => |a| linalg::triangle(&a.array()?, a.flag()?, a.flag()?),
        RankUpdate => |a| nd4j::rank_update(&a.array()?, &a.array()?, &a.array()?, a.flag()?, a.real()?, a.real()?),
        Deliver => |a| linalg::deliver(&a.list(Arguments::array)?, &a.list(Arguments::array)?),
        Solve => |a| linalg::solve(&a.array()?, &a.array()?),
        TriangularSolve => |a| linalg::triangular_solve(&a.array()?, &a.array()?, a.flag()?, a.flag()?),
        LeastSquares => |a| linalg::least_squares(&a.array()?, &a.array()?, a.real()?),
        Inverse => |a| linalg::inverse(&a.array()?),
        PseudoInverse => |a| linalg::pseudo_inverse(&a.array()?, a.row()?),
        Determinant => |a| linalg::determinant(&a.array()?),
        LogDeterminant => |a| linalg::log_determinant(&a.array()?),
        Lu => |a| linalg::lu(&a.array()?),
        SplitLu => |a| linalg::split_lu(&a.array()?).map(Vec::from),
        PivotMatrix => |a| linalg::pivot_matrix(a.int()?, &a.array()?),
        Cholesky => |a| linalg::cholesky(&a.array()?),
        Qr => |a| linalg::qr(&a.array()?, a.flag()?).map(Vec::from),
        Svd => |a| linalg::svd(&a.array()?, a.flag()?).map(Vec::from),
        SingularValues => |a| linalg::singular_values(&a.array()?),
        SymmetricEigen => |a| {
            linalg::symmetric_eigen(&a.array()?, a.optional(Arguments::array)?.as_ref(), a.flag()?)
        },
        Eigen => |a| linalg::eigen(&a.array()?, a.flag()?),
        Covariance => |a| nd4j::covariance(&a.array()?),
        PrincipalComponents => |a| nd4j::principal_components(&a.array()?),
        ReducedBasis => |a| nd4j::reduced_basis(&a.array()?, &a.array()?, a.real()?),
        PrincipalAxes => |a| nd4j::principal_axes(&a.array()?, a.flag()?, kept(a)?, a.flag()?),
    }
}
