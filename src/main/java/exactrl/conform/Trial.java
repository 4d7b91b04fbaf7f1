package exactrl.conform;

import exactrl.catalog.Judgement;
import exactrl.catalog.Mistake;
import java.util.Optional;

/** A question with its answer, judged. */
record Trial(Question question, Answer answer, Judgement judgement) {
  static Trial of(Question question, Answer answer) {
    return new Trial(question, answer, Judging.of(question, answer));
  }

  boolean is(Judgement.Kind kind) {
    return judgement.kind() == kind;
  }

  Finding finding(Optional<Mistake> likelyMistake) {
    return new Finding(
        question.origin(),
        question.request(),
        question.expected(),
        answer,
        judgement.reason(),
        likelyMistake);
  }
}
