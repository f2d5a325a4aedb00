package io.tadpole.parity.calls;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.util.Arrays;
import java.util.List;

/** Making arrays, and reading back what was written. */
final class CreationCalls extends Calls {
  private static final double[] SIX = {1, 2, 3, 4, 5, 6};

  CreationCalls() {
    once("zeros(int...)", in -> Nd4j.zeros(2, 3));
    once("zeros(long[])", in -> Nd4j.zeros(new long[] {2, 3, 1}));
    any("zeros(type)", in -> Nd4j.zeros(in.type, 2, 3));
    once("ones(int...)", in -> Nd4j.ones(2, 3));
    once("ones(long[])", in -> Nd4j.ones(new long[] {2, 3, 1}));
    any("ones(type)", in -> Nd4j.ones(in.type, 2, 3));
    once("create(int...)", in -> Nd4j.create(2, 3));
    once("create(long[])", in -> Nd4j.create(new long[] {2, 3, 1}));
    any("create(type)", in -> Nd4j.create(in.type, 2, 3));
    signed("zerosLike", in -> Nd4j.zerosLike(in.m())).ordered();
    signed("onesLike", in -> Nd4j.onesLike(in.m())).ordered();
    once("rand", in -> shapeAndType(Nd4j.rand(2, 3)));
    floats("rand(type)", in -> shapeAndType(Nd4j.rand(in.type, 2, 3)));
    once("randn", in -> shapeAndType(Nd4j.randn(2, 3)));
    floats("randn(type)", in -> shapeAndType(Nd4j.randn(in.type, 2, 3)));
    once("zeros(f)", in -> Nd4j.zeros(new int[] {2, 3}, 'f')).ordered();
    once("create(int[])", in -> Nd4j.create(new int[] {2, 3}));
    once("create(float[])", in -> Nd4j.create(new float[] {1, 2, 3}));
    once("create(double[])", in -> Nd4j.create(new double[] {1, 2, 3}));
    once("create(boolean[])", in -> Nd4j.create(new boolean[] {true, false}));
    once("create(double[][])", in -> Nd4j.create(new double[][] {{1, 2, 3}, {4, 5, 6}}));
    once("create(double[][], f)", in -> Nd4j.create(new double[][] {{1, 2, 3}, {4, 5, 6}}, 'f'))
        .ordered();
    once("create(float[][])", in -> Nd4j.create(new float[][] {{1, 2, 3}, {4, 5, 6}}));
    once("create(int[][])", in -> Nd4j.create(new int[][] {{1, 2, 3}, {4, 5, 6}}));
    once("create(double[][][])", in -> Nd4j.create(new double[][][] {{{1, 2}}, {{3, 4}}}));
    once("create(double[], int[])", in -> Nd4j.create(SIX, new int[] {2, 3}));
    once("create(double[], long...)", in -> Nd4j.create(SIX, 2, 3));
    once("create(double[], int[], f)", in -> Nd4j.create(SIX, new int[] {2, 3}, 'f')).ordered();
    once("create(double[], long[], f)", in -> Nd4j.create(SIX, new long[] {2, 3}, 'f')).ordered();
    once("create(float[], int[])", in -> Nd4j.create(new float[] {1, 2, 3, 4}, new int[] {2, 2}));
    signed("create(double[], shape, type)", in -> Nd4j.create(SIX, new long[] {2, 3}, in.type));
    once(
        "create(boolean[][], shape)",
        in -> Nd4j.create(new boolean[][] {{true, false}, {true, true}}, 1, 4));
    once(
        "create(buffer, type)",
        in ->
            Nd4j.create(
                Nd4j.createBuffer(SIX),
                new long[] {3, 2},
                new long[] {1, 3},
                0,
                'f',
                DataType.DOUBLE));
    once(
        "create(buffer, element-wise stride)",
        in -> Nd4j.create(Nd4j.createBuffer(SIX), new long[] {3, 2}, new long[] {2, 1}, 0, 1, 'c'));
    once("create(List)", in -> Nd4j.create(List.of(1.5, 2.5)));
    floats("create(arrays, shape)", in -> Nd4j.create(List.of(in.of(3), in.of(3)), 2, 3));
    once("create(buffer, shape)", in -> Nd4j.create(Nd4j.createBuffer(SIX), 2, 3));
    once(
        "create(buffer, strides)",
        in -> Nd4j.create(Nd4j.createBuffer(SIX), new long[] {2, 2}, new long[] {3, 1}, 1));
    once(
        "createFromArray",
        in ->
            List.of(
                Nd4j.createFromArray(1, 2),
                Nd4j.createFromArray(1L, 2L),
                Nd4j.createFromArray(1f, 2f),
                Nd4j.createFromArray(new byte[] {1}),
                Nd4j.createFromArray(new short[][] {{1}})));
    once(
        "scalar",
        in ->
            List.of(
                Nd4j.scalar(1),
                Nd4j.scalar(1L),
                Nd4j.scalar(1f),
                Nd4j.scalar(1.0),
                Nd4j.scalar(true)));
    signed("scalar(type)", in -> Nd4j.scalar(in.type, 3));
    once("valueArrayOf(double)", in -> Nd4j.valueArrayOf(new long[] {2, 3}, 1.5));
    once("valueArrayOf(int[])", in -> Nd4j.valueArrayOf(new int[] {2, 3}, 1.5));
    once("valueArrayOf(rows, columns)", in -> Nd4j.valueArrayOf(2, 3, 1.5));
    once(
        "factory.create",
        in -> List.of(Nd4j.factory().create(SIX), Nd4j.factory().create(new float[] {1, 2})));
    once("eye", in -> Nd4j.eye(3));
    once("tri", in -> List.of(Nd4j.tri(3), Nd4j.tri(3, 1), Nd4j.tri(3, 4, 1)));
    once("empty", in -> Nd4j.empty()).differs("`Nd4j.empty()`");
    once("arange", in -> List.of(Nd4j.arange(4), Nd4j.arange(2, 5), Nd4j.arange(0, 1, 0.25)));
    once("linspace", in -> Nd4j.linspace(1, 10, 4));
    signed("linspace(type last)", in -> Nd4j.linspace(1, 10, 4, in.type));
    floats("linspace(double)", in -> Nd4j.linspace(0.5, 2.0, 4, in.type));
    signed("linspace(type first)", in -> Nd4j.linspace(in.type, 1, 4, 3));
    floats("linspace(type first, double)", in -> Nd4j.linspace(in.type, 0.5, 0.25, 4));
    once("linspace(one)", in -> Nd4j.linspace(1, 1, 1)).differs("`linspace` of one element");
    once(
        "math.confusionMatrix",
        in ->
            Nd4j.math()
                .confusionMatrix(
                    Nd4j.createFromArray(0, 1, 2, 1),
                    Nd4j.createFromArray(0, 2, 2, 1),
                    DataType.INT));
    signed("data", in -> in.m().dup('f').data().asDouble());
    any("toByteArray", in -> Nd4j.fromByteArray(Nd4j.toByteArray(in.m())));
    floats(
        "toNpyByteArray", in -> Nd4j.createNpyFromByteArray(Nd4j.toNpyByteArray(in.m().dup('c'))));
  }

  private static String shapeAndType(INDArray x) {
    return x.dataType() + Arrays.toString(x.shape());
  }
}
