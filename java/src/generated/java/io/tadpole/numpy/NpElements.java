// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.NpElementsCalls;
import io.tadpole.internal.call.Results;
import java.util.List;

/**
 * More functions of each element, and the data types. Call these through {@code Np}; this class
 * only groups them.
 */
public abstract sealed class NpElements extends NpUniversal permits NpReductions {
  NpElements() {}

  /** Returns a new array of {@code x / y}, for each element. Integers give DOUBLE. */
  public static INDArray divide(INDArray x, INDArray y) {
    return NpElementsCalls.divide("divide", x, y);
  }

  /** Returns a new array of {@code x / y}, for each element. Integers give DOUBLE. */
  public static INDArray divide(INDArray x, Number y) {
    return NpElementsCalls.divide("divide", x, y);
  }

  /** Returns a new array of {@code x / y}, for each element. Integers give DOUBLE. */
  public static INDArray divide(Number x, INDArray y) {
    return NpElementsCalls.divide("divide", x, y);
  }

  /** Returns a new array of {@code x / y}, for each element. Integers give DOUBLE. */
  public static INDArray divide(Number x, Number y) {
    return NpElementsCalls.divide("divide", x, y);
  }

  /** Returns a new array of {@code x / y}, for each element. Integers give DOUBLE. */
  public static INDArray trueDivide(INDArray x, INDArray y) {
    return NpElementsCalls.divide("trueDivide", x, y);
  }

  /** Returns a new array of {@code x / y}, for each element. Integers give DOUBLE. */
  public static INDArray trueDivide(INDArray x, Number y) {
    return NpElementsCalls.divide("trueDivide", x, y);
  }

  /** Returns a new array of {@code x / y}, for each element. Integers give DOUBLE. */
  public static INDArray trueDivide(Number x, INDArray y) {
    return NpElementsCalls.divide("trueDivide", x, y);
  }

  /** Returns a new array of {@code x / y}, for each element. Integers give DOUBLE. */
  public static INDArray trueDivide(Number x, Number y) {
    return NpElementsCalls.divide("trueDivide", x, y);
  }

  /**
   * Returns a new array of the larger of {@code x} and {@code y}, or NaN if either is, for each
   * element.
   */
  public static INDArray maximum(INDArray x, INDArray y) {
    return NpElementsCalls.maximum("maximum", x, y);
  }

  /**
   * Returns a new array of the larger of {@code x} and {@code y}, or NaN if either is, for each
   * element.
   */
  public static INDArray maximum(INDArray x, Number y) {
    return NpElementsCalls.maximum("maximum", x, y);
  }

  /**
   * Returns a new array of the larger of {@code x} and {@code y}, or NaN if either is, for each
   * element.
   */
  public static INDArray maximum(Number x, INDArray y) {
    return NpElementsCalls.maximum("maximum", x, y);
  }

  /**
   * Returns a new array of the larger of {@code x} and {@code y}, or NaN if either is, for each
   * element.
   */
  public static INDArray maximum(Number x, Number y) {
    return NpElementsCalls.maximum("maximum", x, y);
  }

  /**
   * Returns a new array of the smaller of {@code x} and {@code y}, or NaN if either is, for each
   * element.
   */
  public static INDArray minimum(INDArray x, INDArray y) {
    return NpElementsCalls.minimum("minimum", x, y);
  }

  /**
   * Returns a new array of the smaller of {@code x} and {@code y}, or NaN if either is, for each
   * element.
   */
  public static INDArray minimum(INDArray x, Number y) {
    return NpElementsCalls.minimum("minimum", x, y);
  }

  /**
   * Returns a new array of the smaller of {@code x} and {@code y}, or NaN if either is, for each
   * element.
   */
  public static INDArray minimum(Number x, INDArray y) {
    return NpElementsCalls.minimum("minimum", x, y);
  }

  /**
   * Returns a new array of the smaller of {@code x} and {@code y}, or NaN if either is, for each
   * element.
   */
  public static INDArray minimum(Number x, Number y) {
    return NpElementsCalls.minimum("minimum", x, y);
  }

  /** Returns a copy of an array of numbers. */
  public static INDArray positive(INDArray x) {
    return NpElementsCalls.positive("positive", x);
  }

  /**
   * Returns a new array of {@code 1 / x} in the type of {@code x}, so that integers truncate.
   * Unlike NumPy, an integer 0 gives 0 on every processor.
   */
  public static INDArray reciprocal(INDArray x) {
    return NpElementsCalls.reciprocal("reciprocal", x);
  }

  /** Returns a new array of the angles {@code x} in radians. */
  public static INDArray deg2rad(INDArray x) {
    return NpElementsCalls.deg2rad("deg2rad", x);
  }

  /** Returns a new array of the angles {@code x} in radians. */
  public static INDArray radians(INDArray x) {
    return NpElementsCalls.deg2rad("radians", x);
  }

  /** Returns a new array of the angles {@code x} in degrees. */
  public static INDArray rad2deg(INDArray x) {
    return NpElementsCalls.rad2deg("rad2deg", x);
  }

  /** Returns a new array of the angles {@code x} in degrees. */
  public static INDArray degrees(INDArray x) {
    return NpElementsCalls.rad2deg("degrees", x);
  }

  /** Returns a new array of the integers or truths with each bit flipped. */
  public static INDArray invert(INDArray x) {
    return NpElementsCalls.invert("invert", x);
  }

  /** Returns a new array of the integers or truths with each bit flipped. */
  public static INDArray bitwiseInvert(INDArray x) {
    return NpElementsCalls.invert("bitwiseInvert", x);
  }

  /**
   * Returns a new array of the integers {@code x << y}. A distance that is negative or past the
   * width gives 0.
   */
  public static INDArray leftShift(INDArray x, INDArray y) {
    return NpElementsCalls.leftShift("leftShift", x, y);
  }

