package io.tadpole.autodiff;

import io.tadpole.internal.call.Operation;
import java.util.List;
import java.util.function.Function;

/** The cases of one topic. {@link GradientTest} finds each such class of this package. */
interface GradientCases {
  /**
   * A case that makes no variable is checked only for the type and the shape that were inferred.
   */
  void addTo(List<Function<CaseGraph, SDVariable>> cases);

  /** The topic's ops whose results have sizes that only their operands' values tell. */
  default List<Class<? extends Operation>> sizedByValues() {
    return List.of();
  }

  /** The topic's ops that no method of a graph reaches. */
  default List<Class<? extends Operation>> notInGraphs() {
    return List.of();
  }
}
