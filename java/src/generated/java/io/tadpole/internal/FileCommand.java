// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.internal;

/** The engine's table of the same name. */
public enum FileCommand implements Command {
  LOAD,
  MAP,
  RECOGNISE,
  READ_ONE,
  READ_SO_FAR,
  FROM_FLAT_FIELDS,
  FORMAT_FOR_PATH,
  NAMES_ANY_CODEC,
  SAVE,
  ENCODE,
  PROGRESS,
  CODECS,
  COMPRESS,
  COMPRESS_AT_THRESHOLD,
  DECOMPRESS,
  EXPANSION_LIMIT,
  SET_EXPANSION_LIMIT,
  ;

  private static final int TABLE = Tables.find("FileCommand", values());

  @Override
  public int code() {
    return TABLE << 16 | ordinal();
  }
}
