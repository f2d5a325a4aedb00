package io.tadpole;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.Caller;
import java.util.Arrays;
import java.util.Locale;

/**
 * The old way to read and set the default type.
 *
 * @deprecated Use {@link Nd4j#dataType} and {@link Nd4j#setDefaultDataTypes}.
 */
@Deprecated
public final class DataTypeUtil {
  private DataTypeUtil() {}

  /** Returns the bytes of one element. */
  public static int lengthForDtype(DataType type) {
    return required("lengthForDtype", type).width();
  }

  /** Returns the default type. */
  public static DataType getDtypeFromContext() {
    return Nd4j.dataType();
  }

  /** Returns the type of a name such as {@code "double"}. */
  public static DataType getDtypeFromContext(String name) {
    for (DataType type : DataType.values()) {
      if (type.name().equalsIgnoreCase(name)) {
        return type;
      }
    }
    throw new IllegalArgumentException(
        Caller.name("getDtypeFromContext")
            + ": \""
            + name
            + "\" is not a type. Use one of "
            + Arrays.toString(DataType.values())
            + ".");
  }

  /** Returns the type's name in lower case. */
  public static String getDTypeForName(DataType type) {
    return required("getDTypeForName", type).name().toLowerCase(Locale.ROOT);
  }

  /** Sets the default type for the whole process. */
  public static void setDTypeForContext(DataType type) {
    Caller.run("setDTypeForContext", () -> Nd4j.setDataType(type));
  }

  /** Sets the default type for the whole process. */
  public static void setDTypeForContext(String name) {
    Caller.run("setDTypeForContext", () -> Nd4j.setDataType(getDtypeFromContext(name)));
  }
}
