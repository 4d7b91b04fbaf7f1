package exactrl.meanfield;

import static exactrl.enclosure.Rounding.addUp;
import static exactrl.enclosure.Rounding.multiplyUp;
import static exactrl.field.Fields.EXACT;
import static exactrl.field.FixedPointField.RANGE;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.DyadicMatrixBall;
import exactrl.enclosure.ErrorGrowth;
import exactrl.enclosure.ErrorGrowth.Block;
import exactrl.field.Doubles;
import exactrl.field.FixedPointField;
import exactrl.field.FixedPointVector;
import exactrl.field.RationalVector;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.meanfield.OrbitPoint.Decisions;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * An ℓ¹ ball that holds a point of an exact orbit. Its centre follows Φ in fixed point. While the
 * ball is inside one piece, the centre's error moves by that piece's slope, and {@link ErrorGrowth}
 * bounds it. Distances are in units of the last place.
 */
final class OrbitBall implements ProvedPoint {
  /** Up to this many steps, more bits cost less than products of slopes. */
  static final int FEW_STEPS = 256;

  /** What the balls of one orbit share. */
  private static final class Course {
    final FixedPointField field;
    final MeanFieldMap<BigInteger> map;
    final Pieces pieces;
    final boolean isShort;
    final Map<Piece, Block> slopes = new HashMap<>();
    final Map<Piece, Decisions> decisions = new HashMap<>();

    /**
     * At least what a step adds to the error. Its product has 2d² terms. Rounding α moves each of d
     * activations by a unit, and so d entries by 2·RANGE: less than one more term for each. Putting
     * the sum back to 1 at most doubles all that. The start is off by less.
     */
    final double stepError;

    Course(MeanFieldMap<BigRational> exact, Pieces pieces, int bits, int steps) {
      this.field = FixedPointField.withBits(bits);
      this.map = MeanFieldMap.in(field, exact);
      this.pieces = pieces;
      this.isShort = steps <= FEW_STEPS;
      double states = exact.ranking().size();
      stepError = multiplyUp(8 * states * states, field.errorOfTerm());
    }

    Block slopeOf(Piece piece) {
      // The products lose bits no faster than the orbit does, and need keep only a few.
      int bits = Math.min(field.bits() * 2 / 3, Double.MAX_EXPONENT);
      DyadicMatrixBall slope = DyadicMatrixBall.around(RationalVector.rowsOf(piece.slope()), bits);
      return isShort ? Block.ofNorm(slope.normBound()) : Block.of(slope);
    }
  }

  private final Course course;
  private final OrbitPoint<BigInteger> centre;
  private final FixedPointVector mass;
  private final ErrorGrowth growth;
  private final double radius;
  private final Pieces.Place place;
  private final double largestMass;

  /** Whether the point is known to sum to 1. The centre is then made to. */
  private final boolean sumsToOne;

  private OrbitBall(Course course, FixedPointVector near, ErrorGrowth growth, boolean sumsToOne) {
    this.course = course;
    this.growth = growth;
    this.sumsToOne = sumsToOne;
    mass = sumsToOne ? near.summingToOne() : near;
    centre = new OrbitPoint<>(course.map, mass);
    radius = multiplyUp(course.stepError, addUp(growth.ofStart(), growth.ofSteps()));
    FixedPointVector before = FixedPointVector.from(centre.budgetLeft());
    FixedPointVector after = before.minus(mass);
    int bits = course.field.bits();
    place =
        course.pieces.locate(
            x -> mass.scaled(x, bits),
            x -> before.scaled(x, bits),
            x -> after.scaled(x, bits),
            sumsToOne);
    double largest = 0;
    for (int x = 0; x < mass.size(); x++) {
      largest = Math.max(largest, Math.abs(mass.scaled(x, 0)));
    }
    largestMass = largest;
  }

  /**
   * A ball around an exact mass, for about this many more steps; empty if a number is outside the
   * range of fixed point.
   */
  static Optional<OrbitBall> around(
      MeanFieldMap<BigRational> map, Pieces pieces, Vector<BigRational> mass, int bits, int steps) {
    if (mass.size() == 0 || !isInRange(map, mass)) {
      return Optional.empty();
    }
    Course course = new Course(map, pieces, bits, steps);
    RationalVector start = RationalVector.from(mass);
    boolean sumsToOne = start.numerators().sum().equals(start.denominator());
    return Optional.of(
        new OrbitBall(course, course.field.vectorOf(mass), ErrorGrowth.START, sumsToOne));
  }

  /** The next ball, if this one {@link #isInsidePiece}. */
  OrbitBall next() {
    return new OrbitBall(
        course,
        FixedPointVector.from(centre.image()),
        growth.then(course.slopes.computeIfAbsent(piece(), course::slopeOf)),
        sumsToOne && piece().leak().isZero());
  }

  Piece piece() {
    return place.piece();
  }

  /** Half of the margin covers its own rounding, and the unit by which α is off. */
  boolean isInsidePiece() {
    return 2 * radius < place.margin() && isInRange();
  }

  boolean isInRange() {
    return largestMass < RANGE;
  }

  /** Whether it is known if the point sums to 1. */
  boolean settlesSum() {
    return sumsToOne || 2 * radius < Math.abs(mass.excess().scaled(0, course.field.bits()));
  }

  /** Whether the radius is below 2^−bits of both 1 and the largest mass, as doubles space it. */
  boolean isSharpTo(int bits) {
    double scale = Math.min(Math.max(largestMass, Double.MIN_NORMAL), 1);
    return 2 * radius < Math.scalb(scale, course.field.bits() - bits);
  }

  @Override
  public Vector<BigRational> centre() {
    return mass.exactly();
  }

  @Override
  public BigRational radius() {
    return EXACT.multiply(
        Doubles.exactly(radius), Rationals.of(BigInteger.ONE, course.field.one()));
  }

  /** Right if the ball {@link #isInsidePiece} and {@link #settlesSum}. */
  @Override
  public Decisions decisions() {
    Decisions inPiece = course.decisions.computeIfAbsent(piece(), piece -> centre.decisions());
    return new Decisions(inPiece.regions(), inPiece.splits(), inPiece.negatives(), sumsToOne);
  }

  @Override
  public double largestMass() {
    return largestMass;
  }

  @Override
  public double[] massErrors(Vector<Double> masses) {
    return mass.errorsOf(masses);
  }

  @Override
  public double[] activationErrors(Vector<Double> activation) {
    return FixedPointVector.from(centre.activation()).errorsOf(activation);
  }

  /** Whether fixed point can hold a map and a mass. */
  static boolean isInRange(MeanFieldMap<BigRational> map, Vector<BigRational> mass) {
    return isInRange(mass)
        && isInRange(EXACT.vector(1, x -> map.alpha()))
        && map.kernel().rows().stream().allMatch(OrbitBall::isInRange);
  }

  private static boolean isInRange(Vector<BigRational> vector) {
    // The numerators are below 2^bits, and the denominator is at least 2^(length − 1).
    RationalVector entries = RationalVector.from(vector);
    return entries.numerators().bits() - entries.denominator().bitLength() + 1
        <= Integer.numberOfTrailingZeros(RANGE);
  }
}
