package exactrl.cases;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Values;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The {@link LinearRegion}s of some requirements, each found once for its sizes. Thread-safe. */
public final class LinearRegions {
  private static final int MAX_KEPT = 4_096;

  private final List<Definition.Body> tests;
  private final Map<Arguments<BigRational>, LinearRegion> known = new ConcurrentHashMap<>();

  public LinearRegions(List<Definition.Body> tests) {
    this.tests = List.copyOf(tests);
  }

  /** False if no real of the cases like this one has both a lower and an upper bound. */
  public boolean mayBound(Arguments<BigRational> like) {
    return around(like).box().map(box -> box.stream().anyMatch(Range::isBounded)).orElse(true);
  }

  /** Moves a case inside. Half the time, its bounded reals are drawn afresh from their ranges. */
  Arguments<BigRational> into(Arguments<BigRational> start, Dice dice) {
    return tests.isEmpty() ? start : around(start).draw(start, dice, dice.chance(50));
  }

  /** The region of the cases that differ from this one only in their reals. */
  private LinearRegion around(Arguments<BigRational> arguments) {
    if (known.size() > MAX_KEPT) {
      known.clear();
    }
    Arguments<BigRational> blank =
        arguments.map(EXACT, value -> Values.map(value, EXACT, unused -> EXACT.zero()));
    return known.computeIfAbsent(blank, like -> LinearRegion.of(tests, like));
  }
}
