//! Every row of the op tables that has a gradient, against central differences. A new row needs no case here.

use tadpole::catalog::tables::{Binary, Reduce, Unary, WithNumber};
use tadpole::catalog::{Flow, Held, Op, Outline, Run, Trail};
use tadpole::ops::{BinaryOp, ReduceOp, UnaryOp};
use tadpole::table::Table;
use tadpole::{Array, DType};

const STEP: f64 = 1e-6;

/// Values on each side of the places where the functions bend, and at none of them.
const VALUES: [f64; 12] = [0.3, -0.7, 1.4, -1.9, 2.8, -3.1, 6.5, 0.85, -0.15, 1.1, 0.55, -2.2];

fn array(shape: &[usize], first: usize) -> Array {
    let values: Vec<f64> = VALUES.iter().cycle().skip(first).take(shape.iter().product()).copied().collect();
    Array::from_slice(&values, shape).unwrap()
}

fn moved(x: &Array, at: usize, by: f64) -> Array {
    let mut values = x.to_vec::<f64>().unwrap();
    values[at] += by;
    Array::from_slice(&values, x.shape()).unwrap()
}

/// The gradient as a graph asks for it: with only the values that the op says it saves.
fn gradient(op: &(dyn Op + 'static), operands: &[Array], weights: &Array, wanted: usize) -> Array {
    let held = |(at, x): (usize, &Array)| Held {
        dtype: x.dtype(),
        shape: x.shape().into(),
        value: op.flow().saves_operand(at).then(|| x.clone()),
    };
    let result = op.flow().saves_result().then(|| op.kernel(operands).unwrap());
    let (results, arriving) = (result.iter().map(Held::of).collect(), vec![Some(weights.clone())]);
    let trail =
        Trail { operands: operands.iter().enumerate().map(held).collect(), results, arriving, run: Run::default() };
    let wants: Vec<_> = (0..operands.len()).map(|at| at == wanted).collect();
    op.backward(&trail, &wants).unwrap().swap_remove(wanted).unwrap()
}

/// Returns how many elements' gradients were compared. Those outside the function's domain are not.
fn check(op: impl Op + std::fmt::Debug + 'static, operands: &[Array]) -> usize {
    let (name, op): (_, &dyn Op) = (format!("{op:?}"), &op);
    if op.flow() == Flow::Refused {
        return usize::MAX;
    }
    let value = |operands: &[Array]| op.kernel(operands).unwrap().to_vec::<f64>().unwrap();
    let weights = array(op.kernel(operands).unwrap().shape(), 5);
    let mut compared = 0;
    for (wanted, x) in operands.iter().enumerate() {
        let actual = gradient(op, operands, &weights, wanted);
        assert_eq!(actual.shape(), x.shape(), "{name}");
        for (at, actual) in actual.to_vec::<f64>().unwrap().into_iter().enumerate() {
            let [above, below] = [STEP, -STEP].map(|by| {
                let mut operands = operands.to_vec();
                operands[wanted] = moved(x, at, by);
                value(&operands)
            });
            // The elements that this one does not move may be NaN, and play no part.
            let changes = above.iter().zip(below).zip(weights.to_vec::<f64>().unwrap());
            let terms: Vec<f64> = changes.map(|((a, b), weight)| (a - b) * weight / (2.0 * STEP)).collect();
            if actual.is_nan() && terms.iter().any(|term| term.is_nan()) {
                continue;
            }
            let expected: f64 = terms.iter().filter(|term| !term.is_nan()).sum();
            let close = (actual - expected).abs() <= 1e-6 * expected.abs().max(1.0);
            let outside = terms.len() == x.len() && terms[at].is_nan();
            assert!(close || outside, "{name}: element {at} of operand {wanted} has {actual}, not {expected}");
            compared += usize::from(!outside);
        }
    }
    compared
}

#[test]
fn the_gradients_of_the_tables_rows_equal_central_differences() {
    let (x, positive) = (array(&[3, 4], 0), Array::from_slice(&[0.47, 1.73, 0.21], &[3, 1]).unwrap());
    for &row in UnaryOp::ALL {
        assert!(check(Unary { row }, std::slice::from_ref(&x)) >= 4, "{row:?} is hardly checked");
    }
    let magnitudes = |x: &Array| tadpole::rules::nd4j::unary(UnaryOp::Abs, x).unwrap();
    for &row in BinaryOp::ALL {
        let x = if row == BinaryOp::LogBase { magnitudes(&x) } else { x.clone() };
        assert!(check(Binary { row }, &[positive.clone(), x.clone()]) >= 15, "{row:?} is hardly checked");
        assert!(check(Binary { row }, &[x.clone(), positive.clone()]) >= 6, "{row:?} is hardly checked");
        for swapped in [false, true] {
            assert!(check(WithNumber { row, number: 2.0, swapped }, std::slice::from_ref(&x)) >= 12, "{row:?}");
        }
    }
    for &row in ReduceOp::ALL {
        for (keep_dims, dimensions) in [(false, &[][..]), (true, &[1]), (false, &[-1, 0])] {
            let op = Reduce { row, keep_dims, dimensions: dimensions.into() };
            let x = match row {
                ReduceOp::Entropy | ReduceOp::ShannonEntropy | ReduceOp::LogEntropy => {
                    tadpole::rules::nd4j::binary(BinaryOp::Div, &magnitudes(&array(&[2, 3, 2], 0)), 7.0).unwrap()
                }
                _ => array(&[2, 3, 2], 0),
            };
            assert!(check(op, &[x]) >= 12, "{row:?} is hardly checked");
        }
    }
}

fn assert_outlined(op: &(dyn Op + 'static), operands: &[Array]) {
    let outline = |x: &Array| Outline { dtype: x.dtype(), shape: Some(x.shape().iter().map(|&n| n as i64).collect()) };
    let inferred = op.outlines(&operands.iter().map(outline).collect::<Vec<_>>()).map(|mut all| all.remove(0));
    assert_eq!(inferred.ok(), op.kernel(operands).ok().as_ref().map(outline));
}

#[test]
fn an_outline_is_that_of_the_result() {
    let ones = |dtype, shape: &[usize]| Array::full(dtype, shape, tadpole::Order::C, tadpole::Scalar::Int(1)).unwrap();
    for &dtype in DType::ALL {
        let x = [ones(dtype, &[2, 1])];
        UnaryOp::ALL.iter().for_each(|&row| assert_outlined(&Unary { row }, &x));
        for &row in ReduceOp::ALL {
            assert_outlined(&Reduce { row, keep_dims: false, dimensions: [0].into() }, &x);
        }
        for &row in BinaryOp::ALL {
            for &other in DType::ALL {
                assert_outlined(&Binary { row }, &[x[0].clone(), ones(other, &[3])]);
            }
            for (number, swapped) in [(2.0, false), (0.5, true), (1e10, false)] {
                assert_outlined(&WithNumber { row, number, swapped }, &x);
            }
        }
    }
}