  /**
   * Returns a new array of the integers {@code x << y}. A distance that is negative or past the
   * width gives 0.
   */
  public static INDArray leftShift(INDArray x, Number y) {
    return NpElementsCalls.leftShift("leftShift", x, y);
  }

  /**
   * Returns a new array of the integers {@code x << y}. A distance that is negative or past the
   * width gives 0.
   */
  public static INDArray leftShift(Number x, INDArray y) {
    return NpElementsCalls.leftShift("leftShift", x, y);
  }

  /**
   * Returns a new array of the integers {@code x << y}. A distance that is negative or past the
   * width gives 0.
   */
  public static INDArray leftShift(Number x, Number y) {
    return NpElementsCalls.leftShift("leftShift", x, y);
  }

  /**
   * Returns a new array of the integers {@code x << y}. A distance that is negative or past the
   * width gives 0.
   */
  public static INDArray bitwiseLeftShift(INDArray x, INDArray y) {
    return NpElementsCalls.leftShift("bitwiseLeftShift", x, y);
  }

  /**
   * Returns a new array of the integers {@code x << y}. A distance that is negative or past the
   * width gives 0.
   */
  public static INDArray bitwiseLeftShift(INDArray x, Number y) {
    return NpElementsCalls.leftShift("bitwiseLeftShift", x, y);
  }

  /**
   * Returns a new array of the integers {@code x << y}. A distance that is negative or past the
   * width gives 0.
   */
  public static INDArray bitwiseLeftShift(Number x, INDArray y) {
    return NpElementsCalls.leftShift("bitwiseLeftShift", x, y);
  }

  /**
   * Returns a new array of the integers {@code x << y}. A distance that is negative or past the
   * width gives 0.
   */
  public static INDArray bitwiseLeftShift(Number x, Number y) {
    return NpElementsCalls.leftShift("bitwiseLeftShift", x, y);
  }

  /**
   * Returns a new array of the integers {@code x >> y}, which keep their sign. A distance that is
   * negative or past the width gives 0 or -1.
   */
  public static INDArray rightShift(INDArray x, INDArray y) {
    return NpElementsCalls.rightShift("rightShift", x, y);
  }

  /**
   * Returns a new array of the integers {@code x >> y}, which keep their sign. A distance that is
   * negative or past the width gives 0 or -1.
   */
  public static INDArray rightShift(INDArray x, Number y) {
    return NpElementsCalls.rightShift("rightShift", x, y);
  }

  /**
   * Returns a new array of the integers {@code x >> y}, which keep their sign. A distance that is
   * negative or past the width gives 0 or -1.
   */
  public static INDArray rightShift(Number x, INDArray y) {
    return NpElementsCalls.rightShift("rightShift", x, y);
  }

  /**
   * Returns a new array of the integers {@code x >> y}, which keep their sign. A distance that is
   * negative or past the width gives 0 or -1.
   */
  public static INDArray rightShift(Number x, Number y) {
    return NpElementsCalls.rightShift("rightShift", x, y);
  }

  /**
   * Returns a new array of the integers {@code x >> y}, which keep their sign. A distance that is
   * negative or past the width gives 0 or -1.
   */
  public static INDArray bitwiseRightShift(INDArray x, INDArray y) {
    return NpElementsCalls.rightShift("bitwiseRightShift", x, y);
  }

  /**
   * Returns a new array of the integers {@code x >> y}, which keep their sign. A distance that is
   * negative or past the width gives 0 or -1.
   */
  public static INDArray bitwiseRightShift(INDArray x, Number y) {
    return NpElementsCalls.rightShift("bitwiseRightShift", x, y);
  }

  /**
   * Returns a new array of the integers {@code x >> y}, which keep their sign. A distance that is
   * negative or past the width gives 0 or -1.
   */
  public static INDArray bitwiseRightShift(Number x, INDArray y) {
    return NpElementsCalls.rightShift("bitwiseRightShift", x, y);
  }

  /**
   * Returns a new array of the integers {@code x >> y}, which keep their sign. A distance that is
   * negative or past the width gives 0 or -1.
   */
  public static INDArray bitwiseRightShift(Number x, Number y) {
    return NpElementsCalls.rightShift("bitwiseRightShift", x, y);
  }

  /**
   * Returns a new array of the floating-point value next to {@code x} on the side of {@code y}, for
   * each element.
   */
  public static INDArray nextafter(INDArray x, INDArray y) {
    return NpElementsCalls.nextafter("nextafter", x, y);
  }

  /**
   * Returns a new array of the floating-point value next to {@code x} on the side of {@code y}, for
   * each element.
   */
  public static INDArray nextafter(INDArray x, Number y) {
    return NpElementsCalls.nextafter("nextafter", x, y);
  }

  /**
   * Returns a new array of the floating-point value next to {@code x} on the side of {@code y}, for
   * each element.
   */
  public static INDArray nextafter(Number x, INDArray y) {
    return NpElementsCalls.nextafter("nextafter", x, y);
  }

  /**
   * Returns a new array of the floating-point value next to {@code x} on the side of {@code y}, for
   * each element.
   */
  public static INDArray nextafter(Number x, Number y) {
    return NpElementsCalls.nextafter("nextafter", x, y);
  }

  /**
   * Returns a new array rounded to {@code decimals} places, which may be negative. Halves go to the
   * even digit. Unlike NumPy, a power of ten that overflows gives no infinity or NaN. Here {@code
   * decimals} is {@code 0}.
   */
  public static INDArray round(INDArray a) {
    return NpElementsCalls.round("round", a, null);
  }

  /**
   * Returns a new array rounded to {@code decimals} places, which may be negative. Halves go to the
   * even digit. Unlike NumPy, a power of ten that overflows gives no infinity or NaN. The keywords
   * are {@code decimals} (by default {@code 0}).
   */
  public static INDArray round(INDArray a, Keywords keywords) {
    Keywords.check("round", keywords, "decimals");
    return NpElementsCalls.round("round", a, keywords.get("round", "decimals", Integer.class));
  }

