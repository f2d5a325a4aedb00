import java.io.*;
import java.util.*;
import org.nd4j.common.base.Preconditions;
import org.nd4j.common.io.Assert;
import org.nd4j.common.io.StringUtils;
import org.nd4j.common.primitives.Pair;
import org.nd4j.common.util.ArrayUtil;
import org.nd4j.linalg.api.memory.MemoryWorkspace;
import org.nd4j.linalg.api.memory.MemoryWorkspaceManager;
import org.nd4j.linalg.api.memory.conf.WorkspaceConfiguration;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.dataset.*;
import org.nd4j.linalg.dataset.api.preprocessor.*;
import org.nd4j.linalg.dataset.api.preprocessor.serializer.NormalizerSerializer;
import org.nd4j.linalg.factory.Nd4j;

/** Runs data sets, normalisers, workspaces and the utilities. */
public class DataSurvey extends Show {
  public static void main(String[] args) {
    dataSets();
    normalizers();
    files();
    workspaces();
    utilities();
  }

  static DataSet table() {
    return new DataSet(
        Nd4j.create(new double[][] {{1, 5, 9}, {2, 5, -3}, {4, 5, 0}, {8, 5, 2}, {0, 5, 7}}),
        Nd4j.create(new double[][] {{1, 0}, {0, 1}, {0, 1}, {1, 0}, {0, 1}}));
  }

  static INDArray squares(long... shape) {
    double[] values = new double[ArrayUtil.prod(shape)];
    Arrays.setAll(values, i -> i * i % 17);
    return Nd4j.createFromArray(values).reshape(shape);
  }

  static Object[] parts(DataSet data) {
    return all(data.getFeatures(), data.getLabels());
  }

  static Object[] parts(List<DataSet> list) {
    return list.stream().map(data -> parts(data)).toArray();
  }

  static Object[] parts(SplitTestAndTrain split) {
    return all(parts(split.getTrain()), parts(split.getTest()));
  }

  static boolean sharesFeatures(java.util.function.UnaryOperator<DataSet> part) {
    DataSet data = table();
    part.apply(data).getFeatures().assign(-1);
    return data.getFeatures().getDouble(0, 0) == -1;
  }

  static void dataSets() {
    show("sizes", () -> all(table().numExamples(), table().numInputs(), table().numOutcomes()));
    show("empty", () -> all(new DataSet().isEmpty(), new DataSet().numExamples(), table().isEmpty()));
    show("get", () -> parts(table().get(1)));
    show("get several", () -> parts(table().get(new int[] {3, 0})));
    show("get past the end", () -> parts(table().get(5)));
    show("getRange", () -> parts((DataSet) table().getRange(1, 3)));
    show("outcome", () -> table().get(1).outcome());
    show("split at 3", () -> parts(table().splitTestAndTrain(3)));
    show("split at 0.7", () -> parts(table().splitTestAndTrain(0.7)));
    show("split at 0.1", () -> parts(table().splitTestAndTrain(0.1)));
    show("split at 5", () -> parts(table().splitTestAndTrain(5)));
    show("batchBy", () -> parts(table().batchBy(2)));
    show("asList", () -> parts(table().asList()));
    show("merge", () -> parts(DataSet.merge(List.of(table().get(4), table().get(0)))));
    show("sample", () -> table().sample(3).numExamples());
    show("sample of all", () -> table().sample(5).getFeatures().sum(0));
    show("get shares", () -> sharesFeatures(data -> data.get(0)));
    show("getRange shares", () -> sharesFeatures(data -> (DataSet) data.getRange(0, 2)));
    show("split shares", () -> sharesFeatures(data -> data.splitTestAndTrain(2).getTrain()));
    show("batchBy shares", () -> sharesFeatures(data -> data.batchBy(2).get(0)));
    show("asList shares", () -> sharesFeatures(data -> data.asList().get(0)));
    show("copy shares", () -> sharesFeatures(data -> data.copy()));
    show("shuffle keeps rows with labels", () -> {
      DataSet data = table();
      data.shuffle(7);
      return data.getFeatures().transpose().mmul(data.getLabels());
    });
  }

