package io.tadpole;

/** ND4J's namespaces. Reach these through {@link Nd4j}; this class only groups them. */
public abstract sealed class Namespaces extends Rearranging permits Joining {
  /** The same as {@link #base()}. */
  public static final NDBase base = new NDBase();

  /** The same as {@link #math()}. */
  public static final NDMath math = new NDMath();

  /** The same as {@link #nn()}. */
  public static final NDNN nn = new NDNN();

  /** The same as {@link #cnn()}. */
  public static final NDCNN cnn = new NDCNN();

  /** The same as {@link #image()}. */
  public static final NDImage image = new NDImage();

  /** The same as {@link #rnn()}. */
  public static final NDRNN rnn = new NDRNN();

  /** The same as {@link #loss()}. */
  public static final NDLoss loss = new NDLoss();

  /** The same as {@link #linalg()}. */
  public static final NDLinalg linalg = new NDLinalg();

  /** The same as {@link #bitwise()}. */
  public static final NDBitwise bitwise = new NDBitwise();

  /** The same as {@link #random()}. */
  public static final NDRandom random = new NDRandom();

  Namespaces() {}

  /** Returns the namespace of basic operations. */
  public static NDBase base() {
    return base;
  }

  /** Returns the namespace of mathematical functions. */
  public static NDMath math() {
    return math;
  }

  /** Returns the namespace of functions for neural networks. */
  public static NDNN nn() {
    return nn;
  }

  /** Returns the namespace of recurrent layers. */
  public static NDRNN rnn() {
    return rnn;
  }

  /** Returns the namespace of losses. */
  public static NDLoss loss() {
    return loss;
  }

  /** Returns the namespace of convolution and pooling. */
  public static NDCNN cnn() {
    return cnn;
  }

  /** Returns the namespace of resizing, cropping and colour. */
  public static NDImage image() {
    return image;
  }

  /** Returns the namespace of the functions of the bits of integers. */
  public static NDBitwise bitwise() {
    return bitwise;
  }

  /** Returns the namespace of solutions, inverses and decompositions. */
  public static NDLinalg linalg() {
    return linalg;
  }

  /** Returns the namespace of random arrays by distribution. */
  public static NDRandom random() {
    return random;
  }
}
