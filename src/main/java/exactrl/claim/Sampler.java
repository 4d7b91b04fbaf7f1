package exactrl.claim;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.cases.Cases;
import exactrl.cases.Profile;
import exactrl.catalog.Arguments;
import exactrl.catalog.Shape;
import exactrl.catalog.Value;
import exactrl.catalog.Values;
import exactrl.claim.language.Sort;
import exactrl.field.Doubles;
import exactrl.field.Vector;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Random cases of one shape. A few parents are built with care: each variable is redrawn until the
 * hypotheses about it and those before it hold, scalars are put on the vectors' region boundaries,
 * reals are drawn from the ranges that linear hypotheses give, and equations are solved. The other
 * cases come from {@link Crossing} them.
 */
final class Sampler {
  private static final int REDRAWS = 12;

  /** Doubles absorb 1 in the first, lose the second in 1, and cannot square the others. */
  private static final List<BigRational> EXTREMES =
      EXACT.vectorOf("1e17", "1e-17", "1e200", "1e-200").toList();

  /** Z3 finds far witnesses by itself, but not through exp or ln. */
  private static final List<BigRational> FAR =
      EXACT.vectorOf("30", "1e3", "1e5", "1e30", "1e-30").toList();

  private final Subject subject;
  private final boolean hasBoundedReals;
  private final Shape shape;
  private final List<VariableRange> ranges;
  private final SplittableRandom random;
  private final Cases any;
  private final Cases proper;
  private final List<Value<BigRational>> blank;
  private final List<Integer> scalarsLast;
  private final List<Integer> vectors;

  private Sampler(Subject subject, Shape shape, long seed) {
    this.subject = subject;

    this.shape = shape;
    this.ranges = subject.ranges(shape);
    this.random = new SplittableRandom(seed);
    this.any = new Cases(Profile.ANY, random.nextLong());
    this.proper = new Cases(Profile.PROPER, random.nextLong());
    this.blank = ranges.stream().map(range -> range.value(0, EXACT, EXACT::zero)).toList();
    this.hasBoundedReals = subject.regions(shape).mayBound(named(blank));
    List<Integer> all = IntStream.range(0, ranges.size()).boxed().toList();
    this.scalarsLast = all.stream().sorted(Comparator.comparing(i -> is(i, Sort.SCALAR))).toList();
    this.vectors =
        all.stream().filter(i -> is(i, Sort.VECTOR) || is(i, Sort.CONFIGURATION)).toList();
  }

  static Batch batch(Subject subject, Shape shape, long seed, int cases) {
    Sampler sampler = new Sampler(subject, shape, seed);
    // Crossing multiplies the values of different variables, so it gives nothing if there is one.
    boolean crosses =
        subject.ranges(new Shape(1, 1, 1)).stream().filter(range -> range.reals() > 0).count() != 1;
    int count = (int) Math.min(cases, 4 + Math.max(Math.sqrt(cases), crosses ? 0 : cases / 8));
    List<List<Value<BigRational>>> parents = Stream.generate(sampler::parent).limit(count).toList();
    return Crossing.batch(shape, parents, cases, sampler.random);
  }

  private List<Value<BigRational>> parent() {
    List<Value<BigRational>> values = new ArrayList<>(blank);
    BitSet given = subject.dimensions();
    boolean allAllowed = true;
    for (int i : scalarsLast) {
      boolean allowed = false;
      for (int attempt = 0; attempt < REDRAWS && !allowed; attempt++) {
        Cases source = shape.states() > 0 && attempt % 2 == 1 ? proper : any;
        values.set(i, draw(ranges.get(i), source, values));
        allowed = subject.allows(new Case(shape, values), i, given);
      }
      allAllowed &= allowed;
      given.set(i);
    }
    List<Value<BigRational>> solved = solved(values);
    // Edge cases crowd near 0 and 1, so one in three is spread over the ranges that it has.
    boolean spreads = hasBoundedReals && random.nextInt(3) == 0;
    return !spreads && (allAllowed || isAdmitted(solved)) ? solved : solved(inRanges(values));
  }

  private boolean isAdmitted(List<Value<BigRational>> values) {
    return Subject.attempt(() -> subject.exact().admits(shape, values)).orElse(true);
  }

