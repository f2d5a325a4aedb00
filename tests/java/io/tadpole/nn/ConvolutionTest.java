package io.tadpole.nn;

import static io.tadpole.DataType.DOUBLE;
import static io.tadpole.DataType.FLOAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.DataType;
import io.tadpole.Environment;
import io.tadpole.INDArray;
import io.tadpole.ND4JException;
import io.tadpole.NDCNN;
import io.tadpole.NamedOps;
import io.tadpole.Nd4j;
import io.tadpole.PreparedConv2d;
import io.tadpole.Scope;
import io.tadpole.autodiff.SDVariable;
import io.tadpole.autodiff.SameDiff;
import io.tadpole.autodiff.Sgd;
import io.tadpole.autodiff.TrainingConfig;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The laws, limits and errors of convolution and its kin. */
class ConvolutionTest {
  private static final NDCNN CNN = Nd4j.cnn();
  private static final Conv2DConfig PADDED =
      Conv2DConfig.builder().pH(1).pW(1).dataFormat("NHWC").build();

  /** Values whose sums round, so that their order shows. */
  private static INDArray any(long... shape) {
    return RecordedCall.values(FLOAT, shape.length, shape).div(3);
  }

  @Test
  void theThreadCountChangesNoBit() {
    Environment environment = Nd4j.getEnvironment();
    int before = environment.maxThreads();
    List<List<double[]>> runs = new ArrayList<>();
    try {
      for (int threads : new int[] {1, 3}) {
        environment.setMaxThreads(threads);
        SameDiff graph = SameDiff.create();
        SDVariable x = graph.var("x", any(3, 31, 29, 3));
        SDVariable y = graph.cnn().conv2d(x, graph.var("w", any(3, 3, 3, 32)), PADDED);
        y =
            graph
                .nn()
                .batchNormTraining(y, graph.var("gamma", any(32)), graph.var(any(32)), 1e-5, 3);
        y =
            graph
                .cnn()
                .maxPooling2d(
                    y, Pooling2DConfig.builder().kH(3).kW(3).sH(3).sW(3).isNHWC(true).build());
        graph.setLossVariables(y.mul(y).sum());
        Map<String, INDArray> gradients = graph.calculateGradients(null, "x", "w", "gamma");
        INDArray prepared = CNN.prepareConv2d(any(3, 3, 32, 32), null, PADDED).apply(y.eval());
        runs.add(
            List.of(
                gradients.get("x").toDoubleArray(),
                gradients.get("w").toDoubleArray(),
                gradients.get("gamma").toDoubleArray(),
                prepared.toDoubleArray()));
      }
    } finally {
      environment.setMaxThreads(before);
    }
    assertThat(runs.get(1)).containsExactlyElementsOf(runs.get(0));
  }

  @Test
  void noMatrixOfPatchesIsMade() {
    INDArray x = any(1, 64, 64, 8);
    INDArray weights = any(5, 5, 8, 1);
    Environment environment = Nd4j.getEnvironment();
    environment.resetPeakBytes();
    long before = environment.peakBytes();
    CNN.conv2d(x, weights, PADDED);
    assertThat(environment.peakBytes() - before).isLessThan(2 * 4 * x.length());
  }

  @Test
  void aPreparedLayerFoldsItsNormalisationAndOutlivesItsScope() {
    INDArray x = any(2, 9, 6, 32);
    INDArray bias = any(40);
    INDArray variance = bias.mul(bias).add(0.1);
    INDArray mean = any(1, 40);
    INDArray gamma = any(1, 1, 40);
    PreparedConv2d layer;
    try (Scope unused = Nd4j.scope()) {
      layer =
          CNN.prepareConv2d(any(3, 3, 32, 40), bias, PADDED, mean, variance, gamma, variance, 1e-3);
    }
    INDArray plain = CNN.conv2d(x.castTo(DOUBLE), any(3, 3, 32, 40), bias, PADDED);
    assertThat(layer.apply(x).toDoubleArray())
        .containsExactly(
            Nd4j.nn().batchNorm(plain, mean, variance, gamma, variance, 1e-3, 3).toDoubleArray(),
            within(1e-4));
  }

  /** The transformed input is then made in more than one part. */
  @Test
  void aPreparedLayerTreatsEachImageOfALargeBatchAlike() {
    PreparedConv2d layer = CNN.prepareConv2d(any(3, 3, 32, 32), null, PADDED);
    INDArray one = any(1, 1, 5, 32);
    INDArray batch = layer.apply(one.broadcast(233, 1, 5, 32));
    assertThat(batch.toDoubleArray())
        .isEqualTo(layer.apply(one).broadcast(233, 1, 5, 32).toDoubleArray());
  }

