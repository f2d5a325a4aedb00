package io.tadpole.bench.worker;

import io.tadpole.INDArray;
import io.tadpole.bench.arrays.Inputs;
import java.util.Locale;

/**
 * Tadpole's work for the specs of one topic. The kind {@code functions.erf} goes to the class
 * {@code io.tadpole.bench.topics.Functions}, and in Python to {@code functions_numpy.py}, {@code
 * functions_torch.py} or {@code functions_onnx.py}.
 */
public interface Topic {
  /** Makes the inputs of some work, or throws {@link Skipped}. */
  Task<?> prepare(Spec spec) throws Exception;

  /** Returns the topic that a spec names. */
  static Topic of(Spec spec) throws ReflectiveOperationException {
    String kind = spec.kind();
    String name =
        kind.substring(0, 1).toUpperCase(Locale.ROOT) + kind.substring(1, kind.indexOf('.'));
    return Class.forName("io.tadpole.bench.topics." + name)
        .asSubclass(Topic.class)
        .getConstructor()
        .newInstance();
  }

  /** Returns a new array of an operand's values. */
  static INDArray array(Operand operand) {
    return new Inputs().array(operand);
  }

  /** Returns the numbers by which an array is compared with the peers' results. */
  static double[] digest(INDArray array) {
    return Inputs.digest(array);
  }
}
