// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.DataType;

/** The limits of an integer type. */
public record IntegerInfo(long bits, Number min, Number max, DataType dtype) {}
