package io.tadpole.numpy;

import io.tadpole.Random;

/** The state of a {@link Generator}: each draw takes the next 64-bit key. */
abstract sealed class Keys permits Generator {
  private final Random keys;

  Keys(Random keys) {
    this.keys = keys;
  }

  long nextKey() {
    return keys.nextLong();
  }
}
