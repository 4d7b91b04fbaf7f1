package exactrl.io.mdp;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Labels;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import exactrl.io.array.ArraySource;
import exactrl.io.document.Axis;
import exactrl.io.document.ExpectedArray;
import exactrl.io.document.Node;
import exactrl.mdp.Reward;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * An MDP whose {@code P} is an array: reads its rewards, and drops the actions that they rule out.
 */
public final class MdpArrays {
  private final Node document;
  private final Node given;
  private final TransitionArray p;
  private final int states;
  private final int actions;

  private MdpArrays(Node document, Node rewards) {
    this.document = document;
    given = rewards;
    p = new TransitionArray(document);
    states = p.byState.size();
    actions = states == 0 ? 0 : p.byState.get(0).rowCount();
  }

  public static MdpParts read(Node document, Node rewards) {
    return new MdpArrays(document, rewards).read();
  }

  /** Whether P[s][a] in the document is the row of the state s and the action a. */
  public static boolean isAsTyped(Node document) {
    return document.find("axes").isEmpty()
        && document.find("rewardAxes").isEmpty()
        && document.find("P").filter(TransitionArray::isTyped).isPresent();
  }

  private MdpParts read() {
    List<List<Optional<Reward>>> paid = rewards();
    List<Matrix<BigRational>> transitions = new ArrayList<>(p.byState);
    List<List<Integer>> available = new ArrayList<>();
    for (List<Optional<Reward>> row : paid) {
      int state = available.size();
      List<Integer> offered =
          IntStream.range(0, row.size()).filter(a -> row.get(a).isPresent()).boxed().toList();
      available.add(offered);
      if (state < states && offered.size() < row.size()) {
        Matrix<BigRational> rows = transitions.get(state);
        if (offered.isEmpty() || row.size() != rows.rowCount()) {
          throw given.error(
              "state " + state + " needs a reward for each action, and one above -inf");
        }
        transitions.set(state, EXACT.matrix(offered.stream().map(rows::row).toList()));
        document.reading().passOver(document.origin().source(), "the actions whose reward is -inf");
      }
    }
    return new MdpParts(
        transitions,
        paid.stream().map(row -> row.stream().flatMap(Optional::stream).toList()).toList(),
        new Labels(p.names("state"), p.names("action"), available),
        false);
  }

  /** From a table of rewards, a vector over the states, or an array with the axes of P. */
  private List<List<Optional<Reward>>> rewards() {
    ExpectedArray shape =
        new ExpectedArray(
            2, (r, c) -> (r == states && c == actions) || (r == actions && c == states));
    Node array = ArraySource.resolve(given, shape);
    int depth = TransitionArray.depth(array);
    if (depth == 3) {
      List<Matrix<BigRational>> paid = p.alike(array);
      return each((s, a) -> Optional.of(byNextState(paid.get(s).row(a), p.byState.get(s).row(a))));
    }
    if (depth == 1 && array.items().size() == states && array.line() == 0) {
      p.axis("state", states).match(given, Axis.Side.BLANK);
      return each((s, a) -> RewardField.read(array.items().get(s)));
    }
    return table(array);
  }

  private static Reward byNextState(Vector<BigRational> paid, Vector<BigRational> chances) {
    return new Reward(paid, chances, IntStream.range(0, paid.size()).boxed().toList()).simplified();
  }

  /** Rows that do not fit P are left as they are, for the MDP to name the one at fault. */
  private List<List<Optional<Reward>>> table(Node array) {
    List<List<Optional<Reward>>> rows = new ArrayList<>();
    for (Node row : array.items()) {
      Node list = ArraySource.resolve(row, ExpectedArray.VECTOR);
      if (list.down().areNames()) {
        throw row.error("has labels, which a single row cannot keep; put the rows in one table");
      }
      rows.add(list.items().stream().map(RewardField::read).toList());
    }
    boolean isActionFirst = isActionFirst(array);
    int width = isActionFirst ? states : actions;
    boolean fits =
        AxisOrder.haveOneShape(p.byState)
            && rows.size() == (isActionFirst ? actions : states)
            && rows.stream().allMatch(row -> row.size() == width);
    if (!fits && (isActionFirst || array.down().areNames() || array.across().areNames())) {
      throw given.error(
          "expected an entry for each of " + states + " states and " + actions + " actions");
    } else if (!fits) {
      return rows;
    }
    int[] down = p.axis(isActionFirst ? "action" : "state", rows.size()).match(array, array.down());
    int[] across = p.axis(isActionFirst ? "state" : "action", width).match(array, array.across());
    return each((s, a) -> rows.get(down[isActionFirst ? a : s]).get(across[isActionFirst ? s : a]));
  }

  private boolean isActionFirst(Node array) {
    int rows = array.items().size();
    Optional<Node> stated = document.find("rewardAxes");
    if (stated.isPresent()) {
      return AxisOrder.read(stated.get(), List.of("state", "action")).get(0).equals("action");
    }
    if (TransitionArray.isTyped(given)) {
      return false;
    }
    Axis.Side named = Axis.Side.of(p.names("state"));
    if (named.areNames() && array.down().isLike(named) != array.across().isLike(named)) {
      return array.across().isLike(named);
    }
    if (states == actions && states > 1 && p.order.of("action") < p.order.of("state")) {
      throw given.error(
          "is square, so its axes could be either way round; state them, as in"
              + " 'rewardAxes: [state, action]'");
    }
    return rows != states && rows == actions;
  }

  private <R> List<List<R>> each(BiFunction<Integer, Integer, R> reward) {
    return IntStream.range(0, states)
        .mapToObj(
            state ->
                IntStream.range(0, p.byState.get(state).rowCount())
                    .mapToObj(action -> reward.apply(state, action))
                    .toList())
        .toList();
  }
}
