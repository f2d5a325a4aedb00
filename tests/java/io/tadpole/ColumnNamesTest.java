package io.tadpole;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The header of delimited text: choosing by it, getting it back and writing it. */
class ColumnNamesTest {
  private static CsvTable read(String text, String... names) {
    CsvOptions options = CsvOptions.defaults();
    return Nd4j.readTable(
        new ByteArrayInputStream(text.getBytes(UTF_8)),
        names.length == 0 ? options : options.withColumnNames(names));
  }

  @Test
  void theManualsExample(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("in.csv"), "name,age,height\nada,36,1.65\n");
    CsvOptions named = CsvOptions.defaults().withColumnNames("height", "age");
    CsvTable people = Nd4j.readTable(file, named);
    INDArray ages = people.column("age"); // a view of people.values()
    Nd4j.writeCsv(people.values(), folder.resolve("out.csv"), named);

    assertThat(ages).isEqualTo(Nd4j.createFromArray(36.0));
    assertThat(folder.resolve("out.csv")).content().startsWith("height,age\n1.65,36");
    assertThatThrownBy(() -> people.column("name")).hasMessageContaining("[height, age]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,x,y\na,1.5,2\nb,3,4\n",
        "id, x, y\na, 1.5, 2\nb, 3, 4\n",
        "\uFEFF\"x\",\"id\",\"y\"\r\n1.5,\"a, b\",2\r\n3,c,4\r\n",
        "Sales of x and y\n\nid;x;y\na;1,5;2\nb;3;4\n",
        "full name\tx\ty\nada l\t1.5\t2\nbob m\t3\t4\n",
        "  x   y\n1.5   2\n  3   4\n",
        "x|2020|y\n1.5|0|2\n3|0|4\n"
      })
  void columnsAreFoundInEveryDialect(String text) {
    CsvTable table = read(text, "y", "x");
    assertThat(table.names()).containsExactly("y", "x");
    assertThat(table.values()).isEqualTo(Nd4j.createFromArray(new double[][] {{2, 1.5}, {4, 3}}));
  }

  @Test
  void oneColumnAndNumbersAsNames() {
    assertThat(read("unit price\n1.5\n2.25\n", "unit price").values().toDoubleArray())
        .containsExactly(1.5, 2.25);
    assertThat(read("2020,2021\n1,2\n", "2021").values().toDoubleArray()).containsExactly(2);
  }

  @Test
  void aNameThatIsAbsentOrDoubtfulIsRefused() {
    assertThatThrownBy(() -> read("a,b\n1,2\n", "a", "c"))
        .hasMessageContainingAll("readTable: ", "\"c\"", "[\"a\", \"b\"]");
    assertThatThrownBy(() -> read("a,b,a\n1,2,3\n", "a")).hasMessageContaining("two columns");
    assertThatThrownBy(() -> read("Price, EUR;count\n1,5;3\n2,5;4\n", "Price"))
        .hasMessageContaining("\"Price, EUR\"");
    assertThatThrownBy(() -> read("unit price\tcount\n1\t3\n2\t4\n", "price"))
        .hasMessageContaining("\"unit price\"");
    // R leaves the column of row names out of the header.
    assertThatThrownBy(() -> read("x;y\n1;5;6\n2;7;8\n", "x")).hasMessageContaining("fewer cells");
  }

  @Test
  void theHeaderComesBack() {
    assertThat(read("A title\nx;\"y \"\"up\"\"\"\n1;2\n").names()).containsExactly("x", "y \"up\"");
    assertThat(read("1,2\n3,4\n").names()).isEmpty();
  }

  @Test
  void anyNameIsWrittenAsTextAndReadBack(@TempDir Path folder) {
    String[] names = {"#1", "a,b", "say \"hi\"", "=1+1", "'=x", "two\nlines", "größe"};
    Path file = folder.resolve("t.csv");
    CsvOptions options = CsvOptions.defaults().withColumnNames(names);
    Nd4j.writeCsv(Fixtures.counting(2, 7), file, options);
    assertThat(file).content(UTF_8).contains("\"'=1+1\"");
    assertThat(Nd4j.readTable(file).names()).containsExactly(names);
    assertThat(Nd4j.readCsv(file, options)).isEqualTo(Fixtures.counting(2, 7));
    assertThatThrownBy(() -> Nd4j.writeCsv(Fixtures.counting(2, 3), file, options))
        .hasMessageContaining("7 names for 3 columns");
  }
}