  /**
   * Returns a new array rounded to {@code decimals} places, which may be negative. Halves go to the
   * even digit. Unlike NumPy, a power of ten that overflows gives no infinity or NaN.
   */
  public static INDArray round(INDArray a, int decimals) {
    return NpElementsCalls.round("round", a, decimals);
  }

  /**
   * Returns a new array rounded to {@code decimals} places, which may be negative. Halves go to the
   * even digit. Unlike NumPy, a power of ten that overflows gives no infinity or NaN. Here {@code
   * decimals} is {@code 0}.
   */
  public static INDArray around(INDArray a) {
    return NpElementsCalls.round("around", a, null);
  }

  /**
   * Returns a new array rounded to {@code decimals} places, which may be negative. Halves go to the
   * even digit. Unlike NumPy, a power of ten that overflows gives no infinity or NaN. The keywords
   * are {@code decimals} (by default {@code 0}).
   */
  public static INDArray around(INDArray a, Keywords keywords) {
    Keywords.check("around", keywords, "decimals");
    return NpElementsCalls.round("around", a, keywords.get("around", "decimals", Integer.class));
  }

  /**
   * Returns a new array rounded to {@code decimals} places, which may be negative. Halves go to the
   * even digit. Unlike NumPy, a power of ten that overflows gives no infinity or NaN.
   */
  public static INDArray around(INDArray a, int decimals) {
    return NpElementsCalls.round("around", a, decimals);
  }

  /**
   * Returns a new array with elements below {@code aMin} raised to it, and those above {@code aMax}
   * lowered to it. NaN stays.
   */
  public static INDArray clip(INDArray a) {
    return NpElementsCalls.clip("clip", a, null, null);
  }

  /**
   * Returns a new array with elements below {@code aMin} raised to it, and those above {@code aMax}
   * lowered to it. NaN stays. The keywords are {@code aMin}, {@code aMax}.
   */
  public static INDArray clip(INDArray a, Keywords keywords) {
    Keywords.check("clip", keywords, "aMin", "aMax");
    return NpElementsCalls.clip(
        "clip",
        a,
        keywords.get("clip", "aMin", Object.class),
        keywords.get("clip", "aMax", Object.class));
  }

  /**
   * Returns a new array with elements below {@code aMin} raised to it, and those above {@code aMax}
   * lowered to it. NaN stays.
   */
  public static INDArray clip(INDArray a, INDArray aMin) {
    return NpElementsCalls.clip("clip", a, Bridge.required("clip", aMin), null);
  }

  /**
   * Returns a new array with elements below {@code aMin} raised to it, and those above {@code aMax}
   * lowered to it. NaN stays. The keywords are {@code aMax}.
   */
  public static INDArray clip(INDArray a, INDArray aMin, Keywords keywords) {
    Keywords.check("clip", keywords, "aMax");
    return NpElementsCalls.clip(
        "clip", a, Bridge.required("clip", aMin), keywords.get("clip", "aMax", Object.class));
  }

  /**
   * Returns a new array with elements below {@code aMin} raised to it, and those above {@code aMax}
   * lowered to it. NaN stays.
   */
  public static INDArray clip(INDArray a, Number aMin) {
    return NpElementsCalls.clip("clip", a, Bridge.required("clip", aMin), null);
  }

  /**
   * Returns a new array with elements below {@code aMin} raised to it, and those above {@code aMax}
   * lowered to it. NaN stays. The keywords are {@code aMax}.
   */
  public static INDArray clip(INDArray a, Number aMin, Keywords keywords) {
    Keywords.check("clip", keywords, "aMax");
    return NpElementsCalls.clip(
        "clip", a, Bridge.required("clip", aMin), keywords.get("clip", "aMax", Object.class));
  }

  /**
   * Returns a new array with elements below {@code aMin} raised to it, and those above {@code aMax}
   * lowered to it. NaN stays.
   */
  public static INDArray clip(INDArray a, INDArray aMin, INDArray aMax) {
    return NpElementsCalls.clip(
        "clip", a, Bridge.required("clip", aMin), Bridge.required("clip", aMax));
  }

  /**
   * Returns a new array with elements below {@code aMin} raised to it, and those above {@code aMax}
   * lowered to it. NaN stays.
   */
  public static INDArray clip(INDArray a, INDArray aMin, Number aMax) {
    return NpElementsCalls.clip(
        "clip", a, Bridge.required("clip", aMin), Bridge.required("clip", aMax));
  }

  /**
   * Returns a new array with elements below {@code aMin} raised to it, and those above {@code aMax}
   * lowered to it. NaN stays.
   */
  public static INDArray clip(INDArray a, Number aMin, INDArray aMax) {
    return NpElementsCalls.clip(
        "clip", a, Bridge.required("clip", aMin), Bridge.required("clip", aMax));
  }

  /**
   * Returns a new array with elements below {@code aMin} raised to it, and those above {@code aMax}
   * lowered to it. NaN stays.
   */
  public static INDArray clip(INDArray a, Number aMin, Number aMax) {
    return NpElementsCalls.clip(
        "clip", a, Bridge.required("clip", aMin), Bridge.required("clip", aMax));
  }

  /**
   * Returns a new array of {@code x} where {@code condition} is not zero and {@code y} elsewhere,
   * broadcasting. Unlike NumPy, an integer that the type would wrap is refused, and the form with
   * one argument is {@code nonzero}.
   */
  public static INDArray where(INDArray condition, INDArray x, INDArray y) {
    return NpElementsCalls.either("where", condition, x, y);
  }

  /**
   * Returns a new array of {@code x} where {@code condition} is not zero and {@code y} elsewhere,
   * broadcasting. Unlike NumPy, an integer that the type would wrap is refused, and the form with
   * one argument is {@code nonzero}.
   */
  public static INDArray where(INDArray condition, INDArray x, Number y) {
    return NpElementsCalls.either("where", condition, x, y);
  }

