package io.tadpole.autodiff;

import io.tadpole.ND4JIllegalStateException;
import io.tadpole.internal.call.Described;
import io.tadpole.internal.call.Outline;
import java.util.List;
import java.util.stream.IntStream;

/** An op of a graph, between its operands and its results. */
final class Computed {
  private final Kernel kernel;
  private final List<SDVariable> operands;
  private final Described described;
  private final List<SDVariable> results;

  /** The results have no names in the graph yet. */
  Computed(SameDiff graph, Kernel kernel, SDVariable... given) {
    String op = kernel.op();
    this.kernel = kernel;
    operands = graph.checkAllOwn(op, given);
    described = describe();
    for (long at : described.updates()) {
      SDVariable state = operands.get((int) at);
      if (state.computed != null || state.isPlaceHolder()) {
        throw new IllegalArgumentException(
            op
                + ": \""
                + state.name()
                + "\" holds no array that training could update. Make it with constant.");
      }
    }
    results =
        IntStream.range(0, described.results().size())
            .mapToObj(at -> SDVariable.result(this, graph, at))
            .toList();
  }

  private Described describe() {
    return kernel.describe(operands.stream().map(it -> it.outline).toList());
  }

  /** Follows a change of an operand's shape. The next change may mend shapes that do not fit. */
  void inferAgain() {
    try {
      List<Outline> now = describe().results();
      results.forEach(result -> result.outline = now.get(result.position));
    } catch (IllegalArgumentException | ND4JIllegalStateException e) {
      results.forEach(result -> result.outline = new Outline(result.dataType(), null));
    }
  }

  Kernel kernel() {
    return kernel;
  }

  List<SDVariable> operands() {
    return operands;
  }

  Described described() {
    return described;
  }

  List<SDVariable> results() {
    return results;
  }
}
