package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.INDArray;
import io.tadpole.NDArrayIndex;
import io.tadpole.internal.Caller;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The arrays for a network with any number of inputs and outputs. They are held as given, not
 * copied.
 */
public final class MultiDataSet implements Batch {
  private static final String OP = "MultiDataSet";

  private final INDArray[] features;
  private final INDArray[] labels;
  private @Nullable INDArray @Nullable [] featuresMasks;
  private @Nullable INDArray @Nullable [] labelsMasks;

  /** Makes a data set with one input, and one output or none. */
  public MultiDataSet(INDArray features, @Nullable INDArray labels) {
    this(features, labels, null, null);
  }

  /** The same with masks, either of which may be null. */
  public MultiDataSet(
      INDArray features,
      @Nullable INDArray labels,
      @Nullable INDArray featuresMask,
      @Nullable INDArray labelsMask) {
    this(new INDArray[] {features}, alone(labels), alone(featuresMask), alone(labelsMask));
  }

  /** Makes a data set without masks. */
  public MultiDataSet(INDArray[] features, INDArray @Nullable [] labels) {
    this(features, labels, null, null);
  }

  /** Makes a data set. A list of masks is null, or has a mask or null for each array. */
  public MultiDataSet(
      INDArray[] features,
      INDArray @Nullable [] labels,
      @Nullable INDArray @Nullable [] featuresMasks,
      @Nullable INDArray @Nullable [] labelsMasks) {
    this.features = copy(required(OP, features));
    this.labels = labels == null ? new INDArray[0] : copy(labels);
    this.featuresMasks = masks(featuresMasks, this.features);
    this.labelsMasks = masks(labelsMasks, this.labels);
  }

  private static INDArray @Nullable [] alone(@Nullable INDArray array) {
    return array == null ? null : new INDArray[] {array};
  }

  private static INDArray[] copy(INDArray[] arrays) {
    return Arrays.stream(arrays).map(array -> required(OP, array)).toArray(INDArray[]::new);
  }

  private static @Nullable INDArray @Nullable [] masks(
      @Nullable INDArray @Nullable [] masks, INDArray[] arrays) {
    if (masks != null && masks.length != arrays.length) {
      throw new IllegalArgumentException(
          OP
              + ": "
              + arrays.length
              + " arrays have "
              + masks.length
              + " masks. Give null, or a mask or null for each.");
    }
    return masks == null ? null : masks.clone();
  }

  private static int checked(String op, int index, INDArray[] arrays) {
    if (index < 0 || index >= arrays.length) {
      throw new IllegalArgumentException(
          op + ": there is no array " + index + " among " + arrays.length + ".");
    }
    return index;
  }

  /** Returns how many arrays of features there are. */
  public int numFeatureArrays() {
    return features.length;
  }

  /** Returns a new list of the features themselves. */
  public INDArray[] getFeatures() {
    return features.clone();
  }

  /** Returns one array of features itself. */
  public INDArray getFeatures(int index) {
    return features[checked("getFeatures", index, features)];
  }

  /** Replaces one array of features. */
  public void setFeatures(int index, INDArray array) {
    features[checked("setFeatures", index, features)] = required("setFeatures", array);
  }

  /** Returns a new list of the masks of the features, or null if none was given. */
  public @Nullable INDArray @Nullable [] getFeaturesMaskArrays() {
    return featuresMasks == null ? null : featuresMasks.clone();
  }

  /** Returns the mask of one array of features itself, or null. */
  public @Nullable INDArray getFeaturesMaskArray(int index) {
    checked("getFeaturesMaskArray", index, features);
    return featuresMasks == null ? null : featuresMasks[index];
  }

  /** Returns how many arrays of labels there are. */
  public int numLabelsArrays() {
    return labels.length;
  }

  /** Returns a new list of the labels themselves. */
  public INDArray[] getLabels() {
    return labels.clone();
  }

  /** Returns one array of labels itself. */
  public INDArray getLabels(int index) {
    return labels[checked("getLabels", index, labels)];
  }

  /** Replaces one array of labels. */
  public void setLabels(int index, INDArray array) {
    labels[checked("setLabels", index, labels)] = required("setLabels", array);
  }

  /** Returns a new list of the masks of the labels, or null if none was given. */
  public @Nullable INDArray @Nullable [] getLabelsMaskArrays() {
    return labelsMasks == null ? null : labelsMasks.clone();
  }

