package exactrl.catalog.standard;

import static exactrl.field.Fields.EXACT;
import static exactrl.numeral.Numerals.brief;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Reason;
import exactrl.catalog.Value;
import exactrl.field.Vector;
import exactrl.linalg.Stability;
import exactrl.meanfield.Allocation;
import exactrl.meanfield.Distributions;
import exactrl.meanfield.MeanField;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Why each mean-field predicate holds or fails, in words and facts. */
public final class Reasons {
  private Reasons() {}

  static Reason region(Arguments<BigRational> a) {
    int state = a.whole("state");
    BigRational lower = MeanField.higherPriorityMass(a.vector("priority"), a.vector("mass"), state);
    BigRational upper = EXACT.add(lower, a.vector("mass").get(state));
    String relation = allocation(a).isPriorityRegion(state) ? " lies in [" : " lies outside [";
    return Reason.of(
            "alpha = "
                + brief(a.scalar("alpha"))
                + relation
                + brief(lower)
                + ", "
                + brief(upper)
                + ")")
        .with("lower", lower)
        .with("upper", upper);
  }

  static Reason degeneracy(Arguments<BigRational> a) {
    Allocation<BigRational> allocation = allocation(a);
    OptionalInt split = allocation.splitState();
    if (split.isEmpty()) {
      return Reason.of("the budget does not run out strictly inside any state's mass");
    }
    int state = split.getAsInt();
    BigRational active = allocation.activateFraction().get(state);
    return Reason.of(
            "state "
                + state
                + " has "
                + brief(active)
                + " of its mass "
                + brief(a.vector("mass").get(state))
                + " activated")
        .with("state", state)
        .with("activated", active);
  }

  static Reason distribution(Arguments<BigRational> a) {
    Vector<BigRational> vector = a.vector("vector");
    Optional<Distributions.Defect<BigRational>> defect = Distributions.whyNotDist(vector);
    if (defect.isEmpty()) {
      return Reason.of("no entry is negative, and they sum to 1");
    }
    if (defect.get() instanceof Distributions.NegativeEntry<BigRational> negative) {
      return Reason.of("entry " + negative.index() + " is " + brief(negative.value()))
          .with("negativeEntry", negative.index());
    }
    BigRational missing = ((Distributions.MissingMass<BigRational>) defect.get()).missing();
    return Reason.of(
            "the entries sum to "
                + brief(vector.sum())
                + ", which is "
                + brief(missing.abs())
                + (missing.signum() > 0 ? " short of 1" : " over 1"))
        .with("missingMass", missing);
  }

  static Reason exchangeability(Arguments<BigRational> a) {
    return Distributions.whyNotExchangeable(a.whole("arms"), a.whole("states"), a.vector("vector"))
        .map(Reasons::asymmetry)
        .orElse(
            Reason.of("no swap of two neighbouring arms changes a value, so no permutation does"));
  }

  private static Reason asymmetry(Distributions.Asymmetry<BigRational> found) {
    return Reason.of(
            "swapping arms "
                + found.arm()
                + " and "
                + (found.arm() + 1)
                + " takes "
                + found.tuple()
                + ", with "
                + brief(found.value())
                + ", to "
                + found.swapped()
                + ", with "
                + brief(found.swappedValue()))
        .with("swap", Value.wholes(List.of(found.arm(), found.arm() + 1)))
        .with("tuple", Value.wholes(found.tuple()));
  }

  static Reason stability(Arguments<BigRational> a) {
    return of(MeanField.stabilityOnTangent(a.matrix("K")));
  }

  /** A verdict on stability, in words and facts. */
  public static Reason of(Stability verdict) {
    if (verdict instanceof Stability.Stable stable) {
      BigRational gap = EXACT.subtract(BigRational.ONE, stable.rho());
      String rho = brief(stable.rho()).startsWith("~") ? "1 - " + brief(gap) : brief(stable.rho());
      return Reason.of("the bound holds with C = " + brief(stable.c()) + " and rho = " + rho)
          .with("C", stable.c())
          .with("rho", stable.rho());
    }
    if (verdict instanceof Stability.TwoClosedClasses classes) {
      return Reason.of(
              "mass never leaves the states "
                  + classes.first()
                  + ", nor the states "
                  + classes.second())
          .with("closedClass", Value.wholes(classes.first()))
          .with("otherClosedClass", Value.wholes(classes.second()));
    }
    if (verdict instanceof Stability.Periodic periodic) {
      return Reason.of(
              "the closed class " + periodic.closedClass() + " has period " + periodic.period())
          .with("closedClass", Value.wholes(periodic.closedClass()))
          .with("period", periodic.period());
    }
    if (verdict instanceof Stability.NoPositiveSolution) {
      return Reason.of(
          "on the space that zero-sum vectors reach, K has no negative entry and (I - K)x = 1 has no positive solution, so an eigenvalue is 1 or more");
    }
    if (verdict instanceof Stability.LargeTrace trace) {
      BigRational atLeast = BigRational.valueOf(trace.atLeast());
      return Reason.of(
              "on the space of dimension "
                  + trace.dimension()
                  + " that zero-sum vectors reach, |trace(K^"
                  + trace.power()
                  + ")| is at least "
                  + brief(atLeast)
                  + ", so an eigenvalue has modulus 1 or more")
          .with("dimension", trace.dimension())
          .with("power", BigRational.valueOf(trace.power()))
          .with("traceAtLeast", atLeast);
    }
    Stability.RootNotInside root = (Stability.RootNotInside) verdict;
    return Reason.of(
            "on the space that zero-sum vectors reach, the Schur-Cohn test of the characteristic polynomial stops at degree "
                + root.failure().degree()
                + " with the constant term "
                + brief(root.failure().constantTerm())
                + ", so an eigenvalue has modulus 1 or more")
        .with("polynomial", new Value.Numbers<>(root.polynomial()))
        .with("degree", root.failure().degree())
        .with("constantTerm", root.failure().constantTerm());
  }

  private static Allocation<BigRational> allocation(Arguments<BigRational> a) {
    return Allocation.of(a.vector("priority"), a.scalar("alpha"), a.vector("mass"));
  }
}
