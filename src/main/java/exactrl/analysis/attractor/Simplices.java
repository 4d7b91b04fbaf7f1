package exactrl.analysis.attractor;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.enclosure.DoubleArrays;
import exactrl.field.Doubles;
import exactrl.field.Identity;
import exactrl.field.Vector;
import exactrl.meanfield.ArmClasses;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The product of simplices on which Φ acts, in doubles for the searches. */
final class Simplices {
  final ArmClasses classes;

  /**
   * The product of no steps: {@link ArmClasses#confined} of the identity. A product that begins
   * with it has no fixed point off the domain, and a condition that vanishes there has no entries.
   */
  final double[][] projection;

  /** The columns h for which m·h ≥ 0 gives each class its share; none for a single class. */
  final List<Vector<BigRational>> exactWalls;

  final double[][] walls;

  Simplices(ArmClasses classes) {
    this.classes = classes;
    projection = Dense.of(classes.confined(Identity.matrix(EXACT, classes.states())).rows());
    exactWalls =
        IntStream.range(0, classes.isSingle() ? 0 : classes.count())
            .mapToObj(c -> classes.indicator(c).subtractedFrom(classes.shares().get(c)))
            .toList();
    walls = Dense.of(exactWalls);
  }

  double[] centre() {
    return Doubles.nearest(classes.uniformMass());
  }

  /** The corner at which each class is wholly in its state of the least cost. */
  double[] corner(IntUnaryOperator cost) {
    double[] mass = new double[classes.states()];
    for (int c = 0; c < classes.count(); c++) {
      int cheapest =
          IntStream.range(classes.start(c), classes.end(c))
              .reduce((x, y) -> cost.applyAsInt(y) < cost.applyAsInt(x) ? y : x)
              .orElseThrow();
      mass[cheapest] = Doubles.nearest(classes.shares().get(c));
    }
    return mass;
  }

  /**
   * Dobrushin's coefficient: the most by which a matrix stretches the ℓ¹ distance of two masses.
   */
  double spread(double[][] matrix) {
    return DoubleArrays.diameter(matrix, classes.sizes()) / 2;
  }
}
