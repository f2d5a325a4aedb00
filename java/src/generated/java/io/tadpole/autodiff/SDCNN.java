// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.autodiff;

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
import org.jspecify.annotations.Nullable;

/** The convolutions and poolings of a graph. See {@link SameDiff#cnn()}. */
public final class SDCNN {
  private final SameDiff graph;

  SDCNN(SameDiff graph) {
    this.graph = graph;
  }

  /**
   * Returns a new variable of the convolution of signals. The weights are {@code [width, inputs,
   * outputs]}, unless the configuration names another format. The bias may be null.
   */
  public SDVariable conv1d(
      SDVariable x, SDVariable weights, @Nullable SDVariable bias, Conv1DConfig config) {
    return conv1d((String) null, x, weights, bias, config);
  }

  /**
   * Returns a new variable of the convolution of signals. The weights are {@code [width, inputs,
   * outputs]}, unless the configuration names another format. The bias may be null. It is called
   * {@code name}.
   */
  public SDVariable conv1d(
      @Nullable String name,
      SDVariable x,
      SDVariable weights,
      @Nullable SDVariable bias,
      Conv1DConfig config) {
    return graph.apply(
        name,
        new Node("conv1d", new Operation.Conv1d(Spatial.window("conv1d", config))),
        Spatial.withBias(bias, x, weights));
  }

  /** Returns a new variable of the convolution of signals, with no bias. */
  public SDVariable conv1d(SDVariable x, SDVariable weights, Conv1DConfig config) {
    return conv1d((String) null, x, weights, config);
  }

  /**
   * Returns a new variable of the convolution of signals, with no bias. It is called {@code name}.
   */
  public SDVariable conv1d(
      @Nullable String name, SDVariable x, SDVariable weights, Conv1DConfig config) {
    return conv1d(name, x, weights, null, config);
  }

  /**
   * Returns a new variable of the convolution of images. The weights are {@code [height, width,
   * inputs, outputs]}, unless the configuration names another format. Where they have fewer inputs
   * than {@code x} has channels, those are cut into groups. The bias may be null.
   */
  public SDVariable conv2d(
      SDVariable x, SDVariable weights, @Nullable SDVariable bias, Conv2DConfig config) {
    return conv2d((String) null, x, weights, bias, config);
  }

  /**
   * Returns a new variable of the convolution of images. The weights are {@code [height, width,
   * inputs, outputs]}, unless the configuration names another format. Where they have fewer inputs
   * than {@code x} has channels, those are cut into groups. The bias may be null. It is called
   * {@code name}.
   */
  public SDVariable conv2d(
      @Nullable String name,
      SDVariable x,
      SDVariable weights,
      @Nullable SDVariable bias,
      Conv2DConfig config) {
    return graph.apply(
        name,
        new Node("conv2d", new Operation.Conv2d(Spatial.window("conv2d", config))),
        Spatial.withBias(bias, x, weights));
  }

  /** Returns a new variable of the convolution of images, with no bias. */
  public SDVariable conv2d(SDVariable x, SDVariable weights, Conv2DConfig config) {
    return conv2d((String) null, x, weights, config);
  }

  /**
   * Returns a new variable of the convolution of images, with no bias. It is called {@code name}.
   */
  public SDVariable conv2d(
      @Nullable String name, SDVariable x, SDVariable weights, Conv2DConfig config) {
    return conv2d(name, x, weights, null, config);
  }

  /**
   * Returns a new variable of the convolution of volumes. The weights are {@code [depth, height,
   * width, inputs, outputs]}, unless the configuration names another format. The bias may be null.
   */
  public SDVariable conv3d(
      SDVariable x, SDVariable weights, @Nullable SDVariable bias, Conv3DConfig config) {
    return conv3d((String) null, x, weights, bias, config);
  }

  /**
   * Returns a new variable of the convolution of volumes. The weights are {@code [depth, height,
   * width, inputs, outputs]}, unless the configuration names another format. The bias may be null.
   * It is called {@code name}.
   */
  public SDVariable conv3d(
      @Nullable String name,
      SDVariable x,
      SDVariable weights,
      @Nullable SDVariable bias,
      Conv3DConfig config) {
    return graph.apply(
        name,
        new Node("conv3d", new Operation.Conv3d(Spatial.window("conv3d", config))),
        Spatial.withBias(bias, x, weights));
  }

