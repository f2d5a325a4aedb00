use crate::jni::declare::*;
use crate::ops::{ReduceOp, Term};
use crate::rules::nd4j::{self, fusion};
use crate::walk::Program;

record! {
    /// An expression: its operands, and five numbers for each step.
    struct Fused<'a> { operands: Vec<ArrayOrNumber>, steps: Ints<'a> }
}

impl Fused<'_> {
    fn run<T>(&self, target: Option<DType>, finish: impl FnOnce(&mut Program<'_>, Term) -> Result<T>) -> Result<T> {
        let operands: Vec<_> = self.operands.iter().map(ArrayOrNumber::operand).collect();
        let (mut program, result) = fusion::compile(&operands, self.steps.as_chunks().0, target)?;
        finish(&mut program, result)
    }
}

commands! {
    /// The ways to run a fused expression.
    FusionCalls {
        /// Its value, as a new array.
        fn evaluate(fused: Fused) -> Array = fused.run(None, |program, result| program.to_array(result));
        /// Writes its value to `target`.
        fn store(fused: Fused, target: Target) = fused.run(Some(target.dtype()), |program, result| program.store(result, &target));
        /// A reduction of its value, which is never stored.
        fn reduce(fused: Fused, row: ReduceOp, axes: Ints, keep_dims: bool) -> Array =
            fused.run(None, |program, result| nd4j::reduce_term(program, row, result, &axes, keep_dims));
    }
}