  /**
   * Returns a new array of {@code x} where {@code condition} is not zero and {@code y} elsewhere,
   * broadcasting. Unlike NumPy, an integer that the type would wrap is refused, and the form with
   * one argument is {@code nonzero}.
   */
  public static INDArray where(INDArray condition, Number x, INDArray y) {
    return NpElementsCalls.either("where", condition, x, y);
  }

  /**
   * Returns a new array of {@code x} where {@code condition} is not zero and {@code y} elsewhere,
   * broadcasting. Unlike NumPy, an integer that the type would wrap is refused, and the form with
   * one argument is {@code nonzero}.
   */
  public static INDArray where(INDArray condition, Number x, Number y) {
    return NpElementsCalls.either("where", condition, x, y);
  }

  /**
   * Returns a copy with {@code nan} for each NaN, and {@code posinf} and {@code neginf} for the
   * infinities. Those two are the type's finite extremes unless given. Here {@code nan} is {@code
   * 0.0}.
   */
  public static INDArray nanToNum(INDArray x) {
    return NpElementsCalls.nanToNum("nanToNum", x, null, null, null);
  }

  /**
   * Returns a copy with {@code nan} for each NaN, and {@code posinf} and {@code neginf} for the
   * infinities. Those two are the type's finite extremes unless given. The keywords are {@code nan}
   * (by default {@code 0.0}), {@code posinf}, {@code neginf}.
   */
  public static INDArray nanToNum(INDArray x, Keywords keywords) {
    Keywords.check("nanToNum", keywords, "nan", "posinf", "neginf");
    return NpElementsCalls.nanToNum(
        "nanToNum",
        x,
        keywords.get("nanToNum", "nan", Double.class),
        keywords.get("nanToNum", "posinf", Double.class),
        keywords.get("nanToNum", "neginf", Double.class));
  }

  /**
   * Returns a new array of whether {@code abs(a - b) <= atol + rtol * abs(b)}. An infinity is close
   * only to itself. Here {@code rtol} is {@code 1e-5}, {@code atol} is {@code 1e-8}, {@code
   * equalNan} is {@code false}.
   */
  public static INDArray isclose(INDArray a, INDArray b) {
    return NpElementsCalls.isclose("isclose", a, b, null, null, null);
  }

  /**
   * Returns a new array of whether {@code abs(a - b) <= atol + rtol * abs(b)}. An infinity is close
   * only to itself. The keywords are {@code rtol} (by default {@code 1e-5}), {@code atol} (by
   * default {@code 1e-8}), {@code equalNan} (by default {@code false}).
   */
  public static INDArray isclose(INDArray a, INDArray b, Keywords keywords) {
    Keywords.check("isclose", keywords, "rtol", "atol", "equalNan");
    return NpElementsCalls.isclose(
        "isclose",
        a,
        b,
        keywords.get("isclose", "rtol", Double.class),
        keywords.get("isclose", "atol", Double.class),
        keywords.get("isclose", "equalNan", Boolean.class));
  }

  /**
   * Returns a new array of whether {@code abs(a - b) <= atol + rtol * abs(b)}. An infinity is close
   * only to itself. Here {@code rtol} is {@code 1e-5}, {@code atol} is {@code 1e-8}, {@code
   * equalNan} is {@code false}.
   */
  public static INDArray isclose(INDArray a, Number b) {
    return NpElementsCalls.isclose("isclose", a, b, null, null, null);
  }

  /**
   * Returns a new array of whether {@code abs(a - b) <= atol + rtol * abs(b)}. An infinity is close
   * only to itself. The keywords are {@code rtol} (by default {@code 1e-5}), {@code atol} (by
   * default {@code 1e-8}), {@code equalNan} (by default {@code false}).
   */
  public static INDArray isclose(INDArray a, Number b, Keywords keywords) {
    Keywords.check("isclose", keywords, "rtol", "atol", "equalNan");
    return NpElementsCalls.isclose(
        "isclose",
        a,
        b,
        keywords.get("isclose", "rtol", Double.class),
        keywords.get("isclose", "atol", Double.class),
        keywords.get("isclose", "equalNan", Boolean.class));
  }

  /**
   * Returns a new array of whether {@code abs(a - b) <= atol + rtol * abs(b)}. An infinity is close
   * only to itself. Here {@code rtol} is {@code 1e-5}, {@code atol} is {@code 1e-8}, {@code
   * equalNan} is {@code false}.
   */
  public static INDArray isclose(Number a, INDArray b) {
    return NpElementsCalls.isclose("isclose", a, b, null, null, null);
  }

  /**
   * Returns a new array of whether {@code abs(a - b) <= atol + rtol * abs(b)}. An infinity is close
   * only to itself. The keywords are {@code rtol} (by default {@code 1e-5}), {@code atol} (by
   * default {@code 1e-8}), {@code equalNan} (by default {@code false}).
   */
  public static INDArray isclose(Number a, INDArray b, Keywords keywords) {
    Keywords.check("isclose", keywords, "rtol", "atol", "equalNan");
    return NpElementsCalls.isclose(
        "isclose",
        a,
        b,
        keywords.get("isclose", "rtol", Double.class),
        keywords.get("isclose", "atol", Double.class),
        keywords.get("isclose", "equalNan", Boolean.class));
  }

  /**
   * Returns a new array of whether {@code abs(a - b) <= atol + rtol * abs(b)}. An infinity is close
   * only to itself. Here {@code rtol} is {@code 1e-5}, {@code atol} is {@code 1e-8}, {@code
   * equalNan} is {@code false}.
   */
  public static INDArray isclose(Number a, Number b) {
    return NpElementsCalls.isclose("isclose", a, b, null, null, null);
  }

