package exactrl.certificate;

import static exactrl.certificate.Evidences.HOLDS;
import static exactrl.certificate.Evidences.answer;
import static exactrl.certificate.Evidences.bandit;
import static exactrl.certificate.Evidences.bound;
import static exactrl.certificate.Evidences.justBelow;
import static exactrl.certificate.Evidences.vector;
import static exactrl.field.Fields.EXACT;
import static java.util.Collections.nCopies;
import static org.junit.jupiter.api.Assertions.assertEquals;

import ch.obermuhlner.math.big.BigRational;
import exactrl.certificate.UgapCertificate.Lyapunov;
import exactrl.certificate.UgapCertificate.Potential;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.meanfield.Bandit;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Proofs in which every inequality is an equality, so that any change spoils them. */
class LyapunovCheckerTest {
  private static final String CENTRE = "1/3 1/3 1/3";
  private static final BigRational HALF = Rationals.of(1, 2);

  /** Halves the distance to the centre, so that every quadratic form falls to a quarter. */
  private static final Matrix<BigRational> HALVE =
      EXACT.matrixOf("2/3 1/6 1/6", "1/6 2/3 1/6", "1/6 1/6 2/3");

  private static final Bandit MODEL = bandit(HALVE, HALVE, "1/4");

  /** Its least eigenvalue is 1 and its peak 2, so that C² must reach 16 · 2 · 2. */
  private static final Potential FORM = potential("", CENTRE, "2 1", "1 2");

  private static final BigRational C = Rationals.of(8);
  private static final List<Leaf> LEAVES = descents(3, 5);
  private static final String SMALL_C = "C: is too small for the potential of the word ''";

  @Test
  void theConstantsAreCheckedExactly() {
    assertEquals(HOLDS, with(C, HALF, LEAVES, FORM));
    assertEquals(SMALL_C, with(justBelow(C), HALF, LEAVES, FORM));
    assertEquals(
        "leaves[0]: the multipliers do not show a descent on the word '0'",
        with(C, justBelow(HALF), LEAVES, FORM));
  }

  @Test
  void aFormIsJudgedByItsSymmetricPart() {
    assertEquals(HOLDS, with(potential("", CENTRE, "2 5", "-3 2")));
    assertEquals(SMALL_C, with(potential("", CENTRE, "2 3", "0 2")));
  }

  @Test
  void aZeroPivotNeedsAZeroRow() {
    assertEquals(HOLDS, with(potential("", CENTRE, "1 0", "0 2")));
    assertEquals(SMALL_C, with(potential("", CENTRE, "1 1e-9", "1e-9 2")));
  }

  @Test
  void potentialsMustBeWellFormed() {
    assertEquals("potentials: there are none", with());
    // The zero form descends at any rate.
    assertEquals(
        "C: or every potential is not positive", with(potential("", CENTRE, "0 0", "0 0")));
    assertEquals("potentials[1]: repeats a word", with(FORM, FORM));
    assertEquals(
        "potentials[1]: its word has another length",
        with(FORM, potential("0", CENTRE, "2 1", "1 2")));
    assertEquals("potentials[0]: needs a matrix of 2 x 2", with(potential("", CENTRE, "2 1")));
    assertEquals("potentials[0]: needs a matrix of 2 x 2", with(potential("", CENTRE, "2", "1")));
    assertEquals("potentials[0]: has no distribution", with(potential("", "1 1 1", "2 1", "1 2")));
    assertEquals("potentials[0]: has no distribution", with(potential("", "1 0", "2 1", "1 2")));
    assertEquals(
        "potentials[0]: names a state that the model does not have",
        with(potential("3", CENTRE, "2 1", "1 2")));
  }

  @Test
  void aPointOnTheEdgeOfACellShowsNoVolume() {
    assertEquals(
        "potentials[0]: its point is not strictly inside the cell of the word '1'",
        with(potential("1", "1/4 1/4 1/2", "2 1", "1 2")));
  }

  @Test
  void leavesMustBeOfTheirKindAndSize() {
    assertEquals("leaves[0]: needs a matrix of 5 x 5", with(C, HALF, descents(3, 4), FORM));
    assertEquals(
        "leaves[0]: belongs to a proof by contraction",
        with(C, HALF, List.of(new Leaf.Contracts(Word.EMPTY, 0)), FORM));
  }

  /**
   * One step takes everything to (1/2, 1/2), where the budget just reaches state 1 and so does not
   * end within state 0.
   */
  @Test
  void onlyAConditionThatMayBeTightMayBeSoEverywhere() {
    Matrix<BigRational> mix = EXACT.matrixOf("1/2 1/2", "1/2 1/2");
    List<Leaf> leaves = new ArrayList<>();
    for (String start : List.of("0", "1")) {
      Word once = Word.parse(start);
      leaves.add(notInStateZero(once));
      leaves.add(notInStateZero(once.then(1)));
      leaves.add(new Leaf.Descends(once.then(1), 1, zeros(8)));
    }
    Convergence bound = bound("1/2 1/2", Rationals.of(4), BigRational.ZERO);
    List<Potential> potentials =
        new ArrayList<>(
            List.of(potential("0 1", "3/4 1/4", "1"), potential("1 1", "1/4 3/4", "1")));
    assertEquals(HOLDS, answer(bandit(mix, mix, "1/2"), new Lyapunov(bound, potentials, leaves)));
    potentials.add(potential("1 0", "1/4 3/4", "1"));
    assertEquals(
        "potentials[2]: its point is not strictly inside the cell of the word '1 0'",
        answer(bandit(mix, mix, "1/2"), new Lyapunov(bound, potentials, leaves)));
  }

  private static Leaf notInStateZero(Word after) {
    return new Leaf.Impossible(
        after,
        List.of(0),
        List.of(new Leaf.Weight(after.length(), Leaf.Side.ENDS, BigInteger.ONE)));
  }

  private static List<Leaf> descents(int states, int conditions) {
    return IntStream.range(0, states)
        .<Leaf>mapToObj(x -> new Leaf.Descends(Word.EMPTY, x, zeros(conditions)))
        .toList();
  }

  private static Matrix<BigRational> zeros(int size) {
    return EXACT.matrix(nCopies(size, EXACT.vector(size, i -> BigRational.ZERO)));
  }

  private static Potential potential(String word, String inside, String... form) {
    return new Potential(Word.parse(word), vector(inside), EXACT.matrixOf(form));
  }

  private static String with(Potential... potentials) {
    return with(C, HALF, LEAVES, potentials);
  }

  private static String with(
      BigRational c, BigRational rho, List<Leaf> leaves, Potential... potentials) {
    return answer(MODEL, new Lyapunov(bound(CENTRE, c, rho), List.of(potentials), leaves));
  }
}
