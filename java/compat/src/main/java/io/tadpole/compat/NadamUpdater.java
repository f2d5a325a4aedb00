package io.tadpole.compat;

import io.tadpole.autodiff.Nadam;

/** {@link Nadam} at work on one array. */
public class NadamUpdater extends StatefulUpdater<Nadam> {
  /** Takes the settings. */
  public NadamUpdater(Nadam config) {
    super(config);
  }
}
