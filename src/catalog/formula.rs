//! Gradients written as arithmetic, which run as one fused pass.

use super::op::Step;
use crate::ops::{BinaryOp, Operand, ReduceOp, Term, UnaryOp};
use crate::rules::nd4j;
use crate::walk::Program;
use crate::{Array, DType, Result};

/// What a formula may read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Input {
    X,
    Y,
    Z,
    G,
    Count,
}

/// An expression in an op's operands, its result and the gradient for that.
#[derive(Clone, PartialEq)]
pub enum Formula {
    Input(Input),
    Number(f64),
    Unary(UnaryOp, Box<Self>),
    Binary(BinaryOp, Box<[Self; 2]>),
    Choice(Box<[Self; 3]>),
    Reduced(ReduceOp, Box<Self>),
}

/// The first operand.
pub const X: Formula = Formula::Input(Input::X);
/// The second operand.
pub const Y: Formula = Formula::Input(Input::Y);
/// The op's result. A reduction's has its axes still, with size 1.
pub const Z: Formula = Formula::Input(Input::Z);
/// The loss's gradient for the result.
pub const G: Formula = Formula::Input(Input::G);
/// How many elements went into each of a reduction's results.
pub const COUNT: Formula = Formula::Input(Input::Count);

/// `yes` where `condition` is not zero, else `no`.
pub fn choice(condition: Formula, yes: impl Into<Formula>, no: impl Into<Formula>) -> Formula {
    Formula::Choice(Box::new([condition, yes.into(), no.into()]))
}

impl From<f64> for Formula {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

macro_rules! operators {
    ($($op:ident $method:ident)*) => {$(
        impl<T: Into<Self>> std::ops::$op<T> for Formula {
            type Output = Self;

            fn $method(self, other: T) -> Self {
                self.with(BinaryOp::$op, other)
            }
        }

        impl std::ops::$op<Formula> for f64 {
            type Output = Formula;

            fn $method(self, other: Formula) -> Formula {
                Formula::Number(self).with(BinaryOp::$op, other)
            }
        }
    )*};
}

operators!(Add add Sub sub Mul mul Div div);

impl std::ops::Neg for Formula {
    type Output = Self;

    fn neg(self) -> Self {
        self.of(UnaryOp::Neg)
    }
}

/// The values of a formula's inputs. Those that the op does not save are absent.
pub struct Inputs<'a> {
    pub x: Option<Operand<'a>>,
    pub y: Option<Operand<'a>>,
    pub z: Option<&'a Array>,
    pub g: &'a Array,
    pub count: f64,
    /// What [`Formula::reduced`] runs along.
    pub axes: Vec<i64>,
}

impl<'a> Inputs<'a> {
    pub fn of(step: &Step<'a>) -> Self {
        let [x, y] = [0, 1].map(|at| step.operands.get(at).and_then(|held| held.value.as_ref()).map(Operand::Array));
        Self { x, y, z: step.result, g: step.gradient, count: 1.0, axes: Vec::new() }
    }

    fn get(&self, input: Input) -> Option<Operand<'a>> {
        match input {
            Input::X => self.x,
            Input::Y => self.y,
            Input::Z => self.z.map(Operand::Array),
            Input::G => Some(self.g.into()),
            Input::Count => Some(self.count.into()),
        }
    }

    /// FLOAT, unless that would lose digits of the gradient or of a floating-point input.
    fn working_type(&self) -> DType {
        let is_double =
            |input| matches!(self.get(input), Some(Operand::Array(array)) if array.dtype() == DType::Double);
        if ARRAYS.into_iter().any(is_double) || !self.g.dtype().is_float() { DType::Double } else { DType::Float }
    }
}

/// In the order that they are loaded in. The first that a formula reads gives the result its order.
const ARRAYS: [Input; 4] = [Input::X, Input::Y, Input::Z, Input::G];

impl Formula {
    /// `op` of this.
    pub fn of(self, op: UnaryOp) -> Self {
        Self::Unary(op, Box::new(self))
    }

    /// `op` of this and `other`.
    pub fn with(self, op: BinaryOp, other: impl Into<Self>) -> Self {
        Self::Binary(op, Box::new([self, other.into()]))
    }

