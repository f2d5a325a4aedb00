package io.tadpole.manual;

import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.complex.ComplexArray;
import org.junit.jupiter.api.Test;

class ComplexPageTest {
  @Test
  void firstExample() {
    ComplexArray signal = ComplexArray.of(Nd4j.createFromArray(3.0, 2.0, 1.0, 2.0));
    ComplexArray spectrum = signal.fft(0); // [8, 2, 0, 2]
    spectrum.real().putScalar(0, 0); // writes through, and removes the mean
    INDArray centred = spectrum.ifft(0).real(); // [1, 0, -1, 0]

    assertThat(signal.fft(0).abs()).isEqualTo(Nd4j.createFromArray(8.0, 2.0, 0.0, 2.0));
    assertThat(centred).isEqualTo(Nd4j.createFromArray(1.0, 0.0, -1.0, 0.0));
  }
}
