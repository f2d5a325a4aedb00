// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole;

import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.ReduceOp;
import io.tadpole.internal.call.UnaryOp;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Runs ops by the names of ND4J's {@code DynamicCustomOp}, which is in the artifact tadpole-compat.
 *
 * <table>
 *   <caption>The ops, and the arguments that each takes in order</caption>
 *   <tr><th>Name<th>Inputs<th>Integers<th>Floating-point<th>Booleans
 *   <tr><td>add<td>x, y<td><td><td>
 *   <tr><td>adjust_contrast<td>x<td><td>factor<td>
 *   <tr><td>argmax<td>x<td>dimensions...<td><td>keepDims
 *   <tr><td>argmin<td>x<td>dimensions...<td><td>keepDims
 *   <tr><td>avgpool2d<td>x<td>window...<td><td>
 *   <tr><td>avgpool3dnew<td>x<td>window...<td><td>
 *   <tr><td>clipbyvalue<td>x<td><td>low, high<td>
 *   <tr><td>col2im<td>x<td>arguments...<td><td>
 *   <tr><td>concat<td>inputs...<td>dimension<td><td>
 *   <tr><td>conv1d<td>operands...<td>window...<td><td>
 *   <tr><td>conv2d<td>operands...<td>window...<td><td>
 *   <tr><td>conv3dnew<td>operands...<td>window...<td><td>
 *   <tr><td>deconv2d<td>operands...<td>window...<td><td>
 *   <tr><td>deconv3d<td>operands...<td>window...<td><td>
 *   <tr><td>depth_to_space<td>x<td>side, channelsLast<td><td>
 *   <tr><td>depthwise_conv2d<td>operands...<td>window...<td><td>
 *   <tr><td>divide<td>x, y<td><td><td>
 *   <tr><td>extract_image_patches<td>x<td>arguments...<td><td>
 *   <tr><td>identity<td>x<td><td><td>
 *   <tr><td>im2col<td>x<td>window...<td><td>
 *   <tr><td>log_softmax<td>x<td>dimension<td><td>
 *   <tr><td>lrn<td>x<td>depth<td>bias, alpha, beta<td>
 *   <tr><td>matmul<td>x, y<td>transposeX, transposeY, transposeResult<td>alpha, beta<td>
 *   <tr><td>maximum<td>x, y<td><td><td>
 *   <tr><td>maxpool2d<td>x<td>window...<td><td>
 *   <tr><td>maxpool3dnew<td>x<td>window...<td><td>
 *   <tr><td>minimum<td>x, y<td><td><td>
 *   <tr><td>mish<td>x<td><td><td>
 *   <tr><td>multiply<td>x, y<td><td><td>
 *   <tr><td>non_max_suppression<td>boxes, scores<td>most<td>overlap, leastScore<td>
 *   <tr><td>permute<td>x<td>dimensions...<td><td>
 *   <tr><td>reduce_max<td>x<td>dimensions...<td><td>keepDims
 *   <tr><td>reduce_mean<td>x<td>dimensions...<td><td>keepDims
 *   <tr><td>reduce_min<td>x<td>dimensions...<td><td>keepDims
 *   <tr><td>reduce_prod<td>x<td>dimensions...<td><td>keepDims
 *   <tr><td>reduce_sum<td>x<td>dimensions...<td><td>keepDims
 *   <tr><td>relu<td>x<td><td>cutoff<td>
 *   <tr><td>sconv2d<td>operands...<td>window...<td><td>
 *   <tr><td>sigmoid<td>x<td><td><td>
 *   <tr><td>softmax<td>x<td>dimension<td><td>
 *   <tr><td>space_to_depth<td>x<td>side, channelsLast<td><td>
 *   <tr><td>stack<td>inputs...<td>axis<td><td>
 *   <tr><td>subtract<td>x, y<td><td><td>
 *   <tr><td>tanh<td>x<td><td><td>
 *   <tr><td>tile<td>x<td>counts...<td><td>
 *   <tr><td>transpose<td>x<td><td><td>
 *   <tr><td>upsampling2d<td>x<td>scaleH, scaleW, channelsFirst<td><td>
 *   <tr><td>upsampling3d<td>x<td>scaleD, scaleH, scaleW, channelsFirst<td><td>
 * </table>
 */
public final class NamedOps {
  private static final Map<String, NamedOp> OPS = new TreeMap<>();

  private NamedOps() {}

  /** Returns a new list of the names, in lower case. */
  public static List<String> names() {
    return List.copyOf(OPS.keySet());
  }

  /** Returns the result of the op {@code name}, in any letter case, as a new array. */
  public static INDArray exec(
      String name, List<INDArray> inputs, long[] integers, double[] reals, boolean[] booleans) {
    return NamedOp.find(OPS, name).run("exec: " + name, inputs, integers, reals, booleans);
  }

