package io.tadpole.parity.calls;

import io.tadpole.Conditions;
import io.tadpole.CustomOp;
import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.NDArrayFactory;
import io.tadpole.Nd4j;
import io.tadpole.OpExecutioner;
import io.tadpole.Pair;
import io.tadpole.Shape;
import io.tadpole.compat.Activation;
import io.tadpole.compat.ActivationRationalTanh;
import io.tadpole.compat.ArrayUtil;
import io.tadpole.compat.BatchNorm;
import io.tadpole.compat.ClassPathResource;
import io.tadpole.compat.Col2Im;
import io.tadpole.compat.DynamicCustomOp;
import io.tadpole.compat.FeatureUtil;
import io.tadpole.compat.INDArrayIterator;
import io.tadpole.compat.Im2col;
import io.tadpole.compat.NDArrayCreationUtil;
import io.tadpole.compat.NDArrayMath;
import io.tadpole.compat.NDArrayUtil;
import io.tadpole.compat.Nd4jBase64;
import io.tadpole.compat.Preconditions;
import io.tadpole.compat.SerializationUtils;
import io.tadpole.compat.Sum;
import io.tadpole.compat.Triple;
import io.tadpole.nn.Conv2DConfig;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Questions about shapes, the settings, and the small utilities. */
final class UtilityCalls extends Calls {

  private static final long[][] SHAPES = {{3}, {1, 3}, {3, 1}, {1, 1}, {2, 3}, {2, 1, 4}};

  UtilityCalls() {
    shapes();
    settings();
    factory();
    utilities();
  }

  private void eachShape(
      String name, Function<long[], Object> ofLongs, Function<int[], Object> ofInts) {
    once(
        "Shape." + name,
        in ->
            Stream.of(SHAPES)
                .map(it -> List.of(ofLongs.apply(it), ofInts.apply(ArrayUtil.toInts(it))))
                .toList());
  }

  private void shapes() {
    eachShape("isVector", Shape::isVector, Shape::isVector);
    eachShape("isMatrix", Shape::isMatrix, Shape::isMatrix);
    eachShape("isRowVectorShape", Shape::isRowVectorShape, Shape::isRowVectorShape);
    eachShape("isColumnVectorShape", Shape::isColumnVectorShape, Shape::isColumnVectorShape);
    eachShape("shapeIsScalar", Shape::shapeIsScalar, Shape::shapeIsScalar);
    eachShape("squeeze", Shape::squeeze, Shape::squeeze);

    eachShape("getTADLength", it -> Shape.getTADLength(it, 0), it -> Shape.getTADLength(it, 0));
    long[] cube = {2, 3, 4};
    once(
        "Shape.getReducedShape",
        in ->
            List.of(
                Shape.getReducedShape(cube, new int[] {1}),
                Shape.getReducedShape(new int[] {2, 3, 4}, new int[] {0, 2}),
                Shape.getReducedShape(cube, new int[] {1}, true),
                Shape.getReducedShape(cube, new int[0]),
                Shape.getReducedShape(cube, new int[] {0, 1, 2}),
                Shape.getReducedShape(new long[] {2, 3}, new int[] {1}),
                Shape.getReducedShape(new long[] {2, 3}, new int[] {0})));
    once(
        "Shape of two",
        in -> {
          Shape.assertBroadcastable(cube, new long[] {3, 1});
          return Arrays.asList(
              Shape.getMatrixMultiplyShape(new long[] {2, 3}, new long[] {3, 5}),
              Shape.getMatrixMultiplyShape(new int[] {2, 3}, new int[] {3, 5}),
              Shape.getBroadcastDimensions(cube, new long[] {2, 1, 4}),
              Shape.getBroadcastDimensions(new int[] {5, 1, 1}, new int[] {5, 3, 4}),
              Shape.getBroadcastDimensions(cube, cube));
        });
    once(
        "Shape's axes",
        in ->
            List.of(
                Shape.normalizeAxis(3, -1, 0),
                Shape.normalizeAxis(3),
                Shape.uniquify(new int[] {2, 0, 2}),
                Shape.wholeArrayDimension(Integer.MAX_VALUE),
                Shape.wholeArrayDimension(1)));
    once(
        "Shape's copies",
        in ->
            List.of(
                Shape.toOffsetZero(in.m()),
                Shape.toOffsetZeroCopy(in.m()),
                Shape.toOffsetZeroCopy(in.t(), 'f'),
                Shape.toOffsetZeroCopyAnyOrder(in.m()),
                Shape.toMmulCompatible(in.m()),
                Shape.shapeToStringShort(in.t())));
    once(
        "Shape.newShapeNoCopy",
        in ->
            Arrays.asList(
                Shape.newShapeNoCopy(in.m().dup('c'), new long[] {2, 6}, false),
                Shape.newShapeNoCopy(in.m().dup('f'), new int[] {2, 6}, false),
                Shape.isContiguousInBuffer(in.m().dup())));
    once(
        "Shape of a shape-info",
        in -> {
          INDArray x = in.t().dup('f');
          long[] words = x.shapeInfoDataBuffer().asLong();
          return List.of(
              Shape.rank(words),
              Shape.length(words),
              Shape.shape(words),
              Shape.stride(words),
              Shape.order(words),
              Shape.elementWiseStride(words),
              Shape.shapeInfoLength(3),
              Shape.rank(x.shapeInfoDataBuffer()),
              Shape.length(x.shapeInfoDataBuffer()),
              Shape.shape(x.shapeInfoDataBuffer()),
              Shape.order(x.shapeInfoDataBuffer()),
              Shape.elementWiseStride(x.shapeInfoDataBuffer()),
              Shape.shapeToString(x).equals(x.shapeInfoToString()));
        });
  }

