package io.tadpole.kotlin

import io.tadpole.Nd4j
import io.tadpole.autodiff.SameDiff
import org.assertj.core.api.Assertions.assertThat
import org.junit.jupiter.api.Test

class VariableOperatorsTest {
    @Test
    fun operatorsDoWhatTheirSymbolsSay() {
        val x = SameDiff.create().`var`(Nd4j.createFromArray(1.0, 2.0).reshape(1, 2))
        assertThat((x * x + x - x / x).eval().toDoubleArray()).containsExactly(1.0, 5.0)
        assertThat((-(x * 3 + 1 - 2) / 2).eval().toDoubleArray()).containsExactly(-1.0, -2.5)
        assertThat((1 + (10 - 3 * (4 / x))).eval().toDoubleArray()).containsExactly(-1.0, 5.0)
        assertThat((x dot x.T).eval().toDoubleArray()).containsExactly(5.0)
    }
}
