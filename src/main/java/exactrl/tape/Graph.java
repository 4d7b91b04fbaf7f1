package exactrl.tape;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Doubles;
import exactrl.symbolic.BeyondReach;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * The nodes of a computation, over all its courses. It rewrites only what changes neither the real
 * value nor the double, apart from the sign of a zero. For one thread.
 */
public final class Graph {
  /** Operations in one graph. */
  private static final int MAX_NODES = 200_000;

  /** Arithmetic on longer constants is kept as operations. */
  private static final int MAX_FOLDED_BITS = 4_096;

  private record Application(Operation operation, TapeNode a, TapeNode b) {}

  private record Literal(BigRational exact, double rounded) {}

  private final List<TapeNode> nodes = new ArrayList<>();
  private final Map<Object, TapeNode> known = new HashMap<>();
  private final List<TapeNode> inputs;

  public Graph(List<String> inputNames) {
    inputNames.forEach(name -> nodes.add(new TapeNode(nodes.size(), name)));
    inputs = List.copyOf(nodes);
  }

  public int size() {
    return nodes.size();
  }

  public TapeNode zero() {
    return constant(BigRational.ZERO);
  }

  List<TapeNode> inputs() {
    return inputs;
  }

  TapeNode node(int id) {
    return nodes.get(id);
  }

  TapeNode constant(BigRational value) {
    return constant(EXACT.of(value), Doubles.nearest(value));
  }

  /** An operation on two nodes, or on one that is given twice. */
  public TapeNode apply(Operation operation, TapeNode a, TapeNode b) {
    return folded(operation, a, b)
        .or(() -> simplified(operation, a, b))
        .orElseGet(() -> intern(key(operation, a, b), id -> new TapeNode(id, operation, a, b)));
  }

  private static Application key(Operation operation, TapeNode a, TapeNode b) {
    boolean ordered = operation == Operation.SUBTRACT || operation == Operation.DIVIDE;
    return ordered || a.id <= b.id
        ? new Application(operation, a, b)
        : new Application(operation, b, a);
  }

  private Optional<TapeNode> folded(Operation operation, TapeNode a, TapeNode b) {
    if (!a.isConstant() || !b.isConstant() || operation.compareTo(Operation.SQRT) >= 0) {
      return Optional.empty();
    }
    TapeNode.Constant x = a.constant;
    TapeNode.Constant y = b.constant;
    double rounded = operation.in(DOUBLE, x.rounded(), y.rounded());
    boolean hasValue =
        Double.isFinite(rounded) && (operation != Operation.DIVIDE || y.exact().signum() != 0);
    return hasValue && EXACT.bits(x.exact()) + EXACT.bits(y.exact()) <= MAX_FOLDED_BITS
        ? Optional.of(constant(operation.in(EXACT, x.exact(), y.exact()), rounded))
        : Optional.empty();
  }

  /** x·0 and x − x stay, since x may be infinite in doubles. */
  private Optional<TapeNode> simplified(Operation operation, TapeNode a, TapeNode b) {
    return Optional.ofNullable(
        switch (operation) {
          case NEGATE -> a.operation == Operation.NEGATE ? a.a : null;
          case MIN, MAX -> a.equals(b) ? a : null;
          case ADD -> a.is(0) ? b : b.is(0) ? a : null;
          case MULTIPLY -> a.is(1) ? b : b.is(1) ? a : null;
          case DIVIDE -> b.is(1) ? a : null;
          case SUBTRACT -> {
            // With b − a as the negative of a − b, a comparison tells about both.
            TapeNode reverse = a.is(0) ? b : known.get(key(operation, b, a));
            yield b.is(0)
                ? a
                : reverse == null || a.equals(b) ? null : apply(Operation.NEGATE, reverse, reverse);
          }
          default -> null;
        });
  }

  private TapeNode constant(BigRational exact, double rounded) {
    return intern(
        new Literal(exact, rounded), id -> new TapeNode(id, TapeNode.Constant.of(exact, rounded)));
  }

  private TapeNode intern(Object key, IntFunction<TapeNode> withId) {
    BeyondReach.past(nodes.size(), MAX_NODES, "operations");
    return known.computeIfAbsent(
        key,
        unused -> {
          TapeNode node = withId.apply(nodes.size());
          nodes.add(node);
          return node;
        });
  }
}
