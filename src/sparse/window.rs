//! Views of a sparse array: slices and permutations, as a map from a view's indices to the stored ones.

use super::{Sparse, take, with_room};
use crate::layout::{Dims, Index, Layout, Order, resolve_index, resolve_interval};
use crate::{Array, Result};

/// One axis of a view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Axis {
    /// The stored axis that this one runs along, unless it is a new axis.
    stored: Option<usize>,
    step: i64,
    extent: usize,
}

/// Which elements of a stored array a view shows, and under which indices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Window {
    /// The stored index of the view's first element.
    origin: Vec<i64>,
    axes: Vec<Axis>,
}

impl Window {
    /// The view of everything.
    pub fn whole(shape: &[usize]) -> Self {
        let axes =
            shape.iter().enumerate().map(|(axis, &extent)| Axis { stored: Some(axis), step: 1, extent }).collect();
        Self { origin: vec![0; shape.len()], axes }
    }

    /// The form in which Java keeps a window: the stored rank, the origin, then three words for each axis.
    pub fn to_words(&self) -> Box<[i64]> {
        let axes = self
            .axes
            .iter()
            .flat_map(|axis| [axis.stored.map_or(-1, |stored| stored as i64), axis.step, axis.extent as i64]);
        [self.origin.len() as i64].into_iter().chain(self.origin.iter().copied()).chain(axes).collect()
    }

    /// The reverse of [`to_words`](Self::to_words).
    pub fn from_words(words: &[i64]) -> Result<Self> {
        let parts = words.split_first().and_then(|(&rank, rest)| rest.split_at_checked(rank as usize));
        let Some((origin, axes)) = parts else { fail!(Internal, "{words:?} is not a window.") };
        let axis =
            |&[stored, step, extent]: &[i64; 3]| Axis { stored: stored.try_into().ok(), step, extent: extent as usize };
        Ok(Self { origin: origin.to_vec(), axes: axes.as_chunks().0.iter().map(axis).collect() })
    }

    /// The view's shape.
    pub fn shape(&self) -> Dims {
        self.axes.iter().map(|axis| axis.extent).collect()
    }

    /// The view that `indices` choose, by the rules of a dense array.
    pub fn select(&self, indices: &[Index]) -> Result<Self> {
        let (shape, used) = (self.shape(), indices.iter().filter(|&&index| index != Index::NewAxis).count());
        ensure!(used <= shape.len(), Argument, "{used} indices are too many for the shape {shape:?}.");
        let (mut view, mut next) = (Self { origin: self.origin.clone(), axes: Vec::new() }, 0);
        for &index in indices.iter().chain(std::iter::repeat_n(&Index::All, shape.len() - used)) {
            let (first, kept) = match index {
                Index::NewAxis => {
                    view.axes.push(Axis { stored: None, step: 1, extent: 1 });
                    continue;
                }
                Index::All => (0, Some((shape[next], 1))),
                Index::Point(point) => (resolve_index(point, next, &shape)? as i64, None),
                Index::Interval { begin, step, end } => {
                    let (first, count) = resolve_interval(&shape, next, begin, step, end)?;
                    (first as i64, Some((count, if count > 1 { step } else { 1 })))
                }
            };
            let axis = self.axes[next];
            if let Some(stored) = axis.stored {
                view.origin[stored] += first * axis.step;
            }
            view.axes.extend(kept.map(|(extent, step)| Axis { extent, step: step * axis.step, ..axis }));
            next += 1;
        }
        crate::layout::element_count(&vec![1; view.axes.len()])?;
        Ok(view)
    }

    /// The view whose axis `i` is this one's `axes[i]`.
    pub fn permute(&self, axes: &[i64]) -> Result<Self> {
        // A dense layout whose strides number the axes applies the rule.
        let numbers: Vec<isize> = (0..self.axes.len() as isize).collect();
        let permuted = Layout::new(&vec![1; numbers.len()], &numbers, 0, Order::C)?.permute(axes).map_err(|_| {
            error!(
                Argument,
                "{axes:?} must name each of the {} axes of the shape {:?} once.",
                numbers.len(),
                self.shape()
            )
        })?;
        Ok(Self {
            origin: self.origin.clone(),
            axes: permuted.strides().iter().map(|&axis| self.axes[axis as usize]).collect(),
        })
    }

    /// The view with the axes in reverse.
    pub fn transpose(mut self) -> Self {
        self.axes.reverse();
        self
    }

    /// A caller's index, with negative ones counted from the end of their axis.
    pub fn resolve(&self, index: &[i64]) -> Result<Vec<i64>> {
        let shape = self.shape();
        ensure!(
            index.len() == shape.len(),
            Argument,
            "the index {index:?} does not fit the shape {shape:?}: give one index for each axis."
        );
        index.iter().enumerate().map(|(axis, &at)| Ok(resolve_index(at, axis, &shape)? as i64)).collect()
    }

