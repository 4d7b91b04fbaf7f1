package exactrl.report.mdp;

import ch.obermuhlner.math.big.BigRational;
import exactrl.mdp.Episodes;
import exactrl.mdp.Mdp;
import exactrl.numeral.Numerals;
import exactrl.report.text.RescaledRows;
import exactrl.report.text.Text;
import java.util.List;

/** Words that the reports on an MDP share. */
final class MdpText {
  private MdpText() {}

  /** A fraction while that is readable, with its decimal. */
  static String fraction(BigRational value) {
    String fraction = Text.of(value);
    return Numerals.compact(value).startsWith("~") && !fraction.startsWith("~")
        ? fraction + " (" + Numerals.compact(value) + ")"
        : Numerals.withDecimal(value);
  }

  /** The lines that say how the model was taken. */
  static String reading(Mdp mdp) {
    return mdp.episodeRule().map(rule -> episodes(rule, mdp)).orElse("")
        + RescaledRows.text(mdp.rescaledRows());
  }

  private static String episodes(Episodes.Rule rule, Mdp mdp) {
    if (rule == Episodes.Rule.STOP) {
      return "Nothing is paid after a terminal transition.\n";
    }
    List<Integer> starts = mdp.startingStates();
    return "After a terminal transition, the episode restarts in "
        + (starts.size() == 1
            ? "state " + mdp.labels().state(starts.get(0))
            : "one of " + starts.size() + " states")
        + " (the model's 'start').\n";
  }
}
