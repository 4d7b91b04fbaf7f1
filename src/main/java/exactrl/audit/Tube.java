package exactrl.audit;

import static exactrl.enclosure.Rounding.addDown;
import static exactrl.enclosure.Rounding.addUp;
import static exactrl.enclosure.Rounding.gamma;
import static exactrl.enclosure.Rounding.multiplyUp;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.Interval;
import exactrl.field.Doubles;
import exactrl.field.Vector;
import exactrl.meanfield.ArmClasses;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.MeanFieldMap;
import exactrl.meanfield.Piece;
import exactrl.meanfield.Pieces;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Bounds how far an orbit y can stray from points z that nearly form a cycle. All norms are ℓ¹.
 *
 * <p>While e = y − z is below z's margin, y is in z's piece and e′ = e·A + n, where n is what z
 * misses Φ by, and y's rounding. Write e = s·w + v, where s is e's sum and w is the {@link
 * Attraction}'s direction, so that v sums to 0. Then v′ = v·A + ν with
 *
 * <pre>ν = s·(w·A − w′) + n − (s′ − s)·w′.</pre>
 *
 * With several classes of arms, s has a sum for each class, w a direction for each, and v sums to 0
 * in each. The bounds are the same, with the ℓ¹ norm of s and the largest over the directions.
 *
 * <p>The slopes contract v, so only s can grow, by as much as y's total mass does. Each bound grows
 * with the steps, so one that is below the margin at the last step justifies itself by induction.
 */
final class Tube {
  /** Why some points have no tube. */
  static final class NotFound extends Exception {
    private static final long serialVersionUID = 1;

    NotFound(String reason) {
      super(reason, null, false, false);
    }

    String reason() {
      return String.valueOf(getMessage());
    }
  }

  static final String TOO_NEAR = "the orbit stays too near the boundary of a decision";

  /** Covers every underflow of a step, on masses and rows up to {@link #LARGEST}. */
  private static final double UNDERFLOW = 0x1p-800;

  /** Up to this size nothing overflows. */
  private static final double LARGEST = 0x1p100;

  private final Attraction attraction;
  private final double margin;

  /** At least ‖Φ(z) − z′‖. */
  private final double defect;

  /** At least the difference between the sums of any two z, added over the classes. */
  private final double sumSpread;

  /** At least what rows that do not sum to 1 change y's sum by, in a step. */
  private final double leak;

  /** At least the error of α − HPM(x) in doubles, and of a comparison's operands. */
  private final double budgetError;

  /** At least the error of the product with the rows in doubles. */
  private final double productError;

  /** At least ‖Φ(y) in doubles − Φ(y)‖. */
  private final double stepError;

  private final double exactDrift;

