package io.tadpole.numpy;

import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** Finds the overloads of a function that a recorded case can be passed to. */
final class Calls {
  /** By the prefix of their functions' names. */
  static final Map<String, Object> NAMESPACES =
      Map.of("linalg.", Np.linalg, "fft.", Np.fft, "rng.", Np.defaultRng(1));

  private static final Object NO_FIT = new Object();

  private Calls() {}

  /** Returns a call of each overload that takes the case's arguments. */
  static List<Callable<Object>> of(Case recorded) {
    String prefix = recorded.name.substring(0, recorded.name.indexOf('.') + 1);
    Object receiver = NAMESPACES.get(prefix);
    Keywords keywords = Keywords.NONE;
    for (Map.Entry<String, Object> keyword : recorded.keywords.entrySet()) {
      Object value = keyword.getValue();
      Object axes = keyword.getKey().startsWith("ax") ? fitted(value, int[].class) : NO_FIT;
      keywords =
          keywords.with(keyword.getKey(), value instanceof long[] && axes != NO_FIT ? axes : value);
    }
    List<Callable<Object>> calls = new ArrayList<>();
    for (Method method : (receiver == null ? Np.class : receiver.getClass()).getMethods()) {
      if (recorded.name.equals(prefix + method.getName())) {
        List<Object> given = new ArrayList<>(recorded.arguments);
        if (List.of(method.getParameterTypes()).contains(Keywords.class)
            || keywords != Keywords.NONE) {
          given.add(keywords);
        }
        Object[] arguments = arguments(method, given);
        if (!Arrays.asList(arguments).contains(NO_FIT)) {
          calls.add(() -> invoke(method, receiver, arguments));
        }
      }
    }
    return calls;
  }

  private static Object invoke(Method method, Object receiver, Object[] arguments)
      throws IllegalAccessException {
    try {
      return method.invoke(receiver, arguments);
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e);
    }
  }

  private static Object[] arguments(Method method, List<Object> given) {
    Class<?>[] types = method.getParameterTypes();
    int last = types.length - 1;
    Object[] arguments = new Object[types.length];
    if (given.size() < last || (given.size() != types.length && !method.isVarArgs())) {
      return new Object[] {NO_FIT};
    }
    for (int i = 0; i < types.length; i++) {
      boolean whole = i < last || given.size() == types.length;
      arguments[i] = whole ? fitted(given.get(i), types[i]) : NO_FIT;
    }
    if (method.isVarArgs() && arguments[last] == NO_FIT) {
      arguments[last] = fitted(given.subList(last, given.size()), types[last]);
    }
    return arguments;
  }

  /** Converts as the compiler would for a literal, and a tuple or a list to a Java array. */
  private static Object fitted(Object value, Class<?> type) {
    if (value instanceof Long whole && type.isPrimitive()) {
      boolean fitsInt = type == int.class && whole == whole.intValue();
      return fitsInt
          ? (Object) whole.intValue()
          : type == long.class || type == double.class ? whole : NO_FIT;
    } else if (type.isInstance(value)
        || (type == double.class && value instanceof Double)
        || (type == boolean.class && value instanceof Boolean)) {
      return value;
    } else if (value instanceof long[] wholes) {
      return fitted(Arrays.stream(wholes).boxed().toList(), type.isArray() ? type : void.class);
    } else if (value instanceof List<?> items && type.isArray()) {
      Object array = Array.newInstance(type.getComponentType(), items.size());
      for (int i = 0; i < items.size(); i++) {
        Object item = fitted(items.get(i), type.getComponentType());
        if (item == NO_FIT || item instanceof Keywords) {
          return NO_FIT;
        }
        Array.set(array, i, item);
      }
      return array;
    }
    return NO_FIT;
  }
}
