package io.tadpole.autodiff;

import io.tadpole.INDArray;
import java.util.Map;

/** The values and the gradients of one run, as new arrays by name. */
public final class OutAndGrad {
  private final Map<String, INDArray> outputs;
  private final Map<String, INDArray> gradients;

  OutAndGrad(Map<String, INDArray> outputs, Map<String, INDArray> gradients) {
    this.outputs = outputs;
    this.gradients = gradients;
  }

  /** Returns the values. */
  public Map<String, INDArray> getOutputs() {
    return outputs;
  }

  /** Returns the gradients. */
  public Map<String, INDArray> getGradients() {
    return gradients;
  }
}
