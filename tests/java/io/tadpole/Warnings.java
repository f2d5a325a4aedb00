package io.tadpole;

import java.util.ArrayList;
import java.util.List;
import java.util.logging.Filter;
import java.util.logging.Logger;

/** Catches what Tadpole logs. */
final class Warnings {
  private Warnings() {}

  /** Returns the messages logged while {@code work} runs, which are then not printed. */
  static List<String> during(Runnable work) {
    List<String> messages = new ArrayList<>();
    Logger logger = Logger.getLogger("io.tadpole");
    Filter before = logger.getFilter();
    logger.setFilter(entry -> !messages.add(entry.getMessage()));
    try {
      work.run();
    } finally {
      logger.setFilter(before);
    }
    return messages;
  }
}
