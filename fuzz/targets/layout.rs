//! Chains of views with arbitrary numbers: none overflows, and none reaches outside its parent.
#![no_main]

use tadpole::layout::{Index, checked_shape};
use tadpole::rules::nd4j;
use tadpole::{DType, Layout, Order, Result};

/// Numbers from the input: mostly small, and some near a power of two.
struct Numbers<'a>(std::slice::Iter<'a, u8>);

impl Numbers<'_> {
    fn byte(&mut self) -> u8 {
        self.0.next().copied().unwrap_or(0)
    }

    fn one(&mut self) -> i64 {
        match self.byte() {
            small @ ..192 => i64::from(small % 12) - 3,
            power => (1i64 << (power - 192)).wrapping_add(i64::from(self.byte() as i8 / 32)),
        }
    }

    fn list(&mut self) -> Vec<i64> {
        let count = self.byte();
        (0..if count < 216 { count % 6 } else { count - 216 }).map(|_| self.one()).collect()
    }

    fn order(&mut self) -> Order {
        if self.byte() % 2 == 0 { Order::C } else { Order::F }
    }

    fn index(&mut self) -> Index {
        match self.byte() % 4 {
            0 => Index::All,
            1 => Index::Point(self.one()),
            2 => Index::Interval { begin: self.one(), step: self.one(), end: self.one() },
            _ => Index::NewAxis,
        }
    }
}

fn first(n: &mut Numbers) -> Result<Layout> {
    match n.byte() % 3 {
        0 => Layout::dense(&checked_shape(&n.list())?, n.order()),
        1 => {
            let shape = checked_shape(&n.list())?;
            let strides: Vec<isize> = shape.iter().map(|_| n.one() as isize).collect();
            Layout::new(&shape, &strides, n.one() as usize, n.order())
        }
        _ => Layout::from_shape_info(&[n.list(), vec![n.order().code()]].concat()),
    }
}

fn view(of: &Layout, n: &mut Numbers) -> Result<Layout> {
    match n.byte() % 11 {
        0 => of.select(&(0..n.byte() % 6).map(|_| n.index()).collect::<Vec<_>>()),
        1 => of.select_along(n.one(), n.index()),
        2 => of.narrow(n.one(), n.one(), n.one()),
        3 => Ok(of.reshape(&of.resolve_shape(&n.list())?, n.order())?.unwrap_or_else(|| of.clone())),
        4 => of.permute(&n.list()),
        5 => Ok(of.transpose()),
        6 => of.swap_axes(n.one(), n.one()),
        7 => of.move_axis(n.one(), n.one()),
        8 => nd4j::flip(of, &n.list()),
        9 => of.broadcast_to(&checked_shape(&n.list())?),
        _ => nd4j::tensor_along(of, n.one(), &n.list()),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut numbers = Numbers(bytes[..bytes.len().min(256)].iter());
    let Some(mut layout) = tadpole_fuzz::parse(|| first(&mut numbers)) else { return };
    while numbers.0.len() > 0 {
        let Some(next) = tadpole_fuzz::parse(|| view(&layout, &mut numbers)) else { continue };
        let (outer, inner) = (layout.span(), next.span());
        assert!(next.is_empty() || (outer.start <= inner.start && inner.end <= outer.end), "{layout:?} gave {next:?}");
        if let Ok(position) = next.position(&numbers.list()) {
            assert!(inner.contains(&position), "{next:?} has an element at {position}");
        }
        assert!(next.is_empty() || !(next.is_dense(Order::C) && next.may_overlap_itself()), "{next:?}");
        assert_eq!(next.shape_info(DType::Float).len(), 2 * next.rank() + 4);
        layout = next;
    }
});
