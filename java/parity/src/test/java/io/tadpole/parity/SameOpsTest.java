package io.tadpole.parity;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.tadpole.CustomOp;
import io.tadpole.NamedOps;
import io.tadpole.Op;
import io.tadpole.compat.DynamicCustomOp;
import io.tadpole.parity.OpPlan.Difference;
import io.tadpole.parity.OpPlan.Run;
import io.tadpole.parity.calls.OpRuns;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs every op object and every custom op's name on ND4J and on Tadpole. */
class SameOpsTest {
  private static final Path ROOT = Path.of(System.getProperty("tadpole.root"));

  /** The classes that M2.1 no longer has. The tests of the compat artifact check their values. */
  private static final Set<String> DROPPED =
      Set.of("IAMax", "IAMin", "IMax", "IMin", "ScatterTensors");

  private static OpPlan plan;

  @BeforeAll
  static void makeThePlan() throws IOException {
    plan = new OpPlan();
  }

  @TestFactory
  Stream<DynamicTest> everyOpGivesWhatNd4jGives(@TempDir Path directory) throws Exception {
    Map<String, String> classes = classesOfNd4j();
    List<Run> runs = plan.runs.stream().filter(run -> !DROPPED.contains(run.subject())).toList();
    Files.write(
        directory.resolve("plan.txt"),
        runs.stream()
            .filter(run -> differences(run).noneMatch(Difference::crashesNd4j))
            .map(run -> run.line(classes.get(run.subject())))
            .toList());
    Map<String, String> theirs = SameResultsTest.outcomesOnNd4j(directory, OpRuns.class);
    Stream<DynamicTest> agreements =
        new TreeMap<>(runs.stream().collect(groupingBy(Run::subject)))
            .entrySet().stream()
                .map(
                    op ->
                        dynamicTest(
                            op.getKey(), () -> op.getValue().forEach(run -> compare(run, theirs))));
    Stream<DynamicTest> differences =
        plan.differences.stream()
            .map(
                difference ->
                    dynamicTest(
                        "differs: " + difference.keys(),
                        () ->
                            assertThat(runs)
                                .anyMatch(
                                    run ->
                                        difference.keys().matcher(run.key()).find()
                                            && !agrees(run, theirs))));
    return Stream.concat(agreements, differences);
  }

  @Test
  void everyAllowedDifferenceIsDocumented() throws IOException {
    assertThat(plan.differences.stream().map(Difference::topic))
        .isSubsetOf(SameResultsTest.documentedTopics());
  }

  @Test
  void everyNameIsCalled() {
    Set<String> called =
        plan.runs.stream().map(run -> run.subject().toLowerCase(Locale.ROOT)).collect(toSet());
    assertThat(NamedOps.names()).isNotEmpty().allMatch(name -> called.contains("#" + name));
  }

  @Test
  void everyConstructorOfEveryOpObjectIsCalled() throws Exception {
    // These two are written by hand, and the command line's OpSurvey compares them with ND4J.
    Set<String> byHand = Set.of("MatchCondition", "ScalarSet");
    for (String folder : List.of("main", "generated")) {
      for (String file :
          ROOT.resolve("java/compat/src/" + folder + "/java/io/tadpole/compat").toFile().list()) {
        String name = file.replace(".java", "");
        Class<?> type =
            name.contains("-") ? Object.class : Class.forName("io.tadpole.compat." + name);
        boolean isOp = Op.class.isAssignableFrom(type) || CustomOp.class.isAssignableFrom(type);
        if (isOp
            && !Modifier.isAbstract(type.getModifiers())
            && type != DynamicCustomOp.class
            && !byHand.contains(name)) {
          assertThat(
                  plan.runs.stream()
                      .filter(run -> run.subject().equals(name) && run.key().contains("DOUBLE")))
              .as(name)
              .hasSize(type.getConstructors().length);
        }
      }
    }
  }

  private static void compare(Run run, Map<String, String> theirs) {
    String ours = run.here().outcome();
    assertThat(ours).as(run.key()).doesNotStartWith("throws");
    String other = theirs.getOrDefault(run.key(), "crashes");
    // ND4J insists on some arguments that have a usual value here.
    boolean insists = run.key().contains("(least)") && other.startsWith("throws");
    assertThat(insists || agrees(run, theirs) || differences(run).findAny().isPresent())
        .withFailMessage(
            "%s (the results, then the arguments)%nND4J:    %s%nTadpole: %s",
            run.key(), other, ours)
        .isTrue();
  }

  private static boolean agrees(Run run, Map<String, String> theirs) {
    return SameResultsTest.agree(
        theirs.getOrDefault(run.key(), "crashes"),
        run.here().outcome(),
        run.isRandom() ? 0.1 : 5e-5);
  }

  private static Stream<Difference> differences(Run run) {
    return plan.differences.stream().filter(it -> it.keys().matcher(run.key()).find());
  }

  /** Returns ND4J's class for the simple name of each of ours, as migrate pairs them. */
  static Map<String, String> classesOfNd4j() throws IOException {
    Map<String, String> renamed = new HashMap<>();
    for (String line :
        Files.readAllLines(
            ROOT.resolve("java/cli/src/main/resources/io/tadpole/cli/nd4j-renames.txt"))) {
      if (line.startsWith("linalg")) {
        renamed.put("org.nd4j." + line.split(" +", -1)[0], line.split(" +", -1)[1]);
      }
    }
    String api =
        Stream.of(System.getProperty("nd4j.path").split(File.pathSeparator, -1))
            .filter(it -> it.contains("nd4j-api-"))
            .findFirst()
            .orElseThrow();
    Map<String, String> classes = new HashMap<>();
    try (JarFile jar = new JarFile(api)) {
      for (String entry : jar.stream().map(JarEntry::getName).toList()) {
        if (entry.matches("org/nd4j/linalg/api/ops/\\w+/[\\w/]+\\.class")) {
          String name = entry.replace(".class", "").replace('/', '.');
          classes.merge(
              renamed.getOrDefault(name, name.substring(name.lastIndexOf('.') + 1)),
              name,
              (a, b) -> a + " or " + b);
        }
      }
    }
    return classes;
  }
}
