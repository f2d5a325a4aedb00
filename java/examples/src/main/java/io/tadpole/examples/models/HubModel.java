package io.tadpole.examples.models;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A model of the Hugging Face hub, and those of its files that an example reads. */
public record HubModel(String name, List<String> files) {
  /** Returns the model if the cache of the hub's client has all its files. Never downloads. */
  public Optional<ModelFolder> cached() {
    return cachedIn(cache(System.getenv()));
  }

  /** Returns the model from the cache, after running the hub's client if it is not there. */
  public ModelFolder fetch() {
    return cached().or(this::download).orElseThrow(this::missing);
  }

  /** Returns the folder in which the hub's client keeps models under these variables. */
  static Path cache(Map<String, String> environment) {
    String user = environment.getOrDefault("HOME", System.getProperty("user.home"));
    String caches = environment.getOrDefault("XDG_CACHE_HOME", user + "/.cache");
    String home = environment.getOrDefault("HF_HOME", caches + "/huggingface");
    String hub = environment.getOrDefault("HF_HUB_CACHE", home + "/hub");
    return Path.of(hub.startsWith("~/") ? user + hub.substring(1) : hub);
  }

  Optional<ModelFolder> cachedIn(Path cache) {
    Path repository = cache.resolve("models--" + name.replace("/", "--"));
    Path branch = repository.resolve("refs/main");
    if (!Files.exists(branch)) {
      return Optional.empty();
    }
    try {
      Path snapshot = repository.resolve("snapshots").resolve(Files.readString(branch).strip());
      return files.stream().allMatch(file -> Files.exists(snapshot.resolve(file)))
          ? Optional.of(ModelFolder.at(snapshot))
          : Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<String> command() {
    List<String> command = new ArrayList<>(List.of("hf", "download", name));
    command.addAll(files);
    return command;
  }

  private Optional<ModelFolder> download() {
    try {
      Process client =
          new ProcessBuilder(command())
              .redirectOutput(Redirect.DISCARD)
              .redirectError(Redirect.INHERIT)
              .start();
      System.err.println("Downloading " + name + " with hf");
      client.getOutputStream().close();
      client.onExit().join();
      return cached();
    } catch (IOException noClient) {
      return Optional.empty();
    }
  }

  BadInput missing() {
    return new BadInput(
        String.format(
            "%s is not in %s. Name its folder with --model, or download it:%n"
                + "  pip install huggingface_hub%n  %s",
            name, cache(System.getenv()), String.join(" ", command())));
  }
}
