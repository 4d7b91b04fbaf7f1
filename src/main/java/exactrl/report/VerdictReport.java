package exactrl.report;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.BanditAnalysis;
import exactrl.analysis.attractor.Dynamics;
import exactrl.analysis.attractor.SearchSummary;
import exactrl.analysis.attractor.Settling;
import exactrl.analysis.attractor.Trapped;
import exactrl.analysis.attractor.Ugap;
import exactrl.certificate.Convergence;
import exactrl.certificate.Leaf;
import exactrl.certificate.UgapCertificate;
import exactrl.certificate.UgapCertificate.Contraction;
import exactrl.certificate.UgapCertificate.Evidence;
import exactrl.certificate.UgapCertificate.Lyapunov;
import exactrl.certificate.UgapCertificate.PeriodicOrbit;
import exactrl.certificate.UgapCertificate.Proof;
import exactrl.certificate.UgapCertificate.Trapping;
import exactrl.certificate.UgapCertificate.TwoFixedPoints;
import exactrl.certificate.trap.MassBox;
import exactrl.io.UgapCertificateFile;
import exactrl.io.UgapTraps;
import exactrl.io.document.JsonObject;
import exactrl.numeral.Numerals;
import exactrl.report.text.ClassesText;
import exactrl.report.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The verdict on a bandit's attractor, and what it rests on. */
record VerdictReport(BanditAnalysis analysis) {
  String text() {
    String policy = policy();
    String verdict =
        switch (analysis.dynamics().ugap()) {
          case PROVED -> "UGAP proved for " + policy + ": one fixed point attracts every orbit.";
          case REFUTED -> "UGAP refuted for " + policy + ": no fixed point attracts every orbit.";
          case UNDECIDED -> "UGAP undecided for " + policy + ": no proof, and no counterexample.";
        };
    return Text.wrap(verdict + analysis.bandit().undeclaredGroups().map(this::groups).orElse(""))
        + evidence().map(this::reasons).orElseGet(this::attempts)
        + "\n"
        + Text.wrap(
                "Model: "
                    + analysis.bandit().name()
                    + ", "
                    + Text.count(analysis.bandit().states(), "state")
                    + ClassesText.phrase(analysis.bandit().classes())
                    + ", alpha = "
                    + Numerals.compact(analysis.bandit().alpha())
                    + ".")
            .stripTrailing();
  }

  private String groups(List<List<Integer>> groups) {
    return " The states fall into "
        + groups.size()
        + " groups that no action joins"
        + (analysis.bandit().classes().isSingle() ? "" : ", more than there are classes")
        + ". If those are kinds of arm with fixed shares, give each as one of the 'classes': as it stands, the verdict and the LP bound let their shares vary.";
  }

  private String policy() {
    return switch (analysis.indices().priority().source()) {
      case GIVEN -> "the given priority";
      case WHITTLE ->
          analysis
              .indices()
              .discount()
              .map(beta -> "the Whittle policy at discount " + Numerals.compact(beta))
              .orElse("the Whittle policy");
      case LP -> "the LP order";
      case ARBITRARY -> "any priority";
    };
  }

  private String reasons(Evidence evidence) {
    if (evidence instanceof Proof proof) {
      Convergence bound = proof.convergence();
      return point(
              String.format(
                  Locale.ROOT,
                  "Every orbit is within %s of it after %,d steps%s the l1 distance at step t is at"
                      + " most %s * %s^t.",
                  Numerals.compact(bound.epsilon()),
                  bound.steps(),
                  proof instanceof Trapping ? ", and" : ":",
                  Numerals.compact(bound.c()),
                  rate(bound.rho())))
          + point(checked(proof));
    }
    if (evidence instanceof TwoFixedPoints) {
      return point("Checked: there is more than one fixed point.");
    }
    return point(
        evidence instanceof PeriodicOrbit orbit
            ? "Checked: an exact cycle of period " + orbit.points().size() + " never settles."
            : "Checked: the map is linear around the only fixed point, and unstable there.");
  }

  private static String checked(Proof proof) {
    if (proof instanceof Contraction tree) {
      return leaves(tree);
    }
    if (proof instanceof Trapping trapping) {
      return traps(trapping);
    }
    return proof instanceof Lyapunov lyapunov
        ? "Checked: a Lyapunov function with "
            + Text.count(lyapunov.potentials().size(), "quadratic piece")
            + " falls at every step."
        : "Checked: the map is linear, and its matrix is stable.";
  }

  private static String traps(Trapping proof) {
    int count = proof.traps().size();
    return count == 0
        ? "Checked: any two orbits draw together."
        : "Checked: every orbit is trapped in a box from step "
            + proof.traps().get(count - 1).step()
            + " on, and there any two draw together.";
  }

  /** A rate, whose distance from 1 must not be rounded away. */
  static String rate(BigRational rho) {
    String shown = Numerals.compact(rho);
    if (shown.startsWith("~")) {
      return "(1 - " + Numerals.compact(EXACT.subtract(BigRational.ONE, rho)) + ")";
    }
    return shown.contains("/") ? "(" + shown + ")" : shown;
  }

