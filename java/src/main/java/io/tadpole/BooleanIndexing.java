package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.ReduceOp;
import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.Storage;
import java.util.List;
import java.util.function.Function;

/** Testing, finding and replacing elements by {@link Condition}. */
public final class BooleanIndexing {
  private BooleanIndexing() {}

  /** Returns whether every element passes. */
  public static boolean and(INDArray x, Condition condition) {
    return required("and", condition).count("and", x, false).getLong(0) == x.length();
  }

  /** Returns whether any element passes. */
  public static boolean or(INDArray x, Condition condition) {
    return required("or", condition).count("or", x, false).getLong(0) > 0;
  }

  /** Returns, for each tensor along {@code dimensions}, whether every element passes. */
  public static boolean[] and(INDArray x, Condition condition, int... dimensions) {
    return Engine.reduce(
            "and", ReduceOp.ALL, required("and", condition).mask("and", x), false, dimensions)
        .toBooleanArray();
  }

  /** Returns, for each tensor along {@code dimensions}, whether any element passes. */
  public static boolean[] or(INDArray x, Condition condition, int... dimensions) {
    return Engine.reduce(
            "or", ReduceOp.ANY, required("or", condition).mask("or", x), false, dimensions)
        .toBooleanArray();
  }

  /** Replaces the elements of {@code target} that pass by {@code values}, in place. */
  public static void replaceWhere(INDArray target, INDArray values, Condition condition) {
    required("replaceWhere", condition).replace("replaceWhere", target, values, target);
  }

  /** Replaces the elements of {@code target} that pass by {@code values}, in place. */
  public static void replaceWhere(INDArray target, Number values, Condition condition) {
    required("replaceWhere", condition).replace("replaceWhere", target, values, target);
  }

  /** Writes the elements of {@code source} that pass to the same places in {@code target}. */
  public static void assignIf(INDArray target, INDArray source, Condition condition) {
    required("assignIf", condition).replace("assignIf", source, source, target);
  }

  /**
   * Returns the index of the first element that passes, counted in c order, or -1, as a new LONG
   * array of rank 0.
   */
  public static INDArray firstIndex(INDArray x, Condition condition) {
    return required("firstIndex", condition).find("firstIndex", x, false);
  }

  /**
   * Returns the index of the last element that passes, counted in c order, or -1, as a new LONG
   * array of rank 0.
   */
  public static INDArray lastIndex(INDArray x, Condition condition) {
    return required("lastIndex", condition).find("lastIndex", x, true);
  }

  /**
   * Returns a new LONG array of the index of the first element that passes in each tensor along
   * {@code dimensions}, or -1.
   */
  public static INDArray firstIndex(INDArray x, Condition condition, int... dimensions) {
    return required("firstIndex", condition).find("firstIndex", x, false, dimensions);
  }

  /**
   * Returns a new LONG array of the index of the last element that passes in each tensor along
   * {@code dimensions}, or -1.
   */
  public static INDArray lastIndex(INDArray x, Condition condition, int... dimensions) {
    return required("lastIndex", condition).find("lastIndex", x, true, dimensions);
  }

  /**
   * Returns a new vector of the elements of {@code input[0]} that pass, against {@code input[1]} if
   * there is one.
   */
  public static INDArray chooseFrom(INDArray[] input, Condition condition) {
    return chooseFrom(input, List.of(), List.of(), condition);
  }

  /**
   * Returns a new vector of the elements of {@code input[0]} that pass: against {@code input[1]} if
   * there is one, else the first of {@code values}, else the condition's own.
   */
  public static INDArray chooseFrom(
      INDArray[] input, List<Double> values, List<Integer> unused, Condition condition) {
    if (required("chooseFrom", input).length != 1 && input.length != 2) {
      throw new IllegalArgumentException(
          "chooseFrom: " + input.length + " arrays were given. Give one, or two to compare.");
    }
    Condition test = required("chooseFrom", condition);
    if (input.length == 2 || !required("chooseFrom", values).isEmpty()) {
      test = test.against("chooseFrom", input.length == 2 ? input[1] : values.get(0));
    }
    return test.filter("chooseFrom", input[0]);
  }

  /**
   * Sets the elements that pass to {@code value}, in place.
   *
   * @deprecated Use {@link #replaceWhere(INDArray, Number, Condition)}.
   */
  @Deprecated
  public static void applyWhere(INDArray target, Condition condition, Number value) {
    required("applyWhere", condition).replace("applyWhere", target, value, target);
  }

  /**
   * Replaces each element that passes by {@code function} of it, in place.
   *
   * @deprecated Use {@link #replaceWhere(INDArray, INDArray, Condition)}.
   */
  @Deprecated
  public static void applyWhere(
      INDArray target, Condition condition, Function<Number, Number> function) {
    applyWhere(target, condition, function, Function.identity());
  }

  /**
   * Replaces each element that passes by {@code function} of it, and the rest by {@code otherwise}
   * of them, in place.
   *
   * @deprecated Use {@link #replaceWhere(INDArray, INDArray, Condition)}.
   */
  @Deprecated
  public static void applyWhere(
      INDArray target,
      Condition condition,
      Function<Number, Number> function,
      Function<Number, Number> otherwise) {
    // The results gather in a copy, so that a function that throws leaves the target as it was.
    try (INDArray passed = required("applyWhere", condition).mask("applyWhere", target);
        INDArray results =
            ArrayCalls.copy("applyWhere", target, target.dataType(), passed.ordering())) {
      Storage storage = Handle.valueOf(results).storage();
      for (long i = 0; i < results.length(); i++) {
        Function<Number, Number> chosen =
            required("applyWhere", passed.getLong(i) != 0 ? function : otherwise);
        storage.putNumber(
            "applyWhere", i, required("applyWhere", chosen.apply(results.getNumber(i))));
      }
      ArrayCalls.store("applyWhere", results, target);
    }
  }
}