  /**
   * Returns a new array of whether {@code abs(a - b) <= atol + rtol * abs(b)}. An infinity is close
   * only to itself. The keywords are {@code rtol} (by default {@code 1e-5}), {@code atol} (by
   * default {@code 1e-8}), {@code equalNan} (by default {@code false}).
   */
  public static INDArray isclose(Number a, Number b, Keywords keywords) {
    Keywords.check("isclose", keywords, "rtol", "atol", "equalNan");
    return NpElementsCalls.isclose(
        "isclose",
        a,
        b,
        keywords.get("isclose", "rtol", Double.class),
        keywords.get("isclose", "atol", Double.class),
        keywords.get("isclose", "equalNan", Boolean.class));
  }

  /**
   * Returns a new array of whether {@code abs(a - b) <= atol + rtol * abs(b)}. An infinity is close
   * only to itself. Here {@code atol} is {@code 1e-8}, {@code equalNan} is {@code false}.
   */
  public static INDArray isclose(INDArray a, INDArray b, double rtol) {
    return NpElementsCalls.isclose("isclose", a, b, rtol, null, null);
  }

  /**
   * Returns a new array of whether {@code abs(a - b) <= atol + rtol * abs(b)}. An infinity is close
   * only to itself. The keywords are {@code atol} (by default {@code 1e-8}), {@code equalNan} (by
   * default {@code false}).
   */
  public static INDArray isclose(INDArray a, INDArray b, double rtol, Keywords keywords) {
    Keywords.check("isclose", keywords, "atol", "equalNan");
    return NpElementsCalls.isclose(
        "isclose",
        a,
        b,
        rtol,
        keywords.get("isclose", "atol", Double.class),
        keywords.get("isclose", "equalNan", Boolean.class));
  }

  /**
   * Returns a new array of whether {@code abs(a - b) <= atol + rtol * abs(b)}. An infinity is close
   * only to itself. Here {@code atol} is {@code 1e-8}, {@code equalNan} is {@code false}.
   */
  public static INDArray isclose(INDArray a, Number b, double rtol) {
    return NpElementsCalls.isclose("isclose", a, b, rtol, null, null);
  }

  /**
   * Returns a new array of whether {@code abs(a - b) <= atol + rtol * abs(b)}. An infinity is close
   * only to itself. The keywords are {@code atol} (by default {@code 1e-8}), {@code equalNan} (by
   * default {@code false}).
   */
  public static INDArray isclose(INDArray a, Number b, double rtol, Keywords keywords) {
    Keywords.check("isclose", keywords, "atol", "equalNan");
    return NpElementsCalls.isclose(
        "isclose",
        a,
        b,
        rtol,
        keywords.get("isclose", "atol", Double.class),
        keywords.get("isclose", "equalNan", Boolean.class));
  }

  /**
   * Returns a new array of whether {@code abs(a - b) <= atol + rtol * abs(b)}. An infinity is close
   * only to itself. Here {@code atol} is {@code 1e-8}, {@code equalNan} is {@code false}.
   */
  public static INDArray isclose(Number a, INDArray b, double rtol) {
    return NpElementsCalls.isclose("isclose", a, b, rtol, null, null);
  }

  /**
   * Returns a new array of whether {@code abs(a - b) <= atol + rtol * abs(b)}. An infinity is close
   * only to itself. The keywords are {@code atol} (by default {@code 1e-8}), {@code equalNan} (by
   * default {@code false}).
   */
  public static INDArray isclose(Number a, INDArray b, double rtol, Keywords keywords) {
    Keywords.check("isclose", keywords, "atol", "equalNan");
    return NpElementsCalls.isclose(
        "isclose",
        a,
        b,
        rtol,
        keywords.get("isclose", "atol", Double.class),
        keywords.get("isclose", "equalNan", Boolean.class));
  }

  /**
   * Returns a new array of whether {@code abs(a - b) <= atol + rtol * abs(b)}. An infinity is close
   * only to itself. Here {@code atol} is {@code 1e-8}, {@code equalNan} is {@code false}.
   */
  public static INDArray isclose(Number a, Number b, double rtol) {
    return NpElementsCalls.isclose("isclose", a, b, rtol, null, null);
  }

  /**
   * Returns a new array of whether {@code abs(a - b) <= atol + rtol * abs(b)}. An infinity is close
   * only to itself. The keywords are {@code atol} (by default {@code 1e-8}), {@code equalNan} (by
   * default {@code false}).
   */
  public static INDArray isclose(Number a, Number b, double rtol, Keywords keywords) {
    Keywords.check("isclose", keywords, "atol", "equalNan");
    return NpElementsCalls.isclose(
        "isclose",
        a,
        b,
        rtol,
        keywords.get("isclose", "atol", Double.class),
        keywords.get("isclose", "equalNan", Boolean.class));
  }

  /**
   * Returns a new array of whether {@code abs(a - b) <= atol + rtol * abs(b)}. An infinity is close
   * only to itself. Here {@code equalNan} is {@code false}.
   */
  public static INDArray isclose(INDArray a, INDArray b, double rtol, double atol) {
    return NpElementsCalls.isclose("isclose", a, b, rtol, atol, null);
  }

  /**
   * Returns a new array of whether {@code abs(a - b) <= atol + rtol * abs(b)}. An infinity is close
   * only to itself. The keywords are {@code equalNan} (by default {@code false}).
   */
  public static INDArray isclose(
      INDArray a, INDArray b, double rtol, double atol, Keywords keywords) {
    Keywords.check("isclose", keywords, "equalNan");
    return NpElementsCalls.isclose(
        "isclose", a, b, rtol, atol, keywords.get("isclose", "equalNan", Boolean.class));
  }

  /**
   * Returns a new array of whether {@code abs(a - b) <= atol + rtol * abs(b)}. An infinity is close
   * only to itself. Here {@code equalNan} is {@code false}.
   */
  public static INDArray isclose(INDArray a, Number b, double rtol, double atol) {
    return NpElementsCalls.isclose("isclose", a, b, rtol, atol, null);
  }

