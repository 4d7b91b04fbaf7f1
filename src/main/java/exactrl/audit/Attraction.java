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
import exactrl.field.Identity;
import exactrl.field.RationalVector;
import exactrl.field.Vector;
import exactrl.meanfield.ArmClasses;
import exactrl.meanfield.Piece;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How the slopes of a periodic itinerary shrink errors. A lap is a number of periods whose product
 * at least halves every vector that sums to 0 in each class. What is left of other vectors is a
 * multiple of a direction w, one for each step of the period, which sums to 1. Any such w would be
 * sound. Several classes of arms have a w each, which sums to 1 in its own class and to 0 in the
 * others.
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

  static Attraction of(List<Piece> itinerary, ArmClasses classes) throws Tube.NotFound {
    Map<Piece, Block> slopes = new HashMap<>();
    ErrorGrowth growth = ErrorGrowth.START;
    double ofStart = 1;
    double ofSteps = 0;
    int done = 0;
    for (int lap = itinerary.size(); lap <= LONGEST_LAP && ofStart < 0x1p50; lap *= 2) {
      Work.checkTime();
      for (; done < lap; done++) {
        Piece piece = itinerary.get(done % itinerary.size());
        growth =
            growth.then(
                slopes.computeIfAbsent(
                    piece,
                    each ->
                        Block.of(
                            DyadicMatrixBall.around(RationalVector.rowsOf(each.slope()), BITS))));
        ofStart = Math.max(ofStart, growth.ofStart());
        ofSteps = Math.max(ofSteps, growth.ofSteps());
      }
      DyadicMatrixBall product = growth.product().orElseThrow();
      if (product.inDoubles().spreadBound(classes.sizes()) <= 0.5) {
        return withDirections(ofStart, ofSteps, itinerary, product, classes);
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
      double ofStart,
      double ofSteps,
      List<Piece> itinerary,
      DyadicMatrixBall lap,
      ArmClasses classes)
      throws Tube.NotFound {
    DyadicMatrixBall limit = lap;
    for (int i = 0; i < SQUARINGS; i++) {
      limit = limit.times(limit);
    }
    List<BigRational> norms = new ArrayList<>();
    List<BigRational> defects = new ArrayList<>();
    for (int c = 0; c < classes.count(); c++) {
      Vector<BigRational> first =
          direction(
              RationalVector.of(limit.rows().get(classes.start(c)), BigInteger.ONE), classes, c);
      Vector<BigRational> direction = first;
      for (int t = 0; t < itinerary.size(); t++) {
        norms.add(Tube.norm(direction));
        Vector<BigRational> image = direction.times(itinerary.get(t).slope());
        direction = t + 1 == itinerary.size() ? first : direction(image, classes, c);
        defects.add(Tube.norm(image.minus(direction)));
      }
    }
    return new Attraction(ofStart, ofSteps, Tube.most(norms.stream()), Tube.most(defects.stream()));
  }

  /** A short multiple of a vector, whose stray sums in other classes are moved to this one. */
  private static Vector<BigRational> direction(
      Vector<BigRational> vector, ArmClasses classes, int c) throws Tube.NotFound {
    Vector<BigRational> direction = shortWithSumOne(vector);
    Vector<BigRational> own = Identity.row(EXACT, vector.size(), classes.start(c));
    for (int other = 0; other < classes.count(); other++) {
      Vector<BigRational> move =
          own.minus(Identity.row(EXACT, vector.size(), classes.start(other)));
      direction = direction.plus(move.scale(classes.part(other, direction).sum()));
    }
    return direction;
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
