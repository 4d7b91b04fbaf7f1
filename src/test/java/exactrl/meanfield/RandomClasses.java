package exactrl.meanfield;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Small bandits with several classes of arms. */
public final class RandomClasses {
  private RandomClasses() {}

  /** Two or three classes of up to this many states, with rewards and a random priority. */
  public static Bandit of(long seed, int mostStates, boolean dense) {
    Random random = new Random(new Random(seed).nextLong());
    List<Bandit> kinds =
        IntStream.range(0, 2 + random.nextInt(2))
            .mapToObj(c -> kind(random, 1 + random.nextInt(mostStates), dense))
            .toList();
    Vector<BigRational> weights = EXACT.vector(kinds.size(), c -> EXACT.of(1 + random.nextInt(4)));
    Bandit bandit =
        Bandit.ofClasses(
            kinds, weights.dividedBy(weights.sum()), Rationals.of(1 + random.nextInt(19), 20));
    List<BigRational> priority = new ArrayList<>(EXACT.vector(bandit.states(), EXACT::of).toList());
    Collections.shuffle(priority, random);
    return bandit.withPriority(EXACT.vector(priority));
  }

  /** A dense arm has no entry that is 0. */
  public static Bandit kind(Random random, int states, boolean dense) {
    return Bandit.of(chain(random, states, dense), chain(random, states, dense), BigRational.ZERO)
        .withRewards(rewards(random, states), rewards(random, states));
  }

  /** Each way to put every class wholly in one state. */
  public static List<Vector<BigRational>> corners(ArmClasses classes) {
    List<Vector<BigRational>> corners = List.of(EXACT.vector(List.of()));
    for (int c = 0; c < classes.count(); c++) {
      int size = classes.sizes().get(c);
      BigRational share = classes.shares().get(c);
      corners =
          corners.stream()
              .flatMap(
                  before ->
                      IntStream.range(0, size)
                          .mapToObj(
                              at ->
                                  before.concat(
                                      EXACT.vector(size, x -> x == at ? share : BigRational.ZERO))))
              .toList();
    }
    return corners;
  }

  private static Vector<BigRational> rewards(Random random, int states) {
    return EXACT.vector(states, x -> Rationals.of(random.nextInt(1000), 1000));
  }

  private static Matrix<BigRational> chain(Random random, int states, boolean dense) {
    List<Vector<BigRational>> rows = new ArrayList<>();
    for (int x = 0; x < states; x++) {
      long[] parts = new long[states];
      int units = dense ? 100 : 1 + random.nextInt(4);
      for (int unit = 0; unit < units; unit++) {
        parts[dense && unit < states ? unit : random.nextInt(states)]++;
      }
      rows.add(EXACT.fractions(parts, units));
    }
    return EXACT.matrix(rows);
  }
}
