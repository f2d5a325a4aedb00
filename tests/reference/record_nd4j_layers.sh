#!/usr/bin/env bash
# Writes nd4j-layers.txt: what Nd4jLayerCalls prints on real ND4J 1.0.0-M2.1, whose class path is the argument.
set -euo pipefail
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
{
  for package in autodiff.loss autodiff.samediff linalg.api.ndarray linalg.factory \
    linalg.api.ops.impl.layers.recurrent.{config,weights}; do
    echo "import org.nd4j.$package.*;"
  done
  grep -v -e '^package ' -e '^import io.tadpole' ../java/io/tadpole/autodiff/Nd4jLayerCalls.java
} >"$work/Nd4jLayerCalls.java"
java -cp "$1" "$work/Nd4jLayerCalls.java" >nd4j-layers.txt
