package io.tadpole.parity.calls;

import io.tadpole.AffinityManager;
import io.tadpole.Convolution;
import io.tadpole.CustomOp;
import io.tadpole.DataType;
import io.tadpole.Distribution;
import io.tadpole.INDArray;
import io.tadpole.NDArrayStrings;
import io.tadpole.Nd4j;
import io.tadpole.Op;
import io.tadpole.compat.ArrayUtil;
import io.tadpole.compat.BinomialDistribution;
import io.tadpole.compat.ConstantDistribution;
import io.tadpole.compat.DataSet;
import io.tadpole.compat.DynamicCustomOp;
import io.tadpole.compat.LogNormalDistribution;
import io.tadpole.compat.MathUtils;
import io.tadpole.compat.NormalDistribution;
import io.tadpole.compat.OrthogonalDistribution;
import io.tadpole.compat.Sum;
import io.tadpole.compat.TruncatedNormalDistribution;
import io.tadpole.compat.UniformDistribution;
import io.tadpole.nn.Pooling2D;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The default order, the managers, the distributions and the helpers for Java's arrays. */
final class HelperCalls extends Calls {
  private static final String HELPERS = "`ArrayUtil.reverse`, `MathUtils.rootMeansSquaredError`";
  private static final double[] X = {0.5, 3, -1.25, 2};
  private static final double[] Y = {1, 2.5, 0.25, 4};
  private static final int[] INTS = {2, 0, 3, 1};
  private static final long[] LONGS = {4, 2, 5, 3};

  HelperCalls() {
    once(
        "reshape(default order f)",
        in -> {
          INDArray vector = in.of(6);
          INDArray matrix = in.m();
          Nd4j.factory().setOrder('f');
          try {
            return List.of(
                vector.reshape(2, 3),
                matrix.reshape(new long[] {2, 6}),
                matrix.reshape(new int[] {6, 2}),
                matrix.ravel());
          } finally {
            Nd4j.factory().setOrder('c');
          }
        });
    once(
        "dimShuffle(broadcastable)",
        in ->
            Nd4j.ones(1, 7)
                .dimShuffle(
                    new Object[] {'x', 0, 'x'}, new int[] {0, 1}, new boolean[] {true, true}));
    once(
        "NDArrayStrings(exponent)",
        in ->
            new NDArrayStrings(",", "0.0E0")
                .format(Nd4j.createFromArray(1500.0, 2.0))
                .replace(" ", ""));
    once(
        "managers",
        in -> {
          var memory = Nd4j.getMemoryManager();
          memory.setAutoGcWindow(5000);
          memory.togglePeriodicGc(false);
          memory.setOccasionalGcFrequency(0);
          INDArray array = Nd4j.ones(3);
          memory.memset(array);
          AffinityManager devices = Nd4j.getAffinityManager();
          devices.ensureLocation(array, AffinityManager.Location.HOST);
          return List.of(
              array,
              memory.getAutoGcWindow(),
              memory.isPeriodicGcActive(),
              memory.getOccasionalGcFrequency(),
              devices.getNumberOfDevices(),
              devices.getDeviceForCurrentThread(),
              devices.getDeviceForArray(array),
              devices.getActiveLocation(array));
        });
    dataSets();
    patches();
    distributions();
    numbers();
    arrays();
  }

