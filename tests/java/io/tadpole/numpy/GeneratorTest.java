package io.tadpole.numpy;

import static io.tadpole.numpy.Keyword.endpoint;
import static io.tadpole.numpy.Keyword.p;
import static io.tadpole.numpy.Keyword.replace;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Holds each method of the generator to its law, in a test of the same name. */
class GeneratorTest {
  private static final int N = 20_000;

  private final Generator rng = Np.defaultRng(13);

  private static double[] values(INDArray x) {
    return x.dup('c').toDoubleArray();
  }

  /** Allows five standard errors. */
  private static void assertMean(double[] x, double mean) {
    double found = Arrays.stream(x).average().orElseThrow();
    double squares = Arrays.stream(x).map(it -> (it - found) * (it - found)).sum();
    assertThat(found).isCloseTo(mean, within(5 * Math.sqrt(squares) / x.length));
  }

  private static void assertMoments(INDArray drawn, double mean, double variance) {
    double[] misses = Arrays.stream(values(drawn)).map(it -> it - mean).toArray();
    assertMean(misses, 0);
    assertMean(Arrays.stream(misses).map(it -> it * it).toArray(), variance);
  }

  private static void assertShare(INDArray drawn, double bound, double share) {
    assertMean(Arrays.stream(values(drawn)).map(it -> it <= bound ? 1 : 0).toArray(), share);
  }

  private static void assertEquallyLikely(int outcomes, Supplier<INDArray> draw) {
    Map<String, Integer> counts = new HashMap<>();
    for (int i = 0; i < 200 * outcomes; i++) {
      counts.merge(Arrays.toString(values(draw.get())), 1, Integer::sum);
    }
    assertThat(counts.values())
        .hasSize(outcomes)
        .allSatisfy(count -> assertThat(count).isBetween(140, 260));
  }

  @Test
  void everyMethodHasATest() {
    List<String> tests =
        Arrays.stream(GeneratorTest.class.getDeclaredMethods())
            .filter(method -> method.isAnnotationPresent(Test.class))
            .map(Method::getName)
            .toList();
    assertThat(Generator.class.getDeclaredMethods())
        .filteredOn(method -> Modifier.isPublic(method.getModifiers()))
        .extracting(Method::getName)
        .isNotEmpty()
        .isSubsetOf(tests);
  }

  @Test
  void aSeedDecidesEachElementWhateverTheSize() {
    double[] many = values(Np.defaultRng(5).gamma(0.5, 1, 2 * N));
    Generator again = Np.defaultRng(5);
    assertThat(many).startsWith(values(again.gamma(0.5, 1, N)));
    assertThat(again.gamma(0.5).getDouble(0)).isNotEqualTo(many[0]);
  }

  @Test
  void random() {
    assertMoments(rng.random(N), 0.5, 1.0 / 12);
    assertShare(rng.random(N), 0.1, 0.1);
  }

  @Test
  void integers() {
    assertEquallyLikely(3, () -> rng.integers(3));
    assertMoments(rng.integers(-2, 2, new long[] {N}, endpoint()), 0, 2);
    assertShare(rng.integers(Long.MIN_VALUE, Long.MAX_VALUE, new long[] {N}, endpoint()), 0, 0.5);
    assertThat(rng.integers(Long.MAX_VALUE - 1, Long.MAX_VALUE, 1).toLongArray())
        .containsExactly(Long.MAX_VALUE - 1);
  }

  @Test
  void uniform() {
    INDArray x = rng.uniform(-1, 5, N);
    assertMoments(x, 2, 3);
    assertThat(Arrays.stream(values(x))).allMatch(it -> it >= -1 && it < 5);
  }

  @Test
  void standardNormal() {
    assertMoments(rng.standardNormal(N), 0, 1);
    assertShare(rng.standardNormal(N), 1, 0.841345);
  }

  @Test
  void normal() {
    INDArray x = rng.normal(Nd4j.createFromArray(-3.0, 10.0), 2, N, 2);
    assertMoments(x.getColumn(0), -3, 4);
    assertMoments(x.getColumn(1), 10, 4);
  }

