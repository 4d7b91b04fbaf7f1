package exactrl.testkit;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Hint;
import exactrl.OptionalLibrary;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.conform.Conformance;
import exactrl.conform.Implementation;
import exactrl.conform.Request;
import exactrl.conform.Response;
import exactrl.conform.Suite;
import exactrl.conform.Tally;
import exactrl.field.Field;
import exactrl.field.Fields;
import exactrl.io.BuiltIn;
import exactrl.report.conform.ConformReport;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * The conformance suite for a JUnit {@code @TestFactory}: one test for each definition, which fails
 * with the smallest case and the likely mistake of each cause. Immutable.
 */
public final class ConformanceTests<T> {
  static {
    OptionalLibrary.JUNIT.require("org.junit.jupiter.api.DynamicTest");
  }

  private final Field<T> field;
  private final Suite suite;
  private final Map<String, Function<Arguments<T>, ?>> functions;

  private ConformanceTests(
      Field<T> field, Suite suite, Map<String, Function<Arguments<T>, ?>> functions) {
    this.field = field;
    this.suite = suite;
    this.functions = functions;
  }

  /** For code that computes with rationals. */
  public static ConformanceTests<BigRational> exact() {
    return new ConformanceTests<>(Fields.EXACT, Suite.of(BuiltIn.examples()), Map.of());
  }

  /** For floating-point code, which is allowed each case's rounding error. */
  public static ConformanceTests<Double> inDoubles() {
    return new ConformanceTests<>(
        Fields.DOUBLE, Suite.of(BuiltIn.examples()).inDoubles(), Map.of());
  }

  /** Runs a suite on any implementation, such as an {@link exactrl.io.ChildProcess}, at once. */
  public static Stream<DynamicTest> of(Suite suite, Implementation implementation) {
    Conformance result = suite.run(implementation);
    Stream<DynamicTest> overall =
        !result.skippedAll()
            ? Stream.empty()
            : Stream.of(
                dynamicTest(
                    "some definition is supported",
                    () -> fail(new ConformReport(result).verdict())));
    return Stream.concat(
        result.definitions().stream()
            .map(tally -> dynamicTest(name(tally), () -> verify(tally, result))),
        overall);
  }

  /**
   * Adds the user's version of a definition in the suite's catalogue. It returns a number, a
   * boolean, a {@code Vector}, a {@code double[]}, or a list or map of those; an exception is a
   * wrong answer, except that {@link UnsupportedOperationException} declines the case. Declining
   * most cases fails.
   */
  public ConformanceTests<T> implementing(String definition, Function<Arguments<T>, ?> function) {
    return implementing(suite.catalog().get(definition), function);
  }

  /** The same for any definition, such as one of the user's own. */
  public ConformanceTests<T> implementing(
      Definition definition, Function<Arguments<T>, ?> function) {
    Map<String, Function<Arguments<T>, ?>> more = new LinkedHashMap<>(functions);
    more.put(definition.name(), function);
    return new ConformanceTests<>(field, suite.withDefinitions(List.of(definition)), more);
  }

  /** With another profile, seed or number of cases, as in {@code with(Suite::properOnly)}. */
  public ConformanceTests<T> with(UnaryOperator<Suite> change) {
    return new ConformanceTests<>(field, change.apply(suite), functions);
  }

  /** A test for each definition that was added. */
  public Stream<DynamicTest> tests() {
    return of(suite.only(List.copyOf(functions.keySet())), this::answer);
  }

  private Response answer(Request request) {
    Function<Arguments<T>, ?> function = functions.get(request.definition().name());
    if (function == null) {
      return new Response.Unsupported();
    }
    try {
      return new Response.Given(
          JavaValues.of(function.apply(Arguments.in(field, request.arguments()))));
    } catch (UnsupportedOperationException e) {
      return new Response.Unsupported();
    } catch (RuntimeException | AssertionError e) {
      return new Response.Refused(e.toString());
    }
  }

  /** A test that passes has no message, so its name tells of the cases that were not asked. */
  private static String name(Tally tally) {
    return tally.definition()
        + (tally.unasked().isEmpty() ? "" : " (" + ConformReport.counts(tally) + ")");
  }

  private static void verify(Tally tally, Conformance result) {
    String counts = ConformReport.counts(tally);
    if (tally.status() == Tally.Status.FAILED || tally.status() == Tally.Status.UNDECIDED) {
      fail(counts + ".\n" + new ConformReport(result).details(tally, Hint::advice));
    }
    assumeTrue(tally.status() == Tally.Status.PASSED, counts);
  }
}
