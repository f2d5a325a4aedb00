#!/usr/bin/env bash
# Records what the programs of the migration tests print on real ND4J 1.0.0-M2.1.
# Usage: record_nd4j_programs.sh CLASSPATH, a class path with nd4j-native and its dependencies.
set -euo pipefail
cd "$(dirname "$0")/../../java/cli/src/test/resources/nd4j-programs"
classes=$(mktemp -d)
trap 'rm -r "$classes"' EXIT
javac -proc:none -cp "$1" -d "$classes" ./*.java
for program in Flowers OpSurvey DataSurvey; do
  java -cp "$classes:$1" "$program" >"$program.txt"
done