  /**
   * Draws from the ranges that the hypotheses give, which redrawing seldom hits if they are narrow.
   */
  private List<Value<BigRational>> inRanges(List<Value<BigRational>> values) {
    List<Value<BigRational>> moved =
        List.copyOf(any.into(subject.regions(shape), named(values)).asMap().values());
    return subject.misfit(new Case(shape, moved)).isEmpty() ? moved : values;
  }

  private Arguments<BigRational> named(List<Value<BigRational>> values) {
    return Arguments.of(EXACT, List.copyOf(subject.statement().variables().keySet()), values);
  }

  private List<Value<BigRational>> solved(List<Value<BigRational>> values) {
    if (!subject.exact().hasEquations()) {
      return values;
    }
    return Subject.attempt(() -> subject.exact().solveEquations(shape, values))
        .filter(solved -> subject.misfit(new Case(shape, solved)).isEmpty())
        .orElse(values);
  }

  private Value<BigRational> draw(
      VariableRange range, Cases source, List<Value<BigRational>> others) {
    int states = shape.states();
    if (range.reals() == 0 || random.nextInt(10) == 0) {
      int form = random.nextInt((int) Math.min(range.forms(), Integer.MAX_VALUE));
      return range.value(form, EXACT, this::number);
    }
    return switch (range.sort()) {
      case SCALAR -> new Value.Scalar<>(nudged(scalar(source, others)));
      case VECTOR ->
          new Value.Numbers<>(
              random.nextInt(4) == 0 ? source.priority(states) : source.mass(states));
      case MATRIX -> new Value.Table<>(source.matrix(states));
      case JOINT_VECTOR -> new Value.Numbers<>(any.jointVector(states, shape.arms()));
      case POLICY ->
          new Value.Table<>(
              EXACT.matrix(
                  Stream.generate(() -> source.mass(1 << shape.arms()))
                      .limit(shape.jointSpace().size())
                      .toList()));
      default -> history(source, range.scope().history());
    };
  }

  private BigRational scalar(Cases source, List<Value<BigRational>> others) {
    if (vectors.isEmpty() || random.nextInt(4) == 0) {
      return number();
    }
    // Which vector holds the priorities and which the masses is unknown, so every pair is tried.
    int ranks = random.nextInt(vectors.size());
    int offset = vectors.size() == 1 ? 0 : 1 + random.nextInt(vectors.size() - 1);
    return source.budget(vector(others, ranks), vector(others, (ranks + offset) % vectors.size()));
  }

  /**
   * In doubles, at times the next one up or down: a boundary may have been rounded just past it.
   */
  private BigRational nudged(BigRational number) {
    if (!subject.claim().inDoubles() || number.signum() == 0 || random.nextInt(4) > 0) {
      return number;
    }
    double nearest = Doubles.nearest(number);
    double next = random.nextBoolean() ? Math.nextUp(nearest) : Math.nextDown(nearest);
    return Double.isFinite(next) ? Doubles.exactly(next) : number;
  }

  private Vector<BigRational> vector(List<Value<BigRational>> values, int which) {
    return ((Value.Numbers<BigRational>) values.get(vectors.get(which))).vector();
  }

  private Value<BigRational> history(Cases source, int longest) {
    if (shape.states() == 0) {
      return new Value.Sequence<>(List.of());
    }
    List<Value<BigRational>> steps =
        Values.items(source.history(shape.states(), shape.actions(), EXACT.one())).orElseThrow();
    return new Value.Sequence<>(steps.subList(0, Math.min(steps.size(), longest)));
  }

  /** Often one that the claim itself mentions. */
  private BigRational number() {
    if (subject.claim().inDoubles() && random.nextInt(16) == 0) {
      return EXACT.multiply(any.rational(), EXTREMES.get(random.nextInt(EXTREMES.size())));
    }
    if (subject.hasExpOrLn() && random.nextInt(4) == 0) {
      return EXACT.multiply(any.rational(), FAR.get(random.nextInt(FAR.size())));
    }
    List<BigRational> mentioned = subject.typed().constants();
    return mentioned.isEmpty() || random.nextInt(3) > 0
        ? any.rational()
        : mentioned.get(random.nextInt(mentioned.size()));
  }

  private boolean is(int variable, Sort sort) {
    return ranges.get(variable).sort() == sort;
  }
}
