package io.tadpole.parity.calls;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Transforms;
import io.tadpole.autodiff.AMSGrad;
import io.tadpole.autodiff.AdaBelief;
import io.tadpole.autodiff.AdaDelta;
import io.tadpole.autodiff.AdaGrad;
import io.tadpole.autodiff.AdaMax;
import io.tadpole.autodiff.Adam;
import io.tadpole.autodiff.BaseListener;
import io.tadpole.autodiff.Evaluation;
import io.tadpole.autodiff.GradientUpdater;
import io.tadpole.autodiff.Listener;
import io.tadpole.autodiff.MultiDataSet;
import io.tadpole.autodiff.MultiDataSetIterator;
import io.tadpole.autodiff.Nadam;
import io.tadpole.autodiff.Nesterovs;
import io.tadpole.autodiff.Operation;
import io.tadpole.autodiff.ROC;
import io.tadpole.autodiff.RegressionEvaluation;
import io.tadpole.autodiff.RmsProp;
import io.tadpole.autodiff.SDVariable;
import io.tadpole.autodiff.SameDiff;
import io.tadpole.autodiff.ScoreListener;
import io.tadpole.autodiff.Sgd;
import io.tadpole.autodiff.TrainingConfig;
import io.tadpole.compat.AMSGradUpdater;
import io.tadpole.compat.Activation;
import io.tadpole.compat.AdaBeliefUpdater;
import io.tadpole.compat.AdaDeltaUpdater;
import io.tadpole.compat.AdaGradUpdater;
import io.tadpole.compat.AdaMaxUpdater;
import io.tadpole.compat.AdamUpdater;
import io.tadpole.compat.AddOp;
import io.tadpole.compat.CompositeDataSetPreProcessor;
import io.tadpole.compat.DataSet;
import io.tadpole.compat.DataSetIterator;
import io.tadpole.compat.FeatureUtil;
import io.tadpole.compat.GradCheckUtil;
import io.tadpole.compat.ImageFlatteningDataSetPreProcessor;
import io.tadpole.compat.KFoldIterator;
import io.tadpole.compat.MultiDataNormalization;
import io.tadpole.compat.MultiDataSetIteratorAdapter;
import io.tadpole.compat.MultiNormalizerMinMaxScaler;
import io.tadpole.compat.MultiNormalizerStandardize;
import io.tadpole.compat.NadamUpdater;
import io.tadpole.compat.NesterovsUpdater;
import io.tadpole.compat.OpTestCase;
import io.tadpole.compat.OpValidation;
import io.tadpole.compat.RmsPropUpdater;
import io.tadpole.compat.SamplingDataSetIterator;
import io.tadpole.compat.SgdUpdater;
import io.tadpole.compat.SingletonDataSetIterator;
import io.tadpole.compat.SingletonMultiDataSetIterator;
import io.tadpole.compat.TestCase;
import io.tadpole.compat.TestDataSetIterator;
import io.tadpole.compat.TestMultiDataSetIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Data sets and their iterators, evaluations, optimisers, and the builders and checks of a graph.
 */
final class LearningCalls extends Calls {

  LearningCalls() {
    dataSets();
    iterators();
    evaluations();
    graphs();
    updater("AMSGradUpdater", 3, () -> new AMSGradUpdater(new AMSGrad()));
    updater("AdaBeliefUpdater", 2, () -> new AdaBeliefUpdater(new AdaBelief()));
    updater("AdaDeltaUpdater", 2, () -> new AdaDeltaUpdater(new AdaDelta()));
    updater("AdaGradUpdater", 1, () -> new AdaGradUpdater(new AdaGrad()));
    updater("AdaMaxUpdater", 2, () -> new AdaMaxUpdater(new AdaMax()));
    updater("AdamUpdater", 2, () -> new AdamUpdater(new Adam()));
    updater("NadamUpdater", 2, () -> new NadamUpdater(new Nadam()));
    updater("NesterovsUpdater", 1, () -> new NesterovsUpdater(new Nesterovs()));
    updater("RmsPropUpdater", 1, () -> new RmsPropUpdater(new RmsProp()));
    updater("SgdUpdater", 0, () -> new SgdUpdater(new Sgd()));
  }

  private static DataSet data(Inputs in) {
    return new DataSet(
        in.positive(5, 4).dup('c'),
        FeatureUtil.toOutcomeMatrix(new int[] {0, 2, 1, 2, 0}, 3).castTo(in.type));
  }

  private static List<INDArray> arrays(DataSet data) {
    return List.of(data.getFeatures(), data.getLabels());
  }

  private static List<Object> arrays(DataSetIterator batches) {
    List<Object> all = new ArrayList<>();
    batches.forEachRemaining(batch -> all.add(arrays(batch)));
    return all;
  }

