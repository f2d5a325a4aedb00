use crate::catalog::arranging::{self, *};
use crate::catalog::attention::{self, *};
use crate::catalog::convolution::{self, *};
use crate::catalog::enlarging::{self, *};
use crate::catalog::images::{self, *};
use crate::catalog::indirect::{self, *};
use crate::catalog::layers::{self, *};
use crate::catalog::losses::{self, *};
use crate::catalog::making::{self, *};
use crate::catalog::matrices::{self, *};
use crate::catalog::predicates::{self, *};
use crate::catalog::recurrent::{self, *};
use crate::catalog::regrouping::{self, *};
use crate::catalog::scattering::{self, *};
use crate::catalog::selecting::{self, *};
use crate::catalog::statistics::{self, *};
use crate::catalog::tables::{self, *};
use crate::catalog::{Flow, Held, LossReduce, Op, Outline, Run, Trail};
use crate::jni::declare::*;
use crate::jni::evaluated::{Evaluated, evaluated};
use crate::nn::activation::FusedActivation;
use crate::nn::images::{ColourMap, Resampler};
use crate::ops::arrange::{ScatterOp, SegmentOp};
use crate::ops::formulas::Metric;
use crate::ops::lanes::ScanOp;
use crate::ops::{BinaryOp, ReduceOp, UnaryOp};
use crate::random::Law;
use crate::rules::nd4j::{self, Comparison};

/// Turns the rows of a table of ops into variants of `Operation`.
macro_rules! variants {
    ($table:ident; $(
        [$($doc:literal)*] $name:ident [$($operand:ident)*] [$($rest:ident)?] [$($optional:ident)*] [$($run:ident)?]
        $results:ident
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
                    optional: &[$(stringify!($optional)),*],
                    sees_run: !stringify!($($run)?).is_empty(),
                    has_several_results: stringify!($results) == "dtypes",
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
        losses::weighted_loss_ops!(variants),
        losses::loss_ops!(variants),
        recurrent::recurrent_ops!(variants),
        convolution::convolution_ops!(variants),
        images::image_ops!(variants),
        enlarging::enlarging_ops!(variants),
        making::making_ops!(variants),
        matrices::matrix_ops!(variants),
        scattering::scattering_ops!(variants),
        selecting::selecting_ops!(variants),
        statistics::statistics_ops!(variants),
        attention::attention_ops!(variants),
        indirect::indirect_ops!(variants),
        predicates::predicate_ops!(variants),
        regrouping::regrouping_ops!(variants),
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
    /// An operand or a result as a gradient sees it. It has a `value` if the op saves that.
    impl Held { dtype: DType, shape: Dims, value: Option<Array> }
    /// What a graph takes from one axis: a `point`, whose axis stays if `keep` is set, or else an interval as in Python.
    impl Slice { point: Option<i64>, keep: bool, begin: i64, step: i64, end: i64 }
    /// Whether an op runs in `training`, the `key` of its random numbers, and whether it `saves` notes for a gradient.
    impl Run { training: bool, key: u64, saves: bool }
    /// What a run has kept of an op, its notes after its `results`, and the gradient `arriving` at each result.
    impl Trail { operands: Vec<Held>, results: Vec<Held>, arriving: Vec<Option<Array>>, run: Run }
    /// An op's results before it runs, what a gradient meets there, what it needs saved, and its habits.
    struct Described {
        results: Vec<Outline>, has_gradient: bool, is_constant: bool, saves_operands: Vec<bool>, saves_results: bool,
        sees_run: bool, adds_to_part: bool, updates: Box<[i64]>,
    }
}

commands! {
    /// The declared ops: their results' outlines, their values and their gradients.
    GraphCalls {
        /// What can be said of `operation` before it runs.
        fn describe(operation: Operation, operands: Vec<Outline>) -> Described = {
            let (flow, habits) = (operation.flow(), operation.habits());
            Described {
                results: operation.outlines(&operands)?,
                has_gradient: matches!(flow, Flow::Saves { .. }),
                is_constant: flow == Flow::Constant,
                saves_operands: (0..operands.len()).map(|at| flow.saves_operand(at)).collect(),
                saves_results: flow.saves_result(),
                sees_run: habits.sees_run,
                adds_to_part: habits.adds_to_part,
                updates: habits.updates.iter().map(|&at| at.into()).collect(),
            }
        };
        /// A copy of what is fed to the variable `name`, in its type.
        fn cast_for_variable(x: Array, dtype: DType, name: &str) -> Array = nd4j::cast_for_variable(&x, dtype, name);
        /// The result, as a new array.
        fn compute(operation: Operation, operands: Vec<Array>) -> Array = operation.kernel(&operands);
        /// The result, which may be a view of an operand.
        fn evaluate(operation: Operation, operands: Vec<Array>) -> Evaluated = evaluated(operation.kernel(&operands)?, &operands);
        /// The results, as new arrays, in training and with the random numbers of `key`.
        fn compute_all(operation: Operation, operands: Vec<Array>, key: u64) -> Vec<Array> = {
            let count = operation.dtypes(&operands.iter().map(Array::dtype).collect::<Vec<_>>())?.len();
            operation.kernels(&operands, Run { training: true, key, saves: false })?.into_iter().take(count).collect::<Vec<_>>()
        };
        /// The first `most` of the results and the notes, each of which may be a view of an operand.
        fn evaluate_all(operation: Operation, operands: Vec<Array>, run: Run, most: usize) -> Vec<Evaluated> =
            operation.kernels(&operands, run)?.into_iter().take(most).map(|it| evaluated(it, &operands)).collect::<Vec<_>>();
        /// The gradient for each operand that is `wanted` and has one. It may be a view of one of those that have arrived.
        fn backward(operation: Operation, trail: Trail, wanted: Vec<bool>) -> Vec<Option<Evaluated>> = {
            let arrived: Vec<_> = trail.arriving.iter().flatten().cloned().collect();
            operation.backward(&trail, &wanted)?.into_iter().map(|part| part.map(|it| evaluated(it, &arrived))).collect::<Vec<_>>()
        };
        /// Adds the first operand's gradient to `total`, for an op that adds to a part.
        fn accumulate(operation: Operation, trail: Trail, total: Target) = operation.accumulate(&trail, &total);
        /// The derivative at `x`, times `gradient` if there is one.
        fn slope(operation: Operation, x: Array, gradient: Option<Array>) -> Array = operation.slope(&x, gradient.as_ref());
        /// Writes the derivative at `x`, times `gradient` if there is one.
        fn slope_into(operation: Operation, x: Array, gradient: Option<Array>, target: Overwritten) = {
            nd4j::check_holds_fractions(&target)?;
            target.store(&operation.slope(&x, gradient.as_ref())?)
        };
    }
}
