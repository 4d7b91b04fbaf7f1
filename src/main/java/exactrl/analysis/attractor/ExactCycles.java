package exactrl.analysis.attractor;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Work;
import exactrl.analysis.limit.Omission.Part;
import exactrl.analysis.mdp.StationaryLaws;
import exactrl.certificate.Leaf.Side;
import exactrl.field.Identity;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import exactrl.linalg.ChainGraph;
import exactrl.linalg.LinearProgram;
import exactrl.linalg.LinearSystems;
import exactrl.meanfield.MeanField;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns the ranks of an itinerary into an exact cycle, if it has one. */
final class ExactCycles {
  /** The most bits that one number of a cycle may need. */
  private static final long MAX_NUMBER_BITS = 1L << 17;

  /** The most bits that one point of a cycle may need. */
  private static final long MAX_POINT_BITS = 1L << 22;

  /** The most states at which a singular equation is searched for a cycle. */
  private static final int MAX_SINGULAR_STATES = 24;

  private ExactCycles() {}

  static boolean fits(PiecewiseMap phi, int[] word) {
    long bits = phi.solutionBits(word.length);
    return bits <= MAX_NUMBER_BITS && bits * phi.size <= MAX_POINT_BITS;
  }

  static Optional<Cycle> solve(PiecewiseMap phi, int[] word) {
    int size = phi.size;
    Matrix<BigRational> product = product(phi, word);
    // Row x holds what m(x) adds to each entry of m·product − m, and then to the sum of m.
    Matrix<BigRational> equations =
        EXACT.matrix(
            IntStream.range(0, size)
                .mapToObj(
                    x ->
                        product
                            .row(x)
                            .minus(Identity.row(EXACT, size, x))
                            .concat(Identity.row(EXACT, 1, 0)))
                .toList());
    return LinearSystems.solutions(equations.transpose(), Identity.row(EXACT, size + 1, size))
        .flatMap(
            all ->
                all.directions().isEmpty()
                    ? through(phi, all.point(), word.length)
                    : solveSingular(phi, word, equations));
  }

  /**
   * For a singular equation: a solution that follows the word and is no fixed point. Each LP
   * maximises the mass that one state gains in the first step.
   */
  private static Optional<Cycle> solveSingular(
      PiecewiseMap phi, int[] word, Matrix<BigRational> equations) {
    int size = phi.size;
    if (size > MAX_SINGULAR_STATES) {
      return Optional.empty();
    }
    List<Vector<BigRational>> rows = new ArrayList<>(equations.transpose().rows());
    int slacks = 2 * word.length;
    Vector<BigRational> noSlack = EXACT.vector(slacks, i -> BigRational.ZERO);
    rows.replaceAll(row -> row.concat(noSlack));
    for (int i = 0; i < slacks; i++) {
      Side side = i % 2 == 0 ? Side.REACHES : Side.ENDS;
      Vector<BigRational> condition = phi.exactCondition(word, i / 2, word[i / 2], side);
      rows.add(condition.concat(Identity.row(EXACT, slacks, i).scale(EXACT.of(-1))));
    }
    List<Vector<BigRational>> columns = EXACT.matrix(rows).transpose().rows();
    for (int y = 0; y < size; y++) {
      Vector<BigRational> gain =
          phi.exact(word[0]).column(y).minus(Identity.row(EXACT, size, y)).concat(noSlack);
      if (!(LinearProgram.maximize(columns, Identity.row(EXACT, rows.size(), size), gain)
          instanceof LinearProgram.Optimum best)) {
        break;
      }
      if (best.value().signum() > 0) {
        return through(phi, best.point().slice(0, size), word.length);
      }
    }
    return Optional.empty();
  }

  /** For each periodic class of a linear Φ, its stationary law on one phase of the period. */
  static Stream<Cycle> ofChain(PiecewiseMap phi, Matrix<BigRational> chain) {
    ChainGraph graph = ChainGraph.of(chain);
    return graph.closedClasses().stream()
        .filter(closed -> graph.period(closed) > 1)
        .flatMap(
            closed -> {
              int period = graph.period(closed);
              int[] depth = depths(chain, closed.get(0));
              Vector<BigRational> phase =
                  EXACT.vector(phi.size, x -> EXACT.of(depth[x] % period == 0 ? period : 0));
              Vector<BigRational> start = StationaryLaws.on(chain, closed).timesEach(phase);
              return through(phi, withOthersAtRest(phi, chain, graph, start), period).stream();
            });
  }

  /** A law within one class of arms, joined by a stationary law of each other class. */
  private static Vector<BigRational> withOthersAtRest(
      PiecewiseMap phi, Matrix<BigRational> chain, ChainGraph graph, Vector<BigRational> law) {
    Vector<BigRational> mass = law;
    for (List<Integer> closed : graph.closedClasses()) {
      if (phi.classes.part(phi.classes.classOf(closed.get(0)), mass).sum().isZero()) {
        mass = mass.plus(StationaryLaws.on(chain, closed));
      }
    }
    return phi.classes.rescaled(mass);
  }

  private static int[] depths(Matrix<BigRational> chain, int from) {
    int[] depth = new int[chain.rowCount()];
    Arrays.fill(depth, -1);
    depth[from] = 0;
    List<Integer> queue = new ArrayList<>(List.of(from));
    for (int next = 0; next < queue.size(); next++) {
      for (int y = 0; y < depth.length; y++) {
        if (depth[y] < 0 && !chain.get(queue.get(next), y).isZero()) {
          depth[y] = depth[queue.get(next)] + 1;
          queue.add(y);
        }
      }
    }
    return depth;
  }

  /** The cycle through a point, if Φ itself brings it back in two steps or more. */
  private static Optional<Cycle> through(PiecewiseMap phi, Vector<BigRational> start, int longest) {
    if (!phi.classes.contains(start)) {
      return Optional.empty();
    }
    List<Vector<BigRational>> points = new ArrayList<>(List.of(start));
    for (Vector<BigRational> next = phi.map.apply(start);
        FixedPoints.lexicographically(next, start) != 0;
        next = phi.map.apply(next)) {
      Work.checkTime();
      if (points.size() == longest) {
        return Optional.empty();
      }
      points.add(next);
    }
    return points.size() == 1 ? Optional.empty() : Optional.of(describe(phi, points));
  }

  private static Cycle describe(PiecewiseMap phi, List<Vector<BigRational>> points) {
    int[] splits =
        points.stream()
            .flatMapToInt(point -> phi.map.allocation(point).splitState().stream())
            .map(phi::rank)
            .toArray();
    Optional<Boolean> stable =
        splits.length < points.size()
            ? Optional.empty()
            : Part.STABILITY.attempt(
                phi.omissions,
                () -> phi.linear().isEmpty() && MeanField.isStableOnTangent(product(phi, splits)));
    Optional<BigRational> reward =
        points.stream()
            .flatMap(point -> phi.reward(point).stream())
            .reduce(EXACT::add)
            .map(total -> EXACT.divide(total, EXACT.of(points.size())));
    return new Cycle(points, stable, reward);
  }

  private static Matrix<BigRational> product(PiecewiseMap phi, int[] word) {
    return phi.classes.confined(
        Arrays.stream(word).mapToObj(phi::exact).reduce(Matrix::times).orElseThrow());
  }
}
