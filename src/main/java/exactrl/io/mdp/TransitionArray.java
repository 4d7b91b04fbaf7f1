package exactrl.io.mdp;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.io.array.ArraySource;
import exactrl.io.document.ArrayReader;
import exactrl.io.document.Axis;
import exactrl.io.document.ExpectedArray;
import exactrl.io.document.Node;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * An MDP's {@code P} as an array, with the order of its axes and the labels along them. Lists typed
 * into a model go by state, then action. Arrays from elsewhere go by their shape, and where that
 * leaves the order open, it must be stated.
 */
final class TransitionArray {
  final AxisOrder order;
  final List<Matrix<BigRational>> byState;

  private final Map<String, Axis> axes = new HashMap<>();

  TransitionArray(Node document) {
    Node given = document.get("P");
    Optional<AxisOrder> stated =
        document
            .find("axes")
            .map(node -> new AxisOrder(AxisOrder.read(node, AxisOrder.STATE_FIRST.names())));
    List<Node> tables = tables(given, stated);
    List<Matrix<BigRational>> slices = matrices(tables);
    order =
        stated.orElseGet(
            () ->
                isTyped(given) || !AxisOrder.haveOneShape(slices)
                    ? AxisOrder.STATE_FIRST
                    : AxisOrder.infer(given, slices));
    byState = order.byState(given, matched(given, tables, slices));
    order.requireSumsAlongNext(given, byState);
  }

  /** Another array with the axes and labels of P, by state. */
  List<Matrix<BigRational>> alike(Node array) {
    List<Node> tables = tables(array, Optional.of(order));
    List<Matrix<BigRational>> slices = matrices(tables);
    if (!AxisOrder.sizes(order.byState(array, slices)).equals(AxisOrder.sizes(byState))) {
      throw array.error("has three axes, so it must have the shape of P");
    }
    return order.byState(array, matched(array, tables, slices));
  }

  /** The names of the states or the actions, as far as they are known. */
  List<String> names(String axis) {
    return axes.containsKey(axis) ? axes.get(axis).names() : List.of();
  }

  Axis axis(String name, int size) {
    return axes.computeIfAbsent(name.equals("next") ? "state" : name, key -> new Axis(size));
  }

  /** The matrices in the order of the model's labels. */
  private List<Matrix<BigRational>> matched(
      Node given, List<Node> tables, List<Matrix<BigRational>> slices) {
    if (!order.fits(slices)) {
      if (tables.stream().anyMatch(table -> table.down().areNames() || table.across().areNames())) {
        throw given.error(
            "has labels, so its tables must have one shape, with a place for each next state");
      }
      return slices;
    }
    Axis rows = axis(order.names().get(1), slices.get(0).rowCount());
    Axis columns = axis(order.names().get(2), slices.get(0).columnCount());
    List<Matrix<BigRational>> matched =
        IntStream.range(0, slices.size())
            .mapToObj(i -> ArrayReader.matched(tables.get(i), slices.get(i), rows, columns))
            .toList();
    int[] positions = axis(order.names().get(0), slices.size()).match(given, fileNames(given));
    return Arrays.stream(positions).mapToObj(matched::get).toList();
  }

  /** The files in a list may be named for their labels, as data/P_wait.csv is for "wait". */
  private static Axis.Side fileNames(Node given) {
    List<Node> items = given.kind() == Node.Kind.LIST ? given.items() : List.of();
    return new Axis.Side(
        items.stream()
            .filter(item -> item.kind() == Node.Kind.STRING)
            .map(
                item ->
                    item.text().replaceAll("^.*[/\\\\]|\\.\\w++$", "").replaceFirst("^[PR]_", ""))
            .toList(),
        Axis.Role.GUESS);
  }

  private static List<Node> tables(Node given, Optional<AxisOrder> stated) {
    Node array = ArraySource.resolve(given, ExpectedArray.TABLE);
    if (array != given && depth(array) != 3) {
      throw given.error(
          "expected three axes; give a .npy file or a list of matrices, or name a table of"
              + " transitions under 'transitions'");
    }
    int count = array.items().size();
    boolean byAction = stated.map(order -> order.of("action") == 0).orElse(true);
    boolean byState = stated.map(order -> order.of("action") > 0).orElse(true);
    ExpectedArray shape =
        new ExpectedArray(2, (r, c) -> (byAction && r.equals(c)) || (byState && c == count));
    return array.items().stream().map(slice -> ArraySource.resolve(slice, shape)).toList();
  }

  private static List<Matrix<BigRational>> matrices(List<Node> tables) {
    return tables.stream().map(new ArrayReader()::matrix).toList();
  }

  /** Whether the numbers stand in the model as lists, and not in a file or a pasted array. */
  static boolean isTyped(Node array) {
    return array.kind() == Node.Kind.LIST
        && array.line() > 0
        && array.items().stream().noneMatch(item -> item.kind() == Node.Kind.STRING);
  }

  static int depth(Node node) {
    return node.kind() != Node.Kind.LIST
        ? 0
        : 1 + node.items().stream().findFirst().map(TransitionArray::depth).orElse(0);
  }
}
