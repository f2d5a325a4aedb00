//! Views that add, drop or cut axes.

use super::{Dims, Index, Layout, Order, Strides, resolve_axis, resolve_index};
use crate::Result;

/// Which entries of a strided slice are special: bit `i` of each speaks of entry `i`.
#[derive(Clone, Copy, Debug, Default)]
pub struct SliceMasks {
    /// The begin is ignored, and the slice starts at the edge.
    pub begin: i64,
    /// The end is ignored, and the slice runs to the edge.
    pub end: i64,
    /// The entry stands for all the axes that no other entry names.
    pub ellipsis: i64,
    /// The entry adds an axis of extent 1.
    pub new_axis: i64,
    /// The entry is the point `begin`, and its axis is dropped.
    pub shrink: i64,
}

/// The most views that one call makes.
pub(crate) const MOST_PARTS: usize = 1 << 20;

/// `single` is the method that gives one part.
pub(crate) fn check_part_count(count: usize, single: &str) -> Result<()> {
    ensure!(
        count <= MOST_PARTS,
        Size,
        "{count} parts are past the limit of {MOST_PARTS}. Use {single} for one at a time."
    );
    Ok(())
}

impl Layout {
    /// The view without `axis`, which must have extent 1, or without all such axes.
    pub fn squeeze(&self, axis: Option<i64>) -> Result<Self> {
        let Some(axis) = axis else {
            return Ok(self.pick_axes((0..self.rank()).filter(|&axis| self.shape[axis] != 1)));
        };
        let axis = resolve_axis(axis, self.rank())?;
        ensure!(self.shape[axis] == 1, State, "axis {axis} of the shape {:?} does not have size 1.", self.shape());
        Ok(self.pick_axes((0..self.rank()).filter(|&other| other != axis)))
    }

    /// The view with `axis` moved to just before what is now axis `start`, which may be the rank.
    pub fn roll_axis(&self, axis: i64, start: i64) -> Result<Self> {
        let axis = resolve_axis(axis, self.rank())?;
        let start = if start == self.rank() as i64 { self.rank() } else { resolve_axis(start, self.rank())? };
        self.move_axis(axis as i64, (start - usize::from(axis < start)) as i64)
    }

    /// The view with the axes that `pattern` names, and a new one for each `None`. Those left out must have extent 1.
    pub fn shuffle_axes(&self, pattern: &[Option<i64>]) -> Result<Self> {
        let named = pattern.iter().flatten().map(|&axis| resolve_axis(axis, self.rank())).collect::<Result<Dims>>()?;
        for axis in 0..self.rank() {
            let uses = named.iter().filter(|&&other| other == axis).count();
            ensure!(
                uses == 1 || (uses == 0 && self.shape[axis] == 1),
                Argument,
                "axis {axis} of the shape {:?} is named {uses} times. Name each once; only size 1 may be left out.",
                self.shape()
            );
        }
        let indices: Vec<Index> = pattern.iter().map(|axis| axis.map_or(Index::NewAxis, |_| Index::All)).collect();
        self.pick_axes(named.into_iter()).select(&indices)
    }

    /// The view of a matrix's main diagonal.
    pub fn diagonal(&self) -> Result<Self> {
        let (&[rows, columns], &[down, across]) = (self.shape(), self.strides()) else {
            fail!(Argument, "the shape {:?} is neither a vector nor a matrix.", self.shape());
        };
        let len = rows.min(columns);
        Self::new(&[len], &[if len > 1 { down + across } else { 1 }], self.offset, Order::C)
    }

    /// The views of `count` equal parts along `axis`.
    pub fn split(&self, axis: i64, count: i64) -> Result<Vec<Self>> {
        let extent = self.shape[resolve_axis(axis, self.rank())?] as i64;
        ensure!(
            (1..=extent.max(1)).contains(&count) && extent % count == 0,
            Argument,
            "axis {axis} of the shape {:?} does not split into {count} equal parts.",
            self.shape()
        );
        check_part_count(count as usize, "narrow")?;
        self.split_sizes(axis, &vec![extent / count; count as usize])
    }

    /// The views of parts of the given sizes along `axis`. One size may be -1, for the rest.
    pub fn split_sizes(&self, axis: i64, sizes: &[i64]) -> Result<Vec<Self>> {
        let extent = self.shape[resolve_axis(axis, self.rank())?] as i64;
        check_part_count(sizes.len(), "narrow")?;
        let rest = sizes.iter().fold(extent, |rest, &size| rest.saturating_sub(size.max(0)));
        let open: Vec<i64> = sizes.iter().copied().filter(|&size| size < 0).collect();
        ensure!(
            (open.is_empty() && rest == 0) || (open == [-1] && rest >= 0),
            Argument,
            "the sizes {sizes:?} do not add up to axis {axis} of the shape {:?}.",
            self.shape()
        );
        let mut end = 0;
        let next = |&size: &i64| {
            let size = if size < 0 { rest } else { size };
            end += size;
            self.narrow(axis, end - size, size)
        };
        sizes.iter().map(next).collect()
    }

    /// The view of `sizes` indices from `begins` on each axis, `steps` apart. A size of -1 takes the rest.
    pub fn block(&self, begins: &[i64], sizes: &[i64], steps: Option<&[i64]>) -> Result<Self> {
        ensure!(
            [begins, sizes, steps.unwrap_or(sizes)].iter().all(|list| list.len() == self.rank()),
            Argument,
            "the shape {:?} needs {} of each, not the offsets {begins:?} and the sizes {sizes:?}{}.",
            self.shape(),
            self.rank(),
            steps.map_or(String::new(), |steps| format!(" with the steps {steps:?}"))
        );
        let interval = |axis: usize| {
            let (begin, step) = (begins[axis], steps.map_or(1, |steps| steps[axis]));
            match sizes[axis] {
                -1 if begin >= 0 => Ok(Index::Interval { begin, step, end: self.shape[axis] as i64 }),
                size => Index::counted(begin, step, size),
            }
        };
        self.select(&(0..self.rank()).map(interval).collect::<Result<Vec<_>>>()?)
    }

