package exactrl.analysis.attractor;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.closeTo;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.is;
import static org.junit.jupiter.api.Assertions.fail;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.limit.Omission;
import exactrl.analysis.limit.Omission.Part;
import exactrl.field.Doubles;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.io.BanditFile;
import exactrl.io.UgapCertificateFile;
import exactrl.meanfield.Bandit;
import exactrl.numeral.Accuracy;
import exactrl.numeral.Digits;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LargeDynamicsTest {
  private static final Accuracy DIGITS = Accuracy.of(Digits.DEFAULT);
  private static final BigRational EPSILON = Rationals.of(1, 1_000_000);
  private static final int COPIES = 20;

  /** Its thresholds' active shares are 0, 0.86, 2/3 and 1, so they cross α three times. */
  private static final Bandit THREE_RESTS =
      Bandit.of(
              EXACT.matrixOf("0.1 0.8 0.1", "0.9 0.05 0.05", "0.05 0.9 0.05"),
              EXACT.matrixOf("0.9 0.05 0.05", "0.05 0.05 0.9", "0.05 0.9 0.05"),
              Rationals.of(751, 1_000))
          .withPriority(EXACT.vectorOf("3", "2", "1"));

  @Test
  void severalEnclosedFixedPointsRefuteTheAttractorWithoutACertificate() {
    Dynamics found = enclosed(copied(THREE_RESTS));
    assertThat(found.ugap(), is(Ugap.REFUTED));
    assertThat(found.certificate().isPresent(), is(false));
    assertThat(found.omissions().stream().map(Omission::part).toList(), contains(Part.CERTIFICATE));

    List<FixedPoint> lumped = Models.dynamics(THREE_RESTS).fixedPoints();
    assertThat(List.of(lumped.size(), found.fixedPoints().size()), contains(3, 3));
    for (int i = 0; i < 3; i++) {
      assertThat(
          Doubles.nearest(found.fixedPoints().get(i).mass().slice(0, COPIES).sum()),
          closeTo(Doubles.nearest(lumped.get(i).mass().get(0)), 1e-11));
    }
  }

  @Test
  void aLongChainWithSmallClosedClassesIsSearched() {
    Dynamics searched = Models.dynamics(THREE_RESTS);
    assertThat(LargeDynamics.of(Models.belief(360), DIGITS, EPSILON, () -> searched), is(searched));
  }

  /** The first bandit's only fixed point is stable, but a cycle lies beside it. */
  @ParameterizedTest
  @CsvSource({"stable-point-beside-cycle, UNDECIDED", "contraction-needs-pruning, PROVED"})
  void trapsProveAnAttractorAroundAnEnclosedFixedPoint(String name, Ugap verdict) {
    Bandit small =
        UgapCertificateFile.read(Path.of("counterexamples/attractors", name + ".json")).model();

    Dynamics found = enclosed(copied(small));

    assertThat(found.fixedPoints().size(), is(1));
    assertThat(found.ugap(), is(verdict));
    assertThat(found.certificate().isPresent(), is(false));
  }

  @Test
  void anEnclosedFixedPointThatIsUnstableRefutesTheAttractor() {
    Dynamics found = enclosed(copied(BanditFile.read(Path.of("specs/models/seesaw.yaml"))));

    assertThat(found.fixedPoints().size(), is(1));
    assertThat(found.ugap(), is(Ugap.REFUTED));
    assertThat(found.omissions().stream().map(Omission::part).toList(), contains(Part.CERTIFICATE));
  }

  /** The copies of a state are served together, so their sums follow the small bandit's map. */
  private static Bandit copied(Bandit small) {
    Vector<BigRational> ranks = small.priority().orElseThrow();
    return Bandit.of(copied(small.p0()), copied(small.p1()), small.alpha())
        .withPriority(
            EXACT.vector(
                small.states() * COPIES,
                x -> EXACT.add(ranks.get(x / COPIES), Rationals.of(x % COPIES, 1_000))));
  }

  private static Dynamics enclosed(Bandit large) {
    return LargeDynamics.of(large, DIGITS, EPSILON, () -> fail("the exact solves are too long"));
  }

  /** Each state becomes several, which share what flows into it in long fractions. */
  private static Matrix<BigRational> copied(Matrix<BigRational> chain) {
    BigRational tiny = Rationals.of(1, 3).pow(2_000);
    Vector<BigRational> weights =
        EXACT.vector(COPIES, x -> x == 0 ? EXACT.add(EXACT.one(), tiny) : EXACT.one());
    Vector<BigRational> shares = weights.dividedBy(weights.sum());
    List<Vector<BigRational>> rows =
        chain.rows().stream()
            .map(
                row ->
                    row.toList().stream().map(shares::scale).reduce(Vector::concat).orElseThrow())
            .toList();
    return EXACT.matrix(
        IntStream.range(0, rows.size() * COPIES).mapToObj(x -> rows.get(x / COPIES)).toList());
  }
}
