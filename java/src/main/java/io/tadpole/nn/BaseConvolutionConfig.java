package io.tadpole.nn;

import java.util.Arrays;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * How a window slides over its input. A configuration cannot be changed. Its sizes are checked by
 * the op that is given it.
 */
public abstract sealed class BaseConvolutionConfig permits Conv1DConfig, PlaneConfig {
  static final int SIZE = 0;
  static final int STRIDE = 1;
  static final int PADDING = 2;
  static final int DILATION = 3;

  private final int axes;
  private final int[] arguments;

  BaseConvolutionConfig(Builder<?> builder, int axes, int... options) {
    this.axes = axes;
    arguments = new int[4 * axes + 1 + options.length];
    for (int part = SIZE; part <= DILATION; part++) {
      System.arraycopy(builder.window[part], 3 - axes, arguments, part * axes, axes);
    }
    arguments[4 * axes] = builder.paddingMode.ordinal();
    System.arraycopy(options, 0, arguments, 4 * axes + 1, options.length);
  }

  /** {@code back} counts the axes from the last, which is 1. */
  final long along(int part, int back) {
    return arguments[(part + 1) * axes - back];
  }

  final int option(int position) {
    return arguments[4 * axes + 1 + position];
  }

  /** Returns how the input is padded. */
  public final PaddingMode getPaddingMode() {
    return PaddingMode.values()[arguments[4 * axes]];
  }

  /** Returns whether that is {@link PaddingMode#SAME}. */
  public final boolean isSameMode() {
    return getPaddingMode() == PaddingMode.SAME;
  }

  /**
   * Returns a new array of the integer arguments that the op takes as a {@code DynamicCustomOp}:
   * the window's sizes, strides, padding and dilations, the padding mode, and then the op's own.
   */
  public final int[] toArguments() {
    return arguments.clone();
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof BaseConvolutionConfig config
        && getClass() == config.getClass()
        && Arrays.equals(arguments, config.arguments);
  }

  @Override
  public final int hashCode() {
    return Arrays.hashCode(arguments);
  }

  @Override
  public final String toString() {
    StringBuilder text = new StringBuilder(getClass().getSimpleName()).append('(');
    for (int i = 0; i < 4 * axes; i++) {
      text.append("kspd".charAt(i / axes))
          .append(axes == 1 ? "" : "DHW".charAt(3 - axes + i % axes));
      text.append('=').append(arguments[i]).append(", ");
    }
    return text + "paddingMode=" + getPaddingMode() + ", " + options() + ")";
  }

  abstract String options();

  final WeightsFormat weightsFormat() {
    return WeightsFormat.values()[option(1)];
  }

  /** The options of a convolution. A transposed one ends with its output padding. */
  final String filterOptions(String dataFormat) {
    StringJoiner extras = new StringJoiner("x", ", outputPadding=", "").setEmptyValue("");
    Arrays.stream(arguments, 4 * axes + 4, arguments.length)
        .forEach(extra -> extras.add(Integer.toString(extra)));
    return "dataFormat="
        + dataFormat
        + ", weightsFormat="
        + weightsFormat()
        + ", groups="
        + option(2)
        + extras;
  }

  /**
   * What all builders set. Strides and dilations start as 1, and the padding as 0.
   *
   * @param <B> the builder's own class
   */
  public abstract static sealed class Builder<B extends Builder<B>>
      permits Conv1DConfig.Conv1DConfigBuilder, PlaneConfig.Builder {
    private final int[][] window = {{-1, -1, -1}, {1, 1, 1}, {0, 0, 0}, {1, 1, 1}};
    private PaddingMode paddingMode = PaddingMode.VALID;

    Builder() {}

    /** Sets how the input is padded, and returns this builder. */
    public final B paddingMode(PaddingMode mode) {
      paddingMode = required("paddingMode", mode);
      return self();
    }

    /**
     * Sets {@link PaddingMode#SAME} or else {@link PaddingMode#VALID}, and returns this builder.
     */
    public final B isSameMode(boolean same) {
      return paddingMode(same ? PaddingMode.SAME : PaddingMode.VALID);
    }

    @SuppressWarnings("unchecked") // Each builder names itself as B.
    final B self() {
      return (B) this;
    }

    final B set(String op, int part, int back, long value) {
      window[part][3 - back] = narrowed(op, value);
      return self();
    }

    static int narrowed(String op, long value) {
      if (value != (int) value) {
        throw new IllegalArgumentException(op + ": " + value + " is past the limit of 2^31 - 1.");
      }
      return (int) value;
    }

    static <T> T required(String op, @Nullable T value) {
      if (value == null) {
        throw new IllegalArgumentException(op + ": an argument is null.");
      }
      return value;
    }

    /** 0 if {@code format} is {@code first}, and 1 if it is {@code last}. */
    static int channelsLast(String format, String first, String last) {
      if (!first.equalsIgnoreCase(format) && !last.equalsIgnoreCase(format)) {
        throw new IllegalArgumentException(
            "dataFormat: the format is " + format + ", and must be " + first + " or " + last + ".");
      }
      return last.equalsIgnoreCase(format) ? 1 : 0;
    }
  }
}
