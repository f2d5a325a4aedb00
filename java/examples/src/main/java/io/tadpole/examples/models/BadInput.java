package io.tadpole.examples.models;

/** A model, a file or a request that cannot be used. The message is meant for the user. */
public final class BadInput extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  BadInput(String message) {
    super(message);
  }
}
