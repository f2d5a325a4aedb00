package io.tadpole.compat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.Conditions;
import io.tadpole.DataType;
import io.tadpole.DefaultRandom;
import io.tadpole.INDArray;
import io.tadpole.LongShapeDescriptor;
import io.tadpole.ND4JException;
import io.tadpole.NamedOps;
import io.tadpole.Nd4j;
import io.tadpole.ScatterUpdate;
import io.tadpole.nn.Conv2DConfig;
import io.tadpole.nn.GRUWeights;
import io.tadpole.nn.LSTMConfiguration;
import io.tadpole.nn.LSTMDataFormat;
import io.tadpole.nn.LSTMDirectionMode;
import io.tadpole.nn.LSTMLayerConfig;
import io.tadpole.nn.LSTMLayerWeights;
import io.tadpole.nn.LSTMWeights;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the parity tests cannot hold against ND4J, because it fails there or is not a value. */
class CustomOpsTest {
  private final DefaultRandom random = new DefaultRandom(1);
  private final INDArray x = Nd4j.create(new double[][] {{-7, 1, 4}, {8, -2, -5}});

  private static INDArray run(String name, INDArray... inputs) {
    return Nd4j.exec(new DynamicCustomOp(name, inputs, null))[0];
  }

  @Test
  void theSpecialFunctionsAreSciPys() throws IOException {
    List<String> lines =
        Files.readAllLines(
            Path.of(System.getProperty("tadpole.root"), "tests/reference/special.txt"));
    assertThat(lines).isNotEmpty();
    for (String line : lines) {
      String[] words = line.split(" ", -1);
      INDArray[] operands =
          Arrays.stream(words, 1, words.length - 1)
              .map(word -> Nd4j.scalar(Double.parseDouble(word)))
              .toArray(INDArray[]::new);
      double expected = Double.parseDouble(words[words.length - 1]);
      assertThat(run(words[0], operands).getDouble(0))
          .as(line)
          .isCloseTo(expected, within(1e-10 * Math.abs(expected) + 1e-300));
    }
    assertThat(run("digamma", Nd4j.createFromArray(0.0, -3.0, Double.NaN)).isNaN().all()).isTrue();
    assertThat(run("igamma", x, Nd4j.scalar(-1.0)).isNaN().all()).isTrue();
  }

  @Test
  void theOpsThatFailInNd4jWork() {
    assertThat(run("truncatediv", x, Nd4j.scalar(2.0)).ravel().toIntVector())
        .containsExactly(-3, 0, 2, 4, -1, -2);
    assertThat(
            Nd4j.exec(new Repeat(x, Nd4j.createFromArray(0, 2, 1), 1))[0].getRow(0).toIntVector())
        .containsExactly(1, 1, 4);
    assertThat(Nd4j.exec(new ScalarAnd(x.add(2), 1)).ravel().toIntVector())
        .containsExactly(1, 1, 1, 1, 0, 1);
    assertThat(Nd4j.exec(new TopK(x, 2, true))[1].ravel().toIntVector())
        .containsExactly(2, 1, 0, 1);
    assertThat(Nd4j.exec(new ArgAmin(new INDArray[] {x}, 1))[0].toIntVector())
        .containsExactly(1, 1);
    INDArray rows = x.dup();
    Nd4j.exec(
        new ScatterTensors(
            rows,
            Nd4j.ones(DataType.DOUBLE, 1, 3),
            new int[] {1},
            new int[] {1},
            ScatterUpdate.UpdateOp.ADD));
    assertThat(rows.ravel().toIntVector()).containsExactly(-7, 1, 4, 9, -1, -4);
    INDArray[] svd = Nd4j.exec(new Svd(x, false, true, 16));
    assertThat(svd[1].mulRowVector(svd[0]).mmul(svd[2].transpose())).isEqualTo(x);
    INDArray images = x.reshape(1, 2, 3, 1);
    int[][] sizes = {{2, 2}, {0, 0}, {0, 1}};
    INDArray dealt = Nd4j.exec(new SpaceToBatch(images, sizes[0], sizes[1], sizes[2]))[0];
    assertThat(dealt).isEqualTo(Nd4j.cnn().spaceToBatch(images, sizes[0], sizes[1], sizes[2]));
    assertThat(Nd4j.exec(new BatchToSpace(dealt, sizes[0], sizes[1], sizes[2]))[0])
        .isEqualTo(images);
  }

  @Test
  void theShapesOfTheOutputsComeBeforeTheOutputs() {
    DynamicCustomOp op =
        DynamicCustomOp.builder("top_k").addInputs(x).addIntegerArguments(2).build();
    List<LongShapeDescriptor> shapes = op.calculateOutputShape();
    assertThat(shapes)
        .extracting(LongShapeDescriptor::dataType)
        .containsExactly(DataType.DOUBLE, DataType.LONG);
    assertThat(op.numOutputArguments()).isZero();
    INDArray[] outputs = Nd4j.getExecutioner().allocateOutputArrays(op);
    op.addOutputArgument(x.like());
    op.setOutputArgument(0, outputs[0]);
    op.setOutputArgument(1, outputs[1]);
    assertThat(Nd4j.exec(op)[0]).isSameAs(outputs[0]);
    assertThat(outputs[0].ravel().toIntVector()).containsExactly(4, 1, 8, -2);
  }

  @Test
  void askingForShapesLeavesTheInputsOpenAndUnchanged() {
    INDArray before = x.dup();
    for (DynamicCustomOp op : List.of(new Identity(x), new Reverse(x), new Transpose(x))) {
      assertThat(op.calculateOutputShape()).hasSize(1);
    }
    assertThat(x).isEqualTo(before);
  }

