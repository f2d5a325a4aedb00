package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.INDArray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How {@link SameDiff#fit} changes the variables, and which placeholders take a data set's arrays.
 */
public final class TrainingConfig {
  final IUpdater updater;
  final double l1;
  final double l2;
  final double weightDecay;
  final boolean decayFollowsRate;
  final double clipValue;
  final double clipNorm;
  final boolean minimize;
  final List<String> features;
  final List<String> labels;
  final List<String> featureMasks;
  final List<String> labelMasks;
  final List<Probe> trainingProbes;
  final List<Probe> validationProbes;

  private TrainingConfig(IUpdater updater, Builder settings) {
    this.updater = updater;
    l1 = settings.l1;
    l2 = settings.l2;
    weightDecay = settings.weightDecay;
    decayFollowsRate = settings.decayFollowsRate;
    clipValue = settings.clipValue;
    clipNorm = settings.clipNorm;
    minimize = settings.minimize;
    features = settings.features;
    labels = settings.labels;
    featureMasks = settings.featureMasks;
    labelMasks = settings.labelMasks;
    trainingProbes = List.copyOf(settings.trainingProbes);
    validationProbes = List.copyOf(settings.validationProbes);
  }

  /** Returns a new builder. */
  public static Builder builder() {
    return new Builder();
  }

  /** Returns the optimiser. */
  public IUpdater getUpdater() {
    return updater;
  }

  /** Returns the names of the placeholders for a batch's features. */
  public List<String> getDataSetFeatureMapping() {
    return features;
  }

  /** Returns the names of the placeholders for a batch's labels. */
  public List<String> getDataSetLabelMapping() {
    return labels;
  }

  /** Returns whether training lowers the loss. */
  public boolean isMinimize() {
    return minimize;
  }

  static double nonNegative(String op, String what, double value) {
    if (!(value >= 0 && Double.isFinite(value))) {
      throw new IllegalArgumentException(
          op + ": the " + what + " is " + value + ". Give a finite number that is not negative.");
    }
    return value;
  }

  /** Returns the values that a batch gives the placeholders. */
  Map<String, INDArray> placeholders(String op, MultiDataSet batch) {
    if (features.isEmpty()
        || batch.numFeatureArrays() != features.size()
        || (!labels.isEmpty() && batch.numLabelsArrays() != labels.size())) {
      throw new IllegalStateException(
          op
              + ": the batch has "
              + batch.numFeatureArrays()
              + " arrays of features and "
              + batch.numLabelsArrays()
              + " of labels, and the placeholders for them are "
              + features
              + " and "
              + labels
              + ". Name them with dataSetFeatureMapping and dataSetLabelMapping.");
    }
    Map<String, INDArray> values = new HashMap<>();
    put(values, features, batch.getFeatures());
    put(values, labels, batch.getLabels());
    put(values, featureMasks, batch.getFeaturesMaskArrays());
    put(values, labelMasks, batch.getLabelsMaskArrays());
    return values;
  }

  private static void put(
      Map<String, INDArray> values, List<String> names, @Nullable INDArray @Nullable [] arrays) {
    for (int i = 0; arrays != null && i < Math.min(names.size(), arrays.length); i++) {
      INDArray array = arrays[i];
      if (array != null) {
        values.put(names.get(i), array);
      }
    }
  }

  /** Collects the settings. Each setter returns {@code this}. */
  public static final class Builder {
    private @Nullable IUpdater updater;
    private double l1;
    private double l2;
    private double weightDecay;
    private boolean decayFollowsRate;
    private double clipValue = Double.POSITIVE_INFINITY;
    private double clipNorm = Double.POSITIVE_INFINITY;
    private boolean minimize = true;
    private List<String> features = List.of();
    private List<String> labels = List.of();
    private List<String> featureMasks = List.of();
    private List<String> labelMasks = List.of();
    private final List<Probe> trainingProbes = new ArrayList<>();
    private final List<Probe> validationProbes = new ArrayList<>();

    /** Makes a builder with no optimiser and no regularisation. */
    public Builder() {}

    /** Sets the optimiser, which is required. */
    public Builder updater(IUpdater updater) {
      this.updater = required("updater", updater);
      return this;
    }

    /** Adds {@code l1} times each variable's sign to its gradient. */
    public Builder l1(double l1) {
      this.l1 = nonNegative("l1", "coefficient", l1);
      return this;
    }

    /** Adds {@code l2} times each variable to its gradient. */
    public Builder l2(double l2) {
      this.l2 = nonNegative("l2", "coefficient", l2);
      return this;
    }

    /**
     * Shrinks each variable by this fraction at each step, apart from the optimiser. With {@code
     * applyLR} the fraction is multiplied by the learning rate, if there is one, as in AdamW.
     */
    public Builder weightDecay(double coefficient, boolean applyLR) {
      weightDecay = nonNegative("weightDecay", "coefficient", coefficient);
      decayFollowsRate = applyLR;
      return this;
    }

    /** Scales all gradients down together, when the L2 norm of them all is above {@code limit}. */
    public Builder clipByGlobalNorm(double limit) {
      clipNorm = nonNegative("clipByGlobalNorm", "limit", limit);
      return this;
    }

    /** Holds each element of a gradient within plus or minus {@code limit}, after any scaling. */
    public Builder clipByValue(double limit) {
      clipValue = nonNegative("clipByValue", "limit", limit);
      return this;
    }

    /** With false, makes the loss as large as it can. Penalties still pull toward 0. */
    public Builder minimize(boolean minimize) {
      this.minimize = minimize;
      return this;
    }

    /** Names the placeholders that take a batch's features, in their order. */
    public Builder dataSetFeatureMapping(String... names) {
      return dataSetFeatureMapping(Arrays.asList(required("dataSetFeatureMapping", names)));
    }

    /** Like {@link #dataSetFeatureMapping(String...)}. */
    public Builder dataSetFeatureMapping(List<String> names) {
      features =
          required("dataSetFeatureMapping", names).stream()
              .map(name -> required("dataSetFeatureMapping", name))
              .toList();
      return this;
    }

    /** Names the placeholders that take a batch's labels, in their order. */
    public Builder dataSetLabelMapping(String... names) {
      return dataSetLabelMapping(Arrays.asList(required("dataSetLabelMapping", names)));
    }

    /** Like {@link #dataSetLabelMapping(String...)}. */
    public Builder dataSetLabelMapping(List<String> names) {
      labels =
          required("dataSetLabelMapping", names).stream()
              .map(name -> required("dataSetLabelMapping", name))
              .toList();
      return this;
    }

    /** Names the placeholders that take a batch's masks of the features, in their order. */
    public Builder dataSetFeatureMaskMapping(String... names) {
      return dataSetFeatureMaskMapping(Arrays.asList(required("dataSetFeatureMaskMapping", names)));
    }

    /** Like {@link #dataSetFeatureMaskMapping(String...)}. */
    public Builder dataSetFeatureMaskMapping(List<String> names) {
      featureMasks =
          required("dataSetFeatureMaskMapping", names).stream()
              .map(name -> required("dataSetFeatureMaskMapping", name))
              .toList();
      return this;
    }

    /** Names the placeholders that take a batch's masks of the labels, in their order. */
    public Builder dataSetLabelMaskMapping(String... names) {
      return dataSetLabelMaskMapping(Arrays.asList(required("dataSetLabelMaskMapping", names)));
    }

    /** Like {@link #dataSetLabelMaskMapping(String...)}. */
    public Builder dataSetLabelMaskMapping(List<String> names) {
      labelMasks =
          required("dataSetLabelMaskMapping", names).stream()
              .map(name -> required("dataSetLabelMaskMapping", name))
              .toList();
      return this;
    }

    /** Feeds no placeholder with labels, which is also the default. */
    public Builder markLabelsUnused() {
      labels = List.of();
      return this;
    }

    /** Has each epoch's training compare a variable with the labels at {@code labelIndex}. */
    public Builder trainEvaluation(String variable, int labelIndex, IEvaluation<?>... evaluations) {
      trainingProbes.addAll(Probe.of("trainEvaluation", variable, labelIndex, evaluations));
      return this;
    }

    /** Like {@link #trainEvaluation(String, int, IEvaluation...)}. */
    public Builder trainEvaluation(
        SDVariable variable, int labelIndex, IEvaluation<?>... evaluations) {
      return trainEvaluation(required("trainEvaluation", variable).name(), labelIndex, evaluations);
    }

    /** Has each epoch's validation compare a variable with the labels at {@code labelIndex}. */
    public Builder validationEvaluation(
        String variable, int labelIndex, IEvaluation<?>... evaluations) {
      validationProbes.addAll(Probe.of("validationEvaluation", variable, labelIndex, evaluations));
      return this;
    }

    /** Like {@link #validationEvaluation(String, int, IEvaluation...)}. */
    public Builder validationEvaluation(
        SDVariable variable, int labelIndex, IEvaluation<?>... evaluations) {
      return validationEvaluation(
          required("validationEvaluation", variable).name(), labelIndex, evaluations);
    }

    /** Returns the settings. */
    public TrainingConfig build() {
      if (updater == null) {
        throw new IllegalStateException(
            "build: there is no optimiser. Call updater first, with an Adam or an Sgd.");
      }
      return new TrainingConfig(updater, this);
    }
  }
}
