package exactrl.meanfield;

import static exactrl.field.Fields.UNREDUCED;

import ch.obermuhlner.math.big.BigRational;
import exactrl.LimitExceededException;
import exactrl.Limits;
import exactrl.Work;
import exactrl.field.Vector;
import java.util.Locale;
import java.util.Optional;

/**
 * Follows an exact orbit in time linear in the steps. Points are fractions while those are short,
 * and then balls. On doubt it goes back to the last fractions, first with more bits and at last
 * exactly, so only an orbit whose margins vanish meets the limits of exact numbers.
 */
public final class ProvedOrbit {
  /** A vector of fractions of this many bits takes no noticeable time. */
  private static final long QUICK_BITS = 1 << 17;

  /** Up to this length fractions are kept. It holds any double. */
  private static final int SHORT_BITS = 1_100;

  /** Up to this step, even an orbit too long for fractions gets them, to leave a wall. */
  private static final int LATEST_PASSING_TIE = 1 << 11;

  /** Bits beyond those asked for, for a step's rounding and its growth over a million steps. */
  private static final int GUARD_BITS = 100;

  /** The bits that the first doubt adds. Each later one adds twice as many as the one before. */
  private static final int FIRST_EXTRA_BITS = 196;

  /** Two such rounds for a small margin. One that needs more is taken to vanish. */
  private static final int BITS_FOR_MARGIN = 3 * FIRST_EXTRA_BITS;

  /** A third round makes a ball sharp against the smallest double. */
  private static final int BITS_FOR_SHARPNESS = 7 * FIRST_EXTRA_BITS;

  private final MeanFieldMap<BigRational> map;
  private final Pieces pieces;
  private final int steps;
  private final int bits;
  private final boolean decidesSum;

  private int step;
  private ProvedPoint point;
  private ExactPoint lastExact;
  private int lastExactStep;
  private int extraBits;
  private int exactUntil;

  private ProvedOrbit(Bandit bandit, int steps, int bits, boolean decidesSum) {
    Shapes.requireSteps(steps, 0, 0);
    this.map = bandit.map(UNREDUCED);
    this.pieces = new Pieces(map, bandit.mass());
    this.steps = steps;
    this.bits = bits;
    this.decidesSum = decidesSum;
    lastExact = new ExactPoint(new OrbitPoint<>(map, UNREDUCED.vectorOf(bandit.mass())));
    point = lastExact;
  }

  /**
   * The start of an orbit whose every decision will be known.
   *
   * @param steps how far it is meant to go; it can go on, but not with long fractions
   * @param bits each radius is below 2^−bits, and below that much of the largest mass
   */
  public static ProvedOrbit deciding(Bandit bandit, int steps, int bits) {
    return new ProvedOrbit(bandit, steps, bits, true);
  }

  /** The same, for the masses alone. */
  public static ProvedOrbit ofMasses(Bandit bandit, int steps, int bits) {
    return new ProvedOrbit(bandit, steps, bits, false);
  }

  public int step() {
    return step;
  }

  public ProvedPoint point() {
    return point;
  }

  /**
   * Takes one step.
   *
   * @throws LimitExceededException if only fractions would do, and they are too long
   */
  public void advance() {
    if (point instanceof OrbitBall ball) {
      OrbitBall next = ball.next();
      point = isSure(next) ? next : afterDoubt(step + 1, next.isInRange() ? bitsToTry(next) : 0);
    } else if (lastExact.bits() <= SHORT_BITS || step < exactUntil) {
      point = keep(lastExact.next(), step + 1);
    } else {
      Optional<OrbitBall> ball = ballAt(step + 1);
      point = ball.isPresent() ? ball.get() : afterDoubt(step + 1, BITS_FOR_SHARPNESS);
    }
    step++;
  }

  /** Whether the fractions of a step take no noticeable time. */
  public boolean isQuickAt(int at) {
    return at <= 1 || at * map.bitsPerStep() * map.ranking().size() <= QUICK_BITS;
  }

  /** Whether the fractions of a step are within the {@link Limits}. */
  public boolean fitsFractionsAt(int at) {
    return map.isFeasible(at);
  }

  /** The current masses as fractions, if they are at hand, quick, or else wanted and feasible. */
  public Optional<Vector<BigRational>> exactMass(boolean evenIfSlow) {
    return step == lastExactStep || isQuickAt(step) || (evenIfSlow && map.isFeasible(step))
        ? Optional.of(map.iterate(lastExact.centre(), step - lastExactStep))
        : Optional.empty();
  }

  private int bitsToTry(OrbitBall doubtful) {
    return doubtful.isSharpTo(bits) ? BITS_FOR_MARGIN : BITS_FOR_SHARPNESS;
  }

  private ProvedPoint afterDoubt(int target, int mostExtraBits) {
    while (extraBits < mostExtraBits) {
      extraBits = 2 * extraBits + FIRST_EXTRA_BITS;
      Optional<OrbitBall> ball = ballAt(target);
      if (ball.isPresent()) {
        return ball.get();
      }
    }
    boolean mayBePassingTie = target <= LATEST_PASSING_TIE && isQuickAt(target);
    if (!(target <= steps && map.isFeasible(steps)) && !mayBePassingTie) {
      throw tooLong(target);
    }
    // A tie may pass, so balls are tried again, ever less often.
    exactUntil = 2 * target;
    extraBits = 0;
    Vector<BigRational> mass = map.iterate(lastExact.centre(), target - lastExactStep);
    return keep(new ExactPoint(new OrbitPoint<>(map, mass)), target);
  }

  /** From the last fractions on, if no ball on the way is in doubt. */
  private Optional<OrbitBall> ballAt(int target) {
    // Without products of slopes, the bound of a dense model loses about this much.
    int loss = steps <= OrbitBall.FEW_STEPS ? steps * 2 / 3 : 0;
    Optional<OrbitBall> ball =
        OrbitBall.around(
            map,
            pieces,
            lastExact.centre(),
            bits + GUARD_BITS + loss + extraBits,
            Math.max(steps, target));
    for (int t = lastExactStep; t < target && ball.isPresent(); t++) {
      Work.checkTime();
      ball = ball.filter(OrbitBall::isInsidePiece).map(OrbitBall::next);
    }
    return ball.filter(this::isSure);
  }

  private boolean isSure(OrbitBall ball) {
    return ball.isInsidePiece() && ball.isSharpTo(bits) && (!decidesSum || ball.settlesSum());
  }

  private ExactPoint keep(ExactPoint exact, int at) {
    lastExact = exact;
    lastExactStep = at;
    return lastExact;
  }

  private LimitExceededException tooLong(int at) {
    long bitsPerNumber = Math.min(Limits.NUMBER_BITS, Limits.VECTOR_BITS / map.ranking().size());
    return new LimitExceededException(
        "steps",
        String.format(
            Locale.ROOT,
            "from step %,d on the orbit %s, so only fractions can follow it; for fractions"
                + " the limit is %,d steps",
            at,
            OrbitBall.isInRange(map, map.apply(point.centre()))
                ? "is too near the boundary of a decision, or too unstable, for enclosures"
                : "has numbers too large for enclosures",
            bitsPerNumber / map.bitsPerStep()));
  }
}