  private static List<Object> arrays(MultiDataSetIterator batches) {
    List<Object> all = new ArrayList<>();
    batches.forEachRemaining(
        batch ->
            all.add(
                List.of(
                    batch.getFeatures(0),
                    batch.getLabels(0),
                    batch.hasMaskArrays(),
                    batch.isEmpty())));
    return all;
  }

  private Call change(String name, Consumer<DataSet> change) {
    return once(
        "DataSet." + name,
        in -> {
          DataSet data = data(in);
          change.accept(data);
          return arrays(data);
        });
  }

  private void dataSets() {
    change("normalize", DataSet::normalize);
    change("normalizeZeroMeanZeroUnitVariance", DataSet::normalizeZeroMeanZeroUnitVariance);
    change("scale", DataSet::scale);
    change("scaleMinAndMax", data -> data.scaleMinAndMax(-1, 2));
    change("addFeatureVector", data -> data.addFeatureVector(Nd4j.ones(5, 1)));
    change("setNewNumberOfLabels", data -> data.setNewNumberOfLabels(2));
    change("setOutcome", data -> data.setOutcome(1, 0));
    change("filterAndStrip", data -> data.filterAndStrip(new int[] {2, 0}));
    change(
        "pre-processors",
        data -> {
          data.setFeatures(data.getFeatures().reshape(5, 1, 2, 2));
          new CompositeDataSetPreProcessor(
                  new ImageFlatteningDataSetPreProcessor(), it -> it.multiplyBy(2))
              .preProcess(data);
        });
    once(
        "DataSet's batches",
        in ->
            List.of(
                data(in).dataSetBatches(2).stream().map(LearningCalls::arrays).toList(),
                data(in).batchByNumLabels().stream().map(LearningCalls::arrays).toList(),
                arrays(data(in).reshape(10, 2))));
    once(
            "MultiDataSet.merge",
            in -> {
              MultiDataSet merged =
                  MultiDataSet.merge(
                          List.of(
                              new MultiDataSet(in.of(1, 2, 3), in.of(1, 2)),
                              new MultiDataSet(in.of(2, 2, 4), in.of(2, 2))))
                      .copy();
              return List.of(
                  merged.getFeatures(0),
                  merged.getFeaturesMaskArray(0),
                  merged.getLabels(0),
                  merged.asList().get(2).getFeatures(0));
            })
        .nd4jNeedsCopies();
  }

  private void iterators() {
    once(
        "TestDataSetIterator",
        in ->
            List.of(
                arrays(new TestDataSetIterator(data(in), 2)),
                arrays(new TestDataSetIterator(data(in))),
                arrays(new TestDataSetIterator(data(in).asList(), 3))));
    once("SingletonDataSetIterator", in -> arrays(new SingletonDataSetIterator(data(in))));
    once(
        "SamplingDataSetIterator",
        in -> arrays(new SamplingDataSetIterator(data(in), 2, 5)).size());
    once(
        "KFoldIterator",
        in -> {
          KFoldIterator folds = new KFoldIterator(3, data(in));
          List<Object> all = new ArrayList<>(List.of(folds.totalExamples()));
          while (folds.hasNext()) {
            all.add(List.of(folds.batch(), arrays(folds.next()), arrays(folds.testFold())));
          }
          return all;
        });
    once(
            "MultiDataSet's iterators",
            in ->
                List.of(
                    arrays(new MultiDataSetIteratorAdapter(new TestDataSetIterator(data(in), 3))),
                    arrays(new SingletonMultiDataSetIterator(new MultiDataSet(in.m(), in.m()))),
                    arrays(
                        new TestMultiDataSetIterator(
                            2,
                            new MultiDataSet(in.m(), in.m()),
                            new MultiDataSet(in.m(), in.m())))))
        .nd4jNeedsCopies();
  }

  private static List<Object> scaled(Inputs in, MultiDataNormalization normalizer) {
    MultiDataSet data =
        new MultiDataSet(
            new INDArray[] {in.m().dup('c'), in.of(3, 2, 4).dup('c')},
            new INDArray[] {in.m().dup('c')});
    normalizer.fit(new TestMultiDataSetIterator(1, data, data.copy()));
    normalizer.preProcess(data);
    MultiDataSet scaled = data.copy();
    normalizer.revert(data);
    return List.of(
        scaled.getFeatures(),
        scaled.getLabels(),
        data.getFeatures(),
        data.getLabels(),
        normalizer.getType());
  }

