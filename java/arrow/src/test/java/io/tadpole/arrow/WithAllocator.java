package io.tadpole.arrow;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.util.Arrays;
import org.apache.arrow.memory.BufferAllocator;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.Float8Vector;
import org.junit.jupiter.api.AfterEach;

/** Gives each test an allocator, whose close fails the test if a buffer is still held. */
abstract class WithAllocator {
  final BufferAllocator allocator = new RootAllocator();

  @AfterEach
  void nothingIsLeaked() {
    allocator.close();
  }

  Float8Vector doubles(String name, Double... values) {
    Float8Vector vector = new Float8Vector(name, allocator);
    for (int i = 0; i < values.length; i++) {
      if (values[i] != null) {
        vector.setSafe(i, values[i]);
      }
    }
    vector.setValueCount(values.length);
    return vector;
  }

  /** Returns 0, 1, 2 and so on, in c order. */
  static INDArray counting(DataType type, long... shape) {
    double[] values = new double[(int) Arrays.stream(shape).reduce(1, (a, b) -> a * b)];
    Arrays.setAll(values, i -> i);
    return Nd4j.create(values, shape, 'c').castTo(type);
  }
}
