//! ND4J's principal component analysis of a data set that has one example in each row.

use super::elementwise::binary;
use super::products::{Multiplication, mmul};
use super::reductions::reduce;
use super::types::float_type;
use super::views::flip;
use crate::linalg::{svd, symmetric_eigen};
use crate::ops::{BinaryOp, ReduceOp};
use crate::{Array, DType, Order, Result};

/// How many of the components to keep.
#[derive(Clone, Copy, Debug)]
pub enum Kept {
    /// This many.
    Count(i64),
    /// The fewest whose weights add up to this share of all.
    Share(f64),
}

impl Kept {
    fn count(self, features: usize, weights: impl Iterator<Item = f64> + Clone) -> Result<usize> {
        match self {
            Self::Count(count) => {
                ensure!(
                    (0..=features as i64).contains(&count),
                    Argument,
                    "{count} components cannot be had from {features} features."
                );
                Ok(count as usize)
            }
            Self::Share(share) => {
                ensure!(
                    (0.0..=1.0).contains(&share),
                    Argument,
                    "the share of the variance is {share}. Use one from 0 to 1."
                );
                let (wanted, mut sum) = (share * weights.clone().sum::<f64>(), 0.0);
                let too_few = weights.take_while(|weight| {
                    sum += weight;
                    sum < wanted
                });
                Ok(features.min(too_few.count() + 1))
            }
        }
    }
}

/// The rows as DOUBLE, less their mean if `centre` is set, and the mean.
fn examples(data: &Array, centre: bool) -> Result<(Array, Array)> {
    ensure!(
        data.rank() == 2 && !data.is_empty(),
        Argument,
        "the data set has the shape {:?}. Give a matrix with one example in each row.",
        data.shape()
    );
    let data = data.cast(DType::Double)?;
    let mean = reduce(ReduceOp::Mean, &data, &[0], false)?;
    Ok((if centre { binary(BinaryOp::Sub, &data, &mean)? } else { data }, mean))
}

/// A DOUBLE copy of the first columns, each signed so that its largest element is positive.
fn signed_columns(vectors: &Array, count: usize) -> Result<Array> {
    let mut columns = vectors.view(vectors.narrow(1, 0, count as i64)?)?.copy_as(DType::Double, Order::F)?;
    for column in columns.storage_mut::<f64>().chunks_exact_mut(vectors.shape()[0].max(1)) {
        if column.iter().fold(0.0, |largest: f64, &value| if value.abs() > largest.abs() { value } else { largest })
            < 0.0
        {
            column.iter_mut().for_each(|value| *value = -*value);
        }
    }
    Ok(columns)
}

/// The covariance of the columns, divided by the number of rows, and their mean.
pub fn covariance(data: &Array) -> Result<(Array, Array)> {
    let ((centred, mean), dtype) = (examples(data, true)?, float_type([data.dtype()]));
    let scatter = Array::unfilled(dtype, &[mean.len(), mean.len()], Order::C)?;
    let left_transposed = Multiplication { transpose_a: true, ..Default::default() };
    left_transposed.store(&centred, &centred, &scatter, (data.shape()[0] as f64).recip(), 0.0)?;
    Ok((scatter, mean.cast(dtype)?))
}

/// The components as columns, the one of most variance first, and the reciprocals of their variances.
pub fn principal_components(covariance: &Array) -> Result<(Array, Array)> {
    ensure!(
        covariance.rank() == 2,
        Argument,
        "the shape {:?} is not that of one covariance matrix.",
        covariance.shape()
    );
    let (values, vectors) = symmetric_eigen(covariance, None, true, float_type([covariance.dtype()]))?;
    let vectors = vectors.expect("the vectors were asked for");
    let components = signed_columns(&vectors.view(flip(&vectors, &[1])?)?, values.len())?;
    // Rounding can take a variance of zero below it.
    let reciprocal = |&variance: &f64| if variance > 0.0 { variance.recip() } else { f64::INFINITY };
    let reciprocals: Vec<f64> = values.to_vec::<f64>()?.iter().rev().map(reciprocal).collect();
    Ok((
        components.copy_as(values.dtype(), Order::C)?,
        Array::from_slice(&reciprocals, values.shape())?.cast(values.dtype())?,
    ))
}

/// A copy of the first [`principal_components`] whose standard deviations add up to `share` of all.
pub fn reduced_basis(components: &Array, reciprocals: &Array, share: f64) -> Result<Array> {
    let reciprocals = reciprocals.to_vec::<f64>()?;
    let count = Kept::Share(share).count(reciprocals.len(), reciprocals.iter().map(|value| value.sqrt().recip()))?;
    components.view(components.narrow(1, 0, count as i64)?)?.dup(Order::C)
}

/// The first right singular vectors of the data as columns or, if `project` is set, its coordinates
/// along them. A component weighs the square root of its singular value.
pub fn principal_axes(data: &Array, centre: bool, kept: Kept, project: bool) -> Result<Array> {
    let (examples, mean) = examples(data, centre)?;
    let exceeds_rank =
        matches!(kept, Kept::Count(count) if (data.shape()[0] as i64 + 1..=mean.len() as i64).contains(&count));
    let [_, values, vt] = svd(&examples, exceeds_rank, DType::Double)?;
    let count = kept.count(mean.len(), values.to_vec::<f64>()?.iter().map(|value| value.sqrt()))?;
    let axes = signed_columns(&vt.transposed(), count)?;
    if project { mmul(&examples, &axes)? } else { axes }.dense(float_type([data.dtype()]), Order::C)
}
