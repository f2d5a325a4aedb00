package io.tadpole.examples;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import java.util.List;

/** A network of two layers, tanh then softmax, trained by gradient descent on cross-entropy. */
public record DigitNetwork(INDArray w1, INDArray b1, INDArray w2, INDArray b2) {
  /** Returns an untrained network, from the global random generator. */
  public static DigitNetwork create(int inputs, int hidden, int classes) {
    return new DigitNetwork(
        Nd4j.randn(DataType.FLOAT, inputs, hidden).divi(Math.sqrt(inputs)),
        Nd4j.zeros(DataType.FLOAT, hidden),
        Nd4j.randn(DataType.FLOAT, hidden, classes).divi(Math.sqrt(hidden)),
        Nd4j.zeros(DataType.FLOAT, classes));
  }

  public List<INDArray> weights() {
    return List.of(w1, b1, w2, b2);
  }

  /** Returns the likeliest class of each row. */
  public INDArray predict(INDArray inputs) {
    return probabilities(hidden(inputs)).argMax(1);
  }

  /** Returns the mean cross-entropy against one-hot {@code targets}. */
  public double loss(INDArray inputs, INDArray targets) {
    INDArray ofRightClass = probabilities(hidden(inputs)).muli(targets).sum(1);
    return -Transforms.log(ofRightClass, false).meanNumber().doubleValue();
  }

  /** Takes one step of size {@code rate} down the gradient of the loss. */
  public void step(INDArray inputs, INDArray targets, double rate) {
    INDArray hidden = hidden(inputs);
    INDArray outputError = probabilities(hidden).subi(targets).muli(rate / inputs.rows());
    INDArray hiddenError = outputError.mmul(w2.transpose()).muli(hidden.mul(hidden).rsubi(1));
    w2.subi(hidden.transpose().mmul(outputError));
    b2.subi(outputError.sum(0));
    w1.subi(inputs.transpose().mmul(hiddenError));
    b1.subi(hiddenError.sum(0));
  }

  private INDArray hidden(INDArray inputs) {
    return Transforms.tanh(inputs.mmul(w1).addiRowVector(b1), false);
  }

  private INDArray probabilities(INDArray hidden) {
    return Transforms.softmax(hidden.mmul(w2).addiRowVector(b2), false);
  }
}
