use super::declare::*;

functions! {
    /// Functions of complex arrays.
    NpComplexCalls in Np {
        /// Returns a new array of the complex conjugate of each element.
        fn conj_complex as conj, conjugate(x: Complex) -> Complex = Complex::from(x.array()?.conj()?);
        /// Returns whether `x` is a complex array.
        fn iscomplexobj(x: RealOrComplex) -> bool = x.is_complex;
    }
}
