package io.tadpole.autodiff;

import io.tadpole.internal.call.Update;
import io.tadpole.internal.call.UpdateRule;

/** A step is the gradient as it is. */
public final class NoOp extends BaseUpdater {
  /** Makes the optimiser. */
  public NoOp() {
    super(UpdateRule.SGD);
  }

  @Override
  Update at(String op, int iteration, int epoch, double count) {
    return new Update(rule, 1, 0, 0, 0, count);
  }
}
