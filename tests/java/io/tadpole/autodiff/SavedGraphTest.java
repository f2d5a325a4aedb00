package io.tadpole.autodiff;

import static io.tadpole.DataType.FLOAT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tadpole.ArrayFormatException;
import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.SaveOptions;
import io.tadpole.internal.call.Operation;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Saving whole graphs. {@link GradientTest} takes every op through a file. */
class SavedGraphTest {
  private static final Path GOLDEN = Path.of(System.getProperty("tadpole.root"), "tests/golden");
  private static final Map<String, INDArray> BATCH =
      Map.of("net/in", Nd4j.createFromArray(1f, -2, 0.5f, 3, 0, 1).reshape(2, 3));

  @TempDir Path folder;

  /** The graph of the golden file, after its two steps. */
  @SuppressWarnings("try")
  static SameDiff trained() {
    SameDiff sd = SameDiff.create();
    try (NameScope unused = sd.withNameScope("net")) {
      SDVariable w = sd.var("w", Nd4j.linspace(-1, 1, 6, FLOAT).reshape(3, 2));
      SDVariable hidden = sd.nn.tanh(sd.placeHolder("in", FLOAT, -1, 3).mmul(w));
      SDVariable out =
          hidden.get(SDIndex.all(), SDIndex.point(1)).mul(sd.constant(2f)).rename("out");
      sd.loss.huberLoss("loss", sd.onesLike(out), out, null, 0.5);
    }
    sd.setOutputs("net/out");
    sd.setTrainingConfig(TrainingConfig.builder().updater(new Adam(0.125)).l2(0.01).build());
    sd.keys.restore(42L);
    sd.fit(BATCH);
    sd.fit(BATCH);
    return sd;
  }

  private static void assertGoesOnAlike(SameDiff loaded, SameDiff original, double tolerance) {
    assertThat(loaded.summary()).isEqualTo(original.summary());
    assertThat(loaded.outputs()).containsExactly("net/out");
    assertThat(loaded.keys.state()).isEqualTo(42L);
    for (int step = 0; step < 3; step++) {
      assertThat(Math.abs(loaded.fit(BATCH) - original.fit(BATCH))).isLessThanOrEqualTo(tolerance);
    }
  }

  @Test
  void trainingGoesOnFromAFileAStreamOrACopy() {
    Path file = folder.resolve("net.fb");
    trained().save(file);
    assertGoesOnAlike(SameDiff.load(file), trained(), 0);
    assertGoesOnAlike(trained().dup(), trained(), 0);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    trained().save(bytes, true);
    assertGoesOnAlike(
        SameDiff.load(new ByteArrayInputStream(bytes.toByteArray()), true), trained(), 0);
    SameDiff forgetful = SameDiff.load(file.toFile(), false);
    SameDiff whole = trained();
    assertThat(forgetful.fit(BATCH)).isEqualTo(whole.fit(BATCH));
    assertThat(forgetful.fit(BATCH)).isNotEqualTo(whole.fit(BATCH));
  }

  @Test
  void theFirstVersionStillOpens() {
    assertGoesOnAlike(SameDiff.load(GOLDEN.resolve("v1.graph.tadpole")), trained(), 1e-6);
  }

  private static void listNames(String name, Type type, Set<String> names) {
    if (type instanceof ParameterizedType list) {
      listNames(name + "[]", list.getActualTypeArguments()[0], names);
    } else if (type instanceof Class<?> record && record.isRecord()) {
      names.add(name);
      Arrays.stream(record.getRecordComponents())
          .forEach(it -> listNames(name + "." + it.getName(), it.getGenericType(), names));
    } else {
      Class<?> plain = (Class<?>) type;
      names.add(name + " " + plain.getSimpleName());
      if (plain.isEnum()) {
        Arrays.stream(plain.getEnumConstants())
            .forEach(row -> names.add(plain.getSimpleName() + ":" + ((Enum<?>) row).name()));
      }
    }
  }

  /** A name that files hold must stay, and a parameter that they lack cannot be added to its op. */
  @Test
  void theNamesInFilesNeverChange() throws IOException {
    Set<String> names = new TreeSet<>();
    Arrays.stream(Operation.class.getPermittedSubclasses())
        .forEach(op -> listNames(op.getSimpleName(), op, names));
    Path listing = GOLDEN.resolve("graph-names.txt");
    if (System.getenv("TADPOLE_RECORD") != null) {
      Set<String> all = new TreeSet<>(Files.readAllLines(listing));
      all.addAll(names);
      Files.write(listing, all);
    }
    List<String> promised = Files.readAllLines(listing);
    assertThat(names)
        .as("Add new ops to %s with ./dev api", listing)
        .isEqualTo(new TreeSet<>(promised));
  }

