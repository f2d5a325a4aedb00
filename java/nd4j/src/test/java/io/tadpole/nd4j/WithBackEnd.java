package io.tadpole.nd4j;

import static org.junit.jupiter.api.Assumptions.abort;

import org.junit.jupiter.api.BeforeEach;

/** Skips each test where ND4J's native back end is missing or does not load. */
abstract class WithBackEnd {
  @BeforeEach
  void loadNd4j() {
    try {
      org.nd4j.linalg.factory.Nd4j.scalar(1.0).addi(1);
    } catch (LinkageError e) {
      abort("ND4J's native back end does not load here: " + e);
    }
  }
}
