package io.tadpole.autodiff;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Scope;
import io.tadpole.internal.Caller;
import io.tadpole.internal.call.TrainingCalls;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A graph's training: its settings, how far it has come, and one step of it. */
final class Trainer {
  // The names in a saved state. The last two are followed by a variable's name.
  private static final String POSITION = "position";
  private static final String SETTINGS = "settings";
  private static final String STATE = "state/";
  private static final String STEPS = "steps/";

  private record Loaded(INDArray state, int steps) {}

  private final SameDiff graph;
  private final Map<SDVariable, Optimiser> optimisers = new LinkedHashMap<>();
  private @Nullable TrainingConfig config;

  /** What was loaded, until the first step. A configuration that is set meanwhile takes it over. */
  private @Nullable Map<SDVariable, Loaded> loaded;

  private int iteration;
  int epoch;

  Trainer(SameDiff graph) {
    this.graph = graph;
  }

  At at() {
    return new At(epoch, iteration);
  }

  @Nullable TrainingConfig configOrNull() {
    return config;
  }

  TrainingConfig config(String op) {
    if (config == null) {
      throw new IllegalStateException(
          op + ": there is no optimiser. Call setTrainingConfig first.");
    }
    return config;
  }

  void configure(TrainingConfig next) {
    boolean resumes =
        loaded != null && (config == null || config.updater.getClass() == next.updater.getClass());
    config = next;
    optimisers.clear();
    if (!resumes) {
      loaded = null;
      iteration = 0;
      epoch = 0;
    }
  }

  void forget(SDVariable variable) {
    optimisers.remove(variable);
    if (loaded != null) {
      loaded.remove(variable);
    }
  }

  /** Returns all that a later run needs to go on. The optimiser's arrays are not copied. */
  Map<String, INDArray> saveState(boolean withOptimiser) {
    Map<String, INDArray> saved = new LinkedHashMap<>();
    if (config == null && loaded == null) {
      return saved;
    }
    saved.put(POSITION, Nd4j.createFromArray(iteration, epoch));
    List<String> words = config == null ? List.of() : TrainingWords.of(config);
    if (!words.isEmpty() && words.stream().noneMatch(word -> word.contains("\0"))) {
      saved.put(SETTINGS, Nd4j.createFromArray(String.join("\0", words).getBytes(UTF_8)));
    }
    if (!withOptimiser) {
      return saved;
    }
    Map<SDVariable, Loaded> states = new LinkedHashMap<>(loaded == null ? Map.of() : loaded);
    optimisers.forEach((variable, it) -> states.put(variable, new Loaded(it.state, it.steps)));
    states.forEach(
        (variable, it) -> {
          saved.put(STATE + variable.name(), it.state);
          saved.put(STEPS + variable.name(), Nd4j.createFromArray(it.steps));
        });
    return saved;
  }

  /** Takes copies of what {@link #saveState} gave. Anything else is an IllegalArgumentException. */
  void restoreState(Map<String, INDArray> saved, boolean withOptimiser) {
    if (saved.isEmpty()) {
      return;
    }
    int[] position = counts(saved, POSITION, 2);
    Map<SDVariable, Loaded> states = new LinkedHashMap<>();
    saved.forEach(
        (key, state) -> {
          if (withOptimiser && key.startsWith(STATE)) {
            String name = key.substring(STATE.length());
            SDVariable variable = graph.getVariable(name);
            if (variable == null
                || variable.computed != null
                || variable.isPlaceHolder()
                || state.rank() != 1) {
              throw new IllegalArgumentException(
                  "the optimiser's state for \"" + name + "\" fits no variable.");
            }
            states.put(
                variable, new Loaded(state.dup().detach(), counts(saved, STEPS + name, 1)[0]));
          }
        });
    INDArray settings = saved.get(SETTINGS);
    config = settings == null ? null : TrainingWords.parse(List.of(text(settings).split("\0", -1)));
    optimisers.clear();
    loaded = states;
    iteration = position[0];
    epoch = position[1];
  }

  private static int[] counts(Map<String, INDArray> saved, String key, int length) {
    INDArray counts = saved.get(key);
    if (counts == null
        || counts.dataType() != DataType.INT
        || !Arrays.equals(counts.shape(), new long[] {length})
        || counts.minNumber().intValue() < 0) {
      throw new IllegalArgumentException("the state of training has no sound \"" + key + "\".");
    }
    return counts.toIntVector();
  }

