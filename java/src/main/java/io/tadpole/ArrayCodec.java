package io.tadpole;

/**
 * A codec of your own. Tadpole finds implementations through {@link java.util.ServiceLoader} and
 * calls them from any thread. Files hold the codec's name, so their readers need the codec too.
 */
public interface ArrayCodec {
  /** Returns the name that {@code compress} takes, in any case. No other codec may have it. */
  String name();

  /**
   * Returns the payload for {@code elements}: a vector, copied for this call and closed after it.
   */
  byte[] encode(INDArray elements);

  /**
   * Returns the {@code length} elements of {@code type} that {@code payload}, which may come from a
   * damaged file, stands for.
   */
  INDArray decode(byte[] payload, DataType type, long length);
}
