package exactrl.audit;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.greaterThan;
import static org.hamcrest.Matchers.is;
import static org.hamcrest.Matchers.lessThanOrEqualTo;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Doubles;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.RandomClasses;
import org.junit.jupiter.api.Test;

class ClassAuditTest {
  private static final int LATER = 400;

  @Test
  void orbitsOfSeveralClassesKeepToWhatIsProvedForAllTime() {
    int settled = 0;
    for (int seed = 0; seed < 12; seed++) {
      Bandit bandit = RandomClasses.of(seed, 3, true).withAlpha(Rationals.of(37, 101));
      Forever forever =
          OrbitAudit.of(bandit, new OrbitAudit.Options(5, true, false)).forever().orElseThrow();
      if (forever.verdict() != Forever.Verdict.UNDECIDED) {
        settled++;
        Vector<BigRational> exact = bandit.map(EXACT).iterate(bandit.mass(), LATER);
        Vector<Double> rounded = bandit.map(DOUBLE).iterate(DOUBLE.vectorOf(bandit.mass()), LATER);
        assertThat(
            Doubles.nearest(exact.minus(Doubles.exactly(rounded)).abs().sum()),
            lessThanOrEqualTo(forever.maxError()));
        assertThat(
            bandit.map(DOUBLE).allocation(rounded).regions(),
            is(bandit.map(EXACT).allocation(exact).regions()));
      }
    }
    assertThat(settled, greaterThan(9));
  }
}
