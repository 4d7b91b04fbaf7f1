package exactrl.certificate;

import static exactrl.certificate.Evidences.HOLDS;
import static exactrl.certificate.Evidences.answer;
import static exactrl.certificate.Evidences.bandit;
import static exactrl.certificate.Evidences.bound;
import static exactrl.certificate.Evidences.justBelow;
import static exactrl.certificate.Evidences.vector;
import static exactrl.field.Fields.EXACT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import ch.obermuhlner.math.big.BigRational;
import exactrl.certificate.UgapCertificate.Contraction;
import exactrl.certificate.UgapCertificate.Linear;
import exactrl.certificate.UgapCertificate.PeriodicOrbit;
import exactrl.certificate.UgapCertificate.TwoFixedPoints;
import exactrl.certificate.UgapCertificate.UnstableFixedPoint;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.meanfield.Bandit;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Evidence that holds, and then the same evidence with one thing wrong. */
class ForgedEvidenceTest {
  private static final BigRational HALF = Rationals.of(1, 2);
  private static final BigRational FOUR = Rationals.of(4);
  private static final Matrix<BigRational> STAY = EXACT.matrixOf("1 0", "0 1");
  private static final Matrix<BigRational> SWAP = EXACT.matrixOf("0 1", "1 0");
  private static final Matrix<BigRational> HALVE = EXACT.matrixOf("3/4 1/4", "1/4 3/4");
  private static final String CENTRE = "1/2 1/2";
  private static final String NO_DISTRIBUTION = ": is not a distribution over the states";
  private static final String NOT_FIXED = ": is not a fixed point of the model";

  @Test
  void theModel() {
    Matrix<BigRational> leaky = EXACT.matrixOf("1 0", "0 1/2");
    assertEquals(HOLDS, ofModel(bandit(STAY, SWAP, "0")));
    assertEquals(HOLDS, ofModel(bandit(STAY, SWAP, "1")));
    assertEquals("model.alpha: is not between 0 and 1", ofModel(bandit(STAY, SWAP, "-1e-40")));
    assertEquals("model.alpha: is not between 0 and 1", ofModel(bandit(STAY, SWAP, "1.001")));
    assertEquals("model: has no states", ofModel(bandit(EXACT.matrixOf(), EXACT.matrixOf(), "0")));
    assertEquals("model: has no priority", ofModel(Bandit.of(STAY, SWAP, HALF)));
    assertEquals(
        "model.priority: has a tie",
        ofModel(Bandit.of(STAY, SWAP, HALF).withPriority(vector("2/4 0.5"))));
    assertEquals("model.P0[1]" + NO_DISTRIBUTION, ofModel(bandit(leaky, STAY, "0")));
    assertEquals("model.P1[1]" + NO_DISTRIBUTION, ofModel(bandit(STAY, leaky, "0")));
  }

  @Test
  void twoFixedPoints() {
    Bandit absorbing = bandit(STAY, EXACT.matrixOf("1 0", "1 0"), "1/2");
    assertEquals(HOLDS, answer(absorbing, fixed("1 0", CENTRE)));
    assertEquals("points[0]" + NOT_FIXED, answer(absorbing, fixed("0 1", CENTRE)));
    assertEquals("points[1]" + NOT_FIXED, answer(absorbing, fixed(CENTRE, "0 1")));
    assertEquals("points[0]" + NO_DISTRIBUTION, answer(absorbing, fixed("2 0", CENTRE)));
    assertEquals("points[0]" + NO_DISTRIBUTION, answer(absorbing, fixed("1 0 0", CENTRE)));
  }

  @Test
  void aCycle() {
    Bandit swapping = bandit(SWAP, SWAP, "1/2");
    assertEquals(HOLDS, answer(swapping, cycle("1 0", "0 1")));
    assertEquals("points: a cycle needs two different points", answer(swapping, cycle()));
    assertEquals("points[0]" + NO_DISTRIBUTION, answer(swapping, cycle("2 0", "0 2")));
    assertEquals(
        "points[0]: the map does not take it to points[1]",
        answer(swapping, cycle("1 0", "0 1 0")));
    assertEquals(
        "points[2]: the map does not take it to points[0]",
        answer(swapping, cycle("1 0", "0 1", "1 0")));
  }

  @Test
  void anUnstablePoint() {
    UnstableFixedPoint centre = new UnstableFixedPoint(vector(CENTRE));
    assertEquals(HOLDS, answer(bandit(SWAP, HALVE, "0"), centre));
    assertEquals(HOLDS, answer(bandit(HALVE, SWAP, "1"), centre));
    assertEquals("points[0]: is stable", answer(bandit(HALVE, SWAP, "0"), centre));
    assertEquals(
        "points[0]" + NOT_FIXED,
        answer(bandit(SWAP, SWAP, "1/2"), new UnstableFixedPoint(vector("1 0"))));
  }

