package exactrl.analysis.attractor;

import static exactrl.enclosure.DoubleArrays.addMultiple;
import static exactrl.enclosure.DoubleArrays.dot;

import exactrl.Work;
import java.util.ArrayList;
import java.util.List;

/** Limited-memory BFGS with backtracking, for a smooth function that is never negative. */
final class QuasiNewton {
  private static final int MEMORY = 8;
  private static final int PATIENCE = 100;

  interface Objective {
    /** The value, and its gradient added to an array of zeros. */
    double evaluate(double[] point, double[] gradient);

    /** Whether the point last evaluated will do, or no more evaluations are allowed. */
    boolean isFinished();
  }

  private QuasiNewton() {}

  /** The point last evaluated. Gives up when the value falls by under 5% in a hundred tries. */
  static double[] minimize(Objective objective, double[] start, int evaluations) {
    List<double[]> moves = new ArrayList<>();
    List<double[]> changes = new ArrayList<>();
    double[] point = start;
    double[] gradient = new double[start.length];
    double value = objective.evaluate(point, gradient);
    double earlier = value;
    double[] move = Dense.scaled(gradient, -1 / Math.sqrt(dot(gradient, gradient)));
    double[] tried = point;
    for (int count = 1; count < evaluations && !objective.isFinished(); count++) {
      Work.checkTime();
      tried = point.clone();
      addMultiple(tried, 1, move);
      double[] slope = new double[start.length];
      double triedValue = objective.evaluate(tried, slope);
      if (triedValue <= value + 1e-4 * dot(gradient, move)) {
        double[] change = slope.clone();
        addMultiple(change, -1, gradient);
        if (dot(move, change) > 0) {
          moves.add(move);
          changes.add(change);
        }
        if (moves.size() > MEMORY) {
          moves.remove(0);
          changes.remove(0);
        }
        point = tried;
        gradient = slope;
        value = triedValue;
        move = direction(gradient, moves, changes);
      } else {
        move = Dense.scaled(move, 0.3);
      }
      if (count % PATIENCE == 0) {
        if (!(value < 0.95 * earlier)) {
          break;
        }
        earlier = value;
      }
    }
    return tried;
  }

  private static double[] direction(
      double[] gradient, List<double[]> moves, List<double[]> changes) {
    double[] direction = Dense.scaled(gradient, -1);
    int count = moves.size();
    double[] curvature = new double[count];
    double[] share = new double[count];
    for (int i = count - 1; i >= 0; i--) {
      curvature[i] = dot(moves.get(i), changes.get(i));
      share[i] = dot(moves.get(i), direction) / curvature[i];
      addMultiple(direction, -share[i], changes.get(i));
    }
    if (count > 0) {
      double[] last = changes.get(count - 1);
      direction = Dense.scaled(direction, curvature[count - 1] / dot(last, last));
    }
    for (int i = 0; i < count; i++) {
      double back = dot(changes.get(i), direction) / curvature[i];
      addMultiple(direction, share[i] - back, moves.get(i));
    }
    return direction;
  }
}
