//! Where ND4J's result type is narrower than the values: integers that do not fit are refused, and the loss of a
//! DOUBLE array's digits is reported.

use crate::{Array, DType, Error, Result, Scalar};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static REPORTS_NARROWING: AtomicBool = AtomicBool::new(false);

/// Sets, for the whole process, whether a call whose new result would narrow a DOUBLE array fails with
/// [`Narrowing`](crate::ErrorKind::Narrowing). It has then written nothing, and can be made again.
pub fn report_narrowing(reports: bool) {
    REPORTS_NARROWING.store(reports, Relaxed);
}

/// Gives back `result`, the type of a new array made from arrays of `operands`, unless it is to be reported.
#[inline]
pub fn unless_narrowing(result: DType, operands: impl IntoIterator<Item = DType>) -> Result<DType> {
    let narrows = result != DType::Double && result.is_float() && operands.into_iter().any(|it| it == DType::Double);
    ensure!(
        !(narrows && REPORTS_NARROWING.load(Relaxed)),
        Narrowing,
        "the result is {result}, as its first floating-point operand is, so a DOUBLE operand loses digits. Make that one \
         DOUBLE too: with castTo, a typed call such as Nd4j.eye(DataType.DOUBLE, n), or Nd4j.setDefaultDataTypes."
    );
    Ok(result)
}

/// What to do about a sum that does not fit.
pub(super) const SUM_REMEDY: &str = "Use sumNumber, Np.sum, or castTo(DataType.LONG) first.";
/// What to do about any other total.
pub(super) const CAST_REMEDY: &str = "Use castTo first, for LONG or DOUBLE.";

/// The refusal of a result of mixed integer types.
#[cold]
pub(super) fn misfit(dtype: DType) -> Error {
    error!(
        Arithmetic,
        "a result is outside the range of {dtype}, the first operand's type. Widen that operand with castTo, or use \
         Np.add and its kin, which widen by themselves."
    )
}

/// The type in which integers of `dtype` are summed.
pub(super) fn widest(dtype: DType) -> DType {
    if dtype.is_float() || dtype == DType::Uint64 { dtype } else { DType::Long }
}

/// The type in which integers of `dtype` are multiplied. A DOUBLE product is exact wherever 32 bits hold it, and it
/// cannot wrap back into their range. It is NaN only where a zero met an overflow, and a cast makes that 0.
pub(super) fn widest_for_products(dtype: DType) -> DType {
    if dtype.is_integer() && dtype.width() < 8 { DType::Double } else { dtype }
}

/// The first of `values` that the integer type `dtype` does not hold. NaN passes.
fn first_misfit(values: &Array, dtype: DType) -> Result<Option<Scalar>> {
    let bits = 8 * dtype.width() as u32 - u32::from(dtype.is_signed());
    let (low, high) = (-(i128::from(dtype.is_signed()) << bits), (1i128 << bits) - 1);
    let values = if values.is_dense(crate::Order::C) { values.clone() } else { values.transposed() };
    Ok(if values.dtype().is_float() {
        let range = low as f64..(high + 1) as f64;
        values
            .values::<f64>()?
            .iter()
            .find(|value| !(range.contains(*value) || value.is_nan()))
            .map(|&it| Scalar::Float(it))
    } else if values.dtype().is_signed() {
        let range = low as i64..=high.min(i64::MAX.into()) as i64;
        values.values::<i64>()?.iter().find(|value| !range.contains(*value)).map(|&it| Scalar::Int(it))
    } else {
        values.values::<u64>()?.iter().find(|&&value| value > high as u64).map(|&it| Scalar::Uint(it))
    })
}

/// Refuses `values` unless `dtype` is a float type or holds each of them.
pub(super) fn check_held(values: &Array, dtype: DType, remedy: &str) -> Result<()> {
    if dtype.is_integer()
        && !dtype.holds(values.dtype())
        && let Some(value) = first_misfit(values, dtype)?
    {
        let shown = match value {
            Scalar::Float(value) if value.abs() > 1e15 => format!("{value:e}"),
            value => value.to_string(),
        };
        fail!(
            Arithmetic,
            "the result {shown} is outside the range of {dtype}, which is the type that it would have. {remedy}"
        );
    }
    Ok(())
}

/// `values` as `dtype`, refused if an integer would wrap.
pub(super) fn narrowed(values: Array, dtype: DType, remedy: &str) -> Result<Array> {
    if values.dtype() == dtype {
        return Ok(values);
    }
    check_held(&values, dtype, remedy)?;
    values.cast(dtype)
}

/// A c-order copy of `values` as `dtype`, the type of the variable `name`. An integer that would wrap is refused.
pub fn cast_for_variable(values: &Array, dtype: DType, name: &str) -> Result<Array> {
    let given = values.dtype();
    if given.is_integer()
        && dtype.is_integer()
        && !dtype.holds(given)
        && let Some(value) = first_misfit(values, dtype)?
    {
        fail!(Argument, "\"{name}\" is {dtype}, which cannot hold the value {value}. Declare it as {given}.");
    }
    values.copy_as(dtype, crate::Order::C)
}

/// Sums and products of `operands` as `dtype`, by `compute`, which is told a type. Within a type that holds every
/// operand they wrap; otherwise one that does not fit is refused. `values` gives the elements of a result.
pub(super) fn in_mixed_types<T>(
    dtype: DType,
    operands: &[DType],
    compute: impl Fn(DType) -> Result<T>,
    values: impl Fn(&T) -> &Array,
) -> Result<T> {
    if dtype.is_integer() && !operands.iter().all(|&operand| dtype.holds(operand)) {
        // DOUBLE cannot wrap back into the range. It is not exact, so it only vouches for the result.
        let remedy = "Widen the first operand with castTo, or use Np, which widens by itself.";
        check_held(values(&compute(DType::Double)?), dtype, remedy)?;
    }
    compute(unless_narrowing(dtype, operands.iter().copied())?)
}