  /** Returns a new variable of the convolution of volumes, with no bias. */
  public SDVariable conv3d(SDVariable x, SDVariable weights, Conv3DConfig config) {
    return conv3d((String) null, x, weights, config);
  }

  /**
   * Returns a new variable of the convolution of volumes, with no bias. It is called {@code name}.
   */
  public SDVariable conv3d(
      @Nullable String name, SDVariable x, SDVariable weights, Conv3DConfig config) {
    return conv3d(name, x, weights, null, config);
  }

  /**
   * Returns a new variable of the convolution of each channel by itself. The weights are {@code
   * [height, width, channels, outputs of each]}, unless the configuration names another format. The
   * bias may be null.
   */
  public SDVariable depthWiseConv2d(
      SDVariable x, SDVariable weights, @Nullable SDVariable bias, Conv2DConfig config) {
    return depthWiseConv2d((String) null, x, weights, bias, config);
  }

  /**
   * Returns a new variable of the convolution of each channel by itself. The weights are {@code
   * [height, width, channels, outputs of each]}, unless the configuration names another format. The
   * bias may be null. It is called {@code name}.
   */
  public SDVariable depthWiseConv2d(
      @Nullable String name,
      SDVariable x,
      SDVariable weights,
      @Nullable SDVariable bias,
      Conv2DConfig config) {
    return graph.apply(
        name,
        new Node("depthWiseConv2d", new Operation.DepthwiseConv2d(Spatial.window("depthWiseConv2d", config))),
        Spatial.withBias(bias, x, weights));
  }

  /** Returns a new variable of the convolution of each channel by itself, with no bias. */
  public SDVariable depthWiseConv2d(SDVariable x, SDVariable weights, Conv2DConfig config) {
    return depthWiseConv2d((String) null, x, weights, config);
  }

  /**
   * Returns a new variable of the convolution of each channel by itself, with no bias. It is called
   * {@code name}.
   */
  public SDVariable depthWiseConv2d(
      @Nullable String name, SDVariable x, SDVariable weights, Conv2DConfig config) {
    return depthWiseConv2d(name, x, weights, null, config);
  }

  /**
   * Returns a new variable of a depthwise convolution and then one of single pixels. Both weights
   * are in the format of the configuration. The bias may be null.
   */
  public SDVariable separableConv2d(
      SDVariable x,
      SDVariable depthWeights,
      SDVariable pointWeights,
      @Nullable SDVariable bias,
      Conv2DConfig config) {
    return separableConv2d((String) null, x, depthWeights, pointWeights, bias, config);
  }

  /**
   * Returns a new variable of a depthwise convolution and then one of single pixels. Both weights
   * are in the format of the configuration. The bias may be null. It is called {@code name}.
   */
  public SDVariable separableConv2d(
      @Nullable String name,
      SDVariable x,
      SDVariable depthWeights,
      SDVariable pointWeights,
      @Nullable SDVariable bias,
      Conv2DConfig config) {
    return graph.apply(
        name,
        new Node("separableConv2d", new Operation.SeparableConv2d(Spatial.window("separableConv2d", config))),
        Spatial.withBias(bias, x, depthWeights, pointWeights));
  }

  /**
   * Returns a new variable of a depthwise convolution and then one of single pixels, with no bias.
   */
  public SDVariable separableConv2d(
      SDVariable x, SDVariable depthWeights, SDVariable pointWeights, Conv2DConfig config) {
    return separableConv2d((String) null, x, depthWeights, pointWeights, config);
  }

  /**
   * Returns a new variable of a depthwise convolution and then one of single pixels, with no bias.
   * It is called {@code name}.
   */
  public SDVariable separableConv2d(
      @Nullable String name,
      SDVariable x,
      SDVariable depthWeights,
      SDVariable pointWeights,
      Conv2DConfig config) {
    return separableConv2d(name, x, depthWeights, pointWeights, null, config);
  }

  /**
   * Returns a new variable of the transposed convolution of images. The weights are {@code [height,
   * width, outputs, inputs]}, unless the configuration names another format. The bias may be null.
   */
  public SDVariable deconv2d(
      SDVariable x, SDVariable weights, @Nullable SDVariable bias, DeConv2DConfig config) {
    return deconv2d((String) null, x, weights, bias, config);
  }