  static {
    OPS.put("add", new NamedOp(2, 0,
        given -> Engine.binary(given.op(), BinaryOp.ADD, given.input(0), given.input(1))));
    OPS.put("adjust_contrast", new NamedOp(1, 0,
        given -> given.evaluate(new Operation.AdjustContrast(given.real(0)), given.input(0))));
    OPS.put("argmax", new NamedOp(1, NamedOp.SEVERAL,
        given -> ArrayCalls.reduce(
            given.op(), ReduceOp.ARG_MAX, given.input(0), given.integers(), given.flag(0, false))));
    OPS.put("argmin", new NamedOp(1, NamedOp.SEVERAL,
        given -> ArrayCalls.reduce(
            given.op(), ReduceOp.ARG_MIN, given.input(0), given.integers(), given.flag(0, false))));
    OPS.put("avgpool2d", new NamedOp(1, NamedOp.SEVERAL,
        given -> given.evaluate(new Operation.AvgPooling2d(given.integers()), given.input(0))));
    OPS.put("avgpool3dnew", new NamedOp(1, NamedOp.SEVERAL,
        given -> given.evaluate(new Operation.AvgPooling3d(given.integers()), given.input(0))));
    OPS.put("clipbyvalue", new NamedOp(1, 0,
        given -> given.evaluate(
            new Operation.ClipByValue(given.real(0), given.real(1)), given.input(0))));
    OPS.put("col2im", new NamedOp(1, NamedOp.SEVERAL,
        given -> given.evaluate(new Operation.Col2im(given.integers()), given.input(0))));
    OPS.put("concat", new NamedOp(NamedOp.SEVERAL, 1,
        given -> given.evaluate(new Operation.Concat(given.integer(0, 0)), given.inputs())));
    OPS.put("conv1d", new NamedOp(NamedOp.SEVERAL, NamedOp.SEVERAL,
        given -> given.evaluate(new Operation.Conv1d(given.integers()), given.inputs())));
    OPS.put("conv2d", new NamedOp(NamedOp.SEVERAL, NamedOp.SEVERAL,
        given -> given.evaluate(new Operation.Conv2d(given.integers()), given.inputs())));
    OPS.put("conv3dnew", new NamedOp(NamedOp.SEVERAL, NamedOp.SEVERAL,
        given -> given.evaluate(new Operation.Conv3d(given.integers()), given.inputs())));
    OPS.put("deconv2d", new NamedOp(NamedOp.SEVERAL, NamedOp.SEVERAL,
        given -> given.evaluate(new Operation.Deconv2d(given.integers()), given.inputs())));
    OPS.put("deconv3d", new NamedOp(NamedOp.SEVERAL, NamedOp.SEVERAL,
        given -> given.evaluate(new Operation.Deconv3d(given.integers()), given.inputs())));
    OPS.put("depth_to_space", new NamedOp(1, 2,
        given -> given.evaluate(
            new Operation.DepthToSpace(given.integer(0, 0), given.integer(1, 0)), given.input(0))));
    OPS.put("depthwise_conv2d", new NamedOp(NamedOp.SEVERAL, NamedOp.SEVERAL,
        given -> given.evaluate(new Operation.DepthwiseConv2d(given.integers()), given.inputs())));
    OPS.put("divide", new NamedOp(2, 0,
        given -> Engine.binary(given.op(), BinaryOp.DIV, given.input(0), given.input(1))));
    OPS.put("extract_image_patches", new NamedOp(1, NamedOp.SEVERAL,
        given -> given.evaluate(
            new Operation.ExtractImagePatches(given.integers()), given.input(0))));
    OPS.put("identity", new NamedOp(1, 0,
        given -> given.evaluate(new Operation.Identity(), given.input(0))));
    OPS.put("im2col", new NamedOp(1, NamedOp.SEVERAL,
        given -> given.evaluate(new Operation.Im2col(given.integers()), given.input(0))));
    OPS.put("log_softmax", new NamedOp(1, 1,
        given -> given.evaluate(new Operation.LogSoftmax(given.integer(0, -1)), given.input(0))));
    OPS.put("lrn", new NamedOp(1, 1,
        given -> given.evaluate(
            new Operation.LocalResponse(given.integer(0, 0), given.real(0), given.real(1), given.real(2)),
            given.input(0))));
    OPS.put("matmul", new NamedOp(2, 3,
        given -> given.evaluate(
            new Operation.Matmul(given.integer(0, 0), given.integer(1, 0), given.integer(2, 0), given.real(0, 1.0), given.real(1, 0.0)),
            given.input(0),
            given.input(1))));
    OPS.put("maximum", new NamedOp(2, 0,
        given -> Engine.binaryInLeftType(
            given.op(), BinaryOp.MAX, given.input(0), given.input(1), true)));
    OPS.put("maxpool2d", new NamedOp(1, NamedOp.SEVERAL,
        given -> given.evaluate(new Operation.MaxPooling2d(given.integers()), given.input(0))));
    OPS.put("maxpool3dnew", new NamedOp(1, NamedOp.SEVERAL,
        given -> given.evaluate(new Operation.MaxPooling3d(given.integers()), given.input(0))));
    OPS.put("minimum", new NamedOp(2, 0,
        given -> Engine.binaryInLeftType(
            given.op(), BinaryOp.MIN, given.input(0), given.input(1), true)));
    OPS.put("mish", new NamedOp(1, 0,
        given -> Engine.unary(given.op(), UnaryOp.MISH, given.input(0))));
    OPS.put("multiply", new NamedOp(2, 0,
        given -> Engine.binary(given.op(), BinaryOp.MUL, given.input(0), given.input(1))));
    OPS.put("non_max_suppression", new NamedOp(2, 1,
        given -> given.evaluate(
            new Operation.NonMaxSuppression(given.integer(0, 0), given.real(0, 0.5), given.real(1, -1e308)),
            given.input(0),
            given.input(1))));
    OPS.put("permute", new NamedOp(1, NamedOp.SEVERAL,
        given -> given.evaluate(new Operation.Permute(given.integers()), given.input(0))));
    OPS.put("reduce_max", new NamedOp(1, NamedOp.SEVERAL,
        given -> ArrayCalls.reduce(
            given.op(), ReduceOp.MAX, given.input(0), given.integers(), given.flag(0, false))));
    OPS.put("reduce_mean", new NamedOp(1, NamedOp.SEVERAL,
        given -> ArrayCalls.reduce(
            given.op(), ReduceOp.MEAN, given.input(0), given.integers(), given.flag(0, false))));
    OPS.put("reduce_min", new NamedOp(1, NamedOp.SEVERAL,
        given -> ArrayCalls.reduce(
            given.op(), ReduceOp.MIN, given.input(0), given.integers(), given.flag(0, false))));
    OPS.put("reduce_prod", new NamedOp(1, NamedOp.SEVERAL,
        given -> ArrayCalls.reduce(
            given.op(), ReduceOp.PROD, given.input(0), given.integers(), given.flag(0, false))));
    OPS.put("reduce_sum", new NamedOp(1, NamedOp.SEVERAL,
        given -> ArrayCalls.reduce(
            given.op(), ReduceOp.SUM, given.input(0), given.integers(), given.flag(0, false))));
    OPS.put("relu", new NamedOp(1, 0,
        given -> Engine.binary(
            given.op(), BinaryOp.MAX, given.input(0), Engine.wholeIfPossible(given.real(0, 0)))));
    OPS.put("sconv2d", new NamedOp(NamedOp.SEVERAL, NamedOp.SEVERAL,
        given -> given.evaluate(new Operation.SeparableConv2d(given.integers()), given.inputs())));
    OPS.put("sigmoid", new NamedOp(1, 0,
        given -> Engine.unary(given.op(), UnaryOp.SIGMOID, given.input(0))));
    OPS.put("softmax", new NamedOp(1, 1,
        given -> given.evaluate(new Operation.Softmax(given.integer(0, -1)), given.input(0))));
    OPS.put("space_to_depth", new NamedOp(1, 2,
        given -> given.evaluate(
            new Operation.SpaceToDepth(given.integer(0, 0), given.integer(1, 0)), given.input(0))));
    OPS.put("stack", new NamedOp(NamedOp.SEVERAL, 1,
        given -> given.evaluate(new Operation.Stack(given.integer(0, 0)), given.inputs())));
    OPS.put("subtract", new NamedOp(2, 0,
        given -> Engine.binary(given.op(), BinaryOp.SUB, given.input(0), given.input(1))));
    OPS.put("tanh", new NamedOp(1, 0,
        given -> Engine.unary(given.op(), UnaryOp.TANH, given.input(0))));
    OPS.put("tile", new NamedOp(1, NamedOp.SEVERAL,
        given -> given.evaluate(new Operation.Tile(given.integers()), given.input(0))));
    OPS.put("transpose", new NamedOp(1, 0,
        given -> given.evaluate(new Operation.Transpose(), given.input(0))));
    OPS.put("upsampling2d", new NamedOp(1, 3,
        given -> given.evaluate(
            new Operation.Upsampling2d(given.integer(0, 0), given.integer(1, 0), given.integer(2, 0)),
            given.input(0))));
    OPS.put("upsampling3d", new NamedOp(1, 4,
        given -> given.evaluate(
            new Operation.Upsampling3d(given.integer(0, 0), given.integer(1, 0), given.integer(2, 0), given.integer(3, 0)),
            given.input(0))));
  }
}
