package io.tadpole.nd4j;

import static io.tadpole.nd4j.Crossing.required;

import io.tadpole.INDArray;
import io.tadpole.compat.DataSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Converts arrays and data sets to and from those of real ND4J, keeping their types and shapes.
 *
 * <p>Arrays go to ND4J shared, and come back copied: ND4J frees its memory on {@code close} and at
 * the end of a workspace, whoever else is using it.
 */
public final class Nd4jArrays {
  private Nd4jArrays() {}

  /**
   * Returns an ND4J array that shares the memory of an array that is dense in c or f order. It is a
   * copy if the array is not dense, is read-only, or takes 2 GiB or more.
   *
   * <p>The result and its views stay valid when {@code array} is closed. A result that shares
   * memory is not {@code closeable()}; the memory goes when neither side can reach it.
   */
  public static org.nd4j.linalg.api.ndarray.INDArray toNd4j(INDArray array) {
    return Crossing.out(array);
  }

  /** Returns ND4J's data set with these label names, and the arrays shared as a single one is. */
  public static org.nd4j.linalg.dataset.DataSet toNd4j(DataSet data) {
    var result =
        new org.nd4j.linalg.dataset.DataSet(
            ifPresent(required("toNd4j", data).getFeatures(), Crossing::out),
            ifPresent(data.getLabels(), Crossing::out),
            ifPresent(data.getFeaturesMaskArray(), Crossing::out),
            ifPresent(data.getLabelsMaskArray(), Crossing::out));
    result.setLabelNames(new ArrayList<>(data.getLabelNamesList()));
    return result;
  }

  /** Returns ND4J's data set of several inputs, with the arrays shared as a single one is. */
  public static org.nd4j.linalg.dataset.MultiDataSet toNd4j(MultiDataSet data) {
    return new org.nd4j.linalg.dataset.MultiDataSet(
        allOut(required("toNd4j", data).features()),
        allOut(data.labels()),
        allOut(data.featuresMasks()),
        allOut(data.labelsMasks()));
  }

  /**
   * Returns a copy of an ND4J array of numbers or booleans. As with ND4J's own methods, no other
   * thread may close {@code array} during the call.
   *
   * @throws IllegalStateException if the array was closed, or its workspace has ended
   */
  public static INDArray toTadpole(org.nd4j.linalg.api.ndarray.INDArray array) {
    return Crossing.in(array);
  }

  /** Returns a copy of the arrays and the label names of ND4J's data set. */
  public static DataSet toTadpole(org.nd4j.linalg.dataset.api.DataSet data) {
    DataSet result =
        new DataSet(
            ifPresent(required("toTadpole", data).getFeatures(), Crossing::in),
            ifPresent(data.getLabels(), Crossing::in),
            ifPresent(data.getFeaturesMaskArray(), Crossing::in),
            ifPresent(data.getLabelsMaskArray(), Crossing::in));
    if (data.getLabelNamesList() != null) {
      result.setLabelNames(data.getLabelNamesList());
    }
    return result;
  }

  /** Returns a copy of the arrays of ND4J's data set of several inputs. */
  public static MultiDataSet toTadpole(org.nd4j.linalg.dataset.api.MultiDataSet data) {
    return new MultiDataSet(
        listOf(required("toTadpole", data).getFeatures()).stream().map(Crossing::in).toList(),
        listOf(data.getLabels()).stream().map(Crossing::in).toList(),
        masksIn(data.getFeaturesMaskArrays()),
        masksIn(data.getLabelsMaskArrays()));
  }

  private static <A, B> @Nullable B ifPresent(@Nullable A array, Function<A, B> convert) {
    return array == null ? null : convert.apply(array);
  }

  // ND4J has null for a kind of array of which there is none.
  private static org.nd4j.linalg.api.ndarray.INDArray @Nullable [] allOut(
      List<? extends @Nullable INDArray> arrays) {
    return arrays.isEmpty()
        ? null
        : arrays.stream()
            .map(array -> ifPresent(array, Crossing::out))
            .toArray(org.nd4j.linalg.api.ndarray.INDArray[]::new);
  }

  private static <A> List<A> listOf(A @Nullable [] arrays) {
    return arrays == null ? List.of() : Arrays.asList(arrays);
  }

  private static List<@Nullable INDArray> masksIn(
      org.nd4j.linalg.api.ndarray.INDArray @Nullable [] masks) {
    return listOf(masks).stream().map(mask -> ifPresent(mask, Crossing::in)).toList();
  }
}
