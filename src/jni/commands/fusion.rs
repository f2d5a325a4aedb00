use crate::Result;
use crate::jni::Arguments;
use crate::ops::{Operand, Term};
use crate::rules::nd4j::{self, fusion};
use crate::walk::Program;

/// Reads an expression's operands and steps; `run` reads whatever follows.
fn with_program<T>(
    arguments: &mut Arguments<'_>,
    run: impl FnOnce(&mut Program<'_>, Term, &mut Arguments<'_>) -> Result<T>,
) -> Result<T> {
    let given = arguments.list(Arguments::operand)?;
    let operands: Vec<Operand<'_>> = given.iter().map(Operand::from).collect();
    let (mut program, result) = fusion::compile(&operands, arguments.ints()?.as_chunks().0)?;
    run(&mut program, result, arguments)
}

commands! {
    /// The ways to run a fused expression.
    FusionCommand {
        Evaluate => |a| with_program(a, |program, result, _| program.to_array(result)),
        Store => |a| with_program(a, |program, result, a| program.store(result, &a.array()?)),
        Reduce => |a| with_program(a, |program, result, a| nd4j::reduce_term(program, a.row()?, result, a.ints()?, a.flag()?)),
    }
}
