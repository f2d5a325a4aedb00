package io.tadpole;

/** Names that ND4J has dropped, kept so that older programs compile. */
public sealed interface OldSpellings permits INDArray {}
