package io.tadpole;

/**
 * Functions of arrays. Where one takes a last {@code boolean dup}, false means in place. The
 * methods are inherited from classes that group them by topic.
 */
public final class Transforms extends MatrixTransforms {
  private Transforms() {}
}
