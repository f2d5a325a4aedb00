package io.tadpole.autodiff;

import static java.util.Objects.requireNonNull;

import io.tadpole.INDArray;
import io.tadpole.internal.call.Described;
import io.tadpole.internal.call.Evaluated;
import io.tadpole.internal.call.Outline;
import io.tadpole.internal.call.Run;
import io.tadpole.internal.call.Trail;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The gradient of {@code losses} for one variable, as an op whose operands are the {@code held}
 * variables that they depend on. It has no gradient itself.
 */
record GradientKernel(SDVariable variable, List<SDVariable> losses, List<SDVariable> held)
    implements Kernel {
  @Override
  public String op() {
    return "grad";
  }

  @Override
  public String stem() {
    return variable.name() + "-grad";
  }

  @Override
  public Described describe(List<Outline> operands) {
    List<Boolean> saved = Collections.nCopies(operands.size(), false);
    return new Described(
        List.of(variable.outline), false, false, saved, false, false, false, new long[0]);
  }

  @Override
  public List<Evaluated> evaluate(String during, List<INDArray> operands, Run run, int most) {
    Map<String, INDArray> fed = new HashMap<>();
    for (int at = 0; at < held.size(); at++) {
      if (held.get(at).isPlaceHolder()) {
        fed.put(held.get(at).name(), operands.get(at));
      }
    }
    OutAndGrad all =
        variable.graph.differentiate(during, fed, losses, List.of(), List.of(variable));
    return List.of(new Evaluated(requireNonNull(all.getGradients().get(variable.name())), null));
  }

  @Override
  public List<@Nullable Evaluated> backward(String during, Trail trail, List<Boolean> wanted) {
    return Collections.nCopies(wanted.size(), null);
  }
}