    /// Like [`block`](Self::block), with the steps given as strides through the buffer.
    pub fn sub_array(&self, begins: &[i64], shape: &[usize], strides: &[i64]) -> Result<Self> {
        let step = |((&wanted, &own), &extent): ((&i64, &isize), &usize)| match own as i64 {
            own if extent <= 1 || wanted == own => Some(1),
            own => wanted.checked_div(own).filter(|&step| step > 0 && step * own == wanted),
        };
        let steps: Option<Vec<i64>> = strides.iter().zip(&self.strides).zip(shape).map(step).collect();
        let Some(steps) = steps.filter(|_| strides.len() == self.rank()) else {
            fail!(Argument, "the strides {strides:?} are not multiples of the array's own, {:?}.", self.strides());
        };
        self.block(begins, &shape.iter().map(|&extent| extent as i64).collect::<Vec<_>>(), Some(&steps))
    }

    /// The view that Python's `begin:end:step` gives on each axis: bounds count from either end and are clamped.
    pub fn strided_slice(&self, begins: &[i64], ends: &[i64], steps: &[i64], masks: SliceMasks) -> Result<Self> {
        let entries = begins.len();
        ensure!(
            ends.len() == entries && steps.len() == entries && !steps.contains(&0),
            Argument,
            "the begins {begins:?}, ends {ends:?} and strides {steps:?} must be equally long, with no stride of 0."
        );
        let has = |mask: i64, entry: usize| entry < 64 && mask >> entry & 1 == 1;
        let used = (0..entries).filter(|&entry| !has(masks.ellipsis | masks.new_axis, entry)).count();
        ensure!(used <= self.rank(), Argument, "{used} slices are too many for the shape {:?}.", self.shape());
        ensure!(
            masks.ellipsis.count_ones() <= 1,
            Argument,
            "the ellipsis mask {:#b} has more than one bit.",
            masks.ellipsis
        );
        let mut axes: Vec<(usize, isize)> = Vec::new();
        let whole = |axis: usize| (self.shape[axis], self.strides[axis]);
        let (mut axis, mut offset) = (0, self.offset as isize);
        for entry in 0..entries {
            if has(masks.ellipsis, entry) {
                axes.extend((axis..axis + self.rank() - used).map(whole));
                axis += self.rank() - used;
            } else if has(masks.new_axis, entry) {
                axes.push((1, 1));
            } else if has(masks.shrink, entry) {
                offset += resolve_index(begins[entry], axis, self.shape())? as isize * self.strides[axis];
                axis += 1;
            } else {
                let (extent, step) = (self.shape[axis] as i64, steps[entry]);
                let (from, to) = if step > 0 { (0, extent) } else { (extent - 1, -1) };
                let bound = |at: i64| (if at < 0 { at + extent } else { at }).clamp(from.min(to), from.max(to));
                let begin = if has(masks.begin, entry) { from } else { bound(begins[entry]) };
                let end = if has(masks.end, entry) { to } else { bound(ends[entry]) };
                let count = (((end - begin) * step.signum()).max(0) as u64).div_ceil(step.unsigned_abs()) as usize;
                offset += if count > 0 { begin as isize * self.strides[axis] } else { 0 };
                axes.push((count, self.strides[axis] * if count > 1 { step as isize } else { 1 }));
                axis += 1;
            }
        }
        let (shape, strides): (Dims, Strides) = axes.into_iter().chain((axis..self.rank()).map(whole)).unzip();
        Self::new(&shape, &strides, offset.max(0) as usize, Order::C)
    }

    /// A layout from a caller's parts, which must lie inside `capacity` elements.
    pub fn inside(shape: &[usize], strides: &[i64], offset: i64, order: Order, capacity: usize) -> Result<Self> {
        ensure!(offset >= 0, Argument, "the offset is {offset}. It cannot be negative.");
        // A stride that is never taken may be anything, and later arithmetic must not meet a huge one.
        let limit = if shape.contains(&0) { 1 } else { capacity.max(1) as i64 };
        let tamed = |(axis, &stride): (usize, &i64)| {
            let unused = shape.contains(&0) || shape.get(axis) == Some(&1);
            (if unused { stride.clamp(-limit, limit) } else { stride }) as isize
        };
        let strides: Strides = strides.iter().enumerate().map(tamed).collect();
        let view = Self::new(shape, &strides, offset as usize, order)?;
        ensure!(
            view.span().end <= capacity,
            Argument,
            "the shape {shape:?} with strides {strides:?} and offset {} needs {} elements, and the buffer has {capacity}.",
            view.offset,
            view.span().end
        );
        Ok(view)
    }

    /// The indices of element `number`, counted in `order`.
    pub fn unravel(&self, number: i64, order: Order) -> Result<Dims> {
        ensure!(
            (0..self.len as i64).contains(&number),
            Argument,
            "the shape {:?} has no element {number}.",
            self.shape()
        );
        let dense = Self::dense(self.shape(), order)?;
        Ok(self
            .shape
            .iter()
            .zip(dense.strides)
            .map(|(extent, stride)| number as usize / stride as usize % extent)
            .collect())
    }
}
