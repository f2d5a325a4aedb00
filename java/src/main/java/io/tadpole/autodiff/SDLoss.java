package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.UnaryOp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The losses of a graph. See {@link SameDiff#loss()}. Each is added to the graph's loss variables.
 *
 * <p>Labels have the shape of the predictions, and are cast to their type. Weights are broadcast to
 * the losses; null weighs all alike. A label or a weight of 0 leaves out an infinite term. HALF and
 * BFLOAT16 are computed as FLOAT, and the loss is rounded once.
 *
 * <p>If the predictions of a {@code logLoss} with no epsilon are the result of {@code sigmoid}, the
 * loss is read from its operand, and so is right even where they were rounded to 0 or 1.
 */
public final class SDLoss extends SDLossFormulas {
  private static final Operation SIGMOID = new Operation.Unary(UnaryOp.SIGMOID);

  private final SameDiff graph;

  SDLoss(SameDiff graph) {
    this.graph = graph;
  }

  @Override
  SDVariable apply(@Nullable String name, Node node, SDVariable... operands) {
    if (node.operation() instanceof Operation.LogLoss loss && loss.epsilon() == 0) {
      Computed source = required(node.op(), operands[1]).computed;
      if (source != null && source.kernel() instanceof Node it && it.operation().equals(SIGMOID)) {
        List<SDVariable> all = new ArrayList<>(Arrays.asList(operands));
        all.add(2, source.operands().get(0));
        Operation ofLogits = new Operation.LogLossOfSigmoid(loss.reduce(), loss.given());
        return graph.applyLoss(
            name, new Node(node.op(), ofLogits, node.stem()), all.toArray(new SDVariable[0]));
      }
    }
    return graph.applyLoss(name, node, operands);
  }
}
