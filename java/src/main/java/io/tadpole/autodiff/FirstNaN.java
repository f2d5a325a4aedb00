package io.tadpole.autodiff;

import io.tadpole.INDArray;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs a step that went wrong again, looking at every value, so that sound steps pay nothing. */
final class FirstNaN {
  private @Nullable String nan;
  private @Nullable String infinity;

  private FirstNaN() {}

  /** Returns a sentence that says where the fault arose. */
  static String in(
      SameDiff graph,
      @Nullable Map<String, INDArray> placeholders,
      List<SDVariable> losses,
      List<SDVariable> trained) {
    FirstNaN first = new FirstNaN();
    for (SDVariable variable : Ancestry.of(losses)) {
      if (variable.computed == null) {
        INDArray given = placeholders == null ? null : placeholders.get(variable.name());
        first.look(
            given == null ? variable.heldArray("fit") : given,
            "\"" + variable.name() + "\" itself");
      }
    }
    Pass pass = graph.pass("fit", placeholders, true);
    pass.watch(
        (variable, value) -> first.look(value, named(variable)),
        (variable, gradient) -> first.look(gradient, "the gradient of " + named(variable)));
    pass.forward(losses, trained);
    if (first.nan == null) {
      pass.gradients(losses, trained);
    }
    String earlier =
        first.infinity == null ? "" : "The first infinity is in " + first.infinity + ".";
    return first.nan == null
        ? (earlier.isEmpty() ? "It overflowed in a sum." : earlier)
        : ("The first NaN is in " + first.nan + ". " + earlier).strip();
  }

  private static String named(SDVariable variable) {
    return Objects.requireNonNull(variable.computed).kernel().op()
        + ", which computes \""
        + variable.name()
        + "\"";
  }

  private void look(INDArray array, String place) {
    if (nan == null && array.dataType().isFPType()) {
      if (array.isNaN().any()) {
        nan = place;
      } else if (infinity == null && array.isInfinite().any()) {
        infinity = place;
      }
    }
  }
}
