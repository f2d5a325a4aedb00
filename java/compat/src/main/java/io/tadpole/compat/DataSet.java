package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.INDArrayIndex;
import io.tadpole.NDArrayIndex;
import io.tadpole.Nd4j;
import io.tadpole.Random;
import io.tadpole.autodiff.Batch;
import io.tadpole.autodiff.MultiDataSet;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.NullUnmarked;
import org.jspecify.annotations.Nullable;

/**
 * Features and labels, with one example for each position on their first axis. Either may have a
 * mask, which says which time steps count.
 *
 * <p>The arrays are held as given, not copied.
 */
public class DataSet implements Batch, Iterable<DataSet>, Serializable {
  private static final long serialVersionUID = 1;

  private @Nullable INDArray features;
  private @Nullable INDArray labels;
  private @Nullable INDArray featuresMask;
  private @Nullable INDArray labelsMask;

  @SuppressWarnings("serial") // Always an ArrayList.
  private List<String> labelNames = new ArrayList<>();

  @SuppressWarnings("serial") // Always an ArrayList.
  private @Nullable List<Serializable> exampleMetaData;

  @SuppressWarnings("serial") // Always an ArrayList.
  private @Nullable List<String> columnNames;

  private boolean preProcessed;

  /** Makes a data set with no arrays, to {@link #load} into. */
  public DataSet() {}

  /** Makes a data set without masks. */
  public DataSet(@Nullable INDArray features, @Nullable INDArray labels) {
    this(features, labels, null, null);
  }

  /** Makes a data set whose masks have the shape [examples, time steps]. */
  public DataSet(
      @Nullable INDArray features,
      @Nullable INDArray labels,
      @Nullable INDArray featuresMask,
      @Nullable INDArray labelsMask) {
    this.features = features;
    this.labels = labels;
    this.featuresMask = featuresMask;
    this.labelsMask = labelsMask;
  }

  /**
   * Returns a copy of the examples of all {@code parts}, passing over those with no arrays. Series
   * of the shape [examples, size, time steps] are padded with zeros to the longest, and masked. A
   * part that lacks a mask counts whole.
   */
  public static DataSet merge(List<? extends DataSet> parts) {
    Preconditions.checkArgument(!parts.isEmpty(), "merge: the list is empty.");
    List<? extends DataSet> given =
        parts.stream()
            .filter(part -> part.getFeatures() != null || part.getLabels() != null)
            .toList();
    if (given.isEmpty()) {
      return new DataSet();
    }
    DataSet merged = new DataSet();
    MultiDataSet joined =
        joined("features", given, DataSet::getFeatures, DataSet::getFeaturesMaskArray);
    if (joined != null) {
      merged.features = joined.getFeatures(0);
      merged.featuresMask = joined.getFeaturesMaskArray(0);
    }
    joined = joined("labels", given, DataSet::getLabels, DataSet::getLabelsMaskArray);
    if (joined != null) {
      merged.labels = joined.getFeatures(0);
      merged.labelsMask = joined.getFeaturesMaskArray(0);
    }
    merged.setLabelNames(given.get(0).getLabelNamesList());
    merged.setColumnNames(given.get(0).getColumnNames());
    if (given.stream().allMatch(part -> part.getExampleMetaData() != null)) {
      merged.setExampleMetaData(
          given.stream().flatMap(part -> part.getExampleMetaData().stream()).toList());
    }
    return merged;
  }

  /**
   * Returns one kind of the parts' arrays, merged, as the features of a data set, or null if no
   * part has any.
   */
  private static @Nullable MultiDataSet joined(
      String kind,
      List<? extends DataSet> parts,
      Function<DataSet, @Nullable INDArray> valuesOf,
      Function<DataSet, @Nullable INDArray> maskOf) {
    List<MultiDataSet> alone = new ArrayList<>();
    for (DataSet part : parts) {
      INDArray values = valuesOf.apply(part);
      if (values != null) {
        alone.add(new MultiDataSet(values, null, maskOf.apply(part), null));
      }
    }
    Preconditions.checkArgument(
        alone.isEmpty() || alone.size() == parts.size(),
        "merge: only %s of %s data sets have %s.",
        alone.size(),
        parts.size(),
        kind);
    return alone.isEmpty() ? null : MultiDataSet.merge(alone);
  }

  @Override
  public MultiDataSet toMultiDataSet() {
    if (features == null) {
      throw new IllegalStateException("toMultiDataSet: the data set has no features.");
    }
    return new MultiDataSet(features, labels, featuresMask, labelsMask);
  }

