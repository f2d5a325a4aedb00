package io.tadpole.nn;

import io.tadpole.Convolution;
import io.tadpole.INDArray;
import io.tadpole.NDCNN;
import io.tadpole.NDImage;
import io.tadpole.Nd4j;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The calls of RecordLayers.java give what real ND4J gave: its layouts, defaults and filters. */
class LayersAgainstNd4jTest {
  private final Map<String, String[]> recorded = new HashMap<>();
  private final SoftAssertions softly = new SoftAssertions();

  @BeforeEach
  void read() throws IOException {
    for (String line :
        Files.readAllLines(
            Path.of(System.getProperty("tadpole.root"), "tests/reference/nd4j_layers.txt"))) {
      recorded.put(line.substring(0, line.indexOf(';')), line.split(";", -1));
    }
  }

  @AfterEach
  void report() {
    softly.assertAll();
  }

  private static INDArray of(long... shape) {
    float[] values = new float[(int) Arrays.stream(shape).reduce(1, (a, b) -> a * b)];
    for (int i = 0; i < values.length; i++) {
      values[i] = (i * i * 31 + i * 17 + 40 * shape.length) % 127 / 128f;
    }
    return Nd4j.createFromArray(values).reshape(shape);
  }

  private static INDArray ints(int... values) {
    return Nd4j.createFromArray(values);
  }

  private void check(String name, INDArray result) {
    String[] line = recorded.get(name);
    double[] expected =
        Stream.of(line[2].split(" ", -1)).mapToDouble(Double::parseDouble).toArray();
    // ND4J looks some cubics up in a table of 1024 steps.
    double tolerance = name.startsWith("cubic") || name.equals("ResizeBicubic plain") ? 1e-3 : 1e-5;
    softly.assertThat(Arrays.toString(result.shape())).as(name).isEqualTo(line[1]);
    softly
        .assertThat(result.toDoubleArray())
        .as(name)
        .containsExactly(expected, Offset.offset(tolerance));
  }

  @Test
  void convolutionsAndTheirKinAgree() {
    NDCNN cnn = Nd4j.cnn();
    check(
        "conv1d",
        cnn.conv1d(
            of(1, 2, 7),
            of(3, 2, 2),
            of(2),
            Conv1DConfig.builder().k(3).s(2).paddingMode(PaddingMode.CAUSAL).build()));
    Conv2DConfig same =
        Conv2DConfig.builder().kH(2).kW(3).sW(2).paddingMode(PaddingMode.SAME).build();
    check("conv2d", cnn.conv2d(of(1, 2, 3, 4), of(2, 3, 2, 3), of(3), same));
    check("depthwise", cnn.depthWiseConv2d(of(1, 2, 3, 4), of(2, 3, 2, 2), of(4), same));
    check(
        "separable",
        cnn.separableConv2d(of(1, 2, 3, 4), of(2, 3, 2, 2), of(1, 1, 4, 3), of(3), same));
    check(
        "conv3d",
        cnn.conv3d(
            of(1, 3, 3, 4, 2),
            of(2, 1, 3, 2, 3),
            Conv3DConfig.builder().kD(2).kH(1).kW(3).sH(2).paddingMode(PaddingMode.VALID).build()));
    check(
        "deconv2d",
        cnn.deconv2d(
            of(1, 2, 2, 3),
            of(3, 4, 1, 2),
            of(1),
            DeConv2DConfig.builder().kH(3).kW(4).sH(2).sW(2).isSameMode(true).build()));
    check(
        "deconv3d",
        cnn.deconv3d(
            of(1, 2, 1, 2, 2),
            of(2, 1, 2, 3, 2),
            DeConv3DConfig.builder().kD(2).kH(1).kW(2).sW(2).build()));
    check(
        "avgPooling2d",
        cnn.avgPooling2d(
            of(1, 1, 3, 4),
            Pooling2DConfig.builder().kH(2).kW(3).paddingMode(PaddingMode.SAME).build()));
    check(
        "extra",
        cnn.avgPooling2d(
            of(1, 1, 3, 4), Pooling2DConfig.builder().kH(2).kW(3).pW(1).extra(1).build()));
    check(
        "maxPooling3d",
        cnn.maxPooling3d(
            of(1, 2, 3, 2, 4), Pooling3DConfig.builder().kD(1).kH(2).kW(2).isNCDHW(true).build()));
    check("im2col", Convolution.im2col(of(1, 2, 3, 3), 2, 2, 2, 1, 0, 0, true));
    check("col2im", Convolution.col2im(of(1, 1, 2, 3, 2, 2), 1, 2, 0, 1, 3, 4));
    check("upsampling2d", cnn.upsampling2d(of(1, 2, 2, 2), 2));
    check("upsampling3d", cnn.upsampling3d(of(1, 1, 2, 2, 2), false, 3, 1, 2));
    for (DataFormat format : DataFormat.values()) {
      check("spaceToDepth " + format, cnn.spaceToDepth(of(1, 2, 4, 2), 2, format));
      check("depthToSpace " + format, cnn.depthToSpace(of(1, 8, 1, 8), 2, format));
    }
    check(
        "spaceToBatch", cnn.spaceToBatch(of(2, 3, 2, 2), new int[] {2, 2}, new int[] {1, 0}, 0, 2));
    check(
        "batchToSpace", cnn.batchToSpace(of(8, 2, 2, 2), new int[] {2, 2}, new int[] {1, 0}, 0, 2));
    check(
        "dilation2D",
        cnn.dilation2D(of(1, 4, 5, 2), of(2, 3, 2), new int[] {1, 2}, new int[] {2, 1}, false));
    check("patches", cnn.extractImagePatches(of(1, 3, 4, 2), 2, 2, 2, 1, 1, 2, true));
    check(
        "lrn",
        cnn.localResponseNormalization(
            of(1, 2, 1, 5), new LocalResponseNormalizationConfig(0.5, 0.75, 2, 1)));
  }

