//! What stands between NumPy's brackets: its text, and the elements that it selects.

use super::given::{self, array_as, fitted, integers};
use super::indexing::nonzero;
use crate::layout::{Dims, MAX_RANK, Strides, resolve_index};
use crate::ops::Operand;
use crate::ops::arrange::{self, ScatterOp, Selection};
use crate::{Array, DType, Element, Layout, Order, Result};

/// Every axis can be named, as many added, and one ellipsis given.
const MOST_SUBSCRIPTS: usize = 2 * MAX_RANK + 1;

/// One entry of an index.
pub enum Subscript {
    /// One position, whose axis is dropped.
    Point(i64),
    /// The start, the stop and the step.
    Slice([Option<i64>; 3]),
    /// A new axis of extent 1.
    NewAxis,
    /// All the axes that no other entry names.
    Ellipsis,
    /// LONG positions along one axis.
    Indices(Array),
    /// A BOOL array over as many axes as it has.
    Mask(Array),
}

impl Subscript {
    /// A mask, or an array of positions.
    pub fn of(array: &Array) -> Result<Self> {
        if array.dtype() == DType::Bool {
            return Ok(Self::Mask(array.clone()));
        }
        integers("an index array that is not BOOL", array.into()).map(Self::Indices)
    }

    /// The entries of text such as `1:-1, ::2, None, [0, 2]`.
    pub fn parse(text: &str) -> Result<Vec<Self>> {
        let mut in_list = false;
        let entries = text.trim().split_terminator(|letter| {
            in_list = letter == '[' || (in_list && letter != ']');
            letter == ',' && !in_list
        });
        entries.take(MOST_SUBSCRIPTS + 1).map(|entry| Self::parse_one(entry.trim())).collect()
    }

    fn parse_one(entry: &str) -> Result<Self> {
        let refusal = || {
            error!(
                Argument,
                "{entry:?} is not an index. Use an integer, start:stop:step, a list such as [0, 2], ... or None."
            )
        };
        let integer = |text: &str| text.trim().parse::<i64>().map_err(|_| refusal());
        if let Some(list) = entry.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            let list = list.trim().split_terminator(',').map(integer).collect::<Result<Vec<_>>>()?;
            return Array::from_slice(&list, &[list.len()]).map(Self::Indices);
        }
        Ok(match entry {
            "..." => Self::Ellipsis,
            "None" | "newaxis" | "np.newaxis" => Self::NewAxis,
            _ if entry.contains(':') => {
                let mut parts = [None; 3];
                for (part, text) in parts.iter_mut().zip(entry.splitn(3, ':').map(str::trim)) {
                    *part = if matches!(text, "" | "None") { None } else { Some(integer(text)?) };
                }
                Self::Slice(parts)
            }
            _ => Self::Point(integer(entry)?),
        })
    }

    fn axes_used(&self) -> usize {
        match self {
            Self::NewAxis | Self::Ellipsis => 0,
            Self::Mask(mask) => mask.rank(),
            _ => 1,
        }
    }

    /// Beside an array, a point counts as one too.
    fn is_advanced(&self) -> bool {
        matches!(self, Self::Point(_) | Self::Indices(_) | Self::Mask(_))
    }
}

/// The first index, the number of indices and the step of a slice of an axis.
fn resolve_slice([start, stop, step]: [Option<i64>; 3], extent: i64) -> Result<(isize, usize, isize)> {
    let step = step.unwrap_or(1);
    ensure!(step != 0, Argument, "the step of a slice cannot be 0.");
    let (from, to) = if step > 0 { (0, extent) } else { (extent - 1, -1) };
    let bound = |at: i64| (if at < 0 { at + extent } else { at }).clamp(from.min(to), from.max(to));
    let (start, stop) = (start.map_or(from, bound), stop.map_or(to, bound));
    let count = (((stop - start) * step.signum()).max(0) as u64).div_ceil(step.unsigned_abs()) as usize;
    Ok((if count > 0 { start as isize } else { 0 }, count, if count > 1 { step as isize } else { 1 }))
}

/// An index after its points, slices and new axes are applied.
struct Resolved {
    view: Array,
    /// The masks and the LONG arrays, which stand for neighbouring axes of the view from `first`.
    arrays: Vec<Array>,
    first: usize,
}

