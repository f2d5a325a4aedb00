use crate::jni::Arguments;
use crate::ops::lanes::{self, Direction, Scan};
use crate::{Array, Result};

fn direction(a: &mut Arguments<'_>) -> Result<Direction> {
    Ok(if a.flag()? { Direction::Ascending } else { Direction::Descending })
}

fn sort(x: &Array, axes: &[i64], direction: Direction) -> Result<()> {
    x.check_writable()?;
    x.assign(&lanes::sorted(x, axes, direction)?)
}

fn scan(a: &mut Arguments<'_>) -> Result<Array> {
    lanes::scan(Scan { op: a.row()?, exclusive: a.flag()?, reverse: a.flag()? }, &a.array()?, a.ints()?)
}

fn layer_norm(a: &mut Arguments<'_>) -> Result<Array> {
    let (x, gain, bias) = (a.array()?, a.optional(Arguments::array)?, a.optional(Arguments::array)?);
    lanes::layer_norm(&x, gain.as_ref(), bias.as_ref(), a.ints()?, a.real()?)
}

commands! {
    /// Sorting, scans and normalisation along axes.
    LaneCommand {
        Sort => |a| sort(&a.array()?, a.ints()?, direction(a)?),
        Sorted => |a| lanes::sorted(&a.array()?, a.ints()?, direction(a)?),
        Argsort => |a| lanes::argsort(&a.array()?, a.int()?, direction(a)?),
        TopK => |a| lanes::top_k(&a.array()?, a.optional(Arguments::int)?, a.int()?, direction(a)?).map(Vec::from),
        SortSlices => |a| lanes::sort_slices(&a.array()?, a.int()?, a.int()?, direction(a)?),
        IsMax => |a| lanes::is_max(&a.array()?, a.ints()?, a.row()?),
        Percentile => |a| lanes::percentile(&a.array()?, a.real()?, a.ints()?, a.row()?),
        Scan => |a| scan(a),
        Softmax => |a| lanes::softmax(&a.array()?, a.ints()?),
        LogSoftmax => |a| lanes::log_softmax(&a.array()?, a.ints()?),
        LayerNorm => |a| layer_norm(a),
    }
}
