import java.util.Arrays;
import java.util.concurrent.Callable;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/** Prints one result on a line, and makes the arrays that the surveys start from. */
class Show {
  static INDArray small() {
    return Nd4j.create(new double[][] {{-0.9, 0.25, 0.5}, {0.75, -0.5, 0.1}});
  }

  static INDArray wide() {
    return Nd4j.create(new double[][] {{-7, 0.25, 2.75}, {8, -0.5, -1.5}});
  }

  static INDArray blank(long... shape) {
    return Nd4j.zeros(DataType.DOUBLE, shape);
  }

  static void show(String name, Callable<Object> result) {
    try {
      System.out.println(name + ": " + text(result.call()));
    } catch (Exception e) {
      System.out.println(name + ": throws");
      System.err.println(name + ": " + e);
    }
  }

  private static String text(Object value) {
    if (value instanceof Object[]) {
      return Arrays.toString(Arrays.stream((Object[]) value).map(Show::text).toArray());
    }
    if (!(value instanceof INDArray)) {
      return String.valueOf(value);
    }
    INDArray array = (INDArray) value;
    float[] elements = array.castTo(DataType.FLOAT).dup('c').data().asFloat();
    return array.dataType() + Arrays.toString(array.shape()) + Arrays.toString(elements);
  }

  static Object[] all(Object... values) {
    return values;
  }
}
