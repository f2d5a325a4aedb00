package io.tadpole.autodiff;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Scope;
import io.tadpole.internal.call.Described;
import io.tadpole.internal.call.Evaluated;
import io.tadpole.internal.call.Outline;
import io.tadpole.internal.call.Run;
import io.tadpole.internal.call.Trail;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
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
    Map<SDVariable, INDArray> fed = new HashMap<>();
    for (int at = 0; at < held.size(); at++) {
      fed.put(held.get(at), operands.get(at));
    }
    try (Scope scope = Nd4j.scope()) {
      Pass pass = new Pass(during, fed, true, variable.graph.keys);
      pass.forward(Stream.concat(losses.stream(), Stream.of(variable)).toList(), List.of(variable));
      INDArray gradient = pass.gradients(losses, List.of(variable)).get(0);
      return List.of(
          new Evaluated(
              scope.keep(SDVariable.copyOf(during, gradient, gradient.dataType())), null));
    }
  }

  @Override
  public List<@Nullable Evaluated> backward(String during, Trail trail, List<Boolean> wanted) {
    return Collections.nCopies(wanted.size(), null);
  }
}
