package io.tadpole;

import io.tadpole.internal.call.Bridge;
import java.util.List;
import java.util.Properties;

/** Runs op objects, at once and on the calling thread. See {@link Nd4j#getExecutioner}. */
public final class OpExecutioner {
  static final OpExecutioner INSTANCE = new OpExecutioner();

  /** ND4J's modes of profiling. None has an effect here. */
  public enum ProfilingMode {
    /** No profiling. */
    DISABLED,
    /** In ND4J, a NaN throws. */
    NAN_PANIC,
    /** In ND4J, an infinity throws. */
    INF_PANIC,
    /** In ND4J, either throws. */
    ANY_PANIC,
    /** In ND4J, ops are timed. */
    OPERATIONS,
    /** In ND4J, callers are timed. */
    METHODS,
    /** In ND4J, both are timed. */
    ALL,
    /** Using an array after its workspace throws, as it always does here. */
    SCOPE_PANIC,
    /** In ND4J, copies are timed. */
    BANDWIDTH,
  }

  /** Where ops run. */
  public enum ExecutionerType {
    /** On the processor, as all do here. */
    NATIVE_CPU,
    /** On a graphics card. */
    CUDA
  }

  private volatile ProfilingMode profilingMode = ProfilingMode.SCOPE_PANIC;
  private volatile boolean debug;
  private volatile boolean verbose;

  private OpExecutioner() {}

  /** Runs {@code op} and returns its result, {@link Op#z}. */
  public INDArray exec(Op op) {
    return Bridge.required("exec", op).compute();
  }

  /** Runs {@code op} with the generator {@code random}, and returns its result. */
  public INDArray exec(RandomOp op, Random random) {
    return Bridge.required("exec", op).compute(Bridge.required("exec", random));
  }

  /** Returns what {@link CustomOp#calculateOutputShape} gives. */
  public List<LongShapeDescriptor> calculateOutputShape(CustomOp op) {
    return Bridge.required("calculateOutputShape", op).calculateOutputShape();
  }

  /** Returns new arrays of zeros, of the types and shapes of the outputs of {@code op}. */
  public INDArray[] allocateOutputArrays(CustomOp op) {
    return Bridge.required("allocateOutputArrays", op).calculateOutputShape().stream()
        .map(Nd4j::create)
        .toArray(INDArray[]::new);
  }

  /** Runs {@code op} and returns its outputs. */
  public INDArray[] exec(CustomOp op) {
    return execAndReturn(Bridge.required("exec", op)).outputArguments().toArray(new INDArray[0]);
  }

  /**
   * Runs {@code op} along {@code dimensions} and returns its result. {@code Integer.MAX_VALUE}
   * means all axes.
   *
   * @deprecated give the axes to the op's constructor
   */
  @Deprecated
  public INDArray exec(Accumulation op, int... dimensions) {
    Bridge.required("exec", op).setDimensions(dimensions);
    return op.compute();
  }

  /** Runs {@code op} and returns it. */
  public <T extends Op> T execAndReturn(T op) {
    Bridge.required("execAndReturn", op).compute();
    return op;
  }

  /** Runs {@code op} and returns it. */
  public <T extends CustomOp> T execAndReturn(T op) {
    Bridge.required("execAndReturn", op).compute();
    return op;
  }

  /** Returns at once: ND4J waits here for queued work, and no op is ever queued. */
  public void commit() {}

  /** Returns at once, as {@link #commit} does. */
  public void push() {}

  /** Returns {@code NATIVE_CPU}. */
  public ExecutionerType type() {
    return ExecutionerType.NATIVE_CPU;
  }

  /** Keeps the mode, which has no effect: no result is checked for NaN, and nothing is timed. */
  public void setProfilingMode(ProfilingMode mode) {
    profilingMode = Bridge.required("setProfilingMode", mode);
  }

  /** Returns the mode that was set. */
  public ProfilingMode getProfilingMode() {
    return profilingMode;
  }

  /** Keeps the setting, which has no effect. */
  public void enableDebugMode(boolean enable) {
    debug = enable;
  }

  /** Returns what {@link #enableDebugMode} set. */
  public boolean isDebug() {
    return debug;
  }

  /** Keeps the setting, which has no effect. */
  public void enableVerboseMode(boolean enable) {
    verbose = enable;
  }

  /** Returns what {@link #enableVerboseMode} set. */
  public boolean isVerbose() {
    return verbose;
  }

  /** Returns new properties that describe the engine, under ND4J's keys. */
  public Properties getEnvironmentInformation() {
    Properties facts = new Properties();
    facts.put("backend", "CPU");
    facts.put("os", System.getProperty("os.name"));
    facts.put("cores", Runtime.getRuntime().availableProcessors());
    facts.put("memory.available", Runtime.getRuntime().maxMemory());
    facts.put("blas.vendor", "TADPOLE");
    facts.put("blas.threads", Environment.INSTANCE.maxThreads());
    facts.put("omp.threads", Environment.INSTANCE.maxThreads());
    return facts;
  }

  /** Logs {@link #getEnvironmentInformation} to the logger {@code io.tadpole}. */
  public void printEnvironmentInformation() {
    System.getLogger("io.tadpole").log(System.Logger.Level.INFO, getEnvironmentInformation());
  }
}
