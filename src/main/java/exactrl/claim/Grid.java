package exactrl.claim;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Shape;
import exactrl.catalog.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Every case of one shape whose numbers are among the first few simple fractions. */
final class Grid {
  private static final List<BigRational> NUMBERS =
      EXACT.vectorOf("0", "1", "-1", "1/2", "2", "-1/2", "1/3", "2/3", "1/4", "3/4").toList();

  private Grid() {}

  /** The finest grid of at most this many cases; empty if even 0 and 1 give more. */
  static Optional<Batch> finest(Subject subject, Shape shape, int budget) {
    Optional<Batch> finest = Optional.empty();
    for (int numbers = 2; numbers <= NUMBERS.size(); numbers++) {
      Optional<Batch> finer = over(subject, shape, numbers, budget);
      if (finer.isEmpty()) {
        break;
      }
      finest = finer;
    }
    return finest;
  }

  private static Optional<Batch> over(Subject subject, Shape shape, int numbers, int budget) {
    List<VariableRange> ranges = subject.ranges(shape);
    if (ranges.stream().anyMatch(d -> d.forms() * StrictMath.pow(numbers, d.reals()) > budget)) {
      return Optional.empty();
    }
    List<List<Value<BigRational>>> choices = new ArrayList<>();
    double cases = 1;
    for (int variable = 0; variable < ranges.size(); variable++) {
      choices.add(allowed(subject, ranges, variable, numbers));
      cases *= choices.get(variable).size();
    }
    if (cases > budget) {
      return Optional.empty();
    }
    Odometer positions = new Odometer(choices.stream().mapToInt(List::size).toArray());
    return Optional.of(new Batch(shape, choices, (int) cases, positions));
  }

  private static List<Value<BigRational>> allowed(
      Subject subject, List<VariableRange> ranges, int variable, int numbers) {
    List<Value<BigRational>> draft = new ArrayList<>();
    ranges.forEach(range -> draft.add(range.value(0, EXACT, EXACT::zero)));
    VariableRange range = ranges.get(variable);
    BitSet dimensions = subject.dimensions();
    List<Value<BigRational>> allowed = new ArrayList<>();
    for (int form = 0; form < range.forms(); form++) {
      // The numbers are the digits of a counter, which runs until it no longer fits the form.
      for (int counter = 0; ; counter++) {
        int[] rest = {counter};
        draft.set(
            variable,
            range.value(
                form,
                EXACT,
                () -> {
                  int digit = rest[0] % numbers;
                  rest[0] /= numbers;
                  return NUMBERS.get(digit);
                }));
        if (rest[0] > 0) {
          break;
        }
        if (subject.allows(new Case(range.shape(), draft), variable, dimensions)) {
          allowed.add(draft.get(variable));
        }
      }
    }
    return allowed;
  }
}
