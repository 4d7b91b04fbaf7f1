package exactrl.catalog.standard;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Stage;
import exactrl.Work;
import exactrl.catalog.Arguments;
import exactrl.catalog.Value;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.ProvedOrbit;
import exactrl.meanfield.ProvedPoint;
import java.util.Optional;

/** Encloses the result of {@code meanFieldMap} in time linear in its steps. */
final class OrbitEnclosure {
  /** A ball's step is quadratic in its bits, so past this many, fractions are quicker. */
  private static final int MOST_BITS = 1 << 11;

  private OrbitEnclosure() {}

  static Optional<Value<BigRational>> of(Arguments<BigRational> a, int bits) {
    int steps = a.has("steps") ? a.whole("steps") : 1;
    Bandit bandit =
        Bandit.of(a.matrix("P0"), a.matrix("P1"), a.scalar("alpha"))
            .withPriority(a.vector("priority"))
            .withMass(a.vector("mass"));
    ProvedOrbit orbit = ProvedOrbit.ofMasses(bandit, steps, bits);
    if (orbit.isQuickAt(steps) || (bits > MOST_BITS && orbit.fitsFractionsAt(steps))) {
      return Optional.empty();
    }
    try (Stage stage = Work.stage("orbit", steps)) {
      while (orbit.step() < steps) {
        Work.checkTime();
        orbit.advance();
        stage.accept(1);
      }
    }
    return Optional.of(value(orbit.point()));
  }

  private static Value<BigRational> value(ProvedPoint point) {
    Vector<BigRational> centre = EXACT.vectorOf(point.centre());
    BigRational radius = point.radius();
    return radius.isZero()
        ? new Value.Numbers<>(centre)
        : new Value.Sequence<>(
            centre.toList().stream()
                .<Value<BigRational>>map(
                    x -> new Value.Enclosure<>(EXACT.subtract(x, radius), EXACT.add(x, radius)))
                .toList());
  }
}
