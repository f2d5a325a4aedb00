package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.autodiff.MultiDataSet;
import io.tadpole.autodiff.MultiDataSetIterator;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Scales each array of a {@link MultiDataSet} with a normaliser of its own. Labels are left alone
 * unless {@link #fitLabel} was set.
 */
public abstract class AbstractMultiDataSetNormalizer<N extends AbstractDataSetNormalizer>
    implements MultiDataNormalization {
  private final Supplier<N> maker;
  private List<N> ofFeatures = List.of();
  private List<N> ofLabels = List.of();
  private boolean fitLabels;

  AbstractMultiDataSetNormalizer(Supplier<N> maker) {
    this.maker = maker;
  }

  /** Sets whether labels are learnt from and scaled too. */
  public void fitLabel(boolean fitLabels) {
    this.fitLabels = fitLabels;
  }

  /** Returns whether labels are learnt from and scaled too. */
  public boolean isFitLabel() {
    return fitLabels;
  }

  /** Returns the number of arrays of features that it has learnt from. */
  public int numInputs() {
    return ofFeatures.size();
  }

  /** Returns the number of arrays of labels that it has learnt from. */
  public int numOutputs() {
    return ofLabels.size();
  }

  @Override
  public void fit(MultiDataSet data) {
    fitBatches(List.of(data).iterator());
  }

  @Override
  public void fit(MultiDataSetIterator iterator) {
    if (iterator.resetSupported()) {
      iterator.reset();
    }
    fitBatches(iterator);
    if (iterator.resetSupported()) {
      iterator.reset();
    }
  }

  private void fitBatches(Iterator<MultiDataSet> batches) {
    Preconditions.checkArgument(batches.hasNext(), "fit: there are no examples.");
    List<AbstractDataSetNormalizer.Tally> features = new ArrayList<>();
    List<AbstractDataSetNormalizer.Tally> labels = new ArrayList<>();
    batches.forEachRemaining(
        batch -> {
          add(features, batch.getFeatures(), batch.getFeaturesMaskArrays());
          if (fitLabels) {
            add(labels, batch.getLabels(), batch.getLabelsMaskArrays());
          }
        });
    List<N> learnt = features.stream().map(this::learnt).toList();
    ofLabels = labels.stream().map(this::learnt).toList();
    ofFeatures = learnt;
  }

  private void add(
      List<AbstractDataSetNormalizer.Tally> tallies,
      INDArray[] arrays,
      @Nullable INDArray @Nullable [] masks) {
    for (int i = 0; i < arrays.length; i++) {
      if (i == tallies.size()) {
        tallies.add(maker.get().newTally());
      }
      AbstractDataSetNormalizer.add(tallies.get(i), arrays[i], masks == null ? null : masks[i]);
    }
  }

  private N learnt(AbstractDataSetNormalizer.Tally tally) {
    N normalizer = maker.get();
    normalizer.learn(tally);
    return normalizer;
  }

  @Override
  public void transform(MultiDataSet data) {
    scale("transform", ofFeatures, data.getFeatures(), data.getFeaturesMaskArrays(), true);
    if (fitLabels) {
      scale("transform", ofLabels, data.getLabels(), data.getLabelsMaskArrays(), true);
    }
  }

  @Override
  public void revertFeatures(INDArray[] arrays, @Nullable INDArray @Nullable [] masks) {
    scale("revertFeatures", ofFeatures, arrays, masks, false);
  }

  @Override
  public void revertLabels(INDArray[] arrays, @Nullable INDArray @Nullable [] masks) {
    if (fitLabels) {
      scale("revertLabels", ofLabels, arrays, masks, false);
    }
  }

  private void scale(
      String op,
      List<N> normalizers,
      INDArray[] arrays,
      @Nullable INDArray @Nullable [] masks,
      boolean forward) {
    Preconditions.checkState(
        normalizers.size() == arrays.length,
        "%s: it has learnt from %s arrays, and was given %s. Call fit first.",
        op,
        normalizers.size(),
        arrays.length);
    for (int i = 0; i < arrays.length; i++) {
      INDArray mask = masks == null ? null : masks[i];
      if (forward) {
        normalizers.get(i).transform(arrays[i], mask);
      } else {
        normalizers.get(i).revertFeatures(arrays[i], mask);
      }
    }
  }

  final N ofFeatures(int input) {
    return learntFrom(ofFeatures, input, "features");
  }

  final N ofLabels(int output) {
    return learntFrom(ofLabels, output, "labels");
  }

  private N learntFrom(List<N> normalizers, int index, String kind) {
    Preconditions.checkState(
        index >= 0 && index < normalizers.size(),
        "%s: it has learnt from %s arrays of %s, so there is no number %s.",
        getClass().getSimpleName(),
        normalizers.size(),
        kind,
        index);
    return normalizers.get(index);
  }
}
