use crate::jni::Arguments;
use crate::ops::formulas;
use crate::rules::nd4j;
use crate::{Array, Order, Result};

/// The operands and the target of an op whose second operand lies along some axes of the first.
fn along(a: &mut Arguments<'_>) -> Result<(Array, Array, Array)> {
    let (whole, part, target) = (a.array()?, a.array()?, a.array()?);
    let part = nd4j::along_axes(&whole, &part, a.ints()?)?;
    target.check_fits(whole.shape())?;
    Ok((whole, part, target))
}

commands! {
    /// Operations that are put together from element-wise steps and reductions.
    FormulaCommand {
        AlongAxes => |a| nd4j::along_axes(&a.array()?, &a.array()?, a.ints()?)?.dup(Order::C),
        BinaryAlong => |a| {
            let (op, (whole, part, target)) = (a.row()?, along(a)?);
            nd4j::binary_into(op, &whole, &part, &target)
        },
        CopyAlong => |a| along(a).and_then(|(_, part, target)| target.assign(&part)),
        ReduceInto => |a| nd4j::reduce_into(a.row()?, &a.array()?, a.ints()?, a.flag()?, &a.array()?),
        Distance => |a| nd4j::distance(a.row()?, &a.array()?, &a.array()?, a.ints()?, a.flag()?),
        DistanceToNumber => |a| nd4j::distance_to_number(a.row()?, &a.array()?, &a.array()?),
        AllDistances => |a| nd4j::all_distances(a.row()?, &a.array()?, &a.array()?, a.ints()?),
        Clip => |a| nd4j::clip(&a.array()?, (&a.operand()?).into(), (&a.operand()?).into()),
        ClipByNorm => |a| nd4j::clip_by_norm(&a.array()?, a.real()?, a.ints()?),
        Standardize => |a| nd4j::standardize(&a.array()?, a.ints()?),
        NormalizeColumns => |a| nd4j::normalize_columns(&a.array()?, a.real()?),
        ToUnitLength => |a| formulas::to_unit_length(&a.array()?),
        BatchNorm => |a| nd4j::batch_norm(&a.array()?, [&a.array()?, &a.array()?, &a.array()?, &a.array()?], a.real()?, a.ints()?),
        LogSumExp => |a| nd4j::log_sum_exp(&a.array()?, a.ints()?),
        Trace => |a| nd4j::trace(&a.array()?),
        DiagonalPart => |a| formulas::diagonal_part(&a.array()?),
        ConfusionMatrix => |a| {
            let (labels, predictions, weights) = (a.array()?, a.array()?, a.optional(Arguments::array)?);
            formulas::confusion_matrix(&labels, &predictions, weights.as_ref(), a.optional(Arguments::int)?, a.row()?)
        },
    }
}
