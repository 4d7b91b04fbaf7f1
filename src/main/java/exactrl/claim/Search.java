package exactrl.claim;

import ch.obermuhlner.math.big.BigRational;
import exactrl.Deadline;
import exactrl.Parallel;
import exactrl.catalog.Shape;
import exactrl.catalog.Value;
import exactrl.claim.language.Evaluator;
import exactrl.claim.language.Evaluator.Truth;
import exactrl.field.Field;
import exactrl.field.IrrationalException;
import exactrl.field.RealField;
import exactrl.field.UndecidedException;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Tries concrete cases in one field, on all threads, with the outcome of trying them in order. */
final class Search<T> {
  /** The most operations that the grid, or the random cases, of one size take. */
  static final long MAX_WORK = 200_000_000;

  /** A batch's allowance for irrational cases, in the units of {@link RealField#work}. */
  private static final long REAL_WORK_PER_CASE = 20;

  private static final long LEAST_REAL_WORK = 20_000;
  private static final int BATCHES = 16;
  private static final int LARGEST_BATCH = 16_384;

  /**
   * What some cases showed.
   *
   * @param decided the admitted cases whose conclusion was found true or false
   */
  record Tally(
      long tried,
      long admitted,
      long decided,
      long undecided,
      Optional<Case> witness,
      Optional<Case> undefined) {
    static final Tally NOTHING = new Tally(0, 0, 0, 0, Optional.empty(), Optional.empty());

    /** Batches after a witness do not count, so it does not matter whether they were tried. */
    Tally then(Tally later) {
      return witness.isPresent()
          ? this
          : new Tally(
              tried + later.tried,
              admitted + later.admitted,
              decided + later.decided,
              undecided + later.undecided,
              later.witness,
              undefined.or(later::undefined));
    }
  }

  private final Subject subject;
  private final Field<T> field;
  private final Evaluator<T> evaluator;
  private final double work;
  private final Deadline deadline;

  Search(Subject subject, Field<T> field, Deadline deadline) {
    this.subject = subject;
    this.field = field;
    this.evaluator = subject.typed().in(field);
    this.work = subject.typed().work();
    this.deadline = deadline;
  }

  Tally grid(int size, int cases) {
    List<Shape> shapes = subject.shapes(size);
    int each = affordable(cases) / Math.max(1, shapes.size());
    return inOrder(
        shapes.stream()
            .<Supplier<Tally>>map(
                shape ->
                    () -> Grid.finest(subject, shape, each).map(this::run).orElse(Tally.NOTHING))
            .toList());
  }

  Tally random(int size, int cases, long seed) {
    return inOrder(
        randomBatches(size, cases, seed).stream()
            .<Supplier<Tally>>map(batch -> () -> run(batch.get()))
            .toList());
  }

  /** At most so many cases: a batch ends early if its values give no more that differ. */
  List<Supplier<Batch>> randomBatches(int size, int cases, long seed) {
    List<Shape> shapes = subject.shapes(size);
    int total = shapes.isEmpty() ? 0 : affordable(cases);
    int each = Math.min(LARGEST_BATCH, total / Math.max(BATCHES, shapes.size()) + 1);
    SplittableRandom seeds = new SplittableRandom(seed);
    List<Supplier<Batch>> batches = new ArrayList<>();
    for (int left = total; left > 0; left -= each) {
      Shape shape = shapes.get(batches.size() % shapes.size());
      long batchSeed = seeds.nextLong();
      int count = Math.min(each, left);
      batches.add(() -> Sampler.batch(subject, shape, batchSeed, count));
    }
    return batches;
  }

  private int affordable(int cases) {
    return (int) Math.min(cases, MAX_WORK / Math.max(1, work));
  }

  private Tally inOrder(List<Supplier<Tally>> batches) {
    return Parallel.reduce(
        batches,
        Tally.NOTHING,
        Tally::then,
        tally -> tally.witness().isPresent() || deadline.hasPassed());
  }

  /** Keeps the simplest witness: a failure by rounding does not survive much shrinking. */
  private Tally run(Batch batch) {
    List<List<Value<T>>> choices =
        batch.choices().stream()
            .map(values -> values.stream().map(value -> Value.in(field, value)).toList())
            .toList();
    boolean[][] screened =
        IntStream.range(0, choices.size())
            .mapToObj(i -> screen(batch.shape(), i, choices.get(i)))
            .toArray(boolean[][]::new);
    int[] positions = new int[choices.size()];
    // A view, so that no list is filled for each case.
    List<Value<T>> values =
        new AbstractList<>() {
          @Override
          public Value<T> get(int variable) {
            return choices.get(variable).get(positions[variable]);
          }

          @Override
          public int size() {
            return positions.length;
          }
        };
    Optional<Case> witness = Optional.empty();
    Optional<Case> undefined = Optional.empty();

    int decided = 0;
    int admittedUndecided = 0;
    int undecided = 0;
    int tried = 0;
    Irrationals irrationals = new Irrationals(batch.cases());
    for (;
        tried < batch.cases()
            && irrationals.allowance > 0
            && !deadline.hasPassed()
            && batch.cursor().next(positions);
        tried++) {
      boolean allScreened = true;
      for (int i = 0; i < positions.length; i++) {
        allScreened &= screened[i][positions[i]];
      }
      try {
        Truth truth;
        try {
          truth =
              allScreened
                  ? evaluator.evaluateScreened(batch.shape(), values)
                  : evaluator.evaluate(batch.shape(), values);
        } catch (IrrationalException e) {
          truth = irrationals.truth(exactCase(batch, positions));
        }
        decided += truth == Truth.EXCLUDED ? 0 : 1;
        if (truth == Truth.FAILS) {
          Case found = exactCase(batch, positions);
          long toBeat = witness.map(Case::bits).orElse(Long.MAX_VALUE);
          if (found.bits() < toBeat && subject.isRefutedBy(found)) {
            witness = Optional.of(found);
          }
        }
      } catch (UndecidedException e) {
        undecided++;
        admittedUndecided += subject.isAdmitted(exactCase(batch, positions)) ? 1 : 0;
      } catch (IllegalArgumentException | ArithmeticException e) {
        if (undefined.isEmpty()) {
          undefined =
              Optional.of(exactCase(batch, positions)).filter(c -> subject.refusal(c).isPresent());
        }
      }
    }
    return new Tally(tried, decided + admittedUndecided, decided, undecided, witness, undefined);
  }

  /**
   * The choices that satisfy the hypotheses about their variable alone, which need no second test.
   */
  private boolean[] screen(Shape shape, int variable, List<Value<T>> choices) {
    boolean[] passed = new boolean[choices.size()];
    for (int i = 0; i < choices.size(); i++) {
      Value<T> choice = choices.get(i);
      passed[i] =
          Subject.attempt(() -> evaluator.admitsAlone(shape, variable, choice)).orElse(false);
    }
    return passed;
  }

  /** The cases of a batch that leave the rationals. They can be slow, so their work is counted. */
  private final class Irrationals {
    private long allowance;

    Irrationals(int cases) {
      allowance = LEAST_REAL_WORK + REAL_WORK_PER_CASE * cases;
    }

    Truth truth(Case given) {
      RealField reals = new RealField();
      try {
        return subject.truth(reals, given);
      } finally {
        allowance -= reals.work();
      }
    }
  }

  private static Case exactCase(Batch batch, int[] positions) {
    List<Value<BigRational>> values =
        IntStream.range(0, positions.length)
            .mapToObj(i -> batch.choices().get(i).get(positions[i]))
            .toList();
    return new Case(batch.shape(), values);
  }
}
