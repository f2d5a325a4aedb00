package io.tadpole.autodiff;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A configuration as a list of words, for a saved graph. The names and their order are part of that
 * format. Evaluations are left out.
 */
final class TrainingWords {
  private static final String NONE = "none";
  private static final int DEEPEST_SCHEDULE = 16;

  private final Iterator<String> words;

  private TrainingWords(List<String> words) {
    this.words = words.iterator();
  }

  /** Returns nothing if the optimiser or a schedule is a user's own. */
  static List<String> of(TrainingConfig config) {
    if (!(config.updater instanceof BaseUpdater updater)) {
      return List.of();
    }
    List<Object> words = new ArrayList<>(List.of(updater.getClass().getSimpleName()));
    boolean known = true;
    if (updater instanceof RatedUpdater rated) {
      words.add(rated.getLearningRate());
      known = add(words, rated.getLearningRateSchedule(), 0);
    }
    if (updater instanceof MomentUpdater it) {
      Collections.addAll(words, it.getBeta1(), it.getBeta2(), it.getEpsilon());
    } else if (updater instanceof Nesterovs it) {
      words.add(it.getMomentum());
      known &= add(words, it.getMomentumISchedule(), 0);
    } else if (updater instanceof AdaGrad it) {
      words.add(it.getEpsilon());
    } else if (updater instanceof RmsProp it) {
      Collections.addAll(words, it.getRmsDecay(), it.getEpsilon());
    } else if (updater instanceof AdaDelta it) {
      Collections.addAll(words, it.getRho(), it.getEpsilon());
    }
    Collections.addAll(
        words,
        config.l1,
        config.l2,
        config.weightDecay,
        config.decayFollowsRate,
        config.minimize,
        config.clipNorm,
        config.clipValue);
    for (List<String> names :
        List.of(config.features, config.labels, config.featureMasks, config.labelMasks)) {
      words.add(names.size());
      words.addAll(names);
    }
    return known ? words.stream().map(Object::toString).toList() : List.of();
  }

  private static boolean add(List<Object> words, @Nullable ISchedule schedule, int depth) {
    words.add(schedule == null ? NONE : schedule.getClass().getSimpleName());
    if (schedule instanceof FixedSchedule it) {
      words.add(it.value());
    } else if (schedule instanceof ExponentialSchedule it) {
      Collections.addAll(words, it.scheduleType(), it.initialValue(), it.gamma());
    } else if (schedule instanceof InverseSchedule it) {
      Collections.addAll(words, it.scheduleType(), it.initialValue(), it.gamma(), it.power());
    } else if (schedule instanceof PolySchedule it) {
      Collections.addAll(words, it.scheduleType(), it.initialValue(), it.power(), it.maxIter());
    } else if (schedule instanceof SigmoidSchedule it) {
      Collections.addAll(words, it.scheduleType(), it.initialValue(), it.gamma(), it.stepSize());
    } else if (schedule instanceof StepSchedule it) {
      Collections.addAll(words, it.scheduleType(), it.initialValue(), it.decayRate(), it.step());
    } else if (schedule instanceof CycleSchedule it) {
      Collections.addAll(
          words,
          it.scheduleType(),
          it.initialLearningRate(),
          it.maxLearningRate(),
          it.cycleLength(),
          it.annealingLength(),
          it.annealingDecay());
    } else if (schedule instanceof MapSchedule it) {
      Collections.addAll(words, it.scheduleType(), it.values().size());
      it.values().forEach((key, value) -> Collections.addAll(words, key, value));
    } else if (schedule instanceof RampSchedule it && depth < DEEPEST_SCHEDULE) {
      return add(words, it.baseSchedule(), depth + 1) && words.add(it.numIter());
    } else {
      return schedule == null;
    }
    return true;
  }

