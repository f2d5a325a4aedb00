package io.tadpole.bench;

/** A contestant, which has a process of its own. */
enum Peer {
  TADPOLE("Tadpole", true),
  ND4J("ND4J", true),
  NUMPY("NumPy", false),
  PYTORCH("PyTorch", false),
  ONNX("ONNX Runtime", false),
  EJML("EJML", true),
  MULTIK("Multik", true),
  LOOPS("loops", true),
  MACHINE("machine", false);

  final String label;

  /** Whether its code must run for a while before it is compiled. */
  final boolean onJvm;

  Peer(String label, boolean onJvm) {
    this.label = label;
    this.onJvm = onJvm;
  }
}
