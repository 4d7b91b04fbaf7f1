package exactrl.bound;

import exactrl.Work;
import exactrl.bound.box.ErrorSum;
import exactrl.bound.box.Ranges;
import exactrl.catalog.Definition;
import exactrl.enclosure.Interval;
import exactrl.symbolic.BeyondReach;
import exactrl.tape.Course;
import exactrl.tape.Graph;
import exactrl.tape.Operation;
import exactrl.tape.Space;
import exactrl.tape.Tape;
import exactrl.tape.TapeNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One error to bound: that of one number of the result, where the reals take one course and doubles
 * the same or another. The error of a definition is the largest over its goals.
 */
final class Goal {
  private static final int MAX_STEPS = 5_000_000;

  /** Forms cost time and memory for each input, in each step. */
  private static final int MAX_FORM_ENTRIES = 2_000_000;

  /** They take several times as long as intervals, which is as good as a few cuts. */
  private static final double LEAST_GAIN_OF_FORMS = 1.5;

  final Space space;
  final Tape tape;
  final ErrorSum error;

  /** The box before any cut, and the positions of the inputs that the tape reads. */
  final Interval[] whole;

  final int[] inputs;

  /** About how long a box takes, in steps. */
  final long cost;

  private Goal(Space space, Tape tape, Optional<TapeNode> jump, boolean flips) {
    this.space = space;
    this.tape = tape;
    this.whole = space.box();
    this.inputs =
        Stream.of(tape.nodes)
            .filter(node -> node.operation == Operation.INPUT)
            .mapToInt(node -> node.id)
            .toArray();
    boolean withForms =
        (long) tape.size() * space.size() <= MAX_FORM_ENTRIES
            && (flips || space.isConstrained() || formsPay());
    this.error = new ErrorSum(tape, jump, space, withForms);
    this.cost =
        (1L + tape.size()) * ((withForms ? 3 + space.size() / 4 : 1) + error.switches() / 8);
  }

  /** Whether forms lower the bound on the whole box by much, or open a way to cut it. */
  private boolean formsPay() {
    ErrorSum with = new ErrorSum(tape, Optional.empty(), space, true);
    ErrorSum without = new ErrorSum(tape, Optional.empty(), space, false);
    return LEAST_GAIN_OF_FORMS * with.on(whole, List.of()) < without.on(whole, List.of())
        || with.offers().stream().anyMatch(Optional::isPresent);
  }

  boolean reads(int input) {
    return Arrays.binarySearch(inputs, input) >= 0;
  }

  /** Whether any input that reaches this goal gives doubles a result of another kind. */
  boolean isDisagreement() {
    return tape.doubleOutputs.length == 0;
  }

  /**
   * The goals of a definition in a space.
   *
   * @throws BeyondReach if there are too many
   */
  static List<Goal> of(Definition definition, Space space) {
    Graph graph = new Graph(space.names());
    Courses explorer = new Courses(space, graph);
    List<Course> courses = explorer.of(definition.body());
    List<Goal> goals = new ArrayList<>();
    long steps = 0;
    for (Map<TapeNode, Integer> part : explorer.parts(definition.domain().tests())) {
      for (Course real : courses.stream().filter(course -> course.result().isPresent()).toList()) {
        Map<TapeNode, Integer> realSigns = Course.both(part, real.realSigns());
        for (Course doubles : courses) {
          Work.checkTime();
          Tape both = new Tape(realSigns, doubles.comparisons(), List.of());
          if (new Ranges(both, space, space.isConstrained()).run(space.box())) {
            for (Goal goal : of(space, graph, realSigns, real, doubles, both)) {
              steps += goal.tape.size();
              BeyondReach.past((double) steps, MAX_STEPS, "operations over all its cases");
              goals.add(goal);
            }
          }
        }
      }
    }
    return goals;
  }

  private static List<Goal> of(
      Space space,
      Graph graph,
      Map<TapeNode, Integer> realSigns,
      Course real,
      Course doubles,
      Tape both) {
    boolean flips = !real.equals(doubles);
    Optional<List<Tape.Output>> outputs = real.outputsAgainst(doubles);
    if (outputs.isEmpty()) {
      return List.of(new Goal(space, both, Optional.empty(), flips));
    }
    // A result without numbers has the error 0, provided that no comparison meets NaN.
    Tape.Output none = new Tape.Output(graph.zero(), graph.zero());
    List<Goal> goals = new ArrayList<>();
    for (Tape.Output output : outputs.get().isEmpty() ? List.of(none) : outputs.get()) {
      Optional<TapeNode> jump =
          Optional.of(output)
              .filter(pair -> !pair.real().equals(pair.inDoubles()))
              .map(pair -> Jump.between(graph, pair.real(), pair.inDoubles()));
      Tape tape =
          new Tape(
              realSigns,
              doubles.comparisons(),
              List.of(output),
              jump.stream().toArray(TapeNode[]::new));
      goals.add(new Goal(space, tape, jump, flips));
    }
    return goals;
  }
}
