import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.layers.DenseLayer;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.deeplearning4j.nn.weights.WeightInit;
import org.nd4j.linalg.activations.Activation;
import org.nd4j.linalg.factory.Nd4j;

/** Stays on ND4J, and runs in one JVM with {@link Features}, which moves. */
public class Network {
  public static void main(String[] args) {
    DenseLayer sum =
        new DenseLayer.Builder()
            .nIn(2)
            .nOut(1)
            .weightInit(WeightInit.ONES)
            .activation(Activation.IDENTITY)
            .build();
    MultiLayerNetwork network =
        new MultiLayerNetwork(new NeuralNetConfiguration.Builder().list().layer(sum).build());
    network.init();
    System.out.println("result: " + network.output(Nd4j.create(Features.squares())).getInt(0, 0));
    System.out.println("result: " + Features.library());
  }
}
