//! Einstein's notation, as NumPy writes it.

use super::contraction::{Label, contract};
use crate::{Array, DType, Result};

/// Labels from here on stand for the axes under an ellipsis, counted from its last.
const ELLIPSIS: Label = 128;

/// A new array of the sum that `equation` describes, such as `"bij,bjk->bik"`.
///
/// A letter that repeats in an operand takes a diagonal, `...` stands for axes that broadcast, and
/// without `->` the result has those axes and then the letters that occur once, in ASCII order.
pub fn einsum(equation: &str, operands: &[Array], dtype: DType) -> Result<Array> {
    parse(equation, operands)
        .and_then(|(inputs, output)| contract(operands, &inputs, &output, dtype, &describe))
        .map_err(|error| error.within(format_args!("in {equation:?}")))
}

fn describe(label: Label) -> String {
    if label < ELLIPSIS { format!("the index {}", char::from(label as u8)) } else { "an axis under ...".into() }
}

fn parse(equation: &str, operands: &[Array]) -> Result<(Vec<Vec<Label>>, Vec<Label>)> {
    let equation: String = equation.split_whitespace().collect();
    let (inputs, output) = equation.split_once("->").map_or((&equation[..], None), |(left, right)| (left, Some(right)));
    let count = inputs.split(',').count();
    ensure!(
        count == operands.len(),
        Argument,
        "the equation has {count} operands, and {} arrays were given.",
        operands.len()
    );
    let mut spread = 0;
    let mut labelled = Vec::new();
    for (term, operand) in inputs.split(',').zip(operands) {
        let letters = labels(term, 0)?.len();
        ensure!(
            letters == operand.rank() || (letters < operand.rank() && term.contains("...")),
            Argument,
            "{term:?} names {letters} axes, and its operand has the shape {:?}.",
            operand.shape()
        );
        spread = spread.max(operand.rank() - letters);
        labelled.push(labels(term, operand.rank() - letters)?);
    }
    let mut uses = [0; ELLIPSIS];
    labelled.iter().flatten().filter(|&&label| label < ELLIPSIS).for_each(|&label| uses[label] += 1);
    let Some(output) = output else {
        let once = (0..ELLIPSIS).filter(|&label| uses[label] == 1);
        return Ok((labelled, labels("...", spread)?.into_iter().chain(once).collect()));
    };
    ensure!(
        spread == 0 || output.contains("..."),
        Argument,
        "the operands have axes under ..., so the result needs ... too."
    );
    let output = labels(output, spread)?;
    for (position, &label) in output.iter().enumerate().filter(|&(_, &label)| label < ELLIPSIS) {
        ensure!(uses[label] > 0, Argument, "{} of the result is in no operand.", describe(label));
        ensure!(!output[..position].contains(&label), Argument, "{} is in the result twice.", describe(label));
    }
    Ok((labelled, output))
}

/// The labels of one term, whose ellipsis stands for `spread` axes.
fn labels(term: &str, spread: usize) -> Result<Vec<Label>> {
    let (before, after, spread) =
        term.split_once("...").map_or((term, "", 0), |(before, after)| (before, after, spread));
    if let Some(other) = before.chars().chain(after.chars()).find(|letter| !letter.is_ascii_alphabetic()) {
        fail!(
            Argument,
            "{other:?} cannot be in a term. Use the letters a to z and A to Z, and at most one ... in each."
        );
    }
    let under_ellipsis = (ELLIPSIS..ELLIPSIS + spread).rev();
    Ok(before.bytes().map(Label::from).chain(under_ellipsis).chain(after.bytes().map(Label::from)).collect())
}
