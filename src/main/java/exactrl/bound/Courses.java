package exactrl.bound;

import exactrl.Work;
import exactrl.bound.box.Ranges;
import exactrl.catalog.Definition;
import exactrl.catalog.Value;
import exactrl.symbolic.BeyondReach;
import exactrl.symbolic.Paths;
import exactrl.tape.Course;
import exactrl.tape.Graph;
import exactrl.tape.Operation;
import exactrl.tape.Recorder;
import exactrl.tape.Recorder.Question;
import exactrl.tape.Signs;
import exactrl.tape.Space;
import exactrl.tape.Tape;
import exactrl.tape.TapeNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds all the ways through a definition that the reals or doubles may take in a space. */
final class Courses {
  /** Every pair of a course for the reals and one for doubles is examined. */
  private static final int MAX_COURSES = 256;

  private static final int MAX_COMPARISONS = 1_000;

  /** Past this many parts, a domain's alternatives are merged. */
  private static final int MAX_PARTS = 16;

  private final Space space;
  private final Graph graph;

  Courses(Space space, Graph graph) {
    this.space = space;
    this.graph = graph;
  }

  /**
   * @throws BeyondReach if there are too many
   */
  List<Course> of(Definition.Body body) {
    Paths<Question> paths = Paths.depthFirst(this::isPossible);
    List<Course> courses = new ArrayList<>();
    do {
      BeyondReach.past(courses.size() + 1, MAX_COURSES, "ways through its branches");
      courses.add(Recorder.course(body, space, graph, paths::decide));
    } while (paths.advance());
    return courses;
  }

  /**
   * Parts that cover the domain, each as the signs that real values have in it. Call it after the
   * definition's own courses are found.
   */
  List<Map<TapeNode, Integer>> parts(List<Definition.Body> requirements) {
    int ownNodes = graph.size();
    List<Map<TapeNode, Integer>> parts = List.of(Map.of());
    for (Definition.Body requirement : requirements) {
      List<Map<TapeNode, Integer>> ways = waysToMeet(requirement);
      if (ways.size() > 1 && parts.size() * ways.size() > MAX_PARTS) {
        ways = List.of(ways.stream().reduce(Courses::either).orElseThrow());
      } else if (ways.size() == 1) {
        // The space says these already, and they would only lengthen every tape.
        ways.get(0).keySet().removeIf(node -> node.id >= ownNodes && isEndOfRange(node));
      }
      List<Map<TapeNode, Integer>> alternatives = ways;
      parts =
          parts.stream()
              .flatMap(part -> alternatives.stream().map(way -> Course.both(part, way)))
              .toList();
    }
    return parts;
  }

  /** A requirement that cannot be followed is taken to say nothing, which only adds inputs. */
  private List<Map<TapeNode, Integer>> waysToMeet(Definition.Body requirement) {
    try {
      return of(requirement).stream()
          .filter(course -> course.result().equals(Optional.of(new Value.Flag<TapeNode>(true))))
          .map(Course::realSigns)
          .toList();
    } catch (BeyondReach | UnsupportedOperationException e) {
      return List.of(new HashMap<>());
    }
  }

  private static boolean isEndOfRange(TapeNode node) {
    return node.operation == Operation.SUBTRACT
        && node.a.operation.isLeaf()
        && node.b.operation.isLeaf()
        && (node.a.isConstant() || node.b.isConstant());
  }

  private static Map<TapeNode, Integer> either(
      Map<TapeNode, Integer> first, Map<TapeNode, Integer> second) {
    Map<TapeNode, Integer> common = new HashMap<>(first);
    common.replaceAll((node, signs) -> signs | second.getOrDefault(node, Signs.ANY));
    return common;
  }

  private boolean isPossible(List<Paths.Branch<Question>> path) {
    Work.checkTime();
    BeyondReach.past(path.size(), MAX_COMPARISONS, "comparisons on one way through it");
    Map<TapeNode, Integer> signs = new HashMap<>();
    for (Paths.Branch<Question> branch : path) {
      int asked = branch.question().signs();
      signs.merge(
          branch.question().difference(),
          branch.holds() ? asked : Signs.allBut(asked),
          (a, b) -> a & b);
    }
    return admits(signs, Map.of()) || admits(Map.of(), signs);
  }

  private boolean admits(Map<TapeNode, Integer> real, Map<TapeNode, Integer> doubles) {
    return new Ranges(new Tape(real, doubles, List.of()), space, space.isConstrained())
        .run(space.box());
  }
}
