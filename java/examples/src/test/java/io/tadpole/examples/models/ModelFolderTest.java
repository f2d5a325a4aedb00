package io.tadpole.examples.models;

import static io.tadpole.examples.models.Fixtures.demo;
import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.Nd4j;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ModelFolderTest {
  @TempDir Path folder;

  private static String refusal(Path model) {
    Fixtures.Run run = demo("classify", "--model", model, Fixtures.RECORDED.resolve("cat.jpg"));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).startsWith("classify: ").hasLineCount(1);
    return run.err();
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "A mapped file cannot be replaced")
  void whateverIsMissingOrWrongIsNamed() throws IOException {
    Path config = folder.resolve("config.json");
    Path weights = folder.resolve("model.safetensors");
    assertThat(refusal(folder.resolve("absent"))).contains("no model folder", "absent");
    assertThat(refusal(folder)).contains("has no config.json");
    Files.writeString(config, "{\"architecture\"");
    assertThat(refusal(folder)).contains("config.json is not JSON");
    Files.writeString(config, "");
    assertThat(refusal(folder)).contains("config.json has no architecture");
    Files.writeString(config, "{\"architecture\": \"resnet50\"}");
    assertThat(refusal(folder)).contains("resnet50", "needs resnet18");
    Files.writeString(config, "{\"architecture\": \"resnet18\"}");
    assertThat(refusal(folder)).contains("has no model.safetensors");
    // What a clone has in its place when Git LFS is not installed.
    Files.writeString(weights, "version https://git-lfs.github.com/spec/v1\n");
    assertThat(refusal(folder)).contains("model.safetensors");
    Nd4j.save(Map.of("other", Nd4j.ones(1)), weights);
    assertThat(refusal(folder)).contains("has no tensor conv1.weight");
    Nd4j.save(Map.of("conv1.weight", Nd4j.ones(2, 3)), weights);
    assertThat(refusal(folder)).contains("conv1.weight of the shape [2, 3]", "[64, 3, 7, 7]");
  }

  @Test
  void theCacheIsWhereTheClientPutsIt() {
    assertThat(HubModel.cache(Map.of("HOME", "/u")))
        .isEqualTo(Path.of("/u/.cache/huggingface/hub"));
    assertThat(HubModel.cache(Map.of("XDG_CACHE_HOME", "/x")))
        .isEqualTo(Path.of("/x/huggingface/hub"));
    assertThat(HubModel.cache(Map.of("XDG_CACHE_HOME", "/x", "HF_HOME", "~/h", "HOME", "/u")))
        .isEqualTo(Path.of("/u/h/hub"));
    assertThat(HubModel.cache(Map.of("HF_HOME", "/h", "HF_HUB_CACHE", "/c")))
        .isEqualTo(Path.of("/c"));
  }

  @Test
  void halfADownloadIsNotAModel() throws IOException {
    HubModel model = new HubModel("some/model", List.of("a.json", "b.json"));
    assertThat(model.cachedIn(folder)).isEmpty();
    Path repository = folder.resolve("models--some--model");
    Path snapshot = Files.createDirectories(repository.resolve("snapshots/abc"));
    Files.writeString(Files.createDirectories(repository.resolve("refs")).resolve("main"), "abc");
    Files.createFile(snapshot.resolve("a.json"));
    assertThat(model.cachedIn(folder)).isEmpty();
    assertThat(model.missing()).hasMessageContaining("hf download some/model a.json b.json");
    Files.createFile(snapshot.resolve("b.json"));
    assertThat(model.cachedIn(folder).map(ModelFolder::path)).contains(snapshot);
  }
}
