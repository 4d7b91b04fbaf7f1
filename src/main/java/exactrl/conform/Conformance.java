package exactrl.conform;

import exactrl.catalog.Example;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How an implementation did.
 *
 * @param breakdown the request at which it crashed, hung or left the protocol, which ended the run
 */
public record Conformance(Suite suite, List<Tally> definitions, Optional<Finding> breakdown) {
  public Conformance {
    definitions = List.copyOf(definitions);
  }

  /** Whether some definition passed, none failed, and the run came to its end. */
  public boolean passed() {
    return breakdown.isEmpty() && count(Tally.Status.FAILED) == 0 && count(Tally.Status.PASSED) > 0;
  }

  public long count(Tally.Status status) {
    return definitions.stream().filter(tally -> tally.status() == status).count();
  }

  /** The smallest failure of each definition that has one, and then the breakdown. */
  public List<Finding> failures() {
    return Stream.concat(
            definitions.stream().flatMap(tally -> tally.smallestFailure().stream()),
            breakdown.stream())
        .toList();
  }

  public List<Finding> failuresOf(String definition) {
    return failures().stream()
        .filter(failure -> failure.request().definition().name().equals(definition))
        .toList();
  }

  /** The failures with their right values, to be run again. */
  public List<Example> failuresAsVectors() {
    return failures().stream().map(Finding::asVector).toList();
  }
}