  /** The name that {@link #getFeatures} had in ND4J 0.9. */
  @NullUnmarked
  public INDArray getFeatureMatrix() {
    return features;
  }

  /** Returns the features themselves, or null if there are none. */
  @NullUnmarked
  public INDArray getFeatures() {
    return features;
  }

  /** Returns the labels themselves, or null if there are none. */
  @NullUnmarked
  public INDArray getLabels() {
    return labels;
  }

  /** Returns the mask of the features itself. */
  public @Nullable INDArray getFeaturesMaskArray() {
    return featuresMask;
  }

  /** Returns the mask of the labels itself. */
  public @Nullable INDArray getLabelsMaskArray() {
    return labelsMask;
  }

  /** Replaces the features. */
  public void setFeatures(@Nullable INDArray features) {
    this.features = features;
  }

  /** Replaces the labels. */
  public void setLabels(@Nullable INDArray labels) {
    this.labels = labels;
  }

  /** Replaces the mask of the features. */
  public void setFeaturesMaskArray(@Nullable INDArray mask) {
    featuresMask = mask;
  }

  /** Replaces the mask of the labels. */
  public void setLabelsMaskArray(@Nullable INDArray mask) {
    labelsMask = mask;
  }

  /** Returns whether there is any mask. */
  public boolean hasMaskArrays() {
    return featuresMask != null || labelsMask != null;
  }

  /** Returns the names of the classes. */
  public List<String> getLabelNamesList() {
    return labelNames;
  }

  /** Returns the name of a class. */
  public String getLabelName(int index) {
    return labelNames.get(index);
  }

  /** Returns the names of the classes, as {@link #getLabelNamesList} does. */
  public List<String> getLabelNames() {
    return labelNames;
  }

  /** Returns a new list of the names of the classes whose numbers {@code indices} holds. */
  public List<String> getLabelNames(INDArray indices) {
    return IntStream.of(indices.ravel('c').toIntVector())
        .mapToObj(this::getLabelName)
        .collect(Collectors.toCollection(ArrayList::new));
  }

  /** Returns the names of the features, or an empty list. */
  public List<String> getColumnNames() {
    return columnNames == null ? List.of() : columnNames;
  }

  /** Sets the names of the features. */
  public void setColumnNames(List<String> names) {
    columnNames = new ArrayList<>(names);
  }

  /** Returns the list that {@link #setExampleMetaData} filled, or null. */
  @NullUnmarked
  public List<Serializable> getExampleMetaData() {
    return exampleMetaData;
  }

  /** Returns a new list of the metadata, each of which must be a {@code type}, or null. */
  @NullUnmarked
  public <T extends Serializable> List<T> getExampleMetaData(Class<T> type) {
    return exampleMetaData == null
        ? null
        : exampleMetaData.stream().map(type::cast).collect(Collectors.toCollection(ArrayList::new));
  }

  /**
   * Sets an object for each example, such as where it came from. The objects stay with their
   * examples through parts, shuffles and merges. {@link #save} leaves them out.
   */
  public void setExampleMetaData(@Nullable List<? extends Serializable> metaData) {
    exampleMetaData = metaData == null ? null : new ArrayList<>(metaData);
  }

  /** Returns whether {@link #markAsPreProcessed} was called. */
  public boolean isPreProcessed() {
    return preProcessed;
  }

  /** Notes that a pre-processor has been applied. */
  public void markAsPreProcessed() {
    preProcessed = true;
  }

  /** Returns a new map from each class that occurs to its number of examples. */
  public Map<Integer, Double> labelCounts() {
    Map<Integer, Double> counts = new TreeMap<>();
    IntStream.of(classes("labelCounts")).forEach(label -> counts.merge(label, 1.0, Double::sum));
    return counts;
  }

  /** Returns a copy of the examples of these {@code classes}. */
  public DataSet filterBy(int[] classes) {
    int[] own = classes("filterBy");
    return get(
        IntStream.range(0, own.length).filter(i -> ArrayUtil.contains(classes, own[i])).toArray());
  }

  private int[] classes(String op) {
    return required(op, labels, "labels").argMax(1).ravel('c').toIntVector();
  }

  /** Returns a new array of the sum of each example's features. */
  public INDArray exampleSums() {
    return required("exampleSums", features, "features").sum(1);
  }

  /** Returns a new array of the mean of each example's features. */
  public INDArray exampleMeans() {
    return required("exampleMeans", features, "features").mean(1);
  }

