package io.tadpole.compat;

import io.tadpole.autodiff.AdaBelief;

/** {@link AdaBelief} at work on one array. */
public class AdaBeliefUpdater extends StatefulUpdater<AdaBelief> {
  /** Takes the settings. */
  public AdaBeliefUpdater(AdaBelief config) {
    super(config);
  }
}
