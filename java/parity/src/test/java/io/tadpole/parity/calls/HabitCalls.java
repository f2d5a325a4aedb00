package io.tadpole.parity.calls;

import static io.tadpole.NDArrayIndex.interval;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.NDBase;
import io.tadpole.Nd4j;
import io.tadpole.Shape;
import io.tadpole.Transforms;
import java.util.List;
import java.util.function.Function;

/** The corners of the habits that Tadpole keeps: single elements, lone rows, signs and types. */
final class HabitCalls extends Calls {
  private static final String TRUNCATED =
      "An integer array and a float one in `math()`, `Transforms.max`, `min`";

  private static final double NAN = Double.NaN;

  HabitCalls() {
    types();
    remainders();
    fitting();
    reductions();
    elements();
    identity();
    equality();
    refusals();
  }

  private void types() {
    once(
        "the default type, changed",
        in -> {
          Nd4j.setDefaultDataTypes(DataType.DOUBLE, DataType.DOUBLE);
          try {
            return List.of(
                Nd4j.zeros(2),
                Nd4j.eye(2),
                Nd4j.linspace(1, 2, 2),
                Nd4j.arange(2),
                Nd4j.create(List.of(1, 2)),
                Nd4j.create(new float[] {1}),
                Nd4j.scalar(1f));
          } finally {
            Nd4j.setDefaultDataTypes(DataType.FLOAT, DataType.FLOAT);
          }
        });
    numbers("add(UBYTE)", in -> in.m().add(in.positive(3, 4).castTo(DataType.UBYTE)));
    signed("math.sub(fractions)", in -> Nd4j.math().sub(in.of(2), Nd4j.createFromArray(0.5, 1.5)))
        .differs(TRUNCATED, DataType.INT, DataType.LONG);
    signed("math.mul(fractions)", in -> Nd4j.math().mul(in.of(2), Nd4j.createFromArray(0.5, 1.5)))
        .differs(TRUNCATED, DataType.INT, DataType.LONG);
    signed(
            "Transforms.max(fractions)",
            in -> Transforms.max(in.of(2), Nd4j.createFromArray(7.5, 0.5)))
        .differs(TRUNCATED, DataType.INT, DataType.LONG);
    signed(
        "math.mul(whole floats)", in -> Nd4j.math().mul(in.of(2), Nd4j.createFromArray(2.0, 3.0)));
    signed("base.scalarMax", in -> new NDBase().scalarMax(in.m().dup(), 2));
    signed("base.squaredNorm", in -> new NDBase().squaredNorm(in.m(), 1));
  }

  private void remainders() {
    signed("div(signs)", in -> in.vector(-7, 7, -7, 7).div(in.vector(2, 2, -2, -2)));
    signed("fmodi(signs)", in -> in.vector(-7, 7, -7, 7).fmodi(in.vector(2, 2, -2, -2)));
    signed("remainder(halves)", in -> in.vector(-7, 7, 5, 3, 1).remainder(2));
    signed("math.floorMod(signs)", in -> Nd4j.math().floorMod(in.vector(-7, 7, 5).dup(), -3))
        .differs("`math().floorMod` by a number");
    signed("math.mod(signs)", in -> Nd4j.math().mod(in.vector(-7, 7, -7), in.vector(2, -2, -2)));
  }

  private void fitting() {
    once("assign(flat)", in -> in.m().assign(in.of(12).dup()).dup('c')).nd4jNeedsCopies();
    once("assign(other matrix)", in -> in.m().dup('c').assign(in.of(4, 3).dup('c')));
    once("addRowVector(own row)", in -> with(in.m(), x -> x.subiRowVector(x.getRow(0))));
    once(
        "broadcast(to a column)",
        in -> List.of(in.of(3).broadcast(3, 1), in.of(1, 3).broadcast(3, 1)));
    once("broadcast(to a row)", in -> in.of(3).broadcast(1, 3));
    once(
        "broadcast(one element)", in -> List.of(in.of().broadcast(2, 3), in.of(1).broadcast(1, 1)));
    once("reshape(-2)", in -> in.t().reshape(-2, 12));
    once(
        "Nd4j.repeat(vectors)",
        in -> List.of(Nd4j.repeat(in.of(4, 1), 2), Nd4j.repeat(in.of(1, 4), 2)));
    once("base.permute(no axes)", in -> new NDBase().permute(in.t().dup('c')));
    once("tensorAlongDimension(row)", in -> in.of(1, 3).tensorAlongDimension(0, 1));
    once("tensorAlongDimension(column)", in -> in.of(3, 1).tensorAlongDimension(0, 0));
    once("sortRows(column)", in -> Nd4j.sortRows(in.vector(3, 1, 2).reshape(3, 1), 0, true));
    once("sortColumns(row)", in -> Nd4j.sortColumns(in.vector(3, 1, 2).reshape(1, 3), 0, true));
    once("toString(long, rank 4)", in -> Nd4j.arange(2401).reshape(7, 7, 7, 7).toString());
    once(
        "Shape.shapeEquals",
        in -> {
          List<long[]> shapes =
              List.of(
                  new long[0],
                  new long[] {1},
                  new long[] {1, 1},
                  new long[] {3},
                  new long[] {1, 3},
                  new long[] {3, 1},
                  new long[] {1, 3, 1});
          return shapes.stream()
              .flatMap(a -> shapes.stream().map(b -> Shape.shapeEquals(a, b)))
              .toList();
        });
  }

