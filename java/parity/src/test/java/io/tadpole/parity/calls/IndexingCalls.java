package io.tadpole.parity.calls;

import static io.tadpole.NDArrayIndex.all;
import static io.tadpole.NDArrayIndex.indices;
import static io.tadpole.NDArrayIndex.interval;
import static io.tadpole.NDArrayIndex.newAxis;
import static io.tadpole.NDArrayIndex.point;

import io.tadpole.DataType;
import io.tadpole.INDArrayIndex;
import io.tadpole.NDBase;
import io.tadpole.Nd4j;
import java.util.List;

/** Reading, writing and selecting elements. */
final class IndexingCalls extends Calls {
  IndexingCalls() {
    signed("getDouble(i)", in -> in.m().getDouble(5));
    signed("getDouble(i, j, k)", in -> in.t().getDouble(1, 2, 1));
    signed("getFloat(i)", in -> in.m().getFloat(5));
    signed("getFloat(i, j, k)", in -> in.t().getFloat(1, 2, 1));
    signed("getLong(i)", in -> in.m().getLong(5));
    signed("getLong(i, j, k)", in -> in.t().getLong(1, 2, 1));
    signed("toDoubleVector", in -> in.of(5).toDoubleVector());
    signed("toDoubleVector(column)", in -> in.of(4, 1).toDoubleVector());
    signed("toFloatVector", in -> in.of(5).toFloatVector());
    signed("toFloatVector(column)", in -> in.of(4, 1).toFloatVector());
    signed("toIntVector", in -> in.of(5).toIntVector());
    signed("toIntVector(column)", in -> in.of(4, 1).toIntVector());
    signed("toLongVector", in -> in.of(5).toLongVector());
    signed("toLongVector(column)", in -> in.of(4, 1).toLongVector());
    signed("toDoubleMatrix", in -> in.m().toDoubleMatrix());
    signed("toFloatMatrix", in -> in.m().toFloatMatrix());
    signed("toIntMatrix", in -> in.m().toIntMatrix());
    signed("toLongMatrix", in -> in.m().toLongMatrix());
    floats(
        "base.scatterAdd",
        in -> new NDBase().scatterAdd(in.m(), Nd4j.createFromArray(2, 0), in.of(2, 4)));
    floats(
        "base.scatterSub",
        in -> new NDBase().scatterSub(in.m(), Nd4j.createFromArray(2, 0), in.of(2, 4)));
    floats(
        "base.scatterMul",
        in -> new NDBase().scatterMul(in.m(), Nd4j.createFromArray(2, 0), in.of(2, 4)));
    floats(
        "base.scatterDiv",
        in -> new NDBase().scatterDiv(in.m(), Nd4j.createFromArray(2, 0), in.of(2, 4)));
    floats(
        "base.scatterMax",
        in -> new NDBase().scatterMax(in.m(), Nd4j.createFromArray(2, 0), in.of(2, 4)));
    floats(
        "base.scatterMin",
        in -> new NDBase().scatterMin(in.m(), Nd4j.createFromArray(2, 0), in.of(2, 4)));
    floats(
            "base.scatterUpdate",
            in -> new NDBase().scatterUpdate(in.m(), Nd4j.createFromArray(2, 0), in.of(2, 4)))
        .differs("Shaping and indexing that fail");
    signed("getInt(i)", in -> in.m().getInt(2));
    signed("getInt(i, j)", in -> in.m().getInt(2, 1));
    signed("getNumber", in -> in.m().getNumber(1, 2));
    signed("getScalar(i)", in -> in.m().getScalar(5));
    signed("getScalar(i, j)", in -> in.m().getScalar(1, 2)).nd4jNeedsCopies();
    signed("element", in -> in.of().element());
    once("get(interval to a negative end)", in -> in.m().get(all(), interval(1, -1)));
    once("getDouble(negative)", in -> in.m().getDouble(-1, -1))
        .differs("Negative index or start of an interval");
    once("getDouble(0, j) on rank 1", in -> in.of(4).getDouble(0, 2))
        .differs("`getDouble(0, j)` on rank 1");
    once("getDouble(out of range)", in -> in.m().getDouble(4, 0)).refused();
    once("toDoubleVector(matrix)", in -> in.m().toDoubleVector()).refused();
    signed("putScalar(i)", in -> in.m().putScalar(5, 9.0));
    signed("putScalar(i, j)", in -> in.m().putScalar(1, 2, 9.0));
    signed("putScalar(int[])", in -> in.t().putScalar(new int[] {1, 2, 0}, 9));
    signed("put(i, j, number)", in -> in.m().put(1, 2, 9));
    signed("put(i, A)", in -> in.of(4).put(2, in.of()));
    signed("put(indices, A)", in -> in.m().put(new INDArrayIndex[] {all(), point(1)}, in.of(3)));
    signed(
        "put(indices, number)", in -> in.m().put(new INDArrayIndex[] {interval(0, 2), all()}, 9));
    floats(
            "put(listed, A)",
            in -> in.m().put(new INDArrayIndex[] {indices(2, 0), all()}, in.of(2, 4)))
        .nd4jNeedsCopies();
    signed("putRow", in -> in.m().putRow(1, in.of(4))).nd4jNeedsCopies();
    signed("putColumn", in -> in.m().putColumn(1, in.of(3)));
    signed("putSlice", in -> in.t().putSlice(1, in.m()));
    floats("putiRowVector", in -> in.m().putiRowVector(in.of(4)));
    floats("putiColumnVector", in -> in.m().putiColumnVector(in.of(3, 1)));
    any("assign(A)", in -> in.m().assign(in.m()));
    signed("assign(number)", in -> in.m().assign(2));
    signed(
        "assign(DOUBLE)",
        in -> in.m().assign(Nd4j.valueArrayOf(new long[] {3, 4}, 2.5, DataType.DOUBLE)));
    signed("assign(row to column)", in -> in.of(4, 1).assign(in.of(1, 4)));
    floats("assign(row)", in -> in.m().assign(in.of(4))).differs("`assign` of another length");
    any("get(point)", in -> in.t().get(point(1)));
    any("get(all, point)", in -> in.t().get(all(), point(1)));
    signed("get(points)", in -> in.m().get(point(1), point(2))).nd4jNeedsCopies();
    any("get(interval)", in -> in.m().get(interval(1, 3), interval(0, 2))).nd4jNeedsCopies();
    signed("get(inclusive)", in -> in.m().get(all(), interval(1, 2, true)));
    signed("get(step)", in -> in.m().get(all(), interval(0, 2, 4)));
    signed("get(newAxis)", in -> in.m().get(all(), newAxis(), all()))
        .differs("Shaping and indexing that fail");
    signed("get(listed)", in -> in.m().get(indices(2, 0), indices(3, 1, 1))).nd4jNeedsCopies();
    signed("get(listed, point)", in -> in.t().get(point(1), indices(2, 0), all()));
    floats("get(empty interval)", in -> in.m().get(interval(1, 1), all())).nd4jNeedsCopies();
    floats("get(A) of a vector", in -> in.of(5).get(Nd4j.createFromArray(3, 0, 3)));
    once("get(past the end)", in -> in.m().get(all(), interval(0, 5))).refused();
    once("interval(reversed)", in -> interval(2, 1)).refused();
    any("getRow", in -> in.m().getRow(1));
    any("getColumn", in -> in.m().getColumn(2));
    signed("getRow(keepDim)", in -> in.m().getRow(1, true));
    signed("getColumn(keepDim)", in -> in.m().getColumn(2, true));
    floats("getRow(of a row)", in -> in.of(1, 4).getRow(0));
    floats("getColumn(of a column)", in -> in.of(4, 1).getColumn(0));
    signed("getRows", in -> in.m().getRows(2, 0));
    signed("getColumns", in -> in.m().getColumns(3, 0, 3));
    signed("slice", in -> in.t().slice(1));
    signed("slice(axis)", in -> in.t().slice(1, 2));
    floats("slice(of a vector)", in -> in.of(4).slice(2));
    signed("tensorAlongDimension", in -> in.t().tensorAlongDimension(1, 0, 2));
    floats("tensorAlongDimension(reversed axes)", in -> in.t().tensorAlongDimension(1, 2, 0));
    floats("tensorAlongDimension(one axis)", in -> in.t().tensorAlongDimension(5, 1));
    floats("vectorAlongDimension", in -> in.t().vectorAlongDimension(5, 1));
    once(
        "counts",
        in ->
            List.of(
                in.t().tensorsAlongDimension(0, 2),
                in.t().vectorsAlongDimension(1),
                in.t().slices()));
    signed("pullRows", in -> Nd4j.pullRows(in.m(), 1, 2, 0));
    floats("pullRows(columns)", in -> Nd4j.pullRows(in.m(), 0, 3, 1));
    floats("where", in -> Nd4j.where(in.mask(), in.m(), in.m()))
        .differs("`Nd4j.where(mask, x, y)`");
    once("where(positions)", in -> Nd4j.where(in.mask(), null, null));
    signed("base.gather", in -> new NDBase().gather(in.t(), new int[] {2, 0}, 1));
    floats(
        "base.gatherNd",
        in -> new NDBase().gatherNd(in.m(), Nd4j.createFromArray(new int[][] {{2, 1}, {0, 3}})));
    floats(
        "base.stridedSlice",
        in -> new NDBase().stridedSlice(in.m(), new long[] {0, 1}, new long[] {3, 4}, 2, 2));
    floats(
        "base.stridedSlice(A)",
        in ->
            new NDBase()
                .stridedSlice(
                    in.m(),
                    Nd4j.createFromArray(0, 1),
                    Nd4j.createFromArray(3, 4),
                    Nd4j.createFromArray(2, 2)));
    floats("base.slice", in -> new NDBase().slice(in.m(), new int[] {1, 1}, 2, 3));
    once("base.oneHot", in -> new NDBase().oneHot(Nd4j.createFromArray(2, 0), 3))
        .differs("`oneHot(indices, depth)`");
    once("base.oneHot(axis)", in -> new NDBase().oneHot(Nd4j.createFromArray(2, 0), 3, -1, 5, 1));
  }
}
