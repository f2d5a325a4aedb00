package io.tadpole.bench.worker;

import java.util.Arrays;

/**
 * An input, written {@code type:shape[:traits]}. Its values follow from its seed by a hash that
 * worker.py repeats, so every library gets the same ones.
 *
 * <p>Values lie in [-1, 1), or between -100 and 100 for integers. The traits are {@code f} for f
 * order, {@code s} for every second element along the last axis of a wider array, {@code p} for
 * positive values, and {@code d} for a symmetric positive definite matrix.
 */
public record Operand(String type, String sizes, String traits, int seed) {
  static Operand parse(String text, int seed) {
    String[] parts = text.split(":", -1);
    return new Operand(parts[0], parts[1], parts.length > 2 ? parts[2] : "", seed);
  }

  /** Returns a c-order FLOAT operand. */
  public static Operand floats(int seed, long... shape) {
    return new Operand(
        "f32", String.join("x", Arrays.stream(shape).mapToObj(Long::toString).toList()), "", seed);
  }

  public long[] shape() {
    return Arrays.stream(sizes.split("x", -1)).mapToLong(Long::parseLong).toArray();
  }

  public int size(int axis) {
    return Math.toIntExact(shape()[axis]);
  }

  public boolean is(char trait) {
    return traits.indexOf(trait) >= 0;
  }

  /** Returns the values in c order. */
  public float[] toFloats() {
    float[] values =
        new float[Math.toIntExact(Arrays.stream(shape()).reduce(1, Math::multiplyExact))];
    float scale = type.startsWith("i") ? 100 : 1;
    float shift = is('p') ? 1.5f : 0;
    for (int i = 0; i < values.length; i++) {
      values[i] = (hash(i) * 0x1p-23f - 1) * scale + shift;
    }
    if (is('d')) {
      int side = size(0);
      for (int row = 0; row < side; row++) {
        for (int column = 0; column < row; column++) {
          values[row * side + column] = values[column * side + row];
        }
        values[row * side + row] += (float) side;
      }
    }
    return values;
  }

  /** Returns the values in c order. */
  public double[] toDoubles() {
    float[] narrow = toFloats();
    double[] values = new double[narrow.length];
    Arrays.setAll(values, i -> narrow[i]);
    return values;
  }

  /** Returns 24 bits that depend on the seed and on {@code index}. */
  public int hash(int index) {
    int bits = index + seed * 0x9e3779b9;
    bits = (bits ^ (bits >>> 16)) * 0x85ebca6b;
    bits = (bits ^ (bits >>> 13)) * 0xc2b2ae35;
    return (bits ^ (bits >>> 16)) >>> 8;
  }
}
