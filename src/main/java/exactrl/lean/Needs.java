package exactrl.lean;

import exactrl.catalog.Type;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The conditions under which the terms of a translation have a value. Lean's functions are total,
 * and ours are not, so a statement must say where the two agree.
 */
final class Needs {
  /** A term, which means the expression where all its needs hold. */
  record Partial(String term, List<String> needs) {}

  private final Set<Type> inhabited = EnumSet.noneOf(Type.class);
  private Set<String> conditions = new LinkedHashSet<>();

  /** Keeps the needs of a translation apart from those around it. */
  Partial apart(Supplier<String> translation) {
    Set<String> outer = conditions;
    conditions = new LinkedHashSet<>();
    Partial result = new Partial(translation.get(), List.copyOf(conditions));
    conditions = outer;
    return result;
  }

  void add(String condition) {
    conditions.add(condition);
  }

  /** Takes on the needs of a part, under a binder or a condition. */
  void addUnder(String context, List<String> inner) {
    if (!inner.isEmpty()) {
      add("(" + context + String.join(" ∧ ", inner) + ")");
    }
  }

  /** There must be at least one index of this kind. */
  void addInhabited(Type index) {
    if (index != Type.COUNT) {
      inhabited.add(index);
    }
  }

  Set<Type> inhabited() {
    return inhabited;
  }
}
