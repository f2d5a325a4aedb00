package io.tadpole.misuse;

import io.tadpole.DataType;
import io.tadpole.Nd4j;
import io.tadpole.autodiff.Adam;
import io.tadpole.autodiff.Evaluation;
import io.tadpole.autodiff.History;
import io.tadpole.autodiff.MultiDataSet;
import io.tadpole.autodiff.MultiDataSetIterator;
import io.tadpole.autodiff.MultiDataSetPreProcessor;
import io.tadpole.autodiff.SameDiff;
import io.tadpole.autodiff.TrainingConfig;

/** What only a user's code or a whole fit can make. */
final class Trained {
  /** One batch for each epoch. */
  static final class Source implements MultiDataSetIterator {
    private boolean done;

    @Override
    public boolean hasNext() {
      return !done;
    }

    @Override
    public MultiDataSet next() {
      done = true;
      return new MultiDataSet(Nd4j.eye(2), Nd4j.eye(2));
    }

    @Override
    public MultiDataSet next(int count) {
      return next();
    }

    @Override
    public boolean resetSupported() {
      return true;
    }

    @Override
    public void reset() {
      done = false;
    }

    @Override
    public boolean asyncSupported() {
      return false;
    }

    @Override
    public void setPreProcessor(MultiDataSetPreProcessor preProcessor) {}

    @Override
    public MultiDataSetPreProcessor getPreProcessor() {
      return null;
    }
  }

  static final History HISTORY = history();

  private Trained() {}

  private static History history() {
    SameDiff sd = SameDiff.create();
    sd.placeHolder("x", DataType.FLOAT, 2, 2).mul("a", sd.var("w", Nd4j.ones(2)));
    sd.setTrainingConfig(
        TrainingConfig.builder()
            .updater(new Adam())
            .dataSetFeatureMapping("x")
            .trainEvaluation("a", 0, new Evaluation())
            .validationEvaluation("a", 0, new Evaluation())
            .build());
    return sd.fit(new Source(), 2, new Source(), 1);
  }
}
