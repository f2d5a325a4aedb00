package io.tadpole.examples.models;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.PreparedConv2d;
import io.tadpole.examples.models.ModelFolder.Weights;
import io.tadpole.nn.Conv2DConfig;
import io.tadpole.nn.ImageResizeMethod;
import io.tadpole.nn.Pooling2DConfig;
import io.tadpole.nn.WeightsFormat;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** ResNet-18 with timm's weights for ImageNet. Threads may share one. */
public final class ResNet {
  public static final HubModel HUB =
      new HubModel("timm/resnet18.a1_in1k", List.of("config.json", "model.safetensors"));

  private static final int SIDE = 224;

  /** The model was tested on the middle 95% of the short side. */
  private static final int SCALED_SIDE = 235;

  private static final Pooling2DConfig POOL =
      Pooling2DConfig.builder().kH(3).kW(3).sH(2).sW(2).pH(1).pW(1).isNHWC(true).build();

  private record Block(
      PreparedConv2d first, PreparedConv2d second, @Nullable PreparedConv2d shortcut) {
    INDArray apply(INDArray x) {
      return second.applyRelu(first.applyRelu(x), shortcut == null ? x : shortcut.apply(x));
    }
  }

  private final Weights weights;
  private final PreparedConv2d stem;
  private final List<Block> blocks = new ArrayList<>();
  private final INDArray classes;
  private final INDArray bias;

  public ResNet(ModelFolder folder) {
    folder.settings("config.json").require("architecture", "resnet18");
    // The tensors of this file are not aligned, so they cannot be mapped.
    weights = folder.weights(Nd4j::loadAll);
    stem = convolution("conv1", "bn1", 3, 64, 7, 2);
    int in = 64;
    for (int block = 0; block < 8; block++) {
      String name = "layer" + (1 + block / 2) + "." + block % 2 + ".";
      int out = 64 << (block / 2);
      blocks.add(
          new Block(
              convolution(name + "conv1", name + "bn1", in, out, 3, out / in),
              convolution(name + "conv2", name + "bn2", out, out, 3, 1),
              in == out
                  ? null
                  : convolution(name + "downsample.0", name + "downsample.1", in, out, 1, 2)));
      in = out;
    }
    classes = weights.get("fc.weight", 1000, in).transpose();
    bias = weights.get("fc.bias", 1000);
  }

  /** Returns a convolution into which the batch normalisation after it is folded. */
  private PreparedConv2d convolution(
      String name, String norm, int in, int out, int size, int stride) {
    Conv2DConfig config =
        Conv2DConfig.builder()
            .sH(stride)
            .sW(stride)
            .pH(size / 2)
            .pW(size / 2)
            .dataFormat("NHWC")
            .weightsFormat(WeightsFormat.OIYX)
            .build();
    return Nd4j.cnn()
        .prepareConv2d(
            weights.get(name + ".weight", out, in, size, size),
            null,
            config,
            weights.get(norm + ".running_mean", out),
            weights.get(norm + ".running_var", out),
            weights.get(norm + ".weight", out),
            weights.get(norm + ".bias", out),
            1e-5);
  }

  /** Returns a new {@code [images, 1000]} for a FLOAT {@code [images, height, width, 3]}. */
  public INDArray logits(INDArray images) {
    INDArray x = Nd4j.cnn().maxPooling2d(stem.applyRelu(images), POOL);
    for (Block block : blocks) {
      x = block.apply(x);
    }
    return x.mean(1, 2).mmul(classes).addiRowVector(bias);
  }

  /** Returns a new batch of one image, from {@code [height, width, 3]} levels of 0 to 255. */
  public static INDArray preprocess(INDArray pixels) {
    long shorter = Math.min(pixels.size(0), pixels.size(1));
    // Only the middle is used, and the whole of a long strip could be huge once it is scaled.
    int height = (int) Math.min(pixels.size(0), 8 * shorter);
    int width = (int) Math.min(pixels.size(1), 8 * shorter);
    INDArray scaled =
        Nd4j.image()
            .resize(
                Nd4j.image().centerCrop(pixels, height, width),
                (int) ((long) SCALED_SIDE * height / shorter),
                (int) ((long) SCALED_SIDE * width / shorter),
                ImageResizeMethod.ResizeBicubic,
                true);
    INDArray levels = Nd4j.math().clipByValue(Nd4j.image().centerCrop(scaled, SIDE, SIDE), 0, 255);
    return levels
        .div(255)
        .subi(Nd4j.createFromArray(0.485f, 0.456f, 0.406f))
        .divi(Nd4j.createFromArray(0.229f, 0.224f, 0.225f))
        .reshape(1, SIDE, SIDE, 3);
  }
}
