package io.tadpole.misuse;

import com.google.flatbuffers.FlatBufferBuilder;
import io.tadpole.Accumulation;
import io.tadpole.BinarySerde;
import io.tadpole.CustomOp;
import io.tadpole.DataBuffer;
import io.tadpole.DataType;
import io.tadpole.Expression;
import io.tadpole.FlatArray;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Op;
import io.tadpole.PreparedConv2d;
import io.tadpole.PreparedLinear;
import io.tadpole.RandomOp;
import io.tadpole.SaveOptions;
import io.tadpole.autodiff.Adam;
import io.tadpole.autodiff.Batches;
import io.tadpole.autodiff.Evaluation;
import io.tadpole.autodiff.EvaluationRecord;
import io.tadpole.autodiff.History;
import io.tadpole.autodiff.IMetric;
import io.tadpole.autodiff.Loss;
import io.tadpole.autodiff.LossCurve;
import io.tadpole.autodiff.MultiDataSetIterator;
import io.tadpole.autodiff.MultiDataSetPreProcessor;
import io.tadpole.autodiff.NameScope;
import io.tadpole.autodiff.OutAndGrad;
import io.tadpole.autodiff.RegressionEvaluation;
import io.tadpole.autodiff.SDVariable;
import io.tadpole.autodiff.SameDiff;
import io.tadpole.autodiff.TrainingConfig;
import io.tadpole.autodiff.UserOp;
import io.tadpole.complex.ComplexArray;
import io.tadpole.nn.Conv2DConfig;
import io.tadpole.numpy.Fft;
import io.tadpole.numpy.Generator;
import io.tadpole.numpy.Keywords;
import io.tadpole.numpy.Linalg;
import io.tadpole.numpy.Np;
import io.tadpole.sparse.SparseArray;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigInteger;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * Makes a value of any type that the API takes. Tadpole's types without a maker come from what
 * earlier calls returned.
 */
final class Arguments {
  private static final int KEPT_OF_A_TYPE = 12;

  private final Dice dice;
  private final Map<Class<?>, Supplier<?>> makers = new HashMap<>();
  private final Map<Class<?>, List<Object>> returned = new HashMap<>();
  private Operands operands;
  private SameDiff graph = SameDiff.create();

  Arguments(Dice dice) {
    this.dice = dice;
    operands = new Operands(dice);
    addPlainMakers();
    addInputAndOutputMakers();
    addTadpoleMakers();
  }

  private <T> void add(Class<T> type, Supplier<T> maker) {
    makers.put(type, maker);
  }

