package io.tadpole.kotlin

import io.tadpole.Nd4j
import io.tadpole.sparse.SparseArray
import org.assertj.core.api.Assertions.assertThat
import org.junit.jupiter.api.Test

class SparseOperatorsTest {
    @Test
    fun operatorsDoWhatTheirSymbolsSay() {
        val dense = Nd4j.createFromArray(0.0, 2.0, 0.0, 0.0).reshape(2, 2)
        val m = SparseArray.fromDense(dense)
        m[1, 0] = 3
        m[1L, 1L] = 1
        assertThat(listOf(m[1, 0], m[0L, 1L])).containsExactly(3.0, 2.0)
        assertThat((m + m.T - m * m).toDense().toDoubleArray()).containsExactly(0.0, 1.0, -4.0, 1.0)
        assertThat((-(3 * m * 2) / 2 * dense).toDense().toDoubleArray()).containsExactly(0.0, -12.0, 0.0, 0.0)
        assertThat(((m + dense) * (m - dense)).toDoubleArray()).containsExactly(0.0, 0.0, 9.0, 1.0)
        assertThat((m dot dense).toDoubleArray()).containsExactly(0.0, 0.0, 0.0, 6.0)
        assertThat((m dot m).values().toDoubleArray()).containsExactly(6.0, 2.0, 3.0, 7.0)
    }
}