  /**
   * Returns a new variable of the transposed convolution of images. The weights are {@code [height,
   * width, outputs, inputs]}, unless the configuration names another format. The bias may be null.
   * It is called {@code name}.
   */
  public SDVariable deconv2d(
      @Nullable String name,
      SDVariable x,
      SDVariable weights,
      @Nullable SDVariable bias,
      DeConv2DConfig config) {
    return graph.apply(
        name,
        new Node("deconv2d", new Operation.Deconv2d(Spatial.window("deconv2d", config))),
        Spatial.withBias(bias, x, weights));
  }

  /** Returns a new variable of the transposed convolution of images, with no bias. */
  public SDVariable deconv2d(SDVariable x, SDVariable weights, DeConv2DConfig config) {
    return deconv2d((String) null, x, weights, config);
  }

  /**
   * Returns a new variable of the transposed convolution of images, with no bias. It is called
   * {@code name}.
   */
  public SDVariable deconv2d(
      @Nullable String name, SDVariable x, SDVariable weights, DeConv2DConfig config) {
    return deconv2d(name, x, weights, null, config);
  }

  /**
   * Returns a new variable of the transposed convolution of volumes. The weights are {@code [depth,
   * height, width, outputs, inputs]}, unless the configuration names another format. The bias may
   * be null.
   */
  public SDVariable deconv3d(
      SDVariable x, SDVariable weights, @Nullable SDVariable bias, DeConv3DConfig config) {
    return deconv3d((String) null, x, weights, bias, config);
  }

  /**
   * Returns a new variable of the transposed convolution of volumes. The weights are {@code [depth,
   * height, width, outputs, inputs]}, unless the configuration names another format. The bias may
   * be null. It is called {@code name}.
   */
  public SDVariable deconv3d(
      @Nullable String name,
      SDVariable x,
      SDVariable weights,
      @Nullable SDVariable bias,
      DeConv3DConfig config) {
    return graph.apply(
        name,
        new Node("deconv3d", new Operation.Deconv3d(Spatial.window("deconv3d", config))),
        Spatial.withBias(bias, x, weights));
  }

  /** Returns a new variable of the transposed convolution of volumes, with no bias. */
  public SDVariable deconv3d(SDVariable x, SDVariable weights, DeConv3DConfig config) {
    return deconv3d((String) null, x, weights, config);
  }

  /**
   * Returns a new variable of the transposed convolution of volumes, with no bias. It is called
   * {@code name}.
   */
  public SDVariable deconv3d(
      @Nullable String name, SDVariable x, SDVariable weights, DeConv3DConfig config) {
    return deconv3d(name, x, weights, null, config);
  }

  /** Returns a new variable of the largest value in each window over images. */
  public SDVariable maxPooling2d(SDVariable x, Pooling2DConfig config) {
    return maxPooling2d((String) null, x, config);
  }

  /**
   * Returns a new variable of the largest value in each window over images. It is called {@code
   * name}.
   */
  public SDVariable maxPooling2d(@Nullable String name, SDVariable x, Pooling2DConfig config) {
    return graph.apply(
        name,
        new Node("maxPooling2d", new Operation.MaxPooling2d(Spatial.window("maxPooling2d", config))),
        x);
  }

  /** Returns a new variable of the largest value in each window over volumes. */
  public SDVariable maxPooling3d(SDVariable x, Pooling3DConfig config) {
    return maxPooling3d((String) null, x, config);
  }

  /**
   * Returns a new variable of the largest value in each window over volumes. It is called {@code
   * name}.
   */
  public SDVariable maxPooling3d(@Nullable String name, SDVariable x, Pooling3DConfig config) {
    return graph.apply(
        name,
        new Node("maxPooling3d", new Operation.MaxPooling3d(Spatial.window("maxPooling3d", config))),
        x);
  }

  /** Returns a new variable of the mean of each window over images. */
  public SDVariable avgPooling2d(SDVariable x, Pooling2DConfig config) {
    return avgPooling2d((String) null, x, config);
  }

