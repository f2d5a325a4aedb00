//! Products against plain loops, and decompositions against the matrices that they came from.

mod decompositions;
mod products;

use tadpole::{Array, DType, Layout, Order};

/// A seeded source of test cases.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % limit
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// DOUBLE values from -1 to 1.
    fn fractions(&mut self, shape: &[usize]) -> Array {
        let values: Vec<f64> =
            (0..shape.iter().product()).map(|_| self.below(1 << 30) as f64 / f64::from(1 << 29) - 1.0).collect();
        Array::from_slice(&values, shape).unwrap()
    }

    /// Small whole numbers, whose sums are exact in any order, as a view and the whole array under it.
    /// The axes lie in any order, and may be padded, stepped or reversed.
    fn awkward(&mut self, dtype: DType, shape: &[usize]) -> (Array, Array) {
        let mut axes: Vec<usize> = (0..shape.len()).collect();
        (1..axes.len()).for_each(|i| axes.swap(i, self.below(i + 1)));
        let (mut strides, mut offset, mut size) = (vec![0; shape.len()], self.below(4), 1);
        for axis in axes {
            let step: isize = self.pick(&[1, 1, 1, 1, 1, 1, 2, -1]);
            strides[axis] = step * size as isize;
            if step < 0 {
                offset += shape[axis].saturating_sub(1) * size;
            }
            size *= shape[axis].max(1) * step.unsigned_abs() + self.pick(&[0, 0, 3]);
        }
        let values: Vec<i32> = (0..size + 4).map(|_| self.below(7) as i32 - 3).collect();
        let whole = Array::from_slice(&values, &[size + 4]).unwrap().cast(dtype).unwrap();
        (whole.view(Layout::new(shape, &strides, offset, Order::C).unwrap()).unwrap(), whole)
    }
}

fn values(array: &Array) -> Vec<f64> {
    array.to_vec().unwrap()
}

/// The product of two matrices by its definition.
fn plain_product(a: &Array, b: &Array) -> Vec<f64> {
    let (rows, depth, columns) = (a.shape()[0], a.shape()[1], b.shape()[1]);
    let (a, b, mut c) = (values(a), values(b), vec![0.0; rows * columns]);
    let (a, b, sums) = (&a[..], &b[..], &mut c[..]);
    for i in 0..rows {
        for k in 0..depth {
            let mut j = 0;
            // A counted loop is several times quicker than an iterator in an unoptimised build.
            while j < columns {
                sums[i * columns + j] += a[i * depth + k] * b[k * columns + j];
                j += 1;
            }
        }
    }
    c
}
