//! Random numbers follow their laws, and depend on nothing but the key and the position.

use tadpole::random::{self, Law};
use tadpole::{Array, DType, Order};

const N: usize = 20_000;

fn drawn(law: Law, parameters: [f64; 2], dtype: DType, len: usize) -> Vec<f64> {
    random::draw(law, parameters, 42, dtype, &[len], Order::C).unwrap().to_vec().unwrap()
}

fn normal_cdf(z: f64) -> f64 {
    0.5 * libm::erfc(-z / 2f64.sqrt())
}

/// Kolmogorov and Smirnov's bound that a true sample exceeds once in a thousand times.
fn bound() -> f64 {
    1.95 / (N as f64).sqrt()
}

fn assert_follows(mut sample: Vec<f64>, cdf: &dyn Fn(f64) -> f64, what: &str) {
    sample.sort_by(f64::total_cmp);
    let gaps = sample.iter().enumerate().map(|(i, &x)| (cdf(x) - (i as f64 + 0.5) / sample.len() as f64).abs());
    let distance = gaps.max_by(f64::total_cmp).unwrap();
    assert!(distance < 1.95 / (sample.len() as f64).sqrt(), "{what} is {distance} from its distribution");
}

#[test]
fn continuous_laws_match_their_distribution_functions() {
    let truncated = |x: f64| (normal_cdf((x - 1.0) / 3.0) - normal_cdf(-2.0)) / (1.0 - 2.0 * normal_cdf(-2.0));
    for dtype in [DType::Float, DType::Double] {
        let check = |law, parameters, cdf: &dyn Fn(f64) -> f64| {
            assert_follows(drawn(law, parameters, dtype, N), cdf, &format!("{law:?} in {dtype}"));
        };
        check(Law::Uniform, [-2.0, 6.0], &|x| (x + 2.0) / 8.0);
        check(Law::Normal, [1.0, 3.0], &|x| normal_cdf((x - 1.0) / 3.0));
        check(Law::TruncatedNormal, [1.0, 3.0], &truncated);
        check(Law::LogNormal, [1.0, 0.5], &|x| normal_cdf((x.ln() - 1.0) / 0.5));
        check(Law::Exponential, [4.0, 0.0], &|x| 1.0 - (-4.0 * x).exp());
        assert!(drawn(Law::TruncatedNormal, [0.0, 1.0], dtype, N).iter().all(|z| z.abs() <= 2.0));
    }
}

#[test]
fn neighbouring_normals_are_independent() {
    for dtype in [DType::Float, DType::Double] {
        let z = drawn(Law::Normal, [0.0, 1.0], dtype, 2 * N + 1);
        for start in [0, 1] {
            let pairs = || z[start..].chunks_exact(2);
            let angles = pairs().map(|pair| pair[0].atan2(pair[1])).collect();
            assert_follows(angles, &|angle| angle / std::f64::consts::TAU + 0.5, "the angle of a pair");
            let squares = pairs().map(|pair| pair[0].powi(2) + pair[1].powi(2)).collect();
            assert_follows(squares, &|square| 1.0 - (-square / 2.0).exp(), "the length of a pair");
        }
    }
}

#[test]
fn binomials_match_their_mass_functions() {
    for (n, p) in [(1.0, 0.3), (20.0, 0.2), (20.0, 0.5), (100.0, 0.97), (500.0, 0.7), (2e9, 1e-9), (1e6, 0.01)] {
        let mut sample = drawn(Law::Binomial, [n, p], DType::Long, N);
        sample.sort_by(f64::total_cmp);
        let mut total = 0.0;
        for k in (0..=sample[N - 1] as u32).map(f64::from) {
            let ways = libm::lgamma(n + 1.0) - libm::lgamma(k + 1.0) - libm::lgamma(n - k + 1.0);
            total += (ways + k * f64::ln(p) + (n - k) * f64::ln_1p(-p)).exp();
            let seen = sample.partition_point(|&x| x <= k) as f64 / N as f64;
            assert!((seen - total).abs() < bound(), "{n} trials of {p}: {seen} against {total} at {k}");
        }
    }
    assert_eq!(drawn(Law::Binomial, [7.0, 0.0], DType::Int, 3), [0.0; 3]);
    assert_eq!(drawn(Law::Binomial, [7.0, 1.0], DType::Int, 3), [7.0; 3]);
}

