package exactrl.cases;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Parameter;
import exactrl.catalog.Value;
import exactrl.field.Matrix;
import exactrl.field.Rationals;
import exactrl.field.Vector;
import exactrl.meanfield.JointSpace;
import exactrl.meanfield.MeanField;
import exactrl.meanfield.Policy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A seeded source of cases, crowded onto the edges: ties, region boundaries, near misses, zero and
 * negative masses, no states, no arms. Equal seeds give equal cases. Not thread-safe.
 */
public final class Cases {
  private final Profile profile;
  private final Dice dice;

  public Cases(Profile profile, long seed) {
    this.profile = profile;
    this.dice = new Dice(new SplittableRandom(seed), profile.dyadic());
  }

  /** Well-formed arguments for a definition, small enough for a literal implementation. */
  public Arguments<BigRational> arguments(Definition definition) {
    return arguments(definition.parameters());
  }

  /** Arguments over a few states, or none. */
  public Arguments<BigRational> arguments(List<Parameter> parameters) {
    return new ArgumentDraw(this, dice, profile, parameters).ofAnySize();
  }

  /**
   * Arguments over exactly this many states, which must be positive if one of them is a state. Each
   * is drawn by its type; "priority", "mass", "alpha" and the IMED-RL names refine that.
   */
  public Arguments<BigRational> arguments(List<Parameter> parameters, int states) {
    return new ArgumentDraw(this, dice, profile, parameters).over(states);
  }

  /** Mostly 0, ±1 and small fractions of either sign; at times a tiny or a long one. */
  public BigRational rational() {
    return dice.rational();
  }

  /** Any numbers, often repeated or zero; often a distribution, or one that only just fails. */
  public Vector<BigRational> vector(int size) {
    if (size == 0 || dice.chance(45)) {
      List<BigRational> entries = new ArrayList<>();
      for (int i = 0; i < size; i++) {
        entries.add(i > 0 && dice.chance(20) ? dice.pick(entries) : rational());
      }
      return EXACT.vector(entries);
    }
    Vector<BigRational> near = distribution(size);
    BigRational offset = dice.signed(dice.chance(50) ? dice.tiny() : dice.share());
    return switch (dice.below(5)) {
      case 0 -> near.plus(spike(size, offset));
      case 1 -> near.plus(spike(size, offset)).minus(spike(size, offset));
      default -> near;
    };
  }

  /** Entries that are at least 0, and often 0, and that sum to 1. The size must be positive. */
  public Vector<BigRational> distribution(int size) {
    long parts = dice.denominator();
    long[] cuts = new long[size + 1];
    for (int i = 1; i < size; i++) {
      cuts[i] = dice.upTo(parts);
    }
    cuts[size] = parts;
    Arrays.sort(cuts);
    return EXACT.vector(size, i -> Rationals.of(cuts[i + 1] - cuts[i], parts));
  }

  /** A distribution under a proper profile, and otherwise any {@link #vector}. */
  public Vector<BigRational> mass(int size) {
    return profile.proper() ? distribution(size) : vector(size);
  }

  /** Distinct under a proper profile; otherwise often tied, or all but tied. */
  public Vector<BigRational> priority(int size) {
    List<Integer> order = dice.permutation(size);
    if (profile.proper() || dice.chance(40)) {
      BigRational lowest = dice.chance(70) ? BigRational.ZERO : rational();
      BigRational gap = dice.chance(85) ? BigRational.ONE : dice.tiny();
      return EXACT.vector(
          size, x -> EXACT.add(lowest, EXACT.multiply(gap, EXACT.of(order.get(x)))));
    }
    return EXACT.vector(size, x -> dice.chance(85) ? EXACT.of(dice.below(size)) : rational());
  }

  /** A budget α, mostly at an end of some state's priority region, next to one, or inside it. */
  public BigRational budget(Vector<BigRational> priority, Vector<BigRational> mass) {
    if (mass.size() == 0 || dice.chance(20)) {
      return profile.proper() || dice.chance(50) ? dice.share() : rational();
    }
    int state = dice.below(mass.size());
    BigRational filled = Rationals.of(dice.below(3), 2);
    BigRational alpha =
        EXACT.add(
            MeanField.higherPriorityMass(priority, mass, state),
            EXACT.multiply(filled, mass.get(state)));
    if (dice.chance(20)) {
      alpha = EXACT.add(alpha, dice.signed(dice.tiny()));
    }
    return profile.proper() ? EXACT.min(EXACT.one(), EXACT.max(EXACT.zero(), alpha)) : alpha;
  }

  /** Rows that are distributions; often sparse, and at times a permutation. */
  public Matrix<BigRational> stochastic(int size) {
    if (dice.chance(15)) {
      return EXACT.matrix(
          dice.permutation(size).stream().map(y -> unit(size, y, EXACT.one())).toList(), size);
    }
    return EXACT.matrix(Stream.generate(() -> distribution(size)).limit(size).toList(), size);
  }

