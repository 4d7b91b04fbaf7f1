package exactrl.bench;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Field;
import exactrl.field.Matrix;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.Literal;
import exactrl.meanfield.Policy;
import exactrl.meanfield.Rmab;
import java.util.List;
import java.util.function.Supplier;

/**
 * rmabLaw for 6 arms on 3 states over 5 steps of an index policy. The peers get the policy as a
 * table, and move one arm at a time.
 */
public class W5LawBench extends Workload {
  private static final List<Integer> FROM = List.of(0, 1, 2, 0, 1, 2);
  private static final int STEPS = 5;

  private final Bandit bandit = new Inputs().bandit(3);
  private final Policy.Index<BigRational> policy =
      new Policy.Index<>(bandit.priority().orElseThrow(), 2);

  @Override
  Supplier<?> ours() {
    return () -> Rmab.rmabLaw(bandit.p0(), bandit.p1(), policy, FROM, STEPS).toList();
  }

  @Override
  <T> Supplier<?> textbook(Field<T> field) {
    Matrix<T> p0 = field.matrixOf(bandit.p0());
    Matrix<T> p1 = field.matrixOf(bandit.p1());
    Policy<T> table = new Policy.Table<>(field.matrixOf(Literal.table(policy, FROM.size())));
    return () -> Rmab.rmabLaw(p0, p1, table, FROM, STEPS).toList();
  }
}
