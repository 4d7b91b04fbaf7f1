package exactrl.analysis.enclosed;

import static exactrl.field.Fields.EXACT;
import static org.hamcrest.MatcherAssert.assertThat;
import static org.hamcrest.Matchers.hasSize;
import static org.hamcrest.Matchers.lessThanOrEqualTo;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.mdp.Mdp;
import exactrl.meanfield.Bandit;
import exactrl.numeral.Digits;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Seeded small models of the kinds on which enclosures can go wrong. */
public final class HardModels {
  /** One precision for each arithmetic. */
  public static final List<Precision> PRECISIONS =
      List.of(new Precision(new Digits(12), 43), new Precision(new Digits(50), 170));

  /** What makes a model hard. */
  public enum Kind {
    DENSE,
    /** Often with transient states, periods, or several closed classes. */
    SPARSE,
    /** Few distinct numbers, so that much ties. */
    TIES,
    /** The same, with rewards that differ by 1e-8 to 1e-30. */
    NEAR_TIES,
    /** Two halves, between which an arm passes with a chance of 1e-3 to 1e-18. */
    SLOW,
    /** Rewards of about 1e-40 to 1e40. */
    SCALED
  }

  private final Kind kind;
  private final SplittableRandom random;
  private final int states;
  private final BigRational leak;
  private final BigRational scale;

  public HardModels(Kind kind, long seed) {
    this(kind, seed, 2 + Math.floorMod(seed, 7));
  }

  public HardModels(Kind kind, long seed, int states) {
    this.kind = kind;
    this.states = states;
    random = new SplittableRandom(seed);
    leak = Rationals.parse("1e-" + random.nextInt(3, 19));
    scale = Rationals.parse("1e" + (kind == Kind.SCALED ? random.nextInt(-40, 41) : 0));
  }

  public Bandit bandit() {
    BigRational alpha = Rationals.of(random.nextInt(1, 10), 10);
    return Bandit.of(chain(), chain(), alpha).withRewards(rewards(states), rewards(states));
  }

  public Mdp mdp() {
    int actions = random.nextInt(1, 4);
    return Mdp.of(
        IntStream.range(0, states)
            .mapToObj(x -> EXACT.matrix(IntStream.range(0, actions).mapToObj(a -> row(x)).toList()))
            .toList(),
        EXACT.matrix(IntStream.range(0, states).mapToObj(x -> rewards(actions)).toList()));
  }

  /** The result, unless enclosures leave doubt. On a dense model they may not. */
  public <R> Optional<R> unlessInDoubt(Supplier<R> enclosed) {
    try {
      return Optional.of(enclosed.get());
    } catch (Doubt doubt) {
      if (kind == Kind.DENSE) {
        throw doubt;
      }
      return Optional.empty();
    }
  }

  public static void assertHolds(
      List<BigRational> centres, BigRational radius, List<BigRational> exact) {
    assertThat(centres, hasSize(exact.size()));
    for (int i = 0; i < exact.size(); i++) {
      assertThat(EXACT.subtract(centres.get(i), exact.get(i)).abs(), lessThanOrEqualTo(radius));
    }
  }

  private Matrix<BigRational> chain() {
    return EXACT.matrix(IntStream.range(0, states).mapToObj(this::row).toList());
  }

  private Vector<BigRational> row(int from) {
    int sure = random.nextInt(states);
    Vector<BigRational> weights = EXACT.vector(states, to -> weight(from, to, to == sure));
    return weights.dividedBy(weights.sum());
  }

  private BigRational weight(int from, int to, boolean isSure) {
    return switch (kind) {
      case DENSE, SCALED -> number();
      case SPARSE -> isSure || random.nextInt(states) == 0 ? number() : BigRational.ZERO;
      case TIES, NEAR_TIES -> EXACT.of(isSure || random.nextBoolean() ? 1 : 0);
      case SLOW -> from % 2 == to % 2 ? number() : EXACT.multiply(leak, number());
    };
  }

  private Vector<BigRational> rewards(int count) {
    return EXACT.vector(
        count,
        i ->
            switch (kind) {
              case TIES -> EXACT.of(random.nextInt(2));
              case NEAR_TIES ->
                  EXACT.add(
                      EXACT.of(random.nextInt(2)), Rationals.parse("1e-" + random.nextInt(8, 31)));
              default -> EXACT.multiply(scale, number());
            });
  }

  private BigRational number() {
    return Rationals.of(random.nextLong(1, 100_000_000_000_000_000L), 100_000_000_000_000_000L);
  }
}
