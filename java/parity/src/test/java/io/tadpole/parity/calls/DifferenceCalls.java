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
  private static final String WRONG = "Other wrong values in M2.1";
  private static final String LONE = "Scalars, single rows and single columns";
  private static final String MISFIT = "Shapes that do not fit";
  private static final String CLASS = "Class of the exception";

  DifferenceCalls() {
    once("add(column and vector)", in -> in.of(3, 1).add(in.of(4))).differs(FAILING);
    once("broadcast(to rank 3)", in -> in.m().broadcast(2, 3, 4)).differs(FAILING);
    once("getRow(rank 1)", in -> in.of(4).getRow(0))
        .differs("`tile`, `diag`, `getRow`, `getRows`, `vstack`, `triu` and their kin");
    once("sort(matrix)", in -> Nd4j.sort(in.m(), true)).differs("Views and `'f'` arrays");

    once("muli(fractions)", in -> Nd4j.createFromArray(3, 3).muli(Nd4j.createFromArray(0.5, 1.5)))
        .differs("Fractions with an integer array");
    once(
            "sumNumber(overflow)",
            in -> Nd4j.createFromArray(2_000_000_000, 2_000_000_000).sumNumber())
        .differs("`sumNumber`, `prodNumber` of integers");
    once("leakyRelu(INT)", in -> Transforms.leakyRelu(in.m().castTo(DataType.INT)))
        .differs("Float functions of integers");
    once("math.zeroFraction", in -> Nd4j.math().zeroFraction(in.ties()))
        .differs("Types of other results");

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
    once("stride(row)", in -> Nd4j.zeros(1, 4).stride())
        .differs("Stride and order that place no element");
    once("cumsum(across a row)", in -> in.of(1, 4).cumsum(0)).differs(LONE);
    once("vstack(scalars)", in -> Nd4j.vstack(in.of(), in.of())).differs(LONE);
    once("stripOnes(row)", in -> Nd4j.stripOnes(in.of(1, 4))).differs(LONE);
    once("base.sum(across a row)", in -> new NDBase().sum(in.of(1, 4), 0)).differs(LONE);
    once("base.reverse(no axes)", in -> new NDBase().reverse(in.of(4)))
        .differs("`NDBase` with no axes");

    once("equals(infinity)", in -> in.vector(Double.POSITIVE_INFINITY, 1).equals(in.vector(0, 1)))
        .differs("`equals` with an infinity, `hashCode`");
    once("sortWithIndices(ties)", in -> Nd4j.sortWithIndices(in.vector(1, 1, 2, 1, 2), 0, false))
        .differs("`sortWithIndices`");
    once("create(int[][][])", in -> Nd4j.create(new int[][][] {{{1, 2}}})).differs(WRONG);
    once("cond(absEquals)", in -> in.vector(-2, 2).cond(Conditions.absEquals(2))).differs(WRONG);
    once("pinvert(wide)", in -> InvertMatrix.pinvert(in.m(), false)).differs(WRONG);
    once("not(numbers)", in -> Transforms.not(in.vector(1, 0, 2))).differs(WRONG);
    once("math.iamax", in -> Nd4j.math().iamax(in.vector(1, -5, 3, 2).reshape(2, 2), 1))
        .differs(WRONG);
    once(
            "math.bitShiftRotl",
            in -> Nd4j.math().bitShiftRotl(Nd4j.createFromArray(-3), Nd4j.createFromArray(4)))
        .differs(WRONG);
    once("put(listed, number)", in -> in.m().put(new INDArrayIndex[] {indices(0, 2), all()}, 9))
        .differs(WRONG);
  }
}
