package exactrl.audit;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;
import static exactrl.field.Fields.UNREDUCED;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.audit.Divergence.Kind;
import exactrl.field.Doubles;
import exactrl.field.Field;
import exactrl.field.Ranking;
import exactrl.field.Vector;
import exactrl.meanfield.Allocation;
import exactrl.meanfield.Bandit;
import exactrl.shadow.Flip;
import exactrl.shadow.Shadow;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/** Runs three orbits in step: exact, in doubles, and exact from the inputs as doubles hold them. */
final class OrbitFollower {
  private final Bandit bandit;
  private final Map<Kind, Divergence> firsts = new EnumMap<>(Kind.class);
  private final Map<Kind, List<Integer>> stepsOf = new EnumMap<>(Kind.class);

  OrbitFollower(Bandit bandit) {
    this.bandit = bandit;
  }

  OrbitAudit follow(int steps, LongConsumer progress) {
    OrbitPoint<BigRational> exact = OrbitPoint.start(bandit, UNREDUCED, steps);
    OrbitPoint<Double> approximate = OrbitPoint.start(bandit, DOUBLE, steps);
    Optional<OrbitPoint<BigRational>> ideal = fromRoundedInputs(steps);
    List<OrbitAudit.StepError> errors = new ArrayList<>();
    for (int step = 0; step <= steps; step++) {
      if (step > 0) {
        exact = exact.next();
        approximate = approximate.next();
        ideal = ideal.map(OrbitPoint::next);
        progress.accept(1);
      }
      RoundingError mass =
          RoundingError.of(exact.mass(), approximate.mass(), ideal.map(OrbitPoint::mass));
      RoundingError activation =
          RoundingError.of(
              exact.activation(), approximate.activation(), ideal.map(OrbitPoint::activation));
      errors.add(new OrbitAudit.StepError(step, mass, activation.withUlp(mass.ulp())));
      for (Kind kind : List.of(Kind.REGION, Kind.DEGENERACY, Kind.SIGN, Kind.SUM)) {
        compare(kind, step, exact, approximate);
      }
    }
    List<Divergence> divergences = new ArrayList<>(flippedOrder().stream().toList());
    firsts.forEach(
        (kind, first) -> divergences.add(first.at(stepsOf.getOrDefault(kind, List.of()))));
    divergences.sort(Comparator.comparingInt(Divergence::firstStep));
    return new OrbitAudit(bandit, errors, divergences);
  }

  private Optional<OrbitPoint<BigRational>> fromRoundedInputs(int steps) {
    try {
      Bandit rounded =
          Bandit.of(
                  Doubles.exactly(DOUBLE.matrixOf(bandit.p0())),
                  Doubles.exactly(DOUBLE.matrixOf(bandit.p1())),
                  Doubles.exactly(DOUBLE.of(bandit.alpha())))
              .withPriority(Doubles.exactly(DOUBLE.vectorOf(priority())))
              .withMass(Doubles.exactly(DOUBLE.vectorOf(bandit.mass())));
      return Optional.of(OrbitPoint.start(rounded, UNREDUCED, steps));
    } catch (ArithmeticException | InvalidInputException e) {
      // An input overflowed, or this orbit's longer numbers would pass a limit.
      return Optional.empty();
    }
  }

  private void compare(
      Kind kind, int step, OrbitPoint<BigRational> exact, OrbitPoint<Double> approximate) {
    List<Integer> truly = exact.statesWhere(kind);
    List<Integer> seemingly = approximate.statesWhere(kind);
    // Non-degeneracy asks only whether some state is split.
    if (kind == Kind.DEGENERACY
        ? truly.isEmpty() == seemingly.isEmpty()
        : truly.equals(seemingly)) {
      return;
    }
    stepsOf.computeIfAbsent(kind, unused -> new ArrayList<>()).add(step);
    if (!firsts.containsKey(kind)) {
      int state =
          IntStream.iterate(0, x -> x + 1)
              .filter(x -> truly.contains(x) != seemingly.contains(x))
              .findFirst()
              .orElseThrow();
      Optional<Flip> flip =
          FlipSearch.first(
              shadow -> decideBoth(kind, state, exact.mass(), approximate.mass(), shadow));
      OptionalInt about = kind == Kind.SUM ? OptionalInt.empty() : OptionalInt.of(state);
      firsts.put(
          kind,
          new Divergence(
              kind, List.of(step), about, describe(kind, truly), describe(kind, seemingly), flip));
    }
  }

  private boolean decideBoth(
      Kind kind,
      int state,
      Vector<BigRational> exact,
      Vector<Double> approximate,
      Field<Shadow> shadow) {
    List<BigRational> reduced = EXACT.vectorOf(exact).toList();
    Vector<Shadow> mass =
        shadow.vector(exact.size(), x -> new Shadow(reduced.get(x), approximate.get(x)));
    return OrbitPoint.decides(
        kind, state, Allocation.of(Ranking.of(priority()), shadow.of(bandit.alpha()), mass), mass);
  }

  /** Rounding cannot swap two priorities, but it can make them tie. */
  private Optional<Divergence> flippedOrder() {
    Ranking exact = Ranking.of(priority());
    Ranking rounded = Ranking.of(DOUBLE.vectorOf(priority()));
    return IntStream.range(0, bandit.states())
        .filter(x -> exact.countAhead(x) != rounded.countAhead(x))
        .mapToObj(
            x ->
                new Divergence(
                    Kind.ORDER,
                    List.of(0),
                    OptionalInt.of(x),
                    "state " + x + " is served after another",
                    "the two tie",
                    FlipSearch.first(shadow -> Ranking.of(shadow.vectorOf(priority())))))
        .findFirst();
  }

  private Vector<BigRational> priority() {
    return bandit.priority().orElseThrow();
  }

  private static String describe(Kind kind, List<Integer> states) {
    String named = states.size() == 1 ? "state " + states.get(0) : "states " + states;
    return switch (kind) {
      case REGION -> states.isEmpty() ? "in no region" : "in the region of " + named;
      case DEGENERACY -> states.isEmpty() ? "degenerate" : "non-degenerate at " + named;
      case SIGN -> states.isEmpty() ? "no mass is negative" : "the mass is negative at " + named;
      default -> states.isEmpty() ? "the masses do not sum to 1" : "the masses sum to 1";
    };
  }
}