  private void evaluations() {
    once(
            "LossCurve",
            in ->
                network(in)
                    .fit(new SingletonDataSetIterator(data(in)), 2)
                    .lossCurve()
                    .getLossValues())
        .differs("A fit's `LossCurve`");
    once(
        "MultiNormalizerStandardize",
        in -> {
          MultiNormalizerStandardize normalizer = new MultiNormalizerStandardize();
          normalizer.fitLabel(true);
          return List.of(
              scaled(in, normalizer),
              normalizer.getFeatureMean(1),
              normalizer.getFeatureStd(0),
              normalizer.getLabelMean(0),
              normalizer.getLabelStd(0),
              normalizer.numInputs(),
              normalizer.numOutputs());
        });
    once(
        "MultiNormalizerMinMaxScaler",
        in -> {
          MultiNormalizerMinMaxScaler normalizer = new MultiNormalizerMinMaxScaler(-1, 2);
          normalizer.fitLabel(true);
          return List.of(
              scaled(in, normalizer),
              normalizer.getMin(1),
              normalizer.getMax(0),
              normalizer.getLabelMin(0),
              normalizer.getLabelMax(0));
        });
    once(
        "MultiDataSet's masks",
        in -> {
          INDArray[] one = {in.m()};
          MultiDataSet data = new MultiDataSet(one, one, new INDArray[1], new INDArray[1]);
          data.setFeaturesMaskArray(0, in.m());
          data.setLabelsMaskArray(0, in.m());
          return List.of(
              data.getFeaturesMaskArray(0), data.getLabelsMaskArray(0), data.hasMaskArrays());
        });
    once(
        "ROC",
        in -> {
          ROC curve = new ROC();
          curve.eval(
              in.mask().castTo(in.type).dup('c').reshape(12, 1),
              in.fractions().dup('c').reshape(12, 1));
          return List.of(
              curve.calculateAUC(),
              curve.getValue(ROC.Metric.AUPRC),
              curve.getCountActualPositive(),
              curve.getCountActualNegative());
        });
    once(
        "the losses of a fit",
        in -> {
          SameDiff sd = network(in);
          sd.setListeners(List.of(new ScoreListener(1000)));
          sd.addListeners(List.<Listener>of());
          var curve = sd.fit(new SingletonDataSetIterator(data(in)), 2).lossCurve();
          TrainingConfig config = sd.getTrainingConfig();
          return List.of(
              curve.getLossValues().shape(),
              curve.lastMeanLoss().getLossNames(),
              curve.meanLoss("loss", 1) == (float) curve.lastMeanLoss().getLosses()[0],
              curve.lastMeanLoss().numLosses(),
              config.getDataSetFeatureMapping(),
              config.getDataSetLabelMapping(),
              config.isMinimize());
        });
    once(
        "Evaluation",
        in -> {
          Evaluation all = new Evaluation(List.of("a", "b", "c"));
          Evaluation part = new Evaluation(3);
          part.eval(data(in).getLabels(), in.of(5, 3).dup('c'));
          for (int i = 0; i < 12; i++) {
            all.eval(i % 3, i % 5 % 3);
          }
          all.merge(part);
          return List.of(
              all.getLabelsList(),
              all.classCount(1),
              all.truePositives(),
              all.falsePositives(),
              all.falseNegatives(),
              all.trueNegatives(),
              all.falsePositiveRate(1),
              all.falseNegativeRate(1),
              all.falsePositiveRate(),
              all.falseNegativeRate(),
              all.fBeta(2, 1),
              all.gMeasure(1),
              all.matthewsCorrelation(0),
              all.scoreForMetric(Evaluation.Metric.F1),
              all.getNumRowCounter());
        });
    once(
        "RegressionEvaluation.evalTimeSeries",
        in -> {
          RegressionEvaluation errors = new RegressionEvaluation();
          errors.evalTimeSeries(in.t().dup('c'), in.t().dup('c'));
          return errors.scoreForMetric(RegressionEvaluation.Metric.MSE);
        });
  }

  private static SameDiff network(Inputs in) {
    SameDiff sd = SameDiff.create();
    SDVariable x = sd.placeHolder("x", in.type, -1, 4);
    SDVariable y = sd.placeHolder("y", in.type, -1, 3);
    SDVariable out = sd.nn().softmax("out", x.mmul(sd.var("w", in.of(4, 3).dup('c').divi(8))), 1);
    sd.setLossVariables(sd.math().square(out.sub(y)).mean("loss"));
    sd.setTrainingConfig(
        TrainingConfig.builder()
            .updater(new Sgd(0.5))
            .dataSetFeatureMapping("x")
            .dataSetLabelMapping("y")
            .build());
    return sd;
  }

