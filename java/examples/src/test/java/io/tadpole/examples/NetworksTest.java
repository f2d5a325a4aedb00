package io.tadpole.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.tadpole.DataType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class NetworksTest {
  @ParameterizedTest
  @EnumSource(names = {"DOUBLE", "FLOAT"})
  void fiftyStepsFollowPyTorch(DataType type) throws IOException {
    List<String> recorded =
        Files.readAllLines(
            Path.of(System.getProperty("tadpole.root"), "tests/reference/networks.txt"));
    List<Networks> networks =
        List.of(
            Networks.cnn(type, 6, 8, 4),
            Networks.lstm(type, 6, 7, 5, 9),
            Networks.transformer(type, 3, 6, 16, 23));
    for (int i = 0; i < networks.size(); i++) {
      String[] losses = recorded.get(i).split(" ", -1);
      for (int step = 1; step <= 50; step++) {
        assertThat(networks.get(i).step())
            .as("%s at step %d", losses[0], step)
            .isCloseTo(
                Double.parseDouble(losses[step]),
                withinPercentage(type == DataType.DOUBLE ? 1e-4 : 1e-2));
      }
    }
  }
}