impl Resolved {
    fn new(x: &Array, index: &[Subscript]) -> Result<Self> {
        ensure!(index.len() <= MOST_SUBSCRIPTS, Argument, "an index has at most {MOST_SUBSCRIPTS} entries.");
        let used: usize = index.iter().map(Subscript::axes_used).sum();
        ensure!(used <= x.rank(), Argument, "{used} indices are too many for the shape {:?}.", x.shape());
        let ellipses = index.iter().filter(|entry| matches!(entry, Subscript::Ellipsis)).count();
        ensure!(ellipses <= 1, Argument, "an index can have one ellipsis, and this has {ellipses}.");

        // Each axis of the view: its extent, its stride, and whether an array stands for it.
        let mut axes: Vec<(usize, isize, bool)> = Vec::new();
        let whole = |axis: usize, listed: bool| (x.shape()[axis], x.strides()[axis], listed);
        let (mut axis, mut offset, mut arrays) = (0, x.offset() as isize, Vec::new());
        let point = |at: i64, axis: usize| resolve_index(at, axis, x.shape()).map(|at| at as isize * x.strides()[axis]);
        for entry in index {
            match entry {
                Subscript::Point(at) => offset += point(*at, axis)?,
                Subscript::Indices(at) if at.rank() == 0 => offset += point(i64::from_scalar(at.item()?), axis)?,
                Subscript::Slice(slice) => {
                    let (start, count, step) = resolve_slice(*slice, x.shape()[axis] as i64)?;
                    offset += start * x.strides()[axis];
                    axes.push((count, step * x.strides()[axis], false));
                }
                Subscript::NewAxis => axes.push((1, 1, false)),
                Subscript::Ellipsis => {
                    axes.extend((axis..axis + x.rank() - used).map(|axis| whole(axis, false)));
                    axis += x.rank() - used;
                }
                Subscript::Indices(indices) => {
                    axes.push(whole(axis, true));
                    arrays.push(indices.clone());
                }
                Subscript::Mask(flag) if flag.rank() == 0 => {
                    axes.push((1, 1, true));
                    arrays.push(flag.reshaped(&[1], Order::C)?);
                }
                Subscript::Mask(mask) => {
                    ensure!(
                        x.shape()[axis..].starts_with(mask.shape()),
                        Argument,
                        "a mask of the shape {:?} does not match the shape {:?} from axis {axis}.",
                        mask.shape(),
                        x.shape()
                    );
                    axes.extend((axis..axis + mask.rank()).map(|axis| whole(axis, true)));
                    arrays.push(mask.clone());
                }
            }
            axis += entry.axes_used();
        }
        axes.extend((axis..x.rank()).map(|axis| whole(axis, false)));

        // Arrays that stand apart have no one place for their result's axes, so those come first.
        let groups = index.chunk_by(|a, b| a.is_advanced() == b.is_advanced()).filter(|run| run[0].is_advanced());
        if groups.count() > 1 {
            axes.sort_by_key(|&(.., listed)| !listed);
        }
        let first = axes.iter().position(|&(.., listed)| listed).unwrap_or(0);
        let (shape, strides): (Dims, Strides) = axes.iter().map(|&(extent, stride, _)| (extent, stride)).unzip();
        let layout = Layout::new(&shape, &strides, offset.max(0) as usize, x.order())?;
        Ok(Self { view: x.view(layout)?, arrays, first })
    }

    /// The mask, if it is the only array and stands for the view's leading axes.
    fn leading_mask(&self) -> Option<&Array> {
        self.arrays.first().filter(|mask| self.arrays.len() == 1 && self.first == 0 && mask.dtype() == DType::Bool)
    }

    /// The mask, if it has a flag for each element of the view.
    fn whole_mask(&self) -> Option<&Array> {
        self.leading_mask().filter(|mask| mask.rank() == self.view.rank())
    }

    fn selection(&self) -> Result<Selection> {
        if let Some(mask) = self.leading_mask() {
            return Selection::masked(&self.view, mask);
        }
        let mut indices = Vec::new();
        for array in &self.arrays {
            indices.extend(if array.dtype() == DType::Bool { nonzero(array)? } else { vec![array.clone()] });
        }
        Selection::paired(&self.view, self.first, &indices)
    }
}

/// `x[index]`: a view, unless the index has an array or names one element.
pub fn get(x: &Array, index: &[Subscript]) -> Result<Array> {
    let resolved = Resolved::new(x, index)?;
    if let Some(mask) = resolved.whole_mask() {
        return arrange::compress(&resolved.view, mask);
    }
    if !resolved.arrays.is_empty() {
        return resolved.selection()?.take(&resolved.view);
    }
    let is_element = resolved.view.rank() == 0 && index.iter().all(Subscript::is_advanced);
    let has_array = index.iter().any(|entry| matches!(entry, Subscript::Indices(_)));
    if is_element || has_array { resolved.view.dup(Order::C) } else { Ok(resolved.view) }
}

/// `x[index] = values`. Where an element is selected twice, the last value stays.
pub fn set(x: &Array, index: &[Subscript], values: Operand<'_>) -> Result<()> {
    let (resolved, values) = (Resolved::new(x, index)?, array_as(values, x.dtype())?);
    let view = &resolved.view;
    if resolved.arrays.is_empty() {
        return view.assign(&fitted(&values, view.shape())?);
    }
    if let Some(mask) = resolved.whole_mask().filter(|_| values.len() == 1) {
        return arrange::fill_where(view, mask, values.item()?);
    }
    let selection = resolved.selection()?;
    selection.scatter(view, ScatterOp::Assign, &fitted(&values, selection.shape())?)
}

/// Adds `values` to the elements that `indices` select, once for each time that they do.
pub fn add_at(x: &Array, indices: &[Array], values: Operand<'_>) -> Result<()> {
    let added = given::array(values)?.dtype();
    ensure!(
        x.dtype().is_float() || !added.is_float(),
        Argument,
        "{added} values cannot be added to a {} array without loss. Use astype on one of them.",
        x.dtype()
    );
    let resolved = Resolved::new(x, &indices.iter().map(Subscript::of).collect::<Result<Vec<_>>>()?)?;
    let selection = resolved.selection()?;
    selection.scatter(&resolved.view, ScatterOp::Add, &fitted(&array_as(values, x.dtype())?, selection.shape())?)
}
