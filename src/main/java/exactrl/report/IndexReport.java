package exactrl.report;

import exactrl.Labels;
import exactrl.analysis.index.IndexAnalysis;
import exactrl.analysis.index.Indexability;
import exactrl.analysis.index.Indexability.Indexable;
import exactrl.analysis.index.Indexability.Multichain;
import exactrl.analysis.index.Indexability.NonIndexable;
import exactrl.analysis.index.Indexability.PricedPolicy;
import exactrl.analysis.index.LpBound;
import exactrl.analysis.index.WhittleIndex;
import exactrl.io.document.JsonObject;
import exactrl.numeral.Numerals;
import exactrl.report.text.Text;

/** A bandit's indexability, Whittle indices, LP bound and priority. */
public record IndexReport(IndexAnalysis analysis, Labels labels) implements Report {
  @Override
  public String text() {
    return analysis.indexability().map(this::sentence).orElse("")
        + analysis
            .lpBound()
            .map(
                bound ->
                    "LP bound: " + Numerals.withDecimal(bound.value()) + " per arm and step.\n")
            .orElse("")
        + new PriorityReport(analysis.priority(), labels).text();
  }

  private String sentence(Indexability verdict) {
    String criterion =
        analysis.discount().map(beta -> " at discount " + Numerals.compact(beta)).orElse("");
    if (verdict instanceof Indexable indexable) {
      return "Indexable"
          + criterion
          + ". Whittle indices: "
          + Text.of(
              indexable.indices().stream()
                  .map(index -> index.finite().map(Numerals::compact).orElse("inf"))
                  .toList())
          + ".\n";
    }
    if (verdict instanceof NonIndexable witness) {
      return "Not indexable"
          + criterion
          + ": state "
          + labels.state(witness.state())
          + " is best passive when activation costs "
          + Numerals.compact(witness.passive().price())
          + ",\n  yet best active at the higher price "
          + Numerals.compact(witness.active().price())
          + ".\n";
    }
    Multichain multichain = (Multichain) verdict;
    return "Multichain, so no average-reward Whittle indices (--discount avoids this):\n  "
        + multichain
            .price()
            .map(
                price ->
                    "at price "
                        + Numerals.compact(price)
                        + ", activating "
                        + Text.of(labels.states(multichain.activeStates())))
            .orElse("activating every state")
        + " leaves the closed classes "
        + Text.of(multichain.closedClasses().stream().map(labels::states).toList())
        + ".\n";
  }

  @Override
  public JsonObject json() {
    JsonObject json = new JsonObject().putIfPresent("discount", analysis.discount());
    analysis.indexability().ifPresent(verdict -> json.putAll(fields(verdict)));
    analysis.lpBound().ifPresent(bound -> json.putAll(fields(bound)));
    return json.putAll(new PriorityReport(analysis.priority(), labels).json());
  }

  private static JsonObject fields(Indexability verdict) {
    if (verdict instanceof Indexable indexable) {
      return new JsonObject()
          .put("indexability", "indexable")
          .put("whittle", indexable.indices().stream().map(WhittleIndex::toString).toList());
    }
    if (verdict instanceof NonIndexable witness) {
      return withoutIndices(
          "non-indexable",
          new JsonObject()
              .put("state", witness.state())
              .put("passive", fields(witness.passive()))
              .put("active", fields(witness.active())));
    }
    Multichain multichain = (Multichain) verdict;
    return withoutIndices(
        "multichain",
        new JsonObject()
            .putIfPresent("price", multichain.price())
            .put("activeStates", multichain.activeStates())
            .put("closedClasses", multichain.closedClasses()));
  }

  private static JsonObject withoutIndices(String verdict, JsonObject witness) {
    return new JsonObject()
        .put("indexability", verdict)
        .put("whittle", null)
        .put("indexabilityWitness", witness);
  }

  private static JsonObject fields(PricedPolicy policy) {
    return new JsonObject().put("price", policy.price()).put("activeStates", policy.activeStates());
  }

  private static JsonObject fields(LpBound bound) {
    return new JsonObject()
        .put("lpBound", bound.value())
        .put("lpOrder", bound.order())
        .put(
            "lpOccupancy",
            new JsonObject().put("passive", bound.passive()).put("active", bound.active()));
  }

  @Override
  public boolean hasFinding() {
    return false;
  }
}
