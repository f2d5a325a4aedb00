import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

class Features {
  static float[][] squares() {
    INDArray x = Nd4j.create(new float[][] {{3, 4}});
    return x.mul(x).toFloatMatrix();
  }

  static String library() {
    return Nd4j.class.getName();
  }
}
