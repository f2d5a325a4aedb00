package io.tadpole.compat;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Helpers for plain numbers and Java arrays of them. */
public final class MathUtils {
  private MathUtils() {}

  /** Returns the sum. */
  public static double sum(double[] values) {
    return DoubleStream.of(values).sum();
  }

  /** Returns the product, or 0 if there are no values. */
  public static double times(double[] values) {
    return DoubleStream.of(values).reduce((a, b) -> a * b).orElse(0);
  }

  /** Returns the mean. */
  public static double mean(double[] values) {
    return sum(values) / values.length;
  }

  /** Returns the sum of the squares. */
  public static double sumOfSquares(double[] values) {
    return DoubleStream.of(values).map(value -> value * value).sum();
  }

  /** Returns the smallest value, or infinity if there is none. */
  public static double min(double[] values) {
    return DoubleStream.of(values).reduce(Double.POSITIVE_INFINITY, Math::min);
  }

  /** Returns the largest value, or minus infinity if there is none. */
  public static double max(double[] values) {
    return DoubleStream.of(values).reduce(Double.NEGATIVE_INFINITY, Math::max);
  }

  /** Returns the index of the first largest value, or 0 if there is none. */
  public static int maxIndex(double[] values) {
    return IntStream.range(0, values.length)
        .reduce(0, (best, i) -> values[i] > values[best] ? i : best);
  }

  /** Returns the logarithm to base 2. */
  public static double log2(double value) {
    return Math.log(value) / Math.log(2);
  }

  /** Returns the logistic function. */
  public static double sigmoid(double x) {
    return 1 / (1 + Math.exp(-x));
  }

  /** Returns {@code value} limited to {@code min} and {@code max}. */
  public static int clamp(int value, int min, int max) {
    return value < min ? min : Math.min(value, max);
  }

  /**
   * Returns where {@code value} lies between {@code min}, which is 0, and {@code max}, which is 1.
   */
  public static double normalize(double value, double min, double max) {
    Preconditions.checkArgument(
        min <= max, "normalize: the minimum %s is above the maximum %s.", min, max);
    return (value - min) / (max - min);
  }

  /** Divides the values by {@code sum}, in place. */
  public static void normalize(double[] values, double sum) {
    Preconditions.checkArgument(
        sum != 0 && !Double.isNaN(sum), "normalize: the values cannot be divided by %s.", sum);
    Arrays.setAll(values, i -> values[i] / sum);
  }

  /** Scales the values in place to add up to 1, and returns that array. */
  public static double[] normalizeToOne(double[] values) {
    normalize(values, sum(values));
    return values;
  }

  /** Returns the least power of 2 that is not below {@code value}, which is positive. */
  public static long nextPowOf2(long value) {
    return value == 1 ? 1 : Long.highestOneBit(value - 1) << 1;
  }

  /** Returns the nearest integer. Halves go away from zero. */
  public static int round(double value) {
    return (int) (value + Math.copySign(0.5, value));
  }

  /** Returns {@code value} rounded to so many {@code decimals}. */
  public static double roundDouble(double value, int decimals) {
    double scale = Math.pow(10, decimals);
    return Math.round(value * scale) / scale;
  }

  /** Returns the factorial of the whole number {@code n}. */
  public static double factorial(double n) {
    return permutation(n, n);
  }

  /** Returns the number of ways to line up {@code r} of {@code n} things. */
  public static double permutation(double n, double r) {
    double ways = 1;
    for (long i = 0; i < r && ways != 0 && Double.isFinite(ways); i++) {
      ways *= n - (double) i;
    }
    return ways;
  }

  /** Returns the number of ways to choose {@code r} of {@code n} things. */
  public static double combination(double n, double r) {
    double ways = r > n ? 0 : 1;
    for (long i = 0; i < Math.min(r, n - r) && Double.isFinite(ways); i++) {
      ways = ways * (n - (double) i) / (double) (i + 1);
    }
    return ways;
  }

  /** Returns {@code sqrt(a^2 + b^2)}. */
  public static double hypotenuse(double a, double b) {
    return Math.hypot(a, b);
  }

  /** Returns 1 if the two are equal, else 0. */
  public static int kroneckerDelta(double i, double j) {
    return i == j ? 1 : 0;
  }

  /** Returns a uniform number from {@code min} up to {@code max}. */
  public static double uniform(Random random, double min, double max) {
    return random.nextDouble() * (max - min) + min;
  }

  /** Returns a uniform number from {@code begin} up to {@code end}. */
  public static double randomDoubleBetween(double begin, double end) {
    return uniform(ThreadLocalRandom.current(), begin, end);
  }

  /** Shuffles the values in place, by a new generator with this {@code seed}. */
  public static void shuffleArray(int[] values, long seed) {
    shuffleArray(values, new Random(seed));
  }

