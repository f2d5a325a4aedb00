package io.tadpole.manual;

import static org.assertj.core.api.Assertions.assertThat;

import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.PreparedConv2d;
import io.tadpole.nn.Conv2DConfig;
import io.tadpole.nn.Pooling2DConfig;
import io.tadpole.nn.WeightsFormat;
import org.junit.jupiter.api.Test;

class ConvolutionPageTest {
  @Test
  void examples() {
    INDArray images = Nd4j.ones(2, 8, 8, 3); // [batch, height, width, channels]
    INDArray weights = Nd4j.ones(16, 3, 3, 3); // PyTorch's [outputs, inputs, height, width]
    Conv2DConfig config =
        Conv2DConfig.builder()
            .pH(1)
            .pW(1)
            .dataFormat("NHWC")
            .weightsFormat(WeightsFormat.OIYX)
            .build();
    INDArray features = Nd4j.cnn().conv2d(images, weights, config); // [2, 8, 8, 16]
    Pooling2DConfig halve = Pooling2DConfig.builder().kH(2).kW(2).sH(2).sW(2).isNHWC(true).build();
    INDArray pooled = Nd4j.cnn().maxPooling2d(features, halve); // [2, 4, 4, 16]

    assertThat(features.getDouble(0, 0, 0, 0)).isEqualTo(12);
    assertThat(pooled).isEqualTo(Nd4j.ones(2, 4, 4, 16).mul(27));

    INDArray bias = Nd4j.ones(16).mul(-30);
    INDArray residual = features;
    PreparedConv2d layer = Nd4j.cnn().prepareConv2d(weights, bias, config);
    INDArray out = layer.applyRelu(images, residual); // relu(convolution + bias + residual)

    assertThat(out.getDouble(0, 0, 0, 0)).isZero();
    assertThat(out.getDouble(0, 1, 1, 0)).isEqualTo(24);
  }
}
