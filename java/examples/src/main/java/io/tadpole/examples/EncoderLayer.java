package io.tadpole.examples;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Scope;
import io.tadpole.Transforms;
import java.util.Arrays;
import java.util.function.Function;

/**
 * One layer of a transformer's encoder: self-attention, then a feed-forward network, each added to
 * its input and normalised.
 */
public final class EncoderLayer {
  private record Dense(INDArray weights, INDArray bias) {
    static Dense of(int inputs, int outputs, Function<long[], INDArray> random) {
      double scale = 1 / Math.sqrt(inputs);
      return new Dense(
          random.apply(new long[] {inputs, outputs}).muli(scale),
          random.apply(new long[] {outputs}).muli(scale));
    }

    INDArray apply(INDArray x) {
      return x.mmul(weights).addiRowVector(bias);
    }
  }

  private final int heads;
  private final Dense projection;
  private final Dense merge;
  private final Dense expand;
  private final Dense contract;
  private final INDArray gain;
  private final INDArray bias;

  /**
   * Makes a layer whose weights are scaled from the arrays that {@code random} gives for a shape.
   */
  public EncoderLayer(int width, int heads, int hidden, Function<long[], INDArray> random) {
    this.heads = heads;
    projection = Dense.of(width, 3 * width, random);
    merge = Dense.of(width, width, random);
    expand = Dense.of(width, hidden, random);
    contract = Dense.of(hidden, width, random);
    gain = Nd4j.ones(DataType.FLOAT, width);
    bias = Nd4j.zeros(DataType.FLOAT, width);
  }

  /** Returns a new array shaped like {@code tokens}, which has a row for each token. */
  public INDArray forward(INDArray tokens) {
    INDArray x = normalise(attend(tokens).addi(tokens));
    return normalise(contract.apply(Transforms.relu(expand.apply(x), false)).addi(x));
  }

  private INDArray attend(INDArray x) {
    long tokens = x.size(0);
    long headWidth = x.size(1) / heads;
    // Queries, keys and values are views, each [heads, tokens, headWidth].
    INDArray parts = projection.apply(x).reshape(tokens, 3, heads, headWidth).permute(1, 2, 0, 3);
    INDArray scores = Nd4j.matmul(parts.slice(0), parts.slice(1).permute(0, 2, 1));
    INDArray attention = Transforms.softmax(scores.muli(1 / Math.sqrt((double) headWidth)));
    INDArray attended = Nd4j.matmul(attention, parts.slice(2));
    return merge.apply(attended.permute(1, 0, 2).reshape(tokens, x.size(1)));
  }

  private INDArray normalise(INDArray x) {
    return Nd4j.nn().layerNorm(x, gain, bias, false, 1);
  }

  /** Encodes 128 random tokens. */
  @SuppressWarnings("try") // The scope acts by being open.
  public static void main(String[] args) {
    EncoderLayer layer =
        new EncoderLayer(384, 12, 1536, shape -> Nd4j.randn(DataType.FLOAT, shape));
    try (Scope scope = Nd4j.scope()) {
      INDArray encoded = layer.forward(Nd4j.randn(DataType.FLOAT, 128, 384));
      System.out.println(
          "encoded " + Arrays.toString(encoded.shape()) + ", deviation " + encoded.stdNumber());
    }
  }
}
