//! The vector functions under one name for both float types.

use super::math;
use crate::dtype::Real;

macro_rules! vector_math {
    ($($method:ident: $single:ident, $double:ident;)*) => {
        /// Each method fills `out` with a function of the equally long `x`.
        #[allow(missing_docs)]
        pub trait VectorMath: Real {
            $(fn $method(x: &[Self], out: &mut [Self]);)*
            fn pow_all(x: &[Self], exponents: &[Self], out: &mut [Self]);
        }

        impl VectorMath for f32 {
            $(fn $method(x: &[Self], out: &mut [Self]) { math::$single(x, out) })*
            fn pow_all(x: &[Self], exponents: &[Self], out: &mut [Self]) { math::pow_f32(x, exponents, out) }
        }

        impl VectorMath for f64 {
            $(fn $method(x: &[Self], out: &mut [Self]) { math::$double(x, out) })*
            fn pow_all(x: &[Self], exponents: &[Self], out: &mut [Self]) { math::pow_f64(x, exponents, out) }
        }
    };
}

vector_math! {
    exp_all: exp_f32, exp_f64;
    expm1_all: expm1_f32, expm1_f64;
    log_all: log_f32, log_f64;
    tanh_all: tanh_f32, tanh_f64;
    sigmoid_all: sigmoid_f32, sigmoid_f64;
    sin_all: sin_f32, sin_f64;
    cos_all: cos_f32, cos_f64;
    erf_all: erf_f32, erf_f64;
}
