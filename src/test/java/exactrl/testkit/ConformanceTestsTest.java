package exactrl.testkit;

import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.stringContainsInOrder;
import static org.junit.jupiter.api.Assertions.assertThrows;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Catalog;
import exactrl.catalog.ImedValues;
import exactrl.catalog.Value;
import exactrl.field.Doubles;
import exactrl.imed.ImedRl;
import exactrl.imed.Observation;
import exactrl.imed.Variant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.opentest4j.TestAbortedException;

class ConformanceTestsTest {
  @TestFactory
  Stream<DynamicTest> primitiveLoopsInAnotherOrderPass() {
    return ConformanceTests.inDoubles()
        .implementing(
            "l1Norm",
            a -> Arrays.stream(Doubles.toArray(a.vector("vector"))).map(Math::abs).sorted().sum())
        .implementing("meanFieldMap", ConformanceTestsTest::mapFromTheLastStateDown)
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> unreducedFractionsAndEnclosuresPass() {
    return ConformanceTests.exact()
        .implementing(
            "l1Norm",
            a ->
                a.vector("vector").toList().stream()
                    .map(BigRational::abs)
                    .reduce(BigRational.ZERO, BigRational::add))
        .implementing("multinomialImed", Catalog.standard().get("multinomialImed")::apply)
        .with(suite -> suite.withCases(30))
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> anAgentReadsItsHistoryByType() {
    return ConformanceTests.inDoubles()
        .implementing(
            "valueIteration",
            a -> {
              ImedRl<Double> agent = new ImedRl<>(ImedValues.settings(a), 0);
              for (Observation<Double> seen : a.history("history")) {
                agent.update(seen.state(), seen.action(), seen.reward(), seen.next());
              }
              agent.restartFrom(ImedValues.phi(a));
              return Map.of("phi", agent.valueIteration().phi());
            })
        .with(suite -> suite.withCases(20).withVariant(Variant.KINF))
        .tests();
  }

  @Test
  void aFailureShowsTheSmallestCaseAndTheMistake() {
    assertThat(
        failure(
            ConformanceTests.exact()
                .implementing("l1Norm", a -> a.vector("vector").sum())
                .tests()
                .toList()
                .get(0)),
        stringContainsInOrder(
            "{\"vector\":[\"-1\"]}", "expected  1", "actual    -1", "norm-without-abs"));
  }

  @Test
  void anExceptionIsAWrongAnswer() {
    assertThat(
        failure(
            ConformanceTests.exact()
                .implementing("l1Norm", a -> a.vector("vector").abs().toList().get(0))
                .with(s -> s.withCases(0))
                .tests()
                .toList()
                .get(0)),
        stringContainsInOrder("{\"vector\":[]}", "IndexOutOfBoundsException"));
  }

  @Test
  void supportingNothingDoesNotPass() {
    List<DynamicTest> tests =
        ConformanceTests.exact()
            .implementing(
                "l1Norm",
                a -> {
                  throw new UnsupportedOperationException();
                })
            .tests()
            .toList();
    assertThrows(TestAbortedException.class, tests.get(0).getExecutable());
    assertThat(failure(tests.get(1)), containsString("nothing was supported"));
  }

  @Test
  void decliningMostCasesFails() {
    DynamicTest integersOnly =
        ConformanceTests.exact()
            .implementing(
                "l1Norm",
                a -> {
                  if (!a.vector("vector").toList().stream().allMatch(BigRational::isInteger)) {
                    throw new UnsupportedOperationException();
                  }
                  return a.vector("vector").abs().sum();
                })
            .tests()
            .toList()
            .get(0);
    assertThat(failure(integersOnly), containsString("must answer at least half"));
  }

  @TestFactory
  Stream<DynamicTest> aWholeVariantOrKindOfPolicyMayBeDeclined() {
    return ConformanceTests.exact()
        .implementing(
            "skeleton",
            a -> only(a.has("variant") && a.word("variant").equals("statrl"), "skeleton", a))
        .implementing("rmabStep", a -> only(a.get("policy") instanceof Value.Struct, "rmabStep", a))
        .with(suite -> suite.withCases(30))
        .tests();
  }

  private static Object only(boolean offered, String name, Arguments<BigRational> a) {
    if (!offered) {
      throw new UnsupportedOperationException();
    }
    return Catalog.standard().get(name).apply(a);
  }

  private static String failure(DynamicTest test) {
    return String.valueOf(assertThrows(AssertionError.class, test.getExecutable()).getMessage());
  }

  private static double[] mapFromTheLastStateDown(Arguments<Double> a) {
    double[] priority = Doubles.toArray(a.vector("priority"));
    double[] mass = Doubles.toArray(a.vector("mass"));
    for (int steps = a.has("steps") ? a.whole("steps") : 1; steps > 0; steps--) {
      double[] next = new double[mass.length];
      for (int x = mass.length - 1; x >= 0; x--) {
        double left = a.scalar("alpha");
        for (int y = mass.length - 1; y >= 0; y--) {
          left -= priority[x] < priority[y] ? mass[y] : 0;
        }
        double active = Math.min(mass[x], Math.max(0, left));
        for (int y = 0; y < mass.length; y++) {
          double passive = a.matrix("P0").get(x, y);
          next[y] += Math.fma(active, a.matrix("P1").get(x, y) - passive, mass[x] * passive);
        }
      }
      mass = next;
    }
    return mass;
  }
}
