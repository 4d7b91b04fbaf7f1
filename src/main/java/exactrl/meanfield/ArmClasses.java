package exactrl.meanfield;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.enclosure.Interval;
import exactrl.enclosure.Rounding;
import exactrl.field.Matrix;
import exactrl.field.RationalVector;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.integer.IntegerVector;
import exactrl.numeral.Numerals;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The kinds of arm in a bandit. Each class has a run of consecutive states, which its arms never
 * leave, and a fixed share of the arms. So a mass lies in a product of simplices, the
 * <i>domain</i>, whose <i>tangent space</i> holds the vectors that sum to 0 in each class. A plain
 * bandit has one class with share 1.
 */
public final class ArmClasses {
  /** How far a typed share or sum may be off, relatively: as far as a row's sum. */
  private static final BigRational TOLERANCE = Rationals.of(1, 1_000_000);

  /** Each class's first state, and then the number of states. */
  private final int[] starts;

  private final List<Integer> sizes;
  private final Vector<BigRational> shares;
  private final List<Interval> enclosedShares;

  private ArmClasses(int[] starts, Vector<BigRational> shares) {
    this.starts = starts;
    sizes = IntStream.range(1, starts.length).mapToObj(c -> starts[c] - starts[c - 1]).toList();
    this.shares = EXACT.vectorOf(shares);
    enclosedShares = shares.toList().stream().map(Interval::of).toList();
  }

  public static ArmClasses single(int states) {
    return new ArmClasses(new int[] {0, states}, EXACT.vector(List.of(BigRational.ONE)));
  }

  /**
   * From each class's number of states and its share.
   *
   * @throws InvalidInputException unless all are positive, and the shares sum to within 1e-6 of 1
   */
  public static ArmClasses of(List<Integer> sizes, Vector<BigRational> shares) {
    if (sizes.isEmpty() || sizes.size() != shares.size()) {
      throw new InvalidInputException("classes", "needs at least one class, and a share for each");
    }
    int[] starts = new int[sizes.size() + 1];
    for (int c = 0; c < sizes.size(); c++) {
      if (sizes.get(c) < 1) {
        throw new InvalidInputException(place(c, "P0"), "has no states");
      }
      if (shares.get(c).signum() <= 0) {
        throw new InvalidInputException(
            place(c, "share"), "is " + Numerals.brief(shares.get(c)) + ", but must be positive");
      }
      starts[c + 1] = starts[c] + sizes.get(c);
    }
    if (!isNear(shares.sum(), BigRational.ONE)) {
      throw new InvalidInputException(
          "classes",
          "the shares sum to "
              + Numerals.brief(shares.sum())
              + ", not 1; write each as a fraction of all the arms, such as 1/3");
    }
    return new ArmClasses(starts, shares);
  }

  /** What errors call a field of a class. */
  public static String place(int c, String field) {
    return "classes[" + c + "]." + field;
  }

  public int count() {
    return starts.length - 1;
  }

  public boolean isSingle() {
    return count() == 1;
  }

  public int states() {
    return starts[count()];
  }

  /** The first state of a class. */
  public int start(int c) {
    return starts[c];
  }

  /** One past its last state. */
  public int end(int c) {
    return starts[c + 1];
  }

  public List<Integer> sizes() {
    return sizes;
  }

  public int classOf(int state) {
    int found = Arrays.binarySearch(starts, state);
    return found >= 0 ? found : -found - 2;
  }

  public Vector<BigRational> shares() {
    return shares;
  }

  /** These classes, with shares that sum to exactly 1. */
  public ArmClasses normalized() {
    return new ArmClasses(starts, shares.dividedBy(shares.sum()));
  }

  /** The entries of a class's states. */
  public <T> Vector<T> part(int c, Vector<T> vector) {
    return vector.slice(start(c), end(c));
  }

  /** The rows and columns of a class's states. */
  public Matrix<BigRational> block(int c, Matrix<BigRational> matrix) {
    return isSingle()
        ? matrix
        : EXACT.matrix(
            IntStream.range(start(c), end(c)).mapToObj(x -> part(c, matrix.row(x))).toList());
  }

  /** A vector over a class's states, with 0 for all the others. */
  Vector<BigRational> padded(int c, Vector<BigRational> part) {
    return part.select(
        IntStream.range(0, states())
            .map(x -> start(c) <= x && x < end(c) ? x - start(c) : Vector.NONE)
            .toArray());
  }

  /** 1 in the states of a class, and 0 elsewhere. */
  public Vector<BigRational> indicator(int c) {
    return padded(c, EXACT.vector(end(c) - start(c), x -> BigRational.ONE));
  }

  /** A vector's total in each class. */
  public Vector<BigRational> sums(Vector<BigRational> vector) {
    return EXACT.vector(count(), c -> part(c, vector).sum());
  }

  /** Whether a mass lies in the domain. */
  public boolean contains(Vector<BigRational> mass) {
    return mass.size() == states()
        && Distributions.isDist(mass)
        && (isSingle() || sums(mass).equals(shares));
  }

