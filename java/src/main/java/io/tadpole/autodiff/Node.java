package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.INDArray;
import io.tadpole.internal.call.Described;
import io.tadpole.internal.call.Evaluated;
import io.tadpole.internal.call.GraphCalls;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.Outline;
import io.tadpole.internal.call.Run;
import io.tadpole.internal.call.Trail;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An op that is to join a graph.
 *
 * @param op the method that the user called, for errors
 * @param operation the engine's op, with its parameters
 * @param stem what the result is called if it is given no name
 */
record Node(String op, Operation operation, String stem) implements Kernel {
  Node(String op, Operation operation) {
    this(op, operation, op);
  }

  Node called(String other) {
    return new Node(op, operation, other);
  }

  @Override
  public Described describe(List<Outline> operands) {
    return GraphCalls.describe(op, operation, operands);
  }

  @Override
  public List<Evaluated> evaluate(String during, List<INDArray> operands, Run run, int most) {
    return GraphCalls.evaluateAll(during, operation, operands, run, most);
  }

  @Override
  public List<@Nullable Evaluated> backward(String during, Trail trail, List<Boolean> wanted) {
    return GraphCalls.backward(during, operation, trail, wanted);
  }

  static int[] copy(String op, int[] values) {
    return required(op, values).clone();
  }

  static long[] copy(String op, long[] values) {
    return required(op, values).clone();
  }
}
