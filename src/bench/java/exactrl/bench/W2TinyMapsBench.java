package exactrl.bench;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Field;
import exactrl.field.Vector;
import exactrl.meanfield.Bandit;
import exactrl.meanfield.MeanFieldMap;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One map on 4 states, applied to 1,000 masses of tiny fractions, each result in lowest terms. */
public class W2TinyMapsBench extends FlintWorkload {
  private final Inputs inputs = new Inputs();
  private final Bandit bandit = Inputs.bandit(4, x -> inputs.tiny(4));
  private final List<Vector<BigRational>> masses =
      Stream.generate(() -> inputs.tiny(4)).limit(1000).toList();

  @Override
  <T> Supplier<?> textbook(Field<T> field) {
    MeanFieldMap<T> map = bandit.map(field);
    List<Vector<T>> starts = masses.stream().map(field::vectorOf).toList();
    return () -> starts.stream().map(start -> map.apply(start).toList()).toList();
  }

  @Override
  Flint start() {
    return Flint.orbits(bandit, masses, 1);
  }
}
