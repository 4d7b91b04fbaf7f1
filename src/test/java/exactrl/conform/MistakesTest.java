package exactrl.conform;

import static exactrl.field.Fields.EXACT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.empty;
import static org.hamcrest.Matchers.greaterThanOrEqualTo;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.catalog.Example;
import exactrl.catalog.Judgement;
import exactrl.catalog.Mistake;
import exactrl.catalog.Value;
import exactrl.field.Matrix;
import exactrl.io.BuiltIn;
import exactrl.io.LineServer;
import exactrl.io.process.LineClient;
import exactrl.linalg.SchurCohn;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class MistakesTest {
  private static final List<Example> VECTORS = BuiltIn.examples();

  /** For each id, the mistake in each definition that it affects. */
  private static final Map<String, Map<Definition, Mistake>> MISTAKES = new LinkedHashMap<>();

  static {
    for (Definition definition : Catalog.standard().definitions()) {
      for (Mistake mistake : definition.mistakes().get()) {
        MISTAKES
            .computeIfAbsent(mistake.id(), id -> new LinkedHashMap<>())
            .put(definition, mistake);
      }
    }
  }

  @Test
  void theCatalogueIsLargeAndDocumented() throws IOException {
    List<String> ids = List.copyOf(MISTAKES.keySet());
    assertThat(ids.size(), greaterThanOrEqualTo(25));
    String manual = Files.readString(Path.of("docs/conformance.md"));
    assertThat(ids.stream().filter(id -> !manual.contains("`" + id + "`")).toList(), empty());
  }

  @Test
  void theVectorsAloneCatchEveryMistakeInEveryDefinitionThatItAffects() {
    List<String> missed =
        MISTAKES.values().stream()
            .flatMap(affected -> affected.entrySet().stream())
            .filter(in -> !isCaught(in.getValue(), in.getKey().name()))
            .map(in -> in.getValue().id() + " in " + in.getKey().name())
            .toList();
    assertThat(missed, empty());
  }

  @TestFactory
  Stream<DynamicTest> everyMistakeIsNamedThroughTheLineProtocol() {
    return MISTAKES.entrySet().stream()
        .map(
            mistake ->
                dynamicTest(
                    mistake.getKey(),
                    () -> {
                      Suite suite =
                          Suite.of(VECTORS)
                              .withDefinitions(List.copyOf(mistake.getValue().keySet()))
                              .withCases(20);
                      List<String> named =
                          overPipes(suite, mistake.getValue()).failures().stream()
                              .map(
                                  failure ->
                                      failure.likelyMistake().map(Mistake::id).orElse("none"))
                              .distinct()
                              .toList();
                      assertEquals(List.of(mistake.getKey()), named);
                    }));
  }

  @Test
  void anUnknownMistakeGetsNoName() {
    Conformance result =
        Suite.of(VECTORS)
            .only(List.of("l1Norm"))
            .run(
                request ->
                    new Response.Given(
                        new Value.Scalar<>(
                            request
                                .arguments()
                                .vector("vector")
                                .dot(request.arguments().vector("vector")))));
    assertEquals("none", nameOfFirst(result));
  }

  @Test
  void aMistakeIsNamedThoughSomeCasesEscapeIt() {
    Implementation wholeSpectrum =
        request -> {
          Matrix<?> k = request.asSent().matrix("K");
          return new Response.Given(
              new Value.Flag<>(
                  k.rowCount() <= 1
                      || SchurCohn.test(SchurCohn.characteristicPolynomial(k)).isEmpty()));
        };
    Suite suite = Suite.of(VECTORS).only(List.of("IsStableOnTangent"));
    assertEquals("whole-spectrum", nameOfFirst(suite.run(wholeSpectrum)));
    assertEquals("whole-spectrum", nameOfFirst(suite.inDoubles().run(wholeSpectrum)));
  }

  @Test
  void aCrashOnAMassOfZeroIsNamed() {
    Implementation dividing =
        request ->
            request.arguments().vector("mass").get(request.arguments().whole("state")).signum() == 0
                ? new Response.Broken("exited", "ZeroDivisionError")
                : new Response.Given(request.definition().apply(request.arguments()));
    assertEquals(
        "zero-over-zero",
        nameOfFirst(Suite.of(VECTORS).only(List.of("meanFieldActivationProb")).run(dividing)));
  }

  private static String nameOfFirst(Conformance result) {
    return result.failures().get(0).likelyMistake().map(Mistake::id).orElse("none");
  }

  private static boolean isCaught(Mistake mistake, String name) {
    return VECTORS.stream()
        .filter(vector -> vector.definition().name().equals(name))
        .anyMatch(
            vector -> {
              Request request = new Request(vector.definition(), vector.arguments(), false);
              Response answer =
                  new Response.Given(mistake.apply(vector.definition(), vector.arguments()));
              return Trial.of(new Question(vector.id(), request, vector.expected()), answer)
                  .is(Judgement.Kind.WRONG);
            });
  }

  private static Conformance overPipes(Suite suite, Map<Definition, Mistake> mistakes)
      throws Exception {
    Catalog mistaken =
        Catalog.standard()
            .with(
                mistakes.entrySet().stream()
                    .map(in -> in.getKey().withBody(body(in.getValue(), in.getKey())))
                    .toList());
    Pipe requests = Pipe.open();
    Pipe answers = Pipe.open();
    FutureTask<Boolean> server =
        new FutureTask<>(
            () -> {
              try (var in = new BufferedReader(Channels.newReader(requests.source(), UTF_8));
                  var out = Channels.newWriter(answers.sink(), UTF_8)) {
                new LineServer(mistaken, EXACT).serve(in, out);
              }
              return true;
            });
    new Thread(server).start();
    try (var in = Channels.newInputStream(answers.source());
        var client =
            new LineClient(in, Channels.newOutputStream(requests.sink()), Duration.ofMinutes(1))) {
      return suite.run(client);
    } finally {
      server.get();
    }
  }

  private static Definition.Body body(Mistake mistake, Definition right) {
    return new Definition.Body() {
      @Override
      @SuppressWarnings("unchecked") // The server works in the exact field.
      public <T> Value<T> apply(Arguments<T> arguments) {
        return (Value<T>) mistake.apply(right, (Arguments<BigRational>) arguments);
      }
    };
  }
}
