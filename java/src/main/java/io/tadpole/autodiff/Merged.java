package io.tadpole.autodiff;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The features or the labels of several data sets, joined, with their mask. */
record Merged(INDArray values, @Nullable INDArray mask) {
  /** {@code given} has a mask or null for each of the arrays. */
  static Merged of(List<INDArray> arrays, List<@Nullable INDArray> given) {
    boolean series = arrays.stream().allMatch(array -> array.rank() == 3);
    long steps = series ? arrays.stream().mapToLong(array -> array.size(2)).max().orElse(0) : 0;
    boolean ragged = series && arrays.stream().anyMatch(array -> array.size(2) < steps);
    INDArray values =
        Nd4j.concat(
            0,
            arrays.stream()
                .map(array -> ragged ? padded(array, steps) : array)
                .toArray(INDArray[]::new));
    INDArray model = given.stream().filter(Objects::nonNull).findFirst().orElse(null);
    if (model == null && !ragged) {
      return new Merged(values, null);
    }
    List<INDArray> masks = new ArrayList<>();
    for (int i = 0; i < arrays.size(); i++) {
      INDArray mask = given.get(i);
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
