// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole;

import io.tadpole.internal.call.GraphCalls;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.Spatial;
import io.tadpole.nn.Conv1DConfig;
import io.tadpole.nn.Conv2DConfig;
import io.tadpole.nn.Conv3DConfig;
import io.tadpole.nn.DataFormat;
import io.tadpole.nn.DeConv2DConfig;
import io.tadpole.nn.DeConv3DConfig;
import io.tadpole.nn.LocalResponseNormalizationConfig;
import io.tadpole.nn.Pooling2DConfig;
import io.tadpole.nn.Pooling3DConfig;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The functions of {@link Nd4j#cnn()}: convolution, pooling, and what rearranges pixels. Operands
 * may be any views, and are not changed. Results are in c order.
 */
public final class NDCNN {
  /** Makes a namespace like that of {@link Nd4j#cnn()}. It has no state. */
  public NDCNN() {}

  /**
   * Returns a new array of the convolution of signals. The weights are {@code [width, inputs,
   * outputs]}, unless the configuration names another format. The bias may be null.
   */
  public INDArray conv1d(
      INDArray x, INDArray weights, @Nullable INDArray bias, Conv1DConfig config) {
    return run(
        "conv1d",
        new Operation.Conv1d(Spatial.window("conv1d", config)),
        Spatial.withBias(bias, x, weights));
  }

  /** Returns a new array of the convolution of signals, with no bias. */
  public INDArray conv1d(INDArray x, INDArray weights, Conv1DConfig config) {
    return conv1d(x, weights, null, config);
  }

  /**
   * Returns a new array of the convolution of images. The weights are {@code [height, width,
   * inputs, outputs]}, unless the configuration names another format. Where they have fewer inputs
   * than {@code x} has channels, those are cut into groups. The bias may be null.
   */
  public INDArray conv2d(
      INDArray x, INDArray weights, @Nullable INDArray bias, Conv2DConfig config) {
    return run(
        "conv2d",
        new Operation.Conv2d(Spatial.window("conv2d", config)),
        Spatial.withBias(bias, x, weights));
  }

  /** Returns a new array of the convolution of images, with no bias. */
  public INDArray conv2d(INDArray x, INDArray weights, Conv2DConfig config) {
    return conv2d(x, weights, null, config);
  }

  /**
   * Returns a new array of the convolution of volumes. The weights are {@code [depth, height,
   * width, inputs, outputs]}, unless the configuration names another format. The bias may be null.
   */
  public INDArray conv3d(
      INDArray x, INDArray weights, @Nullable INDArray bias, Conv3DConfig config) {
    return run(
        "conv3d",
        new Operation.Conv3d(Spatial.window("conv3d", config)),
        Spatial.withBias(bias, x, weights));
  }

  /** Returns a new array of the convolution of volumes, with no bias. */
  public INDArray conv3d(INDArray x, INDArray weights, Conv3DConfig config) {
    return conv3d(x, weights, null, config);
  }

  /**
   * Returns a new array of the convolution of each channel by itself. The weights are {@code
   * [height, width, channels, outputs of each]}, unless the configuration names another format. The
   * bias may be null.
   */
  public INDArray depthWiseConv2d(
      INDArray x, INDArray weights, @Nullable INDArray bias, Conv2DConfig config) {
    return run(
        "depthWiseConv2d",
        new Operation.DepthwiseConv2d(Spatial.window("depthWiseConv2d", config)),
        Spatial.withBias(bias, x, weights));
  }

  /** Returns a new array of the convolution of each channel by itself, with no bias. */
  public INDArray depthWiseConv2d(INDArray x, INDArray weights, Conv2DConfig config) {
    return depthWiseConv2d(x, weights, null, config);
  }

  /**
   * Returns a new array of a depthwise convolution and then one of single pixels. Both weights are
   * in the format of the configuration. The bias may be null.
   */
  public INDArray separableConv2d(
      INDArray x,
      INDArray depthWeights,
      INDArray pointWeights,
      @Nullable INDArray bias,
      Conv2DConfig config) {
    return run(
        "separableConv2d",
        new Operation.SeparableConv2d(Spatial.window("separableConv2d", config)),
        Spatial.withBias(bias, x, depthWeights, pointWeights));
  }

  /** Returns a new array of a depthwise convolution and then one of single pixels, with no bias. */
  public INDArray separableConv2d(
      INDArray x, INDArray depthWeights, INDArray pointWeights, Conv2DConfig config) {
    return separableConv2d(x, depthWeights, pointWeights, null, config);
  }

  /**
   * Returns a new array of the transposed convolution of images. The weights are {@code [height,
   * width, outputs, inputs]}, unless the configuration names another format. The bias may be null.
   */
  public INDArray deconv2d(
      INDArray x, INDArray weights, @Nullable INDArray bias, DeConv2DConfig config) {
    return run(
        "deconv2d",
        new Operation.Deconv2d(Spatial.window("deconv2d", config)),
        Spatial.withBias(bias, x, weights));
  }

  /** Returns a new array of the transposed convolution of images, with no bias. */
  public INDArray deconv2d(INDArray x, INDArray weights, DeConv2DConfig config) {
    return deconv2d(x, weights, null, config);
  }

  /**
   * Returns a new array of the transposed convolution of volumes. The weights are {@code [depth,
   * height, width, outputs, inputs]}, unless the configuration names another format. The bias may
   * be null.
   */
  public INDArray deconv3d(
      INDArray x, INDArray weights, @Nullable INDArray bias, DeConv3DConfig config) {
    return run(
        "deconv3d",
        new Operation.Deconv3d(Spatial.window("deconv3d", config)),
        Spatial.withBias(bias, x, weights));
  }

  /** Returns a new array of the transposed convolution of volumes, with no bias. */
  public INDArray deconv3d(INDArray x, INDArray weights, DeConv3DConfig config) {
    return deconv3d(x, weights, null, config);
  }

  /** Returns a new array of the largest value in each window over images. */
  public INDArray maxPooling2d(INDArray x, Pooling2DConfig config) {
    return run(
        "maxPooling2d", new Operation.MaxPooling2d(Spatial.window("maxPooling2d", config)), x);
  }

  /** Returns a new array of the largest value in each window over volumes. */
  public INDArray maxPooling3d(INDArray x, Pooling3DConfig config) {
    return run(
        "maxPooling3d", new Operation.MaxPooling3d(Spatial.window("maxPooling3d", config)), x);
  }

  /** Returns a new array of the mean of each window over images. */
  public INDArray avgPooling2d(INDArray x, Pooling2DConfig config) {
    return run(
        "avgPooling2d", new Operation.AvgPooling2d(Spatial.window("avgPooling2d", config)), x);
  }

  /** Returns a new array of the mean of each window over volumes. */
  public INDArray avgPooling3d(INDArray x, Pooling3DConfig config) {
    return run(
        "avgPooling3d", new Operation.AvgPooling3d(Spatial.window("avgPooling3d", config)), x);
  }

  /**
   * Returns a new array of the means of {@code height} by {@code width} windows that cover each
   * image.
   */
  public INDArray adaptiveAvgPooling2d(INDArray x, int height, int width, DataFormat format) {
    return run(
        "adaptiveAvgPooling2d",
        new Operation.AdaptiveAvgPooling(new int[] {height, width}, Spatial.channelsLast("adaptiveAvgPooling2d", format) == 1),
        x);
  }

  /** Returns a new array of the means of so many windows that cover each volume. */
  public INDArray adaptiveAvgPooling3d(
      INDArray x, boolean ncdhw, int depth, int height, int width) {
    return run(
        "adaptiveAvgPooling3d",
        new Operation.AdaptiveAvgPooling(new int[] {depth, height, width}, !ncdhw),
        x);
  }

  /** Returns a new array of NCHW images with each pixel repeated {@code scale} times both ways. */
  public INDArray upsampling2d(INDArray x, int scale) {
    return upsampling2d(x, scale, scale, true);
  }

  /** Returns a new array of images with each pixel repeated. */
  public INDArray upsampling2d(INDArray x, int scaleH, int scaleW, boolean nchw) {
    return run("upsampling2d", new Operation.Upsampling2d(scaleH, scaleW, nchw ? 1 : 0), x);
  }

  /** Returns a new array of volumes with each pixel repeated. */
  public INDArray upsampling3d(INDArray x, boolean ncdhw, int scaleD, int scaleH, int scaleW) {
    return run(
        "upsampling3d", new Operation.Upsampling3d(scaleD, scaleH, scaleW, ncdhw ? 1 : 0), x);
  }

  /**
   * Returns a new array of what a window sees of NCHW images: {@code [batch, channels, window
   * height, window width, rows, columns]}.
   */
  public INDArray im2Col(INDArray x, Conv2DConfig config) {
    return run("im2Col", new Operation.Im2col(Spatial.columns("im2Col", config)), x);
  }

  /**
   * Returns a new array of the smallest NCHW images that have such {@code columns}, each of which
   * is added to its pixel.
   */
  public INDArray col2Im(INDArray columns, Conv2DConfig config) {
    return run("col2Im", new Operation.Col2im(Spatial.images("col2Im", config)), columns);
  }

  /**
   * Returns a new array of NHWC images with a pixel for each patch, which holds the channels of one
   * pixel after another. The patches have the size {@code k}, the strides {@code s} and the
   * dilations {@code r}.
   */
  public INDArray extractImagePatches(
      INDArray x, int kH, int kW, int sH, int sW, int rH, int rW, boolean sameMode) {
    return run(
        "extractImagePatches",
        new Operation.ExtractImagePatches(new int[] {kH, kW, sH, sW, rH, rW, sameMode ? 1 : 0}),
        x);
  }

  /**
   * Returns a new array of the largest sum of a pixel and a weight in each window over NHWC images.
   * The weights are {@code [height, width, channels]}.
   */
  public INDArray dilation2D(
      INDArray x, INDArray weights, int[] strides, int[] rates, boolean sameMode) {
    return run(
        "dilation2D",
        new Operation.Dilation2d(Spatial.copy("dilation2D", strides), Spatial.copy("dilation2D", rates), sameMode),
        x, weights);
  }

  /**
   * Returns a new array of each element divided by a power of the squares near it along the last
   * axis.
   */
  public INDArray localResponseNormalization(INDArray x, LocalResponseNormalizationConfig config) {
    return run(
        "localResponseNormalization", Spatial.response("localResponseNormalization", config), x);
  }

  /**
   * Returns a new array of images in which each block of pixels has become one, with the channels
   * of one place after another.
   */
  public INDArray spaceToDepth(INDArray x, int blockSize, DataFormat format) {
    return run(
        "spaceToDepth",
        new Operation.SpaceToDepth(blockSize, Spatial.channelsLast("spaceToDepth", format)),
        x);
  }

  /**
   * Returns a new array of images in which each pixel has become a block: the inverse of {@code
   * spaceToDepth}.
   */
  public INDArray depthToSpace(INDArray x, int blockSize, DataFormat format) {
    return run(
        "depthToSpace",
        new Operation.DepthToSpace(blockSize, Spatial.channelsLast("depthToSpace", format)),
        x);
  }

  /**
   * Returns a new array of padded NHWC images as a batch for each place in a block. Each padding is
   * a pair: before and after.
   */
  public INDArray spaceToBatch(
      INDArray x, int[] blocks, int[] paddingOfHeight, int... paddingOfWidth) {
    return run(
        "spaceToBatch",
        new Operation.BatchBlocks(Spatial.copy("spaceToBatch", blocks), Spatial.copy("spaceToBatch", paddingOfHeight), Spatial.copy("spaceToBatch", paddingOfWidth), true),
        x);
  }

  /** Returns a new array of the inverse of {@code spaceToBatch}. */
  public INDArray batchToSpace(
      INDArray x, int[] blocks, int[] croppingOfHeight, int... croppingOfWidth) {
    return run(
        "batchToSpace",
        new Operation.BatchBlocks(Spatial.copy("batchToSpace", blocks), Spatial.copy("batchToSpace", croppingOfHeight), Spatial.copy("batchToSpace", croppingOfWidth), false),
        x);
  }

  /**
   * Returns two new arrays: that of {@link #maxPooling2d}, and where each of its values lies in its
   * image, counted in c order through all channels.
   */
  public INDArray[] maxPoolWithArgmax(INDArray x, Pooling2DConfig config) {
    int[] window = Spatial.window("maxPoolWithArgmax", config);
    return new INDArray[] {
      run("maxPoolWithArgmax", new Operation.MaxPooling2d(window), x),
      run("maxPoolWithArgmax", new Operation.MaxPoolingPlaces(window), x)
    };
  }

  /**
   * Returns a layer that computes {@link #conv2d} from its own copy of the weights, in the form
   * that is fastest to use. The bias may be null. Groups must be set in the configuration.
   */
  public PreparedConv2d prepareConv2d(
      INDArray weights, @Nullable INDArray bias, Conv2DConfig config) {
    return new PreparedConv2d(weights, bias, config, List.of(), 0);
  }

  /** Returns such a layer, into which the batch normalisation that follows it is folded. */
  public PreparedConv2d prepareConv2d(
      INDArray weights,
      @Nullable INDArray bias,
      Conv2DConfig config,
      INDArray mean,
      INDArray variance,
      INDArray gamma,
      INDArray beta,
      double epsilon) {
    return new PreparedConv2d(
        weights, bias, config, Arrays.asList(mean, variance, gamma, beta), epsilon);
  }

  private static INDArray run(String op, Operation operation, INDArray... operands) {
    return GraphCalls.compute(op, operation, Arrays.asList(operands));
  }
}
