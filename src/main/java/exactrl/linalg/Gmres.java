package exactrl.linalg;

import static exactrl.enclosure.DoubleArrays.addMultiple;
import static exactrl.enclosure.DoubleArrays.dot;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.UnaryOperator;

/** Restarted GMRES in doubles. It promises nothing: its caller checks the residual. */
public final class Gmres {
  private static final int MAX_BASIS = 400;
  private static final int MAX_BASIS_ENTRIES = 1 << 24;

  /** A round that leaves more than this share of the residual is the last. */
  private static final double STAGNATION = 0.9;

  /**
   * Past this share of its first residual a round loses orthogonality, and a restart gains more.
   */
  private static final double ROUND_GAIN = 1e-10;

  private Gmres() {}

  /**
   * The best finite x found for A·x = b.
   *
   * @param operator returns A·x in a new array
   * @param tolerance the Euclidean norm of a residual that is small enough
   * @param steps about how often to apply A at most
   * @param progress told after each step how far along it is, from 0 to 1
   */
  public static double[] solve(
      UnaryOperator<double[]> operator,
      double[] target,
      double tolerance,
      int steps,
      DoubleConsumer progress) {
    int room = Math.max(1, Math.min(MAX_BASIS, MAX_BASIS_ENTRIES / target.length));
    double[] best = new double[target.length];
    double[] residual = target.clone();
    double norm = norm(residual);
    double first = norm;
    DoubleConsumer watch =
        now ->
            progress.accept(
                Math.min(1, StrictMath.log(now / first) / StrictMath.log(tolerance / first)));
    for (int left = steps; left > 0 && norm > tolerance; ) {
      double[] next = best.clone();
      left -= improve(operator, next, residual, tolerance, Math.min(room, left), watch);
      residual = target.clone();
      addMultiple(residual, -1, operator.apply(next));
      double before = norm;
      norm = norm(residual);
      best = norm < before ? next : best;
      left = norm < STAGNATION * before ? left : 0;
    }
    return best;
  }

  /**
   * Adds the best correction in the residual's Krylov space, and returns that space's dimension.
   */
  private static int improve(
      UnaryOperator<double[]> operator,
      double[] x,
      double[] residual,
      double tolerance,
      int room,
      DoubleConsumer watch) {
    List<double[]> basis = new ArrayList<>();
    List<double[]> triangle = new ArrayList<>();
    double[] cosines = new double[room];
    double[] sines = new double[room];
    double[] rotated = new double[room + 1];
    double[] next = residual;
    double length = norm(residual);
    rotated[0] = length;
    double enough = Math.max(tolerance, ROUND_GAIN * length);
    int k = 0;
    for (; k < room && Math.abs(rotated[k]) > enough; k++) {
      double[] unit = new double[x.length];
      addMultiple(unit, 1 / length, next);
      basis.add(unit);
      next = operator.apply(unit);
      double[] column = new double[k + 1];
      for (int i = 0; i <= k; i++) {
        column[i] = dot(next, basis.get(i));
        addMultiple(next, -column[i], basis.get(i));
      }
      length = norm(next);
      for (int i = 0; i < k; i++) {
        double upper = cosines[i] * column[i] + sines[i] * column[i + 1];
        column[i + 1] = cosines[i] * column[i + 1] - sines[i] * column[i];
        column[i] = upper;
      }
      double diagonal = StrictMath.hypot(column[k], length);
      cosines[k] = column[k] / diagonal;
      sines[k] = length / diagonal;
      column[k] = diagonal;
      triangle.add(column);
      rotated[k + 1] = -sines[k] * rotated[k];
      rotated[k] *= cosines[k];
      watch.accept(Math.abs(rotated[k + 1]));
    }
    for (int j = k - 1; j >= 0; j--) {
      double[] column = triangle.get(j);
      double weight = rotated[j] / column[j];
      addMultiple(x, weight, basis.get(j));
      for (int i = 0; i < j; i++) {
        rotated[i] -= weight * column[i];
      }
    }
    return k;
  }

  private static double norm(double[] vector) {
    return Math.sqrt(dot(vector, vector));
  }
}
