package exactrl.conform;

/**
 * Failures of one definition that have the same cause: a known mistake, which {@code smallest}
 * names, or else the same symptom.
 *
 * @param proper how many of them are on proper models. If any is, so is the smallest.
 */
public record Cause(int count, int proper, Finding smallest) {
  public Symptom symptom() {
    return Symptom.of(smallest.actual());
  }
}
