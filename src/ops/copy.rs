//! Copies, casts and assignment.

use crate::buffer::try_vec;
use crate::walk::Program;
use crate::{Array, DType, Element, Order, Result, Scalar, Values};

impl Array {
    /// A new array of these values as `dtype`, in `order`.
    pub fn copy_as(&self, dtype: DType, order: Order) -> Result<Self> {
        let mut program = Program::default();
        let values = program.operand(self.into())?;
        let cast = program.slot_as(values, dtype)?;
        program.evaluate_in(cast, order)
    }

    /// A new array of these values, in `order`.
    pub fn dup(&self, order: Order) -> Result<Self> {
        self.copy_as(self.dtype(), order)
    }

    /// These values as `dtype`: a view if that is their type already, else a new array in this one's order.
    pub fn cast(&self, dtype: DType) -> Result<Self> {
        if dtype == self.dtype() { Ok(self.clone()) } else { self.copy_as(dtype, self.order()) }
    }

    /// These values as `dtype`, side by side in `order`: a view if they are so already, else a new array.
    pub fn dense(&self, dtype: DType, order: Order) -> Result<Self> {
        if dtype == self.dtype() && self.is_dense(order) {
            return self.view(self.layout().clone().with_order(order));
        }
        self.copy_as(dtype, order)
    }

    /// These elements, counted in `order`, in `shape`: a view where the strides allow, else a new array.
    pub fn reshaped(&self, shape: &[usize], order: Order) -> Result<Self> {
        match self.layout().reshape(shape, order)? {
            Some(layout) => self.view(layout),
            None => self.dup(order)?.reshaped(shape, order),
        }
    }

    /// The elements in c order as a slice of `T`, copied only if they must be gathered or cast.
    pub fn values<T: Element>(&self) -> Result<Values<'_, T>> {
        if self.dtype() == T::DTYPE && self.is_dense(Order::C) {
            return self.span_values();
        }
        Ok(Values::of_new(self.copy_as(T::DTYPE, Order::C)?))
    }

    /// A copy of the elements in c order, cast to `T`. Indices are read this way, so that Java cannot
    /// change them after they are checked.
    pub fn to_vec<T: Element>(&self) -> Result<Vec<T>> {
        let mut vector = try_vec(T::default(), self.len())?;
        vector.copy_from_slice(&self.values()?);
        Ok(vector)
    }

    /// The value of an array of one element.
    pub fn item(&self) -> Result<Scalar> {
        ensure!(self.len() == 1, Shape, "the shape {:?} has {} elements, not one.", self.shape(), self.len());
        Ok(with_element!(self.dtype(), T => self.span_values::<T>()?[0].to_scalar()))
    }

    /// A new array that is `value` everywhere.
    pub fn full(dtype: DType, shape: &[usize], order: Order, value: Scalar) -> Result<Self> {
        let array = Self::unfilled(dtype, shape, order)?;
        array.fill(value)?;
        Ok(array)
    }

    /// Sets every element to `value`, cast.
    pub fn fill(&self, value: Scalar) -> Result<()> {
        let mut program = Program::default();
        let constant = program.constant(value, self.dtype())?;
        program.evaluate_into(constant, self)
    }

    /// Sets the elements to those of `source`, cast, as if `source` had been copied first.
    ///
    /// The source is broadcast; axes of extent 1 are ignored if that makes the shapes agree.
    pub fn assign(&self, source: &Self) -> Result<()> {
        let significant =
            |array: &Self| array.shape().iter().copied().filter(|&extent| extent != 1).collect::<crate::layout::Dims>();
        let fitted;
        let source = if source.shape() == self.shape() {
            source
        } else {
            let spare_ones = source
                .shape()
                .iter()
                .take(source.rank().saturating_sub(self.rank()))
                .take_while(|&&extent| extent == 1);
            let shape = if significant(source) == significant(self) {
                self.shape()
            } else {
                &source.shape()[spare_ones.count()..]
            };
            fitted = source.reshaped(shape, Order::C)?;
            &fitted
        };
        let mut program = Program::default();
        let values = program.operand(source.into())?;
        let cast = program.slot_as(values, self.dtype())?;
        program.evaluate_into(cast, self)
    }

    /// Like [`assign`](Self::assign) for a result that must have exactly this array's shape.
    pub fn store(&self, result: &Self) -> Result<()> {
        self.check_fits(result.shape())?;
        self.assign(result)
    }

    /// Refuses to hold a result of another shape.
    #[inline]
    pub fn check_fits(&self, result: &[usize]) -> Result<()> {
        ensure!(
            result == self.shape(),
            State,
            "the result {result:?} does not fit this {:?} array. Use the form that returns a new array.",
            self.shape()
        );
        Ok(())
    }
}
