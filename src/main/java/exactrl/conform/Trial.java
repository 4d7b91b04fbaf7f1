package exactrl.conform;

import exactrl.catalog.Judgement;
import exactrl.catalog.Mistake;
import java.util.Optional;

/** A question with its response, judged. */
record Trial(Question question, Response response, Judgement judgement) {
  static Trial of(Question question, Response response) {
    return new Trial(question, response, Judging.of(question, response));
  }

  boolean is(Judgement.Kind kind) {
    return judgement.kind() == kind;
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
