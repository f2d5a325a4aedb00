package io.tadpole.autodiff;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.INDArrayIndex;
import io.tadpole.Nd4j;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** One op's operands in one pass, and what several rules work out from them. */
record Step(List<INDArray> operands, Attributes attributes) {
  /** Returns the first operand. */
  INDArray a() {
    return operands.get(0);
  }

  /** Returns the second operand. */
  INDArray b() {
    return operands.get(1);
  }

  int[] axes() {
    return attributes.axes;
  }

  int axis() {
    return attributes.axes[0];
  }

  boolean keep() {
    return attributes.keepDims;
  }

  double number() {
    return attributes.number;
  }

  INDArray[] all() {
    return operands.toArray(new INDArray[0]);
  }

  /** Returns a reduction's result, or its gradient, with the reduced axes back at size 1. */
  INDArray kept(INDArray reduced) {
    long[] shape = a().shape();
    if (reduced.length() == 1) {
      Arrays.fill(shape, 1);
    } else {
      for (int axis : axes()) {
        shape[Math.floorMod(axis, shape.length)] = 1;
      }
    }
    return reduced.reshape(shape);
  }

  /** Returns how many elements went into each one of {@code reduced}. */
  double count(INDArray reduced) {
    return (double) a().length() / (double) Math.max(1, reduced.length());
  }

  /** Returns the derivative of the variance. */
  INDArray varianceSlope(INDArray reduced) {
    return a().sub(a().mean(true, axes()))
        .muli(2 / Math.max(1, count(reduced) - (attributes.biasCorrected ? 1 : 0)));
  }

  /** Returns the first operand, cast if the second's fractions would otherwise be lost. */
  INDArray promotedA() {
    return a().isZ() && b().isR() ? a().castTo(b().dataType()) : a();
  }

  /**
   * Returns, for each element, the product of the others that it is reduced with. Dividing the
   * whole product would fail at a zero.
   */
  INDArray productOfOthers() {
    INDArray isZero = a().eq(0);
    INDArray factors = a().add(isZero);
    return factors.rdiv(factors.prod(true, axes())).muli(isZero.sum(true, axes()).eq(isZero));
  }

  /** Returns {@code gradient} shared equally among the elements that are the extreme. */
  INDArray sharedAmong(INDArray extreme, INDArray gradient) {
    INDArray winners = a().eq(kept(extreme));
    return kept(gradient).div(winners.sum(true, axes())).mul(winners);
  }

  /**
   * Returns the view of {@code array}, which has the first operand's shape, that the indices
   * choose.
   */
  INDArray select(INDArray array) {
    List<SDIndex> indices = attributes.indices;
    return array.get(
        IntStream.range(0, indices.size())
            .mapToObj(axis -> indices.get(axis).resolve(axis < array.rank() ? array.size(axis) : 1))
            .toArray(INDArrayIndex[]::new));
  }

  /** Returns zeros of the first operand's shape, with {@code part} where the indices point. */
  INDArray embed(INDArray part) {
    INDArray whole = Nd4j.zeros(part.dataType(), a().shape());
    select(whole).assign(part);
    return whole;
  }

  int[] inversePermutation() {
    int[] inverse = new int[axes().length];
    for (int axis = 0; axis < inverse.length; axis++) {
      inverse[Math.floorMod(axes()[axis], inverse.length)] = axis;
    }
    return inverse;
  }

  /** Returns the view of a concatenation that came from one operand. */
  INDArray share(INDArray joined, int operand) {
    long start = operands.stream().limit(operand).mapToLong(before -> before.size(axis())).sum();
    return joined.narrow(axis(), start, operands.get(operand).size(axis()));
  }

  /** Returns a product's gradient with the axes back that its vector operands lack. */
  private INDArray asMatrices(INDArray gradient) {
    INDArray columns = b().rank() == 1 ? withAxis(gradient, -1) : gradient;
    return a().rank() == 1 ? withAxis(columns, -2) : columns;
  }

  INDArray leftFactorGradient(INDArray gradient) {
    return Nd4j.matmul(
        asMatrices(gradient), b().rank() == 1 ? withAxis(b(), 0) : b().swapAxes(-1, -2));
  }

  INDArray rightFactorGradient(INDArray gradient) {
    INDArray product =
        Nd4j.matmul(
            a().rank() == 1 ? withAxis(a(), 1) : a().swapAxes(-1, -2), asMatrices(gradient));
    return b().rank() == 1 ? product.slice(0, -1) : product;
  }

  /** Returns the elements with a new axis of size 1, which is at {@code axis} of the result. */
  static INDArray withAxis(INDArray array, int axis) {
    return Nd4j.stack(axis, array);
  }

  INDArray withoutAxis() {
    if (a().size(axis()) != 1) {
      throw new IllegalArgumentException(
          "squeeze: axis "
              + axis()
              + " of the shape "
              + Arrays.toString(a().shape())
              + " does not have size 1.");
    }
    return a().slice(0, axis());
  }

  /** Returns the first operand in the type of the second, whose shape it must have. */
  INDArray labels() {
    if (!Arrays.equals(a().shape(), b().shape())) {
      throw new IllegalArgumentException(
          "the labels have the shape "
              + Arrays.toString(a().shape())
              + " and the predictions "
              + Arrays.toString(b().shape())
              + ". Reshape one to match.");
    }
    return a().castTo(b().dataType());
  }

  /** Returns the first operand, broadcast to the shape of the second and in its type. */
  INDArray weights() {
    INDArray weights = Nd4j.ones(b().dataType(), b().shape()).mul(a());
    if (!Arrays.equals(weights.shape(), b().shape())) {
      throw new IllegalArgumentException(
          "weights of the shape "
              + Arrays.toString(a().shape())
              + " do not broadcast to the losses' "
              + Arrays.toString(b().shape())
              + ".");
    }
    return weights;
  }

  /**
   * Returns, in the type and the shape of the second operand, a 1 at each class number in the
   * first.
   */
  INDArray oneHot() {
    long classes = b().size(-1);
    INDArray rows = withAxis(a(), -1).eq(Nd4j.linspace(DataType.LONG, 0L, classes, 1L));
    if (!Arrays.equals(rows.shape(), b().shape()) || rows.sumNumber().longValue() != a().length()) {
      throw new IllegalArgumentException(
          "sparseSoftmaxCrossEntropy: logits of the shape "
              + Arrays.toString(b().shape())
              + " need a label from 0 to "
              + (classes - 1)
              + " for each row; the labels have the shape "
              + Arrays.toString(a().shape())
              + ".");
    }
    return rows.castTo(b().dataType());
  }
}
