package io.tadpole;

/** The process-wide defaults for new arrays. */
final class Defaults {
  static volatile DataType type = DataType.FLOAT;
  static volatile DataType floatType = DataType.FLOAT;
  static volatile char order = 'c';

  private Defaults() {}
}
