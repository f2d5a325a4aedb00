package io.tadpole.nn;

import io.tadpole.Convolution;
import io.tadpole.INDArray;
import io.tadpole.NDCNN;
import io.tadpole.NDImage;
import io.tadpole.Nd4j;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Convolutions, attention and images. RecordLayers runs these on real ND4J, and {@link
 * LayersAgainstNd4jTest} on Tadpole.
 */
final class Nd4jSpatialCalls {
  private final Map<String, Supplier<INDArray>> calls = new LinkedHashMap<>();

  private Nd4jSpatialCalls() {}

  /** The calls by name. None has run yet. */
  static Map<String, Supplier<INDArray>> all() {
    Nd4jSpatialCalls all = new Nd4jSpatialCalls();
    all.convolutions();
    all.attention();
    all.images();
    return all.calls;
  }

  static INDArray of(long... shape) {
    float[] values = new float[(int) Arrays.stream(shape).reduce(1, (a, b) -> a * b)];
    for (int i = 0; i < values.length; i++) {
      values[i] = (i * i * 31 + i * 17 + 40 * shape.length) % 127 / 128f;
    }
    return Nd4j.createFromArray(values).reshape(shape);
  }

  static INDArray ints(int... values) {
    return Nd4j.createFromArray(values);
  }

  private void convolutions() {
    NDCNN cnn = Nd4j.cnn();
    calls.put(
        "conv1d",
        () ->
            cnn.conv1d(
                of(1, 2, 7),
                of(3, 2, 2),
                of(2),
                Conv1DConfig.builder().k(3).s(2).paddingMode(PaddingMode.CAUSAL).build()));
    Conv2DConfig same =
        Conv2DConfig.builder().kH(2).kW(3).sW(2).paddingMode(PaddingMode.SAME).build();
    calls.put("conv2d", () -> cnn.conv2d(of(1, 2, 3, 4), of(2, 3, 2, 3), of(3), same));
    calls.put("depthwise", () -> cnn.depthWiseConv2d(of(1, 2, 3, 4), of(2, 3, 2, 2), of(4), same));
    calls.put(
        "separable",
        () -> cnn.separableConv2d(of(1, 2, 3, 4), of(2, 3, 2, 2), of(1, 1, 4, 3), of(3), same));
    calls.put(
        "conv3d",
        () ->
            cnn.conv3d(
                of(1, 3, 3, 4, 2),
                of(2, 1, 3, 2, 3),
                Conv3DConfig.builder()
                    .kD(2)
                    .kH(1)
                    .kW(3)
                    .sH(2)
                    .paddingMode(PaddingMode.VALID)
                    .build()));
    calls.put(
        "deconv2d",
        () ->
            cnn.deconv2d(
                of(1, 2, 2, 3),
                of(3, 4, 1, 2),
                of(1),
                DeConv2DConfig.builder().kH(3).kW(4).sH(2).sW(2).isSameMode(true).build()));
    calls.put(
        "deconv3d",
        () ->
            cnn.deconv3d(
                of(1, 2, 1, 2, 2),
                of(2, 1, 2, 3, 2),
                DeConv3DConfig.builder().kD(2).kH(1).kW(2).sW(2).build()));
    calls.put(
        "avgPooling2d",
        () ->
            cnn.avgPooling2d(
                of(1, 1, 3, 4),
                Pooling2DConfig.builder().kH(2).kW(3).paddingMode(PaddingMode.SAME).build()));
    calls.put(
        "extra",
        () ->
            cnn.avgPooling2d(
                of(1, 1, 3, 4), Pooling2DConfig.builder().kH(2).kW(3).pW(1).extra(1).build()));
    calls.put(
        "maxPooling3d",
        () ->
            cnn.maxPooling3d(
                of(1, 2, 3, 2, 4),
                Pooling3DConfig.builder().kD(1).kH(2).kW(2).isNCDHW(true).build()));
    calls.put("im2col", () -> Convolution.im2col(of(1, 2, 3, 3), 2, 2, 2, 1, 0, 0, true));
    calls.put("col2im", () -> Convolution.col2im(of(1, 1, 2, 3, 2, 2), 1, 2, 0, 1, 3, 4));
    calls.put("upsampling2d", () -> cnn.upsampling2d(of(1, 2, 2, 2), 2));
    calls.put("upsampling3d", () -> cnn.upsampling3d(of(1, 1, 2, 2, 2), false, 3, 1, 2));
    for (DataFormat format : DataFormat.values()) {
      calls.put("spaceToDepth " + format, () -> cnn.spaceToDepth(of(1, 2, 4, 2), 2, format));
      calls.put("depthToSpace " + format, () -> cnn.depthToSpace(of(1, 8, 1, 8), 2, format));
    }
    calls.put(
        "spaceToBatch",
        () -> cnn.spaceToBatch(of(2, 3, 2, 2), new int[] {2, 2}, new int[] {1, 0}, 0, 2));
    calls.put(
        "batchToSpace",
        () -> cnn.batchToSpace(of(8, 2, 2, 2), new int[] {2, 2}, new int[] {1, 0}, 0, 2));
    calls.put(
        "dilation2D",
        () ->
            cnn.dilation2D(of(1, 4, 5, 2), of(2, 3, 2), new int[] {1, 2}, new int[] {2, 1}, false));
    calls.put("patches", () -> cnn.extractImagePatches(of(1, 3, 4, 2), 2, 2, 2, 1, 1, 2, true));
    calls.put(
        "lrn",
        () ->
            cnn.localResponseNormalization(
                of(1, 2, 1, 5), new LocalResponseNormalizationConfig(0.5, 0.75, 2, 1)));
  }

