package io.tadpole.autodiff;

import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.ReduceOp;
import io.tadpole.internal.call.UnaryOp;
import java.util.stream.Stream;

/** A step of the method {@code op}, which is made of several ops. It has no name in the graph. */
record Chain(String op, SDVariable value) {
  static Chain from(SameDiff graph, String op, SDVariable start) {
    return new Chain(op, graph.checkOwn(op, start));
  }

  /** Returns {@code operation} of this and {@code others}. */
  Chain then(Operation operation, Chain... others) {
    SDVariable[] operands =
        Stream.concat(Stream.of(this), Stream.of(others))
            .map(Chain::value)
            .toArray(SDVariable[]::new);
    return new Chain(op, SDVariable.result(value.graph, new Node(op, operation), operands));
  }

  Chain then(UnaryOp row) {
    return then(new Operation.Unary(row));
  }

  Chain then(BinaryOp row, Chain other) {
    return then(new Operation.Binary(row), other);
  }

  Chain then(BinaryOp row, double number) {
    return then(new Operation.WithNumber(row, number, false));
  }

  Chain then(ReduceOp row, boolean keepDims, int... dimensions) {
    return then(new Operation.Reduce(row, keepDims, dimensions));
  }

  /** Returns the same values, which gradients treat as a constant. */
  Chain constant() {
    return then(new Operation.StopGradient());
  }

  /** Returns the value, called after {@code stem} unless it is given a name. */
  SDVariable called(String stem) {
    value.setName(stem);
    return value;
  }
}