  private void settings() {
    once(
        "the executioner's settings",
        in -> {
          OpExecutioner executioner = Nd4j.getExecutioner();
          executioner.setProfilingMode(OpExecutioner.ProfilingMode.SCOPE_PANIC);
          executioner.enableDebugMode(false);
          executioner.enableVerboseMode(false);
          executioner.push();
          executioner.printEnvironmentInformation();
          var environment = Nd4j.getEnvironment();
          environment.setDebug(false);
          environment.setVerbose(false);
          environment.setMaxMasterThreads(environment.maxMasterThreads());
          return List.of(
              executioner.getProfilingMode(),
              executioner.type(),
              executioner.isDebug(),
              executioner.isVerbose(),
              executioner.getEnvironmentInformation().get("backend"),
              environment.isCPU(),
              environment.isDebug(),
              environment.isVerbose());
        });
    once(
        "Conditions.fromInt",
        in ->
            IntStream.of(0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 13, 14, 15)
                .mapToObj(
                    mode ->
                        List.of(
                            Conditions.fromInt(mode).conditionType(),
                            Conditions.fromInt(mode, 2.0).conditionType().index))
                .toList());
    once(
            "Conditions.fromInt(9, 12)",
            in ->
                List.of(
                    Conditions.fromInt(9).conditionType(), Conditions.fromInt(12).conditionType()))
        .differs("`Conditions.fromInt`");
  }