  /** Returns a new array of each example's largest feature. */
  public INDArray exampleMaxs() {
    return required("exampleMaxs", features, "features").max(1);
  }

  /** Multiplies the features in place. */
  public void multiplyBy(double factor) {
    required("multiplyBy", features, "features").muli(factor);
  }

  /** Divides the features in place. */
  public void divideBy(int divisor) {
    required("divideBy", features, "features").divi(divisor);
  }

  /** Overwrites each feature with 1 if it is above 0, and else with 0. */
  public void binarize() {
    binarize(0);
  }

  /** Overwrites each feature with 1 if it is above {@code cutoff}, and else with 0. */
  public void binarize(double cutoff) {
    INDArray own = required("binarize", features, "features");
    own.assign(own.gt(cutoff));
  }

  /**
   * Gives each feature the mean 0 and the deviation 1, in place, as a {@link NormalizerStandardize}
   * does.
   */
  public void normalize() {
    NormalizerStandardize normalizer = new NormalizerStandardize();
    normalizer.fit(this);
    normalizer.transform(this);
  }

  /** Does what {@link FeatureUtil#normalizeMatrix} does to the features. */
  public void normalizeZeroMeanZeroUnitVariance() {
    FeatureUtil.normalizeMatrix(
        required("normalizeZeroMeanZeroUnitVariance", features, "features"));
  }

  /** Divides each example's features by their largest, in place. */
  public void scale() {
    FeatureUtil.scaleByMax(required("scale", features, "features"));
  }

  /** Scales each feature to span from {@code min} to {@code max}, in place. */
  public void scaleMinAndMax(double min, double max) {
    FeatureUtil.scaleMinMax(min, max, required("scaleMinAndMax", features, "features"));
  }

  /** Appends columns to the features, in a new array. */
  public void addFeatureVector(INDArray columns) {
    features = Nd4j.hstack(required("addFeatureVector", features, "features"), columns);
  }

  /** Replaces the labels by zeros for this many classes. */
  public void setNewNumberOfLabels(int classes) {
    labels = Nd4j.zeros(numExamples(), classes);
  }

  /** Overwrites the labels of one example with those of a class. */
  public void setOutcome(int example, int label) {
    required("setOutcome", labels, "labels")
        .putRow(example, FeatureUtil.toOutcomeVector(label, numOutcomes()));
  }

  /** Keeps only the examples of these {@code classes}, which are then numbered in that order. */
  public void filterAndStrip(int[] classes) {
    DataSet kept = filterBy(classes);
    features = kept.features;
    labels = kept.getLabels().getColumns(classes);
    featuresMask = kept.featuresMask;
    labelsMask = kept.labelsMask;
    exampleMetaData = kept.exampleMetaData;
    if (!labelNames.isEmpty()) {
      setLabelNames(IntStream.of(classes).mapToObj(labelNames::get).toList());
    }
  }

  /** Returns what {@link #batchBy} gives. */
  public List<DataSet> dataSetBatches(int size) {
    return batchBy(size);
  }

  /** Returns copies of as many examples each as there are classes. */
  public List<DataSet> batchByNumLabels() {
    return batchBy(numOutcomes());
  }

  /**
   * Returns a data set with these labels, and the features in another shape: a view if one is
   * possible.
   */
  public DataSet reshape(int rows, int columns) {
    return new DataSet(required("reshape", features, "features").reshape(rows, columns), labels);
  }

  /** Throws unless all arrays have the same number of examples. */
  public void validate() {
    checkedCount("validate");
  }

  /** Returns the bytes of the arrays' elements. */
  public long getMemoryFootprint() {
    return arrays().stream().mapToLong(array -> array.length() * array.dataType().width()).sum();
  }

  /** Returns a new data set with no arrays. */
  public static DataSet empty() {
    return new DataSet();
  }

  /** Sets the names of the classes. */
  public void setLabelNames(List<String> names) {
    labelNames = new ArrayList<>(names);
  }

  /** Returns whether there are no arrays at all. */
  public boolean isEmpty() {
    return arrays().isEmpty();
  }

  /** Returns the size of the first axis. */
  public int numExamples() {
    return isEmpty() ? 0 : Math.toIntExact(arrays().get(0).size(0));
  }

  /** Returns the size of the features' second axis. */
  public int numInputs() {
    return Math.toIntExact(required("numInputs", features, "features").size(1));
  }

  /** Returns the size of the labels' second axis. */
  public int numOutcomes() {
    return Math.toIntExact(required("numOutcomes", labels, "labels").size(1));
  }

