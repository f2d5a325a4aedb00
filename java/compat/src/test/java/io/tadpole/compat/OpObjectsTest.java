package io.tadpole.compat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * What ND4J gets wrong or lacks. The command line's Nd4jProgramsTest compares the rest with ND4J
 * itself.
 */
class OpObjectsTest {
  private final INDArray x = Nd4j.create(new double[][] {{-7, 1, 4}, {8, -2, -5}});

  @Test
  void aWiderResultGetsEveryDigit() {
    INDArray bytes = Nd4j.createFromArray(new byte[] {100, 100});
    INDArray total = Nd4j.zeros(DataType.LONG, 1);
    Nd4j.exec(new Sum(bytes, total));
    assertThat(total.toIntArray()).containsExactly(200);
    INDArray products = Nd4j.zeros(DataType.INT, 2);
    Nd4j.exec(new MulOp(bytes, bytes, products));
    assertThat(products.toIntArray()).containsExactly(10_000, 10_000);
    INDArray squares = Nd4j.zeros(DataType.FLOAT, 2);
    Nd4j.exec(new Square(bytes, squares));
    assertThat(squares.toIntArray()).containsExactly(10_000, 10_000);
  }

  @Test
  void aResultThatDoesNotFitIsRefusedAndLeftAlone() {
    INDArray large = Nd4j.zeros(DataType.DOUBLE, 3, 2);
    assertThatThrownBy(() -> Nd4j.exec(new Tanh(x, large)))
        .hasMessageContainingAll("Tanh", "[2, 3]", "[3, 2]");
    INDArray integers = Nd4j.zeros(DataType.INT, 2, 3);
    assertThatThrownBy(() -> Nd4j.exec(new Exp(x, integers))).hasMessageContainingAll("Exp", "INT");
    assertThat(List.of(large, integers)).allMatch(INDArray::none);
  }

  @Test
  void axesAreHonoured() {
    assertThat(Nd4j.exec(new AMean(x, 1)).toDoubleVector()).containsExactly(4, 5);
    assertThat(Transforms.exp(Nd4j.exec(new LogSoftMax(x, 0))[0]).sum(0))
        .isEqualTo(Nd4j.ones(DataType.DOUBLE, 3));
  }

  @Test
  @SuppressWarnings("deprecation")
  void theSpellingsOf2018Work() {
    assertThat(Nd4j.getExecutioner().exec(new IAMax(x), 1).toIntVector()).containsExactly(0, 0);
    assertThat(Nd4j.exec(new IAMin(x, 1)).toIntVector()).containsExactly(1, 1);
    assertThat(Nd4j.exec(new IMax(x, 1)).toIntVector()).containsExactly(2, 0);
    assertThat(Nd4j.exec(new IMin(x, 1)).toIntVector()).containsExactly(0, 2);
    assertThat(Nd4j.getExecutioner().exec(new Sum(x), Integer.MAX_VALUE).getDouble(0))
        .isEqualTo(-1);
    INDArray row = Nd4j.zeros(DataType.DOUBLE, 1, 3);
    assertThat(Nd4j.exec(new Sum(x, row, 0))).isSameAs(row);
    assertThat(row.toDoubleVector()).containsExactly(1, -1, -1);
  }

  @Test
  void runningAgainDoesNotOverwriteAnEarlierResult() {
    Sum sum = new Sum(x);
    assertThatThrownBy(sum::getFinalResult).hasMessageContaining("has not run");
    INDArray first = Nd4j.exec(sum);
    x.muli(2);
    assertThat(Nd4j.getExecutioner().execAndReturn(sum).getFinalResult()).isEqualTo(-2.0);
    assertThat(first.getDouble(0)).isEqualTo(-1);
  }

  @Test
  void aCustomOpChecksItsArguments() {
    DynamicCustomOp.DynamicCustomOpsBuilder sum =
        DynamicCustomOp.builder("reduce_sum").addInputs(x).addIntegerArguments(1);
    assertThat(Nd4j.exec(sum.addOutputShape(new int[] {2, 1}).build())[0].shape())
        .containsExactly(2, 1);
    assertThatThrownBy(
            () ->
                Nd4j.exec(
                    DynamicCustomOp.builder("tanh")
                        .addInputs(x)
                        .addOutputShape(new long[] {5})
                        .build()))
        .hasMessageContaining("[5]");
    assertThatThrownBy(() -> Nd4j.exec(DynamicCustomOp.builder("add").addInputs(x).build()))
        .hasMessageContaining("needs the input y");
    assertThatThrownBy(() -> Nd4j.exec(DynamicCustomOp.builder("clipbyvalue").addInputs(x).build()))
        .hasMessageContaining("floating-point argument low");
    assertThatThrownBy(() -> DynamicCustomOp.builder("skipgram"))
        .hasMessageContainingAll("skipgram", "NamedOps.names()");
  }

  @Test
  void aCustomOpWorksInPlace() {
    assertThat(Nd4j.exec(DynamicCustomOp.builder("relu").addInputs(x).callInplace(true).build())[0])
        .isSameAs(x);
    assertThat(x.sumNumber()).isEqualTo(13.0);
  }

  @Test
  void backpropEqualsFiniteDifferences() {
    List<IActivation> functions =
        new ArrayList<>(List.of(new ActivationGELU(true), new ActivationELU(0.5)));
    Stream.of(Activation.values()).map(Activation::getActivationFunction).forEach(functions::add);
    INDArray in = Nd4j.create(new double[][] {{-3.1, -0.7, 0.2}, {1.3, 2.9, 6.5}});
    for (IActivation function : functions) {
      INDArray gradient = function.backprop(in.dup('f'), x).getFirst();
      for (int i = 0; i < in.length(); i++) {
        INDArray step = in.like().putScalar(i, 1e-6);
        INDArray change =
            function
                .getActivation(in.add(step), true)
                .sub(function.getActivation(in.sub(step), true));
        assertThat(gradient.getDouble(i / 3, i % 3))
            .as("%s at %d", function, i)
            .isCloseTo(change.mul(x).sumNumber().doubleValue() / 2e-6, within(1e-5));
      }
      assertThatThrownBy(() -> function.backprop(in, x.transpose())).hasMessageContaining("[3, 2]");
    }
  }
}
