package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.autodiff.SDVariable;
import io.tadpole.autodiff.SameDiff;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What {@link OpValidation} checks of a graph: some outputs, and at first all gradients. A method
 * that sets something returns {@code this}.
 */
public class TestCase {
  private final SameDiff graph;
  final Map<String, Function<INDArray, @Nullable String>> checks = new LinkedHashMap<>();
  final Map<String, INDArray> placeholders = new HashMap<>();
  final Map<String, INDArray> masks = new HashMap<>();
  final Set<String> skipped = new HashSet<>();
  @Nullable String name;
  boolean checksGradients = true;
  double epsilon = GradCheckUtil.DEFAULT_EPS;
  double maxRelativeError = GradCheckUtil.DEFAULT_MAX_REL_ERROR;
  double minAbsError = GradCheckUtil.DEFAULT_MIN_ABS_ERROR;

  /** Starts with no expected output. */
  public TestCase(SameDiff graph) {
    this.graph = graph;
  }

  /** Returns the graph. */
  public SameDiff sameDiff() {
    return graph;
  }

  /** Returns the name. */
  public @Nullable String testName() {
    return name;
  }

  /** Sets a name, with which the description of a fault starts. */
  public TestCase testName(String value) {
    name = value;
    return this;
  }

  /** Expects an output to pass {@code check}, which describes a fault or gives null. */
  public TestCase expected(String output, Function<INDArray, @Nullable String> check) {
    checks.put(output, check);
    return this;
  }

  /** Expects an output to pass {@code check}, which describes a fault or gives null. */
  public TestCase expected(SDVariable output, Function<INDArray, @Nullable String> check) {
    return expected(output.name(), check);
  }

  /** Expects an output to be within 1e-3 of {@code values}. */
  public TestCase expected(String output, INDArray values) {
    return expectedOutput(output, values);
  }

  /** Expects an output to be within 1e-3 of {@code values}. */
  public TestCase expected(SDVariable output, INDArray values) {
    return expectedOutput(output.name(), values);
  }

  /** Expects an output to be within 1e-3 of {@code values}. */
  public TestCase expectedOutput(String output, INDArray values) {
    return expectedOutput(output, values, OpValidation.EPS);
  }

  /** Expects an output to be within {@code eps} of {@code values}. */
  public TestCase expectedOutput(String output, INDArray values, double eps) {
    return expected(output, OpValidation.near(values, eps));
  }

  /** Expects each element of an output to be within either of the two errors of {@code values}. */
  public TestCase expectedOutputRelError(
      String output, INDArray values, double maxRelError, double minAbsError) {
    return expected(output, OpValidation.near(values, maxRelError, minAbsError));
  }

  /** Sets the value of a placeholder. */
  public TestCase placeholderValue(String placeholder, INDArray value) {
    placeholders.put(placeholder, value);
    return this;
  }

  /** Sets the values of all placeholders. */
  public TestCase placeholderValues(@Nullable Map<String, INDArray> values) {
    placeholders.clear();
    placeholders.putAll(values == null ? Map.of() : values);
    return this;
  }

  /** Sets whether the gradients are checked. */
  public TestCase gradientCheck(boolean value) {
    checksGradients = value;
    return this;
  }

  /** Sets the step of the differences. */
  public TestCase gradCheckEpsilon(double value) {
    epsilon = value;
    return this;
  }

  /** Sets the relative error that a gradient may have. */
  public TestCase gradCheckMaxRelativeError(double value) {
    maxRelativeError = value;
    return this;
  }

  /** Sets the difference below which any relative error passes. */
  public TestCase gradCheckMinAbsError(double value) {
    minAbsError = value;
    return this;
  }

  /** Adds variables whose gradients are not checked. */
  public TestCase gradCheckSkipVariables(String... names) {
    Collections.addAll(skipped, names);
    return this;
  }

  /** Checks those variables' gradients only where their masks are not 0. */
  public TestCase gradCheckMask(Map<String, INDArray> byName) {
    masks.putAll(byName);
    return this;
  }

  /** Has no effect: only the first fault is described. */
  public TestCase gradCheckPrint(boolean print) {
    return this;
  }
}