  private Tube(Bandit bandit, List<Vector<BigRational>> cycle) throws NotFound {
    MeanFieldMap<BigRational> map = bandit.map(EXACT);
    Pieces pieces = new Pieces(map, bandit.mass());
    List<Pieces.Place> places = cycle.stream().map(pieces::locate).toList();
    List<Piece> itinerary = places.stream().map(Pieces.Place::piece).toList();
    // One step down undoes the rounding of a margin.
    margin = Math.nextDown(places.stream().mapToDouble(Pieces.Place::margin).min().orElseThrow());
    double size = addUp(most(cycle.stream().map(Tube::norm)), margin);
    double rowSize = most(bandit.p0().above(bandit.p1()).rows().stream().map(Tube::norm));
    double budget = most(Stream.of(EXACT.abs(bandit.alpha())));
    if (!(Math.max(size, Math.max(rowSize, budget)) < LARGEST)) {
      throw new NotFound("its numbers are too large");
    }
    int states = bandit.states();
    // A mass meets at most d − 1 sums and a difference; α is rounded and meets the difference.
    budgetError = addUp(multiplyUp(gamma(states + 1), addUp(size, budget)), UNDERFLOW);
    if (!holds(0)) {
      throw new NotFound(TOO_NEAR);
    }
    // A term meets m − act, the rounding of its row, a product, and at most 2d − 1 sums.
    productError = addUp(multiplyUp(gamma(2.0 * states + 2), multiplyUp(size, rowSize)), UNDERFLOW);
    // Inside a piece only an activation that is served partly is inexact. Its error moves that
    // much mass from one row to another, which changes the sum by no more than the leak allows.
    int partly = itinerary.stream().mapToInt(Piece::partlyServed).max().orElseThrow();
    stepError = addUp(productError, multiplyUp(2.0 * partly, multiplyUp(budgetError, rowSize)));
    leak = multiplyUp(most(itinerary.stream().map(Piece::leak)), size);

    List<Vector<BigRational>> images = cycle.stream().map(map::apply).toList();
    int period = cycle.size();
    defect =
        most(
            IntStream.range(0, period)
                .mapToObj(t -> norm(images.get(t).minus(cycle.get((t + 1) % period)))));
    Vector<BigRational> sums = EXACT.vector(period, t -> cycle.get(t).sum());
    ArmClasses classes = bandit.classes();
    Vector<BigRational> spreads =
        EXACT.vector(
            classes.count(),
            c ->
                EXACT
                    .vector(period, t -> classes.part(c, cycle.get(t)).sum())
                    .aboveSmallest()
                    .largest());
    sumSpread = most(Stream.of(spreads.sum()));
    exactDrift =
        Doubles.nearest(EXACT.vector(period, t -> images.get(t).sum()).minus(sums).sum()) / period;
    attraction = Attraction.of(itinerary, classes);
  }

  /**
   * @param cycle consecutive points of the orbit in doubles; empty if it has not settled
   */
  static Tube around(Bandit bandit, List<Vector<Double>> cycle) throws NotFound {
    if (cycle.isEmpty() || !cycle.stream().allMatch(RoundingError::isFinite)) {
      throw new NotFound("the orbit in doubles settles on no fixed point or cycle");
    }
    return new Tube(bandit, cycle.stream().map(Doubles::exactly).toList());
  }

  /** Whether the exact orbit keeps its total mass, so that its bound is the same for all time. */
  boolean keepsMass() {
    return leak == 0;
  }

  /** What the exact map adds to the total mass of a z, on average. */
  double exactDrift() {
    return exactDrift;
  }

  /** Whether all masses this close to a z take its decisions, exactly and in doubles. */
  boolean holds(double radius) {
    return radius < addDown(margin, -budgetError);
  }

  /**
   * A bound on ‖e‖ over the next steps of the exact orbit, if it {@link #holds}.
   *
   * @param start at least ‖e‖ now
   */
  double ofExact(double start, long steps) {
    return radius(start, steps, 0, leak);
  }

  /** The same for the orbit in doubles, which starts at the first z. */
  double ofDoubles(long steps) {
    return radius(0, steps, stepError, addUp(leak, productError));
  }

  /**
   * @param rounding at least y's part of ‖n‖
   * @param gain at least the change of y's sum in a step
   */
  private double radius(double start, long steps, double rounding, double gain) {
    double direction = attraction.directionNorm();
    double s = addUp(addUp(start, sumSpread), multiplyUp((double) steps, gain));
    double nu =
        addUp(
            addUp(multiplyUp(s, attraction.directionDefect()), addUp(defect, rounding)),
            multiplyUp(addUp(gain, sumSpread), direction));
    double v = attraction.bound(multiplyUp(start, addUp(1, direction)), nu);
    return addUp(multiplyUp(s, direction), v);
  }

  static BigRational norm(Vector<BigRational> vector) {
    return EXACT.vectorOf(vector).abs().sum();
  }

  /** The largest of some numbers that are not negative, rounded up. */
  static double most(Stream<BigRational> numbers) {
    return numbers.mapToDouble(number -> Interval.of(number).hi()).max().orElse(0);
  }
}
