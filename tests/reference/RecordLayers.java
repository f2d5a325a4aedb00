import java.util.Arrays;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Supplier;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.api.ops.DynamicCustomOp;
import org.nd4j.linalg.api.ops.DynamicCustomOp.DynamicCustomOpsBuilder;
import org.nd4j.linalg.factory.Nd4j;

/**
 * Prints what Nd4jSpatialCalls gives on real ND4J: a name, a shape and the elements on each line.
 * Where a method of a namespace fails there, its op is run by name. record_nd4j_calls.sh runs this.
 */
public final class RecordLayers {
  private static final Map<String, Supplier<INDArray>> CALLS = Nd4jSpatialCalls.all();

  public static void main(String[] arguments) {
    replace("upsampling3d", op("upsampling3d", of(1, 1, 2, 2, 2)).addIntegerArguments(3, 1, 2, 0));
    INDArray borders = ints(1, 0, 0, 2).reshape(2, 2);
    replace("spaceToBatch", op("space_to_batch", of(2, 3, 2, 2), borders).addIntegerArguments(2));
    replace("batchToSpace", op("batch_to_space", of(8, 2, 2, 2), borders).addIntegerArguments(2));
    replace(
        "dilation2D",
        op("dilation2d", of(1, 4, 5, 2), of(2, 3, 2))
            .addIntegerArguments(0, 1, 2, 1, 1, 1, 1, 2, 1));
    replace(
        "lrn",
        op("lrn", of(1, 2, 1, 5)).addFloatingPointArguments(2.0, 0.5, 0.75).addIntegerArguments(1));
    for (int way = 0; way < 3; way++) {
      replace(
          "linear " + way,
          op("resize_bilinear", of(1, 7, 4, 1), ints(4, 5))
              .addBooleanArguments(way == 1, way == 2));
    }
    replace("hue", op("adjust_hue", of(2, 2, 3, 3)).addFloatingPointArguments(-0.3));
    replace("saturation", op("adjust_saturation", of(2, 2, 3, 3)).addFloatingPointArguments(1.4));
    replace("contrast", op("adjust_contrast", of(2, 3, 3)).addFloatingPointArguments(1.4));
    INDArray boxes =
        Nd4j.createFromArray(new float[][] {{0.1f, 0.2f, 0.9f, 1.3f}, {1, 0.6f, 0, 0.1f}});
    replace(
        "crops",
        op("crop_and_resize", of(2, 3, 4, 2), boxes, ints(1, 0), ints(2, 3))
            .addIntegerArguments(0)
            .addFloatingPointArguments(-1.0));
    CALLS.forEach((name, call) -> print(name, call.get()));
  }

  private static INDArray of(long... shape) {
    return Nd4jSpatialCalls.of(shape);
  }

  private static INDArray ints(int... values) {
    return Nd4j.createFromArray(values);
  }

  private static DynamicCustomOpsBuilder op(String name, INDArray... inputs) {
    return DynamicCustomOp.builder(name).addInputs(inputs);
  }

  private static void replace(String name, DynamicCustomOpsBuilder op) {
    CALLS.put(name, () -> Nd4j.exec(op.build())[0]);
  }

  private static void print(String name, INDArray result) {
    StringJoiner line =
        new StringJoiner(" ", name + ";" + Arrays.toString(result.shape()) + ";", "");
    for (float value : result.castTo(DataType.FLOAT).dup('c').data().asFloat()) {
      line.add(Float.toString(value));
    }
    System.out.println(line);
  }
}
