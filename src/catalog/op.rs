//! What every op can do, and what is the same for all of them.

use super::sizes::{OPEN, Sizes};
use crate::layout::Dims;
use crate::ops::ReduceOp;
use crate::rules::nd4j;
use crate::{Array, DType, Error, Order, Result};

/// What is known of an array before it is computed.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    /// The data type.
    pub dtype: DType,
    /// The sizes, with -1 for one that is open; none if the rank is open too.
    pub shape: Option<Box<[i64]>>,
}

/// What an op does with a gradient that reaches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// It has no gradient.
    Refused,
    /// Its result counts as a constant.
    Constant,
    /// It passes the gradient on, and needs these values for that.
    Saves {
        /// A bit for each operand.
        operands: u32,
        /// Whether it needs its results. Its notes are always saved.
        result: bool,
    },
}

pub(super) const SAVES_SHAPES: Flow = Flow::Saves { operands: 0, result: false };
pub(super) const SAVES_OPERANDS: Flow = Flow::Saves { operands: u32::MAX, result: false };
pub(super) const SAVES_ALL: Flow = Flow::Saves { operands: u32::MAX, result: true };
pub(super) const SAVES_RESULT: Flow = Flow::Saves { operands: 0, result: true };

impl Flow {
    /// Whether the gradient needs the value of the operand at `position`.
    pub fn saves_operand(self, position: usize) -> bool {
        matches!(self, Self::Saves { operands, .. } if operands >> position.min(31) & 1 == 1)
    }

    /// Whether the gradient needs the op's result.
    pub fn saves_result(self) -> bool {
        matches!(self, Self::Saves { result: true, .. })
    }
}

/// An operand or a result as a gradient sees it.
pub struct Held {
    /// Its data type.
    pub dtype: DType,
    /// Its shape.
    pub shape: Dims,
    /// Its values, if the op saves them.
    pub value: Option<Array>,
}

fn saved(value: Option<&Array>) -> Result<&Array> {
    value.ok_or_else(|| error!(Internal, "a gradient reads an array that its op does not save."))
}

impl Held {
    /// All of `x`.
    pub fn of(x: &Array) -> Self {
        Self { dtype: x.dtype(), shape: x.shape().into(), value: Some(x.clone()) }
    }

    pub(super) fn value(&self) -> Result<&Array> {
        saved(self.value.as_ref())
    }
}

/// The circumstances in which an op runs.
#[derive(Clone, Copy, Debug, Default)]
pub struct Run {
    /// Whether this is training and not inference.
    pub training: bool,
    /// The key of this op's random numbers, which is new each time.
    pub key: u64,
    /// Whether a gradient will follow. If not, the kernel may leave out its notes.
    pub saves: bool,
}

/// What a graph must know of an op, besides its [`Flow`].
#[derive(Clone, Copy)]
pub struct Habits {
    /// Whether its kernel reads the [`Run`].
    pub sees_run: bool,
    /// Whether its gradient is added to a part of its first operand's.
    pub adds_to_part: bool,
    /// The operands whose new values are its last notes.
    pub updates: &'static [i32],
}

/// One step backwards through an op.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub(super) operands: &'a [Held],
    /// The results, and then the notes.
    pub(super) results: &'a [Held],
    /// The loss's gradient for each result, where it has one.
    pub(super) arriving: &'a [Option<Array>],
    /// The first result, if it is saved.
    pub(super) result: Option<&'a Array>,
    /// The loss's gradient for the result, or the first of `arriving`.
    pub(super) gradient: &'a Array,
    /// The positions, in the row, of the operands whose gradients are asked for.
    pub(super) asked: &'a [usize],
    /// The one of those that is asked for now.
    pub(super) wanted: usize,
    pub(super) run: Run,
}

impl Step<'_> {
    pub(super) fn result(&self) -> Result<&Array> {
        saved(self.result)
    }

    /// Whether the gradient is asked for of the operand at `position` in the row.
    pub(super) fn wants(&self, position: usize) -> bool {
        self.asked.contains(&position)
    }

    /// `gradient()` if it is asked for.
    pub(super) fn only_if(&self, position: usize, gradient: impl FnOnce() -> Result<Array>) -> Result<Option<Array>> {
        self.wants(position).then(gradient).transpose()
    }

    /// The result or the note at `position`.
    pub(super) fn saved(&self, position: usize) -> Result<&Array> {
        saved(self.results.get(position).and_then(|held| held.value.as_ref()))
    }
}

