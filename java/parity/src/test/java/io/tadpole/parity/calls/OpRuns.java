package io.tadpole.parity.calls;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tadpole.Condition;
import io.tadpole.Conditions;
import io.tadpole.CustomOp;
import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Op;
import io.tadpole.compat.DynamicCustomOp;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Runs an op object or a custom op from one line of text, on either library. The line's fields are
 * a key, the class or {@code #name}, whether it is random, and {@code Type=sample} for each
 * argument. op-samples.txt explains the samples.
 */
public final class OpRuns {
  private final List<INDArray> operands = new ArrayList<>();
  private final String[] fields;

  public OpRuns(String line) {
    fields = line.split("\t", -1);
  }

  /** Writes the outcome of each line of plan.txt to the file {@code args[0]}. This runs on ND4J. */
  public static void main(String[] args) throws IOException {
    try {
      Nd4j.zeros(1);
    } catch (LinkageError e) {
      e.printStackTrace();
      System.exit(Calls.NO_NATIVE_LIBRARY);
    }
    try (PrintStream out = new PrintStream(args[0], UTF_8)) {
      for (String line : Files.readAllLines(Path.of("plan.txt"))) {
        OpRuns run = new OpRuns(line);
        out.print(run.fields[0] + "\t");
        out.println(run.outcome());
      }
    }
    System.exit(0);
  }

  /** Describes the results and then the arguments, which shows what was written. */
  public String outcome() {
    try {
      List<INDArray> results = results();
      if (Boolean.parseBoolean(fields[2])) {
        INDArray drawn = results.get(0).castTo(DataType.DOUBLE);
        return Call.describe(
            List.of(
                results.get(0).dataType(), drawn.shape(), drawn.meanNumber(), drawn.stdNumber()));
      }
      return Call.describe(results) + " | " + Call.describe(operands);
    } catch (ReflectiveOperationException | RuntimeException e) {
      Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
      return "throws " + String.valueOf(cause).replaceAll("\\s+", " ");
    }
  }

  public List<INDArray> results() throws ReflectiveOperationException {
    Nd4j.getRandom().setSeed(1);
    List<String[]> arguments = Stream.of(fields).skip(3).map(it -> it.split("=", 2)).toList();
    Object op = fields[1].startsWith("#") ? named(arguments) : constructed(arguments);
    if (op instanceof CustomOp custom) {
      return List.of(Nd4j.exec(custom));
    }
    return List.of(Nd4j.exec((Op) op));
  }

  private Object named(List<String[]> arguments) {
    DynamicCustomOp op = DynamicCustomOp.builder(fields[1].substring(1)).build();
    for (String[] argument : arguments) {
      for (String text : argument[1].split(argument[0].equals("inputs") ? "\\+" : ",", -1)) {
        if (text.isEmpty() || text.equals("null")) {
          continue;
        }
        switch (argument[0]) {
          case "inputs" -> op.addInputArgument(array(text));
          case "integers" -> op.addIArgument(whole(text));
          case "reals" -> op.addTArgument(Double.parseDouble(text));
          case "booleans" -> op.addBArgument(Boolean.parseBoolean(text));
          default -> op.addDArgument(DataType.valueOf(text));
        }
      }
    }
    return op;
  }

  /** A custom op takes a boolean or a data type among its integers as a number. */
  private static long whole(String text) {
    if (text.matches("true|false")) {
      return text.equals("true") ? 1 : 0;
    }
    return text.matches("[A-Z].*") ? DataType.valueOf(text).toInt() : Long.parseLong(text);
  }

  private Object constructed(List<String[]> arguments) throws ReflectiveOperationException {
    List<String> types = arguments.stream().map(argument -> argument[0]).toList();
    for (Constructor<?> constructor : Class.forName(fields[1]).getConstructors()) {
      Class<?>[] taken = constructor.getParameterTypes();
      if (Stream.of(taken).map(Class::getSimpleName).toList().equals(types)) {
        Object[] values = new Object[taken.length];
        for (int i = 0; i < values.length; i++) {
          values[i] = value(taken[i], arguments.get(i)[1]);
        }
        return constructor.newInstance(values);
      }
    }
    throw new NoSuchMethodException("no constructor takes " + types);
  }

  private Object value(Class<?> type, String text) throws ReflectiveOperationException {
    if (text.equals("null")) {
      return null;
    } else if (type.isEnum()) {
      Object[] all = type.getEnumConstants();
      return text.matches("\\d+") ? all[Integer.parseInt(text)] : type.getField(text).get(null);
    } else if (type == Condition.class) {
      String[] parts = text.split(":", -1);
      return Conditions.class
          .getMethod(parts[0], Number.class)
          .invoke(null, Double.valueOf(parts[1]));
    }
    return switch (type.getSimpleName()) {
      case "INDArray" -> array(text);
      case "INDArray[]" ->
          Stream.of(text.split("\\+", -1)).map(this::array).toArray(INDArray[]::new);
      case "int", "Integer" -> Integer.valueOf(Math.toIntExact(whole(text)));
      case "long" -> Long.valueOf(text);
      case "double", "Number" -> Double.valueOf(text);
      case "boolean" -> Boolean.valueOf(text);
      case "char" -> Character.valueOf(text.charAt(0));
      case "String" -> text;
      case "List" ->
          Stream.of(text.split(",", -1)).filter(it -> !it.isEmpty()).map(Double::valueOf).toList();
      case "int[]" -> ints(text, ",");
      case "long[]" -> Arrays.stream(ints(text, ",")).asLongStream().toArray();
      case "int[][]" ->
          Stream.of(text.split(";", -1)).map(it -> ints(it, ",")).toArray(int[][]::new);
      default -> built(type, text);
    };
  }

  private Object built(Class<?> type, String settings) throws ReflectiveOperationException {
    Object builder = type.getMethod("builder").invoke(null);
    for (String setting : settings.split(",", -1)) {
      String[] parts = setting.split(":", -1);
      Method setter =
          Stream.of(builder.getClass().getMethods())
              .filter(it -> it.getName().equals(parts[0]))
              .findFirst()
              .orElseThrow();
      // An array among the settings is SHAPE/VALUES, in the type of the first operand.
      String sample =
          parts[1].contains("/") ? operands.get(0).dataType() + "/" + parts[1] : parts[1];
      setter.invoke(builder, value(setter.getParameterTypes()[0], sample));
    }
    return builder.getClass().getMethod("build").invoke(builder);
  }

  private static int[] ints(String text, String separator) {
    return Stream.of(text.split(separator, -1))
        .filter(it -> !it.isEmpty())
        .mapToInt(Integer::parseInt)
        .toArray();
  }

  private INDArray array(String text) {
    String[] parts = text.split("[/:]", -1);
    long[] shape = Arrays.stream(ints(parts[1], "x")).asLongStream().toArray();
    double[] values = new double[(int) Arrays.stream(shape).reduce(1, (a, b) -> a * b)];
    String[] listed = parts[2].split(",", -1);
    Random random = new Random(31L * parts[2].hashCode() + 1_000_003L * operands.size());
    for (int i = 0; i < values.length; i++) {
      double magnitude = (16 + random.nextInt(240)) / 64.0;
      values[i] =
          switch (parts[2]) {
            case "any" -> random.nextBoolean() ? magnitude : -magnitude;
            case "positive" -> magnitude;
            case "fraction" -> magnitude / 4.5;
            case "ties" -> random.nextInt(3);
            default -> Double.parseDouble(listed[i % listed.length]);
          };
    }
    operands.add(
        Nd4j.createFromArray(values).castTo(DataType.valueOf(parts[0])).reshape(shape).dup('c'));
    return operands.get(operands.size() - 1);
  }
}
