package exactrl.report.mdp;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.mdp.MdpProgress;
import exactrl.field.Vector;
import exactrl.io.document.JsonObject;
import exactrl.mdp.Mdp;
import exactrl.numeral.Numerals;
import exactrl.report.Report;
import exactrl.report.page.Page;
import exactrl.report.text.RescaledRows;
import exactrl.report.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What {@code analyze} had found in an MDP when the time ran out. */
public record UnfinishedReport(Mdp mdp, Optional<BigRational> discount, MdpProgress progress)
    implements Report {
  @Override
  public String text() {
    Map<String, List<String>> columns =
        earned()
            .map(
                exact ->
                    Map.of(
                        quantity(),
                        MdpText.shown(exact).toList().stream().map(Numerals::compact).toList()))
            .orElse(Map.of());

    return Text.of(mdp.name())
        + ": the best policy so far.\n\n"
        + MdpText.table(mdp.labels(), policy(), columns)
        + "\n"
        + standing()
        + MdpText.reading(mdp);
  }

  @Override
  public JsonObject json() {
    JsonObject json = new JsonObject().put("name", mdp.name()).put("episodes", mdp.episodeRule());
    if (discount.isPresent()) {
      json.put("discount", discount.get());
    } else {
      json.expect("gain", "bias", "recurrentClasses")
          .put("valueIteration", MdpText.json(progress.valueIteration(), phi(), Optional.empty()));
    }
    return json.expect("value", "policy", "optimalActions")
        .put(quantity(), earned().filter(any -> isOptimal()))
        .put("bestSoFar", new JsonObject().put("policy", policy()).put(quantity(), earned()))
        .put("rescaledRows", RescaledRows.json(mdp.rescaledRows()));
  }

  @Override
  public Optional<Page> page() {
    return Optional.of(new Page("analyze", mdp.name(), List.of()));
  }

  @Override
  public boolean hasFinding() {
    return false;
  }

  private String standing() {
    if (earned().isEmpty()) {
      return "This policy is an estimate from value iteration. Nothing is proved about it.\n";
    }
    return isOptimal()
        ? "This policy's " + quantity() + " is exact, and optimal.\n"
        : "This policy's " + quantity() + " is exact, and the optimal one is no smaller.\n";
  }

  private String quantity() {
    return discount.isPresent() ? "value" : "gain";
  }

  /** A discounted value is a bias less that of the end, which is 0 before any shift. */
  private Optional<Vector<BigRational>> earned() {
    return progress
        .earnings()
        .map(
            exact ->
                (discount.isPresent() ? exact.bias() : exact.gain()).slice(0, mdp.ownStates()));
  }

  private boolean isOptimal() {
    return progress.earnings().filter(MdpProgress.Earnings::hasOptimalGain).isPresent();
  }

  private Vector<Double> phi() {
    return progress.valueIteration().phi().slice(0, mdp.ownStates()).aboveSmallest();
  }

  private List<Integer> policy() {
    return MdpText.numbered(mdp.labels(), progress.policy().subList(0, mdp.ownStates()));
  }
}
