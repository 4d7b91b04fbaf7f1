package exactrl.io;

import static exactrl.field.Fields.EXACT;
import static exactrl.io.Samples.assertRefused;
import static exactrl.io.Samples.doubles;
import static org.junit.jupiter.api.Assertions.assertEquals;

import exactrl.mdp.Mdp;
import exactrl.mdp.Reward;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MdpFormsTest {
  private static final Mdp SQUARE =
      Mdp.of(
          List.of(EXACT.matrixOf(".9 .1", ".6 .4"), EXACT.matrixOf(".2 .8", "0 1")),
          EXACT.matrixOf("1 2", "3 4"));

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0,0,0,.9,1\n0,0,1,.1,1\n0,1,0,.6,2\n0,1,1,.4,2\n1,0,0,.2,3\n1,0,1,.8,3\n1,1,1,1,4\n",
        """
        My model

        ;Reward;Next State;prob;State;Action;Remarks
        0;4;1;0,5;1;1;half
        1;4;1;0,5;1;1;
        2;1;0;0,9;0;0;
        3;1;1;0,1;0;0;
        4;2;0;0,6;0;1;
        5;2;1;0,4;0;1;
        6;3;0;0,2;1;0;
        7;3;1;0,8;1;0;
        """,
        """
        "state" "action" "next" "p" "r"
        "1" 0 0 0 .9 1
        "2" 0 0 1 .1 1
        "3" 0 1 0 .6 2
        "4" 0 1 1 .4 2
        "5" 1 0 0 .2 3
        "6" 1 0 1 .8 3
        "7" 1 1 1 1 4
        """,
        """
        # columns: act src dst pr rew note
        0 0 0 .9 1
        0 0 1 .1 1 # seen twice, in all of our many runs
        1 0 0 .6 2
        1 0 1 .4 2
        0 1 0 .2 3
        0 1 1 .8 3
        1 1 1 1 4 this one has more words than it has numbers
        """,
        """
        # p s a s' r
        .9 0. 0. 0. 1
        .1 0 0 1 1
        .6 0 1 0 2
        .4 0 1 1 2
        .2 1 0 0 3
        .8 1 0 1 3
        1 1 1 1 4
        0 1 1 0 9
        """
      })
  void aLongTable(String text) throws IOException {
    assertEquals(SQUARE, table(text));
  }

  @Test
  void anAccentIsTheSameInEitherEncoding() throws IOException {
    assertEquals(1, table("\u00e9,go,e\u0301,1,0").states());
  }

  @Test
  void rowsWithDifferentRewardsMakeARandomReward() throws IOException {
    Mdp mdp = model("transitions: [[0, 0, 0, 1/4, 5], [0, 0, 0, 1/2, 0], [0, 0, 0, 1/4, 5]]");
    assertEquals(EXACT.vectorOf("1"), mdp.transition(0, 0));
    assertEquals(
        new Reward(EXACT.vectorOf("0", "5"), EXACT.vectorOf(".5", ".5")), mdp.reward(0, 0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          0,0,0,1,0\\n0,O,0,1,0       | t.csv:2: action: 'O' is neither an integer nor
          up,a,up,1,0\\nUp,a,up,1,0   | t.csv:2: state: 'Up' is also written in another letter case
          up,go,up,0.5,0              | state up, action go: sums to 1/2, not 1
          up,go,up,1,0\\nup,rest      | t.csv:2: the cell in column 3 is empty
          s,a,to,p,r\\n0,0\\n0,1,0,1,0 | t.csv:2: is no full row
          s,a,to,p,r,episode_done\\n0,0,0,1,0,0 | t.csv:1: column 6 seems to mark the end of an episode
          # Truncated s a to p r\\n0 0 0 0 1 0 | column 1 seems to mark the end of an episode
          # u v w x y\\n0 0 0 1 1     | t.csv:1: these headings are not known
          s a to p r n\\n0 0 0 1 1 9\\n0 1 0 1 9 | t.csv:3: has 5 cells, not 6
          up,go,up,1,0\\n#2,go,up,1,5 | t.csv:2: could be a comment, or a row whose label starts with '#'
          Title\\n# u v w x y\\n0 0 0 1 1 | t.csv:2: these headings are not known
          0,0,1,1,0                   | t.csv:1: the next state '1' has no row of its own
          0,0,0,2,0\\n0,0,0,-1,0      | t.csv:2: the probability -1 is negative
          0,0,0,0.5,0                 | state 0, action 0: sums to 1/2, not 1
          0,0.5,0,1,0                 | t.csv:1: action: '1/2' is neither an integer nor
          0,0,0,1,0,7                 | t.csv:1: has 6 cells
          s,a,next,p,done\\n0,0,0,1,1 | t.csv:1: a column is missing
          s,a,next,cost,p\\n0,0,0,1,1 | unknown column 'cost'
          v,w,x,y,z\\n0,0,0,1,1       | t.csv:1: these headings are not known
          """)
  void aLongTableThatIsWrong(String text, String message) {
    assertRefused(message, () -> table(Samples.unescape(text)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "P: sas.npy\naxes: [state, action, next]\nrewards: r.npy",
        "P: ass.npy\naxes: [action, state, next]\nrewards: [[1, 2], [3, 4]]",
        "P: ass.npy\naxes: action state next\nrewards: '[1 3; 2 4]'\nrewardAxes: [action, state]",
        "P: ['[.9 .1; .2 .8]', '[.6 .4; 0 1]']\naxes: [action, state, next]\nR: [[1, 2], [3, 4]]",
        "P: [[[.9, .6], [.1, .4]], [[.2, 0], [.8, 1]]]\naxes: [state, next, action]\nrewards: r.npy"
      })
  void arraysInAStatedOrder(String fields) throws IOException {
    assertEquals(SQUARE, model(fields));
  }

  @Test
  void anOrderThatTheShapeLeavesOpenMustBeStated() {
    assertRefused("leaves the order of its axes open", () -> model("P: sas.npy\nrewards: r.npy"));
    assertRefused(
        "rewardAxes", () -> model("P: ass.npy\naxes: [action, state, next]\nrewards: r.npy"));
  }

  @Test
  void anArchiveGoesByItsShapes() throws IOException {
    byte[] byAction = doubles("(1, 2, 2)", 0.75, 0.25, 0, 1);
    byte[] perSuccessor = doubles("(1, 2, 2)", 0, 8, 5, 1);
    Path file =
        Files.write(folder.resolve("m.npz"), Samples.npz(Map.of("P", byAction, "R", perSuccessor)));
    Mdp mdp = MdpFile.read(file);
    assertEquals(EXACT.matrixOf("3/4 1/4", "0 1"), mdp.chain(List.of(0, 0)));
    assertEquals(EXACT.vectorOf("2", "1"), mdp.meanRewards(List.of(0, 0)));
  }

  private Mdp table(String text) throws IOException {
    return MdpFile.read(Files.writeString(folder.resolve("t.csv"), text));
  }

  private Mdp model(String fields) throws IOException {
    Files.write(folder.resolve("sas.npy"), doubles("(2, 2, 2)", .9, .1, .6, .4, .2, .8, 0, 1));
    Files.write(folder.resolve("ass.npy"), doubles("(2, 2, 2)", .9, .1, .2, .8, .6, .4, 0, 1));
    Files.write(folder.resolve("r.npy"), doubles("(2, 2)", 1, 2, 3, 4));
    return MdpFile.read(Samples.model(folder, "kind: mdp\n" + fields), false);
  }
}
