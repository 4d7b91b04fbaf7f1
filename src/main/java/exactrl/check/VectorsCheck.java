package exactrl.check;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Catalog;
import exactrl.catalog.Example;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.io.Node;
import exactrl.io.VectorsFile;
import exactrl.report.Text;
import java.util.List;

/** Evaluates each case of a vectors file exactly, and compares it with the stored value. */
final class VectorsCheck {
  private VectorsCheck() {}

  static List<Outcome> check(Node document) {
    return VectorsFile.cases(document).stream().map(VectorsCheck::checkCase).toList();
  }

  private static Outcome checkCase(Node item) {
    Example example = VectorsFile.example(item, Catalog.standard());
    Value<BigRational> actual =
        item.get("args").locate(() -> example.definition().apply(example.arguments()));
    return compare(example.id(), example.expected(), actual);
  }

  static Outcome compare(String subject, Value<BigRational> stored, Value<BigRational> actual) {
    return Values.agree(stored, actual)
        ? Outcome.passed(subject)
        : Outcome.failed(
            subject,
            "the file says " + Text.of(stored) + ", but the exact value is " + Text.of(actual));
  }
}
