package io.tadpole;

/** ND4J's ways to move an array between workspaces, which are scopes here. */
public sealed interface Workspaces permits INDArray {}