  static void normalizer(String name, DataNormalization normalizer, DataSet data) {
    show(name, () -> {
      normalizer.fit(data);
      normalizer.transform(data);
      return parts(data);
    });
    show(name + " reverted", () -> {
      normalizer.revertFeatures(data.getFeatures(), data.getFeaturesMaskArray());
      return data.getFeatures();
    });
  }

  static void normalizers() {
    NormalizerStandardize standardize = new NormalizerStandardize();
    show("not fitted", () -> standardize.getMean());
    normalizer("standardize", standardize, table());
    show("a constant feature changes", () -> {
      INDArray x = Nd4j.create(new double[][] {{3, 7, 3}});
      standardize.transform(x);
      return x;
    });
    normalizer("standardize series", standardize, new DataSet(squares(2, 2, 3), squares(2, 1, 3)));
    normalizer("standardize images", standardize, new DataSet(squares(2, 2, 2, 2), squares(2, 1)));
    INDArray mask = Nd4j.create(new double[][] {{1, 1, 0}, {1, 0, 0}});
    normalizer("standardize masked", standardize, new DataSet(squares(2, 2, 3), squares(2, 1, 3), mask, mask));
    standardize.fitLabel(true);
    normalizer("standardize labels", standardize, table());
    show("revert", () -> {
      DataSet data = table();
      standardize.revert(data);
      return parts(data);
    });
    show("fit in batches", () -> {
      standardize.fit(new ViewIterator(table(), 2));
      return all(standardize.getMean(), standardize.getStd(), standardize.getLabelMean(), standardize.getLabelStd());
    });
    NormalizerMinMaxScaler minMax = new NormalizerMinMaxScaler(-1, 3);
    normalizer("min-max", minMax, table());
    show("extremes", () -> all(minMax.getMin(), minMax.getMax()));
    normalizer("min-max masked", minMax, new DataSet(squares(2, 2, 3), squares(2, 1, 3), mask, mask));
    normalizer("pixels", new ImagePreProcessingScaler(), new DataSet(squares(1, 1, 2, 2), null));
    normalizer("pixels of 4 bits", new ImagePreProcessingScaler(-1, 1, 4), new DataSet(squares(1, 1, 2, 2), squares(1, 1, 2, 2)));
  }

  static void saved(String name, Normalizer<?> normalizer) {
    show(name, () -> {
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      NormalizerSerializer.getDefault().write(normalizer, out);
      DataNormalization restored = NormalizerSerializer.getDefault().restore(new ByteArrayInputStream(out.toByteArray()));
      INDArray x = Nd4j.create(new double[][] {{3, 4}});
      restored.transform(x);
      return all(x, Base64.getEncoder().encodeToString(out.toByteArray()));
    });
  }

  static void files() {
    INDArray low = Nd4j.createFromArray(1.0, 2.0);
    INDArray high = Nd4j.createFromArray(4.0, 8.0);
    saved("saved standardize", new NormalizerStandardize(low, high));
    saved("saved standardize with labels", new NormalizerStandardize(low, high, high, low));
    NormalizerMinMaxScaler minMax = new NormalizerMinMaxScaler(-1, 3);
    minMax.setFeatureStats(low, high);
    saved("saved min-max", minMax);
    saved("saved pixels", new ImagePreProcessingScaler(-1, 1, 4));
    for (DataSet data : List.of(new DataSet(low, high), new DataSet(low, low), new DataSet(low, null, high, null), new DataSet(low, high, null, low))) {
      show("saved data set", () -> {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        data.save(out);
        DataSet loaded = new DataSet();
        loaded.load(new ByteArrayInputStream(out.toByteArray()));
        return all(parts(loaded), loaded.getFeaturesMaskArray(), loaded.getLabelsMaskArray(), Base64.getEncoder().encodeToString(out.toByteArray()));
      });
    }
  }