  @Test
  void attentionAgrees() {
    INDArray mask = Nd4j.createFromArray(1f, 0f, 1f, 1f, 1f, 0f).reshape(2, 3);
    check(
        "attention",
        Nd4j.nn().dotProductAttention(of(2, 4, 2), of(2, 4, 3), of(2, 5, 3), mask, false));
    check(
        "heads",
        Nd4j.nn()
            .multiHeadDotProductAttention(
                of(2, 4, 2),
                of(2, 4, 3),
                of(2, 5, 3),
                of(2, 3, 4),
                of(2, 3, 4).mul(-2),
                of(2, 2, 5),
                of(4, 3),
                mask,
                true));
  }

  @Test
  void imagesAgree() {
    NDImage image = Nd4j.image();
    for (ImageResizeMethod method : ImageResizeMethod.values()) {
      check(method + " plain", image.imageResize(of(1, 7, 4, 1), ints(3, 5), method));
      check(method + " smooth", image.imageResize(of(1, 7, 4, 1), ints(3, 5), false, true, method));
    }
    for (int way = 0; way < 3; way++) {
      check("linear " + way, image.resizeBiLinear(of(1, 7, 4, 1), 4, 5, way == 1, way == 2));
      check("cubic " + way, image.resizeBiCubic(of(1, 7, 4, 1), ints(4, 5), way == 1, way == 2));
    }
    INDArray colours = of(2, 2, 3, 3);
    check("rgbToHsv", image.rgbToHsv(colours));
    check("hsvToRgb", image.hsvToRgb(colours));
    check("rgbToYiq", image.rgbToYiq(colours));
    check("yiqToRgb", image.yiqToRgb(colours));
    check("rgbToYuv", image.rgbToYuv(colours));
    check("yuvToRgb", image.yuvToRgb(colours));
    check("hue", image.adjustHue(colours, -0.3));
    check("saturation", image.adjustSaturation(colours, 1.4));
    check("contrast", image.adjustContrast(of(2, 3, 3), 1.4));
    INDArray boxes =
        Nd4j.createFromArray(new float[][] {{0.1f, 0.2f, 0.9f, 1.3f}, {1, 0.6f, 0, 0.1f}});
    check("crops", image.cropAndResize(of(2, 3, 4, 2), boxes, ints(1, 0), ints(2, 3), -1));
    check("suppression", image.nonMaxSuppression(of(12, 4), of(12), 7, 0.2, 0.1));
  }
}
