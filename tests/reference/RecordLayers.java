import java.util.Arrays;
import java.util.StringJoiner;
import org.nd4j.enums.DataFormat;
import org.nd4j.enums.ImageResizeMethod;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.api.ops.DynamicCustomOp;
import org.nd4j.linalg.api.ops.impl.layers.convolution.config.Conv1DConfig;
import org.nd4j.linalg.api.ops.impl.layers.convolution.config.Conv2DConfig;
import org.nd4j.linalg.api.ops.impl.layers.convolution.config.Conv3DConfig;
import org.nd4j.linalg.api.ops.impl.layers.convolution.config.DeConv2DConfig;
import org.nd4j.linalg.api.ops.impl.layers.convolution.config.DeConv3DConfig;
import org.nd4j.linalg.api.ops.impl.layers.convolution.config.PaddingMode;
import org.nd4j.linalg.api.ops.impl.layers.convolution.config.Pooling2DConfig;
import org.nd4j.linalg.api.ops.impl.layers.convolution.config.Pooling3DConfig;
import org.nd4j.linalg.convolution.Convolution;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.factory.ops.NDCNN;
import org.nd4j.linalg.factory.ops.NDImage;

/**
 * Prints nd4j_layers.txt, from real ND4J: a name, a shape and the elements on each line. Where a
 * method of a namespace fails there, its op is run by name.
 */
public final class RecordLayers {
  private static INDArray of(long... shape) {
    float[] values = new float[(int) Arrays.stream(shape).reduce(1, (a, b) -> a * b)];
    for (int i = 0; i < values.length; i++) {
      values[i] = (i * i * 31 + i * 17 + 40 * shape.length) % 127 / 128f;
    }
    return Nd4j.createFromArray(values).reshape(shape);
  }

  private static void print(String name, INDArray result) {
    StringJoiner line =
        new StringJoiner(" ", name + ";" + Arrays.toString(result.shape()) + ";", "");
    for (float value : result.castTo(DataType.FLOAT).dup('c').data().asFloat()) {
      line.add(Float.toString(value));
    }
    System.out.println(line);
  }

  private static DynamicCustomOp.DynamicCustomOpsBuilder op(String name, INDArray... inputs) {
    return DynamicCustomOp.builder(name).addInputs(inputs);
  }

  private static void print(String name, DynamicCustomOp.DynamicCustomOpsBuilder op) {
    print(name, Nd4j.exec(op.build())[0]);
  }

  private static INDArray ints(int... values) {
    return Nd4j.createFromArray(values);
  }

