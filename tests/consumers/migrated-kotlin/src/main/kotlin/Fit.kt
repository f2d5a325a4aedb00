import org.nd4j.linalg.api.ndarray.INDArray
import org.nd4j.linalg.factory.Nd4j

operator fun INDArray.times(other: INDArray): INDArray = mmul(other)

fun main() {
    val x = Nd4j.create(arrayOf(doubleArrayOf(1.0, 2.0), doubleArrayOf(3.0, 4.0)))
    println("result: " + (x * x).ravel().toIntVector().joinToString(" "))
}
