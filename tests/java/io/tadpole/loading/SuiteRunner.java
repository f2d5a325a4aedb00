package io.tadpole.loading;

import io.tadpole.Nd4j;
import io.tadpole.internal.load.Platform;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.ClassNameFilter;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/**
 * Runs the tests where Gradle cannot, for {@code ./dev platforms}. It takes the names of classes,
 * or runs all. The file in {@code suite.leftOut} lists classes and methods to leave out. Names are
 * written as in {@code maths.FastPathsTest} and {@code ProductsTest#method}.
 */
final class SuiteRunner implements TestExecutionListener, PostDiscoveryFilter {
  private static final String PACKAGE = "io.tadpole.";

  private final List<String> toLeaveOut;
  private final Set<String> leftOut = new TreeSet<>();
  private final Map<String, Long> starts = new HashMap<>();

  private SuiteRunner(List<String> toLeaveOut) {
    this.toLeaveOut = toLeaveOut;
  }

  public static void main(String[] classes) throws IOException {
    String list = System.getProperty("suite.leftOut", "");
    SuiteRunner runner =
        new SuiteRunner(list.isEmpty() ? List.of() : Files.readAllLines(Path.of(list)));
    LauncherDiscoveryRequestBuilder request =
        LauncherDiscoveryRequestBuilder.request()
            .filters(TagFilter.excludeTags("large"), runner)
            .filters(ClassNameFilter.includeClassNamePatterns(".*Test(\\$.*)?"));
    if (OS.WINDOWS.isCurrentOs()) {
      // Windows cannot delete a file that is still mapped.
      request.configurationParameter(TempDir.DEFAULT_CLEANUP_MODE_PROPERTY_NAME, "never");
    }
    for (String name : classes) {
      request.selectors(DiscoverySelectors.selectClass(PACKAGE + name));
    }
    if (classes.length == 0) {
      Set<Path> roots = Set.of(ChildJvm.locationOf(SuiteRunner.class));
      request.selectors(DiscoverySelectors.selectClasspathRoots(roots));
    }
    SummaryGeneratingListener counter = new SummaryGeneratingListener();
    LauncherFactory.create().execute(request.build(), counter, runner);

    TestExecutionSummary summary = counter.getSummary();
    summary.printFailuresTo(new PrintWriter(System.out, true, StandardCharsets.UTF_8), 12);
    runner.leftOut.forEach(name -> System.out.println("Left out: " + name));
    System.out.printf(
        "Summary: %d tests passed, %d failed, %d skipped%s (JDK %d, %s, %s)%n",
        summary.getTestsSucceededCount(),
        summary.getTotalFailureCount(),
        summary.getTestsSkippedCount() + summary.getTestsAbortedCount(),
        runner.leftOut.isEmpty() ? "" : ", " + runner.leftOut.size() + " slow methods left out",
        Runtime.version().feature(),
        Platform.current().name(),
        Nd4j.getEnvironment().instructionSet());
    System.exit(summary.getTotalFailureCount() == 0 ? 0 : 1);
  }

  /** Returns the name of a test method, or "" for anything else. */
  private static String nameOf(TestSource source) {
    return source instanceof MethodSource method
        ? method.getClassName().substring(PACKAGE.length()) + "#" + method.getMethodName()
        : "";
  }

  @Override
  public FilterResult apply(TestDescriptor test) {
    String name = test.getSource().map(SuiteRunner::nameOf).orElse("");
    boolean isListed =
        !name.isEmpty()
            && (toLeaveOut.contains(name) || toLeaveOut.contains(name.replaceAll("#.*", "")));
    if (isListed) {
      leftOut.add(name);
    }
    return FilterResult.includedIf(!isListed);
  }

  @Override
  public void executionStarted(TestIdentifier test) {
    starts.put(test.getUniqueId(), System.nanoTime());
  }

  /** Logs each method's outcome and time, but not those of its single cases. */
  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    String name = test.getSource().map(SuiteRunner::nameOf).orElse("");
    double seconds = (System.nanoTime() - starts.remove(test.getUniqueId())) / 1e9;
    boolean isCase = test.getUniqueIdObject().getLastSegment().getValue().startsWith("#");
    if (!name.isEmpty() && (!isCase || result.getThrowable().isPresent())) {
      System.out.printf("%7.2f s %s %s%n", seconds, result.getStatus(), name);
    }
  }
}
