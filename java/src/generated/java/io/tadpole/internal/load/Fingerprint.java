// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.load;

/** The hash of the signatures that these classes were generated from. */
final class Fingerprint {
  static final long VALUE =
      0
          // ArrangeCalls
          + 0xa84fefe77647d948L
          // ArrayCalls
          + 0x93a7428c8f36ae2L
          // ComplexCalls
          + 0x9af6b0aaa0c751d5L
          // FileCalls
          + 0xfc125f05709fb7b0L
          // FormulaCalls
          + 0x8346a7bf98765998L
          // FusionCalls
          + 0x70090b5e21238ee1L
          // GraphCalls
          + 0x1eb67951d51a6bdeL
          // LaneCalls
          + 0xb3fbb3cbb918302fL
          // LinalgCalls
          + 0x69aca3dec179cbf5L
          // RandomCalls
          + 0x4d2afcd49d86b4bcL
          // RuntimeCalls
          + 0xf894844c5bef0e22L
          // SelectionCalls
          + 0x34ba3ad76b72d0e4L
          // SparseCalls
          + 0xed44216ffbb1bb09L
          // ViewCalls
          + 0xfd0f47ec855d26a9L
          // NumpyCalls
          + 0x93bdb21c05690948L
          // NpElementsCalls
          + 0x477c866dc592a435L
          // NpReductionsCalls
          + 0x5dac78937200c78cL
          // NpStatisticsCalls
          + 0x6c25f36aa4ea28bfL
          // NpBuildingCalls
          + 0x8c88226f75b2bd51L
          // NpMovingCalls
          + 0xa3b72e8f298109cfL
          // NpIndexingCalls
          + 0x74ff621cc30d70f9L
          // NpSetsCalls
          + 0xfabf691e6599f8c3L
          // NpSignalsCalls
          + 0x7281e9456693d667L
          // NpProductsCalls
          + 0x85ade16f4a69421eL
          // NpComplexCalls
          + 0x287d8d23bfd0271bL
          // NpLinalgCalls
          + 0x39c73ffb974a3a67L
          // NpFftCalls
          + 0x5bf922f7de4d2c2eL
          // NpRandomCalls
          + 0x150a72af6f768e71L
          // NpByHandCalls
          + 0xa4ba82c987c519eL
          // The other enums
          + 0x5438b31e949ba9e3L;

  private Fingerprint() {}
}
