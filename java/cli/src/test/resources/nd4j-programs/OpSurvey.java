import java.util.function.*;
import org.nd4j.linalg.activations.*;
import org.nd4j.linalg.activations.impl.*;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.api.ops.*;
import org.nd4j.linalg.api.ops.impl.broadcast.*;
import org.nd4j.linalg.api.ops.impl.indexaccum.custom.*;
import org.nd4j.linalg.api.ops.impl.reduce.floating.*;
import org.nd4j.linalg.api.ops.impl.reduce.longer.*;
import org.nd4j.linalg.api.ops.impl.reduce.same.*;
import org.nd4j.linalg.api.ops.impl.reduce.same.AMax;
import org.nd4j.linalg.api.ops.impl.reduce.same.AMin;
import org.nd4j.linalg.api.ops.impl.reduce.same.Max;
import org.nd4j.linalg.api.ops.impl.reduce.same.Min;
import org.nd4j.linalg.api.ops.impl.scalar.*;
import org.nd4j.linalg.api.ops.impl.summarystats.*;
import org.nd4j.linalg.api.ops.impl.transforms.custom.LogSoftMax;
import org.nd4j.linalg.api.ops.impl.transforms.custom.SoftMax;
import org.nd4j.linalg.api.ops.impl.transforms.floating.*;
import org.nd4j.linalg.api.ops.impl.transforms.pairwise.arithmetic.*;
import org.nd4j.linalg.api.ops.impl.transforms.same.*;
import org.nd4j.linalg.api.ops.impl.transforms.strict.*;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.indexing.conditions.Conditions;

/** Runs every op object and activation, and shows what became of the input too. */
public class OpSurvey extends Show {
  public static void main(String[] args) {
    transforms();
    scalars();
    reductions();
    customOps();
    activations();
  }

  static void op(String name, INDArray x, Function<INDArray, Op> op) {
    show(name, () -> {
      INDArray z = Nd4j.getExecutioner().exec(op.apply(x));
      return all(z, z == x);
    });
  }

  static void custom(String name, INDArray x, Function<INDArray, CustomOp> op) {
    show(name, () -> all(Nd4j.exec(op.apply(x)), x.getDouble(0, 0)));
  }

  static void transforms() {
    op("Abs", small(), Abs::new);
    op("ACos", small(), ACos::new);
    op("ASin", small(), ASin::new);
    op("ASinh", small(), ASinh::new);
    op("ATan", small(), ATan::new);
    op("ATanh", small(), ATanh::new);
    op("Ceil", small(), Ceil::new);
    op("Cos", small(), Cos::new);
    op("Cosh", small(), Cosh::new);
    op("Cube", small(), Cube::new);
    op("Erf", small(), Erf::new);
    op("Erfc", small(), Erfc::new);
    op("Exp", small(), Exp::new);
    op("Expm1", small(), Expm1::new);
    op("Floor", small(), Floor::new);
    op("GELU", small(), GELU::new);
    op("HardSigmoid", small(), HardSigmoid::new);
    op("HardTanh", small(), HardTanh::new);
    op("Log1p", small(), Log1p::new);
    op("Negative", small(), Negative::new);
    op("Reciprocal", small(), Reciprocal::new);
    op("Round", small(), Round::new);
    op("SELU", small(), SELU::new);
    op("Sigmoid", small(), Sigmoid::new);
    op("SigmoidDerivative", small(), SigmoidDerivative::new);
    op("Sign", small(), Sign::new);
    op("Sin", small(), Sin::new);
    op("Sinh", small(), Sinh::new);
    op("SoftPlus", small(), SoftPlus::new);
    op("SoftSign", small(), SoftSign::new);
    op("Square", small(), Square::new);
    op("Swish", small(), Swish::new);
    op("Tan", small(), Tan::new);
    op("Tanh", small(), Tanh::new);
    op("TanhDerivative", small(), TanhDerivative::new);
    op("ACosh", small().add(2), ACosh::new);
    op("Log", small().add(2), Log::new);
    op("RSqrt", small().add(2), RSqrt::new);
    op("Sqrt", small().add(2), Sqrt::new);
    op("Tanh into", small(), x -> new Tanh(x, blank(2, 3)));
    op("Exp of a view", small().transpose(), x -> new Exp(x));
    show("execAndReturn", () -> Nd4j.getExecutioner().execAndReturn(new Sin(small())).z());
  }

