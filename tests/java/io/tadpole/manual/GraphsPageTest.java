package io.tadpole.manual;

import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.autodiff.NameScope;
import io.tadpole.autodiff.SDVariable;
import io.tadpole.autodiff.SameDiff;
import io.tadpole.autodiff.UserOp;
import io.tadpole.nn.LSTMDataFormat;
import io.tadpole.nn.LSTMLayerConfig;
import io.tadpole.nn.LSTMLayerWeights;
import io.tadpole.weightinit.XavierInitScheme;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@SuppressWarnings("try")
class GraphsPageTest {
  @Test
  void buildingAndSaving(@TempDir Path folder) throws Exception {
    SameDiff sd = SameDiff.create();
    SDVariable x = sd.placeHolder("x", DataType.FLOAT, -1, 3);
    try (NameScope scope = sd.withNameScope("dense")) {
      SDVariable w = sd.var("w", new XavierInitScheme('c', 3, 5), 3, 5);
      sd.nn().tanh("out", x.mmul(w));
    }
    String table = sd.summary();

    assertThat(Files.readString(Path.of(System.getProperty("tadpole.root"), "docs/graphs.md")))
        .contains(table);
    Path file = folder.resolve("net.tadpole");

    sd.save(file);
    SameDiff loaded = SameDiff.load(file);

    Map<String, INDArray> batch = Map.of("x", Nd4j.ones(2, 3));
    assertThat(loaded.outputSingle(batch, "dense/out"))
        .isEqualTo(sd.outputSingle(batch, "dense/out"));
    Path pretrained = folder.resolve("model.safetensors");
    Nd4j.save(Map.of("dense.w", Nd4j.ones(3, 5)), pretrained);

    List<String> found = sd.loadVariables(pretrained, name -> name.replace('/', '.'));

    assertThat(found).containsExactly("dense/w");
  }

  /** Rounds, and passes the gradient straight through. */
  record Quantise(String name) implements UserOp {
    @Override
    public INDArray forward(INDArray... inputs) {
      return Nd4j.math().round(inputs[0]);
    }

    @Override
    public INDArray[] backward(INDArray gradient, INDArray result, INDArray... inputs) {
      return new INDArray[] {gradient};
    }
  }

  @Test
  void anOpOfYourOwn() {
    SameDiff sd = SameDiff.create();
    SDVariable w = sd.var("w", Nd4j.createFromArray(0.25f, 1.75f));

    SDVariable rounded = sd.userOp("rounded", new Quantise("quantise"), w);

    sd.loss().l2Loss(rounded);
    assertThat(sd.calculateGradients(null, "w").get("w").toFloatArray()).containsExactly(0, 2);
  }

  @Test
  void anLstm() {
    SameDiff sd = SameDiff.create();

    SDVariable series = sd.placeHolder("series", DataType.FLOAT, -1, -1, 8);
    LSTMLayerWeights weights =
        LSTMLayerWeights.builder()
            .weights(sd.var("w", new XavierInitScheme('c', 8, 32), 8, 4 * 32))
            .rWeights(sd.var("r", new XavierInitScheme('c', 32, 32), 32, 4 * 32))
            .bias(sd.var("b", 4 * 32))
            .build();
    LSTMLayerConfig config =
        LSTMLayerConfig.builder().lstmdataformat(LSTMDataFormat.NTS).retLastH(true).build();
    SDVariable last = sd.rnn().lstmLayer(series, weights, config)[1]; // [batch, 32]

    assertThat(last.getShape()).containsExactly(-1, 32);
  }
}
