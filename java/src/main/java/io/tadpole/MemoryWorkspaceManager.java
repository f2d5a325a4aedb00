package io.tadpole;

import io.tadpole.internal.Caller;
import io.tadpole.internal.call.Bridge;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Keeps each thread's workspaces by id. See {@link Nd4j#getWorkspaceManager}. */
public final class MemoryWorkspaceManager {
  static final MemoryWorkspaceManager INSTANCE = new MemoryWorkspaceManager();

  private static final WorkspaceConfiguration WITHOUT_SCOPE =
      WorkspaceConfiguration.builder().policyReset(ResetPolicy.ENDOFBUFFER_REACHED).build();

  // A ThreadLocal would let a server's pooled threads keep this class loader alive.
  private final Map<Thread, Map<String, MemoryWorkspace>> byThread =
      Collections.synchronizedMap(new WeakHashMap<>());
  private volatile WorkspaceConfiguration defaults = WorkspaceConfiguration.builder().build();

  private MemoryWorkspaceManager() {}

  /** Sets the configuration of workspaces for which none is given. */
  public void setDefaultWorkspaceConfiguration(WorkspaceConfiguration configuration) {
    defaults = Bridge.required("setDefaultWorkspaceConfiguration", configuration);
  }

  /** Enters this thread's default workspace and returns it. */
  public MemoryWorkspace getAndActivateWorkspace() {
    return getAndActivateWorkspace(MemoryWorkspace.DEFAULT_ID);
  }

  /** Enters this thread's workspace {@code id}, making it if need be, and returns it. */
  public MemoryWorkspace getAndActivateWorkspace(String id) {
    return getAndActivateWorkspace(defaults, id);
  }

  /**
   * Enters this thread's workspace {@code id}, making it with {@code configuration} if need be, and
   * returns it.
   */
  public MemoryWorkspace getAndActivateWorkspace(WorkspaceConfiguration configuration, String id) {
    return findOrCreate("getAndActivateWorkspace", configuration, id).notifyScopeEntered();
  }

  /** Returns this thread's default workspace without entering it. */
  public MemoryWorkspace getWorkspaceForCurrentThread() {
    return getWorkspaceForCurrentThread(MemoryWorkspace.DEFAULT_ID);
  }

  /** Returns this thread's workspace {@code id}, made if need be, without entering it. */
  public MemoryWorkspace getWorkspaceForCurrentThread(String id) {
    return getWorkspaceForCurrentThread(defaults, id);
  }

  /**
   * Returns this thread's workspace {@code id}, made with {@code configuration} if need be, without
   * entering it.
   */
  public MemoryWorkspace getWorkspaceForCurrentThread(
      WorkspaceConfiguration configuration, String id) {
    return findOrCreate("getWorkspaceForCurrentThread", configuration, id);
  }

  private MemoryWorkspace findOrCreate(String op, WorkspaceConfiguration configuration, String id) {
    MemoryWorkspace existing = find(id);
    return existing != null ? existing : Caller.as(op, () -> createNewWorkspace(configuration, id));
  }

  /** Returns a new workspace with an id of its own. */
  public MemoryWorkspace createNewWorkspace(WorkspaceConfiguration configuration) {
    return createNewWorkspace(configuration, UUID.randomUUID().toString());
  }

  /** Returns a new workspace, which this thread finds under {@code id} from now on. */
  public MemoryWorkspace createNewWorkspace(WorkspaceConfiguration configuration, String id) {
    MemoryWorkspace workspace =
        new MemoryWorkspace(
            Bridge.required("createNewWorkspace", id),
            Bridge.required("createNewWorkspace", configuration));
    ofThisThread().put(id, workspace);
    return workspace;
  }

  /** Makes new arrays join no workspace and no scope, until the result is closed. */
  public MemoryWorkspace scopeOutOfWorkspaces() {
    return new MemoryWorkspace("ScopedOut", WITHOUT_SCOPE).notifyScopeEntered();
  }

  /** Returns whether this thread has a workspace {@code id}. */
  public boolean checkIfWorkspaceExists(String id) {
    return find(id) != null;
  }

  /** Returns whether this thread is inside its workspace {@code id}. */
  public boolean checkIfWorkspaceExistsAndActive(String id) {
    MemoryWorkspace workspace = find(id);
    return workspace != null && workspace.isScopeActive();
  }

  /** Returns whether this thread is inside any workspace. */
  public boolean anyWorkspaceActiveForCurrentThread() {
    return ofThisThread().values().stream().anyMatch(MemoryWorkspace::isScopeActive);
  }

  /** Returns the ids of this thread's workspaces, oldest first. */
  public List<String> getAllWorkspacesIdsForCurrentThread() {
    return new ArrayList<>(ofThisThread().keySet());
  }

  /** Returns this thread's workspaces, oldest first. */
  public List<MemoryWorkspace> getAllWorkspacesForCurrentThread() {
    return new ArrayList<>(ofThisThread().values());
  }

  /** Leaves {@code workspace} if it is active, and forgets it. */
  public void destroyWorkspace(MemoryWorkspace workspace) {
    Bridge.required("destroyWorkspace", workspace).destroyWorkspace();
    ofThisThread().remove(workspace.getId(), workspace);
  }

  /** Leaves and forgets all of this thread's workspaces. */
  public void destroyAllWorkspacesForCurrentThread() {
    getAllWorkspacesForCurrentThread().forEach(this::destroyWorkspace);
  }

  @Nullable MemoryWorkspace find(String id) {
    return ofThisThread().get(id);
  }

  private Map<String, MemoryWorkspace> ofThisThread() {
    return byThread.computeIfAbsent(Thread.currentThread(), thread -> new LinkedHashMap<>());
  }
}
