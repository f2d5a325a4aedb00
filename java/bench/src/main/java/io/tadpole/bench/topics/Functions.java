package io.tadpole.bench.topics;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import io.tadpole.bench.worker.Spec;
import io.tadpole.bench.worker.Task;
import io.tadpole.bench.worker.Topic;
import java.util.concurrent.Callable;

/** Functions that are measured beside Python's libraries only. */
public final class Functions implements Topic {
  @Override
  public Task<?> prepare(Spec spec) {
    INDArray a = Topic.array(spec.operand(0));
    INDArray b = spec.words().size() > 2 ? Topic.array(spec.operand(1)) : a;
    Callable<INDArray> compute =
        switch (spec.kind()) {
          case "functions.power" -> () -> Transforms.pow(a, 1.7);
          case "functions.pow" -> () -> Transforms.pow(a, b);
          case "functions.expm1" -> () -> Transforms.expm1(a, true);
          case "functions.erf" -> () -> Nd4j.math().erf(a);
          case "functions.distances" -> () -> Transforms.allEuclideanDistances(a, b, 1);
          default -> throw spec.unknown();
        };
    return new Task<>(compute, INDArray::close, Topic::digest);
  }
}
