package exactrl.meanfield;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Work;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.integer.Denominator;
import exactrl.integer.Fractions;
import exactrl.integer.MatrixWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A long exact orbit, many steps at a time. Balls find the pieces that it passes through. On each,
 * Φ is one matrix applied to (m, α), so a stretch that repeats is one product.
 */
final class Leaps {
  /** Fractions that stay this short are quicker to follow one step at a time. */
  private static final int SHORT_BITS = 128;

  private static final int BALL_BITS = 168;

  private final MeanFieldMap<BigRational> map;
  private final Pieces pieces;
  private final MatrixWords<Piece> words = new MatrixWords<>(Leaps::matrixOf);

  private Leaps(MeanFieldMap<BigRational> map, Vector<BigRational> start) {
    this.map = map;
    this.pieces = new Pieces(map, start);
  }

  /** A product of matrices costs as many steps as there are states. */
  static boolean pay(MeanFieldMap<?> map, int steps) {
    return steps >= 64 + 8L * map.ranking().size() && map.kernel().asRationals().isPresent();
  }

  /** As {@link MeanFieldMap#iterate}, where leaps {@link #pay}, and so T is BigRational. */
  @SuppressWarnings("unchecked")
  static <T> Vector<T> iterate(MeanFieldMap<T> map, Vector<T> mass, int steps) {
    Vector<BigRational> start = (Vector<BigRational>) mass;
    Leaps leaps = new Leaps((MeanFieldMap<BigRational>) map, start);
    return mass.field().vectorOf(leaps.follow(start, steps));
  }

  private Vector<BigRational> follow(Vector<BigRational> start, int steps) {
    Vector<BigRational> mass = start;
    // After each doubt, twice as many steps are taken one by one.
    for (int done = 0, single = 2; done < steps; single *= 2) {
      boolean isShort = RationalVector.from(mass).denominator().bitLength() <= SHORT_BITS;
      if (!isShort && pay(map, steps - done)) {
        List<Piece> itinerary = itinerary(mass, steps - done);
        mass = itinerary.isEmpty() ? mass : leap(mass, itinerary);
        done += itinerary.size();
      }
      int count = Math.min(single, steps - done);
      mass = map.stepByStep(mass, count);
      done += count;
    }
    return mass;
  }

  /** The pieces of the next steps, as far as they are sure. */
  private List<Piece> itinerary(Vector<BigRational> mass, int steps) {
    List<Piece> itinerary = new ArrayList<>();
    Optional<OrbitBall> ball = OrbitBall.around(map, pieces, mass, BALL_BITS, steps);
    while (itinerary.size() < steps && ball.filter(OrbitBall::isInsidePiece).isPresent()) {
      Work.checkTime();
      itinerary.add(ball.get().piece());
      ball = ball.map(OrbitBall::next);
    }
    return itinerary;
  }

  private Vector<BigRational> leap(Vector<BigRational> mass, List<Piece> itinerary) {
    RationalVector start = RationalVector.from(mass.concat(EXACT.vector(List.of(map.alpha()))));
    Fractions end = words.apply(new Fractions(start.numerators(), start.denominator()), itinerary);
    Denominator denominator =
        Denominator.dividingPowerOf(words.base().multiply(start.denominator()), end.denominator());
    return RationalVector.over(end.numerators(), denominator).slice(0, mass.size());
  }

  private static List<Fractions> matrixOf(Piece piece) {
    List<Vector<BigRational>> rows = new ArrayList<>();
    piece.slope().rows().forEach(row -> rows.add(row.concat(EXACT.vectorOf("0"))));
    rows.add(piece.perBudget().concat(EXACT.vectorOf("1")));
    return RationalVector.rowsOf(EXACT.matrix(rows));
  }
}
