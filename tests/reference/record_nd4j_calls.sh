#!/usr/bin/env bash
# Records what the tests' Nd4j*Calls classes give on real ND4J 1.0.0-M2.1, whose class path is the argument.
set -euo pipefail
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
for source in ../java/io/tadpole/*/Nd4j*Calls.java; do
  {
    printf 'import org.nd4j.%s.*;\n' autodiff.{loss,samediff} evaluation.{classification,regression} \
      linalg.{api.buffer,api.ndarray,convolution,factory,factory.ops,learning,learning.config,schedule} \
      linalg.api.ops.impl.layers.{convolution.config,recurrent.config,recurrent.weights}
    printf 'import org.nd4j.enums.%s;\n' DataFormat ImageResizeMethod
    grep -v -e '^package ' -e '^import io.tadpole' "$source"
  } >"$work/${source##*/}"
done
javac -proc:none -cp "$1" -d "$work" "$work"/*.java RecordLayers.java RecordTraining.java
java -cp "$work:$1" Nd4jLayerCalls >nd4j-layers.txt
java -cp "$work:$1" RecordTraining >training.txt
java -cp "$work:$1" RecordLayers >nd4j_layers.txt
