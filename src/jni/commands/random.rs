use crate::jni::Arguments;
use crate::{Result, random};

fn shuffle(a: &mut Arguments<'_>) -> Result<()> {
    let (arrays, axes) = (a.list(Arguments::array)?, a.list(Arguments::ints)?);
    ensure!(
        axes.len() == 1 || axes.len() == arrays.len(),
        Argument,
        "there are {} arrays and {} lists of axes. Give one list for all, or one for each.",
        arrays.len(),
        axes.len()
    );
    random::shuffle(&arrays.into_iter().zip(axes.into_iter().cycle()).collect::<Vec<_>>(), a.int()? as u64)
}

commands! {
    /// Random arrays. Each command takes the 64-bit key of its draw.
    RandomCommand {
        Draw => |a| random::draw(a.row()?, [a.real()?, a.real()?], a.int()? as u64, a.row()?, &a.shape()?, a.order()?),
        Fill => |a| random::fill(a.row()?, [a.real()?, a.real()?], a.int()? as u64, &a.array()?),
        DrawEach => |a| random::draw_each(a.row()?, [&a.array()?, &a.array()?], a.int()? as u64, a.row()?, &a.shape()?),
        JointShape => |a| crate::layout::broadcast_shapes(&a.shape()?, &a.shape()?),
        Choice => |a| random::choice(&a.array()?, &a.array()?, a.int()? as u64, &a.shape()?),
        Shuffle => |a| shuffle(a),
    }
}