  /** Each class's share, spread evenly over its states. */
  public Vector<BigRational> uniformMass() {
    return states() == 0
        ? EXACT.vector(List.of())
        : rescaled(EXACT.vector(states(), x -> BigRational.ONE));
  }

  /** A mass with each class scaled to its share. No class may sum to 0. */
  public Vector<BigRational> rescaled(Vector<BigRational> mass) {
    Vector<BigRational> sums = sums(mass);
    return IntStream.range(0, count())
        .mapToObj(c -> part(c, mass).scale(EXACT.divide(shares.get(c), sums.get(c))))
        .reduce(Vector::concat)
        .orElseThrow();
  }

  /** The sign of the largest m·column over the domain. It reduces no long fraction. */
  public int signOfMaximum(Vector<BigRational> column) {
    IntegerVector entries = RationalVector.from(column).numerators();
    IntegerVector weights = RationalVector.from(shares).numerators();
    BigInteger most = BigInteger.ZERO;
    for (int c = 0; c < count(); c++) {
      BigInteger best =
          IntStream.range(start(c), end(c))
              .mapToObj(entries::get)
              .reduce(BigInteger::max)
              .orElseThrow();
      most = most.add(best.multiply(weights.get(c)));
    }
    return most.signum();
  }

  /** Whether m·column is 0 all over the domain, which with several classes needs no entry to be. */
  public boolean vanishes(Vector<BigRational> column) {
    return signOfMaximum(column) == 0
        && signOfMaximum(column.subtractedFrom(BigRational.ZERO)) == 0;
  }

  /** At least the largest m·column over the domain. */
  public double maximumBound(double[] column) {
    double most = 0;
    for (int c = 0; c < count(); c++) {
      double best = Double.NEGATIVE_INFINITY;
      for (int x = start(c); x < end(c); x++) {
        best = Math.max(best, column[x]);
      }
      Interval share = enclosedShares.get(c);
      most = Rounding.addUp(most, Math.nextUp(best * (best < 0 ? share.lo() : share.hi())));
    }
    return most;
  }

  /**
   * Π·K, where Π restores the shares of any mass by way of each class's last state. It agrees with
   * K on the domain. If K keeps each class's mass, then Π·K is stable on the vectors that sum to 0
   * exactly when K is stable on the tangent space, and its fixed points have the shares.
   */
  public Matrix<BigRational> confined(Matrix<BigRational> k) {
    if (isSingle()) {
      return k;
    }
    List<Vector<BigRational>> lasts =
        IntStream.range(0, count()).mapToObj(c -> k.row(end(c) - 1)).toList();
    Vector<BigRational> corner = shares.times(EXACT.matrix(lasts));
    List<Vector<BigRational>> rows = new ArrayList<>();
    for (int x = 0; x < states(); x++) {
      rows.add(k.row(x).minus(lasts.get(classOf(x))).plus(corner));
    }
    return EXACT.matrix(rows);
  }

  /** All the states but each class's last. Their masses are coordinates for the domain. */
  public int[] freeStates() {
    return IntStream.range(0, states()).filter(x -> x + 1 < end(classOf(x))).toArray();
  }

  /**
   * The images under K of an affine basis of the domain: a point for each free state, which has
   * mass 1 there and none in the others, and then the point with no mass in any.
   */
  public Matrix<BigRational> onBasis(Matrix<BigRational> k) {
    return EXACT.matrix(
        IntStream.concat(Arrays.stream(freeStates()), IntStream.of(states() - 1))
            .mapToObj(confined(k)::row)
            .toList());
  }

  /** Refuses a matrix that moves arms from one class to another. */
  void requireClosed(String name, Matrix<BigRational> matrix) {
    for (int x = 0; x < states() && !isSingle(); x++) {
      IntegerVector row = RationalVector.from(matrix.row(x)).numerators();
      int own = classOf(x);
      if (IntStream.range(0, states()).anyMatch(y -> row.signum(y) != 0 && classOf(y) != own)) {
        throw new InvalidInputException(name + "[" + x + "]", "leads out of class " + own);
      }
    }
  }

  /** Refuses a start that breaks the shares of several classes by more than rounding. */
  void requireShares(Vector<BigRational> mass) {
    for (int c = 0; c < count() && !isSingle(); c++) {
      BigRational sum = part(c, mass).sum();
      if (!isNear(sum, shares.get(c))) {
        throw new InvalidInputException(
            "mass",
            "gives %s to class %s (states %s to %s), whose share is %s"
                .formatted(
                    Numerals.brief(sum), c, start(c), end(c) - 1, Numerals.brief(shares.get(c))));
      }
    }
  }

  private static boolean isNear(BigRational value, BigRational target) {
    return EXACT.lessOrEqual(
        EXACT.subtract(value, target).abs(), EXACT.multiply(TOLERANCE, target));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ArmClasses classes
        && Arrays.equals(starts, classes.starts)
        && shares.equals(classes.shares);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(starts) + shares.hashCode();
  }

  @Override
  public String toString() {
    return "classes of " + sizes() + " states with the shares " + shares;
  }
}
