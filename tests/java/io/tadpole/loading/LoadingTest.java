package io.tadpole.loading;

import static io.tadpole.loading.ChildJvm.locationOf;
import static io.tadpole.loading.ChildJvm.searchPath;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.flatbuffers.FlatBufferBuilder;
import io.tadpole.Nd4j;
import io.tadpole.internal.load.NativeLoader;
import io.tadpole.internal.load.Platform;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar, in the places where users put it. Each case starts a JVM. */
class LoadingTest {
  private static final Path TADPOLE = locationOf(Nd4j.class);
  private static final Path FLATBUFFERS = locationOf(FlatBufferBuilder.class);
  private static final Path PROBES = locationOf(SumProbe.class);
  private static final String SUM_PROBE = SumProbe.class.getName();
  private static final String PLATFORM = Platform.current().name();
  private static final String LIBRARY = System.mapLibraryName("tadpole");
  private static final String TWO_SUMS = "sum 78\nsum 78\n";

  @TempDir Path directory;

  @BeforeEach
  void requireTheJar() {
    assumeTrue(Files.isRegularFile(TADPOLE), "these tests need the jar: run them with ./dev test");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "a loaded library cannot be deleted")
  void loadsSilentlyAndLeavesNoFile() throws Exception {
    assertThat(onClassPath().run(SUM_PROBE)).isEqualTo(TWO_SUMS);
    assertThat(directory.resolve("tmp")).isEmptyDirectory();
    assertThat(directory.resolve("cache")).doesNotExist();
  }

  @Test
  void loadsAsAModuleWithoutTheRestOfTheJdk() throws Exception {
    String output =
        new ChildJvm(directory)
            .options("-cp", searchPath(PROBES), "--module-path", searchPath(TADPOLE, FLATBUFFERS))
            .options("--add-modules=io.tadpole", "--limit-modules=io.tadpole")
            .options("--enable-native-access=io.tadpole")
            .run(SUM_PROBE);
    assertThat(output).isEqualTo(TWO_SUMS);
  }

  @Test
  void twoClassLoadersEachLoadTheirOwnCopy() throws Exception {
    assertThat(runPlugin(host(), "side-by-side")).isEqualTo(TWO_SUMS);
  }

  @Test
  void twoClassLoadersShareOneConfiguredLibrary() throws Exception {
    Path library = directory.resolve(LIBRARY);
    NativeLoader.main(new String[] {PLATFORM, library.toString()});
    ChildJvm host = host().options("-Dtadpole.library=" + library, "-Dos.arch=not-in-the-jar");
    assertThat(runPlugin(host, "side-by-side")).isEqualTo(TWO_SUMS);
  }

  @Test
  void loadsFromAFatJarThatTheContextClassLoaderCannotSee() throws Exception {
    Path fatJar = mergeIntoOneJar(UnaryOperator.identity());
    assertThat(host().run(PluginHost.class.getName(), "side-by-side", fatJar.toString()))
        .isEqualTo(TWO_SUMS);
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "reads /proc")
  void aRedeployLeavesNoClassesThreadsOrMemory() throws Exception {
    // A heap that is resident from the start leaves any growth to native memory.
    ChildJvm host = host().options("-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch");
    assertThat(runPlugin(host, "redeploy").lines())
        .containsExactly("deployed: [classes, threads, memory]", "undeployed: []", "sum 78");
  }

  @Test
  void theEnginesThreadsSurviveTheCollectionOfItsClassLoader() throws Exception {
    assertThat(runPlugin(host(), "unload")).isEqualTo("collected\nsum 78\n");
  }

  @Test
  void unusableDirectoriesArePassedOver() throws Exception {
    ChildJvm jvm = onClassPath().options("-Dtadpole.tmpdir=" + blocked("configured"));
    blocked("tmp");
    assertThat(jvm.run(SUM_PROBE)).endsWith(TWO_SUMS);
    assertThat(directory.resolve("cache/tadpole")).isDirectory();
  }

  @Test
  void withNoUsableDirectoryTheErrorListsEachAndNamesTheSetting() throws Exception {
    Path configured = blocked("configured");
    ChildJvm jvm = onClassPath().options("-Dtadpole.tmpdir=" + configured);
    assertFailsTwice(
        jvm,
        configured + ": ",
        blocked("tmp") + ": ",
        blocked("cache").resolve("tadpole") + ": ",
        "Set -Dtadpole.tmpdir to a directory that is writable and not mounted noexec");
  }

  @Test
  void anUnknownPlatformIsNamedWithTheWayToBuildForIt() throws Exception {
    assertFailsTwice(
        onClassPath().options("-Dos.arch=riscv64"),
        "-riscv64. Tried:",
        "the jar has no library for this platform",
        "No release has io.tadpole:tadpole with the classifier ",
        "cargo build --release",
        "-Dtadpole.library=");
  }

  @Test
  void aJarForAnotherPlatformNamesTheClassifierToAdd() throws Exception {
    Path jar = mergeIntoOneJar(UnaryOperator.identity());
    try (FileSystem entries = FileSystems.newFileSystem(jar)) {
      Files.deleteIfExists(entries.getPath("io/tadpole/native", PLATFORM, LIBRARY));
      Files.deleteIfExists(entries.getPath("io/tadpole/native", PLATFORM, LIBRARY + ".packed"));
    }
    assertFailsTwice(
        jvm().options("-cp", jar.toString()),
        "the jar has no library for this platform",
        "Add the dependency io.tadpole:tadpole with the classifier " + PLATFORM + ",");
  }

