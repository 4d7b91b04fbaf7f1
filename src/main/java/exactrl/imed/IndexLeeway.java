package exactrl.imed;

import exactrl.enclosure.Rounding;
import exactrl.field.Fields;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The indices that a correct program in doubles may compute in one state. An action <em>leads</em>
 * if the program finds q = μ for it, and otherwise it <em>trails</em>.
 */
public final class IndexLeeway {
  /** The numbers from lo to hi, either of which may be infinite. */
  public record Range(double lo, double hi) {
    /** Whether it holds x, to within this share of the larger of 1 and x. Never for NaN. */
    public boolean holds(double x, double tolerance) {
      double slack = Double.isFinite(x) ? tolerance * Math.max(1, Math.abs(x)) : 0;
      return lo <= x + slack && x - slack <= hi;
    }

    private Range hull(Range other) {
      return new Range(Math.min(lo, other.lo), Math.max(hi, other.hi));
    }
  }

  private final Outlook<Double> outlook;
  private final Variant variant;

  /** Bounds the error of the difference of any two of q, μ, B and the values of V. */
  private final double doubt;

  IndexLeeway(Outlook<Double> outlook, double doubt) {
    this.outlook = outlook;
    this.doubt = doubt;
    variant = outlook.model().settings().variant();
  }

  /** The index if the action leads, ln N to the last digit; empty if it cannot lead. */
  public Optional<Range> leading(int action) {
    double lnN = StrictMath.log((double) pair(action).pulls());
    return outlook.mu() - outlook.q().get(action) <= doubt
        ? Optional.of(new Range(Math.nextDown(lnN), Math.nextUp(lnN)))
        : Optional.empty();
  }

  /**
   * The index if the action trails; empty if it cannot. K depends on V − μ and B − μ alone, and
   * falls as either grows, so moving μ by the doubt gives its extremes.
   */
  public Optional<Range> trailing(int action) {
    double q = outlook.q().get(action);
    double mu = Double.NEGATIVE_INFINITY;
    for (int other = 0; other < outlook.q().size(); other++) {
      mu = other == action ? mu : Math.max(mu, outlook.q().get(other));
    }
    if (mu + doubt < q) {
      return Optional.empty();
    } else if (variant == Variant.STATRL && outlook.bound() <= 2 * doubt) {
      return Optional.of(new Range(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY));
    }
    double least = mu - doubt <= q ? offset() : divergence(action, mu - doubt);
    double most = divergence(action, mu + doubt);
    return Optional.of(new Range(index(action, least, -1), index(action, most, 1)));
  }

  /**
   * Whether the action may have a least index, if indices may also be off by the tolerance of
   * {@link Range#holds}. Some action leads.
   */
  public boolean mayPlay(int action, double tolerance) {
    List<Range> either = actions().mapToObj(this::leadingOrTrailing).toList();
    return actions()
        .filter(leader -> leading(leader).isPresent())
        .mapToObj(
            leader ->
                actions()
                    .mapToObj(a -> a == leader ? leading(a).orElseThrow() : either.get(a))
                    .toList())
        .anyMatch(indices -> mayBeLeast(action, indices, tolerance));
  }

  /** Whether this action's index may be the least of these. */
  public static boolean mayBeLeast(int action, List<Range> indices, double tolerance) {
    double least = indices.stream().mapToDouble(Range::hi).min().orElseThrow();
    return new Range(Double.NEGATIVE_INFINITY, least).holds(indices.get(action).lo(), tolerance);
  }

  private Range leadingOrTrailing(int action) {
    Optional<Range> trailing = trailing(action);
    return leading(action)
        .map(range -> trailing.map(range::hull).orElse(range))
        .orElseGet(trailing::orElseThrow);
  }

  private double divergence(int action, double mu) {
    return outlook.withMu(mu).divergence(action, variant, Fields.DOUBLE.logarithms()).approximate();
  }

  /** What the variant adds to K. */
  private double offset() {
    return variant == Variant.STATRL ? StrictMath.log(outlook.bound()) : 0;
  }

  /**
   * N·divergence + ln N, moved down (−1) or up (1) by the rounding of two programs.
   *
   * <p>K is a sum of terms p ln a. Each meets three roundings for each observation in p, one for
   * each term, and under eight more. At the maximiser E 1/a ≤ 1, so E |ln a| ≤ K + √(2K) by
   * Pinsker's second inequality, and four roundings in a cost at most four units. In the variant
   * statrl the doubt moves ln B by at most 2·doubt/B, as B > 2·doubt. It also moves the end of λ by
   * at most doubt/(50·B²), where K's slope is at most μ − q.
   */
  private double index(int action, double divergence, int direction) {
    if (Double.isInfinite(divergence)) {
      return divergence;
    }
    double n = (double) pair(action).pulls();
    double k = Math.max(divergence - offset(), 0);
    double terms = (double) outlook.phi().size() * pair(action).rewardLaw().values().size();
    double error =
        Rounding.gamma(3 * n + terms + 8) * (k + Math.sqrt(2 * k) + Math.abs(offset()))
            + Rounding.gamma(4);
    if (variant == Variant.STATRL) {
      double gap = outlook.mu() - outlook.q().get(action);
      error += doubt / outlook.bound() * (1 + gap / (100 * outlook.bound()));
    }
    double lnN = StrictMath.log(n);
    return n * (divergence + direction * 2 * error) + lnN + direction * 2 * Math.ulp(lnN);
  }

  private PairStatistics<Double> pair(int action) {
    return outlook.model().pair(outlook.state(), action);
  }

  private IntStream actions() {
    return IntStream.range(0, outlook.q().size());
  }
}
