package exactrl.bound;

import static exactrl.field.Fields.EXACT;

import ch.obermuhlner.math.big.BigRational;
import exactrl.cases.Inputs;
import exactrl.catalog.Arguments;
import exactrl.catalog.Definition;
import exactrl.field.Doubles;
import exactrl.field.Rationals;
import exactrl.fpcore.FpCore;
import exactrl.tape.Space;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A seeded formula on a seeded box, often at the ends of the doubles' range, and points in it. */
public final class RandomProblem {
  private static final List<String> CONSTANTS =
      List.of(
          "0",
          "1",
          "2",
          "3",
          "6",
          "-1",
          "0.5",
          "0.1",
          "1/3",
          "4.5",
          "-7",
          "1.11",
          "1e300",
          "1e-300",
          "1e-320",
          "0x1.00000000000018p0");
  private static final List<Integer> EXPONENTS =
      List.of(-1074, -1060, -1022, -540, -511, -53, 9, 52, 511, 1022);

  private final SplittableRandom random;
  private final int size;
  private final boolean extreme;
  private final boolean summed;
  private final List<BigRational> lo = new ArrayList<>();
  private final List<BigRational> hi = new ArrayList<>();
  private final List<String> parts = new ArrayList<>();
  private final String text;
  public final Inputs inputs;
  public final Definition definition;

  public RandomProblem(long seed) {
    random = new SplittableRandom(seed);
    size = 1 + random.nextInt(3);
    extreme = random.nextInt(3) == 0;
    summed = size > 1 && random.nextInt(4) == 0;
    inputs = random.nextBoolean() ? Inputs.REAL : Inputs.DOUBLE;
    List<String> required = new ArrayList<>();
    for (int j = 0; j < size; j++) {
      addRange(j);
      required.add(
          "(<= %s x%d %s)".formatted(Rationals.format(lo.get(j)), j, Rationals.format(hi.get(j))));
    }
    if (summed) {
      required.add(
          "(%s (+ x0 x1) %s)"
              .formatted(pick(List.of("==", "<=", ">=")), Rationals.format(total())));
    }
    String body = random.nextInt(12) == 0 ? comparison(2) : formula(1 + random.nextInt(4));
    String names = IntStream.range(0, size).mapToObj(j -> "x" + j).collect(Collectors.joining(" "));
    text = "(FPCore (%s) :pre (and %s) %s)".formatted(names, String.join(" ", required), body);
    definition = ((FpCore.Supported) FpCore.parse("random", text).get(0)).definition();
  }

  public Optional<Space> space() {
    return new Ranging(BoundProblem.of(definition).withInputs(inputs))
        .spaces(0).stream().findFirst();
  }

  /** Often at an end, and as a real often halfway between two doubles. It may miss the domain. */
  public List<BigRational> point() {
    List<BigRational> point = new ArrayList<>();
    for (int j = 0; j < size; j++) {
      double share =
          pick(
              List.of(
                  0.0,
                  1.0,
                  0.5,
                  random.nextDouble(),
                  random.nextDouble(),
                  random.nextDouble(),
                  Math.scalb(random.nextDouble(), -random.nextInt(60))));
      BigRational width = EXACT.subtract(hi.get(j), lo.get(j));
      double near =
          Doubles.nearest(EXACT.add(lo.get(j), EXACT.multiply(Doubles.exactly(share), width)));
      BigRational ulps =
          inputs == Inputs.REAL
              ? Rationals.of(pick(List.of(-512, -511, -255, 0, 255, 511, 512)), 1024)
              : EXACT.zero();
      point.add(
          EXACT.add(Doubles.exactly(near), EXACT.multiply(ulps, Doubles.exactly(Math.ulp(near)))));
    }
    if (summed && random.nextBoolean()) {
      BigRational rest = EXACT.subtract(total(), point.get(0));
      boolean held = inputs == Inputs.REAL || !Double.isFinite(Doubles.nearest(rest));
      point.set(1, held ? rest : Doubles.exactly(Doubles.nearest(rest)));
    }
    return point;
  }

  /** Empty outside the domain, or where there is no exact value. */
  public Optional<ErrorWitness> replay(Space space, List<BigRational> point) {
    Arguments<BigRational> arguments = space.arguments(EXACT, point);
    return ErrorWitness.replay(definition, arguments);
  }

  @Override
  public String toString() {
    return text + " on " + inputs;
  }

  private BigRational total() {
    return EXACT.add(lo.get(0), hi.get(1));
  }

  private void addRange(int j) {
    if (j > 0 && random.nextInt(4) == 0) {
      lo.add(lo.get(0));
      hi.add(hi.get(0));
      return;
    }
    double scale = Math.scalb(1.0, extreme ? pick(EXPONENTS) : random.nextInt(7) - 3);
    double centre =
        scale
            * pick(
                List.of(
                    0.0,
                    1.0,
                    1.0,
                    -1.0,
                    1 + random.nextDouble(),
                    random.nextDouble(),
                    -random.nextDouble()));
    double radius = Math.scalb(scale, -pick(List.of(0, 1, 3, 10, 20, 40, 50, 52)));
    lo.add(Doubles.exactly(random.nextInt(4) == 0 ? centre : centre - radius));
    hi.add(Doubles.exactly(random.nextInt(4) == 0 ? centre : centre + radius));
  }

  private String formula(int depth) {
    if (depth == 0 || random.nextInt(8) == 0) {
      int kind = random.nextInt(10);
      return kind < 2 && !parts.isEmpty()
          ? pick(parts)
          : kind < 7
              ? "x" + random.nextInt(size)
              : pick(CONSTANTS.subList(0, extreme ? CONSTANTS.size() : 12));
    }
    String a = formula(depth - 1);
    String b = formula(depth - 1);
    String formula =
        switch (random.nextInt(16)) {
          case 0, 1 ->
              "(%s %s)".formatted(pick(List.of("-", "fabs", "sqrt", "sqrt", "exp", "log")), a);
          case 2, 3 -> "(if %s %s %s)".formatted(comparison(depth - 1), a, b);
          case 4 -> "(%s %s %s)".formatted(pick(List.of("fmin", "fmax")), a, b);
          case 5 ->
              pick(List.of(
                      "(- %1$s (fmin %1$s %2$s))",
                      "(- (fmax %2$s %1$s) %1$s)",
                      "(- %1$s (fmax %1$s %2$s))",
                      "(* %1$s (log (/ %1$s %2$s)))",
                      "(* (log %1$s) %1$s)",
                      "(let ([top (fmax %1$s %2$s)]) (+ (exp (- %1$s top)) (exp (- %2$s top))))",
                      "(let ([top (fmax %1$s %2$s)]) (+ (exp (- %1$s top)) (exp (- x0 top))))"))
                  .formatted(a, b);
          default -> "(%s %s %s)".formatted(pick(List.of("+", "+", "-", "-", "*", "*", "/")), a, b);
        };
    parts.add(formula);
    return formula;
  }

  private String comparison(int depth) {
    return "(%s %s %s)"
        .formatted(pick(List.of("<", "<=", "==", ">")), formula(depth), formula(depth));
  }

  private <E> E pick(List<E> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