  @Test
  void nanWinsItsWindowsAndNoOthers() {
    for (int channels : new int[] {1, 17}) {
      double[] line = {Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY, 1, Double.NaN, 2, 2};
      INDArray x = Nd4j.createFromArray(line).reshape(1, 1, 6, 1).broadcast(1, 1, 6, channels);
      SameDiff graph = SameDiff.create();
      SDVariable y =
          graph
              .cnn()
              .maxPooling2d(
                  graph.var("x", x),
                  Pooling2DConfig.builder().kH(1).kW(2).sW(2).isNHWC(true).build());
      graph.setLossVariables(y.sum());
      assertThat(y.eval().reshape(3, channels).getColumn(0).toDoubleArray())
          .containsExactly(Double.NEGATIVE_INFINITY, Double.NaN, 2);
      assertThat(
              graph
                  .calculateGradients(null, "x")
                  .get("x")
                  .reshape(6, channels)
                  .getColumn(0)
                  .toDoubleArray())
          .containsExactly(1, 0, 0, 1, 1, 0);
      assertThat(
              Nd4j.image().resize(x, 1, 6, ImageResizeMethod.ResizeLanczos3, true).toDoubleArray())
          .isEqualTo(x.toDoubleArray());
    }
  }

  /** Channel 0 has the mean 2 and the sample variance 2. */
  @Test
  void runningStatisticsMoveInTrainingAndServeInInference() {
    SameDiff graph = SameDiff.create();
    SDVariable mean = graph.constant("mean", Nd4j.zeros(DOUBLE, 1));
    SDVariable variance = graph.constant("variance", Nd4j.ones(DOUBLE, 1));
    SDVariable gamma = graph.var(Nd4j.ones(DOUBLE, 1));
    SDVariable x = graph.constant(Nd4j.createFromArray(1.0, 3.0).reshape(2, 1));
    SDVariable y =
        graph
            .nn()
            .batchNormLayer(
                x, mean, variance, gamma, graph.constant(Nd4j.zeros(DOUBLE, 1)), 0.25, 0, 1);
    graph.setLossVariables(y.mul(x).sum());
    assertThat(y.eval().toDoubleArray()).containsExactly(1, 3);
    graph.setTrainingConfig(TrainingConfig.builder().updater(new Sgd(0.125)).build());
    graph.fit(Map.of());
    assertThat(mean.getArr().toDoubleArray()).containsExactly(0.5);
    assertThat(variance.getArr().toDoubleArray()).containsExactly(1.25);
    assertThat(gamma.getArr().toDoubleArray()).containsExactly(1 - 0.125 * (3 - 1));
    assertThat(y.eval().getDouble(1, 0)).isCloseTo(0.75 * 2.5 / Math.sqrt(1.25), within(1e-12));
  }

  @Test
  void aChannelFarFromZeroKeepsItsVariance() {
    INDArray x = Nd4j.createFromArray(1e7f, 1e7f + 1, 1e7f, 1e7f + 1).reshape(4, 1);
    assertThat(
            Nd4j.nn()
                .batchNormTraining(x, Nd4j.ones(FLOAT, 1), Nd4j.zeros(FLOAT, 1), 0, 1)
                .toDoubleArray())
        .containsExactly(-1, 1, -1, 1);
  }

  @Test
  void bytesAreResizedAsFloatsAndMovedAsBytes() {
    INDArray image = Nd4j.createFromArray(0, 255, 7, 9, 11).reshape(1, 5, 1).castTo(DataType.UBYTE);
    INDArray pair = Nd4j.image().centerCrop(image, 1, 2);
    assertThat(pair).isEqualTo(Nd4j.createFromArray(7, 9).reshape(1, 2, 1).castTo(DataType.UBYTE));
    assertThat(Nd4j.image().centerCrop(image, 1, 4).toDoubleArray()).containsExactly(0, 255, 7, 9);
    INDArray wider = Nd4j.image().resize(pair, 1, 4, ImageResizeMethod.ResizeBilinear, false);
    assertThat(wider).isEqualTo(Nd4j.createFromArray(7f, 7.5f, 8.5f, 9f).reshape(1, 4, 1));
    INDArray size = Nd4j.createFromArray(9, 10);
    assertThat(
            Nd4j.image()
                .imageResize(image, size, true, false, ImageResizeMethod.ResizeNearest)
                .shape())
        .containsExactly(2, 10, 1);
    assertThat(Nd4j.image().rgbToGrayscale(Nd4j.eye(DOUBLE, 3)).toDoubleArray())
        .containsExactly(0.299, 0.587, 0.114);
  }

