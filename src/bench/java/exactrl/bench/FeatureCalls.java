package exactrl.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import exactrl.analysis.AnalysisOptions;
import exactrl.analysis.BanditAnalysis;
import exactrl.analysis.finite.ArmsOptions;
import exactrl.analysis.index.WhittleAnalysis;
import exactrl.analysis.mdp.DiscountedAnalysis;
import exactrl.audit.Differential;
import exactrl.audit.OrbitAudit;
import exactrl.bound.BoundProblem;
import exactrl.bound.ErrorBound;
import exactrl.cases.Profile;
import exactrl.catalog.Catalog;
import exactrl.catalog.Definition;
import exactrl.check.Checker;
import exactrl.claim.RoundingSearch;
import exactrl.field.Rationals;
import exactrl.io.ArgumentsFile;
import exactrl.io.BanditFile;
import exactrl.io.DefinitionsFile;
import exactrl.io.MdpFile;
import exactrl.io.document.Node;
import exactrl.io.json.JsonReader;
import exactrl.learn.Experiment;
import exactrl.learn.Learning;
import exactrl.mdp.Episodes;
import exactrl.mdp.Mdp;
import exactrl.meanfield.Bandit;
import exactrl.numeral.Accuracy;
import exactrl.numeral.Digits;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The Java side of {@code interfaces.py}. For each request to {@code serve} on stdin, it makes the
 * library call that does the same work, and prints the seconds that took, without the reading.
 */
public final class FeatureCalls {
  private final Catalog catalog;

  private FeatureCalls(Catalog catalog) {
    this.catalog = catalog;
  }

  /** Takes files of definitions. */
  public static void main(String[] args) {
    List<Path> files = Stream.of(args).map(Path::of).toList();
    FeatureCalls calls = new FeatureCalls(DefinitionsFile.read(files, Catalog.standard()));
    new BufferedReader(new InputStreamReader(System.in, UTF_8))
        .lines()
        .map(line -> calls.call(JsonReader.parseLine("", 1, line)))
        .forEach(call -> System.out.println(seconds(call)));
  }

  private static double seconds(Supplier<?> call) {
    long start = System.nanoTime();
    Object unused = call.get();
    return (System.nanoTime() - start) / 1e9;
  }

  private Supplier<?> call(Node request) {
    Node options = request.get("options");
    return switch (request.get("command").text()) {
      case "eval" -> eval(request.get("input"), options);
      case "bound" -> bound(request.find("input"), options);
      case "falsify" -> falsify(definition(options));
      case "audit" -> audit(bandit(request.get("input")), options);
      case "check" -> () -> Checker.check(request.get("input"), catalog);
      case "learn" -> learn(mdp(request.get("input"), Episodes.Rule.RESTART), options);
      default -> analyze(request.get("input"), options);
    };
  }

  private Supplier<?> eval(Node input, Node options) {
    Definition definition = definition(options);
    var arguments = ArgumentsFile.read(catalog, definition, input, Map.of());
    return options.find("digits").isPresent()
        ? () -> Differential.of(definition, arguments, digits(options))
        : () -> Differential.of(definition, arguments);
  }

  private Supplier<?> bound(Optional<Node> input, Node options) {
    Definition definition = definition(options);
    BoundProblem free = BoundProblem.of(definition);
    BoundProblem problem =
        input.isPresent()
            ? free.fixing(ArgumentsFile.readGiven(catalog, definition, input.get()))
            : free.withStates(whole(options, "states"));
    return () -> ErrorBound.of(problem);
  }

  private static Supplier<?> falsify(Definition definition) {
    int cores = Runtime.getRuntime().availableProcessors();
    Profile profile = Profile.usualFor(definition);
    return () -> RoundingSearch.of(definition, profile, RoundingSearch.CASES, 0, cores);
  }

  private static Supplier<?> audit(Bandit bandit, Node options) {
    boolean forever = options.find("forever").isPresent();
    return () ->
        OrbitAudit.of(bandit, new OrbitAudit.Options(whole(options, "steps"), forever, true));
  }

  private static Supplier<?> learn(Mdp mdp, Node options) {
    return () -> Learning.of(Experiment.of(mdp, whole(options, "steps")));
  }

  private static Supplier<?> analyze(Node input, Node options) {
    Accuracy accuracy = Accuracy.of(digits(options));
    if (input.get("kind").text().equals("mdp")) {
      Mdp mdp = mdp(input, Episodes.Rule.STOP);
      var discount = Rationals.parse(options.get("discount").text());
      return () -> DiscountedAnalysis.of(mdp, discount, accuracy);
    }
    Bandit bandit = bandit(input);
    if (options.find("only").isPresent()) {
      return () -> WhittleAnalysis.of(bandit, false, Optional.empty(), accuracy);
    }
    List<Integer> arms =
        options.find("arms").isPresent() ? List.of(whole(options, "arms")) : List.of();
    AnalysisOptions chosen =
        AnalysisOptions.DEFAULT
            .withAccuracy(accuracy)
            .withArms(new ArmsOptions(arms, !arms.isEmpty(), 1, OptionalLong.empty()));
    return () -> BanditAnalysis.of(bandit, chosen);
  }

  private Definition definition(Node options) {
    return catalog.get(options.get("definition").text());
  }

  private static Bandit bandit(Node input) {
    return BanditFile.read(input, Optional.empty());
  }

  private static Mdp mdp(Node input, Episodes.Rule rule) {
    return MdpFile.read(input, false, Optional.of(rule));
  }

  private static Digits digits(Node options) {
    return new Digits(whole(options, "digits"));
  }

  private static int whole(Node options, String name) {
    return Integer.parseInt(options.get(name).text());
  }
}