  /** Returns a new variable of the mean of each window over images. It is called {@code name}. */
  public SDVariable avgPooling2d(@Nullable String name, SDVariable x, Pooling2DConfig config) {
    return graph.apply(
        name,
        new Node("avgPooling2d", new Operation.AvgPooling2d(Spatial.window("avgPooling2d", config))),
        x);
  }

  /** Returns a new variable of the mean of each window over volumes. */
  public SDVariable avgPooling3d(SDVariable x, Pooling3DConfig config) {
    return avgPooling3d((String) null, x, config);
  }

  /** Returns a new variable of the mean of each window over volumes. It is called {@code name}. */
  public SDVariable avgPooling3d(@Nullable String name, SDVariable x, Pooling3DConfig config) {
    return graph.apply(
        name,
        new Node("avgPooling3d", new Operation.AvgPooling3d(Spatial.window("avgPooling3d", config))),
        x);
  }

  /**
   * Returns a new variable of the means of {@code height} by {@code width} windows that cover each
   * image.
   */
  public SDVariable adaptiveAvgPooling2d(SDVariable x, int height, int width, DataFormat format) {
    return adaptiveAvgPooling2d((String) null, x, height, width, format);
  }

  /**
   * Returns a new variable of the means of {@code height} by {@code width} windows that cover each
   * image. It is called {@code name}.
   */
  public SDVariable adaptiveAvgPooling2d(
      @Nullable String name, SDVariable x, int height, int width, DataFormat format) {
    return graph.apply(
        name,
        new Node("adaptiveAvgPooling2d", new Operation.AdaptiveAvgPooling(new int[] {height, width}, Spatial.channelsLast("adaptiveAvgPooling2d", format) == 1)),
        x);
  }

  /** Returns a new variable of the means of so many windows that cover each volume. */
  public SDVariable adaptiveAvgPooling3d(
      SDVariable x, boolean ncdhw, int depth, int height, int width) {
    return adaptiveAvgPooling3d((String) null, x, ncdhw, depth, height, width);
  }

  /**
   * Returns a new variable of the means of so many windows that cover each volume. It is called
   * {@code name}.
   */
  public SDVariable adaptiveAvgPooling3d(
      @Nullable String name, SDVariable x, boolean ncdhw, int depth, int height, int width) {
    return graph.apply(
        name,
        new Node("adaptiveAvgPooling3d", new Operation.AdaptiveAvgPooling(new int[] {depth, height, width}, !ncdhw)),
        x);
  }

  /**
   * Returns a new variable of NCHW images with each pixel repeated {@code scale} times both ways.
   */
  public SDVariable upsampling2d(SDVariable x, int scale) {
    return upsampling2d((String) null, x, scale);
  }

  /**
   * Returns a new variable of NCHW images with each pixel repeated {@code scale} times both ways.
   * It is called {@code name}.
   */
  public SDVariable upsampling2d(@Nullable String name, SDVariable x, int scale) {
    return upsampling2d(name, x, scale, scale, true);
  }

  /** Returns a new variable of images with each pixel repeated. */
  public SDVariable upsampling2d(SDVariable x, int scaleH, int scaleW, boolean nchw) {
    return upsampling2d((String) null, x, scaleH, scaleW, nchw);
  }

  /** Returns a new variable of images with each pixel repeated. It is called {@code name}. */
  public SDVariable upsampling2d(
      @Nullable String name, SDVariable x, int scaleH, int scaleW, boolean nchw) {
    return graph.apply(
        name,
        new Node("upsampling2d", new Operation.Upsampling2d(scaleH, scaleW, nchw ? 1 : 0)),
        x);
  }

  /** Returns a new variable of volumes with each pixel repeated. */
  public SDVariable upsampling3d(SDVariable x, boolean ncdhw, int scaleD, int scaleH, int scaleW) {
    return upsampling3d((String) null, x, ncdhw, scaleD, scaleH, scaleW);
  }

  /** Returns a new variable of volumes with each pixel repeated. It is called {@code name}. */
  public SDVariable upsampling3d(
      @Nullable String name, SDVariable x, boolean ncdhw, int scaleD, int scaleH, int scaleW) {
    return graph.apply(
        name,
        new Node("upsampling3d", new Operation.Upsampling3d(scaleD, scaleH, scaleW, ncdhw ? 1 : 0)),
        x);
  }

