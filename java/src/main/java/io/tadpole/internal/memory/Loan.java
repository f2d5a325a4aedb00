package io.tadpole.internal.memory;

import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;
import java.nio.ByteBuffer;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Keeps memory from being freed while a buffer over it is in a user's hands. Every slice, typed
 * view and segment of a direct buffer refers to that buffer, so one reference watches them all.
 */
final class Loan extends PhantomReference<ByteBuffer> {
  private static final ReferenceQueue<ByteBuffer> RETURNED = new ReferenceQueue<>();
  private static final Set<Loan> OPEN = ConcurrentHashMap.newKeySet();

  private final Reclaimer.Claim claim;

  private Loan(ByteBuffer buffer, Reclaimer.Claim claim) {
    super(buffer, RETURNED);
    this.claim = claim;
  }

  /** The memory must be pinned, and {@code buffer} must not be a slice of another. */
  static void open(ByteBuffer buffer, Reclaimer.Claim claim) {
    Loan loan = new Loan(buffer, claim);
    claim.lend();
    OPEN.add(loan);
  }

  /** Ends the loans that the collector has reported. */
  static void drain() {
    while (RETURNED.poll() instanceof Loan loan) {
      loan.end();
    }
  }

  /** Ends the loans that a collection has just found, reported or not. */
  static void sweep() {
    for (Loan loan : OPEN) {
      if (loan.refersTo(null)) {
        loan.end();
      }
    }
  }

  private void end() {
    if (OPEN.remove(this)) {
      claim.takeBack();
    }
  }
}
