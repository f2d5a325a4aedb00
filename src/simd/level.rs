//! The instruction set that kernels use.

use fearless_simd::Level;
use std::sync::LazyLock;

static LEVEL: LazyLock<Level> = LazyLock::new(|| {
    let wanted = std::env::var("TADPOLE_SIMD").unwrap_or_default();
    let forced = available_levels().into_iter().find(|&level| level_name(level).eq_ignore_ascii_case(&wanted));
    forced.unwrap_or_else(Level::new)
});

/// The best level of this processor, unless the environment variable `TADPOLE_SIMD` names another that it has.
#[inline]
pub fn level() -> Level {
    *LEVEL
}

/// Every level that this processor can run, lowest first.
pub fn available_levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let vector = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
        best.as_avx512().map(Level::Avx512),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let vector = [Some(best).filter(|level| !level.is_fallback())];
    std::iter::once(Level::fallback()).chain(vector.into_iter().flatten()).collect()
}

/// The name of a level, as `TADPOLE_SIMD` takes it.
pub fn level_name(level: Level) -> &'static str {
    match level {
        #[cfg(target_arch = "x86_64")]
        Level::Sse2(_) => "sse",
        #[cfg(target_arch = "x86_64")]
        Level::Sse4_2(_) => "sse4.2",
        #[cfg(target_arch = "x86_64")]
        Level::Avx2(_) => "avx2",
        #[cfg(target_arch = "x86_64")]
        Level::Avx512(_) => "avx512",
        #[cfg(target_arch = "aarch64")]
        Level::Neon(_) => "neon",
        _ => "scalar",
    }
}

/// Runs a plain loop compiled both for AVX2 and for the baseline, whichever [`level`] allows.
///
/// Mark the closure `#[inline(always)]`: what is not inlined stays baseline code.
#[inline(always)]
pub fn vectorized<R>(body: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = level().as_avx2() {
        return fearless_simd::Simd::vectorize(avx2, body);
    }
    body()
}
