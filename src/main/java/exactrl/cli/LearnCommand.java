package exactrl.cli;

import static exactrl.field.Fields.DOUBLE;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Parallel;
import exactrl.Stage;
import exactrl.Work;
import exactrl.imed.Settings;
import exactrl.imed.Variant;
import exactrl.io.MdpFile;
import exactrl.io.OutputFiles;
import exactrl.io.TraceWriter;
import exactrl.io.document.Node;
import exactrl.io.file.OutputKind;
import exactrl.learn.Experiment;
import exactrl.learn.Learner;
import exactrl.learn.Learning;
import exactrl.mdp.Episodes;
import exactrl.mdp.Mdp;
import exactrl.report.Report;
import exactrl.report.mdp.LearnReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "learn",
    description = "Run IMED-RL on an MDP, and measure its exact regret.",
    sortOptions = false,
    footer = {"%nExample:", "  exactrl learn specs/models/machine.yaml --steps 10000 --runs 100"})
final class LearnCommand extends DrawnJob {
  @Parameters(paramLabel = "FILE", description = "An MDP with one optimal gain for all states.")
  @SuppressWarnings("NullAway.Init")
  Path file;

  @Option(names = "--steps", required = true, paramLabel = "T", description = "Steps in each run.")
  long steps;

  @Option(names = "--runs", paramLabel = "R", description = "Independent runs (default: 1).")
  int runs = 1;

  @Option(names = "--seed", paramLabel = "S", description = "Decides every run (default: 0).")
  long seed;

  @Option(names = "--variant", paramLabel = "V", description = "kinf (default) or statrl.")
  String variant = Variant.KINF.toString();

  @Option(
      names = "--max-reward",
      paramLabel = "B",
      description = "The agent's bound on rewards (default: 1).")
  @Nullable BigRational maxReward;

  @Option(
      names = "--epsilon",
      paramLabel = "E",
      description = "Value iteration's tolerance (default: 0.001).")
  @Nullable BigRational epsilon;

  @Option(names = "--max-iter", paramLabel = "N", description = "Its most sweeps (default: 3000).")
  @Nullable Integer maxIter;

  @Option(names = "--trace", paramLabel = "OUT", description = "Log one run, for 'exactrl audit'.")
  @Writes(OutputKind.TRACE)
  @Nullable Path trace;

  @Option(names = "--trace-run", paramLabel = "I", description = "Which run to log (default: 0).")
  @Nullable Integer traceRun;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Changes no result (default: all cores).")
  int threads = Parallel.cores();

  @Option(names = "--normalize", description = "Divide each row by its sum, however far from 1.")
  boolean normalize;

  @Option(
      names = "--episodes",
      paramLabel = "restart",
      description = "After a terminal transition, go on from the model's start.")
  Episodes.@Nullable Rule episodes;

  @Override
  Report run() {
    if (trace == null && traceRun != null) {
      throw new InvalidInputException("--trace-run", "needs --trace");
    }
    if (episodes == Episodes.Rule.STOP) {
      throw new InvalidInputException(
          "--episodes", "the agent learns over one endless run, so episodes must 'restart'");
    }
    Node document = read(file);
    Mdp mdp = MdpFile.read(document, normalize, Optional.ofNullable(episodes));
    Settings<Double> defaults = MdpFile.locate(document, () -> Experiment.of(mdp, 0).agent());
    Experiment experiment =
        placedAtOptions(() -> new Experiment(mdp, agent(defaults), steps, runs, seed));
    Learner prepared = MdpFile.locate(document, () -> Learner.of(experiment));
    try (Stage progress = Work.stage("learn", steps * runs)) {
      Learner learner = placedAtOptions(() -> prepared.withThreads(threads)).withProgress(progress);
      return new LearnReport(trace == null ? learner.learn() : traced(learner, experiment, trace));
    }
  }

  private Settings<Double> agent(Settings<Double> defaults) {
    return defaults
        .withVariant(Variant.parse(variant))
        .withMaxIter(maxIter == null ? defaults.maxIter() : maxIter)
        .withEpsilon(epsilon == null ? defaults.epsilon() : DOUBLE.of(epsilon))
        .withMaxReward(maxReward == null ? defaults.maxReward() : DOUBLE.of(maxReward));
  }

  private Learning traced(Learner learner, Experiment experiment, Path log) {
    int run = traceRun == null ? 0 : traceRun;
    String source =
        "exactrl learn on " + experiment.mdp().name() + ", seed " + seed + ", run " + run;
    List<Learning> result = new ArrayList<>();
    OutputFiles.write(
        log,
        out -> {
          TraceWriter writer = new TraceWriter(out, experiment.agent(), source);
          result.add(placedAtOptions(() -> learner.withTrace(run, writer)).learn());
        });
    return result.get(0);
  }
}
