package io.tadpole;

/**
 * One position of an axis, which is dropped.
 *
 * @param offset the position, negative from the end
 */
public record PointIndex(long offset) implements INDArrayIndex {
  @Override
  public long end() {
    return offset;
  }

  @Override
  public long length() {
    return 1;
  }
}
