//! What a call means in each dialect: the type and shape of its result, what its axes stand for, and its habits.
//!
//! A rule decides these and tells a kernel, which knows no dialect.

pub mod nd4j;
pub mod numpy;

use crate::DType;
use crate::ops::{Operand, Term};

/// What a rule for types knows of an operand. A bare [`DType`] stands for an array.
#[derive(Clone, Copy, Debug)]
pub struct Typed {
    dtype: DType,
    is_number: bool,
}

impl From<DType> for Typed {
    #[inline]
    fn from(dtype: DType) -> Self {
        Self { dtype, is_number: false }
    }
}

impl From<Term> for Typed {
    #[inline]
    fn from(term: Term) -> Self {
        Self { dtype: term.dtype(), is_number: matches!(term, Term::Number(..)) }
    }
}

impl From<Operand<'_>> for Typed {
    #[inline]
    fn from(operand: Operand<'_>) -> Self {
        match operand {
            Operand::Array(array) => array.dtype().into(),
            Operand::Number(_, dtype) => Self { dtype, is_number: true },
        }
    }
}
