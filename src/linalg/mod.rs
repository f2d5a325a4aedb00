//! Linear algebra: matrix products on the engine's own kernels or on matrixmultiply, and decompositions on faer.
//!
//! Where a function takes a matrix it also takes a stack of them, with the matrix in the last two axes.
//! Decompositions are computed in DOUBLE, and their results cast to the `dtype` that they are given.

mod complex;
mod complex_factors;
mod contraction;
mod cross;
mod deliver;
mod eigen;
mod einsum;
mod factors;
mod gemm;
mod inverse_iteration;
mod lu;
pub mod mixed;
mod narrow;
mod parts;
mod product;
mod reducible;
mod singular;
mod spectrum;
mod stack;
mod triangles;
mod workspace;

pub use complex::complex_product;
pub use contraction::tensor_product;
pub use cross::cross;
pub use deliver::deliver;
pub use eigen::{eigen, symmetric_eigen};
pub use einsum::einsum;
pub use factors::{cholesky, qr};
pub(crate) use gemm::{Factor, Prepacked};
pub(crate) use gemm::{Narrow, streaming};
pub use lu::{determinant, inverse, log_determinant, lu, matrix_power, pivot_matrix, solve, triangular_solve};
pub(crate) use product::working_type;
pub use product::{Multiplication, matmul, multiply_flat};
pub use singular::{InverseSide, least_squares, pseudo_inverse, singular_values, svd};
pub use triangles::{band, mirror, split_lu, store_triangle, triangle};
