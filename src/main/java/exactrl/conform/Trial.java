package exactrl.conform;

import exactrl.catalog.Judgement;
import exactrl.catalog.Mistake;
import exactrl.catalog.Value;
import java.util.List;
import java.util.Optional;

/** A question with its response, judged. */
record Trial(Question question, Response response, Judgement judgement) {
  static Trial of(Question question, Response response) {
    return new Trial(question, response, Judging.of(question, response));
  }

  boolean is(Judgement.Kind kind) {
    return judgement.kind() == kind;
  }

  /** The fields of the exact value that an accepted answer does not have. */
  List<String> omittedFields() {
    return (is(Judgement.Kind.PASSED) || is(Judgement.Kind.FRAGILE))
            && question.expected() instanceof Value.Struct<?> whole
            && response instanceof Response.Given given
            && given.value() instanceof Value.Struct<?> part
        ? whole.members().keySet().stream()
            .filter(name -> !part.members().containsKey(name))
            .toList()
        : List.of();
  }

  Finding finding(Optional<Mistake> likelyMistake) {
    return new Finding(
        question.origin(),
        question.request(),
        question.expected(),
        response,
        judgement.reason(),
        judgement.hint(),
        likelyMistake);
  }
}
