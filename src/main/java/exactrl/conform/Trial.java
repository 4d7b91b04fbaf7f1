package exactrl.conform;

import exactrl.conform.mistake.Mistake;
import java.util.Optional;

/** A question with its answer, judged. */
record Trial(Question question, Answer answer, Verdict verdict) {
  static Trial of(Question question, Answer answer) {
    return new Trial(question, answer, Judge.verdict(question, answer));
  }

  boolean is(Verdict.Kind kind) {
    return verdict.kind() == kind;
  }

  Finding finding(Optional<Mistake> likelyMistake) {
    return new Finding(
        question.origin(),
        question.request(),
        question.expected(),
        answer,
        verdict.reason(),
        likelyMistake);
  }
}
