package io.tadpole.bench.worker;

import java.util.List;
import java.util.Map;
import java.util.concurrent.AbstractExecutorService;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/**
 * JMH's executor, whose threads outlive a round. ND4J's workspaces and OpenMP's teams belong to a
 * thread, so on new threads every round would build them again and be cold.
 */
public final class KeptThreads extends AbstractExecutorService {
  private static final Map<Integer, ExecutorService> POOLS = new ConcurrentHashMap<>();

  private final ExecutorService pool;
  private volatile boolean shutDown;

  /** JMH calls this, with a prefix for the names of threads. */
  public KeptThreads(int threads, String unusedPrefix) {
    pool = POOLS.computeIfAbsent(threads, Executors::newFixedThreadPool);
  }

  @Override
  public void execute(Runnable task) {
    pool.execute(task);
  }

  @Override
  public void shutdown() {
    shutDown = true;
  }

  @Override
  public List<Runnable> shutdownNow() {
    shutdown();
    return List.of();
  }

  @Override
  public boolean isShutdown() {
    return shutDown;
  }

  @Override
  public boolean isTerminated() {
    return shutDown;
  }

  @Override
  public boolean awaitTermination(long timeout, TimeUnit unit) {
    return shutDown;
  }
}
