use super::{Dice, plain_product, values};
use tadpole::complex::ComplexArray;
use tadpole::layout::Index;
use tadpole::rules::nd4j::{self, Multiplication};
use tadpole::simd::{level, level_name};
use tadpole::walk::threads;
use tadpole::{Array, DType, Layout, Order, Scalar};

const TYPES: [DType; 4] = [DType::Float, DType::Double, DType::Int, DType::Long];

/// Checks `c = alpha a b + beta c` on awkward views, and that nothing around `c` changes.
fn check(dice: &mut Dice, dtype: DType, [rows, depth, columns]: [usize; 3]) {
    let (a, b) = (dice.awkward(dtype, &[rows, depth]).0, dice.awkward(dtype, &[depth, columns]).0);
    let (c, whole) = dice.awkward(dtype, &[rows, columns]);
    let (alpha, beta) = dice.pick(&[(1.0, 0.0), (1.0, 1.0), (-2.0, 0.0), (3.0, -2.0)]);
    let sums: Vec<f64> =
        plain_product(&a, &b).iter().zip(values(&c)).map(|(sum, old)| alpha * sum + beta * old).collect();
    let expected = whole.dup(Order::C).unwrap();
    expected.view(c.layout().clone()).unwrap().assign(&Array::from_slice(&sums, c.shape()).unwrap()).unwrap();
    if beta == 0.0 && dtype.is_float() {
        c.fill(Scalar::Float(f64::NAN)).unwrap();
    }
    Multiplication::default().store(&a, &b, &c, alpha, beta).unwrap();
    assert!(values(&whole) == values(&expected), "{alpha} {a:?} {b:?} + {beta} {c:?}");
}

#[test]
fn small_products_match_plain_loops_on_any_strides() {
    let mut dice = Dice(1);
    for _ in 0..1200 {
        let sides = [(); 3].map(|()| dice.pick(&[0, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 13, 16, 17, 24, 33, 70]));
        let dtype = dice.pick(&TYPES);
        check(&mut dice, dtype, sides);
    }
}

/// Each shape crosses the limit of a route, a block or a task.
#[test]
fn long_sides_match_plain_loops_on_any_strides() {
    let mut dice = Dice(2);
    let shapes = [
        [1, 4200, 1],
        [1, 2100, 9],
        [3, 2100, 5],
        [1, 19, 2100],
        [5, 40, 1700],
        [11, 70, 300],
        [14, 530, 37],
        [1100, 20, 9],
        [100, 9, 850],
        [20, 260, 210],
    ];
    for [rows, depth, columns] in shapes {
        for dtype in [DType::Float, DType::Double] {
            check(&mut dice, dtype, [rows, depth, columns]);
            check(&mut dice, dtype, [columns, depth, rows]);
        }
    }
}

#[test]
#[ignore = "large"]
fn large_products_match_plain_loops_on_any_strides() {
    let mut dice = Dice(3);
    for _ in 0..1500 {
        let mut sides = [(); 3].map(|()| dice.pick(&[2, 7, 20, 70, 300, 1300, 5000]));
        sides = sides.map(|limit| 1 + dice.below(limit));
        if sides.iter().product::<usize>() < 200_000_000 {
            let dtype = dice.pick(&TYPES);
            check(&mut dice, dtype, sides);
        }
    }
}

#[test]
fn a_result_may_overlap_its_operands() {
    let mut dice = Dice(4);
    for n in [1, 3, 8, 9, 40] {
        for _ in 0..12 {
            let whole = dice.awkward(DType::Double, &[4 * n * n]).1;
            let [a, b, c] = [(); 3].map(|()| {
                let strides = dice.pick(&[[2 * n as isize, 1], [1, 2 * n as isize]]);
                whole.view(Layout::new(&[n, n], &strides, dice.pick(&[0, 1, n, n * n]), Order::C).unwrap()).unwrap()
            });
            let expected: Vec<f64> = plain_product(&a, &b).iter().zip(values(&c)).map(|(sum, old)| sum + old).collect();
            Multiplication::default().store(&a, &b, &c, 1.0, 1.0).unwrap();
            assert!(values(&c) == expected, "{a:?} {b:?} {c:?}");
        }
    }
}

