package io.tadpole;

/** The whole of an axis. */
public record NDArrayIndexAll() implements INDArrayIndex {
  @Override
  public boolean isInterval() {
    return true;
  }
}
