package io.tadpole.arrow;

import io.tadpole.DataType;
import java.util.Map;
import org.apache.arrow.vector.types.FloatingPointPrecision;
import org.apache.arrow.vector.types.pojo.ArrowType;
import org.apache.arrow.vector.types.pojo.Field;

/** The types of element that both libraries have. */
final class ElementTypes {
  private static final Map<DataType, ArrowType> IN_ARROW =
      Map.ofEntries(
          Map.entry(DataType.DOUBLE, new ArrowType.FloatingPoint(FloatingPointPrecision.DOUBLE)),
          Map.entry(DataType.FLOAT, new ArrowType.FloatingPoint(FloatingPointPrecision.SINGLE)),
          Map.entry(DataType.HALF, new ArrowType.FloatingPoint(FloatingPointPrecision.HALF)),
          Map.entry(DataType.LONG, new ArrowType.Int(64, true)),
          Map.entry(DataType.INT, new ArrowType.Int(32, true)),
          Map.entry(DataType.SHORT, new ArrowType.Int(16, true)),
          Map.entry(DataType.BYTE, new ArrowType.Int(8, true)),
          Map.entry(DataType.UINT64, new ArrowType.Int(64, false)),
          Map.entry(DataType.UINT32, new ArrowType.Int(32, false)),
          Map.entry(DataType.UINT16, new ArrowType.Int(16, false)),
          Map.entry(DataType.UBYTE, new ArrowType.Int(8, false)),
          Map.entry(DataType.BOOL, ArrowType.Bool.INSTANCE));

  private ElementTypes() {}

  static ArrowType toArrow(String op, DataType type) {
    ArrowType found = IN_ARROW.get(type);
    if (found == null) {
      throw new IllegalArgumentException(
          op + ": Arrow has no " + type + ". Use castTo(DataType.FLOAT).");
    }
    return found;
  }

  /** Returns the type of the innermost field of the column called {@code column}. */
  static DataType of(String op, String column, Field field) {
    if (field.getDictionary() != null) {
      throw new IllegalArgumentException(
          op + ": '" + column + "' holds indices into a dictionary. Decode it, or leave it out.");
    }
    for (Map.Entry<DataType, ArrowType> pair : IN_ARROW.entrySet()) {
      if (pair.getValue().equals(field.getType())) {
        return pair.getKey();
      }
    }
    throw new IllegalArgumentException(
        "%s: '%s' holds %s, not numbers, booleans or fixed-size lists of them. Leave it out."
            .formatted(op, column, field.getType()));
  }
}
