package exactrl.conform;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.catalog.Arguments;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.catalog.ImedValues;
import exactrl.catalog.Judgement;
import exactrl.catalog.Shape;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.field.Field;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.imed.EmpiricalModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The default generated cases, without the vectors, catch each of these in both fields. */
class PlantedMistakesTest {
  private static final Catalog CATALOG = Catalog.standard();
  private static final Map<String, List<Question>> ASKED = new HashMap<>();
  private static final List<String> ALLOCATIONS =
      List.of(
          "higherPriorityMass",
          "activateFraction",
          "meanFieldMap",
          "IsPriorityRegion",
          "meanFieldActivationProb",
          "meanFieldLocalPolicy",
          "IsNonDegenerateMeanField");

  private interface Code
      extends BiFunction<Definition, Arguments<BigRational>, Value<BigRational>> {}

  @TestFactory
  Stream<DynamicTest> anotherSpectralRadius() {
    return Stream.of("0.5", "0.95", "0.999", "0.99999", "1.00001", "1.001", "1.1", "1.5")
        .map(
            radius ->
                caught(
                    "radius < " + radius,
                    "IsStableOnTangent",
                    reading(
                        a ->
                            a.with(
                                "K",
                                new Value.Table<>(
                                    EXACT.matrix(
                                        a.matrix("K").rows().stream()
                                            .map(row -> row.dividedBy(Rationals.parse(radius)))
                                            .toList(),
                                        a.matrix("K").columnCount()))))));
  }

  @TestFactory
  Stream<DynamicTest> aToleranceInAnyComparison() {
    List<DynamicTest> tests = new ArrayList<>();
    BigRational tolerance = Rationals.parse("1e-14");
    Predicate<BigRational> tiny = x -> EXACT.less(x.abs(), tolerance);
    UnaryOperator<BigRational> flushed = x -> tiny.test(x) ? EXACT.zero() : x;
    for (String name : ALLOCATIONS) {
      tests.add(caught("near priorities tie", name, reading(a -> merged(a, "priority", tiny))));
      tests.add(caught("a tiny mass is 0", name, reading(a -> mapped(a, "mass", flushed))));
    }
    for (String name : ALLOCATIONS.subList(1, ALLOCATIONS.size())) {
      for (BigRational shift : List.of(tolerance, tolerance.negate())) {
        tests.add(
            caught(
                "alpha + " + shift,
                name,
                reading(
                    a ->
                        a.with("alpha", new Value.Scalar<>(EXACT.add(a.scalar("alpha"), shift))))));
      }
    }
    tests.add(caught("a tiny entry is 0", "l1Norm", reading(a -> mapped(a, "vector", flushed))));
    tests.add(caught("near values", "IsExchangeableDist", reading(a -> merged(a, "vector", tiny))));
    BiPredicate<Vector<BigRational>, UnaryOperator<BigRational>> signs =
        (v, read) -> v.toList().stream().map(read).allMatch(x -> x.signum() >= 0);
    Function<Vector<BigRational>, BigRational> excess = v -> EXACT.subtract(v.sum(), EXACT.one());
    tests.add(distribution("sum", v -> signs.test(v, x -> x) && tiny.test(excess.apply(v))));
    tests.add(distribution("sign", v -> signs.test(v, flushed) && excess.apply(v).signum() == 0));
    return tests.stream();
  }

  @TestFactory
  Stream<DynamicTest> anotherSkeletonThreshold() {
    Map<String, DoubleUnaryOperator> bars =
        Map.of(
            "ln(N + 1)", n -> Math.pow(Math.log(n + 1), 2),
            "ln(N - 1)", n -> Math.pow(Math.log(n - 1), 2),
            "rounded", n -> Math.rint(bar(n)),
            "1% more", n -> 1.01 * bar(n),
            "1% less", n -> 0.99 * bar(n),
            "at most 40", n -> Math.min(40, bar(n)),
            "N in a byte", n -> bar(n % 256));
    return bars.entrySet().stream()
        .map(bar -> caught(bar.getKey(), "skeleton", (right, a) -> skeleton(a, bar.getValue())));
  }

  @TestFactory
  Stream<DynamicTest> wrongOnlyInLargeCases() {
    List<DynamicTest> tests = new ArrayList<>();
    for (Definition definition : CATALOG.definitions()) {
      String name = definition.name();
      int states = ALLOCATIONS.contains(name) ? 32 : 8;
      tests.add(past("states > " + states, name, a -> size(name, a).states() > states));
    }
    for (String name : List.of("rmabStep", "rmabLaw", "IsExchangeableDist")) {
      tests.add(past("arms > 4", name, a -> size(name, a).arms() > 4));
    }
    for (String name : List.of("meanFieldMap", "rmabLaw")) {
      tests.add(caught("at most 64 steps", name, reading(a -> capped(a, "steps", 64))));
    }
    tests.add(
        caught("at most 32 sweeps", "valueIteration", reading(a -> capped(a, "maxIter", 32))));
    for (String name : List.of("skeleton", "valueIteration", "multinomialImed", "play")) {
      tests.add(past("actions > 8", name, a -> a.whole("actions") > 8));
      tests.add(past("over 1,000 observations", name, a -> history(a).size() > 1_000));
    }
    for (String name : List.of("skeleton", "valueIteration", "multinomialImed")) {
      tests.add(
          caught(
              "keeps 1,000 observations",
              name,
              reading(
                  a ->
                      a.with(
                          "history",
                          new Value.Sequence<>(history(a).stream().limit(1_000).toList())))));
    }
    return tests.stream();
  }

