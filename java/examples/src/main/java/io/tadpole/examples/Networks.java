package io.tadpole.examples;

import static io.tadpole.autodiff.SDIndex.all;
import static io.tadpole.autodiff.SDIndex.point;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.autodiff.Adam;
import io.tadpole.autodiff.Nesterovs;
import io.tadpole.autodiff.SDVariable;
import io.tadpole.autodiff.SameDiff;
import io.tadpole.autodiff.TrainingConfig;
import io.tadpole.nn.Conv2DConfig;
import io.tadpole.nn.FusedActivation;
import io.tadpole.nn.LSTMDataFormat;
import io.tadpole.nn.LSTMLayerConfig;
import io.tadpole.nn.LSTMLayerWeights;
import io.tadpole.nn.Pooling2DConfig;
import io.tadpole.nn.WeightsFormat;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Three kinds of network, each with one batch to train on. Weights and data come from a formula, so
 * that the tests and the benchmark can give PyTorch the same ones.
 */
public final class Networks {
  private static final int CLASSES = 10;

  private final SameDiff sd = SameDiff.create();
  private final Map<String, INDArray> batch = new HashMap<>();
  private final DataType type;
  private int drawn;

  private Networks(DataType type) {
    this.type = type;
  }

  /** Takes a step, and returns the loss before it. */
  public double step() {
    return sd.fit(batch);
  }

  /** Two convolutions, each normalised, rectified and pooled, under Nesterov's momentum. */
  public static Networks cnn(DataType type, int images, int side, int channels) {
    Networks net = new Networks(type);
    SameDiff sd = net.sd;
    Conv2DConfig same =
        Conv2DConfig.builder()
            .pH(1)
            .pW(1)
            .dataFormat("NHWC")
            .weightsFormat(WeightsFormat.OIYX)
            .build();
    Pooling2DConfig halve = Pooling2DConfig.builder().kH(2).kW(2).sH(2).sW(2).isNHWC(true).build();
    SDVariable x = net.input("x", net.noise(1, images, side, side, 3));
    int in = 3;
    for (int out : new int[] {channels, 2 * channels}) {
      x = sd.cnn().conv2d(x, net.weights(9 * in, out, in, 3, 3), same);
      x = net.batchNorm(x, out);
      x = sd.cnn().maxPooling2d(sd.nn().relu(x, 0), halve);
      in = out;
    }
    int features = side * side / 16 * in;
    net.classify(net.dense(x.reshape(images, features), features, CLASSES), images, CLASSES);
    sd.setTrainingConfig(TrainingConfig.builder().updater(new Nesterovs(0.001, 0.9)).build());
    return net;
  }

  /** An LSTM whose last state is classed, under Adam with clipping. */
  public static Networks lstm(DataType type, int series, int steps, int inputs, int hidden) {
    Networks net = new Networks(type);
    SDVariable x = net.input("x", net.noise(1, steps, series, inputs));
    LSTMLayerWeights weights =
        LSTMLayerWeights.builder()
            .weights(net.weights(hidden, inputs, 4L * hidden))
            .rWeights(net.weights(hidden, hidden, 4L * hidden))
            .bias(net.weights(hidden, 4L * hidden))
            .build();
    LSTMLayerConfig config =
        LSTMLayerConfig.builder()
            .lstmdataformat(LSTMDataFormat.TNS)
            .retFullSequence(false)
            .retLastH(true)
            .build();
    SDVariable last = net.sd.rnn().lstmLayer(x, weights, config)[0];
    net.classify(net.dense(last, hidden, CLASSES), series, CLASSES);
    net.sd.setTrainingConfig(
        TrainingConfig.builder().updater(new Adam(0.003)).clipByGlobalNorm(0.25).build());
    return net;
  }

  /** A causal transformer of two layers and four heads, under AdamW. */
  public static Networks transformer(DataType type, int texts, int tokens, int width, int words) {
    Networks net = new Networks(type);
    SameDiff sd = net.sd;
    SDVariable ids =
        net.input("x", numbers(words, 31, (long) texts * tokens).reshape(texts, tokens));
    SDVariable x =
        sd.nn().embedding(net.weights(1, words, width), ids).add(net.weights(1, tokens, width));
    for (int layer = 0; layer < 2; layer++) {
      SDVariable qkv =
          net.dense(net.norm(x, width), width, 3 * width).reshape(texts, tokens, 3, 4, width / 4);
      SDVariable[] parts = new SDVariable[3];
      Arrays.setAll(parts, part -> qkv.get(all(), all(), point(part)).permute(0, 2, 1, 3));
      SDVariable attended =
          sd.nn().scaledDotProductAttention(parts[0], parts[1], parts[2], null, true);
      x =
          x.add(
              net.dense(attended.permute(0, 2, 1, 3).reshape(texts, tokens, width), width, width));
      SDVariable hidden = net.dense(net.norm(x, width), width, 4 * width, FusedActivation.GELU);
      x = x.add(net.dense(hidden, 4 * width, width));
    }
    net.classify(
        net.dense(net.norm(x, width), width, words).reshape(-1, words), texts * tokens, words);
    sd.setTrainingConfig(
        TrainingConfig.builder().updater(new Adam(0.003)).weightDecay(0.1, true).build());
    return net;
  }

  private SDVariable dense(SDVariable x, int in, int out) {
    return dense(x, in, out, FusedActivation.NONE);
  }

  private SDVariable dense(SDVariable x, int in, int out, FusedActivation activation) {
    return sd.nn().linear(x, weights(in, in, out), weights(in, out), activation);
  }

  private SDVariable norm(SDVariable x, int width) {
    return sd.nn()
        .layerNorm(x, sd.var(Nd4j.ones(type, width)), sd.var(Nd4j.zeros(type, width)), 1e-5);
  }

  private SDVariable batchNorm(SDVariable x, int channels) {
    INDArray zeros = Nd4j.zeros(type, channels);
    INDArray ones = Nd4j.ones(type, channels);
    return sd.nn()
        .batchNormLayer(
            x,
            sd.constant(zeros.dup()),
            sd.constant(ones.dup()),
            sd.var(ones),
            sd.var(zeros),
            0.1,
            1e-5,
            3);
  }

  private void classify(SDVariable logits, int examples, int classes) {
    SDVariable labels = input("y", numbers(classes, 7, examples));
    sd.setLossVariables(sd.loss().sparseSoftmaxCrossEntropy(logits, labels).mean());
  }

  private SDVariable input(String name, INDArray values) {
    batch.put(name, values);
    return sd.placeHolder(name, values.dataType(), values.shape());
  }

  private SDVariable weights(int fanIn, long... shape) {
    return sd.var(noise(1 / Math.sqrt(fanIn), shape));
  }

  private INDArray noise(double scale, long... shape) {
    double[] values = new double[(int) Arrays.stream(shape).reduce(1, Math::multiplyExact)];
    long seed = 1000L * ++drawn;
    Arrays.setAll(values, i -> scale * Math.sin((double) ((i + seed) * (i + seed) % 1_000_003)));
    return Nd4j.createFromArray(values).reshape(shape).castTo(type);
  }

  private static INDArray numbers(int limit, int stride, long count) {
    int[] values = new int[(int) count];
    Arrays.setAll(values, i -> i * stride % limit);
    return Nd4j.createFromArray(values);
  }
}
