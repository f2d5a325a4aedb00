package io.tadpole.complex;

/**
 * One complex number.
 *
 * @param real the real part
 * @param imag the imaginary part
 */
public record ComplexNumber(double real, double imag) {
  /** Returns text like {@code 1.5-2.0i}. */
  @Override
  public String toString() {
    String imaginary = Double.toString(imag);
    return real + (imaginary.startsWith("-") ? "" : "+") + imaginary + "i";
  }
}
