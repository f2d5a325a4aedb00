package io.tadpole.compat;

import io.tadpole.autodiff.AMSGrad;

/** {@link AMSGrad} at work on one array. */
public class AMSGradUpdater extends StatefulUpdater<AMSGrad> {
  /** Takes the settings. */
  public AMSGradUpdater(AMSGrad config) {
    super(config);
  }
}
