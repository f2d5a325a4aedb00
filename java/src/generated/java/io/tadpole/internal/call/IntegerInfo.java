// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.call;

import io.tadpole.DataType;

/** The limits of an integer type. */
public record IntegerInfo(long bits, Number min, Number max, DataType dtype) {
  static IntegerInfo read(Reply reply) {
    return new IntegerInfo(
        reply.integer(), reply.number(), reply.number(), reply.row(DataType.values()));
  }
}
