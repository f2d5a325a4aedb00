//! Filters, cut by their outputs into the panels that a tile reads.

use crate::nn::spatial::strided;
use crate::nn::tile;
use crate::nn::wide::Wide;
use crate::{Array, Order, Result};
use std::ops::Range;

/// The channels of a convolution, as the tiles see them.
#[derive(Clone, Copy)]
pub struct Bank {
    pub groups: usize,
    /// Of one group.
    pub inputs: usize,
    /// Of one group.
    pub outputs: usize,
    /// Whether each output reads the one input of its own number. They then count as one group with one input.
    pub is_depthwise: bool,
}

/// The channels of one panel.
pub struct Panel {
    pub first_input: usize,
    pub first_output: usize,
    pub width: usize,
}

impl Panel {
    pub fn outputs(&self) -> Range<usize> {
        self.first_output..self.first_output + self.width
    }
}

impl Bank {
    /// For filters of the shape `[groups, depth, height, width, inputs, outputs]`.
    pub fn of(filters: &[usize]) -> Self {
        match [filters[0], filters[4], filters[5]] {
            [outputs @ (2..), 1, 1] => Self { groups: 1, inputs: 1, outputs, is_depthwise: true },
            [groups, inputs, outputs] => Self { groups, inputs, outputs, is_depthwise: false },
        }
    }

    pub fn panels<T: Wide>(self) -> usize {
        self.groups * self.outputs.div_ceil(T::PANEL)
    }

    /// How many panels of one group are multiplied at once, if each meets so many `blocks` of rows.
    pub fn abreast<T: Wide>(self, blocks: usize) -> usize {
        let most = if self.is_depthwise { 1 } else { tile::abreast(blocks * self.panels::<T>()) };
        (1..=most).rfind(|&count| self.outputs.div_ceil(T::PANEL).is_multiple_of(count)).unwrap_or(1)
    }

    pub fn panel<T: Wide>(self, number: usize) -> Panel {
        let each = self.outputs.div_ceil(T::PANEL);
        let (group, first) = (number / each, number % each * T::PANEL);
        Panel {
            first_input: if self.is_depthwise { first } else { group * self.inputs },
            first_output: group * self.outputs + first,
            width: T::PANEL.min(self.outputs - first),
        }
    }

    /// The elements past the input's last that a tile may read, and then drop.
    pub fn slack<T: Wide>(self) -> usize {
        if self.is_depthwise { self.outputs.next_multiple_of(T::PANEL) - self.outputs } else { 0 }
    }

    /// The shape of the panels of filters with these taps.
    pub fn packed_shape<T: Wide>(self, taps: &[usize]) -> [usize; 7] {
        [self.groups, self.outputs.div_ceil(T::PANEL), taps[0], taps[1], taps[2], self.inputs, T::PANEL]
    }
}

/// A new array of the panels of `filters`, the last of each group filled up with zeros.
pub fn pack<T: Wide>(filters: &Array) -> Result<Array> {
    let bank = Bank::of(filters.shape());
    let shape = bank.packed_shape::<T>(&filters.shape()[1..4]);
    let make = if bank.outputs.is_multiple_of(T::PANEL) { Array::unfilled } else { Array::zeros };
    let packed = make(T::DTYPE, &shape, Order::C)?;
    for_each_part::<T>(filters, &packed, |filters, panels| panels.assign(filters))?;
    Ok(packed)
}

/// Writes panels back to `filters`.
pub fn unpack<T: Wide>(packed: &Array, filters: &Array) -> Result<()> {
    for_each_part::<T>(filters, packed, |filters, panels| filters.assign(panels))
}

/// Gives views that match: of the whole panels, and of the ragged ones.
fn for_each_part<T: Wide>(filters: &Array, packed: &Array, visit: fn(&Array, &Array) -> Result<()>) -> Result<()> {
    if filters.is_empty() {
        return Ok(());
    }
    let bank = Bank::of(filters.shape());
    let filters = filters.view(filters.swap_axes(0, if bank.is_depthwise { 5 } else { 0 })?)?;
    let (whole, rest) = (bank.outputs / T::PANEL, bank.outputs % T::PANEL);
    for (first, count, width) in [(0, whole, T::PANEL), (whole, 1, rest)] {
        if count * width > 0 {
            let shape = [&filters.shape()[..5], &[count, width]].concat();
            let part = strided(&filters, 5, first * T::PANEL, count * width, 1)?.reshaped(&shape, Order::C)?;
            let panels = strided(&strided(packed, 1, first, count, 1)?, 6, 0, width, 1)?;
            visit(&part.view(part.move_axis(5, 1)?)?, &panels)?;
        }
    }
    Ok(())
}