  private static String leaves(Contraction tree) {
    long contracting = tree.leaves().stream().filter(Leaf.Contracts.class::isInstance).count();
    int longest = tree.leaves().stream().mapToInt(leaf -> leaf.after().length()).max().orElse(0);
    long impossible = tree.leaves().size() - contracting;
    return "Checked: every itinerary contracts within "
        + Text.count(longest + 1L, "step")
        + " ("
        + Text.count(contracting, "word")
        + (impossible == 0
            ? ")."
            : ", and " + Text.count(impossible, "case") + " that cannot occur).");
  }

  private String attempts() {
    if (analysis.dynamics().isEnclosed()) {
      if (analysis.dynamics().ugap() == Ugap.UNDECIDED) {
        return point(
            "A model of this size is searched in full only under --budget, which can take minutes.");
      }
      return point(
          analysis.dynamics().fixedPoints().size() > 1
              ? "Proved: there is more than one fixed point."
              : "Proved: the map is linear around the only fixed point, and unstable there.");
    }
    SearchSummary search = analysis.dynamics().search();
    if (search.stop() == SearchSummary.Stop.LIMIT) {
      return point("The search reached a limit, which is named below.") + learnt(search);
    }
    String tried =
        "Tried "
            + Text.count(search.words(), "word")
            + " of up to "
            + Text.count(search.longestWord(), "region");
    String proof =
        switch (search.stop()) {
          case WORD_LENGTH ->
              ", the longest allowed, and one still does not contract; no --budget changes that.";
          case ROUNDING -> ", but doubles misled the search: the exact check rejected its proof.";
          default ->
              ", and some still do not contract; raise the budget with --budget "
                  + 10 * search.budget()
                  + ".";
        };
    String cycles =
        search.unsolvedPeriod().isPresent()
            ? "Doubles suggest a cycle of period "
                + search.unsolvedPeriod().getAsInt()
                + ", too large to solve exactly."
            : "No cycle showed in simulation"
                + (search.periods() == 0
                    ? "."
                    : ", nor among all words of up to " + search.periods() + " regions.");
    String lyapunov =
        search.memory() == 0
            ? ""
            : point(
                "No Lyapunov function was found that is quadratic on words of up to "
                    + Text.count(search.memory(), "region")
                    + ".");
    return learnt(search) + point(tried + proof) + lyapunov + point(cycles);
  }

  private static String learnt(SearchSummary search) {
    return search.trapped().map(trapped -> point(sentence(trapped))).orElse("")
        + search.settling().map(settling -> point(sentence(settling))).orElse("");
  }

  private static String sentence(Trapped trapped) {
    MassBox box = trapped.box();
    return String.format(
        Locale.ROOT,
        "Proved: from step %,d on, every orbit stays in a box that meets %,d of the %,d regions."
            + " Its bounds on the cumulative masses, which --json lists, are %s apart on average.",
        trapped.step(),
        trapped.regions().size(),
        box.size() + 1,
        Numerals.rough(box.totalWidth() / box.size()));
  }

  private static String sentence(Settling settling) {
    String steps = Text.count(settling.steps(), "step");
    String distance = Numerals.rough(Settling.DISTANCE);
    return settling.settles()
        ? "Not proved: all %s simulated orbits came within %s of the fixed point in %s, which suggests that it attracts."
            .formatted(settling.starts(), distance, steps)
        : "Not proved: after %s a simulated orbit was still more than %s from the fixed point, which suggests that it attracts slowly or not at all."
            .formatted(steps, distance);
  }

  private static String point(String sentence) {
    return Text.wrap("  " + sentence);
  }

  JsonObject json() {
    Dynamics dynamics = analysis.dynamics();
    SearchSummary search = dynamics.search();
    return new JsonObject()
        .put("ugap", dynamics.ugap())
        .put("groups", analysis.bandit().undeclaredGroups())
        .put("method", evidence().map(UgapCertificateFile::method))
        .put("convergence", dynamics.convergence().map(UgapCertificateFile::toJson))
        .put(
            "search",
            new JsonObject()
                .put("words", search.words())
                .put("longestWord", search.longestWord())
                .put("budget", search.budget())
                .put("budgetOption", "--budget")
                .put("stop", search.stop())
                .put("memory", search.memory())
                .put("periods", search.periods())
                .put("unsolvedPeriod", search.unsolvedPeriod().stream().boxed().findFirst())
                .put("box", search.trapped().map(VerdictReport::json))
                .put("simulation", search.settling().map(VerdictReport::json)));
  }

  private static JsonObject json(Trapped trapped) {
    return new JsonObject()
        .put("step", trapped.step())
        .putAll(UgapTraps.toJson(trapped.box()))
        .put("regions", trapped.regions());
  }

  private static JsonObject json(Settling settling) {
    return new JsonObject()
        .put("proved", false)
        .put("starts", settling.starts())
        .put("settles", settling.settles())
        .put("distance", Settling.DISTANCE)
        .put("steps", settling.steps());
  }

  private Optional<Evidence> evidence() {
    Dynamics dynamics = analysis.dynamics();
    return dynamics.certificate().map(UgapCertificate::evidence).or(dynamics::proof);
  }
}