    /// The stored index of the view's element at `index`.
    pub fn translate(&self, index: &[i64]) -> Result<Vec<i64>> {
        let mut physical = self.origin.clone();
        for (axis, at) in self.axes.iter().zip(self.resolve(index)?) {
            if let Some(stored) = axis.stored {
                physical[stored] += at * axis.step;
            }
        }
        Ok(physical)
    }

    /// The step and the count of the indices that the view shows along a stored axis.
    fn along(&self, stored: usize) -> (i64, i64) {
        self.axes.iter().find(|axis| axis.stored == Some(stored)).map_or((1, 1), |axis| (axis.step, axis.extent as i64))
    }

    /// The axis of `stored` of which the view spans the least share: the one to search along.
    pub fn narrowest_axis(&self, stored: &[usize]) -> usize {
        let share = |axis: usize| {
            let (step, extent) = self.along(axis);
            (step * (extent - 1) + 1) as f64 / stored[axis].max(1) as f64
        };
        (0..self.origin.len()).min_by(|&a, &b| share(a).total_cmp(&share(b))).unwrap_or(0)
    }

    /// The entries of `stored` that this view shows, under its own indices.
    pub fn extract(&self, stored: &Sparse) -> Result<Sparse> {
        self.extract_along(stored, None)
    }

    /// Like [`extract`](Self::extract). With an axis and its [`Sparse::sorted_along`], a column costs no more than a row.
    pub fn extract_along(&self, stored: &Sparse, sorted: Option<(usize, &Array)>) -> Result<Sparse> {
        let shape = self.shape();
        let ranges: Vec<(i64, i64)> = (0..self.origin.len()).map(|axis| self.along(axis)).collect();
        let last: Vec<i64> =
            self.origin.iter().zip(&ranges).map(|(first, (step, extent))| first + step * (extent - 1)).collect();
        let shown = |row: &[i64]| {
            (0..row.len()).all(|axis| {
                let (first, step) = (self.origin[axis], ranges[axis].0);
                (first..=last[axis]).contains(&row[axis]) && (step == 1 || (row[axis] - first) % step == 0)
            })
        };
        // The entries are sorted, so a row of a matrix costs its own entries and two searches.
        let flat = stored.indices.values()?;
        let (rows, count) = (stored.rows_of(&flat), if shape.contains(&0) { 0 } else { stored.nnz() });
        let candidates = rows.search(count, |row| row < &self.origin[..])..rows.search(count, |row| row <= &last[..]);
        let mut kept;
        if let Some((axis, sorted)) = sorted.filter(|_| count > 0) {
            let sorted = sorted.values::<i64>()?;
            let up_to = |index| sorted.partition_point(|&entry| rows.at(entry as usize)[axis] < index);
            let candidates = &sorted[up_to(self.origin[axis])..up_to(last[axis] + 1)];
            kept = with_room(candidates.len())?;
            kept.extend(candidates.iter().map(|&entry| entry as usize).filter(|&entry| shown(rows.at(entry))));
            kept.sort_unstable();
        } else {
            kept = with_room(candidates.len())?;
            kept.extend(candidates.filter(|&entry| shown(rows.at(entry))));
        }
        let mut indices = with_room(kept.len() * shape.len())?;
        for &entry in &kept {
            let own = |axis: &Axis| {
                axis.stored.map_or(0, |stored| (rows.at(entry)[stored] - self.origin[stored]) / axis.step)
            };
            indices.extend(self.axes.iter().map(own));
        }
        let values = take(&stored.values, &kept)?;
        if self.axes.iter().filter_map(|axis| axis.stored).is_sorted() {
            return Ok(Sparse { indices: Array::from_slice(&indices, &[kept.len(), shape.len()])?, shape, values });
        }
        Sparse::from_flat(&shape, &indices, &values)
    }
}

impl Sparse {
    /// A new LONG vector of the entries' positions, in the order of their indices along `axis`.
    pub fn sorted_along(&self, axis: usize) -> Result<Array> {
        let flat = self.indices.values()?;
        let rows = self.rows_of(&flat);
        let mut keyed = with_room(self.nnz())?;
        keyed.extend((0..self.nnz()).map(|entry| (rows.at(entry)[axis] as u64, entry)));
        keyed.sort_unstable();
        Array::build(&[keyed.len()], Order::C, |out: &mut [i64]| {
            out.iter_mut().zip(&keyed).for_each(|(out, &(_, entry))| *out = entry as i64);
            Ok(())
        })
    }
}
