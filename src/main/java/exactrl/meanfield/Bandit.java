package exactrl.meanfield;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Labels;
import exactrl.field.Field;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import java.util.Optional;

/**
 * A restless bandit in exact numbers, as given: only its shapes are checked.
 *
 * @param p0 the transitions of a passive arm
 * @param p1 the transitions of an active arm
 * @param alpha the fraction of the arms that is activated
 * @param priority larger is served first
 * @param mass where an orbit starts
 */
public record Bandit(
    String name,
    Matrix<BigRational> p0,
    Matrix<BigRational> p1,
    BigRational alpha,
    Optional<Rewards> rewards,
    Optional<Vector<BigRational>> priority,
    Vector<BigRational> mass,
    Labels labels) {

  /** Each state's reward when passive and when active. */
  public record Rewards(Vector<BigRational> r0, Vector<BigRational> r1) {}

  public Bandit {
    int states = Shapes.statesOf(p0, p1);
    alpha = Rationals.reduce(alpha);
    rewards.ifPresent(given -> Shapes.requireStates("R0", given.r0(), states));
    rewards.ifPresent(given -> Shapes.requireStates("R1", given.r1(), states));
    priority.ifPresent(given -> Shapes.requireStates("priority", given, states));
    Shapes.requireStates("mass", mass, states);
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

  public static Vector<BigRational> uniformMass(int states) {
    return EXACT.vector(states, x -> Rationals.of(1, states));
  }

  public int states() {
    return p0.rowCount();
  }

  public Bandit withName(String other) {
    return new Bandit(other, p0, p1, alpha, rewards, priority, mass, labels);
  }

  public Bandit withAlpha(BigRational other) {
    return new Bandit(name, p0, p1, other, rewards, priority, mass, labels);
  }

  public Bandit withRewards(Vector<BigRational> r0, Vector<BigRational> r1) {
    return new Bandit(
        name, p0, p1, alpha, Optional.of(new Rewards(r0, r1)), priority, mass, labels);
  }

  public Bandit withPriority(Vector<BigRational> other) {
    return new Bandit(name, p0, p1, alpha, rewards, Optional.of(other), mass, labels);
  }

  public Bandit withMass(Vector<BigRational> other) {
    return new Bandit(name, p0, p1, alpha, rewards, priority, other, labels);
  }

  /** Φ in a field, from the nearest numbers that the field has. Needs a priority. */
  public <T> MeanFieldMap<T> map(Field<T> field) {
    Vector<BigRational> order =
        priority.orElseThrow(() -> new InvalidInputException("priority", "is missing"));
    return MeanFieldMap.of(
        field.matrixOf(p0), field.matrixOf(p1), field.vectorOf(order), field.of(alpha));
  }
}
