package exactrl.io.mdp;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.Vector;
import exactrl.io.document.Node;
import exactrl.linalg.StochasticRow;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The order of an array's three axes, which are named state, action and next. */
record AxisOrder(List<String> names) {
  static final AxisOrder STATE_FIRST = new AxisOrder(List.of("state", "action", "next"));

  private static final List<AxisOrder> USUAL =
      List.of(
          STATE_FIRST,
          new AxisOrder(List.of("action", "state", "next")),
          new AxisOrder(List.of("state", "next", "action")));

  /** A list of names, or a string of them, which must be an order of those expected. */
  static List<String> read(Node node, List<String> expected) {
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

  /** The usual order that the shape allows, if there is just one. */
  static AxisOrder infer(Node given, List<Matrix<BigRational>> slices) {
    List<Integer> shape = shape(slices);
    List<AxisOrder> fitting = USUAL.stream().filter(order -> order.fits(slices)).toList();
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

  int of(String axis) {
    return names.indexOf(axis);
  }

  /** Whether the slices make an array with as many next states as states. */
  boolean fits(List<Matrix<BigRational>> slices) {
    return haveOneShape(slices)
        && shape(slices).get(of("state")).equals(shape(slices).get(of("next")));
  }

  /** The array with its axes in the order state, action, next. */
  List<Matrix<BigRational>> byState(Node given, List<Matrix<BigRational>> slices) {
    if (equals(STATE_FIRST)) {
      return slices;
    }
    if (!haveOneShape(slices)) {
      throw given.error("with its axes in another order, all its matrices must have one shape");
    }
    List<Integer> shape = shape(slices);
    List<Matrix<BigRational>> byState = new ArrayList<>();
    for (int state = 0; state < shape.get(of("state")); state++) {
      List<Vector<BigRational>> rows = new ArrayList<>();
      for (int action = 0; action < shape.get(of("action")); action++) {
        rows.add(row(slices, state, action, shape.get(of("next"))));
      }
      byState.add(EXACT.matrix(rows));
    }
    return byState;
  }

  private Vector<BigRational> row(
      List<Matrix<BigRational>> slices, int state, int action, int length) {
    int[] at = new int[3];
    at[of("state")] = state;
    at[of("action")] = action;
    int along = of("next");
    if (along == 2) {
      return slices.get(at[0]).row(at[1]);
    }
    return EXACT.vector(
        length,
        next -> {
          at[along] = next;
          return slices.get(at[0]).row(at[1]).get(at[2]);
        });
  }

  /** Dividing by the sums would turn an array with its axes mixed up into another model. */
  void requireSumsAlongNext(Node given, List<Matrix<BigRational>> byState) {
    if (!haveOneShape(byState)) {
      return;
    }
    List<BigRational> sums =
        byState.stream().flatMap(rows -> rows.rows().stream()).map(Vector::sum).toList();
    List<Integer> shape = shape(byState);
    for (String other : List.of("state", "action")) {
      if (shape.get(STATE_FIRST.of(other)).equals(shape.get(2))
          && StochasticRow.isMisplaced(sums, () -> sumsAlong(other, byState))) {
        List<String> swapped = new ArrayList<>(names);
        Collections.swap(swapped, of(other), of("next"));
        throw given.error(
            "sums to 1 along its "
                + List.of("first", "second", "third").get(of(other))
                + " axis, not along the one that was taken for the next state; state the order, as in 'axes: "
                + swapped
                + "'");
      }
    }
  }

  private static List<BigRational> sumsAlong(String axis, List<Matrix<BigRational>> byState) {
    Stream<Stream<Vector<BigRational>>> groups =
        axis.equals("action")
            ? byState.stream().map(rows -> rows.rows().stream())
            : IntStream.range(0, byState.get(0).rowCount())
                .mapToObj(action -> byState.stream().map(rows -> rows.row(action)));
    return groups
        .flatMap(rows -> rows.reduce(Vector::plus).orElseThrow().toList().stream())
        .toList();
  }

  static boolean haveOneShape(List<Matrix<BigRational>> slices) {
    List<List<Integer>> sizes = sizes(slices);
    return !sizes.isEmpty() && Collections.frequency(sizes, sizes.get(0)) == sizes.size();
  }

  private static List<Integer> shape(List<Matrix<BigRational>> slices) {
    return List.of(slices.size(), slices.get(0).rowCount(), slices.get(0).columnCount());
  }

  static List<List<Integer>> sizes(List<Matrix<BigRational>> slices) {
    return slices.stream().map(slice -> List.of(slice.rowCount(), slice.columnCount())).toList();
  }
}
