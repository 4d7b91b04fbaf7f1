package exactrl.cli;

import exactrl.catalog.Catalog;
import exactrl.conform.Response;
import exactrl.conform.Suite;
import exactrl.field.Fields;
import exactrl.io.LineServer;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs the commands on small inputs, so that the launcher can archive the classes that they load.
 * Its one argument is the folder {@code specs}.
 */
final class ClassArchiveRun {
  private ClassArchiveRun() {}

  public static void main(String[] args) {
    Path specs = Path.of(args[0]);
    String bandit = specs.resolve("models/tenths.yaml").toString();
    String fleets = specs.resolve("models/two-fleets.yaml").toString();
    String mdp = specs.resolve("models/riverswim.yaml").toString();
    String information = specs.resolve("definitions/information.yaml").toString();
    PrintWriter unseen = new PrintWriter(Writer.nullWriter());
    for (List<String> command :
        List.of(
            List.of("eval", "meanFieldMap", bandit),
            List.of("eval", "IsNonDegenerateMeanField", bandit, "--json"),
            List.of("audit", bandit),
            List.of("audit", specs.resolve("vectors/stability.yaml").toString()),
            List.of("analyze", bandit, "--arms", "3"),
            List.of("analyze", bandit, "--only", "indices", "--digits", "12", "--json"),
            List.of("analyze", fleets, "--arms", "5", "--simulate", "--steps", "1"),
            List.of("analyze", mdp, "--json"),
            List.of("audit", bandit, "--forever", "--json"),
            List.of("falsify", "--definition", "softmax", "--define", information, "--cases", "16"),
            List.of("bound", "bernoulliKl", "--define", information, "--timeout", "0.3"),
            List.of("learn", mdp, "--steps", "100"),
            List.of("check", specs.resolve("vectors").toString()),
            List.of("conform", "--cases", "1", "--", "true"),
            List.of(
                "falsify",
                specs.resolve("claims/regions.yaml").toString(),
                "--no-proof",
                "--cases",
                "16"),
            List.of("falsify", "--definition", "activateFraction", "--cases", "20"),
            List.of("--help"))) {
      Main.run(unseen, unseen, command.toArray(String[]::new));
    }
    Suite.of(List.of())
        .withCases(3)
        .run(call -> new Response.Given(call.definition().apply(call.arguments())));
    new LineServer(Catalog.standard(), Fields.EXACT)
        .answer("{\"id\":1,\"definition\":\"l1Norm\",\"args\":{\"vector\":[0.5]}}");
  }
}
