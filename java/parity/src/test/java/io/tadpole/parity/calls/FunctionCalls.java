package io.tadpole.parity.calls;

import io.tadpole.DataType;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;

/** Element-wise functions, and those of neural networks. */
final class FunctionCalls extends Calls {
  FunctionCalls() {
    floats("tanh", in -> Transforms.tanh(in.m()));
    floats("tanh(in place)", in -> Transforms.tanh(in.m(), false));
    floats("sigmoid", in -> Transforms.sigmoid(in.m()));
    floats("sigmoid(in place)", in -> Transforms.sigmoid(in.m(), false));
    floats("exp", in -> Transforms.exp(in.m()));
    floats("exp(in place)", in -> Transforms.exp(in.m(), false));
    floats("relu", in -> Transforms.relu(in.m()));
    floats("relu(in place)", in -> Transforms.relu(in.m(), false));
    floats("relu6", in -> Transforms.relu6(in.m()));
    floats("relu6(in place)", in -> Transforms.relu6(in.m(), false));
    floats("leakyRelu", in -> Transforms.leakyRelu(in.m()));
    floats("leakyRelu(in place)", in -> Transforms.leakyRelu(in.m(), false));
    floats("elu", in -> Transforms.elu(in.m()));
    floats("elu(in place)", in -> Transforms.elu(in.m(), false));
    floats("softPlus", in -> Transforms.softPlus(in.m()));
    floats("softPlus(in place)", in -> Transforms.softPlus(in.m(), false));
    floats("softsign", in -> Transforms.softsign(in.m()));
    floats("softsign(in place)", in -> Transforms.softsign(in.m(), false));
    floats("hardTanh", in -> Transforms.hardTanh(in.m()));
    floats("hardTanh(in place)", in -> Transforms.hardTanh(in.m(), false));
    floats("step", in -> Transforms.step(in.m()));
    floats("step(in place)", in -> Transforms.step(in.m(), false));
    floats("sin", in -> Transforms.sin(in.m()));
    floats("sin(in place)", in -> Transforms.sin(in.m(), false));
    floats("cos", in -> Transforms.cos(in.m()));
    floats("cos(in place)", in -> Transforms.cos(in.m(), false));
    floats("tan", in -> Transforms.tan(in.m()));
    floats("tan(in place)", in -> Transforms.tan(in.m(), false));
    floats("atan", in -> Transforms.atan(in.m()));
    floats("atan(in place)", in -> Transforms.atan(in.m(), false));
    floats("sinh", in -> Transforms.sinh(in.m()));
    floats("sinh(in place)", in -> Transforms.sinh(in.m(), false));
    floats("cosh", in -> Transforms.cosh(in.m()));
    floats("cosh(in place)", in -> Transforms.cosh(in.m(), false));
    floats("floor", in -> Transforms.floor(in.m()));
    floats("floor(in place)", in -> Transforms.floor(in.m(), false));
    floats("ceil", in -> Transforms.ceil(in.m()));
    floats("ceil(in place)", in -> Transforms.ceil(in.m(), false));
    floats("round", in -> Transforms.round(in.m()));
    floats("round(in place)", in -> Transforms.round(in.m(), false));
    floats("identity", in -> Transforms.identity(in.m()));
    floats("identity(in place)", in -> Transforms.identity(in.m(), false));
    floats("hardTanhDerivative", in -> Transforms.hardTanhDerivative(in.m()));
    floats("hardTanhDerivative(in place)", in -> Transforms.hardTanhDerivative(in.m(), false));
    floats("sigmoidDerivative", in -> Transforms.sigmoidDerivative(in.m()));
    floats("sigmoidDerivative(in place)", in -> Transforms.sigmoidDerivative(in.m(), false));
    floats("softsignDerivative", in -> Transforms.softsignDerivative(in.m()));
    floats("softsignDerivative(in place)", in -> Transforms.softsignDerivative(in.m(), false));
    floats("softmax", in -> Transforms.softmax(in.m()));
    floats("softmax(in place)", in -> Transforms.softmax(in.m(), false));
    floats("log", in -> Transforms.log(in.fractions())).ordered();
    floats("log(in place)", in -> Transforms.log(in.fractions(), false));
    floats("log(out of range)", in -> Transforms.log(in.m()));
    floats("sqrt", in -> Transforms.sqrt(in.fractions())).ordered();
    floats("sqrt(in place)", in -> Transforms.sqrt(in.fractions(), false));
    floats("sqrt(out of range)", in -> Transforms.sqrt(in.m()));
    floats("asin", in -> Transforms.asin(in.fractions())).ordered();
    floats("asin(in place)", in -> Transforms.asin(in.fractions(), false));
    floats("asin(out of range)", in -> Transforms.asin(in.m()));
    floats("acos", in -> Transforms.acos(in.fractions())).ordered();
    floats("acos(in place)", in -> Transforms.acos(in.fractions(), false));
    floats("acos(out of range)", in -> Transforms.acos(in.m()));
    floats("atanh", in -> Transforms.atanh(in.fractions())).ordered();
    floats("atanh(in place)", in -> Transforms.atanh(in.fractions(), false));
    floats("atanh(out of range)", in -> Transforms.atanh(in.m()));
    signed("abs", in -> Transforms.abs(in.m())).ordered();
    signed("abs(in place)", in -> Transforms.abs(in.m(), false));
    signed("neg", in -> Transforms.neg(in.m())).ordered();
    signed("neg(in place)", in -> Transforms.neg(in.m(), false));
    signed("sign", in -> Transforms.sign(in.m())).ordered();
    signed("sign(in place)", in -> Transforms.sign(in.m(), false));
    signed("Transforms.max(A)", in -> Transforms.max(in.m(), in.m()));
    signed("Transforms.max(double)", in -> Transforms.max(in.m(), 1));
    floats("Transforms.max(in place)", in -> Transforms.max(in.m(), in.m(), false));
    signed("Transforms.min(A)", in -> Transforms.min(in.m(), in.m()));
    signed("Transforms.min(double)", in -> Transforms.min(in.m(), 1));
    floats("Transforms.min(in place)", in -> Transforms.min(in.m(), in.m(), false));
    once("Transforms.and", in -> Transforms.and(in.m().gt(0), in.mask()));
    once("Transforms.or", in -> Transforms.or(in.m().gt(0), in.mask()));
    once("Transforms.xor", in -> Transforms.xor(in.m().gt(0), in.mask()));
    floats("math.abs", in -> Nd4j.math().abs(in.m().dup()));
    floats("math.ceil", in -> Nd4j.math().ceil(in.m().dup()));
    floats("math.cos", in -> Nd4j.math().cos(in.m().dup()));
    floats("math.cosh", in -> Nd4j.math().cosh(in.m().dup()));
    floats("math.cube", in -> Nd4j.math().cube(in.m().dup()));
    floats("math.erf", in -> Nd4j.math().erf(in.m().dup()));
    floats("math.erfc", in -> Nd4j.math().erfc(in.m().dup()));
    floats("math.exp", in -> Nd4j.math().exp(in.m().dup()));
    floats("math.expm1", in -> Nd4j.math().expm1(in.m().dup()));
    floats("math.floor", in -> Nd4j.math().floor(in.m().dup()));
    floats("math.neg", in -> Nd4j.math().neg(in.m().dup()));
    floats("math.reciprocal", in -> Nd4j.math().reciprocal(in.m().dup()));
    floats("math.round", in -> Nd4j.math().round(in.m().dup()));
    floats("math.sign", in -> Nd4j.math().sign(in.m().dup()));
    floats("math.sin", in -> Nd4j.math().sin(in.m().dup()));
    floats("math.sinh", in -> Nd4j.math().sinh(in.m().dup()));
    floats("math.square", in -> Nd4j.math().square(in.m().dup()));
    floats("math.tan", in -> Nd4j.math().tan(in.m().dup()));
    floats("math.tanh", in -> Nd4j.math().tanh(in.m().dup()));
    floats("math.asinh", in -> Nd4j.math().asinh(in.m().dup()));
    floats("math.rationalTanh", in -> Nd4j.math().rationalTanh(in.m().dup())).singlePrecision();
    floats("math.rectifiedTanh", in -> Nd4j.math().rectifiedTanh(in.m().dup()));
    floats("math.log", in -> Nd4j.math().log(in.positive(3, 4).dup()));
    floats("math.log1p", in -> Nd4j.math().log1p(in.positive(3, 4).dup()));
    floats("math.sqrt", in -> Nd4j.math().sqrt(in.positive(3, 4).dup()));
    floats("math.rsqrt", in -> Nd4j.math().rsqrt(in.positive(3, 4).dup()));
    floats("math.acosh", in -> Nd4j.math().acosh(in.positive(3, 4).dup()));
    signed("math.add(A)", in -> Nd4j.math().add(in.m(), in.m()));
    signed("math.sub(A)", in -> Nd4j.math().sub(in.m(), in.m()));
    signed("math.mul(A)", in -> Nd4j.math().mul(in.m(), in.m()));
    signed("math.div(A)", in -> Nd4j.math().div(in.m(), in.m()));
    signed("math.rsub(A)", in -> Nd4j.math().rsub(in.m(), in.m()));
    signed("math.rdiv(A)", in -> Nd4j.math().rdiv(in.m(), in.m()));
    signed("math.max(A)", in -> Nd4j.math().max(in.m(), in.m()));
    signed("math.min(A)", in -> Nd4j.math().min(in.m(), in.m()));
    signed("math.squaredDifference(A)", in -> Nd4j.math().squaredDifference(in.m(), in.m()));
    signed("math.floorMod(A)", in -> Nd4j.math().floorMod(in.m(), in.m()));
    signed("math.mod(A)", in -> Nd4j.math().mod(in.m(), in.m()))
        .differs("`math().floorMod` by a number, `mod` of integers", INTEGERS);
    floats("math.add(double)", in -> Nd4j.math().add(in.m().dup(), 1.5));
    floats("math.sub(double)", in -> Nd4j.math().sub(in.m().dup(), 1.5));
    floats("math.mul(double)", in -> Nd4j.math().mul(in.m().dup(), 1.5));
    floats("math.div(double)", in -> Nd4j.math().div(in.m().dup(), 1.5));
    floats("math.rsub(double)", in -> Nd4j.math().rsub(in.m().dup(), 1.5));
    floats("math.rdiv(double)", in -> Nd4j.math().rdiv(in.m().dup(), 1.5));
    floats("math.floorMod(double)", in -> Nd4j.math().floorMod(in.m().dup(), 1.5))
        .differs("`math().floorMod` by a number, `mod` of integers");
    floats("math.step(double)", in -> Nd4j.math().step(in.m().dup(), 1.5));
    floats("nn.gelu", in -> Nd4j.nn().gelu(in.m().dup())).singlePrecision();
    floats("nn.swish", in -> Nd4j.nn().swish(in.m().dup()));
    floats("nn.selu", in -> Nd4j.nn().selu(in.m().dup()));
    floats("nn.elu", in -> Nd4j.nn().elu(in.m().dup()));
    floats("nn.logSigmoid", in -> Nd4j.nn().logSigmoid(in.m().dup()));
    floats("nn.softplus", in -> Nd4j.nn().softplus(in.m().dup()));
    floats("nn.softsign", in -> Nd4j.nn().softsign(in.m().dup()));
    floats("nn.hardSigmoid", in -> Nd4j.nn().hardSigmoid(in.m().dup())).singlePrecision();
    floats("nn.hardTanh", in -> Nd4j.nn().hardTanh(in.m().dup()));
    floats("nn.sigmoid", in -> Nd4j.nn().sigmoid(in.m().dup()));
    floats("nn.softmax", in -> Nd4j.nn().softmax(in.m().dup()));
    floats("nn.logSoftmax", in -> Nd4j.nn().logSoftmax(in.m().dup()));
    floats("math.exp(operand)", in -> Nd4j.math().exp(in.m()))
        .differs("`math()` and `nn()` functions of one array");
    floats("math.isFinite", in -> Nd4j.math().isFinite(in.m())).differs(FAILING);
    floats("Transforms.reverse", in -> Transforms.reverse(in.m(), true));
    floats("Transforms.reverse(in place)", in -> Transforms.reverse(in.m(), false));
    floats("round(halves)", in -> Transforms.round(in.vector(-2.5, -0.5, 0.5, 1.5, 2.5)));
    floats("log1p", in -> Transforms.log1p(in.fractions(), true));
    floats("hardSigmoid", in -> Transforms.hardSigmoid(in.m(), true)).singlePrecision();
    floats("timesOneMinus", in -> Transforms.timesOneMinus(in.m(), true));
    floats("expm1", in -> Transforms.expm1(in.m(), true));
    floats("log(base)", in -> Transforms.log(in.fractions(), 3));
    signed("pow(int)", in -> Transforms.pow(in.m(), 2));
    floats("pow(double)", in -> Transforms.pow(in.fractions(), 1.5));
    floats("pow(A)", in -> Transforms.pow(in.fractions(), in.m()));
    floats("atan2", in -> Transforms.atan2(in.m(), in.m()));
    floats("math.atan2", in -> Nd4j.math().atan2(in.m(), in.m()));
    floats("leakyRelu(slope)", in -> Transforms.leakyRelu(in.m(), 0.25));
    floats("leakyReluDerivative", in -> Transforms.leakyReluDerivative(in.m(), 0.25));
    floats("eluDerivative", in -> Transforms.eluDerivative(in.m(), in.m()));
    floats("greaterThanOrEqual", in -> Transforms.greaterThanOrEqual(in.ties(), in.ties()));
    floats("lessThanOrEqual", in -> Transforms.lessThanOrEqual(in.ties(), in.ties()));
    once("not", in -> Transforms.not(in.m().gt(0)));
    floats("isMax", in -> Transforms.isMax(in.m()));
    floats("isMax(BOOL)", in -> Transforms.isMax(in.m(), DataType.BOOL));
    floats("unitVec", in -> Transforms.unitVec(in.of(5)));
    floats(
        "normalizeZeroMeanAndUnitVariance",
        in -> Transforms.normalizeZeroMeanAndUnitVariance(in.m()));
    signed("sqrt(any type)", in -> Transforms.sqrt(in.positive(3, 4)))
        .differs("Float functions of integers", INTEGERS);
    signed("exp(any type)", in -> Transforms.exp(in.m()))
        .differs("Float functions of integers", INTEGERS);
    floats("sign(NaN)", in -> Transforms.sign(in.vector(Double.NaN, 1)))
        .differs("`sign`, `relu6` of NaN");
    signed("math.floorDiv", in -> Nd4j.math().floorDiv(in.m(), in.m()))
        .differs("`floorDiv`", INTEGERS);
    floats("math.clipByValue", in -> Nd4j.math().clipByValue(in.m(), -1, 2));
    floats("math.clipByNorm", in -> Nd4j.math().clipByNorm(in.m(), 2, 1));
    floats("math.standardize", in -> Nd4j.math().standardize(in.m(), 1));
    floats("nn.preciseGelu", in -> Nd4j.nn().preciseGelu(in.m())).differs("`preciseGelu`");
    floats("nn.softmax(axis)", in -> Nd4j.nn().softmax(in.t(), 1));
    floats("nn.logSoftmax(axis)", in -> Nd4j.nn().logSoftmax(in.t(), 1))
        .differs("`amean`, `logSoftmax` and their op objects");
    floats("nn.relu", in -> Nd4j.nn().relu(in.m().dup(), 0));
    floats("nn.relu(cutoff)", in -> Nd4j.nn().relu(in.m().dup(), 1));
    floats("nn.leakyRelu", in -> Nd4j.nn().leakyRelu(in.m().dup(), 0.25));
    floats("nn.linear", in -> Nd4j.nn().linear(in.m(), in.of(4, 2), in.of(2)));
    floats("nn.biasAdd", in -> Nd4j.nn().biasAdd(in.m(), in.of(4), false));
    floats("nn.layerNorm", in -> Nd4j.nn().layerNorm(in.m(), in.of(4), in.of(4), false, 1))
        .differs(FAILING);
    floats(
        "nn.batchNorm",
        in -> Nd4j.nn().batchNorm(in.m(), in.of(4), in.positive(4), in.of(4), in.of(4), 0.125, 1));
  }
}
