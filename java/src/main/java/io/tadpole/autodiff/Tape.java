package io.tadpole.autodiff;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.internal.call.ArrayCalls;
import io.tadpole.internal.call.BinaryOp;
import io.tadpole.internal.call.Described;
import io.tadpole.internal.call.Evaluated;
import io.tadpole.internal.call.GraphCalls;
import io.tadpole.internal.call.Held;
import io.tadpole.internal.call.Run;
import io.tadpole.internal.call.Trail;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a run keeps for its gradients, and the way back through it, which frees that as it goes. */
final class Tape {
  private record Entry(
      Computed computed, List<Held> operands, List<Held> results, List<Tracked> saved, Run run) {}

  /** Is shown each gradient that an op passes back, with the op's first result. */
  @Nullable BiConsumer<SDVariable, INDArray> watcher;

  private final String op;
  private final Set<SDVariable> affected;
  private final Deque<Entry> entries = new ArrayDeque<>();
  private final Map<SDVariable, Tracked> totals = new HashMap<>();

  /** The variables whose totals are sums already. */
  private final Set<SDVariable> summed = new HashSet<>();

  Tape(String op, Set<SDVariable> affected) {
    this.op = op;
    this.affected = affected;
  }

  /** Keeps the values that the op's gradient reads, and the shapes of the others. */
  void record(Computed computed, List<Tracked> operands, List<Tracked> results, Run run) {
    Described described = computed.described();
    Entry entry = new Entry(computed, new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), run);
    for (Tracked operand : operands) {
      entry.operands.add(
          hold(entry, operand, described.savesOperands().get(entry.operands.size())));
    }
    for (Tracked result : results) {
      boolean isNote = entry.results.size() >= computed.results().size();
      entry.results.add(hold(entry, result, isNote || described.savesResults()));
    }
    entries.push(entry);
  }

  private static Held hold(Entry entry, Tracked value, boolean isSaved) {
    if (isSaved) {
      value.retain();
      entry.saved.add(value);
    }
    return new Held(value.array.dataType(), value.array.shape(), isSaved ? value.array : null);
  }

  List<INDArray> play(
      Collection<SDVariable> losses, List<SDVariable> wanted, Function<SDVariable, long[]> shapes) {
    for (SDVariable loss : losses) {
      totals.put(
          loss, Tracked.own(ArrayCalls.full(op, loss.dataType(), shapes.apply(loss), 'c', 1)));
    }
    Set<SDVariable> kept = new HashSet<>(wanted);
    while (!entries.isEmpty()) {
      Entry entry = entries.pop();
      goBack(entry);
      entry.saved.forEach(Tracked::release);
      for (SDVariable result : entry.computed.results()) {
        Tracked spent = kept.contains(result) ? null : totals.remove(result);
        if (spent != null) {
          spent.release();
        }
      }
    }
    List<INDArray> gradients = new ArrayList<>();
    for (SDVariable variable : wanted) {
      Tracked total = finished(variable);
      gradients.add(
          total != null
              ? total.array
              : ArrayCalls.zeros(op, variable.dataType(), shapes.apply(variable), 'c'));
    }
    return gradients;
  }

  private void goBack(Entry entry) {
    Computed computed = entry.computed;
    List<@Nullable INDArray> arriving = new ArrayList<>();
    List<Tracked> arrived = new ArrayList<>();
    for (SDVariable result : computed.results()) {
      Tracked gradient = finished(result);
      arriving.add(gradient == null ? null : gradient.array);
      if (gradient != null) {
        checkHasGradient(result, computed);
        arrived.add(gradient);
      }
    }
    if (arrived.isEmpty()) {
      return;
    }
    Trail trail = new Trail(entry.operands, entry.results, arriving, entry.run);
    List<SDVariable> operands = computed.operands();
    if (computed.kernel() instanceof Node node && computed.described().addsToPart()) {
      if (affected.contains(operands.get(0))) {
        INDArray total = writableTotal(operands.get(0), entry.operands.get(0));
        show(computed, GraphCalls.accumulate(op, node.operation(), trail, total));
      }
      return;
    }
    List<Boolean> wanted = operands.stream().map(affected::contains).toList();
    List<@Nullable Evaluated> parts = computed.kernel().backward(op, trail, wanted);
    for (int at = 0; at < parts.size(); at++) {
      Evaluated given = parts.get(at);
      if (given != null) {
        Tracked part = Tracked.of(given, arrived);
        show(computed, part.array);
        Tracked total = continued(operands.get(at));
        totals.put(operands.get(at), total == null ? part : sum(total, part));
      }
    }
  }

  private void show(Computed computed, INDArray gradient) {
    if (watcher != null) {
      watcher.accept(computed.results().get(0), gradient);
    }
  }

  /**
   * Returns the total that another part is about to join. From the third part on, a 16-bit total is
   * held in FLOAT, or it would soon stop growing.
   */
  private @Nullable Tracked continued(SDVariable variable) {
    Tracked total = totals.get(variable);
    boolean widens = total != null && isNarrow(variable) && !summed.add(variable);
    return widens ? converted(variable, DataType.FLOAT) : total;
  }

  /** Returns the total of all parts, in the variable's type. */
  private @Nullable Tracked finished(SDVariable variable) {
    return isNarrow(variable) ? converted(variable, variable.dataType()) : totals.get(variable);
  }

  private static boolean isNarrow(SDVariable variable) {
    return variable.dataType() == DataType.HALF || variable.dataType() == DataType.BFLOAT16;
  }

  private @Nullable Tracked converted(SDVariable variable, DataType type) {
    Tracked total = totals.get(variable);
    if (total != null && total.array.dataType() != type) {
      totals.put(variable, Tracked.own(SDVariable.copyOf(op, total.array, type)));
      total.release();
    }
    return totals.get(variable);
  }

  private INDArray writableTotal(SDVariable operand, Held held) {
    Tracked total = continued(operand);
    if (total != null && total.isWritable()) {
      return total.array;
    }
    INDArray own =
        total == null
            ? ArrayCalls.zeros(op, held.dtype(), held.shape(), 'c')
            : SDVariable.copyOf(op, total.array, total.array.dataType());
    if (total != null) {
      total.release();
    }
    totals.put(operand, Tracked.own(own));
    return own;
  }

  /** Adds in place if either is the run's to write. */
  private Tracked sum(Tracked first, Tracked second) {
    Tracked target = first.isWritable() ? first : second;
    if (target.isWritable() && target.array.dataType().isFPType()) {
      Tracked other = target == first ? second : first;
      target.array.addi(other.array);
      other.release();
      return target;
    }
    Tracked total = Tracked.own(ArrayCalls.binary(op, BinaryOp.ADD, first.array, second.array));
    first.release();
    second.release();
    return total;
  }

  private void checkHasGradient(SDVariable variable, Computed computed) {
    if (!computed.described().hasGradient() || !variable.dataType().isFPType()) {
      throw new UnsupportedOperationException(
          op
              + ": "
              + computed.kernel().op()
              + ", which computes the "
              + variable.dataType()
              + " \""
              + variable.name()
              + "\", has no gradient. Wrap its result in stopGradient to treat it as a constant.");
    }
  }
}