  static void scalars() {
    op("ScalarAdd", wide(), x -> new ScalarAdd(x, 2));
    op("ScalarSubtraction", wide(), x -> new ScalarSubtraction(x, 2));
    op("ScalarMultiplication", wide(), x -> new ScalarMultiplication(x, 2));
    op("ScalarDivision", wide(), x -> new ScalarDivision(x, 2));
    op("ScalarReverseSubtraction", wide(), x -> new ScalarReverseSubtraction(x, 2));
    op("ScalarReverseDivision", wide(), x -> new ScalarReverseDivision(x, 2));
    op("ScalarMax", wide(), x -> new ScalarMax(x, 2));
    op("ScalarMin", wide(), x -> new ScalarMin(x, 2));
    op("ScalarSet", wide(), x -> new ScalarSet(x, 2));
    op("ScalarAdd into", wide(), x -> new ScalarAdd(x, null, blank(2, 3), 0.5));
    op("Pow", wide(), x -> new Pow(x, 3));
    op("RectifiedLinear", wide(), x -> new RectifiedLinear(x));
    op("RectifiedLinear at 1", wide(), x -> new RectifiedLinear(x, blank(2, 3), 1));
    op("LeakyReLU", wide(), x -> new LeakyReLU(x));
    op("LeakyReLU of 0.2", wide(), x -> new LeakyReLU(x, 0.2));
    op("Step", wide(), x -> new Step(x));
    op("Step at 1", wide(), x -> new Step(x, 1));
    INDArray column = Nd4j.createFromArray(2.0, 4.0);
    op("BroadcastAddOp", wide(), x -> new BroadcastAddOp(x, column, x, 0));
    op("BroadcastSubOp", wide(), x -> new BroadcastSubOp(x, column, x, 0));
    op("BroadcastMulOp", wide(), x -> new BroadcastMulOp(x, column, x, 0));
    op("BroadcastDivOp", wide(), x -> new BroadcastDivOp(x, column, x, 0));
  }

  static void reductions() {
    op("Sum", wide(), x -> new Sum(x, 1));
    op("Prod", wide(), x -> new Prod(x, 1));
    op("Mean", wide(), x -> new Mean(x, 1));
    op("Max", wide(), x -> new Max(x, 1));
    op("Min", wide(), x -> new Min(x, 1));
    op("AMax", wide(), x -> new AMax(x, 1));
    op("AMin", wide(), x -> new AMin(x, 1));
    op("AMean", wide(), x -> new AMean(x));
    op("ASum", wide(), x -> new ASum(x, 1));
    op("Norm1", wide(), x -> new Norm1(x, 1));
    op("Norm2", wide(), x -> new Norm2(x, 1));
    op("NormMax", wide(), x -> new NormMax(x, 1));
    op("CountNonZero", wide(), x -> new CountNonZero(x, 1));
    op("Variance", wide(), x -> new Variance(x, 1));
    op("StandardDeviation", wide(), x -> new StandardDeviation(x, 1));
    op("Sum of all", wide(), x -> new Sum(x));
    op("Sum keeping axes", wide(), x -> new Sum(x, true, 0));
    op("Sum into", wide(), x -> new Sum(x, blank(3), 0));
    op("Variance of all", wide(), x -> new Variance(x));
    op("Variance, corrected", wide(), x -> new Variance(x, true, 1));
    op("Variance, uncorrected", wide(), x -> new Variance(x, false, 1));
    op("Variance, uncorrected and keeping axes", wide(), x -> new Variance(x, false, true, 1));
    op("StandardDeviation, two flags", wide(), x -> new StandardDeviation(x, true, false, 1));
    op("Variance into", wide(), x -> new Variance(x, blank(2), true, 1));
    op("Variance, two flags", wide(), x -> new Variance(x, true, false, 1));
    op("StandardDeviation of all", wide(), x -> new StandardDeviation(x));
    op("StandardDeviation, corrected", wide(), x -> new StandardDeviation(x, true, 1));
    op("StandardDeviation, uncorrected", wide(), x -> new StandardDeviation(x, false, 1));
    op("MatchCondition", wide(), x -> new MatchCondition(x, Conditions.greaterThan(0.3)));
    op("MatchCondition by row", wide(), x -> new MatchCondition(x, Conditions.lessThan(0), 1));
    show("getFinalResult", () -> {
      ReduceOp sum = Nd4j.getExecutioner().execAndReturn(new Sum(wide()));
      return sum.getFinalResult().doubleValue();
    });
  }

