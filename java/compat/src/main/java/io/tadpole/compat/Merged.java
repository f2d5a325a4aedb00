package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The features or the labels of several data sets, joined, with their mask. */
record Merged(@Nullable INDArray values, @Nullable INDArray mask) {
  static Merged of(
      String kind,
      List<? extends DataSet> parts,
      Function<DataSet, @Nullable INDArray> valuesOf,
      Function<DataSet, @Nullable INDArray> maskOf) {
    List<INDArray> arrays = parts.stream().map(valuesOf).filter(Objects::nonNull).toList();
    if (arrays.isEmpty()) {
      return new Merged(null, null);
    }
    Preconditions.checkArgument(
        arrays.size() == parts.size(),
        "merge: only %s of %s data sets have %s.",
        arrays.size(),
        parts.size(),
        kind);
    boolean series = arrays.stream().allMatch(array -> array.rank() == 3);
    long steps = series ? arrays.stream().mapToLong(array -> array.size(2)).max().orElse(0) : 0;
    boolean ragged = series && arrays.stream().anyMatch(array -> array.size(2) < steps);
    INDArray values =
        Nd4j.concat(
            0,
            arrays.stream()
                .map(array -> ragged ? padded(array, steps) : array)
                .toArray(INDArray[]::new));
    INDArray model = parts.stream().map(maskOf).filter(Objects::nonNull).findFirst().orElse(null);
    if (model == null && !ragged) {
      return new Merged(values, null);
    }
    List<INDArray> masks = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      INDArray mask = maskOf.apply(parts.get(i));
      if (mask == null) {
        long[] shape = model == null ? new long[2] : model.shape().clone();
        shape[0] = arrays.get(i).size(0);
        if (ragged) {
          shape[shape.length - 1] = arrays.get(i).size(2);
        }
        mask = Nd4j.ones(model == null ? values.dataType() : model.dataType(), shape);
      }
      masks.add(ragged ? padded(mask, steps) : mask);
    }
    return new Merged(values, Nd4j.concat(0, masks.toArray(INDArray[]::new)));
  }

  /** Returns a new array whose last axis has zeros up to {@code steps}. */
  private static INDArray padded(INDArray array, long steps) {
    long[] shape = array.shape().clone();
    shape[shape.length - 1] = steps - shape[shape.length - 1];
    return Nd4j.concat(array.rank() - 1, array, Nd4j.zeros(array.dataType(), shape));
  }
}
