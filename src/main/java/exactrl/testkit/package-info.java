/**
 * For tests on the JVM: jqwik arbitraries, Hamcrest matchers and the conformance suite for JUnit.
 */
@NullMarked
package exactrl.testkit;

import org.jspecify.annotations.NullMarked;
