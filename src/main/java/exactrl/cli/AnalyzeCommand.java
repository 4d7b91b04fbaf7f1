package exactrl.cli;

import ch.obermuhlner.math.big.BigRational;
import exactrl.InvalidInputException;
import exactrl.Names;
import exactrl.OutOfTimeException;
import exactrl.Stage;
import exactrl.Work;
import exactrl.analysis.AnalysisOptions;
import exactrl.analysis.BanditAnalysis;
import exactrl.analysis.Census;
import exactrl.analysis.attractor.Dynamics;
import exactrl.analysis.attractor.Ugap;
import exactrl.analysis.index.WhittleAnalysis;
import exactrl.analysis.mdp.DiscountedAnalysis;
import exactrl.analysis.mdp.MdpAnalysis;
import exactrl.analysis.mdp.MdpProgress;
import exactrl.certificate.UgapCertificate;
import exactrl.check.MdpCertificateFile;
import exactrl.io.BanditFile;
import exactrl.io.MdpFile;
import exactrl.io.OutputFiles;
import exactrl.io.UgapCertificateFile;
import exactrl.io.document.JsonObject;
import exactrl.io.document.Node;
import exactrl.io.file.OutputKind;
import exactrl.io.json.Json;
import exactrl.mdp.Discount;
import exactrl.mdp.Episodes;
import exactrl.mdp.Mdp;
import exactrl.meanfield.Bandit;
import exactrl.numeral.Accuracy;
import exactrl.numeral.Accuracy.Method;
import exactrl.numeral.Digits;
import exactrl.report.BanditReport;
import exactrl.report.CensusReport;
import exactrl.report.Report;
import exactrl.report.WhittleReport;
import exactrl.report.mdp.DiscountedReport;
import exactrl.report.mdp.MdpReport;
import exactrl.report.mdp.UnfinishedReport;
import exactrl.report.text.Text;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "analyze",
    description = "Analyse a restless bandit or an MDP exactly, and certify the verdict.",
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  exactrl analyze specs/models/tenths.yaml --certificate proof.json",
      "  exactrl analyze specs/models/riverswim.yaml",
      "  exactrl analyze large.npz --only indices --digits 12 --json",
      "  exactrl analyze --census 1600"
    })
final class AnalyzeCommand extends DrawnJob {
  @Parameters(paramLabel = "FILE", arity = "0..1", description = "A bandit or an MDP.")
  @Nullable Path file;

  @Option(
      names = "--certificate",
      paramLabel = "OUT",
      description = "Write the proof of the verdict, for 'exactrl check'.")
  @Writes(OutputKind.CERTIFICATE)
  @Nullable Path certificate;

  @Option(
      names = "--digits",
      paramLabel = "N",
      description =
          "Numbers proved to N digits, in place of fractions: far quicker for large models.")
  @Nullable Integer digits;

  /** The parts of a bandit's analysis that can be had alone. */
  enum Part {
    INDICES
  }

  @Option(
      names = "--only",
      paramLabel = "indices",
      description = "Bandits: only indexability and the Whittle indices, which need no alpha.")
  @Nullable Part only;

  @Option(names = "--normalize", description = "Divide each row by its sum, however far from 1.")
  boolean normalize;

  @Option(
      names = "--alpha",
      paramLabel = "A",
      description = "Bandits: the fraction of active arms, in place of the file's.")
  @Nullable BigRational alpha;

  @Option(
      names = "--break-ties",
      description = "Bandits: among equal priorities, serve the lower state first.")
  boolean breakTies;

  @Option(
      names = "--discount",
      paramLabel = "B",
      description =
          "An MDP's discounted values, or discounted Whittle indices (default: average reward).")
  @Nullable BigRational discount;

  @Option(
      names = "--episodes",
      paramLabel = "stop|restart",
      description = "MDPs: what follows a terminal transition (default under --discount: stop).")
  Episodes.@Nullable Rule episodes;

  @Option(
      names = "--epsilon",
      paramLabel = "E",
      description = "Bandits: count the steps to this l1 distance (default: 1e-6).")
  BigRational epsilon = AnalysisOptions.DEFAULT.epsilon();

  @Option(
      names = "--budget",
      paramLabel = "WORDS",
      description =
          "Bandits: itineraries to try for a proof (default: 500000, and fewer past 15 states).")
  @Nullable Long budget;

  @Mixin Arms arms = new Arms();

