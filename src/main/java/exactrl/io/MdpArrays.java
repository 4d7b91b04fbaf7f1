package exactrl.io;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import exactrl.mdp.Reward;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An MDP's {@code P} and {@code rewards}. Lists typed into a model go by state, then action. Arrays
 * from elsewhere go by their shape, and where that leaves the order open, it must be stated.
 */
final class MdpArrays {
  private static final List<String> STATE_FIRST = List.of("state", "action", "next");
  private static final List<List<String>> USUAL_ORDERS =
      List.of(STATE_FIRST, List.of("action", "state", "next"), List.of("state", "next", "action"));

  private final Node document;
  private final List<String> axes;
  private final List<Matrix<BigRational>> transitions;

  MdpArrays(Node document) {
    this.document = document;
    Node given = document.get("P");
    Optional<List<String>> stated = document.find("axes").map(node -> names(node, STATE_FIRST));
    List<Matrix<BigRational>> slices = slices(given, stated);
    axes =
        stated.orElseGet(
            () -> isTyped(given) || !isBox(slices) ? STATE_FIRST : inferAxes(given, slices));
    transitions = byState(given, slices);
  }

  /** Whether P[s][a] in the document is the row of the state s and the action a. */
  static boolean isAsTyped(Node document) {
    return document.find("axes").isEmpty()
        && document.find("rewardAxes").isEmpty()
        && document.find("P").filter(MdpArrays::isTyped).isPresent();
  }

  List<Matrix<BigRational>> transitions() {
    return transitions;
  }

  /** From a table of rewards, a vector over the states, or an array with the axes of P. */
  List<List<Reward>> rewards(Node given, Function<Node, Reward> entry) {
    int states = transitions.size();
    int actions = states == 0 ? 0 : transitions.get(0).rowCount();
    Shape shape =
        new Shape(2, (r, c) -> (r == states && c == actions) || (r == actions && c == states));
    Node array = ArraySource.resolve(given, shape);
    int depth = depth(array);
    if (depth == 3) {
      return perSuccessor(array);
    }
    if (depth == 1 && array.items().size() == states && array.line() == 0) {
      return each((state, action) -> entry.apply(array.items().get(state)));
    }
    List<List<Reward>> rows =
        array.items().stream()
            .map(row -> ArraySource.resolve(row, Shape.VECTOR).items().stream().map(entry).toList())
            .toList();
    if (!isActionFirst(given, rows.size(), states, actions)) {
      return rows;
    }
    if (rows.size() != actions || rows.stream().anyMatch(row -> row.size() != states)) {
      throw given.error("expected " + actions + " rows, one an action, of " + states + " entries");
    }
    return each((state, action) -> rows.get(action).get(state));
  }

  private boolean isActionFirst(Node given, int rows, int states, int actions) {
    Optional<Node> stated = document.find("rewardAxes");
    if (stated.isPresent()) {
      return names(stated.get(), STATE_FIRST.subList(0, 2)).get(0).equals("action");
    }
    if (isTyped(given)) {
      return false;
    }
    if (states == actions && states > 1 && axes.indexOf("action") < axes.indexOf("state")) {
      throw given.error(
          "is square, so its axes could be either way round; state them, as in"
              + " 'rewardAxes: [state, action]'");
    }
    return rows != states && rows == actions;
  }

  private List<List<Reward>> perSuccessor(Node array) {
    List<Matrix<BigRational>> paid = byState(array, slices(array, Optional.of(axes)));
    if (!sizes(paid).equals(sizes(transitions))) {
      throw array.error("has three axes, so it must have the shape of P");
    }
    return each(
        (state, action) ->
            Outcomes.reward(paid.get(state).row(action), transitions.get(state).row(action)));
  }

  private List<List<Reward>> each(BiFunction<Integer, Integer, Reward> reward) {
    return IntStream.range(0, transitions.size())
        .mapToObj(
            state ->
                IntStream.range(0, transitions.get(state).rowCount())
                    .mapToObj(action -> reward.apply(state, action))
                    .toList())
        .toList();
  }