  private void addPlainMakers() {
    add(boolean.class, dice::flag);
    add(
        char.class,
        () ->
            dice.awkward()
                ? dice.pick('x', '\0', 'a')
                : dice.pick('c', 'f', 'L', 'N', 'N', 'U', 'U', 'V'));
    add(byte.class, () -> (byte) dice.integer());
    add(short.class, () -> (short) dice.integer());
    add(
        int.class,
        () -> (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, dice.integer())));
    add(long.class, dice::integer);
    add(float.class, () -> (float) dice.real());
    add(double.class, dice::real);
    add(
        Number.class,
        () ->
            dice.awkward() && dice.below(4) == 0
                ? BigInteger.TWO.pow(64)
                : dice.<Number>pick(dice.real(), dice.integer(), (int) dice.integer()));
    add(
        String.class,
        () ->
            dice.awkward()
                ? dice.pick("", "\0", "missing/x.npy", "ij,jk->zz", "((", "é😀")
                : dice.pick(
                    "a", "a", "float", "a.npy", "a.csv", "a.tadpole", "GZIP", "ij,jk->ik", ","));
    add(Object.class, () -> dice.<Object>pick(operands.next(), "x", 0, 1));
    add(java.util.Random.class, () -> new java.util.Random(dice.integer()));
    add(DoubleSupplier.class, () -> () -> 1.5);
    add(Runnable.class, () -> () -> {});
    add(DoubleUnaryOperator.class, () -> x -> x + 1);
    makers.put(Class.class, () -> String.class);
    makers.put(Function.class, Function::identity);
  }

  /** File names are relative, and the JVM runs in a directory of the test's. */
  private void addInputAndOutputMakers() {
    add(Path.class, () -> Path.of(fileName()));
    add(File.class, () -> new File(dice.awkward() && dice.flag() ? "\0" : fileName()));
    add(Charset.class, () -> dice.pick(StandardCharsets.UTF_8, StandardCharsets.UTF_16));
    add(InputStream.class, () -> new ByteArrayInputStream(bytes()));
    add(DataInputStream.class, () -> new DataInputStream(new ByteArrayInputStream(bytes())));
    add(OutputStream.class, ByteArrayOutputStream::new);
    add(DataOutputStream.class, () -> new DataOutputStream(new ByteArrayOutputStream()));
    add(Nd4j.ContentWriter.class, () -> out -> out.write(bytes()));
    add(byte[].class, this::bytes);
    add(
        Buffer.class,
        () ->
            dice.<Buffer>pick(
                buffer(),
                buffer().asDoubleBuffer(),
                buffer().asShortBuffer(),
                buffer().asCharBuffer()));
    add(ByteBuffer.class, () -> dice.flag() ? buffer() : ByteBuffer.wrap(bytes()));
    add(DoubleBuffer.class, () -> buffer().asDoubleBuffer());
    add(FloatBuffer.class, () -> buffer().asFloatBuffer());
    add(
        LongBuffer.class,
        () -> dice.flag() ? buffer().asLongBuffer() : LongBuffer.wrap(shapeInfo()));
    add(
        IntBuffer.class,
        () ->
            dice.flag()
                ? buffer().asIntBuffer()
                : IntBuffer.wrap(
                    Arrays.stream(shapeInfo()).mapToInt(word -> (int) word).toArray()));
    add(BufferedImage.class, () -> new BufferedImage(3, 2, BufferedImage.TYPE_INT_ARGB));
    add(FlatBufferBuilder.class, FlatBufferBuilder::new);
  }

  private void addTadpoleMakers() {
    add(INDArray.class, () -> operands.next());
    add(DataType.class, () -> dice.awkward() ? dice.pick(DataType.values()) : operands.usualType);
    add(
        DataBuffer.class,
        () ->
            dice.below(4) == 0
                ? Nd4j.createBuffer(shapeInfo())
                : maybeClosed(operands.nextOpen().data(), DataBuffer::close));
    add(Expression.class, () -> Expression.of(operands.nextOpen()).mul(2));
    add(
        ComplexArray.class,
        () ->
            maybeClosed(
                ComplexArray.of(Nd4j.ones(DataType.FLOAT, shapeOfRankUpTo(31))),
                ComplexArray::close));
    add(SparseArray.class, this::sparse);
    add(FlatArray.class, this::flatArray);
    add(Op.class, () -> new UserOps.Identity(operands.next()));
    add(RandomOp.class, () -> new UserOps.Identity(operands.next()));
    add(Accumulation.class, () -> new UserOps.Identity(operands.next()));
    add(
        CustomOp.class,
        () -> new UserOps.Custom(List.of(operands.next()), List.of(operands.next())));
    add(History.class, () -> Trained.HISTORY);
    add(LossCurve.class, () -> Trained.HISTORY.lossCurve());
    add(Loss.class, () -> Trained.HISTORY.lossCurve().lastMeanLoss());
    add(EvaluationRecord.class, () -> Trained.HISTORY.finalTrainingEvaluations());
    add(
        IMetric.class,
        () -> dice.below(2) == 0 ? Evaluation.Metric.F1 : RegressionEvaluation.Metric.R2);
    add(Batches.class, Trained.Source::new);
    add(MultiDataSetIterator.class, Trained.Source::new);
    add(MultiDataSetPreProcessor.class, () -> batch -> {});
    add(Linalg.class, () -> Np.linalg);
    add(Fft.class, () -> Np.fft);
    add(Generator.class, () -> Np.defaultRng(dice.integer()));
    add(Keywords.class, this::keywords);
    makers.put(Keywords.class.getSuperclass(), this::keywords);
    add(
        PreparedConv2d.class,
        () ->
            Nd4j.cnn().prepareConv2d(Nd4j.ones(1, 1, 3, 2), null, Conv2DConfig.builder().build()));
    add(PreparedLinear.class, () -> Nd4j.nn().prepareLinear(Nd4j.ones(3, 3), null));
    addWithParents(SameDiff.class, this::trainableGraph);
    addWithParents(SDVariable.class, this::variable);
    for (Field namespace : SameDiff.class.getFields()) {
      addWithParents(
          namespace.getType(),
          () -> ReflectionSupport.tryToReadFieldValue(namespace, graph).toOptional().orElseThrow());
    }
    add(UserOp.class, () -> new UserOps.Passing("passing"));
    add(NameScope.class, () -> graph.withNameScope("scope"));
    add(
        OutAndGrad.class,
        () -> trainableGraph().calculateGradientsAndOutputs(null, null, List.of("a")));
  }

  private void addWithParents(Class<?> type, Supplier<Object> maker) {
    for (Class<?> each = type; each != Object.class; each = each.getSuperclass()) {
      makers.put(each, maker);
    }
  }

  /** Begins another call, and returns what will hold its arrays. */
  Operands nextCall() {
    operands = new Operands(dice);
    graph = SameDiff.create();
    return operands;
  }

  /** Keeps a call's result, as a receiver or an argument of later calls. */
  void keep(Object result) {
    if (result instanceof Object[] items) {
      Arrays.stream(items).limit(2).forEach(this::keep);
    } else if (result != null && !(result instanceof INDArray)) {
      keepAs(result.getClass(), result);
    }
  }

  private void keepAs(Class<?> type, Object result) {
    if (type == null || !isOurs(type) || makers.containsKey(type)) {
      return;
    }
    List<Object> kept = returned.computeIfAbsent(type, unused -> new ArrayList<>());
    if (kept.size() == KEPT_OF_A_TYPE) {
      kept.set(dice.below(KEPT_OF_A_TYPE), result);
    } else {
      kept.add(result);
    }
    keepAs(type.getSuperclass(), result);
    List.of(type.getInterfaces()).forEach(role -> keepAs(role, result));
  }

  private static boolean isOurs(Class<?> type) {
    return type.getName().startsWith("io.tadpole.");
  }

  /** Returns an argument, which is sometimes null. */
  Object argument(Type type) {
    boolean primitive = type instanceof Class<?> plain && plain.isPrimitive();
    return !primitive && dice.awkward() && dice.below(6) == 0 ? null : value(type);
  }

  /** Returns a value of the type, or null if no call has given one yet. */
  Object value(Type type) {
    if (type instanceof ParameterizedType generic) {
      return container((Class<?>) generic.getRawType(), generic.getActualTypeArguments());
    } else if (type instanceof GenericArrayType array) {
      return javaArray(
          (Class<?>) ((ParameterizedType) array.getGenericComponentType()).getRawType());
    } else if (type instanceof WildcardType wildcard) {
      return value(wildcard.getUpperBounds()[0]);
    } else if (type instanceof TypeVariable<?> variable) {
      return value(variable.getBounds()[0]);
    }
    Class<?> plain = MethodType.methodType((Class<?>) type).unwrap().returnType();
    if (makers.containsKey(plain)) {
      return makers.get(plain).get();
    } else if (plain.isEnum()) {
      return dice.pick(plain.getEnumConstants());
    } else if (plain.isArray()) {
      return javaArray(plain.getComponentType());
    } else if (plain.isAssignableFrom(INDArray.class)) {
      return operands.next();
    } else if (!isOurs(plain)) {
      throw new AssertionError("Add a maker of " + plain);
    }
    return returned.containsKey(plain) ? dice.pick(returned.get(plain).toArray()) : null;
  }

  private Object container(Class<?> kind, Type[] items) {
    if (kind == Map.class) {
      Map<Object, Object> map = new LinkedHashMap<>();
      for (int left = count() - dice.below(2); left > 0; left--) {
        map.put(argument(items[0]), argument(items[1]));
      }
      return map;
    } else if (!Iterable.class.isAssignableFrom(kind)) {
      return value(kind);
    }
    Collection<Object> collection = kind == Set.class ? new LinkedHashSet<>() : new ArrayList<>();
    for (int left = count(); left > 0; left--) {
      collection.add(argument(items[0]));
    }
    return collection;
  }

  private Object javaArray(Class<?> component) {
    if ((component == int.class || component == long.class) && dice.below(4) > 0) {
      long[] integers = integers();
      return component == long.class
          ? integers
          : Arrays.stream(integers)
              .mapToInt(value -> (int) Math.min(value, Integer.MAX_VALUE))
              .toArray();
    }
    int length =
        component.isPrimitive() && dice.flag() ? Operands.length(operands.usualShape) : count();
    Object array = Array.newInstance(component, length);
    for (int i = 0; i < length; i++) {
      Array.set(array, i, argument(component));
    }
    return array;
  }

  /** Returns what could be a shape, an index, a permutation or a shape's description. */
  private long[] integers() {
    long[] integers = operands.usualShape.clone();
    switch (dice.awkward() && dice.below(4) == 0 ? -1 : dice.below(8)) {
      case -1 -> integers = LongStream.generate(() -> 1).limit(33).toArray();
      case 0, 1 -> Arrays.fill(integers, 0);
      case 2 -> Arrays.setAll(integers, axis -> axis);
      case 3 -> integers = shapeInfo();
      case 4 -> integers = new long[] {dice.integer()};
      default -> {}
    }
    while (integers.length > 0 && dice.awkward()) {
      integers[dice.below(integers.length)] = dice.integer();
    }
    return integers;
  }

  private long[] shapeInfo() {
    long[] words = Nd4j.zeros(DataType.FLOAT, operands.usualShape).shapeInfoDataBuffer().asLong();
    if (dice.awkward()) {
      words[dice.below(words.length)] = dice.integer();
    }
    return words;
  }

  private long[] shapeOfRankUpTo(int rank) {
    long[] shape = operands.nextOpen().shape();
    return Arrays.copyOf(shape, Math.min(shape.length, rank));
  }

  private <T> T maybeClosed(T value, Consumer<T> close) {
    if (dice.awkward() && dice.below(4) == 0) {
      close.accept(value);
    }
    return value;
  }

  /** Half of the time there is one keyword, which many functions take, of any kind of value. */
  private Keywords keywords() {
    String name = dice.pick("axis", "axis", "dtype", "keepdims", "ddof", "n", "k", "mode", "size");
    Class<?> type =
        name.equals("dtype")
            ? DataType.class
            : name.equals("keepdims") ? boolean.class : long.class;
    return dice.flag()
        ? Keywords.NONE
        : Keywords.NONE.with(name, value(dice.awkward() ? Object.class : type));
  }

  private FlatArray flatArray() {
    byte[] bytes = Nd4j.toFlatBuffer(Nd4j.ones(2, 3));
    FlatArray table = FlatArray.getRootAsFlatArray(ByteBuffer.wrap(bytes));
    damage(bytes);
    return table;
  }

  private SparseArray sparse() {
    if (dice.awkward()) {
      return SparseArray.zeros(
          dice.pick(DataType.values()),
          dice.pick(
              new long[] {1L << 40},
              new long[] {3, 1L << 40},
              new long[] {1L << 40, 3},
              new long[] {0, 3}));
    }
    INDArray dense = operands.nextOpen();
    return SparseArray.fromDense(dense.rank() == 0 ? dense.reshape(1) : dense);
  }

  private SameDiff trainableGraph() {
    graph.var("a", Nd4j.ones(DataType.DOUBLE, operands.usualShape)).sum();
    graph.setTrainingConfig(TrainingConfig.builder().updater(new Adam()).build());
    return graph;
  }

  private SDVariable variable() {
    SameDiff owner = dice.awkward() && dice.below(4) == 0 ? SameDiff.create() : graph;
    if (dice.awkward() && dice.below(4) == 0) {
      return owner.placeHolder("fed" + owner.variables().size(), operands.usualType, -1, 3);
    }
    INDArray value = operands.nextOpen();
    return value.dataType().isFPType() ? owner.var(value) : owner.constant(value);
  }

  private String fileName() {
    if (dice.awkward()) {
      return dice.pick("", ".", "missing/x.npy", "a.unknown", "a.mtx");
    }
    String name = dice.pick("a.npy", "a.npz", "a.csv", "a.tadpole", "a.safetensors", "a.bin");
    // Otherwise it holds whatever an earlier call left there.
    if (dice.flag()) {
      try {
        Nd4j.save(
            Map.of("a", Nd4j.ones(DataType.DOUBLE, 3, 3)),
            Path.of(name),
            SaveOptions.defaults().withSync(false));
      } catch (UncheckedIOException e) {
        // Windows keeps a file that an earlier call has mapped.
        if (!String.valueOf(e.getMessage()).contains("mapped or in use")) {
          throw e;
        }
      }
    }
    return name;
  }

  private byte[] bytes() {
    INDArray array = Nd4j.ones(2, 3);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      switch (dice.below(6)) {
        case 0 -> out.write(Nd4j.toFlatBuffer(array));
        case 1 -> out.write(Nd4j.toNpyByteArray(array));
        case 2 -> out.write(Nd4j.toByteArray(array));
        case 3 -> BinarySerde.writeArrayToOutputStream(array, out);
        case 4 -> out.write("1,2\n3,4\n".getBytes(StandardCharsets.UTF_8));
        default -> out.write(new byte[9]);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return damage(out.toByteArray());
  }

  private byte[] damage(byte[] bytes) {
    while (dice.awkward()) {
      bytes[dice.below(bytes.length)] = (byte) dice.integer();
    }
    return bytes;
  }

  private ByteBuffer buffer() {
    ByteBuffer buffer = dice.flag() ? ByteBuffer.allocateDirect(72) : ByteBuffer.allocate(72);
    return (dice.awkward() ? buffer.asReadOnlyBuffer() : buffer)
        .position(dice.awkward() ? dice.pick(1, 72) : 0)
        .order(dice.awkward() ? ByteOrder.BIG_ENDIAN : ByteOrder.nativeOrder());
  }

  private int count() {
    return dice.awkward() ? 0 : 1 + dice.below(3);
  }
}
