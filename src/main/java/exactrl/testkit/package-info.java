/**
 * For tests on the JVM: jqwik arbitraries, Hamcrest matchers and the conformance suite for JUnit.
 *
 * <pre>{@code
 * static Stream<DynamicTest> conforms() {
 *   return ConformanceTests.exact()
 *       .implementing("l1Norm", a -> a.vector("vector").abs().sum())
 *       .tests();
 * }
 * }</pre>
 */
@NullMarked
package exactrl.testkit;

import org.jspecify.annotations.NullMarked;