  /**
   * Returns a new variable of what a window sees of NCHW images: {@code [batch, channels, window
   * height, window width, rows, columns]}.
   */
  public SDVariable im2Col(SDVariable x, Conv2DConfig config) {
    return im2Col((String) null, x, config);
  }

  /**
   * Returns a new variable of what a window sees of NCHW images: {@code [batch, channels, window
   * height, window width, rows, columns]}. It is called {@code name}.
   */
  public SDVariable im2Col(@Nullable String name, SDVariable x, Conv2DConfig config) {
    return graph.apply(
        name, new Node("im2Col", new Operation.Im2col(Spatial.columns("im2Col", config))), x);
  }

  /**
   * Returns a new variable of the smallest NCHW images that have such {@code columns}, each of
   * which is added to its pixel.
   */
  public SDVariable col2Im(SDVariable columns, Conv2DConfig config) {
    return col2Im((String) null, columns, config);
  }

  /**
   * Returns a new variable of the smallest NCHW images that have such {@code columns}, each of
   * which is added to its pixel. It is called {@code name}.
   */
  public SDVariable col2Im(@Nullable String name, SDVariable columns, Conv2DConfig config) {
    return graph.apply(
        name, new Node("col2Im", new Operation.Col2im(Spatial.images("col2Im", config))), columns);
  }

  /**
   * Returns a new variable of NHWC images with a pixel for each patch, which holds the channels of
   * one pixel after another. The patches have the size {@code k}, the strides {@code s} and the
   * dilations {@code r}.
   */
  public SDVariable extractImagePatches(
      SDVariable x, int kH, int kW, int sH, int sW, int rH, int rW, boolean sameMode) {
    return extractImagePatches((String) null, x, kH, kW, sH, sW, rH, rW, sameMode);
  }

  /**
   * Returns a new variable of NHWC images with a pixel for each patch, which holds the channels of
   * one pixel after another. The patches have the size {@code k}, the strides {@code s} and the
   * dilations {@code r}. It is called {@code name}.
   */
  public SDVariable extractImagePatches(
      @Nullable String name,
      SDVariable x,
      int kH,
      int kW,
      int sH,
      int sW,
      int rH,
      int rW,
      boolean sameMode) {
    return graph.apply(
        name,
        new Node("extractImagePatches", new Operation.ExtractImagePatches(new int[] {kH, kW, sH, sW, rH, rW, sameMode ? 1 : 0})),
        x);
  }

  /**
   * Returns a new variable of the largest sum of a pixel and a weight in each window over NHWC
   * images. The weights are {@code [height, width, channels]}.
   */
  public SDVariable dilation2D(
      SDVariable x, SDVariable weights, int[] strides, int[] rates, boolean sameMode) {
    return dilation2D((String) null, x, weights, strides, rates, sameMode);
  }

  /**
   * Returns a new variable of the largest sum of a pixel and a weight in each window over NHWC
   * images. The weights are {@code [height, width, channels]}. It is called {@code name}.
   */
  public SDVariable dilation2D(
      @Nullable String name,
      SDVariable x,
      SDVariable weights,
      int[] strides,
      int[] rates,
      boolean sameMode) {
    return graph.apply(
        name,
        new Node("dilation2D", new Operation.Dilation2d(Spatial.copy("dilation2D", strides), Spatial.copy("dilation2D", rates), sameMode)),
        x, weights);
  }

  /**
   * Returns a new variable of each element divided by a power of the squares near it along the last
   * axis.
   */
  public SDVariable localResponseNormalization(
      SDVariable x, LocalResponseNormalizationConfig config) {
    return localResponseNormalization((String) null, x, config);
  }

  /**
   * Returns a new variable of each element divided by a power of the squares near it along the last
   * axis. It is called {@code name}.
   */
  public SDVariable localResponseNormalization(
      @Nullable String name, SDVariable x, LocalResponseNormalizationConfig config) {
    return graph.apply(
        name,
        new Node("localResponseNormalization", Spatial.response("localResponseNormalization", config)),
        x);
  }

