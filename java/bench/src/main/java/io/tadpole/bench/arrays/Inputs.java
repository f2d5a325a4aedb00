package io.tadpole.bench.arrays;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.INDArrayIndex;
import io.tadpole.NDArrayIndex;
import io.tadpole.Nd4j;
import io.tadpole.bench.worker.Operand;
import io.tadpole.bench.worker.Task;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes the arrays of operands, and closes them when their row is done. */
public final class Inputs implements AutoCloseable {
  private final List<INDArray> made = new ArrayList<>();
  private final Map<Operand, INDArray> operands = new HashMap<>();

  /** Returns an operand's array, which the idioms of a row share. */
  public INDArray array(Operand operand) {
    return operands.computeIfAbsent(operand, this::make);
  }

  private INDArray make(Operand operand) {
    long[] shape = operand.shape();
    INDArray array = owned(Nd4j.create(operand.toFloats(), shape, 'c'));
    array = owned(array.castTo(type(operand.type())));
    if (operand.is('f')) {
      return owned(array.dup('f'));
    }
    if (!operand.is('s')) {
      return array;
    }
    int last = shape.length - 1;
    shape[last] *= 2;
    INDArrayIndex[] everyOther = new INDArrayIndex[shape.length];
    Arrays.setAll(
        everyOther,
        axis -> axis == last ? NDArrayIndex.interval(0, 2, shape[last]) : NDArrayIndex.all());
    return owned(Nd4j.zeros(array.dataType(), shape)).get(everyOther).assign(array);
  }

  INDArray owned(INDArray array) {
    made.add(array);
    return array;
  }

  private static DataType type(String name) {
    return switch (name) {
      case "f16" -> DataType.HALF;
      case "f32" -> DataType.FLOAT;
      case "f64" -> DataType.DOUBLE;
      case "i8" -> DataType.BYTE;
      case "i32" -> DataType.INT;
      case "i64" -> DataType.LONG;
      default -> throw new IllegalArgumentException("there is no type " + name);
    };
  }

  static void release(INDArray array) {
    if (array.closeable()) {
      array.close();
    }
  }

  static void release(INDArray[] arrays) {
    for (INDArray array : arrays) {
      release(array);
    }
  }

  public static double[] digest(INDArray array) {
    long[] shape = array.shape();
    return Task.sample(
        array.length(),
        position -> {
          long[] index = new long[shape.length];
          long rest = position;
          for (int axis = shape.length - 1; axis >= 0; axis--) {
            index[axis] = rest % shape[axis];
            rest /= shape[axis];
          }
          return array.getDouble(index);
        });
  }

  @Override
  public void close() {
    made.forEach(Inputs::release);
    made.clear();
    operands.clear();
  }
}
