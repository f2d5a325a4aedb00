//! Products by the `matrixmultiply` crate, which chooses its own instruction set and working memory.

use super::operands::Product;
use matrixmultiply::CGemmOption::Standard;

/// A type that the crate multiplies. A complex number is the pair of its parts.
pub(in crate::linalg) trait Gemm: Copy + Sync {
    /// Computes the product on this thread.
    ///
    /// # Safety
    /// A and B are readable, and C is writable and overlaps neither them nor itself.
    unsafe fn gemm(product: &Product<Self>);
}

macro_rules! gemms {
    ($($type:ty => $function:ident($($option:expr),*);)*) => {$(
        impl Gemm for $type {
            unsafe fn gemm(product: &Product<Self>) {
                let Product { rows, columns, depth, alpha, beta, a, b, c } = *product;
                // SAFETY: by the contract, which is the crate's.
                unsafe {
                    matrixmultiply::$function(
                        $($option,)* rows, depth, columns,
                        alpha, a.origin, a.row, a.column, b.origin, b.row, b.column,
                        beta, c.origin, c.row, c.column,
                    )
                }
            }
        }
    )*};
}

gemms! {
    f32 => sgemm();
    f64 => dgemm();
    [f32; 2] => cgemm(Standard, Standard);
    [f64; 2] => zgemm(Standard, Standard);
}
