package io.tadpole.nn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.Convolution;
import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.autodiff.SameDiff;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.platform.commons.support.ReflectionSupport;

/** A line of the file that tests/reference/digests.py writes. */
final class RecordedCall {
  final String name;
  final String op;
  private final int[] integers;
  private final List<long[]> shapes;
  private final String[] digests;

  private RecordedCall(String line) {
    name = line.substring(0, line.indexOf(" = "));
    String[] parts = name.split("; ", -1);
    op = parts[0];
    integers = Stream.of(parts[1].split(" ", -1)).mapToInt(Integer::parseInt).toArray();
    shapes = Stream.of(parts).skip(2).map(RecordedCall::shape).toList();
    digests = line.substring(name.length() + 3).split("; ", -1);
  }

  static List<RecordedCall> all(Path folder) throws IOException {
    List<RecordedCall> calls = new ArrayList<>();
    for (String file : List.of("convolution.txt.gz", "layers.txt.gz")) {
      try (InputStream in = new GZIPInputStream(Files.newInputStream(folder.resolve(file)))) {
        new String(in.readAllBytes(), UTF_8).lines().map(RecordedCall::new).forEach(calls::add);
      }
    }
    return calls;
  }

  private static long[] shape(String words) {
    return Stream.of(words.split(" ", -1)).mapToLong(Long::parseLong).toArray();
  }

  private static double value(long index, int seed) {
    long i = index + 1000L * seed;
    return ((i * i * 31 + i * 17) % 65521 % 255 - 127) / 64.0;
  }

  static INDArray values(DataType type, int seed, long... shape) {
    double[] all = new double[(int) Arrays.stream(shape).reduce(1, (a, b) -> a * b)];
    Arrays.setAll(all, i -> value(i, seed));
    return Nd4j.createFromArray(all).reshape(shape).castTo(type);
  }

  List<INDArray> operands(DataType type) {
    return shapes.stream().map(shape -> values(type, shapes.indexOf(shape), shape)).toList();
  }

  boolean hasGradients() {
    return digests.length > 1;
  }

  /** Checks the result, which is number 0, or the gradient of the operand before {@code number}. */
  void check(int number, INDArray actual, double tolerance) {
    String[] digest = digests[number].split(":", -1);
    assertThat(actual.shape()).as("%s: %d", name, number).isEqualTo(shape(digest[0]));
    double[] expected =
        Stream.of(digest[1].split(" ", -1)).mapToDouble(Double::parseDouble).toArray();
    double[] all = actual.toDoubleArray();
    double[] found = new double[expected.length];
    for (int i = 0; i < all.length; i++) {
      found[0] = Math.max(found[0], Math.abs(all[i]));
      found[1] += all[i] * value(i, 8) / Math.sqrt(all.length);
      found[2] += all[i] * value(i, 9) / Math.sqrt(all.length);
    }
    for (int k = 0; k < 6; k++) {
      found[3 + k] = all[k * (all.length - 1) / 5];
    }
    double allowed = Math.max(tolerance, op.equals("pillow") ? 1e-6 : 0) * Math.max(1, expected[0]);
    assertThat(found)
        .as("%s: %d in %s", name, number, actual.dataType())
        .containsExactly(expected, within(allowed));
  }

  /** Makes the call on arrays, or on variables of {@code graph} if that is not null. */
  Object make(SameDiff graph, List<?> operands) {
    Object cnn = graph == null ? Nd4j.cnn() : graph.cnn();
    Object image = graph == null ? Nd4j.image() : graph.image();
    Object nn = graph == null ? Nd4j.nn() : graph.nn();
    int[] n = integers;
    return switch (op) {
      case "conv1d", "conv2d", "conv3d", "deconv2d", "deconv3d" ->
          call(cnn, op, operands, config());
      case "depthwise" -> call(cnn, "depthWiseConv2d", operands, config());
      case "separable" -> call(cnn, "separableConv2d", operands, config());
      case "maxpool2d", "maxpool3d", "avgpool2d", "avgpool3d" ->
          call(cnn, op.replace("pool", "Pooling"), operands, config());
      case "argmax" -> ((Object[]) call(cnn, "maxPoolWithArgmax", operands, config()))[1];
      case "adaptive" ->
          n.length == 3
              ? call(cnn, "adaptiveAvgPooling2d", operands, n[1], n[2], DataFormat.values()[n[0]])
              : call(cnn, "adaptiveAvgPooling3d", operands, n[0] == 0, n[1], n[2], n[3]);
      case "upsample" ->
          n.length == 3
              ? call(cnn, "upsampling2d", operands, n[1], n[2], n[0] == 0)
              : call(cnn, "upsampling3d", operands, n[0] == 0, n[1], n[2], n[3]);
      case "im2col" -> call(cnn, "im2Col", operands, config());
      case "col2im" -> {
        INDArray columns = (INDArray) operands.get(0);
        INDArray out = Nd4j.zeros(columns.dataType(), 2, 3, n[9], n[10]);
        yield Convolution.col2im(columns, out, n[2], n[3], n[4], n[5], n[9], n[10], n[6], n[7]);
      }
      case "batchNormTraining" -> call(nn, op, operands, 1e-3, n);
      case "lrn" ->
          call(
              cnn,
              "localResponseNormalization",
              operands,
              new LocalResponseNormalizationConfig(0.3, 0.75, 2, n[0]));
      case "resize", "pillow" ->
          call(image, "resize", operands, n[0], n[1], ImageResizeMethod.values()[n[2]], n[3] == 1);
      case "bilinearCorners" -> call(image, "resizeBiLinear", operands, n[0], n[1], true, false);
      case "bicubicCorners" ->
          call(
              image,
              "resizeBiCubic",
              operands,
              constant(graph, Nd4j.createFromArray(n)),
              true,
              false);
      case "linear" -> call(nn, op, padded(operands, 3, null), activation());
      case "exactGelu" -> call(nn, op, operands);
      case "layerNorm", "rmsNorm" -> call(nn, op, operands, 1e-3);
      case "rope" -> call(nn, op, operands, (long) n[0], 1e4);
      case "embedding" ->
          call(nn, op, operands, constant(graph, Nd4j.createFromArray(n).reshape(2, 3)));
      case "attention" -> {
        long[] hiding = Arrays.stream(n).skip(1).asLongStream().toArray();
        Object mask =
            n.length == 1 ? null : constant(graph, values(DataType.FLOAT, 6, hiding).gt(-0.5));
        yield call(nn, "scaledDotProductAttention", padded(operands, 4, mask), n[0] == 1);
      }
      default -> throw new AssertionError(op);
    };
  }

