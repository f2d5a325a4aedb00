//! An array as NumPy's `str` shows it, under the default print options.

use crate::layout::Index;
use crate::ops::arrange::Selection;
use crate::{Array, DType, Element, Result, Scalar};

const LINE_WIDTH: usize = 75;
/// The most digits after the point.
const PRECISION: usize = 8;
/// A larger array shows only the ends of its axes.
const THRESHOLD: usize = 1000;
const EDGE_ITEMS: usize = 3;
/// Only an array of many short axes shows so many.
const MOST_SHOWN: usize = 1 << 20;

/// The text of `x`.
pub fn to_string(x: &Array) -> Result<String> {
    if x.is_empty() {
        return Ok("[]".to_owned());
    }
    if x.rank() == 0 {
        return Ok(lone(x.item()?, x.dtype()));
    }
    let is_cut = |extent: usize| x.len() > THRESHOLD && extent > 2 * EDGE_ITEMS;
    let shown = |&extent: &usize| -> Vec<i64> {
        let (head, tail) = if is_cut(extent) { (EDGE_ITEMS, extent - EDGE_ITEMS) } else { (extent, extent) };
        (0..head).chain(tail..extent).map(|index| index as i64).collect()
    };
    let lists: Vec<_> = x.shape().iter().map(shown).collect();
    let count: usize = lists.iter().map(Vec::len).product();
    ensure!(count <= MOST_SHOWN, Size, "{count} elements are past the limit of {MOST_SHOWN} to show. Print a part.");
    let crossed: Vec<_> = lists.iter().map(Vec::as_slice).enumerate().collect();
    let values = Selection::crossing(x, &vec![Index::All; x.rank()], &crossed)?.take(x)?;
    let axes: Vec<_> = lists.iter().zip(x.shape()).map(|(list, &extent)| (list.len(), is_cut(extent))).collect();
    let mut text = String::new();
    nest(&mut text, &words(&values)?, &axes, 1);
    Ok(text)
}

/// Writes `words` in brackets. Each of `axes` is a number of parts, and whether some are left out between them.
fn nest(text: &mut String, words: &[String], axes: &[(usize, bool)], depth: usize) {
    let ((count, is_cut), inner) = (axes[0], &axes[1..]);
    let mut parts: Vec<_> = words.chunks(words.len() / count).map(Some).collect();
    if is_cut {
        parts.insert(EDGE_ITEMS, None);
    }
    text.push('[');
    let mut column = depth;
    for (at, part) in parts.into_iter().enumerate() {
        let word = part.map_or("...", |words| &words[0]);
        // Each level keeps room for its closing bracket.
        if at > 0 && (!inner.is_empty() || column + 1 + word.len() > LINE_WIDTH - depth) {
            text.truncate(text.trim_end().len());
            *text += &("\n".repeat(inner.len().max(1)) + &" ".repeat(depth));
            column = depth;
        } else if at > 0 {
            text.push(' ');
            column += 1;
        }
        match part {
            Some(words) if !inner.is_empty() => nest(text, words, inner, depth + 1),
            _ => *text += word,
        }
        column += word.len();
    }
    text.push(']');
}

/// The elements, all of one width.
fn words(x: &Array) -> Result<Vec<String>> {
    let (words, least): (Vec<String>, _) = match x.dtype() {
        dtype if dtype.is_float() => (float_words(&x.values::<f64>()?, dtype), 0),
        DType::Uint64 => (x.values::<u64>()?.iter().map(u64::to_string).collect(), 0),
        dtype => {
            let words = x.values::<i64>()?.iter().map(|&value| lone(Scalar::Int(value), dtype)).collect();
            (words, if dtype == DType::Bool { "False".len() } else { 0 })
        }
    };
    let width = words.iter().map(String::len).fold(least, usize::max);
    Ok(words.iter().map(|word| format!("{word:>width$}")).collect())
}

/// From here on, a type's digits no longer reach the point.
fn positional_limit(dtype: DType) -> f64 {
    match dtype {
        DType::Double => 1e16,
        DType::Float => 1e6,
        _ => 1e3,
    }
}

