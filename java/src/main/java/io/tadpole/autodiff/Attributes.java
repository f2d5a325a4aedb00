package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.DataType;
import java.util.Arrays;
import java.util.List;

/**
 * What an op takes besides arrays. Each rule reads only the fields that its factory sets, and
 * nothing changes them later.
 */
final class Attributes {
  static final Attributes NONE = new Attributes();

  int[] axes = {};
  boolean keepDims;
  boolean biasCorrected;
  double number;
  long[] shape = {-1};
  List<SDIndex> indices = List.of();
  DataType type = DataType.FLOAT;

  private Attributes() {}

  static Attributes along(int... axes) {
    return reducing(false, axes);
  }

  static Attributes reducing(boolean keepDims, int[] axes) {
    Attributes made = new Attributes();
    made.keepDims = keepDims;
    made.axes = required("dimensions", axes).clone();
    return made;
  }

  static Attributes spread(boolean biasCorrected, boolean keepDims, int[] axes) {
    Attributes made = reducing(keepDims, axes);
    made.biasCorrected = biasCorrected;
    return made;
  }

  static Attributes number(double number) {
    Attributes made = new Attributes();
    made.number = number;
    return made;
  }

  static Attributes shape(long[] shape) {
    Attributes made = new Attributes();
    made.shape = required("reshape", shape).clone();
    return made;
  }

  static Attributes indices(SDIndex[] indices) {
    Attributes made = new Attributes();
    made.indices =
        Arrays.stream(required("get", indices)).map(index -> required("get", index)).toList();
    return made;
  }

  static Attributes type(DataType type) {
    Attributes made = new Attributes();
    made.type = required("castTo", type);
    return made;
  }

  /** Returns attributes that give the same result type, and fit operands of shape [1]. */
  Attributes forProbe() {
    Attributes made = along(0);
    made.type = type;
    return made;
  }
}
