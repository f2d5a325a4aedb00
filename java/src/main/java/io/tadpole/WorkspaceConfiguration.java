package io.tadpole;

/**
 * The settings of a workspace. Only {@link ResetPolicy} has an effect; the rest are kept as hints,
 * since the engine pools memory by itself.
 */
public final class WorkspaceConfiguration {
  private final AllocationPolicy policyAllocation;
  private final LearningPolicy policyLearning;
  private final SpillPolicy policySpill;
  private final MirroringPolicy policyMirroring;
  private final ResetPolicy policyReset;
  private final long initialSize;
  private final long minSize;
  private final long maxSize;
  private final double overallocationLimit;
  private final int cyclesBeforeInitialization;

  private WorkspaceConfiguration(WorkspaceConfigurationBuilder builder) {
    policyAllocation = builder.policyAllocation;
    policyLearning = builder.policyLearning;
    policySpill = builder.policySpill;
    policyMirroring = builder.policyMirroring;
    policyReset = builder.policyReset;
    initialSize = builder.initialSize;
    minSize = builder.minSize;
    maxSize = builder.maxSize;
    overallocationLimit = builder.overallocationLimit;
    cyclesBeforeInitialization = builder.cyclesBeforeInitialization;
  }

  /** Returns a builder with ND4J's defaults. */
  public static WorkspaceConfigurationBuilder builder() {
    return new WorkspaceConfigurationBuilder();
  }

  /** Returns the allocation policy, a hint. */
  public AllocationPolicy getPolicyAllocation() {
    return policyAllocation;
  }

  /** Returns the learning policy, a hint. */
  public LearningPolicy getPolicyLearning() {
    return policyLearning;
  }

  /** Returns the spill policy, a hint. */
  public SpillPolicy getPolicySpill() {
    return policySpill;
  }

  /** Returns the mirroring policy, a hint. */
  public MirroringPolicy getPolicyMirroring() {
    return policyMirroring;
  }

  /** Returns the policy that says when arrays end. */
  public ResetPolicy getPolicyReset() {
    return policyReset;
  }

  /** Returns the first size in bytes, a hint. */
  public long getInitialSize() {
    return initialSize;
  }

  /** Returns the least size in bytes, a hint. */
  public long getMinSize() {
    return minSize;
  }

  /** Returns the greatest size in bytes, a hint. */
  public long getMaxSize() {
    return maxSize;
  }

  /** Returns the share of spare room, a hint. */
  public double getOverallocationLimit() {
    return overallocationLimit;
  }

  /** Returns the number of passes to learn from, a hint. */
  public int getCyclesBeforeInitialization() {
    return cyclesBeforeInitialization;
  }

  /** Collects the settings. Each setter returns {@code this}. */
  public static final class WorkspaceConfigurationBuilder {
    private AllocationPolicy policyAllocation = AllocationPolicy.OVERALLOCATE;
    private LearningPolicy policyLearning = LearningPolicy.FIRST_LOOP;
    private SpillPolicy policySpill = SpillPolicy.EXTERNAL;
    private MirroringPolicy policyMirroring = MirroringPolicy.FULL;
    private ResetPolicy policyReset = ResetPolicy.BLOCK_LEFT;
    private long initialSize;
    private long minSize;
    private long maxSize;
    private double overallocationLimit = 0.3;
    private int cyclesBeforeInitialization;

    private WorkspaceConfigurationBuilder() {}

    /** Sets the allocation policy, a hint. */
    public WorkspaceConfigurationBuilder policyAllocation(AllocationPolicy value) {
      policyAllocation = value;
      return this;
    }

    /** Sets the learning policy, a hint. */
    public WorkspaceConfigurationBuilder policyLearning(LearningPolicy value) {
      policyLearning = value;
      return this;
    }

    /** Sets the spill policy, a hint. */
    public WorkspaceConfigurationBuilder policySpill(SpillPolicy value) {
      policySpill = value;
      return this;
    }

    /** Sets the mirroring policy, a hint. */
    public WorkspaceConfigurationBuilder policyMirroring(MirroringPolicy value) {
      policyMirroring = value;
      return this;
    }

    /** Sets the policy that says when arrays end. */
    public WorkspaceConfigurationBuilder policyReset(ResetPolicy value) {
      policyReset = value;
      return this;
    }

    /** Sets the first size in bytes, a hint. */
    public WorkspaceConfigurationBuilder initialSize(long value) {
      initialSize = value;
      return this;
    }

    /** Sets the least size in bytes, a hint. */
    public WorkspaceConfigurationBuilder minSize(long value) {
      minSize = value;
      return this;
    }

    /** Sets the greatest size in bytes, a hint. */
    public WorkspaceConfigurationBuilder maxSize(long value) {
      maxSize = value;
      return this;
    }

    /** Sets the share of spare room, a hint. */
    public WorkspaceConfigurationBuilder overallocationLimit(double value) {
      overallocationLimit = value;
      return this;
    }

    /** Sets the number of passes to learn from, a hint. */
    public WorkspaceConfigurationBuilder cyclesBeforeInitialization(int value) {
      cyclesBeforeInitialization = value;
      return this;
    }

    /** Returns the configuration. */
    public WorkspaceConfiguration build() {
      return new WorkspaceConfiguration(this);
    }
  }
}
