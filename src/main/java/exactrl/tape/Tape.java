package exactrl.tape;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A program without branches: what is computed when the reals take one course and doubles take the
 * same or another. Its arrays are indexed by step, each step after its operands, and are not to be
 * changed.
 */
public final class Tape {
  /** One number of the result, on the course of the reals and on that of doubles. */
  public record Output(TapeNode real, TapeNode inDoubles) {}

  public final TapeNode[] nodes;
  public final int[] a;
  public final int[] b;

  /** The {@link Signs} that each step's real value, and its double, must have. */
  public final int[] realSigns;

  public final int[] doubleSigns;

  /** Whether a step's double decides a comparison or reaches the result. */
  public final boolean[] usedInDoubles;

  /** The steps of the outputs. */
  public final int[] realOutputs;

  public final int[] doubleOutputs;

  private final Map<TapeNode, Integer> steps = new HashMap<>();

  /**
   * @param further nodes that are wanted besides
   */
  public Tape(
      Map<TapeNode, Integer> real,
      Map<TapeNode, Integer> doubles,
      List<Output> outputs,
      TapeNode... further) {
    List<TapeNode> wanted = new ArrayList<>(doubles.keySet());
    outputs.forEach(output -> wanted.add(output.inDoubles()));
    Set<TapeNode> used = withOperands(wanted);
    wanted.addAll(real.keySet());
    wanted.addAll(List.of(further));
    outputs.forEach(output -> wanted.add(output.real()));
    nodes =
        withOperands(wanted).stream()
            .sorted(Comparator.comparingInt(node -> node.id))
            .toArray(TapeNode[]::new);
    usedInDoubles = new boolean[nodes.length];
    for (int i = 0; i < nodes.length; i++) {
      steps.put(nodes[i], i);
      usedInDoubles[i] = used.contains(nodes[i]);
    }
    a = Stream.of(nodes).mapToInt(node -> step(node.a)).toArray();
    b = Stream.of(nodes).mapToInt(node -> step(node.b)).toArray();
    realSigns = Stream.of(nodes).mapToInt(node -> real.getOrDefault(node, Signs.ANY)).toArray();
    doubleSigns =
        Stream.of(nodes).mapToInt(node -> doubles.getOrDefault(node, Signs.ANY)).toArray();
    realOutputs = outputs.stream().mapToInt(output -> step(output.real())).toArray();
    doubleOutputs = outputs.stream().mapToInt(output -> step(output.inDoubles())).toArray();
  }

  public int size() {
    return nodes.length;
  }

  /** Whether it multiplies and divides by constants only, and has no sqrt, exp or ln. */
  public boolean isPiecewiseLinear() {
    return Stream.of(nodes).allMatch(node -> node.piecewiseLinear);
  }

  /** The step that computes a node; −1 if none does. */
  public int step(TapeNode node) {
    return steps.getOrDefault(node, -1);
  }

  private static Set<TapeNode> withOperands(Collection<TapeNode> roots) {
    Set<TapeNode> found = new HashSet<>();
    for (Deque<TapeNode> open = new ArrayDeque<>(roots); !open.isEmpty(); ) {
      TapeNode next = open.pop();
      if (found.add(next)) {
        open.push(next.a);
        open.push(next.b);
      }
    }
    return found;
  }
}