  private static List<Matrix<BigRational>> slices(Node given, Optional<List<String>> stated) {
    Node array = ArraySource.resolve(given, Shape.TABLE);
    if (array != given && depth(array) != 3) {
      throw given.error(
          "expected three axes; give a .npy file or a list of matrices, or name a table of"
              + " transitions under 'transitions'");
    }
    int count = array.items().size();
    boolean byAction = stated.map(order -> order.get(0).equals("action")).orElse(true);
    boolean byState = stated.map(order -> !order.get(0).equals("action")).orElse(true);
    Shape shape = new Shape(2, (r, c) -> (byAction && r.equals(c)) || (byState && c == count));
    ArrayReader reader = new ArrayReader();
    return array.items().stream().map(slice -> reader.matrix(slice, shape)).toList();
  }

  private static List<String> inferAxes(Node given, List<Matrix<BigRational>> slices) {
    List<Integer> shape = shape(slices);
    List<List<String>> fitting =
        USUAL_ORDERS.stream()
            .filter(
                order -> shape.get(order.indexOf("state")).equals(shape.get(order.indexOf("next"))))
            .toList();
    if (fitting.isEmpty()) {
      throw given.error("has the shape " + shape + ", but two axes must both run over the states");
    }
    if (fitting.size() > 1 && slices.size() > 1) {
      throw given.error(
          "its shape "
              + shape
              + " leaves the order of its axes open; state it, as in 'axes: [state, action, next]'"
              + " or 'axes: [action, state, next]'");
    }
    return fitting.get(0);
  }

  private List<Matrix<BigRational>> byState(Node given, List<Matrix<BigRational>> slices) {
    if (axes.equals(STATE_FIRST)) {
      return slices;
    }
    if (!isBox(slices)) {
      throw given.error("with its axes in another order, all its matrices must have one shape");
    }
    List<Integer> shape = shape(slices);
    return IntStream.range(0, shape.get(axes.indexOf("state")))
        .mapToObj(
            state ->
                EXACT.matrix(
                    IntStream.range(0, shape.get(axes.indexOf("action")))
                        .mapToObj(action -> row(slices, state, action, shape))
                        .toList()))
        .toList();
  }

  private Vector<BigRational> row(
      List<Matrix<BigRational>> slices, int state, int action, List<Integer> shape) {
    int[] at = new int[3];
    at[axes.indexOf("state")] = state;
    at[axes.indexOf("action")] = action;
    int along = axes.indexOf("next");
    if (along == 2) {
      return slices.get(at[0]).row(at[1]);
    }
    return EXACT.vector(
        shape.get(along),
        next -> {
          at[along] = next;
          return slices.get(at[0]).row(at[1]).get(at[2]);
        });
  }

  /** A list of names, or a string of them, which must be an order of those expected. */
  private static List<String> names(Node node, List<String> expected) {
    String text =
        node.kind() == Node.Kind.LIST
            ? node.items().stream().map(Node::text).collect(Collectors.joining(" "))
            : node.text();
    List<String> names = Stream.of(text.strip().toLowerCase(Locale.ROOT).split("[\\s,]+")).toList();
    if (names.size() != expected.size() || !Set.copyOf(names).containsAll(expected)) {
      throw node.error("expected " + expected + " in some order");
    }
    return names;
  }

  private static boolean isTyped(Node array) {
    return array.kind() == Node.Kind.LIST
        && array.line() > 0
        && array.items().stream().noneMatch(item -> item.kind() == Node.Kind.STRING);
  }

  private static int depth(Node node) {
    return node.kind() != Node.Kind.LIST
        ? 0
        : 1 + node.items().stream().findFirst().map(MdpArrays::depth).orElse(0);
  }

  private static boolean isBox(List<Matrix<BigRational>> slices) {
    List<List<Integer>> sizes = sizes(slices);
    return !sizes.isEmpty() && Collections.frequency(sizes, sizes.get(0)) == sizes.size();
  }

  private static List<Integer> shape(List<Matrix<BigRational>> box) {
    return List.of(box.size(), box.get(0).rowCount(), box.get(0).columnCount());
  }

  private static List<List<Integer>> sizes(List<Matrix<BigRational>> slices) {
    return slices.stream().map(slice -> List.of(slice.rowCount(), slice.columnCount())).toList();
  }
}
