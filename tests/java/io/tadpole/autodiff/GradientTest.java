package io.tadpole.autodiff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import io.tadpole.INDArray;
import io.tadpole.internal.call.Operation;
import io.tadpole.internal.call.Outline;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * Every gradient rule against central differences, in DOUBLE. The cases are those of each {@link
 * GradientCases}, or of the ones whose name contains the property {@code gradient.only}.
 */
class GradientTest {
  private static final double STEP = 1e-6;
  private static final List<Class<? extends Operation>> SIZED_BY_VALUES =
      topics().stream().flatMap(topic -> topic.sizedByValues().stream()).toList();

  private static List<GradientCases> topics() {
    String only = System.getProperty("gradient.only", "");
    return new ClassFileImporter()
        .importPackagesOf(GradientTest.class).stream()
            .filter(type -> !type.isInterface() && type.isAssignableTo(GradientCases.class))
            .filter(type -> type.getSimpleName().contains(only))
            .sorted(Comparator.comparing(JavaClass::getName))
            .map(type -> (GradientCases) ReflectionSupport.newInstance(type.reflect()))
            .toList();
  }

  /** A test for each case, which is named by its topic and its place there. */
  static Stream<DynamicTest> forEachCase(BiConsumer<CaseGraph, SDVariable> check) {
    List<DynamicTest> tests = new ArrayList<>();
    for (GradientCases topic : topics()) {
      List<Function<CaseGraph, SDVariable>> cases = new ArrayList<>();
      topic.addTo(cases);
      for (Function<CaseGraph, SDVariable> build : cases) {
        String name = topic.getClass().getSimpleName() + " " + cases.indexOf(build);
        CaseGraph graph = new CaseGraph();
        tests.add(DynamicTest.dynamicTest(name, () -> check.accept(graph, build.apply(graph))));
      }
    }
    assertThat(tests).as("the cases that were found").isNotEmpty();
    return tests.stream();
  }

  @TestFactory
  Stream<DynamicTest> gradientsEqualCentralDifferences() {
    return forEachCase(GradientTest::check);
  }

  private static void check(CaseGraph graph, SDVariable result) {
    if (graph.trained.isEmpty()) {
      return;
    }
    SDVariable loss = graph.all(result);
    graph.sd.setLossVariables(loss);
    graph.sd.keys.restore(1L);
    Map<String, INDArray> gradients =
        graph.sd.calculateGradients(null, graph.trained.stream().map(SDVariable::name).toList());
    for (SDVariable variable : graph.trained) {
      INDArray values = variable.getArr();
      INDArray gradient = gradients.get(variable.name());
      assertThat(gradient.shape()).isEqualTo(values.shape());
      for (long i = 0; i < values.length(); i++) {
        double at = values.getDouble(i);
        values.putScalar(i, at + STEP);
        double above = inTraining(loss);
        values.putScalar(i, at - STEP);
        double slope = (above - inTraining(loss)) / (2 * STEP);
        values.putScalar(i, at);
        assertThat(gradient.getDouble(i))
            .as("%s: element %d of %s", result.name(), i, variable.name())
            .isFinite()
            .isCloseTo(slope, within(1e-6 * Math.max(1, Math.abs(slope))));
      }
    }
  }

  /** With the same random numbers each time. */
  private static double inTraining(SDVariable loss) {
    loss.graph.keys.restore(1L);
    return loss.graph
        .pass("test", null, true)
        .forward(List.of(loss), List.of())
        .get(0)
        .getDouble(0);
  }

  @TestFactory
  Stream<DynamicTest> everyOpIsTheSameAfterSavingAndLoading() {
    return forEachCase(
        (graph, result) -> {
          graph.sd.keys.restore(1L);
          ByteArrayOutputStream file = new ByteArrayOutputStream();
          graph.sd.save(file, true);
          SameDiff loaded = SameDiff.load(new ByteArrayInputStream(file.toByteArray()), true);
          assertThat(loaded.summary()).isEqualTo(graph.sd.summary());
          assertThat(loaded.getVariable(result.name()).eval().toDoubleArray())
              .isEqualTo(result.eval().toDoubleArray());
        });
  }

  /** The engine's own tests check each row of the element-wise and reduction tables. */
  @Test
  void everyOpHasACase() {
    assumeTrue(System.getProperty("gradient.only") == null);
    Set<Class<?>> unchecked = new HashSet<>(List.of(Operation.class.getPermittedSubclasses()));
    List<Function<CaseGraph, SDVariable>> cases = new ArrayList<>();
    for (GradientCases topic : topics()) {
      topic.addTo(cases);
      topic.notInGraphs().forEach(unchecked::remove);
    }
    for (Function<CaseGraph, SDVariable> build : cases) {
      for (SDVariable variable : Ancestry.of(List.of(build.apply(new CaseGraph())))) {
        if (variable.computed != null) {
          unchecked.remove(operationOf(variable.computed));
        }
      }
    }
    assertThat(unchecked).isEmpty();
  }

  /** A size that is inferred from open ones is open, or else the real one. */
  @TestFactory
  Stream<DynamicTest> everyResultHasTheOutlineThatWasInferred() {
    return forEachCase(
        (graph, result) -> {
          for (SDVariable variable : Ancestry.of(List.of(result))) {
            INDArray value = variable.eval();
            assertThat(variable.dataType()).as(variable.name()).isEqualTo(value.dataType());
            if (Ancestry.of(List.of(variable)).stream()
                .noneMatch(source -> source.computed != null && isSizedByValues(source.computed))) {
              assertThat(variable.outline.shape()).as(variable.name()).isEqualTo(value.shape());
            }
            if (variable.computed != null) {
              assertFitsWithOpenSizes(variable.computed, variable.position, value.shape());
            }
          }
        });
  }

  private static boolean isSizedByValues(Computed computed) {
    return SIZED_BY_VALUES.contains(operationOf(computed));
  }

  private static Class<?> operationOf(Computed computed) {
    return computed.kernel() instanceof Node node ? node.operation().getClass() : UserOp.class;
  }

  private static void assertFitsWithOpenSizes(Computed computed, int position, long[] real) {
    for (int open = 0; open < 3; open++) {
      List<Outline> operands = new ArrayList<>();
      for (SDVariable operand : computed.operands()) {
        long[] shape = operand.eval().shape();
        if (open < shape.length) {
          shape[open] = -1;
        }
        operands.add(new Outline(operand.dataType(), shape));
      }
      long[] inferred = computed.kernel().describe(operands).results().get(position).shape();
      if (inferred == null && isSizedByValues(computed)) {
        continue;
      }
      assertThat(inferred).as(computed.kernel().op()).hasSameSizeAs(real);
      for (int axis = 0; axis < real.length; axis++) {
        assertThat(inferred[axis]).as(computed.kernel().op()).isIn(-1L, real[axis]);
      }
    }
  }
}
