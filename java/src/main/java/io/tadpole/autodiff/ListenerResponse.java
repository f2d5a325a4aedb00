package io.tadpole.autodiff;

/** Whether training goes on. */
public enum ListenerResponse {
  /** It does. */
  CONTINUE,
  /** It ends after this epoch. */
  STOP
}
