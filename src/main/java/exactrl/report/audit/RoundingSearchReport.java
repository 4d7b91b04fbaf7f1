package exactrl.report.audit;

import exactrl.audit.Comparison;
import exactrl.audit.RoundingError;
import exactrl.claim.RoundingSearch;
import exactrl.claim.RoundingSearch.Finding;
import exactrl.io.document.JsonObject;
import exactrl.report.Report;
import exactrl.report.claim.ClaimText;
import exactrl.report.text.Text;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** The flipped decision and the worst error that a search found in one definition. */
public record RoundingSearchReport(RoundingSearch search) implements Report {
  @Override
  public String text() {
    return String.format(
            Locale.ROOT,
            "%s: doubles flip a decision in %,d of %s.\n",
            search.definition().name(),
            search.flips(),
            Text.count(search.compared(), "edge case"))
        + search.flip().map(found -> "\nA flipped decision\n" + text(found)).orElse("")
        + search
            .worst()
            .map(
                found ->
                    "\nThe most ULPs found that the arithmetic adds, without a flip\n"
                        + text(found))
            .orElse("")
        + search
            .worstAbsolute()
            .map(found -> "\nThe largest absolute error found, without a flip\n" + text(found))
            .orElse("");
  }

  private static String text(Finding finding) {
    Comparison comparison = finding.comparison();
    return "  at      "
        + ClaimText.assignments(finding.arguments().asMap())
        + "\n"
        + ErrorText.results(comparison.exact(), comparison.approximate())
        + ErrorText.errorLine(comparison)
        + comparison.firstFlip().map(ErrorText::text).orElse("");
  }

  @Override
  public JsonObject json() {
    return new JsonObject()
        .put("definition", search.definition().name())
        .put("cases", search.compared())
        .put("flips", search.flips())
        .put("maxUlps", size(search.worst(), RoundingError::arithmeticUlps))
        .put("maxAbsolute", size(search.worstAbsolute(), RoundingError::absolute))
        .put("flip", search.flip().map(RoundingSearchReport::json))
        .put("worst", search.worst().map(RoundingSearchReport::json))
        .put("worstAbsolute", search.worstAbsolute().map(RoundingSearchReport::json));
  }

  private static double size(Optional<Finding> finding, Function<RoundingError, Double> measure) {
    return finding.flatMap(found -> found.comparison().error()).map(measure).orElse(0.0);
  }

  private static JsonObject json(Finding finding) {
    Comparison comparison = finding.comparison();
    return new JsonObject()
        .put("args", finding.arguments())
        .put("exact", comparison.exact())
        .put("double", comparison.approximate())
        .put("error", comparison.error().map(ErrorText::json))
        .put("comparison", comparison.firstFlip().map(ErrorText::json));
  }

  @Override
  public boolean hasFinding() {
    return search.flip().isPresent();
  }
}
