package io.tadpole.internal.call;

import static io.tadpole.Fixtures.counting;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tadpole.DataType;
import io.tadpole.Expression;
import io.tadpole.INDArray;
import io.tadpole.ND4JException;
import io.tadpole.Nd4j;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BridgeTest {

  @ParameterizedTest
  @ValueSource(ints = {1, 64})
  void aPanicOnAnyThreadIsAnExceptionAndTheNextCallWorks(int tasks) {
    assertThatThrownBy(() -> RuntimeCalls.panic("op", tasks))
        .isExactlyInstanceOf(ND4JException.class)
        .hasMessageStartingWith("op: the engine panicked");
    assertThat(Nd4j.ones(1_000_000).sumNumber()).isEqualTo(1e6);
  }

  @Test
  void argumentsOfTheWrongKindOrNumberAreRefused() {
    try (Call call = Call.begin("op")) {
      // The first command of the first table takes a type and numbers.
      assertThatThrownBy(() -> call.run(0)).isInstanceOf(ND4JException.class);
      call.text("text");
      assertThatThrownBy(() -> call.run(0)).isInstanceOf(ND4JException.class);
    }
    assertThatNullPointerException()
        .isThrownBy(() -> counting(2).add((INDArray) null))
        .withMessageStartingWith("add:");
  }

  @Test
  void scratchGrowsForManyOperands() {
    Expression total = Expression.of(counting(400));
    for (int i = 1; i < 200; i++) {
      total = total.add(counting(400));
    }
    assertThat(total.sum().getDouble(0)).isEqualTo(200.0 * 200 * 401);
  }

  /** Java converts single elements itself, so its conversions must be the engine's. */
  @ParameterizedTest
  @EnumSource(DataType.class)
  void singleElementsConvertAsCastsDo(DataType type) {
    SplittableRandom random = new SplittableRandom(1);
    DoubleStream edges =
        DoubleStream.of(
            0,
            -0.0,
            0.5,
            Double.NaN,
            1 / 0.0,
            -1 / 0.0,
            65519.99,
            65520,
            0x1p-25,
            0x1.002p0,
            0x1.0020000001p0,
            0x1.0100000001p0,
            0x1p63,
            0x1p64);
    double[] reals =
        DoubleStream.concat(
                edges, random.doubles(3000, -1, 1).map(x -> Math.scalb(x, random.nextInt(-30, 70))))
            .toArray();
    long[] integers =
        LongStream.concat(
                LongStream.of(Long.MIN_VALUE, Long.MAX_VALUE, -1),
                random.longs(3000).map(x -> x >> random.nextInt(64)))
            .toArray();
    for (INDArray source :
        new INDArray[] {Nd4j.createFromArray(reals), Nd4j.createFromArray(integers)}) {
      INDArray cast = source.castTo(type);
      INDArray written = Nd4j.zeros(type, source.length());
      double[] doubles = cast.toDoubleArray();
      long[] longs = cast.toLongArray();
      for (int i = 0; i < doubles.length; i++) {
        if (source.dataType() == DataType.DOUBLE) {
          written.putScalar(i, reals[i]);
        } else {
          written.putScalar(i, integers[i]);
        }
        assertThat((Object) written.getDouble(i))
            .as("%s", source.getNumber(i))
            .isEqualTo(doubles[i]);
        assertThat(written.getLong(i)).isEqualTo(longs[i]);
      }
    }
  }
}
