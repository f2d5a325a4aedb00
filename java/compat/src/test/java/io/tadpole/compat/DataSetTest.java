package io.tadpole.compat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tadpole.ArrayFormatException;
import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.MemoryWorkspace;
import io.tadpole.Nd4j;
import io.tadpole.autodiff.RegressionEvaluation;
import io.tadpole.autodiff.SDVariable;
import io.tadpole.autodiff.SameDiff;
import io.tadpole.autodiff.Sgd;
import io.tadpole.autodiff.TrainingConfig;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataSetTest {
  private final INDArray features = Nd4j.arange(40).reshape(20, 2);
  private final DataSet data = new DataSet(features, features.mul(10));

  @Test
  void shufflingKeepsExamplesWholeEvenIfTheLabelsAreAViewOfTheFeatures() {
    DataSet shared = new DataSet(features, features.getColumn(0, true));
    DataSet twin = shared.copy();
    shared.shuffle(3);
    twin.shuffle(3);
    assertThat(shared).isEqualTo(twin);
    assertThat(features.getColumn(1)).isEqualTo(features.getColumn(0).add(1));
    assertThat(features.getColumn(0).toIntVector())
        .doesNotHaveDuplicates()
        .isNotEqualTo(Nd4j.arange(20).mul(2).toIntVector());
  }

  @Test
  void samplesAreCopiesOfWholeExamples() {
    DataSet sample = data.sample(50, true);
    assertThat(sample.numExamples()).isEqualTo(50);
    assertThat(sample.getLabels()).isEqualTo(sample.getFeatures().mul(10));
    data.sample(1).getFeatures().assign(-1);
    assertThat(features.minNumber()).isEqualTo(0.0);
    assertThatThrownBy(() -> data.sample(21)).hasMessageContaining("21 of 20");
  }

  @Test
  void mergingPadsSeriesFillsInMasksAndSkipsBlanks() {
    DataSet shorter = new DataSet(Nd4j.ones(1, 2, 3), Nd4j.ones(1, 4));
    DataSet longer = new DataSet(Nd4j.ones(1, 2, 5), Nd4j.ones(1, 4), null, Nd4j.zeros(1, 1));
    DataSet merged = DataSet.merge(List.of(new DataSet(), shorter, longer));
    assertThat(merged.getFeatures().sum(1).ravel().toIntVector())
        .containsExactly(2, 2, 2, 0, 0, 2, 2, 2, 2, 2);
    assertThat(merged.getFeaturesMaskArray()).isEqualTo(merged.getFeatures().mean(1));
    assertThat(merged.getLabelsMaskArray().ravel().toIntVector()).containsExactly(1, 0);
  }

  @Test
  void aGraphTrainsOnADataSetAndOnItsIterator() {
    SameDiff sd = SameDiff.create();
    SDVariable out =
        sd.placeHolder("x", DataType.FLOAT, -1, 2).mul("out", sd.var("w", DataType.FLOAT, 1));
    sd.loss().meanSquaredError("loss", sd.placeHolder("y", DataType.FLOAT, -1, 2), out, null);
    sd.setTrainingConfig(
        TrainingConfig.builder()
            .updater(new Sgd(4e-4))
            .dataSetFeatureMapping("x")
            .dataSetLabelMapping("y")
            .build());
    assertThat(sd.fit(data).lossCurve().lastMeanLoss("loss")).isEqualTo(51_350f);
    DataSetIterator batches = new ViewIterator(data, 6);
    assertThat(sd.fit(batches, 5).trainingEpochs()).isEqualTo(5);
    RegressionEvaluation errors = new RegressionEvaluation();
    sd.evaluate(batches, "out", errors);
    assertThat(errors.averageMeanAbsoluteError()).isLessThan(0.01);
  }

  @Test
  void arraysThatDisagreeAreRefused() {
    assertThatThrownBy(() -> new DataSet(features, Nd4j.zeros(19, 1)).shuffle())
        .hasMessageContainingAll("20", "[19, 1]");
    assertThatThrownBy(() -> DataSet.merge(List.of(data, new DataSet(features, null))))
        .hasMessageContaining("1 of 2");
    NormalizerStandardize normalizer = new NormalizerStandardize();
    assertThatThrownBy(() -> normalizer.transform(data)).hasMessageContaining("Call fit");
    normalizer.fit(data);
    assertThatThrownBy(() -> normalizer.transform(Nd4j.zeros(4, 3)))
        .hasMessageContainingAll("2 features", "[4, 3]");
    assertThatThrownBy(() -> normalizer.transform(Nd4j.zeros(DataType.INT, 4, 2)))
        .hasMessageContaining("castTo");
  }

  @Test
  void statisticsOutliveTheWorkspaceThatTheyWereFittedIn() {
    NormalizerMinMaxScaler scaler = new NormalizerMinMaxScaler();
    MemoryWorkspace workspace = Nd4j.getWorkspaceManager().getAndActivateWorkspace();
    scaler.fit(new ViewIterator(data, 7));
    workspace.close();
    assertThat(scaler.getMin().toIntVector()).containsExactly(0, 1);
    assertThat(scaler.getMax().toIntVector()).containsExactly(38, 39);
  }

  @Test
  void aFailedLoadOrSaveLosesNothing(@TempDir Path directory) throws IOException {
    File file = directory.resolve("data.bin").toFile();
    data.save(file);
    byte[] bytes = Files.readAllBytes(file.toPath());
    DataSet loaded = new DataSet();
    loaded.load(file);
    for (int length : new int[] {0, 1, bytes.length - 1}) {
      assertThatThrownBy(() -> loaded.load(new ByteArrayInputStream(bytes, 0, length)))
          .isInstanceOf(ArrayFormatException.class);
    }
    assertThat(loaded).isEqualTo(data);
    assertThatThrownBy(() -> NormalizerSerializer.getDefault().restore(file))
        .isInstanceOf(ArrayFormatException.class);
    assertThatThrownBy(
            () -> NormalizerSerializer.getDefault().write(new NormalizerStandardize(), file))
        .hasMessageContaining("Call fit");
    assertThat(file).hasBinaryContent(bytes);
    assertThat(directory.toFile().list()).hasSize(1);
  }

  @Test
  void productsThatDoNotFitAreRefused() {
    assertThatThrownBy(() -> ArrayUtil.prod(1 << 20, 1 << 20))
        .hasMessageContaining("1099511627776");
    assertThatThrownBy(() -> ArrayUtil.toInts(new long[] {1L << 31}))
        .hasMessageContaining("2147483648");
  }

  @Test
  void metadataStaysWithItsExample() {
    DataSet numbered = new DataSet(Nd4j.arange(5).reshape(5, 1), null);
    numbered.setExampleMetaData(List.of(0, 1, 2, 3, 4));
    numbered.shuffle(7);
    for (DataSet part :
        List.of(numbered, numbered.copy(), numbered.getRange(1, 4), numbered.sample(3))) {
      assertThat(ArrayUtil.toArray(part.getExampleMetaData(Integer.class)))
          .isEqualTo(part.getFeatures().ravel().toIntVector());
    }
  }
}
