package exactrl.analysis.index;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Rationals;
import java.util.Optional;

/**
 * The price of activation from which a state is best left passive.
 *
 * @param finite empty for +∞: no price is high enough
 */
public record WhittleIndex(Optional<BigRational> finite) implements Comparable<WhittleIndex> {
  public static final WhittleIndex INFINITE = new WhittleIndex(Optional.empty());

  public WhittleIndex {
    finite = finite.map(Rationals::reduce);
  }

  public static WhittleIndex of(BigRational price) {
    return new WhittleIndex(Optional.of(price));
  }

  @Override
  public int compareTo(WhittleIndex other) {
    return finite.isPresent() && other.finite.isPresent()
        ? Rationals.compare(finite.get(), other.finite.get())
        : Boolean.compare(finite.isEmpty(), other.finite.isEmpty());
  }

  /** The fraction, or "inf". */
  @Override
  public String toString() {
    return finite.map(Rationals::format).orElse("inf");
  }
}
