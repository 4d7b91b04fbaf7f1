package consumer;

import exactrl.analysis.BanditAnalysis;
import exactrl.claim.Claim;
import exactrl.claim.Falsifier;
import exactrl.claim.language.Sort;
import exactrl.io.BanditFile;
import exactrl.io.BuiltIn;
import exactrl.io.MdpFile;
import exactrl.report.BanditReport;
import exactrl.report.claim.ClaimsReport;
import exactrl.report.html.Html;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Does what needs nothing but exactrl, and then asks for each optional library. */
public final class OneDependency {
  public static void main(String[] args) throws Exception {
    var bandit = BanditFile.read(BuiltIn.path("specs/models/tenths.yaml"));
    var report = new BanditReport(BanditAnalysis.of(bandit));
    System.out.print(report.text());

    String table = "state,action,next,probability,reward\n0,0,1,1,0\n1,0,0,1,1\n";
    var mdp = MdpFile.read(Files.writeString(Path.of("loop.csv"), table));
    System.out.println("a table of " + mdp.states() + " states");

    Claim square = Claim.named("square").forall(Sort.SCALAR, "x").show("x * x >= x");
    Claim norm = Claim.named("norm").forall(Sort.VECTOR, "v").show("l1Norm(v) >= 0");
    var results = Falsifier.standard().settle(List.of(square, norm));
    System.out.println("square is " + results.get(0).verdict());
    System.out.print(new ClaimsReport(results).text());

    try {
      Html.of(report);
    } catch (IllegalStateException e) {
      System.out.println(e.getMessage());
    }
    for (String kit : List.of("ConformanceTests", "EdgeCases", "ExactMatchers")) {
      try {
        Class.forName("exactrl.testkit." + kit);
      } catch (ExceptionInInitializerError e) {
        System.out.println(e.getCause().getMessage());
      }
    }
  }
}
