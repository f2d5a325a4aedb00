package io.tadpole;

import static io.tadpole.Fixtures.counting;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WorkspacesTest {
  private final MemoryWorkspaceManager manager = Nd4j.getWorkspaceManager();

  @AfterEach
  void noRegionStaysOpen() {
    manager.destroyAllWorkspacesForCurrentThread();
    assertThat(counting(2).isAttached()).isFalse();
  }

  @Test
  void eachPassClosesItsOwnArrays() {
    for (long length : new long[] {3, 10_000}) {
      MemoryWorkspace workspace = manager.getAndActivateWorkspace("loop");
      INDArray inside = counting(length);
      assertThat(inside.getDouble(2)).isEqualTo(3);
      workspace.close();
      workspace.close();
      assertThatThrownBy(() -> inside.getDouble(2)).isInstanceOf(IllegalStateException.class);
    }
    assertThat(manager.getAllWorkspacesIdsForCurrentThread()).containsExactly("loop");
  }

  @Test
  void arraysOfANestedEntryLastUntilTheOutermostIsLeft() {
    MemoryWorkspace outer = manager.getAndActivateWorkspace("outer");
    MemoryWorkspace inner = manager.getAndActivateWorkspace("inner");
    outer.notifyScopeBorrowed();
    INDArray borrowed = counting(2);
    outer.close();
    INDArray ofInner = counting(2);
    inner.close();
    assertThat(ofInner.wasClosed()).isTrue();
    assertThat(borrowed.wasClosed()).isFalse();
    outer.close();
    assertThat(borrowed.wasClosed()).isTrue();
  }

  @Test
  void aLeveragedViewIsACopyThatEndsWithTheTarget() {
    MemoryWorkspace outer = manager.getAndActivateWorkspace("outer");
    MemoryWorkspace inner = manager.getAndActivateWorkspace("inner");
    INDArray column = counting(3, 4).getColumn(1);
    List<INDArray> copies = List.of(column.leverage(), column.leverageTo("outer"));
    INDArray free = column.leverageOrDetach("absent");
    assertThatThrownBy(() -> column.leverageTo("absent", true))
        .hasMessageContaining("[outer, inner]");
    inner.close();
    assertThat(column.wasClosed()).isTrue();
    assertThat(copies).containsOnly(free);
    outer.close();
    assertThat(copies).allMatch(INDArray::wasClosed);
    assertThat(free.getDouble(2)).isEqualTo(10);
  }

  @Test
  void migrateLeavesTheOriginalAlone() {
    INDArray original = counting(2);
    MemoryWorkspace workspace = manager.getAndActivateWorkspace();
    INDArray copy = original.migrate();
    workspace.close();
    assertThat(copy.wasClosed()).isTrue();
    assertThat(original.getDouble(1)).isEqualTo(2);
  }

  @Test
  void arraysOfACircularWorkspaceOutliveTheBlock() {
    WorkspaceConfiguration circular =
        WorkspaceConfiguration.builder().policyReset(ResetPolicy.ENDOFBUFFER_REACHED).build();
    MemoryWorkspace workspace = manager.getAndActivateWorkspace(circular, "ring");
    INDArray inside = counting(2);
    workspace.close();
    assertThat(inside.getDouble(1)).isEqualTo(2);
  }

  @Test
  void leavingOutOfOrderRevivesNothing() {
    MemoryWorkspace workspace = manager.getAndActivateWorkspace("outer");
    MemoryWorkspace none = manager.scopeOutOfWorkspaces();
    INDArray free = counting(2);
    workspace.close();
    none.close();
    assertThat(free.add(1).getDouble(1)).isEqualTo(3);
  }

  @Test
  void workspacesBelongToOneThread() {
    MemoryWorkspace mine = manager.getAndActivateWorkspace("mine");
    assertThat(
            CompletableFuture.supplyAsync(
                    () -> manager.checkIfWorkspaceExists("mine"), task -> new Thread(task).start())
                .join())
        .isFalse();
    assertThatThrownBy(
            () -> CompletableFuture.runAsync(mine::close, task -> new Thread(task).start()).join())
        .hasMessageContaining("another thread");
    assertThat(mine.isScopeActive()).isTrue();
  }
}
