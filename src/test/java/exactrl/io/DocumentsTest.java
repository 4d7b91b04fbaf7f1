package exactrl.io;

import static exactrl.field.Fields.EXACT;
import static exactrl.io.Samples.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import exactrl.InvalidInputException;
import exactrl.field.Rationals;
import exactrl.io.document.JsonObject;
import exactrl.io.document.Node;
import exactrl.io.file.InputLimits;
import exactrl.io.file.LineReader;
import exactrl.io.json.Json;
import exactrl.io.json.JsonReader;
import exactrl.io.mdp.LongTableReader;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DocumentsTest {
  @TempDir Path folder;

  @Test
  void keysKindsAndFileNamesMayBeInAnyCase() throws IOException {
    String text = "\uFEFF{\"KIND\": \"Bandit\",\t\"p0\": [[1]], \"P1\": [[1]], \"Alpha\": 0.1}";
    assertEquals(
        Rationals.of(1, 10),
        BanditFile.read(Files.writeString(folder.resolve("M.JSON"), text)).alpha());
  }

  @Test
  void twoSpellingsOfOneKeyAreRefused() {
    assertRefused(
        "'alpha' is given twice", () -> yaml("{Alpha: 1, alpha: 2}").allowOnly(List.of("alpha")));
  }

  @Test
  void anAliasStandsForItsAnchor() {
    Node document = yaml("a: &row [&half 0.5, *half]\nb: [*row, *row, [&half 1, *half]]");
    assertEquals(EXACT.matrixOf(".5 .5", ".5 .5", "1 1"), document.get("b").matrix());
  }

  @Test
  void anAliasCanRepeatAPath() throws IOException {
    Files.writeString(folder.resolve("v.csv"), "1,2");
    assertEquals(
        EXACT.vectorOf("1", "2"), Samples.model(folder, "{a: &v v.csv, b: *v}").get("b").vector());
  }

  @Test
  void aliasesCannotMultiplyPastTheLimit() {
    StringBuilder text = new StringBuilder("a0: &a0 [1, 1]\n");
    for (int i = 1; i < 40; i++) {
      text.append("a#: &a# [*a?, *a?]\n".replace("#", "" + i).replace("?", "" + (i - 1)));
    }
    assertRefused("the number of values", () -> yaml(text.toString()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a: &a [*a]                  | m:1: the alias 'a' follows no finished anchor
          a: &a {b: 1}\\nc: {<<: *a}  | m:2: the merge key '<<' is not supported
          a: !!python/object:x {}     | the tag '!!python/object:x' is not supported
          a: 1\\n---\\nb: 2           | m:3: more follows the end of the document
          a: [[1 2]\\n [3 4]]         | put a pasted array in quotes
          a: 1\\na: 2                 | m:2: a: the field 'a' is given twice
          """)
  void yamlThatCouldBeMisread(String text, String message) {
    assertRefused(message, () -> yaml(Samples.unescape(text)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          [1, 2      | the JSON ends too early; a bracket or a quote is not closed
          [1, NaN]   | not valid JSON near column 8: 'NaN' is not a JSON number
          [1 2]      | not valid JSON near column 4: unexpected character '2': expected comma to separate the items of a list
          [1}        | not valid JSON near column 3: unexpected close marker '}': expected ']'
          [None]     | not valid JSON near column 2: unrecognized token 'None': expected a value
          """)
  void jsonSyntaxErrorsAreInPlainWords(String text, String message) {
    assertEquals(
        "m:7: " + message,
        assertThrows(InvalidInputException.class, () -> JsonReader.parseLine("m", 7, text))
            .getMessage());
  }

  @ParameterizedTest
  @ValueSource(strings = {"vectors", "claims", "certificate", "counterexample"})
  void onlyAModelNamesOtherFiles(String kind) throws IOException {
    Path table = Files.writeString(folder.resolve("v.csv"), "1,2");
    assertEquals(EXACT.vectorOf("1", "2"), Samples.model(folder, "x: v.csv").get("x").vector());
    Node inner = Samples.model(folder, "kind: " + kind + "\nm: {kind: mdp, x: v.csv}").get("m");
    assertRefused("expected a list", () -> inner.get("x").vector());
    assertRefused("only a model file", () -> LongTableReader.read(inner.get("x")));
    String request = Json.line(new JsonObject().put("x", table.toString()));
    assertRefused("expected a list", () -> JsonReader.parseLine("", 1, request).get("x").vector());
  }

  @Test
  void sizesPastTheLimitsAreRefused() throws IOException {
    assertRefused("the nesting is deeper", () -> yaml("[".repeat(100_000)));
    assertRefused("the nesting is deeper", () -> JsonReader.parseLine("", 1, "[".repeat(100_000)));
    assertRefused("a value is too long", () -> JsonReader.parseLine("", 1, "1".repeat(800_000)));
    assertRefused("the length of a YAML line", () -> yaml("a: " + "b ".repeat(600_000)));
    Path large = folder.resolve("large.json");
    try (RandomAccessFile sparse = new RandomAccessFile(large.toFile(), "rw")) {
      sparse.setLength(InputLimits.FILE_BYTES + 1);
    }
    assertRefused("the size in bytes is 268,435,457", () -> Documents.read(large));
  }

  @Test
  void aLineEndsInAnyOfTheThreeWays() throws IOException {
    LineReader lines = new LineReader(new StringReader("a\rb\r\n\r\rc\n\nd\r\n"));
    for (String expected : new String[] {"a", "b", "", "", "c", "", "d", null}) {
      assertEquals(expected, lines.next());
    }
  }

  @Test
  void linesGoOnAfterOneThatIsTooLong() throws IOException {
    LineReader lines = new LineReader(new StringReader("a\r\n" + "b".repeat(50_000) + "\n\nc"), 10);
    assertEquals("a", lines.next());
    assertRefused("longer than the limit of 10", lines::next);
    assertEquals("", lines.next());
    assertEquals("c", lines.next());
    assertNull(lines.next());
  }

  private static Node yaml(String text) {
    return Documents.parse("m", text);
  }
}
