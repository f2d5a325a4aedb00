package io.tadpole.compat;

import io.tadpole.autodiff.Nesterovs;

/** {@link Nesterovs} at work on one array. */
public class NesterovsUpdater extends StatefulUpdater<Nesterovs> {
  /** Takes the settings. */
  public NesterovsUpdater(Nesterovs config) {
    super(config);
  }
}