  private void dataSets() {
    once(
            "DataSet's names and metadata",
            in -> {
              DataSet data =
                  new DataSet(
                      in.m(), in.mask().castTo(in.type).muli(Nd4j.createFromArray(1f, 2f, 3f, 4f)));
              data.setLabelNames(List.of("a", "b", "c", "d"));
              data.setColumnNames(List.of("w", "x", "y", "z"));
              data.setExampleMetaData(List.of("first", "second", "third"));
              data.markAsPreProcessed();
              data.validate();
              return List.of(
                  data.getLabelNames(Nd4j.createFromArray(0, 1)),
                  data.getLabelNames(),
                  data.getColumnNames(),
                  data.getExampleMetaData(String.class),
                  data.asList().get(1).getExampleMetaData(),
                  DataSet.merge(List.of(data, data)).getExampleMetaData(),
                  data.isPreProcessed(),
                  data.labelCounts().toString(),
                  data.getMemoryFootprint(),
                  DataSet.empty().isEmpty(),
                  data.filterBy(new int[] {1, 3}).getFeatures());
            })
        .nd4jNeedsCopies();
    once(
            "DataSet.getLabelNames",
            in -> {
              DataSet data = new DataSet();
              data.setLabelNames(List.of("a", "b", "c"));
              return data.getLabelNames(Nd4j.createFromArray(2, 0));
            })
        .differs("`DataSet.getLabelNames(indices)`");
    once(
            "DataSet's arithmetic",
            in -> {
              DataSet data = new DataSet(in.m().dup('c'), in.m());
              data.multiplyBy(3);
              data.divideBy(2);
              List<INDArray> measures =
                  List.of(data.exampleSums(), data.exampleMeans(), data.exampleMaxs());
              data.binarize(1);
              data.binarize();
              return List.of(measures, data.getFeatures());
            })
        .nd4jNeedsCopies();
    once(
            "DataSet.merge(series, masks and a blank)",
            in -> {
              DataSet masked =
                  new DataSet(
                      in.of(1, 2, 5),
                      in.of(1, 2, 5),
                      Nd4j.createFromArray(new float[][] {{1, 1, 0, 1, 0}}),
                      null);
              DataSet all =
                  DataSet.merge(
                      List.of(new DataSet(in.of(1, 2, 3), in.of(1, 2, 3)), new DataSet(), masked));
              return List.of(
                  all.getFeatures(),
                  all.getLabels(),
                  all.getFeaturesMaskArray(),
                  all.getLabelsMaskArray());
            })
        .nd4jNeedsCopies();
    once(
        "DataType.toInt",
        in ->
            Stream.of(
                    DataType.BOOL,
                    DataType.HALF,
                    DataType.BFLOAT16,
                    DataType.FLOAT,
                    DataType.DOUBLE,
                    DataType.BYTE,
                    DataType.SHORT,
                    DataType.INT,
                    DataType.LONG,
                    DataType.UBYTE,
                    DataType.UINT16,
                    DataType.UINT32,
                    DataType.UINT64)
                .map(type -> List.of(type.toInt(), DataType.fromInt(type.toInt())))
                .toList());
    once(
            "ops through their interfaces",
            in -> {
              CustomOp custom = DynamicCustomOp.builder("reduce_sum").build();
              custom.addInputArgument(in.m());
              custom.addIArgument(0);
              custom.addBArgument(true);
              Sum sum = new Sum(in.m(), 1);
              sum.setKeepDims(true);
              Op op = sum;
              op.setX(in.m());
              op.setZ(in.of(3, 1));
              return List.of(
                  Nd4j.exec(custom),
                  custom.iArgs(),
                  custom.numInputArguments(),
                  custom.numTArguments(),
                  Nd4j.exec(op),
                  sum.isKeepDims());
            })
        .nd4jNeedsCopies();
    once(
            "DynamicCustomOp's lists",
            in -> {
              DynamicCustomOp op =
                  DynamicCustomOp.builder("reduce_sum")
                      .addInputs(in.of(2))
                      .addIntegerArguments(1)
                      .addBooleanArguments(true)
                      .build();
              op.setInputArgument(0, in.t());
              op.setInputArguments(in.m());
              op.addTArgument(1);
              op.addDArgument(DataType.FLOAT);
              var shapes = op.calculateOutputShape();
              op.addOutputArgument(Nd4j.getExecutioner().allocateOutputArrays(op));
              op.setOutputArgument(
                  0, Nd4j.create(Nd4j.getExecutioner().calculateOutputShape(op).get(0)));
              op.setInplaceCall(false);
              op.assertValidForExecution();
              List<Object> facts =
                  List.of(
                      shapes.get(0).getShape(),
                      shapes.get(0).dataType(),
                      Nd4j.exec(op),
                      op.tArgs(),
                      op.bArgs(),
                      op.dArgs(),
                      op.getIArgument(0),
                      op.getBArgument(0),
                      op.numOutputArguments(),
                      op.numBArguments(),
                      op.numDArguments(),
                      op.isInplaceCall());
              op.clearArrays();
              return List.of(facts, op.numInputArguments());
            })
        .nd4jNeedsCopies();
  }

