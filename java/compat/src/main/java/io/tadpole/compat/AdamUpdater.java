package io.tadpole.compat;

import io.tadpole.autodiff.Adam;

/** {@link Adam} at work on one array. */
public class AdamUpdater extends StatefulUpdater<Adam> {
  /** Takes the settings. */
  public AdamUpdater(Adam config) {
    super(config);
  }
}
