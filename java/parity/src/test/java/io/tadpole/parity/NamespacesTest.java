package io.tadpole.parity;

import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.parity.calls.NamespaceArguments;
import io.tadpole.parity.calls.NamespaceCalls;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Calls every op that the namespaces of both libraries have, and compares the results. */
class NamespacesTest {
  private enum Kind {
    VALUES,
    TYPES,
    FAILS_THERE
  }

  /** A row of docs/differences.md, and the methods that differ as it says. */
  private record Difference(Kind kind, String topic, String methods) {
    boolean covers(String key) {
      return unnamed(key).matches("(" + methods + ")(\\(.*)?");
    }

    boolean explains(String key) {
      return covers(key)
          && switch (kind) {
            case VALUES -> !fails(THEIRS.get(key));
            case TYPES ->
                agree(
                    key,
                    THEIRS.get(key).replaceAll("[A-Z]+\\[", "["),
                    OURS.get(key).replaceAll("[A-Z]+\\[", "["));
            case FAILS_THERE -> fails(THEIRS.get(key));
          };
    }
  }

  private static final List<Difference> DIFFERENCES =
      List.of(
          new Difference(Kind.VALUES, "`oneHot(indices, depth)`", "NDBase.oneHot\\(A,int\\)"),
          new Difference(
              Kind.VALUES,
              "`math().floorMod` by a number",
              ".*scalarFloorMod|..Math.floorMod\\(A,double\\)"),
          new Difference(Kind.VALUES, "Bit rotations", "..Bitwise.(bitRot.|.*Cyclic)"),
          new Difference(Kind.VALUES, "`math().iamax`, `iamin`", "..Math.iam(ax|in)"),
          new Difference(Kind.VALUES, "`preciseGelu`", "..NN.preciseGelu"),
          new Difference(Kind.VALUES, "`maxPoolWithArgmax`", "..CNN.maxPoolWithArgmax"),
          new Difference(Kind.VALUES, "`base().assign(x, y)`", "NDBase.assign"),
          new Difference(Kind.VALUES, "`bitsHammingDistance`", "..Bitwise.bitsHammingDistance"),
          new Difference(
              Kind.VALUES, "`math().norm2` with axes in an array", "NDMath.norm2\\(A,A.*"),
          new Difference(Kind.VALUES, "`topK`", "..NN.topK"),
          new Difference(
              Kind.VALUES,
              "A graph's `batchMmul`, the custom op `batched_gemm`",
              "SDBaseOps.batchMmul"),
          new Difference(Kind.VALUES, "A graph's `sparseToDense`", "SDBaseOps.sparseToDense"),
          new Difference(Kind.VALUES, "A graph's `col2Im`", "SDCNN.col2Im"),
          new Difference(Kind.VALUES, "A graph's `spaceToBatch`", "SDCNN.spaceToBatch"),
          new Difference(
              Kind.VALUES, "A graph's `dropout`, `dropoutInverted`", "SDNN.dropout(Inverted)?"),
          new Difference(
              Kind.VALUES, "`SDVariable.argmin` with `keepDims`", "SDVariable.argmin\\(boolean.*"),
          new Difference(Kind.VALUES, "`SDVariable.get` of a variable", "SDVariable.get\\(A\\)"),
          new Difference(Kind.TYPES, "Results for DOUBLE input", "NDMath.jaccardDistance"),
          new Difference(
              Kind.TYPES,
              "Types in a graph",
              "SDBaseOps.create|SDMath.(listDiff|zeroFraction)|SDRandom.(exponential|normalTruncated)"),
          new Difference(
              Kind.FAILS_THERE,
              "Axes in an array",
              "ND(Base|Math).(mean|prod|sum|normMax|squaredNorm|reduceAMax|reduceM..|permute)\\(A,A.*|SDMath.moments\\(A,A.*|.*clipByNorm\\(A,A.*"),
          new Difference(
              Kind.FAILS_THERE,
              "Ops that fail for arrays and in graphs",
              "(NDBase|SDBaseOps).(repeat|scatterUpdate|setShape|split\\(A,A.*|whereNumpy)|..CNN.dilation2D|..Linalg.svd|..Loss.ctcLoss"),
          new Difference(
              Kind.FAILS_THERE,
              "Ops that fail for arrays",
              "NDBase.batchMmul|ND(Math|Linalg).diag|NDMath.(embeddingLookup|isFinite|isInfinite|isNaN)|NDNN.(layerNorm|prelu|sigmoidDerivative)|NDCNN.(batchToSpace|col2Im|localResponseNormalization|spaceToBatch)|NDImage.(adjustContrast|cropAndResize|resizeBiLinear)|NDRNN.(gruCell|lstmCell|lstmLayer)"),
          new Difference(
              Kind.FAILS_THERE,
              "Ops that fail in graphs",
              "SDBaseOps.(assign|unsortedSegmentSqrtN\\(A,A,A\\))|SDMath.eye\\(A.*|SDCNN.upsampling2d\\(A,int\\)|SDLinalg.eig"));

