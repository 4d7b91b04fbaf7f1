package exactrl.conform;

import exactrl.catalog.Arguments;
import exactrl.catalog.Judgement;
import exactrl.catalog.Judgement.Kind;
import exactrl.catalog.Parameter;
import exactrl.catalog.Type;
import exactrl.catalog.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The cases of one definition that a program declined. It may decline the whole definition, or the
 * whole of a form of it: one value of a word, or one kind of policy. It must answer at least half
 * of the other cases.
 */
final class Declined {
  private Declined() {}

  /** The declined cases, each with the reason, if they are too many; otherwise none. */
  static List<Trial> unexcused(List<Trial> trials) {
    Set<String> offered = new HashSet<>();
    trials.stream()
        .filter(trial -> !trial.is(Kind.UNSUPPORTED))
        .forEach(trial -> offered.addAll(forms(trial)));
    List<Trial> due = trials.stream().filter(trial -> offered.containsAll(forms(trial))).toList();
    List<Trial> declined = due.stream().filter(trial -> trial.is(Kind.UNSUPPORTED)).toList();
    if (2 * declined.size() <= due.size()) {
      return List.of();
    }
    Judgement tooMany =
        new Judgement(
            Kind.UNSUPPORTED,
            "declined "
                + declined.size()
                + " of "
                + due.size()
                + " cases; a definition that is offered must answer at least half of them");
    return declined.stream().map(it -> new Trial(it.question(), it.response(), tooMany)).toList();
  }

  private static Set<String> forms(Trial trial) {
    Request request = trial.question().request();
    Arguments<?> arguments = request.arguments();
    Set<String> forms = new HashSet<>(Set.of("the definition"));
    for (Parameter parameter : request.definition().parameters()) {
      String name = parameter.name();
      if (!parameter.words().isEmpty()) {
        forms.add(
            name + "=" + (arguments.has(name) ? arguments.word(name) : parameter.words().get(0)));
      } else if (parameter.type() == Type.POLICY && arguments.has(name)) {
        forms.add(name + (arguments.get(name) instanceof Value.Table ? "=table" : "=index"));
      }
    }
    return forms;
  }
}
