package exactrl.conform;

import exactrl.catalog.Definition;
import exactrl.catalog.Mistake;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Sorts the failures of one definition by their causes. */
final class Grouping {
  /** The first of the mistakes that explains a failure, or else its look. */
  record Key(Optional<Mistake> mistake, String look) {}

  private final Diagnosis diagnosis;
  private final List<Trial> failures;
  private final List<Mistake> mistakes = new ArrayList<>();

  Grouping(Definition definition, List<Trial> failures, Diagnosis diagnosis) {
    this.diagnosis = diagnosis;
    this.failures = failures;
    List<Trial> left = new ArrayList<>(failures);
    Optional<Mistake> next =
        diagnosis.ofAll(definition).or(() -> diagnosis.ofSome(definition, left));
    while (next.isPresent()) {
      Mistake mistake = next.get();
      mistakes.add(mistake);
      left.removeIf(trial -> diagnosis.predicts(mistake, trial));
      next = diagnosis.ofSome(definition, left);
    }
  }

  Map<Key, List<Trial>> groups() {
    Map<Key, List<Trial>> groups = new LinkedHashMap<>();
    failures.forEach(
        trial -> groups.computeIfAbsent(keyOf(trial), key -> new ArrayList<>()).add(trial));
    return groups;
  }

  Key keyOf(Trial failure) {
    Optional<Mistake> mistake =
        mistakes.stream().filter(each -> diagnosis.predicts(each, failure)).findFirst();
    return new Key(mistake, mistake.isPresent() ? "" : look(failure));
  }

  /** The symptom, and an error's first word, which is as a rule the type of its exception. */
  static String look(Trial failure) {
    return Symptom.of(failure.response())
        + (failure.response() instanceof Response.Refused refused
            ? refused.message().split("[^\\p{Alpha}._]", 2)[0]
            : "");
  }
}
