package io.tadpole.internal.call;

import io.tadpole.INDArray;
import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.Value;
import java.util.List;
import java.util.Objects;

/** Takes the result of an op that may answer with a view of one of its arguments. */
public final class Results {
  private Results() {}

  /** Returns each result as {@link #of} does. */
  public static List<INDArray> each(List<Evaluated> results, List<INDArray> arguments) {
    return results.stream().map(result -> of(result, arguments)).toList();
  }

  /** Returns each result as {@link #of} does. */
  public static List<INDArray> each(List<Evaluated> results, INDArray[] arguments) {
    return each(results, List.of(arguments));
  }

  /** Returns new arrays of an op's results. {@code key} chooses its random numbers. */
  public static INDArray[] all(String op, Operation operation, List<INDArray> operands, long key) {
    return GraphCalls.computeAll(op, operation, operands, key).toArray(new INDArray[0]);
  }

  /** Returns the first of {@link #all}. */
  public static INDArray one(String op, Operation operation, List<INDArray> operands, long key) {
    return GraphCalls.computeAll(op, operation, operands, key).get(0);
  }

  /** Returns the new array, or the view of one of {@code arguments}. */
  public static INDArray of(Evaluated result, List<INDArray> arguments) {
    Shared view = result.view();
    if (view == null) {
      return Objects.requireNonNull(result.array());
    }
    Value whole = Handle.valueOf(arguments.get((int) view.source()));
    return Bridge.wrap(whole.view(view.layout().at(whole.layout().offset() + view.shift())));
  }
}
