use crate::jni::Arguments;
use crate::{Array, ops};

commands! {
    /// Allocation, copies, and the three families of ops.
    ArrayCommand {
        Zeros => |a| Array::zeros(a.row()?, &a.shape()?, a.order()?),
        Unfilled => |a| Array::unfilled(a.row()?, &a.shape()?, a.order()?),
        Full => |a| Array::full(a.row()?, &a.shape()?, a.order()?, a.number()?),
        Copy => |a| a.array()?.copy_as(a.row()?, a.order()?),
        Fill => |a| a.array()?.fill(a.number()?),
        Assign => |a| a.array()?.assign_by_length(&a.array()?),
        Store => |a| a.array()?.store(&a.array()?),
        Unary => |a| ops::unary(a.row()?, &a.array()?),
        UnaryInto => |a| ops::unary_into(a.row()?, &a.array()?, &a.array()?),
        Binary => |a| ops::binary(a.row()?, &a.operand()?, &a.operand()?),
        BinaryInto => |a| ops::binary_into(a.row()?, &a.operand()?, &a.operand()?, &a.array()?),
        AlongVector => |a| {
            let (op, matrix) = (a.row()?, a.array()?);
            let vector = ops::along_vector(&matrix, &a.array()?, a.flag()?)?;
            match a.optional(Arguments::array)? {
                Some(target) => ops::binary_into(op, &matrix, &vector, &target).map(|()| None),
                None => ops::binary(op, &matrix, &vector).map(Some),
            }
        },
        Select => |a| ops::select(&a.array()?, (&a.operand()?).into(), (&a.operand()?).into()),
        Reduce => |a| ops::reduce(a.row()?, &a.array()?, a.ints()?, a.flag()?),
        ReduceToNumber => |a| ops::reduce_to_number(a.row()?, &a.array()?),
        Equal => |a| ops::equal(&a.array()?, &a.array()?, a.optional(Arguments::real)?),
        Hash => |a| ops::hash(&a.array()?),
    }
}