  @Test
  void noOutputIsWrittenUnlessAllFit() {
    INDArray mean = Nd4j.zeros(DataType.DOUBLE, 2);
    assertThatThrownBy(() -> Nd4j.exec(new Moments(x, mean, Nd4j.zeros(5), 1)))
        .hasMessageContainingAll("moments", "[5]");
    assertThatThrownBy(() -> Nd4j.exec(new Moments(x, mean, null, 1)))
        .hasMessageContaining("2 outputs");
    assertThat(mean.none()).isTrue();
  }

  @Test
  void aSubclassMayGiveTheName() {
    DynamicCustomOp op =
        new DynamicCustomOp() {
          @Override
          public String opName() {
            return "ismax";
          }
        };
    op.addInputArgument(x);
    op.addOutputArgument(Nd4j.zeros(DataType.BOOL, 2, 3));
    assertThat(Nd4j.exec(op)[0].ravel().toIntVector()).containsExactly(0, 0, 0, 1, 0, 0);
  }

  @Test
  void aRandomOpDrawsFromTheGeneratorThatItIsGiven() {
    INDArray first =
        Nd4j.getExecutioner().exec(new GaussianDistribution(x.like(), 0, 1), new DefaultRandom(5));
    assertThat(
            Nd4j.getExecutioner()
                .exec(new GaussianDistribution(x.like(), 0, 1), new DefaultRandom(5)))
        .isEqualTo(first);
    assertThat(
            Nd4j.getExecutioner()
                .exec(new GaussianDistribution(x.like(), 0, 1), new DefaultRandom(6)))
        .isNotEqualTo(first);
  }

  @Test
  void everyNameRunsOrRefusesClearlyWhateverItIsGiven() {
    INDArray before = x.dup();
    for (String name : NamedOps.names()) {
      for (int count = 0; count <= 3; count++) {
        for (long[] integers : new long[][] {{}, {1}, {-3, 0, 2}}) {
          try {
            NamedOps.execAll(
                name,
                Collections.nCopies(count, x),
                integers,
                new double[0],
                new boolean[0],
                List.of());
          } catch (ND4JException
              | IllegalArgumentException
              | IllegalStateException
              | ArithmeticException e) {
            assertThat(e).hasMessageStartingWith("execAll: " + name);
          }
        }
      }
    }
    assertThat(x).isEqualTo(before);
  }

  @Test
  void aSquareRootSquaresToItsMatrix() {
    INDArray matrices =
        Nd4j.createFromArray(
            new double[][][] {{{4e6, 1}, {2, 3}}, {{0, -1}, {1, 0}}, {{1, 5}, {0, 1}}});
    INDArray roots = Nd4j.exec(new SqrtM(matrices))[0];
    assertThat(Nd4j.matmul(roots, roots).equalsWithEps(matrices, 1e-8)).isTrue();
    assertThat(roots.getDouble(2, 0, 1)).isCloseTo(2.5, within(1e-12));
    for (double last : new double[] {-2, -1, 0}) {
      assertThatThrownBy(() -> run("sqrtm", Nd4j.diag(Nd4j.createFromArray(1, last))))
          .hasMessageContaining("sqrtm");
    }
  }

  @Test
  void theOpObjectsThatFailInNd4jGiveWhatTheNamespacesGive() {
    assertThat(Nd4j.exec(new BatchMmul(new INDArray[] {x}, new INDArray[] {x.neg()}, false, true)))
        .containsExactly(x.mmul(x.transpose()).neg());
    assertThat(Nd4j.exec(new Choose(new INDArray[] {x}, Conditions.greaterThan(1))))
        .containsExactly(Nd4j.createFromArray(4.0, 8.0), Nd4j.scalar(2L));
    Conv2DConfig window = Conv2DConfig.builder().kH(2).kW(2).build();
    INDArray columns = drawn(1, 2, 2, 2, 3, 3);
    assertThat(Nd4j.exec(new Col2Im(columns, window)))
        .containsExactly(Nd4j.cnn().col2Im(columns, window));
    INDArray h = drawn(2, 2);
    INDArray c = drawn(2, 2);
    GRUWeights gru =
        GRUWeights.builder()
            .iRuWeights(drawn(5, 4))
            .iCWeight(drawn(5, 2))
            .iRUBias(drawn(4))
            .iCBias(drawn(2))
            .build();
    assertThat(Nd4j.exec(new GRUCell(x, h, gru))).containsExactly(Nd4j.rnn().gruCell(x, h, gru));
    LSTMWeights cell = LSTMWeights.builder().iWeights(drawn(5, 8)).iBias(drawn(8)).build();
    LSTMConfiguration forgetting = LSTMConfiguration.builder().forgetBias(1).build();
    assertThat(Nd4j.exec(new LSTMBlockCell(x, c, h, cell, forgetting)))
        .containsExactly(Nd4j.rnn().lstmCell(x, c, h, cell, forgetting));
    INDArray series = drawn(4, 2, 3);
    INDArray lengths = Nd4j.createFromArray(4, 2);
    LSTMLayerWeights layer =
        LSTMLayerWeights.builder()
            .iWeights(drawn(3, 8))
            .irWeights(drawn(2, 8))
            .iPeepholeWeights(drawn(6))
            .build();
    LSTMLayerConfig config =
        LSTMLayerConfig.builder()
            .lstmdataformat(LSTMDataFormat.TNS)
            .directionMode(LSTMDirectionMode.BWD)
            .retLastC(true)
            .build();
    assertThat(Nd4j.exec(new LSTMLayer(series, c, h, lengths, layer, config)))
        .containsExactly(Nd4j.rnn().lstmLayer(series, c, h, lengths, layer, config));
  }

  private INDArray drawn(long... shape) {
    return new NormalDistribution(random, 0, 1).sample(Nd4j.create(DataType.DOUBLE, shape));
  }
}
