package exactrl.analysis.index;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Rationals;
import exactrl.numeral.Approximation;
import exactrl.numeral.Numerals;
import java.util.Optional;

/**
 * The price of activation from which a state is best left passive.
 *
 * @param finite empty for +∞: no price is high enough
 * @param radius proved to hold the index around that value; 0 if it is exact. The indices of one
 *     arm compare as these values do.
 */
public record WhittleIndex(Optional<BigRational> finite, BigRational radius)
    implements Comparable<WhittleIndex> {
  public static final WhittleIndex INFINITE = new WhittleIndex(Optional.empty(), BigRational.ZERO);

  public WhittleIndex {
    finite = finite.map(Rationals::reduce);
  }

  public static WhittleIndex of(BigRational price) {
    return of(Approximation.exactly(price));
  }

  static WhittleIndex of(Approximation price) {
    return new WhittleIndex(Optional.of(price.centre()), price.radius());
  }

  /** A finite index with its radius. */
  public Optional<Approximation> approximation() {
    return finite.map(centre -> new Approximation(centre, radius));
  }

  @Override
  public int compareTo(WhittleIndex other) {
    return finite.isPresent() && other.finite.isPresent()
        ? Rationals.compare(finite.get(), other.finite.get())
        : Boolean.compare(finite.isEmpty(), other.finite.isEmpty());
  }

  /** The fraction, the proved digits after a "~", or "inf". */
  @Override
  public String toString() {
    return approximation()
        .map(index -> index.isExact() ? Rationals.format(index.centre()) : Numerals.brief(index))
        .orElse("inf");
  }
}
