package exactrl.analysis.attractor;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.attractor.Occupancies.Law;
import exactrl.analysis.attractor.Occupancies.Section;
import exactrl.analysis.limit.Omission;
import exactrl.analysis.limit.Omission.Part;
import exactrl.analysis.mdp.StationaryLaws;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.integer.IntegerVector;
import exactrl.linalg.Stability;
import exactrl.meanfield.Allocation;
import exactrl.meanfield.MeanField;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * All the fixed points of Φ. One in the closed region of rank k is a stationary occupancy of an arm
 * that has a choice in that state alone. Those form a simplex, whose vertices are the closed
 * classes of the two threshold chains with k and k + 1 active ranks. The fixed points are its
 * section at active mass α. With several classes of arms, they are that of the {@link Occupancies}.
 */
record FixedPoints(List<FixedPoint> points, List<Continuum> continua) {
  /** The most numbers in all the vertices together. */
  private static final int MAX_ENTRIES = 2_000_000;

  /** With fewer states, solving every threshold chain exactly is as quick as ruling some out. */
  private static final int FEWEST_TO_FILTER = 16;

  private record Polytope(Set<Vector<BigRational>> vertices, int dimension, OptionalInt region) {}

  static FixedPoints of(PiecewiseMap phi) {
    List<Polytope> polytopes =
        phi.linear().map(chain -> List.of(ofChain(phi, chain))).orElseGet(() -> byRegion(phi));
    TreeSet<Vector<BigRational>> distinct = new TreeSet<>(FixedPoints::lexicographically);
    polytopes.forEach(polytope -> distinct.addAll(polytope.vertices()));
    List<Vector<BigRational>> masses = List.copyOf(distinct);
    List<Continuum> continua = new ArrayList<>();
    for (Polytope polytope : polytopes) {
      List<Integer> vertices =
          IntStream.range(0, masses.size())
              .filter(i -> polytope.vertices().contains(masses.get(i)))
              .boxed()
              .toList();
      // A continuum on the border of two regions is found in both: keep only the largest.
      if (polytope.dimension() > 0 && continua.stream().noneMatch(c -> contains(c, vertices))) {
        Continuum continuum = new Continuum(vertices, polytope.dimension(), polytope.region());
        continua.removeIf(smaller -> contains(continuum, smaller.vertices()));
        continua.add(continuum);
      }
    }
    return new FixedPoints(describe(phi, masses), continua);
  }

  private static boolean contains(Continuum continuum, List<Integer> vertices) {
    return Set.copyOf(continuum.vertices()).containsAll(vertices);
  }

  private static Polytope ofChain(PiecewiseMap phi, Matrix<BigRational> chain) {
    List<List<Law>> laws =
        IntStream.range(0, phi.classes.count())
            .mapToObj(
                c ->
                    stationary(phi, chain, c).stream()
                        .map(law -> new Law(law, BigRational.ZERO))
                        .toList())
            .toList();
    Section all = new Occupancies(phi.classes, laws).section();
    return new Polytope(all.vertices(), all.dimension(), OptionalInt.empty());
  }

  private static List<Polytope> byRegion(PiecewiseMap phi) {
    List<Polytope> polytopes = new ArrayList<>();
    IntPredicate isRuledOut =
        phi.size < FEWEST_TO_FILTER ? rank -> false : new ThresholdShares(phi.bandit)::rulesOut;
    // By class, the laws of the present threshold. A step changes only those of one class.
    Map<Integer, List<Law>> known = new HashMap<>();
    long entries = 0;
    for (int rank = 0; rank < phi.size; rank++) {
      int state = phi.state(rank);
      int own = phi.classes.classOf(state);
      if (isRuledOut.test(rank)) {
        known.remove(own);
        continue;
      }
      int active = rank;
      List<List<Law>> laws = new ArrayList<>();
      for (int c = 0; c < phi.classes.count(); c++) {
        laws.add(new ArrayList<>(known.computeIfAbsent(c, each -> laws(phi, active, each))));
      }
      List<Law> after = laws(phi, rank + 1, own);
      known.put(own, after);
      after.stream()
          .filter(law -> !law.mass().get(state - phi.classes.start(own)).isZero())
          .forEach(laws.get(own)::add);
      Section found = new Occupancies(phi.classes, laws).section();
      Polytope section = new Polytope(found.vertices(), found.dimension(), OptionalInt.of(state));
      entries += (long) section.vertices().size() * phi.size;
      if (entries > MAX_ENTRIES && section.vertices().size() > 1) {
        // Two points are enough to refute a global attractor.
        section.vertices().stream()
            .limit(2)
            .forEach(vertex -> polytopes.add(new Polytope(Set.of(vertex), 0, section.region())));
        phi.omissions.add(
            new Omission(
                Part.FIXED_POINTS,
                String.format(
                    Locale.ROOT,
                    "all of them take more than the limit of %,d numbers",
                    MAX_ENTRIES)));
        break;
      }
      polytopes.add(section);
    }
    return polytopes;
  }

  /** The laws of one class of arms when the first ranks are active. */
  private static List<Law> laws(PiecewiseMap phi, int active, int c) {
    Vector<BigRational> isActive = phi.classes.part(c, phi.first(active));
    return stationary(phi, phi.threshold(active), c).stream()
        .map(law -> new Law(law, EXACT.subtract(law.dot(isActive), phi.bandit.alpha())))
        .toList();
  }

  private static List<Vector<BigRational>> stationary(
      PiecewiseMap phi, Matrix<BigRational> chain, int c) {
    return StationaryLaws.of(phi.classes.block(c, chain));
  }

  private static List<FixedPoint> describe(PiecewiseMap phi, List<Vector<BigRational>> masses) {
    Map<Integer, Optional<Stability>> byState = new HashMap<>();
    List<FixedPoint> points = new ArrayList<>();
    for (Vector<BigRational> mass : masses) {
      Allocation<BigRational> allocation = phi.map.allocation(mass);
      OptionalInt region = allocation.regions().stream().mapToInt(x -> x).findFirst();
      OptionalInt split = allocation.splitState();
      Optional<Stability> stability =
          split.isPresent()
              ? byState.computeIfAbsent(split.getAsInt(), x -> stability(phi, x))
              : Optional.empty();
      points.add(
          new FixedPoint(
              mass, region, split.isPresent(), stability, phi.reward(mass), BigRational.ZERO));
    }
    return points;
  }

  private static Optional<Stability> stability(PiecewiseMap phi, int state) {
    return Part.STABILITY.attempt(
        phi.omissions,
        () -> MeanField.stabilityOnTangent(phi.classes.confined(phi.exact(phi.rank(state)))));
  }

  /** Compares without bringing long entries to lowest terms, as {@code equals} would. */
  static int lexicographically(Vector<BigRational> a, Vector<BigRational> b) {
    IntegerVector difference = RationalVector.from(a.minus(b)).numerators();
    return IntStream.range(0, a.size())
        .map(difference::signum)
        .filter(sign -> sign != 0)
        .findFirst()
        .orElse(0);
  }
}
