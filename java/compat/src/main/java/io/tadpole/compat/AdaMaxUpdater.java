package io.tadpole.compat;

import io.tadpole.autodiff.AdaMax;

/** {@link AdaMax} at work on one array. */
public class AdaMaxUpdater extends StatefulUpdater<AdaMax> {
  /** Takes the settings. */
  public AdaMaxUpdater(AdaMax config) {
    super(config);
  }
}
