//! Products of a few elements, with the row length known to the compiler.

use super::operands::Product;
use crate::dtype::Number;
use crate::simd::vectorized;

const LONGEST_SIDE: usize = 8;

#[inline]
pub(super) fn suits<T>(product: &Product<T>) -> bool {
    product.rows.max(product.depth).max(product.columns) <= LONGEST_SIDE
}

/// # Safety
/// The matrices are valid, and the product [`suits`] and is not empty.
pub(super) unsafe fn multiply<T: Number>(product: &Product<T>) {
    vectorized(
        #[inline(always)]
        // SAFETY: by the contract, and each kernel is the one for its columns.
        || unsafe {
            match product.columns {
                1 => rows::<T, 1>(product),
                2 => rows::<T, 2>(product),
                3 => rows::<T, 3>(product),
                4 => rows::<T, 4>(product),
                5 => rows::<T, 5>(product),
                6 => rows::<T, 6>(product),
                7 => rows::<T, 7>(product),
                _ => rows::<T, LONGEST_SIDE>(product),
            }
        },
    );
}

/// # Safety
/// As for [`multiply`]; the product has `COLUMNS` columns.
#[inline(always)]
unsafe fn rows<T: Number, const COLUMNS: usize>(product: &Product<T>) {
    let Product { rows, depth, alpha, beta, a, b, c, .. } = *product;
    let mut b_rows = [[T::ZERO; COLUMNS]; LONGEST_SIDE];
    // SAFETY: by the contract; every index is inside its matrix.
    unsafe {
        for (term, b_row) in b_rows[..depth].iter_mut().enumerate() {
            *b_row = std::array::from_fn(|j| *b.at(term, j));
        }
        for i in 0..rows {
            let mut sums = [T::ZERO; COLUMNS];
            for (term, b_row) in b_rows[..depth].iter().enumerate() {
                let weight = *a.at(i, term);
                sums = std::array::from_fn(|j| sums[j].plus(weight.times(b_row[j])));
            }
            sums = sums.map(|sum| alpha.times(sum));
            if beta != T::ZERO {
                sums = std::array::from_fn(|j| sums[j].plus(beta.times(*c.at(i, j))));
            }
            if c.column == 1 {
                c.at(i, 0).cast::<[T; COLUMNS]>().write(sums);
            } else {
                (0..COLUMNS).for_each(|j| *c.at(i, j) = sums[j]);
            }
        }
    }
}