  /** Returns the position of the largest label, which is the class of a single example. */
  public int outcome() {
    return required("outcome", labels, "labels").argMax().getInt(0);
  }

  /** Returns a view of one example, which keeps the first axis. */
  public DataSet get(int index) {
    return range("get", index, index + 1);
  }

  /** Returns a copy of the examples at {@code indices}. */
  public DataSet get(int[] indices) {
    int count = checkedCount("get");
    for (int index : indices) {
      Preconditions.checkArgument(
          index >= 0 && index < count, "get: there is no example %s among %s.", index, count);
    }
    INDArrayIndex rows = NDArrayIndex.indices(ArrayUtil.toLongArray(indices));
    return map(array -> array.get(rows), IntStream.of(indices));
  }

  /** Returns a view of the examples from {@code from} up to but without {@code to}. */
  public DataSet getRange(int from, int to) {
    return range("getRange", from, to);
  }

  /** Returns a copy. */
  public DataSet copy() {
    return map(INDArray::dup, IntStream.range(0, numExamples()));
  }

  /** Returns a view of each example. */
  public List<DataSet> asList() {
    return batches(1).collect(Collectors.toCollection(ArrayList::new));
  }

  /** Returns copies of {@code size} examples each; the last may have fewer. */
  public List<DataSet> batchBy(int size) {
    return batches(size).map(DataSet::copy).collect(Collectors.toCollection(ArrayList::new));
  }

  /** Goes through a view of each example. */
  @Override
  public Iterator<DataSet> iterator() {
    return batches(1).iterator();
  }

  /** Shuffles the examples in place, by {@link Nd4j#getRandom}. */
  public void shuffle() {
    shuffle(Nd4j.getRandom().nextLong());
  }

  /** Shuffles the examples in place, in a way that {@code seed} decides. */
  public void shuffle(long seed) {
    // Taking a copy first is right even if the labels are the features, or a view of them.
    DataSet copy = get(permutation(seed).toIntVector());
    exampleMetaData = copy.exampleMetaData;
    List<INDArray> shuffled = copy.arrays();
    List<INDArray> own = arrays();
    for (int i = 0; i < own.size(); i++) {
      own.get(i).assign(shuffled.get(i));
    }
  }

  /** Returns a copy of {@code count} different examples, chosen by {@link Nd4j#getRandom}. */
  public DataSet sample(int count) {
    return sample(count, false);
  }

  /** Returns a copy of {@code count} examples, chosen by {@link Nd4j#getRandom}. */
  public DataSet sample(int count, boolean withReplacement) {
    return sample(count, Nd4j.getRandom(), withReplacement);
  }

  /** Returns a copy of {@code count} different examples. */
  public DataSet sample(int count, Random random) {
    return sample(count, random, false);
  }

  /** Returns a copy of {@code count} examples. */
  public DataSet sample(int count, Random random, boolean withReplacement) {
    int available = numExamples();
    Preconditions.checkArgument(
        count >= 0 && (count <= available || (withReplacement && available > 0)),
        "sample: cannot draw %s of %s examples.",
        count,
        available);
    return get(
        withReplacement
            ? IntStream.generate(() -> random.nextInt(available)).limit(count).toArray()
            : Arrays.copyOf(permutation(random.nextLong()).toIntVector(), count));
  }

  /** Returns views of the first {@code trainCount} examples and of the rest. */
  public SplitTestAndTrain splitTestAndTrain(int trainCount) {
    checkSplit(trainCount);
    return new SplitTestAndTrain(getRange(0, trainCount), getRange(trainCount, numExamples()));
  }

  /**
   * Shuffles in place, then returns views of the first {@code trainCount} examples and of the rest.
   */
  public SplitTestAndTrain splitTestAndTrain(int trainCount, java.util.Random random) {
    checkSplit(trainCount);
    shuffle(random.nextLong());
    return splitTestAndTrain(trainCount);
  }

  /**
   * Returns views of the first {@code fraction} of the examples, rounded down but at least one, and
   * of the rest.
   */
  public SplitTestAndTrain splitTestAndTrain(double fraction) {
    Preconditions.checkArgument(
        fraction > 0 && fraction < 1,
        "splitTestAndTrain: the fraction must be between 0 and 1, not %s.",
        fraction);
    return splitTestAndTrain(Math.max(1, (int) (fraction * numExamples())));
  }

