//! The macro that declares ops.

/// Declares a table of ops. A row is
///
/// ```text
/// /// What it gives, as a noun phrase.
/// Name(operand, ...; optional, ...) { parameter: Type = default, ... }
///     dtype EXPRESSION,   // each operand is its data type
///     shape EXPRESSION,   // each operand is its sizes, with -1 for an open one
///     kernel EXPRESSION,  // each operand is an array
///     flow EXPRESSION,    // optional: what the gradient saves
///     gradient |step| EXPRESSION,  // optional: each operand is a `Held`
///     names [NAME, ...];
/// ```
///
/// | Form | Meaning |
/// |---|---|
/// | `..operands` | Any number of them |
/// | `; bias` | An operand that may be absent, and so is an `Option` |
/// | `{ ... } \|run\|` | The kernel and the gradient see the [`Run`](super::Run) |
/// | `dtypes`, `shapes`, `kernels` | A list, for several results. Arrays past the last type are notes for the gradient |
/// | `updates [1, 2],` after the kernel | In training, the last notes are new values for these operands |
/// | `gradients \|step\|` | All at once, as a list with an `Option` for each operand, the absent ones too |
/// | `part \|step, total\|` | Adds the first operand's gradient to a part of `total`. The others have none |
///
/// The table's own name becomes a macro that hands the rows' signatures to another macro, from which the boundary and
/// the Java code are made. Saved graphs hold the names of rows, parameters and enums' rows, so those never change.
macro_rules! ops {
    ($table:ident; $(
        $(#[doc = $doc:literal])*
        $name:ident($($operand:ident),* $(..$rest:ident)? $(; $($optional:ident),+)?)
        { $($parameter:ident: $type:ty $(= $default:literal)?),* $(,)? } $(|$run:ident|)?
        $dtype_word:ident $dtype:expr, $shape_word:ident $shape:expr, $kernel_word:ident $kernel:expr,
        $(updates [$($updated:literal),+],)? $(flow $flow:expr,)?
        $(gradient |$step:ident| $gradient:expr,)?
        $(gradients |$steps:ident| $gradients:expr,)?
        $(part |$part_step:ident, $total:ident| $part:expr,)?
        names $names:tt;
    )*) => {
        $(
            $(#[doc = $doc])*
            #[derive(Clone, Debug)]
            #[allow(missing_docs)] // The op's doc names its parameters.
            pub struct $name { $(pub $parameter: $type,)* $(pub given: ops!(@bits $($optional)+),)? }

            ops!(@implement $name { $($parameter,)* .. }
                ([$($operand)*] [$($rest)?] [$($($optional)+)?]) [$($run)?]
                $dtype_word $dtype, $shape_word $shape, $kernel_word $kernel, [$($($updated)+)?] [$($flow)?]
                [$($step $gradient)?] [$($steps $gradients)?] [$($part_step $total $part)?]);
        )*

        macro_rules! $table {
            ($reader:ident) => { $reader! { $table; $(
                [$($doc)*] $name [$($operand)*] [$($rest)?] [$($($optional)+)?] [$($run)?] $dtype_word
                { $($parameter: $type $(= $default)?,)* $(given: ops!(@bits $($optional)+),)? } $names
            )* } };
        }
        pub(crate) use $table;
    };
    // A bit for each optional operand that is there.
    (@bits $($optional:ident)+) => { i32 };
    (@implement $name:ident $parameters:tt $operands:tt $run:tt
        $dtype_word:ident $dtype:expr, $shape_word:ident $shape:expr, $kernel_word:ident $kernel:expr,
        [$($updated:literal)*] [$($flow:expr)?] [$($step:ident $gradient:expr)?] [$($steps:ident $gradients:expr)?]
        [$($part_step:ident $total:ident $part:expr)?]) => {
        #[allow(unused_variables)] // Each part of a row sees all of its operands and parameters.
        impl $crate::catalog::op::Op for $name {
            fn dtypes(&self, operands: &[$crate::DType]) -> $crate::Result<Vec<$crate::DType>> {
                ops!(@with self $parameters operands $operands, ops!(@list $dtype_word $crate::DType, $dtype))
            }

            fn shapes(&self, operands: &[&[i64]]) -> $crate::Result<Vec<Vec<i64>>> {
                ops!(@with self $parameters operands $operands, ops!(@list $shape_word Vec<i64>, $shape))
            }

            fn kernels(&self, operands: &[$crate::Array], run: $crate::catalog::Run) -> $crate::Result<Vec<$crate::Array>> {
                ops!(@bind $run run);
                ops!(@with self $parameters operands $operands, ops!(@list $kernel_word $crate::Array, $kernel))
            }

            fn habits(&self) -> $crate::catalog::op::Habits {
                $crate::catalog::op::Habits {
                    sees_run: stringify!($run).len() > 2,
                    adds_to_part: !stringify!($($total)?).is_empty(),
                    updates: &[$($updated),*],
                }
            }

            ops!(@positions $operands);

            $(fn flow(&self) -> $crate::catalog::op::Flow {
                let Self $parameters = self.clone();
                $flow
            })?

            $(fn gradient(&self, $step: &$crate::catalog::op::Step<'_>) -> $crate::Result<$crate::Array> {
                let operands = $step.operands;
                ops!(@bind $run $step.run);
                ops!(@with self $parameters operands $operands, $gradient)
            })?

            $(fn gradients(&self, $steps: &$crate::catalog::op::Step<'_>) -> $crate::Result<Vec<Option<$crate::Array>>> {
                let operands = $steps.operands;
                ops!(@bind $run $steps.run);
                ops!(@with self $parameters operands $operands, $gradients)
            })?

            $(fn add_to_part(&self, $part_step: &$crate::catalog::op::Step<'_>, $total: &$crate::Array) -> $crate::Result<()> {
                let operands = $part_step.operands;
                ops!(@with self $parameters operands $operands, $part)
            })?
        }
    };
    (@bind [$($run:ident)?] $value:expr) => { $(let $run = $value;)? };
    (@list dtype $($one:tt)*) => { ops!(@one $($one)*) };
    (@list shape $($one:tt)*) => { ops!(@one $($one)*) };
    (@list kernel $($one:tt)*) => { ops!(@one $($one)*) };
    (@list $several:ident $type:ty, $list:expr) => { $list };
    (@one $type:ty, $one:expr) => { $crate::catalog::op::alone::<$type>(|| $one) };
    (@positions ($required:tt $rest:tt [])) => {};
    (@positions ([$($operand:ident)*] [] $optional:tt)) => {
        fn position(&self, at: usize) -> usize {
            let required = [$(stringify!($operand)),*].len();
            let present = (0..31).filter(|bit| self.given >> bit & 1 == 1).map(|bit| required + bit);
            (0..required).chain(present).nth(at).unwrap_or(at)
        }
    };
    (@with $op:ident $parameters:tt $given:ident ([$($operand:ident)*] [$($rest:ident)?] []), $body:expr) => {{
        let Self $parameters = $op.clone();
        #[allow(irrefutable_let_patterns, clippy::redundant_at_rest_pattern)] // Some ops take any number.
        let [$($operand,)* $($rest @ ..)?] = $given else { fail!(Internal, "the op was given {} operands.", $given.len()) };
        $body
    }};
    (@with $op:ident $parameters:tt $given:ident ([$($operand:ident)*] [] [$($optional:ident)+]), $body:expr) => {{
        let Self $parameters = $op.clone();
        let [$($operand,)* more @ ..] = $given else { fail!(Internal, "the op was given {} operands.", $given.len()) };
        let [$($optional),+] = $crate::catalog::op::spread(more, $op.given)?;
        $body
    }};
}