  private void factory() {
    floats(
        "NDArrayFactory's joins",
        in ->
            List.of(
                Nd4j.factory().concat(1, in.m(), in.m()),
                Nd4j.factory().hstack(in.m(), in.m()),
                Nd4j.factory().vstack(in.m(), in.m()),
                Nd4j.factory().toFlattened(in.m().dup('c')),
                Nd4j.factory().toFlattened('f', in.m()),
                Nd4j.specialConcat(0, in.m().dup('c'), in.m().dup('c'))));
    once(
        "NDArrayFactory's makers",
        in -> {
          NDArrayFactory factory = Nd4j.factory();
          return List.of(
              factory.valueArrayOf(new long[] {2}, 3),
              factory.valueArrayOf(new int[] {2}, 3),
              factory.valueArrayOf(2, 2, 3),
              factory.arange(1, 7, 2),
              factory.empty(DataType.INT).isEmpty(),
              factory.create(
                  Nd4j.createBuffer(new float[] {1, 2, 3, 4}), new int[] {2}, new int[] {2}, 0),
              Stream.of(
                      factory.rand(2, 3),
                      factory.rand(new long[] {2}),
                      factory.rand(new int[] {2}),
                      factory.rand('f', new long[] {2, 3}),
                      factory.rand('f', new int[] {2, 3}),
                      factory.randn(2, 3),
                      factory.randn(new long[] {2}),
                      factory.randn(new int[] {2}),
                      factory.randn('f', new long[] {2, 3}),
                      factory.randn('f', new int[] {2, 3}),
                      factory.createUninitialized(new long[] {2, 3}, 'f'),
                      factory.createUninitialized(new int[] {2, 3}, 'c'))
                  .map(it -> List.of(it.shape(), it.ordering()))
                  .toList());
        });
    once(
        "detached buffers",
        in ->
            Stream.of(
                    Nd4j.createBufferDetached(new double[] {1, 2}),
                    Nd4j.createBufferDetached(new float[] {1, 2}),
                    Nd4j.createTypedBufferDetached(new double[] {1, 2}, DataType.FLOAT),
                    Nd4j.createTypedBufferDetached(new int[] {1, 2}, DataType.LONG))
                .map(it -> List.of(it.dataType(), it.asDouble()))
                .toList());
    floats(
        "averageAndPropagate",
        in -> {
          List<INDArray> arrays = List.of(in.m().dup('c'), in.m().dup('c'));
          return List.of(Nd4j.averageAndPropagate(arrays), arrays);
        });
    once(
        "DataBuffer.assign",
        in -> {
          var buffer = Nd4j.createBuffer(new float[4]);
          buffer.assign(
              Nd4j.createBuffer(new float[] {1, 2}), Nd4j.createBuffer(new float[] {3, 4}));
          buffer.assign(7, 3);
          return buffer.asFloat();
        });
    floats(
        "an op's arguments",
        in -> {
          CustomOp op =
              DynamicCustomOp.builder("cumsum")
                  .addInputs(in.m())
                  .addIntegerArguments(0, 0, 1)
                  .addFloatingPointArguments(2.0)
                  .addBooleanArguments(true)
                  .build();
          Sum sum = new Sum(in.m(), 1);
          return List.of(
              op.getIArgument(2),
              op.getTArgument(0),
              op.getBArgument(0),
              op.numBArguments(),
              op.isInplaceCall(),
              sum.dimensions(),
              sum.calculateOutputShape().get(0).getShape());
        });
    floats(
        "split by an axis in an array",
        in ->
            Nd4j.exec(
                DynamicCustomOp.builder("split")
                    .addInputs(Nd4j.scalar(1), in.m())
                    .addIntegerArguments(2)
                    .build()));
    floats(
        "lin_space of arrays",
        in ->
            Nd4j.exec(
                DynamicCustomOp.builder("lin_space")
                    .addInputs(Nd4j.scalar(in.type, 1), Nd4j.scalar(in.type, 2), Nd4j.scalar(3))
                    .build()));
  }

