package exactrl.certificate;

import static exactrl.field.Fields.EXACT;
import static exactrl.field.RationalVector.rowsOf;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.not;
import static org.hamcrest.Matchers.startsWith;
import static org.junit.jupiter.api.Assertions.assertThrows;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.certificate.Leaf.Side;
import exactrl.certificate.Leaf.Weight;
import exactrl.certificate.UgapCertificate.Contraction;
import exactrl.certificate.UgapCertificate.Evidence;
import exactrl.certificate.UgapCertificate.Linear;
import exactrl.certificate.UgapCertificate.Lyapunov;
import exactrl.certificate.UgapCertificate.PeriodicOrbit;
import exactrl.certificate.UgapCertificate.Potential;
import exactrl.certificate.UgapCertificate.TwoFixedPoints;
import exactrl.certificate.UgapCertificate.UnstableFixedPoint;
import exactrl.enclosure.MatrixBall;
import exactrl.field.Doubles;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.io.UgapCertificateFile;
import exactrl.meanfield.Bandit;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Stored certificates, spoilt in every way, and small ones made by hand. */
class UgapCheckerTest {
  private static final BigRational EPSILON = Rationals.of(1, 1000);

  /** Both pieces have rows 1/2 apart. */
  private static final Bandit HALVING =
      Bandit.of(
              EXACT.matrixOf("3/4 1/4", "1/4 3/4"),
              EXACT.matrixOf("3/4 1/4", "1/4 3/4"),
              Rationals.of(1, 4))
          .withPriority(EXACT.vectorOf("2", "1"));

  private static final Vector<BigRational> CENTRE = EXACT.vectorOf("1/2", "1/2");
  private static final List<Leaf> ONE_STEP =
      List.of(new Leaf.Contracts(Word.EMPTY, 0), new Leaf.Contracts(Word.EMPTY, 1));

  @Test
  void theRateIsCheckedToTheLastDigit() {
    assertThat(flaw(HALVING, new Contraction(bound("2", "1/2"), ONE_STEP)), is(""));
    assertThat(
        flaw(HALVING, new Contraction(bound("2", "0.49999999999999999999999"), ONE_STEP)),
        startsWith("leaves[0]: the word '0' does not contract"));
    assertThat(flaw(HALVING, new Contraction(bound("1.9", "1/2"), ONE_STEP)), startsWith("C:"));
  }

  @Test
  void theStepsAreThoseOfTheBound() {
    // 2 / 2^11 is the first below 1/1000.
    Convergence bound = bound("2", "1/2");
    assertThat(bound.steps(), is(BigInteger.valueOf(11)));
    Convergence hasty = new Convergence(CENTRE, bound.c(), bound.rho(), EPSILON, BigInteger.TEN);
    assertThat(flaw(HALVING, new Contraction(hasty, ONE_STEP)), startsWith("steps:"));
  }

  @Test
  void innerWordsCountTowardC() {
    UgapCertificate stored = stored("contraction-needs-pruning");
    Contraction tree = (Contraction) stored.evidence();
    Convergence bound = tree.convergence();
    Convergence flat = Convergence.of(bound.fixedPoint(), EXACT.of(2), bound.rho(), EPSILON);
    assertThat(
        flaw(stored.model(), new Contraction(flat, tree.leaves())),
        containsString("more than C allows"));
  }

  /** After a step m(0) lies in [1/4, 3/4], so the region of state 1 is met in one point at most. */
  @Test
  void aCellWithoutVolumeIsRuledOutAndOneWithVolumeIsNot() {
    Word first = Word.parse("1");
    Leaf flat =
        new Leaf.Impossible(
            first, List.of(1), List.of(new Weight(1, Side.REACHES, BigInteger.ONE)));
    List<Leaf> leaves = List.of(ONE_STEP.get(0), new Leaf.Contracts(first, 0), flat);
    assertThat(flaw(HALVING, new Contraction(bound("2", "1/2"), leaves)), is(""));
    Bandit wider = HALVING.withAlpha(Rationals.parse("0.25000000000000000000001"));
    assertThat(
        flaw(wider, new Contraction(bound("2", "1/2"), leaves)),
        startsWith("leaves[2]: the weights"));
  }