/// What a run has kept of an op, and the gradients that have reached its results.
pub struct Trail {
    /// The operands that are there.
    pub operands: Vec<Held>,
    /// The results, and then the notes.
    pub results: Vec<Held>,
    /// The loss's gradient for each result, where it has one.
    pub arriving: Vec<Option<Array>>,
    /// The run that gave the results.
    pub run: Run,
}

impl Trail {
    fn step<'a>(&'a self, asked: &'a [usize]) -> Result<Step<'a>> {
        Ok(Step {
            operands: &self.operands,
            results: &self.results,
            arriving: &self.arriving,
            result: self.results.first().and_then(|held| held.value.as_ref()),
            gradient: saved(self.arriving.iter().flatten().next())?,
            asked,
            wanted: 0,
            run: self.run,
        })
    }
}

/// The list of one that `make` gives.
pub(super) fn alone<T>(make: impl FnOnce() -> Result<T>) -> Result<Vec<T>> {
    make().map(|one| vec![one])
}

/// The `present` operands, each at the place of its bit in `given`.
pub(super) fn spread<const N: usize, T>(present: &[T], given: i32) -> Result<[Option<&T>; N]> {
    let fits = given >> N == 0 && given.count_ones() as usize == present.len();
    ensure!(fits, Internal, "the op was given {} optional operands.", present.len());
    let mut present = present.iter();
    Ok(std::array::from_fn(|bit| (given >> bit & 1 == 1).then(|| present.next()).flatten()))
}

/// An op with values for its parameters. `ops!` implements it.
pub trait Op {
    /// The type of each result.
    fn dtypes(&self, operands: &[DType]) -> Result<Vec<DType>>;

    /// The shape of each result, with -1 for a size that depends on an open one.
    fn shapes(&self, operands: &[&[i64]]) -> Result<Vec<Sizes>>;

    /// The results and then any notes. Each may be a view of an operand.
    fn kernels(&self, operands: &[Array], run: Run) -> Result<Vec<Array>>;

    /// How a graph must treat it.
    fn habits(&self) -> Habits;

    /// The position in the row of the operand `at`, which is later if optional ones before it are absent.
    fn position(&self, at: usize) -> usize {
        at
    }

    /// What happens to a gradient here.
    fn flow(&self) -> Flow {
        Flow::Refused
    }

    /// The gradient for one operand. It may be left in a shape that the operand was broadcast to, and in any type.
    fn gradient(&self, _: &Step<'_>) -> Result<Array> {
        fail!(Internal, "the op has no gradient.")
    }

    /// Such a gradient for each operand of the row that has one and is asked for.
    fn gradients(&self, step: &Step<'_>) -> Result<Vec<Option<Array>>> {
        let count = step.asked.iter().max().map_or(0, |last| last + 1);
        (0..count).map(|wanted| step.only_if(wanted, || self.gradient(&Step { wanted, ..*step }))).collect()
    }

    /// Adds the first operand's gradient to `total`, which has that operand's shape, and its type or a wider one.
    fn add_to_part(&self, _: &Step<'_>, _total: &Array) -> Result<()> {
        fail!(Internal, "the op's gradient is not for a part.")
    }

    /// The first result, in inference.
    fn kernel(&self, operands: &[Array]) -> Result<Array> {
        Ok(self.kernels(operands, Run::default())?.swap_remove(0))
    }
}

impl Held {
    /// `gradient`, summed over the axes that this was broadcast along, and in its type.
    pub(super) fn fitted(&self, mut gradient: Array) -> Result<Array> {
        let shape = &self.shape;
        if gradient.shape() != &shape[..] {
            let added = gradient.rank() - shape.len();
            let repeated = (0..gradient.rank()).filter(|&axis| axis < added || shape[axis - added] == 1);
            let axes: Vec<i64> = repeated.map(|axis| axis as i64).collect();
            gradient = nd4j::reduce(ReduceOp::Sum, &gradient, &axes, false)?.reshaped(shape, Order::C)?;
        }
        // An integer operand's gradient is only ever refused, by the op that computes it.
        if self.dtype.is_float() { gradient.cast(self.dtype) } else { Ok(gradient) }
    }
}

