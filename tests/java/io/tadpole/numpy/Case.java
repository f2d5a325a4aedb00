package io.tadpole.numpy;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.complex.ComplexArray;
import java.math.BigInteger;
import java.net.URLDecoder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One line of a recording; tests/reference/numpy/record.py describes it. */
final class Case {
  final String name;
  final double tolerance;
  final List<String> checks;
  final List<Object> arguments = new ArrayList<>();
  final Map<String, Object> keywords = new LinkedHashMap<>();
  final boolean refused;
  final Object expected;

  /** {@code layout} gives each array among the arguments another place in memory. */
  Case(String line, UnaryOperator<INDArray> layout) {
    Deque<String> words = new ArrayDeque<>(List.of(line.split(" ", -1)));
    name = words.pop();
    tolerance = Double.parseDouble(words.pop());
    checks = List.of(words.pop().split(",", -1));
    while (!words.peek().equals("->")) {
      if (words.peek().endsWith("=")) {
        keywords.put(words.pop().replace("=", ""), value(words, layout));
      } else {
        arguments.add(value(words, layout));
      }
    }
    words.pop();
    refused = words.peek().equals("refused");
    expected = refused ? null : value(words, UnaryOperator.identity());
  }

  private static Object value(Deque<String> words, UnaryOperator<INDArray> layout) {
    String[] parts = words.pop().split(":", -1);
    return switch (parts[0]) {
      case "none" -> null;
      case "b" -> Boolean.valueOf(parts[1]);
      case "i" -> whole(new BigInteger(parts[1]));
      case "d" -> Double.valueOf(parts[1]);
      case "s" -> URLDecoder.decode(parts[1], UTF_8);
      case "T" -> DataType.valueOf(parts[1]);
      case "I" -> items(parts[1], ",").mapToLong(Long::parseLong).toArray();
      case "D" -> items(parts[1], ",").mapToDouble(Double::parseDouble).toArray();
      case "A" -> layout.apply(array(parts[1], parts[2], parts[3]));
      case "C" -> {
        INDArray pairs = array(parts[1], parts[2] + "x2", parts[3]);
        ComplexArray dense = ComplexArray.viewOfPairs(pairs);
        char order = layout.apply(dense.real().dup('c')).ordering();
        yield ComplexArray.of(dense.real(), dense.imag(), order);
      }
      default -> {
        List<Object> list = new ArrayList<>();
        while (!words.peek().equals("]")) {
          list.add(value(words, layout));
        }
        words.pop();
        yield list;
      }
    };
  }

  private static Object whole(BigInteger value) {
    return value.bitLength() < 64 ? (Object) value.longValue() : value;
  }

  private static Stream<String> items(String text, String separator) {
    return Arrays.stream(text.split(separator, -1)).filter(item -> !item.isEmpty());
  }

  private static INDArray array(String typeName, String shape, String values) {
    DataType type = DataType.valueOf(typeName);
    long[] sizes = items(shape, "x").mapToLong(Long::parseLong).toArray();
    INDArray array = Nd4j.create(type, sizes, 'c');
    if (values.isEmpty()) {
      return array;
    }
    INDArray flat =
        type.isFPType()
            ? Nd4j.createFromArray(items(values, ",").mapToDouble(Double::parseDouble).toArray())
            : Nd4j.createFromArray(
                items(values, ",").mapToLong(item -> new BigInteger(item).longValue()).toArray());
    return array.assign(flat.castTo(type).reshape('c', sizes));
  }
}
