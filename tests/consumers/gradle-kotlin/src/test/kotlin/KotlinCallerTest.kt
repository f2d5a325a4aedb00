import io.tadpole.Nd4j
import io.tadpole.kotlin.dot
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Test

class KotlinCallerTest {
    @Test
    fun callsTheCoreFromKotlin() {
        val matrix = Nd4j.create(arrayOf(doubleArrayOf(1.0, 2.0), doubleArrayOf(3.0, 4.0)))
        assertEquals(54.0, (matrix dot matrix).sumNumber().toDouble())
    }
}
