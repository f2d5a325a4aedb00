package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.internal.call.Operation;

/**
 * An op that is to join a graph.
 *
 * @param op the method that the user called, for errors
 * @param operation the engine's op, with its parameters
 * @param stem what the result is called if it is given no name
 */
record Node(String op, Operation operation, String stem) {
  Node(String op, Operation operation) {
    this(op, operation, op);
  }

  Node called(String other) {
    return new Node(op, operation, other);
  }

  static int[] copy(String op, int[] values) {
    return required(op, values).clone();
  }

  static long[] copy(String op, long[] values) {
    return required(op, values).clone();
  }
}