  /**
   * Returns a new array of whether {@code abs(a - b) <= atol + rtol * abs(b)}. An infinity is close
   * only to itself. The keywords are {@code equalNan} (by default {@code false}).
   */
  public static INDArray isclose(
      INDArray a, Number b, double rtol, double atol, Keywords keywords) {
    Keywords.check("isclose", keywords, "equalNan");
    return NpElementsCalls.isclose(
        "isclose", a, b, rtol, atol, keywords.get("isclose", "equalNan", Boolean.class));
  }

  /**
   * Returns a new array of whether {@code abs(a - b) <= atol + rtol * abs(b)}. An infinity is close
   * only to itself. Here {@code equalNan} is {@code false}.
   */
  public static INDArray isclose(Number a, INDArray b, double rtol, double atol) {
    return NpElementsCalls.isclose("isclose", a, b, rtol, atol, null);
  }

  /**
   * Returns a new array of whether {@code abs(a - b) <= atol + rtol * abs(b)}. An infinity is close
   * only to itself. The keywords are {@code equalNan} (by default {@code false}).
   */
  public static INDArray isclose(
      Number a, INDArray b, double rtol, double atol, Keywords keywords) {
    Keywords.check("isclose", keywords, "equalNan");
    return NpElementsCalls.isclose(
        "isclose", a, b, rtol, atol, keywords.get("isclose", "equalNan", Boolean.class));
  }

  /**
   * Returns a new array of whether {@code abs(a - b) <= atol + rtol * abs(b)}. An infinity is close
   * only to itself. Here {@code equalNan} is {@code false}.
   */
  public static INDArray isclose(Number a, Number b, double rtol, double atol) {
    return NpElementsCalls.isclose("isclose", a, b, rtol, atol, null);
  }

  /**
   * Returns a new array of whether {@code abs(a - b) <= atol + rtol * abs(b)}. An infinity is close
   * only to itself. The keywords are {@code equalNan} (by default {@code false}).
   */
  public static INDArray isclose(Number a, Number b, double rtol, double atol, Keywords keywords) {
    Keywords.check("isclose", keywords, "equalNan");
    return NpElementsCalls.isclose(
        "isclose", a, b, rtol, atol, keywords.get("isclose", "equalNan", Boolean.class));
  }

  /**
   * Returns whether {@code isclose} holds for all elements. Here {@code rtol} is {@code 1e-5},
   * {@code atol} is {@code 1e-8}, {@code equalNan} is {@code false}.
   */
  public static boolean allclose(INDArray a, INDArray b) {
    return NpElementsCalls.allclose("allclose", a, b, null, null, null);
  }

  /**
   * Returns whether {@code isclose} holds for all elements. The keywords are {@code rtol} (by
   * default {@code 1e-5}), {@code atol} (by default {@code 1e-8}), {@code equalNan} (by default
   * {@code false}).
   */
  public static boolean allclose(INDArray a, INDArray b, Keywords keywords) {
    Keywords.check("allclose", keywords, "rtol", "atol", "equalNan");
    return NpElementsCalls.allclose(
        "allclose",
        a,
        b,
        keywords.get("allclose", "rtol", Double.class),
        keywords.get("allclose", "atol", Double.class),
        keywords.get("allclose", "equalNan", Boolean.class));
  }

  /**
   * Returns whether {@code isclose} holds for all elements. Here {@code rtol} is {@code 1e-5},
   * {@code atol} is {@code 1e-8}, {@code equalNan} is {@code false}.
   */
  public static boolean allclose(INDArray a, Number b) {
    return NpElementsCalls.allclose("allclose", a, b, null, null, null);
  }

  /**
   * Returns whether {@code isclose} holds for all elements. The keywords are {@code rtol} (by
   * default {@code 1e-5}), {@code atol} (by default {@code 1e-8}), {@code equalNan} (by default
   * {@code false}).
   */
  public static boolean allclose(INDArray a, Number b, Keywords keywords) {
    Keywords.check("allclose", keywords, "rtol", "atol", "equalNan");
    return NpElementsCalls.allclose(
        "allclose",
        a,
        b,
        keywords.get("allclose", "rtol", Double.class),
        keywords.get("allclose", "atol", Double.class),
        keywords.get("allclose", "equalNan", Boolean.class));
  }

  /**
   * Returns whether {@code isclose} holds for all elements. Here {@code rtol} is {@code 1e-5},
   * {@code atol} is {@code 1e-8}, {@code equalNan} is {@code false}.
   */
  public static boolean allclose(Number a, INDArray b) {
    return NpElementsCalls.allclose("allclose", a, b, null, null, null);
  }

  /**
   * Returns whether {@code isclose} holds for all elements. The keywords are {@code rtol} (by
   * default {@code 1e-5}), {@code atol} (by default {@code 1e-8}), {@code equalNan} (by default
   * {@code false}).
   */
  public static boolean allclose(Number a, INDArray b, Keywords keywords) {
    Keywords.check("allclose", keywords, "rtol", "atol", "equalNan");
    return NpElementsCalls.allclose(
        "allclose",
        a,
        b,
        keywords.get("allclose", "rtol", Double.class),
        keywords.get("allclose", "atol", Double.class),
        keywords.get("allclose", "equalNan", Boolean.class));
  }

  /**
   * Returns whether {@code isclose} holds for all elements. Here {@code rtol} is {@code 1e-5},
   * {@code atol} is {@code 1e-8}, {@code equalNan} is {@code false}.
   */
  public static boolean allclose(Number a, Number b) {
    return NpElementsCalls.allclose("allclose", a, b, null, null, null);
  }

  /**
   * Returns whether {@code isclose} holds for all elements. The keywords are {@code rtol} (by
   * default {@code 1e-5}), {@code atol} (by default {@code 1e-8}), {@code equalNan} (by default
   * {@code false}).
   */
  public static boolean allclose(Number a, Number b, Keywords keywords) {
    Keywords.check("allclose", keywords, "rtol", "atol", "equalNan");
    return NpElementsCalls.allclose(
        "allclose",
        a,
        b,
        keywords.get("allclose", "rtol", Double.class),
        keywords.get("allclose", "atol", Double.class),
        keywords.get("allclose", "equalNan", Boolean.class));
  }

