use super::declare::*;
use crate::complex::{ComplexArray, ComplexOp, Mixed};
use crate::ops::ReduceOp;
use crate::rules::numpy::complex;

fn complex_real(op: ComplexOp, a: &ComplexArray, b: &ArrayOrNumber) -> Result<Complex> {
    complex::binary(op, a, &complex::beside(a, b.operand())?).map(Complex::from)
}

fn real_complex(op: ComplexOp, a: &ArrayOrNumber, b: &ComplexArray) -> Result<Complex> {
    complex::binary(op, &complex::beside(b, a.operand())?, b).map(Complex::from)
}

functions! {
    /// Functions of complex arrays.
    NpComplexCalls in Np {
        /// Returns whether `x` is a complex array.
        fn iscomplexobj(x: RealOrComplex) -> bool = x.is_complex;
        /// Returns a view of the real parts.
        fn real(x: Mixed) -> Evaluated = evaluated(x.real()?, &[x.stored().clone()]);
        /// Returns a view of the imaginary parts, or for a real array a new one of zeros.
        fn imag(x: Mixed) -> Evaluated = evaluated(complex::imag(&x)?, &[x.stored().clone()]);
        /// Returns a new array of the complex conjugate of each element.
        fn conj as conj, conjugate(x: Mixed) -> Mixed = complex::conj(&x);
        /// Returns a new real array of the angle of each element, from -pi to pi, or with `deg` in degrees.
        fn angle(z: Mixed;; deg: bool = false) -> Array = complex::angle(&z, deg);
        /// Returns a new real array of the magnitude of each element.
        fn abs_complex as abs, absolute(x: Complex) -> Array = x.array()?.abs();
        /// Returns a new array of e to the power of each element.
        fn exp_complex as exp(x: Complex) -> Complex = x.array()?.exp().map(Complex::from);
        /// Returns a new array of the square roots whose real parts are not negative.
        fn sqrt_complex as sqrt(x: Complex) -> Complex = x.array()?.sqrt().map(Complex::from);
        /// Returns a new array of the natural logarithms whose imaginary parts are from -pi to pi.
        fn log_complex as log(x: Complex) -> Complex = x.array()?.log().map(Complex::from);
        /// Returns a new array of the sums, broadcasting.
        fn add_complex as add(a: Complex, b: Complex) -> Complex =
            complex::binary(ComplexOp::Add, &a.array()?, &b.array()?).map(Complex::from);
        /// Returns a new array of the sums of complex and real values, broadcasting.
        fn add_complex_real as add(a: Complex, b: ArrayOrNumber) -> Complex =
            complex_real(ComplexOp::Add, &a.array()?, &b);
        /// Returns a new array of the sums of real and complex values, broadcasting.
        fn add_real_complex as add(a: ArrayOrNumber, b: Complex) -> Complex =
            real_complex(ComplexOp::Add, &a, &b.array()?);
        /// Returns a new array of the differences, broadcasting.
        fn subtract_complex as subtract(a: Complex, b: Complex) -> Complex =
            complex::binary(ComplexOp::Sub, &a.array()?, &b.array()?).map(Complex::from);
        /// Returns a new array of the differences of complex and real values, broadcasting.
        fn subtract_complex_real as subtract(a: Complex, b: ArrayOrNumber) -> Complex =
            complex_real(ComplexOp::Sub, &a.array()?, &b);
        /// Returns a new array of the differences of real and complex values, broadcasting.
        fn subtract_real_complex as subtract(a: ArrayOrNumber, b: Complex) -> Complex =
            real_complex(ComplexOp::Sub, &a, &b.array()?);
        /// Returns a new array of the products, broadcasting.
        fn multiply_complex as multiply(a: Complex, b: Complex) -> Complex =
            complex::binary(ComplexOp::Mul, &a.array()?, &b.array()?).map(Complex::from);
        /// Returns a new array of the products of complex and real values, broadcasting.
        fn multiply_complex_real as multiply(a: Complex, b: ArrayOrNumber) -> Complex =
            complex_real(ComplexOp::Mul, &a.array()?, &b);
        /// Returns a new array of the products of real and complex values, broadcasting.
        fn multiply_real_complex as multiply(a: ArrayOrNumber, b: Complex) -> Complex =
            real_complex(ComplexOp::Mul, &a, &b.array()?);
        /// Returns a new array of the quotients, broadcasting.
        fn divide_complex as divide, true_divide(a: Complex, b: Complex) -> Complex =
            complex::binary(ComplexOp::Div, &a.array()?, &b.array()?).map(Complex::from);
        /// Returns a new array of the quotients of complex and real values, broadcasting.
        fn divide_complex_real as divide, true_divide(a: Complex, b: ArrayOrNumber) -> Complex =
            complex_real(ComplexOp::Div, &a.array()?, &b);
        /// Returns a new array of the quotients of real and complex values, broadcasting.
        fn divide_real_complex as divide, true_divide(a: ArrayOrNumber, b: Complex) -> Complex =
            real_complex(ComplexOp::Div, &a, &b.array()?);
        /// Returns a new array of the sum along `axis`, or of all elements.
        fn sum_complex as sum(a: Complex; axis: Ints; keepdims: bool = false) -> Complex =
            complex::reduce(ReduceOp::Sum, a.array()?, axis.as_deref(), keepdims).map(Complex::from);
        /// Returns a new array of the mean along `axis`, or of all elements.
        fn mean_complex as mean(a: Complex; axis: Ints; keepdims: bool = false) -> Complex =
            complex::reduce(ReduceOp::Mean, a.array()?, axis.as_deref(), keepdims).map(Complex::from);
    }
}
