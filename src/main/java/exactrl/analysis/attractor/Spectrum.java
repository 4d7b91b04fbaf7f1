package exactrl.analysis.attractor;

/**
 * The eigenvalues of a symmetric matrix of doubles, by Jacobi's rotations. It starts from the
 * eigenvectors of the matrix before, so a matrix that changes slowly takes few sweeps.
 */
final class Spectrum {
  private static final int MAX_SWEEPS = 30;
  private static final double NEGLIGIBLE = 1e-6;

  private final double[] values;
  private final double[][] vectors;

  Spectrum(int size) {
    values = new double[size];
    vectors = Dense.identity(size);
  }

  /** Moves on to this matrix. */
  Spectrum of(double[][] symmetric) {
    double[][] a = Dense.congruence(vectors, symmetric);
    boolean rotated = true;
    for (int sweep = 0; sweep < MAX_SWEEPS && rotated; sweep++) {
      rotated = false;
      for (int p = 0; p < a.length; p++) {
        for (int q = 0; q < p; q++) {
          if (Math.abs(a[p][q]) > NEGLIGIBLE) {
            rotate(a, p, q);
            rotated = true;
          }
        }
      }
    }
    for (int i = 0; i < a.length; i++) {
      values[i] = a[i][i];
    }
    return this;
  }

  double value(int index) {
    return values[index];
  }

  double[] vector(int index) {
    return vectors[index].clone();
  }

  double smallest() {
    return -Dense.largest(Dense.scaled(values, -1));
  }

  private void rotate(double[][] a, int p, int q) {
    double theta = (a[q][q] - a[p][p]) / (2 * a[p][q]);
    double tan = Math.copySign(1, theta) / (Math.abs(theta) + Math.sqrt(theta * theta + 1));
    double cos = 1 / Math.sqrt(tan * tan + 1);
    double first = a[p][p] - tan * a[p][q];
    double second = a[q][q] + tan * a[p][q];
    turn(a[p], a[q], cos, tan * cos);
    turn(vectors[p], vectors[q], cos, tan * cos);
    a[p][p] = first;
    a[q][q] = second;
    a[p][q] = 0;
    a[q][p] = 0;
    for (int i = 0; i < a.length; i++) {
      a[i][p] = a[p][i];
      a[i][q] = a[q][i];
    }
  }

  private static void turn(double[] first, double[] second, double cos, double sin) {
    for (int i = 0; i < first.length; i++) {
      double old = first[i];
      first[i] = cos * old - sin * second[i];
      second[i] = sin * old + cos * second[i];
    }
  }
}
