package io.tadpole.cli;

import java.util.List;
import java.util.regex.Pattern;

/** A dependency of a build, whatever its version. */
record Library(String group, String name) {
  private static final Pattern ARRAYS =
      Pattern.compile(
          "nd4j-(api|buffer|common|context|cpu|cuda|native|x86).*|guava|jackson|protobuf");

  /** Reads {@code group:name}, and ignores what follows. */
  static Library parse(String notation) {
    String[] parts = notation.split(":", -1);
    return new Library(parts[0], parts.length > 1 ? parts[1] : "");
  }

  /** Returns whether it is a part of ND4J that Tadpole replaces. */
  boolean isReplaced() {
    return group.equals("org.nd4j") && ARRAYS.matcher(name).matches();
  }

  /** Returns whether it works on ND4J's own arrays, as DL4J and ND4J's model importers do. */
  boolean needsNd4j() {
    return List.of("org.deeplearning4j", "org.datavec", "org.nd4j").contains(group)
        && !isReplaced();
  }

  @Override
  public String toString() {
    return group + ":" + name;
  }
}
