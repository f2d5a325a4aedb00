//! Views against the definition of strides, and against ND4J's documented layouts.

use super::views::{layouts, orders};
use super::{check, positions};
use std::collections::HashSet;
use tadpole::layout::Index;
use tadpole::rules::nd4j;
use tadpole::{DType, Layout, Order};

fn positions_in(layout: &Layout, order: Order) -> Vec<usize> {
    if order == Order::C { positions(layout) } else { positions(&layout.transpose()) }
}

fn dense(shape: &[usize], order: Order) -> Layout {
    Layout::dense(shape, order).unwrap()
}

#[test]
fn the_walk_and_the_span_cover_exactly_the_elements() {
    check(500, 1, (layouts(), orders()), |(layout, order)| {
        let mut walked = Vec::new();
        layout.for_each_position(order, |position| walked.push(position));
        assert_eq!(walked, positions_in(&layout, order));
        match (walked.iter().min(), walked.iter().max()) {
            (Some(&low), Some(&high)) => assert_eq!(layout.span(), low..high + 1),
            _ => assert!(layout.span().is_empty()),
        }
        assert_eq!(layout.may_overlap_itself(), walked.iter().collect::<HashSet<_>>().len() < walked.len());
    });
}

#[test]
fn intervals_and_flips_choose_the_elements_that_they_name() {
    check(500, 2, (layouts(), 0..9usize, 1..4usize, 0..9usize), |(layout, begin, step, count)| {
        let Some(&extent) = layout.shape().first().filter(|_| !layout.is_empty()) else { return };
        let (begin, all) = (begin % extent, positions(&layout));
        let (end, slices) = (extent.min(begin + count), all.chunks(all.len() / extent));
        let interval = Index::Interval { begin: begin as i64, step: step as i64, end: end as i64 };
        let expected: Vec<usize> = slices.clone().take(end).skip(begin).step_by(step).flatten().copied().collect();
        assert_eq!(positions(&layout.select(&[interval]).unwrap()), expected);
        assert_eq!(positions(&nd4j::flip(&layout, &[0]).unwrap()), slices.rev().flatten().copied().collect::<Vec<_>>());
    });
}

#[test]
fn a_reshape_is_a_view_exactly_when_some_strides_give_it() {
    check(1000, 3, (layouts(), orders(), [1..7usize, 1..7]), |(layout, order, wanted)| {
        let [first, second] = wanted.map(|extent| if layout.len().is_multiple_of(extent) { extent } else { 1 });
        let second = if layout.len().is_multiple_of(first * second) { second } else { 1 };
        let shape = [first, second, layout.len() / (first * second)];
        let elements = positions_in(&layout, order);
        match layout.reshape(&shape, order).unwrap() {
            Some(view) => assert_eq!((view.shape(), positions_in(&view, order)), (&shape[..], elements)),
            None => {
                // The only candidate takes each stride from the first step along its axis.
                let step = |&count: &isize| {
                    elements.get(count as usize).map_or(0, |&next| next as isize - elements[0] as isize)
                };
                let strides: Vec<isize> = dense(&shape, order).strides().iter().map(step).collect();
                let candidate = Layout::new(&shape, &strides, elements[0], order);
                assert!(!candidate.is_ok_and(|candidate| positions_in(&candidate, order) == elements));
            }
        }
    });
}

#[test]
fn the_element_wise_stride_is_the_one_positive_step_or_zero() {
    check(500, 4, layouts(), |layout| {
        let elements = positions_in(&layout, layout.order());
        let steps: HashSet<isize> = elements.windows(2).map(|pair| pair[1] as isize - pair[0] as isize).collect();
        let expected = match Vec::from_iter(steps)[..] {
            [] => 1,
            [step] => step.max(0) as usize,
            _ => 0,
        };
        assert_eq!(layout.element_wise_stride(), expected);
    });
}

