import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.nd4j.autodiff.loss.LossReduce;
import org.nd4j.autodiff.samediff.SDIndex;
import org.nd4j.autodiff.samediff.SDVariable;
import org.nd4j.autodiff.samediff.SameDiff;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.learning.GradientUpdater;
import org.nd4j.linalg.learning.config.Adam;

/** Prints samediff.txt. Run it with ND4J 1.0.0-M2.1 and its native back end on the class path. */
public class RecordSameDiff {
  public static void main(String[] arguments) {
    SameDiff sd = SameDiff.create();
    SDVariable labels = sd.constant(Nd4j.createFromArray(1.0, 0, 0, 0, 0, 1).reshape(2, 3));
    SDVariable x = sd.var(Nd4j.createFromArray(0.2, -1, 0.5, 2, 0.3, -0.4).reshape(2, 3));
    SDVariable weights = sd.constant(Nd4j.createFromArray(2.0, 0).reshape(2, 1));
    Map<String, SDVariable> results = new LinkedHashMap<>();
    for (LossReduce reduce : LossReduce.values()) {
      results.put("squared." + reduce, sd.loss().meanSquaredError(labels, x, weights, reduce));
      results.put(
          "sigmoid." + reduce, sd.loss().sigmoidCrossEntropy(labels, x, weights, reduce, 0.1));
      results.put("softmax." + reduce, sd.loss().softmaxCrossEntropy(labels, x, null, reduce, 0.1));
    }
    results.put("squared", sd.loss().meanSquaredError(labels, x, null));
    results.put("absolute", sd.loss().absoluteDifference(labels, x, null));
    results.put("sigmoid", sd.loss().sigmoidCrossEntropy(labels, x, null));
    results.put("softmax", sd.loss().softmaxCrossEntropy(labels, x, null));
    results.put(
        "sparse", sd.loss().sparseSoftmaxCrossEntropy(x, sd.constant(Nd4j.createFromArray(0, 2))));
    results.put("log", sd.loss().logLoss(labels, sd.nn().sigmoid(x)));
    results.put("l2", sd.loss().l2Loss(x));
    results.put("relu", sd.nn().relu(x, 0.25));
    results.put("gelu", sd.nn().gelu(x));
    results.put("std", x.std(true, 1));
    results.put("slice", x.get(SDIndex.point(-1), SDIndex.interval(0, 2, 9)));
    results.put("expanded", sd.expandDims(x, -1));
    results.forEach((name, result) -> print(name, result.eval()));

    GradientUpdater<?> adam =
        new Adam(0.1, 0.8, 0.9, 1e-3).instantiate(Nd4j.zeros(DataType.DOUBLE, 1, 6), true);
    for (int iteration = 0; iteration < 3; iteration++) {
      INDArray gradient = Nd4j.createFromArray(0.5, -0.002, iteration - 1.0);
      adam.applyUpdater(gradient, iteration, 0);
      print("adam." + iteration, gradient);
    }
  }

  private static void print(String name, INDArray array) {
    System.out.println(
        name
            + ";"
            + Arrays.toString(array.shape())
            + ";"
            + Arrays.toString(array.dup('c').data().asDouble()));
  }
}