  private Path withPlan(Map<String, INDArray> arrays, Consumer<byte[]> change) {
    byte[] plan = new byte[(int) arrays.get("tadpole:graph").length()];
    arrays.get("tadpole:graph").asByteBuffer().get(plan);
    change.accept(plan);
    Map<String, INDArray> changed = new LinkedHashMap<>(arrays);
    changed.put("tadpole:graph", Nd4j.createFromArray(plan).castTo(DataType.UBYTE));
    Path file = folder.resolve("changed.tadpole");
    Nd4j.save(changed, file, SaveOptions.defaults().withSync(false));
    return file;
  }

  @Test
  void aDamagedOrNewerFileIsAFormatError() throws IOException {
    Path golden = GOLDEN.resolve("v1.graph.tadpole");
    Map<String, INDArray> arrays = Nd4j.loadAll(golden);
    Path newer =
        withPlan(
            arrays,
            plan -> {
              ByteBuffer bytes = ByteBuffer.wrap(plan).order(ByteOrder.LITTLE_ENDIAN);
              int root = bytes.getInt(0);
              bytes.putInt(root + bytes.getShort(root - bytes.getInt(root) + 4), 2);
            });
    assertThatThrownBy(() -> SameDiff.load(newer))
        .isInstanceOf(ArrayFormatException.class)
        .hasMessageContaining("a graph of version 2");
    Path cut = Files.write(folder.resolve("cut"), Arrays.copyOf(Files.readAllBytes(golden), 900));
    assertThatThrownBy(() -> SameDiff.load(cut)).isInstanceOf(ArrayFormatException.class);
    assertThatThrownBy(() -> SameDiff.load(GOLDEN.resolve("v1.tadpole")))
        .isInstanceOf(ArrayFormatException.class)
        .hasMessageContaining("loadVariables");
    // Behind the checksums, where only a writer's fault or malice reaches.
    Random random = new Random(5);
    int refused = 0;
    for (int trial = 0; trial < Integer.getInteger("graph.mutations", 600); trial++) {
      Path file =
          withPlan(
              arrays, plan -> plan[random.nextInt(plan.length)] ^= (byte) (1 << random.nextInt(8)));
      try {
        assertThat(SameDiff.load(file).summary()).contains("Trainable");
      } catch (ArrayFormatException e) {
        assertThat(e).hasMessageStartingWith("load: " + file);
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(300);
  }

  @Test
  void aUsersOpIsAskedForByItsName() {
    UserOp twice = new RunTest.Scaled("scaled", 0);
    SameDiff sd = SameDiff.create();
    sd.userOp("y", twice, sd.constant(3f), sd.constant(2f));
    Path file = folder.resolve("user.tadpole");
    sd.save(file);
    assertThat(SameDiff.load(file, twice).getVariable("y").eval().getDouble(0)).isEqualTo(6);
    assertThatThrownBy(() -> SameDiff.load(file))
        .hasMessageContaining("\"scaled\". Give load that UserOp");
  }

  @Test
  void variablesLoadInPart() {
    Path file = folder.resolve("model.safetensors");
    Nd4j.save(
        Map.of(
            "bert.w",
            Nd4j.ones(DataType.BFLOAT16, 2),
            "bert.head",
            Nd4j.ones(7),
            "other",
            Nd4j.ones(1)),
        file);
    SameDiff sd = SameDiff.create();
    SDVariable w = sd.var("w", FLOAT, 2);
    sd.var("head", FLOAT, 3);
    assertThatThrownBy(() -> sd.loadVariables(file, name -> "bert." + name))
        .hasMessageContaining("\"head\" is FLOAT [3]");
    assertThatThrownBy(() -> sd.loadVariables(file, name -> name))
        .hasMessageContaining("no array for any variable");
    assertThat(w.getArr().toFloatArray()).containsOnly(0);
    assertThat(sd.loadVariables(file, name -> name.equals("head") ? null : "bert." + name))
        .containsExactly("w");
    assertThat(w.getArr()).isEqualTo(Nd4j.ones(FLOAT, 2));
  }
}
