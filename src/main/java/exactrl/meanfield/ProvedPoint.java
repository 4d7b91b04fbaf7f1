package exactrl.meanfield;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Vector;
import exactrl.meanfield.OrbitPoint.Decisions;

/** A point of an exact orbit, held as fractions or in a ball too small to leave any doubt. */
public sealed interface ProvedPoint permits ExactPoint, OrbitBall {
  Vector<BigRational> centre();

  /** At least the ℓ¹ distance from the centre to the point; 0 if they are the same. */
  BigRational radius();

  /** Those of the point itself. */
  Decisions decisions();

  /** The largest magnitude of the centre's masses. */
  double largestMass();

  /** How far each of these finite masses is above the centre's. */
  double[] massErrors(Vector<Double> masses);

  /** The same for the activation. */
  double[] activationErrors(Vector<Double> activation);
}
