//! Connectionist temporal classification: the cost of all the ways to spell a sequence of labels over time.

use crate::buffer::try_vec;
use crate::ops::arrange::index_values;
use crate::walk::threads;
use crate::{Array, Order, Result};
use std::sync::Mutex;

type PerSequence<'a> = &'a (dyn Fn(&[usize], &[f64], &mut [f64]) -> Result<()> + Sync);

/// The class that stands between labels and spells nothing.
const BLANK: usize = 0;

/// Sequences of labels, with the number of times over which each is spelt.
pub struct Spellings {
    /// For each sequence, its labels with a blank before, between and after them.
    states: Vec<Vec<usize>>,
    times: Vec<usize>,
}

/// `log(exp(a) + exp(b))`
fn log_sum(a: f64, b: f64) -> f64 {
    if a == b { a + std::f64::consts::LN_2 } else { a.max(b) + libm::log1p(libm::exp(-(a - b).abs())) }
}

/// Each row becomes the log of the chance of reaching each state at that time, before that time's own class.
fn reach(states: &[usize], chances: &dyn Fn(usize, usize) -> f64, rows: &mut [f64]) {
    let count = states.len();
    rows.fill(f64::NEG_INFINITY);
    rows[..count.min(2)].fill(0.0);
    for time in 1..rows.len() / count {
        let (before, now) = rows[(time - 1) * count..].split_at_mut(count);
        let left = |state: usize| before[state] + chances(time - 1, states[state]);
        for (state, sum) in now[..count].iter_mut().enumerate() {
            // A blank between two labels may be skipped unless they are equal.
            let first = state.saturating_sub(if state >= 2 && states[state] != states[state - 2] { 2 } else { 1 });
            *sum = (first..state).map(left).fold(left(state), log_sum);
        }
    }
}

/// The log of the chance of the spelling. Each row of `gradient` becomes its negative's slope by the logits.
fn log_chance(states: &[usize], logs: &[f64], classes: usize, gradient: Option<&mut [f64]>) -> Result<f64> {
    let (count, times) = (states.len(), logs.len() / classes);
    let Some(last) = times.checked_sub(1) else { return Ok(if count == 1 { 0.0 } else { f64::NEG_INFINITY }) };
    let chances = |time: usize, class: usize| logs[time * classes + class];
    let mut before = try_vec(0.0, times.saturating_mul(count))?;
    reach(states, &chances, &mut before);
    let through = |time: usize, state: usize| before[time * count + state] + chances(time, states[state]);
    let total = (count.saturating_sub(2)..count).map(|state| through(last, state)).fold(f64::NEG_INFINITY, log_sum);
    if let Some(gradient) = gradient {
        let mut after = try_vec(0.0, before.len())?;
        reach(
            &states.iter().rev().copied().collect::<Vec<_>>(),
            &|time, class| chances(last - time, class),
            &mut after,
        );
        after.reverse();
        gradient.iter_mut().zip(logs).for_each(|(slope, &log)| *slope = libm::exp(log));
        for (at, rest) in after.into_iter().enumerate() {
            let (time, state) = (at / count, at % count);
            gradient[time * classes + states[state]] -= libm::exp(through(time, state) + rest - total);
        }
    }
    Ok(total)
}

impl Spellings {
    /// `labels` is `[batch, longest]`, both lengths are `[batch]`, and the logits' `shape` is `[batch, time, classes]`.
    pub fn new(labels: &Array, label_lengths: &Array, logit_lengths: &Array, shape: &[usize]) -> Result<Self> {
        let (longest, times, classes) = (labels.shape()[1], shape[1], shape[2]);
        ensure!(classes > 0, Shape, "the logits have no classes. Class 0 is the blank.");
        let lengths = |what: &str, lengths: &Array, most: usize| -> Result<Vec<usize>> {
            let checked = |length: i64| {
                ensure!(
                    (0..=most as i64).contains(&length),
                    Argument,
                    "a length of the {what} is {length}. Use 0 to {most}."
                );
                Ok(length as usize)
            };
            index_values(lengths)?.into_iter().map(checked).collect()
        };
        let all = index_values(labels)?;
        let spell = |(row, length): (usize, usize)| {
            let mut states = try_vec(BLANK, 2 * length + 1)?;
            for (at, &label) in all[row * longest..][..length].iter().enumerate() {
                ensure!(
                    (1..classes as i64).contains(&label),
                    Argument,
                    "the label at [{row}, {at}] is {label}. Use 1 to {}: class 0 is the blank.",
                    classes - 1
                );
                states[2 * at + 1] = label as usize;
            }
            Ok(states)
        };
        let states =
            lengths("labels", label_lengths, longest)?.into_iter().enumerate().map(spell).collect::<Result<_>>()?;
        Ok(Self { states, times: lengths("logits", logit_lengths, times)? })
    }

    fn each(&self, logs: &Array, out: &mut [f64], body: PerSequence<'_>) -> Result<()> {
        let (values, classes, outcome) = (logs.values::<f64>()?, logs.shape()[2], Mutex::new(Ok(())));
        let (values, stride) = (&*values, logs.shape()[1] * classes);
        threads::for_each_chunk(out, out.len() / self.times.len().max(1), |row, out| {
            if let Err(error) = body(&self.states[row], &values[row * stride..][..self.times[row] * classes], out) {
                *outcome.lock().expect("no holder panics") = Err(error);
            }
        });
        outcome.into_inner().expect("no holder panics")
    }

    /// A new DOUBLE array of each sequence's loss, from the logits' log-softmax. It is infinite if the time is too short.
    pub fn losses(&self, logs: &Array) -> Result<Array> {
        let classes = logs.shape()[2];
        Array::build(&[self.times.len()], Order::C, |out| {
            self.each(logs, out, &|states, logs, out| {
                log_chance(states, logs, classes, None).map(|log| out[0] = 0.0 - log)
            })
        })
    }

    /// A new DOUBLE array of each loss's slopes by its own logits.
    pub fn slopes(&self, logs: &Array) -> Result<Array> {
        let classes = logs.shape()[2];
        Array::build(logs.shape(), Order::C, |out| {
            out.fill(0.0);
            self.each(logs, out, &|states, logs, out| log_chance(states, logs, classes, Some(out)).map(drop))
        })
    }
}
