package exactrl.testkit;

import ch.obermuhlner.math.big.BigRational;
import exactrl.cases.Cases;
import exactrl.cases.Profile;
import exactrl.cases.Shrinker;
import exactrl.catalog.Arguments;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;

/** A case as jqwik sees it: it shrinks by a {@link Shrinker}'s steps that keep a promise. */
record ShrinkableCase(
    Arguments<BigRational> value, Shrinker shrinker, Predicate<Arguments<BigRational>> promise)
    implements Shrinkable<Arguments<BigRational>> {

  static Arbitrary<Arguments<BigRational>> arbitrary(
      Function<Cases, Arguments<BigRational>> draw,
      Shrinker shrinker,
      Profile profile,
      Predicate<Arguments<BigRational>> promise) {
    return Arbitraries.fromGenerator(
        random -> {
          Cases cases = new Cases(profile, random.nextLong());
          Arguments<BigRational> drawn =
              Stream.generate(() -> draw.apply(cases)).filter(promise).findFirst().orElseThrow();
          return new ShrinkableCase(drawn, shrinker, promise);
        });
  }

  @Override
  public Stream<Shrinkable<Arguments<BigRational>>> shrink() {
    return shrinker
        .smaller(value)
        .filter(promise)
        .map(less -> new ShrinkableCase(less, shrinker, promise));
  }

  @Override
  public ShrinkingDistance distance() {
    return ShrinkingDistance.of(shrinker.weight(value));
  }
}
