package exactrl.io.mdp;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Labels;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import exactrl.io.array.ArraySource;
import exactrl.io.document.ArrayReader;
import exactrl.io.document.Axis;
import exactrl.io.document.ExpectedArray;
import exactrl.io.document.Node;
import exactrl.linalg.StochasticRow;
import exactrl.mdp.Reward;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
public final class MdpArrays {
  private static final List<String> STATE_FIRST = List.of("state", "action", "next");
  private static final List<List<String>> USUAL_ORDERS =
      List.of(STATE_FIRST, List.of("action", "state", "next"), List.of("state", "next", "action"));

  private final Node document;
  private final List<String> axes;
  private final List<Matrix<BigRational>> transitions;
  private final Map<String, Axis> labelled = new HashMap<>();

  public MdpArrays(Node document) {
    this.document = document;
    Node given = document.get("P");
    Optional<List<String>> stated = document.find("axes").map(node -> names(node, STATE_FIRST));
    List<Node> tables = tables(given, stated);
    List<Matrix<BigRational>> slices = matrices(tables);
    axes =
        stated.orElseGet(
            () -> isTyped(given) || !haveOneShape(slices) ? STATE_FIRST : inferAxes(given, slices));
    transitions = byState(given, matched(given, tables, slices));
    requireSumsAlongNext(given);
  }

  public Labels labels(List<List<Integer>> available) {
    return new Labels(names("state"), names("action"), available);
  }

  private List<String> names(String axis) {
    return labelled.containsKey(axis) ? labelled.get(axis).names() : List.of();
  }

  private Axis axis(String name, int size) {
    return labelled.computeIfAbsent(name.equals("next") ? "state" : name, key -> new Axis(size));
  }

  /** The matrices in the order of the model's labels. Files in a list may be named for theirs. */
  private List<Matrix<BigRational>> matched(
      Node given, List<Node> tables, List<Matrix<BigRational>> slices) {
    if (!haveOneShape(slices)
        || !shape(slices)
            .get(axes.indexOf("state"))
            .equals(shape(slices).get(axes.indexOf("next")))) {
      if (tables.stream().anyMatch(table -> table.down().areNames() || table.across().areNames())) {
        throw given.error(
            "has labels, so its tables must have one shape, with a place for each next state");
      }
      return slices;
    }
    Axis rows = axis(axes.get(1), slices.get(0).rowCount());
    Axis columns = axis(axes.get(2), slices.get(0).columnCount());
    List<Matrix<BigRational>> matched =
        IntStream.range(0, slices.size())
            .mapToObj(i -> ArrayReader.matched(tables.get(i), slices.get(i), rows, columns))
            .toList();
    List<String> files =
        given.kind() != Node.Kind.LIST
            ? List.of()
            : given.items().stream()
                .filter(item -> item.kind() == Node.Kind.STRING)
                .map(
                    item ->
                        item.text()
                            .replaceAll("^.*[/\\\\]|\\.\\w++$", "")
                            .replaceFirst("^[PR]_", ""))
                .toList();
    int[] order =
        axis(axes.get(0), slices.size()).match(given, new Axis.Side(files, Axis.Role.GUESS));
    return Arrays.stream(order).mapToObj(matched::get).toList();
  }

  /** Dividing by the sums would turn an array with its axes mixed up into another model. */
  private void requireSumsAlongNext(Node given) {
    if (!haveOneShape(transitions)) {
      return;
    }
    List<BigRational> sums =
        transitions.stream().flatMap(rows -> rows.rows().stream()).map(Vector::sum).toList();
    List<Integer> shape = shape(transitions);
    for (String other : List.of("state", "action")) {
      Stream<Stream<Vector<BigRational>>> groups =
          other.equals("action")
              ? transitions.stream().map(rows -> rows.rows().stream())
              : IntStream.range(0, shape.get(1))
                  .mapToObj(a -> transitions.stream().map(rows -> rows.row(a)));
      if (shape.get(STATE_FIRST.indexOf(other)).equals(shape.get(2))
          && StochasticRow.isMisplaced(
              sums,
              () ->
                  groups
                      .flatMap(rows -> rows.reduce(Vector::plus).orElseThrow().toList().stream())
                      .toList())) {
        List<String> swapped = new ArrayList<>(axes);
        Collections.swap(swapped, axes.indexOf(other), axes.indexOf("next"));
        throw given.error(
            "sums to 1 along its "
                + List.of("first", "second", "third").get(axes.indexOf(other))
                + " axis, not along the one that was taken for the next state; state the order, as in 'axes: "
                + swapped
                + "'");
      }
    }
  }

  /** Whether P[s][a] in the document is the row of the state s and the action a. */
  public static boolean isAsTyped(Node document) {
    return document.find("axes").isEmpty()
        && document.find("rewardAxes").isEmpty()
        && document.find("P").filter(MdpArrays::isTyped).isPresent();
  }

  public List<Matrix<BigRational>> transitions() {
    return transitions;
  }