  /**
   * Returns a new variable of images in which each block of pixels has become one, with the
   * channels of one place after another.
   */
  public SDVariable spaceToDepth(SDVariable x, int blockSize, DataFormat format) {
    return spaceToDepth((String) null, x, blockSize, format);
  }

  /**
   * Returns a new variable of images in which each block of pixels has become one, with the
   * channels of one place after another. It is called {@code name}.
   */
  public SDVariable spaceToDepth(
      @Nullable String name, SDVariable x, int blockSize, DataFormat format) {
    return graph.apply(
        name,
        new Node("spaceToDepth", new Operation.SpaceToDepth(blockSize, Spatial.channelsLast("spaceToDepth", format))),
        x);
  }

  /**
   * Returns a new variable of images in which each pixel has become a block: the inverse of {@code
   * spaceToDepth}.
   */
  public SDVariable depthToSpace(SDVariable x, int blockSize, DataFormat format) {
    return depthToSpace((String) null, x, blockSize, format);
  }

  /**
   * Returns a new variable of images in which each pixel has become a block: the inverse of {@code
   * spaceToDepth}. It is called {@code name}.
   */
  public SDVariable depthToSpace(
      @Nullable String name, SDVariable x, int blockSize, DataFormat format) {
    return graph.apply(
        name,
        new Node("depthToSpace", new Operation.DepthToSpace(blockSize, Spatial.channelsLast("depthToSpace", format))),
        x);
  }

  /**
   * Returns a new variable of padded NHWC images as a batch for each place in a block. Each padding
   * is a pair: before and after.
   */
  public SDVariable spaceToBatch(
      SDVariable x, int[] blocks, int[] paddingOfHeight, int... paddingOfWidth) {
    return spaceToBatch((String) null, x, blocks, paddingOfHeight, paddingOfWidth);
  }

  /**
   * Returns a new variable of padded NHWC images as a batch for each place in a block. Each padding
   * is a pair: before and after. It is called {@code name}.
   */
  public SDVariable spaceToBatch(
      @Nullable String name,
      SDVariable x,
      int[] blocks,
      int[] paddingOfHeight,
      int... paddingOfWidth) {
    return graph.apply(
        name,
        new Node("spaceToBatch", new Operation.BatchBlocks(Spatial.copy("spaceToBatch", blocks), Spatial.copy("spaceToBatch", paddingOfHeight), Spatial.copy("spaceToBatch", paddingOfWidth), true)),
        x);
  }

  /** Returns a new variable of the inverse of {@code spaceToBatch}. */
  public SDVariable batchToSpace(
      SDVariable x, int[] blocks, int[] croppingOfHeight, int... croppingOfWidth) {
    return batchToSpace((String) null, x, blocks, croppingOfHeight, croppingOfWidth);
  }

  /** Returns a new variable of the inverse of {@code spaceToBatch}. It is called {@code name}. */
  public SDVariable batchToSpace(
      @Nullable String name,
      SDVariable x,
      int[] blocks,
      int[] croppingOfHeight,
      int... croppingOfWidth) {
    return graph.apply(
        name,
        new Node("batchToSpace", new Operation.BatchBlocks(Spatial.copy("batchToSpace", blocks), Spatial.copy("batchToSpace", croppingOfHeight), Spatial.copy("batchToSpace", croppingOfWidth), false)),
        x);
  }

  /**
   * Returns two new variables: that of {@code maxPooling2d}, and where each of its values lies in
   * its image, counted in c order through all channels.
   */
  public SDVariable[] maxPoolWithArgmax(SDVariable x, Pooling2DConfig config) {
    return maxPoolWithArgmax(null, x, config);
  }

  /** The same, with a name for each result. */
  public SDVariable[] maxPoolWithArgmax(
      String @Nullable [] names, SDVariable x, Pooling2DConfig config) {
    String op = "maxPoolWithArgmax";
    if (names != null && names.length != 2) {
      throw new IllegalArgumentException(op + ": it has 2 results, not " + names.length + ".");
    }
    int[] window = Spatial.window(op, config);
    return new SDVariable[] {
      graph.apply(
          names == null ? null : names[0], new Node(op, new Operation.MaxPooling2d(window)), x),
      graph.apply(
          names == null ? null : names[1], new Node(op, new Operation.MaxPoolingPlaces(window)), x)
    };
  }
}
