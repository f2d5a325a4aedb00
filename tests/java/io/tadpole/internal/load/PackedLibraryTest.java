package io.tadpole.internal.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.ZipException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackedLibraryTest {
  private static final byte[] CALL_PARTS = {0, -1, (byte) 0xE8, (byte) 0x8D, 5, 0x15, (byte) 0x97};

  private final Random random = new Random(15);

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 6, 13, 5000, PackedLibrary.BLOCK, PackedLibrary.BLOCK + 7})
  void anyBytesComeBack(int length) throws IOException {
    byte[] library = new byte[length];
    for (int i = 0; i < length; i++) {
      byte fresh = CALL_PARTS[random.nextInt(CALL_PARTS.length)];
      library[i] = i > 700 && random.nextInt(40) > 0 ? library[i - 700] : fresh;
    }
    assertThat(Arrays.mismatch(unpack(LibraryPacker.pack(library, false)), library)).isEqualTo(-1);
    assertThat(Arrays.mismatch(unpack(LibraryPacker.pack(library, true)), library)).isEqualTo(-1);
  }

  @Test
  void repeatsBeyondTheReachOfAJarAreTakenOut() throws IOException {
    byte[] library = new byte[PackedLibrary.WINDOW + 2 * PackedLibrary.BLOCK];
    for (int i = 0; i < library.length; i++) {
      library[i] = i < 100_000 ? (byte) random.nextInt(128) : library[i - 100_000];
    }
    byte[] packed = LibraryPacker.pack(library, false);
    assertThat(packed.length).isLessThan(101_000);
    assertThat(Arrays.mismatch(unpack(packed), library)).isEqualTo(-1);
  }

  @Test
  void damageIsNoticedWhereverItIs() throws IOException {
    byte[] library = new byte[300];
    random.nextBytes(library);
    System.arraycopy(library, 10, library, 200, 80);
    byte[] packed = LibraryPacker.pack(library, false);
    for (int at = 1; at < packed.length; at += 3) {
      byte[] changed = packed.clone();
      changed[at] ^= 0x41;
      byte[] cut = Arrays.copyOf(packed, at);
      assertThatThrownBy(() -> unpack(changed))
          .isInstanceOfAny(ZipException.class, EOFException.class);
      assertThatThrownBy(() -> unpack(cut)).isInstanceOfAny(ZipException.class, EOFException.class);
    }
  }

  private static byte[] unpack(byte[] packed) throws IOException {
    ByteArrayOutputStream library = new ByteArrayOutputStream();
    PackedLibrary.unpack(new ByteArrayInputStream(packed), library);
    return library.toByteArray();
  }
}
