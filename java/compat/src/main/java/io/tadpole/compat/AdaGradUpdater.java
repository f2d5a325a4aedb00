package io.tadpole.compat;

import io.tadpole.autodiff.AdaGrad;

/** {@link AdaGrad} at work on one array. */
public class AdaGradUpdater extends StatefulUpdater<AdaGrad> {
  /** Takes the settings. */
  public AdaGradUpdater(AdaGrad config) {
    super(config);
  }
}
