// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal.load;

/** The hash of the signatures that these classes were generated from. */
final class Fingerprint {
  static final long VALUE = 0x1d412ac046966112L;

  private Fingerprint() {}
}
