package exactrl.cli;

import exactrl.InvalidInputException;
import exactrl.Parallel;
import exactrl.Stage;
import exactrl.Work;
import exactrl.cases.Profile;
import exactrl.claim.Claim;
import exactrl.claim.Falsifier;
import exactrl.claim.Result;
import exactrl.claim.RoundingSearch;
import exactrl.claim.Scope;
import exactrl.io.BuiltIn;
import exactrl.io.ClaimsFile;
import exactrl.report.Report;
import exactrl.report.audit.RoundingSearchReport;
import exactrl.report.claim.ClaimsReport;
import exactrl.report.claim.CounterexampleFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(
    name = "falsify",
    description = "Refute or prove claims, or find where doubles fail one definition.",
    sortOptions = false,
    footer = {
      "%nExamples:",
      "  exactrl falsify specs/claims/budget.yaml",
      "  exactrl falsify specs/claims/regions.yaml --field double",
      "  exactrl falsify --definition IsPriorityRegion"
    })
final class FalsifyCommand extends Job {
  private static final List<String> FOR_CLAIMS =
      List.of(
          "--field",
          "--max-size",
          "--no-proof",
          "--no-necessity",
          "--effort",
          "--timeout",
          "--save");

  @Parameters(paramLabel = "FILE", description = "Claims, or folders of them.")
  List<Path> paths = new ArrayList<>();

  @Option(
      names = "--field",
      paramLabel = "exact|double",
      description = "With double, look for cases that fail in floating point.")
  FieldChoice field = FieldChoice.EXACT;

  @Option(
      names = "--max-size",
      paramLabel = "N",
      description = "The most states (default: the claim's scope, or 3).")
  @Nullable Integer maxSize;

  @Option(names = "--no-proof", description = "Only search; do not ask Z3.")
  boolean noProof;

  @Option(names = "--no-necessity", description = "Do not drop each hypothesis in turn.")
  boolean noNecessity;

  @Option(
      names = "--effort",
      paramLabel = "K",
      description = "Thousands of Z3's steps for one question (default: ${DEFAULT-VALUE}).")
  int effort = Falsifier.EFFORT;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Leave a claim unrefuted after this long (default: ${DEFAULT-VALUE}).")
  int timeout = Falsifier.TIMEOUT_SECONDS;

  @Option(
      names = "--save",
      paramLabel = "FOLDER",
      description = "Write each witness as a file, and add it to the folder's index.")
  @Nullable Path folder;

  @Option(
      names = "--definition",
      paramLabel = "NAME",
      description = "In place of FILE: search for its worst error, and a flipped decision.")
  @Nullable String definition;

  @Option(names = "--any", description = "With --definition: any reals, not only proper models.")
  boolean any;

  @Option(
      names = "--cases",
      paramLabel = "N",
      description =
          "The most random cases at each size (default: "
              + Falsifier.CASES
              + ", in doubles "
              + Falsifier.DOUBLE_CASES
              + "), or for a definition ("
              + RoundingSearch.CASES
              + ").")
  @Nullable Integer cases;

  @Option(names = "--seed", paramLabel = "S", description = "Of the random cases (default: 0).")
  long seed;

  @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
  int threads = Parallel.cores();

  @Mixin Define define = new Define();

  @Override
  Report run() {
    if ((definition == null) == paths.isEmpty()) {
      throw misuse("give either FILE or --definition NAME");
    }
    if (definition != null) {
      return searchDefinition(definition);
    }
    if (any) {
      throw misuse("--any goes with --definition");
    }
    if (maxSize != null && (maxSize < 0 || maxSize > Scope.MAX_SIZE)) {
      throw misuse("--max-size must be from 0 to " + Scope.MAX_SIZE);
    }
    Falsifier falsifier = placedAtOptions(this::falsifier);
    List<Claim> claims = claims();
    if (folder != null) {
      CounterexampleFiles.reserve(guard, "--save", folder, claims);
    }
    return settle(falsifier, claims);
  }

  @Override
  void save(Report report) {
    if (folder != null && report instanceof ClaimsReport claims) {
      CounterexampleFiles.write(claims.results(), folder);
    }
  }

  private Report searchDefinition(String name) {
    for (String option : FOR_CLAIMS) {
      boolean implied = option.equals("--field") && field == FieldChoice.DOUBLE;
      if (!implied && isGiven(option)) {
        throw misuse(option + " goes with claims, not with --definition");
      }
    }
    var chosen = define.catalog().get(name);
    Profile profile = any ? Profile.ANY : Profile.usualFor(chosen);
    int count = cases == null ? RoundingSearch.CASES : cases;
    return new RoundingSearchReport(
        placedAtOptions(() -> RoundingSearch.of(chosen, profile, count, seed, threads)));
  }

  private Falsifier falsifier() {
    Falsifier.Builder builder =
        Falsifier.builder()
            .catalog(define.catalog())
            .proofs(!noProof)
            .necessity(!noNecessity)
            .effort(effort)
            .timeout(timeout)
            .seed(seed)
            .threads(threads);
    return (cases == null ? builder : builder.cases(cases)).build();
  }

  private List<Claim> claims() {
    List<Claim> claims = new ArrayList<>();
    for (Path path : paths) {
      int before = claims.size();
      boolean isFolder = input.isEmpty() && Files.isDirectory(path);
      for (Path file : isFolder ? BuiltIn.documentsUnder(path) : List.of(path)) {
        claims.addAll(ClaimsFile.read(read(file), define.catalog(), this::adjust));
      }
      if (claims.size() == before) {
        throw new InvalidInputException(path.toString(), "holds no claims");
      }
    }
    return claims;
  }

  private Claim adjust(Claim claim) {
    Claim sized = maxSize == null ? claim : claim.within(claim.scope().withStates(maxSize));
    return field == FieldChoice.DOUBLE ? sized.aboutDoubles(true) : sized;
  }

  /** On Ctrl-C, prints the verdicts that have been reached. */
  private Report settle(Falsifier falsifier, List<Claim> claims) {
    Map<Integer, Result> reached = new ConcurrentSkipListMap<>();
    Thread onInterrupt = new Thread(() -> printPartial(claims, new TreeMap<>(reached)));
    Runtime.getRuntime().addShutdownHook(onInterrupt);
    try (Stage progress = Work.stage("claims", 2L * claims.size())) {
      return new ClaimsReport(
          falsifier.settle(
              claims,
              (result, position) -> {
                reached.put(position, result);
                progress.accept(1);
              }));
    } finally {
      withdraw(onInterrupt);
    }
  }

  private static void withdraw(Thread hook) {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      // The hook prints the report, so this thread must not. It waits here for the end.
      System.exit(Main.FINDING);
    }
  }

  private void printPartial(List<Claim> claims, Map<Integer, Result> reached) {
    List<String> unfinished =
        IntStream.range(0, claims.size())
            .filter(i -> !reached.containsKey(i))
            .mapToObj(i -> claims.get(i).name())
            .toList();
    print(new ClaimsReport(List.copyOf(reached.values()), unfinished));
  }

  private ParameterException misuse(String message) {
    return new ParameterException(spec.commandLine(), message);
  }
}
