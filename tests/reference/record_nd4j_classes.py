"""Lists the top-level classes of ND4J's jars by package, for `cli migrate`.

Usage: record_nd4j_classes.py JAR... > java/cli/src/main/resources/io/tadpole/cli/nd4j-classes.txt
"""

import collections
import pathlib
import sys
import zipfile

# Model import and bundled libraries: migrate reports these without a list.
SKIPPED = ("org/nd4j/imports/", "org/nd4j/ir/", "org/nd4j/shade/")

packages = collections.defaultdict(set)
for jar in sys.argv[1:]:
    for entry in zipfile.ZipFile(jar).namelist():
        path = pathlib.PurePosixPath(entry)
        if entry.startswith("org/nd4j/") and not entry.startswith(SKIPPED):
            if path.suffix == ".class" and path.stem.isidentifier():
                packages[".".join(path.parent.parts[2:])].add(path.stem)

print("# Packages under org.nd4j and their classes. Made by tests/reference/record_nd4j_classes.py from")
for jar in sys.argv[1:]:
    print("#  ", pathlib.Path(jar).name)
for package, classes in sorted(packages.items()):
    print(package, *sorted(classes))
