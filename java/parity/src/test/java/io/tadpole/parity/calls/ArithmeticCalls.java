package io.tadpole.parity.calls;

import io.tadpole.BooleanIndexing;
import io.tadpole.Broadcast;
import io.tadpole.Conditions;
import io.tadpole.DataType;
import io.tadpole.INDArray;
import java.util.List;

/** Arithmetic, comparisons and conditions. */
final class ArithmeticCalls extends Calls {
  ArithmeticCalls() {
    numbers("add(A)", in -> in.m().add(in.m())).ordered();
    signed("add(row)", in -> in.t().add(in.of(4)));
    signed("add(both broadcast)", in -> in.of(3, 1).add(in.of(1, 4)));
    numbers("add(int)", in -> in.m().add(3)).ordered();
    floats("add(double)", in -> in.m().add(0.75));
    signed("add(A, result)", in -> in.m().add(in.m(), in.m()));
    numbers("addi(A)", in -> in.m().addi(in.m()));
    signed("addi(int)", in -> in.m().addi(3));
    signed("addRowVector", in -> in.m().addRowVector(in.of(4)));
    signed("addColumnVector", in -> in.m().addColumnVector(in.of(3, 1)));
    signed("addiRowVector", in -> in.m().addiRowVector(in.of(1, 4)));
    signed("addiColumnVector", in -> in.m().addiColumnVector(in.of(3, 1)));
    numbers("sub(A)", in -> in.m().sub(in.m())).ordered();
    signed("sub(row)", in -> in.t().sub(in.of(4)));
    signed("sub(both broadcast)", in -> in.of(3, 1).sub(in.of(1, 4)));
    numbers("sub(int)", in -> in.m().sub(3)).ordered();
    floats("sub(double)", in -> in.m().sub(0.75));
    signed("sub(A, result)", in -> in.m().sub(in.m(), in.m()));
    numbers("subi(A)", in -> in.m().subi(in.m()));
    signed("subi(int)", in -> in.m().subi(3));
    signed("subRowVector", in -> in.m().subRowVector(in.of(4)));
    signed("subColumnVector", in -> in.m().subColumnVector(in.of(3, 1)));
    signed("subiRowVector", in -> in.m().subiRowVector(in.of(1, 4)));
    signed("subiColumnVector", in -> in.m().subiColumnVector(in.of(3, 1)));
    numbers("mul(A)", in -> in.m().mul(in.m())).ordered();
    signed("mul(row)", in -> in.t().mul(in.of(4)));
    signed("mul(both broadcast)", in -> in.of(3, 1).mul(in.of(1, 4)));
    numbers("mul(int)", in -> in.m().mul(3)).ordered();
    floats("mul(double)", in -> in.m().mul(0.75));
    signed("mul(A, result)", in -> in.m().mul(in.m(), in.m()));
    numbers("muli(A)", in -> in.m().muli(in.m()));
    signed("muli(int)", in -> in.m().muli(3));
    signed("mulRowVector", in -> in.m().mulRowVector(in.of(4)));
    signed("mulColumnVector", in -> in.m().mulColumnVector(in.of(3, 1)));
    signed("muliRowVector", in -> in.m().muliRowVector(in.of(1, 4)));
    signed("muliColumnVector", in -> in.m().muliColumnVector(in.of(3, 1)));
    numbers("div(A)", in -> in.m().div(in.m())).ordered();
    signed("div(row)", in -> in.t().div(in.of(4)));
    signed("div(both broadcast)", in -> in.of(3, 1).div(in.of(1, 4)));
    numbers("div(int)", in -> in.m().div(3)).ordered();
    floats("div(double)", in -> in.m().div(0.75));
    signed("div(A, result)", in -> in.m().div(in.m(), in.m()));
    numbers("divi(A)", in -> in.m().divi(in.m()));
    signed("divi(int)", in -> in.m().divi(3));
    signed("divRowVector", in -> in.m().divRowVector(in.of(4)));
    signed("divColumnVector", in -> in.m().divColumnVector(in.of(3, 1)));
    signed("diviRowVector", in -> in.m().diviRowVector(in.of(1, 4)));
    signed("diviColumnVector", in -> in.m().diviColumnVector(in.of(3, 1)));
    numbers("rsub(A)", in -> in.m().rsub(in.m())).ordered();
    signed("rsub(row)", in -> in.t().rsub(in.of(4)));
    signed("rsub(both broadcast)", in -> in.of(3, 1).rsub(in.of(1, 4)));
    numbers("rsub(int)", in -> in.m().rsub(3)).ordered();
    floats("rsub(double)", in -> in.m().rsub(0.75));
    signed("rsub(A, result)", in -> in.m().rsub(in.m(), in.m()));
    numbers("rsubi(A)", in -> in.m().rsubi(in.m()));
    signed("rsubi(int)", in -> in.m().rsubi(3));
    signed("rsubRowVector", in -> in.m().rsubRowVector(in.of(4)));
    signed("rsubColumnVector", in -> in.m().rsubColumnVector(in.of(3, 1)));
    signed("rsubiRowVector", in -> in.m().rsubiRowVector(in.of(1, 4)));
    signed("rsubiColumnVector", in -> in.m().rsubiColumnVector(in.of(3, 1)));
    numbers("rdiv(A)", in -> in.m().rdiv(in.m())).ordered();
    signed("rdiv(row)", in -> in.t().rdiv(in.of(4)));
    signed("rdiv(both broadcast)", in -> in.of(3, 1).rdiv(in.of(1, 4)));
    numbers("rdiv(int)", in -> in.m().rdiv(3)).ordered();
    floats("rdiv(double)", in -> in.m().rdiv(0.75));
    signed("rdiv(A, result)", in -> in.m().rdiv(in.m(), in.m()));
    numbers("rdivi(A)", in -> in.m().rdivi(in.m()));
    signed("rdivi(int)", in -> in.m().rdivi(3));
    signed("rdivRowVector", in -> in.m().rdivRowVector(in.of(4)));
    signed("rdivColumnVector", in -> in.m().rdivColumnVector(in.of(3, 1)));
    signed("rdiviRowVector", in -> in.m().rdiviRowVector(in.of(1, 4)));
    signed("rdiviColumnVector", in -> in.m().rdiviColumnVector(in.of(3, 1)));
    floats("fmod(A)", in -> in.m().fmod(in.m())).differs("`fmod(INDArray)`", DataType.DOUBLE);
    floats("fmod(A, result)", in -> in.m().fmod(in.m(), in.m()));
    signed("fmod(int)", in -> in.m().fmod(3));
    floats("fmodi(A)", in -> in.m().fmodi(in.m()));
    floats("remainder(A)", in -> in.m().remainder(in.m()));
    floats("remainder(A, result)", in -> in.m().remainder(in.m(), in.m()));
    signed("remainder(int)", in -> in.m().remainder(3));
    floats("remainderi(A)", in -> in.m().remainderi(in.m()));
    numbers("eq(A)", in -> in.ties().eq(in.ties()));
    signed("eq(broadcast)", in -> in.m().eq(in.of(4)));
    numbers("neq(A)", in -> in.ties().neq(in.ties()));
    signed("neq(broadcast)", in -> in.m().neq(in.of(4)));
    numbers("gt(A)", in -> in.ties().gt(in.ties()));
    signed("gt(broadcast)", in -> in.m().gt(in.of(4)));
    numbers("lt(A)", in -> in.ties().lt(in.ties()));
    signed("lt(broadcast)", in -> in.m().lt(in.of(4)));
    numbers("eq(int)", in -> in.ties().eq(1));
    numbers("neq(int)", in -> in.ties().neq(1));
    numbers("gt(int)", in -> in.ties().gt(1));
    numbers("lt(int)", in -> in.ties().lt(1));
    numbers("gte(int)", in -> in.ties().gte(1));
    numbers("lte(int)", in -> in.ties().lte(1));
    floats("Broadcast.add", in -> Broadcast.add(in.t(), in.of(3), in.t(), 1));
    floats("Broadcast.sub", in -> Broadcast.sub(in.t(), in.of(3), in.t(), 1));
    floats("Broadcast.mul", in -> Broadcast.mul(in.t(), in.of(3), in.t(), 1));
    floats("Broadcast.div", in -> Broadcast.div(in.t(), in.of(3), in.t(), 1));
    floats("Broadcast.rsub", in -> Broadcast.rsub(in.t(), in.of(3), in.t(), 1));
    floats("Broadcast.rdiv", in -> Broadcast.rdiv(in.t(), in.of(3), in.t(), 1));
    floats("Broadcast.copy", in -> Broadcast.copy(in.t(), in.of(3), in.t(), 1));
    floats("Broadcast.max", in -> Broadcast.max(in.t(), in.of(3), in.t(), 1));
    floats("Broadcast.min", in -> Broadcast.min(in.t(), in.of(3), in.t(), 1));
    floats("Broadcast.amax", in -> Broadcast.amax(in.t(), in.of(3), in.t(), 1));
    floats("Broadcast.amin", in -> Broadcast.amin(in.t(), in.of(3), in.t(), 1));
    floats("Broadcast.eq", in -> Broadcast.eq(in.ties(), in.vector(0, 1, 2), in.mask(), 0));
    floats("Broadcast.neq", in -> Broadcast.neq(in.ties(), in.vector(0, 1, 2), in.mask(), 0));
    floats("Broadcast.gt", in -> Broadcast.gt(in.ties(), in.vector(0, 1, 2), in.mask(), 0));
    floats("Broadcast.gte", in -> Broadcast.gte(in.ties(), in.vector(0, 1, 2), in.mask(), 0));
    floats("Broadcast.lt", in -> Broadcast.lt(in.ties(), in.vector(0, 1, 2), in.mask(), 0));
    floats("Broadcast.lte", in -> Broadcast.lte(in.ties(), in.vector(0, 1, 2), in.mask(), 0));
    floats("cond(greaterThan)", in -> in.vector(-2, -1, 0, 1, 2).cond(Conditions.greaterThan(1)));
    floats("cond(lessThan)", in -> in.vector(-2, -1, 0, 1, 2).cond(Conditions.lessThan(1)));
    floats(
        "cond(greaterThanOrEqual)",
        in -> in.vector(-2, -1, 0, 1, 2).cond(Conditions.greaterThanOrEqual(1)));
    floats(
        "cond(lessThanOrEqual)",
        in -> in.vector(-2, -1, 0, 1, 2).cond(Conditions.lessThanOrEqual(1)));
    floats("cond(equals)", in -> in.vector(-2, -1, 0, 1, 2).cond(Conditions.equals(1)));
    floats("cond(notEquals)", in -> in.vector(-2, -1, 0, 1, 2).cond(Conditions.notEquals(1)));
    floats("cond(epsEquals)", in -> in.vector(-2, -1, 0, 1, 2).cond(Conditions.epsEquals(1)));
    floats("cond(epsNotEquals)", in -> in.vector(-2, -1, 0, 1, 2).cond(Conditions.epsNotEquals(1)));
    floats(
        "cond(absGreaterThan)",
        in -> in.vector(-2, -1, 0, 1, 2).cond(Conditions.absGreaterThan(1)));
    floats("cond(absLessThan)", in -> in.vector(-2, -1, 0, 1, 2).cond(Conditions.absLessThan(1)));
    floats(
        "cond(absGreaterThanOrEqual)",
        in -> in.vector(-2, -1, 0, 1, 2).cond(Conditions.absGreaterThanOrEqual(1)));
    floats(
        "cond(absLessThanOrEqual)",
        in -> in.vector(-2, -1, 0, 1, 2).cond(Conditions.absLessThanOrEqual(1)));
    floats(
        "cond(isNan)",
        in -> in.vector(1, Double.NaN, Double.NEGATIVE_INFINITY).cond(Conditions.isNan()));
    floats(
        "cond(isInfinite)",
        in -> in.vector(1, Double.NaN, Double.NEGATIVE_INFINITY).cond(Conditions.isInfinite()));
    floats(
        "cond(isFinite)",
        in -> in.vector(1, Double.NaN, Double.NEGATIVE_INFINITY).cond(Conditions.isFinite()));
    floats(
        "cond(notFinite)",
        in -> in.vector(1, Double.NaN, Double.NEGATIVE_INFINITY).cond(Conditions.notFinite()));
    signed("x.neg", in -> in.m().neg());
    signed("negi", in -> in.m().negi());
    signed("add(rank 0)", in -> in.m().add(in.of()));
    signed("rank 0 add", in -> in.of().add(in.m()));
    signed("add(FLOAT)", in -> in.m().add(in.m().castTo(DataType.FLOAT)))
        .differs("Operands of mixed types", INTEGERS);
    signed("add(DOUBLE)", in -> in.m().add(in.m().castTo(DataType.DOUBLE)))
        .differs("Operands of mixed types", INTEGERS);
    signed("add(INT)", in -> in.m().add(in.m().castTo(DataType.INT)));
    signed("add(LONG)", in -> in.m().add(in.m().castTo(DataType.LONG)));
    floats("addi(DOUBLE)", in -> in.m().addi(in.m().castTo(DataType.DOUBLE)));
    signed("addi(row)", in -> in.m().addi(in.of(4)));
    signed("addRowVector(one element)", in -> in.m().addRowVector(in.of(1)));
    signed("mul(fraction)", in -> in.m().mul(0.5))
        .differs("Fractions with an integer array", INTEGERS);
    floats("add(NaN)", in -> in.m().add(Double.NaN)).differs("NaN as a scalar operand");
    once("BOOL times 2", in -> in.mask().mul(2)).differs("Arithmetic on BOOL");
    floats("mul(BOOL)", in -> in.m().mul(in.mask()));
    floats("div(zeros)", in -> in.m().div(in.ties()));
    once("add(misfit)", in -> in.m().add(in.of(5))).refused();
    once("addi(larger)", in -> in.of(4).addi(in.m())).refused();
    once("addRowVector(misfit)", in -> in.m().addRowVector(in.of(3))).refused();
    floats("isNaN", in -> in.vector(1, Double.NaN).isNaN());
    floats("isInfinite", in -> in.vector(1, Double.POSITIVE_INFINITY).isInfinite());
    floats("eps(A)", in -> in.ties().eps(in.ties())).differs("`eps`");
    any(
        "equals(copy)",
        in -> {
          INDArray x = in.m();
          return x.equals(x.dup('f'));
        });
    any("equals(other)", in -> in.m().equals(in.m()));
    floats("equals(near)", in -> in.vector(1, 2).equals(in.vector(1, 2.000001)));
    floats("equals(NaN)", in -> in.vector(1, Double.NaN).equals(in.vector(1, Double.NaN)));
    floats("equals(row and column)", in -> in.vector(1, 2).equals(in.vector(1, 2).reshape(2, 1)));
    floats(
        "equals(other type)", in -> in.vector(1, 2).equals(in.vector(1, 2).castTo(DataType.FLOAT)));
    floats("equalsWithEps", in -> in.vector(1, 2).equalsWithEps(in.vector(1, 2.05), 0.1));
    signed(
        "all, any, none",
        in -> List.of(in.m().gt(0).all(), in.m().gt(0).any(), in.m().gt(9).none()));
    floats("match(A)", in -> in.ties().match(in.ties(), Conditions.equals()));
    floats("scan", in -> in.m().scan(Conditions.greaterThan(0)));
    floats("assignIf", in -> in.m().assignIf(in.m(), Conditions.greaterThan(0)));
    floats("replaceWhere", in -> in.m().replaceWhere(in.m(), Conditions.lessThan(0)));
    once("putWhereWithMask(number)", in -> in.m().putWhereWithMask(in.mask(), 9f));
    floats("putWhereWithMask", in -> in.m().putWhereWithMask(in.mask(), in.m()))
        .differs("`putWhereWithMask(mask, values)`");
    floats("getWhere", in -> in.m().getWhere(0, Conditions.greaterThan(0)));
    floats("getWhere(nothing)", in -> in.m().getWhere(9, Conditions.greaterThan(9)))
        .differs("`getWhere`, `chooseFrom` with no match");
    floats(
        "BooleanIndexing.replaceWhere(number)",
        in -> {
          INDArray x = in.m();
          BooleanIndexing.replaceWhere(x, 5, Conditions.lessThan(0));
          return x;
        });
    floats("BooleanIndexing.and", in -> BooleanIndexing.and(in.m(), Conditions.greaterThan(0)));
    floats("BooleanIndexing.or", in -> BooleanIndexing.or(in.m(), Conditions.greaterThan(0)));
    floats(
        "BooleanIndexing.and(axis)",
        in -> BooleanIndexing.and(in.m(), Conditions.greaterThan(-2), 1));
    floats("firstIndex", in -> BooleanIndexing.firstIndex(in.of(8), Conditions.greaterThan(0)));
    floats("lastIndex", in -> BooleanIndexing.lastIndex(in.of(8), Conditions.greaterThan(0)));
    floats(
        "firstIndex(axis)", in -> BooleanIndexing.firstIndex(in.m(), Conditions.greaterThan(0), 1));
  }
}
