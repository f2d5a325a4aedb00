package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.LongShapeDescriptor;
import io.tadpole.MMulTranspose;
import io.tadpole.internal.Caller;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.ScatterOp;
import org.jspecify.annotations.Nullable;

/**
 * ND4J's other spellings of a variable's ops. Call these through {@link SDVariable}; this class
 * only groups them.
 */
public abstract sealed class SDShorthands permits SDArithmetic {
  SDShorthands() {}

  SDVariable self() {
    return (SDVariable) this;
  }

  /** The same as {@code add}. */
  public SDVariable plus(SDVariable other) {
    return Caller.as("plus", () -> self().add(other));
  }

  /** The same as {@code add}. */
  public SDVariable plus(double other) {
    return Caller.as("plus", () -> self().add(other));
  }

  /** The same as {@code sub}. */
  public SDVariable minus(SDVariable other) {
    return Caller.as("minus", () -> self().sub(other));
  }

  /** The same as {@code sub}. */
  public SDVariable minus(double other) {
    return Caller.as("minus", () -> self().sub(other));
  }

  /** The same as {@code mul}. */
  public SDVariable times(SDVariable other) {
    return Caller.as("times", () -> self().mul(other));
  }

  /** The same as {@code mul}. */
  public SDVariable times(double other) {
    return Caller.as("times", () -> self().mul(other));
  }

  /**
   * Returns a new variable of {@code value} in the type and the shape of this one, which stays as
   * it is.
   */
  public SDVariable assign(Number value) {
    Operation full = new Operation.FullLike(required("assign", value).doubleValue());
    return self().graph.apply(null, new Node("assign", full), self());
  }

  /**
   * Returns the shape that {@link SDVariable#getShape} gives, with the type. No size may be open.
   */
  public LongShapeDescriptor getShapeDescriptor() {
    return Caller.as(
        "getShapeDescriptor",
        () -> LongShapeDescriptor.fromShape(self().getShape(), self().dataType()));
  }

  /** The same as {@link SDVariable#get(SDIndex...)}. */
  public SDVariable getView(SDIndex... indices) {
    return Caller.as("getView", () -> self().get(indices));
  }

  /**
   * Returns a new variable of this one's values, whose slices at {@code indices} of the first axis
   * are those of {@code source} at {@code sourceIndices}.
   */
  public SDVariable put(SDVariable indices, SDVariable source, SDVariable sourceIndices) {
    String op = "put";
    SameDiff graph = self().graph;
    Chain slices =
        Chain.from(graph, op, source)
            .then(new Operation.Gather(0), Chain.from(graph, op, sourceIndices));
    return graph.apply(
        null,
        new Node(op, new Operation.Scatter(ScatterOp.ASSIGN)),
        self(),
        indices,
        slices.value());
  }

  /**
   * Returns a new variable of the matrix product, with what {@code transpose} names transposed. It
   * is called {@code name}.
   */
  public SDVariable mmul(@Nullable String name, SDVariable other, MMulTranspose transpose) {
    return self()
        .graph
        .mmul(
            name,
            self(),
            other,
            required("mmul", transpose).isTransposeA(),
            transpose.isTransposeB(),
            transpose.isTransposeResult());
  }
}