  private static DynamicTest caught(String label, String name, Code code) {
    Definition right = CATALOG.get(name);
    return dynamicTest(
        name + ": " + label,
        () -> {
          for (Field<?> field : List.of(EXACT, DOUBLE)) {
            Suite suite = field == EXACT ? Suite.of(List.of()) : Suite.of(List.of()).inDoubles();
            assertTrue(
                ASKED
                    .computeIfAbsent(
                        name + suite.profile(), key -> Generated.of(suite, right).questions())
                    .stream()
                    .map(q -> Trial.of(q, new Response.Given(answer(code, right, q))))
                    .anyMatch(trial -> trial.is(Judgement.Kind.WRONG)),
                suite.profile()::toString);
          }
        });
  }

  private static Value<BigRational> answer(Code code, Definition right, Question question) {
    try {
      return code.apply(right, question.request().arguments());
    } catch (InvalidInputException refused) {
      return question.expected();
    }
  }

  /** Code that is right up to some size, and past it a little off in all that it returns. */
  private static DynamicTest past(
      String label, String name, Predicate<Arguments<BigRational>> large) {
    return caught(label, name, (right, a) -> large.test(a) ? off(right.apply(a)) : right.apply(a));
  }

  private static Value<BigRational> off(Value<BigRational> value) {
    if (value instanceof Value.Flag<BigRational> flag) {
      return new Value.Flag<>(!flag.holds());
    } else if (value instanceof Value.Whole<BigRational> whole) {
      return new Value.Whole<>(whole.number() + 1);
    } else if (value instanceof Value.Struct<BigRational> struct) {
      Map<String, Value<BigRational>> members = new HashMap<>(struct.members());
      members.replaceAll((key, member) -> Values.items(member).isEmpty() ? member : off(member));
      return new Value.Struct<>(members);
    }
    return Values.items(value)
        .<Value<BigRational>>map(
            items -> new Value.Sequence<>(items.stream().map(PlantedMistakesTest::off).toList()))
        .or(
            () ->
                Values.bounds(value)
                    .map(x -> new Value.Scalar<>(EXACT.multiply(x.lo(), Rationals.parse("1.001")))))
        .orElse(value);
  }

  private static DynamicTest distribution(String label, Predicate<Vector<BigRational>> test) {
    return caught(label, "IsDist", (right, a) -> new Value.Flag<>(test.test(a.vector("vector"))));
  }

  private static Code reading(UnaryOperator<Arguments<BigRational>> change) {
    return (right, a) -> right.apply(change.apply(a));
  }

  private static Arguments<BigRational> mapped(
      Arguments<BigRational> a, String name, UnaryOperator<BigRational> change) {
    return a.with(
        name,
        new Value.Numbers<>(EXACT.vector(a.vector(name).toList().stream().map(change).toList())));
  }

  /** Each entry becomes the first one that is near it. */
  private static Arguments<BigRational> merged(
      Arguments<BigRational> a, String name, Predicate<BigRational> tiny) {
    List<BigRational> all = a.vector(name).toList();
    return mapped(
        a,
        name,
        x -> all.stream().filter(y -> tiny.test(EXACT.subtract(x, y))).findFirst().orElseThrow());
  }

  private static Arguments<BigRational> capped(Arguments<BigRational> a, String name, int most) {
    return a.has(name) ? a.with(name, new Value.Whole<>(Math.min(most, a.whole(name)))) : a;
  }

  private static Value<BigRational> skeleton(Arguments<BigRational> a, DoubleUnaryOperator bar) {
    EmpiricalModel<BigRational> model = ImedValues.model(a);
    List<Value<BigRational>> rows = new ArrayList<>();
    for (int state = 0; state < a.whole("states"); state++) {
      int s = state;
      List<Long> pulls =
          IntStream.range(0, a.whole("actions")).mapToObj(i -> model.pair(s, i).pulls()).toList();
      long most = Collections.max(pulls);
      double least = most < 9 ? bar((double) most) : bar.applyAsDouble((double) most);
      rows.add(
          Value.wholes(
              IntStream.range(0, pulls.size())
                  .filter(i -> pulls.get(i) >= least)
                  .boxed()
                  .toList()));
    }
    return new Value.Sequence<>(rows);
  }

  private static double bar(double mostPulls) {
    return Math.pow(Math.log(Math.max(1, mostPulls)), 2);
  }

  private static Shape size(String name, Arguments<BigRational> a) {
    return Shape.of(CATALOG.get(name).parameters(), a);
  }

  private static List<Value<BigRational>> history(Arguments<BigRational> a) {
    return Values.items(a.get("history")).orElseThrow();
  }
}
