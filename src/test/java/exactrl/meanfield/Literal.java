package exactrl.meanfield;

import static exactrl.field.Fields.EXACT;
import static exactrl.field.PeerFields.COMMONS;
import static org.apache.commons.numbers.fraction.BigFraction.ONE;
import static org.apache.commons.numbers.fraction.BigFraction.ZERO;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.PeerFields;
import exactrl.field.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;

/** The formulas, symbol for symbol and however slow, on another library's fractions. */
public final class Literal {
  private Literal() {}

  static List<BigFraction> of(Vector<BigRational> vector) {
    return vector.toList().stream().map(COMMONS::of).toList();
  }

  static BigFraction sum(int size, IntFunction<BigFraction> term) {
    return IntStream.range(0, size).mapToObj(term).reduce(ZERO, BigFraction::add);
  }

  static BigFraction hpm(List<BigFraction> nu, List<BigFraction> m, int x) {
    return sum(m.size(), y -> nu.get(x).compareTo(nu.get(y)) < 0 ? m.get(y) : ZERO);
  }

  static BigFraction act(List<BigFraction> nu, BigFraction alpha, List<BigFraction> m, int x) {
    return COMMONS.min(m.get(x), COMMONS.max(ZERO, alpha.subtract(hpm(nu, m, x))));
  }

  static List<BigFraction> phi(
      Matrix<BigRational> p0,
      Matrix<BigRational> p1,
      List<BigFraction> nu,
      BigFraction alpha,
      List<BigFraction> m) {
    return IntStream.range(0, m.size())
        .mapToObj(
            y ->
                sum(
                    m.size(),
                    x ->
                        m.get(x)
                            .subtract(act(nu, alpha, m, x))
                            .multiply(COMMONS.of(p0.get(x, y)))
                            .add(act(nu, alpha, m, x).multiply(COMMONS.of(p1.get(x, y))))))
        .toList();
  }

  static boolean region(List<BigFraction> nu, BigFraction alpha, List<BigFraction> m, int x) {
    return hpm(nu, m, x).compareTo(alpha) <= 0 && alpha.compareTo(hpm(nu, m, x).add(m.get(x))) < 0;
  }

  static BigFraction prob(List<BigFraction> nu, BigFraction alpha, List<BigFraction> m, int x) {
    return m.get(x).signum() == 0 ? ZERO : act(nu, alpha, m, x).divide(m.get(x));
  }

  static boolean nonDegenerate(List<BigFraction> nu, BigFraction alpha, List<BigFraction> m) {
    return IntStream.range(0, m.size())
        .anyMatch(
            x ->
                m.get(x).signum() > 0
                    && alpha.subtract(hpm(nu, m, x)).signum() > 0
                    && alpha.subtract(hpm(nu, m, x)).compareTo(m.get(x)) < 0);
  }

  /** All tuples of this length over 0..base-1, in lexicographic order. */
  static List<List<Integer>> tuples(int length, int base) {
    if (length == 0) {
      return List.of(List.of());
    }
    List<List<Integer>> tuples = new ArrayList<>();
    for (List<Integer> prefix : tuples(length - 1, base)) {
      for (int last = 0; last < base; last++) {
        List<Integer> tuple = new ArrayList<>(prefix);
        tuple.add(last);
        tuples.add(tuple);
      }
    }
    return tuples;
  }

  /**
   * An index policy as a table: uniform over the joint actions with the right count in each state.
   */
  public static Matrix<BigRational> table(Policy.Index<BigRational> policy, int arms) {
    List<BigFraction> nu = of(policy.priority());
    List<List<Integer>> actions = tuples(arms, 2);
    List<Vector<BigRational>> rows = new ArrayList<>();
    for (List<Integer> s : tuples(arms, nu.size())) {
      List<List<Integer>> allowed = new ArrayList<>(actions);
      for (int x : s) {
        long ahead = s.stream().filter(y -> nu.get(x).compareTo(nu.get(y)) < 0).count();
        long wanted =
            Math.min(s.stream().filter(y -> y == x).count(), Math.max(0, policy.budget() - ahead));
        allowed.removeIf(
            a ->
                IntStream.range(0, arms).filter(j -> s.get(j) == x && a.get(j) == 1).count()
                    != wanted);
      }
      rows.add(
          EXACT.vector(
              actions.size(),
              a ->
                  PeerFields.exact(
                      BigFraction.of(allowed.contains(actions.get(a)) ? 1 : 0, allowed.size()))));
    }
    return EXACT.matrix(rows);
  }

  static BigFraction step(
      Matrix<BigRational> p0,
      Matrix<BigRational> p1,
      Matrix<BigRational> pi,
      List<Integer> s,
      List<Integer> next) {
    List<List<Integer>> actions = tuples(s.size(), 2);
    int row = tuples(s.size(), p0.rowCount()).indexOf(s);
    return sum(
        actions.size(),
        a ->
            IntStream.range(0, s.size())
                .mapToObj(
                    j ->
                        COMMONS.of(
                            (actions.get(a).get(j) == 1 ? p1 : p0).get(s.get(j), next.get(j))))
                .reduce(COMMONS.of(pi.get(row, a)), BigFraction::multiply));
  }

  static List<BigFraction> law(
      Matrix<BigRational> p0,
      Matrix<BigRational> p1,
      Matrix<BigRational> pi,
      List<Integer> from,
      int t) {
    List<List<Integer>> all = tuples(from.size(), p0.rowCount());
    if (t == 0) {
      return all.stream().map(s -> s.equals(from) ? ONE : ZERO).toList();
    }
    List<BigFraction> before = law(p0, p1, pi, from, t - 1);
    return all.stream()
        .map(
            next ->
                sum(all.size(), s -> before.get(s).multiply(step(p0, p1, pi, all.get(s), next))))
        .toList();
  }

  static boolean exchangeable(int arms, int states, List<BigFraction> mu) {
    List<List<Integer>> all = tuples(arms, states);
    return tuples(arms, arms).stream()
        .filter(sigma -> sigma.stream().distinct().count() == arms)
        .allMatch(
            sigma ->
                all.stream()
                    .allMatch(
                        p ->
                            mu.get(all.indexOf(sigma.stream().map(p::get).toList()))
                                .equals(mu.get(all.indexOf(p)))));
  }
}