  /** Returns the mask of one array of labels itself, or null. */
  public @Nullable INDArray getLabelsMaskArray(int index) {
    checked("getLabelsMaskArray", index, labels);
    return labelsMasks == null ? null : labelsMasks[index];
  }

  /**
   * Returns a copy of the examples of all {@code parts}. Series of the shape [examples, size, time
   * steps] are padded with zeros to the longest, and masked. A part that lacks a mask counts whole.
   */
  public static MultiDataSet merge(Collection<MultiDataSet> parts) {
    List<MultiDataSet> all =
        required("merge", parts).stream().map(part -> required("merge", part)).toList();
    if (all.stream()
            .map(part -> List.of(part.features.length, part.labels.length))
            .distinct()
            .count()
        != 1) {
      throw new IllegalArgumentException(
          "merge: it needs at least one data set, and all with the same numbers of arrays.");
    }
    return Caller.as(
        "merge",
        () -> {
          List<Merged> features =
              merged(
                  all,
                  all.get(0).features.length,
                  MultiDataSet::getFeatures,
                  MultiDataSet::getFeaturesMaskArray);
          List<Merged> labels =
              merged(
                  all,
                  all.get(0).labels.length,
                  MultiDataSet::getLabels,
                  MultiDataSet::getLabelsMaskArray);
          return new MultiDataSet(
              features.stream().map(Merged::values).toArray(INDArray[]::new),
              labels.stream().map(Merged::values).toArray(INDArray[]::new),
              masksOf(features),
              masksOf(labels));
        });
  }

  private static List<Merged> merged(
      List<MultiDataSet> parts,
      int count,
      BiFunction<MultiDataSet, Integer, INDArray> values,
      BiFunction<MultiDataSet, Integer, @Nullable INDArray> mask) {
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                Merged.of(
                    parts.stream().map(part -> values.apply(part, i)).toList(),
                    parts.stream().map(part -> mask.apply(part, i)).toList()))
        .toList();
  }

  private static @Nullable INDArray @Nullable [] masksOf(List<Merged> all) {
    return all.stream().allMatch(it -> it.mask() == null)
        ? null
        : all.stream().map(Merged::mask).toArray(INDArray[]::new);
  }

  /** Returns a copy. */
  public MultiDataSet copy() {
    return Caller.as("copy", () -> map(INDArray::dup));
  }

  /** Returns a view of each example, which keeps the first axis. */
  public List<MultiDataSet> asList() {
    return Caller.as(
        "asList",
        () ->
            LongStream.range(0, features.length == 0 ? 0 : features[0].size(0))
                .mapToObj(i -> map(array -> array.get(NDArrayIndex.interval(i, i + 1))))
                .collect(Collectors.toCollection(ArrayList::new)));
  }

  /** Returns whether there is any mask. */
  public boolean hasMaskArrays() {
    return Stream.of(featuresMasks, labelsMasks)
        .filter(Objects::nonNull)
        .flatMap(Arrays::stream)
        .anyMatch(Objects::nonNull);
  }

  /** Returns whether there are no arrays at all. */
  public boolean isEmpty() {
    return features.length + labels.length == 0;
  }

  private MultiDataSet map(UnaryOperator<INDArray> function) {
    Function<@Nullable INDArray[], INDArray[]> each =
        arrays ->
            Arrays.stream(arrays)
                .map(it -> it == null ? null : function.apply(it))
                .toArray(INDArray[]::new);
    return new MultiDataSet(
        each.apply(features),
        each.apply(labels),
        featuresMasks == null ? null : each.apply(featuresMasks),
        labelsMasks == null ? null : each.apply(labelsMasks));
  }

  /** Replaces the mask of one array of features. */
  public void setFeaturesMaskArray(int index, @Nullable INDArray mask) {
    checked("setFeaturesMaskArray", index, features);
    if (featuresMasks == null) {
      featuresMasks = new INDArray[features.length];
    }
    featuresMasks[index] = mask;
  }

  /** Replaces the mask of one array of labels. */
  public void setLabelsMaskArray(int index, @Nullable INDArray mask) {
    checked("setLabelsMaskArray", index, labels);
    if (labelsMasks == null) {
      labelsMasks = new INDArray[labels.length];
    }
    labelsMasks[index] = mask;
  }

  /** Returns {@code this}. */
  @Override
  public MultiDataSet toMultiDataSet() {
    return this;
  }
}
