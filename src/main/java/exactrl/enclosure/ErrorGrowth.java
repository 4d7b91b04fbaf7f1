package exactrl.enclosure;

import static exactrl.enclosure.Rounding.addUp;
import static exactrl.enclosure.Rounding.multiplyUp;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Bounds, in ℓ¹, an error that each step multiplies by a matrix and then adds to: e′ = e·A + δ.
 *
 * <p>The product of the matrices' norms can grow exponentially where their product shrinks. So the
 * steps are kept in blocks of 2ᵏ, like the bits of a counter, each with the norm of its own
 * product. While those are bounded, the bound grows like a power of the number of steps.
 */
public final class ErrorGrowth {
  /** Before the first step. */
  public static final ErrorGrowth START = new ErrorGrowth(null, null, 1, 0);

  /** Consecutive steps. A block is made once, so a sequence that repeats takes few products. */
  public static final class Block {
    private final int level;
    private final @Nullable DyadicMatrixBall product;
    private final double norm;

    /** The error at its end, from none at its start and ‖δ‖ ≤ 1 at each step. */
    private final double added;

    private final Map<Block, Block> extensions = new HashMap<>(2);

    private Block(int level, @Nullable DyadicMatrixBall product, double norm, double added) {
      this.level = level;
      this.product = product;
      this.norm = product == null ? norm : Math.min(norm, product.normBound());
      this.added = added;
    }

    /** One step. */
    public static Block of(DyadicMatrixBall matrix) {
      return new Block(0, matrix, Double.POSITIVE_INFINITY, 1);
    }

    /** One step of which only the norm is used, for sequences too short to repay a product. */
    public static Block ofNorm(double norm) {
      return new Block(0, null, norm, 1);
    }

    private Block then(Block next) {
      return extensions.computeIfAbsent(next, this::join);
    }

    private Block join(Block next) {
      return new Block(
          level + 1,
          product == null || next.product == null ? null : product.times(next.product),
          multiplyUp(norm, next.norm),
          addUp(multiplyUp(added, next.norm), next.added));
    }
  }

  private final @Nullable ErrorGrowth before;
  private final @Nullable Block last;
  private final double ofStart;
  private final double ofSteps;

  private ErrorGrowth(
      @Nullable ErrorGrowth before, @Nullable Block last, double ofStart, double ofSteps) {
    this.before = before;
    this.last = last;
    this.ofStart = ofStart;
    this.ofSteps = ofSteps;
  }

  /** After one more step. */
  public ErrorGrowth then(Block step) {
    if (before != null && last != null && last.level == step.level) {
      return before.then(last.then(step));
    }
    return new ErrorGrowth(
        this,
        step,
        multiplyUp(ofStart, step.norm),
        addUp(multiplyUp(ofSteps, step.norm), step.added));
  }

  /** At least what is left of an error of 1 at the start. Overflow passes no comparison. */
  public double ofStart() {
    return ofStart;
  }

  /** At least what the steps have added, if ‖δ‖ ≤ 1 at each. */
  public double ofSteps() {
    return ofSteps;
  }

  /** The product of all the steps; empty if there is none, or of one only the norm is known. */
  public Optional<DyadicMatrixBall> product() {
    if (before == null || last == null) {
      return Optional.empty();
    }
    Optional<DyadicMatrixBall> own = Optional.ofNullable(last.product);
    return before.last == null ? own : before.product().flatMap(first -> own.map(first::times));
  }
}
