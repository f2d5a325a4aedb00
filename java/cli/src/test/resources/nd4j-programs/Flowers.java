import static org.nd4j.linalg.indexing.NDArrayIndex.*;
import static org.nd4j.linalg.ops.transforms.Transforms.log;

import java.util.*;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.memory.MemoryWorkspace;
import org.nd4j.linalg.api.memory.conf.WorkspaceConfiguration;
import org.nd4j.linalg.api.memory.enums.*;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.api.ops.impl.reduce.longer.MatchCondition;
import org.nd4j.linalg.api.ops.impl.transforms.custom.SoftMax;
import org.nd4j.linalg.api.ops.impl.transforms.strict.Tanh;
import org.nd4j.linalg.api.shape.TadPack;
import org.nd4j.linalg.dataset.DataSet;
import org.nd4j.linalg.dataset.SplitTestAndTrain;
import org.nd4j.linalg.dataset.api.preprocessor.NormalizerStandardize;
import org.nd4j.linalg.factory.*;
import org.nd4j.linalg.indexing.BooleanIndexing;

/** An ND4J program: a softmax classifier for three made-up kinds of flower. */
public class Flowers {
  public static void main(String[] args) {
    Random random = new Random(5);
    INDArray table = Nd4j.zeros(DataType.DOUBLE, 90, 7);
    for (int row = 0; row < table.rows(); row++) {
      int kind = row % 3;
      for (int column = 0; column < 4; column++) {
        table.putScalar(row, column, 5 + (column == kind ? 2 : 0) + random.nextGaussian());
      }
      table.putScalar(row, 4 + kind, 1);
    }
    DataSet flowers = new DataSet(table.get(all(), interval(0, 4)).dup(), table.get(all(), interval(4, 7)).dup());
    SplitTestAndTrain split = flowers.splitTestAndTrain(60);
    NormalizerStandardize normalizer = new NormalizerStandardize();
    normalizer.fit(split.getTrain());
    normalizer.transform(split.getTrain());
    normalizer.transform(split.getTest());

    WorkspaceConfiguration configuration = WorkspaceConfiguration.builder()
        .initialSize(1 << 20)
        .policyAllocation(AllocationPolicy.STRICT)
        .policyLearning(LearningPolicy.NONE)
        .build();
    INDArray weights = Nd4j.zeros(DataType.DOUBLE, 4, 3);
    for (int epoch = 1; epoch <= 30; epoch++) {
      double loss = 0;
      for (DataSet batch : split.getTrain().batchBy(20)) {
        try (MemoryWorkspace step = Nd4j.getWorkspaceManager().getAndActivateWorkspace(configuration, "step")) {
          INDArray inputs = squash(batch.getFeatures());
          INDArray chances = predict(inputs, weights);
          loss -= log(chances).mul(batch.getLabels()).sumNumber().doubleValue() / 60;
          weights.subi(inputs.transpose().mmul(chances.sub(batch.getLabels())).muli(0.02));
        }
      }
      if (epoch % 10 == 0) {
        System.out.printf(Locale.ROOT, "epoch %d: loss %.4f%n", epoch, loss);
      }
    }

    INDArray chances = predict(squash(split.getTest().getFeatures()), weights);
    INDArray ofTruth = chances.mul(split.getTest().getLabels()).sum(1);
    MatchCondition sure = new MatchCondition(ofTruth, org.nd4j.linalg.indexing.conditions.Conditions.greaterThan(0.5));
    System.out.println("sure and right: " + Nd4j.getExecutioner().exec(sure).getInt(0) + " of " + ofTruth.length());
    System.out.println("first flower: " + chances.get(point(0), all()));
    BooleanIndexing.replaceWhere(weights, 0, org.nd4j.linalg.indexing.conditions.Conditions.lessThan(0));
    System.out.println("positive weights, as org.nd4j.linalg.factory.Nd4j prints them:\n" + weights);
  }

  static INDArray squash(INDArray features) {
    return Nd4j.exec(new Tanh(features.dup()));
  }

  static INDArray predict(INDArray inputs, INDArray weights) {
    INDArray scores = inputs.mmul(weights);
    return Nd4j.exec(new SoftMax(scores, scores.ulike()))[0];
  }
}
