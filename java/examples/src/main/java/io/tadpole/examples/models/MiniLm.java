package io.tadpole.examples.models;

import static io.tadpole.NDArrayIndex.interval;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.PreparedLinear;
import io.tadpole.examples.models.ModelFolder.Settings;
import io.tadpole.examples.models.ModelFolder.Weights;
import io.tadpole.nn.FusedActivation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** all-MiniLM-L6-v2: a BERT whose mean state is the meaning of a text. Threads may share one. */
public final class MiniLm {
  public static final HubModel HUB =
      new HubModel(
          "sentence-transformers/all-MiniLM-L6-v2",
          List.of("config.json", "model.safetensors", "tokenizer.json"));

  /** The model was trained on no longer texts. */
  private static final int MAX_TOKENS = 256;

  private static final int BATCH_TOKENS = 1024;

  private record Norm(INDArray gain, INDArray bias) {}

  private record Layer(
      PreparedLinear project,
      PreparedLinear merge,
      Norm first,
      PreparedLinear expand,
      PreparedLinear contract,
      Norm second) {}

  private final WordPiece tokeniser;
  private final Weights weights;
  private final int width;
  private final int heads;
  private final double epsilon;
  private final INDArray words;
  private final INDArray positions;
  private final Norm embeddingNorm;
  private final List<Layer> layers = new ArrayList<>();

  public MiniLm(ModelFolder folder) {
    Settings config = folder.settings("config.json");
    config.require("model_type", "bert");
    config.require("hidden_act", "gelu");
    config.requireIfSet("position_embedding_type", "absolute");
    width = config.size("hidden_size");
    heads = config.size("num_attention_heads");
    epsilon = config.number("layer_norm_eps");
    tokeniser = new WordPiece(folder);
    weights = folder.weights();
    words = weights.get("embeddings.word_embeddings.weight", config.size("vocab_size"), width);
    positions =
        weights
            .get(
                "embeddings.position_embeddings.weight",
                config.size("max_position_embeddings"),
                width)
            .add(weights.get("embeddings.token_type_embeddings.weight", 2, width).getRow(0));
    embeddingNorm = norm("embeddings");
    int hidden = config.size("intermediate_size");
    for (int i = 0; i < config.size("num_hidden_layers"); i++) {
      String at = "encoder.layer." + i + ".";
      String self = at + "attention.self.";
      layers.add(
          new Layer(
              linear(width, width, self + "query", self + "key", self + "value"),
              linear(width, width, at + "attention.output.dense"),
              norm(at + "attention.output"),
              linear(width, hidden, at + "intermediate.dense"),
              linear(hidden, width, at + "output.dense"),
              norm(at + "output")));
    }
  }

  /** Layers that read the same input become one. */
  private PreparedLinear linear(int in, int out, String... names) {
    return Nd4j.nn()
        .prepareLinear(
            weights.joined(names, ".weight", out, in).transpose(),
            weights.joined(names, ".bias", out));
  }

  private Norm norm(String name) {
    return new Norm(
        weights.get(name + ".LayerNorm.weight", width),
        weights.get(name + ".LayerNorm.bias", width));
  }

  public WordPiece tokeniser() {
    return tokeniser;
  }

  /** Returns a new array with a row of length 1 for each text, of which 256 tokens are read. */
  public INDArray embed(List<String> texts) {
    int[][] ids =
        texts.stream()
            .map(text -> tokeniser.encodeSentence(text, MAX_TOKENS))
            .toArray(int[][]::new);
    // Texts of like length go together, so that little of a batch is padding.
    List<Integer> order =
        IntStream.range(0, ids.length)
            .boxed()
            .sorted(Comparator.comparing(i -> -ids[i].length))
            .toList();
    INDArray result = Nd4j.create(DataType.FLOAT, ids.length, width);
    for (int from = 0; from < ids.length; ) {
      int tokens = ids[order.get(from)].length;
      int count = 1;
      while (from + count < ids.length
          && (count + 1) * tokens <= BATCH_TOKENS
          && 4 * ids[order.get(from + count)].length >= 3 * tokens) {
        count++;
      }
      int[][] padded = new int[count][];
      boolean[][] real = new boolean[count][tokens];
      for (int row = 0; row < count; row++) {
        int[] text = ids[order.get(from + row)];
        padded[row] = Arrays.copyOf(text, tokens);
        Arrays.fill(real[row], 0, text.length, true);
      }
      INDArray batch = embed(Nd4j.createFromArray(padded), Nd4j.createFromArray(real));
      for (int row = 0; row < count; row++) {
        result.putRow(order.get(from++), batch.getRow(row));
      }
    }
    return result;
  }

  /**
   * Returns a new {@code [texts, width]} for ids of the shape {@code [texts, tokens]}. The mask is
   * false at padding, and null if there is none.
   */
  public INDArray embed(INDArray ids, @Nullable INDArray mask) {
    long texts = ids.size(0);
    long tokens = ids.size(1);
    INDArray keys = mask == null ? null : mask.reshape(texts, 1, 1, tokens);
    INDArray x =
        Nd4j.nn()
            .embedding(words, ids)
            .castTo(DataType.FLOAT)
            .addi(positions.get(interval(0, tokens)));
    x = normalise(x, embeddingNorm);
    for (Layer layer : layers) {
      // Queries, keys and values are views, each [texts, heads, tokens, width / heads].
      INDArray qkv =
          layer.project.apply(x).reshape(texts, tokens, 3, heads, -1).permute(2, 0, 3, 1, 4);
      INDArray attended =
          Nd4j.nn()
              .scaledDotProductAttention(qkv.slice(0), qkv.slice(1), qkv.slice(2), keys, false);
      x =
          normalise(
              layer.merge.apply(attended.permute(0, 2, 1, 3).reshape(x.shape()), x), layer.first);
      x =
          normalise(
              layer.contract.apply(layer.expand.apply(x, FusedActivation.GELU), x), layer.second);
    }
    INDArray sum = (mask == null ? x : x.muli(mask.reshape(texts, tokens, 1))).sum(1);
    return sum.divi(sum.norm2(true, 1));
  }

  private INDArray normalise(INDArray x, Norm norm) {
    return Nd4j.nn().layerNorm(x, norm.gain, norm.bias, epsilon);
  }
}