  private void patches() {
    once("im2col", in -> Convolution.im2col(in.of(1, 2, 4, 5), 2, 3, 1, 2, 1, 0, false))
        .nd4jNeedsCopies();
    once("im2col(same)", in -> Convolution.im2col(in.of(1, 2, 4, 5), 3, 3, 1, 1, 0, 0, 1, 1, true))
        .nd4jNeedsCopies()
        .differs("`Convolution.im2col`");
    once("im2col(padding)", in -> Convolution.im2col(in.of(1, 1, 3, 3), 2, 2, 1, 1, 1, 1, 7, false))
        .nd4jNeedsCopies()
        .differs("`Convolution.im2col`");
    floats("col2im", in -> Convolution.col2im(in.of(1, 2, 2, 2, 3, 3), 1, 1, 0, 0, 4, 4))
        .nd4jNeedsCopies();
    for (String type : List.of("MAX", "AVG", "PNORM")) {
      floats(
              "pooling2D " + type,
              in ->
                  Convolution.pooling2D(
                      in.of(1, 2, 3, 5),
                      2,
                      2,
                      2,
                      2,
                      0,
                      0,
                      1,
                      1,
                      true,
                      Pooling2D.Pooling2DType.valueOf(type),
                      Pooling2D.Divisor.EXCLUDE_PADDING,
                      type.equals("PNORM") ? 3 : 0,
                      2,
                      3,
                      Nd4j.zeros(in.type, 1, 2, 2, 3)))
          .singlePrecision()
          .nd4jNeedsCopies();
    }
  }

  private void distributions() {
    moments("NormalDistribution", () -> new NormalDistribution(3, 2));
    moments("NormalDistribution()", NormalDistribution::new);
    moments("UniformDistribution", () -> new UniformDistribution(1, 8));
    moments("BinomialDistribution", () -> new BinomialDistribution(16, 0.5));
    moments("ConstantDistribution", () -> new ConstantDistribution(4));
    moments("LogNormalDistribution", () -> new LogNormalDistribution(1.5, 0.4));
    moments("TruncatedNormalDistribution", () -> new TruncatedNormalDistribution(3, 2.3));
    once(
        "OrthogonalDistribution",
        in -> {
          INDArray drawn = new OrthogonalDistribution(2).sample(new long[] {5, 3});
          return drawn.transpose().mmul(drawn);
        });
  }

  /** The generators differ, so this compares the mean and the deviation, to the nearest half. */
  private void moments(String name, Supplier<Distribution> maker) {
    once(
        name,
        in -> {
          Nd4j.getRandom().setSeed(1);
          INDArray drawn = maker.get().sample(new long[] {100, 100});
          return List.of(
              drawn.shape(),
              Math.round(2 * drawn.meanNumber().doubleValue()),
              Math.round(2 * drawn.stdNumber().doubleValue()));
        });
  }

