package exactrl.tape;

import exactrl.catalog.Value;
import exactrl.catalog.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One way through a definition's branches.
 *
 * @param comparisons the {@link Signs} that differences have if a run goes this way
 * @param operands the signs that divisors, and the operands of sqrt and ln, need for a real value
 * @param result empty if the definition refuses its arguments
 */
public record Course(
    Map<Node, Integer> comparisons, Map<Node, Integer> operands, Optional<Value<Node>> result) {
  /** All that holds of the real values on this course. */
  public Map<Node, Integer> realSigns() {
    return both(comparisons, operands);
  }

  /**
   * The numbers of the result when the reals take this course and doubles another; empty if the two
   * results differ in more than their numbers.
   */
  public Optional<List<Tape.Output>> outputsAgainst(Course inDoubles) {
    List<Tape.Output> outputs = new ArrayList<>();
    return result.isPresent()
            && inDoubles.result.isPresent()
            && Values.match(result.get(), inDoubles.result.get(), (a, b) -> pair(a, b, outputs))
        ? Optional.of(outputs)
        : Optional.empty();
  }

  private static boolean pair(Value<Node> real, Value<Node> rounded, List<Tape.Output> outputs) {
    return (real instanceof Value.Scalar<Node> a && rounded instanceof Value.Scalar<Node> b)
        ? outputs.add(new Tape.Output(a.number(), b.number()))
        : real.equals(rounded) && !(real instanceof Value.Enclosure);
  }

  /** The signs that two sets of conditions allow together. */
  public static Map<Node, Integer> both(Map<Node, Integer> first, Map<Node, Integer> second) {
    Map<Node, Integer> all = new HashMap<>(first);
    second.forEach((node, signs) -> all.merge(node, signs, (a, b) -> a & b));
    return all;
  }
}
