package exactrl.audit;

import static exactrl.field.Fields.DOUBLE;

import exactrl.InvalidInputException;
import exactrl.LimitExceededException;
import exactrl.OutOfTimeException;
import exactrl.Stage;
import exactrl.Work;
import exactrl.field.Doubles;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.OrbitPoint;
import exactrl.meanfield.ProvedOrbit;
import exactrl.meanfield.ProvedPoint;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Runs three orbits in step: exact, in doubles, and exact from the inputs as doubles hold them. */
final class OrbitFollower {
  private final Bandit bandit;
  private final ProvedOrbit exact;
  private final OrbitErrors errors;
  private final OrbitFlips flips;
  private OrbitPoint<Double> approximate;
  private @Nullable ProvedOrbit ideal;

  OrbitFollower(Bandit bandit, OrbitAudit.Options options) {
    this.bandit = bandit;
    exact = ProvedOrbit.deciding(bandit, options.steps(), RoundingError.BITS);
    approximate = new OrbitPoint<>(bandit.map(DOUBLE), DOUBLE.vectorOf(bandit.mass()));
    ideal = fromRoundedInputs(options.steps());
    errors = new OrbitErrors(options.steps());
    flips = new OrbitFlips(bandit, options);
    compare();
  }

  /** Goes on to a step, and says whether there was time to get there. */
  boolean followTo(int last) {
    try (Stage stage = Work.stage("orbit", last - step())) {
      while (step() < last) {
        Work.checkTime();
        advanceIdeal();
        exact.advance();
        approximate = approximate.next();
        compare();
        stage.accept(1);
      }
      return true;
    } catch (OutOfTimeException e) {
      return false;
    }
  }

  int step() {
    return exact.step();
  }

  ProvedPoint exact() {
    return exact.point();
  }

  OrbitPoint<Double> approximate() {
    return approximate;
  }

  /** The last step so far with a flipped decision other than the sum. */
  OptionalInt lastFlip() {
    return flips.last();
  }

  boolean orderFlips() {
    return flips.orderFlips();
  }

  /** At least the ℓ¹ error of the masses at every step so far. */
  double largestError() {
    return errors.largest();
  }

  /** At least their ℓ¹ error at this step. */
  double error() {
    return errors.latest();
  }

  OrbitAudit result() {
    return new OrbitAudit(
        bandit,
        step(),
        exact.fitsFractionsAt(step()),
        errors.peaks(),
        flips.divergences(),
        Optional.empty());
  }

  private void compare() {
    errors.add(
        step(), exact.point(), approximate, Optional.ofNullable(ideal).map(ProvedOrbit::point));
    flips.add(exact, approximate);
  }

  private void advanceIdeal() {
    try {
      if (ideal != null) {
        ideal.advance();
      }
    } catch (LimitExceededException e) {
      // It only splits the errors, which stand without it.
      ideal = null;
    }
  }

  private @Nullable ProvedOrbit fromRoundedInputs(int steps) {
    try {
      Bandit rounded =
          Bandit.of(
                  Doubles.exactly(DOUBLE.matrixOf(bandit.p0())),
                  Doubles.exactly(DOUBLE.matrixOf(bandit.p1())),
                  Doubles.exactly(DOUBLE.of(bandit.alpha())))
              .withPriority(Doubles.exactly(DOUBLE.vectorOf(bandit.priority().orElseThrow())))
              .withMass(Doubles.exactly(DOUBLE.vectorOf(bandit.mass())));
      return ProvedOrbit.ofMasses(rounded, steps, RoundingError.BITS);
    } catch (ArithmeticException | InvalidInputException e) {
      // An input overflowed.
      return null;
    }
  }
}
