//! Generators of awkward views, and of values to put in them.

use proptest::prelude::*;
use proptest::sample::select;
use tadpole::layout::Index;
use tadpole::rules::nd4j;
use tadpole::table::Table;
use tadpole::{Array, DType, Layout, Order};

pub fn dtypes() -> impl Strategy<Value = DType> {
    prop_oneof![select(&[DType::Float, DType::Double][..]), select(DType::ALL)]
}

pub fn orders() -> impl Strategy<Value = Order> {
    select(&[Order::C, Order::F][..])
}

/// Rank 0 to 4, sometimes empty.
pub fn shapes() -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(prop_oneof![1 => Just(0usize), 4 => Just(1), 24 => 2..6usize, 2 => 8..14usize], 0..5)
}

/// Well-mixed bits for each number.
pub fn noise(number: usize) -> u64 {
    let mixed = (number as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 16
}

/// A vector of `len` different values: floats with some NaN, infinities and zeros, or integers without zeros.
pub fn pool(dtype: DType, len: usize, seed: usize) -> Array {
    let value = |number: usize| match noise(number + (seed << 32)) % 4001 {
        draw if dtype == DType::Bool => (draw % 2) as f64,
        draw if !dtype.is_float() => {
            (draw % 100 + 1) as f64 * if dtype.is_signed() && draw % 3 == 0 { -1.0 } else { 1.0 }
        }
        draw @ 0..200 => [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 0.0, 2.0][draw as usize % 5],
        draw => (draw as f64 - 2100.0) / 397.0,
    };
    Array::from_slice(&(0..len).map(value).collect::<Vec<_>>(), &[len]).unwrap().cast(dtype).unwrap()
}

/// One link of a chain of views. Its numbers are taken modulo whatever the layout allows.
#[derive(Clone, Copy, Debug)]
pub enum Link {
    Swap(usize, usize),
    Flip(usize),
    Interval { axis: usize, begin: usize, step: usize },
    Point { axis: usize, index: usize },
    Repeat { axis: usize, extent: usize },
    Merge(usize),
}

pub fn chains() -> impl Strategy<Value = Vec<Link>> {
    let link = (0..7, 0..60usize, 0..60usize).prop_map(|(kind, axis, n)| match kind {
        0 | 1 => Link::Swap(axis, n),
        2 => Link::Flip(axis),
        3 => Link::Interval { axis, begin: n % 2, step: n % 3 + 1 },
        4 => Link::Point { axis, index: n },
        5 => Link::Repeat { axis, extent: n % 3 + 1 },
        _ => Link::Merge(axis),
    });
    prop::collection::vec(link, 0..5)
}

impl Link {
    /// The view, or `layout` itself where the link does not apply.
    pub fn of(self, layout: Layout) -> Layout {
        let (rank, mut shape) = (layout.rank(), layout.shape().to_vec());
        let along = |axis: usize| (axis % rank) as i64;
        match self {
            Self::Repeat { axis, extent } => {
                shape.insert(axis % (rank + 1), extent);
                let mut indices = vec![Index::All; axis % (rank + 1)];
                indices.push(Index::NewAxis);
                layout.select(&indices).unwrap().broadcast_to(&shape)
            }
            _ if rank == 0 || layout.is_empty() => Ok(layout),
            Self::Swap(first, second) => layout.swap_axes(along(first), along(second)),
            Self::Flip(axis) => nd4j::flip(&layout, &[along(axis)]),
            Self::Interval { axis, begin, step } => {
                let end = shape[axis % rank] as i64;
                layout.select_along(along(axis), Index::Interval { begin: begin as i64 % end, step: step as i64, end })
            }
            Self::Point { axis, index } => {
                layout.select_along(along(axis), Index::Point((index % shape[axis % rank]) as i64))
            }
            Self::Merge(_) if rank == 1 => Ok(layout),
            Self::Merge(axis) => {
                let next = shape.remove(axis % (rank - 1) + 1);
                shape[axis % (rank - 1)] *= next;
                Ok(layout.reshape(&shape, Order::C).unwrap().unwrap_or(layout))
            }
        }
        .unwrap()
    }
}

/// A dense layout seen through a chain of views.
pub fn layouts() -> impl Strategy<Value = Layout> {
    (shapes(), orders(), chains()).prop_map(|(shape, order, chain)| {
        chain.into_iter().fold(Layout::dense(&shape, order).unwrap(), |layout, link| link.of(layout))
    })
}

/// A way to lay any shape out in a vector, without repeats.
#[derive(Clone, Copy, Debug)]
pub struct Cut {
    pub order: Order,
    /// How far the axes are rotated in memory.
    pub turn: usize,
    /// Bit `i` of each says whether axis `i` skips every other place, has a spare place, or runs backwards.
    pub stepped: u8,
    pub padded: u8,
    pub flipped: u8,
    pub offset: usize,
}

pub const DENSE: Cut = Cut { order: Order::C, turn: 0, stepped: 0, padded: 0, flipped: 0, offset: 0 };

pub fn cuts() -> impl Strategy<Value = Cut> {
    let axes = || prop_oneof![3 => Just(0), 2 => 0..16u8];
    (orders(), prop_oneof![Just(0), 0..4usize], axes(), axes(), axes(), prop_oneof![Just(0), 0..5usize]).prop_map(
        |(order, turn, stepped, padded, flipped, offset)| Cut { order, turn, stepped, padded, flipped, offset },
    )
}

impl Cut {
    pub fn layout(self, shape: &[usize]) -> Layout {
        let (mut strides, mut offset, mut place) = (vec![0; shape.len()], self.offset, 1);
        for axis in self.order.axes(shape.len()).rev().map(|axis| (axis + self.turn) % shape.len()) {
            let has = |axes: u8| usize::from(axis < 8 && axes >> axis & 1 == 1);
            let step = place << has(self.stepped);
            strides[axis] = if has(self.flipped) == 1 { -(step as isize) } else { step as isize };
            offset += has(self.flipped) * step * shape[axis].saturating_sub(1);
            place = step * (shape[axis].max(1) + has(self.padded));
        }
        Layout::new(shape, &strides, offset, self.order).unwrap()
    }

    /// A view of this cut that holds the values of `array`, among others.
    pub fn holding(self, array: &Array) -> Array {
        let layout = self.layout(array.shape());
        let mut memory = vec![1; layout.span().end + 1];
        for (position, bits) in super::positions(&layout).into_iter().zip(super::bits(array)) {
            memory[position] = bits;
        }
        super::from_bits(array.dtype(), &[memory.len()], &memory).view(layout).unwrap()
    }
}

/// `layout` over a pool of its own.
pub fn filled(dtype: DType, layout: &Layout, seed: usize) -> Array {
    pool(dtype, layout.span().end, seed).view(layout.clone()).unwrap()
}

/// A shape that broadcasts to `shape`: extent 1 on the axes in `ones`, and without the leading ones of those.
pub fn shrunk(shape: &[usize], ones: u8) -> Vec<usize> {
    let kept = (ones.trailing_ones() as usize).min(shape.len())..shape.len();
    kept.map(|axis| if axis < 8 && ones >> axis & 1 == 1 { 1 } else { shape[axis] }).collect()
}
