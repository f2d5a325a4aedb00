use crate::codec::{self, SaveOptions, npy};
use crate::complex::{ComplexArray, ComplexOp, pair_layout, part_layout};
use crate::jni::declare::*;
use crate::rules::nd4j::{complex_mmul, complex_type, unless_narrowing};
use std::path::Path;

crosses_as! {
    ComplexArray: Array, |pairs| ComplexArray::from_pairs(pairs)?, |it| it.into_pairs();
}

commands! {
    /// Complex arrays, each of which crosses as the real array of its pairs.
    ComplexCalls {
        /// From real parts, and imaginary ones or zeros.
        fn from_parts(real: Array, imag: Option<Array>, order: Order) -> ComplexArray = {
            let dtype = complex_type([&real].into_iter().chain(&imag).map(Array::dtype));
            ComplexArray::from_parts(&real, imag.as_ref(), dtype, order)
        };
        /// Refuses an array that is not the pairs of a complex one.
        fn check_pairs(pairs: Array) = ComplexArray::from_pairs(pairs).map(drop);
        /// The view of the real parts, or the imaginary ones.
        fn part(pairs: Viewed, imaginary: bool) -> Layout = part_layout(&pairs, imaginary);
        /// The view of the pairs whose real parts are `real`.
        fn pairs(real: Viewed) -> Layout = pair_layout(&real);
        /// A dense copy, cast to `dtype`.
        fn copy(z: ComplexArray, dtype: DType, order: Order) -> ComplexArray = z.copy_as(dtype, order);
        /// Writes `source`, which broadcasts.
        fn assign(source: ComplexArray, target: Target) = ComplexArray::from_pairs(target.0)?.assign(&source);
        /// A function of each pair of elements.
        fn binary(a: ComplexArray, row: ComplexOp, b: ComplexArray) -> ComplexArray =
            a.binary(row, &b, unless_narrowing(complex_type([a.dtype(), b.dtype()]), [b.dtype()])?);
        /// The matrix product, in `order` if both are matrices.
        fn mmul(a: ComplexArray, b: ComplexArray, order: Order) -> ComplexArray = complex_mmul(&a, &b, order);
        /// The conjugates.
        fn conj(z: ComplexArray) -> ComplexArray = z.conj();
        /// The exponentials.
        fn exp(z: ComplexArray) -> ComplexArray = z.exp();
        /// The magnitudes, which are real.
        fn abs(z: ComplexArray) -> Array = z.abs();
        /// The angles, which are real.
        fn angle(z: ComplexArray) -> Array = z.angle();
        /// The Fourier transform along an axis.
        fn fft(z: ComplexArray, axis: i64, inverse: bool) -> ComplexArray = z.fft(axis, inverse);
        /// Reads a `.npy` or Matrix Market file.
        fn load(path: &Path) -> ComplexArray =
            codec::with_file(path, None, |mut input| codec::sparse::load_complex(&mut input, |real| complex_type([real])));
        /// Writes a `.npy` file.
        fn save(path: &Path, z: ComplexArray) =
            codec::replace_file(path, &SaveOptions::default(), 0, &mut |out| npy::complex::write(&z, out));
    }
}