  /** Every arm goes to m = (1/2, 1/2), which lies in the region of state 1 by an equality. */
  @Test
  void aConditionThatIsAlwaysTightRulesNothingOut() {
    Matrix<BigRational> uniform = EXACT.matrix(List.of(CENTRE, CENTRE));
    Bandit model =
        Bandit.of(uniform, uniform, Rationals.of(1, 2)).withPriority(EXACT.vectorOf("2", "1"));
    Word first = Word.parse("1");
    List<Leaf> leaves =
        List.of(
            ONE_STEP.get(0),
            new Leaf.Impossible(
                first, List.of(0), List.of(new Weight(1, Side.ENDS, BigInteger.ONE))),
            new Leaf.Impossible(
                first, List.of(1), List.of(new Weight(1, Side.REACHES, BigInteger.ONE))));
    assertThat(
        flaw(model, new Contraction(bound("2", "1/2"), leaves)),
        startsWith("leaves[2]: the weights"));
  }

  @Test
  void everyLeafAndWeightIsNeeded() {
    UgapCertificate stored = stored("contraction-needs-pruning");
    Contraction tree = (Contraction) stored.evidence();
    int negated = 0;
    for (int i = 0; i < tree.leaves().size(); i++) {
      List<Leaf> leaves = new ArrayList<>(tree.leaves());
      Leaf removed = leaves.remove(i);
      assertThat(
          flaw(stored.model(), new Contraction(tree.convergence(), leaves)),
          containsString("no leaf covers"));
      if (removed instanceof Leaf.Impossible leaf) {
        List<Weight> weights = new ArrayList<>(leaf.weights());
        Weight weight = weights.get(0);
        weights.set(0, new Weight(weight.step(), weight.side(), weight.value().negate()));
        leaves.add(i, new Leaf.Impossible(leaf.after(), leaf.next(), weights));
        assertThat(
            flaw(stored.model(), new Contraction(tree.convergence(), leaves)),
            startsWith("leaves[" + i + "]: the weight -"));
        leaves.set(i, new Leaf.Impossible(leaf.after(), leaf.next(), List.of()));
        assertThat(
            flaw(stored.model(), new Contraction(tree.convergence(), leaves)),
            startsWith("leaves[" + i + "]"));
        negated++;
      }
    }
    assertThat(negated, greaterThan(0));
  }

  @Test
  void noEvidenceFitsAModelWithTheOppositeVerdict() {
    List<UgapCertificate> all =
        List.of(
                "contraction-needs-pruning",
                "degenerate-with-unstable-piece",
                "stable-point-beside-cycle",
                "unstable-fixed-point",
                "segment-of-fixed-points")
            .stream()
            .map(UgapCheckerTest::stored)
            .toList();
    for (UgapCertificate one : all) {
      for (UgapCertificate other : all) {
        if (one.proves() != other.proves()) {
          assertThat(flaw(other.model(), one.evidence()), not(""));
        }
      }
      assertThat(flaw(one.model(), one.evidence()), is(""));
    }
  }

