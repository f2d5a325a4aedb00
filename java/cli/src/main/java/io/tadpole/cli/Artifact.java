package io.tadpole.cli;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** What a migration may add to a build. */
enum Artifact {
  CORE("io.tadpole:tadpole", Artifact.VERSION, "io.tadpole"),
  COMPAT("io.tadpole:tadpole-compat", Artifact.VERSION, "io.tadpole.compat", "io.tadpole.compat."),
  BRIDGE("io.tadpole:tadpole-nd4j", Artifact.VERSION, "io.tadpole.nd4j"),
  FLATBUFFERS("com.google.flatbuffers:flatbuffers-java", "25.2.10", "flatbuffers.java"),

  // ND4J has these under names of its own.
  GUAVA("com.google.guava:guava", "33.5.0-jre", "com.google.common", "com.google.common."),
  PROTOBUF(
      "com.google.protobuf:protobuf-java", "3.25.5", "com.google.protobuf", "com.google.protobuf."),
  JACKSON(
      "com.fasterxml.jackson.core:jackson-databind",
      "2.22.4",
      "com.fasterxml.jackson.databind",
      "com.fasterxml.jackson."),

  // ND4J 1.0.0-M2.1 brings these versions, and programs use them without saying so.
  SLF4J("org.slf4j:slf4j-api", "1.7.24", "", "org.slf4j.", "lombok.extern.slf4j."),
  JAVACPP("org.bytedeco:javacpp", "1.5.7", "", "org.bytedeco.javacpp."),
  CODEC("commons-codec:commons-codec", "1.10", "", "org.apache.commons.codec."),
  COLLECTIONS(
      "org.apache.commons:commons-collections4", "4.1", "", "org.apache.commons.collections4."),
  COMPRESS("org.apache.commons:commons-compress", "1.21", "", "org.apache.commons.compress."),
  IO("commons-io:commons-io", "2.7", "", "org.apache.commons.io."),
  LANG("org.apache.commons:commons-lang3", "3.11", "", "org.apache.commons.lang3."),
  MATH("org.apache.commons:commons-math3", "3.5", "", "org.apache.commons.math3.");

  /** Tadpole's, which a test holds to Cargo.toml. */
  static final String VERSION = "0.1.0";

  private final String coordinates;
  final String version;

  /** Its name in module-info.java, or nothing if a module that uses it must name it already. */
  final String module;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> packages;

  Artifact(String coordinates, String version, String module, String... packages) {
    this.coordinates = coordinates;
    this.version = version;
    this.module = module;
    this.packages = List.of(packages);
  }

  /** Returns the artifacts that hold these qualified names. */
  static Stream<Artifact> holding(Collection<String> names) {
    return Stream.of(values())
        .filter(
            artifact ->
                names.stream()
                    .anyMatch(name -> artifact.packages.stream().anyMatch(name::startsWith)));
  }

  Library library() {
    return Library.parse(coordinates);
  }

  boolean comesWithNd4j() {
    return module.isEmpty();
  }

  /** A logging back end brings the API that it needs, and an older one would break it. */
  boolean isSuppliedBy(Library declared) {
    return declared.equals(library())
        || (this == SLF4J
            && List.of("org.slf4j", "ch.qos.logback", "org.springframework.boot")
                .contains(declared.group()));
  }

  /** Returns its name in a version catalog. */
  String alias() {
    return this == CORE ? "tadpole-core" : library().name();
  }

  @Override
  public String toString() {
    return coordinates + ":" + version;
  }
}
