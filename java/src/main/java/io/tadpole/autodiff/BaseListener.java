package io.tadpole.autodiff;

/** ND4J's name for a listener that overrides only what it needs. */
public abstract class BaseListener implements Listener {
  /** Makes a listener that does nothing. */
  protected BaseListener() {}
}