impl dyn Op {
    /// The outline of each result. Shapes that cannot fit, whatever their open sizes come to be, are refused.
    pub fn outlines(&self, operands: &[Outline]) -> Result<Vec<Outline>> {
        let dtypes = self.dtypes(&operands.iter().map(|operand| operand.dtype).collect::<Vec<_>>())?;
        let given: Option<Vec<_>> = operands.iter().map(|operand| operand.shape.as_deref()).collect();
        let shapes = match given.as_ref().map(|given| (given, self.shapes(given))) {
            Some((_, Ok(shapes))) => shapes,
            Some((given, Err(refusal))) => self.confirm(operands, given, refusal).map(|()| Vec::new())?,
            None => Vec::new(),
        };
        let mut shapes = shapes.into_iter();
        Ok(dtypes.into_iter().map(|dtype| Outline { dtype, shape: shapes.next().map(Into::into) }).collect())
    }

    /// The kernel has the last word on shapes that the rule refuses: it knows ND4J's exceptions, and explains better.
    #[cold]
    fn confirm(&self, operands: &[Outline], shapes: &[&[i64]], refusal: Error) -> Result<()> {
        let stand_in = |(operand, shape): (&Outline, &&[i64])| {
            let zero = Array::zeros(operand.dtype, &[], Order::C)?;
            zero.view(zero.broadcast_to(&shape.iter().map(|size| size.unsigned_abs() as usize).collect::<Dims>())?)
        };
        let arrays = operands.iter().zip(shapes).map(stand_in).collect::<Result<Vec<_>>>()?;
        match self.kernels(&arrays, Run::default()) {
            Err(_) if shapes.iter().any(|shape| shape.contains(&OPEN)) => {
                let listed: Vec<_> = shapes.iter().map(|shape| format!("{shape:?}")).collect();
                Err(refusal.within(format_args!("operands of the shapes {} do not fit", listed.join(", "))))
            }
            outcome => outcome.map(drop),
        }
    }

    /// The gradient for each operand that is `wanted` and has one, in its shape and type. It may be a view of one that
    /// has arrived.
    pub fn backward(&self, trail: &Trail, wanted: &[bool]) -> Result<Vec<Option<Array>>> {
        // An empty operand has nothing to be given, so no rule need allow for one.
        let wanted: Vec<_> = wanted.iter().zip(&trail.operands).map(|(&is, it)| is && !it.shape.contains(&0)).collect();
        let asked: Vec<_> = (0..wanted.len()).filter(|&at| wanted[at]).map(|at| self.position(at)).collect();
        let mut parts = if asked.is_empty() { Vec::new() } else { self.gradients(&trail.step(&asked)?)? };
        let fitted = |(at, operand): (usize, &Held)| {
            let part = parts.get_mut(self.position(at)).and_then(Option::take).filter(|_| wanted[at]);
            part.map(|part| operand.fitted(part)).transpose()
        };
        trail.operands.iter().enumerate().map(fitted).collect()
    }

    /// Adds the first operand's gradient to `total`, for an op that [adds to a part](Habits::adds_to_part).
    pub fn accumulate(&self, trail: &Trail, total: &Array) -> Result<()> {
        self.add_to_part(&trail.step(&[0])?, total)
    }

    /// A new array of the derivative at `x` of an op of one operand, times `gradient` if there is one.
    pub fn slope(&self, x: &Array, gradient: Option<&Array>) -> Result<Array> {
        let dtype = self.dtypes(&[gradient.map_or(x.dtype(), |given| nd4j::select_type(x.dtype(), given.dtype()))])?[0];
        let gradient = gradient.map_or_else(|| Array::scalar(1u8), |given| Ok(given.clone()))?;
        let gradient = if gradient.dtype().is_float() { gradient } else { gradient.cast(dtype)? };
        let result = self.flow().saves_result().then(|| self.kernel(std::slice::from_ref(x))).transpose()?;
        let (operands, results) = (vec![Held::of(x)], result.iter().map(Held::of).collect());
        self.gradient(&Trail { operands, results, arriving: vec![Some(gradient)], run: Run::default() }.step(&[0])?)?
            .cast(dtype)
    }
}
