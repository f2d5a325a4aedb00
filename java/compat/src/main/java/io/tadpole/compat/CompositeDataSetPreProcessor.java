package io.tadpole.compat;

/** Applies several pre-processors in turn. */
public class CompositeDataSetPreProcessor implements DataSetPreProcessor {
  private static final long serialVersionUID = 1;

  private final boolean stopsWhenEmpty;
  private final DataSetPreProcessor[] steps;

  /** Applies them all. */
  public CompositeDataSetPreProcessor(DataSetPreProcessor... steps) {
    this(false, steps);
  }

  /** Passes over the rest once the data set is empty, if {@code stopsWhenEmpty} is set. */
  public CompositeDataSetPreProcessor(boolean stopsWhenEmpty, DataSetPreProcessor... steps) {
    this.stopsWhenEmpty = stopsWhenEmpty;
    this.steps = steps.clone();
  }

  @Override
  public void preProcess(DataSet data) {
    for (DataSetPreProcessor step : steps) {
      if (!(stopsWhenEmpty && data.isEmpty())) {
        step.preProcess(data);
      }
    }
  }
}
