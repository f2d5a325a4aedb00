package io.tadpole.compat;

import io.tadpole.autodiff.AdaDelta;

/** {@link AdaDelta} at work on one array. */
public class AdaDeltaUpdater extends StatefulUpdater<AdaDelta> {
  /** Takes the settings. */
  public AdaDeltaUpdater(AdaDelta config) {
    super(config);
  }
}