  /**
   * Returns whether {@code isclose} holds for all elements. Here {@code atol} is {@code 1e-8},
   * {@code equalNan} is {@code false}.
   */
  public static boolean allclose(INDArray a, INDArray b, double rtol) {
    return NpElementsCalls.allclose("allclose", a, b, rtol, null, null);
  }

  /**
   * Returns whether {@code isclose} holds for all elements. The keywords are {@code atol} (by
   * default {@code 1e-8}), {@code equalNan} (by default {@code false}).
   */
  public static boolean allclose(INDArray a, INDArray b, double rtol, Keywords keywords) {
    Keywords.check("allclose", keywords, "atol", "equalNan");
    return NpElementsCalls.allclose(
        "allclose",
        a,
        b,
        rtol,
        keywords.get("allclose", "atol", Double.class),
        keywords.get("allclose", "equalNan", Boolean.class));
  }

  /**
   * Returns whether {@code isclose} holds for all elements. Here {@code atol} is {@code 1e-8},
   * {@code equalNan} is {@code false}.
   */
  public static boolean allclose(INDArray a, Number b, double rtol) {
    return NpElementsCalls.allclose("allclose", a, b, rtol, null, null);
  }

  /**
   * Returns whether {@code isclose} holds for all elements. The keywords are {@code atol} (by
   * default {@code 1e-8}), {@code equalNan} (by default {@code false}).
   */
  public static boolean allclose(INDArray a, Number b, double rtol, Keywords keywords) {
    Keywords.check("allclose", keywords, "atol", "equalNan");
    return NpElementsCalls.allclose(
        "allclose",
        a,
        b,
        rtol,
        keywords.get("allclose", "atol", Double.class),
        keywords.get("allclose", "equalNan", Boolean.class));
  }

  /**
   * Returns whether {@code isclose} holds for all elements. Here {@code atol} is {@code 1e-8},
   * {@code equalNan} is {@code false}.
   */
  public static boolean allclose(Number a, INDArray b, double rtol) {
    return NpElementsCalls.allclose("allclose", a, b, rtol, null, null);
  }

  /**
   * Returns whether {@code isclose} holds for all elements. The keywords are {@code atol} (by
   * default {@code 1e-8}), {@code equalNan} (by default {@code false}).
   */
  public static boolean allclose(Number a, INDArray b, double rtol, Keywords keywords) {
    Keywords.check("allclose", keywords, "atol", "equalNan");
    return NpElementsCalls.allclose(
        "allclose",
        a,
        b,
        rtol,
        keywords.get("allclose", "atol", Double.class),
        keywords.get("allclose", "equalNan", Boolean.class));
  }

  /**
   * Returns whether {@code isclose} holds for all elements. Here {@code atol} is {@code 1e-8},
   * {@code equalNan} is {@code false}.
   */
  public static boolean allclose(Number a, Number b, double rtol) {
    return NpElementsCalls.allclose("allclose", a, b, rtol, null, null);
  }

  /**
   * Returns whether {@code isclose} holds for all elements. The keywords are {@code atol} (by
   * default {@code 1e-8}), {@code equalNan} (by default {@code false}).
   */
  public static boolean allclose(Number a, Number b, double rtol, Keywords keywords) {
    Keywords.check("allclose", keywords, "atol", "equalNan");
    return NpElementsCalls.allclose(
        "allclose",
        a,
        b,
        rtol,
        keywords.get("allclose", "atol", Double.class),
        keywords.get("allclose", "equalNan", Boolean.class));
  }

  /**
   * Returns whether {@code isclose} holds for all elements. Here {@code equalNan} is {@code false}.
   */
  public static boolean allclose(INDArray a, INDArray b, double rtol, double atol) {
    return NpElementsCalls.allclose("allclose", a, b, rtol, atol, null);
  }

  /**
   * Returns whether {@code isclose} holds for all elements. The keywords are {@code equalNan} (by
   * default {@code false}).
   */
  public static boolean allclose(
      INDArray a, INDArray b, double rtol, double atol, Keywords keywords) {
    Keywords.check("allclose", keywords, "equalNan");
    return NpElementsCalls.allclose(
        "allclose", a, b, rtol, atol, keywords.get("allclose", "equalNan", Boolean.class));
  }

  /**
   * Returns whether {@code isclose} holds for all elements. Here {@code equalNan} is {@code false}.
   */
  public static boolean allclose(INDArray a, Number b, double rtol, double atol) {
    return NpElementsCalls.allclose("allclose", a, b, rtol, atol, null);
  }

  /**
   * Returns whether {@code isclose} holds for all elements. The keywords are {@code equalNan} (by
   * default {@code false}).
   */
  public static boolean allclose(
      INDArray a, Number b, double rtol, double atol, Keywords keywords) {
    Keywords.check("allclose", keywords, "equalNan");
    return NpElementsCalls.allclose(
        "allclose", a, b, rtol, atol, keywords.get("allclose", "equalNan", Boolean.class));
  }

  /**
   * Returns whether {@code isclose} holds for all elements. Here {@code equalNan} is {@code false}.
   */
  public static boolean allclose(Number a, INDArray b, double rtol, double atol) {
    return NpElementsCalls.allclose("allclose", a, b, rtol, atol, null);
  }

  /**
   * Returns whether {@code isclose} holds for all elements. The keywords are {@code equalNan} (by
   * default {@code false}).
   */
  public static boolean allclose(
      Number a, INDArray b, double rtol, double atol, Keywords keywords) {
    Keywords.check("allclose", keywords, "equalNan");
    return NpElementsCalls.allclose(
        "allclose", a, b, rtol, atol, keywords.get("allclose", "equalNan", Boolean.class));
  }

