//! Lanes long and many enough to be split over threads, against plain loops and the standard sort.

use tadpole::ops::lanes::{self, Direction, Scan, ScanOp};
use tadpole::random::{self, Law};
use tadpole::rules::nd4j;
use tadpole::{Array, DType, Element, Order};

fn normal(dtype: DType, shape: &[usize]) -> Array {
    random::draw(Law::Normal, [0.0, 3.0], 9, dtype, shape, Order::C).unwrap()
}

fn values(array: tadpole::Result<Array>) -> Vec<f64> {
    array.unwrap().to_vec().unwrap()
}

fn check_order<T: Element + PartialOrd>(elements: &[T]) {
    let x = Array::from_slice(elements, &[elements.len()]).unwrap();
    for direction in [Direction::Ascending, Direction::Descending] {
        let mut expected: Vec<usize> = (0..elements.len()).collect();
        expected.sort_by(|&a, &b| {
            let ascending = elements[a].partial_cmp(&elements[b]).unwrap();
            if direction == Direction::Ascending { ascending } else { ascending.reverse() }
        });
        let positions: Vec<f64> = expected.iter().map(|&position| position as f64).collect();
        let ordered: Vec<T> = expected.iter().map(|&position| elements[position]).collect();
        assert!(values(lanes::argsort(&x, 0, direction)) == positions);
        assert!(nd4j::sorted(&x, &[], direction).unwrap().to_vec::<T>().unwrap() == ordered);
        for k in [0, 1, elements.len() / 20, elements.len() / 2] {
            let [top, at] = lanes::top_k(&x, Some(k as i64), 0, direction).unwrap();
            assert!(top.to_vec::<T>().unwrap() == ordered[..k] && values(Ok(at)) == positions[..k], "top {k}");
        }
    }
}

#[test]
fn long_lanes_sort_stably() {
    check_order(&normal(DType::Float, &[17_000]).to_vec::<f32>().unwrap());
    check_order(&normal(DType::Double, &[2000]).to_vec::<f64>().unwrap());
    check_order(&normal(DType::Double, &[2000]).to_vec::<i8>().unwrap());
}

#[test]
fn integers_sort_exactly_across_their_whole_range() {
    // Neighbours near both ends differ only in bits that the packed keys of argsort drop.
    let ends = || (0..300i64).map(|i| (i * 7 % 11 - 5).wrapping_add(if i % 3 == 0 { 0 } else { i64::MIN }));
    check_order(&ends().collect::<Vec<i64>>());
    check_order(&ends().map(|i| i as u64).collect::<Vec<u64>>());
    check_order(&ends().map(|i| (i ^ i >> 32) as u32).collect::<Vec<u32>>());
    check_order(&ends().map(|i| (i ^ i >> 32) as i32).collect::<Vec<i32>>());
}

#[test]
fn rows_and_columns_agree_with_plain_loops() {
    let sum = Scan { op: ScanOp::Sum, exclusive: false, reverse: false };
    for [outer, len, width] in [[1, 70, 2100], [40, 60, 20], [30, 2500, 1], [700, 10, 3]] {
        let x = normal(DType::Float, &[outer, len, width]);
        let input = values(Ok(x.clone()));
        let (softmax, sums) = (values(nd4j::softmax(&x, &[1], false)), values(nd4j::scan(sum, &x, &[1], None)));
        for start in (0..outer * width).map(|lane| lane / width * len * width + lane % width) {
            let lane = || (0..len).map(|step| start + step * width);
            let total: f64 = lane().map(|at| input[at].exp()).sum();
            let mut running = 0.0;
            for at in lane() {
                running += input[at];
                assert_eq!(sums[at], f64::from(running as f32));
                assert!((softmax[at] * total / input[at].exp() - 1.0).abs() < 2e-6);
            }
        }
    }
}

#[test]
fn layer_norm_keeps_a_small_spread_beside_a_large_mean() {
    let x = Array::from_slice(&[1e7f32, 1e7 + 1.0, 1e7 + 1.0, 1e7], &[4]).unwrap();
    assert_eq!(values(nd4j::layer_norm(&x, None, None, &[0], 0.0)), [-1.0, 1.0, 1.0, -1.0]);
}
