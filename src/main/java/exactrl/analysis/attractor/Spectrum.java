package exactrl.analysis.attractor;

import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;

/** The eigenvalues and unit eigenvectors of a symmetric matrix; NaN if the iteration fails. */
final class Spectrum {
  private final EigenDecomposition_F64<DMatrixRMaj> eigen;
  private final int size;
  private final boolean converged;

  Spectrum(double[][] symmetric) {
    size = symmetric.length;
    eigen = DecompositionFactory_DDRM.eig(size, true, true);
    converged = eigen.decompose(new DMatrixRMaj(symmetric));
  }

  double value(int index) {
    return converged ? eigen.getEigenvalue(index).real : Double.NaN;
  }

  double[] vector(int index) {
    return converged ? eigen.getEigenVector(index).data : new double[size];
  }

  double smallest() {
    return IntStream.range(0, size).mapToDouble(this::value).min().orElseThrow();
  }
}