  /**
   * Returns whether {@code isclose} holds for all elements. Here {@code equalNan} is {@code false}.
   */
  public static boolean allclose(Number a, Number b, double rtol, double atol) {
    return NpElementsCalls.allclose("allclose", a, b, rtol, atol, null);
  }

  /**
   * Returns whether {@code isclose} holds for all elements. The keywords are {@code equalNan} (by
   * default {@code false}).
   */
  public static boolean allclose(Number a, Number b, double rtol, double atol, Keywords keywords) {
    Keywords.check("allclose", keywords, "equalNan");
    return NpElementsCalls.allclose(
        "allclose", a, b, rtol, atol, keywords.get("allclose", "equalNan", Boolean.class));
  }

  /**
   * Returns whether the shapes and all elements are equal. The types may differ. Here {@code
   * equalNan} is {@code false}.
   */
  public static boolean arrayEqual(INDArray a, INDArray b) {
    return NpElementsCalls.arrayEqual("arrayEqual", a, b, null);
  }

  /**
   * Returns whether the shapes and all elements are equal. The types may differ. The keywords are
   * {@code equalNan} (by default {@code false}).
   */
  public static boolean arrayEqual(INDArray a, INDArray b, Keywords keywords) {
    Keywords.check("arrayEqual", keywords, "equalNan");
    return NpElementsCalls.arrayEqual(
        "arrayEqual", a, b, keywords.get("arrayEqual", "equalNan", Boolean.class));
  }

  /**
   * Returns a copy as {@code dtype}; without {@code copy}, a view if that is the type already.
   * Unlike NumPy, a float outside an integer type's range gives the nearest limit, and NaN gives 0.
   * Here {@code copy} is {@code true}.
   */
  public static INDArray astype(INDArray x, DataType dtype) {
    var result = NpElementsCalls.astype("astype", x, dtype, null);
    return Results.of(result, List.of(x));
  }

  /**
   * Returns a copy as {@code dtype}; without {@code copy}, a view if that is the type already.
   * Unlike NumPy, a float outside an integer type's range gives the nearest limit, and NaN gives 0.
   * The keywords are {@code copy} (by default {@code true}).
   */
  public static INDArray astype(INDArray x, DataType dtype, Keywords keywords) {
    Keywords.check("astype", keywords, "copy");
    var result = NpElementsCalls.astype(
        "astype", x, dtype, keywords.get("astype", "copy", Boolean.class));
    return Results.of(result, List.of(x));
  }

  /**
   * Returns whether the rule {@code casting} allows the cast: "no", "equiv", "safe", "same_kind" or
   * "unsafe". Here {@code casting} is {@code "safe"}.
   */
  public static boolean canCast(DataType from, DataType to) {
    return NpElementsCalls.canCast("canCast", from, to, null);
  }

  /**
   * Returns whether the rule {@code casting} allows the cast: "no", "equiv", "safe", "same_kind" or
   * "unsafe". The keywords are {@code casting} (by default {@code "safe"}).
   */
  public static boolean canCast(DataType from, DataType to, Keywords keywords) {
    Keywords.check("canCast", keywords, "casting");
    return NpElementsCalls.canCast(
        "canCast", from, to, keywords.get("canCast", "casting", String.class));
  }

  /**
   * Returns whether the rule {@code casting} allows the cast: "no", "equiv", "safe", "same_kind" or
   * "unsafe".
   */
  public static boolean canCast(DataType from, DataType to, String casting) {
    return NpElementsCalls.canCast("canCast", from, to, Bridge.required("canCast", casting));
  }

  /** Returns the limits of a floating-point type. */
  public static FloatInfo finfo(DataType dtype) {
    var result = NpElementsCalls.finfo("finfo", dtype);
    return new FloatInfo(result.bits(), result.eps(), result.max(), result.min(), result.smallestNormal(), result.dtype());
  }

  /** Returns the limits of an integer type. */
  public static IntegerInfo iinfo(DataType dtype) {
    var result = NpElementsCalls.iinfo("iinfo", dtype);
    return new IntegerInfo(result.bits(), result.min(), result.max(), result.dtype());
  }

  /**
   * Returns whether {@code dtype} is of {@code kind}: "bool", "signed integer", "unsigned integer",
   * "integral", "real floating", "complex floating" or "numeric". Unlike NumPy, it takes one kind
   * at a time.
   */
  public static boolean isdtype(DataType dtype, String kind) {
    return NpElementsCalls.isdtype("isdtype", dtype, kind);
  }

  /**
   * Returns the type that arithmetic on both gives. A number counts only as an integer or a float.
   * Unlike NumPy, it takes two operands or two types.
   */
  public static DataType resultType(INDArray a, INDArray b) {
    return NpElementsCalls.resultType("resultType", a, b);
  }

  /**
   * Returns the type that arithmetic on both gives. A number counts only as an integer or a float.
   * Unlike NumPy, it takes two operands or two types.
   */
  public static DataType resultType(INDArray a, Number b) {
    return NpElementsCalls.resultType("resultType", a, b);
  }

  /**
   * Returns the type that arithmetic on both gives. A number counts only as an integer or a float.
   * Unlike NumPy, it takes two operands or two types.
   */
  public static DataType resultType(Number a, INDArray b) {
    return NpElementsCalls.resultType("resultType", a, b);
  }

  /**
   * Returns the type that arithmetic on both gives. A number counts only as an integer or a float.
   * Unlike NumPy, it takes two operands or two types.
   */
  public static DataType resultType(Number a, Number b) {
    return NpElementsCalls.resultType("resultType", a, b);
  }

  /** Returns the type that arithmetic on arrays of both types gives. */
  public static DataType resultType(DataType a, DataType b) {
    return NpElementsCalls.promoteTypes("resultType", a, b);
  }

  /** Returns the type that arithmetic on arrays of both types gives. */
  public static DataType promoteTypes(DataType a, DataType b) {
    return NpElementsCalls.promoteTypes("promoteTypes", a, b);
  }
}
