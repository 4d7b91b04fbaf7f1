package exactrl.imed;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.is;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Field;
import exactrl.field.Rationals;
import exactrl.field.Shadow;
import exactrl.field.ShadowField;
import exactrl.field.Vector;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ValueIterationTest {
  @Test
  void aPeriodicChainNeverSettles() {
    assertThat(
        onChain(EXACT, List.of("0", "1", "0"), "0 1 0", "1/4 0 3/4", "0 1 0"),
        is(new ValueIteration<>(EXACT.vectorOf("0", "0", "0"), 3000, false)));
  }

  @Test
  void aSlowChainStopsAfterOneSweepFarFromItsBias() {
    assertThat(
        onChain(EXACT, List.of("0", "1/2000"), "0.9999 0.0001", "0.0001 0.9999"),
        is(new ValueIteration<>(EXACT.vectorOf("0", "1/2000"), 1, true)));
  }

  @Test
  void theBulkOperationsOnDoublesMatchTheGenericOnesBitForBit() {
    Settings<Double> settings = Worlds.DENSE.settings();
    ShadowField shadow = new ShadowField(flip -> {});
    EmpiricalModel<Double> bulk = new EmpiricalModel<>(settings);
    EmpiricalModel<Shadow> generic = new EmpiricalModel<>(Settings.of(shadow, 10, 4));
    for (TraceStep step : Worlds.DENSE.log(settings, 300, 1)) {
      bulk.update(step.state(), step.action(), step.reward(), step.next());
      generic.update(step.state(), step.action(), shadow.of((long) step.reward()), step.next());
    }
    Vector<Double> phi = bulk.valueIteration(bulk.zeroPhi()).phi();
    Vector<Shadow> both = generic.valueIteration(generic.zeroPhi()).phi();
    assertThat(phi, is(doubles(both)));
    assertThat(bulk.q(0, phi), is(doubles(generic.q(0, both))));
  }

  @Test
  void theWorkLimitSparesAnIterationWithinTheDefaultCap() {
    // phi swings between 0 and the reward, and 1,001 sweeps × 2^20 bits × 2 actions pass 2·10^9.
    Vector<BigRational> huge =
        EXACT.vector(List.of(BigRational.valueOf(BigInteger.ONE.shiftLeft(1 << 20))));
    ValueIteration<BigRational> end =
        ValueIteration.onModel(
            List.of(EXACT.vectorOf("0"), huge),
            List.of(EXACT.matrixOf("0 1"), EXACT.matrixOf("1 0")),
            EXACT.one(),
            1001);
    assertThat(end.sweeps(), is(1001));
  }

  private static Vector<Double> doubles(Vector<Shadow> vector) {
    return DOUBLE.vector(vector.size(), i -> vector.get(i).approximate());
  }

  private static <T> ValueIteration<T> onChain(
      Field<T> field, List<String> rewards, String... rows) {
    return ValueIteration.onModel(
        rewards.stream().map(field::vectorOf).toList(),
        Stream.of(rows).map(field::matrixOf).toList(),
        field.of(Rationals.of(1, 1000)),
        3000);
  }
}
