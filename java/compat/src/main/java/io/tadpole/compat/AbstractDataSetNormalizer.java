package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.ND4JIllegalStateException;
import io.tadpole.Nd4j;
import io.tadpole.compat.Columns.Statistics;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A normaliser that learns two numbers for each feature, which is each position on the second axis.
 */
public abstract class AbstractDataSetNormalizer implements DataNormalization {
  private static final long serialVersionUID = 1;

  /** Gathers statistics a batch at a time. */
  interface Tally {
    /** Takes in a matrix with at least one row. */
    void add(INDArray rows);

    /** Returns the statistics, or null if there were no rows. */
    @Nullable Statistics result();
  }

  @Nullable Statistics ofFeatures;
  @Nullable Statistics ofLabels;
  private boolean fitLabels;

  AbstractDataSetNormalizer() {}

  abstract Tally newTally();

  /** Scales in place; the statistics broadcast against {@code data}. */
  abstract void apply(INDArray data, INDArray first, INDArray second);

  abstract void undo(INDArray data, INDArray first, INDArray second);

  @Override
  public final void fitLabel(boolean fitLabels) {
    this.fitLabels = fitLabels;
  }

  @Override
  public boolean isFitLabel() {
    return fitLabels;
  }

  @Override
  public void fit(DataSet data) {
    fitBatches(List.of(data).iterator());
  }

  @Override
  public void fit(DataSetIterator iterator) {
    if (iterator.resetSupported()) {
      iterator.reset();
    }
    fitBatches(iterator);
    if (iterator.resetSupported()) {
      iterator.reset();
    }
  }

  private void fitBatches(Iterator<DataSet> batches) {
    Tally features = newTally();
    Tally labels = newTally();
    batches.forEachRemaining(
        batch -> {
          add(
              features,
              DataSet.required("fit", batch.getFeatures(), "features"),
              batch.getFeaturesMaskArray());
          if (fitLabels) {
            add(
                labels,
                DataSet.required("fit", batch.getLabels(), "labels"),
                batch.getLabelsMaskArray());
          }
        });
    learn(features);
    ofLabels = labels.result();
  }

  final void learn(Tally features) {
    Statistics learnt = features.result();
    Preconditions.checkArgument(learnt != null, "fit: there are no examples.");
    ofFeatures = learnt;
  }

  static void add(Tally tally, INDArray data, @Nullable INDArray mask) {
    INDArray rows = Columns.asRows(data, mask);
    if (rows.size(0) > 0) {
      tally.add(rows.dataType().isFPType() ? rows : rows.castTo(Nd4j.defaultFloatingPointType()));
    }
  }

  @Override
  public void transform(INDArray features, @Nullable INDArray mask) {
    scale("transform", features, mask, featureStatistics(), true);
  }

  @Override
  public void transformLabel(INDArray labels, @Nullable INDArray mask) {
    if (fitLabels) {
      scale("transformLabel", labels, mask, labelStatistics(), true);
    }
  }

  @Override
  public void revertFeatures(INDArray features, @Nullable INDArray mask) {
    scale("revertFeatures", features, mask, featureStatistics(), false);
  }

  @Override
  public void revertLabels(INDArray labels, @Nullable INDArray mask) {
    if (fitLabels) {
      scale("revertLabels", labels, mask, labelStatistics(), false);
    }
  }

  private void scale(
      String op, INDArray data, @Nullable INDArray mask, Statistics statistics, boolean forward) {
    INDArray first = Columns.across(op, data, statistics.first());
    INDArray second = Columns.across(op, data, statistics.second());
    Columns.scale(
        op,
        data,
        mask,
        forward ? () -> apply(data, first, second) : () -> undo(data, first, second));
  }

  Statistics featureStatistics() {
    return fitted(ofFeatures, "Call fit first.");
  }

  Statistics labelStatistics() {
    return fitted(ofLabels, "Call fitLabel(true), then fit.");
  }

  private Statistics fitted(@Nullable Statistics statistics, String remedy) {
    if (statistics == null) {
      throw new ND4JIllegalStateException(
          getClass().getSimpleName() + ": it has no statistics yet. " + remedy);
    }
    return statistics;
  }
}