  /** Shuffles the values in place. */
  public static void shuffleArray(int[] values, Random random) {
    List<Integer> list = ArrayUtil.toList(values);
    Collections.shuffle(list, random);
    Arrays.setAll(values, list::get);
  }

  /** Returns {@code base} to the power {@code exponent}. */
  public static double pow(double base, double exponent) {
    return Math.pow(base, exponent);
  }

  /** Returns the bin of {@code value}, among equal ones from {@code min} to {@code max}. */
  public static int discretize(double value, double min, double max, int bins) {
    return clamp((int) (bins * normalize(value, min, max)), 0, bins - 1);
  }

  /** Returns the sum of the squared differences. */
  public static double ssError(double[] predicted, double[] target) {
    return differences("ssError", predicted, target).map(it -> it * it).sum();
  }

  /**
   * Returns the sum of the squared distances of {@code predicted} from the mean of {@code target}.
   */
  public static double ssReg(double[] predicted, double[] target) {
    double mean = mean(target);
    return DoubleStream.of(predicted).map(it -> (it - mean) * (it - mean)).sum();
  }

  /** Returns {@link #ssReg} plus {@link #ssError}. */
  public static double ssTotal(double[] predicted, double[] target) {
    return ssReg(predicted, target) + ssError(predicted, target);
  }

  /** Returns the root of the mean squared difference. */
  public static double rootMeansSquaredError(double[] real, double[] predicted) {
    return Math.sqrt(ssError(real, predicted) / real.length);
  }

  /** Returns the sum of the absolute differences. */
  public static double manhattanDistance(double[] p, double[] q) {
    return differences("manhattanDistance", p, q).map(Math::abs).sum();
  }

  /** Returns the sum of the products of the deviations from the two means. */
  public static double sumOfMeanDifferences(double[] x, double[] y) {
    checkLengths("sumOfMeanDifferences", x, y);
    double xMean = mean(x);
    double yMean = mean(y);
    return IntStream.range(0, x.length).mapToDouble(i -> (x[i] - xMean) * (y[i] - yMean)).sum();
  }

  /** Returns the sum of the squared deviations from the mean. */
  public static double sumOfMeanDifferencesOnePoint(double[] values) {
    return sumOfMeanDifferences(values, values);
  }

  /** Returns {@code actual - prediction}. */
  public static double errorFor(double actual, double prediction) {
    return actual - prediction;
  }

  /** Returns the product of a term frequency and an inverse document frequency. */
  public static double tfidf(double tf, double idf) {
    return tf * idf;
  }

  /** Returns a new array of probabilities, from logarithms that need not be normalised. */
  public static double[] logs2probs(double[] logs) {
    double max = max(logs);
    return normalizeToOne(DoubleStream.of(logs).map(it -> Math.exp(it - max)).toArray());
  }

  /** Returns the probability of {@code k} successes in {@code n} trials. */
  public static double bernoullis(double n, double k, double p) {
    return combination(n, k) * Math.pow(p, k) * Math.pow(1 - p, n - k);
  }

  /** Returns {@code value} rounded to so many decimals. */
  public static float roundFloat(float value, int decimals) {
    return (float) roundDouble(value, decimals);
  }

  /** Returns whether {@code a} is smaller than {@code b} by more than 1e-6. */
  public static boolean sm(double a, double b) {
    return b - a > 1e-6;
  }

  /** Returns whether {@code a} is greater than {@code b} by more than 1e-6. */
  public static boolean gr(double a, double b) {
    return sm(b, a);
  }

  /**
   * Returns the numbers of {@code text}, which is split at the regular expression {@code
   * separator}.
   */
  public static double[] fromString(String text, String separator) {
    return Arrays.stream(text.split(separator, 0)).mapToDouble(Double::parseDouble).toArray();
  }

  /** Returns the number that the binary digits spell. */
  public static int toDecimal(String binary) {
    return Integer.parseInt(binary, 2);
  }

  /** Returns a new array of uniform numbers from 0 up to 1. */
  public static double[] generateUniform(int length) {
    return ThreadLocalRandom.current().doubles(length).toArray();
  }

  /** Returns a whole number from {@code begin} to {@code end}, both included. */
  public static int randomNumberBetween(double begin, double end) {
    return (int) ThreadLocalRandom.current().nextLong((int) begin, (int) end + 1L);
  }

  /** Returns a uniform number from {@code begin} up to {@code end}. */
  public static float randomFloatBetween(float begin, float end) {
    return (float) randomDoubleBetween(begin, end);
  }

  private static DoubleStream differences(String op, double[] a, double[] b) {
    checkLengths(op, a, b);
    return IntStream.range(0, a.length).mapToDouble(i -> a[i] - b[i]);
  }

  private static void checkLengths(String op, double[] a, double[] b) {
    Preconditions.checkArgument(
        a.length == b.length, "%s: the lengths %s and %s differ.", op, a.length, b.length);
  }
}
