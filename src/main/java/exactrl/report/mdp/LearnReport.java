package exactrl.report.mdp;

import exactrl.io.document.JsonObject;
import exactrl.learn.Experiment;
import exactrl.learn.Learning;
import exactrl.learn.Spread;
import exactrl.numeral.Numerals;
import exactrl.report.Report;
import exactrl.report.page.Page;
import exactrl.report.text.Columns;
import exactrl.report.text.RescaledRows;
import exactrl.report.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.DoubleStream;

/** The regret that {@code learn} measured. */
public record LearnReport(Learning learning) implements Report {
  /** The tail is pointed out when the mean is this many times the median. */
  private static final int SKEW = 2;

  @Override
  public String text() {
    Experiment experiment = learning.experiment();
    return Text.of(experiment.mdp().name())
        + ": "
        + Text.count(experiment.runs(), "run")
        + " of "
        + Text.count(experiment.steps(), "step")
        + ", variant "
        + experiment.agent().variant()
        + ", seed "
        + experiment.seed()
        + ".\nThe optimal gain is "
        + MdpText.fraction(learning.analysis().gain().get(0))
        + ".\n"
        + (experiment.runs() == 1
            ? "The regret is " + figure(learning.spread().mean()) + ".\n"
            : spread())
        + (learning.cappedIterations() == 0
            ? ""
            : "Value iteration hit its cap of "
                + Text.count(experiment.agent().maxIter(), "sweep")
                + " at "
                + Text.count(learning.cappedIterations(), "step")
                + ".\n")
        + MdpText.reading(experiment.mdp());
  }

  @Override
  public JsonObject json() {
    Experiment experiment = learning.experiment();
    return new JsonObject()
        .put("name", experiment.mdp().name())
        .put("episodes", experiment.mdp().episodeRule())
        .put("steps", experiment.steps())
        .put("runs", experiment.runs())
        .put("seed", experiment.seed())
        .put("variant", experiment.agent().variant())
        .put("maxIter", experiment.agent().maxIter())
        .put("epsilon", experiment.agent().epsilon())
        .put("maxReward", experiment.agent().maxReward())
        .put("optimalGain", learning.analysis().gain().get(0))
        .put("regret", learning.regret())
        .put("exactRegret", learning.exactRegret())
        .putAll(json(learning.spread()))
        .put("worstRun", learning.worstRun())
        .put("cappedIterations", learning.cappedIterations())
        .put(
            "checkpoints",
            learning.checkpoints().stream()
                .map(at -> new JsonObject().put("step", at.step()).putAll(json(at.regret())))
                .toList())
        .put("rescaledRows", RescaledRows.json(experiment.mdp().rescaledRows()));
  }

  @Override
  public Optional<Page> page() {
    return Optional.of(MdpPages.of(learning));
  }

  @Override
  public boolean hasFinding() {
    return false;
  }

  private String spread() {
    Spread end = learning.spread();
    List<String> figures =
        DoubleStream.of(
                end.mean(), end.min(), end.q10(), end.median(), end.q90(), end.q99(), end.max())
            .mapToObj(LearnReport::figure)
            .toList();
    return "\nRegret:\n"
        + Columns.of(List.of(List.of("mean", "min", "10%", "median", "90%", "99%", "max"), figures))
        + "\n"
        + (end.mean() > SKEW * end.median()
            ? "The median hides a heavy tail, as when some runs lock in on a worse action.\n"
            : "")
        + "The worst run is number "
        + learning.worstRun()
        + ".\n";
  }

  private static String figure(double regret) {
    return regret >= 100 && regret < 1e12
        ? String.format(Locale.ROOT, "%,.0f", regret)
        : Numerals.rough(regret);
  }

  private static JsonObject json(Spread spread) {
    return new JsonObject()
        .put("mean", spread.mean())
        .put("min", spread.min())
        .put("q10", spread.q10())
        .put("median", spread.median())
        .put("q90", spread.q90())
        .put("q99", spread.q99())
        .put("max", spread.max());
  }
}
