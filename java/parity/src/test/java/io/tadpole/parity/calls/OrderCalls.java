package io.tadpole.parity.calls;

import static io.tadpole.NDArrayIndex.all;
import static io.tadpole.NDArrayIndex.interval;
import static io.tadpole.NDArrayIndex.point;

import io.tadpole.Conditions;
import io.tadpole.INDArray;
import io.tadpole.NDBase;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import java.util.List;
import java.util.function.Function;

/** The order that views and results report, which decides what one index alone reads. */
final class OrderCalls extends Calls {
  OrderCalls() {
    reports("transpose", in -> in.m().transpose());
    reports("permute", in -> in.t().permute(2, 1, 0));
    reports("permute(partly)", in -> in.t().permute(1, 0, 2));
    reports("swapAxes", in -> in.t().swapAxes(0, 2));
    reports("transpose(row)", in -> in.of(1, 4).dup('c').transpose());
    reports("transpose(column)", in -> in.of(4, 1).dup('f').transpose());
    reports("get(all)", in -> in.m().get(all(), all()));
    reports("get(intervals)", in -> in.m().get(interval(0, 2), interval(1, 4)));
    reports("get(point)", in -> in.t().get(all(), all(), point(1)));
    reports("get(point) of a permutation", in -> in.t().permute(1, 2, 0).get(point(0)));
    reports("getRow", in -> in.m().getRow(1));
    reports("getColumn", in -> in.m().getColumn(1));
    reports("slice(0)", in -> in.t().slice(1));
    reports("slice(1)", in -> in.t().slice(1, 1));
    reports("slice(2)", in -> in.t().slice(1, 2));
    reports("tensorAlongDimension(0, 1)", in -> in.t().tensorAlongDimension(1, 0, 1));
    reports("tensorAlongDimension(0, 2)", in -> in.t().tensorAlongDimension(1, 0, 2));
    reports("tensorAlongDimension(1, 2)", in -> in.t().tensorAlongDimension(1, 1, 2));
    reports("expandDims", in -> Nd4j.expandDims(in.m().dup('f'), 0));
    reports("squeeze", in -> Nd4j.squeeze(in.of(2, 1, 3).dup('f'), 1));

    reports("add", in -> in.m().add(in.m().dup('c')));
    reports("add(to a row)", in -> in.m().getRow(0).add(in.m()));
    reports("gt", in -> in.m().gt(0));
    reports("exp", in -> Transforms.exp(in.m()));
    reports("math.add", in -> Nd4j.math().add(in.m(), in.m()));
    reports("base.onesLike", in -> new NDBase().onesLike(in.m()));
    reports("addRowVector", in -> in.m().addRowVector(in.of(4)));
    reports("divColumnVector", in -> in.m().divColumnVector(in.of(3, 1)));
    reports("fmod(A)", in -> in.m().fmod(in.m()));
    reports("fmod(int)", in -> in.m().fmod(2));
    reports("remainder(A)", in -> in.m().remainder(in.m()));
    reports("remainder(int)", in -> in.m().remainder(2));
    reports("cond", in -> in.m().cond(Conditions.greaterThan(0)));
    reports("match", in -> in.m().match(0, Conditions.greaterThan(0)));
    reports("cumsum", in -> in.m().cumsum(0));
    reports("Transforms.max(A)", in -> Transforms.max(in.m(), in.m()));
    reports("Transforms.min(double)", in -> Transforms.min(in.m(), 1));
    reports("base.gt", in -> new NDBase().gt(in.m(), 0));
    reports(
        "base.matchCondition",
        in -> new NDBase().matchCondition(in.m(), Conditions.greaterThan(0)));
    reports("stack", in -> Nd4j.stack(0, in.m(), in.m())).differs("Order of other results");
  }

  private Call reports(String name, Function<Inputs, INDArray> body) {
    return once(
        "order of " + name,
        in -> {
          INDArray result = body.apply(in);
          return List.of(result.ordering(), result.getDouble(1));
        });
  }
}
