package exactrl.audit;

import static exactrl.enclosure.Rounding.addUp;
import static exactrl.enclosure.Rounding.multiplyUp;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Work;
import exactrl.enclosure.DyadicMatrixBall;
import exactrl.enclosure.ErrorGrowth;
import exactrl.enclosure.ErrorGrowth.Block;
import exactrl.field.Doubles;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.meanfield.Piece;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * How the slopes of a periodic itinerary shrink errors. A lap is a number of periods whose product
 * at least halves every vector that sums to 0. What is left of other vectors is a multiple of a
 * direction w, one for each step of the period, which sums to 1. Any such w would be sound.
 *
 * @param ofStart at least {@link ErrorGrowth#ofStart} at every step of a lap
 * @param ofSteps at least {@link ErrorGrowth#ofSteps} at every step of a lap
 * @param directionNorm at least ‖w‖
 * @param directionDefect at least ‖w·A − w′‖, where A is the step's slope and w′ the next w
 */
record Attraction(double ofStart, double ofSteps, double directionNorm, double directionDefect) {
  private static final int LONGEST_LAP = 1 << 20;
  private static final int BITS = 160;

  /** This many squarings of a lap leave 2^−64 of all but the direction. */
  private static final int SQUARINGS = 6;

  static Attraction of(List<Piece> itinerary) throws Tube.NotFound {
    Map<Piece, Block> slopes = new HashMap<>();
    ErrorGrowth growth = ErrorGrowth.START;
    double ofStart = 1;
    double ofSteps = 0;
    int done = 0;
    for (int lap = itinerary.size(); lap <= LONGEST_LAP && ofStart < 0x1p50; lap *= 2) {
      Work.checkTime();
      for (; done < lap; done++) {
        Piece piece = itinerary.get(done % itinerary.size());
        growth = growth.then(slopes.computeIfAbsent(piece, each -> Block.of(each.slopeBall(BITS))));
        ofStart = Math.max(ofStart, growth.ofStart());
        ofSteps = Math.max(ofSteps, growth.ofSteps());
      }
      DyadicMatrixBall product = growth.product().orElseThrow();
      // A matrix shrinks vectors that sum to 0 by half the largest distance between its rows.
      if (product.inDoubles().spreadBound() <= 0.5) {
        return withDirections(ofStart, ofSteps, itinerary, product);
      }
    }
    throw new Tube.NotFound("the orbit's limit was not shown to attract the masses around it");
  }

  /**
   * At least ‖v‖ at every step of v′ = v·A + ν, if each v sums to 0. Over a lap ‖v‖ goes to at most
   * ‖v‖/2 + ofSteps·‖ν‖, so at the start of a lap it never passes the larger of its first value and
   * 2·ofSteps·‖ν‖.
   */
  double bound(double start, double nu) {
    double added = multiplyUp(ofSteps, nu);
    return addUp(multiplyUp(ofStart, Math.max(start, 2 * added)), added);
  }

  private static Attraction withDirections(
      double ofStart, double ofSteps, List<Piece> itinerary, DyadicMatrixBall lap)
      throws Tube.NotFound {
    DyadicMatrixBall limit = lap;
    for (int i = 0; i < SQUARINGS; i++) {
      limit = limit.times(limit);
    }
    List<Vector<BigRational>> directions = new ArrayList<>();
    List<Vector<BigRational>> images = new ArrayList<>();
    Vector<BigRational> next = RationalVector.of(limit.rows().get(0), BigInteger.ONE);
    for (Piece piece : itinerary) {
      Vector<BigRational> direction = shortWithSumOne(next);
      next = direction.times(piece.slope());
      directions.add(direction);
      images.add(next);
    }
    int period = itinerary.size();
    return new Attraction(
        ofStart,
        ofSteps,
        Tube.most(directions.stream().map(Tube::norm)),
        Tube.most(
            IntStream.range(0, period)
                .mapToObj(t -> Tube.norm(images.get(t).minus(directions.get((t + 1) % period))))));
  }

  private static Vector<BigRational> shortWithSumOne(Vector<BigRational> vector)
      throws Tube.NotFound {
    Vector<Double> near = Doubles.vector(Doubles.nearest(vector));
    if (!RoundingError.isFinite(near) || Doubles.exactly(near).sum().isZero()) {
      throw new Tube.NotFound("the rows in use are far from summing to 1");
    }
    Vector<BigRational> rounded = Doubles.exactly(near);
    return EXACT.vectorOf(rounded.dividedBy(rounded.sum()));
  }
}
