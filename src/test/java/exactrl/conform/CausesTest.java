package exactrl.conform;

import static exactrl.field.Fields.EXACT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.containsInAnyOrder;
import static org.hamcrest.Matchers.is;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Example;
import exactrl.catalog.Mistake;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.field.Vector;
import exactrl.imed.Variant;
import exactrl.io.BuiltIn;
import exactrl.io.process.LineClient;
import exactrl.meanfield.Distributions;
import java.io.ByteArrayInputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CausesTest {
  private static final Suite SUITE = Suite.of(BuiltIn.examples()).withCases(40);

  @Test
  void eachCauseHasItsCountAndItsOwnSmallestCase() {
    Conformance result =
        SUITE
            .withCases(200)
            .only(List.of("l1Norm"))
            .run(
                request -> {
                  Vector<BigRational> vector = request.arguments().vector("vector");
                  return switch (vector.size()) {
                    case 3 -> new Response.Refused("IndexError: " + vector);
                    case 4 -> new Response.Refused("KeyError: " + vector);
                    case 5 -> new Response.Given(new Value.Word<>("nan"));
                    default -> new Response.Given(new Value.Scalar<>(vector.sum()));
                  };
                });
    Tally tally = result.definitions().get(0);
    assertThat(
        tally.causes().stream()
            .map(c -> name(c) + " " + c.smallest().request().arguments().vector("vector").size())
            .toList(),
        containsInAnyOrder("norm-without-abs 1", "ERROR 3", "ERROR 4", "NAN 5"));
    assertThat(tally.causes().stream().mapToInt(Cause::count).sum(), is(tally.failed()));
    assertThat(result.failuresAsVectors().stream().map(Example::id).distinct().count(), is(4L));
  }

  @Test
  void aFailureOnAProperModelLeadsThoughOthersAreMoreAndSmaller() {
    Conformance result =
        SUITE
            .withCases(200)
            .only(List.of("higherPriorityMass"))
            .run(
                request -> {
                  Vector<BigRational> mass = request.arguments().vector("mass");
                  if (!Distributions.isDist(mass)) {
                    return new Response.Refused("not a distribution");
                  }
                  return new Response.Given(
                      mass.size() == 3 ? new Value.Whole<>(7) : right(request));
                });
    Arguments<BigRational> lead = result.failures().get(0).request().arguments();
    assertThat(lead.vector("mass").size(), is(3));
    assertThat(Set.copyOf(lead.vector("priority").toList()).size(), is(3));
    assertThat(result.definitions().get(0).causes().get(1).proper(), is(0));
  }

  @Test
  void statrlsVariantAndItsErrorsAreNamedApart() {
    Implementation statrl =
        request -> {
          Arguments<BigRational> own =
              request.arguments().with("variant", new Value.Word<>("statrl"));
          if (own.has("phi") && own.vector("phi").largest().signum() < 0) {
            return new Response.Unsupported();
          }
          Value<BigRational> indices = request.definition().apply(own);
          return Values.items(indices).orElseThrow().contains(new Value.Word<BigRational>("inf"))
              ? new Response.Refused("ValueError")
              : new Response.Given(indices);
        };
    Suite suite = SUITE.only(List.of("multinomialImed"));
    assertThat(names(suite.run(statrl)), contains("statrl-index", "infinite-index-missed"));
    assertThat(
        names(suite.withVariant(Variant.STATRL).run(statrl)), contains("infinite-index-missed"));
  }

  @Test
  void noOtherVariantIsAskedEvenWhileShrinking() {
    Set<String> asked = new HashSet<>();
    SUITE
        .only(List.of("play"))
        .withVariant(Variant.STATRL)
        .run(
            request -> {
              asked.add(request.arguments().word("variant"));
              return new Response.Refused("no");
            });
    assertThat(asked, contains("statrl"));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theFieldsThatAnAnswerHasAreJudged(boolean inDoubles) {
    Suite suite =
        (inDoubles ? SUITE.inDoubles() : SUITE).withCases(10).only(List.of("valueIteration"));
    Tally bare = edited(suite, fields -> fields.keySet().retainAll(Set.of("phi")));
    assertThat(bare.status(), is(Tally.Status.PASSED));
    assertThat(bare.omitted(), containsInAnyOrder("sweeps", "converged"));
    List<Consumer<Map<String, Value<BigRational>>>> faults =
        List.of(
            fields -> fields.remove("phi"),
            fields -> fields.put("sweeps", new Value.Whole<>(0)),
            fields -> fields.put("sweep", fields.remove("sweeps")),
            fields -> fields.put("phi", new Value.Numbers<>(EXACT.vectorOf("1"))));
    faults.forEach(fault -> assertThat(edited(suite, fault).passed(), is(0)));
    Suite play = suite.only(List.of("play"));
    assertThat(edited(play, fields -> fields.remove("undecided")).failed(), is(0));
    assertThat(edited(play, fields -> fields.remove("actions")).passed(), is(0));
  }

  @Test
  void aFieldThatIsNullIsLeftOut() {
    Example vector =
        BuiltIn.examples().stream()
            .filter(it -> it.id().startsWith("play/"))
            .findFirst()
            .orElseThrow();
    String line = "{\"id\":1,\"value\":{\"actions\":[1],\"undecided\":null}}\n";
    try (var client =
        new LineClient(
            new ByteArrayInputStream(line.getBytes(UTF_8)),
            OutputStream.nullOutputStream(),
            Duration.ofMinutes(1))) {
      assertThat(
          client.answer(new Request(vector.definition(), vector.arguments(), false)),
          is(new Response.Given(new Value.Struct<>(Map.of("actions", Value.wholes(List.of(1)))))));
    }
  }

  private static Tally edited(Suite suite, Consumer<Map<String, Value<BigRational>>> edit) {
    Implementation implementation =
        request -> {
          var fields = new LinkedHashMap<>(((Value.Struct<BigRational>) right(request)).members());
          edit.accept(fields);
          return new Response.Given(new Value.Struct<>(fields));
        };
    return suite.run(implementation).definitions().get(0);
  }

  private static Value<BigRational> right(Request request) {
    return request.definition().apply(request.arguments());
  }

  private static List<String> names(Conformance result) {
    return result.definitions().get(0).causes().stream().map(CausesTest::name).toList();
  }

  private static String name(Cause cause) {
    return cause.smallest().likelyMistake().map(Mistake::id).orElse(cause.symptom().name());
  }
}