  private static final Map<String, String> OURS = new TreeMap<>();
  private static final Map<String, String> THEIRS = new TreeMap<>();

  @BeforeAll
  static void callBoth(@TempDir Path directory) throws Exception {
    Map<String, Method> methods = NamespaceCalls.methods();
    Files.write(directory.resolve("keys.txt"), methods.keySet());
    THEIRS.putAll(SameResultsTest.outcomesOnNd4j(directory, NamespaceCalls.class));
    THEIRS.keySet().forEach(key -> OURS.put(key, NamespaceCalls.outcome(key, methods.get(key))));
  }

  private static String unnamed(String key) {
    return key.startsWith("SD") ? key.replaceFirst("\\(String(\\[])?,?", "(") : key;
  }

  private static boolean fails(String outcome) {
    return outcome.startsWith("throws");
  }

  private static boolean agree(String key, String first, String second) {
    return SameResultsTest.agree(first, second, NamespaceArguments.isRandom(key) ? 0.05 : 2e-5);
  }

  private static Stream<String> differing() {
    return OURS.keySet().stream().filter(key -> !agree(key, THEIRS.get(key), OURS.get(key)));
  }

  /** An op that {@link NamespaceArguments} has no fitting arguments for fails here. */
  @Test
  void everySharedOpIsCalledAndRuns() throws Exception {
    List<String> shared = CoveragePageTest.sharedOps();
    assertThat(OURS).isNotEmpty().containsOnlyKeys(shared);
    assertThat(OURS.entrySet().stream().filter(it -> fails(it.getValue()))).isEmpty();
  }

  @Test
  void resultsDifferOnlyAsDocumented() throws IOException {
    assertThat(
            differing()
                .filter(key -> DIFFERENCES.stream().noneMatch(it -> it.explains(key)))
                .map(key -> key + "\nND4J:    " + THEIRS.get(key) + "\nTadpole: " + OURS.get(key)))
        .isEmpty();
    assertThat(DIFFERENCES.stream().map(Difference::topic))
        .isSubsetOf(SameResultsTest.documentedTopics());
  }

  @Test
  void eachDocumentedDifferenceIsReal() {
    List<String> differing = differing().toList();
    assertThat(DIFFERENCES).allMatch(it -> differing.stream().anyMatch(it::explains));
    assertThat(
            OURS.keySet().stream()
                .filter(key -> DIFFERENCES.stream().anyMatch(it -> it.covers(key))))
        .isSubsetOf(differing);
  }

  /** This holds an op that fails in one of ND4J's forms to the result of the other. */
  @Test
  void aGraphGivesWhatTheEagerMethodGives() {
    OURS.forEach(
        (key, outcome) -> {
          String eager =
              OURS.get(unnamed(key).replaceFirst("^SD", "ND").replace("BaseOps", "Base"));
          if (eager != null && !key.startsWith("SDNN.dropout")) {
            String values = outcome.replaceAll("result\\d ", "");
            assertThat(agree(key, eager, values)).as("%s%n%s%n%s", key, eager, values).isTrue();
          }
        });
  }
}