  static void workspaces() {
    MemoryWorkspaceManager manager = Nd4j.getWorkspaceManager();
    WorkspaceConfiguration plain = WorkspaceConfiguration.builder().build();
    show("defaults", () -> all(plain.getPolicyAllocation(), plain.getPolicyLearning(), plain.getPolicyReset(), plain.getPolicySpill(),
        plain.getPolicyMirroring(), plain.getInitialSize(), plain.getMinSize(), plain.getMaxSize(), plain.getOverallocationLimit(),
        plain.getCyclesBeforeInitialization(), MemoryWorkspace.DEFAULT_ID));
    WorkspaceConfiguration roomy = WorkspaceConfiguration.builder().initialSize(1 << 20).build();
    INDArray free = small();
    INDArray[] made = new INDArray[5];
    try (MemoryWorkspace outer = manager.getAndActivateWorkspace(roomy, "outer")) {
      try (MemoryWorkspace inner = manager.getAndActivateWorkspace(roomy, "inner")) {
        made[0] = small();
        made[1] = made[0].leverage();
        made[2] = made[0].leverageTo("outer");
        made[3] = made[0].leverageOrDetach("absent");
        made[4] = free.migrate();
        show("leverage of a free array", () -> all(free.leverage() == free, free.leverageTo("outer") == free));
        show("leverageTo an absent one", () -> made[0].leverageTo("absent") == made[0]);
        show("leverageTo a required one", () -> made[0].leverageTo("absent", true));
        show("leverageTo its own", () -> made[0].leverageTo("inner") == made[0]);
        show("active", () -> all(inner.isScopeActive(), manager.checkIfWorkspaceExistsAndActive("outer"), manager.anyWorkspaceActiveForCurrentThread()));
        try (MemoryWorkspace none = manager.scopeOutOfWorkspaces()) {
          show("scoped out", () -> small().isAttached());
        }
        show("attached", () -> all(made[1].isAttached(), made[3].isAttached(), made[4].isAttached(), free.isAttached()));
      }
      show("leveraged", () -> all(made[1].isInScope(), made[2].isInScope(), made[4].isInScope()));
    }
    show("afterwards", () -> all(made[1].isInScope(), made[3], free.migrate() == free, manager.checkIfWorkspaceExists("outer"), manager.checkIfWorkspaceExistsAndActive("outer")));
    show("used afterwards", () -> made[1].add(1));
  }

  static void thrown(String name, Runnable check) {
    try {
      check.run();
      System.out.println(name + ": passes");
    } catch (RuntimeException e) {
      System.out.println(name + ": " + e);
    }
  }

  static void utilities() {
    show("toInts", () -> Arrays.toString(ArrayUtil.toInts(new long[] {1, -2})) + Arrays.toString(ArrayUtil.toInts(new double[] {1.9, -2.9})));
    show("prod", () -> all(ArrayUtil.prod(2, 3), ArrayUtil.prod(new int[0]), ArrayUtil.prod(new long[0]), ArrayUtil.prodLong(new long[0]), ArrayUtil.prod(new ArrayList<Integer>()), ArrayUtil.prodLong(1 << 20, 1 << 20), ArrayUtil.prod(List.of(4, 5))));
    show("flatten", () -> Arrays.toString(ArrayUtil.flatten(new float[][][] {{{1, 2}}, {{3, 4}}})));
    show("flattenDoubleArray", () -> Arrays.toString(ArrayUtil.flattenDoubleArray(new double[][] {{1, 2}, {3, 4}})));
    show("range", () -> Arrays.toString(ArrayUtil.range(2, 5)) + Arrays.toString(ArrayUtil.range(5, 2)));
    show("pair", () -> all(Pair.of(1, "b"), Pair.of(1, "b").equals(new Pair<>(1, "b"))));
    show("hasText", () -> all(StringUtils.hasText(" "), StringUtils.hasText(" a"), StringUtils.hasText((String) null)));
    thrown("isTrue", () -> Assert.isTrue(false, "no"));
    thrown("notNull", () -> Assert.notNull(null, "no"));
    thrown("state", () -> Assert.state(false, "no"));
    thrown("checkArgument", () -> Preconditions.checkArgument(false, "%s is not %s", 1, new long[] {2, 3}));
    thrown("checkState", () -> Preconditions.checkState(false, "rank %ndRank", small()));
    thrown("too many", () -> Preconditions.checkState(false, "%s", 1, 2, 3));
    thrown("too few", () -> Preconditions.checkState(false, "%s and %s", 1));
    thrown("checkNotNull", () -> Preconditions.checkNotNull(null, "no"));
  }
}
