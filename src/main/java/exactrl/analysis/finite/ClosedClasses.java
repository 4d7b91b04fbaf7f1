package exactrl.analysis.finite;

import exactrl.analysis.finite.CountChain.Mix;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The recurrent classes of the chain of counts, found without listing its edges. */
final class ClosedClasses {
  private final List<int[]> members;
  private final int[] transients;

  /**
   * @param isPossible holds for a set of placements that the chain neither leaves nor enters
   */
  ClosedClasses(CountChain chain, IntPredicate isPossible) {
    int size = chain.space().size();
    UnaryOperator<double[]> ahead = values -> chain.backward(values, Mix.MAX);
    double[] highest = closure(IntStream.range(0, size).asDoubleStream().toArray(), ahead);
    // size − shortfall[x] is the least value of highest among the placements that x reaches.
    double[] shortfall = closure(Arrays.stream(highest).map(x -> size - x).toArray(), ahead);
    // x is the highest placement of a closed class if it reaches none higher, and every placement
    // that it reaches can reach x again. Those that x reaches are then its class.
    double[] tops =
        IntStream.range(0, size)
            .mapToDouble(x -> highest[x] == x && shortfall[x] == size - x ? 1 : 0)
            .toArray();
    double[] recurrent = closure(tops, values -> chain.forward(values, Mix.MAX));
    members =
        IntStream.range(0, size)
            .filter(x -> recurrent[x] > 0 && isPossible.test(x))
            .boxed()
            .collect(Collectors.groupingBy(x -> highest[x], TreeMap::new, Collectors.toList()))
            .values()
            .stream()
            .map(list -> list.stream().mapToInt(x -> x).toArray())
            .toList();
    transients =
        IntStream.range(0, size).filter(x -> recurrent[x] == 0 && isPossible.test(x)).toArray();
  }

  /** Each class's placements in ascending order. */
  List<int[]> members() {
    return members;
  }

  /** The placements in no class, in ascending order. */
  int[] transients() {
    return transients;
  }

  /** Raises each value to the largest that any number of steps brings to it. */
  private static double[] closure(double[] values, UnaryOperator<double[]> step) {
    for (boolean changed = true; changed; ) {
      changed = false;
      double[] next = step.apply(values);
      for (int x = 0; x < values.length; x++) {
        changed |= next[x] > values[x];
        values[x] = Math.max(values[x], next[x]);
      }
    }
    return values;
  }
}
