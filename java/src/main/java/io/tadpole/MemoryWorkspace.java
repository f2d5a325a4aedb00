package io.tadpole;

import io.tadpole.internal.memory.Region;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * A named {@link Scope} that its thread can enter again and again. Arrays made inside it are closed
 * when it is left, unless {@link INDArray#detach} or {@link Workspaces} let them out. {@link
 * Nd4j#getWorkspaceManager} makes workspaces.
 */
public final class MemoryWorkspace implements AutoCloseable {
  /** The id of a thread's workspace for which none is given. */
  public static final String DEFAULT_ID = "DefaultWorkspace";

  /** One entry: the region to go back to, and whether leaving ends the workspace's own. */
  private record Visit(@Nullable Region previous, boolean opened) {}

  private final String id;
  private final WorkspaceConfiguration configuration;
  // Not the Thread itself, which the manager must hold weakly.
  private final long threadId = Thread.currentThread().getId();
  private final Deque<Visit> visits = new ArrayDeque<>();
  private @Nullable Region region;

  MemoryWorkspace(String id, WorkspaceConfiguration configuration) {
    this.id = id;
    this.configuration = configuration;
  }

  /** Returns the name under which the thread finds this workspace. */
  public String getId() {
    return id;
  }

  /** Returns the configuration that the workspace was made with. */
  public WorkspaceConfiguration getWorkspaceConfiguration() {
    return configuration;
  }

  /** Returns whether the workspace was entered and not yet left. */
  public boolean isScopeActive() {
    return !visits.isEmpty();
  }

  /**
   * Enters the workspace and returns {@code this}. Entries nest: the arrays end when the outermost
   * is left.
   */
  public MemoryWorkspace notifyScopeEntered() {
    checkThread("notifyScopeEntered");
    boolean opens =
        region() == null && configuration.getPolicyReset() != ResetPolicy.ENDOFBUFFER_REACHED;
    visits.push(new Visit(Region.current(), opens));
    if (opens) {
      region = Region.open();
    } else {
      Region.resume(region);
    }
    return this;
  }

  /**
   * Makes new arrays join this workspace, though another is open inside it, until the matching
   * {@link #close}. Returns {@code this}.
   */
  public MemoryWorkspace notifyScopeBorrowed() {
    return notifyScopeEntered();
  }

  /** Leaves the workspace, as {@link #close} does, and returns {@code this}. */
  public MemoryWorkspace notifyScopeLeft() {
    close();
    return this;
  }

  /** Undoes the latest entry. On a workspace that is not active it does nothing. */
  @Override
  public void close() {
    checkThread("close");
    Visit visit = visits.poll();
    if (visit == null) {
      return;
    }
    if (visit.opened() && region != null) {
      region.end("close");
      region = null;
    } else if (region == null ? Region.current() == null : region() != null) {
      // Blocks that were left out of order must not bring an ended region back.
      Region.returnTo(visit.previous());
    }
  }

  /** Undoes every entry, which closes the workspace's arrays. It can be entered again. */
  public void destroyWorkspace() {
    while (isScopeActive()) {
      close();
    }
  }

  /** Returns the open region that holds this workspace's arrays, if there is one. */
  @Nullable Region region() {
    return region == null || region.hasEnded() ? null : region;
  }

  private void checkThread(String op) {
    if (threadId != Thread.currentThread().getId()) {
      throw new IllegalStateException(
          op
              + ": the workspace "
              + id
              + " belongs to another thread. Get one from the manager on each thread.");
    }
  }
}
