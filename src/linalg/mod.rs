//! Linear algebra: matrix products on the engine's own kernels, and decompositions on faer.
//!
//! Where a function takes a matrix it also takes a stack of them, with the matrix in the last two axes.

mod contraction;
mod deliver;
mod eigen;
mod einsum;
mod factors;
mod gemm;
mod inverse_iteration;
mod lu;
mod principal;
mod product;
mod singular;
mod spectrum;
mod stack;
mod triangles;
mod vectors;

pub use contraction::tensor_product;
pub use deliver::deliver;
pub use eigen::{eigen, symmetric_eigen};
pub use einsum::einsum;
pub use factors::{cholesky, qr};
pub use lu::{determinant, inverse, log_determinant, lu, matrix_power, pivot_matrix, solve, triangular_solve};
pub use principal::{Kept, covariance, principal_axes, principal_components, reduced_basis};
pub use product::{Multiplication, matmul, mmul, multiply_flat};
pub use singular::{InverseSide, least_squares, pseudo_inverse, singular_values, svd};
pub use triangles::{band, mirror, rank_update, split_lu, triangle};
pub use vectors::{axpy, copy, cross, dot, rotate, swap};