  /** Stochastic under a proper profile; otherwise also with other row sums, equal or not. */
  public Matrix<BigRational> matrix(int size) {
    if (profile.proper() || dice.chance(40)) {
      return stochastic(size);
    }
    Vector<BigRational> shift = vector(size);
    BigRational factor = Rationals.of(dice.below(9) - 4, 2);
    Stream<Vector<BigRational>> rows = stochastic(size).rows().stream();
    Stream<Vector<BigRational>> changed =
        switch (dice.below(4)) {
          case 0 -> rows.map(row -> row.plus(shift));
          case 1 -> rows.map(row -> row.scale(factor));
          case 2 -> rows.map(row -> row.scale(Rationals.of(dice.below(9) - 4, 4)));
          default -> rows.map(row -> vector(size));
        };
    return EXACT.matrix(changed.toList(), size);
  }

  /** An index policy or a table. Under a proper profile the table's rows are distributions. */
  public Policy<BigRational> policy(int states, int arms) {
    if (dice.chance(50)) {
      return new Policy.Index<>(priority(states), dice.below(arms + (profile.proper() ? 1 : 2)));
    }
    int actions = JointSpace.of(arms, 2).size();
    return new Policy.Table<>(
        EXACT.matrix(
            Stream.generate(() -> mass(actions)).limit(JointSpace.of(arms, states).size()).toList(),
            actions));
  }

  /** A vector over joint states: exchangeable, or only under rotations or one swap, or nearly. */
  public Vector<BigRational> jointVector(int states, int arms) {
    JointSpace space = JointSpace.of(arms, states);
    int size = space.size();
    int sortedArms = dice.chance(70) ? arms : Math.min(arms, dice.below(3));
    boolean rotations = dice.chance(15);
    Map<List<Integer>, BigRational> byOrbit = new HashMap<>();
    Vector<BigRational> symmetric =
        EXACT.vector(
            size,
            rank ->
                byOrbit.computeIfAbsent(
                    rotations
                        ? leastRotation(space, space.tuple(rank))
                        : sortFirst(sortedArms, space.tuple(rank)),
                    orbit -> profile.proper() ? Rationals.of(dice.below(3), 256) : rational()));
    Vector<BigRational> vector =
        size > 0 && dice.chance(25) ? symmetric.plus(spike(size, dice.tiny())) : symmetric;
    // No permutation moves the first tuple, so it can take the missing mass.
    return profile.proper()
        ? vector.plus(unit(size, 0, EXACT.subtract(EXACT.one(), vector.sum())))
        : vector;
  }

  /**
   * Observations [state, action, reward, next], with rewards in [0, maxReward]. Mostly every action
   * has been tried, one of them far more often than the rest, and rewards repeat.
   */
  public Value<BigRational> history(int states, int actions, BigRational maxReward) {
    List<BigRational> rewards =
        Stream.of(EXACT.zero(), EXACT.one(), dice.smallShare(), dice.smallShare())
            .map(share -> EXACT.multiply(share, maxReward))
            .toList();
    List<Value<BigRational>> steps = new ArrayList<>();
    for (int state = 0; state < states; state++) {
      int least = dice.chance(80) ? 1 : 0;
      int favourite = dice.below(actions);
      for (int action = 0; action < actions; action++) {
        int pulls = least + dice.below(action == favourite && dice.chance(60) ? 8 : 2);
        for (int pull = 0; pull < pulls; pull++) {
          steps.add(
              new Value.Sequence<>(
                  List.of(
                      new Value.Whole<>(state),
                      new Value.Whole<>(action),
                      new Value.Scalar<>(dice.pick(rewards)),
                      new Value.Whole<>(dice.below(states)))));
        }
      }
    }
    return new Value.Sequence<>(dice.permutation(steps.size()).stream().map(steps::get).toList());
  }

  private Vector<BigRational> spike(int size, BigRational height) {
    return unit(size, dice.below(size), height);
  }

  private static Vector<BigRational> unit(int size, int at, BigRational height) {
    return EXACT.vector(size, i -> i == at ? height : EXACT.zero());
  }

  private static List<Integer> sortFirst(int count, List<Integer> tuple) {
    return Stream.concat(tuple.stream().limit(count).sorted(), tuple.stream().skip(count)).toList();
  }

  private static List<Integer> leastRotation(JointSpace space, List<Integer> tuple) {
    return IntStream.range(0, tuple.size())
        .mapToObj(by -> Stream.concat(tuple.stream().skip(by), tuple.stream().limit(by)).toList())
        .min(Comparator.comparingInt(space::rank))
        .orElse(tuple);
  }
}
