//! Hints to the processor's caches. They take any address, valid or not.
#![allow(unsafe_code)]

/// Asks for the line of `address` in the fastest cache.
#[inline(always)]
pub fn prefetch<T>(address: *const T) {
    request(address.cast(), true);
}

/// Asks for the line of `address` in the second cache, where it displaces nothing that is in use.
#[inline(always)]
pub fn prefetch_far<T>(address: *const T) {
    request(address.cast(), false);
}

#[inline(always)]
fn request(address: *const i8, fastest: bool) {
    #[cfg(all(target_arch = "x86_64", not(miri)))]
    // SAFETY: a prefetch never faults, and SSE is part of x86-64.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _MM_HINT_T1, _mm_prefetch};
        if fastest { _mm_prefetch(address, _MM_HINT_T0) } else { _mm_prefetch(address, _MM_HINT_T1) }
    }
    #[cfg(not(all(target_arch = "x86_64", not(miri))))]
    let _ = (address, fastest);
}
