/**
 * Exact linear systems, linear programs, and the stability of matrices.
 *
 * <pre>{@code
 * Optional<Vector<BigRational>> x =
 *     LinearSystems.solve(Fields.EXACT.matrixOf("2 1", "1 3"), Fields.EXACT.vectorOf("1", "0"));
 * }</pre>
 */
@NullMarked
package exactrl.linalg;

import org.jspecify.annotations.NullMarked;