  private static String text(INDArray bytes) {
    if (bytes.dataType() != DataType.BYTE || bytes.rank() != 1) {
      throw new IllegalArgumentException("the settings for training are not text.");
    }
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    Arrays.stream(bytes.toIntVector()).forEach(text::write);
    return text.toString(UTF_8);
  }

  /** Takes a step, and returns the loss before it. One that fails changes no variable. */
  @SuppressWarnings("try") // The scope acts by being open.
  Loss step(
      @Nullable Map<String, INDArray> placeholders,
      List<Probe> probes,
      @Nullable MultiDataSet batch) {
    TrainingConfig settings = config(Caller.name("fit"));
    List<SDVariable> losses = graph.lossesFor(Caller.name("fit"));
    List<SDVariable> trained =
        Ancestry.of(losses).stream()
            .filter(variable -> variable.getVariableType() == VariableType.VARIABLE)
            .toList();
    List<SDVariable> wanted = new ArrayList<>(losses);
    probes.forEach(probe -> wanted.add(graph.find(Caller.name("fit"), probe.variable())));
    Long keys = graph.keys.state();
    try (Scope unused = Nd4j.scope()) {
      Pass pass = graph.pass(Caller.name("fit"), placeholders, true);
      List<INDArray> values = pass.forward(wanted, trained);
      Loss loss =
          new Loss(
              losses.stream().map(SDVariable::name).toList(),
              values.stream()
                  .limit(losses.size())
                  .mapToDouble(value -> value.sumNumber().doubleValue())
                  .toArray());
      boolean sound = !Double.isNaN(loss.totalLoss());
      for (int i = 0; sound && i < probes.size(); i++) {
        probes.get(i).add(Objects.requireNonNull(batch), values.get(losses.size() + i));
      }
      List<INDArray> gradients = sound ? pass.gradients(losses, trained) : List.of();
      // A gradient that is not finite would leave NaN in the variables, for the next step to find.
      double norm = sound ? TrainingCalls.norm(Caller.name("fit"), gradients) : Double.NaN;
      if (!Double.isFinite(norm)) {
        graph.keys.restore(keys);
        String cause = FirstNaN.in(graph, placeholders, losses, trained);
        graph.keys.restore(keys);
        throw new ArithmeticException(
            Caller.name("fit")
                + ": "
                + (sound ? "a gradient is not finite" : "the loss is NaN")
                + " at iteration "
                + iteration
                + ", in epoch "
                + epoch
                + ". "
                + cause
                + " The variables and the optimiser are as they were before this step.");
      }
      double scale =
          (settings.minimize ? 1 : -1) * (norm > settings.clipNorm ? settings.clipNorm / norm : 1);
      Caller.run("fit", () -> update(settings, trained, gradients, scale));
      pass.commit();
      iteration = Math.min(iteration, Integer.MAX_VALUE - 1) + 1;
      return loss;
    }
  }

  private void update(
      TrainingConfig settings, List<SDVariable> trained, List<INDArray> gradients, double scale) {
    if (loaded != null) {
      resume(settings, loaded);
      loaded = null;
    }
    List<Runnable> changes = new ArrayList<>();
    for (int i = 0; i < trained.size(); i++) {
      INDArray parameters = trained.get(i).getArr();
      // A gradient may be a variable's own array, which an earlier change would spoil.
      INDArray gradient = gradients.get(i).isAttached() ? gradients.get(i) : gradients.get(i).dup();
      changes.add(
          optimisers
              .computeIfAbsent(
                  trained.get(i), variable -> new Optimiser(settings, parameters, null))
              .prepare(parameters, gradient, scale, iteration, epoch));
    }
    changes.forEach(Runnable::run);
  }

  private void resume(TrainingConfig settings, Map<SDVariable, Loaded> saved) {
    saved.forEach(
        (variable, it) -> {
          INDArray state = it.state;
          long needed = settings.updater.stateSize(variable.getArr().length());
          if (state.length() != needed) {
            throw new IllegalStateException(
                Caller.name("fit")
                    + ": the loaded state of \""
                    + variable.name()
                    + "\" has "
                    + state.length()
                    + " elements, and this optimiser needs "
                    + needed
                    + ". Set the optimiser that the graph was trained with.");
          }
          Optimiser optimiser = new Optimiser(settings, variable.getArr(), state);
          optimiser.steps = it.steps;
          optimisers.put(variable, optimiser);
        });
  }
}
