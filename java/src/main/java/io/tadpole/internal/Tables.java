package io.tadpole.internal;

/** Checks the generated enums against the tables of the library that was loaded. */
final class Tables {
  private Tables() {}

  /** Returns the engine's number for the table with exactly these rows. */
  static int find(String name, Enum<?>[] rows) {
    try {
      NativeLoader.load();
    } catch (UnsatisfiedLinkError e) {
      // Each call reports this. Thrown here, it would leave the enum unusable, with no reason
      // given.
      return -1;
    }
    long fingerprint = mix(0, name);
    for (Enum<?> row : rows) {
      fingerprint = mix(fingerprint, row.name());
    }
    int table = Natives.findTable(fingerprint);
    if (table < 0) {
      throw new UnsatisfiedLinkError(
          "The native library "
              + NativeLoader.libraryPath()
              + " is of another Tadpole version than this jar (its table "
              + name
              + " differs). Use the library that came with the jar.");
    }
    return table;
  }

  private static long mix(long hash, String name) {
    for (int i = 0; i < name.length(); i++) {
      hash = hash * 131 + name.charAt(i);
    }
    return hash * 131 + ' ';
  }
}
