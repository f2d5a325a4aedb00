package io.tadpole.nd4j;

import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import io.tadpole.compat.DataSet;
import java.util.List;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.layers.DenseLayer;
import org.deeplearning4j.nn.conf.layers.OutputLayer;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.junit.jupiter.api.Test;
import org.nd4j.linalg.activations.Activation;
import org.nd4j.linalg.learning.config.Adam;

/** Real networks learn exclusive or from Tadpole's arrays. */
class Dl4jTest extends WithBackEnd {
  private final INDArray features = Nd4j.create(new float[][] {{0, 0}, {0, 1}, {1, 0}, {1, 1}});
  private final INDArray labels = Nd4j.create(new float[][] {{1, 0}, {0, 1}, {0, 1}, {1, 0}});

  private static NeuralNetConfiguration.Builder settings() {
    return new NeuralNetConfiguration.Builder().seed(1).updater(new Adam(0.1));
  }

  private static DenseLayer hidden() {
    return new DenseLayer.Builder().nIn(2).nOut(8).activation(Activation.TANH).build();
  }

  private static OutputLayer output() {
    return new OutputLayer.Builder().nIn(8).nOut(2).activation(Activation.SOFTMAX).build();
  }

  @Test
  void aNetworkLearnsFromADataSet() {
    MultiLayerNetwork network = new MultiLayerNetwork(settings().list(hidden(), output()).build());
    network.init();

    var batch = Nd4jArrays.toNd4j(new DataSet(features, labels)); // shares
    for (int step = 0; step < 60; step++) {
      network.fit(batch);
    }
    INDArray scores = Nd4jArrays.toTadpole(network.output(Nd4jArrays.toNd4j(features))); // copies

    assertThat(scores.argMax(1).toIntVector()).containsExactly(0, 1, 1, 0);
    INDArray inner = Transforms.tanh(affine(network, 0, features));
    assertThat(scores.equalsWithEps(Transforms.softmax(affine(network, 1, inner)), 1e-4)).isTrue();
  }

  private static INDArray affine(MultiLayerNetwork network, int layer, INDArray input) {
    return input
        .mmul(Nd4jArrays.toTadpole(network.getParam(layer + "_W")))
        .add(Nd4jArrays.toTadpole(network.getParam(layer + "_b")));
  }

  @Test
  void aGraphLearnsFromTwoInputs() {
    ComputationGraph graph =
        new ComputationGraph(
            settings()
                .graphBuilder()
                .addInputs("left", "right")
                .addLayer("hidden", hidden(), "left", "right")
                .addLayer("output", output(), "hidden")
                .setOutputs("output")
                .build());
    graph.init();
    List<INDArray> inputs = List.of(features.getColumn(0, true), features.getColumn(1, true));
    var batch = Nd4jArrays.toNd4j(new MultiDataSet(inputs, List.of(labels)));
    for (int step = 0; step < 60; step++) {
      graph.fit(batch);
    }
    INDArray scores = Nd4jArrays.toTadpole(graph.outputSingle(batch.getFeatures()));
    assertThat(scores.argMax(1).toIntVector()).containsExactly(0, 1, 1, 0);
  }
}
