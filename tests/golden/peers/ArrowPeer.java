import io.tadpole.Nd4j;
import io.tadpole.arrow.ArrowFiles;
import java.io.File;
import java.nio.file.Path;

/**
 * Tadpole's side of Arrow in scripts/check-interop. Turns each Arrow file of a folder into an .npz
 * and each .npz into an Arrow file, in a second folder, where arrow_peer.py checks them.
 */
public class ArrowPeer {
  public static void main(String[] args) {
    for (File file : new File(args[0]).listFiles()) {
      String name = file.getName();
      if (name.endsWith(".npz")) {
        ArrowFiles.write(Nd4j.loadAll(file.toPath()), Path.of(args[1], name + ".arrow"));
      } else {
        Nd4j.save(ArrowFiles.read(file.toPath(), -1), Path.of(args[1], name + ".npz"));
      }
    }
  }
}
