package exactrl.testkit;

import static exactrl.catalog.Parameter.required;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.OptionalLibrary;
import exactrl.cases.Profile;
import exactrl.cases.Shrinker;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Parameter;
import exactrl.catalog.Role;
import exactrl.catalog.Type;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import exactrl.imed.Observation;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.MeanField;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;

/**
 * The generators of {@link exactrl.cases.Cases} as jqwik arbitraries. A failing value shrinks to
 * the fewest states and the simplest numbers, and stays what its arbitrary promises.
 */
public final class EdgeCases {
  static {
    OptionalLibrary.JQWIK.require("net.jqwik.api.Arbitrary");
  }

  /** Priorities ν, a budget α and a mass m over the same states. */
  public record Budget(Vector<BigRational> priority, BigRational alpha, Vector<BigRational> mass) {}

  /** What an agent has seen since its reset, with rewards in [0, 1]. */
  public record History(int states, int actions, List<Observation<BigRational>> observations) {}

  private static final Parameter PRIORITY = required("priority", Type.VECTOR).as(Role.PRIORITY);
  private static final Parameter ALPHA = required("alpha", Type.SCALAR).as(Role.BUDGET);
  private static final Parameter MASS = required("mass", Type.VECTOR).as(Role.MASS);
  private static final Parameter P0 = required("P0", Type.MATRIX);

  private EdgeCases() {}

  /** In lowest terms: mostly 0, ±1 and small fractions, at times a tiny or a long one. */
  public static Arbitrary<BigRational> rationals() {
    return of(Profile.ANY, any -> true, required("x", Type.SCALAR)).map(a -> a.scalar("x"));
  }

  /** Up to five numbers; often a distribution, or one that only just fails. */
  public static Arbitrary<Vector<BigRational>> vectors() {
    return of(Profile.ANY, any -> true, MASS).map(a -> a.vector("mass"));
  }

  /** One to five entries that are at least 0, and often 0, and that sum to 1. */
  public static Arbitrary<Vector<BigRational>> distributions() {
    return of(Profile.PROPER, any -> true, MASS).map(a -> a.vector("mass"));
  }

  /** Square, with rows that are distributions; often sparse, and at times a permutation. */
  public static Arbitrary<Matrix<BigRational>> stochasticMatrices() {
    return of(Profile.PROPER, any -> true, P0).map(a -> a.matrix("P0"));
  }

  /** Priorities of which at least two are equal. */
  public static Arbitrary<Vector<BigRational>> tiedPriorities() {
    return of(Profile.ANY, EdgeCases::hasTie, PRIORITY).map(a -> a.vector("priority"));
  }

  /** Budgets with α = HPM(x) or α = HPM(x) + m(x) for some state x. */
  public static Arbitrary<Budget> boundaryBudgets(Profile profile) {
    return of(profile, EdgeCases::isOnBoundary, PRIORITY, ALPHA, MASS)
        .map(a -> new Budget(a.vector("priority"), a.scalar("alpha"), a.vector("mass")));
  }

  /** Proper bandits, with rewards, distinct priorities and a starting mass. */
  public static Arbitrary<Bandit> bandits() {
    return of(
            Profile.PROPER,
            any -> true,
            P0,
            required("P1", Type.MATRIX),
            required("R0", Type.VECTOR),
            required("R1", Type.VECTOR),
            PRIORITY,
            ALPHA,
            MASS)
        .map(
            a ->
                Bandit.of(a.matrix("P0"), a.matrix("P1"), a.scalar("alpha"))
                    .withRewards(a.vector("R0"), a.vector("R1"))
                    .withPriority(a.vector("priority"))
                    .withMass(a.vector("mass")));
  }

  /** Histories of up to three states and actions, with uneven counts and repeated rewards. */
  public static Arbitrary<History> histories() {
    return of(
            Profile.PROPER,
            any -> true,
            required("states", Type.COUNT).as(Role.STATES),
            required("actions", Type.COUNT).as(Role.ACTIONS),
            required("history", Type.HISTORY))
        .map(EdgeCases::history);
  }

  /** Arguments in the domain of any definition, a user's own included. */
  public static Arbitrary<Arguments<BigRational>> arguments(
      Definition definition, Profile profile) {
    return ShrinkableCase.arbitrary(
        cases -> cases.arguments(definition),
        new Shrinker(definition, profile),
        profile,
        any -> true);
  }

  private static Arbitrary<Arguments<BigRational>> of(
      Profile profile, Predicate<Arguments<BigRational>> promise, Parameter... parameters) {
    List<Parameter> all = List.of(parameters);
    return ShrinkableCase.arbitrary(
        cases -> cases.arguments(all), new Shrinker(all, profile), profile, promise);
  }

  private static boolean hasTie(Arguments<BigRational> a) {
    return a.vector("priority").toList().stream().distinct().count() < a.vector("priority").size();
  }

  private static boolean isOnBoundary(Arguments<BigRational> a) {
    Vector<BigRational> mass = a.vector("mass");
    return IntStream.range(0, mass.size())
        .anyMatch(
            x -> {
              BigRational left =
                  EXACT.subtract(
                      a.scalar("alpha"),
                      MeanField.higherPriorityMass(a.vector("priority"), mass, x));
              return left.signum() == 0 || EXACT.equal(left, mass.get(x));
            });
  }

  private static History history(Arguments<BigRational> a) {
    return new History(a.whole("states"), a.whole("actions"), a.history("history"));
  }
}
