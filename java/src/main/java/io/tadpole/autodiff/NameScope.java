package io.tadpole.autodiff;

import java.io.Closeable;

/** While it is open, new variables' names start with its own and a slash. */
public final class NameScope implements Closeable {
  private final SameDiff graph;
  private final String name;

  /** With those of the scopes around it. */
  final String path;

  NameScope(SameDiff graph, String name, String path) {
    this.graph = graph;
    this.name = name;
    this.path = path;
  }

  /** Returns the name, without those of the scopes around it. */
  public String getName() {
    return name;
  }

  /** Returns the graph. */
  public SameDiff getSameDiff() {
    return graph;
  }

  /** Ends the scope, and any that were opened inside it. A second time it does nothing. */
  @Override
  public void close() {
    int at = graph.scopes.indexOf(this);
    if (at >= 0) {
      graph.scopes.subList(at, graph.scopes.size()).clear();
    }
  }

  @Override
  public String toString() {
    return "NameScope(" + name + ")";
  }
}
