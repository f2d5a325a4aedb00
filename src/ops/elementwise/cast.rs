//! Kernels that convert between data types.

use super::kernel::map_unary;
use crate::walk::{Call, Kernel};
use crate::{DType, Element};
use bytemuck::{cast_slice, cast_slice_mut};
use half::f16;
use half::slice::HalfFloatSliceExt;

/// The step that converts by [`Element::from_scalar`].
pub(super) fn cast_call(from: DType, to: DType) -> Call {
    let kernel: Kernel = match (from, to) {
        // The processor converts these eight at a time.
        (DType::Half, DType::Float) => |[x, ..], out| cast_slice::<_, f16>(x).convert_to_f32_slice(cast_slice_mut(out)),
        (DType::Float, DType::Half) => {
            |[x, ..], out| cast_slice_mut::<_, f16>(out).convert_from_f32_slice(cast_slice(x))
        }
        _ => with_element!(from, S => with_element!(to, T => |inputs, out| map_unary(inputs, out, S::cast::<T>))),
    };
    Call { kernel, output: to, cost: 1, divides: false }
}
