package io.tadpole.examples.models;

import static io.tadpole.NDArrayIndex.all;
import static io.tadpole.NDArrayIndex.interval;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.PreparedLinear;
import io.tadpole.examples.models.ModelFolder.Settings;
import io.tadpole.examples.models.ModelFolder.Weights;
import java.util.ArrayList;
import java.util.List;

/** SmolLM2, a decoder of Llama's design. Threads may share one, each with its own sequence. */
public final class SmolLm {
  public static final HubModel HUB =
      new HubModel(
          "HuggingFaceTB/SmolLM2-135M-Instruct",
          List.of("config.json", "model.safetensors", "tokenizer.json"));

  /** How the weights are held. What flows through the layers is always FLOAT. */
  public enum Precision {
    FLOAT,
    BFLOAT16,
    INT8
  }

  private record Layer(
      INDArray firstGain,
      PreparedLinear project,
      PreparedLinear merge,
      INDArray secondGain,
      PreparedLinear gate,
      PreparedLinear up,
      PreparedLinear down) {}

  private final Precision precision;
  private final int heads;
  private final int keyHeads;
  private final int headWidth;
  private final int context;
  private final double epsilon;
  private final double ropeBase;
  private final INDArray words;
  private final List<Layer> layers = new ArrayList<>();
  private final INDArray lastGain;
  private final PreparedLinear head;

  public SmolLm(ModelFolder folder, Precision precision) {
    this.precision = precision;
    Settings config = folder.settings("config.json");
    config.require("model_type", "llama");
    config.require("hidden_act", "silu");
    config.require("tie_word_embeddings", true);
    config.requireIfSet("rope_scaling", "null");
    config.requireIfSet("attention_bias", false);
    config.requireIfSet("mlp_bias", false);
    int width = config.size("hidden_size");
    int hidden = config.size("intermediate_size");
    heads = config.size("num_attention_heads");
    keyHeads = config.size("num_key_value_heads");
    headWidth = width / heads;
    context = config.size("max_position_embeddings");
    epsilon = config.number("rms_norm_eps");
    ropeBase = config.number("rope_theta");
    Weights w = folder.weights();
    words = w.get("model.embed_tokens.weight", config.size("vocab_size"), width);
    for (int i = 0; i < config.size("num_hidden_layers"); i++) {
      String at = "model.layers." + i + ".";
      long keyWidth = (long) keyHeads * headWidth;
      INDArray qkv =
          Nd4j.vstack(
              w.get(at + "self_attn.q_proj.weight", width, width),
              w.get(at + "self_attn.k_proj.weight", keyWidth, width),
              w.get(at + "self_attn.v_proj.weight", keyWidth, width));
      layers.add(
          new Layer(
              w.get(at + "input_layernorm.weight", width).castTo(DataType.FLOAT),
              linear(qkv),
              linear(w.get(at + "self_attn.o_proj.weight", width, width)),
              w.get(at + "post_attention_layernorm.weight", width).castTo(DataType.FLOAT),
              linear(w.get(at + "mlp.gate_proj.weight", hidden, width)),
              linear(w.get(at + "mlp.up_proj.weight", hidden, width)),
              linear(w.get(at + "mlp.down_proj.weight", width, hidden))));
    }
    lastGain = w.get("model.norm.weight", width).castTo(DataType.FLOAT);
    head = linear(words);
  }

  private PreparedLinear linear(INDArray weights) {
    return switch (precision) {
      case FLOAT -> Nd4j.nn().prepareLinear(weights.castTo(DataType.FLOAT).transpose(), null);
      case BFLOAT16 -> Nd4j.nn().prepareLinear(weights.castTo(DataType.BFLOAT16).transpose(), null);
      case INT8 -> Nd4j.nn().quantizeLinear(weights.transpose(), null);
    };
  }

  /** Returns an empty sequence. */
  public Sequence start() {
    return new Sequence();
  }

  /** The tokens so far, held as each layer's keys and values so that none is computed twice. */
  public final class Sequence {
    /** {@code [layers, keys or values, keyHeads, room, headWidth]}. */
    private INDArray cache = newCache(32);

    private int length;

    private Sequence() {}

    public int length() {
      return length;
    }

    /** Forgets all but the first {@code tokens}. */
    public void truncate(int tokens) {
      length = Math.max(0, Math.min(length, tokens));
    }

    /** Reads more tokens, and returns a new vector of the logits of the one that follows. */
    public INDArray append(int... ids) {
      int end = length + ids.length;
      makeRoom(end);
      INDArray x = Nd4j.nn().embedding(words, Nd4j.createFromArray(ids)).castTo(DataType.FLOAT);
      for (int i = 0; i < layers.size(); i++) {
        Layer layer = layers.get(i);
        INDArray qkv = layer.project.apply(Nd4j.nn().rmsNorm(x, layer.firstGain, epsilon));
        x = layer.merge.apply(attend(qkv, cache.slice(i), end), x);
        INDArray normal = Nd4j.nn().rmsNorm(x, layer.secondGain, epsilon);
        x = layer.down.apply(layer.gate.applyGate(normal, layer.up.apply(normal)), x);
      }
      length = end;
      return head.apply(Nd4j.nn().rmsNorm(x.getRow(ids.length - 1), lastGain, epsilon));
    }

    private INDArray attend(INDArray qkv, INDArray past, int end) {
      long tokens = qkv.size(0);
      INDArray split = qkv.reshape(1, tokens, -1, headWidth).permute(0, 2, 1, 3);
      int turning = heads + keyHeads;
      INDArray turned = Nd4j.nn().rope(split.get(all(), interval(0, turning)), length, ropeBase);
      INDArray keys = past.get(interval(0, 1), all(), interval(0, end));
      INDArray values = past.get(interval(1, 2), all(), interval(0, end));
      keys.get(all(), all(), interval(length, end))
          .assign(turned.get(all(), interval(heads, turning)));
      values
          .get(all(), all(), interval(length, end))
          .assign(split.get(all(), interval(turning, turning + keyHeads)));
      INDArray queries = turned.get(all(), interval(0, heads));
      INDArray attended = Nd4j.nn().scaledDotProductAttention(queries, keys, values, null, true);
      return attended.permute(0, 2, 1, 3).reshape(tokens, -1);
    }

    private void makeRoom(int tokens) {
      if (tokens > context) {
        throw new BadInput(
            "the text would have "
                + tokens
                + " tokens, and the model reads at most "
                + context
                + ".");
      }
      if (tokens > cache.size(3)) {
        INDArray larger = newCache(Math.min(2 * tokens, context));
        larger.get(all(), all(), all(), interval(0, cache.size(3))).assign(cache);
        cache = larger;
      }
    }

    private INDArray newCache(int room) {
      return Nd4j.create(DataType.FLOAT, layers.size(), 2, keyHeads, room, headWidth);
    }
  }
}
