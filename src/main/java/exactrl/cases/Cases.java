package exactrl.cases;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.cases.Dice.Style;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.catalog.Parameter;
import exactrl.catalog.Shape;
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
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A seeded source of cases, crowded onto the edges: ties, region boundaries, near misses, zero and
 * negative masses, no states, no arms. Equal seeds give equal cases. Not thread-safe.
 */
public final class Cases {

  private static final int MOST_ARMS_IN_A_TABLE = 5;

  private final Profile profile;
  private final Dice dice;
  private final IdentityHashMap<Definition, DomainCases> byDefinition = new IdentityHashMap<>();

  public Cases(Profile profile, long seed) {
    this(profile, Dice.of(profile, seed));
  }

  Cases(Profile profile, Dice dice) {
    this.profile = profile;
    this.dice = dice;
  }

  /** The next of a definition's {@linkplain DomainCases#small small cases}. */
  public Arguments<BigRational> arguments(Definition definition) {
    return byDefinition
        .computeIfAbsent(definition, it -> new DomainCases(it, profile, dice))
        .small();
  }

  /** Arguments over a few states, or none, each drawn by its type and role. */
  public Arguments<BigRational> arguments(List<Parameter> parameters) {
    ArgumentDraw draw = new ArgumentDraw(dice, profile, parameters);
    return draw.at(draw.small());
  }

  /** The same at one shape, which has a state if a parameter needs one. */
  public Arguments<BigRational> arguments(List<Parameter> parameters, Shape shape) {
    return new ArgumentDraw(dice, profile, parameters).at(shape);
  }

  /** Moves a case into the linear part of some requirements. */
  public Arguments<BigRational> into(LinearRegions requirements, Arguments<BigRational> start) {
    return requirements.into(start, dice);
  }

  /** Mostly 0, ±1 and small fractions of either sign; at times a tiny or a long one. */
  public BigRational rational() {
    return dice.rational();
  }

  /** Any numbers, often repeated or zero; often a distribution, or one that only just fails. */
  public Vector<BigRational> vector(int size) {
    if (dice.is(Style.NEAR_MISSES) && size > 1 && dice.chance(30)) {
      return withEntry(distribution(size), dice.signed(dice.tiny()));
    } else if (size == 0 || dice.chance(dice.is(Style.NEAR_MISSES) ? 15 : 45)) {
      List<BigRational> entries = new ArrayList<>();
      for (int i = 0; i < size; i++) {
        entries.add(i > 0 && dice.chance(20) ? dice.pick(entries) : rational());
      }
      return EXACT.vector(entries);
    }
    Vector<BigRational> near = distribution(size);
    BigRational offset = dice.signed(dice.nearMiss(50) ? dice.tiny() : dice.share());
    return switch (dice.below(5)) {
      case 0 -> near.plus(spike(size, offset));
      case 1 -> near.plus(spike(size, offset)).minus(spike(size, offset));
      default -> near;
    };
  }

  /** Entries that are at least 0, and often 0, and that sum to 1. The size must be positive. */
  public Vector<BigRational> distribution(int size) {
    long parts = dice.denominator() * (dice.is(Style.SHORT) ? Integer.highestOneBit(size) : 1);
    long[] cuts = new long[size + 1];
    for (int i = 1; i < size; i++) {
      cuts[i] = dice.upTo(parts);
    }
    cuts[size] = parts;
    Arrays.sort(cuts);
    Vector<BigRational> shares =
        EXACT.vector(size, i -> Rationals.of(cuts[i + 1] - cuts[i], parts));
    return dice.is(Style.NEAR_MISSES) && size > 1 && dice.chance(60)
        ? withEntry(shares, dice.tiny())
        : shares;
  }

  /** Sets a random entry; the largest of the others keeps the sum. Needs two entries. */
  private Vector<BigRational> withEntry(Vector<BigRational> vector, BigRational entry) {
    int size = vector.size();
    int at = dice.below(size);
    int other =
        IntStream.range(0, size)
            .filter(i -> i != at)
            .boxed()
            .max(Comparator.comparing(vector::get, Rationals::compare))
            .orElseThrow();
    BigRational change = EXACT.subtract(entry, vector.get(at));
    return vector.plus(unit(size, at, change)).minus(unit(size, other, change));
  }

  /** Rows that are distributions without a zero, so that a product of many entries is not 0. */
  Matrix<BigRational> positive(int size) {
    int parts = 4 * Integer.highestOneBit(size);
    Vector<BigRational> floor = EXACT.vector(size, y -> Rationals.of(1, parts));
    BigRational rest = Rationals.of(parts - size, parts);
    return EXACT.matrix(
        Stream.generate(() -> distribution(size).scale(rest).plus(floor)).limit(size).toList(),
        size);
  }

  /** Moves each state to the next. It never forgets its start, so every step of a run shows. */
  static Matrix<BigRational> rotation(int size) {
    return EXACT.matrix(
        IntStream.range(0, size).mapToObj(x -> unit(size, (x + 1) % size, EXACT.one())).toList(),
        size);
  }

  /** A distribution under a proper profile, and otherwise any {@link #vector}. */
  public Vector<BigRational> mass(int size) {
    return profile.proper() ? distribution(size) : vector(size);
  }

  /** Distinct under a proper profile; otherwise often tied, or all but tied. */
  public Vector<BigRational> priority(int size) {
    List<Integer> order = dice.permutation(size);
    if (profile.proper() || dice.nearMiss(40)) {
      BigRational lowest = dice.chance(70) ? BigRational.ZERO : rational();
      BigRational gap =
          dice.chance(dice.is(Style.NEAR_MISSES) ? 30 : 85) ? BigRational.ONE : dice.tiny();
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
    return budget(priority, mass, dice.below(mass.size()));
  }

  BigRational budget(Vector<BigRational> priority, Vector<BigRational> mass, int state) {
    BigRational filled = Rationals.of(dice.below(3), 2);
    BigRational alpha =
        EXACT.add(
            MeanField.higherPriorityMass(priority, mass, state),
            EXACT.multiply(filled, mass.get(state)));
    if (dice.nearMiss(20)) {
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
    if (profile.proper() || dice.is(Style.SHORT) || dice.chance(40)) {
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
    if (arms > MOST_ARMS_IN_A_TABLE || dice.chance(50)) {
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
        size > 0 && dice.nearMiss(25) ? symmetric.plus(spike(size, dice.tiny())) : symmetric;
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
    return Histories.draw(dice, states, actions, maxReward, 0);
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