    /// 1 where the comparison holds, else 0.
    pub fn is(self, comparison: BinaryOp, other: impl Into<Self>) -> Self {
        self.with(comparison, other)
    }

    /// `op` of this along the axes of the op being differentiated, which stay with size 1.
    pub fn reduced(self, op: ReduceOp) -> Self {
        Self::Reduced(op, Box::new(self))
    }

    fn parts(&self) -> &[Self] {
        match self {
            Self::Input(_) | Self::Number(_) => &[],
            Self::Unary(_, part) | Self::Reduced(_, part) => std::slice::from_ref(part),
            Self::Binary(_, parts) => &parts[..],
            Self::Choice(parts) => &parts[..],
        }
    }

    /// Whether `input` is among what this reads, and so must be saved.
    pub fn reads(&self, input: Input) -> bool {
        *self == Self::Input(input) || self.parts().iter().any(|part| part.reads(input))
    }

    /// The values: a new array, or the gradient itself if this is no more than that.
    pub fn evaluate(&self, inputs: &Inputs<'_>) -> Result<Array> {
        if *self == G {
            return Ok(inputs.g.clone());
        }
        self.run(inputs, |program, term| program.to_array(term))
    }

    fn run(&self, inputs: &Inputs<'_>, finish: impl FnOnce(&mut Program<'_>, Term) -> Result<Array>) -> Result<Array> {
        let mut leaves = Vec::new();
        self.find_leaves(&mut leaves);
        leaves.sort_by_key(|leaf| if let Self::Input(input) = leaf { *input as usize } else { usize::MAX });
        let reductions = leaves.iter().map(|leaf| leaf.reduction(inputs)).collect::<Result<Vec<_>>>()?;
        let mut fused = Fused { program: Program::default(), dtype: inputs.working_type(), terms: Vec::new() };
        for (leaf, reduction) in leaves.into_iter().zip(&reductions) {
            let operand =
                if let Self::Input(input) = leaf { inputs.get(*input) } else { reduction.as_ref().map(Into::into) };
            let Some(operand) = operand else {
                fail!(Internal, "a gradient reads an array that its op does not save.")
            };
            let term = fused.program.operand(operand)?;
            fused.terms.push((leaf, fused.program.cast(term, fused.dtype)?));
        }
        let term = fused.term(self)?;
        finish(&mut fused.program, term)
    }

    /// The inputs and the outermost reductions, each once.
    fn find_leaves<'f>(&'f self, leaves: &mut Vec<&'f Self>) {
        match self {
            Self::Input(_) | Self::Reduced(..) => leaves.extend((!leaves.contains(&self)).then_some(self)),
            _ => self.parts().iter().for_each(|part| part.find_leaves(leaves)),
        }
    }

    fn reduction(&self, inputs: &Inputs<'_>) -> Result<Option<Array>> {
        let Self::Reduced(op, values) = self else { return Ok(None) };
        let finish: &dyn Fn(&mut Program<'_>, Term) -> Result<Array> =
            &|program, term| nd4j::reduce_term(program, *op, term, &inputs.axes, true);
        values.run(inputs, finish).map(Some)
    }
}

/// A program being built, in which each distinct part of a formula is computed once.
struct Fused<'a, 'f> {
    program: Program<'a>,
    dtype: DType,
    terms: Vec<(&'f Formula, Term)>,
}

impl<'f> Fused<'_, 'f> {
    fn term(&mut self, formula: &'f Formula) -> Result<Term> {
        if let Some(&(_, term)) = self.terms.iter().find(|(known, _)| *known == formula) {
            return Ok(term);
        }
        let parts = formula.parts().iter().map(|part| self.term(part)).collect::<Result<Vec<_>>>()?;
        let term = match *formula {
            Formula::Number(number) => number.into(),
            Formula::Unary(op, _) => self.program.unary(op, parts[0], self.dtype)?,
            Formula::Binary(op, _) => self.program.binary(op, parts[0], parts[1], self.dtype)?,
            Formula::Choice(_) => self.program.select(parts[0], parts[1], parts[2], self.dtype)?,
            Formula::Input(_) | Formula::Reduced(..) => fail!(Internal, "a formula's leaf was not loaded."),
        };
        self.terms.push((formula, term));
        Ok(term)
    }
}
