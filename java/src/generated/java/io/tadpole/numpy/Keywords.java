// Generated from the engine's tables by ./dev generate. Do not edit.
package io.tadpole.numpy;

import io.tadpole.internal.call.Bridge;
import org.jspecify.annotations.Nullable;

/**
 * The keyword arguments of a function of {@link Np}, which refuses any that it does not take. Begin
 * with a method of {@link Keyword}. A value never changes: each method returns a new one.
 */
public final class Keywords extends KeywordValues {
  /** No keyword at all. */
  public static final Keywords NONE = new Keywords(null, "", "");

  Keywords(@Nullable Keywords earlier, String name, Object value) {
    super(earlier, name, value);
  }

  /** Returns a copy with {@code axis=value}. */
  public Keywords axis(int... value) {
    return with("axis", Bridge.required("axis", value).clone());
  }

  /** Returns a copy with {@code keepdims=true}. */
  public Keywords keepdims() {
    return with("keepdims", true);
  }

  /** Returns a copy with {@code keepdims=value}. */
  public Keywords keepdims(boolean value) {
    return with("keepdims", value);
  }
}
