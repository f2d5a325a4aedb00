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
          + 0x3edde974723ae5d8L
          // LaneCalls
          + 0xb3fbb3cbb918302fL
          // LinalgCalls
          + 0xcf05e156968f0f15L
          // PreparedCalls
          + 0x52ad26a64fae892cL
          // RandomCalls
          + 0x9d123197c4ee188cL
          // RuntimeCalls
          + 0x934cac424d83ecb5L
          // SelectionCalls
          + 0xef7db614a6510ec1L
          // SparseCalls
          + 0x3b143013b0d05c4L
          // ViewCalls
          + 0x25ae56166bc170d6L
          // NumpyCalls
          + 0xac42073f013a590bL
          // NpElementsCalls
          + 0xa8a4ac30a65da51cL
          // NpReductionsCalls
          + 0x8cd591d82b185f8fL
          // NpStatisticsCalls
          + 0xfb1c7103df9bd502L
          // NpBuildingCalls
          + 0xce8d1d7f65b38508L
          // NpMovingCalls
          + 0x805d585d7f5e7a6fL
          // NpIndexingCalls
          + 0x1da8251c8c4a17e2L
          // NpSetsCalls
          + 0x792e503e7f8acba4L
          // NpSignalsCalls
          + 0x1695fc49801c3dd2L
          // NpProductsCalls
          + 0x9f1a5d391c3e9591L
          // NpComplexCalls
          + 0xa98749e24a2d3d2L
          // NpLinalgCalls
          + 0xc9cd4617793f2e30L
          // NpFftCalls
          + 0xf658d09a72b22f83L
          // NpRandomCalls
          + 0xe5b4dd13942e680L
          // NpByHandCalls
          + 0x3ade308445de1339L
          // The other enums
          + 0x5438b31e949ba9e3L;

  private Fingerprint() {}
}
