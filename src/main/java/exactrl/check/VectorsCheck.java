package exactrl.check;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Catalog;
import exactrl.catalog.Exactly;
import exactrl.catalog.Example;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.io.DefinitionsFile;
import exactrl.io.VectorsFile;
import exactrl.io.document.Node;
import exactrl.report.text.Text;
import java.util.List;

/** Evaluates each case of a vectors file exactly, and compares it with the stored value. */
final class VectorsCheck {
  private VectorsCheck() {}

  static List<Outcome> check(Node document, Catalog catalog) {
    Catalog known = DefinitionsFile.within(document, catalog);
    return VectorsFile.cases(document).stream().map(item -> checkCase(item, known)).toList();
  }

  private static Outcome checkCase(Node item, Catalog catalog) {
    Example example = VectorsFile.example(item, catalog);
    Value<BigRational> actual =
        item.get("args")
            .locate(() -> Exactly.valueOrUndecided(example.definition(), example.arguments()));
    return compare(example.id(), example.expected(), actual);
  }

  static Outcome compare(String subject, Value<BigRational> stored, Value<BigRational> actual) {
    if (Exactly.whyUndecided(actual).isPresent()) {
      return Outcome.failed(subject, "not confirmed, as the exact value is " + Text.of(actual));
    }
    return Values.agree(stored, actual)
        ? Outcome.passed(subject)
        : Outcome.failed(
            subject,
            "the file says " + Text.of(stored) + ", but the exact value is " + Text.of(actual));
  }
}
