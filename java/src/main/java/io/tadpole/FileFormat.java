package io.tadpole;

/** A format that arrays are read from; see {@link Nd4j#formatOf}. Later releases may add more. */
public enum FileFormat {
  /** NumPy's file of one array. */
  NPY("NumPy .npy"),
  /** NumPy's zip file of named arrays. */
  NPZ("NumPy .npz"),
  /** Named arrays after a JSON index. */
  SAFETENSORS("safetensors"),
  /** A {@code .tadpole} file of named arrays. */
  BUNDLE("Tadpole bundle"),
  /** Delimited text, with any separator. */
  CSV("delimited text"),
  /** One array as a FlatBuffer. */
  FLAT_ARRAY("FlatArray"),
  /** What {@code Nd4j.write} writes. */
  ND4J_BINARY("ND4J binary"),
  /** What {@code Nd4j.writeTxt} writes. */
  ND4J_TEXT("ND4J text"),
  /** What {@code BinarySerde} writes. */
  BINARY_SERDE("ND4J BinarySerde"),
  /** A graph that ND4J saved. */
  SAME_DIFF_GRAPH("SameDiff graph"),
  /** A model zip of Deeplearning4j. */
  DL4J_MODEL("DL4J model"),
  /** What {@code DataSet.save} writes. */
  DATA_SET("ND4J DataSet");

  private final String description;

  FileFormat(String description) {
    this.description = description;
  }

  /** Returns a name to show to people, such as {@code NumPy .npy}. */
  public String description() {
    return description;
  }
}
