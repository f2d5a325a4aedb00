package io.tadpole.cli;

/** Something that a migration has to say about a line of a file. */
record Finding(SourceFile file, int line, String message) {}
