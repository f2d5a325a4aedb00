package io.tadpole.autodiff;

import io.tadpole.INDArray;
import io.tadpole.ND4JIllegalStateException;
import io.tadpole.internal.call.Described;
import io.tadpole.internal.call.Evaluated;
import io.tadpole.internal.call.Run;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One run of a graph. It closes each result once the last op that reads it has run, unless a
 * gradient needs it. What it returns may alias the variables, and belongs to its caller's scope.
 */
final class Pass {
  private final String op;
  private final Map<SDVariable, INDArray> fed;
  private final boolean training;
  private final Keys keys;
  private final Map<SDVariable, Tracked> values = new HashMap<>();
  private final Map<SDVariable, Integer> readers = new HashMap<>();
  private final Map<SDVariable, INDArray> updates = new LinkedHashMap<>();

  /** The variables that change with those whose gradients will be asked for. */
  private final Set<SDVariable> affected = new HashSet<>();

  private final Tape tape;
  private @Nullable BiConsumer<SDVariable, INDArray> watcher;

  Pass(String op, Map<SDVariable, INDArray> fed, boolean training, Keys keys) {
    this.op = op;
    this.fed = fed;
    this.training = training;
    this.keys = keys;
    tape = new Tape(op, affected);
  }

  /** Shows each op's results to {@code values}, and later its operands' gradients to the other. */
  void watch(BiConsumer<SDVariable, INDArray> values, BiConsumer<SDVariable, INDArray> gradients) {
    watcher = values;
    tape.watcher = gradients;
  }

  /**
   * Returns the values of {@code wanted}, after computing all that they depend on and nothing else.
   * It keeps what the gradients for {@code differentiated} will need.
   */
  List<INDArray> forward(List<SDVariable> wanted, Collection<SDVariable> differentiated) {
    List<SDVariable> order = Ancestry.of(wanted);
    List<Computed> ops = Ancestry.ops(order);
    affected.addAll(differentiated);
    wanted.forEach(this::addReader);
    differentiated.forEach(this::addReader);
    ops.forEach(computed -> computed.operands().forEach(this::addReader));
    for (SDVariable variable : order) {
      if (variable.computed == null) {
        INDArray given = fed.get(variable);
        values.put(variable, Tracked.lent(given == null ? variable.heldArray(op) : given));
      }
    }
    ops.forEach(this::run);
    return wanted.stream().map(this::value).toList();
  }

  private void addReader(SDVariable variable) {
    readers.merge(variable, 1, Integer::sum);
  }

  private Tracked tracked(SDVariable variable) {
    return Objects.requireNonNull(values.get(variable));
  }

  private INDArray value(SDVariable variable) {
    return tracked(variable).array;
  }

  private void run(Computed computed) {
    Described described = computed.described();
    List<Tracked> operands = new ArrayList<>();
    boolean saves = false;
    for (SDVariable operand : computed.operands()) {
      operands.add(tracked(operand));
      saves |= !described.isConstant() && affected.contains(operand);
    }
    boolean hasUpdates = training && described.updates().length > 0;
    if (hasUpdates) {
      takeUpdates(computed, operands);
    }
    Run run = new Run(training, described.seesRun() ? keys.next() : 0, saves);
    int most = saves || hasUpdates ? Integer.MAX_VALUE : computed.results().size();
    List<Tracked> results = new ArrayList<>();
    for (Evaluated result : evaluate(computed, Tracked.arrays(operands), run, most)) {
      results.add(Tracked.of(result, operands));
    }
    if (hasUpdates) {
      keepUpdates(computed, results);
    }
    if (saves) {
      affected.addAll(computed.results());
      tape.record(computed, operands, results, run);
    }
    for (SDVariable result : computed.results()) {
      Tracked value = results.get(result.position);
      if (watcher != null) {
        watcher.accept(result, value.array);
      }
      if (readers.containsKey(result)) {
        value.retain();
        values.put(result, value);
      }
    }
    results.forEach(Tracked::release);
    for (SDVariable operand : computed.operands()) {
      if (readers.merge(operand, -1, Integer::sum) == 0) {
        Objects.requireNonNull(values.remove(operand)).release();
      }
    }
  }

  private List<Evaluated> evaluate(Computed computed, List<INDArray> operands, Run run, int most) {
    Kernel kernel = computed.kernel();
    String name = computed.results().get(0).name();
    try {
      return kernel.evaluate(
          op + ": cannot compute \"" + name + "\": " + kernel.op(), operands, run, most);
    } catch (IllegalArgumentException | ND4JIllegalStateException e) {
      throw new IllegalStateException(e.getMessage(), e);
    }
  }

  /** A layer that is applied twice goes on from the state that its first use left. */
  private void takeUpdates(Computed computed, List<Tracked> operands) {
    for (long at : computed.described().updates()) {
      INDArray updated = updates.get(computed.operands().get((int) at));
      if (updated != null) {
        operands.set((int) at, Tracked.lent(updated));
      }
    }
  }

  private void keepUpdates(Computed computed, List<Tracked> results) {
    long[] positions = computed.described().updates();
    List<Tracked> last = results.subList(results.size() - positions.length, results.size());
    for (int at = 0; at < positions.length; at++) {
      last.get(at).retain();
      updates.put(computed.operands().get((int) positions[at]), last.get(at).array);
    }
  }

  /**
   * Returns the gradient of the sum of all elements of {@code losses}, for each of {@code wanted}.
   * {@link #forward} has computed both, and was told of the latter.
   */
  List<INDArray> gradients(Collection<SDVariable> losses, List<SDVariable> wanted) {
    return tape.play(losses, wanted, variable -> value(variable).shape());
  }

  /** Writes the state that ops have updated in training, such as running statistics. */
  void commit() {
    updates.forEach((state, value) -> state.heldArray(op).assign(value));
  }
}
