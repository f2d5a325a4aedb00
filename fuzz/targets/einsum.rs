//! Subscripts, over operands of ones whose ranks follow them and whose sizes the first byte chooses.
#![no_main]

use tadpole::rules::nd4j;
use tadpole::{Array, DType, Order, Scalar};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, Ok(equation))) = bytes.split_first().map(|(first, rest)| (first, str::from_utf8(rest))) else {
        return;
    };
    let terms = equation.split("->").next().unwrap_or_default().split(',');
    // Few and small, so that the time goes into parsing and planning.
    let operands: Vec<Array> = terms
        .take(4)
        .enumerate()
        .map(|(index, term)| {
            let rank = term.replace("...", if choice & 1 == 0 { "" } else { "xx" }).trim().chars().count().min(3);
            let size =
                |axis: usize| if usize::from(choice) / 8 == 3 * index + axis { usize::from(choice) / 2 % 4 } else { 2 };
            Array::full(DType::Long, &(0..rank).map(size).collect::<Vec<_>>(), Order::C, Scalar::Int(1)).unwrap()
        })
        .collect();
    tadpole_fuzz::parse(|| nd4j::einsum(equation, &operands));
});
