package io.tadpole.arrow;

import static org.apache.arrow.vector.types.pojo.ArrowType.ExtensionType.EXTENSION_METADATA_KEY_METADATA;
import static org.apache.arrow.vector.types.pojo.ArrowType.ExtensionType.EXTENSION_METADATA_KEY_NAME;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.arrow.vector.types.pojo.Field;
import org.jspecify.annotations.Nullable;

/**
 * Arrow's fixed-shape tensor extension: a fixed-size list whose field's metadata gives each row a
 * shape. Arrow for Java has no class for it.
 *
 * @param shape the sizes of a row as it is stored
 * @param permutation for each axis of a row as it is meant, the stored axis
 */
record TensorType(int[] shape, int[] permutation) {
  private static final String NAME = "arrow.fixed_shape_tensor";
  private static final ObjectMapper JSON = new ObjectMapper();

  static Map<String, String> metadata(long[] shape) {
    return Map.of(
        EXTENSION_METADATA_KEY_NAME,
        NAME,
        EXTENSION_METADATA_KEY_METADATA,
        "{\"shape\":" + Arrays.toString(shape) + "}");
  }

  /** Returns the tensor type of a field with {@code listSize} values a row, if it has one. */
  static @Nullable TensorType of(String op, Field field, int listSize) {
    if (!NAME.equals(field.getMetadata().get(EXTENSION_METADATA_KEY_NAME))) {
      return null;
    }
    String text = field.getMetadata().getOrDefault(EXTENSION_METADATA_KEY_METADATA, "");
    try {
      JsonNode json = JSON.readTree(text);
      int[] shape = naturals(json.path("shape"));
      int[] axes = IntStream.range(0, shape.length).toArray();
      int[] permutation = json.hasNonNull("permutation") ? naturals(json.get("permutation")) : axes;
      if (Arrays.stream(shape).reduce(1, Math::multiplyExact) != listSize) {
        throw new IllegalArgumentException("the shape does not multiply to " + listSize);
      }
      if (!Arrays.equals(Arrays.stream(permutation).sorted().toArray(), axes)) {
        throw new IllegalArgumentException("the permutation does not name each axis once");
      }
      return new TensorType(shape, permutation);
    } catch (JsonProcessingException | IllegalArgumentException | ArithmeticException e) {
      throw new IllegalArgumentException(
          "%s: the tensor metadata of '%s' is wrong: %s."
              .formatted(op, field.getName(), e.getMessage()),
          e);
    }
  }

  private static int[] naturals(JsonNode list) {
    if (!list.isArray()) {
      throw new IllegalArgumentException("a list of sizes or axes is missing");
    }
    int[] numbers = new int[list.size()];
    for (int i = 0; i < numbers.length; i++) {
      if (!list.get(i).isInt() || list.get(i).intValue() < 0) {
        throw new IllegalArgumentException(list.get(i) + " is not a size or an axis");
      }
      numbers[i] = list.get(i).intValue();
    }
    return numbers;
  }
}
