package exactrl.meanfield;

import exactrl.InvalidInputException;
import exactrl.field.Field;
import exactrl.field.Vector;
import java.util.List;
import java.util.Optional;

/** The definitions about a vector as a distribution. */
public final class Distributions {
  /** Why a vector is no distribution. */
  public sealed interface Defect<T> {}

  /** The first entry that is not at least 0. */
  public record NegativeEntry<T>(int index, T value) implements Defect<T> {}

  /** The entries sum to 1 − {@code missing}. */
  public record MissingMass<T>(T missing) implements Defect<T> {}

  /** Swapping {@code arm} with the next one turns {@code tuple} into one with another value. */
  public record Asymmetry<T>(
      int arm, List<Integer> tuple, T value, List<Integer> swapped, T swappedValue) {}

  private Distributions() {}

  /** Σ |v(x)|. */
  public static <T> T l1Norm(Vector<T> vector) {
    return vector.abs().sum();
  }

  /** Every μ(p) ≥ 0, and Σ μ(p) = 1. */
  public static <T> boolean isDist(Vector<T> vector) {
    return whyNotDist(vector).isEmpty();
  }

  /** Empty exactly when the vector {@link #isDist}. */
  public static <T> Optional<Defect<T>> whyNotDist(Vector<T> vector) {
    Field<T> field = vector.field();
    for (int i = 0; i < vector.size(); i++) {
      T entry = vector.get(i);
      if (!field.lessOrEqual(field.zero(), entry)) {
        return Optional.of(new NegativeEntry<>(i, entry));
      }
    }
    T sum = vector.sum();
    return field.equal(sum, field.one())
        ? Optional.empty()
        : Optional.of(new MissingMass<>(field.subtract(field.one(), sum)));
  }

  /**
   * μ(p ∘ σ) = μ(p) for every tuple p of {@code arms} states and every permutation σ of the arms.
   */
  public static <T> boolean isExchangeableDist(int arms, int states, Vector<T> vector) {
    return whyNotExchangeable(arms, states, vector).isEmpty();
  }

  /**
   * Empty exactly when {@link #isExchangeableDist}. Swaps of neighbours generate all permutations.
   */
  public static <T> Optional<Asymmetry<T>> whyNotExchangeable(
      int arms, int states, Vector<T> vector) {
    JointSpace space = JointSpace.of(arms, states);
    if (vector.size() != space.size()) {
      throw new InvalidInputException(
          "vector",
          "has "
              + vector.size()
              + " entries, but there are "
              + states
              + "^"
              + arms
              + " = "
              + space.size()
              + " joint states");
    }
    List<T> value = vector.toList();
    for (int rank = 0; rank < space.size(); rank++) {
      for (int arm = 0; arm + 1 < arms; arm++) {
        int swapped = space.swapWithNext(rank, arm);
        if (swapped > rank && !vector.field().equal(value.get(rank), value.get(swapped))) {
          return Optional.of(
              new Asymmetry<>(
                  arm,
                  space.tuple(rank),
                  value.get(rank),
                  space.tuple(swapped),
                  value.get(swapped)));
        }
      }
    }
    return Optional.empty();
  }
}