#[test]
fn stacks_multiply_matrix_by_matrix() {
    let mut dice = Dice(5);
    for _ in 0..200 {
        let [rows, depth, columns] = [(); 3].map(|()| dice.pick(&[1, 2, 5, 18]));
        let [a_batch, b_batch] = [(); 2].map(|()| dice.pick::<&[usize]>(&[&[], &[3], &[1, 3], &[2, 1], &[2, 3]]));
        let dtype = dice.pick(&TYPES);
        let mut a = dice.awkward(dtype, &[a_batch, &[rows, depth]].concat()).0;
        if dice.below(2) == 0 {
            a = a.dup(Order::C).unwrap();
        }
        let b = dice.awkward(dtype, &[b_batch, &[depth, columns]].concat()).0;
        let c = nd4j::matmul(&a, &b).unwrap();
        assert_eq!(c.rank(), a.rank().max(b.rank()));
        for (i, j) in (0..6).map(|index| (index / 3, index % 3)) {
            let member = |x: &Array| {
                let stack = x.broadcast_to(&[&[2, 3], &x.shape()[x.rank() - 2..]].concat()).unwrap();
                x.view(stack.select(&[Index::Point(i), Index::Point(j)]).unwrap()).unwrap()
            };
            assert!(values(&member(&c)) == plain_product(&member(&a), &member(&b)), "{a:?} {b:?}");
        }
    }
}

#[test]
fn every_type_multiplies_and_integers_wrap() {
    let (a, b) = (Array::from_slice(&[100, 3], &[2]).unwrap(), Array::from_slice(&[3, 4], &[2]).unwrap());
    for &dtype in <DType as tadpole::table::Table>::ALL {
        let product = nd4j::matmul(&a.cast(dtype).unwrap(), &b.cast(dtype).unwrap()).unwrap();
        let expected = match dtype {
            DType::Bool => 2.0,
            _ if dtype.width() == 1 => 56.0,
            _ => 312.0,
        };
        assert_eq!(
            (product.dtype(), values(&product)),
            (if dtype == DType::Bool { DType::Int } else { dtype }, vec![expected])
        );
    }
}

#[test]
fn infinities_and_nan_reach_only_their_own_rows_and_columns() {
    for n in [3, 9, 21] {
        let (mut a, mut b) = (vec![1.0; n * n], vec![1.0; n * n]);
        (a[n * n - 1], b[0]) = (f64::INFINITY, f64::NAN);
        let [a, b] = [a, b].map(|x| Array::from_slice(&x, &[n, n]).unwrap());
        assert_eq!(format!("{:?}", values(&nd4j::mmul(&a, &b).unwrap())), format!("{:?}", plain_product(&a, &b)));
    }
}

#[test]
fn the_thread_count_changes_no_bit() {
    let mut dice = Dice(6);
    let before = threads::count() as i64;
    let cases: [[&[usize]; 2]; 5] = [
        [&[100, 110], &[110, 101]],
        [&[1, 300], &[300, 450]],
        [&[450, 300], &[300, 1]],
        [&[6, 14000], &[14000, 7]],
        [&[9, 40, 50], &[9, 50, 60]],
    ];
    for shapes in cases {
        let [a, b] = shapes.map(|shape| dice.fractions(shape));
        let products = [1, 2, 5].map(|count| {
            threads::set_count(count).unwrap();
            values(&nd4j::matmul(&a, &b).unwrap())
        });
        assert!(products[0] == products[1] && products[0] == products[2], "{shapes:?}");
        if a.rank() == 2 {
            assert!(products[0].iter().zip(plain_product(&a, &b)).all(|(x, y)| (x - y).abs() < 1e-11), "{shapes:?}");
        }
    }
    // A whole tile and a ragged one may round `alpha` and `beta` differently.
    let [a, b, c] = [[150, 130], [130, 101], [150, 101]].map(|shape| dice.fractions(&shape));
    let [z, w] = [[340, 13, 2], [13, 275, 2]].map(|shape| ComplexArray::from_pairs(dice.fractions(&shape)).unwrap());
    let results = [1, 2, 5].map(|count| {
        threads::set_count(count).unwrap();
        let scaled = c.dup(Order::C).unwrap();
        Multiplication::default().store(&a, &b, &scaled, 0.3, 0.7).unwrap();
        [values(&scaled), values(&nd4j::complex_mmul(&z, &w, Order::C).unwrap().into_pairs())]
    });
    assert!(results[0] == results[1] && results[0] == results[2]);
    threads::set_count(before).unwrap();
}

