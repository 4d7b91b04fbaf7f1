package exactrl.check;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.index.IndexAnalysis;
import exactrl.analysis.index.Priority;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import exactrl.io.BanditFile;
import exactrl.io.MdpFile;
import exactrl.io.Node;
import exactrl.linalg.StochasticRow;
import exactrl.mdp.Mdp;
import exactrl.meanfield.Bandit;
import exactrl.report.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A model file that certificates are held against. They must agree in all that a proof depends on,
 * so names and starts may differ. Rows are divided by their sums, as in the analysis.
 *
 * @param file what messages call it
 * @param alpha in place of the file's
 * @param discount of the Whittle indices, where the file gives no priority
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
    Bandit model = stochastic(BanditFile.read(document, budget));
    int states = model.states();
    return differ("the number of states", states, certified.states())
        .or(() -> rows("P0", model.p0(), certified.p0()))
        .or(() -> rows("P1", model.p1(), certified.p1()))
        .or(() -> differ("alpha", model.alpha(), certified.alpha()))
        .or(() -> differ("the order of service", order(model), order(certified)));
  }

  /** The same for an MDP, whose gain and bias depend on its rewards only through their means. */
  Optional<String> difference(Mdp certified) {
    if (!document.get("kind").text().equals("mdp")) {
      return Optional.of("that is a bandit");
    }
    Mdp model = MdpFile.read(document, true);
    return differ("the number of states", model.states(), certified.states())
        .or(() -> first(model.states(), state -> differenceAt(state, model, certified)));
  }

  /** Adds the comparison to the outcome of a certificate that holds. */
  Outcome judge(Outcome valid, Optional<String> difference) {
    return difference
        .map(how -> valid.judged(false, "it holds, but is not about " + file + ": " + how))
        .orElse(valid.judged(true, "it is about " + file));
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
                    : IndexAnalysis.of(bandit, discount, true).priority())
        .order();
  }

  private Bandit stochastic(Bandit given) {
    return document.locate(
        () ->
            new Bandit(
                given.name(),
                StochasticRow.accept("P0", given.p0(), true, row -> {}),
                StochasticRow.accept("P1", given.p1(), true, row -> {}),
                given.alpha(),
                given.rewards(),
                given.priority(),
                given.mass(),
                given.labels()));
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
