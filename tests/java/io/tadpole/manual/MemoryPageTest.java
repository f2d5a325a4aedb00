package io.tadpole.manual;

import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.Environment;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.Scope;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class MemoryPageTest {
  @Test
  void aKeptResultOutlivesItsScope() {
    INDArray total = Nd4j.zeros(1000, 1000);
    INDArray result;
    try (Scope scope = Nd4j.scope()) {
      INDArray noise = Nd4j.rand(1000, 1000); // closed when the scope ends
      total.addi(noise); // older arrays are not affected
      result = scope.keep(noise.mul(2)); // handed to the enclosing scope, or to none
    }

    assertThat(result.equalsExact(total.add(total))).isTrue();
  }

  @Test
  void aTaskScopeCrossesThreads() {
    Scope request = Nd4j.taskScope();
    CompletableFuture<Number> answer =
        CompletableFuture.supplyAsync(
                () -> {
                  try (Scope.Visit visit = request.enter()) {
                    return Nd4j.ones(1000, 1000).mul(2);
                  }
                })
            .thenApplyAsync(INDArray::sumNumber)
            .whenComplete((sum, failure) -> request.close());

    assertThat(answer.join().doubleValue()).isEqualTo(2e6);
  }

  @Test
  void settingsCanBeChanged() {
    long limit = Nd4j.getEnvironment().memoryLimit();
    int threads = Nd4j.getEnvironment().maxThreads();

    Environment engine = Nd4j.getEnvironment();
    long live = engine.liveBytes(); // and peakBytes(), resetPeakBytes()
    engine.setMemoryLimit(8L << 30);
    engine.setMaxThreads(4);

    try {
      assertThat(live).isLessThanOrEqualTo(engine.peakBytes());
      assertThat(engine.memoryLimit()).isEqualTo(8L << 30);
      assertThat(engine.maxThreads()).isEqualTo(4);
    } finally {
      engine.setMemoryLimit(limit);
      engine.setMaxThreads(threads);
    }
  }
}
