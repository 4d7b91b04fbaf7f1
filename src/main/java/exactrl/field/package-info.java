/**
 * Ordered fields, with their vectors and matrices: exact, and in doubles.
 *
 * <pre>{@code
 * Vector<BigRational> exact = Fields.EXACT.vectorOf("0.1", "0.2");
 * Vector<Double> rounded = Fields.DOUBLE.vectorOf("0.1", "0.2");
 * System.out.println(Rationals.parse("0.3").equals(exact.sum())); // prints true
 * System.out.println(rounded.sum()); // prints 0.30000000000000004
 * }</pre>
 */
@NullMarked
package exactrl.field;

import org.jspecify.annotations.NullMarked;
