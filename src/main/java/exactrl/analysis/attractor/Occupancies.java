package exactrl.analysis.attractor;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Limits;
import exactrl.Work;
import exactrl.field.Vector;
import exactrl.meanfield.ArmClasses;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * The stationary occupancies that some policies allow. Those of one class of arms form a simplex,
 * so together they form a product of simplices, whose edges join corners that differ in one class.
 *
 * @param laws for each class, the vertices of its simplex
 */
record Occupancies(ArmClasses classes, List<List<Law>> laws) {
  private static final int MAX_CORNERS = 1 << 12;

  /** A stationary law over one class's states, and by how much its active mass exceeds α. */
  record Law(Vector<BigRational> mass, BigRational excess) {}

  /** The occupancies whose active mass is α. The dimension is negative if there are none. */
  record Section(Set<Vector<BigRational>> vertices, int dimension) {}

  Section section() {
    Set<Vector<BigRational>> vertices = new TreeSet<>(FixedPoints::lexicographically);
    List<Vector<BigRational>> excesses =
        laws.stream().map(own -> EXACT.vector(own.size(), i -> own.get(i).excess())).toList();
    int least = weighted(excesses.stream().map(Vector::smallest).toList()).signum();
    int most = weighted(excesses.stream().map(Vector::largest).toList()).signum();
    if (least > 0 || most < 0) {
      return new Section(vertices, -1);
    }
    List<List<Law>> level = new ArrayList<>();
    for (List<Law> corner : corners()) {
      Work.checkTime();
      BigRational excess = weighted(corner.stream().map(Law::excess).toList());
      if (excess.isZero()) {
        level.add(corner);
        vertices.add(mass(corner));
      } else if (excess.signum() < 0) {
        addCrossings(corner, excess, vertices);
      }
    }
    // A section that does not cut through the product is one of its faces.
    return new Section(
        vertices,
        least < 0 && most > 0
            ? laws.stream().mapToInt(own -> own.size() - 1).sum() - 1
            : IntStream.range(0, laws.size()).map(c -> choices(level, c) - 1).sum());
  }

  /** The points at which the edges from a corner below α pass it. */
  private void addCrossings(List<Law> low, BigRational lowExcess, Set<Vector<BigRational>> into) {
    for (int c = 0; c < low.size(); c++) {
      for (Law other : laws.get(c)) {
        List<Law> high = new ArrayList<>(low);
        high.set(c, other);
        BigRational highExcess = weighted(high.stream().map(Law::excess).toList());
        if (highExcess.signum() > 0) {
          Vector<BigRational> mix = mass(low).scale(highExcess).minus(mass(high).scale(lowExcess));
          into.add(mix.dividedBy(mix.sum()));
        }
      }
    }
  }

  /** Each way to choose one law for each class. */
  private List<List<Law>> corners() {
    List<List<Law>> corners = List.of(List.of());
    for (List<Law> own : laws) {
      Limits.require(
          "classes",
          "the number of ways to choose a closed set of states in each class",
          (long) corners.size() * own.size(),
          Math.max(MAX_CORNERS, 2L * classes.states()));
      List<List<Law>> longer = new ArrayList<>();
      for (List<Law> corner : corners) {
        for (Law law : own) {
          longer.add(new ArrayList<>(corner));
          longer.get(longer.size() - 1).add(law);
        }
      }
      corners = longer;
    }
    return corners;
  }

  private static int choices(List<List<Law>> corners, int c) {
    // Comparing the laws themselves would bring their long entries to lowest terms.
    Set<Law> chosen = Collections.newSetFromMap(new IdentityHashMap<>());
    corners.forEach(corner -> chosen.add(corner.get(c)));
    return chosen.size();
  }

  private BigRational weighted(List<BigRational> byClass) {
    return classes.shares().dot(EXACT.vector(byClass));
  }

  private Vector<BigRational> mass(List<Law> corner) {
    return IntStream.range(0, corner.size())
        .mapToObj(c -> corner.get(c).mass().scale(classes.shares().get(c)))
        .reduce(Vector::concat)
        .orElseThrow();
  }
}
