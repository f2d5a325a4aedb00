//! A chain of kernels over arrays, not yet run.

use crate::layout::{Dims, broadcast_shapes};
use crate::{Array, DType, Element, Error, Order, Result, Scalar};
use smallvec::SmallVec;

/// The most loads, constants, casts and ops in one program.
pub const MAX_STEPS: usize = 1024;

/// Fills a block of output from equally long blocks of up to three inputs.
pub type Kernel = fn([&[u8]; 3], &mut [u8]);

/// A kernel and what the walker must know about it.
#[derive(Clone, Copy)]
pub struct Call {
    /// The code to run.
    pub kernel: Kernel,
    /// The type that it writes.
    pub output: DType,
    /// Its time for one element, in FLOAT additions.
    pub cost: usize,
    /// Whether a zero in its second input is an error.
    pub divides: bool,
}

/// The value that one step of a program gives.
#[derive(Clone, Copy, Debug)]
pub struct Slot {
    pub(super) step: u16,
    /// The type of the value.
    pub dtype: DType,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    Load { leaf: usize },
    Constant { bits: u64 },
    Apply { kernel: Kernel, inputs: [Option<u16>; 3], divides: bool },
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub action: Action,
    pub width: usize,
}

/// A step that checks its values, and the error for a value that fails.
pub(super) type Requirement = (Slot, fn(DType) -> Error);

/// Element-wise steps over arrays that broadcast together. `ops` adds the typed operations.
#[derive(Default)]
pub struct Program<'a> {
    pub(super) leaves: SmallVec<[&'a Array; 4]>,
    pub(super) steps: SmallVec<[Step; 4]>,
    pub(super) shape: Dims,
    pub(super) cost: usize,
    pub(super) can_fail: bool,
    pub(super) requirements: Vec<Requirement>,
}

impl<'a> Program<'a> {
    /// The shape that the arrays loaded so far broadcast to.
    #[inline]
    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    /// The order of the result: that of the first array.
    #[inline]
    pub(super) fn order(&self) -> Order {
        self.leaves.first().map_or(Order::C, |leaf| leaf.order())
    }

    #[inline]
    fn push(&mut self, action: Action, dtype: DType) -> Result<Slot> {
        ensure!(
            self.steps.len() < MAX_STEPS,
            Size,
            "the expression has more than {MAX_STEPS} steps. Evaluate a part of it first."
        );
        self.steps.push(Step { action, width: dtype.width() });
        Ok(Slot { step: self.steps.len() as u16 - 1, dtype })
    }

    /// Adds a step that reads `array`.
    #[inline]
    pub fn load(&mut self, array: &'a Array) -> Result<Slot> {
        if self.leaves.is_empty() {
            self.shape = Dims::from_slice(array.shape());
        } else if !self.shape.iter().eq(array.shape()) {
            self.shape = broadcast_shapes(&self.shape, array.shape())?;
        }
        self.leaves.push(array);
        self.push(Action::Load { leaf: self.leaves.len() - 1 }, array.dtype())
    }

    /// Adds a step that repeats `value`, cast to `dtype`.
    pub fn constant(&mut self, value: Scalar, dtype: DType) -> Result<Slot> {
        let mut bits = 0;
        with_element!(dtype, T => bytemuck::cast_slice_mut(std::slice::from_mut(&mut bits))[0] = T::from_scalar(value));
        self.push(Action::Constant { bits }, dtype)
    }

    /// Adds a step that runs a kernel on up to three earlier steps of this program.
    #[inline]
    pub fn apply(&mut self, call: Call, inputs: &[Slot]) -> Result<Slot> {
        assert!(inputs.iter().all(|input| self.owns(*input)), "a slot belongs to another program");
        self.cost += call.cost * call.output.width().div_ceil(4);
        self.can_fail |= call.divides;
        let inputs = [0, 1, 2].map(|i| inputs.get(i).map(|input| input.step));
        self.push(Action::Apply { kernel: call.kernel, inputs, divides: call.divides }, call.output)
    }

    /// Adds a step that gives `value`, and fails with `refusal` wherever `holds`, of the same type, is zero.
    pub fn require(&mut self, value: Slot, holds: Slot, refusal: fn(DType) -> Error) -> Result<Slot> {
        assert!(value.dtype == holds.dtype, "the condition has the type of the values");
        let kernel: Kernel = |[values, ..], out| out.copy_from_slice(values);
        let checked = self.apply(Call { kernel, output: value.dtype, cost: 1, divides: true }, &[value, holds])?;
        self.requirements.push((checked, refusal));
        Ok(checked)
    }

    /// The kernel of a program that is nothing but one infallible call on its first steps, in order.
    pub fn only_kernel(&self) -> Option<Kernel> {
        let (last, earlier) = self.steps.split_last()?;
        let Action::Apply { kernel, inputs, divides: false } = last.action else { return None };
        let in_order = inputs.into_iter().flatten().eq(0..earlier.len() as u16);
        (in_order && earlier.iter().all(|step| !matches!(step.action, Action::Apply { .. }))).then_some(kernel)
    }

    #[inline]
    fn owns(&self, slot: Slot) -> bool {
        self.steps.get(usize::from(slot.step)).is_some_and(|step| step.width == slot.dtype.width())
    }

    /// The steps up to the one that gives `result`.
    #[inline]
    pub(super) fn steps_to(&self, result: Slot) -> &[Step] {
        assert!(self.owns(result), "a slot belongs to another program");
        &self.steps[..=usize::from(result.step)]
    }
}
