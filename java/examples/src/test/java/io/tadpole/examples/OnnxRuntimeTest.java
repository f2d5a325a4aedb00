package io.tadpole.examples;

import static ai.onnxruntime.OnnxJavaType.FLOAT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.runAsync;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.junit.jupiter.api.Assumptions.abort;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.io.ByteArrayOutputStream;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** ONNX Runtime reads from one array and writes into another, with no copy. */
class OnnxRuntimeTest {
  private OrtEnvironment env;
  private OrtSession session;

  /** Returns a field of a protocol buffer that holds a number below 128. */
  private static byte[] number(int field, int value) {
    return new byte[] {(byte) (field << 3), (byte) value};
  }

  /** Returns a field of a protocol buffer that holds fewer than 128 bytes. */
  private static byte[] nested(int field, byte[]... parts) {
    byte[] body = joined(parts);
    return joined(new byte[] {(byte) (field << 3 | 2), (byte) body.length}, body);
  }

  private static byte[] text(int field, String value) {
    return nested(field, value.getBytes(UTF_8));
  }

  private static byte[] joined(byte[]... parts) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    for (byte[] part : parts) {
      bytes.writeBytes(part);
    }
    return bytes.toByteArray();
  }

  /** Returns the model y = x * x, for floats of any shape, in the field numbers of onnx.proto. */
  private static byte[] squaringModel() {
    byte[] floats = nested(2, nested(1, number(1, 1)));
    byte[] node = nested(1, text(1, "x"), text(1, "x"), text(2, "y"), text(4, "Mul"));
    byte[] input = nested(11, text(1, "x"), floats);
    byte[] output = nested(12, text(1, "y"), floats);
    byte[] irVersion = number(1, 8);
    byte[] opset = nested(8, number(2, 17));
    return joined(irVersion, nested(7, node, text(2, "square"), input, output), opset);
  }

  @BeforeEach
  void openSession() throws OrtException {
    try {
      env = OrtEnvironment.getEnvironment();
    } catch (LinkageError e) {
      abort("ONNX Runtime does not load here: " + e);
    }
    env.setTelemetry(false);
    try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
      options.setIntraOpNumThreads(1);
      session = env.createSession(squaringModel(), options);
    }
  }

  @AfterEach
  void closeSession() throws OrtException {
    if (session != null) {
      session.close();
    }
  }

  private OnnxTensor tensorOn(INDArray array) throws OrtException {
    return OnnxTensor.createTensor(env, array.asByteBuffer(), array.shape(), FLOAT);
  }

  @Test
  void theManualsExample() throws OrtException {
    INDArray x = Nd4j.create(new float[][] {{1, 2, 3}, {4, 5, 6}});
    INDArray y = Nd4j.create(DataType.FLOAT, 2, 3);
    try (OnnxTensor in = OnnxTensor.createTensor(env, x.asByteBuffer(), x.shape(), FLOAT);
        OnnxTensor out = OnnxTensor.createTensor(env, y.asByteBuffer(), y.shape(), FLOAT)) {
      x.muli(10); // the tensor sees this
      session.run(Map.of("x", in), Map.of("y", out)).close(); // and this writes to y
    }

    assertThat(y.toFloatMatrix()).isEqualTo(new float[][] {{100, 400, 900}, {1600, 2500, 3600}});
  }

  @Test
  void eitherSideOutlivesTheOther() throws OrtException {
    // The system unmaps a freed block of this many floats, so that a stale read would crash.
    int large = 10_000_000;
    INDArray x = Nd4j.zeros(DataType.FLOAT, large).addi(3);
    INDArray y = Nd4j.zeros(DataType.FLOAT, large);
    OnnxTensor in = tensorOn(x);
    OnnxTensor out = tensorOn(y);
    CompletableFuture<Void> closing = runAsync(x::close);
    for (int round = 0; round < 3; round++) {
      session.run(Map.of("x", in), Map.of("y", out)).close();
      assertThat(y.getFloat(large - 1)).isEqualTo(9);
      closing.join();
      System.gc();
      Nd4j.zeros(DataType.FLOAT, large).addi(1).close();
    }
    runAsync(in::close).thenRun(out::close).join();

    assertThat(y.minNumber().floatValue()).isEqualTo(9);
    assertThatIllegalStateException().isThrownBy(x::sumNumber);
  }
}