  @Test
  void aRandomCropTakesEveryPlace() {
    Nd4j.getRandom().setSeed(3);
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < 60; i++) {
      seen.add(
          Arrays.toString(
              Nd4j.image()
                  .randomCrop(Nd4j.createFromArray(1, 2, 3, 4), Nd4j.createFromArray(new int[] {2}))
                  .toIntVector()));
    }
    assertThat(seen).containsExactlyInAnyOrder("[1, 2]", "[2, 3]", "[3, 4]");
  }

  @Test
  void whatDoesNotFitIsRefusedWithTheLayoutExpected() {
    assertThatThrownBy(() -> CNN.conv2d(any(1, 3, 8, 8), any(3, 3, 3, 4), PADDED))
        .hasMessage(
            "conv2d: the input [1, 3, 8, 8], read as NHWC [batch, height, width, channels], has 8"
                + " channels. They do not fit the weights [3, 3, 3, 4], read as YXIO [height,"
                + " width, inputs of a group, outputs].");
    Conv2DConfig sized = Conv2DConfig.builder().kH(3).kW(3).build();
    assertThatThrownBy(() -> CNN.conv2d(any(1, 2, 8, 8), any(4, 2, 3, 3), sized))
        .hasMessageContainingAll("[3, 3]", "[4, 2]", "YXIO", "weightsFormat");
    assertThatThrownBy(() -> CNN.conv2d(any(2, 8, 8), any(3, 3, 2, 4), sized))
        .hasMessageContainingAll("[2, 8, 8]", "4 axes", "NCHW");
    assertThatThrownBy(() -> CNN.conv2d(any(1, 2, 2, 8), any(3, 3, 2, 4), sized))
        .hasMessageContainingAll("spans 3", "height is 2");
    assertThatThrownBy(() -> CNN.conv2d(any(1, 2, 8, 8), any(3, 3, 2, 4), any(2, 2), sized))
        .hasMessageContainingAll("bias", "[2, 2]", "[4]");
    assertThatThrownBy(
            () ->
                CNN.maxPooling2d(
                    any(1, 1, 4, 4), Pooling2DConfig.builder().kH(2).kW(2).pW(2).build()))
        .hasMessageContainingAll("maxPooling2d", "width", "wholly in the padding");
    PreparedConv2d layer = CNN.prepareConv2d(any(3, 3, 2, 4), null, PADDED);
    assertThatThrownBy(() -> layer.apply(any(1, 5, 5, 4))).hasMessageContaining("groups(1)");
    assertThatThrownBy(() -> layer.applyRelu(any(1, 5, 5, 2), any(1, 5, 5, 2)))
        .hasMessage(
            "applyRelu: the residual has the shape [1, 5, 5, 2], and the result [1, 5, 5, 4].");
  }

  /** Through ND4J's names for the ops, with sizes of 0 and arguments at their limits. */
  @Test
  void anyArgumentsGiveAResultOrARefusal() {
    Random random = new Random(5);
    long[] awkward = {-1, 0, 0, 3, 7, Integer.MAX_VALUE, Integer.MAX_VALUE - 1};
    Environment environment = Nd4j.getEnvironment();
    long limit = environment.memoryLimit();
    environment.setMemoryLimit(environment.liveBytes() + (16 << 20));
    try {
      for (String op :
          "conv2d depthwise_conv2d deconv2d maxpool2d avgpool2d im2col col2im extract_image_patches upsampling2d space_to_depth depth_to_space"
              .split(" ", -1)) {
        int count =
            op.contains("space") ? 2 : op.startsWith("up") ? 3 : op.startsWith("ex") ? 7 : 9;
        int results = 0;
        for (int round = 0; round < 250; round++) {
          long[] integers =
              IntStream.range(0, count)
                  .mapToLong(
                      i ->
                          random.nextInt(6) == 0
                              ? awkward[random.nextInt(7)]
                              : op.equals("col2im") && i / 2 == 2 ? -1 : 1 + random.nextInt(2))
                  .toArray();
          List<INDArray> inputs =
              new ArrayList<>(
                  List.of(
                      Nd4j.ones(FLOAT, random.longs(op.equals("col2im") ? 6 : 4, 0, 5).toArray())));
          if (op.contains("conv")) {
            integers[0] = integers[1] = -1;
            inputs.add(Nd4j.ones(FLOAT, random.longs(4, 1, 4).toArray()));
          }
          try (INDArray result =
              NamedOps.exec(op, inputs, integers, new double[0], new boolean[0])) {
            assertThat(result.size(0)).isEqualTo(inputs.get(0).size(0));
            results++;
          } catch (RuntimeException refusal) {
            assertThat(refusal)
                .as("%s of %s", op, Arrays.toString(integers))
                .isNotExactlyInstanceOf(ND4JException.class)
                .hasMessageStartingWith("exec: " + op);
          }
        }
        assertThat(results).as(op).isGreaterThan(5);
      }
    } finally {
      environment.setMemoryLimit(limit);
    }
  }
}
