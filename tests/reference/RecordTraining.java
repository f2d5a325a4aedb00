import java.util.Arrays;
import java.util.Map;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.learning.GradientUpdater;
import org.nd4j.linalg.learning.config.AdaBelief;
import org.nd4j.linalg.learning.config.IUpdater;

/** Prints what Nd4jTrainingCalls gives on real ND4J. record_nd4j_calls.sh runs this. */
public class RecordTraining {
  public static void main(String[] args) {
    Nd4jTrainingCalls.run(RecordTraining::start, RecordTraining::print);
  }

  // ND4J's AdaBelief fails on a state that is one array.
  private static GradientUpdater start(IUpdater updater) {
    return updater instanceof AdaBelief
        ? updater.instantiate(
            Map.of("M", Nd4j.zeros(DataType.DOUBLE, 4), "S", Nd4j.zeros(DataType.DOUBLE, 4)), true)
        : Nd4jTrainingCalls.start(updater);
  }

  private static void print(String name, double[] values) {
    System.out.println(name + " " + Arrays.toString(values).replaceAll("[\\[\\],]", ""));
  }
}
