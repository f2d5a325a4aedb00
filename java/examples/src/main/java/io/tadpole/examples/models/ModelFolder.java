package io.tadpole.examples.models;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Function;

/** The files of a model, as the hub lays them out. Whatever is missing is named. */
public final class ModelFolder {
  private final Path path;

  private ModelFolder(Path path) {
    this.path = path;
  }

  public static ModelFolder at(Path path) {
    if (!Files.isDirectory(path)) {
      throw new BadInput("there is no model folder " + path + ".");
    }
    return new ModelFolder(path);
  }

  public Path path() {
    return path;
  }

  /** Maps the weights, which copies nothing. */
  Weights weights() {
    return weights(Nd4j::memoryMapAll);
  }

  Weights weights(Function<Path, Map<String, INDArray>> open) {
    Path file = file("model.safetensors");
    try {
      return new Weights(file, open.apply(file));
    } catch (IllegalArgumentException otherFormat) {
      throw new BadInput(file + " is not a safetensors file. Download it again.");
    }
  }

  Settings settings(String name) {
    Path file = file(name);
    try {
      return new Settings(file, new ObjectMapper().readTree(file.toFile()));
    } catch (JsonProcessingException e) {
      throw new BadInput(file + " is not JSON: " + e.getOriginalMessage());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Path file(String name) {
    if (!Files.isRegularFile(path.resolve(name))) {
      throw new BadInput("the model folder " + path + " has no " + name + ".");
    }
    return path.resolve(name);
  }

  /** The tensors of a file. */
  record Weights(Path file, Map<String, INDArray> tensors) {
    /** Returns the tensor itself, which is read-only if the file is mapped. */
    INDArray get(String name, long... shape) {
      INDArray tensor = tensors.get(name);
      if (tensor == null) {
        throw new BadInput(file + " has no tensor " + name + ".");
      }
      if (!Arrays.equals(tensor.shape(), shape)) {
        throw new BadInput(
            String.format(
                "%s has %s of the shape %s, where the model needs %s.",
                file, name, Arrays.toString(tensor.shape()), Arrays.toString(shape)));
      }
      return tensor;
    }

    /** Returns a new array of tensors of one shape, one below the other. */
    INDArray joined(String[] names, String suffix, long... shape) {
      return Nd4j.concat(
          0, Arrays.stream(names).map(name -> get(name + suffix, shape)).toArray(INDArray[]::new));
    }
  }

  /** A JSON file, whose entries are named as in {@code model/vocab}. */
  record Settings(Path file, JsonNode root) {
    JsonNode get(String name) {
      if (!has(name)) {
        throw new BadInput(file + " has no " + name + ".");
      }
      return root.at("/" + name);
    }

    boolean has(String name) {
      JsonNode entry = root.at("/" + name);
      return !entry.isMissingNode() && !entry.isNull();
    }

    int size(String name) {
      if (!get(name).isInt() || get(name).intValue() < 1) {
        throw unsupported(name, "a positive whole number");
      }
      return get(name).intValue();
    }

    double number(String name) {
      if (!get(name).isNumber()) {
        throw unsupported(name, "a number");
      }
      return get(name).doubleValue();
    }

    /** Refuses a model that the example would run wrongly. */
    void require(String name, Object value) {
      if (!get(name).asText().equals(value.toString())) {
        throw unsupported(name, value.toString());
      }
    }

    /** The same, for a setting that has this value when it is left out or null. */
    void requireIfSet(String name, Object value) {
      if (has(name)) {
        require(name, value);
      }
    }

    private BadInput unsupported(String name, String needed) {
      return new BadInput(
          file + " has " + name + " = " + get(name) + ", where this example needs " + needed + ".");
    }
  }
}
