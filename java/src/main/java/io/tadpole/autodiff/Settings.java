package io.tadpole.autodiff;

import io.tadpole.internal.call.GraphSetting;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Values by name, as a saved graph holds them. An op's parameters are the components of its record,
 * so no op needs code of its own here. What does not fit is an IllegalArgumentException.
 */
final class Settings {
  private final Map<String, GraphSetting> all = new LinkedHashMap<>();

  Settings() {}

  Settings(List<GraphSetting> saved) {
    saved.forEach(setting -> all.put(setting.name(), setting));
  }

  List<GraphSetting> list() {
    return List.copyOf(all.values());
  }

  /** Adds a value, unless it is null, and returns {@code this}. */
  Settings put(String name, @Nullable Object value) {
    if (value instanceof Record parts) {
      return add(name, new long[0], List.of(), null).putParts(name + ".", parts);
    } else if (value instanceof List<?> items) {
      put(name, items.size());
      for (int at = 0; at < items.size(); at++) {
        put(name + "." + at, items.get(at));
      }
    } else if (value instanceof Enum<?> || value instanceof String) {
      add(name, new long[0], List.of(), value instanceof Enum<?> row ? row.name() : (String) value);
    } else if (value instanceof Double real) {
      add(name, new long[0], List.of(real), null);
    } else if (value instanceof double[] reals) {
      add(name, new long[0], Arrays.stream(reals).boxed().toList(), null);
    } else if (value != null) {
      add(name, integers(value), List.of(), null);
    }
    return this;
  }

  private static long[] integers(Object value) {
    if (value instanceof Boolean flag) {
      return new long[] {flag ? 1 : 0};
    } else if (value instanceof int[] ints) {
      return Arrays.stream(ints).asLongStream().toArray();
    } else if (value instanceof Integer || value instanceof Long) {
      return new long[] {((Number) value).longValue()};
    }
    return (long[]) value;
  }

  private Settings add(String name, long[] integers, List<Double> reals, @Nullable String text) {
    all.put(name, new GraphSetting(name, integers, reals, text));
    return this;
  }

  Settings putParts(String prefix, Record parts) {
    for (RecordComponent part : parts.getClass().getRecordComponents()) {
      try {
        put(prefix + part.getName(), part.getAccessor().invoke(parts));
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("The ops' records are public.", e);
      }
    }
    return this;
  }

  /** Returns the record whose components are here. */
  <T> T parts(String prefix, Class<T> type) {
    RecordComponent[] parts = type.getRecordComponents();
    Object[] values =
        Arrays.stream(parts).map(it -> value(prefix + it.getName(), it.getGenericType())).toArray();
    try {
      Class<?>[] types =
          Arrays.stream(parts).map(RecordComponent::getType).toArray(Class<?>[]::new);
      return type.getConstructor(types).newInstance(values);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("The ops' records are public.", e);
    }
  }

  <T> @Nullable T optional(String name, Class<T> type) {
    return type.cast(value(name, type));
  }

  <T> T get(String name, Class<T> type) {
    T value = optional(name, type);
    if (value == null) {
      throw damaged(name);
    }
    return value;
  }

  private static IllegalArgumentException damaged(String name) {
    return new IllegalArgumentException("the setting \"" + name + "\" is missing or damaged.");
  }

  private @Nullable Object value(String name, Type wanted) {
    GraphSetting setting = all.get(name);
    if (setting == null) {
      if (wanted instanceof Class<?> type && type.isPrimitive()) {
        throw damaged(name);
      }
      return null;
    }
    if (wanted instanceof ParameterizedType list) {
      int count = get(name, Integer.class);
      if (count > all.size()) {
        throw damaged(name);
      }
      List<@Nullable Object> items = new ArrayList<>();
      for (int at = 0; at < count; at++) {
        items.add(value(name + "." + at, list.getActualTypeArguments()[0]));
      }
      return items;
    }
    Class<?> type = (Class<?>) wanted;
    if (type.isRecord()) {
      return parts(name + ".", type);
    } else if (type.isEnum()) {
      return Arrays.stream(type.getEnumConstants())
          .filter(row -> ((Enum<?>) row).name().equals(setting.text()))
          .findFirst()
          .orElseThrow(
              () ->
                  new IllegalArgumentException(
                      "this Tadpole has no "
                          + type.getSimpleName()
                          + " "
                          + setting.text()
                          + ". Use a newer one."));
    }
    return plain(setting, type);
  }

  private static @Nullable Object plain(GraphSetting setting, Class<?> type) {
    long[] integers = setting.integers();
    boolean isReal = type == double.class || type == Double.class;
    if (!type.isArray()
        && type != String.class
        && (isReal ? setting.reals().size() : integers.length) != 1) {
      throw damaged(setting.name());
    }
    return switch (type.getSimpleName()) {
      case "String" -> setting.text();
      case "long[]" -> integers;
      case "int[]" -> Arrays.stream(integers).mapToInt(Math::toIntExact).toArray();
      case "double[]" -> setting.reals().stream().mapToDouble(Double::doubleValue).toArray();
      case "double", "Double" -> setting.reals().get(0);
      case "boolean", "Boolean" -> Boolean.valueOf(integers[0] != 0);
      case "int", "Integer" -> Integer.valueOf(Math.toIntExact(integers[0]));
      default -> Long.valueOf(integers[0]);
    };
  }
}