#[test]
fn discrete_laws_hit_each_value_in_proportion() {
    let share = |sample: &[f64], value: f64| sample.iter().filter(|&&x| x == value).count() as f64 / N as f64;
    assert!((share(&drawn(Law::Bernoulli, [0.2, 0.0], DType::Bool, N), 1.0) - 0.2).abs() < bound());
    let integers = drawn(Law::Uniform, [-2.5, 3.0], DType::Byte, N);
    assert!((-2..3).all(|value| (share(&integers, value.into()) - 0.2).abs() < bound()));
    let end = 2f64.powi(64);
    assert_follows(drawn(Law::Uniform, [0.0, end], DType::Uint64, N), &|x| x / end, "UINT64");

    let source = Array::from_slice(&[10i16, 20, 30, 40], &[4]).unwrap();
    let weights = Array::from_slice(&[0.0, 3.0, 1.0, 0.0], &[4]).unwrap();
    let chosen = random::choice(&source, &weights, 1, &[N]).unwrap().to_vec().unwrap();
    assert!((share(&chosen, 20.0) - 0.75).abs() < bound());
    assert_eq!(share(&chosen, 10.0) + share(&chosen, 40.0), 0.0);
}

#[test]
fn uniform_numbers_stay_in_range_after_rounding() {
    for dtype in [DType::Half, DType::Bfloat16, DType::Float, DType::Double] {
        for [low, high] in [[0.0, 1.0], [-1.0, 0.0], [0.1, 0.11], [1.0, 1.0 + 3e-7], [-6e4, 6e4]] {
            let sample = drawn(Law::Uniform, [low, high], dtype, 4000);
            assert!(sample.iter().all(|x| (low..high).contains(x)), "{dtype} from {low} to {high}");
        }
    }
    assert_follows(drawn(Law::Uniform, [-1e308, 1e308], DType::Double, N), &|x| x / 1e308 / 2.0 + 0.5, "a wide range");
}

#[test]
fn every_permutation_is_equally_likely() {
    let mut counts = std::collections::HashMap::new();
    for key in 0..2400 {
        let array = Array::from_slice(&[0u8, 1, 2, 3], &[4]).unwrap();
        tadpole::rules::nd4j::shuffle(std::slice::from_ref(&array), &[&[]], key).unwrap();
        *counts.entry(array.to_vec::<u8>().unwrap()).or_insert(0.0) += 1.0;
    }
    let chi_square: f64 = counts.values().map(|count: &f64| (count - 100.0).powi(2) / 100.0).sum();
    assert_eq!(counts.len(), 24);
    assert!(chi_square < 49.7, "{chi_square} is past the 99.9th percentile");
}

/// A long draw is split over threads and a short one is not.
#[test]
fn numbers_do_not_depend_on_length_shape_or_order() {
    let laws = [Law::Uniform, Law::Normal, Law::TruncatedNormal, Law::LogNormal, Law::Exponential, Law::Bernoulli];
    for (law, dtype) in laws.into_iter().flat_map(|law| [(law, DType::Float), (law, DType::Double)]) {
        let long = drawn(law, [0.5, 2.0], dtype, 17_000);
        for len in [0, 1, 3, 513, 16_391] {
            assert_eq!(drawn(law, [0.5, 2.0], dtype, len), long[..len], "{law:?} in {dtype}");
        }
        let columns = random::draw(law, [0.5, 2.0], 42, dtype, &[7, 9], Order::F).unwrap();
        assert!(columns.is_dense(Order::F));
        assert_eq!(columns.to_vec::<f64>().unwrap(), long[..63]);
    }
}

/// The first published Philox block, through the definitions: a seed's numbers are a promise.
#[test]
fn the_first_numbers_of_key_zero_are_the_published_bits() {
    let first = |law, dtype| random::draw(law, [0.0, 1.0], 0, dtype, &[2], Order::C).unwrap().to_vec::<f64>().unwrap();
    assert_eq!(first(Law::Uniform, DType::Float), [0x6627e8, 0xe169c5].map(|bits| f64::from(bits) / 2f64.powi(24)));
    let units = [0xe169c58d6627eu64, 0x9b00dbd8bc57a].map(|bits| bits as f64 / 2f64.powi(52));
    assert_eq!(first(Law::Uniform, DType::Double), units);

    let radius = (-2.0 * (1.0 - units[0]).ln()).sqrt();
    let (sine, cosine) = ((units[1] - 0.5) * std::f64::consts::FRAC_PI_2).sin_cos();
    let normal = first(Law::Normal, DType::Double);
    assert!((normal[0] + radius * sine).abs() < 1e-14 && (normal[1] + radius * cosine).abs() < 1e-14);
}
