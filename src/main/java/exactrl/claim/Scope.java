package exactrl.claim;

import exactrl.Limits;
import exactrl.catalog.Shape;
import exactrl.claim.language.Sort;
import exactrl.claim.language.Statement;
import java.util.ArrayList;
import java.util.List;

/**
 * The bounds on all that is finite in a claim. Each runs from 0, but actions from 1.
 *
 * @param count the largest value of a variable of type count
 * @param history the most observations in a history
 * @param proof the most states at which a proof is tried; larger sizes are only searched
 */
public record Scope(int states, int arms, int actions, int count, int history, int proof) {

  /** The largest bound on states, arms and actions. */
  public static final int MAX_SIZE = 32;

  /** The largest bound on counts and on the length of a history. */
  public static final int MAX_LENGTH = 200;

  public static final Scope DEFAULT = new Scope(3, 3, 2, 3, 3, MAX_SIZE);

  public Scope {
    Limits.within("proof", proof, 0, MAX_SIZE);
    Limits.within("states", states, 0, MAX_SIZE);
    Limits.within("arms", arms, 0, MAX_SIZE);
    Limits.within("actions", actions, 1, MAX_SIZE);
    Limits.within("count", count, 0, MAX_LENGTH);
    Limits.within("history", history, 0, MAX_LENGTH);
  }

  public Scope withStates(int most) {
    return new Scope(most, arms, actions, count, history, proof);
  }

  /** The shapes with this many states, the smallest first. */
  List<Shape> shapes(Statement statement, int size) {
    Shape largest = largest(statement);
    List<Shape> shapes = new ArrayList<>();
    for (int n = 0; n <= largest.arms(); n++) {
      for (int a = Math.min(1, largest.actions()); a <= largest.actions(); a++) {
        shapes.add(new Shape(size, n, a));
      }
    }
    return shapes;
  }

  Shape largest(Statement statement) {
    return new Shape(
        states,
        statement.declares(Sort.ARMS) ? arms : 0,
        statement.declares(Sort.ACTIONS) ? actions : 0);
  }
}
