package io.tadpole.kotlin

import io.tadpole.Nd4j
import io.tadpole.complex.ComplexArray
import io.tadpole.complex.ComplexNumber
import org.assertj.core.api.Assertions.assertThat
import org.junit.jupiter.api.Test

class ComplexOperatorsTest {
    @Test
    fun operatorsDoWhatTheirSymbolsSay() {
        val real = Nd4j.createFromArray(1.0, 2.0).reshape(1, 2)
        val z = ComplexArray.of(real) + 1.i
        assertThat((z * z + z - z / z).getComplex(0, 1)).isEqualTo(ComplexNumber(4.0, 5.0))
        assertThat((z * real + real - 2.i - real * 3).getComplex(0, 1)).isEqualTo(ComplexNumber(0.0, 0.0))
        assertThat((-(3 * z * 2.i) / 2 * 2 + 1 - 4).getComplex(0, 1)).isEqualTo(ComplexNumber(3.0, -12.0))
        assertThat((z dot z.T).getComplex(0, 0)).isEqualTo(ComplexNumber(3.0, 6.0))
    }
}
