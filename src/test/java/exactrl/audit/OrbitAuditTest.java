package exactrl.audit;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.closeTo;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.is;

import ch.obermuhlner.math.big.BigRational;
import exactrl.audit.Divergence.Kind;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.meanfield.Bandit;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class OrbitAuditTest {
  private static final Matrix<BigRational> STILL = EXACT.matrixOf("1 0 0", "0 1 0", "0 0 1");

  private static Bandit still(String alpha, String... mass) {
    return Bandit.of(STILL, STILL, Rationals.parse(alpha))
        .withPriority(EXACT.vectorOf("3", "2", "1"))
        .withMass(EXACT.vectorOf(mass));
  }

  private static List<Kind> kinds(List<Divergence> divergences) {
    return divergences.stream().map(Divergence::kind).toList();
  }

  @Test
  void aFlipThatRepeatsIsOneFindingWithAllItsSteps() {
    List<Divergence> findings = OrbitAudit.of(still("0.3", "0.1", "0.2", "0.7"), 3).findings(false);
    assertThat(kinds(findings), is(List.of(Kind.REGION, Kind.DEGENERACY)));
    Divergence region = findings.get(0);
    assertThat(region.steps(), is(List.of(0, 1, 2, 3)));
    assertThat(region.state(), is(OptionalInt.of(1)));
    assertThat(region.exact(), is("in the region of state 2"));
    assertThat(region.comparison().orElseThrow().right().approximate(), is(0.1 + 0.2));
    assertThat(region.comparison().orElseThrow().margin(), is(BigRational.ZERO));
  }

  @Test
  void aSumThatMissesOneIsAFindingOnlyWhenStrict() {
    // In doubles 0.7 + 0.2 + 0.1 is just below 1.
    OrbitAudit audit = OrbitAudit.of(still("0.5", "0.7", "0.2", "0.1"), 0);
    assertThat(audit.findings(false), empty());
    assertThat(kinds(audit.findings(true)), is(List.of(Kind.SUM)));
  }

  @Test
  void dyadicModelsHaveNoError() {
    Matrix<BigRational> p = EXACT.matrixOf("1/2 1/2", "1/4 3/4");
    OrbitAudit audit =
        OrbitAudit.of(
            Bandit.of(p, p, Rationals.of(1, 4)).withPriority(EXACT.vectorOf("1", "2")), 10);
    assertThat(audit.worstMass().mass().ulps(), is(0.0));
    assertThat(audit.divergences(), empty());
  }

  @Test
  void errorsAreInUlpsOfTheLargestMass() {
    // 0.7 is stored 0.4 ULP low, and 0.1 and 0.2 are off by less than that.
    RoundingError error = OrbitAudit.of(still("0", "0.1", "0.2", "0.7"), 2).worstMass().mass();
    assertThat(error.ulps(), closeTo(0.4, 1e-12));
    assertThat(error.split().orElseThrow().arithmetic(), is(0.0));
  }

  @Test
  void aMassThatRoundingMakesNegativeIsAFlippedSign() {
    // The first mass becomes 0.3 - 0.1 - 0.2.
    Matrix<BigRational> p = EXACT.matrixOf("1 0 0", "-1 1 0", "-1 0 1");
    List<Divergence> findings =
        OrbitAudit.of(
                Bandit.of(p, p, Rationals.of(-1))
                    .withPriority(EXACT.vectorOf("3", "2", "1"))
                    .withMass(EXACT.vectorOf("0.3", "0.1", "0.2")),
                1)
            .findings(false);
    assertThat(kinds(findings), is(List.of(Kind.SIGN)));
    assertThat(findings.get(0).firstStep(), is(1));
  }

  @Test
  void prioritiesThatRoundToATieAreAFinding() {
    Bandit close =
        still("1/8", "1/4", "1/4", "1/2")
            .withPriority(EXACT.vectorOf("1", "1.00000000000000000001", "0"));
    assertThat(
        kinds(OrbitAudit.of(close, 1).findings(false)), is(List.of(Kind.ORDER, Kind.REGION)));
  }

  @Test
  void anOrbitThatOverflowsHasAnInfiniteError() {
    Matrix<BigRational> p = EXACT.matrixOf("1e200");
    OrbitAudit audit =
        OrbitAudit.of(Bandit.of(p, p, BigRational.ZERO).withPriority(EXACT.vectorOf("0")), 3);
    assertThat(audit.worstMass().step(), is(2));
    assertThat(audit.worstMass().mass().ulps(), is(Double.POSITIVE_INFINITY));
  }
}
