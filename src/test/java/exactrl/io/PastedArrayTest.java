package exactrl.io;

import static exactrl.field.Fields.EXACT;
import static exactrl.io.Samples.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import exactrl.io.document.Node;
import exactrl.io.json.Json;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PastedArrayTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[.7 .3; .1 .9]",
        "P0 = [0.7, 0.3; 0.1, 0.9];",
        "[7/10 3/10\n 1/10 9/10]",
        "[.7 ...\n .3;\n .1 .9;\n]",
        "P =\n\n    0.7000    0.3000\n    0.1000    0.9000\n",
        "[[0.7 0.3]\n [0.1 0.9]]",
        "[[7.e-01\n  3.e-01]\n [1.e-01\n  9.e-01]]",
        "array([[0.7, 0.3],\n       [0.1, 0.9]], dtype=float32)",
        "np.array([[0.7, 0.3], [0.1, 0.9]])",
        "[[np.float64(0.7), np.float64(0.3)], [0.1, 0.9]]"
      })
  void aMatrix(String pasted) throws IOException {
    assertEquals(EXACT.matrixOf(".7 .3", ".1 .9"), quoted(pasted).matrix());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[.7 .3; .1 .9]",
        "[.7, .3; .1, .9]",
        "\n- [.7 .3]\n- '[.1 .9]'",
        "\n- .7 .3\n- .1 .9"
      })
  void aMatrixWithoutQuotesInYaml(String pasted) throws IOException {
    assertEquals(
        EXACT.matrixOf(".7 .3", ".1 .9"), Samples.model(folder, "x: " + pasted).get("x").matrix());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"[1 -2 3]", "[1; -2; 3]", "[ 1. -2.\n  3.]", "[[1]\n [-2]\n [3]]", "1, -2, 3"})
  void aVector(String pasted) throws IOException {
    assertEquals(EXACT.vectorOf("1", "-2", "3"), quoted(pasted).vector());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          [[1 ... 2] [3 ... 4]] | the print leaves entries out
          [0,7 0,3; 0,1 0,9]    | both commas and spaces
          [1,,2]                | an entry is missing
          [1 2; 3 4]'           | unexpected ''' after the array
          [1 - 2]               | '-' is not a number
          [1 2; 3]              | x[1]: has 1 entries, but the first row has 2
          [[1 2]                | a '[' is not closed
          """)
  void whatCouldBeMisreadIsRefused(String pasted, String message) {
    assertRefused(message, () -> quoted(pasted).matrix());
  }

  private Node quoted(String pasted) throws IOException {
    return Samples.model(folder, "x: " + Json.line(pasted)).get("x");
  }
}
