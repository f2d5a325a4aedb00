package io.tadpole.autodiff;

import static io.tadpole.internal.call.Bridge.path;
import static io.tadpole.internal.call.Bridge.required;

import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Scope;
import io.tadpole.internal.Caller;
import io.tadpole.internal.call.PlanCalls;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Saving and loading a graph or its variables. Call these through {@link SameDiff}; this class only
 * groups them.
 *
 * <p>A file is replaced in one step. One that is damaged, or needs a newer Tadpole, is an {@link
 * io.tadpole.ArrayFormatException}.
 */
@SuppressWarnings("try") // A scope acts by being open.
public abstract sealed class SDFiles extends SDInspection permits SDTraining {
  SDFiles() {}

  /**
   * Saves the graph, its arrays, its random numbers' state, and its training's settings and state,
   * so that training goes on from the file as it would have here.
   */
  public void save(Path file) {
    PlanCalls.save("save", file, GraphWriter.describe("save", graph(), true));
  }

  /** Like {@link #save(Path)}, with or without the optimiser's state. */
  public void save(File file, boolean saveUpdaterState) {
    PlanCalls.save(
        "save", path("save", file), GraphWriter.describe("save", graph(), saveUpdaterState));
  }

  /** Writes the bytes of such a file, which must be under 2 GiB, and leaves the stream open. */
  public void save(OutputStream out, boolean saveUpdaterState) {
    required("save", out);
    try (INDArray bytes =
        PlanCalls.encode("save", GraphWriter.describe("save", graph(), saveUpdaterState))) {
      Channels.newChannel(out).write(Caller.as("save", bytes::asByteBuffer));
    } catch (IOException e) {
      throw new UncheckedIOException("save: " + e.getMessage(), e);
    }
  }

  /** Returns a new graph from a file of {@link #save(Path)}, given any ops of your own in it. */
  public static SameDiff load(Path file, UserOp... userOps) {
    return load(file, true, userOps);
  }

  /** Returns a new graph from such a file, with or without the optimiser's state. */
  public static SameDiff load(File file, boolean loadUpdaterState) {
    return load(path("load", file), loadUpdaterState);
  }

  /** Returns a new graph from the rest of a stream, which stays open. */
  public static SameDiff load(InputStream in, boolean loadUpdaterState) {
    try (Scope unused = Nd4j.scope()) {
      INDArray bytes = Nd4j.createFromArray(required("load", in).readAllBytes());
      return GraphReader.build(
          "load", "the stream", PlanCalls.decode("load", bytes), loadUpdaterState);
    } catch (IOException e) {
      throw new UncheckedIOException("load: " + e.getMessage(), e);
    }
  }

  private static SameDiff load(Path file, boolean withState, UserOp... userOps) {
    try (Scope unused = Nd4j.scope()) {
      return GraphReader.build("load", file, PlanCalls.load("load", file), withState, userOps);
    }
  }

  /** Returns a copy of all that {@link #save(Path)} would write. */
  public SameDiff dup() {
    UserOp[] userOps =
        Ancestry.ops(graph()).stream()
            .map(Computed::kernel)
            .filter(UserKernel.class::isInstance)
            .map(kernel -> ((UserKernel) kernel).user())
            .toArray(UserOp[]::new);
    return GraphReader.build(
        "dup", "the copy", GraphWriter.describe("dup", graph(), true), true, userOps);
  }

  private List<SDVariable> held() {
    return graph().variables().stream()
        .filter(it -> it.computed == null && !it.isPlaceHolder())
        .toList();
  }

  /**
   * Saves the variables and constants by name, as {@link Nd4j#save(Map, Path)} does. A {@code
   * .tadpole} file is the FlatBuffers bundle.
   */
  public void saveVariables(Path file) {
    Map<String, INDArray> arrays = new LinkedHashMap<>();
    held().forEach(variable -> arrays.put(variable.name(), variable.getArr()));
    Caller.run("saveVariables", () -> Nd4j.save(arrays, file));
  }

  /**
   * Sets variables and constants from a file of named arrays. Each array must fit one, and each
   * trainable variable must be there; otherwise nothing changes.
   */
  public void loadVariables(Path file) {
    String op = "loadVariables";
    try (Scope unused = Nd4j.scope()) {
      Map<SDVariable, INDArray> values = new LinkedHashMap<>();
      Caller.as(op, () -> Nd4j.loadAll(file))
          .forEach(
              (name, array) -> {
                if (!name.startsWith("tadpole:") || graph().hasVariable(name)) {
                  values.put(graph().find(op, name), array);
                }
              });
      values.forEach((variable, array) -> variable.checkFits(op, array, true));
      for (SDVariable variable : held()) {
        if (!variable.isConstant() && !values.containsKey(variable)) {
          throw new IllegalArgumentException(
              op + ": " + file + " has no array called \"" + variable.name() + "\".");
        }
      }
      set(op, file, values);
    }
  }

  /**
   * Sets those variables and constants for which a file has an array, and returns a new list of
   * their names. The file's other arrays are passed over, and one floating-point type is cast to
   * another. If a shape does not fit, or no name does, nothing changes.
   *
   * @param nameInFile gives the file's name for a variable's, or null to leave that variable alone
   */
  public List<String> loadVariables(Path file, Function<String, @Nullable String> nameInFile) {
    String op = "loadVariables";
    required(op, nameInFile);
    try (Scope unused = Nd4j.scope()) {
      Map<String, INDArray> arrays = Caller.as(op, () -> Nd4j.loadAll(file));
      Map<SDVariable, INDArray> values = new LinkedHashMap<>();
      for (SDVariable variable : held()) {
        String name = nameInFile.apply(variable.name());
        INDArray array = name == null ? null : arrays.get(name);
        if (array != null) {
          DataType type = variable.dataType();
          INDArray cast =
              type.isFPType() && array.dataType().isFPType() ? array.castTo(type) : array;
          variable.checkFits(op, cast, true);
          values.put(variable, cast);
        }
      }
      if (values.isEmpty()) {
        throw new IllegalArgumentException(
            op
                + ": "
                + file
                + " has no array for any variable. Its names start with "
                + arrays.keySet().stream().limit(8).toList()
                + ".");
      }
      set(op, file, values);
      return values.keySet().stream().map(SDVariable::name).toList();
    }
  }

  private static void set(String op, Path file, Map<SDVariable, INDArray> values) {
    values.forEach(
        (variable, array) -> {
          if (variable.isConstant()
              && variable.name().matches("(.*/)?sd_var(_\\d+)?")
              && !variable.getArr().equalsExact(array)) {
            System.getLogger("io.tadpole")
                .log(
                    System.Logger.Level.WARNING,
                    op
                        + ": "
                        + file
                        + " changes the unnamed constant \""
                        + variable.name()
                        + "\". If the graph's code has changed since it was saved, name the"
                        + " constant.");
          }
          variable.setArray(array);
        });
  }
}
