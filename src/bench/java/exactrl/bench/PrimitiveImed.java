package exactrl.bench;

import java.util.Arrays;

/** IMED-RL with the default parameters as plain loops over dense arrays: the baseline. */
final class PrimitiveImed {
  private static final int REWARD_VALUES = 8;

  private final int states;
  private final int actions;
  private final int[][] pulls;
  private final double[][] means;
  private final double[][][] rows;
  private final boolean[][] skeleton;
  private final double[][][] rewards;
  private final int[][][] rewardCounts;
  private final double[] q;
  private final double[] z;
  private final double[] p;
  private double[] phi;
  private double[] next;

  PrimitiveImed(int states, int actions) {
    this.states = states;
    this.actions = actions;
    pulls = new int[states][actions];
    means = new double[states][actions];
    rows = new double[states][actions][states];
    skeleton = new boolean[states][actions];
    rewards = new double[states][actions][REWARD_VALUES];
    rewardCounts = new int[states][actions][REWARD_VALUES];
    q = new double[actions];
    z = new double[states * REWARD_VALUES];
    p = new double[z.length];
    phi = new double[states];
    next = new double[states];
    for (int s = 0; s < states; s++) {
      for (int a = 0; a < actions; a++) {
        means[s][a] = 0.5;
        rewards[s][a][0] = 0.5;
        rewardCounts[s][a][0] = 1;
        skeleton[s][a] = true;
        Arrays.fill(rows[s][a], 1.0 / states);
      }
    }
  }

  double phiSum() {
    return Arrays.stream(phi).sum();
  }

  void update(int s, int a, double reward, int successor) {
    int n = ++pulls[s][a];
    means[s][a] = (n * means[s][a] + reward) / (n + 1);
    for (int y = 0; y < states; y++) {
      rows[s][a][y] = (n * rows[s][a][y] + (y == successor ? 1 : 0)) / (n + 1);
    }
    int slot = 0;
    while (rewardCounts[s][a][slot] > 0 && rewards[s][a][slot] != reward) {
      slot++;
    }
    rewards[s][a][slot] = reward;
    rewardCounts[s][a][slot]++;
    int most = 0;
    for (int count : pulls[s]) {
      most = Math.max(most, count);
    }
    double ln = Math.log(most);
    for (int b = 0; b < actions; b++) {
      skeleton[s][b] = pulls[s][b] >= ln * ln;
    }
  }

  int play(int s) {
    for (int a = 0; a < actions; a++) {
      if (pulls[s][a] == 0) {
        return a;
      }
    }
    valueIteration();
    double mu = Double.NEGATIVE_INFINITY;
    for (int a = 0; a < actions; a++) {
      q[a] = value(s, a);
      mu = Math.max(mu, q[a]);
    }
    double bound = 1;
    for (double entry : phi) {
      bound = Math.max(bound, 1 + entry);
    }
    int best = 0;
    double least = Double.POSITIVE_INFINITY;
    for (int a = 0; a < actions; a++) {
      double index =
          Math.log(pulls[s][a]) + (q[a] >= mu ? 0 : pulls[s][a] * divergence(s, a, mu, bound));
      if (index < least) {
        least = index;
        best = a;
      }
    }
    return best;
  }

  private void valueIteration() {
    double change = 1;
    for (int sweeps = 0; sweeps < 3000 && change >= 1e-3; sweeps++) {
      double smallest = Double.POSITIVE_INFINITY;
      for (int s = 0; s < states; s++) {
        double largest = Double.NEGATIVE_INFINITY;
        for (int a = 0; a < actions; a++) {
          if (skeleton[s][a]) {
            largest = Math.max(largest, value(s, a));
          }
        }
        next[s] = largest;
        smallest = Math.min(smallest, largest);
      }
      change = 0;
      for (int s = 0; s < states; s++) {
        next[s] -= smallest;
        change = Math.max(change, Math.abs(next[s] - phi[s]));
      }
      double[] old = phi;
      phi = next;
      next = old;
    }
  }

  private double value(int s, int a) {
    double[] row = rows[s][a];
    double sum = means[s][a];
    for (int y = 0; y < states; y++) {
      sum += row[y] * phi[y];
    }
    return sum;
  }

  private double divergence(int s, int a, double mu, double bound) {
    int atoms = 0;
    for (int slot = 0; rewardCounts[s][a][slot] > 0; slot++) {
      double share = rewardCounts[s][a][slot] / (pulls[s][a] + 1.0);
      for (int y = 0; y < states; y++) {
        z[atoms] = (bound - (rewards[s][a][slot] + phi[y])) / (bound - mu);
        p[atoms++] = share * rows[s][a][y];
      }
    }
    double t = 0;
    for (double step = 1; step > 1e-6 * Math.min(t, 1 - t) && t < 1 - 1e-15; t += step) {
      double slope = 0;
      double curvature = 0;
      for (int i = 0; i < atoms; i++) {
        double ratio = (z[i] - 1) / (1 - t + t * z[i]);
        slope += p[i] * ratio;
        curvature += p[i] * ratio * ratio;
      }
      step = (1 - t) * slope / (slope + (1 - t) * curvature);
    }
    double sum = 0;
    for (int i = 0; i < atoms; i++) {
      sum += p[i] * Math.log(1 - t + t * z[i]);
    }
    return sum;
  }
}
