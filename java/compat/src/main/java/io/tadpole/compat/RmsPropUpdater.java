package io.tadpole.compat;

import io.tadpole.autodiff.RmsProp;

/** {@link RmsProp} at work on one array. */
public class RmsPropUpdater extends StatefulUpdater<RmsProp> {
  /** Takes the settings. */
  public RmsPropUpdater(RmsProp config) {
    super(config);
  }
}
