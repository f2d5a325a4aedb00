//! Philox4x32-10 (Salmon, Moraes, Dror and Shaw, 2011): random bits as a function of a key and a counter.

const MULTIPLIERS: [u64; 2] = [0xD251_1F53, 0xCD9E_8D57];
const KEY_STEPS: [u32; 2] = [0x9E37_79B9, 0xBB67_AE85];
const LOW: u64 = 0xFFFF_FFFF;

/// The 128 bits at counter `(position, stream)`. Each `u64` holds two of the algorithm's words, the
/// first in its low half.
#[inline(always)]
pub(super) fn block(key: u64, position: u64, stream: u64) -> [u64; 2] {
    // Words sit in 64-bit lanes with stray upper halves, which is what vector multipliers take.
    let mut words = [position, position >> 32, stream, stream >> 32];
    let mut key = [key as u32, (key >> 32) as u32];
    for _ in 0..10 {
        let first = (words[0] & LOW) * MULTIPLIERS[0];
        let second = (words[2] & LOW) * MULTIPLIERS[1];
        words = [
            (second >> 32) ^ words[1] ^ u64::from(key[0]),
            second,
            (first >> 32) ^ words[3] ^ u64::from(key[1]),
            first,
        ];
        key = [key[0].wrapping_add(KEY_STEPS[0]), key[1].wrapping_add(KEY_STEPS[1])];
    }
    [(words[0] & LOW) | (words[1] << 32), (words[2] & LOW) | (words[3] << 32)]
}

/// Writes the consecutive blocks of a stream from `position` on.
pub(super) fn fill(key: u64, position: u64, stream: u64, out: &mut [[u64; 2]]) {
    crate::simd::vectorized(
        #[inline(always)]
        move || {
            for (index, out) in out.iter_mut().enumerate() {
                *out = block(key, position + index as u64, stream);
            }
        },
    );
}

/// An integer below `bound`, from the top of `bits * bound`. With 128 bits no bias can be observed,
/// so nothing is rejected.
pub(super) fn below(bound: u64, bits: [u64; 2]) -> u64 {
    let carry = (u128::from(bits[0]) * u128::from(bound)) >> 64;
    ((u128::from(bits[1]) * u128::from(bound) + carry) >> 64) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The known answers that the authors publish with Random123.
    #[test]
    fn matches_the_published_vectors() {
        assert_eq!(block(0, 0, 0), [0xe169c58d_6627e8d5, 0x9b00dbd8_bc57ac4c]);
        assert_eq!(block(!0, !0, !0), [0x41c83b0e_408f276d, 0x6d5451fd_a20bc7c6]);
        assert_eq!(
            block(0x299f31d0_a4093822, 0x85a308d3_243f6a88, 0x03707344_13198a2e),
            [0x94fdcceb_d16cfe09, 0x24126ea1_5001e420]
        );
    }

    #[test]
    fn vectors_give_the_same_blocks_across_a_carry() {
        let mut out = [[0; 2]; 37];
        fill(7, LOW - 20, 3, &mut out);
        for (index, &got) in out.iter().enumerate() {
            assert_eq!(got, block(7, LOW - 20 + index as u64, 3));
        }
    }

    #[test]
    fn bounded_integers_span_the_range() {
        assert_eq!(below(10, [0, 0]), 0);
        assert_eq!(below(10, [0, 1 << 63]), 5);
        assert_eq!(below(u64::MAX, [!0, !0]), u64::MAX - 1);
    }
}
