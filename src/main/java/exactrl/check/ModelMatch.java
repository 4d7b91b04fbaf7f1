package exactrl.check;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.arm.Arm;
import exactrl.analysis.index.IndexAnalysis;
import exactrl.analysis.index.Priority;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import exactrl.io.BanditFile;
import exactrl.io.MdpFile;
import exactrl.io.document.Node;
import exactrl.mdp.Episodes;
import exactrl.mdp.Mdp;
import exactrl.meanfield.Bandit;
import exactrl.numeral.Accuracy;
import exactrl.numeral.Digits;
import exactrl.report.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A model file that certificates are held against. They must agree in all that a proof depends on,
 * so names and starts may differ. Rows are divided by their sums, as in the analysis.
 *
 * @param file what messages call it
 * @param alpha in place of the file's
 * @param discount of the Whittle indices, where the file gives no priority; or of an MDP's values
 */
public record ModelMatch(
    String file, Node document, Optional<BigRational> alpha, Optional<BigRational> discount) {

  public ModelMatch {
    Node kind = document.get("kind");
    if (!List.of("bandit", "mdp").contains(kind.text())) {
      throw kind.error("a certificate can be held only against a 'bandit' or an 'mdp'");
    }
  }

  /** The first way in which a certificate's bandit is another; empty if there is none. */
  Optional<String> difference(Bandit certified) {
    if (!document.get("kind").text().equals("bandit")) {
      return Optional.of("that is an MDP");
    }
    // A file without a budget leaves it open.
    Optional<BigRational> budget =
        document.find("alpha").isPresent() ? alpha : alpha.or(() -> Optional.of(certified.alpha()));
    Bandit given = BanditFile.read(document, budget);
    Bandit model = document.locate(() -> Arm.stochastic(given, true, row -> {}));
    int states = model.states();
    return differ("the number of states", states, certified.states())
        .or(
            () ->
                differ(
                    "the number of states in each class",
                    model.classes().sizes(),
                    certified.classes().sizes()))
        .or(
            () ->
                differ(
                    "the list of shares", model.classes().shares(), certified.classes().shares()))
        .or(() -> rows("P0", model.p0(), certified.p0()))
        .or(() -> rows("P1", model.p1(), certified.p1()))
        .or(() -> differ("alpha", model.alpha(), certified.alpha()))
        .or(() -> differ("the order of service", order(model), order(certified)));
  }

  /**
   * The same for an MDP, whose solution depends on its rewards only through their means. Its
   * episodes stop if the certificate's do, and otherwise restart.
   */
  Optional<String> difference(Mdp certified, Optional<BigRational> certifiedDiscount) {
    if (!document.get("kind").text().equals("mdp")) {
      return Optional.of("that is a bandit");
    }
    if (discount.isPresent() && !discount.equals(certifiedDiscount)) {
      return differ(
          "the discount", discount.get(), certifiedDiscount.<Object>map(it -> it).orElse("none"));
    }
    Episodes.Rule rule = certified.episodeRule().orElse(Episodes.Rule.RESTART);
    Mdp model = MdpFile.read(document, true, Optional.of(rule));
    return differ("the number of states", model.ownStates(), certified.ownStates())
        .or(() -> differ("whether episodes stop", stops(model), stops(certified)))
        .or(() -> first(model.states(), state -> differenceAt(state, model, certified)));
  }

  /**
   * The outcome of a certificate; if it holds and there is a model, also whether it is about that.
   */
  static Outcome judge(
      Outcome outcome,
      Optional<ModelMatch> model,
      Function<ModelMatch, Optional<String>> difference) {
    if (model.isEmpty() || !outcome.passed()) {
      return outcome;
    }
    String file = model.get().file();
    return difference
        .apply(model.get())
        .map(how -> outcome.judged(false, "it holds, but is not about " + file + ": " + how))
        .orElse(outcome.judged(true, "it is about " + file));
  }

  private static boolean stops(Mdp mdp) {
    return mdp.ownStates() < mdp.states();
  }

  private static Optional<String> differenceAt(int state, Mdp model, Mdp certified) {
    String place = "[" + state + "]";
    return rows("P" + place, model.transitions().get(state), certified.transitions().get(state))
        .or(
            () ->
                entries(
                    "the mean of rewards" + place,
                    model.meanRewards(state),
                    certified.meanRewards(state)));
  }

  private List<Integer> order(Bandit bandit) {
    return document
        .locate(
            () ->
                bandit.priority().isPresent()
                    ? Priority.choose(bandit, true)
                    : IndexAnalysis.of(bandit, discount, true, Accuracy.of(Digits.DEFAULT))
                        .priority())
        .order();
  }

  private static Optional<String> rows(
      String name, Matrix<BigRational> there, Matrix<BigRational> here) {
    return differ("the number of rows of " + name, there.rowCount(), here.rowCount())
        .or(
            () ->
                first(
                    here.rowCount(),
                    x -> entries(name + "[" + x + "]", there.row(x), here.row(x))));
  }

  private static Optional<String> entries(
      String name, Vector<BigRational> there, Vector<BigRational> here) {
    return first(here.size(), y -> differ(name + "[" + y + "]", there.get(y), here.get(y)));
  }

  private static Optional<String> first(int count, IntFunction<Optional<String>> difference) {
    return IntStream.range(0, count).mapToObj(difference).flatMap(Optional::stream).findFirst();
  }

  private static Optional<String> differ(String what, Object there, Object here) {
    return there.equals(here)
        ? Optional.empty()
        : Optional.of(
            what
                + " is "
                + Text.of(there)
                + " there, and "
                + Text.of(here)
                + " in the certificate");
  }
}
