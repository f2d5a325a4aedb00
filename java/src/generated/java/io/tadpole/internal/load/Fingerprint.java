// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.load;

/** The hash of the signatures that these classes were generated from. */
final class Fingerprint {
  static final long VALUE =
      0
          // ArrangeCalls
          + 0xa84fefe77647d948L
          // ArrayCalls
          + 0x7d84312a2fc77aa6L
          // ComplexCalls
          + 0x9af6b0aaa0c751d5L
          // FileCalls
          + 0xe7f5a44d9d9ee757L
          // FormulaCalls
          + 0xb005216d699117ecL
          // FusionCalls
          + 0x70090b5e21238ee1L
          // GraphCalls
          + 0x6cb0965f408a596eL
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
          + 0x73c85e91ee0ff1b7L
          // ViewCalls
          + 0xfd0f47ec855d26a9L
          // NumpyCalls
          + 0x7c906b7f4660d254L
          // NpElementsCalls
          + 0x7a998f72d74ea329L
          // NpReductionsCalls
          + 0xa95a71165f12d9e4L
          // NpStatisticsCalls
          + 0xee160628687d8ae5L
          // NpBuildingCalls
          + 0xc7574601cdba9ca9L
          // NpMovingCalls
          + 0x71bce5dd56c89df8L
          // NpIndexingCalls
          + 0x1f03ffe736ad8d3cL
          // NpSetsCalls
          + 0xd637e215f895d438L
          // NpSignalsCalls
          + 0xd4e824aae15baeedL
          // NpProductsCalls
          + 0x9a3255b6347ca57L
          // NpComplexCalls
          + 0xca224ede7cf72aaaL
          // NpLinalgCalls
          + 0x84ce2c7b926de626L
          // NpFftCalls
          + 0xa85d533cc82e3070L
          // NpRandomCalls
          + 0x94b79d82e133340L
          // The other enums
          + 0x5438b31e949ba9e3L;

  private Fingerprint() {}
}
