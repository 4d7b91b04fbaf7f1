package exactrl.io;

import static exactrl.field.Fields.EXACT;
import static exactrl.io.Samples.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.not;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import exactrl.InvalidInputException;
import exactrl.io.document.Node;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
  @TempDir Path folder;

  /** The first row is also what pandas writes as a header, and must not be taken for one. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "0,1\n0.1,0.9\n",
        "\uFEFF0,1\r\n0.1,0.9\r\n",
        "0,1\r0.1,0.9",
        "0\t1\t\n.1\t.9\t\n",
        "   0    1\n  1e-1  9E-1  \n",
        "0;1\n0,1;0,9\n",
        "0 1\n0,1 0,9\n",
        "\"0\",\"1\"\n\"0,1\",\"0,9\"\n",
        "0, 1\n1/10, 9/10\n",
        "Passive arm, version 2\n\n0,1\n,\n0.1,0.9\n\nSource: made up\n",
        "Table 1 of 2\n0 1\n0.1 0.9\n",
        "sep=;\n0;1\n0.1;0.9\n",
        "# P0, 2 states\n0 1\n% and more\n0.1 0.9\n",
        ",,\n,0,1\n,0.1,0.9\n",
        ",0,1\n0,0.0,1.0\n1,0.1,0.9\n",
        "0,1\n0.0,1.0\n0.1,0.9\n",
        "0,0.0,1.0\n1,0.1,0.9\n",
        "state,0,1\n0,0.0,1.0\n1,0.1,0.9\n",
        "     0    1\n0  0.0  1.0\n1  0.1  0.9\n",
        "\"\",\"V1\",\"V2\"\n\"1\",0,1\n\"2\",0.1,0.9\n",
        "from,low,high\nlow,0,1\nhigh,0.1,0.9\n",
        ",\"no\r\nwear\",worn\r\n\"no\nwear\",0,1\r\nworn,0.1,0.9\r\n",
        ",\"(0, 1)\",\"(0, 0)\"\n\"(0, 0)\",1,0\n\"(0, 1)\",0.9,0.1\n",
        "to    b    a\nfrom\na     1    0\nb     0.9  0.1\n",
        "      b    a\nstate\na     1    0\nb     0.9  0.1\n",
        "to,b,a\nfrom,,\na,1,0\nb,0.9,0.1\n",
        "from \\ to  b  a\na 1 0\nb 0.9 0.1\n",
        "  b  a\n=====\na 1 0\nb 0.9 0.1\n",
        ",b,a\nunit: probability\na,1,0\nb,0.9,0.1\n",
        "# from,b,a\na,1,0\nb,0.9,0.1\n",
        "low,0,1\nhigh,0.1,0.9\n",
        "0,1\n#0.5,0.5\n0.1,0.9\n",
        "\"0\", \"1\"\n0.1, \"0.9\"\n",
        "\"\"; \"b\"; \"a\"\n\"a\"; 1; 0\n\"b\"; 0.9; 0.1\n",
        "\tlow\thigh\tNotes\n0\t0\t1\t\n1\t0.1\t0.9\tsee 3\n",
        "Table 1\n\tlow\thigh\tNotes\n0\t0\t1\t\n1\t0.1\t0.9\tchecked\n",
        "\tage 2\tage 1\nage 1\t1\t0\nage 2\t0.9\t0.1\n",
        "state,a,b,Notes\n0,0,1,7\n1,0.1,0.9,8\n",
        "state,0,1,Notes\n0,0,1,\n1,0.1,0.9,\n",
        ",0,1,Notes\n0,0,1,fine\n1,0.1,0.9,see 3\n",
        "state 1 2 Notes\n1 0 1 fine\n2 0.1 0.9 badly worn\n",
        "low\t0\t1\nhigh 0.1 0.9\n",
        "# 2 states\nlow 0 1\n# old 0.5 0.5\nhigh 0.1 0.9\n",
        "# name: P\n# type: matrix\n# rows: 2\n# columns: 2\n 0 1\n 0.1 0.9\n",
        "Title\n# from,b,a\na,1,0\nb,0.9,0.1\n",
        ",b,a\na,1,0\nb,0.9,0.1\n",
        ",0,1\n1,0.1,0.9\n0,0,1\n",
        "b,a,state\n1,0,A\n0.9,0.1,B\n",
        ",state,a,b\n0,a,0,1\n1,b,0.1,0.9\n",
        "\"age 1 to 2 or 3, 4\",0,1\n\"age 5 to 6 or 7, 8\",0.1,0.9\n",
        ",z,\u00e9\ne\u0301,1,0\nz,0.9,0.1\n",
        ",<5,5+\n<5,0,1\n5+,0.1,0.9\n",
        "     [,1] [,2]\n[1,]  0.0  1.0\n[2,]  0.1  0.9\n",
        "2×2 Matrix{Float64}:\n 0.0  1.0\n 0.1  0.9\n",
        "P =\n\n   1.0e-01 *\n\n   0   10.0000\n   1.0000   9.0000\n",
        "Array([[0. , 1. ],\n       [0.1, 0.9]], dtype=float32)",
        "0 1 # never stays, as far as we know\n0.1 0.9\n",
        ",a,b,Total,Remarks\na,0,1,1,checked\nb,0.1,0.9,1,\nTotal,0.1,1.9,2,\n",
        "0.000000000000000000e+00 1\n1.000000000000000056e-01 9.000000000000000222e-01\n",
        "[[0.  1. ]\n [0.1 0.9]]\n"
      })
  void aMatrixAsPeopleSaveIt(String text) throws IOException {
    assertEquals(EXACT.matrixOf("0 1", "1/10 9/10"), table(text).matrix());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0,0.25,0.75",
        "page,0\nshelf,0.25\ntable,0.75\n",
        "0\n0.25\n0.75\n",
        "0\n0.0\n0.25\n0.75\n",
        "mass\n0\n0,25\n0,75\n",
        ",0\n0,0.0\n1,0.25\n2,0.75\n",
        "0,0.0\n1,0.25\n2,0.75\n",
        "0,1,2\n0,0.25,0.75\n",
        "low,mid,high\n0,0.25,0.75\n"
      })
  void aVectorOfKnownSize(String text) throws IOException {
    assertEquals(EXACT.vectorOf("0", "1/4", "3/4"), table(text).vector(3));
  }

  @Test
  void anIndexBesideIntegersIsNoDecimalComma() throws IOException {
    assertEquals(EXACT.vectorOf("3", "2"), table(",v\n1,3\n2,2\n").vector());
  }

  @Test
  void oneLineTooManyIsRefusedBeforeAnyIsRead() {
    assertRefused("the number of lines", () -> table("x" + "\n".repeat((1 << 22) + 1)).vector());
  }

  @Test
  void utf16HasAByteOrderMark() throws IOException {
    assertEquals(
        EXACT.vectorOf("1", "2"), Samples.named(folder, "t.tsv", "1\t2".getBytes(UTF_16)).vector());
  }

  @Test
  void aCellThatIsNoDoublesPrintStaysAsTyped() throws IOException {
    assertEquals(
        EXACT.vectorOf("1.000000000000000057e-01", "0.1", "1.00000000000000006e-01"),
        table("1.000000000000000057e-01 1.000000000000000056e-01 1.00000000000000006e-01")
            .vector());
  }

  @Test
  void aTableThatNeedNotBeSquareKeepsEveryRow() throws IOException {
    assertEquals(EXACT.matrixOf("0 1", "1 0", "0 1"), table("0,1\n1,0\n0,1").table());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          1,2\\n3,x4           | t.csv:2: the cell in column 2 is not a plain number
          nan,nan\\n1,2\\n3,4  | t.csv:1: the cell in column 1 is not a plain number
          1,2\\n3,4\\nfoo,bar  | t.csv:3: the cell in column 1 is not a plain number
          1,,2\\n3,4,5         | t.csv:1: the cell in column 2 is empty
          1,2,3\\n4,5\\n6,7,8  | t.csv:2: the cell in column 3 is empty
          1\\t1,200\\n3\\t4    | t.csv:1: the comma in '1,200' could mark decimals or thousands
          0,5;1.200\\n3;4      | the comma in '0,5', beside cells with a point, could mark
          ,a,b\\na,1,2\\nc,3,4 | the label 'b' is not among those before it
          ,a,a\\na,1,2\\na,3,4 | has a label twice
          1,2\\nand then\\n3,4 | t.csv:2: the cell in column 1 is not a plain number
          a,b,done\\n1,2,no\\n3,4,yes | column 3 seems to mark the end of an episode
          # type: diagonal matrix\\n1\\n2 | t.csv:1: what follows is not one plain array
          a,b                  | t.csv: holds no numbers
          ,#1,#2\\n#1,1,2\\n#2,3,4 | t.csv:2: could be a comment, or a row whose label starts with '#'
          a b Notes\\n0 1 2\\n1 3 4 | t.csv:1: the numbers in column 3 could be remarks or entries
          a,b,Notes\\n0,1,2,\\n1,3,4, | t.csv:1: the numbers in column 3 could be remarks or entries
          . 1 2\\n# 3 4\\nG 5 6 | t.csv:2: could be a comment
          "1,2\\n3,4           | t.csv:1: a cell is too long, or its quotes do not close
          """)
  void aMatrixThatIsWrongOrAmbiguous(String text, String message) {
    assertRefused(message, () -> table(Samples.unescape(text)).matrix());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          0\\n0.5\\n0.5     | could be an entry, or pandas' header or index
          0,5\\n1,5\\n2,5   | '1,5' could be two cells
          0,1\\n0,9         | '0,9' could be two cells
          mass\\nabout 0.5\\n0.25\\n0.25 | t.csv:2: the cell in column 1 is not a plain number
          s,v\\nlow,\\nmid,2\\nhigh,3 | t.csv:2: the cell in column 2 is empty
          s,v\\nlow,1\\nmid,2\\nhigh, | t.csv:4: the cell in column 2 is empty
          s,v\\nlow,soon\\nmid,2\\nhigh,3 | t.csv:2: the cell in column 2 is not a plain
          s,v\\nlow,1\\nmid,2\\ntotal,7 | t.csv:4: a total is not the sum
          s,v\\nlow,1\\nmid,2\\nfar too high, | t.csv:4: the cell in column 2 is empty
          R = 1\\n2\\n3 | t.csv:1: the line's number could be an entry
          a,1\\nb,2\\nc:,3 | t.csv:3: the line's number could be an entry
          s,v\\n"a\\nb",1\\nc,\\nd,2 | t.csv:4: the cell in column 2 is empty
          v,episodeDone\\n1,no\\n2,yes | the end of an episode
          a,b,c\\n1,2,x | t.csv:2: the cell in column 3 is not a plain number
          1.5\\n""\\n2.5 | t.csv:2: the cell in column 1 is empty
          5%\\n0.5\\n0.25 | t.csv:1: the cell in column 1 is not a plain number
          # type: range\\n1 9 2 | t.csv:1: what follows is not one plain array
          low,1\\n% high,2\\nmid,3 | t.csv:2: could be a comment, or a row whose label starts with '%'
          "a";1\\n"b";2\\n"#3";0,5 | t.csv:3: could be a comment
          ,kind\\n0,a\\n1,b | t.csv:2: the cell in column 2 is not a plain number
          1.5,2\\n3.5,4     | expected one row or one column
          """)
  void aVectorThatIsWrongOrAmbiguous(String text, String message) {
    assertRefused(message, () -> table(Samples.unescape(text)).vector());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "user hunter2\npin 1234\nkey hunter2",
        "[hunter2]\nkey = 1",
        "[1]\nkey = hunter2",
        "1,hunter2\n2,hunter2",
        "hunter2:x:0:0:root:/root:/bin/sh"
      })
  void noErrorQuotesAFileThatIsNoArray(String text) {
    Exception refusal = assertThrows(InvalidInputException.class, () -> table(text).matrix());
    assertThat(refusal.getMessage(), not(containsString("hunter2")));
  }

  private Node table(String text) throws IOException {
    return Samples.named(folder, "t.csv", text.getBytes(UTF_8));
  }
}