  public static void main(String[] arguments) {
    NDCNN cnn = Nd4j.cnn();
    print(
        "conv1d",
        cnn.conv1d(
            of(1, 2, 7),
            of(3, 2, 2),
            of(2),
            Conv1DConfig.builder().k(3).s(2).paddingMode(PaddingMode.CAUSAL).build()));
    Conv2DConfig same =
        Conv2DConfig.builder().kH(2).kW(3).sW(2).paddingMode(PaddingMode.SAME).build();
    print("conv2d", cnn.conv2d(of(1, 2, 3, 4), of(2, 3, 2, 3), of(3), same));
    print("depthwise", cnn.depthWiseConv2d(of(1, 2, 3, 4), of(2, 3, 2, 2), of(4), same));
    print(
        "separable",
        cnn.separableConv2d(of(1, 2, 3, 4), of(2, 3, 2, 2), of(1, 1, 4, 3), of(3), same));
    print(
        "conv3d",
        cnn.conv3d(
            of(1, 3, 3, 4, 2),
            of(2, 1, 3, 2, 3),
            Conv3DConfig.builder().kD(2).kH(1).kW(3).sH(2).paddingMode(PaddingMode.VALID).build()));
    print(
        "deconv2d",
        cnn.deconv2d(
            of(1, 2, 2, 3),
            of(3, 4, 1, 2),
            of(1),
            DeConv2DConfig.builder().kH(3).kW(4).sH(2).sW(2).isSameMode(true).build()));
    print(
        "deconv3d",
        cnn.deconv3d(
            of(1, 2, 1, 2, 2),
            of(2, 1, 2, 3, 2),
            DeConv3DConfig.builder().kD(2).kH(1).kW(2).sW(2).build()));
    print(
        "avgPooling2d",
        cnn.avgPooling2d(
            of(1, 1, 3, 4),
            Pooling2DConfig.builder().kH(2).kW(3).paddingMode(PaddingMode.SAME).build()));
    print(
        "extra",
        cnn.avgPooling2d(
            of(1, 1, 3, 4), Pooling2DConfig.builder().kH(2).kW(3).pW(1).extra(1).build()));
    print(
        "maxPooling3d",
        cnn.maxPooling3d(
            of(1, 2, 3, 2, 4), Pooling3DConfig.builder().kD(1).kH(2).kW(2).isNCDHW(true).build()));
    print("im2col", Convolution.im2col(of(1, 2, 3, 3), 2, 2, 2, 1, 0, 0, true));
    print("col2im", Convolution.col2im(of(1, 1, 2, 3, 2, 2), 1, 2, 0, 1, 3, 4));
    print("upsampling2d", cnn.upsampling2d(of(1, 2, 2, 2), 2));
    print("upsampling3d", op("upsampling3d", of(1, 1, 2, 2, 2)).addIntegerArguments(3, 1, 2, 0));
    for (DataFormat format : DataFormat.values()) {
      print("spaceToDepth " + format, cnn.spaceToDepth(of(1, 2, 4, 2), 2, format));
      print("depthToSpace " + format, cnn.depthToSpace(of(1, 8, 1, 8), 2, format));
    }
    INDArray borders = ints(1, 0, 0, 2).reshape(2, 2);
    print("spaceToBatch", op("space_to_batch", of(2, 3, 2, 2), borders).addIntegerArguments(2));
    print("batchToSpace", op("batch_to_space", of(8, 2, 2, 2), borders).addIntegerArguments(2));
    print(
        "dilation2D",
        op("dilation2d", of(1, 4, 5, 2), of(2, 3, 2))
            .addIntegerArguments(0, 1, 2, 1, 1, 1, 1, 2, 1));
    print("patches", cnn.extractImagePatches(of(1, 3, 4, 2), 2, 2, 2, 1, 1, 2, true));
    print(
        "lrn",
        op("lrn", of(1, 2, 1, 5)).addFloatingPointArguments(2.0, 0.5, 0.75).addIntegerArguments(1));

    INDArray mask = Nd4j.createFromArray(1f, 0f, 1f, 1f, 1f, 0f).reshape(2, 3);
    print(
        "attention",
        Nd4j.nn().dotProductAttention(of(2, 4, 2), of(2, 4, 3), of(2, 5, 3), mask, false));
    print(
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

    NDImage image = Nd4j.image();
    for (ImageResizeMethod method : ImageResizeMethod.values()) {
      print(method + " plain", image.imageResize(of(1, 7, 4, 1), ints(3, 5), method));
      print(method + " smooth", image.imageResize(of(1, 7, 4, 1), ints(3, 5), false, true, method));
    }
    for (int way = 0; way < 3; way++) {
      print(
          "linear " + way,
          op("resize_bilinear", of(1, 7, 4, 1), ints(4, 5))
              .addBooleanArguments(way == 1, way == 2));
      print("cubic " + way, image.resizeBiCubic(of(1, 7, 4, 1), ints(4, 5), way == 1, way == 2));
    }
    INDArray colours = of(2, 2, 3, 3);
    print("rgbToHsv", image.rgbToHsv(colours));
    print("hsvToRgb", image.hsvToRgb(colours));
    print("rgbToYiq", image.rgbToYiq(colours));
    print("yiqToRgb", image.yiqToRgb(colours));
    print("rgbToYuv", image.rgbToYuv(colours));
    print("yuvToRgb", image.yuvToRgb(colours));
    print("hue", op("adjust_hue", colours).addFloatingPointArguments(-0.3));
    print("saturation", op("adjust_saturation", colours).addFloatingPointArguments(1.4));
    print("contrast", op("adjust_contrast", of(2, 3, 3)).addFloatingPointArguments(1.4));
    INDArray boxes =
        Nd4j.createFromArray(new float[][] {{0.1f, 0.2f, 0.9f, 1.3f}, {1, 0.6f, 0, 0.1f}});
    print(
        "crops",
        op("crop_and_resize", of(2, 3, 4, 2), boxes, ints(1, 0), ints(2, 3))
            .addIntegerArguments(0)
            .addFloatingPointArguments(-1.0));
    print("suppression", image.nonMaxSuppression(of(12, 4), of(12), 7, 0.2, 0.1));
  }
}
