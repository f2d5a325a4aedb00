package io.tadpole.autodiff;

import static io.tadpole.Nd4j.math;
import static io.tadpole.Nd4j.nn;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The table of ops: a name, a value, and a gradient if there is one.
 *
 * <p>A gradient may be left in the shape that its operand was broadcast to, and in any float type;
 * {@link Pass} sums and casts it. A rule never writes to an array that it is given.
 */
@SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
enum Rule {
  ADD("add", s -> s.a().add(s.b()), (s, y, g, i) -> g),
  SUB("sub", s -> s.a().sub(s.b()), (s, y, g, i) -> i == 0 ? g : g.neg()),
  MUL("mul", s -> s.a().mul(s.b()), (s, y, g, i) -> g.mul(i == 0 ? s.b() : s.a())),
  DIV(
      "div",
      s -> s.a().div(s.b()),
      (s, y, g, i) -> i == 0 ? g.div(s.b()) : g.mul(y).divi(s.b()).negi()),
  // The masks keep a zero exponent and a zero base from giving 0 times infinity.
  POW(
      "pow",
      s -> Transforms.pow(s.a(), s.b()),
      (s, y, g, i) ->
          i == 0
              ? g.mul(s.b()).muli(Transforms.pow(s.a(), s.b().sub(s.b().neq(0))))
              : g.mul(y).muli(Transforms.log(s.a().castTo(y.dataType()).add(s.a().eq(0))))),
  // A tie goes to the second operand, so that max(x, 0) has relu's gradient.
  MAXIMUM(
      "max",
      s -> Transforms.max(s.promotedA(), s.b()),
      (s, y, g, i) -> g.mul(i == 0 ? s.a().gt(s.b()) : s.a().lte(s.b()))),
  MINIMUM(
      "min",
      s -> Transforms.min(s.promotedA(), s.b()),
      (s, y, g, i) -> g.mul(i == 0 ? s.a().lt(s.b()) : s.a().gte(s.b()))),
  MMUL(
      "mmul",
      s -> Nd4j.matmul(s.a(), s.b()),
      (s, y, g, i) -> i == 0 ? s.leftFactorGradient(g) : s.rightFactorGradient(g)),

  IDENTITY("identity", Step::a, (s, y, g, i) -> g),
  CAST("castTo", s -> s.a().castTo(s.attributes().type), (s, y, g, i) -> g),
  LABELS("labels", Step::labels, (s, y, g, i) -> g),
  WEIGHTS("weights", Step::weights, (s, y, g, i) -> g),
  NEG("neg", s -> s.a().neg(), (s, y, g, i) -> g.neg()),
  ABS("abs", s -> math.abs(s.a()), (s, y, g, i) -> math.sign(s.a()).muli(g)),
  SQUARE("square", s -> math.square(s.a()), (s, y, g, i) -> s.a().mul(2).muli(g)),
  CUBE("cube", s -> math.cube(s.a()), (s, y, g, i) -> math.square(s.a()).muli(3).muli(g)),
  SQRT("sqrt", s -> math.sqrt(s.a()), (s, y, g, i) -> g.div(y).muli(0.5)),
  RSQRT("rsqrt", s -> math.rsqrt(s.a()), (s, y, g, i) -> math.cube(y).muli(-0.5).muli(g)),
  RECIPROCAL(
      "reciprocal", s -> math.reciprocal(s.a()), (s, y, g, i) -> math.square(y).negi().muli(g)),
  EXP("exp", s -> math.exp(s.a()), (s, y, g, i) -> g.mul(y)),
  EXPM1("expm1", s -> math.expm1(s.a()), (s, y, g, i) -> math.exp(s.a()).muli(g)),
  LOG("log", s -> math.log(s.a()), (s, y, g, i) -> g.div(s.a())),
  LOG1P("log1p", s -> math.log1p(s.a()), (s, y, g, i) -> g.div(s.a().add(1))),
  SIN("sin", s -> math.sin(s.a()), (s, y, g, i) -> math.cos(s.a()).muli(g)),
  COS("cos", s -> math.cos(s.a()), (s, y, g, i) -> math.sin(s.a()).negi().muli(g)),
  TAN("tan", s -> math.tan(s.a()), (s, y, g, i) -> math.square(y).addi(1).muli(g)),
  ASIN(
      "asin",
      s -> math.asin(s.a()),
      (s, y, g, i) -> math.rsqrt(math.square(s.a()).rsubi(1)).muli(g)),
  ACOS(
      "acos",
      s -> math.acos(s.a()),
      (s, y, g, i) -> math.rsqrt(math.square(s.a()).rsubi(1)).negi().muli(g)),
  ATAN("atan", s -> math.atan(s.a()), (s, y, g, i) -> g.div(math.square(s.a()).addi(1))),
  SINH("sinh", s -> math.sinh(s.a()), (s, y, g, i) -> math.cosh(s.a()).muli(g)),
  COSH("cosh", s -> math.cosh(s.a()), (s, y, g, i) -> math.sinh(s.a()).muli(g)),
  TANH("tanh", s -> math.tanh(s.a()), (s, y, g, i) -> math.square(y).rsubi(1).muli(g)),
  ERF(
      "erf",
      s -> math.erf(s.a()),
      (s, y, g, i) -> math.exp(math.square(s.a()).negi()).muli(2 / Math.sqrt(Math.PI)).muli(g)),

