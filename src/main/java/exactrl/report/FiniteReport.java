package exactrl.report;

import ch.obermuhlner.math.big.BigRational;
import exactrl.analysis.finite.FiniteResult;
import exactrl.analysis.finite.FiniteSystem;
import exactrl.analysis.finite.FiniteSystem.Earnings;
import exactrl.field.Doubles;
import exactrl.field.Fields;
import exactrl.field.Vector;
import exactrl.io.document.JsonObject;
import exactrl.numeral.Numerals;
import exactrl.report.text.Text;
import java.util.stream.IntStream;

/** What N arms earn in the long run, and where they are. Its JSON is the value of "finite". */
record FiniteReport(FiniteSystem system) implements Report {
  /** A bound on the law's error past which its digits are not to be trusted. */
  private static final double VAGUE = 1e-4;

  @Override
  public String text() {
    StringBuilder text =
        new StringBuilder(opening(system))
            .append(system.isExact() ? "exactly:\n" : "in doubles:\n");
    system.earnings().map(this::lines).ifPresent(text::append);
    double[] law = Doubles.nearest(system.law());
    int mode =
        IntStream.range(0, law.length).reduce((x, y) -> law[y] > law[x] ? y : x).orElseThrow();
    text.append("  Likeliest counts " + Text.of(system.counts().get(mode)))
        .append(", with probability " + Numerals.rough(law[mode]))
        .append(
            system.isExact() ? "" : " (law within " + Text.upperBound(system.lawError(), 2) + ")")
        .append(".\n");
    system
        .start()
        .ifPresent(
            start ->
                text.append("  The counts have " + system.closedClasses() + " closed classes;")
                    .append(" this is from the start " + Text.of(start) + ".\n"));
    if (system.lawError() > VAGUE) {
      text.append("  The counts mix too slowly for doubles to prove more: try fewer arms.\n");
    }
    return text.toString();
  }

  static String opening(FiniteResult result) {
    return "With "
        + Text.count(result.arms(), "arm")
        + (result.classArms().size() == 1 ? "" : ", " + Text.of(result.classArms()) + " by class,")
        + " and a budget of "
        + result.budget()
        + ", ";
  }

  static String negativeGap(FiniteResult result) {
    return "  The gap is negative because the active share is not exactly alpha"
        + (result.classArms().size() == 1
            ? ".\n"
            : ", or the shares of the classes are rounded.\n");
  }

  private String lines(Earnings earnings) {
    boolean ahead = Doubles.nearest(earnings.gap()) < -earnings.error();
    return "  Reward "
        + figure(earnings.reward())
        + " per arm, gap to the LP bound "
        + figure(earnings.gap())
        + (system.isExact() ? "" : " (error <= " + Text.upperBound(earnings.error(), 2) + ")")
        + ".\n"
        + (ahead ? negativeGap(system) : "");
  }

  private String figure(BigRational value) {
    return system.isExact() ? Numerals.withDecimal(value) : Numerals.approximate(value);
  }

  @Override
  public JsonObject json() {
    JsonObject finite =
        new JsonObject()
            .put("arms", system.arms())
            .put("budget", system.budget())
            .put("classArms", system.classArms())
            .put("method", system.method())
            .put("exact", system.isExact())
            .expect("reward", "gap", "errorBound", "standardError", "doubt");
    system
        .earnings()
        .ifPresent(
            earnings ->
                finite
                    .put("reward", number(earnings.reward()))
                    .put("gap", number(earnings.gap()))
                    .put("errorBound", earnings.error()));
    Vector<?> law = system.isExact() ? system.law() : Fields.DOUBLE.vectorOf(system.law());
    return finite
        .put("closedClasses", system.closedClasses())
        .put("start", system.start())
        .put("lawErrorBound", system.lawError())
        .put("counts", system.counts())
        .put("law", law);
  }

  private Object number(BigRational value) {
    return system.isExact() ? value : Double.valueOf(Doubles.nearest(value));
  }

  @Override
  public boolean hasFinding() {
    return false;
  }
}
