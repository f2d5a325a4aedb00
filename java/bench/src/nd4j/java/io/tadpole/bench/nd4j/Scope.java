package io.tadpole.bench.nd4j;

import org.nd4j.linalg.api.memory.MemoryWorkspace;
import org.nd4j.linalg.api.memory.conf.WorkspaceConfiguration;
import org.nd4j.linalg.api.memory.enums.AllocationPolicy;
import org.nd4j.linalg.api.memory.enums.LearningPolicy;
import org.nd4j.linalg.api.memory.enums.SpillPolicy;
import org.nd4j.linalg.factory.Nd4j;

/** What ND4J has for a scope: a workspace, which grows to fit a step and is then reused. */
final class Scope implements AutoCloseable {
  private static final WorkspaceConfiguration GROWING =
      WorkspaceConfiguration.builder()
          .initialSize(64 << 20)
          .policyAllocation(AllocationPolicy.OVERALLOCATE)
          .policyLearning(LearningPolicy.FIRST_LOOP)
          .policySpill(SpillPolicy.REALLOCATE)
          .build();

  private final MemoryWorkspace workspace =
      Nd4j.getWorkspaceManager().getAndActivateWorkspace(GROWING, "step");

  @Override
  public void close() {
    workspace.close();
  }
}