  private void graphs() {
    once(
        "SameDiff's builders",
        in -> {
          SameDiff sd = network(in);
          DataSet data = data(in);
          List<String> heard = new ArrayList<>();
          Listener listener =
              new BaseListener() {
                @Override
                public boolean isActive(Operation operation) {
                  return operation == Operation.TRAINING;
                }

                @Override
                public void operationStart(SameDiff graph, Operation operation) {
                  heard.add("start " + operation);
                }

                @Override
                public void operationEnd(SameDiff graph, Operation operation) {
                  heard.add("end " + operation);
                }
              };
          sd.fit()
              .train(new TestDataSetIterator(data, 2), 2)
              .validate(new TestDataSetIterator(data, 5), 1)
              .listeners(listener)
              .exec();
          Evaluation found = new Evaluation();
          sd.evaluate().data(new TestDataSetIterator(data, 2)).evaluate("out", found).exec();
          return List.of(
              heard,
              found.accuracy(),
              sd.batchOutput().input("x", data.getFeatures()).output("out").outputSingle(),
              sd.output().data(data).output("out").execSingle(),
              sd.output().data(new TestDataSetIterator(data, 2)).output("out").execSingleBatches(),
              sd.output(data, "out").get("out"),
              sd.output(new TestDataSetIterator(data, 3), "out").get("out"));
        });
    once(
            "SameDiff.var of integers",
            in -> SameDiff.create().var("i", DataType.INT, 2).getVariableType())
        .refused()
        .differs("`var` of integers or booleans");
    once(
        "SameDiff.gather of one index",
        in -> {
          SameDiff sd = SameDiff.create();
          return sd.gather(sd.constant(in.m().dup('c')), new int[] {2}, 1).eval();
        });
    for (String name :
        "CUBE ELU HARDTANH IDENTITY RELU SIGMOID SOFTMAX SOFTPLUS SOFTSIGN TANH GELU"
            .split(" ", -1)) {
      once(
          "Activation.asSameDiff " + name,
          in -> {
            SameDiff sd = SameDiff.create();
            return Activation.valueOf(name).asSameDiff(sd, sd.constant(in.m().dup('c'))).eval();
          });
    }
    inDouble(
        "OpValidation",
        in -> {
          SameDiff sd = SameDiff.create();
          INDArray x = in.m().dup('c');
          SDVariable sum = sd.math().tanh("y", sd.var("x", x)).sum("sum");
          sum.markAsLoss();
          return Stream.of(
                  OpValidation.validate(
                      new TestCase(sd).expectedOutput("y", Transforms.tanh(x)).testName("right")),
                  OpValidation.validate(
                      new TestCase(sd).expected(sum, Nd4j.scalar(100.0)).gradientCheck(false)),
                  OpValidation.validate(new TestCase(sd).gradCheckEpsilon(1)),
                  OpValidation.validate(
                      new OpTestCase(new AddOp(x, x, x.ulike())).expectedOutput(0, x.mul(2))),
                  OpValidation.validate(
                      new OpTestCase(new AddOp(x, x, x.ulike()))
                          .expectedOutputRelError(0, x, 1e-3, 1e-3)))
              .map(Objects::isNull)
              .toList();
        });
    inDouble(
        "GradCheckUtil",
        in -> {
          SameDiff sd = SameDiff.create();
          sd.math().tanh(sd.var("x", in.m().dup('c'))).sum().markAsLoss();
          Map<String, INDArray> values = Map.of();
          return List.of(
              GradCheckUtil.checkGradients(sd, values),
              GradCheckUtil.checkGradients(sd, values, 1, 1e-9, 1e-12, false, true));
        });
  }

  /**
   * The libraries declare {@code setStateViewArray} on different types, so it is found by its name.
   */
  private void updater(String name, int states, Supplier<GradientUpdater> maker) {
    once(
        name,
        in -> {
          GradientUpdater step = maker.get();
          if (states > 0) {
            step.getClass()
                .getMethod(
                    "setStateViewArray", INDArray.class, long[].class, char.class, boolean.class)
                .invoke(step, Nd4j.zeros(1, 12 * states), new long[] {3, 4}, 'c', true);
          }
          List<INDArray> gradients = List.of(in.m().dup('c'), in.m().dup('c'));
          step.applyUpdater(gradients.get(0), 0, 0);
          step.applyUpdater(gradients.get(1), 1, 0);
          return gradients;
        });
  }

  /** ND4J checks gradients only while DOUBLE is the default type. */
  private void inDouble(String name, Call.Body body) {
    add(
        name,
        in -> {
          Nd4j.setDefaultDataTypes(DataType.DOUBLE, DataType.DOUBLE);
          try {
            return body.apply(in);
          } finally {
            Nd4j.setDefaultDataTypes(DataType.FLOAT, DataType.FLOAT);
          }
        },
        DataType.DOUBLE);
  }
}
