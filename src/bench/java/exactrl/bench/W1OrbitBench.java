package exactrl.bench;

import exactrl.field.Field;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.MeanFieldMap;
import java.util.List;
import java.util.function.Supplier;

/** An exact orbit of 200 steps on 10 states, ending in lowest terms. */
public class W1OrbitBench extends FlintWorkload {
  private static final int STEPS = 200;

  private final Bandit bandit = new Inputs().bandit(10);

  @Override
  <T> Supplier<?> textbook(Field<T> field) {
    MeanFieldMap<T> map = bandit.map(field);
    Vector<T> start = field.vectorOf(bandit.mass());
    return () -> map.iterate(start, STEPS).toList();
  }

  @Override
  Flint start() {
    return Flint.orbits(bandit, List.of(bandit.mass()), STEPS);
  }
}
