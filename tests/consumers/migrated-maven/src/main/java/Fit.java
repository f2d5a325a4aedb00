import org.apache.commons.lang3.StringUtils;
import org.nd4j.common.util.ArrayUtil;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/** Uses the core, the compat artifact, and a library that came with ND4J. */
public class Fit {
  public static void main(String[] args) {
    INDArray x = Nd4j.createFromArray(new double[][] {{1, 2}, {3, 4}});
    System.out.println("result: " + StringUtils.join(x.mmul(x).ravel().toIntVector(), ' '));
    System.out.println("result: " + ArrayUtil.prod(x.shape()));
  }
}