fn rounded(value: f64, dtype: DType) -> f64 {
    f64::from_scalar(Scalar::Float(value).cast(dtype))
}

fn not_finite(value: f64) -> String {
    value.to_string().to_lowercase()
}

/// The text of an array of rank 0.
fn lone(value: Scalar, dtype: DType) -> String {
    match value {
        Scalar::Float(value) if !value.is_finite() => not_finite(value),
        Scalar::Float(value) if value == 0.0 || (1e-4..positional_limit(dtype)).contains(&value.abs()) => {
            format!("{:?}", shortest(value, dtype))
        }
        Scalar::Float(value) => {
            let (mantissa, exponent) = split_exponent(&format!("{:e}", shortest(value, dtype)));
            format!("{mantissa}e{exponent:+03}")
        }
        _ if dtype == DType::Bool => (if value == Scalar::Int(0) { "False" } else { "True" }).to_owned(),
        _ => value.to_string(),
    }
}

fn split_exponent(text: &str) -> (String, i32) {
    let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
    (mantissa.to_owned(), exponent.parse().unwrap_or(0))
}

/// The DOUBLE of the fewest decimal digits that rounds to `value` in `dtype`.
fn shortest(value: f64, dtype: DType) -> f64 {
    let with_digits = |after_point: usize| {
        let (mantissa, exponent) = split_exponent(&format!("{:.after_point$e}", value.abs()));
        let nearest: u64 = mantissa.replace('.', "").parse().ok()?;
        // Below a power of two the values lie closer, so the digits above may do where the nearest do not.
        let candidates = [nearest, nearest + 1].map(|digits| format!("{digits}e{}", exponent - after_point as i32));
        candidates.iter().filter_map(|text| text.parse().ok()).find(|&size| rounded(size, dtype) == value.abs())
    };
    if dtype == DType::Double { value } else { (0..9).find_map(with_digits).map_or(value, |size| size.copysign(value)) }
}

fn fraction_len(digits: &str) -> usize {
    digits.split_once('.').map_or(0, |(_, fraction)| fraction.len())
}

/// The digits of `value`, with a point and at most [`PRECISION`] after it, and its exponent.
fn digits(value: f64, dtype: DType, scientific: bool) -> (String, i32) {
    let short = shortest(value, dtype);
    let (digits, exponent) = split_exponent(&if scientific { format!("{short:e}") } else { short.to_string() });
    if fraction_len(&digits) <= PRECISION {
        return (if digits.contains('.') { digits } else { digits + "." }, exponent);
    }
    let (digits, exponent) =
        split_exponent(&if scientific { format!("{value:.PRECISION$e}") } else { format!("{value:.PRECISION$}") });
    (digits.trim_end_matches('0').to_owned(), exponent)
}

/// The values with their points in line once they are aligned to the right.
fn float_words(values: &[f64], dtype: DType) -> Vec<String> {
    let finite = || values.iter().copied().filter(|value| value.is_finite());
    let sizes = finite().map(f64::abs).filter(|&size| size > 0.0);
    let (least, most) = sizes.fold((f64::INFINITY, 0f64), |(least, most), size| (least.min(size), most.max(size)));
    let scientific =
        most >= positional_limit(dtype).min(1e8) || least < rounded(1e-4, dtype) || rounded(most / least, dtype) > 1e3;
    let (mut after_point, mut exponent_len) = (0, 2);
    for (digits, exponent) in finite().map(|value| digits(value, dtype, scientific)) {
        after_point = after_point.max(fraction_len(&digits));
        exponent_len = exponent_len.max(exponent.abs().to_string().len());
    }
    let word = |&value: &f64| {
        if !value.is_finite() {
            return not_finite(value);
        }
        let (mut digits, mut exponent) = digits(value, dtype, scientific);
        let missing = after_point - fraction_len(&digits);
        if !scientific {
            return digits + &" ".repeat(missing);
        }
        if missing > 0 {
            (digits, exponent) = split_exponent(&format!("{value:.after_point$e}"));
        }
        format!("{digits}e{exponent:+0width$}", width = exponent_len + 1)
    };
    values.iter().map(word).collect()
}
