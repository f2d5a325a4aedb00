use crate::catalog::arranging::{self, *};
use crate::catalog::convolution::{self, *};
use crate::catalog::images::{self, *};
use crate::catalog::layers::{self, *};
use crate::catalog::losses::{self, *};
use crate::catalog::tables::{self, *};
use crate::catalog::{Flow, Held, Op, Outline};
use crate::jni::declare::*;
use crate::jni::evaluated::{Evaluated, evaluated};
use crate::nn::images::{ColourMap, Resampler};
use crate::ops::{BinaryOp, ReduceOp, UnaryOp};
use crate::rules::nd4j;

/// Turns the rows of a table of ops into variants of `Operation`.
macro_rules! variants {
    ($table:ident; $(
        [$($doc:literal)*] $name:ident [$($operand:ident)*] [$($rest:ident)?]
        { $($parameter:ident: $type:ty $(= $default:literal)?,)* } $names:tt
    )*) => {
        &[$(signature::Variant {
            record: &signature::Record {
                doc: &[$($doc),*],
                name: stringify!($name),
                fields: &[$(signature::Field { name: stringify!($parameter), kind: <$type>::KIND }),*],
            },
            read: |_arguments| Ok(Box::new($name { $($parameter: Argument::read(_arguments)?),* })),
            #[cfg(test)]
            wording: || {
                #[allow(unused_imports)] // Some ops have no public name.
                use crate::catalog::names::*;
                signature::Wording {
                    operands: &[$(stringify!($operand)),*],
                    rest: &[$(stringify!($rest))?],
                    defaults: vec![$(None$(.or(Some(concat!($default))))?),*],
                    names: $names.to_vec(),
                }
            },
        }),*]
    };
}

/// Every table of ops.
pub(crate) const OPERATIONS: signature::Operations = signature::Operations {
    variants: &[
        tables::table_ops!(variants),
        arranging::arranging_ops!(variants),
        layers::layer_ops!(variants),
        losses::loss_ops!(variants),
        convolution::convolution_ops!(variants),
        images::image_ops!(variants),
    ],
};

type Operation = Box<dyn Op>;

impl Typed for Operation {
    const KIND: Kind = Kind::Operation(&OPERATIONS);
}

impl Argument<'_> for Operation {
    fn read(arguments: &mut Arguments<'_>) -> Result<Self> {
        let code = usize::read(arguments)?;
        let variant = OPERATIONS.variants.get(code >> 16).and_then(|table| table.get(code & 0xffff));
        (variant.ok_or_else(|| error!(Internal, "there is no operation {code:#x}."))?.read)(arguments)
    }
}

record! {
    /// What is known of an array before it is computed. A size of -1 is open, and with no `shape` so is the rank.
    impl Outline { dtype: DType, shape: Option<Box<[i64]>> }
    /// An operand as a gradient sees it. It has a `value` if the op saves that.
    impl Held { dtype: DType, shape: Dims, value: Option<Array> }
    /// What a graph takes from one axis: a `point`, whose axis stays if `keep` is set, or else an interval as in Python.
    impl Slice { point: Option<i64>, keep: bool, begin: i64, step: i64, end: i64 }
    /// An op's result before it runs, what a gradient meets there, and what it needs saved.
    struct Described { result: Outline, has_gradient: bool, is_constant: bool, saves_operands: Vec<bool>, saves_result: bool }
}

commands! {
    /// The declared ops: their results' outlines, their values and their gradients.
    GraphCalls {
        /// What can be said of `operation` before it runs.
        fn describe(operation: Operation, operands: Vec<Outline>) -> Described = {
            let flow = operation.flow();
            Described {
                result: operation.outline(&operands)?,
                has_gradient: matches!(flow, Flow::Saves { .. }),
                is_constant: flow == Flow::Constant,
                saves_operands: (0..operands.len()).map(|at| flow.saves_operand(at)).collect(),
                saves_result: flow.saves_result(),
            }
        };
        /// The result, as a new array.
        fn compute(operation: Operation, operands: Vec<Array>) -> Array = operation.kernel(&operands);
        /// The result, which may be a view of an operand.
        fn evaluate(operation: Operation, operands: Vec<Array>) -> Evaluated = evaluated(operation.kernel(&operands)?, &operands);
        /// The gradient for the operand at `wanted`, which may be a view of `gradient`.
        fn backward(operation: Operation, operands: Vec<Held>, result: Option<Array>, gradient: Array, wanted: usize) -> Evaluated =
            evaluated(operation.backward(&operands, result.as_ref(), &gradient, wanted)?, std::slice::from_ref(&gradient));
        /// The derivative at `x`, times `gradient` if there is one.
        fn slope(operation: Operation, x: Array, gradient: Option<Array>) -> Array = operation.slope(&x, gradient.as_ref());
        /// Writes the derivative at `x`, times `gradient` if there is one.
        fn slope_into(operation: Operation, x: Array, gradient: Option<Array>, target: Overwritten) = {
            nd4j::check_holds_fractions(&target)?;
            target.store(&operation.slope(&x, gradient.as_ref())?)
        };
    }
}
