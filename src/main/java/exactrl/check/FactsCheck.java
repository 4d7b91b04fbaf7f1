package exactrl.check;

import static exactrl.field.Fields.DOUBLE;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.catalog.Exactly;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.io.DefinitionsFile;
import exactrl.io.Documents;
import exactrl.io.VectorsFile;
import exactrl.io.document.Node;
import exactrl.io.json.Json;
import exactrl.io.json.ValueReader;
import exactrl.report.text.Text;
import java.util.ArrayList;
import java.util.List;

/** Replays a counterexample that is a list of facts: calls, with their exact and double values. */
final class FactsCheck {
  private static final int VERSION = 1;

  private FactsCheck() {}

  static List<Outcome> check(Node document, Catalog catalog) {
    Documents.requireVersion(document, VERSION);
    Documents.require(
        document, "counterexample", "version", "refutes", "why", "definitions", "facts");
    Catalog known = DefinitionsFile.within(document, catalog);
    List<Outcome> outcomes = new ArrayList<>();
    for (Node fact : document.get("facts").items()) {
      fact.allowOnly(List.of("definition", "args", "exact", "double"));
      Definition definition = VectorsFile.definition(fact, known);
      Node args = fact.get("args");
      Arguments<BigRational> arguments = ValueReader.arguments(definition, args);
      String subject = "fact " + (outcomes.size() + 1) + ", " + definition.name();
      Outcome exact =
          VectorsCheck.compare(
              subject,
              ValueReader.untyped(fact.get("exact")),
              args.locate(() -> Exactly.valueOrUndecided(definition, arguments)));
      outcomes.add(
          fact.find("double")
              .filter(stored -> exact.passed())
              .map(
                  stored ->
                      inDoubles(
                          subject, stored, args.locate(() -> definition.apply(DOUBLE, arguments))))
              .orElse(exact));
    }
    return outcomes;
  }

  private static Outcome inDoubles(String subject, Node stored, Value<Double> actual) {
    Value<Double> expected = Value.in(DOUBLE, ValueReader.untyped(stored));
    return Values.match(
            expected, actual, (a, b) -> Json.line(a).equals(Json.line(b)) || sameNumber(a, b))
        ? Outcome.passed(subject)
        : Outcome.failed(
            subject,
            "the file says " + Text.of(expected) + ", but doubles give " + Text.of(actual));
  }

  private static boolean sameNumber(Value<Double> a, Value<Double> b) {
    return Values.content(a) instanceof Number x
        && Values.content(b) instanceof Number y
        && x.doubleValue() == y.doubleValue();
  }
}