  private void attention() {
    INDArray mask = Nd4j.createFromArray(1f, 0f, 1f, 1f, 1f, 0f).reshape(2, 3);
    calls.put(
        "attention",
        () -> Nd4j.nn().dotProductAttention(of(2, 4, 2), of(2, 4, 3), of(2, 5, 3), mask, false));
    calls.put(
        "heads",
        () ->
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

  private void images() {
    NDImage image = Nd4j.image();
    for (ImageResizeMethod method : ImageResizeMethod.values()) {
      calls.put(method + " plain", () -> image.imageResize(of(1, 7, 4, 1), ints(3, 5), method));
      calls.put(
          method + " smooth",
          () -> image.imageResize(of(1, 7, 4, 1), ints(3, 5), false, true, method));
    }
    for (int way : new int[] {0, 1, 2}) {
      calls.put(
          "linear " + way, () -> image.resizeBiLinear(of(1, 7, 4, 1), 4, 5, way == 1, way == 2));
      calls.put(
          "cubic " + way,
          () -> image.resizeBiCubic(of(1, 7, 4, 1), ints(4, 5), way == 1, way == 2));
    }
    INDArray colours = of(2, 2, 3, 3);
    calls.put("rgbToHsv", () -> image.rgbToHsv(colours));
    calls.put("hsvToRgb", () -> image.hsvToRgb(colours));
    calls.put("rgbToYiq", () -> image.rgbToYiq(colours));
    calls.put("yiqToRgb", () -> image.yiqToRgb(colours));
    calls.put("rgbToYuv", () -> image.rgbToYuv(colours));
    calls.put("yuvToRgb", () -> image.yuvToRgb(colours));
    calls.put("hue", () -> image.adjustHue(colours, -0.3));
    calls.put("saturation", () -> image.adjustSaturation(colours, 1.4));
    calls.put("contrast", () -> image.adjustContrast(of(2, 3, 3), 1.4));
    INDArray boxes =
        Nd4j.createFromArray(new float[][] {{0.1f, 0.2f, 0.9f, 1.3f}, {1, 0.6f, 0, 0.1f}});
    calls.put(
        "crops", () -> image.cropAndResize(of(2, 3, 4, 2), boxes, ints(1, 0), ints(2, 3), -1));
    calls.put("suppression", () -> image.nonMaxSuppression(of(12, 4), of(12), 7, 0.2, 0.1));
  }
}
