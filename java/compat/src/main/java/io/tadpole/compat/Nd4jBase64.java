package io.tadpole.compat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Base64;

/** An array as Base64 text, of the bytes that {@code Nd4j.write} gives. */
public final class Nd4jBase64 {
  private Nd4jBase64() {}

  /** Returns the text. */
  public static String base64String(INDArray x) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Nd4j.write(x, new DataOutputStream(bytes));
    return Base64.getEncoder().encodeToString(bytes.toByteArray());
  }

  /** Returns a new array. The text may be broken into lines. */
  public static INDArray fromBase64(String text) {
    return Nd4j.read(
        new DataInputStream(new ByteArrayInputStream(Base64.getMimeDecoder().decode(text))));
  }
}
