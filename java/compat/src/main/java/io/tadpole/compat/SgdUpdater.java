package io.tadpole.compat;

import io.tadpole.autodiff.Sgd;

/** {@link Sgd} at work on one array. */
public class SgdUpdater extends StatefulUpdater<Sgd> {
  /** Takes the settings. */
  public SgdUpdater(Sgd config) {
    super(config);
  }
}