  SIGMOID("sigmoid", s -> nn.sigmoid(s.a()), (s, y, g, i) -> y.rsub(1).muli(y).muli(g)),
  SOFTPLUS("softplus", s -> nn.softplus(s.a()), (s, y, g, i) -> nn.sigmoid(s.a()).muli(g)),
  SOFTSIGN(
      "softsign", s -> nn.softsign(s.a()), (s, y, g, i) -> nn.softsignDerivative(s.a()).muli(g)),
  RELU("relu", s -> nn.relu(s.a(), s.number()), (s, y, g, i) -> g.mul(s.a().gt(s.number()))),
  LEAKY_RELU(
      "leakyRelu",
      s -> nn.leakyRelu(s.a(), s.number()),
      (s, y, g, i) -> nn.leakyReluDerivative(s.a(), s.number()).muli(g)),
  ELU("elu", s -> nn.elu(s.a()), (s, y, g, i) -> Transforms.min(y, 0).addi(1).muli(g)),
  SOFTMAX(
      "softmax",
      s -> Transforms.softmax(s.a(), s.axis()),
      (s, y, g, i) -> g.sub(g.mul(y).sum(true, s.axis())).muli(y)),
  LOG_SOFTMAX(
      "logSoftmax",
      s -> Transforms.logSoftmax(s.a(), s.axis()),
      (s, y, g, i) -> math.exp(y).muli(g.sum(true, s.axis())).rsubi(g)),

  SUM(
      "sum",
      s -> s.a().sum(s.keep(), s.axes()),
      (s, y, g, i) -> s.kept(g).broadcast(s.a().shape())),
  MEAN(
      "mean",
      s -> s.a().mean(s.keep(), s.axes()),
      (s, y, g, i) -> s.kept(g).div(s.count(y)).broadcast(s.a().shape())),
  PROD(
      "prod",
      s -> s.a().prod(s.keep(), s.axes()),
      (s, y, g, i) -> s.productOfOthers().muli(s.kept(g))),
  MAX("max", s -> s.a().max(s.keep(), s.axes()), (s, y, g, i) -> s.sharedAmong(y, g)),
  MIN("min", s -> s.a().min(s.keep(), s.axes()), (s, y, g, i) -> s.sharedAmong(y, g)),
  NORM1(
      "norm1",
      s -> math.norm1(s.a(), s.keep(), s.axes()),
      (s, y, g, i) -> math.sign(s.a()).muli(s.kept(g))),
  NORM2(
      "norm2",
      s -> math.norm2(s.a(), s.keep(), s.axes()),
      (s, y, g, i) -> s.a().mul(s.kept(Transforms.reciprocalOrZero(y).muli(g)))),
  VARIANCE(
      "variance",
      s -> Nd4j.base().variance(s.a(), s.attributes().biasCorrected, s.keep(), s.axes()),
      (s, y, g, i) -> s.varianceSlope(y).muli(s.kept(g))),
  STD(
      "std",
      s -> Nd4j.base().standardDeviation(s.a(), s.attributes().biasCorrected, s.keep(), s.axes()),
      (s, y, g, i) ->
          s.varianceSlope(y).muli(s.kept(Transforms.reciprocalOrZero(y).muli(0.5).muli(g)))),

