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
          + 0xbe18c3e4918e9882L
          // FusionCalls
          + 0x70090b5e21238ee1L
          // GraphCalls
          + 0x3c02caee86155b0cL
          // LaneCalls
          + 0xb3fbb3cbb918302fL
          // LinalgCalls
          + 0xcf05e156968f0f15L
          // PreparedCalls
          + 0x52ad26a64fae892cL
          // PlanCalls
          + 0x5293bd9f37882610L
          // RandomCalls
          + 0x2697f3fffb001097L
          // RuntimeCalls
          + 0x9298ab7a00c4dcf0L
          // SelectionCalls
          + 0x11299182ffcf17d6L
          // SparseCalls
          + 0xa9b504213d8657cdL
          // TrainingCalls
          + 0x5466450c46977467L
          // ViewCalls
          + 0x16cfbfff26182198L
          // NumpyCalls
          + 0x79080456741e7049L
          // NpElementsCalls
          + 0x6d7e02de05b1057aL
          // NpReductionsCalls
          + 0xe11b0b64998baa89L
          // NpStatisticsCalls
          + 0xa993a23ad8c941d1L
          // NpBuildingCalls
          + 0xcbed1945309a8771L
          // NpMovingCalls
          + 0x40728414465e87a9L
          // NpIndexingCalls
          + 0x45b41680f8ddbb80L
          // NpSetsCalls
          + 0x1a82bd29f0bec3eL
          // NpSignalsCalls
          + 0xb2cfa7cb496d73fcL
          // NpProductsCalls
          + 0xac3882d6cb073f83L
          // NpComplexCalls
          + 0xf421218e7fa2038L
          // NpLinalgCalls
          + 0x17ed5d49f61a42beL
          // NpFftCalls
          + 0x1951dea9d31af0adL
          // NpRandomCalls
          + 0xad6560456cc68521L
          // NpByHandCalls
          + 0xc78cbdaca709da14L
          // The other enums
          + 0x5438b31e949ba9e3L;

  private Fingerprint() {}
}
