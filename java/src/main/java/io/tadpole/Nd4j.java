package io.tadpole;

/**
 * Makes, combines, reads and writes arrays. The methods are inherited from classes that group them
 * by topic.
 */
public final class Nd4j extends ArrayFiles {
  private Nd4j() {}
}
