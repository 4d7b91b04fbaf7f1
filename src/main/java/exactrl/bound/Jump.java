package exactrl.bound;

import exactrl.tape.Graph;
import exactrl.tape.Operation;
import exactrl.tape.TapeNode;
import java.util.Comparator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The real difference between the results of two courses. */
final class Jump {
  private Jump() {}

  /**
   * A node whose real value is to − from. Terms that both add are left out: no range would cancel
   * them.
   */
  static TapeNode between(Graph graph, TapeNode from, TapeNode to) {
    NavigableMap<TapeNode, Integer> weights =
        new TreeMap<>(Comparator.comparingInt(node -> node.id));
    weights.put(to, 1);
    weights.merge(from, -1, Integer::sum);
    Map<TapeNode, Integer> terms = new TreeMap<>(weights.comparator());
    boolean cancelled = false;
    while (!weights.isEmpty()) {
      Map.Entry<TapeNode, Integer> last = weights.pollLastEntry();
      TapeNode node = last.getKey();
      int weight = last.getValue();
      if (Math.abs(weight) > 1) {
        return graph.apply(Operation.SUBTRACT, to, from);
      } else if (weight == 0) {
        cancelled = true;
      } else if (node.operation.isSum()) {
        weights.merge(node.a, weight, Integer::sum);
        weights.merge(node.b, node.operation == Operation.ADD ? weight : -weight, Integer::sum);
      } else {
        terms.put(node, weight);
      }
    }
    if (!cancelled) {
      return graph.apply(Operation.SUBTRACT, to, from);
    }
    TapeNode sum = graph.zero();
    for (Map.Entry<TapeNode, Integer> term : terms.entrySet()) {
      sum =
          graph.apply(term.getValue() > 0 ? Operation.ADD : Operation.SUBTRACT, sum, term.getKey());
    }
    return sum;
  }
}