  RESHAPE(
      "reshape",
      s -> s.a().reshape(s.attributes().shape),
      (s, y, g, i) -> g.reshape(s.a().shape())),
  EXPAND_DIMS(
      "expandDims", s -> Step.withAxis(s.a(), s.axis()), (s, y, g, i) -> g.reshape(s.a().shape())),
  SQUEEZE("squeeze", Step::withoutAxis, (s, y, g, i) -> g.reshape(s.a().shape())),
  PERMUTE(
      "permute", s -> s.a().permute(s.axes()), (s, y, g, i) -> g.permute(s.inversePermutation())),
  TRANSPOSE("transpose", s -> s.a().transpose(), (s, y, g, i) -> g.transpose()),
  REVERSE("reverse", s -> s.a().flip(s.axes()), (s, y, g, i) -> g.flip(s.axes())),
  GET("get", s -> s.select(s.a()), (s, y, g, i) -> s.embed(g)),
  CONCAT("concat", s -> Nd4j.concat(s.axis(), s.all()), (s, y, g, i) -> s.share(g, i)),
  STACK("stack", s -> Nd4j.stack(s.axis(), s.all()), (s, y, g, i) -> g.slice(i, s.axis())),

  STOP_GRADIENT("stopGradient", Step::a, null),
  ONES_LIKE("onesLike", s -> Nd4j.ones(s.a().dataType(), s.a().shape()), null),
  ONE_HOT("oneHot", Step::oneHot, null),
  SIGN("sign", s -> math.sign(s.a()), null),
  FLOOR("floor", s -> math.floor(s.a()), null),
  CEIL("ceil", s -> math.ceil(s.a()), null),
  ROUND("round", s -> math.round(s.a()), null),
  ARGMAX("argmax", s -> s.a().argMax(s.axes()), null),
  ARGMIN("argmin", s -> s.a().argMin(s.axes()), null),
  EQ("eq", s -> s.a().eq(s.b()), null),
  NEQ("neq", s -> s.a().neq(s.b()), null),
  GT("gt", s -> s.a().gt(s.b()), null),
  GTE("gte", s -> s.a().gte(s.b()), null),
  LT("lt", s -> s.a().lt(s.b()), null),
  LTE("lte", s -> s.a().lte(s.b()), null);

  interface Gradient {
    /**
     * Returns the loss's gradient for operand {@code i}, from the op's value {@code y} and the
     * loss's gradient {@code g} for that.
     */
    INDArray of(Step s, INDArray y, INDArray g, int i);
  }

  final String opName;
  final Function<Step, INDArray> value;
  final @Nullable Gradient gradient;

  Rule(String opName, Function<Step, INDArray> value, @Nullable Gradient gradient) {
    this.opName = opName;
    this.value = value;
    this.gradient = gradient;
  }

  /** Returns whether the value counts as a constant, whatever the operands are. */
  boolean endsGradients() {
    return this == STOP_GRADIENT || this == ONES_LIKE || this == ONE_HOT;
  }
}
