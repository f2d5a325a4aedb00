//! The array: a data type and a layout over shared memory.
#![allow(unsafe_code)]

use crate::buffer::{Buffer, Fill, Memory};
use crate::{DType, Element, Layout, Order, Result};
use bytemuck::Pod;
use std::cell::{Cell, Ref, RefCell, RefMut};
use std::ops::{Deref, Range};
use std::rc::Rc;
use std::{fmt, slice};

struct Owner {
    memory: Memory,
    /// Keeps slices of the memory and writes to it apart, across all its views.
    access: RefCell<()>,
}

/// An n-dimensional array. Cloning gives another view of the same elements.
///
/// Views alias and are written through `&self`, so an array stays on its thread. Parallel code
/// works on slices from [`values`](Self::values) and [`build`](Self::build).
#[derive(Clone)]
pub struct Array {
    // Invariant: `base` is aligned for `dtype` and valid for `capacity` elements, which cover the layout's span.
    base: *mut u8,
    capacity: usize,
    layout: Layout,
    dtype: DType,
    writable: bool,
    /// `None` for memory that Java lends for one call.
    owner: Option<Rc<Owner>>,
}

impl Array {
    /// A new array over a gapless `layout` at offset 0.
    #[inline]
    pub(crate) fn allocate(dtype: DType, layout: Layout, fill: Fill) -> Result<Self> {
        assert!(layout.span().end <= layout.len(), "a new array's layout has gaps");
        let memory = Memory::allocate(layout.len() * dtype.width(), fill)?;
        let owner = Rc::new(Owner { memory, access: RefCell::new(()) });
        Ok(Self {
            base: owner.memory.base(),
            capacity: layout.len(),
            layout,
            dtype,
            writable: true,
            owner: Some(owner),
        })
    }

    /// A new array of zeros.
    pub fn zeros(dtype: DType, shape: &[usize], order: Order) -> Result<Self> {
        Self::allocate(dtype, Layout::dense(shape, order)?, Fill::Zeros)
    }

    /// A new array of arbitrary values, for a caller that overwrites all of them.
    #[inline]
    pub fn unfilled(dtype: DType, shape: &[usize], order: Order) -> Result<Self> {
        Self::allocate(dtype, Layout::dense(shape, order)?, Fill::Anything)
    }

    /// A new array whose elements `fill` writes, every one of them, in `order`.
    #[inline]
    pub fn build<T: Element>(shape: &[usize], order: Order, fill: impl FnOnce(&mut [T]) -> Result<()>) -> Result<Self> {
        let mut array = Self::unfilled(T::DTYPE, shape, order)?;
        fill(array.storage_mut())?;
        Ok(array)
    }

    /// A new c-order array that holds a copy of `values`.
    pub fn from_slice<T: Element>(values: &[T], shape: &[usize]) -> Result<Self> {
        Self::build(shape, Order::C, |out| {
            ensure!(
                out.len() == values.len(),
                Shape,
                "{} values do not fill the shape {shape:?} exactly.",
                values.len()
            );
            out.copy_from_slice(values);
            Ok(())
        })
    }

    /// A new array of rank 0.
    pub fn scalar<T: Element>(value: T) -> Result<Self> {
        Self::from_slice(&[value], &[])
    }

    /// A read-only array over bytes that `memory` keeps in place, such as a mapped file.
    pub fn over(memory: impl AsRef<[u8]> + Send + 'static, dtype: DType, layout: Layout) -> Result<Self> {
        let owner =
            Rc::new(Owner { memory: Memory::Apart(Buffer::Borrowed(Box::new(memory))), access: RefCell::new(()) });
        let Memory::Apart(Buffer::Borrowed(memory)) = &owner.memory else { unreachable!("it was made just above") };
        let bytes = (**memory).as_ref();
        // SAFETY: the owner, which the array holds from here on, keeps the bytes, and they are never written.
        let array = unsafe { Self::lent(bytes.as_ptr().cast_mut(), bytes.len(), dtype, layout, false) }?;
        Ok(Self { owner: Some(owner), ..array })
    }