/// The tiles cut 300 terms in halves and the crate does not, so the last bits tell which of them ran.
#[test]
#[allow(unsafe_code)]
fn matrixmultiply_takes_float_matrices_on_levels_without_tiles() {
    let mut dice = Dice(7);
    let (a, b) = (dice.fractions(&[20, 300]), dice.fractions(&[300, 20]));
    let (x, y, mut z) = (values(&a), values(&b), vec![0.0; 400]);
    // SAFETY: the three vectors hold matrices of these extents, in c order.
    unsafe {
        matrixmultiply::dgemm(20, 300, 20, 1.0, x.as_ptr(), 300, 1, y.as_ptr(), 20, 1, 0.0, z.as_mut_ptr(), 20, 1)
    };
    let has_tiles = matches!(level_name(level()), "avx2" | "avx512");
    assert_eq!(values(&nd4j::mmul(&a, &b).unwrap()) == z, !has_tiles);
}

#[test]
fn complex_products_match_four_real_ones_on_any_strides() {
    let mut dice = Dice(8);
    let small = (0..150).map(|_| [(); 3].map(|()| dice.pick(&[0, 1, 2, 3, 5, 9, 17]))).collect::<Vec<_>>();
    for [rows, depth, columns] in small.into_iter().chain([[290, 9, 170], [40, 30, 50], [2, 600, 3]]) {
        let [a, b] = [[rows, depth], [depth, columns]].map(|[rows, columns]| {
            let dtype = dice.pick(&[DType::Float, DType::Double]);
            let pairs = ComplexArray::from_pairs(dice.awkward(dtype, &[rows, columns, 2]).0).unwrap();
            // An empty view whose pairs run backwards has no place for its imaginary parts.
            if rows * columns > 0 && dice.below(2) == 0 {
                pairs
            } else {
                pairs.copy_as(dtype, dice.pick(&[Order::C, Order::F])).unwrap()
            }
        });
        let order = dice.pick(&[Order::C, Order::F]);
        let c = nd4j::complex_mmul(&a, &b, order).unwrap();
        assert_eq!((c.dtype(), c.shape(), c.order()), (a.dtype(), &[rows, columns][..], order));
        let of = |left, right| plain_product(&a.part(left).unwrap(), &b.part(right).unwrap()).into_iter();
        let real: Vec<f64> = of(false, false).zip(of(true, true)).map(|(x, y)| x - y).collect();
        let imaginary: Vec<f64> = of(false, true).zip(of(true, false)).map(|(x, y)| x + y).collect();
        assert!([false, true].map(|part| values(&c.part(part).unwrap())) == [real, imaginary], "{a:?} {b:?}");
    }
}

#[test]
fn an_infinite_part_of_a_complex_product_leaves_the_other_alone() {
    for n in [2, 17] {
        let filled = |pair: [f64; 2]| {
            ComplexArray::from_pairs(Array::from_slice(&pair.repeat(n * n), &[n, n, 2]).unwrap()).unwrap()
        };
        let product = nd4j::complex_mmul(&filled([1e200, 0.0]), &filled([1e200, 0.0]), Order::C).unwrap();
        assert_eq!(values(&product.into_pairs()), [f64::INFINITY, 0.0].repeat(n * n));
    }
}
