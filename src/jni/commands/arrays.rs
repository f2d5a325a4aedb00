use crate::Array;
use crate::jni::Arguments;
use crate::rules::nd4j;

commands! {
    /// Allocation, copies, and the three families of ops.
    ArrayCommand {
        Zeros => |a| Array::zeros(a.row()?, &a.shape()?, a.order()?),
        Unfilled => |a| Array::unfilled(a.row()?, &a.shape()?, a.order()?),
        Full => |a| Array::full(a.row()?, &a.shape()?, a.order()?, a.number()?),
        Copy => |a| a.array()?.copy_as(a.row()?, a.order()?),
        Fill => |a| a.array()?.fill(a.number()?),
        Assign => |a| nd4j::assign(&a.array()?, &a.array()?),
        Store => |a| a.array()?.store(&a.array()?),
        Unary => |a| nd4j::unary(a.row()?, &a.array()?),
        UnaryInto => |a| nd4j::unary_into(a.row()?, &a.array()?, &a.array()?),
        Binary => |a| nd4j::binary(a.row()?, &a.operand()?, &a.operand()?),
        BinaryInto => |a| nd4j::binary_into(a.row()?, &a.operand()?, &a.operand()?, &a.array()?),
        AlongVector => |a| {
            let (op, matrix) = (a.row()?, a.array()?);
            let vector = nd4j::along_vector(&matrix, &a.array()?, a.flag()?)?;
            match a.optional(Arguments::array)? {
                Some(target) => nd4j::binary_into(op, &matrix, &vector, &target).map(|()| None),
                None => nd4j::binary(op, &matrix, &vector).map(Some),
            }
        },
        Select => |a| nd4j::select(&a.array()?, (&a.operand()?).into(), (&a.operand()?).into()),
        Reduce => |a| nd4j::reduce(a.row()?, &a.array()?, a.ints()?, a.flag()?),
        ReduceToNumber => |a| nd4j::reduce_to_number(a.row()?, &a.array()?),
        Equal => |a| nd4j::equal(&a.array()?, &a.array()?, a.optional(Arguments::real)?),
        Hash => |a| nd4j::hash(&a.array()?),
    }
}