    /// An array over memory that someone else owns, after checking that `layout` lies inside it.
    ///
    /// # Safety
    /// `base` must be valid for `bytes` bytes, also for writes if `writable`, while the array or a view of it lives.
    #[inline]
    pub(crate) unsafe fn lent(
        base: *mut u8,
        bytes: usize,
        dtype: DType,
        layout: Layout,
        writable: bool,
    ) -> Result<Self> {
        let width = dtype.width();
        let capacity = bytes >> width.trailing_zeros();
        let base = if capacity == 0 { std::ptr::dangling_mut::<u64>().cast() } else { base };
        ensure!(
            base.addr() & (width - 1) == 0,
            Argument,
            "{dtype} data must start at a multiple of {width} bytes. Copy it to an aligned buffer."
        );
        check_inside(&layout, capacity)?;
        Ok(Self { base, capacity, layout, dtype, writable, owner: None })
    }

    /// The view of the same memory under `layout`.
    #[inline]
    pub fn view(&self, layout: Layout) -> Result<Self> {
        check_inside(&layout, self.capacity)?;
        Ok(Self { layout, owner: self.owner.clone(), ..*self })
    }

    /// The view with the axes in reverse.
    pub fn transposed(&self) -> Self {
        Self { layout: self.layout.transpose(), owner: self.owner.clone(), ..*self }
    }

    /// The view that reads the same bits as another type of the same width.
    pub fn reinterpret(&self, dtype: DType) -> Result<Self> {
        ensure!(dtype.width() == self.dtype.width(), Argument, "{} and {dtype} differ in width.", self.dtype);
        Ok(Self { dtype, ..self.clone() })
    }

    /// The type of the elements.
    #[inline]
    pub fn dtype(&self) -> DType {
        self.dtype
    }

    /// Where the elements lie.
    #[inline]
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Refuses an array that is read-only, that repeats elements, or whose memory a slice is reading.
    pub fn check_writable(&self) -> Result<()> {
        ensure!(self.writable, State, "the array is read-only. Use dup() for a copy that can be written.");
        ensure!(
            !self.may_overlap_itself(),
            State,
            "the shape {:?} with strides {:?} overlaps itself, so it cannot be written. Use dup() first.",
            self.shape(),
            self.strides()
        );
        self.lock().map(drop)
    }

