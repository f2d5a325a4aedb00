package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.GraphCalls;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.Results;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** A row of {@link NamedOps}: its number of inputs, and the most integers that it understands. */
record NamedOp(int inputs, int integers, Function<Given, INDArray> function) {
  static final int SEVERAL = -1;

  static NamedOp find(Map<String, NamedOp> ops, String name) {
    NamedOp found = ops.get(required("exec", name).toLowerCase(Locale.ROOT));
    if (found == null) {
      throw new ND4JIllegalStateException(
          "exec: there is no op '" + name + "'. The names are " + ops.keySet() + ".");
    }
    return found;
  }

  INDArray run(String op, List<INDArray> arrays, long[] wholes, double[] reals, boolean[] flags) {
    Given given =
        new Given(
            op,
            required(op, arrays),
            required(op, wholes),
            required(op, reals),
            required(op, flags));
    if (inputs != SEVERAL && given.arrays.size() != inputs) {
      throw given.refusal("takes " + inputs + " inputs", given.arrays.size());
    }
    if (integers != SEVERAL && given.wholes.length > integers) {
      throw given.refusal("takes at most " + integers + " integer arguments", given.wholes.length);
    }
    return function.apply(given);
  }

  /** The arguments of one run. {@code op} begins its errors. */
  record Given(String op, List<INDArray> arrays, long[] wholes, double[] reals, boolean[] flags) {
    INDArray input(int index) {
      return arrays.get(index);
    }

    INDArray[] inputs() {
      return arrays.toArray(new INDArray[0]);
    }

    int integer(int index, int otherwise) {
      return index < wholes.length ? Engine.toInt(op, wholes[index]) : otherwise;
    }

    int[] integers() {
      return Layouts.toInts(op, wholes);
    }

    double real(int index) {
      if (index >= reals.length) {
        throw refusal("needs " + (index + 1) + " floating-point arguments", reals.length);
      }
      return reals[index];
    }

    double real(int index, double otherwise) {
      return index < reals.length ? reals[index] : otherwise;
    }

    boolean flag(int index, boolean otherwise) {
      return index < flags.length ? flags[index] : otherwise;
    }

    /** Returns a new array. As in ND4J, the copy of a view has the default order. */
    INDArray evaluate(Operation operation, INDArray... given) {
      List<INDArray> operands = Arrays.asList(given);
      INDArray result = Results.of(GraphCalls.evaluate(op, operation, operands), operands);
      return result.isView()
          ? ArrayCalls.copy(op, result, result.dataType(), Defaults.order)
          : result;
    }

    private ND4JIllegalStateException refusal(String need, int count) {
      return new ND4JIllegalStateException(op + ": it " + need + ", and was given " + count + ".");
    }
  }
}
