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
public final class Recorder implements Field<Node> {
  /**
   * Whether a difference has one of some {@link Signs}. With gradual underflow a rounded difference
   * has the sign of the exact one, so this is the comparison in doubles too.
   */
  public record Question(Node difference, int signs) {}

  private final Graph graph;
  private final Predicate<Question> answers;
  private final Map<Node, Integer> comparisons = new HashMap<>();
  private final Map<Node, Integer> operands = new HashMap<>();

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
    Optional<Value<Node>> result;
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
        Node next = graph.node(values.size());
        values.add(
            next.isConstant()
                ? next.constant.rounded()
                : next.operation.in(DOUBLE, values.get(next.a.id), values.get(next.b.id)));
      }
      return (Signs.of(values.get(question.difference().id)) & question.signs()) != 0;
    };
  }

  @Override
  public Node zero() {
    return graph.zero();
  }

  @Override
  public Node one() {
    return of(BigRational.ONE);
  }

  @Override
  public Node of(BigRational value) {
    return graph.constant(value);
  }

  @Override
  public Node add(Node a, Node b) {
    return graph.apply(Operation.ADD, a, b);
  }

  @Override
  public Node subtract(Node a, Node b) {
    return graph.apply(Operation.SUBTRACT, a, b);
  }

  @Override
  public Node multiply(Node a, Node b) {
    return graph.apply(Operation.MULTIPLY, a, b);
  }

  @Override
  public Node divide(Node a, Node b) {
    return graph.apply(Operation.DIVIDE, a, needing(b, Signs.allBut(ZERO)));
  }

  @Override
  public Node min(Node a, Node b) {
    return graph.apply(Operation.MIN, a, b);
  }

  @Override
  public Node max(Node a, Node b) {
    return graph.apply(Operation.MAX, a, b);
  }

  @Override
  public Node abs(Node a) {
    return graph.apply(Operation.ABS, a, a);
  }

  @Override
  public Node sqrt(Node a) {
    return graph.apply(Operation.SQRT, a, needing(a, Signs.allBut(NEGATIVE)));
  }

  @Override
  public Node exp(Node a) {
    return graph.apply(Operation.EXP, a, a);
  }

  @Override
  public Node ln(Node a) {
    return graph.apply(Operation.LN, a, needing(a, Signs.POSITIVE));
  }

  @Override
  public boolean less(Node a, Node b) {
    return ask(subtract(a, b), NEGATIVE);
  }

  @Override
  public boolean lessOrEqual(Node a, Node b) {
    return ask(subtract(a, b), NEGATIVE | ZERO);
  }

  @Override
  public boolean equal(Node a, Node b) {
    return ask(subtract(a, b), ZERO);
  }

  private Node needing(Node operand, int signs) {
    operands.merge(operand, signs, (known, more) -> known & more);
    return operand;
  }

  private boolean ask(Node difference, int signs) {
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
  private static int signsOf(Node node) {
    return node.isConstant()
        ? Signs.of(node.constant.exact().signum()) | Signs.of(node.constant.rounded())
        : Signs.ANY;
  }
}
