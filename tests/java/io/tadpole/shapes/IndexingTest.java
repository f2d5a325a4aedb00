package io.tadpole.shapes;

import static io.tadpole.Fixtures.counting;
import static io.tadpole.NDArrayIndex.all;
import static io.tadpole.NDArrayIndex.indices;
import static io.tadpole.NDArrayIndex.interval;
import static io.tadpole.NDArrayIndex.point;
import static io.tadpole.shapes.Checks.assertArray;
import static io.tadpole.shapes.Checks.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.BooleanIndexing;
import io.tadpole.Conditions;
import io.tadpole.DataBuffer;
import io.tadpole.DataType;
import io.tadpole.DataTypeUtil;
import io.tadpole.INDArray;
import io.tadpole.INDArrayIndex;
import io.tadpole.LinearIndexLookup;
import io.tadpole.ND4JArraySizeException;
import io.tadpole.NDArrayIndex;
import io.tadpole.Nd4j;
import io.tadpole.NdIndexIterator;
import io.tadpole.Pad;
import io.tadpole.ScatterUpdate;
import io.tadpole.Shape;
import io.tadpole.ShapeOffsetResolution;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class IndexingTest {
  private static final long PAST_DOUBLE = 9007199254740993L;
  private final INDArray m = counting(3, 4);
  private final INDArray t = counting(2, 3, 4);

  @Test
  void intervalsArePlainHalfOpenRanges() {
    assertArray(m.get(interval(0, 2, 3), interval(1, 2, 4)), "DOUBLE [2, 2]", 2, 4, 10, 12);
    assertArray(m.get(interval(1, 2, 3), interval(1, 2, 4)), "DOUBLE [1, 2]", 6, 8);
    assertArray(m.get(interval(1, 2, 2), interval(1, 2, true)), "DOUBLE [1, 2]", 6, 7);
    assertArray(m.get(interval(1, 1, 1)), "DOUBLE [0, 4]");
    assertArray(
        t.get(all(), interval(0, 2, 3), all()).get(point(1), all(), interval(1, 3)),
        "DOUBLE [2, 2]",
        14,
        15,
        22,
        23);
    assertArray(m.get(NDArrayIndex.createCoveringShape(new int[] {1, 2})), "DOUBLE [1, 2]", 1, 2);
    assertArray(m.get(NDArrayIndex.indexesFor(1, 2)), "DOUBLE []", 7);
    assertThat(interval(1, 2, 6).length()).isEqualTo(3);
    assertRefused(IllegalStateException.class, () -> m.get(interval(0, 4)), "get", "[3, 4]");
    assertRefused(IllegalArgumentException.class, () -> interval(2, 1), "interval", "from 2 to 1");
  }

  @Test
  void assignTakesAnySourceOfItsLengthButAScatterDoesNot() {
    INDArray updates = Nd4j.arange(8).reshape(4, 2);
    INDArray rows = Nd4j.createFromArray(0, 2);
    assertRefused(
        IllegalStateException.class,
        () -> Nd4j.base().scatterAdd(m, rows, updates),
        "scatterAdd",
        "[4, 2]");
    assertArray(m.narrow(0, 0, 2).assign(updates), "DOUBLE [2, 4]", 0, 1, 2, 3, 4, 5, 6, 7);
  }

  @Test
  void negativeIndicesCountFromTheEndOfTheirAxis() {
    assertArray(m.get(point(-1), all()), "DOUBLE [4]", 9, 10, 11, 12);
    assertArray(t.slice(-1, 2).getScalar(-1), "DOUBLE []", 24);
    assertArray(m.get(point(0), interval(-3, 3)), "DOUBLE [2]", 2, 3);
    assertArray(m.get(interval(-1, -1), interval(-4, 2, -1)), "DOUBLE [1, 2]", 9, 11);
    assertRefused(IllegalArgumentException.class, () -> m.get(interval(-4, 3)), "get", "-4");
    assertRefused(IllegalArgumentException.class, () -> m.get(interval(-1, 1)), "get", "2 to 1");
    assertRefused(IllegalArgumentException.class, () -> m.narrow(0, -1, 4), "narrow", "-1");
    assertRefused(IllegalArgumentException.class, () -> interval(-5L, 1, 2, 4), "interval", "-5");
    int[] last = {-1, -1};
    assertArray(m.putScalar(last, 0).putScalar(-2, 0).getRow(2), "DOUBLE [4]", 9, 10, 0, 0);
    assertThat(last).containsExactly(-1, -1);
  }

  @Test
  void everyIndexIsChecked() {
    assertRefused(IllegalArgumentException.class, () -> m.getDouble(0, 4), "getDouble", "[0, 4]");
    assertRefused(IllegalArgumentException.class, () -> m.getDouble(3, 0), "[3, 0]");
    assertRefused(IllegalArgumentException.class, () -> m.getDouble(0, -5), "[0, -5]");
    assertRefused(
        IllegalArgumentException.class,
        () -> counting(2, 1, 2).putScalar(0, 1, 0, 0.0),
        "putScalar",
        "[0, 1, 0]");
    assertRefused(
        IllegalArgumentException.class, () -> m.getRows(0, 3), "getRows", "index 3", "[3, 4]");
    assertRefused(
        IllegalArgumentException.class,
        () -> Nd4j.zeros(0, 4).getColumns(4),
        "getColumns",
        "index 4");
    assertRefused(
        IllegalArgumentException.class, () -> m.get(Nd4j.createFromArray(0.5)), "get", "0.5");
    assertRefused(
        IllegalArgumentException.class,
        () -> m.get(Nd4j.createFromArray(true, false)),
        "get",
        "mask",
        "[2]");
    assertRefused(
        IllegalArgumentException.class,
        () -> m.get(indices(new int[0]), indices(4)),
        "get",
        "index 4");
    assertRefused(IllegalArgumentException.class, () -> m.size(-9), "size", "-9");
    assertRefused(IllegalArgumentException.class, () -> t.permute(1, 0), "permute");
    assertRefused(IllegalArgumentException.class, () -> t.dimShuffle(0, 1), "dimShuffle", "axis 2");
    assertRefused(
        IllegalArgumentException.class, () -> Nd4j.split(m, 3, 1), "split", "3 equal parts");
    assertRefused(IllegalStateException.class, () -> Nd4j.squeeze(m, 0), "squeeze", "size 1");
    assertRefused(
        IllegalArgumentException.class,
        () -> Nd4j.pad(m, new int[] {3, 0}, Pad.Mode.REFLECT),
        "pad",
        "only 2");
    assertRefused(
        IllegalArgumentException.class,
        () -> Nd4j.base().segmentSum(m, Nd4j.createFromArray(1, 0, 1)),
        "segmentSum",
        "ascend");
    assertRefused(
        IllegalArgumentException.class,
        () -> Nd4j.base().unsortedSegmentSum(m, Nd4j.createFromArray(1, 0, 2), 2),
        "unsortedSegmentSum",
        "id 2");
    assertRefused(ND4JArraySizeException.class, () -> m.repeat(0, Long.MAX_VALUE), "repeat");
    assertRefused(ND4JArraySizeException.class, () -> m.repmat(Long.MAX_VALUE, 2), "repmat");
  }

  @Test
  void aRefusedWriteChangesNothing() {
    INDArray x = counting(3).castTo(DataType.INT);
    assertRefused(
        IllegalArgumentException.class,
        () -> x.put(new INDArrayIndex[] {indices(0, 3)}, 0),
        "put",
        "index 3");
    assertRefused(
        IllegalStateException.class,
        () -> x.put(new INDArrayIndex[] {indices(0, 1)}, x),
        "put",
        "[3]");
    assertRefused(
        ArithmeticException.class,
        () ->
            Nd4j.scatterUpdate(
                ScatterUpdate.UpdateOp.DIVIDE,
                x.reshape(3, 1),
                Nd4j.createFromArray(2, 1),
                Nd4j.createFromArray(3, 0),
                1),
        "scatterUpdate",
        "zero");
    assertArray(x, "INT [3]", 1, 2, 3);
  }

  @Test
  void writesReturnWhatND4JReturns() {
    assertArray(m.putRow(1, counting(4)), "DOUBLE [4]", 1, 2, 3, 4);
    assertArray(
        m.put(new INDArrayIndex[] {point(0), interval(0, 2)}, Nd4j.zeros(2)), "DOUBLE [2]", 0, 0);
    assertThat(m.put(new INDArrayIndex[] {point(2)}, 7)).isSameAs(m);
    m.getScalar(1, 1).assign(-1);
    assertArray(
        m.put(2, Nd4j.scalar(5)).put(2, 3, 8).addScalarAt(new long[] {2, 0}, 0.5),
        "DOUBLE [3, 4]",
        0,
        0,
        5,
        4,
        1,
        -1,
        3,
        4,
        7.5,
        7,
        7,
        8);
    assertRefused(IllegalArgumentException.class, () -> m.put(0, 0, m), "put", "not one element");
  }

  @Test
  void longsNeverPassThroughDouble() {
    INDArray x =
        Nd4j.zeros(DataType.LONG, 1, 2)
            .put(0, 0, PAST_DOUBLE)
            .put(0, 1, Nd4j.scalar(PAST_DOUBLE - 1));
    assertThat(x.ravel().get(Nd4j.createFromArray(0)).getLong(0)).isEqualTo(PAST_DOUBLE);
    assertArray(x.cond(Conditions.equals(PAST_DOUBLE)), "BOOL [1, 2]", 1, 0);
    assertThat(x.addScalarAt(new long[] {0, 0}, 2).getLong(0)).isEqualTo(PAST_DOUBLE + 2);
  }

  @Test
  void oneIndexCountsInTheArraysOwnOrderExceptForGetScalar() {
    assertThat(m.transpose().getDouble(1)).isEqualTo(2);
    assertArray(m.transpose().getScalar(1), "DOUBLE []", 5);
    m.getColumn(1).putScalar(1, 0);
    assertArray(m.getRow(1), "DOUBLE [4]", 5, 0, 7, 8);
  }

  @Test
  void concatNamesBothShapesAndTakesEmptyArrays() {
    assertRefused(
        IllegalArgumentException.class,
        () -> Nd4j.concat(0, Nd4j.ones(1, 500000), Nd4j.ones(1, 3)),
        "concat",
        "[1, 500000]",
        "[1, 3]");
    assertRefused(IllegalArgumentException.class, () -> Nd4j.vstack(), "vstack", "at least one");
    assertRefused(
        IllegalArgumentException.class, () -> Nd4j.stack(0, m, t), "stack", "[3, 4]", "[2, 3, 4]");
    assertThat(Nd4j.concat(0, Nd4j.zeros(DataType.DOUBLE, 0, 4), m)).isEqualTo(m);
    assertThat(Nd4j.vstack(Nd4j.empty(), m)).isEqualTo(m);
    assertThat(Nd4j.concat(0, m.dup('f'), m).ordering()).isEqualTo('f');
    assertArray(Nd4j.hstack(Nd4j.scalar(1f), Nd4j.scalar(0.1)), "DOUBLE [2]", 1, 0.1);
    assertArray(
        Nd4j.accumulate(counting(2), List.of(counting(2), counting(2))), "DOUBLE [2]", 3, 6);
  }

  @Test
  void thousandsOfArraysJoinInOrder() {
    INDArray whole = counting(5000, 2);
    INDArray[] rows = Nd4j.tear(whole, 1);
    assertThat(Nd4j.vstack(rows).equalsExact(whole)).isTrue();
    assertThat(Nd4j.stack(-1, rows).equalsExact(whole.transpose())).isTrue();
    assertThat(Nd4j.toFlattened(rows).equalsExact(whole.ravel())).isTrue();
  }

  @Test
  void largeJoinsAndGathersHoldTheirParts() {
    INDArray big = counting(701, 333);
    int[] picks = new SplittableRandom(2).ints(900, 0, 333).toArray();
    for (Placement placement : Placement.values()) {
      INDArray x = placement.of(big);
      for (int axis = 0; axis < 2; axis++) {
        INDArray small = placement.of(big.narrow(axis, 5, 30));
        INDArray[] parts =
            Nd4j.split(Nd4j.concat(axis, x, small, x), new long[] {x.size(axis), 30, -1}, axis);
        assertThat(
                parts[0].equalsExact(big)
                    && parts[1].equalsExact(small)
                    && parts[2].equalsExact(big))
            .isEqualTo(true);
        INDArray gathered = Nd4j.gather(x, picks, axis);
        for (int i = 0; i < picks.length; i++) {
          assertThat(gathered.slice(i, axis).equalsExact(big.slice(picks[i], axis)))
              .isEqualTo(true);
        }
      }
    }
  }

  @Test
  void conditionsOnSpecialValues() {
    INDArray x = Nd4j.createFromArray(Double.NaN, Double.NEGATIVE_INFINITY, -2, 2.000001);
    assertArray(x.cond(Conditions.isFinite()), "BOOL [4]", 0, 0, 1, 1);
    assertArray(x.cond(Conditions.notFinite()), "BOOL [4]", 1, 1, 0, 0);
    assertArray(x.cond(Conditions.isInfinite()), "BOOL [4]", 0, 1, 0, 0);
    assertArray(x.cond(Conditions.equals(2)), "BOOL [4]", 0, 0, 0, 1);
    assertArray(x.cond(Conditions.notEquals(2)), "BOOL [4]", 1, 1, 1, 1);
    assertArray(x.cond(Conditions.epsNotEquals(2)), "BOOL [4]", 1, 1, 1, 0);
    assertArray(x.cond(Conditions.epsEquals(Double.NEGATIVE_INFINITY)), "BOOL [4]", 0, 1, 0, 0);
    assertArray(x.cond(Conditions.absLessThanOrEqual(2)), "BOOL [4]", 0, 0, 1, 0);
    assertArray(Nd4j.scalar(Integer.MIN_VALUE).cond(Conditions.absGreaterThan(5)), "BOOL []", 1);
    assertThat(Conditions.lessThan(1).apply(0.5)).isEqualTo(true);
    Nd4j.clearNans(x);
    assertThat(x.getDouble(0)).isEqualTo(0);
  }

  @Test
  void conditionsAsInND4J() {
    assertArray(m.putWhereWithMask(m.gt(9), 0).getRow(2), "DOUBLE [4]", 9, 0, 0, 0);
    assertArray(m.match(7, Conditions.greaterThan(5)).getRow(1), "BOOL [4]", 0, 1, 1, 1);
    assertArray(m.match(7, Conditions.greaterThan()).getRow(1), "BOOL [4]", 0, 0, 0, 1);
    assertThat(m.scan(Conditions.greaterThan(5))).isEqualTo(7.0);
    assertThat(BooleanIndexing.and(m, Conditions.greaterThan(5), 1))
        .containsExactly(false, false, true);
    assertThat(BooleanIndexing.or(m, Conditions.greaterThan(12))).isEqualTo(false);
    assertArray(
        BooleanIndexing.chooseFrom(new INDArray[] {m, m.rsub(19)}, Conditions.greaterThan()),
        "DOUBLE [3]",
        10,
        11,
        12);
    INDArray ints = Nd4j.createFromArray(1, 5);
    BooleanIndexing.replaceWhere(ints, 2.5, Conditions.greaterThan(1.5));
    assertArray(ints, "INT [2]", 1, 2);
    assertArray(
        Nd4j.base().unsortedSegmentMax(counting(3), Nd4j.createFromArray(2, 0, 2), 3),
        "DOUBLE [3]",
        2,
        -Double.MAX_VALUE,
        3);
  }

  @Test
  void descriptions() {
    assertThat(m.shapeInfoToString())
        .isEqualTo("Rank: 2, DataType: DOUBLE, Offset: 0, Order: c, Shape: [3,4],  Stride: [4,1]");
    assertThat(
            List.of(
                Nd4j.zeros(1, 5, 1).getLeadingOnes(),
                Nd4j.zeros(1, 5, 1).getTrailingOnes(),
                Nd4j.zeros(1, 1).getTrailingOnes()))
        .containsExactly(1, 1, 2);
    assertArray(counting(2, 1, 3).vectorAlongDimension(4, 1), "DOUBLE [1]", 5);
    assertThat(m.castTo(DataType.INT).get(all()).isView()).isEqualTo(true);
    assertThat(m.getRows(0).isView()).isEqualTo(false);
    long id = m.getId();
    assertThat(m.transposei().getId()).isEqualTo(id).isNotEqualTo(t.getId());
    assertThat(m.shape()).containsExactly(4, 3);
    assertRefused(
        IllegalStateException.class, () -> m.shapeInfoDataBuffer().put(0, 1), "read-only");
    assertThat(
            Nd4j.getShapeInfoProvider()
                .createShapeInformation(new long[] {4, 3}, 'f', DataType.DOUBLE)
                .getFirst()
                .asLong())
        .isEqualTo(m.shapeInfoJava());
    assertThat(Nd4j.create(m.shapeDescriptor()).shapeDescriptor()).isEqualTo(m.shapeDescriptor());
  }

  @Test
  void shapeCalculationsAndIterators() {
    assertThat(Shape.ind2sub(new long[] {3, 4}, 5)).containsExactly(2, 1);
    assertThat(Shape.ind2subC(m, 5)).containsExactly(1, 1);
    assertThat(Shape.sub2Ind(new int[] {3, 4}, new int[] {1, 2})).isEqualTo(7);
    assertThat(Shape.sub2IndC(new int[] {3, 4}, new int[] {1, 2})).isEqualTo(6);
    assertThat(Shape.getOffset(m.flip(0).shapeInfo(), 2, 1)).isEqualTo(-7);
    assertThat(Shape.cOrFortranOrder(new long[] {3, 4}, new long[] {1, 3}, 1)).isEqualTo(true);
    assertThat(Shape.cOrFortranOrder(new long[] {3, 4}, new long[] {8, 2}, 1)).isEqualTo(false);
    assertThat(Shape.shapeEquals(new long[] {3}, new long[] {1, 3})).isEqualTo(true);
    assertThat(Shape.shapeEquals(new long[] {3, 1}, new long[] {1, 3})).isEqualTo(false);
    assertThat(Shape.broadcastOutputShape(new long[] {3, 1}, new long[] {2})).containsExactly(3, 2);
    assertThat(Shape.areShapesBroadcastable(new long[] {3}, new long[] {2})).isEqualTo(false);
    assertRefused(IllegalArgumentException.class, () -> Shape.ind2subC(m, 12), "ind2subC", "12");
    for (char order : new char[] {'c', 'f'}) {
      NdIndexIterator iterator = new NdIndexIterator(order, t.shape());
      for (int i = 0; i < t.length(); i++) {
        long[] index = iterator.next();
        assertThat(index).isEqualTo(new LinearIndexLookup(t.shape(), order).lookup(i));
        assertThat(t.getDouble(index)).isEqualTo(t.dup(order).getDouble(i));
      }
      assertRefused(NoSuchElementException.class, iterator::next, "[2, 3, 4]");
    }
    assertThat(new NdIndexIterator(2, 0).hasNext()).isEqualTo(false);
  }

  @SuppressWarnings("deprecation")
  @Test
  void oldSpellingsHonourViews() {
    INDArray column = m.getColumn(1, true);
    assertArray(column.convertToFloats(), "FLOAT [3, 1]", 2, 6, 10);
    assertArray(
        m.subArray(new long[] {0, 1}, new int[] {2, 2}, new int[] {8, 2}),
        "DOUBLE [2, 2]",
        2,
        4,
        10,
        12);
    assertRefused(
        IllegalStateException.class,
        () -> m.subArray(new long[] {2, 1}, new int[] {2, 2}, new int[] {4, 1}),
        "subArray",
        "passes the end");
    assertRefused(
        IllegalArgumentException.class,
        () -> m.subArray(new long[] {0, 0}, new int[] {2, 2}, new int[] {3, 1}),
        "subArray",
        "multiples");
    ShapeOffsetResolution resolution = new ShapeOffsetResolution(m);
    resolution.exec(point(1), interval(2, 4));
    assertArray(m.subArray(resolution), "DOUBLE [2]", 7, 8);
    column.setStride(1, 1);
    assertArray(column, "DOUBLE [3, 1]", 2, 3, 4);
    assertRefused(
        IllegalArgumentException.class, () -> column.setStride(6, 1), "setStride", "buffer has 12");
    column.setShape(3);
    assertArray(column.gti(2), "DOUBLE [3]", 0, 1, 1);
    BooleanIndexing.applyWhere(column, Conditions.greaterThan(0), value -> value.doubleValue() + 4);
    assertArray(m.transpose().linearView().narrow(0, 0, 5), "DOUBLE [5]", 1, 0, 5, 5, 5);
    assertThat(DataTypeUtil.getDtypeFromContext("double")).isEqualTo(DataBuffer.Type.DOUBLE);
  }
}