  @Test
  void aLyapunovProofNeedsEachOfItsParts() {
    UgapCertificate stored = stored("degenerate-with-unstable-piece");
    Bandit model = stored.model();
    Lyapunov proof = (Lyapunov) stored.evidence();
    Convergence bound = proof.convergence();
    Vector<BigRational> point = bound.fixedPoint();
    List<Potential> potentials = proof.potentials();
    assertThat(
        flaw(
            model,
            new Lyapunov(
                Convergence.of(point, bound.c(), Rationals.of(1, 10), EPSILON),
                potentials,
                proof.leaves())),
        containsString("do not show a descent"));
    assertThat(
        flaw(
            model,
            new Lyapunov(
                Convergence.of(point, EXACT.of(2), bound.rho(), EPSILON),
                potentials,
                proof.leaves())),
        startsWith("C: is too small"));
    assertThat(
        flaw(model, new Lyapunov(bound, potentials.subList(1, potentials.size()), proof.leaves())),
        containsString("has no potential"));
    assertThat(
        flaw(
            model,
            new Lyapunov(bound, potentials, proof.leaves().subList(1, proof.leaves().size()))),
        containsString("no leaf covers"));
    List<Potential> misplaced = new ArrayList<>(potentials);
    misplaced.set(
        0,
        new Potential(
            potentials.get(0).word(), potentials.get(1).inside(), potentials.get(0).form()));
    assertThat(
        flaw(model, new Lyapunov(bound, misplaced, proof.leaves())),
        containsString("not strictly inside"));
    List<Leaf> negated =
        proof.leaves().stream().map(UgapCheckerTest::withNegatedMultipliers).toList();
    assertThat(
        flaw(model, new Lyapunov(bound, potentials, negated)),
        containsString("negative multiplier"));
    assertThat(
        flaw(model, new Contraction(bound, proof.leaves())),
        containsString("belongs to a Lyapunov proof"));
    assertThat(flaw(model, new UnstableFixedPoint(point)), is("points[0]: is degenerate"));
    assertThat(flaw(model, new Linear(bound)), is("model: its map is not linear"));
  }

  @Test
  void aFixedPointAloneRefutesNothing() {
    assertThat(flaw(HALVING, new TwoFixedPoints(CENTRE, CENTRE)), startsWith("points:"));
    assertThat(flaw(HALVING, new PeriodicOrbit(List.of(CENTRE, CENTRE))), startsWith("points:"));
    assertThat(
        flaw(HALVING, new TwoFixedPoints(CENTRE, EXACT.vectorOf("1", "1"))),
        startsWith("points[1]: is not a distribution"));
    assertThat(flaw(HALVING, new UnstableFixedPoint(CENTRE)), is("points[0]: is stable"));
  }

  @Property(seed = "1", tries = 50)
  void enclosuresHoldTheExactSpread(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Matrix<BigRational> step =
        EXACT.matrix(
            IntStream.range(0, 2)
                .mapToObj(x -> Rationals.of(random.nextInt(-700, 1700), 997))
                .map(p -> EXACT.vector(List.of(p, EXACT.subtract(BigRational.ONE, p))))
                .toList());
    Matrix<BigRational> exact = step;
    MatrixBall ball = MatrixBall.around(rowsOf(step));
    for (int t = 0; t < 30; t++) {
      BigRational spread = EXACT.subtract(exact.get(0, 0), exact.get(1, 0)).abs();
      assertThat(
          EXACT.lessOrEqual(spread, Doubles.exactly(ball.spreadBound(List.of(ball.size())))),
          is(true));
      exact = exact.times(step);
      ball = ball.times(MatrixBall.around(rowsOf(step)));
    }
  }

  @Test
  void wordsAreWrittenWithRuns() {
    Word word = Word.EMPTY.then(0).then(2).then(2).then(2).then(1);
    assertThat(word.toString(), is("0 2^3 1"));
    assertThat(Word.parse("0 2 2^2 1"), is(word));
    for (String bad : List.of("x", "-1", "2^", "2^0", "2^2^2", "1^99999")) {
      assertThrows(InvalidInputException.class, () -> Word.parse(bad));
    }
    assertThat(word.rest().rest().letters(), is(new int[] {2, 2, 1}));
  }

  private static Leaf withNegatedMultipliers(Leaf leaf) {
    return leaf instanceof Leaf.Descends descent
        ? new Leaf.Descends(
            descent.after(),
            descent.next(),
            EXACT.matrix(
                descent.multipliers().rows().stream().map(row -> row.scale(EXACT.of(-1))).toList()))
        : leaf;
  }

  private static Convergence bound(String c, String rho) {
    return Convergence.of(CENTRE, Rationals.parse(c), Rationals.parse(rho), EPSILON);
  }

  private static UgapCertificate stored(String name) {
    return UgapCertificateFile.read(Path.of("counterexamples/attractors", name + ".json"));
  }

  private static String flaw(Bandit model, Evidence evidence) {
    return UgapChecker.check(new UgapCertificate(model, evidence)).map(Object::toString).orElse("");
  }
}
