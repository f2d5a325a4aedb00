//! Kernels that convert between data types.

use super::kernel::map_unary;
use crate::simd::halves;
use crate::walk::{Call, Kernel};
use crate::{DType, Element};
use bytemuck::{cast_slice, cast_slice_mut};

/// The step that converts by [`Element::from_scalar`].
pub(super) fn cast_call(from: DType, to: DType) -> Call {
    let kernel: Kernel = match (from, to) {
        (DType::Half, DType::Float) => |[x, ..], out| halves::widen(cast_slice(x), cast_slice_mut(out)),
        (DType::Float, DType::Half) => |[x, ..], out| halves::narrow(cast_slice(x), cast_slice_mut(out)),
        _ => with_element!(from, S => with_element!(to, T => |inputs, out| map_unary(inputs, out, S::cast::<T>))),
    };
    Call { kernel, output: to, cost: 1, divides: false }
}