  /** Takes the arrays out of any workspace. */
  public void detach() {
    arrays().forEach(INDArray::detach);
  }

  /** Writes the arrays in ND4J's format, replacing {@code file} in one step. */
  public void save(File file) {
    try {
      Nd4j.replaceFile(file.toPath(), out -> DataSetFormat.write(this, out));
    } catch (IOException e) {
      throw new UncheckedIOException("save: cannot write " + file, e);
    }
  }

  /** Writes the arrays in ND4J's format, and leaves the stream open. */
  public void save(OutputStream out) {
    try {
      DataSetFormat.write(this, out);
    } catch (IOException e) {
      throw new UncheckedIOException("save: cannot write to the stream", e);
    }
  }

  /**
   * Replaces the arrays by those that {@link #save} or ND4J wrote. If it throws, nothing has
   * changed.
   */
  public void load(File file) {
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file.toPath()))) {
      load(in);
    } catch (IOException e) {
      throw new UncheckedIOException("load: cannot read " + file, e);
    }
  }

  /**
   * Like {@link #load(File)}. It reads no further than the data set, and leaves the stream open.
   */
  public void load(InputStream in) {
    try {
      DataSet loaded = DataSetFormat.read(in);
      features = loaded.features;
      labels = loaded.labels;
      featuresMask = loaded.featuresMask;
      labelsMask = loaded.labelsMask;
      exampleMetaData = null;
    } catch (IOException e) {
      throw new UncheckedIOException("load: cannot read from the stream", e);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DataSet data && slots().equals(data.slots());
  }

  @Override
  public int hashCode() {
    return slots().hashCode();
  }

  @Override
  public String toString() {
    return "===========INPUT===================\n"
        + features
        + "\n=================OUTPUT==================\n"
        + labels;
  }

  /** Returns the features, the labels and their masks, in this order. */
  List<@Nullable INDArray> slots() {
    return Arrays.asList(features, labels, featuresMask, labelsMask);
  }

  static INDArray required(String op, @Nullable INDArray array, String kind) {
    if (array == null) {
      throw new IllegalStateException(op + ": the data set has no " + kind + ".");
    }
    return array;
  }

  private List<INDArray> arrays() {
    return slots().stream().filter(Objects::nonNull).toList();
  }

  /** {@code examples} are those that {@code function} keeps. */
  private DataSet map(UnaryOperator<INDArray> function, IntStream examples) {
    DataSet result =
        new DataSet(
            features == null ? null : function.apply(features),
                labels == null ? null : function.apply(labels),
            featuresMask == null ? null : function.apply(featuresMask),
                labelsMask == null ? null : function.apply(labelsMask));
    result.setLabelNames(labelNames);
    result.setColumnNames(getColumnNames());
    if (exampleMetaData != null) {
      Preconditions.checkState(
          exampleMetaData.size() == numExamples(),
          "DataSet: there is metadata for %s of %s examples.",
          exampleMetaData.size(),
          numExamples());
      result.setExampleMetaData(examples.mapToObj(exampleMetaData::get).toList());
    }
    return result;
  }

  private DataSet range(String op, int from, int to) {
    int count = checkedCount(op);
    Preconditions.checkArgument(
        0 <= from && from <= to && to <= count,
        "%s: the examples from %s up to %s are not among the %s.",
        op,
        from,
        to,
        count);
    return map(array -> array.get(NDArrayIndex.interval(from, to)), IntStream.range(from, to));
  }

  private Stream<DataSet> batches(int size) {
    Preconditions.checkArgument(size > 0, "batchBy: the size must be 1 or more, not %s.", size);
    int count = numExamples();
    return LongStream.iterate(0, from -> from < count, from -> from + size)
        .mapToObj(from -> getRange((int) from, (int) Math.min(from + size, count)));
  }

  private INDArray permutation(long seed) {
    INDArray order = Nd4j.createFromArray(ArrayUtil.range(0, numExamples()));
    Nd4j.shuffle(order, new java.util.Random(seed));
    return order;
  }

  private void checkSplit(int trainCount) {
    Preconditions.checkArgument(
        trainCount > 0 && trainCount < numExamples(),
        "splitTestAndTrain: %s of %s examples leaves one part empty.",
        trainCount,
        numExamples());
  }

  private int checkedCount(String op) {
    int count = numExamples();
    for (INDArray array : arrays()) {
      Preconditions.checkState(
          array.size(0) == count,
          "%s: one array has %s examples, and another the shape %ndShape.",
          op,
          count,
          array);
    }
    return count;
  }
}