  @Test
  void aConfiguredLibraryThatIsMissingIsNotReplacedByTheBundledOne() throws Exception {
    Path missing = directory.resolve("missing");
    assertFailsTwice(
        onClassPath().options("-Dtadpole.library=" + missing), missing + ": no such file");
  }

  @Test
  void aConfiguredFileThatIsNoLibraryIsNamed() throws Exception {
    Path text = Files.writeString(directory.resolve(LIBRARY), "not a library");
    assertFailsTwice(
        onClassPath().options("-Dtadpole.library=" + text), text + ": ", "built for this platform");
  }

  @Test
  void aLibraryWithOtherSignaturesIsRefused() throws Exception {
    Field field = Class.forName("io.tadpole.internal.load.Fingerprint").getDeclaredField("VALUE");
    field.setAccessible(true);
    String constant =
        new String(ByteBuffer.allocate(8).putLong(field.getLong(null)).array(), ISO_8859_1);
    Path jar = mergeIntoOneJar(text -> text.replace(constant, "12345678"));
    assertThat(jvm().options("-cp", jar.toString()).run(SUM_PROBE))
        .contains("is of another Tadpole version");
  }

  @Test
  void relocatedPackagesAreExplained() throws Exception {
    // Names of equal length keep the class files valid.
    UnaryOperator<String> relocate =
        text -> text.replace("io/tadpole", "my/tadpole").replace("io.tadpole", "my.tadpole");
    ChildJvm jvm = jvm().options("-cp", mergeIntoOneJar(relocate).toString());
    assertThat(jvm.run(relocate.apply(SUM_PROBE))).contains("without relocating its packages");
  }

  @Test
  void deniedNativeAccessNamesTheFlag() throws Exception {
    assumeTrue(Runtime.version().feature() >= 24, "native access is restricted from JDK 24");
    assertFailsTwice(
        new ChildJvm(directory)
            .options("-cp", searchPath(PROBES, TADPOLE, FLATBUFFERS))
            .options("--illegal-native-access=deny"),
        "Start the JVM with --enable-native-access=ALL-UNNAMED");
  }

  private static void assertFailsTwice(ChildJvm jvm, String... facts) throws Exception {
    String output = jvm.run(SUM_PROBE);
    String heading = "java.lang.UnsatisfiedLinkError: Tadpole cannot load its native library on ";
    List<String> parts = List.of(output.split(heading, -1));
    assertThat(parts).as("the text around two errors in:%n%s", output).hasSize(3);
    assertThat(parts.get(1)).contains(facts).isEqualTo(parts.get(2));
  }

  private ChildJvm jvm() throws IOException {
    return new ChildJvm(directory).options("--enable-native-access=ALL-UNNAMED");
  }

  private ChildJvm onClassPath() throws IOException {
    return jvm().options("-cp", searchPath(PROBES, TADPOLE, FLATBUFFERS));
  }

  private ChildJvm host() throws IOException {
    return jvm().options("-cp", searchPath(PROBES));
  }

  private static String runPlugin(ChildJvm host, String scenario) throws Exception {
    return host.run(
        PluginHost.class.getName(),
        scenario,
        PROBES.toString(),
        TADPOLE.toString(),
        FLATBUFFERS.toString());
  }

  /** Puts a file where a directory should be, which stops even root from writing there. */
  private Path blocked(String name) throws IOException {
    Files.deleteIfExists(directory.resolve(name));
    return Files.createFile(directory.resolve(name));
  }

  /** Does what a shading tool does, rewriting the names of entries and the text of classes. */
  private Path mergeIntoOneJar(UnaryOperator<String> rewrite) throws IOException {
    Path merged = directory.resolve("fat.jar");
    // Stored, because under -Xcheck:jni deflating a large array copies all of it at every step.
    try (FileSystem out =
            FileSystems.newFileSystem(merged, Map.of("create", true, "noCompression", true));
        FileSystem tadpole = FileSystems.newFileSystem(TADPOLE);
        FileSystem flatbuffers = FileSystems.newFileSystem(FLATBUFFERS)) {
      copyTree(tadpole.getPath("/"), "io", rewrite, out);
      copyTree(flatbuffers.getPath("/"), "com", rewrite, out);
      copyTree(PROBES, "io/tadpole/loading", rewrite, out);
    }
    return merged;
  }

  private static void copyTree(
      Path root, String tree, UnaryOperator<String> rewrite, FileSystem out) throws IOException {
    try (Stream<Path> paths = Files.walk(root.resolve(tree))) {
      for (Path file : paths.filter(Files::isRegularFile).toList()) {
        String name = root.relativize(file).toString().replace('\\', '/');
        if (name.startsWith("io/tadpole/native/") && !name.contains("/" + PLATFORM + "/")) {
          continue;
        }
        String content = Files.readString(file, ISO_8859_1);
        Path entry = out.getPath(rewrite.apply(name));
        Files.createDirectories(entry.getParent());
        Files.write(
            entry,
            (name.endsWith(".class") ? rewrite.apply(content) : content).getBytes(ISO_8859_1));
      }
    }
  }
}
