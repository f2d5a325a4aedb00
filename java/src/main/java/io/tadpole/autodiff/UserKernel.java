package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;
import static java.util.Objects.requireNonNull;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Scope;
import io.tadpole.internal.call.Described;
import io.tadpole.internal.call.Evaluated;
import io.tadpole.internal.call.Held;
import io.tadpole.internal.call.Outline;
import io.tadpole.internal.call.Run;
import io.tadpole.internal.call.Trail;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs a {@link UserOp}, and holds it to its word. */
record UserKernel(UserOp user) implements Kernel {
  @Override
  public String op() {
    return "userOp";
  }

  @Override
  public String stem() {
    return required(op(), user.name());
  }

  private Outline outline(List<Outline> operands) {
    DataType type = user.dataType(operands.stream().map(Outline::dtype).toArray(DataType[]::new));
    if (operands.stream().anyMatch(operand -> operand.shape() == null)) {
      return new Outline(required(op(), type), null);
    }
    long[] shape =
        user.shape(
            operands.stream().map(it -> requireNonNull(it.shape()).clone()).toArray(long[][]::new));
    return new Outline(required(op(), type), shape == null ? null : shape.clone());
  }

  @Override
  public Described describe(List<Outline> operands) {
    if (operands.isEmpty()) {
      throw new IllegalArgumentException("userOp: there are no inputs. Give at least one.");
    }
    List<Boolean> saved = Collections.nCopies(operands.size(), true);
    return new Described(
        List.of(outline(operands)), true, false, saved, true, false, false, new long[0]);
  }

  @Override
  public List<Evaluated> evaluate(String during, List<INDArray> operands, Run run, int most) {
    Outline promised =
        outline(operands.stream().map(it -> new Outline(it.dataType(), it.shape())).toList());
    try (Scope scope = Nd4j.scope()) {
      INDArray result = user.forward(operands.toArray(new INDArray[0]));
      return List.of(checked(during, "result", scope, result, promised));
    }
  }

  @Override
  public List<@Nullable Evaluated> backward(String during, Trail trail, List<Boolean> wanted) {
    INDArray[] inputs = trail.operands().stream().map(Held::value).toArray(INDArray[]::new);
    try (Scope scope = Nd4j.scope()) {
      @Nullable INDArray[] given =
          user.backward(
              requireNonNull(trail.arriving().get(0)),
              requireNonNull(trail.results().get(0).value()),
              inputs);
      if (given == null || given.length != inputs.length) {
        throw new IllegalStateException(
            during
                + ": the op "
                + stem()
                + " has "
                + inputs.length
                + " inputs. Its backward must return an array or null for each.");
      }
      List<@Nullable Evaluated> parts = new ArrayList<>();
      for (Held operand : trail.operands()) {
        INDArray part = wanted.get(parts.size()) ? given[parts.size()] : null;
        Outline outline = new Outline(operand.dtype(), operand.shape());
        parts.add(
            part == null
                ? null
                : checked(during, "gradient for input " + parts.size(), scope, part, outline));
      }
      return parts;
    }
  }

  /** Returns a copy, since the run will close it and may write it. */
  private Evaluated checked(
      String during, String what, Scope scope, @Nullable INDArray given, Outline promised) {
    long[] wanted = promised.shape();
    if (given == null || (wanted != null && !fits(given.shape(), wanted))) {
      throw new IllegalStateException(
          during
              + ": the "
              + what
              + " of the op "
              + stem()
              + " is "
              + (given == null ? null : Arrays.toString(given.shape()))
              + ", and must be an array"
              + (wanted == null ? "." : " of the shape " + Arrays.toString(wanted) + "."));
    }
    return new Evaluated(scope.keep(SDVariable.copyOf(during, given, promised.dtype())), null);
  }

  private static boolean fits(long[] given, long[] wanted) {
    return given.length == wanted.length
        && IntStream.range(0, given.length)
            .allMatch(at -> wanted[at] == -1 || wanted[at] == given[at]);
  }
}
