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
    expm1_is_within_two_ulp: "expm1", Expm1F32, Expm1F64, libm::expm1, [NAN, INF, -1.0, 0.0, -0.0, INF, -1.0];
    log_is_within_two_ulp: "log", LogF32, LogF64, libm::log, [NAN, INF, NAN, -INF, -INF];
    tanh_is_within_two_ulp: "tanh", TanhF32, TanhF64, libm::tanh, [NAN, 1.0, -1.0, 0.0, -0.0, 1.0, -1.0];
    sigmoid_is_within_two_ulp: "sigmoid", SigmoidF32, SigmoidF64, |x| 1.0 / (1.0 + libm::exp(-x)),
        [NAN, 1.0, 0.0, 0.5, 0.5, 1.0, 0.0];
    erf_is_within_two_ulp: "erf", ErfF32, ErfF64, libm::erf, [NAN, 1.0, -1.0, 0.0, -0.0, 1.0, -1.0];
    sin_is_within_two_ulp: "sin", SinF32, SinF64, libm::sin, [NAN, NAN, NAN, 0.0, -0.0];
    cos_is_within_two_ulp: "cos", CosF32, CosF64, libm::cos, [NAN, NAN, NAN, 1.0, 1.0];
}

type Power<T> = fn(Level, &[T], &[T], &mut [T]);

fn powers<T: Tested>(power: Power<T>, level: Level, pairs: &[(T, T)]) -> Vec<f64> {
    let (x, y): (Vec<T>, Vec<T>) = pairs.iter().copied().unzip();
    let mut out = x.clone();
    power(level, &x, &y, &mut out);
    out.into_iter().map(Into::into).collect()
}

fn check_power<T: Tested>(name: &str, power: Power<T>) {
    let rows: Vec<Vec<&str>> =
        RECORDED.lines().map(|line| line.split(' ').collect::<Vec<_>>()).filter(|row| row[0] == name).collect();
    assert!(rows.len() > 100, "{name} has no recorded values");
    let recorded: Vec<(T, T)> = rows.iter().map(|row| (T::parse(row[1]), T::parse(row[2]))).collect();

    // Every power here is exact, or is one of the C standard's special cases.
    let edges = [NAN, INF, -INF, 0.0, -0.0, 1.0, -1.0, 4.0, -4.0, 0.25];
    let exponents = edges[..9].iter().chain(&[0.5, -0.5, 2.0, 3.0, -3.0, 70.0, -70.0, 1e30, -1e30]);
    let mut exact: Vec<(f64, f64, f64)> = exponents.flat_map(|&y| edges.map(|x| (x, y, libm::pow(x, y)))).collect();
    for base in (-40i64..=40).filter(|base| base.abs() > 1) {
        let fits = |&(_, power): &(u32, i64)| power.abs() >> T::FRACTION_BITS <= 1;
        for (exponent, power) in (0..).map(|exponent| (exponent, base.pow(exponent))).take_while(fits) {
            exact.push((base as f64, exponent.into(), power as f64));
        }
        exact.push(((base * base) as f64, 1.5, base.abs().pow(3) as f64));
    }
    let exact_pairs: Vec<(T, T)> = exact.iter().map(|&(x, y, _)| (T::of(x), T::of(y))).collect();

    for level in available_levels() {
        for (got, &(x, y, expected)) in powers(power, level, &exact_pairs).into_iter().zip(&exact) {
            assert!(same(got, T::of(expected).into()), "{name}({x}, {y}) is {got} on {level:?}");
        }
        let results = powers(power, level, &recorded);
        for (&got, row) in results.iter().zip(&rows) {
            let nearest: f64 = T::parse(row[3]).into();
            let error = (got - nearest) / ulp::<T>(nearest) - row[4].parse::<f64>().unwrap();
            assert!(error.abs() <= 1.0, "{row:?} is off by {error} ulp on {level:?}");
        }
        let singly = recorded.chunks(1).flat_map(|pair| powers(power, level, pair));
        assert!(singly.zip(&results).all(|(a, &b)| same(a, b)), "{name} depends on position");
    }
}

#[test]
fn pow_is_within_one_ulp_and_exact_where_it_can_be() {
    check_power::<f32>("pow_f32", pow_f32_at);
    check_power::<f64>("pow_f64", pow_f64_at);
}