  @Option(
      names = "--census",
      paramLabel = "MODELS",
      description = "In place of a file, decide this many random bandits.")
  @Nullable Integer census;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "Of a simulation or a census (default: 1).")
  long seed = 1;

  @Override
  Report run() {
    return placedAtOptions(this::dispatch);
  }

  private Report dispatch() {
    if (arms.sizes.isEmpty()) {
      if (isGiven("--arms")) {
        throw new InvalidInputException("--arms", "lists no size");
      }
      refuseOptions("a run without --arms", "--simulate", "--steps");
      if (census == null) {
        refuseOptions("a run without --arms or --census", "--seed");
      }
    }
    if (census != null && file == null) {
      refuseOptions(
          "a census",
          "--certificate",
          "--normalize",
          "--alpha",
          "--break-ties",
          "--discount",
          "--episodes",
          "--epsilon",
          "--arms",
          "--digits",
          "--only");
      try (Stage progress = Work.stage("census", census)) {
        return new CensusReport(Census.of(census, seed, options(), progress));
      }
    }
    if (file == null) {
      throw new InvalidInputException("analyze", "needs a FILE, or --census MODELS");
    }
    refuseOptions("a file", "--census");
    Node document = read(file);
    Node kind = document.get("kind");
    return switch (kind.text()) {
      case "bandit" -> {
        refuseOptions("a bandit", "--episodes");
        yield only == null ? bandit(document) : indices(document);
      }
      case "mdp" -> {
        refuseOptions(
            "an MDP", "--alpha", "--break-ties", "--epsilon", "--budget", "--arms", "--only");
        yield mdp(document);
      }
      default -> throw kind.error(Names.unknown("kind", kind.text(), List.of("bandit", "mdp")));
    };
  }

  private Report bandit(Node document) {
    Bandit bandit = BanditFile.read(document, Optional.ofNullable(alpha));
    AnalysisOptions options = options();
    withdrawCertificate();
    BanditAnalysis analysis = located(document, () -> BanditAnalysis.of(bandit, options));
    if (certificate != null) {
      write(certificate, analysis.dynamics());
    }
    return new BanditReport(analysis);
  }

  private Report indices(Node document) {
    refuseOptions(
        "--only indices", "--certificate", "--break-ties", "--epsilon", "--budget", "--arms");
    Bandit bandit = BanditFile.read(document, Optional.of(BigRational.ZERO));
    Optional<BigRational> beta = Optional.ofNullable(discount);
    Accuracy accuracy = accuracy();
    return new WhittleReport(
        located(document, () -> WhittleAnalysis.of(bandit, normalize, beta, accuracy)));
  }

  private <R> R located(Node document, Supplier<R> analysis) {
    try {
      return analysis.get();
    } catch (InvalidInputException e) {
      throw isGiven("--" + e.place()) ? e : document.placed(e);
    }
  }

  private Report mdp(Node document) {
    Optional<BigRational> beta = Optional.ofNullable(discount).map(Discount::checked);
    Optional<Episodes.Rule> rule =
        Optional.ofNullable(episodes).or(() -> beta.map(any -> Episodes.Rule.STOP));
    Mdp mdp = MdpFile.read(document, normalize, rule);
    withdrawCertificate();
    AtomicReference<MdpProgress> reached = new AtomicReference<>();
    try {
      return solve(document, mdp, reached::set);
    } catch (OutOfTimeException e) {
      return new UnfinishedReport(
          mdp, beta, Optional.ofNullable(reached.get()).orElseThrow(() -> e));
    }
  }

  private Report solve(Node document, Mdp mdp, Consumer<MdpProgress> reached) {
    // Only fractions make a certificate.
    Accuracy accuracy = certificate == null ? accuracy() : new Accuracy(Method.EXACT, digits());
    BigRational beta = discount;
    if (beta != null) {
      DiscountedAnalysis analysis =
          MdpFile.locate(document, () -> DiscountedAnalysis.of(mdp, beta, accuracy, reached));
      certify(() -> MdpCertificateFile.toJson(analysis.certificate()));
      return new DiscountedReport(analysis);
    }
    MdpAnalysis analysis = MdpFile.locate(document, () -> MdpAnalysis.of(mdp, accuracy, reached));
    certify(() -> MdpCertificateFile.toJson(analysis.certificate()));
    return new MdpReport(analysis);
  }

  private void certify(Supplier<JsonObject> proof) {
    if (certificate != null) {
      OutputFiles.write(certificate, Json.pretty(proof.get()));
    }
  }

  /** If this run ends without a proof, an earlier one must not pass for its result. */
  private void withdrawCertificate() {
    if (certificate != null) {
      OutputFiles.withdraw(certificate);
    }
  }

  private void write(Path out, Dynamics dynamics) {
    Optional<UgapCertificate> found = dynamics.certificate();
    PrintWriter err = spec.commandLine().getErr();
    if (found.isEmpty()) {
      String why = dynamics.ugap() == Ugap.UNDECIDED ? "no verdict" : "the model is too large";
      err.println(Text.plain("exactrl: " + why + ", so no certificate is at " + out));
      return;
    }
    UgapCertificateFile.write(out, found.get());
    if (!UgapCertificateFile.isWithinLimits(out, found.get())) {
      err.println(
          "exactrl: the certificate passed the checker, but is too large for 'check' to read");
    }
  }

  private AnalysisOptions options() {
    return new AnalysisOptions(
        normalize,
        breakTies,
        Optional.ofNullable(discount),
        epsilon,
        budget == null ? OptionalLong.empty() : OptionalLong.of(budget),
        arms.options(seed),
        accuracy());
  }

  /**
   * People read a few digits, but programs and certificates get fractions while that is possible.
   */
  private Accuracy accuracy() {
    boolean wantsFractions = certificate != null || (json && digits == null);
    return new Accuracy(wantsFractions ? Method.EXACT_WITHIN_LIMITS : Method.QUICKEST, digits());
  }

  private Optional<Digits> digits() {
    return Optional.ofNullable(digits).map(Digits::new);
  }
}
