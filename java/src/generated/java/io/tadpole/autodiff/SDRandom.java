// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.autodiff;

import io.tadpole.DataType;
import io.tadpole.internal.call.Law;
import io.tadpole.internal.call.Operation;
import org.jspecify.annotations.Nullable;

/**
 * The random numbers of a graph, which are drawn afresh in each run. See {@code SameDiff.random()}.
 */
public final class SDRandom {
  private final SameDiff graph;

  SDRandom(SameDiff graph) {
    this.graph = graph;
  }

  /** Returns a new variable of ones with the probability {@code first}, and otherwise zeros. */
  public SDVariable bernoulli(double first, DataType dataType, long... shape) {
    return bernoulli((String) null, first, dataType, shape);
  }

  /**
   * Returns a new variable of ones with the probability {@code first}, and otherwise zeros. It is
   * called {@code name}.
   */
  public SDVariable bernoulli(
      @Nullable String name, double first, DataType dataType, long... shape) {
    return graph.apply(
        name,
        new Node("bernoulli", new Operation.Draw(Law.BERNOULLI, first, 0, dataType, Node.copy("bernoulli", shape))));
  }

  /**
   * Returns a new variable of counts of successes in {@code trials} that each have the probability
   * {@code chance}.
   */
  public SDVariable binomial(int trials, double chance, DataType dataType, long... shape) {
    return binomial((String) null, trials, chance, dataType, shape);
  }

  /**
   * Returns a new variable of counts of successes in {@code trials} that each have the probability
   * {@code chance}. It is called {@code name}.
   */
  public SDVariable binomial(
      @Nullable String name, int trials, double chance, DataType dataType, long... shape) {
    return graph.apply(
        name,
        new Node("binomial", new Operation.Binomial(trials, chance, dataType, Node.copy("binomial", shape))));
  }

  /** Returns a new variable of exponential numbers with the rate {@code first}. */
  public SDVariable exponential(double first, DataType dataType, long... shape) {
    return exponential((String) null, first, dataType, shape);
  }

  /**
   * Returns a new variable of exponential numbers with the rate {@code first}. It is called {@code
   * name}.
   */
  public SDVariable exponential(
      @Nullable String name, double first, DataType dataType, long... shape) {
    return graph.apply(
        name,
        new Node("exponential", new Operation.Draw(Law.EXPONENTIAL, first, 0, dataType, Node.copy("exponential", shape))));
  }

  /**
   * Returns a new variable of numbers whose logarithm is normal, with the mean {@code first} and
   * the deviation {@code second}.
   */
  public SDVariable logNormal(double first, double second, DataType dataType, long... shape) {
    return logNormal((String) null, first, second, dataType, shape);
  }

  /**
   * Returns a new variable of numbers whose logarithm is normal, with the mean {@code first} and
   * the deviation {@code second}. It is called {@code name}.
   */
  public SDVariable logNormal(
      @Nullable String name, double first, double second, DataType dataType, long... shape) {
    return graph.apply(
        name,
        new Node("logNormal", new Operation.Draw(Law.LOG_NORMAL, first, second, dataType, Node.copy("logNormal", shape))));
  }

  /**
   * Returns a new variable of normal numbers with the mean {@code first} and the deviation {@code
   * second}.
   */
  public SDVariable normal(double first, double second, DataType dataType, long... shape) {
    return normal((String) null, first, second, dataType, shape);
  }

  /**
   * Returns a new variable of normal numbers with the mean {@code first} and the deviation {@code
   * second}. It is called {@code name}.
   */
  public SDVariable normal(
      @Nullable String name, double first, double second, DataType dataType, long... shape) {
    return graph.apply(
        name,
        new Node("normal", new Operation.Draw(Law.NORMAL, first, second, dataType, Node.copy("normal", shape))));
  }

  /**
   * Returns a new variable of normal numbers with the mean {@code first} and the deviation {@code
   * second}, within two deviations.
   */
  public SDVariable normalTruncated(double first, double second, DataType dataType, long... shape) {
    return normalTruncated((String) null, first, second, dataType, shape);
  }

  /**
   * Returns a new variable of normal numbers with the mean {@code first} and the deviation {@code
   * second}, within two deviations. It is called {@code name}.
   */
  public SDVariable normalTruncated(
      @Nullable String name, double first, double second, DataType dataType, long... shape) {
    return graph.apply(
        name,
        new Node("normalTruncated", new Operation.Draw(Law.TRUNCATED_NORMAL, first, second, dataType, Node.copy("normalTruncated", shape))));
  }

  /** Returns a new variable of uniform numbers from {@code first} to before {@code second}. */
  public SDVariable uniform(double first, double second, DataType dataType, long... shape) {
    return uniform((String) null, first, second, dataType, shape);
  }

  /**
   * Returns a new variable of uniform numbers from {@code first} to before {@code second}. It is
   * called {@code name}.
   */
  public SDVariable uniform(
      @Nullable String name, double first, double second, DataType dataType, long... shape) {
    return graph.apply(
        name,
        new Node("uniform", new Operation.Draw(Law.UNIFORM, first, second, dataType, Node.copy("uniform", shape))));
  }
}
