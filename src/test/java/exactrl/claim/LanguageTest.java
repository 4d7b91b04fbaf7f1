package exactrl.claim;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.is;
import static org.junit.jupiter.api.Assertions.assertThrows;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.catalog.Catalog;
import exactrl.catalog.Exactly;
import exactrl.catalog.Shape;
import exactrl.catalog.Value;
import exactrl.claim.language.Evaluator.Truth;
import exactrl.claim.language.Sort;
import exactrl.claim.language.TypedStatement;
import exactrl.field.Field;
import exactrl.field.UndecidedException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LanguageTest {
  private static final Shape SHAPE = new Shape(2, 3, 0);
  private static final List<Value<BigRational>> VALUES =
      List.of(
          new Value.Numbers<>(EXACT.vectorOf("1/4", "-2")),
          new Value.Table<>(EXACT.matrixOf("1/2 1/2", "0 1")),
          new Value.Whole<>(1),
          new Value.Whole<>(3),
          Value.wholes(List.of(1, 0, 1)));

  /** With v = (1/4, −2), P = ((1/2, 1/2), (0, 1)), x = 1, N = 3 and s = (1, 0, 1). */
  private static <T> Truth truth(Field<T> field, String conclusion) {
    return typed(conclusion).in(field).evaluate(SHAPE, new Case(SHAPE, VALUES).in(field));
  }

  private static TypedStatement typed(String conclusion) {
    Claim claim =
        Claim.named("test")
            .forall(Sort.VECTOR, "v")
            .forall(Sort.MATRIX, "P")
            .forall(Sort.STATE, "x")
            .forall(Sort.ARMS, "N")
            .forall(Sort.JOINT_STATE, "s")
            .let("missing", "v[7]")
            .show(conclusion);
    return new TypedStatement(claim.statement(), Catalog.standard(), SHAPE);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 + 2 * 3 == 7",
        "8 - 4 - 2 == 2 and 8 / 4 / 2 == 1",
        "-2 * -3 == 6 and -v[x] == 2 and 1 - -1 == 2",
        "1 / 0 == 0 and v / 0 == v - v",
        "2.5e-1 == .25",
        "true or false and false",
        "not (not false and false)",
        "not 1 > 2",
        "false implies false implies false",
        "not (false implies true iff false)",
        "0 < 1 <= 1 != 2 and not 0 < 2 < 1",
        "(if x == 1 then 2 else 3) == 2",
        "false and missing > 0 or true",
        "sum(y -> v[y]) == -1.75 and product(y -> v[y]) == -0.5",
        "min(y -> v[y]) == -2 and max(y -> v[y]) == 1/4",
        "min(1, 2) + max(3, 4) + abs(-8) == 13",
        "exists(y -> v[y] > 0) and not forall(y -> v[y] > 0)",
        "exists(x -> x == 0) and x == 1",
        "forall(y -> exists(y -> y == 0) and v[y] != 0)",
        "P[0][x] == 1/2 and P[x][0] == 0",
        "v * P == vector(y -> if y == 0 then 1/8 else -15/8)",
        "(P * P)[0][0] == 1/4 and P + P == 2 * P and matrix(y -> P[y]) == P",
        "sum(y -> P[y]) == P[0] + P[1]",
        "stochastic(P) and not stochastic(-P) and distinct(v) and not distinct(P[0])",
        "supNorm(v) == 2 and l1Norm(v) == 2.25 and states == 2",
        "count(s, x) == 2 and s[1] == 0 and configuration(s)[x] == 2/3",
        "sum(t in jointStates -> 1) == 8 and sum(i in arms -> v[s[i]]) == -3.75",
        "budget(2/3, N) == 2 and budget(-1, N) == 0 and budget(7, N) == 3",
        "meanFieldMap(P, P, v, 0, v, N - 1) == v * P * P",
        "meanFieldMap(P, P, v, 0, v, steps = 0) == v",
        "rmabLaw(P, P, indexPolicy(v, 1), s, 0)[s] == 1",
        "x + 1 == 2 and v[x - 1] == 1/4 and v[N - 2] == -2 and v[if x > 0 then 0 else 1] > 0",
        "sum(k in 5 -> k) == 10 and product(k in N + 1 -> k + 1) == 24 and sum(k in 0 -> 1) == 0",
        "argmax(y -> v[y]) == 0 and argmin(y -> v[y]) == x and argmax(k in 4 -> min(k, 2)) == 2",
        "argmax(t in jointStates -> count(t, 1) - 2 * t[1]) == s",
        "fold(y, total = 1 -> total * 2 + v[y]) == 2.5",
        "fold(k in 2, m = v -> m * P) == v * P * P",
        "fold(k in 10, a = 0, b = 1 -> c = a + b, a = b, b = c).a == 55",
        "with(f = fold(k in 3, a = 1, w = v -> a = 2 * a, w = -w) -> f.a == 8 and f.w == -v)",
        "with(a = 2, b = a * a, a = b + 1 -> a * b) == 20",
        "(true iff false) == false and -(1 - 2) == 1 and 8 / (4 / 2) == 4 and 1 - (2 - 3) == 2"
      })
  void anExpressionHasItsUsualMeaningInEveryField(String fact) {
    assertThat(truth(EXACT, fact), is(Truth.HOLDS));
    assertThat(truth(DOUBLE, fact), is(Truth.HOLDS));
    assertThat(truth(EXACT, "not (" + fact + ")"), is(Truth.FAILS));
    assertThat(
        "printed, it reads back", truth(EXACT, typed(fact).conclusion().text()), is(Truth.HOLDS));
  }

  @Test
  void aTreePrintsWithTheBracketsThatItNeeds() {
    assertThat(
        typed("((v[(x)])*(1.50+2))<=-(3*1) and(not(true or false))").conclusion().text(),
        is("v[x] * (1.50 + 2) <= -(3 * 1) and not (true or false)"));
  }

  @Test
  void aNumberThatGrowsWithoutEndIsEnclosedOrStopped() {
    assertThat(
        Exactly.run(field -> truth(field, "fold(k in 100, a = 3 -> a * a) > 0")), is(Truth.HOLDS));
    assertThrows(
        UndecidedException.class,
        () -> Exactly.run(field -> truth(field, "fold(k in 100, a = 3 -> a * a - a) > 9")));
    refused("fold(k in 300 * 300, a = 3 -> a * 1e300) > 0", "the limit is");
  }

  @Test
  void numbersAreExactAsTyped() {
    assertThat(truth(EXACT, "0.1 + 0.2 == 0.3 and budget(0.29, 100) == 29"), is(Truth.HOLDS));
    assertThat(truth(DOUBLE, "0.1 + 0.2 > 0.3 and budget(0.29, 100) == 28"), is(Truth.HOLDS));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      value = {
        "1 +; 3; ends too early",
        "v[x] = 1; 5; write == to compare",
        "v[x] > 0 && true; 9; write 'and'",
        "(1 < 2)); 7; unexpected ')'",
        "l1norm(v) > 0; 0; did you mean 'l1Norm'?",
        "1 < stats; 4; did you mean 'states'?",
        "forAll(y -> true); 0; did you mean 'forall'?",
        "sum(v) > 0; 0; write sum(x -> ...)",
        "max(v) > 0; 0; write max(a, b), or max(x -> ...)",
        "forall(y, z -> true); 12; a binder takes one name",
        "1 + 2; 0; expected true or false, found a number",
        "v + 1 > 0; 2; '+' does not take a vector and a number",
        "s + 1 > 0; 2; does not take a joint state",
        "forall(i in arms -> v[i] > 0); 22; expected a state, found an arm",
        "sum(k in stats -> 1) > 0; 9; unknown range",
        "fold(y -> 1) > 0; 0; write fold(x, total = 0",
        "fold(y, a = 0, b = 0 -> a = 1) > 0; 21; no step gives 'b'",
        "fold(y, a = 0, b = 0 -> a = 1, b = 2).c > 0; 38; unknown member",
        "fold(y, a = 0 -> v) > 0; 17; expected a number, found a vector",
        "with(a = 1 -> a) > a; 19; unknown name",
        "forall(y -> y = 0); 12; write == to compare",
        "v < v; 2; '<' does not take",
        "v[0.5] > 0; 2; expected a state, found a number",
        "x[0] > 0; 0; a state has no entries",
        "v.phi > 0; 2; a vector has no members",
        "l1Norm(P) > 0; 7; expected a vector, found a matrix",
        "l1Norm() > 0; 0; the call is l1Norm(vector)",
        "l1Norm(vectr = v) > 0; 7; did you mean 'vector'?",
        "forall(a in actions -> true); 7; 'A: actions'",
        "1e99999 > 0; 0; limit"
      })
  void aFaultIsShownWithACaret(String text, int column, String reason) {
    InvalidInputException error =
        assertThrows(InvalidInputException.class, () -> truth(EXACT, text));
    assertThat(error.place(), is("show"));
    assertThat(error.reason(), containsString(reason));
    assertThat(error.reason(), containsString("\n  " + text + "\n  " + " ".repeat(column) + "^"));
  }

  @Test
  void nestingLengthAndWorkAreLimited() {
    refused("(".repeat(1_500) + "true" + ")".repeat(1_500), "nested too deeply");
    refused("not ".repeat(900) + "true", "nested too deeply");
    refused("1" + "+1".repeat(1_500) + " > 0", "nested too deeply");
    refused("v[0" + "+0".repeat(1_500) + "] > 0", "nested too deeply");
    refused(
        "0 < (if ".repeat(30) + "true" + " then 1 else 0) < 2".repeat(30), "too large for a chain");
    refused("1".repeat(5_000) + " > 0", "the limit is 4,000");
    refused("forall(y -> ".repeat(21) + "true" + ")".repeat(21), "the limit is 1,000,000");
    refused("meanFieldMap(P, P, v, 0, v, 1000 * 1000 * 1000) == v", "the limit is 1,000,000");
  }

  @Test
  void abbreviationsCannotHideExponentialWork() {
    Claim.Builder claim = Claim.named("squares").forall(Sort.SCALAR, "a0");
    for (int i = 1; i <= 30; i++) {
      claim.let("a" + i, "a" + (i - 1) + " * a" + (i - 1));
    }
    assertThrows(
        InvalidInputException.class,
        () -> Falsifier.check(claim.show("a30 >= 0"), Catalog.standard()));
  }

  private static void refused(String text, String reason) {
    assertThat(
        assertThrows(InvalidInputException.class, () -> truth(EXACT, text)).reason(),
        containsString(reason));
  }
}