  @Test
  void aLinearMap() {
    // On two states the only eigenvalue that counts is 1/2, with a constant of 1 for each state.
    Bandit model = bandit(HALVE, SWAP, "0");
    BigRational two = Rationals.of(2);
    assertEquals(HOLDS, answer(model, new Linear(bound(CENTRE, two, HALF))));
    assertEquals(
        "C: is smaller than can be shown",
        answer(model, new Linear(bound(CENTRE, justBelow(two), HALF))));
    assertEquals(
        "rho: is smaller than can be shown",
        answer(model, new Linear(bound(CENTRE, two, justBelow(HALF)))));
    assertEquals("fixedPoint" + NOT_FIXED, answer(model, new Linear(bound("1 0", two, HALF))));
    assertEquals(
        "model: its matrix is not stable",
        answer(bandit(HALVE, SWAP, "1"), new Linear(bound(CENTRE, two, HALF))));
  }

  @Test
  void aLinearProofIsJudgedByItsWorstPairOfRows() {
    // Only the first and last rows are as far as 1/2 apart, and e₀ − e₂ is halved at each step.
    Matrix<BigRational> k = EXACT.matrixOf("1/2 1/2 0", "1/4 1/2 1/4", "0 1/2 1/2");
    Bandit model = bandit(k, k, "0");
    assertEquals(HOLDS, answer(model, new Linear(bound("1/4 1/2 1/4", FOUR, HALF))));
    assertEquals(
        "rho: is smaller than can be shown",
        answer(model, new Linear(bound("1/4 1/2 1/4", FOUR, justBelow(HALF)))));
    assertEquals(
        "C: is smaller than can be shown",
        answer(model, new Linear(bound("1/4 1/2 1/4", BigRational.ZERO, HALF))));
  }

  @Test
  void theConstants() {
    Bandit model = bandit(HALVE, HALVE, "1/2");
    assertEquals("rho: is not in [0, 1)", answer(model, linear("1", "1/10")));
    assertEquals("rho: is not in [0, 1)", answer(model, linear("-1/2", "1/10")));
    assertEquals("epsilon: is not positive", answer(model, linear("1/2", "0")));
  }

  @Test
  void theShapeOfATree() {
    Bandit model = bandit(HALVE, HALVE, "1/2");
    Leaf first = new Leaf.Contracts(Word.EMPTY, 0);
    Leaf second = new Leaf.Contracts(Word.EMPTY, 1);
    Word one = Word.parse("1");
    assertEquals(HOLDS, answer(model, tree(first, second)));
    assertEquals(
        "model.alpha: is 1, in no region",
        answer(model.withAlpha(BigRational.ONE), tree(first, second)));
    assertEquals("leaves: no leaf covers the word '1'", answer(model, tree(first)));
    assertEquals(
        "leaves: no leaf covers the word '1^2'",
        answer(model, tree(first, new Leaf.Contracts(one, 0))));
    for (int state : new int[] {-1, 2}) {
      String unknown = "leaves[2]: names a state that the model does not have";
      assertEquals(
          unknown, answer(model, tree(first, second, new Leaf.Contracts(Word.EMPTY, state))));
      assertEquals(
          unknown, answer(model, tree(first, second, impossible(List.of(0, state), 0, 1))));
    }
    assertEquals("leaves[0]: names no region", answer(model, tree(impossible(List.of(), 0, 1))));
    assertEquals("leaves[0]: has no such step", answer(model, tree(impossible(List.of(0), 1, 1))));
    assertEquals("leaves[0]: has no such step", answer(model, tree(impossible(List.of(0), -1, 1))));
    // A strict condition with no weight would otherwise rule out any cell.
    assertEquals(
        "leaves[0]: the weight 0 is not positive",
        answer(model, tree(impossible(List.of(0, 1), 0, 0))));
  }

  @Test
  void onlyEvidenceForTheAttractorProves() {
    Bandit model = bandit(HALVE, HALVE, "1/2");
    assertTrue(new UgapCertificate(model, tree()).proves());
    assertFalse(new UgapCertificate(model, cycle()).proves());
  }

  private static Leaf impossible(List<Integer> next, int step, int weight) {
    return new Leaf.Impossible(
        Word.EMPTY,
        next,
        List.of(new Leaf.Weight(step, Leaf.Side.ENDS, BigInteger.valueOf(weight))));
  }

  private static Contraction tree(Leaf... leaves) {
    return new Contraction(bound(CENTRE, FOUR, HALF), List.of(leaves));
  }

  private static Linear linear(String rho, String epsilon) {
    return new Linear(
        new Convergence(
            vector(CENTRE), FOUR, Rationals.parse(rho), Rationals.parse(epsilon), BigInteger.TEN));
  }

  private static TwoFixedPoints fixed(String first, String second) {
    return new TwoFixedPoints(vector(first), vector(second));
  }

  private static PeriodicOrbit cycle(String... points) {
    return new PeriodicOrbit(Stream.of(points).map(Evidences::vector).toList());
  }

  private static String ofModel(Bandit model) {
    return UgapChecker.checkModel(model).map(Object::toString).orElse(HOLDS);
  }
}
