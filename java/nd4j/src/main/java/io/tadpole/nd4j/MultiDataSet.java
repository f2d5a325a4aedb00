package io.tadpole.nd4j;

import io.tadpole.INDArray;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The arrays for a network with several inputs or outputs. They are held as given, not copied.
 *
 * @param features an array for each input
 * @param labels an array for each output
 * @param featuresMasks empty, or a mask or null for each input
 * @param labelsMasks empty, or a mask or null for each output
 */
public record MultiDataSet(
    List<INDArray> features,
    List<INDArray> labels,
    List<@Nullable INDArray> featuresMasks,
    List<@Nullable INDArray> labelsMasks) {

  /** Takes unmodifiable copies of the lists. */
  public MultiDataSet {
    features = arrays(features);
    labels = arrays(labels);
    featuresMasks = masks(featuresMasks, features.size());
    labelsMasks = masks(labelsMasks, labels.size());
  }

  /** Makes a data set without masks. */
  public MultiDataSet(List<INDArray> features, List<INDArray> labels) {
    this(features, labels, Collections.emptyList(), Collections.emptyList());
  }

  private static List<INDArray> arrays(List<INDArray> arrays) {
    return Crossing.required("MultiDataSet", arrays).stream()
        .map(array -> Crossing.required("MultiDataSet", array))
        .toList();
  }

  private static List<@Nullable INDArray> masks(List<@Nullable INDArray> masks, int arrays) {
    if (!Crossing.required("MultiDataSet", masks).isEmpty() && masks.size() != arrays) {
      throw new IllegalArgumentException(
          "MultiDataSet: %s arrays have %s masks. Give none, or a mask or null for each."
              .formatted(arrays, masks.size()));
    }
    return Collections.unmodifiableList(new ArrayList<>(masks));
  }
}