  /** From a table of rewards, a vector over the states, or an array with the axes of P. */
  public List<List<Optional<Reward>>> rewards(Node given, Function<Node, Optional<Reward>> entry) {
    int states = transitions.size();
    int actions = states == 0 ? 0 : transitions.get(0).rowCount();
    ExpectedArray shape =
        new ExpectedArray(
            2, (r, c) -> (r == states && c == actions) || (r == actions && c == states));
    Node array = ArraySource.resolve(given, shape);
    int depth = depth(array);
    if (depth == 3) {
      return perSuccessor(array);
    }
    if (depth == 1 && array.items().size() == states && array.line() == 0) {
      axis("state", states).match(given, Axis.Side.BLANK);
      return each((state, action) -> entry.apply(array.items().get(state)));
    }
    List<List<Optional<Reward>>> rows = new ArrayList<>();
    for (Node row : array.items()) {
      Node list = ArraySource.resolve(row, ExpectedArray.VECTOR);
      if (list.down().areNames()) {
        throw row.error("has labels, which a single row cannot keep; put the rows in one table");
      }
      rows.add(list.items().stream().map(entry).toList());
    }
    boolean isActionFirst = isActionFirst(given, array, states, actions);
    int width = isActionFirst ? states : actions;
    boolean fits =
        haveOneShape(transitions)
            && rows.size() == (isActionFirst ? actions : states)
            && rows.stream().allMatch(row -> row.size() == width);
    if (!fits && (isActionFirst || array.down().areNames() || array.across().areNames())) {
      throw given.error(
          "expected an entry for each of " + states + " states and " + actions + " actions");
    } else if (!fits) {
      return rows;
    }
    int[] down = axis(isActionFirst ? "action" : "state", rows.size()).match(array, array.down());
    int[] across = axis(isActionFirst ? "state" : "action", width).match(array, array.across());
    return each((s, a) -> rows.get(down[isActionFirst ? a : s]).get(across[isActionFirst ? s : a]));
  }

  private boolean isActionFirst(Node given, Node array, int states, int actions) {
    int rows = array.items().size();
    Optional<Node> stated = document.find("rewardAxes");
    if (stated.isPresent()) {
      return names(stated.get(), STATE_FIRST.subList(0, 2)).get(0).equals("action");
    }
    if (isTyped(given)) {
      return false;
    }
    Axis.Side named = Axis.Side.of(names("state"));
    if (named.areNames() && array.down().isLike(named) != array.across().isLike(named)) {
      return array.across().isLike(named);
    }
    if (states == actions && states > 1 && axes.indexOf("action") < axes.indexOf("state")) {
      throw given.error(
          "is square, so its axes could be either way round; state them, as in"
              + " 'rewardAxes: [state, action]'");
    }
    return rows != states && rows == actions;
  }

  private List<List<Optional<Reward>>> perSuccessor(Node array) {
    List<Node> tables = tables(array, Optional.of(axes));
    List<Matrix<BigRational>> slices = matrices(tables);
    if (!sizes(byState(array, slices)).equals(sizes(transitions))) {
      throw array.error("has three axes, so it must have the shape of P");
    }
    List<Matrix<BigRational>> paid = byState(array, matched(array, tables, slices));

    return each(
        (s, a) ->
            Optional.of(
                new Reward(
                        paid.get(s).row(a),
                        transitions.get(s).row(a),
                        IntStream.range(0, paid.get(s).columnCount()).boxed().toList())
                    .simplified()));
  }

  private <R> List<List<R>> each(BiFunction<Integer, Integer, R> reward) {
    return IntStream.range(0, transitions.size())
        .mapToObj(
            state ->
                IntStream.range(0, transitions.get(state).rowCount())
                    .mapToObj(action -> reward.apply(state, action))
                    .toList())
        .toList();
  }

  private static List<Node> tables(Node given, Optional<List<String>> stated) {
    Node array = ArraySource.resolve(given, ExpectedArray.TABLE);
    if (array != given && depth(array) != 3) {
      throw given.error(
          "expected three axes; give a .npy file or a list of matrices, or name a table of"
              + " transitions under 'transitions'");
    }
    int count = array.items().size();
    boolean byAction = stated.map(order -> order.get(0).equals("action")).orElse(true);
    boolean byState = stated.map(order -> !order.get(0).equals("action")).orElse(true);
    ExpectedArray shape =
        new ExpectedArray(2, (r, c) -> (byAction && r.equals(c)) || (byState && c == count));
    return array.items().stream().map(slice -> ArraySource.resolve(slice, shape)).toList();
  }

  private static List<Matrix<BigRational>> matrices(List<Node> tables) {
    return tables.stream().map(new ArrayReader()::matrix).toList();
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
    if (!haveOneShape(slices)) {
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

  /** Whether the numbers stand in the model as lists, and not in a file or a pasted array. */
  private static boolean isTyped(Node array) {
    return array.kind() == Node.Kind.LIST
        && array.line() > 0
        && array.items().stream().noneMatch(item -> item.kind() == Node.Kind.STRING);
  }

  static int depth(Node node) {
    return node.kind() != Node.Kind.LIST
        ? 0
        : 1 + node.items().stream().findFirst().map(MdpArrays::depth).orElse(0);
  }

  private static boolean haveOneShape(List<Matrix<BigRational>> slices) {
    List<List<Integer>> sizes = sizes(slices);
    return !sizes.isEmpty() && Collections.frequency(sizes, sizes.get(0)) == sizes.size();
  }

  private static List<Integer> shape(List<Matrix<BigRational>> slices) {
    return List.of(slices.size(), slices.get(0).rowCount(), slices.get(0).columnCount());
  }

  private static List<List<Integer>> sizes(List<Matrix<BigRational>> slices) {
    return slices.stream().map(slice -> List.of(slice.rowCount(), slice.columnCount())).toList();
  }
}