  static void named(String name, int[] integers, INDArray... inputs) {
    show(name, () -> Nd4j.exec(
        DynamicCustomOp.builder(name).addInputs(inputs).addIntegerArguments(integers).build()));
  }

  static void customOps() {
    custom("SoftMax", small(), x -> new SoftMax(x));
    custom("SoftMax on axis 0", small(), x -> new SoftMax(x, 0));
    custom("SoftMax into", small(), x -> new SoftMax(x, blank(2, 3)));
    custom("SoftMax into, on axis 0", small(), x -> new SoftMax(x, blank(2, 3), 0));
    custom("LogSoftMax", small(), x -> new LogSoftMax(x));
    custom("LogSoftMax into", small(), x -> new LogSoftMax(x, blank(2, 3)));
    custom("AddOp", small(), x -> new AddOp(x, wide()));
    custom("SubOp", small(), x -> new SubOp(x, wide()));
    custom("MulOp", small(), x -> new MulOp(x, wide()));
    custom("DivOp", small(), x -> new DivOp(x, wide()));
    custom("AddOp into", small(), x -> new AddOp(x, wide(), x));
    custom("ArgMax", wide(), x -> new ArgMax(x));
    custom("ArgMax by row", wide(), x -> new ArgMax(x, false, new int[] {1}));
    custom("ArgMin by row", wide(), x -> new ArgMin(x, true, new int[] {1}));
    int[] none = {};
    for (String name : "add subtract multiply divide maximum minimum".split(" ")) {
      named(name, none, small(), wide());
    }
    for (String name : "identity sigmoid tanh softmax log_softmax transpose".split(" ")) {
      named(name, none, small());
    }
    for (String name : "reduce_sum reduce_mean reduce_max reduce_min reduce_prod argmax argmin".split(" ")) {
      named(name, none, wide());
      named(name, new int[] {1}, wide());
    }
    named("matmul", none, small(), wide().transpose());
    named("matmul", new int[] {1, 0}, small(), wide());
    named("concat", new int[] {1}, small(), wide());
    named("stack", new int[] {1}, small(), wide());
    named("permute", new int[] {1, 0}, small());
    named("tile", new int[] {1, 2}, small());
    named("no_such_op", none, small());
    custom("relu", wide(), x -> DynamicCustomOp.builder("relu").addInputs(x).addFloatingPointArguments(0.0).build());
    custom("clipbyvalue", wide(), x -> DynamicCustomOp.builder("clipbyvalue").addInputs(x).addFloatingPointArguments(-1.0, 2.0).build());
    custom("reduce_sum keeping axes", wide(), x -> DynamicCustomOp.builder("reduce_sum").addInputs(x).addIntegerArguments(1).addBooleanArguments(true).build());
    custom("add into", small(), x -> DynamicCustomOp.builder("add").addInputs(x, wide()).addOutputs(x).build());
  }

  static void activation(String name, IActivation function) {
    INDArray x = wide();
    show(name, () -> all(function.getActivation(x, true) == x, x));
    INDArray in = wide();
    INDArray epsilon = small();
    show(name + " backprop", () -> {
      org.nd4j.common.primitives.Pair<INDArray, INDArray> pair = function.backprop(in, epsilon);
      return all(pair.getFirst(), pair.getSecond(), pair.getFirst() == in, epsilon.equals(small()));
    });
  }

  static void activations() {
    String names = "cube elu gelu hardsigmoid hardtanh identity leakyrelu mish rectifiedtanh relu relu6"
        + " selu sigmoid softmax softplus softsign swish tanh thresholdedrelu";
    for (String name : names.split(" ")) {
      IActivation function = Activation.fromString(name).getActivationFunction();
      activation(function.toString(), function);
    }
    activation("leakyrelu of 0.2", new ActivationLReLU(0.2));
    activation("thresholdedrelu at 3", new ActivationThresholdedReLU(3));
  }
}