  FusedActivation activation() {
    return FusedActivation.values()[integers[0]];
  }

  private static Object constant(SameDiff graph, INDArray value) {
    return graph == null ? value : graph.constant(value);
  }

  private static List<Object> padded(List<?> operands, int count, Object last) {
    List<Object> all = new ArrayList<>(operands);
    all.add(last);
    return all.subList(0, count);
  }

  /** The namespaces of arrays and of graphs have the same methods, and no common type. */
  private static Object call(Object namespace, String method, List<?> operands, Object... more) {
    List<Object> all = new ArrayList<>(operands);
    all.addAll(Arrays.asList(more));
    return ReflectionSupport.invokeMethod(
        Stream.of(namespace.getClass().getMethods())
            .filter(
                it ->
                    it.getName().equals(method)
                        && it.getParameterCount() == all.size()
                        && it.getParameterTypes()[0] != String.class
                        && (!(all.get(all.size() - 1) instanceof Double)
                            || it.getParameterTypes()[all.size() - 1] == double.class))
            .findFirst()
            .orElseThrow(),
        namespace,
        all.toArray());
  }

  BaseConvolutionConfig config() {
    int rank = op.endsWith("1d") ? 1 : op.endsWith("3d") ? 3 : 2;
    int[] own = Arrays.copyOfRange(integers, 4 * rank + 1, 4 * rank + 7);
    String letters = "DHW".substring(3 - rank);
    String format = own[0] == 1 ? "N" + letters + "C" : "NC" + letters;
    WeightsFormat weights = WeightsFormat.values()[own[1]];
    Pooling2D.Divisor divisor = Pooling2D.Divisor.values()[own[0]];
    int[] n = integers;
    return switch (op) {
      case "conv1d" ->
          Conv1DConfig.builder()
              .k(n[0])
              .s(n[1])
              .p(n[2])
              .d(n[3])
              .paddingMode(PaddingMode.values()[n[4]])
              .dataFormat(format)
              .weightsFormat(weights)
              .build();
      case "conv3d" ->
          volume(Conv3DConfig.builder()).dataFormat(format).weightsFormat(weights).build();
      case "deconv2d" ->
          plane(DeConv2DConfig.builder(), 2)
              .dataFormat(format)
              .weightsFormat(weights)
              .groups(own[2])
              .outputPadding(own[3], own[4])
              .build();
      case "deconv3d" ->
          volume(DeConv3DConfig.builder())
              .dataFormat(format)
              .weightsFormat(weights)
              .groups(own[2])
              .outputPadding(own[3], own[4], own[5])
              .build();
      case "maxpool2d", "avgpool2d", "argmax" ->
          plane(Pooling2DConfig.builder(), 2).divisor(divisor).isNHWC(own[1] == 1).build();
      case "maxpool3d", "avgpool3d" ->
          volume(Pooling3DConfig.builder()).divisor(divisor).isNCDHW(own[1] == 0).build();
      default ->
          plane(Conv2DConfig.builder(), 2)
              .dataFormat(format)
              .weightsFormat(weights)
              .groups(own[2])
              .build();
    };
  }

  private <B extends PlaneConfig.Builder<B>> B plane(B builder, int rank) {
    int[] n = integers;
    builder.kH(n[rank - 2]).kW(n[rank - 1]).sH(n[2 * rank - 2]).sW(n[2 * rank - 1]);
    builder.pH(n[3 * rank - 2]).pW(n[3 * rank - 1]).dH(n[4 * rank - 2]).dW(n[4 * rank - 1]);
    return builder.paddingMode(PaddingMode.values()[n[4 * rank]]);
  }

  private <B extends VolumeConfig.Builder<B>> B volume(B builder) {
    return plane(builder, 3).kD(integers[0]).sD(integers[3]).pD(integers[6]).dD(integers[9]);
  }
}
