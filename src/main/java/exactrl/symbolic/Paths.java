package exactrl.symbolic;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Leads a computation down each of its paths in turn, by running it again: {@code do { compute(); }
 * while (paths.advance())}. The computation asks its yes-or-no questions through {@link #decide},
 * and the first path answers yes wherever it can. For one thread.
 *
 * @param <Q> a question; equal ones get the same answer within a path
 */
public final class Paths<Q> {
  /** A question, with the answer that a path gives it. */
  public record Branch<Q>(Q question, boolean holds) {}

  /** The computation got the same answers as before, and asked other questions. */
  public static final class NotRepeatable extends IllegalStateException {
    private static final long serialVersionUID = 1;

    private NotRepeatable() {
      super("a definition took another course on the same arguments");
    }
  }

  private final Predicate<List<Branch<Q>>> isPossible;
  private final boolean depthFirst;
  private final Deque<List<Branch<Q>>> waiting = new ArrayDeque<>();
  private final Map<Q, Boolean> answers = new HashMap<>();
  private List<Branch<Q>> path = new ArrayList<>();

  private Paths(Predicate<List<Branch<Q>>> isPossible, boolean depthFirst) {
    this.isPossible = isPossible;
    this.depthFirst = depthFirst;
  }

  /**
   * Each path shares as long a start as it can with the one before.
   *
   * @param isPossible whether a path may end in its last branch, given that the rest is possible
   */
  public static <Q> Paths<Q> depthFirst(Predicate<List<Branch<Q>>> isPossible) {
    return new Paths<>(isPossible, true);
  }

  /** Takes every branch as possible, and the paths with the fewest noes first. */
  public static <Q> Paths<Q> breadthFirst() {
    return new Paths<>(path -> true, false);
  }

  /** The present path's answer. */
  public boolean decide(Q question) {
    Boolean known = answers.get(question);
    if (known != null) {
      return known;
    }
    if (depth() == path.size()) {
      fork(question);
    }
    Branch<Q> branch = path.get(depth());
    if (!branch.question().equals(question)) {
      throw new NotRepeatable();
    }
    answers.put(question, branch.holds());
    return branch.holds();
  }

  /** How many different questions the present run has asked. */
  public int depth() {
    return answers.size();
  }

  /** The branches that the present run has taken. */
  public List<Branch<Q>> taken() {
    return List.copyOf(path.subList(0, depth()));
  }

  /** Prepares the next path. After the last it returns false, ready for a new computation. */
  public boolean advance() {
    if (depth() != path.size()) {
      throw new NotRepeatable();
    }
    answers.clear();
    List<Branch<Q>> next = depthFirst ? waiting.pollLast() : waiting.pollFirst();
    path = next == null ? new ArrayList<>() : next;
    return next != null;
  }

  private void fork(Q question) {
    List<Branch<Q>> no = new ArrayList<>(path);
    no.add(new Branch<>(question, false));
    path.add(new Branch<>(question, true));
    if (!isPossible.test(path)) {
      path = no;
    } else if (isPossible.test(no)) {
      waiting.add(no);
    }
  }
}
