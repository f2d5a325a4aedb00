package io.tadpole;

import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.memory.Handle;
import io.tadpole.internal.memory.Value;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The one implementation of {@link INDArray}: a value, and the methods that an interface cannot
 * have.
 */
final class NativeArray extends Handle implements INDArray {
  private static final long serialVersionUID = 1;

  NativeArray(Value value) {
    super(value);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other == this
        || (other instanceof INDArray that
            && ArrayCalls.equal("equals", this, that, Nd4j.EPS_THRESHOLD));
  }

  @Override
  public int hashCode() {
    return Long.hashCode(ArrayCalls.hash("hashCode", this));
  }

  private Object writeReplace() {
    return new SerialForm(this);
  }

  @Override
  public String toString() {
    return wasClosed()
        ? "<closed " + dataType() + " " + Arrays.toString(shape()) + ">"
        : toString(new NDArrayStrings());
  }
}