  private void utilities() {
    once(
        "Pair's setters",
        in -> {
          Pair<Integer, String> pair = Pair.pairOf(1, "a");
          pair.setKey(2);
          pair.setValue("b");
          return List.of(pair.getFirst(), pair.getSecond());
        });
    once(
            "Preconditions.throwEx",
            in -> {
              Preconditions.throwEx("%s", 1);
              return 0;
            })
        .refused();
    once(
            "Preconditions.throwStateEx",
            in -> {
              Preconditions.throwStateEx("%s", 1);
              return 0;
            })
        .refused();
    once(
        "NDArrayMath",
        in ->
            Stream.of(in.m(), in.t(), in.of(2, 3, 4, 5))
                .map(
                    x ->
                        List.of(
                            NDArrayMath.lengthPerSlice(x),
                            NDArrayMath.lengthPerSlice(x, 1),
                            NDArrayMath.offsetForSlice(x, 1),
                            NDArrayMath.numVectors(x),
                            NDArrayMath.vectorsPerSlice(x),
                            NDArrayMath.matricesPerSlice(x),
                            NDArrayMath.tensorsPerSlice(x, new int[] {2}),
                            NDArrayMath.sliceOffsetForTensor(7, x, new int[] {2, 2}),
                            NDArrayMath.mapIndexOntoVector(2, x)))
                .toList());
    once(
        "NDArrayUtil",
        in ->
            List.of(
                NDArrayUtil.toNDArray(new int[] {1, 2}),
                NDArrayUtil.toNDArray(new long[] {1, 2}),
                NDArrayUtil.toNDArray(new int[][] {{1, 2}, {3, 4}}),
                NDArrayUtil.toInts(in.vector(1, 2)),
                NDArrayUtil.toLongs(in.vector(1, 2))));
    once(
        "FeatureUtil's outcomes",
        in ->
            List.of(
                FeatureUtil.toOutcomeVector(1, 3),
                FeatureUtil.toOutcomeMatrix(new int[] {2, 0}, 3)));
    floats(
        "Nd4jBase64",
        in -> {
          String text = Nd4jBase64.base64String(in.m().dup('c'));
          return Nd4jBase64.fromBase64(text);
        });
    once(
        "SerializationUtils",
        in -> {
          File file = Files.createTempFile("object", ".bin").toFile();
          try {
            SerializationUtils.saveObject(in.m(), file);
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            SerializationUtils.serialize("text", out);
            return List.<Object>of(
                SerializationUtils.<INDArray>readObject(file),
                SerializationUtils.<String>deserialize(out.toByteArray()),
                SerializationUtils.<Integer>fromByteArray(SerializationUtils.toByteArray(3)));
          } finally {
            Files.delete(file.toPath());
          }
        });
    once(
        "ClassPathResource",
        in -> {
          ClassPathResource resource =
              new ClassPathResource("/io/tadpole/parity/calls/Layout.class");
          try (InputStream stream = resource.getInputStream()) {
            return List.of(
                resource.exists(),
                resource.getPath(),
                resource.getFilename(),
                resource.getFile().getName(),
                stream.readAllBytes().length == resource.getTempFileFromArchive().length(),
                new ClassPathResource("absent").exists(),
                new ClassPathResource("Layout.class", Layout.class).exists(),
                resource.toString());
          }
        });
    once("ClassPathResource(absent)", in -> new ClassPathResource("absent").getInputStream())
        .refused();
    once(
        "Triple",
        in -> {
          Triple<Integer, String, Double> triple = Triple.of(1, "b", 3.0);
          triple.setSecond("c");
          return List.of(
              triple,
              triple.getLeft(),
              triple.getMiddle(),
              triple.getThird(),
              triple.equals(Triple.tripleOf(1, "c", 3.0)));
        });
    once(
        "INDArrayIterator",
        in -> {
          List<Double> values = new ArrayList<>();
          new INDArrayIterator(in.m().dup('c')).forEachRemaining(values::add);
          return values;
        });
    once(
        "NDArrayCreationUtil",
        in ->
            Stream.of(
                    NDArrayCreationUtil.getAllTestMatricesWithShape(3, 4, 1, DataType.DOUBLE),
                    NDArrayCreationUtil.getAll3dTestArraysWithShape(
                        1, new int[] {2, 3, 4}, DataType.DOUBLE),
                    NDArrayCreationUtil.getAll4dTestArraysWithShape(
                        1, new int[] {2, 3, 4, 5}, DataType.DOUBLE),
                    NDArrayCreationUtil.getAll5dTestArraysWithShape(
                        1, new int[] {2, 3, 2, 3, 2}, DataType.DOUBLE))
                .map(
                    all ->
                        all.stream()
                            .map(it -> Arrays.toString(it.getFirst().shape()))
                            .distinct()
                            .toList())
                .toList());
    once(
        "ArrayUtil's conversions",
        in ->
            List.of(
                ArrayUtil.toPrimitives(new Integer[][] {{1, 2}}),
                ArrayUtil.toPrimitives(new Long[][] {{1L}}),
                ArrayUtil.toPrimitives(new Double[][] {{1.5}}),
                ArrayUtil.toPrimitives(new Float[][] {{1.5f}}),
                ArrayUtil.reshapeInt(new int[] {1, 2, 3, 4}, 2, 2),
                ArrayUtil.reshapeLong(new long[] {1, 2}, 2, 1),
                ArrayUtil.reshapeDouble(new double[] {1, 2}, 1, 2),
                ArrayUtil.doubleCopyOf(new float[] {1.5f}),
                ArrayUtil.floatCopyOf(new double[] {1.5}),
                ArrayUtil.toDouble(new int[] {1}),
                ArrayUtil.toDouble(new long[] {1}),
                ArrayUtil.toLongs(new float[] {-1.5f}),
                ArrayUtil.range(1L, 4L),
                ArrayUtil.range(4L, 1L),
                ArrayUtil.argsort(new int[] {3, 1, 2}),
                ArrayUtil.argsort(new int[] {3, 1, 2}, false),
                ArrayUtil.allUnique(new int[] {1, 1}),
                ArrayUtil.toOutcomeArray(1, 3),
                ArrayUtil.arrayShape(new double[2][3])));
    floats(
            "ActivationRationalTanh",
            in ->
                List.of(
                    Activation.RATIONALTANH
                        .getActivationFunction()
                        .getActivation(in.m().dup(), true),
                    new ActivationRationalTanh().backprop(in.m().dup(), in.m().dup()).getFirst()))
        .singlePrecision();
    floats(
        "Im2col.builder",
        in -> {
          Conv2DConfig config = Conv2DConfig.builder().kH(2).kW(2).sH(2).sW(2).build();
          INDArray[] columns = {Nd4j.create(in.type, 1, 2, 2, 2, 2, 2)};
          Nd4j.exec(
              Im2col.builder()
                  .inputArrays(new INDArray[] {in.of(1, 2, 4, 4).dup('c')})
                  .outputs(columns)
                  .conv2DConfig(config)
                  .build());
          return List.of(columns[0]);
        });
    floats(
            "Col2Im.builder",
            in -> {
              INDArray[] images = {Nd4j.create(in.type, 1, 2, 4, 4)};
              Nd4j.exec(
                  Col2Im.builder()
                      .inputArrays(new INDArray[] {in.of(1, 2, 2, 2, 3, 3).dup('c')})
                      .outputs(images)
                      .conv2DConfig(Conv2DConfig.builder().kH(2).kW(2).build())
                      .build());
              return images[0];
            })
        .differs("Op objects and custom ops that fail");
    floats(
        "BatchNorm.builder",
        in -> {
          INDArray[] out = {Nd4j.create(in.type, 3, 4)};
          Nd4j.exec(
              BatchNorm.builder()
                  .inputArrays(
                      new INDArray[] {
                        in.m().dup('c'), in.of(4).dup(), in.positive(4).dup(), in.of(4).dup()
                      })
                  .outputArrays(out)
                  .applyGamma(true)
                  .epsilon(0.001)
                  .axis(new int[] {1})
                  .build());
          return out[0];
        });
  }
}
