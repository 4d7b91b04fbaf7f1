package exactrl.audit;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Work;
import exactrl.audit.Divergence.Kind;
import exactrl.field.Field;
import exactrl.field.Flip;
import exactrl.field.Ranking;
import exactrl.field.Shadow;
import exactrl.field.Vector;
import exactrl.meanfield.Allocation;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.OrbitPoint;
import exactrl.meanfield.OrbitPoint.Decisions;
import exactrl.meanfield.ProvedOrbit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The decisions that doubles flip along an orbit: the first of each kind, and its repeats. */
final class OrbitFlips {
  private static final List<Kind> AT_EACH_STEP =
      List.of(Kind.REGION, Kind.DEGENERACY, Kind.SIGN, Kind.SUM);

  /** The steps of one kind of flip. */
  private static final class Repeats {
    final Divergence first;
    final List<Integer> shown = new ArrayList<>();
    int count;
    int last;

    Repeats(Divergence first) {
      this.first = first;
    }

    void add(int step, int stretch) {
      if (count == 0 || last / stretch != step / stretch) {
        shown.add(step);
      }
      count++;
      last = step;
    }
  }

  private final Bandit bandit;
  private final OrbitAudit.Options options;
  private final Optional<Divergence> order;
  private final Map<Kind, Repeats> found = new EnumMap<>(Kind.class);

  OrbitFlips(Bandit bandit, OrbitAudit.Options options) {
    this.bandit = bandit;
    this.options = options;
    this.order = flippedOrder();
  }

  void add(ProvedOrbit exact, OrbitPoint<Double> approximate) {
    Decisions exactly = exact.point().decisions();
    Decisions inDoubles = approximate.decisions();
    for (Kind kind : AT_EACH_STEP) {
      List<Integer> truly = statesWhere(kind, exactly);
      List<Integer> seemingly = statesWhere(kind, inDoubles);
      // Non-degeneracy asks only whether some state is split.
      if (kind == Kind.DEGENERACY
          ? truly.isEmpty() != seemingly.isEmpty()
          : !truly.equals(seemingly)) {
        found
            .computeIfAbsent(
                kind, unused -> new Repeats(first(kind, truly, seemingly, exact, approximate)))
            .add(exact.step(), OrbitAudit.stretch(Math.max(options.steps(), exact.step())));
      }
    }
  }

  List<Divergence> divergences() {
    return Stream.concat(
            order.stream(),
            found.values().stream().map(each -> each.first.at(each.shown, each.count, each.last)))
        .sorted(Comparator.comparingInt(Divergence::firstStep))
        .toList();
  }

  /** The last step with a flip other than of the sum. */
  OptionalInt last() {
    return divergences().stream()
        .filter(each -> each.kind() != Kind.SUM)
        .mapToInt(Divergence::lastStep)
        .max();
  }

  boolean orderFlips() {
    return order.isPresent();
  }

  private Divergence first(
      Kind kind,
      List<Integer> truly,
      List<Integer> seemingly,
      ProvedOrbit exact,
      OrbitPoint<Double> approximate) {
    int state =
        IntStream.iterate(0, x -> x + 1)
            .filter(x -> truly.contains(x) != seemingly.contains(x))
            .findFirst()
            .orElseThrow();
    Optional<Vector<BigRational>> fractions =
        Work.ifInTime(() -> exact.exactMass(options.longFractions())).flatMap(mass -> mass);
    Vector<BigRational> mass = fractions.orElseGet(exact.point()::centre);
    // A centre sums to 1 exactly if its point does.
    boolean isExact = fractions.isPresent() || (kind == Kind.SUM && !truly.isEmpty());
    BigRational radius = isExact ? BigRational.ZERO : exact.point().radius();
    Optional<Flip> flip =
        FlipSearch.first(shadow -> decideBoth(kind, state, mass, approximate.mass(), shadow))
            .filter(each -> radius.isZero() || EXACT.less(radius, EXACT.abs(each.margin())));
    return Divergence.once(
        kind,
        exact.step(),
        kind == Kind.SUM ? OptionalInt.empty() : OptionalInt.of(state),
        describe(kind, truly),
        describe(kind, seemingly),
        flip,
        radius);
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
    Allocation<Shadow> allocation =
        Allocation.of(Ranking.of(priority()), shadow.of(bandit.alpha()), mass);
    return switch (kind) {
      case REGION -> allocation.isPriorityRegion(state);
      case DEGENERACY -> allocation.splits(state);
      case SIGN -> OrbitPoint.isNegative(mass, state);
      default -> OrbitPoint.sumsToOne(mass);
    };
  }

  /** Rounding cannot swap two priorities, but it can make them tie. */
  private Optional<Divergence> flippedOrder() {
    Ranking exact = Ranking.of(priority());
    Ranking rounded = Ranking.of(DOUBLE.vectorOf(priority()));
    return IntStream.range(0, bandit.states())
        .filter(x -> exact.countAhead(x) != rounded.countAhead(x))
        .mapToObj(
            x ->
                Divergence.once(
                    Kind.ORDER,
                    0,
                    OptionalInt.of(x),
                    "state " + x + " is served after another",
                    "the two tie",
                    FlipSearch.first(shadow -> Ranking.of(shadow.vectorOf(priority()))),
                    BigRational.ZERO))
        .findFirst();
  }

  private Vector<BigRational> priority() {
    return bandit.priority().orElseThrow();
  }

  /** The states of which a decision is true. A sum counts as being about state 0. */
  private static List<Integer> statesWhere(Kind kind, Decisions decisions) {
    return switch (kind) {
      case REGION -> decisions.regions();
      case DEGENERACY -> decisions.splits();
      case SIGN -> decisions.negatives();
      default -> decisions.sumsToOne() ? List.of(0) : List.of();
    };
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
