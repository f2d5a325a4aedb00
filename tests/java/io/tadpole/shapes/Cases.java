package io.tadpole.shapes;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Calls on one array, under the names that tests/reference/record_shapes.py gives their results.
 */
abstract class Cases {
  record Case(boolean takesBool, boolean keepsType, boolean writes, UnaryOperator<INDArray> call) {}

  final Map<String, Case> cases = new HashMap<>();

  void moves(String name, UnaryOperator<INDArray> call) {
    cases.put(name, new Case(true, true, false, call));
  }

  void computes(String name, UnaryOperator<INDArray> call) {
    cases.put(name, new Case(false, true, false, call));
  }

  void derives(String name, UnaryOperator<INDArray> call) {
    cases.put(name, new Case(false, false, false, call));
  }

  void writes(String name, Consumer<INDArray> call) {
    cases.put(
        name,
        new Case(
            true,
            true,
            true,
            x -> {
              call.accept(x);
              return x;
            }));
  }

  void updates(String name, Consumer<INDArray> call) {
    cases.put(
        name,
        new Case(
            false,
            true,
            true,
            x -> {
              call.accept(x);
              return x;
            }));
  }

  static INDArray ints(int... values) {
    return Nd4j.createFromArray(values);
  }

  static long[] longs(long... values) {
    return values;
  }
}