  /** Throws IllegalArgumentException for words that {@link #of} cannot have given. */
  static TrainingConfig parse(List<String> settings) {
    TrainingWords in = new TrainingWords(settings);
    TrainingConfig.Builder config =
        TrainingConfig.builder()
            .updater(in.updater())
            .l1(in.number())
            .l2(in.number())
            .weightDecay(in.number(), in.flag())
            .minimize(in.flag());
    double norm = in.number();
    double value = in.number();
    if (norm != Double.POSITIVE_INFINITY) {
      config.clipByGlobalNorm(norm);
    }
    if (value != Double.POSITIVE_INFINITY) {
      config.clipByValue(value);
    }
    return config
        .dataSetFeatureMapping(in.names())
        .dataSetLabelMapping(in.names())
        .dataSetFeatureMaskMapping(in.names())
        .dataSetLabelMaskMapping(in.names())
        .build();
  }

  private IUpdater updater() {
    String name = word();
    if (name.equals("NoOp")) {
      return new NoOp();
    } else if (name.equals("AdaDelta")) {
      return new AdaDelta(number(), number());
    }
    double rate = number();
    ISchedule schedule = schedule(0);
    RatedUpdater updater =
        switch (name) {
          case "Sgd" -> new Sgd(rate);
          case "Nesterovs" ->
              Nesterovs.builder()
                  .learningRate(rate)
                  .momentum(number())
                  .momentumISchedule(schedule(0))
                  .build();
          case "AdaGrad" -> new AdaGrad(rate, number());
          case "RmsProp" -> new RmsProp(rate, number(), number());
          case "Adam" -> new Adam(rate, number(), number(), number());
          case "AdaMax" -> new AdaMax(rate, number(), number(), number());
          case "Nadam" -> new Nadam(rate, number(), number(), number());
          case "AMSGrad" -> new AMSGrad(rate, number(), number(), number());
          case "AdaBelief" -> new AdaBelief(rate, number(), number(), number());
          default -> throw new IllegalArgumentException("there is no optimiser " + name + ".");
        };
    updater.setLearningRateSchedule(schedule);
    return updater;
  }

  private @Nullable ISchedule schedule(int depth) {
    String name = word();
    return switch (name) {
      case NONE -> null;
      case "FixedSchedule" -> new FixedSchedule(number());
      case "ExponentialSchedule" -> new ExponentialSchedule(type(), number(), number());
      case "InverseSchedule" -> new InverseSchedule(type(), number(), number(), number());
      case "PolySchedule" -> new PolySchedule(type(), number(), number(), count());
      case "SigmoidSchedule" -> new SigmoidSchedule(type(), number(), number(), count());
      case "StepSchedule" -> new StepSchedule(type(), number(), number(), number());
      case "CycleSchedule" ->
          new CycleSchedule(type(), number(), number(), count(), count(), number());
      case "MapSchedule" -> {
        MapSchedule.Builder values = new MapSchedule.Builder(type());
        IntStream.range(0, count()).forEach(i -> values.add(count(), number()));
        yield values.build();
      }
      case "RampSchedule" -> {
        ISchedule base = depth < DEEPEST_SCHEDULE ? schedule(depth + 1) : null;
        if (base == null) {
          throw new IllegalArgumentException("a RampSchedule has no schedule to scale.");
        }
        yield new RampSchedule(base, count());
      }
      default -> throw new IllegalArgumentException("there is no schedule " + name + ".");
    };
  }

  private List<String> names() {
    List<String> names = new ArrayList<>();
    IntStream.range(0, count()).forEach(i -> names.add(word()));
    return names;
  }

  private String word() {
    if (!words.hasNext()) {
      throw new IllegalArgumentException("the settings for training are cut short.");
    }
    return words.next();
  }

  private double number() {
    return Double.parseDouble(word());
  }

  private int count() {
    return Integer.parseInt(word());
  }

  private boolean flag() {
    return Boolean.parseBoolean(word());
  }

  private ScheduleType type() {
    return ScheduleType.valueOf(word());
  }
}
