package exactrl.report;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Labels;
import exactrl.analysis.index.Indexability;
import exactrl.analysis.index.Indexability.Indexable;
import exactrl.analysis.index.Indexability.Multichain;
import exactrl.analysis.index.Indexability.NonIndexable;
import exactrl.analysis.index.Indexability.PricedPolicy;
import exactrl.analysis.index.WhittleIndex;
import exactrl.io.document.JsonObject;
import exactrl.numeral.Accuracy;
import exactrl.numeral.Numerals;
import exactrl.report.text.Text;
import java.util.List;
import java.util.Optional;

/** Whether an arm is indexable, with its Whittle indices or the reason why it has none. */
record IndexabilityReport(
    Indexability verdict, Optional<BigRational> discount, Labels labels, Accuracy accuracy) {

  String text() {
    if (verdict instanceof Indexable indexable) {
      return heading() + " " + Text.of(figures(indexable)) + ".\n";
    }
    if (verdict instanceof NonIndexable witness) {
      return "Not indexable"
          + criterion()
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
                        + accuracy.show(price)
                        + ", activating "
                        + Text.of(labels.states(multichain.activeStates())))
            .orElse("activating every state")
        + " leaves the closed classes "
        + Text.of(multichain.closedClasses().stream().map(labels::states).toList())
        + ".\n";
  }

  String heading() {
    return "Indexable" + criterion() + ". Whittle indices:";
  }

  List<String> figures(Indexable indexable) {
    return indexable.indices().stream()
        .map(index -> index.approximation().map(accuracy::show).orElse("inf"))
        .toList();
  }

  private String criterion() {
    return discount.map(beta -> " at discount " + Numerals.compact(beta)).orElse("");
  }

  JsonObject json() {
    if (verdict instanceof Indexable indexable) {
      return new JsonObject()
          .put("indexability", "indexable")
          .put("whittle", indexable.indices().stream().map(IndexabilityReport::value).toList())
          .put("indexabilityWitness", null);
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
            .put("price", multichain.price())
            .put("activeStates", multichain.activeStates())
            .put("closedClasses", multichain.closedClasses()));
  }

  private static Object value(WhittleIndex index) {
    return index.approximation().map(Object.class::cast).orElse(Double.POSITIVE_INFINITY);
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
}
