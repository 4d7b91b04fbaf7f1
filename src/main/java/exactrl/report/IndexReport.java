package exactrl.report;

import exactrl.Labels;
import exactrl.analysis.index.IndexAnalysis;
import exactrl.analysis.index.LpBound;
import exactrl.io.document.JsonObject;
import exactrl.numeral.Accuracy;
import exactrl.numeral.Approximation;
import exactrl.numeral.Numerals;
import java.util.Optional;

/** A bandit's indexability, Whittle indices, LP bound and priority. */
public record IndexReport(IndexAnalysis analysis, Labels labels) implements Report {
  @Override
  public String text() {
    return indexability().map(IndexabilityReport::text).orElse("")
        + analysis
            .lpBound()
            .map(bound -> "LP bound: " + figure(bound.approximation()) + " per arm and step.\n")
            .orElse("")
        + new PriorityReport(analysis.priority(), labels).text();
  }

  private String figure(Approximation bound) {
    Accuracy accuracy = analysis.accuracy();
    return accuracy.digits().isPresent() ? accuracy.show(bound) : Numerals.withDecimal(bound);
  }

  private Optional<IndexabilityReport> indexability() {
    return analysis
        .indexability()
        .map(it -> new IndexabilityReport(it, analysis.discount(), labels, analysis.accuracy()));
  }

  @Override
  public JsonObject json() {
    JsonObject json =
        new JsonObject()
            .put("discount", analysis.discount())
            .expect("indexability", "whittle", "indexabilityWitness")
            .expect("lpBound", "lpOrder", "lpOccupancy");
    indexability().ifPresent(verdict -> json.putAll(verdict.json()));
    analysis.lpBound().ifPresent(bound -> json.putAll(fields(bound)));
    return json.putAll(new PriorityReport(analysis.priority(), labels).json());
  }

  private static JsonObject fields(LpBound bound) {
    return new JsonObject()
        .put("lpBound", bound.approximation())
        .put("lpOrder", bound.order())
        .put(
            "lpOccupancy",
            new JsonObject()
                .put("passive", Approximation.each(bound.passive().toList(), bound.radius()))
                .put("active", Approximation.each(bound.active().toList(), bound.radius())));
  }

  @Override
  public boolean hasFinding() {
    return false;
  }
}