  private void numbers() {
    for (String name :
        "sum times mean sumOfSquares min max maxIndex normalizeToOne sumOfMeanDifferencesOnePoint logs2probs"
            .split(" ", -1)) {
      helper(MathUtils.class, name, X);
    }
    for (String name :
        "ssError ssReg ssTotal manhattanDistance sumOfMeanDifferences".split(" ", -1)) {
      helper(MathUtils.class, name, X, Y);
    }
    for (String name : "log2 sigmoid round factorial".split(" ", -1)) {
      helper(MathUtils.class, name, 5.0);
    }
    for (String name :
        "pow permutation combination hypotenuse kroneckerDelta errorFor tfidf sm gr"
            .split(" ", -1)) {
      helper(MathUtils.class, name, 5.0, 2.0);
    }
    helper(MathUtils.class, "rootMeansSquaredError", X, Y).differs(HELPERS);
    helper(MathUtils.class, "clamp", 7, 1, 5);
    helper(MathUtils.class, "normalize", 2.0, 1.0, 5.0);
    helper(MathUtils.class, "normalize", X, 2.0);
    helper(MathUtils.class, "discretize", 3.5, 1.0, 5.0, 4);
    helper(MathUtils.class, "nextPowOf2", 33L);
    helper(MathUtils.class, "roundDouble", 1.23456, 2);
    helper(MathUtils.class, "roundFloat", 1.23456f, 2);
    helper(MathUtils.class, "bernoullis", 5.0, 2.0, 0.25);
    helper(MathUtils.class, "fromString", "1,2.5", ",");
    helper(MathUtils.class, "toDecimal", "1011");
    helper(MathUtils.class, "shuffleArray", INTS, 3L);
    once(
        "MathUtils's draws",
        in ->
            List.of(
                MathUtils.uniform(new Random(1), 2, 5),
                MathUtils.generateUniform(3).length,
                MathUtils.randomNumberBetween(4, 4),
                MathUtils.randomDoubleBetween(2, 2),
                MathUtils.randomFloatBetween(2, 2)));
  }

  private void arrays() {
    for (String name : "argMax argMin copy reverseCopy containsAnyNegative".split(" ", -1)) {
      helper(ArrayUtil.class, name, INTS);
      helper(ArrayUtil.class, name, LONGS);
    }
    for (String name : "toLongs toList of sum max min invertPermutation".split(" ", -1)) {
      helper(ArrayUtil.class, name, INTS);
    }
    for (Object values : List.of(INTS, LONGS)) {
      helper(ArrayUtil.class, "permute", values, INTS);
      helper(ArrayUtil.class, "keep", values, new int[] {0, 2});
      helper(ArrayUtil.class, "removeIndex", values, new int[] {0, 2});
    }
    for (String name : List.of("calcStrides", "calcStridesFortran", "reverse")) {
      helper(ArrayUtil.class, name, new int[] {2, 3, 4});
      helper(ArrayUtil.class, name, new long[] {2, 3, 4});
    }
    once(
            "ArrayUtil.reverse(even length)",
            in -> {
              int[] values = INTS.clone();
              ArrayUtil.reverse(values);
              return values;
            })
        .differs(HELPERS);
    helper(ArrayUtil.class, "sumLong", LONGS);
    helper(ArrayUtil.class, "invertPermutation", new long[] {2, 0, 1});
    helper(ArrayUtil.class, "copy", X);
    helper(ArrayUtil.class, "copy", new float[] {1, 2});
    helper(ArrayUtil.class, "fromBoolean", true);
    helper(ArrayUtil.class, "contains", INTS, 3);
    helper(ArrayUtil.class, "contains", LONGS, 1);
    helper(ArrayUtil.class, "nTimes", 3, 7);
    helper(ArrayUtil.class, "nTimes", 3L, 7L);
    once(
        "ArrayUtil's lists",
        in ->
            List.of(
                ArrayUtil.toArrayLong(List.of(1L, 2L)),
                ArrayUtil.toArrayDouble(List.of(1.5)),
                ArrayUtil.sum(List.of(1, 2)),
                ArrayUtil.combine(INTS, INTS),
                ArrayUtil.combine(LONGS, LONGS)));
  }

  /** Calls a static method with copies of the arguments, and gives its result and then those. */
  private Call helper(Class<?> owner, String name, Object... arguments) {
    Class<?>[] types = new Class<?>[arguments.length];
    for (int i = 0; i < types.length; i++) {
      types[i] = MethodType.methodType(arguments[i].getClass()).unwrap().returnType();
    }
    return once(
        owner.getSimpleName() + "." + name + List.of(types),
        in -> {
          Method method = owner.getMethod(name, types);
          List<Object> values = new ArrayList<>();
          for (Object it : arguments) {
            values.add(
                it instanceof int[] a
                    ? a.clone()
                    : it instanceof long[] b
                        ? b.clone()
                        : it instanceof double[] c ? c.clone() : it);
          }
          values.add(0, method.invoke(null, values.toArray()));
          return values;
        });
  }
}
