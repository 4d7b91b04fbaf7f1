package exactrl.logarithm;

import ch.obermuhlner.math.big.BigRational;
import exactrl.integer.Integers;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Decides whether a rational combination of logarithms of rationals is 0. Logarithms of pairwise
 * coprime integers above 1 are linearly independent, and gcds reach such integers with no
 * factoring.
 */
public final class CoprimeLogs {
  private record Power(BigInteger base, BigRational exponent) {}

  private CoprimeLogs() {}

  public static boolean cancel(List<LogTerm> terms) {
    Deque<Power> pending = new ArrayDeque<>();
    for (LogTerm term : terms) {
      pending.add(new Power(term.argument().getNumeratorBigInteger(), term.factor()));
      pending.add(new Power(term.argument().getDenominatorBigInteger(), term.factor().negate()));
    }
    List<Power> coprime = new ArrayList<>();
    while (!pending.isEmpty()) {
      Power next = pending.pop();
      if (!Integers.isOne(next.base()) && next.exponent().signum() != 0) {
        insert(next, coprime, pending);
      }
    }
    return coprime.isEmpty();
  }

  private static void insert(Power next, List<Power> coprime, Deque<Power> pending) {
    for (int i = 0; i < coprime.size(); i++) {
      BigInteger shared = Integers.gcd(coprime.get(i).base(), next.base());
      if (!Integers.isOne(shared)) {
        Power known = coprime.remove(i);
        pending.push(new Power(known.base().divide(shared), known.exponent()));
        pending.push(new Power(next.base().divide(shared), next.exponent()));
        pending.push(new Power(shared, known.exponent().add(next.exponent()).reduce()));
        return;
      }
    }
    coprime.add(next);
  }
}