  private void reductions() {
    floats("sum(rank 0, axis 0)", in -> in.of().sum(0));
    floats("sum(across a row)", in -> in.of(1, 3).sum(0));
    floats(
        "norms(across a row)",
        in -> with(in.of(1, 3), x -> List.of(x.norm1(0), x.norm2(0), x.normmax(-2))));
    floats(
        "std(across a column)",
        in -> with(in.of(3, 1), x -> List.of(x.std(1), x.var(false, 1), x.std(0))));
    floats("norm2(column, every axis)", in -> in.of(3, 1).norm2(Integer.MAX_VALUE));
    floats("std(axis of size 1)", in -> in.of(2, 1, 3).std(1));
    floats("varNumber(one element)", in -> in.of(1).varNumber());
    floats("argMax(leading NaN)", in -> in.vector(NAN, 1, 3, 2, NAN, 4).reshape(2, 3).argMax(1));
    floats("argMin(leading NaN)", in -> Nd4j.argMin(in.vector(NAN, 1, 3)));
    floats(
        "argMax(leading NaN, down)", in -> in.vector(NAN, 1, 3, 2, NAN, 4).reshape(2, 3).argMax(0));
    floats(
        "argMax(leading NaN, long)",
        in -> Nd4j.zeros(in.type, 50_000).putScalar(0, NAN).putScalar(40_000, 3).argMax());
    once(
        "median(rank 3)",
        in -> List.of(in.t().median(1), in.of(2, 1, 3).median(1), in.t().median()));
    once("percentile(vector)", in -> in.of(5).percentile(30, 0));
    floats(
        "percentileNumber(ends)",
        in -> with(in.of(7), x -> List.of(x.percentileNumber(1), x.percentileNumber(99))));
  }

  private void elements() {
    once(
        "getDouble(one index in an array)",
        in -> List.of(in.m().getDouble(new int[] {2}), in.of(1, 4).getDouble(new int[] {2})));
    once("getLong(one index in an array)", in -> in.m().getLong(new long[] {2}));
    once("getInt(rank 3)", in -> in.t().getInt(1));
    once("getScalar(one index in an array)", in -> in.t().getScalar(new int[] {1}))
        .nd4jNeedsCopies();
    once("putScalar(one index in an array)", in -> in.m().putScalar(new int[] {2}, 9));
    once("getDouble(i, 0) on rank 1", in -> in.of(4).getDouble(2, 0));
  }

  private void identity() {
    once(
        "this(unchanged)",
        in ->
            with(
                in.m(),
                x ->
                    List.of(
                        x.castTo(x.dataType()) == x,
                        x.permute(0, 1) == x,
                        x.swapAxes(1, 1) == x,
                        x.broadcast(3, 4) == x,
                        x.reshape(3, 4) == x)));
    once(
        "this(column)",
        in -> with(in.of(4, 1), x -> List.of(x.getColumn(0) == x, x.putColumn(0, in.of(4)) == x)));
    once(
        "this(row)",
        in -> with(in.of(1, 4), x -> List.of(x.getRow(0) == x, x.putRow(0, in.of(4)) == x)));
    once(
        "this(empty)",
        in -> {
          INDArray empty = Nd4j.zeros(0, 3);
          INDArray copy = empty.dup();
          copy.close();
          return List.of(copy == empty, empty.wasClosed());
        });
  }

  @SuppressWarnings("SelfEquals") // NaN matches nothing else.
  private void equality() {
    floats("equals(itself, with NaN)", in -> with(in.vector(NAN, 1), x -> x.equals(x)));
    signed(
            "equals(relatively)",
            in ->
                List.of(
                    in.vector(1e7, 1).equals(in.vector(1e7 + 1, 1)),
                    in.vector(1e7).equals(in.vector(1e7 + 1)),
                    in.vector(1e4, 1).equals(in.vector(1e4 + 1, 1))))
        .differs("`equals` of integers", DataType.INT, DataType.LONG);
    signed(
        "equals(empty)",
        in ->
            List.of(
                Nd4j.zeros(0, 3).equals(Nd4j.zeros(in.type, 0, 3)),
                Nd4j.zeros(0, 3).equals(Nd4j.zeros(3, 0))));
  }

  private void refusals() {
    once("gt(misfit)", in -> in.m().gt(in.of(5))).refused();
    once("broadcast(misfit)", in -> in.m().broadcast(3, 5)).refused();
    once("reshape(two open sizes)", in -> in.t().reshape(-1, -1)).refused();
    once("mmul(rank 3)", in -> in.t().mmul(in.of(4, 2))).refused();
    once("putScalar(too few indices)", in -> in.t().putScalar(1, 1, 9.0)).refused();
    once("interval(inclusive, reversed)", in -> interval(3, 2, true)).refused();
  }

  private static Object with(INDArray operand, Function<INDArray, Object> body) {
    return body.apply(operand);
  }
}
