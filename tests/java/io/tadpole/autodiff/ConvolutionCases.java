package io.tadpole.autodiff;

import io.tadpole.internal.call.Operation;
import io.tadpole.nn.Conv1DConfig;
import io.tadpole.nn.Conv2DConfig;
import io.tadpole.nn.Conv3DConfig;
import io.tadpole.nn.DataFormat;
import io.tadpole.nn.DeConv2DConfig;
import io.tadpole.nn.DeConv3DConfig;
import io.tadpole.nn.ImageResizeMethod;
import io.tadpole.nn.LocalResponseNormalizationConfig;
import io.tadpole.nn.PaddingMode;
import io.tadpole.nn.Pooling2DConfig;
import io.tadpole.nn.Pooling3DConfig;
import io.tadpole.nn.WeightsFormat;
import java.util.List;
import java.util.function.Function;

/** Convolution, pooling, batch normalisation and images. */
final class ConvolutionCases implements GradientCases {
  @Override
  public void addTo(List<Function<CaseGraph, SDVariable>> cases) {
    addConvolutions(cases);
    addWindows(cases);
    addImages(cases);
    cases.add(
        g ->
            g.sd.nn.batchNormLayer(
                g.any(3, 2),
                g.fixed(2),
                g.sd.constant(g.draw(1, 2, 2)),
                g.any(2),
                g.any(2),
                0.1,
                1e-3,
                1));
    cases.add(
        g ->
            g.sd.nn.batchNorm(
                g.any(2, 3, 2), g.any(3), g.fraction(3), g.any(3), g.any(3), 1e-3, 1));
    cases.add(
        g ->
            g.sd.nn.batchNorm(
                g.any(2, 3, 2),
                g.any(2, 2),
                g.fraction(2, 1, 2),
                g.any(2, 2),
                g.any(2, 2),
                0,
                0,
                2));
    cases.add(g -> g.sd.nn.batchNormTraining(g.any(3, 2, 2), g.any(2), g.any(1, 2), 1e-3, -1));
    cases.add(g -> g.sd.nn.batchNormTraining(g.any(2, 3, 2), g.any(2, 2), g.any(2, 2), 0, 0, 2));
  }

  @Override
  public List<Class<? extends Operation>> sizedByValues() {
    return List.of(
        Operation.ResizeTo.class, Operation.CropAndResize.class, Operation.NonMaxSuppression.class);
  }

  private static void addConvolutions(List<Function<CaseGraph, SDVariable>> cases) {
    Conv1DConfig causal = Conv1DConfig.builder().d(2).paddingMode(PaddingMode.CAUSAL).build();
    cases.add(g -> g.sd.cnn.conv1d(g.any(2, 2, 5), g.any(2, 2, 3), g.any(3), causal));
    Conv2DConfig strided =
        Conv2DConfig.builder()
            .sH(2)
            .pW(1)
            .dataFormat("NHWC")
            .weightsFormat(WeightsFormat.OIYX)
            .build();
    cases.add(g -> g.sd.cnn.conv2d(g.any(1, 4, 2, 4), g.any(2, 2, 2, 3), g.any(1, 2), strided));
    Conv3DConfig deep = Conv3DConfig.builder().sD(2).isSameMode(true).build();
    cases.add(g -> g.sd.cnn.conv3d(g.any(1, 3, 2, 2, 2), g.any(2, 1, 2, 2, 2), deep));
    Conv2DConfig same = Conv2DConfig.builder().isSameMode(true).build();
    cases.add(g -> g.sd.cnn.depthWiseConv2d(g.any(1, 2, 3, 3), g.any(2, 2, 2, 2), g.any(4), same));
    cases.add(
        g ->
            g.sd.cnn.separableConv2d(
                g.any(1, 2, 3, 2), g.any(2, 2, 2, 1), g.any(1, 1, 2, 3), g.any(3), same));
    DeConv2DConfig doubled = DeConv2DConfig.builder().sH(2).sW(2).isSameMode(true).build();
    cases.add(g -> g.sd.cnn.deconv2d(g.any(1, 2, 2, 3), g.any(3, 1, 3, 2), g.any(3), doubled));
    DeConv3DConfig longer = DeConv3DConfig.builder().sD(2).outputPadding(1, 0, 0).build();
    cases.add(g -> g.sd.cnn.deconv3d(g.any(1, 2, 2, 1, 2), g.any(2, 2, 1, 1, 2), longer));
  }

