package io.tadpole.parity.calls;

import static io.tadpole.NDArrayIndex.all;
import static io.tadpole.NDArrayIndex.indices;
import static io.tadpole.NDArrayIndex.interval;

import io.tadpole.Conditions;
import io.tadpole.DataType;
import io.tadpole.INDArrayIndex;
import io.tadpole.InvertMatrix;
import io.tadpole.NDBase;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;

/** Calls that show a row of docs/differences.md to be true. */
final class DifferenceCalls extends Calls {
  private static final String MISFIT = "Shapes that do not fit";
  private static final String TOO_LARGE = "Integer results that do not fit";
  private static final String CLASS = "Class of the exception";

  DifferenceCalls() {
    once("add(column and vector)", in -> in.of(3, 1).add(in.of(4))).differs("Broadcasts that fail");
    once("broadcast(to rank 3)", in -> in.m().broadcast(2, 3, 4)).differs("Broadcasts that fail");
    once("getRow(rank 1)", in -> in.of(4).getRow(0))
        .differs("`tile`, `diag`, `getRow`, `getRows`, `vstack`, `triu` and their kin");
    once("sort(matrix)", in -> Nd4j.sort(in.m(), true))
        .differs("`sort`, `isMax`, `assign` of views and `'f'` arrays");

    once("muli(fractions)", in -> Nd4j.createFromArray(3, 3).muli(Nd4j.createFromArray(0.5, 1.5)))
        .differs("Fractions with an integer array");
    once(
            "sumNumber(overflow)",
            in -> Nd4j.createFromArray(2_000_000_000, 2_000_000_000).sumNumber())
        .differs("`sumNumber`, `prodNumber` of integers");
    once("sum(overflow)", in -> Nd4j.createFromArray(200, 100, 250).castTo(DataType.UBYTE).sum())
        .refused()
        .differs(TOO_LARGE);
    once("add(large LONG)", in -> Nd4j.createFromArray(1).add(Nd4j.createFromArray(5_000_000_000L)))
        .refused()
        .differs(TOO_LARGE);
    once("pow(negative)", in -> Transforms.pow(Nd4j.createFromArray(2, 4), -1))
        .refused()
        .differs("An integer to a negative power");
    once(
            "math.mul(halves)",
            in -> Nd4j.math().mul(Nd4j.createFromArray(10, 20), Nd4j.createFromArray(0.5, 0.5)))
        .differs("An integer array and a float one in `math()`, `Transforms.max`, `min`");
    once(
            "mul(wider result)",
            in -> {
              var bytes = Nd4j.createFromArray(new byte[] {100});
              return bytes.mul(bytes, Nd4j.zeros(DataType.INT, 1));
            })
        .differs("A result array of a wider type");
    once(
            "equals(near integers)",
            in ->
                Nd4j.createFromArray(1700000000L, 1000000L)
                    .equals(Nd4j.createFromArray(1700010000L, 1000009L)))
        .differs("`equals` of integers");
    once("leakyRelu(INT)", in -> Transforms.leakyRelu(in.m().castTo(DataType.INT)))
        .differs("Float functions that truncate integers");
    once("math.zeroFraction", in -> Nd4j.math().zeroFraction(in.ties()))
        .differs("`math().zeroFraction`");

    once("interval(negative start)", in -> in.m().get(all(), interval(-1, -1)).size(1))
        .differs("Negative index or start of an interval");
    once("getDouble(past a row)", in -> in.m().dup('c').getDouble(0, 4))
        .refused()
        .differs("Index out of range");
    once("cumsum(bad axis)", in -> in.of(4).cumsum(1)).refused().differs("Axis out of range");
    once("assign(shorter)", in -> in.of(4).assign(in.of(3))).refused().differs(MISFIT);
    once("add(result of another shape)", in -> in.m().add(1, in.of(4, 3)))
        .refused()
        .differs(MISFIT);
    once("concat(misfit)", in -> Nd4j.concat(0, in.m(), in.of(3, 3))).refused().differs(CLASS);
    once("putColumn(misfit)", in -> in.m().putColumn(0, in.of(4))).refused().differs(CLASS);
    once("stride(row)", in -> Nd4j.zeros(1, 4).stride()).differs("Strides of a row or a column");
    once("cumsum(across a row)", in -> in.of(1, 4).cumsum(0))
        .differs("Across a scalar, a single row or a single column");
    once("vstack(scalars)", in -> Nd4j.vstack(in.of(), in.of())).differs("Joining scalars");
    once("stripOnes(row)", in -> Nd4j.stripOnes(in.of(1, 4))).differs("`stripOnes`, `triu`, `tri`");
    once("base.sum(across a row)", in -> new NDBase().sum(in.of(1, 4), 0))
        .differs("Reductions of `NDBase` and `math()`");
    once("base.reverse(no axes)", in -> new NDBase().reverse(in.of(4)))
        .differs("`NDBase` with no axes");

    once("equals(infinity)", in -> in.vector(Double.POSITIVE_INFINITY, 1).equals(in.vector(0, 1)))
        .differs("`equals` with an infinity");
    once("sortWithIndices(ties)", in -> Nd4j.sortWithIndices(in.vector(1, 1, 2, 1, 2), 0, false))
        .differs("`sortWithIndices`");
    once("create(int[][][])", in -> Nd4j.create(new int[][][] {{{1, 2}}}))
        .differs("`create(int[][][])`");
    once("cond(absEquals)", in -> in.vector(-2, 2).cond(Conditions.absEquals(2)))
        .differs("`absEquals`, `epsEquals`");
    once("pinvert(wide)", in -> InvertMatrix.pinvert(in.m(), false))
        .differs("`lstsq(a, b, l2, false)`, `pinvert` of a wide matrix, `PCA.pca`");
    once("not(numbers)", in -> Transforms.not(in.vector(1, 0, 2))).differs("`not` of numbers");
    once("math.iamax", in -> Nd4j.math().iamax(in.vector(1, -5, 3, 2).reshape(2, 2), 1))
        .differs("`math().iamax`, `iamin`");
    once(
            "math.bitShiftRotl",
            in -> Nd4j.math().bitShiftRotl(Nd4j.createFromArray(-3), Nd4j.createFromArray(4)))
        .differs("Bit rotations");
    once("put(listed, number)", in -> in.m().put(new INDArrayIndex[] {indices(0, 2), all()}, 9))
        .differs("`put` of a number at listed indices");
  }
}
