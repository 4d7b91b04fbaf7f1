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
    Map<TapeNode, Integer> comparisons,
    Map<TapeNode, Integer> operands,
    Optional<Value<TapeNode>> result) {
  /** All that holds of the real values on this course. */
  public Map<TapeNode, Integer> realSigns() {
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

  private static boolean pair(
      Value<TapeNode> real, Value<TapeNode> rounded, List<Tape.Output> outputs) {
    return (real instanceof Value.Scalar<TapeNode> a && rounded instanceof Value.Scalar<TapeNode> b)
        ? outputs.add(new Tape.Output(a.number(), b.number()))
        : real.equals(rounded) && !(real instanceof Value.Enclosure);
  }

  /** The signs that two sets of conditions allow together. */
  public static Map<TapeNode, Integer> both(
      Map<TapeNode, Integer> first, Map<TapeNode, Integer> second) {
    Map<TapeNode, Integer> all = new HashMap<>(first);
    second.forEach((node, signs) -> all.merge(node, signs, (a, b) -> a & b));
    return all;
  }
}
