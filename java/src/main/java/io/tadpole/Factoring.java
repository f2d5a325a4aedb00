package io.tadpole;

import io.tadpole.internal.call.Bridge;
import io.tadpole.internal.call.ErrorKind;
import io.tadpole.internal.call.LinalgCalls;
import io.tadpole.internal.call.Spectrum;
import io.tadpole.internal.call.ViewCalls;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the classes of linear algebra share: ways to take a command's results, and BLAS's letters.
 */
final class Factoring {
  private Factoring() {}

  /**
   * Moves each result to its target, and drops one whose target is null. Nothing is written unless
   * all fit.
   */
  static void deliver(String op, List<INDArray> results, @Nullable INDArray... targets) {
    List<INDArray> sources = new ArrayList<>();
    List<INDArray> places = new ArrayList<>();
    for (int i = 0; i < targets.length; i++) {
      INDArray target = targets[i];
      if (target != null) {
        sources.add(results.get(i));
        places.add(target);
      }
    }
    try {
      LinalgCalls.deliver(op, sources, places);
    } finally {
      results.forEach(INDArray::close);
    }
  }

  /** Moves {@code result} to {@code target}, and returns the target. */
  static INDArray deliver(String op, INDArray result, INDArray target) {
    deliver(op, List.of(result), Bridge.required(op, target));
    return target;
  }

  /**
   * Returns the eigenvalues of {@code a}, and moves the eigenvectors to {@code vectors} unless that
   * is null.
   */
  static INDArray symmetricEigenvalues(
      String op, INDArray a, @Nullable INDArray b, @Nullable INDArray vectors) {
    if (vectors == null) {
      return LinalgCalls.symmetricEigenvalues(op, a, b);
    }
    Spectrum spectrum = LinalgCalls.symmetricEigen(op, a, b);
    deliver(op, spectrum.vectors(), vectors);
    return spectrum.values();
  }

  /**
   * Returns the view with the last two axes exchanged if {@code transposed} is set, else {@code a}.
   */
  static INDArray oriented(String op, INDArray a, boolean transposed) {
    return transposed && Bridge.required(op, a).rank() > 1
        ? ViewCalls.swapAxes(op, a, a.rank() - 2, a.rank() - 1)
        : a;
  }

  /** Returns a new symmetric matrix from the triangle of {@code a} that {@code uplo} names. */
  static INDArray mirrored(String op, char uplo, INDArray a) {
    return LinalgCalls.mirror(op, a, isLower(op, uplo));
  }

  static boolean isLower(String op, char uplo) {
    return letter(op, "uplo", uplo, "LU") == 'L';
  }

  static boolean isLeft(String op, char side) {
    return letter(op, "side", side, "LR") == 'L';
  }

  static boolean isUnit(String op, char diag) {
    return letter(op, "diag", diag, "UN") == 'U';
  }

  static boolean isTransposed(String op, char trans) {
    return letter(op, "trans", trans, "NTC") != 'N';
  }

  /** Returns {@code given} in upper case, or refuses it if it is not one of {@code choices}. */
  static char letter(String op, String name, char given, String choices) {
    char letter = Character.toUpperCase(given);
    if (choices.indexOf(letter) < 0) {
      throw Bridge.failure(
          ErrorKind.ARGUMENT,
          op,
          name + " is '" + given + "'. Use one of the letters " + choices + ".");
    }
    return letter;
  }
}
