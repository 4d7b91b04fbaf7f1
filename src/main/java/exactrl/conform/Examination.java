package exactrl.conform;

import exactrl.Parallel;
import exactrl.catalog.Definition;
import exactrl.catalog.Example;
import exactrl.catalog.Judgement.Kind;
import exactrl.catalog.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run of a suite: ask everything, judge the answers, then shrink and diagnose the failures. */
final class Examination {
  private final Suite suite;
  private final Implementation implementation;
  private final List<Runnable> pending = new ArrayList<>();
  private final Map<Definition, List<Trial>> trials = new HashMap<>();
  private final Map<Definition, List<String>> unasked = new HashMap<>();
  private @Nullable Trial breakdown;

  Examination(Suite suite, Implementation implementation) {
    this.suite = suite;
    this.implementation = implementation;
  }

  Conformance run(LongConsumer progress) {
    suite.definitions().forEach(this::submitVectors);
    collect();
    boolean generates = breakdown == null;
    // A literal implementation is slowest on joint states, so it gets those first. The cases are
    // drawn on other threads, while this one sends them.
    List<Definition> drawn =
        suite.definitions().stream()
            .filter(definition -> generates && !isUnsupported(definition))
            .sorted(Comparator.comparing(definition -> !takesAPolicy(definition)))
            .toList();
    progress.accept(suite.definitions().size() - drawn.size());
    Parallel.forEach(
        Math.max(1, Parallel.cores() - 1),
        drawn.size(),
        i -> Generated.of(suite, drawn.get(i)),
        generated -> {
          unasked.put(generated.definition(), generated.unasked());
          generated.questions().forEach(this::submit);
          pending.add(() -> progress.accept(1));
        });
    collect();
    Diagnosis diagnosis = new Diagnosis(suite.catalog(), trials);
    boolean cutShort = !generates && suite.cases() > 0;
    List<Tally> tallies =
        suite.definitions().stream()
            .map(each -> tally(each, trialsOf(each), diagnosis, cutShort))
            .toList();
    return new Conformance(
        suite,
        tallies,
        Optional.ofNullable(breakdown).map(at -> at.finding(Diagnosis.ofCrash(at))));
  }

  private void submitVectors(Definition definition) {
    for (Example vector : suite.vectors()) {
      if (vector.definition().equals(definition)) {
        Question.stated(vector, suite)
            .ifPresent(stated -> submit(stated, () -> stated.verified(vector)));
      }
    }
  }

  private void submit(Question question) {
    submit(question, () -> Optional.of(question));
  }

  /** The exact value is computed only if there is an answer to compare with it. */
  private void submit(Question asked, Supplier<Optional<Question>> exact) {
    Supplier<Response> awaited = implementation.submit(asked.request());
    pending.add(
        () -> {
          Response answer = breakdown == null ? awaited.get() : breakdown.response();
          (answer instanceof Response.Unsupported ? Optional.of(asked) : exact.get())
              .or(() -> Optional.of(asked).filter(unused -> answer instanceof Response.Broken))
              .map(question -> judge(question, answer))
              .ifPresent(trialsOf(asked.request().definition())::add);
        });
  }

  private void collect() {
    pending.forEach(Runnable::run);
    pending.clear();
  }

  private List<Trial> trialsOf(Definition definition) {
    return trials.computeIfAbsent(definition, unused -> new ArrayList<>());
  }

  private boolean isUnsupported(Definition definition) {
    List<Trial> vectors = trialsOf(definition);
    return !vectors.isEmpty() && vectors.stream().allMatch(trial -> trial.is(Kind.UNSUPPORTED));
  }

  private static boolean takesAPolicy(Definition definition) {
    return definition.parameters().stream().anyMatch(parameter -> parameter.type() == Type.POLICY);
  }

  private Trial judge(Question question, Response answer) {
    Trial trial = Trial.of(question, answer);
    if (breakdown == null && trial.is(Kind.UNANSWERED)) {
      breakdown = trial;
    }
    return trial;
  }

  private Tally tally(
      Definition definition, List<Trial> trials, Diagnosis diagnosis, boolean cutShort) {
    Minimizer minimizer =
        new Minimizer(
            suite,
            definition,
            question -> judge(question, implementation.answer(question.request())),
            () -> breakdown != null);
    List<Trial> wrong = only(Kind.WRONG, trials);
    List<Cause> causes =
        wrong.isEmpty()
            ? minimizer.unshrunk(Declined.unexcused(trials))
            : minimizer.causes(new Grouping(definition, wrong, diagnosis));
    int undecided = only(Kind.UNDECIDED, trials).size();
    int passed = only(Kind.PASSED, trials).size();
    int unanswered = only(Kind.UNANSWERED, trials).size();
    Tally.Status status;
    if (!causes.isEmpty() || brokeDownAt(definition)) {
      status = Tally.Status.FAILED;
    } else if (unanswered > 0 || cutShort) {
      status = Tally.Status.NOT_RUN;
    } else if (undecided > 0) {
      status = Tally.Status.UNDECIDED;
    } else {
      status = passed > 0 ? Tally.Status.PASSED : Tally.Status.SKIPPED;
    }
    return new Tally(
        definition.name(),
        status,
        passed,
        only(Kind.FRAGILE, trials).size(),
        undecided,
        wrong.size(),
        only(Kind.UNSUPPORTED, trials).size(),
        unanswered,
        unasked.getOrDefault(definition, List.of()),
        trials.stream().flatMap(trial -> trial.omittedFields().stream()).distinct().toList(),
        causes,
        minimizer.smallest(only(Kind.FRAGILE, trials)),
        minimizer.smallest(only(Kind.UNDECIDED, trials)));
  }

  private boolean brokeDownAt(Definition definition) {
    return breakdown != null && breakdown.question().request().definition().equals(definition);
  }

  private static List<Trial> only(Kind kind, List<Trial> trials) {
    return trials.stream().filter(trial -> trial.is(kind)).toList();
  }
}
