//! The macro that declares ops.

/// Declares a table of ops. A row is
///
/// ```text
/// /// What it gives, as a noun phrase.
/// Name(operand, ...) { parameter: Type = default, ... }
///     dtype EXPRESSION,   // each operand is its data type
///     shape EXPRESSION,   // each operand is its sizes, with -1 for an open one
///     kernel EXPRESSION,  // each operand is an array
///     flow EXPRESSION,    // optional: what the gradient saves
///     gradient |step| EXPRESSION,  // optional: each operand is a `Held`
///     names [NAME, ...];
/// ```
///
/// `..operands` stands for any number of them. The table's own name becomes a macro that hands the rows'
/// signatures to another macro, from which the boundary and the Java code are made.
macro_rules! ops {
    ($table:ident; $(
        $(#[doc = $doc:literal])*
        $name:ident($($operand:ident),* $(..$rest:ident)?) { $($parameter:ident: $type:ty $(= $default:literal)?),* $(,)? }
        dtype $dtype:expr, shape $shape:expr, kernel $kernel:expr,
        $(flow $flow:expr,)? $(gradient |$step:ident| $gradient:expr,)? names $names:tt;
    )*) => {
        $(
            $(#[doc = $doc])*
            #[derive(Clone, Debug)]
            #[allow(missing_docs)] // The op's doc names its parameters.
            pub struct $name { $(pub $parameter: $type,)* }

            ops!(@implement $name { $($parameter),* } [$($operand),* $($rest @ ..)?]
                $dtype, $shape, $kernel, [$($flow)?], [$($step $gradient)?]);
        )*

        macro_rules! $table {
            ($reader:ident) => { $reader! { $table; $(
                [$($doc)*] $name [$($operand)*] [$($rest)?] { $($parameter: $type $(= $default)?,)* } $names
            )* } };
        }
        pub(crate) use $table;
    };
    (@implement $name:ident $parameters:tt $operands:tt
        $dtype:expr, $shape:expr, $kernel:expr, [$($flow:expr)?], [$($step:ident $gradient:expr)?]) => {
        #[allow(unused_variables)] // Each part of a row sees all of its operands and parameters.
        impl $crate::catalog::op::Op for $name {
            fn dtype(&self, operands: &[$crate::DType]) -> $crate::Result<$crate::DType> {
                ops!(@with self $parameters operands $operands, $dtype)
            }

            fn shape(&self, operands: &[&[i64]]) -> $crate::Result<$crate::catalog::sizes::Sizes> {
                ops!(@with self $parameters operands $operands, $shape)
            }

            fn kernel(&self, operands: &[$crate::Array]) -> $crate::Result<$crate::Array> {
                ops!(@with self $parameters operands $operands, $kernel)
            }

            $(fn flow(&self) -> $crate::catalog::op::Flow {
                let Self $parameters = self.clone();
                $flow
            })?

            $(fn gradient(&self, $step: &$crate::catalog::op::Step<'_>) -> $crate::Result<$crate::Array> {
                let operands = $step.operands;
                ops!(@with self $parameters operands $operands, $gradient)
            })?
        }
    };
    (@with $op:ident $parameters:tt $given:ident $operands:tt, $body:expr) => {{
        let Self $parameters = $op.clone();
        #[allow(irrefutable_let_patterns, clippy::redundant_at_rest_pattern)] // Some ops take any number.
        let $operands = $given else { fail!(Internal, "the op was given {} operands.", $given.len()) };
        $body
    }};
}
