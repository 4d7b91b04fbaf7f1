package exactrl.meanfield;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Labels;
import exactrl.field.Field;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.linalg.ChainGraph;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A restless bandit in exact numbers, as given: only its shapes and shares are checked.
 *
 * @param p0 the transitions of a passive arm
 * @param p1 the transitions of an active arm
 * @param alpha the fraction of the arms that is activated
 * @param priority larger is served first
 * @param mass where an orbit starts
 * @param classes the kinds of arm; the arrays run through all their states in order
 */
public record Bandit(
    String name,
    Matrix<BigRational> p0,
    Matrix<BigRational> p1,
    BigRational alpha,
    Optional<Rewards> rewards,
    Optional<Vector<BigRational>> priority,
    Vector<BigRational> mass,
    Labels labels,
    ArmClasses classes) {

  /** Each state's reward when passive and when active. */
  public record Rewards(Vector<BigRational> r0, Vector<BigRational> r1) {}

  public Bandit {
    int states = Shapes.statesOf(p0, p1);
    alpha = Rationals.reduce(alpha);
    rewards.ifPresent(given -> Shapes.requireStates("R0", given.r0(), states));
    rewards.ifPresent(given -> Shapes.requireStates("R1", given.r1(), states));
    priority.ifPresent(given -> Shapes.requireStates("priority", given, states));
    Shapes.requireStates("mass", mass, states);
    if (classes.states() != states) {
      throw new InvalidInputException(
          "classes", "have " + classes.states() + " states, but P0 has " + states);
    }
    classes.requireClosed("P0", p0);
    classes.requireClosed("P1", p1);
    classes.requireShares(mass);
  }

  /** A bandit with one class of arms. */
  public Bandit(
      String name,
      Matrix<BigRational> p0,
      Matrix<BigRational> p1,
      BigRational alpha,
      Optional<Rewards> rewards,
      Optional<Vector<BigRational>> priority,
      Vector<BigRational> mass,
      Labels labels) {
    this(name, p0, p1, alpha, rewards, priority, mass, labels, ArmClasses.single(p0.rowCount()));
  }

  /** A bandit without rewards or priorities, whose orbit starts from the uniform mass. */
  public static Bandit of(Matrix<BigRational> p0, Matrix<BigRational> p1, BigRational alpha) {
    return new Bandit(
        "bandit",
        p0,
        p1,
        alpha,
        Optional.empty(),
        Optional.empty(),
        uniformMass(p0.rowCount()),
        Labels.NONE);
  }

  /**
   * Several kinds of arm under one budget, each with its share of the arms, and starting uniform.
   * Of each kind only the transitions, rewards and priorities are used; priorities compare across
   * kinds.
   */
  public static Bandit ofClasses(
      List<Bandit> kinds, Vector<BigRational> shares, BigRational alpha) {
    ArmClasses classes = ArmClasses.of(kinds.stream().map(Bandit::states).toList(), shares);
    Optional<Vector<BigRational>> r0 = joined(kinds, "R0", kind -> kind.rewards.map(Rewards::r0));
    Optional<Vector<BigRational>> r1 = joined(kinds, "R1", kind -> kind.rewards.map(Rewards::r1));
    return new Bandit(
        "bandit",
        diagonal(classes, kinds.stream().map(Bandit::p0).toList()),
        diagonal(classes, kinds.stream().map(Bandit::p1).toList()),
        alpha,
        r0.map(passive -> new Rewards(passive, r1.orElseThrow())),
        joined(kinds, "priority", Bandit::priority),
        classes.uniformMass(),
        Labels.NONE,
        classes);
  }

  private static Matrix<BigRational> diagonal(
      ArmClasses classes, List<Matrix<BigRational>> blocks) {
    List<Vector<BigRational>> rows = new ArrayList<>();
    for (int c = 0; c < blocks.size(); c++) {
      for (Vector<BigRational> row : blocks.get(c).rows()) {
        rows.add(classes.padded(c, row));
      }
    }
    return EXACT.matrix(rows);
  }

  /** A vector that every class has, or none. */
  private static Optional<Vector<BigRational>> joined(
      List<Bandit> kinds, String name, Function<Bandit, Optional<Vector<BigRational>>> field) {
    List<Boolean> given = kinds.stream().map(kind -> field.apply(kind).isPresent()).toList();
    if (given.contains(true) && given.contains(false)) {
      throw new InvalidInputException(
          ArmClasses.place(given.indexOf(false), name),
          "is missing, but class " + given.indexOf(true) + " has it; give it for all or for none");
    }
    return kinds.stream().flatMap(kind -> field.apply(kind).stream()).reduce(Vector::concat);
  }

  public static Vector<BigRational> uniformMass(int states) {
    return EXACT.vector(states, x -> Rationals.of(1, states));
  }

  public int states() {
    return p0.rowCount();
  }

  /** One class as a bandit of its own, with its states numbered from 0 and a uniform start. */
  public Bandit only(int c) {
    if (classes.isSingle()) {
      return this;
    }
    return new Bandit(
        name,
        classes.block(c, p0),
        classes.block(c, p1),
        alpha,
        rewards.map(paid -> new Rewards(classes.part(c, paid.r0), classes.part(c, paid.r1))),
        priority.map(given -> classes.part(c, given)),
        uniformMass(classes.sizes().get(c)),
        Labels.NONE);
  }

  /** The groups of states that no action joins, if there are more of them than classes. */
  public Optional<List<List<Integer>>> undeclaredGroups() {
    return Optional.of(ChainGraph.of(p0).groupsWith(ChainGraph.of(p1)))
        .filter(groups -> groups.size() > classes.count());
  }

  public Bandit withLabels(Labels other) {
    return new Bandit(name, p0, p1, alpha, rewards, priority, mass, other, classes);
  }

  public Bandit withName(String other) {
    return new Bandit(other, p0, p1, alpha, rewards, priority, mass, labels, classes);
  }

  public Bandit withAlpha(BigRational other) {
    return new Bandit(name, p0, p1, other, rewards, priority, mass, labels, classes);
  }

  public Bandit withRewards(Vector<BigRational> r0, Vector<BigRational> r1) {
    return new Bandit(
        name, p0, p1, alpha, Optional.of(new Rewards(r0, r1)), priority, mass, labels, classes);
  }

  public Bandit withPriority(Vector<BigRational> other) {
    return new Bandit(name, p0, p1, alpha, rewards, Optional.of(other), mass, labels, classes);
  }

  public Bandit withMass(Vector<BigRational> other) {
    return new Bandit(name, p0, p1, alpha, rewards, priority, other, labels, classes);
  }

  /** Φ in a field, from the nearest numbers that the field has. Needs a priority. */
  public <T> MeanFieldMap<T> map(Field<T> field) {
    Vector<BigRational> order =
        priority.orElseThrow(() -> new InvalidInputException("priority", "is missing"));
    return MeanFieldMap.of(
        field.matrixOf(p0), field.matrixOf(p1), field.vectorOf(order), field.of(alpha));
  }
}
