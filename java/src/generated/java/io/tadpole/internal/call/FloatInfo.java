// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;

/** The limits of a floating-point type. {@code eps} is the distance from 1 to the next value. */
public record FloatInfo(
    long bits, double eps, double max, double min, double smallestNormal, DataType dtype) {
  static FloatInfo read(Reply reply) {
    return new FloatInfo(
        reply.integer(),
        reply.real(),
        reply.real(),
        reply.real(),
        reply.real(),
        reply.row(DataType.values()));
  }
}
