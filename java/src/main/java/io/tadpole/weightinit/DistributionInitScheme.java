package io.tadpole.weightinit;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.Distribution;
import io.tadpole.Nd4j;

/** Samples of a distribution. */
public final class DistributionInitScheme extends BaseWeightInitScheme {
  /** Makes a scheme for arrays in {@code order}. */
  public DistributionInitScheme(char order, Distribution distribution) {
    super(order, (type, shape) -> distribution.sample(Nd4j.zeros(type, shape)));
    required("DistributionInitScheme", distribution);
  }
}
