use super::*;
use crate::simd::available_levels;

const RECORDED: &str = include_str!("../../../tests/reference/math.txt");
const INF: f64 = f64::INFINITY;
const NAN: f64 = f64::NAN;
const SPECIAL: [f64; 7] = [NAN, INF, -INF, 0.0, -0.0, 1e30, -1e30];

/// The tests see both precisions through `f64`, which holds every `f32` exactly.
trait Tested: Ieee + Into<f64> {
    fn parse(hex: &str) -> Self;
}

impl Tested for f32 {
    fn parse(hex: &str) -> Self {
        f32::from_bits(u32::from_str_radix(hex, 16).unwrap())
    }
}

impl Tested for f64 {
    fn parse(hex: &str) -> Self {
        f64::from_bits(u64::from_str_radix(hex, 16).unwrap())
    }
}

fn run<T: Tested, F: AtLevel<T>>(level: Level, x: &[T]) -> Vec<f64> {
    let mut out = x.to_vec();
    F::apply(level, x, &mut out);
    out.into_iter().map(Into::into).collect()
}

fn ulp<T: Tested>(value: f64) -> f64 {
    let binade = f64::from_bits(value.to_bits() & INF.to_bits()).max(T::MIN_NORMAL.into());
    binade / (1u64 << T::FRACTION_BITS) as f64
}

fn same(a: f64, b: f64) -> bool {
    a.to_bits() == b.to_bits() || (a.is_nan() && b.is_nan())
}

/// `special` holds the results for the first arguments of `SPECIAL`.
fn check<T: Tested, F: AtLevel<T>>(name: &str, special: &[f64]) {
    let rows: Vec<Vec<&str>> =
        RECORDED.lines().map(|line| line.split(' ').collect::<Vec<_>>()).filter(|row| row[0] == name).collect();
    assert!(rows.len() > 100, "{name} has no recorded values");
    let mut x: Vec<T> = rows.iter().map(|row| T::parse(row[1])).collect();
    x.splice(0..0, SPECIAL.map(T::of));

    for level in available_levels() {
        let results = run::<T, F>(level, &x);
        for ((&got, &expected), x) in results.iter().zip(special).zip(SPECIAL) {
            assert!(same(got, expected), "{name}({x}) is {got} on {level:?}");
        }
        for (&got, row) in results[SPECIAL.len()..].iter().zip(&rows) {
            let nearest: f64 = T::parse(row[2]).into();
            let error = (got - nearest) / ulp::<T>(nearest) - row[3].parse::<f64>().unwrap();
            assert!(error.abs() <= 2.0, "{row:?} is off by {error} ulp on {level:?}");
        }
        for piece in [1, 3, 19] {
            let pieces = x.chunks(piece).flat_map(|x| run::<T, F>(level, x));
            assert!(pieces.zip(&results).all(|(a, &b)| same(a, b)), "{name} depends on position");
        }
    }
}

/// Compares floats from every binade with the double-precision function, which is exact beside them.
fn sweep<F: AtLevel<f32>>(exact: fn(f64) -> f64) {
    let x: Vec<f32> = (0..=u32::MAX).step_by(65_521).map(f32::from_bits).collect();
    for level in available_levels() {
        for (got, &x) in run::<f32, F>(level, &x).into_iter().zip(&x) {
            let expected = exact(x.into());
            let close = (got - expected).abs() <= 2.0 * ulp::<f32>(expected) && expected.is_finite();
            assert!(close || same(got, (expected as f32).into()), "{x:e} gives {got:e} on {level:?}");
        }
    }
}

macro_rules! accuracy_tests {
    ($($test:ident: $name:literal, $single:ty, $double:ty, $exact:expr, $special:expr;)*) => {$(
        #[test]
        fn $test() {
            check::<f32, $single>(concat!($name, "_f32"), &$special);
            check::<f64, $double>(concat!($name, "_f64"), &$special);
            sweep::<$single>($exact);
        }
    )*};
}

accuracy_tests! {
    exp_is_within_two_ulp: "exp", ExpF32, ExpF64, libm::exp, [NAN, INF, 0.0, 1.0, 1.0, INF, 0.0];
    log_is_within_two_ulp: "log", LogF32, LogF64, libm::log, [NAN, INF, NAN, -INF, -INF];
    tanh_is_within_two_ulp: "tanh", TanhF32, TanhF64, libm::tanh, [NAN, 1.0, -1.0, 0.0, -0.0, 1.0, -1.0];
    sigmoid_is_within_two_ulp: "sigmoid", SigmoidF32, SigmoidF64, |x| 1.0 / (1.0 + libm::exp(-x)),
        [NAN, 1.0, 0.0, 0.5, 0.5, 1.0, 0.0];
    erf_is_within_two_ulp: "erf", ErfF32, ErfF64, libm::erf, [NAN, 1.0, -1.0, 0.0, -0.0, 1.0, -1.0];
    sin_is_within_two_ulp: "sin", SinF32, SinF64, libm::sin, [NAN, NAN, NAN, 0.0, -0.0];
    cos_is_within_two_ulp: "cos", CosF32, CosF64, libm::cos, [NAN, NAN, NAN, 1.0, 1.0];
}
