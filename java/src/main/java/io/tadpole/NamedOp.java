package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.GraphCalls;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.Results;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of one run of {@link NamedOps}, which reads each list in turn. A reader is given
 * the name of a parameter that must be there, or else the value that stands in for it.
 */
final class NamedOp {
  private final String op;
  private final List<INDArray> arrays;
  private final long[] wholes;
  private final double[] reals;
  private final boolean[] truths;
  private final List<DataType> types;
  private int nextArray;
  private int nextWhole;
  private int nextReal;
  private int nextTruth;

  /** {@code op} begins the errors. */
  NamedOp(
      String op,
      List<INDArray> arrays,
      long[] wholes,
      double[] reals,
      boolean[] truths,
      List<DataType> types) {
    this.op = op;
    this.arrays = required(op, arrays);
    this.wholes = required(op, wholes);
    this.reals = required(op, reals);
    this.truths = required(op, truths);
    this.types = required(op, types);
  }

  INDArray input(String name) {
    need(hasInput(), "input " + name, arrays.size());
    return required(op, arrays.get(nextArray++));
  }

  @Nullable INDArray optionalInput() {
    return hasInput() ? input("") : null;
  }

  INDArray[] inputs() {
    List<INDArray> rest = new ArrayList<>();
    do {
      rest.add(input("arrays"));
    } while (hasInput());
    return rest.toArray(new INDArray[0]);
  }

  long whole(String name) {
    need(hasWhole(), "integer argument " + name, wholes.length);
    return nextWhole < wholes.length ? wholes[nextWhole++] : number().getLong(0);
  }

  long whole(long otherwise) {
    return hasWhole() ? whole("") : otherwise;
  }

  int integer(String name) {
    return Engine.toInt(op, whole(name));
  }

  int integer(int otherwise) {
    return Engine.toInt(op, whole(otherwise));
  }

  /** As in ND4J, an input takes the place of the integers if there are both. */
  long[] wholes() {
    long[] rest = Arrays.copyOfRange(wholes, nextWhole, wholes.length);
    nextWhole = wholes.length;
    return hasInput() ? NamedFormulas.longs(input("")) : rest;
  }

  int[] integers() {
    return Layouts.toInts(op, wholes());
  }

  double real(String name) {
    need(nextReal < reals.length || hasInput(), "floating-point argument " + name, reals.length);
    return nextReal < reals.length ? reals[nextReal++] : number().getDouble(0);
  }

  double real(double otherwise) {
    return nextReal < reals.length || hasInput() ? real("") : otherwise;
  }

  double[] reals() {
    double[] rest = Arrays.copyOfRange(reals, nextReal, reals.length);
    nextReal = reals.length;
    return rest;
  }

  /** ND4J may put an order's letter, negated, before a shape. */
  char order() {
    boolean isThere =
        nextWhole < wholes.length && (wholes[nextWhole] == -'c' || wholes[nextWhole] == -'f');
    return isThere ? (char) -wholes[nextWhole++] : 'c';
  }

  /** Older programs give a reduction its {@code keepDims} as a floating-point argument. */
  boolean truth(boolean otherwise) {
    if (nextTruth < truths.length) {
      return truths[nextTruth++];
    }
    return nextReal < reals.length ? reals[nextReal++] != 0 : otherwise;
  }

  /** Reads a boolean that ND4J takes among the integers, or else among the booleans. */
  boolean flag(boolean otherwise) {
    return nextWhole < wholes.length
        ? wholes[nextWhole++] != 0
        : nextTruth < truths.length ? truths[nextTruth++] : otherwise;
  }

  DataType type(String name) {
    need(!types.isEmpty() || nextWhole < wholes.length, "data type " + name, 0);
    return type(DataType.FLOAT);
  }

  DataType type(DataType otherwise) {
    if (nextWhole < wholes.length) {
      return DataType.fromInt(integer(""));
    }
    return types.isEmpty() ? otherwise : required(op, types.get(0));
  }

  /** Returns the first input's type if that is a floating-point one, and else FLOAT. */
  DataType typeOfInputs() {
    return arrays.isEmpty() || !arrays.get(0).dataType().isFPType()
        ? DataType.FLOAT
        : arrays.get(0).dataType();
  }

  <E extends Enum<E>> E choice(E[] all, E otherwise) {
    long at = nextWhole < wholes.length ? wholes[nextWhole++] : otherwise.ordinal();
    if (at < 0 || at >= all.length) {
      throw new ND4JIllegalStateException(
          op + ": " + at + " is not the position of one of " + Arrays.toString(all) + ".");
    }
    return all[(int) at];
  }

  /** Refuses the inputs and integers that were not read. */
  void end() {
    if (hasInput()) {
      throw refusal("takes " + nextArray + " inputs", arrays.size());
    } else if (nextWhole < wholes.length) {
      throw refusal("takes at most " + nextWhole + " integer arguments", wholes.length);
    }
  }

  INDArray evaluate(Operation operation, INDArray... given) {
    List<INDArray> operands = Arrays.asList(given);
    return Results.of(GraphCalls.evaluate(op, operation, operands), operands);
  }

  /**
   * Returns the one result or the several as new arrays. As in ND4J, a copy has the default order.
   */
  List<INDArray> fresh(Object results) {
    INDArray[] all = results instanceof INDArray one ? new INDArray[] {one} : (INDArray[]) results;
    return Arrays.stream(all)
        .map(
            it ->
                it.isView() || arrays.stream().anyMatch(input -> input == it)
                    ? ArrayCalls.copy(op, it, it.dataType(), Defaults.order)
                    : it)
        .toList();
  }

  private boolean hasInput() {
    return nextArray < arrays.size();
  }

  private boolean hasWhole() {
    return nextWhole < wholes.length || hasInput();
  }

  private INDArray number() {
    INDArray next = input("");
    if (next.length() != 1) {
      throw new ND4JIllegalStateException(
          op
              + ": input "
              + nextArray
              + " stands for one number, and has the shape "
              + Arrays.toString(next.shape())
              + ".");
    }
    return next;
  }

  private void need(boolean isThere, String what, int count) {
    if (!isThere) {
      throw refusal("needs the " + what, count);
    }
  }

  private ND4JIllegalStateException refusal(String need, int count) {
    return new ND4JIllegalStateException(op + ": it " + need + ", and was given " + count + ".");
  }
}
