package io.tadpole;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.memory.Region;
import io.tadpole.internal.memory.Storage;
import org.jspecify.annotations.Nullable;

/**
 * ND4J's ways to copy an array between workspaces, which are scopes here. Each returns {@code this}
 * where no copy is needed.
 */
public sealed interface Workspaces permits INDArray {
  /**
   * Returns a copy that belongs to the workspace around the current one, or to none; {@code this}
   * if it is there already or is in no workspace.
   */
  default INDArray leverage() {
    Region current = Region.current();
    return self().isAttached()
        ? copyTo("leverage", current == null ? null : current.parent())
        : self();
  }

  /**
   * Like {@link #leverageTo(String, boolean)}, and returns {@code this} if there is no such
   * workspace.
   */
  default INDArray leverageTo(String id) {
    return leverageTo(id, false);
  }

  /**
   * Returns a copy that belongs to this thread's workspace {@code id}, or to none if that is not
   * active; {@code this} if it is there already or is in no workspace.
   *
   * @throws ND4JIllegalStateException if {@code enforceExistence} is set and there is no such
   *     workspace
   */
  default INDArray leverageTo(String id, boolean enforceExistence) {
    if (!self().isAttached()) {
      return self();
    }
    MemoryWorkspace target = MemoryWorkspaceManager.INSTANCE.find(id);
    if (target == null && enforceExistence) {
      throw new ND4JIllegalStateException(
          "leverageTo: this thread has no workspace "
              + id
              + ". It has "
              + MemoryWorkspaceManager.INSTANCE.getAllWorkspacesIdsForCurrentThread()
              + ".");
    }
    return target == null ? self() : copyTo("leverageTo", target.region());
  }

  /**
   * Like {@link #leverageTo(String)}, but the copy belongs to no workspace if there is none called
   * {@code id}.
   */
  default INDArray leverageOrDetach(String id) {
    MemoryWorkspace target = MemoryWorkspaceManager.INSTANCE.find(id);
    return self().isAttached()
        ? copyTo("leverageOrDetach", target == null ? null : target.region())
        : self();
  }

  /** Returns a copy that belongs to the current workspace, or {@code this} if none is open. */
  default INDArray migrate() {
    return migrate(false);
  }

  /**
   * Like {@link #migrate()}; if no workspace is open and {@code detachOnNoWs} is set, returns
   * {@link INDArray#detach}.
   */
  default INDArray migrate(boolean detachOnNoWs) {
    if (Region.current() != null) {
      return Caller.as("migrate", () -> self().dup(self().ordering()));
    }
    return detachOnNoWs ? Caller.as("migrate", self()::detach) : self();
  }

  private INDArray copyTo(String op, @Nullable Region target) {
    Storage storage = Engine.value(op, this).storage();
    storage.checkOpen(op);
    if (storage.region() == target) {
      return self();
    }
    Region current = Region.current();
    Region.resume(target);
    try {
      return ArrayCalls.copy(op, self(), self().dataType(), self().ordering());
    } finally {
      Region.resume(current);
    }
  }

  private INDArray self() {
    return (INDArray) this;
  }
}
