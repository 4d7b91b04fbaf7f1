package exactrl.symbolic;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PathsTest {
  /** Each path's answers to the questions, which are letters. */
  private static List<String> answers(Paths<Character> paths, String questions) {
    List<String> all = new ArrayList<>();
    do {
      StringBuilder path = new StringBuilder();
      questions.chars().forEach(question -> path.append(paths.decide((char) question) ? 'y' : 'n'));
      all.add(path.toString());
    } while (paths.advance());
    return all;
  }

  @Test
  void aRepeatedQuestionKeepsItsAnswer() {
    assertThat(
        answers(Paths.depthFirst(path -> true), "aba"), contains("yyy", "yny", "nyn", "nnn"));
  }

  @Test
  void breadthFirstTakesTheFewestNoesFirst() {
    assertThat(
        answers(Paths.breadthFirst(), "abc"),
        contains("yyy", "nyy", "yny", "yyn", "nny", "nyn", "ynn", "nnn"));
  }

  @Test
  void impossibleBranchesAreLeftOut() {
    Paths<Character> atMostOneYes =
        Paths.depthFirst(path -> path.stream().filter(Paths.Branch::holds).count() <= 1);
    assertThat(answers(atMostOneYes, "abc"), contains("ynn", "nyn", "nny", "nnn"));
  }

  @Test
  void aComputationThatChangesItsQuestionsIsRefused() {
    Paths<Character> paths = Paths.breadthFirst();
    paths.decide('a');
    paths.advance();
    assertThrows(Paths.NotRepeatable.class, () -> paths.decide('b'));
    assertThrows(Paths.NotRepeatable.class, paths::advance);
  }

  @Test
  void termsForkWithoutASolver() {
    Paths<Condition> paths = Paths.depthFirst(path -> true);
    SymbolicField field = new SymbolicField(paths, true);
    Term x = field.unknown(0);
    List<Term> maxima = new ArrayList<>();
    do {
      maxima.add(field.max(x, field.one()));
    } while (paths.advance());
    assertThat(maxima, contains(field.one(), x));
  }
}
