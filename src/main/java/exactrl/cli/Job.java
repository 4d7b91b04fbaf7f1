package exactrl.cli;

import exactrl.InvalidInputException;
import exactrl.OutOfTimeException;
import exactrl.Work;
import exactrl.io.Documents;
import exactrl.io.document.JsonObject;
import exactrl.io.document.Node;
import exactrl.io.file.OutputGuard;
import exactrl.io.file.ReadWatch;
import exactrl.io.json.Json;
import exactrl.report.Report;
import exactrl.report.text.Text;
import java.io.PrintWriter;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/** A command that reads documents and prints one report. */
abstract class Job implements Callable<Integer> {
  static final int TIMED_OUT = 3;
  static final String NO_RESULT_IN_TIME = "the time ran out (--timeout) before there was a result";

  /** What stands on the command line for the input of a request. */
  static final String INPUT = "input";

  /** How long work may go on after its deadline, to put together what it has. */
  private static final Duration GRACE = Duration.ofSeconds(5);

  @Spec
  @SuppressWarnings("NullAway.Init")
  CommandSpec spec;

  @Option(names = "--json", description = "Print one JSON document, with every number whole.")
  boolean json;

  /** Knows the paths on the command line, and each file as it is read. A job may add more. */
  final OutputGuard guard = new OutputGuard();

  /** Has a deadline if the command's options set one. */
  Work work = Work.unlimited();

  /** The input of a request to {@code serve}, which takes the place of the command's FILE. */
  Optional<Node> input = Optional.empty();

  abstract Report run();

  /** Writes whatever else the options ask for, once the report is printed. */
  void save(Report report) {}

  Node read(Path file) {
    return input.orElseGet(() -> Documents.read(file));
  }

  final boolean isGiven(String option) {
    return spec.commandLine().getParseResult().hasMatchedOption(option);
  }

  /** An option that would have no effect on the subject is a mistake. */
  final void refuseOptions(String subject, String... options) {
    for (String option : options) {
      if (isGiven(option)) {
        throw new InvalidInputException(option, "does not apply to " + subject);
      }
    }
  }

  /** The library names an argument as in "maxIter". An error about it belongs at "--max-iter". */
  final <R> R placedAtOptions(Supplier<R> work) {
    try {
      return work.get();
    } catch (InvalidInputException e) {
      String option = "--" + e.place().replaceAll("[A-Z]", "-$0").toLowerCase(Locale.ROOT);
      throw spec.optionsMap().containsKey(option) ? e.at(option) : e;
    }
  }

  JsonObject json(Report report) {
    return report.json().put("timedOut", work.timedOut());
  }

  String text(Report report) {
    return report.text()
        + (work.timedOut() ? "The time ran out (--timeout), so this report is incomplete.\n" : "");
  }

  @Override
  public final Integer call() {
    guardPaths(spec.commandLine().getParseResult());
    try {
      return answer();
    } catch (OutOfTimeException e) {
      spec.commandLine().getErr().println("exactrl: " + NO_RESULT_IN_TIME);
      return TIMED_OUT;
    }
  }

  private int answer() {
    Report report = watched(() -> ReadWatch.during(this::run, guard::protect));
    print(report);
    save(report);
    return status(report);
  }

  /**
   * The status and the value that answer a request. It reads no file, saves nothing, and shows no
   * progress, since looking for a terminal starts a program.
   */
  final JsonObject answerRequest(Optional<Node> given) {
    input = given;
    Report report = work.runOrAbandon(() -> ReadWatch.during(this::run, Job::refuseFile), GRACE);
    return new JsonObject().put("status", status(report)).put("value", json(report));
  }

  private static void refuseFile(Path file) {
    throw new InvalidInputException("", "a request never opens a file; give a document as 'input'");
  }

  int status(Report report) {
    if (report.hasFinding()) {
      return Main.FINDING;
    }
    return work.timedOut() ? TIMED_OUT : Main.OK;
  }

  /** Does long work within the time limit, and shows its progress. */
  final <R> R watched(Supplier<R> task) {
    Progress progress = Progress.watch(spec.name(), work);
    try (progress) {
      return work.runOrAbandon(task, GRACE);
    }
  }

  final void print(Report report) {
    PrintWriter out = spec.commandLine().getOut();
    if (json) {
      Json.print(json(report), out);
    } else {
      out.print(Text.plain(text(report)));
    }
    out.flush();
  }

  private void guardPaths(ParseResult given) {
    for (ArgSpec argument : given.matchedArgs()) {
      if (writes(argument) == null) {
        Object value = argument.getValue();
        for (Object each : value instanceof List<?> list ? list : Collections.singleton(value)) {
          if (each instanceof Path input) {
            guard.protect(input);
          }
        }
      }
    }
    for (OptionSpec option : given.matchedOptionsSet()) {
      Writes writes = writes(option);
      if (writes != null) {
        guard.reserve(option.longestName(), option.getValue(), writes.value());
      }
    }
  }

  private static @Nullable Writes writes(ArgSpec argument) {
    return argument.userObject() instanceof Field field ? field.getAnnotation(Writes.class) : null;
  }
}
