package exactrl.tape;

import static exactrl.field.Fields.DOUBLE;
import static exactrl.tape.Signs.NEGATIVE;
import static exactrl.tape.Signs.ZERO;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.LimitExceededException;
import exactrl.catalog.Definition;
import exactrl.catalog.Value;
import exactrl.field.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A field that records one run of a definition. It leaves the bulk operations as {@link
 * exactrl.field.Vector} defines them, which is the order that doubles keep.
 */
public final class Recorder implements Field<TapeNode> {
  /**
   * Whether a difference has one of some {@link Signs}. With gradual underflow a rounded difference
   * has the sign of the exact one, so this is the comparison in doubles too.
   */
  public record Question(TapeNode difference, int signs) {}

  private final Graph graph;
  private final Predicate<Question> answers;
  private final Map<TapeNode, Integer> comparisons = new HashMap<>();
  private final Map<TapeNode, Integer> operands = new HashMap<>();

  private Recorder(Graph graph, Predicate<Question> answers) {
    this.graph = graph;
    this.answers = answers;
  }

  /**
   * The course that a body takes if its comparisons get these answers.
   *
   * @throws UnsupportedOperationException if it needs more than a field's operations
   */
  public static Course course(
      Definition.Body body, Space space, Graph graph, Predicate<Question> answers) {
    Recorder recorder = new Recorder(graph, answers);
    Optional<Value<TapeNode>> result;
    try {
      result = Optional.of(body.apply(space.arguments(recorder, graph.inputs())));
    } catch (LimitExceededException e) {
      throw e;
    } catch (InvalidInputException | ArithmeticException e) {
      result = Optional.empty();
    }
    return new Course(recorder.comparisons, recorder.operands, result);
  }

  /** The answers that doubles give on these inputs. */
  public static Predicate<Question> answersAt(Graph graph, double[] inputs) {
    List<Double> values = new ArrayList<>(Arrays.stream(inputs).boxed().toList());
    return question -> {
      while (values.size() <= question.difference().id) {
        TapeNode next = graph.node(values.size());
        values.add(
            next.isConstant()
                ? next.constant.rounded()
                : next.operation.in(DOUBLE, values.get(next.a.id), values.get(next.b.id)));
      }
      return (Signs.of(values.get(question.difference().id)) & question.signs()) != 0;
    };
  }

  @Override
  public TapeNode zero() {
    return graph.zero();
  }

  @Override
  public TapeNode one() {
    return of(BigRational.ONE);
  }

  @Override
  public TapeNode of(BigRational value) {
    return graph.constant(value);
  }

  @Override
  public TapeNode add(TapeNode a, TapeNode b) {
    return graph.apply(Operation.ADD, a, b);
  }

  @Override
  public TapeNode subtract(TapeNode a, TapeNode b) {
    return graph.apply(Operation.SUBTRACT, a, b);
  }

  @Override
  public TapeNode multiply(TapeNode a, TapeNode b) {
    return graph.apply(Operation.MULTIPLY, a, b);
  }

  @Override
  public TapeNode divide(TapeNode a, TapeNode b) {
    return graph.apply(Operation.DIVIDE, a, needing(b, Signs.allBut(ZERO)));
  }

  @Override
  public TapeNode min(TapeNode a, TapeNode b) {
    return graph.apply(Operation.MIN, a, b);
  }

  @Override
  public TapeNode max(TapeNode a, TapeNode b) {
    return graph.apply(Operation.MAX, a, b);
  }

  @Override
  public TapeNode abs(TapeNode a) {
    return graph.apply(Operation.ABS, a, a);
  }

  @Override
  public TapeNode sqrt(TapeNode a) {
    return graph.apply(Operation.SQRT, a, needing(a, Signs.allBut(NEGATIVE)));
  }

  @Override
  public TapeNode exp(TapeNode a) {
    return graph.apply(Operation.EXP, a, a);
  }

  @Override
  public TapeNode ln(TapeNode a) {
    return graph.apply(Operation.LN, a, needing(a, Signs.POSITIVE));
  }

  @Override
  public boolean less(TapeNode a, TapeNode b) {
    return ask(subtract(a, b), NEGATIVE);
  }

  @Override
  public boolean lessOrEqual(TapeNode a, TapeNode b) {
    return ask(subtract(a, b), NEGATIVE | ZERO);
  }

  @Override
  public boolean equal(TapeNode a, TapeNode b) {
    return ask(subtract(a, b), ZERO);
  }

  private TapeNode needing(TapeNode operand, int signs) {
    operands.merge(operand, signs, (known, more) -> known & more);
    return operand;
  }

  private boolean ask(TapeNode difference, int signs) {
    if (difference.operation == Operation.NEGATE) {
      return ask(difference.a, Signs.negated(signs));
    }
    int possible = comparisons.getOrDefault(difference, signsOf(difference));
    if ((possible & signs) == 0 || (possible & ~signs) == 0) {
      return (possible & signs) != 0;
    }
    boolean holds = answers.test(new Question(difference, signs));
    comparisons.put(difference, possible & (holds ? signs : ~signs));
    return holds;
  }

  /** A constant has one sign, or two if rounding changed it. */
  private static int signsOf(TapeNode node) {
    return node.isConstant()
        ? Signs.of(node.constant.exact().signum()) | Signs.of(node.constant.rounded())
        : Signs.ANY;
  }
}