  @Test
  void exponential() {
    assertMoments(rng.exponential(3, N), 3, 9);
    assertShare(rng.exponential(3, N), 3, 1 - Math.exp(-1));
  }

  @Test
  void gamma() {
    for (double shape : new double[] {0, 0.1, 1, 2.5, 1e9}) {
      assertMoments(rng.gamma(shape, 2, N), 2 * shape, 4 * shape);
    }
    assertShare(rng.gamma(2, 1, N), 1, 1 - 2 / Math.E);
    assertMoments(rng.gamma(Nd4j.createFromArray(1.0, 7.0), 1, N, 2).getColumn(1), 7, 7);
  }

  @Test
  void beta() {
    for (double[] shapes : new double[][] {{2, 5}, {0.5, 0.5}, {1e-4, 3e-4}, {1e-320, 3e-320}}) {
      double total = shapes[0] + shapes[1];
      double mean = shapes[0] / total;
      assertMoments(rng.beta(shapes[0], shapes[1], N), mean, mean * (1 - mean) / (total + 1));
    }
  }

  @Test
  void binomial() {
    assertMoments(rng.binomial(10, 0.3, N), 3, 2.1);
    assertMoments(rng.binomial(1_000_000, 0.9, N), 9e5, 9e4);
  }

  @Test
  void poisson() {
    for (double mean : new double[] {0, 0.5, 9.9, 10, 1000, 1e17}) {
      assertMoments(rng.poisson(mean, N), mean, mean);
    }
    assertShare(rng.poisson(10, N), 5, 0.067086);
  }

  @Test
  void choice() {
    INDArray weights = Nd4j.createFromArray(0.6, 0, 0.3, 0.1);
    assertMoments(rng.choice(Nd4j.createFromArray(1, 9, 2, 3), p(weights).size(N)), 1.5, 0.45);
    assertEquallyLikely(6, () -> rng.choice(3, replace(false).size(2)));
    assertThat(values(rng.choice(1600, replace(false).size(100)))).doesNotHaveDuplicates();
    assertShare(rng.choice(1L << 50, replace(false).size(N)), 1L << 48, 0.25);
    double[] isSecond = new double[2000];
    for (int i = 0; i < isSecond.length; i++) {
      double[] pair = values(rng.choice(4, p(weights).replace(false).size(2)));
      assertThat(pair).doesNotHaveDuplicates().doesNotContain(1);
      isSecond[i] = pair[1] == 0 ? 1 : 0;
    }
    assertMean(isSecond, 0.3 * 0.6 / 0.7 + 0.1 * 0.6 / 0.9);
  }

  @Test
  void permutation() {
    assertEquallyLikely(6, () -> rng.permutation(3));
    INDArray x = Nd4j.createFromArray(new int[][] {{1, 2, 3}, {11, 12, 13}});
    assertEquallyLikely(2, () -> rng.permutation(x));
    INDArray columns = rng.permutation(x, -1);
    assertThat(values(columns.getRow(1).sub(columns.getRow(0)))).containsOnly(10);
    assertThat(values(x)).containsExactly(1, 2, 3, 11, 12, 13);
  }

  @Test
  void shuffle() {
    INDArray x = Nd4j.createFromArray(new int[][] {{1, 2, 3}, {4, 5, 6}});
    assertEquallyLikely(
        6,
        () -> {
          rng.shuffle(x.getRow(1));
          return x;
        });
    assertThat(values(x)).startsWith(1, 2, 3).containsExactlyInAnyOrder(1, 2, 3, 4, 5, 6);
  }

  @Test
  void multivariateNormal() {
    INDArray mean = Nd4j.createFromArray(1.0, -2.0);
    INDArray x =
        rng.multivariateNormal(mean, Nd4j.createFromArray(new int[][] {{4, 3}, {3, 9}}), N);
    assertMoments(x.getColumn(0), 1, 4);
    assertMoments(x.getColumn(1), -2, 9);
    assertMoments(x.sum(1), -1, 19);
    INDArray indefinite = Nd4j.createFromArray(new int[][] {{1, 2}, {2, 1}});
    assertThatIllegalArgumentException().isThrownBy(() -> rng.multivariateNormal(mean, indefinite));
  }
}