  private static void addWindows(List<Function<CaseGraph, SDVariable>> cases) {
    Pooling2DConfig plane = Pooling2DConfig.builder().kH(2).kW(3).pW(1).build();
    Pooling3DConfig volume =
        Pooling3DConfig.builder().kD(2).kH(1).kW(2).isSameMode(true).isNCDHW(false).build();
    cases.add(g -> g.sd.cnn.maxPooling2d(g.any(1, 2, 3, 4), plane));
    cases.add(g -> g.sd.cnn.avgPooling2d(g.any(1, 2, 3, 4), plane));
    cases.add(g -> g.sd.cnn.maxPoolWithArgmax(g.fixed(1, 2, 3, 4), plane)[1]);
    cases.add(g -> g.sd.cnn.maxPooling3d(g.any(1, 2, 2, 3, 2), volume));
    cases.add(g -> g.sd.cnn.avgPooling3d(g.any(1, 2, 2, 3, 2), volume));
    cases.add(g -> g.sd.cnn.adaptiveAvgPooling2d(g.any(1, 5, 2, 2), 2, 3, DataFormat.NHWC));
    cases.add(g -> g.sd.cnn.upsampling2d(g.any(1, 2, 2, 3), 2));
    cases.add(g -> g.sd.cnn.upsampling3d(g.any(1, 2, 1, 2, 2), false, 1, 2, 3));
    Conv2DConfig window = Conv2DConfig.builder().kH(2).kW(2).sH(2).pW(1).dW(2).build();
    cases.add(g -> g.sd.cnn.im2Col(g.any(1, 2, 3, 3), window));
    cases.add(g -> g.sd.cnn.col2Im(g.any(1, 1, 2, 2, 2, 3), window));
    cases.add(g -> g.sd.cnn.extractImagePatches(g.any(1, 3, 4, 2), 2, 2, 2, 1, 1, 2, true));
    cases.add(
        g ->
            g.sd.cnn.dilation2D(
                g.any(1, 3, 4, 2), g.any(2, 2, 2), new int[] {1, 2}, new int[] {2, 1}, true));
    cases.add(
        g ->
            g.sd.cnn.localResponseNormalization(
                g.any(1, 2, 1, 4), new LocalResponseNormalizationConfig(0.5, 0.75, 2, 1)));
    for (DataFormat format : DataFormat.values()) {
      cases.add(g -> g.sd.cnn.spaceToDepth(g.any(1, 2, 4, 2), 2, format));
      cases.add(g -> g.sd.cnn.depthToSpace(g.any(1, 4, 2, 4), 2, format));
    }
    cases.add(
        g -> g.sd.cnn.spaceToBatch(g.any(2, 3, 2, 1), new int[] {2, 3}, new int[] {1, 0}, 0, 1));
    cases.add(
        g -> g.sd.cnn.batchToSpace(g.any(4, 2, 2, 1), new int[] {2, 1}, new int[] {1, 0}, 0, 1));
  }

  private static void addImages(List<Function<CaseGraph, SDVariable>> cases) {
    cases.add(g -> g.sd.image.resize(g.any(5, 2, 2), 2, 3, ImageResizeMethod.ResizeBicubic, true));
    cases.add(g -> g.sd.image.resizeBiLinear(g.any(1, 3, 2, 2), 2, 5, false, false));
    cases.add(
        g -> g.sd.image.imageResize(g.any(1, 5, 2, 1), g.ints(3, 3), ImageResizeMethod.ResizeArea));
    cases.add(g -> g.sd.image.centerCrop(g.any(5, 3, 1), 2, 2));
    cases.add(
        g ->
            g.sd.image.cropAndResize(
                g.any(2, 3, 4, 2), g.fraction(2, 4), g.ints(1, 0), g.ints(1, 3)));
    cases.add(g -> g.sd.image.rgbToHsv(g.fraction(6, 3)));
    cases.add(g -> g.sd.image.hsvToRgb(g.fraction(6, 3)));
    cases.add(g -> g.sd.image.adjustHue(g.fraction(4, 3), 0.3));
    cases.add(g -> g.sd.image.adjustSaturation(g.fraction(4, 3), 1.5));
    cases.add(g -> g.sd.image.rgbToYuv(g.any(2, 3)));
    cases.add(g -> g.sd.image.rgbToGrayscale(g.any(2, 3)));
    cases.add(g -> g.sd.image.adjustContrast(g.any(2, 2, 2, 2), 1.5));
    cases.add(g -> g.sd.image.nonMaxSuppression(g.fixed(5, 4), g.fixed(5), 3, 0.5, -9));
  }
}
