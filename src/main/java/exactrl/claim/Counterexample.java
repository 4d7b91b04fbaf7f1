package exactrl.claim;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.catalog.Catalog;
import exactrl.catalog.Value;
import exactrl.claim.language.Sort;
import exactrl.field.UndecidedException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A claim, and values that are said to refute it. Replaying it needs no search and no solver. */
public record Counterexample(Claim claim, int size, Map<String, Value<BigRational>> witness) {
  /**
   * Empty if the witness refutes the claim; otherwise why it does not.
   *
   * @throws InvalidInputException if the claim is ill formed
   */
  public Optional<String> whyNot(Catalog catalog) {
    Subject subject = new Subject(claim.within(scope()), catalog);
    List<Value<BigRational>> values =
        claim.statement().variables().keySet().stream().map(this::valueOf).toList();
    Case given = subject.caseOf(size, values);
    Optional<String> misfit = subject.misfit(given);
    if (misfit.isPresent()) {
      return Optional.of("'" + misfit.get() + "' is no value of its type at these sizes");
    }
    try {
      return switch (subject.truth(given)) {
        case EXCLUDED -> Optional.of("the witness does not satisfy the hypotheses");
        case HOLDS -> Optional.of("the conclusion holds for the witness");
        case FAILS -> Optional.empty();
      };
    } catch (UndecidedException e) {
      return Optional.of("the claim at the witness is " + e.getMessage());
    } catch (IllegalArgumentException | ArithmeticException e) {
      return Optional.of("the claim has no value for the witness: " + e.getMessage());
    }
  }

  /** A witness needs no scope but its own sizes. */
  public Scope scope() {
    return new Scope(
        size,
        dimension(Sort.ARMS).orElse(0),
        dimension(Sort.ACTIONS).orElse(1),
        Scope.MAX_LENGTH,
        Scope.MAX_LENGTH,
        0);
  }

  private Optional<Integer> dimension(Sort sort) {
    return claim.statement().variables().entrySet().stream()
        .filter(variable -> variable.getValue() == sort)
        .map(variable -> ((Value.Whole<BigRational>) valueOf(variable.getKey())).number())
        .findFirst();
  }

  private Value<BigRational> valueOf(String name) {
    Value<BigRational> value = witness.get(name);
    if (value == null) {
      throw new InvalidInputException("witness", "'" + name + "' is missing");
    }
    return value;
  }
}
