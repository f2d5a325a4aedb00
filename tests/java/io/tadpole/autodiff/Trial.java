package io.tadpole.autodiff;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.internal.call.Described;
import io.tadpole.internal.call.Evaluated;
import io.tadpole.internal.call.GraphCalls;
import io.tadpole.internal.call.Held;
import io.tadpole.internal.call.Outline;
import io.tadpole.internal.call.Results;
import io.tadpole.internal.call.Run;
import io.tadpole.internal.call.Trail;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One op on some operands, forwards and backwards, outside any graph. */
final class Trial {
  private static final Run RUN = new Run(true, 1, true);

  private final Described described;
  private final List<INDArray> results;
  private final Node node;
  private final List<INDArray> operands;
  private final List<INDArray> withNotes = new ArrayList<>();

  Trial(Node node, List<INDArray> operands) {
    this.node = node;
    this.operands = operands;
    described =
        node.describe(operands.stream().map(it -> new Outline(it.dataType(), it.shape())).toList());
    for (Evaluated result : node.evaluate(node.op(), operands, RUN, Integer.MAX_VALUE)) {
      withNotes.add(Results.of(result, operands));
    }
    results = withNotes.subList(0, described.results().size());
  }

  /** Returns seeded eighths in the type and the shape of {@code result}, which any float holds. */
  private static INDArray arriving(INDArray result) {
    double[] values =
        new Random(3).ints(result.length(), 4, 13).mapToDouble(it -> it / 8.0).toArray();
    return Nd4j.createFromArray(values).reshape(result.shape()).castTo(result.dataType());
  }

  /** Returns the results, and then the gradients, given those of the results in this layout. */
  List<INDArray> outcome(UnaryOperator<INDArray> layout) {
    List<INDArray> all = new ArrayList<>(results);
    if (described.hasGradient()
        && !described.isConstant()
        && results.get(0).dataType().isFPType()) {
      gradients(layout).stream().filter(Objects::nonNull).forEach(all::add);
    }
    return all;
  }

  private List<@Nullable INDArray> gradients(UnaryOperator<INDArray> layout) {
    List<@Nullable INDArray> arriving = new ArrayList<>();
    List<INDArray> arrived = new ArrayList<>();
    for (INDArray result : results) {
      INDArray gradient = result.dataType().isFPType() ? layout.apply(arriving(result)) : null;
      arriving.add(gradient);
      if (gradient != null) {
        arrived.add(gradient);
      }
    }
    Trail trail = new Trail(held(operands), held(withNotes), arriving, RUN);
    List<@Nullable INDArray> gradients = new ArrayList<>();
    if (described.addsToPart()) {
      INDArray total = Nd4j.zeros(operands.get(0).dataType(), operands.get(0).shape());
      gradients.add(GraphCalls.accumulate(node.op(), node.operation(), trail, total));
      return gradients;
    }
    List<Boolean> wanted =
        operands.stream().map(INDArray::dataType).map(DataType::isFPType).toList();
    for (Evaluated part : node.backward(node.op(), trail, wanted)) {
      gradients.add(part == null ? null : Results.of(part, arrived));
    }
    return gradients;
  }

  private static List<Held> held(List<INDArray> arrays) {
    return arrays.stream().map(it -> new Held(it.dataType(), it.shape(), it)).toList();
  }
}