    fn lock(&self) -> Result<Option<RefMut<'_, ()>>> {
        let access = self.owner.as_ref().map(|owner| owner.access.try_borrow_mut()).transpose();
        access.map_err(|_| error!(State, "the array cannot be written while a slice of its memory is held."))
    }

    /// The addresses from the lowest element to just past the highest.
    fn addresses(&self) -> Range<usize> {
        let span = self.span();
        self.base.addr() + span.start * self.dtype.width()..self.base.addr() + span.end * self.dtype.width()
    }

    /// Whether writing one array could change the other.
    pub fn may_share_memory(&self, other: &Self) -> bool {
        let (own, other) = (self.addresses(), other.addresses());
        own.start.max(other.start) < own.end.min(other.end)
    }

    /// Whether this was made as a view of `other`, and has elements.
    pub fn is_view_of(&self, other: &Self) -> bool {
        self.base == other.base && self.dtype == other.dtype && self.may_share_memory(other)
    }

    /// The address of the element whose indices are all 0, for blocked algorithms that follow the strides.
    ///
    /// Writing through it needs [`check_writable`](Self::check_writable) first.
    #[inline]
    pub fn origin(&self) -> *mut u8 {
        self.base.wrapping_add(self.offset() * self.dtype.width())
    }

    /// The memory of the layout's [`span`](Layout::span), as bytes or as any type of the elements' width.
    ///
    /// For a dense array these are exactly its elements, in memory order.
    #[inline]
    pub fn span_values<T: Pod>(&self) -> Result<Values<'_, T>> {
        let access = self.owner.as_ref().map(|owner| owner.access.try_borrow()).transpose();
        let access = access.map_err(|_| error!(State, "the array cannot be sliced while its cells are held."))?;
        let (span, width) = (self.span(), self.dtype.width());
        // SAFETY: the span lies in the memory by the invariant, and `access` keeps this thread's writes out.
        let bytes = unsafe { slice::from_raw_parts(self.base.add(span.start * width), span.len() * width) };
        Ok(Values(Source::Borrowed { values: bytemuck::cast_slice(bytes), _access: access }))
    }

    /// Lends `body` the memory of the layout's [`span`](Layout::span) to write. The caller has checked that no other
    /// array that it is reading [shares](Self::may_share_memory) it.
    pub(crate) fn edit_span<T: Pod, R>(&self, body: impl FnOnce(&mut [T]) -> R) -> Result<R> {
        self.check_writable()?;
        let (span, width, _access) = (self.span(), self.dtype.width(), self.lock()?);
        // SAFETY: the span is writable and lies in the memory by the invariant, and the lock keeps slices out.
        let bytes = unsafe { slice::from_raw_parts_mut(self.base.add(span.start * width), span.len() * width) };
        Ok(body(if bytes.is_empty() { &mut [] } else { bytemuck::cast_slice_mut(bytes) }))
    }

    /// The whole memory as cells, indexed by layout position, for scattered writes.
    pub fn cells<T: Pod>(&self) -> Result<Cells<'_, T>> {
        assert!(size_of::<T>() == self.dtype.width(), "cells have the width of the elements");
        self.check_writable()?;
        // SAFETY: the memory is writable, aligned and valid by the invariant, and the lock keeps slices out.
        let cells = unsafe { slice::from_raw_parts(self.base.cast(), self.capacity) };
        Ok(Cells { cells, _access: self.lock()? })
    }

    /// The whole memory of a new array, as bytes or as any type of the elements' width.
    ///
    /// # Panics
    /// If the memory is lent, read-only, or shared with another view.
    #[inline]
    pub fn storage_mut<T: Pod>(&mut self) -> &mut [T] {
        assert!(self.writable && self.is_sole_owner(), "only a new array gives a mutable slice");
        // SAFETY: no other view of the memory exists, and this one is borrowed mutably.
        bytemuck::cast_slice_mut(unsafe { slice::from_raw_parts_mut(self.base, self.capacity * self.dtype.width()) })
    }

    #[inline]
    fn is_sole_owner(&self) -> bool {
        self.owner.as_ref().is_some_and(|owner| Rc::strong_count(owner) == 1)
    }

    /// Whether the array can leave the engine as it is: it alone owns its memory, and uses all of it.
    #[inline]
    pub(crate) fn is_standalone(&self) -> bool {
        self.is_sole_owner() && (!self.writable || (self.len() == self.capacity && self.span().len() == self.capacity))
    }

    /// Whether the memory may be written at all.
    #[inline]
    pub fn is_writable(&self) -> bool {
        self.writable
    }

    /// The buffer and its size in bytes, if no other view holds it.
    #[inline]
    pub(crate) fn into_buffer(mut self) -> Option<(Buffer, usize)> {
        Some((Rc::get_mut(self.owner.as_mut()?)?.memory.take(), self.capacity * self.dtype.width()))
    }
}

#[inline]
fn check_inside(layout: &Layout, capacity: usize) -> Result<()> {
    ensure!(
        layout.span().end <= capacity,
        Argument,
        "the shape {:?} with strides {:?} and offset {} needs {} elements, and the buffer has {capacity}.",
        layout.shape(),
        layout.strides(),
        layout.offset(),
        layout.span().end
    );
    Ok(())
}

impl Deref for Array {
    type Target = Layout;

    #[inline]
    fn deref(&self) -> &Layout {
        &self.layout
    }
}

impl fmt::Debug for Array {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?}", self.dtype, self.layout)
    }
}

/// A slice of an array's elements, or of a copy of them.
pub struct Values<'a, T>(Source<'a, T>);

enum Source<'a, T> {
    Borrowed { values: &'a [T], _access: Option<Ref<'a, ()>> },
    Copied(Array),
}

impl<T> Values<'_, T> {
    /// The whole memory of a new array.
    pub(crate) fn of_new(array: Array) -> Self {
        assert!(array.is_sole_owner(), "a copy has no other view");
        Self(Source::Copied(array))
    }
}

impl<T: Pod> Deref for Values<'_, T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        match &self.0 {
            Source::Borrowed { values, .. } => values,
            Source::Copied(array) => {
                // SAFETY: the array is the only view of its memory, and nothing can reach it to write.
                bytemuck::cast_slice(unsafe { slice::from_raw_parts(array.base, array.capacity * array.dtype.width()) })
            }
        }
    }
}

/// An array's whole memory, open for writing.
pub struct Cells<'a, T> {
    cells: &'a [Cell<T>],
    _access: Option<RefMut<'a, ()>>,
}

impl<T> Deref for Cells<'_, T> {
    type Target = [Cell<T>];

    #[inline]
    fn deref(&self) -> &[Cell<T>] {
        self.cells
    }
}