#[test]
fn shape_info_has_nd4js_words() {
    assert_eq!(dense(&[3, 4], Order::C).shape_info(DType::Float), [2, 3, 4, 4, 1, 8192, 1, 99]);
    assert_eq!(dense(&[3, 4], Order::F).shape_info(DType::Double), [2, 3, 4, 1, 3, 16384, 1, 102]);
    assert_eq!(dense(&[], Order::C).shape_info(DType::Float), [0, 8192, 1, 99]);
    assert_eq!(dense(&[0], Order::C).shape_info(DType::Int)[3], 0x2_0008);
    let types = [
        DType::Bfloat16,
        DType::Half,
        DType::Byte,
        DType::Short,
        DType::Long,
        DType::Bool,
        DType::Ubyte,
        DType::Uint64,
    ];
    assert_eq!(
        types.map(DType::shape_info_bits),
        [0x800, 0x1000, 0x8000, 0x1_0000, 0x4_0000, 0x8_0000, 0x80_8000, 0x84_0000]
    );
}

#[test]
fn a_shape_info_is_read_by_its_strides_and_not_by_its_hints() {
    let permuted = Layout::from_shape_info(&[3, 3, 77, 10, 1, 30, 3, 0, 1, 99]).unwrap();
    assert_eq!((permuted.position(&[2, 5, 7]).unwrap(), permuted.element_wise_stride()), (173, 0));
    assert_eq!(Layout::from_shape_info(&[2, 1, 5, 1, 1, 0, -1, 99]).unwrap().element_wise_stride(), 1);
    for damaged in [&[][..], &[2, 3, 4, 4, 1, 0, 1], &[1, -3, 1, 0, 1, 99], &[1, 3, 1, 0, 1, 100]] {
        assert!(Layout::from_shape_info(damaged).is_err(), "{damaged:?}");
    }
}

#[test]
fn tensors_along_axes_are_nd4js() {
    let tensors = |layout: Layout, axes: &[i64]| {
        let indices = 0..nd4j::tensor_count(&layout, axes).unwrap() as i64;
        indices
            .flat_map(|index| positions(&nd4j::tensor_along(&layout, index, axes).unwrap()))
            .map(|at| at + 1)
            .collect::<Vec<_>>()
    };
    assert_eq!(tensors(dense(&[3, 2, 2], Order::C), &[1]), [1, 3, 2, 4, 5, 7, 6, 8, 9, 11, 10, 12]);
    assert_eq!(tensors(dense(&[3, 2, 2], Order::F), &[1]), [1, 4, 7, 10, 2, 5, 8, 11, 3, 6, 9, 12]);
    assert_eq!(
        tensors(dense(&[2, 2, 2, 2], Order::C), &[0, 1]),
        [1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15, 4, 8, 12, 16]
    );
    let cube = dense(&[2, 3, 4], Order::C);
    assert_eq!(nd4j::tensor_along(&cube, 1, &[2, 0, -1]).unwrap(), nd4j::tensor_along(&cube, 1, &[0, 2]).unwrap());
    assert!(nd4j::tensor_along(&cube, 3, &[0, 2]).is_err() && nd4j::tensor_along(&cube, 0, &[]).is_err());
    assert_eq!(nd4j::tensor_along(&dense(&[1, 5], Order::C), 0, &[1]).unwrap().shape(), [5]);
    assert_eq!(nd4j::tensor_along(&dense(&[5, 1], Order::C), 0, &[0]).unwrap().shape(), [1, 5]);
}

#[test]
fn tensors_along_axes_count_the_other_axes_row_major() {
    check(500, 5, (layouts(), 1..16u8), |(layout, mask)| {
        let (axes, others): (Vec<i64>, Vec<i64>) = (0..layout.rank() as i64).partition(|axis| mask >> axis & 1 == 1);
        if !axes.is_empty() {
            let indices = 0..nd4j::tensor_count(&layout, &axes).unwrap() as i64;
            let all: Vec<usize> =
                indices.flat_map(|index| positions(&nd4j::tensor_along(&layout, index, &axes).unwrap())).collect();
            assert_eq!(all, positions(&layout.permute(&[others, axes].concat()).unwrap()));
        }
    });
}
