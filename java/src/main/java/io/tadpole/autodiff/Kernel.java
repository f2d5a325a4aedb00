package io.tadpole.autodiff;

import io.tadpole.INDArray;
import io.tadpole.internal.call.Described;
import io.tadpole.internal.call.Evaluated;
import io.tadpole.internal.call.Outline;
import io.tadpole.internal.call.Run;
import io.tadpole.internal.call.Trail;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What computes an op of a graph: the engine, a user's code, or a run of its own. */
sealed interface Kernel permits Node, UserKernel, GradientKernel {
  /** Returns the method that the user called, for errors. */
  String op();

  /** Returns what a result is called if it is given no name. */
  String stem();

  Described describe(List<Outline> operands);

  /** Returns the first {@code most} of the results and the notes for the gradient. */
  List<Evaluated> evaluate(String during, List<INDArray> operands, Run run, int most);

  /** Returns the gradient for each operand that is {@code wanted} and has one. */
  List<@Nullable Evaluated> backward(String during, Trail trail, List<Boolean> wanted);
}
