package exactrl.conform;

import exactrl.catalog.Example;
import java.util.ArrayList;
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

  /** Whether some definition passed, none failed or is undecided, and the run came to its end. */
  public boolean passed() {
    return breakdown.isEmpty()
        && count(Tally.Status.FAILED) == 0
        && count(Tally.Status.UNDECIDED) == 0
        && count(Tally.Status.PASSED) > 0;
  }

  /** Whether every definition was skipped, which is no pass although nothing failed. */
  public boolean skippedAll() {
    return count(Tally.Status.SKIPPED) == definitions.size();
  }

  public long count(Tally.Status status) {
    return definitions.stream().filter(tally -> tally.status() == status).count();
  }

  /**
   * The smallest case of the first cause of each definition that failed, and then the breakdown.
   */
  public List<Finding> failures() {
    return Stream.concat(
            definitions.stream().flatMap(tally -> tally.smallestFailure().stream()),
            breakdown.stream())
        .toList();
  }

  /** The breakdown, if it came at this definition. */
  public Optional<Finding> breakdownAt(String definition) {
    return breakdown.filter(found -> found.request().definition().name().equals(definition));
  }

  /** The smallest case of every cause, and the breakdown, with their right values. */
  public List<Example> failuresAsVectors() {
    List<Example> vectors = new ArrayList<>();
    for (Tally tally : definitions) {
      for (int i = 0; i < tally.causes().size(); i++) {
        vectors.add(tally.causes().get(i).smallest().asVector(i == 0 ? "" : "-" + (i + 1)));
      }
    }
    breakdown.ifPresent(found -> vectors.add(found.asVector("-breakdown")));
    return vectors;
  }
}
